setup-players = Игроки
setup-name = Имя игрока { $number }
setup-add-player = + Добавить игрока
setup-add-bot = + Бот
setup-regulars = Кто уже играл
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
setup-limit-off-bag = Игра идёт, пока не кончатся фишки.
setup-show-rules = Прочитать эти правила
setup-load-rules = Загрузить файл правил
setup-file-summary = Правила из вашего файла.

preset-original = Простой Эрудит
preset-original-summary = Одно слово за ход, фишки у всех на виду и никогда не кончаются.
preset-erudit = Эрудит из коробки
preset-erudit-summary = Несколько слов за ход, 131 фишка и звёздочки, которые можно забирать с поля.
preset-scrabble-ru = Как в скрэббле: русский
preset-scrabble-ru-summary = Фишки кладут в одну линию, все новые слова в счёт, за все семь фишек +50.
preset-scrabble-en = Как в скрэббле: английский
preset-scrabble-en-summary = Ход в одну линию и +50 за все семь фишек, но слова и фишки английские.
preset-given-summary = Правила из файла, с которым запущена Словотека.

house-rules = Домашние правила
house-changes = (изменено: { $count })
house-common_words_only = Только общеизвестные слова
house-strict = Строгая игра: слово проверяется после хода, ошибка стоит хода
house-open_racks = Все видят фишки друг друга
house-endless_bag = Фишки в мешке не кончаются
house-repeat_words = Слова можно повторять
house-lasting_premiums = Цветные клетки действуют и под старыми фишками
house-blank_swap = Звёздочку можно забрать с поля, заменив её буквой
house-blank_scores_letter = Звёздочка стоит столько же, сколько её буква
house-leftovers_count = В конце оставшиеся фишки вычитаются из счёта
house-layout = За ход можно выложить
house-layout-one-word = одно слово
house-layout-line = фишки в одну линию
house-layout-anywhere = несколько слов
house-word_premiums = Две премии за слово
house-word_premiums-multiply = перемножаются
house-word_premiums-add = складываются
house-full_rack_bonus = Премия за все фишки сразу
house-swap_needs = Сколько фишек нужно в мешке для обмена
house-scoreless_rounds = Сколько кругов без очков считать тупиком
house-scoreless_turns = Но ходов без очков не меньше
house-scoreless_ending = Если игра в тупике
house-scoreless_ending-offer = предложить закончить
house-scoreless_ending-end = закончить её

setup-mode = Как играем
setup-one-screen = За одним экраном
setup-own-devices = Каждый на своём устройстве
setup-invite = Пригласить игроков
setup-clock = Часы
setup-clock-off = Без часов
setup-clock-turn = Время на ход
setup-clock-seconds = { $count } { $count ->
        [one] секунда
        [few] секунды
       *[many] секунд
    } на ход
setup-clock-minutes = { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    } на ход
setup-clock-hint = Когда время выйдет, ход перейдёт к следующему игроку.
setup-clock-total = Время на партию
setup-clock-total-minutes = { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    } на партию
setup-clock-total-hint = У каждого свои часы. Каждая начатая минута сверх срока стоит 10 очков.
setup-awaited = Войдёт по приглашению
setup-seats-hint = Игроки заходят по QR-коду. Всего мест четыре, лишние уберутся сами.

setup-options = Правила и время
setup-summary-house = домашние правила
setup-summary-limit = до { $count } { $count ->
        [one] очка
        [few] очков
       *[many] очков
    }
setup-summary-family = семейная
setup-summary-no-hints = без подсказок
setup-not-again = Повторить прошлую игру не получилось. { $cause } Проверьте настройки и начните отсюда.

own-words = Свой список слов
own-words-hint = Подойдёт файл TXT или CSV со словами в столбик. Он заменит словарь целиком. В игру пойдут те слова, которые можно выложить её фишками.
own-words-load = Загрузить файл слов
own-words-keep = Играть с этими словами
own-words-usual = Обычный словарь
own-words-count = { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }
own-words-delete = Удалить
own-words-delete-list = Удалить список «{ $name }»
own-words-delete-title = Удалить список?
own-words-delete-text = Список «{ $name }» больше не будет предлагаться. В уже начатых партиях он останется.

program-needed = Чтобы каждый играл со своего устройства, нужна программа Словотека на компьютере.
program-get = Где её взять
program-download = Скачать программу

setup-head-start = Фора
setup-head-start-none = Никому
setup-head-start-points = Фора в очках
setup-summary-head-start = фора: { $name } +{ $points }
