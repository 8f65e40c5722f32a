help-hangman = Play Hangman: guess the word before the seventh miss
help-hangman--words = A word file, or ru for the built-in list.
    By default ./data/words.txt, or else the built-in list.
    Links for a whole class are made in the browser
help-hangman--seed = A whole number from 0 that fixes the order of the words
value-level = LEVEL
help-hangman--level = How hard the words are: easy, normal or hard
value-theme = THEME
help-hangman--theme = The words of one theme, with clues: animals, birds, water-life,
    insects, plants, food, kitchen, home, clothes, body, school,
    transport, city, nature, sport, play, music, people, tales, tools
help-hangman--clues = Show the theme. The first hint (Tab or ?) is a free clue
value-name = NAME
help--player = The player's name: each has their own statistics
help-hangman--daily = The word of the day, with a result to share
help-hangman--evil = The game changes its word to dodge you, but never lies
help-hangman--friend = A friend types the word unseen. In a pipe it is the first line
help--gentle = A snowman in place of the gallows
help-hangman--hints = A typed ? opens a letter for a miss, as Tab does on a terminal
help-hangman--explain = At the end, show how many words fitted and the best letters
help-hangman--data-dir = The folder of statistics and house words, shared with the browser.
    By default, in the user's usual data folder
example-hangman =
    slovoteka --lang en hangman
    slovoteka --lang en hangman --daily
    slovoteka --lang en hangman --level easy --gentle
    slovoteka --lang en hangman --theme animals --player Ann
    slovoteka --lang en hangman --words lesson.txt

help-hangman-solve = Think of a word, and the computer guesses it
help-hangman-solve--words = The words it knows: a word file, or ru or en.
    By default the full built-in list
help-hangman-solve--all = Play every word of the list (./data/words.txt if it exists),
    and end with the line WON<TAB>WORDS
example-hangman-solve =
    slovoteka --lang en hangman solve
    slovoteka --lang en hangman solve --all --words lesson.txt

help-hangman-stats = Show a player's wins and streaks, from the terminal and the browser
example-hangman-stats = slovoteka --lang en hangman stats

screen-title = HANGMAN
hangman-score = Won: { $won } · lost: { $lost }
screen-length =
    A word of { $count } { $count ->
        [one] letter
       *[other] letters
    }
screen-misses = Misses ({ $count } of { $limit })
hangman-left =
    { $count ->
        [0] No tries left
        [one] { $count } try left
       *[other] { $count } tries left
    }
hangman-keys = A letter and Enter to guess · Tab: a hint for a miss · Esc to quit
hangman-keys-clue = A letter and Enter to guess · Tab: a clue · Esc to quit
screen-theme = Theme: { $theme }
screen-clue = Clue: { $clue }
screen-clue-given = That clue is free. The next hint opens a letter for a miss.
hangman-keys-over = Tab: go over your guesses · Esc to quit
hangman-prompt = Your letter:
hangman-again = Again? (Enter: yes, N: no)

hangman-welcome = A word is chosen. Guess it letter by letter!
screen-next = Here is a new word.
hangman-skipped =
    The word file has { $count } skipped { $count ->
        [one] entry
       *[other] entries
    }: the details show when you quit.
screen-won = You won! The word is { $word }.
screen-meaning = Meaning: { $sense }
screen-stress = Stress: { $word }
screen-lost = You lost. The word was { $word }.

hangman-empty = Type a letter and press Enter.
hangman-not-a-letter = That is not a letter. Digits and signs need no guessing.
hangman-several = Type one letter at a time.
hangman-twin = You have already tried { $earlier }, and { $letter } counts as the same letter.
hangman-over = The round is over.

hangman-left-early = Game stopped. The word was { $word }.
hangman-out-of-words = Every word of the list has been played.
hangman-input-ended = The input ended before the game did: give more letters, one a line.
hangman-options-first = Options go after solve or stats, and each takes only its own: see “slovoteka hangman --lang en --help”.

## Modes

hangman-title-gentle = GUESS THE WORD
hangman-easy = Easy
hangman-normal = Normal
hangman-hard = Hard
hangman-evil = Evil mode
hangman-friend = A friend's word
hangman-daily = Word of the day, { $date }
hangman-welcome-evil = I will change my word to dodge you, but I will never lie. Corner me!
screen-hinted = A hint: the letter { $letter }. It cost one try.
hangman-no-hint = No hint: it would cost your last try.
hangman-to-result = Enter for the result to share:
hangman-share-this = Copy this for your friends:
hangman-left-daily = Game stopped. The word of the day is still waiting for you.
hangman-secret = Type a word for your friend and press Enter. Its letters will not show.
hangman-secret-prompt = The word:
screen-bad-secret = That is not a word: use letters of one alphabet, with no digits or spaces.
hangman-bad-first-line = With --friend the first line must be the secret: letters of one alphabet, with no digits or spaces.

## Going over a round

screen-remarks = { $word }, guess by guess (+ hit, × miss, ? hint)
hangman-remark =
    { $count } { $count ->
        [one] word
       *[other] words
    } fitted, { $with } with this letter.
screen-remark-best = The best choice.
hangman-remark-better = The solver's choice: { $letter } (in { $with }).
hangman-remark-unknown = No word of the list fitted.
hangman-more = Enter for more
hangman-back = Enter to go back

## Statistics

hangman-not-saved = The result is not saved. { $reason }
hangman-bad-folder = “{ $path }” cannot be written: give another folder with --data-dir.
hangman-database-busy = The database does not answer: another program may hold it.
stats-none = No rounds yet: play one with “slovoteka --lang en hangman”.
stats-played = Played: { $played }. Won: { $won } ({ $percent }%).
stats-by-misses = Wins by the number of misses:

## The computer guesses

solve-name = The computer guesses
solve-keys = Tab: take an answer back · Esc to quit
solve-welcome = Think of a word with no hyphen, and I will guess it. To take an answer back, type “undo”.
solve-length-prompt = How many letters?
solve-bad-length = Type the length of your word as a number, such as 5.
solve-no-such-length = I know no word of that length: think of another.
solve-asks = { $count } words fit. Type the numbers of the letter's places, or “no”.
solve-letter-prompt = Where is { $letter }?
solve-bad-places = Type the letter's places with spaces between, such as “1 3”, or “no”.
solve-place-taken = Place { $place } has a letter already. To take an answer back, type “undo”.
solve-no-such-place = The places go from 1 to { $last }.
solve-offers = Only one word that I know fits: “yes” or “no”?
solve-word-prompt = Is it { $word }?
solve-yes-or-no = Answer “yes” or “no”.
solve-names = Got it! Your word is { $word }.
solve-gives-up = I am out of tries, so you win! I would have tried { $words }.
solve-knows-none = Your answers fit no word that I know.
solve-input-ended = The input ended before the game did: give more answers, one a line.
solve-summary = Words guessed: { $won }. Lost: { $lost }.
