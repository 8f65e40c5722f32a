finder-title = Dictionary
finder-modes = What to look for
finder-mode = { $mode ->
        [rack] From letters
        [anagram] Anagram
       *[pattern] Word
    }
finder-prompt = { $mode ->
        [rack] Which words can these letters make?
        [anagram] Which letters should be rearranged?
       *[pattern] Is it a word?
    }
finder-advice = { $mode ->
        [rack] They need not all be used. Type ? for a blank: retain?
        [anagram] Every letter is used: listen gives silent. ? is any letter.
       *[pattern] Not sure of every letter? Type ? for one, or * for several: c?t*
    }
finder-find = Find
finder-filters = Narrow the search
finder-length = { $bound ->
        [min_length] Fewest letters
       *[max_length] Most letters
    }
finder-shape = Pattern
finder-shape-example = *ing
finder-language = Language
finder-list = { $language ->
        [ru] Russian
        [en] English
       *[other] As typed
    }
finder-common = Well-known words only
finder-yes = Yes, it is a word
finder-no = No, { $word } is not in the dictionary
finder-no-hint = Check the spelling. A word of your own can be added to the house words.
finder-rare = It is rare: a game of well-known words would refuse it.
finder-tap = Tap a word to see what it means.
finder-rare-marked = Rare words have a dashed outline.
finder-rare-word = { $word }, rare
finder-none = No words were found
finder-none-hint = Check the letters and the filters.
finder-total = { $count } { $count ->
        [one] word
       *[other] words
    } found
finder-letters = { $count } { $count ->
        [one] letter
       *[other] letters
    }
finder-more = Show more
finder-links = More in the dictionary
finder-bad-pattern = Type one word: up to { $most } letters of one alphabet, with no digits or spaces. Use ? or * for unknown letters.
finder-bad-letters = Type up to { $most } letters of one alphabet, with no digits. Use ? for a blank.
finder-bad-lengths = The least length is above the greatest. Swap them.

editor-title = Find a move
editor-start = Playing on a real board? Tap a square and type the words that lie on it, and then your tiles.
editor-no-rack = Type your tiles, and the best moves will appear here.
editor-rack-empty = Tap and type your tiles
editor-rack = Your tiles: { $tiles }
editor-keypad = Letters
editor-direction = { $direction ->
        [down] ↓ Down
       *[across] → Across
    }
editor-star = Blank: on the board, press it and then a letter
editor-erase = Erase
editor-done = Done
editor-undo = Undo
editor-clear = Clear
editor-keys = With a keyboard: arrows pick a square, Space switches across and down, Shift with a letter lays a blank, ? adds one to your tiles, Backspace erases.
editor-best = Best moves
editor-best-found = Best moves found
editor-pick = Tap a move to see it on the board.
editor-no-moves = These tiles have no move. Check the board, or swap tiles.
editor-no-common-moves = There is no move in well-known words. Untick the box to search them all.
editor-takes-star = Take the blank from the board: { $squares }.
editor-bonus = All tiles used: +{ $points }
editor-by-score = By points alone
editor-scores = Score
editor-own-score = Your score
editor-other-score = The opponent’s score
editor-swap = Swap { $tiles }
editor-pass = Pass
editor-apply = Lay it
editor-dropped = Some tiles do not exist under these rules, and were removed. Undo brings them back.
editor-unlisted = Not in the dictionary: { $words }. Check the letters.
editor-surplus = The set has fewer tiles than that: { $tiles }. Check the tiles and the rule set.
editor-surplus-tile = { $count } of { $letter } (the set has { $most })
editor-detached = Some tiles are not joined to the centre. Check that none is missing.
editor-bad-position = The position cannot be read: { $cause }
editor-cgp = As text…
editor-cgp-title = The position as text
editor-cgp-text = This is a line of CGP. Copy it, or paste another in its place.
editor-copy = Copy
editor-copied = Copied.
editor-load = Set it up
editor-other-rules = That game had rules of its own, and only the built-in ones are here. Pick the nearest and lay the tiles.
