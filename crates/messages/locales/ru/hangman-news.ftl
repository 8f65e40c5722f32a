hangman-hit = Есть буква { $letter }!
hangman-miss = Буквы { $letter } в слове нет.
hangman-repeated = Буква { $letter } уже была.
hangman-thinking = Думаю…
hangman-streak = Побед подряд: { $current } (рекорд — { $best }).
hangman-day-streak = Слов дня подряд: { $current } (рекорд — { $best }).
hangman-other-alphabet = Это буква другого алфавита. Переключите раскладку.
hangman-share = Виселица { $day }.{ $month }.{ $year }: { $hearts }
hangman-theme = { $theme ->
        [animals] Животные
        [birds] Птицы
        [water-life] Кто живёт в воде
        [insects] Насекомые
        [plants] Растения
        [food] Еда
        [kitchen] Кухня
        [home] Дом
        [clothes] Одежда
        [body] Тело
        [school] Школа
        [transport] Транспорт
        [city] Город
        [nature] Природа
        [sport] Спорт
        [play] Игры и игрушки
        [music] Музыка
        [people] Люди
        [tales] Сказки
        [tools] Полезные вещи
       *[other] Разное
    }
hangman-everyone = У всех игроков вместе: сыграно { $played }, побед — { $won }.
