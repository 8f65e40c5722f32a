product = Словотека
erudit = Эрудит
back = Назад
menu = Меню
main-menu = Главное меню
new-game = Новая игра
rules = Правила
credits = Словари и лицензии
credits-intro = Код Словотеки открыт под лицензией MIT. Встроенные словари составлены по открытым источникам; ниже — их авторы и лицензии, на языке оригинала.
close = Закрыть
cancel = Отмена
other-language = In English
switch-theme = Светлая или тёмная тема
needs-scripts = Для игры включите в браузере JavaScript.
old-browser = Этот браузер слишком стар для Словотеки или работает в режиме ограничений. Нужен Safari или iOS 16.4, Chrome 108, Firefox 121 или новее.
trouble-title = Не получилось
unreachable = Нет связи со Словотекой. Проверьте, что программа запущена, и попробуйте ещё раз.
unreachable-in-app = Словотека не отвечает. Обновите страницу и попробуйте ещё раз.

player-numbered = Игрок { $number }
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
turns = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }

board = Игровое поле
blank = звёздочка
premium-long = { $kind ->
        [word] слово
       *[letter] буква
    }

words-builtin = Встроенный { $language ->
        [en] английский
       *[ru] русский
    } словарь
words-file = Файл «{ $name }»
words-trouble = { $cause } Пока действует последний исправный список.
words-other-alphabet = Указанный словарь в другом алфавите, поэтому для этих правил взят встроенный.
words-not-layable = Слов, которые по этим правилам не выложить: { $count }. Например, { $word }.

board-ghost = подсказка
board-centre = центр
tile-label = { $letter }, { $value } { $value ->
        [one] очко
        [few] очка
       *[many] очков
    }

rule-file-too-large = Файл правил больше { $kilobytes } КБ. Проверьте, тот ли это файл.
