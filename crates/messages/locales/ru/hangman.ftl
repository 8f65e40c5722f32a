hangman-title = Виселица
hangman-modes = Темы и режимы
hangman-mode-random = Обычная игра
hangman-mode-daily = Слово дня
hangman-mode-evil = Злой режим
hangman-mode-friend = Слово друга
hangman-mode-computer = Угадывает компьютер
hangman-mode-classes = Учителю
hangman-about-evil = Игра подменяет слово, но никогда не врёт.
hangman-to-round = К игре
hangman-words = Слова для обычной игры
hangman-level-name = { $level ->
        [easy] Лёгкие
        [normal] Средние
        [hard] Трудные
       *[other] Любые
    }
hangman-level-text = { $level ->
        [easy] Их знает и первоклассник. Выберите тему:
        [normal] Слова для тех, кто постарше. Выберите тему:
        [hard] Взрослые слова, без темы и описания.
       *[other] Слова любой сложности. Выберите тему:
    }
hangman-themes = Темы
hangman-any-theme = Все темы
hangman-play = Играть
hangman-no-themes = Темы есть только у лёгких и средних слов встроенного списка. Уберите тему или выберите другие слова.
hangman-scene = Картинка
hangman-scene-name = { $scene ->
        [balloons] Шарики
        [apples] Яблоня
        [flower] Ромашка
       *[gallows] Виселица
    }
hangman-try-again = Повторить

hangman-letters = Буквы
hangman-letter-marked = { $letter }: { $mark ->
        [hit] есть
        [hint] подсказка
       *[other] нет
    }
hangman-word = Слово, { $count } { $count ->
        [one] буква
        [few] буквы
       *[other] букв
    }: { $letters }
hangman-hidden = пусто
hangman-misses = Ошибки: { $misses } из { $most }
hangman-space = пробел
hangman-clue = Подсказка
hangman-hint = Буква за ошибку
hangman-choose = Выберите букву.
hangman-hinted = Буква открыта.
hangman-one-letter = Введите одну букву.
hangman-won = Вы победили!
hangman-lost = Вы проиграли.
hangman-it-is = Это { $word }.
hangman-wins-run = Уже { $count } подряд!
hangman-days-run = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    } подряд!
hangman-source = Викисловарь
hangman-next = Следующее слово
hangman-play-on = Играть дальше

hangman-remarks = Разбор
hangman-remark-guess = Ход
hangman-remark-fitting = Подходило слов
hangman-remark-best = Лучшая буква
hangman-remarks-text = В скобках — доля подходивших слов с этой буквой. Лучшая буква реже всех ведёт к проигрышу и не всегда самая частая.

hangman-who = Кто играет
hangman-no-name = Я
hangman-new-player = Новый игрок
hangman-player-name = Имя. У каждого игрока свои слова и своя статистика.
hangman-add-player = Добавить
hangman-bad-name = Имя должно быть видно и умещаться в одну строку, не больше { $most } знаков.
hangman-forget = Удалить игрока
hangman-forget-text = { $name }: статистика и серии этого игрока пропадут.
hangman-none-played = Пока не сыграно ни одного слова.
hangman-total-played = { $count ->
        [one] игра
        [few] игры
       *[other] игр
    }
hangman-total-won = { $count ->
        [one] победа
        [few] победы
       *[other] побед
    }
hangman-total-run = { $count ->
        [one] победа
        [few] победы
       *[other] побед
    } подряд
hangman-total-days = { $count ->
        [one] слово
        [few] слова
       *[other] слов
    } дня подряд
hangman-best = рекорд { $best }
hangman-wins-by-misses = Победы по числу ошибок
hangman-with-misses = { $misses ->
        [0] Без ошибок
        [one] { $misses } ошибка
        [few] { $misses } ошибки
       *[other] { $misses } ошибок
    }

hangman-friend-word = Загадайте слово. Пусть друг не подглядывает!
hangman-friend-shown = Показывать буквы
hangman-friend-here = Угадывать здесь
hangman-friend-link = Ссылка для друга
hangman-friend-link-text = По самой ссылке слово не узнать: оно хранится в Словотеке.
hangman-friend-link-text-in-app = Слово спрятано в самой ссылке, на глаз его не прочесть. Результат сюда не вернётся: спросите о нём у друга.
hangman-result-stays = Результат останется на этом устройстве: автор ссылки его не увидит.
hangman-bad-secret = Нужно одно слово из букв одного алфавита (не больше { $most }), без пробелов и цифр. Введите его ещё раз.

hangman-length = Задумайте существительное, а компьютер его отгадает. Сколько в нём букв?
hangman-thought = Начать
hangman-places = Места букв
hangman-place = Место { $number }: { $letter }
hangman-ask = Есть буква { $letter }? Отметьте все её места.
hangman-either = { $first } или { $second }
hangman-reply-no = Такой буквы нет
hangman-reply-yes = Готово
hangman-undo = Отменить ответ
hangman-another = Другое слово
hangman-fitting = Подходящих слов: { $count }
hangman-found = Это { $word }! Если нет, то вашего слова я не знаю.
hangman-unknown = Я не знаю слова, которое подходит под эти ответы. Если вы ошиблись, отмените ответ.
hangman-beaten = Сдаюсь. Вы победили!

hangman-pasted-name = список

error-no_such_round = Этой игры больше нет. Обновите страницу, чтобы начать новую.
error-no_such_list = Таких слов нет: их удалили, или ссылка неверна. Попросите новую.
error-round_not_over = Разбор откроется после игры. Сначала доиграйте.
error-bad_date = Дата на этом устройстве расходится с датой Словотеки. Проверьте часы.
error-no_secrets = Все слова списка запрещены. Снимите запрет или возьмите другой список.
