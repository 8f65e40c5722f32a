rules-aim = Players take turns laying words as in a crossword, and score points for them. Two to four play, each with { $rack } { $rack ->
        [one] tile
       *[other] tiles
    } on a rack.

rules-turn = A turn
rules-first-word = Words read left to right or top to bottom. The first word covers the centre. The rack is refilled after each turn.
rules-one-word = A turn lays one word. It crosses the words on the board and uses at least one of their letters. It may not lengthen a word, or form a second one at the side.
rules-line = The tiles of a turn lie in one line, with no gap, and join those on the board. They may lengthen a word. Any words formed at the side must be in the list too, and score too.
rules-anywhere = A turn may lay several words, anywhere. All tiles must join the board, and every run of two or more must be a word. Each new or lengthened word scores.
rules-repeats = { $on ->
        [yes] A word may be played again.
       *[no] No word may stand on the board twice.
    }
rules-swap = Instead of playing you may swap any tiles, or just pass.
rules-swap-needs = A swap needs at least { $count } { $count ->
        [one] tile
       *[other] tiles
    } in the bag.
rules-strict = { $on ->
        [yes] A word is checked only once it is played. If it is not in the list, the tiles come back and the turn is lost.
       *[no] A refused word costs nothing: try another.
    }

rules-scoring = Scoring
rules-sum = A word is worth the sum of its letters. Coloured squares give premiums: those for letters count first, then those for the word.
rules-double-letter = Green doubles the letter
rules-triple-letter = Yellow triples the letter
rules-double-word = Blue doubles the word
rules-triple-word = Red triples the word
rules-multiply = { $on ->
        [yes] Word premiums multiply: two reds give ×9.
       *[no] Word premiums add up: two reds give ×6.
    }
rules-lasting = { $on ->
        [yes] A premium always counts, even under an old tile.
       *[no] A premium counts only in the turn that covers it.
    }
rules-bonus = Laying a full rack at once adds { $points } { $points ->
        [one] point
       *[other] points
    }.

rules-tiles = Tiles
rules-endless = The number in a tile's corner is its value. The bag is endless, and common letters come up more often.
rules-bag = The number in a tile's corner is its value. The set has { $count } { $count ->
        [one] tile
       *[other] tiles
    }.
rules-open-racks = { $on ->
        [yes] Every rack lies open.
       *[no] Each player sees only their own rack.
    }
rules-stand-in = A tile { $tile } may also stand for { $letter }.
rules-blank = A blank stands for any letter and scores { $on ->
        [yes] as that letter
       *[no] nothing
    }.
rules-blank-swap = You may take a blank from the board by laying its real letter on it, but must play it in the same turn.

rules-words = Words
rules-list = { $list ->
        [ru] Russian common nouns count, in their dictionary form: КОТ, НОЖНИЦЫ, КОФЕ. Names and abbreviations do not.
        [en] English words count in any form, but not names or abbreviations.
       *[file] The words of your file count. It can be edited during a game.
    }
rules-common-only = In this game rare words are refused.
rules-short-words = { $count } two-letter { $count ->
        [one] word
       *[other] words
    }

rules-ending = The end
rules-limit = The game ends as soon as someone reaches the points limit, if there is one. It can also be ended early.
rules-out = It also ends when the bag is empty and a player has laid their last tile.
rules-stall = After { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } in which nobody scored, { $ends ->
        [yes] the game ends
       *[no] you are offered to finish
    }.
rules-stall-turns = That takes at least { $turns } { $turns ->
        [one] turn
       *[other] turns
    } in a row.
rules-leftovers = { $on ->
        [yes] At the end everyone loses the value of their own tiles, and a player who went out gains the sum.
       *[no] Left-over tiles cost nothing.
    }
rules-winner = The highest score wins. Equal scores share a place.

rules-controls = Laying tiles
rules-controls-drag = Drag a tile to the board. Dragging also reorders the rack.
rules-controls-tap = Or tap a tile and then a square. Tap it again to take it back.
rules-controls-type = Or pick a square and type the word, on any keyboard layout. Picking the square again changes the direction, and a third time clears the cursor.
rules-controls-keys = Arrows move the cursor, Space changes the direction, Enter plays, Backspace takes a tile back and Esc all of them. Shift with an arrow moves a tile along the rack.
rules-controls-blank = Laying a blank asks for its letter. Typing uses one for a letter that you lack, and with Shift for any letter.

rules-presets = Rule sets
