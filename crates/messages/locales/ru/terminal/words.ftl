help-words = Посмотреть список слов, проверить, растолковать или подобрать слово
example-words =
    slovoteka words list --words мои-слова.txt
    slovoteka words check ёжик
    slovoteka words find "к?т*"
help-words-list = Вывести все слова списка, по одному в строке
help-words-list--clues = После каждого слова — табуляция и его подсказка из файла
help-words-list--phrases = Оставить и записи из нескольких слов
example-words-list =
    slovoteka words list --words мои-слова.txt
    slovoteka words list --words мои-слова.txt --clues --phrases
help-words-check = Проверить слова: код выхода 0, если все есть в списке, иначе 1
help-words-check--typed = Слова в любом регистре; вместо Ё можно писать Е
example-words-check = slovoteka words check ежик ножницы
help-words-define = Показать значения и ударение: код выхода 0, если они нашлись для всех слов, иначе 1
help-words-define--typed = Русские или английские слова в любом регистре
example-words-define = slovoteka words define коса зенит

check-present = { $word } — есть в списке
check-absent = { $word } — нет в списке
check-no-word = «{ $text }» — не слово: нужны только буквы одного алфавита

value-pattern = ШАБЛОН
value-letters = БУКВЫ
help-words-find = Подобрать слова по шаблону или из букв: код выхода 1, если таких нет
help-words-find--pattern = ? — одна любая буква, * — сколько угодно букв.
    Шаблон берите в кавычки. Вместо Ё можно писать Е
help-words-find--anagram = Слова из всех этих букв; ? — любая буква
help-words-find--rack = Слова из части этих букв, сначала длинные; ? — любая буква
help-words-find--length = Ровно столько букв
help-words-find--min-length = Не меньше стольких букв
help-words-find--max-length = Не больше стольких букв
help-words-find--common = Только общеизвестные слова
example-words-find =
    slovoteka words find "к?т*" --max-length 5
    slovoteka words find --anagram апельсин
    slovoteka words find "*ка" --rack "карето?" --common

find-none = Таких слов не нашлось.
find-foreign = Таких слов не нашлось: список в другом алфавите. Выберите нужный: --words ru или --words en.
find-bad-pattern = «{ $text }» — не шаблон: нужны буквы одного алфавита (не больше { $most }), ? вместо одной буквы и * вместо нескольких.
find-bad-letters = «{ $text }» — не набор букв: нужны буквы одного алфавита (не больше { $most }) и ? вместо любой буквы.
find-bad-lengths = --min-length больше, чем --max-length: поменяйте их местами.
help--house-words = Папка с партиями: тогда действуют её домашние слова
no-house-words = В папке «{ $path }» нет данных Словотеки, поэтому домашние слова не учтены.
