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
