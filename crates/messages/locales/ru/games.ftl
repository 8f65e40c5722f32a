games-title = Партии
games-own-only = Здесь партии, в которых участвовал этот браузер.
games-unfinished = Незаконченные
games-finished = Законченные
games-none = Партий пока нет.
games-more = Показать ещё
games-none-unfinished = Незаконченных партий нет.
games-none-finished = Законченных партий пока нет.
games-not-found = Ничего не нашлось.
games-search = Поиск партий
games-search-hint = Имя или слово на поле
games-gathering = Игроки собираются
games-your-turn = Ваш ход
games-to-move = Ходит { $name }
games-seat-free = Ход за свободным местом
games-winner = Победитель: { $name }
games-draw = Ничья
games-on-devices = каждый на своём устройстве
games-nobody = Пока никого
games-resume = Продолжить
games-results = Итоги
games-replay = По ходам
games-review = Разбор
games-delete = Удалить
games-delete-title = Удалить партию?
games-delete-text = Она исчезнет у всех игроков, и вернуть её будет нельзя.
games-delete-text-in-app = Вернуть её будет нельзя.
games-no-storage = Браузер не даёт странице запомнить файл. Разрешите сайту хранить данные или разберите партию командой «slovoteka review».
games-no-storage-in-app = Браузер не даёт странице запомнить файл. Разрешите сайту хранить данные.
games-deleted = Партия удалена.

replay-title = Партия по ходам
replay-to-table = К столу
replay-scores = Счёт
replay-position = Ход
replay-first = В начало
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-last = В конец
replay-start = Начало партии
replay-hint = Листайте ходы кнопками, ползунком или клавишами ← и →.
replay-no-turns = Ходов ещё не было.
replay-turn = Ход { $number } из { $total }
turn-withdrawn = Снято с поля: { $words }
turn-challenge_bonus = Премия за оспоренное слово
turn-time_penalty = Штраф за время
turn-leftovers = Оставшиеся фишки: { $tiles }
replay-after-turn = После хода { $number }
replay-star = Звёздочка с клетки { $square } выкуплена за букву { $letter }.
replay-unlisted = С согласия игроков: { $words }.
replay-taken-back = Затем отменён ход: { $name }, { $turn }.
replay-hinted = Ход сделан с подсказкой.
replay-resigned = { $name } выходит из игры.
replay-end = Итоги
replay-ending = { $reason ->
        [limit] Набран лимит очков
        [out] Фишки кончились
        [stalled] Долго никто не получал очков
        [resigned] Соперники сдались
       *[early] Игра закончена досрочно
    }
replay-standing = { $place }. { $name }: { $score }
replay-adjusted = { $place }. { $name }: { $before } { $change } за остаток = { $score }
