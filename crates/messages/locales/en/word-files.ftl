file = The word file “{ $path }” { $cause }.
unnamed-file = The word file { $cause }.

## Each of these ends one of the sentences above.

missing = was not found: check its name and path
folder = is a folder: name a file inside it
forbidden = may not be read: check its permissions
unreadable = cannot be read ({ $detail }): close it in other programs and try again
too-large = is larger than { $megabytes } MB: shorten the list
document = is a document or an archive: save the words as plain text (.txt) or CSV
not-text = does not look like text: save the words as plain text (.txt), one a line
empty = has no words: write them one a line
no-words = has no usable word (line { $line }, “{ $text }”: { $flaw }): write the words one a line

## Entries that are no words.

skipped-entry = Line { $line }: “{ $text }” is skipped, as { $flaw }.
skipped-more =
    { $count ->
        [one] { $count } more entry is skipped.
       *[other] { $count } more entries are skipped.
    }
flaw-digit = it has a digit
flaw-space = it has a space inside
flaw-mixed = it mixes two alphabets
flaw-sign = it has the stray sign “{ $sign }”
flaw-long = it is longer than { $limit } letters
flaw-missing = the column of words is empty there

## Text that was not taken for words.

omitted-title = Line { $line } is taken for a title and left out: “{ $text }”.
omitted-count = Line { $line } is taken for the number of words and left out: “{ $text }”.
omitted-header = Line { $line } is taken for a header and left out: “{ $text }”.
omitted-totals = Totals are left out (line { $line }: “{ $text }”).
omitted-clues = The text beside the words is read as their clues (line { $line }: “{ $text }”).
omitted-end-of-clue = Clues of over { $limit } characters are cut short (line { $line }: “{ $text }”).
omitted-numbers = Numbers beside the words are left out (line { $line }: “{ $text }”).
omitted-flags = Hunspell’s flags are left out (line { $line }: “{ $text }”).
omitted-notes = Notes in brackets are left out (line { $line }: “{ $text }”).
omitted-column = Column { $column } is left out (line { $line }: “{ $text }”).
