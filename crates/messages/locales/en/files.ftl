picked-too-large = The file “{ $name }” is over { $most } { $unit ->
        [megabytes] MB
       *[kilobytes] KB
    }. Check that it is the right file.
picked-unreadable = The file “{ $name }” cannot be read. Close it in other programs and choose it again.

reading-busy = Reading…
reading-count = Words read: { $count }
reading-drop-header = The first row is a header
reading-column = Column
reading-any-column = Column: automatic
reading-column-name = Column { $number }: { $word }…
reading-clues = Erudit needs no clues or translations, so they are left out. For example: { $word } — “{ $clue }”.
