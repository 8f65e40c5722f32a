paused-title = Перерыв
paused-text = Партия подождёт, время не идёт.
paused-resume = Продолжить
gathering-title = Собираемся на реванш
gathering-text = Ждём: { $names }. Время пойдёт, когда придут все.
gathering-all = Все в сборе.
gathering-start = Начать без них
full-title = Партия заполнена
full-text = Больше ходов в неё не поместится, её можно только закончить.
away-text = Игроки отошли. Партия их ждёт.

clock-total = Осталось времени на всю партию
clock-over = { $time } сверх: −{ $points }
clock-over-title = Столько очков снимется в конце партии

vacancy-title = { $name } больше не за столом
vacancy-text = Ход за свободным местом. Подождите, пока его займут по приглашению, или играйте без него.
fate-skip = Пропускать ходы
fate-skipped = ходы пропускаются
fate-remove = Убрать место
fate-removed = Место убрано
fate-remove-title = Убрать место?
fate-remove-text = Занять его будет нельзя, а остальные доиграют.
fate-remove-ends = На этом партия закончится: игроков останется слишком мало.
fate-bot = Отдать боту
fate-bot-text = Бот получит фишки и очки этого места и доиграет партию.

ending-on-pass = Этот пас или обмен закончит партию.
ending-title = Этот ход может стать последним
ending-if-refused = Если слово не примут, ход не принесёт очков, и партия закончится.
ending-no-points = Он не приносит очков, поэтому партия закончится.
ending-play = Всё равно сходить
ending-near = Ещё { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } без очков — и партия { $rule ->
        [offer] может закончиться
       *[other] закончится
    }.

rematch-call = Вас зовут на реванш!
rematch-go = Играть
rematch-later = Не сейчас
