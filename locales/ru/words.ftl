help-words = Посмотреть список слов или проверить слово
example-words =
    slovoteka words list --words мои-слова.txt
    slovoteka words check ёжик
help-words-list = Вывести все слова списка, по одному в строке
example-words-list = slovoteka words list --words мои-слова.txt
help-words-check = Проверить слова: код выхода 0, если все есть в списке, иначе 1
help-words-check--typed = Слова в любом регистре; вместо Ё можно писать Е
example-words-check = slovoteka words check ежик ножницы

check-present = { $word } — есть в списке
check-absent = { $word } — нет в списке
check-no-word = «{ $text }» — не слово: нужны только буквы одного алфавита
