bot-level = { $level ->
        [1] Beginner
        [2] Amateur
        [3] Expert
        [4] Master
       *[5] Grandmaster
    }
bot-summary = { $level ->
        [1] Short, simple words: a child can win.
        [2] Plays everyday words, with no tricks.
        [3] Knows many words and goes for points.
        [4] Knows every word and keeps good tiles.
       *[5] Foresees your replies and the endgame.
    }
bot-my-level = My level
bot-matched = Equal
bot-matched-summary = Follows the players’ rating from game to game. Type a name, so that it is kept.
bot-by-rating = By rating…
bot-rating = The bot’s rating
bot-rated = Rating { $rating }
bot-mark = bot
bot-group = Bots
bot-person = Person
bot-seat = Who plays in seat { $number }
bot-needs-person = At least one person must play: leave a seat for one, and take it.
bot-thinking = { $name } is thinking…
bot-allow = Allow it
bot-allow-text = Bots do not object.
bot-undo = Take it back
bot-undo-text = { $count ->
        [1] The bot's reply goes too.
       *[other] The bots' replies go too.
    }

family-switch = Family game: bots keep off rude and grown-up words
hints-allow = Allow hints
hints-title = Hint
hints-best-found = The best found
hints-common = In well-known words
hints-if-played = If you play
hints-rare = A rare word scores { $points }.
hints-place = from { $square } { $direction ->
        [down] down
       *[across] across
    }
hints-next-points = Press again for the points.
hints-next-word = Press again for the word.
hints-no-move = No move was found: swap tiles or pass.
hints-lay = Lay it
hints-swap = Swap tiles
hints-taken = With a hint: { $step ->
        [1] the place
        [2] the place and points
       *[3] the whole word
    }
