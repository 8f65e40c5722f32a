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
