help-review = Judge each turn of a GCG game, and show a better one
example-review = slovoteka --lang en review game.gcg
help-review--rules = original, erudit, scrabble-ru, scrabble-en or a rule file. Without it, the rules that fit the game
help-review--format = text (the default) or json
help-review--common = Compare with well-known words only
help-review--file = The GCG file, or - for standard input

review-rules = Rules: { $name }
review-withdrawn = { $play }, withdrawn
review-exchange = swapped { $tiles }
review-exchange-count = swapped { $count } { $count ->
        [one] tile
       *[other] tiles
    }
review-pass = pass
review-timeout = time ran out
review-challenge_bonus = challenge bonus
review-time_penalty = time penalty
review-leftovers = tiles left ({ $tiles })
review-no-rack = The rack is unknown.
report-better = Better: { $turn }.
report-best = { $exact ->
        [0] Top score found
       *[other] Top score
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}({ $missed } more)
    }
report-common = Top score in common words: { $play }
report-find = Best find: turn { $turn }, { $play }
report-accuracy = Accuracy: { $accuracy } of 100
report-resigned = { $standing } (resigned)
report-position = The last position, for slovoteka moves: { $position }
