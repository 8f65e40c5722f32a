heading-name = Имя
heading-files = Файлы
heading-usage = Запуск
heading-commands = Команды
heading-arguments = Аргументы
heading-options = Параметры
heading-examples = Примеры

value-command = КОМАНДА
value-options = ПАРАМЕТРЫ
value-language = ЯЗЫК
value-list = СПИСОК
value-number = ЧИСЛО
value-shell = ОБОЛОЧКА
value-word = СЛОВО

help = Словотека: игры в слова «Эрудит» и «Виселица». Без команды открывает меню в браузере
example =
    slovoteka
    slovoteka hangman
    slovoteka words check ёжик
help--lang = Язык сообщений и встроенных слов: ru (по умолчанию) или en (English)
help--help = Показать эту справку
help--version = Показать версию
help--words = Файл со словами или встроенный список: ru, en.
    По умолчанию words.txt рядом с программой,
    а без него встроенный список

help-completions = Вывести сценарий, с которым оболочка дополняет команды по Tab
help-completions--shell = bash, zsh, fish, powershell или elvish
example-completions =
    slovoteka completions bash > slovoteka.bash
    slovoteka completions fish > ~/.config/fish/completions/slovoteka.fish

help-man = Вывести страницу руководства для программы man
example-man = slovoteka man > slovoteka.1 && man ./slovoteka.1
man-files =
    Партии, домашние слова и статистика хранятся в папке slovoteka, если в --data-dir не указана другая.
    В Linux она лежит в ~/.local/share, в macOS — в ~/Library/Application Support, в Windows — в %LOCALAPPDATA%.

help-credits = Показать источники словарей и их лицензии
example-credits = slovoteka credits

## A mistake on the command line, then a colon, then advice.

usage-unknown-command = Команды «{ $name }» нет
usage-unknown-argument = Непонятный аргумент «{ $argument }»
usage-bad-value = Значение «{ $value }» не подходит для { $argument }
usage-no-value = Не указано значение для { $argument }
usage-missing = Не хватает аргумента { $argument }
usage-no-command = Не указана команда
usage-repeated = Параметр { $argument } указан дважды
usage-conflict = { $argument } нельзя указывать вместе с { $other }
usage-not-unicode = Один из аргументов записан не в UTF-8
usage-unclear = Не удалось разобрать команду
usage-suggestion = может быть, вы имели в виду «{ $suggestion }»?
usage-choices = возможные варианты — { $choices }.
usage-range = нужно целое число от { $least } до { $most }.
usage-see-help = посмотрите справку «{ $command } --help».

stream-failed = Не удалось прочитать ввод или записать вывод ({ $detail }): проверьте, куда они направлены.
press-enter = Нажмите Enter, чтобы закрыть окно.
