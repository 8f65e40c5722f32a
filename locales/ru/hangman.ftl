help-hangman = Сыграть в «Виселицу»: угадать слово по буквам до седьмой ошибки
help-hangman--words = Файл со словами или ru — встроенный список.
    По умолчанию ./data/words.txt,
    а без него встроенный список
help-hangman--seed = Целое число от 0, которое задаёт порядок слов
example-hangman =
    slovoteka hangman
    slovoteka hangman --words урок.txt

hangman-title = ВИСЕЛИЦА
hangman-score = Побед: { $won } · поражений: { $lost }
hangman-length =
    Слово из { $count } { $count ->
        [one] буквы
        [few] букв
       *[many] букв
    }
hangman-misses = Ошибки ({ $count } из { $limit })
hangman-left =
    { $count ->
        [0] Попыток не осталось
        [one] Осталась { $count } попытка
        [few] Осталось { $count } попытки
       *[many] Осталось { $count } попыток
    }
hangman-keys = Буква и Enter — ход · Esc — выход
hangman-prompt = Ваша буква:
hangman-again = Ещё раз? (Enter — да, Н — нет)

hangman-welcome = Слово загадано. Угадайте его по буквам!
hangman-next = Загадано новое слово.
hangman-skipped =
    В файле слов { $count ->
        [one] пропущена { $count } запись
        [few] пропущены { $count } записи
       *[many] пропущено { $count } записей
    }: подробности будут видны после выхода.
hangman-hit = Есть буква { $letter }!
hangman-miss = Буквы { $letter } в слове нет.
hangman-won = Вы победили! Загаданное слово — { $word }.
hangman-meaning = Значение: { $sense }
hangman-lost = Вы проиграли. Загаданное слово — { $word }.

hangman-empty = Введите букву и нажмите Enter.
hangman-not-a-letter = Это не буква. Цифр и знаков угадывать не нужно.
hangman-several = Вводите по одной букве за раз.
hangman-other-alphabet = Это буква другого алфавита: проверьте раскладку клавиатуры.
hangman-repeated = Буква { $letter } уже была.
hangman-twin = Буква { $earlier } уже была, а { $earlier } и { $letter } считаются одной буквой.
hangman-over = Раунд уже окончен.

hangman-left-early = Игра прервана. Загаданное слово — { $word }.
hangman-out-of-words = Все слова из списка сыграны.
hangman-input-ended = Ввод закончился раньше игры: подайте больше букв, по одной в строке.
