review-import = Открыть из файла
review-export = Сохранить в GCG
review-no-file = Откройте партию из Словотеки, Quackle, Macondo или Woogles, чтобы разобрать её.
review-too-early = Партия ещё идёт. Разбор откроется, когда она закончится.
review-conceal = Прятать ответы
review-common-only = Только известные слова

review-progress = Оцениваем ходы…
review-accuracy = Точность, из 100
review-no-slips = Серьёзных ошибок не было.
review-by-common = Оценка без редких слов: { $names }.
review-key-turn = Ход { $number }, { $name }: { $turn }
review-odds = Шансы на победу по ходам. По последней оценке: { $name } — { $chance }%.
review-practise = Работа над ошибками

review-better = Лучший ход
review-top = Больше очков
review-rare = Редкое слово
review-hidden = спрятано
review-rack = Подставка: { $tiles }
review-sight-unknown = Подставка неизвестна, поэтому сравнить не с чем.
review-sight-skipped = Партия слишком длинная, и до этого хода разбор не дошёл. Целиком её разберёт команда «slovoteka review».
review-sight-skipped-in-app = Партия слишком длинная, и до этого хода разбор не дошёл.

review-retry = Переиграть
review-back = К разбору
review-puzzle = Ход { $number } заново: { $name }
review-task = В партии набрано { $played }. Найдите ход сильнее.
review-analyse = Подобрать ход в последней позиции
