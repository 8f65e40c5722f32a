finder-title = Словарь
finder-modes = Что искать
finder-mode = { $mode ->
        [rack] Из букв
        [anagram] Анаграмма
       *[pattern] Слово
    }
finder-prompt = { $mode ->
        [rack] Какие слова можно сложить из букв?
        [anagram] Какие буквы переставить?
       *[pattern] Есть ли такое слово?
    }
finder-advice = { $mode ->
        [rack] Не обязательно из всех. Вместо звёздочки поставьте «?»: карето?
        [anagram] В слово войдут все буквы: из апельсина выйдет спаниель. «?» — любая буква.
       *[pattern] Знаете не все буквы? Поставьте «?» вместо одной или «*» вместо нескольких: к?т*
    }
finder-find = Найти
finder-filters = Уточнить поиск
finder-length = { $bound ->
        [min_length] Букв не меньше
       *[max_length] Букв не больше
    }
finder-shape = Шаблон слова
finder-shape-example = *ка
finder-language = Язык
finder-list = { $language ->
        [ru] Русский
        [en] Английский
       *[other] По буквам
    }
finder-common = Только общеизвестные слова
finder-yes = Да, такое слово есть
finder-no = Нет, слова { $word } в словаре нет
finder-no-hint = Проверьте написание. Своё слово можно добавить в домашние.
finder-rare = Оно редкое: в игре только с общеизвестными словами не пройдёт.
finder-tap = Нажмите на слово, чтобы узнать его значение.
finder-rare-marked = Редкие слова обведены пунктиром.
finder-rare-word = { $word }, редкое
finder-none = Таких слов не нашлось
finder-none-hint = Проверьте буквы и условия в «Уточнить поиск».
finder-total = { $count ->
        [one] Нашлось { $count } слово
        [few] Нашлось { $count } слова
       *[many] Нашлось { $count } слов
    }
finder-letters = { $count } { $count ->
        [one] буква
        [few] буквы
       *[many] букв
    }
finder-more = Показать ещё
finder-links = Ещё в словаре
finder-bad-pattern = Нужно одно слово: буквы одного алфавита (не больше { $most }), без цифр и пробелов. Вместо неизвестных букв ставьте «?» или «*».
finder-bad-letters = Нужны буквы одного алфавита (не больше { $most }), без цифр. Вместо звёздочки ставьте «?».
finder-bad-lengths = Наименьшая длина больше наибольшей. Поменяйте их местами.

editor-title = Подобрать ход
editor-start = Играете на настоящем поле? Нажмите на клетку и наберите слова, которые на нём лежат, а потом — свои фишки.
editor-no-rack = Наберите свои фишки, и здесь появятся лучшие ходы.
editor-rack-empty = Нажмите и наберите свои фишки
editor-rack = Ваши фишки: { $tiles }
editor-keypad = Буквы
editor-direction = { $direction ->
        [down] ↓ Вниз
       *[across] → Вправо
    }
editor-star = Звёздочка: на поле нажмите её, а потом букву
editor-erase = Стереть
editor-done = Готово
editor-undo = Отменить
editor-clear = Очистить
editor-keys = С клавиатуры: стрелки — выбрать клетку, пробел — вправо или вниз, Shift с буквой — звёздочка на поле, «?» — звёздочка среди фишек, Backspace — стереть.
editor-best = Лучшие ходы
editor-best-found = Лучшие из найденных ходов
editor-pick = Нажмите на ход, чтобы увидеть его на поле.
editor-no-moves = С этими фишками хода нет. Проверьте поле или обменяйте фишки.
editor-no-common-moves = Из общеизвестных слов ход не складывается. Снимите галочку, чтобы искать среди всех.
editor-takes-star = Заберите с поля звёздочку: { $squares }.
editor-bonus = За все фишки: +{ $points }
editor-by-score = Только по очкам
editor-scores = Счёт
editor-own-score = Ваши очки
editor-other-score = Очки соперника
editor-swap = Обменять { $tiles }
editor-pass = Пропустить ход
editor-apply = Выложить
editor-dropped = Не все фишки подходят к этим правилам, лишние убраны. Вернуть их можно кнопкой «Отменить».
editor-unlisted = Нет в словаре: { $words }. Проверьте буквы.
editor-surplus = Столько фишек в наборе нет: { $tiles }. Проверьте фишки и правила.
editor-surplus-tile = { $letter } — { $count } (в наборе { $most })
editor-detached = Не все фишки связаны с центром поля. Проверьте, всё ли набрано.
editor-bad-position = Позиция не читается: { $cause }
editor-cgp = Текстом…
editor-cgp-title = Позиция текстом
editor-cgp-text = Это запись в формате CGP. Скопируйте её или вставьте вместо неё другую.
editor-copy = Скопировать
editor-copied = Скопировано.
editor-load = Расставить
editor-other-rules = Эта партия шла по своим правилам, а здесь есть только встроенные. Выберите похожие и расставьте фишки.
