hangman-hit = Yes, there is { $letter }!
hangman-miss = There is no { $letter } in the word.
hangman-repeated = You have already tried { $letter }.
hangman-thinking = Thinking…
hangman-streak = Wins in a row: { $current } (best { $best }).
hangman-day-streak = Daily words in a row: { $current } (best { $best }).
hangman-other-alphabet = That is another alphabet. Switch the keyboard layout.
hangman-share = Hangman { $year }-{ $month }-{ $day }: { $hearts }
hangman-theme = { $theme ->
        [animals] Animals
        [birds] Birds
        [water-life] Water life
        [insects] Insects
        [plants] Plants
        [food] Food
        [kitchen] Kitchen
        [home] Home
        [clothes] Clothes
        [body] The body
        [school] School
        [transport] Transport
        [city] Town
        [nature] Nature
        [sport] Sport
        [play] Toys and games
        [music] Music
        [people] People
        [tales] Fairy tales
        [tools] Useful things
       *[other] Other things
    }
hangman-everyone = All players together: { $played } played, { $won } won.
