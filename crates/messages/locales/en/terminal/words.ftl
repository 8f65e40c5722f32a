help-words = Show a word list, check a word or find words
example-words =
    slovoteka --lang en words list --words my-words.txt
    slovoteka --lang en words check hedgehog
    slovoteka --lang en words find "c?t*"
help-words-list = Print every word of the list, one a line
help-words-list--clues = After each word, a tab and its clue from the file
help-words-list--phrases = Keep the entries of several words too
example-words-list =
    slovoteka --lang en words list --words my-words.txt
    slovoteka --lang en words list --words my-words.txt --clues --phrases
help-words-check = Check words: exit 0 if all are in the list, else 1
help-words-check--typed = Words in either case; Е may stand for Ё
example-words-check = slovoteka --lang en words check hedgehog scissors
help-words-define = Show meanings and stress: exit code 0 if every word has a meaning, else 1
help-words-define--typed = Russian or English words, in either case
example-words-define = slovoteka --lang en words define zenith cats

check-present = { $word }: in the list
check-absent = { $word }: not in the list
check-no-word = “{ $text }” is no word: use only the letters of one alphabet

value-pattern = PATTERN
value-letters = LETTERS
help-words-find = Find words by pattern or by letters: exit 1 if there are none
help-words-find--pattern = ? is any one letter, and * any run of letters or none.
    Put it in quotes. Е may stand for Ё
help-words-find--anagram = Words of all these letters; ? is a blank
help-words-find--rack = Words of some of these letters, longest first; ? is a blank
help-words-find--length = Exactly this many letters
help-words-find--min-length = At least this many letters
help-words-find--max-length = At most this many letters
help-words-find--common = Only well-known words
example-words-find =
    slovoteka --lang en words find "c?t*" --max-length 5
    slovoteka --lang en words find --anagram listen
    slovoteka --lang en words find "*ing" --rack "retain?" --common

find-none = No words were found.
find-foreign = No words were found: the list is in another alphabet. Choose one with --words ru or --words en.
find-bad-pattern = “{ $text }” is no pattern: use up to { $most } letters of one alphabet, with ? for one letter and * for any run.
find-bad-letters = “{ $text }” is no set of letters: use up to { $most } letters of one alphabet, with ? for a blank.
find-bad-lengths = --min-length is greater than --max-length: swap them.
help--house-words = A folder of saved games, whose house words then count
no-house-words = The folder “{ $path }” holds no data of Slovoteka, so no house words count.
