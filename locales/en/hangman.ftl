help-hangman = Play Hangman: guess the word before the seventh miss
help-hangman--words = A word file, or ru for the built-in list.
    By default ./data/words.txt, or else the built-in list
help-hangman--seed = A whole number from 0 that fixes the order of the words
example-hangman =
    slovoteka --lang en hangman
    slovoteka --lang en hangman --words lesson.txt

hangman-title = HANGMAN
hangman-score = Won: { $won } · lost: { $lost }
hangman-length =
    A word of { $count } { $count ->
        [one] letter
       *[other] letters
    }
hangman-misses = Misses ({ $count } of { $limit })
hangman-left =
    { $count ->
        [0] No tries left
        [one] { $count } try left
       *[other] { $count } tries left
    }
hangman-keys = A letter and Enter to guess · Esc to quit
hangman-prompt = Your letter:
hangman-again = Again? (Enter: yes, N: no)

hangman-welcome = A word is chosen. Guess it letter by letter!
hangman-next = Here is a new word.
hangman-skipped =
    The word file has { $count } skipped { $count ->
        [one] entry
       *[other] entries
    }: the details show when you quit.
hangman-hit = Yes, there is { $letter }!
hangman-miss = There is no { $letter } in the word.
hangman-won = You won! The word is { $word }.
hangman-meaning = Meaning: { $sense }
hangman-lost = You lost. The word was { $word }.

hangman-empty = Type a letter and press Enter.
hangman-not-a-letter = That is not a letter. Digits and signs need no guessing.
hangman-several = Type one letter at a time.
hangman-other-alphabet = That letter is from another alphabet: check your keyboard layout.
hangman-repeated = You have already tried { $letter }.
hangman-twin = You have already tried { $earlier }, and { $letter } counts as the same letter.
hangman-over = The round is over.

hangman-left-early = Game stopped. The word was { $word }.
hangman-out-of-words = Every word of the list has been played.
hangman-input-ended = The input ended before the game did: give more letters, one a line.
