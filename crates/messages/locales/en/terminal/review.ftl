help-review = Show each turn of a GCG game beside the best move
example-review = slovoteka --lang en review game.gcg
help-review--rules = original, erudit, scrabble-ru, scrabble-en or a rule file. Without it, the rules that fit the game
help-review--format = text (the default) or json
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
report-is-best = This is the best move{ $exact ->
        [0] {" "}found
       *[other] {""}
    }.
report-best = { $exact ->
        [0] Best found
       *[other] Best
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}({ $missed } more)
    }
report-common = In common words: { $play }
report-find = Best find: turn { $turn }, { $play }
report-miss = Biggest miss: turn { $turn }, { $play } ({ $missed } more)
report-resigned = { $standing } (resigned)
report-position = The last position, for slovoteka moves: { $position }
