review-verdict = { $verdict ->
        [best] Best move
        [good] Good move
        [inaccuracy] Inaccuracy
        [mistake] Mistake
       *[blunder] Blunder
    }
review-key-turns = The turns that mattered most

reason-tiles = { $first } and { $last }
reason-points = Another move scores { $points } more.
reason-keeps = Keeps { $tiles }: with { $count ->
        [1] it
       *[other] them
    } the rack is worth about { $points } less.
reason-spends = Gives up { $tiles }: without { $count ->
        [1] it
       *[other] them
    } the rack is worth about { $points } less.
reason-opens = { $factor ->
        [3] Opens the triple word
        [2] Opens the double word
       *[other] Leaves good places open
    }: the reply scores { $points } more on average.
reason-swap = A swap was better: it mends the rack.
reason-play = A move for { $points } was better.
reason-other_goes_out = The opponent goes out first, which costs { $points }.
reason-ending = The ending comes out { $points } worse.
reason-prospects = Another move wins more often.
