value-bot = БОТ

help-selfplay = Провести матч двух ботов
example-selfplay = slovoteka selfplay 4 top --rules scrabble-ru --games 1000
help-selfplay--first = Уровень от 1 до 5; рейтинг от r400 до r2000; top — бот, который всегда берёт больше всего очков; или engine:КОМАНДА — другая программа. По умолчанию 4
help-selfplay--second = Его соперник. По умолчанию top
help-selfplay--games = Сколько партий сыграть. Они идут парами, с переменой мест. По умолчанию 100
help-selfplay--seed = С одним и тем же числом матч повторяется в точности. По умолчанию 1
help-selfplay--simulations = Сколько продолжений пятый уровень разыгрывает за ход. По умолчанию 1000
help-selfplay--seconds = Сколько секунд ждать ответа от engine:КОМАНДА. По умолчанию 30
help-selfplay--points-limit = Заканчивать партию на стольких очках
help-selfplay--format = text (по умолчанию) или json

help-leaves = Выучить в игре с собой, чего стоят оставленные фишки, и вывести таблицу
example-leaves = slovoteka leaves --rules scrabble-ru > scrabble-ru.tsv
help-leaves--racks = Сколько подставок перепробовать. По умолчанию 400 000
help-leaves--seed = С одним и тем же числом выходит та же таблица. По умолчанию 1

selfplay-level = Уровень { $level }
selfplay-rated = Рейтинг { $rating }
selfplay-top = Лучший счёт
selfplay-result =
    { $first } — { $second }, { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
    Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
    Доля побед: { $rate }% (95%-й интервал: от { $low } до { $high })
    Средний счёт: { $own } : { $other }
selfplay-time = { $bot }: на ход в среднем { $mean } мс, самое большее { $longest } мс

engine-unstartable = Не удаётся запустить «{ $command }» ({ $detail }): проверьте команду.
engine-gone = Программа «{ $command }» завершилась, не ответив на позицию { $position }
engine-late = Программа «{ $command }» за { $seconds } с не ответила на позицию { $position }
engine-unreadable = Нужен ход вида «8H СЛОВО», «-БУКВЫ» или «-», который ложится на это поле.
engine-wrong = Программа «{ $command }» ответила «{ $answer }» на позицию { $position }. { $cause }
