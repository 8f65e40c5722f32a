picked-too-large = Файл «{ $name }» больше { $most } { $unit ->
        [megabytes] МБ
       *[kilobytes] КБ
    }. Проверьте, тот ли это файл.
picked-unreadable = Файл «{ $name }» не читается. Закройте его в других программах и выберите снова.

reading-busy = Читаем…
reading-count = Прочитано слов: { $count }
reading-drop-header = Первая строка — заголовок
reading-column = Столбец
reading-any-column = Столбец: автоматически
reading-column-name = Столбец { $number }: { $word }…
reading-clues = Подсказки и переводы в Эрудите не нужны, поэтому пропущены. Например: { $word } — «{ $clue }».
