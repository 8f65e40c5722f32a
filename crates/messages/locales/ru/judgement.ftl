review-verdict = { $verdict ->
        [best] Лучший ход
        [good] Хороший ход
        [inaccuracy] Неточность
        [mistake] Ошибка
       *[blunder] Грубая ошибка
    }
review-key-turns = Решающие ходы

reason-tiles = { $first } и { $last }
reason-points = Другой ход даёт на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } больше.
reason-keeps = На подставке { $count ->
        [1] остаётся
       *[other] остаются
    } { $tiles }, а это обойдётся примерно в { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-spends = Стоило приберечь { $tiles }: без { $count ->
        [1] этой фишки
       *[other] них
    } подставка слабее примерно на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-opens = { $factor ->
        [3] Открывает сопернику утроение слова
        [2] Открывает сопернику удвоение слова
       *[other] Оставляет сопернику выгодные места
    }: ответ в среднем дороже на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-swap = Лучше было обменять фишки и поправить подставку.
reason-play = Лучше было сходить на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-other_goes_out = Соперник выложит все фишки первым, и это обойдётся в { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-ending = Концовка выходит хуже на { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.
reason-prospects = Другой ход чаще ведёт к победе.
