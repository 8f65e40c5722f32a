help-words = Show a word list, or check a word
example-words =
    slovoteka words list --words my-words.txt
    slovoteka words check ёжик
help-words-list = Print every word of the list, one a line
example-words-list = slovoteka words list --words my-words.txt
help-words-check = Check words: exit 0 if all are in the list, else 1
help-words-check--typed = Words in either case; Е may stand for Ё
example-words-check = slovoteka --lang en words check ежик ножницы

check-present = { $word }: in the list
check-absent = { $word }: not in the list
check-no-word = “{ $text }” is no word: use only the letters of one alphabet
