hangman-hit = Yes, there is { $letter }!
hangman-miss = There is no { $letter } in the word.
hangman-repeated = You have already tried { $letter }.
hangman-thinking = Thinking…
hangman-streak = Wins in a row: { $current } (best { $best }).
hangman-day-streak = Daily words in a row: { $current } (best { $best }).
hangman-other-alphabet = That is another alphabet. Switch the keyboard layout.
hangman-share = Hangman { $year }-{ $month }-{ $day }: { $hearts }
