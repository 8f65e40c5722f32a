help-hangman = Сыграть в «Виселицу»: угадать слово по буквам до седьмой ошибки
help-hangman--words = Файл со словами или ru — встроенный список.
    По умолчанию ./data/words.txt,
    а без него встроенный список.
    Ссылку для всего класса можно создать в браузере
help-hangman--seed = Целое число от 0, которое задаёт порядок слов
value-level = УРОВЕНЬ
help-hangman--level = Сложность слов: easy, normal или hard
value-theme = ТЕМА
help-hangman--theme = Слова одной темы, с подсказками: animals, birds, water-life,
    insects, plants, food, kitchen, home, clothes, body, school,
    transport, city, nature, sport, play, music, people, tales, tools
help-hangman--clues = Показывать тему. Первая подсказка (Tab или ?) бесплатно
    описывает слово
value-name = ИМЯ
help--player = Имя игрока: у каждого своя статистика
help-hangman--daily = Слово дня и результат, которым можно поделиться
help-hangman--evil = Игра меняет слово, уходя от догадок, но не лжёт
help-hangman--friend = Слово скрыто вводит друг (в конвейере — первой строкой)
help--gentle = Снеговик вместо виселицы
help-hangman--hints = Знак ? открывает букву за ошибку, как Tab в терминале
help-hangman--explain = В конце показать, сколько слов подходило, и лучшие буквы
help-hangman--data-dir = Папка со статистикой и домашними словами, общими с браузером.
    По умолчанию в обычной папке данных пользователя
example-hangman =
    slovoteka hangman
    slovoteka hangman --daily
    slovoteka hangman --level easy --gentle
    slovoteka hangman --theme animals --player Аня
    slovoteka hangman --words урок.txt

help-hangman-solve = Загадать слово, а компьютер его отгадает
help-hangman-solve--words = Слова, которые он знает: файл, ru или en.
    По умолчанию полный встроенный список
help-hangman-solve--all = Сыграть все слова списка (./data/words.txt, если он есть).
    Последняя строка: ОТГАДАНО<TAB>ВСЕГО
example-hangman-solve =
    slovoteka hangman solve
    slovoteka hangman solve --all --words урок.txt

help-hangman-stats = Показать победы и серии игрока — из терминала и из браузера
example-hangman-stats = slovoteka hangman stats

screen-title = ВИСЕЛИЦА
hangman-score = Побед: { $won } · поражений: { $lost }
screen-length =
    Слово из { $count } { $count ->
        [one] буквы
        [few] букв
       *[many] букв
    }
screen-misses = Ошибки ({ $count } из { $limit })
hangman-left =
    { $count ->
        [0] Попыток не осталось
        [one] Осталась { $count } попытка
        [few] Осталось { $count } попытки
       *[many] Осталось { $count } попыток
    }
hangman-keys = Буква и Enter — ход · Tab — подсказка за ошибку · Esc — выход
hangman-keys-clue = Буква и Enter — ход · Tab — подсказка · Esc — выход
screen-theme = Тема: { $theme }
screen-clue = Подсказка: { $clue }
screen-clue-given = Эта подсказка бесплатна. Следующая откроет букву за ошибку.
hangman-keys-over = Tab — разбор ходов · Esc — выход
hangman-prompt = Ваша буква:
hangman-again = Ещё раз? (Enter — да, Н — нет)

hangman-welcome = Слово загадано. Угадайте его по буквам!
screen-next = Загадано новое слово.
hangman-skipped =
    В файле слов { $count ->
        [one] пропущена { $count } запись
        [few] пропущены { $count } записи
       *[many] пропущено { $count } записей
    }: подробности будут видны после выхода.
screen-won = Вы победили! Загаданное слово — { $word }.
screen-meaning = Значение: { $sense }
screen-stress = Ударение: { $word }
screen-lost = Вы проиграли. Загаданное слово — { $word }.

hangman-empty = Введите букву и нажмите Enter.
hangman-not-a-letter = Это не буква. Цифр и знаков угадывать не нужно.
hangman-several = Вводите по одной букве за раз.
hangman-twin = Буква { $earlier } уже была, а { $earlier } и { $letter } считаются одной буквой.
hangman-over = Раунд уже окончен.

hangman-left-early = Игра прервана. Загаданное слово — { $word }.
hangman-out-of-words = Все слова из списка сыграны.
hangman-input-ended = Ввод закончился раньше игры: подайте больше букв, по одной в строке.
hangman-options-first = Параметры пишутся после solve или stats, и у каждой команды они свои: см. «slovoteka hangman --help».

## Modes

hangman-title-gentle = УГАДАЙ СЛОВО
hangman-easy = Легко
hangman-normal = Средне
hangman-hard = Трудно
hangman-evil = Злой режим
hangman-friend = Слово от друга
hangman-daily = Слово дня, { $date }
hangman-welcome-evil = Я буду менять слово, но ни разу не солгу. Загоните меня в угол!
screen-hinted = Подсказка: буква { $letter }. Она стоила одной попытки.
hangman-no-hint = Подсказки не будет: на неё ушла бы последняя попытка.
hangman-to-result = Enter — результат для друзей:
hangman-share-this = Скопируйте и отправьте друзьям:
hangman-left-daily = Игра прервана. Слово дня вас подождёт.
hangman-secret = Загадайте другу слово и нажмите Enter. Букв не будет видно.
hangman-secret-prompt = Слово:
screen-bad-secret = Это не слово: нужны буквы одного алфавита, без цифр и пробелов.
hangman-bad-first-line = С --friend первой строкой должно идти загаданное слово: буквы одного алфавита, без цифр и пробелов.

## Going over a round

screen-remarks = { $word }: разбор ходов (+ есть, × нет, ? подсказка)
hangman-remark =
    Подходило { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }, с этой буквой — { $with }.
screen-remark-best = Лучший ход.
hangman-remark-better = Выбор компьютера: { $letter } ({ $with }).
hangman-remark-unknown = Ни одно слово из списка не подходило.
hangman-more = Enter — дальше
hangman-back = Enter — назад

## Statistics

hangman-not-saved = Результат не сохранён. { $reason }
hangman-bad-folder = В «{ $path }» нельзя писать: укажите другую папку в --data-dir.
hangman-database-busy = База данных не отвечает: возможно, её заняла другая программа.
stats-none = Сыгранных раундов пока нет: начните с команды «slovoteka hangman».
stats-played = Сыграно: { $played }. Побед: { $won } ({ $percent } %).
stats-by-misses = Победы по числу ошибок:

## The computer guesses

solve-name = Отгадывает компьютер
solve-keys = Tab — отменить ответ · Esc — выход
solve-welcome = Загадайте существительное без дефиса, а я его отгадаю. Чтобы отменить ответ, введите «назад».
solve-length-prompt = Сколько в нём букв?
solve-bad-length = Введите длину слова числом, например 5.
solve-no-such-length = Слов такой длины я не знаю: загадайте другое.
solve-asks =
    Подходит { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }. Введите номера мест, где стоит буква, или «нет».
solve-letter-prompt = Где буква { $letter }?
solve-bad-places = Введите номера мест через пробел, например «1 3», или «нет».
solve-place-taken = На месте { $place } уже есть буква. Чтобы отменить ответ, введите «назад».
solve-no-such-place = В слове есть только места от 1 до { $last }.
solve-offers = Из знакомых мне слов подходит только одно: «да» или «нет»?
solve-word-prompt = Это { $word }?
solve-yes-or-no = Ответьте «да» или «нет».
solve-names = Отгадано! Ваше слово — { $word }.
solve-gives-up = Мои попытки кончились, победа ваша! Ещё подходило: { $words }.
solve-knows-none = Под ваши ответы не подходит ни одно знакомое мне слово.
solve-input-ended = Ввод закончился раньше игры: подайте больше ответов, по одному в строке.
solve-summary = Отгадано слов: { $won }. Не отгадано: { $lost }.
