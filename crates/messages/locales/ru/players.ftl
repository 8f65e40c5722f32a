players-title = Игроки
players-about = Игрок появляется здесь сам, когда впервые садится играть под своим именем. Эти страницы видны только тому, кто создавал партии, а своя — ещё и самому игроку.

player-title = Игрок
player-own-page = Моя статистика
player-games = Партии
player-wins = Победы
player-mean = Средний счёт
player-best = Лучший счёт
player-no-results = Итоги появятся после первой законченной партии.
player-rating = Рейтинг после { $games } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    }, с точностью ±{ $deviation }
player-unrated = Рейтинг появится после первой партии без подсказок, отмены ходов и форы.
player-opponents = Личные встречи
player-record-wins = { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
player-record-draws = { $count } { $count ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }
player-record-losses = { $count } { $count ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
player-words = Лучшие слова
player-latest = Последние партии

player-edit = Изменить
player-name = Имя
player-colour = Цвет
player-colour-name = { $colour ->
        [blue] Синий
        [orange] Оранжевый
        [green] Зелёный
        [pink] Розовый
        [gold] Золотой
        [violet] Фиолетовый
        [red] Красный
       *[grey] Серый
    }
player-save = Сохранить
player-delete = Удалить игрока
player-delete-title = Удалить игрока?
player-delete-text = Страница игрока «{ $name }» и его итоги исчезнут насовсем. Сами партии останутся.
