hangman-title = Hangman
hangman-modes = Themes, modes
hangman-mode-random = Classic
hangman-mode-daily = Word of the day
hangman-mode-evil = Evil mode
hangman-mode-friend = A friend’s word
hangman-mode-computer = Computer guesses
hangman-mode-classes = For teachers
hangman-about-evil = The game swaps its word, but never lies.
hangman-to-round = Game
hangman-words = Words for a classic game
hangman-level-name = { $level ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[other] Any
    }
hangman-level-text = { $level ->
        [easy] A child of seven knows these. Pick a theme:
        [normal] Words for older children. Pick a theme:
        [hard] Grown-up words, with no theme and no clue.
       *[other] Words of every level. Pick a theme:
    }
hangman-themes = Themes
hangman-any-theme = All themes
hangman-play = Play
hangman-no-themes = Only the easy and normal words of the built-in list have themes. Drop the theme, or choose other words.
hangman-scene = Picture
hangman-scene-name = { $scene ->
        [balloons] Balloons
        [apples] Apple tree
        [flower] Daisy
       *[gallows] Gallows
    }
hangman-try-again = Try again

hangman-letters = Letters
hangman-letter-marked = { $letter }: { $mark ->
        [hit] yes
        [hint] hint
       *[other] no
    }
hangman-word = The word, { $count } { $count ->
        [one] letter
       *[other] letters
    }: { $letters }
hangman-hidden = blank
hangman-misses = Misses: { $misses } of { $most }
hangman-space = space
hangman-clue = Clue
hangman-hint = A letter for a miss
hangman-choose = Pick a letter.
hangman-hinted = A letter is revealed.
hangman-one-letter = Type one letter.
hangman-won = You won!
hangman-lost = You lost.
hangman-it-is = It is { $word }.
hangman-wins-run = That is { $count } in a row!
hangman-days-run = { $count } days in a row!
hangman-source = Wiktionary
hangman-next = Next word
hangman-play-on = Keep playing

hangman-remarks = Review
hangman-remark-guess = Guess
hangman-remark-fitting = Words that fitted
hangman-remark-best = Best letter
hangman-remarks-text = In brackets is the share of those words that have the letter. The best letter loses least often, and is not always the commonest.

hangman-who = Who is playing
hangman-no-name = Me
hangman-new-player = New player
hangman-player-name = A name. Each player has their own words and statistics.
hangman-add-player = Add
hangman-bad-name = A name must be visible, and fit one line of at most { $most } characters.
hangman-forget = Delete the player
hangman-forget-text = { $name }: this player’s statistics and streaks will be gone.
hangman-none-played = No words played yet.
hangman-total-played = { $count ->
        [one] game
       *[other] games
    }
hangman-total-won = { $count ->
        [one] win
       *[other] wins
    }
hangman-total-run = { $count ->
        [one] win
       *[other] wins
    } in a row
hangman-total-days = daily { $count ->
        [one] word
       *[other] words
    } in a row
hangman-best = best { $best }
hangman-wins-by-misses = Wins by the number of misses
hangman-with-misses = { $misses ->
        [0] No misses
        [one] { $misses } miss
       *[other] { $misses } misses
    }

hangman-friend-word = Type a secret word. No peeking from your friend!
hangman-friend-shown = Show the letters
hangman-friend-here = Guess it here
hangman-friend-link = Link for a friend
hangman-friend-link-text = The link does not give the word away: Slovoteka keeps it.
hangman-friend-link-text-in-app = The word is hidden inside the link, and cannot be read at a glance. No result comes back here: ask your friend.
hangman-result-stays = The result stays on this device: whoever made the link will not see it.
hangman-bad-secret = It takes one word of up to { $most } letters in one alphabet, with no spaces or digits. Type it again.

hangman-length = Think of a word, and the computer will guess it. How many letters does it have?
hangman-thought = Start
hangman-places = The letters’ places
hangman-place = Place { $number }: { $letter }
hangman-ask = Is there { $letter }? Mark all its places.
hangman-either = { $first } or { $second }
hangman-reply-no = No such letter
hangman-reply-yes = Done
hangman-undo = Undo
hangman-another = Another word
hangman-fitting = Words that fit: { $count }
hangman-found = It is { $word }! If not, I do not know your word.
hangman-unknown = These answers fit no word that I know. If one was a slip, undo it.
hangman-beaten = I give up. You won!

hangman-pasted-name = list

error-no_such_round = That round is gone. Reload the page to begin another.
error-no_such_list = There are no such words: they were deleted, or the link is wrong. Ask for a new one.
error-round_not_over = The review opens after the round. Finish it first.
error-bad_date = This device’s date differs from Slovoteka’s. Check the clock.
error-no_secrets = Every word of the list is banned. Lift a ban, or use another list.
