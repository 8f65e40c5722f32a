help-review = Разобрать партию из файла GCG: оценить каждый ход и показать, как было лучше
example-review = slovoteka review партия.gcg
help-review--rules = original, erudit, scrabble-ru, scrabble-en или файл правил. Если не указано — правила, которые подходят к партии
help-review--format = text (по умолчанию) или json
help-review--common = Сравнивать только с общеизвестными словами
help-review--file = Файл GCG или «-» для стандартного ввода

review-rules = Правила: { $name }
review-withdrawn = { $play }, снято с поля
review-exchange = обмен { $tiles }
review-exchange-count = обмен { $count } { $count ->
        [one] фишки
        [few] фишек
       *[many] фишек
    }
review-pass = пас
review-timeout = время вышло
review-challenge_bonus = премия за оспоренное слово
review-time_penalty = штраф за время
review-leftovers = оставшиеся фишки ({ $tiles })
review-no-rack = Подставка неизвестна.
report-better = Лучше: { $turn }.
report-best = { $exact ->
        [0] Самый дорогой из найденных
       *[other] Самый дорогой ход
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}(на { $missed } больше)
    }
report-common = Самый дорогой из известных слов: { $play }
report-find = Лучшая находка: ход { $turn }, { $play }
report-accuracy = Точность: { $accuracy } из 100
report-resigned = { $standing } (сдача)
report-position = Последняя позиция, для slovoteka moves: { $position }
