setup-players = Игроки
setup-name = Имя игрока { $number }
setup-add-player = + Добавить игрока
setup-remove-player = Убрать игрока { $number }
setup-ending = Конец игры
setup-limit = Лимит очков
setup-limit-points = Сколько очков нужно набрать
setup-limit-on = Побеждает тот, кто первым наберёт столько очков.
setup-limit-off = Игра идёт, пока вы сами её не закончите.
setup-words = Словарь
setup-word-count = { $name }: { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }
setup-start = Старт игры
