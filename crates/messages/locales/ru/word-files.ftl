file = Файл слов «{ $path }» { $cause }.
unnamed-file = Файл слов { $cause }.

## Each of these ends one of the sentences above.

missing = не найден: проверьте имя и путь
folder = оказался папкой: укажите файл внутри неё
forbidden = закрыт для чтения: проверьте права доступа
unreadable = не читается ({ $detail }): закройте его в других программах и попробуйте снова
too-large = больше { $megabytes } МБ: сократите список
document = оказался документом или архивом: сохраните слова как обычный текст (.txt) или CSV
not-text = не похож на текст: сохраните слова как обычный текст (.txt), по одному в строке
empty = не содержит слов: впишите их по одному в строке
no-words = не содержит ни одного годного слова (строка { $line }, «{ $text }»: { $flaw }): впишите слова по одному в строке

## Entries that are no words.

skipped-entry = Строка { $line }: запись «{ $text }» пропущена — { $flaw }.
skipped-more =
    { $count ->
        [one] Пропущена ещё { $count } запись.
        [few] Пропущены ещё { $count } записи.
       *[many] Пропущено ещё { $count } записей.
    }
flaw-digit = внутри цифра
flaw-space = внутри пробел
flaw-mixed = смешаны буквы разных алфавитов
flaw-sign = внутри посторонний знак «{ $sign }»
flaw-long = длина больше { $limit } букв
flaw-missing = в столбце слов пусто

## Text that was not taken for words.

omitted-title = Строка { $line } принята за название списка и пропущена: «{ $text }».
omitted-count = Строка { $line } принята за число слов и пропущена: «{ $text }».
omitted-header = Строка { $line } принята за заголовок таблицы и пропущена: «{ $text }».
omitted-totals = Итоги пропущены (строка { $line }: «{ $text }»).
omitted-clues = Текст рядом со словами прочитан как подсказки к ним (строка { $line }: «{ $text }»).
omitted-end-of-clue = Подсказки длиннее { $limit } знаков сокращены (строка { $line }: «{ $text }»).
omitted-numbers = Числа рядом со словами пропущены (строка { $line }: «{ $text }»).
omitted-flags = Пометы Hunspell пропущены (строка { $line }: «{ $text }»).
omitted-notes = Пометы в скобках пропущены (строка { $line }: «{ $text }»).
omitted-column = Столбец { $column } пропущен (строка { $line }: «{ $text }»).
