table-more = Партия
table-players = Игроки
table-turns = Ходы
table-no-turns = Здесь появятся слова и подсчёт очков.
table-rack = Подставка
table-shuffle = Перемешать фишки
table-recall = Вернуть все фишки
table-pass = Пас / обмен
table-play = Сделать ход
table-finish = Закончить игру досрочно
table-turn-number = Ход { $number }
table-limit = до { $limit }
table-no-limit = без лимита очков
table-to-move = Ходит { $name }
table-waiting = { $name } ждёт хода
table-offline = Нет связи. Партия сохранена, подключаемся заново… Проверьте Wi-Fi и запущена ли Словотека.
table-offline-in-app = Партия сохранена, открываем её заново… Если это надолго, обновите страницу.
table-elsewhere = Эту партию играли с нескольких устройств, а для этого нужна программа. Начатую можно доиграть за одним экраном: сохраните её в файл и откройте его в «Партиях».

hint-first = Выложите слово через центр: перетащите фишки или выберите клетку и печатайте.
hint-next = Перетащите фишки на поле или выберите клетку и печатайте.
hint-first-touch = Выложите слово через центр: нажмите на клетку, затем на фишки.
hint-next-touch = Нажмите на клетку, затем на фишки. Или перетащите их на поле.
hint-waiting = Пока можно переставлять и примерять фишки.
hint-no-letter = На подставке нет буквы { $letter }.

turn-pass = Пас
turn-exchange = Обмен: { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
turn-misplay = Не принято: { $words }
turn-bonus = Вся подставка: +{ $points }

pass-title = Пропустить ход
pass-text = Отметьте фишки, которые хотите обменять.
pass-plain = Пас без обмена
pass-swap = Обменять { $count } { $count ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }
pass-swap-none = Обменять

finish-title = Закончить игру?
finish-text = Победит тот, у кого сейчас больше очков. Продолжить партию будет нельзя.
finish-stalled = Уже несколько кругов никто не получает очков. Можно подвести итоги или играть дальше.
finish-cancel = Играть дальше
finish-confirm = Закончить

results-winner = Побеждает { $name }!
results-draw = Ничья!
results-facts = { $reason ->
        [limit] Набран лимит очков
        [out] Фишки кончились
        [resigned] Остальные сдались
        [stalled] Долго никто не получал очков
       *[early] Игра закончена досрочно
    } · { $turns } · { $time }
results-place = Место
results-player = Игрок
results-points = Очки
results-best = Лучшее слово
results-head-start = фора +{ $points }
results-adjustment = { $points } за остаток

table-take-back = Вернуть с поля: { $tile }
table-tile-count = { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
table-bag = В мешке { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }: показать невышедшие

cover-ready = { $name }: показать мои фишки
hint-covered = Фишки закрыты. Пусть их откроет тот, чей ход, а остальные отвернутся.
hint-unchecked = слова проверятся после хода
hint-turn-lost = { $name } теряет ход. { $reason }
hint-trial = это примерка: ход не ваш
hint-star-letter = Эту звёздочку можно забрать только за букву { $letter }.

blank-title = Какой буквой будет звёздочка?
unseen-title = Невышедшие фишки
unseen-text = В мешке: { $bag }. У соперников: { $racks }.
pass-needs = Для обмена в мешке должно быть фишек не меньше { $needed }, а осталось { $bag }. Можно пропустить ход без обмена.
pass-too-many = Столько не обменять: фишек в мешке всего { $bag }. Отметьте меньше.

table-your-turn = Ваш ход
table-clock = Осталось времени на ход
table-zoom = Увеличить поле
table-resigned = вне игры
table-pause = Пауза
table-seats = Места и приглашение
table-undo = Отменить последний ход
table-words = Запомнить или запретить слово
table-save = Сохранить в файл
table-propose-finish = Предложить закончить
table-resign = Сдаться
title-vote = Нужен ваш ответ

hint-try = Ждите хода. Пока можно примерять фишки.
hint-your-first = Ваш ход! Выложите слово через центр.
hint-your-next = Ваш ход! Выберите клетку, затем фишки.
hint-seat-free = Ход за свободным местом. Его можно занять по приглашению.
hint-kept = Теперь в домашнем словаре: { $words }
turn-timeout = Время вышло
turn-allowed = Принято с общего согласия: { $words }
aside-taken-back = Ход отменён ({ $turn })
aside-resigned = { $name } сдаётся

request-sending = Отправляем ход…
request-checking = Проверяем…
request-unanswered = Нет связи. Проверяем, дошло ли…
request-lost = Не дошло. Попробуйте ещё раз.
host-replaced = Партию теперь ведут с другого устройства. Ваше место остаётся за вами.

dispute-ask = Спросить у всех
dispute-appeal = Оспорить
allow-title = Засчитать слово?
allow-text = Если все игроки согласны, ход будет засчитан.
undo-title = Отменить последний ход?
undo-text = { $turn }. Фишки вернутся на подставку, а взятые из мешка выпадут следующими.
poll-all-agree = Все согласны
poll-words = { $name } просит засчитать: { $words }
poll-take-back = { $name } просит отменить последний ход
poll-finish = { $name } предлагает закончить игру
poll-awaited = Ждём ответа: { $names }
poll-yes = Да
poll-no = Нет
poll-withdraw = Снять вопрос
poll-retract = Всё-таки нет
poll-declined = { $name } против. Играем дальше.

played-text = Это подействует на следующие ходы во всех партиях. Сделанные ходы останутся.
played-keep-offer = Запомнить навсегда
played-keep = Запомнить
played-ban = Запретить
played-forget = Отменить
played-kept = запомнено
played-banned = запрещено
played-all = Все домашние слова

resign-title = Сдаться?
resign-text = { $name } выйдет из игры, и вернуться будет нельзя. Если останутся хотя бы двое, они доиграют.
rematch-ask = Реванш
rematch-join = Перейти к реваншу
results-replay = Разбор партии
