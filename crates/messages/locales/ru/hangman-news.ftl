hangman-hit = Есть буква { $letter }!
hangman-miss = Буквы { $letter } в слове нет.
hangman-repeated = Буква { $letter } уже была.
hangman-thinking = Думаю…
hangman-streak = Побед подряд: { $current } (рекорд — { $best }).
hangman-day-streak = Слов дня подряд: { $current } (рекорд — { $best }).
hangman-other-alphabet = Это буква другого алфавита. Переключите раскладку.
hangman-share = Виселица { $day }.{ $month }.{ $year }: { $hearts }
