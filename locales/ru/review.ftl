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
review-part-rack = Известна только часть подставки.
review-no-move = По нашему словарю хода нет.
review-is-best = Это лучший { $exact ->
        [0] из найденных ходов
       *[other] ход
    }.
review-best = { $exact ->
        [0] Лучший из найденных
       *[other] Лучший ход
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}(на { $missed } больше)
    }
review-common = Из известных слов: { $play }
review-unlisted = Нет в нашем словаре: { $words }.
review-fault = Не по этим правилам. { $cause }
review-recount = По нашему подсчёту выходит { $points }. Оставлены очки из файла.
review-retotal = В сумме должно быть { $total }. Оставлена сумма из файла.
review-find = Лучшая находка: ход { $turn }, { $play }
review-miss = Главное упущение: ход { $turn }, { $play } (на { $missed } больше)
