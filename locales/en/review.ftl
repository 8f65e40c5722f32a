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
review-part-rack = Only a part of the rack is known.
review-no-move = Our list gives no move.
review-is-best = This is the best move{ $exact ->
        [0] {" "}found
       *[other] {""}
    }.
review-best = { $exact ->
        [0] Best found
       *[other] Best
    }: { $play }{ $missed ->
        [0] {""}
       *[other] {" "}({ $missed } more)
    }
review-common = In common words: { $play }
review-unlisted = Not in our list: { $words }.
review-fault = Against these rules. { $cause }
review-recount = By our count it scores { $points }. The file’s score stands.
review-retotal = The total should come to { $total }. The file’s total stands.
review-find = Best find: turn { $turn }, { $play }
review-miss = Biggest miss: turn { $turn }, { $play } ({ $missed } more)
