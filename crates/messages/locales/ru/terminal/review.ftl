help-review = Разобрать партию из файла GCG: каждый ход рядом с лучшим
example-review = slovoteka review партия.gcg
help-review--rules = original, erudit, scrabble-ru, scrabble-en или файл правил. Если не указано — правила, которые подходят к партии
help-review--format = text (по умолчанию) или json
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
report-is-best = Это лучший { $exact ->
        [0] из найденных ходов
       *[other] ход
    }.
report-best = { $exact ->
        [0] Лучший из найденных
       *[other] Лучший ход
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}(на { $missed } больше)
    }
report-common = Из известных слов: { $play }
report-find = Лучшая находка: ход { $turn }, { $play }
report-miss = Главное упущение: ход { $turn }, { $play } (на { $missed } больше)
report-resigned = { $standing } (сдача)
report-position = Последняя позиция, для slovoteka moves: { $position }
