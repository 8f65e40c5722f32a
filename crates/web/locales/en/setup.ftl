setup-players = Players
setup-name = Name of player { $number }
setup-add-player = + Add a player
setup-remove-player = Remove player { $number }
setup-ending = End of the game
setup-limit = Points limit
setup-limit-points = Points to reach
setup-limit-on = The first to reach this score wins.
setup-limit-off = The game goes on until you end it.
setup-words = Word list
setup-word-count = { $name }: { $count } { $count ->
        [one] word
       *[other] words
    }
setup-start = Start the game
