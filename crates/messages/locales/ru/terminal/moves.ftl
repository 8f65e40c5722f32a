value-rules = ПРАВИЛА
value-format = ФОРМАТ
value-measure = МЕРА
value-file = ФАЙЛ
help--rules = original (по умолчанию), erudit, scrabble-ru, scrabble-en или файл правил
help--threads = Сколько потоков занять. По умолчанию — по числу ядер

help-moves = Найти ходы в позициях, записанных строками CGP
example-moves = slovoteka moves --rules scrabble-ru --top 5 позиции.cgp
help-moves--summary = Только число ходов, сумму их очков и лучший счёт
help-moves--top = Только столько лучших ходов
help-moves--by = Чем мерить ходы: score — очками (по умолчанию), equity — очками и остатком, win — шансом на победу
help-moves--seconds = Сколько секунд искать в одной позиции при --by win. По умолчанию 2
help-moves--format = text (по умолчанию), tsv или json (объект на строку)
help-moves--file = Файл с позициями, по одной на строку. Без него — стандартный ввод

moves-heading = Позиция { $number }, подставка { $rack }{ $count ->
        [0] : ходов нет
       *[other] :
    }
moves-columns = {"  "}очки{" "}ход{"                   "}остаток{"    "}оценка{ $by ->
        [win] {"   "}шанс{"  "}отрыв
       *[equity] {""}
    }
moves-bad-bonus = после bb нужно целое число от 0 до { $most }.
moves-unknown-operation = «{ $operation }» меняет игру так, как мы не умеем. Ходы найдены без этого.
moves-long-line = она длиннее { $kilobytes } КБ. Запишите каждую позицию на своей строке.
moves-not-utf8 = она записана не в UTF-8. Пересохраните файл в этой кодировке.

file-unreadable = Не удаётся открыть файл «{ $path }» ({ $detail }): проверьте путь.
rules-unreadable = Не удаётся открыть файл правил «{ $path }» ({ $detail }): проверьте путь или выберите встроенные правила — { $presets }.
rules-not-text = «{ $path }» — не файл правил: нужен текст TOML не длиннее { $kilobytes } КБ.
rules-no-list = Для алфавита этих правил нет встроенного словаря: укажите в --words файл со словами на этом языке.
rules-other-list = В заданном списке слова другого алфавита, поэтому взят встроенный список «{ $code }».
