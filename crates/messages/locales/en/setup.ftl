setup-players = Players
setup-name = Name of player { $number }
setup-add-player = + Add a player
setup-add-bot = + A bot
setup-regulars = Those who have played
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
setup-limit-off-bag = The game goes on until the tiles run out.
setup-show-rules = Read these rules
setup-load-rules = Load a rule file
setup-file-summary = The rules of your file.

preset-original = Simple Erudit
preset-original-summary = One Russian word a turn, with open racks and tiles that never run out.
preset-erudit = Boxed Erudit
preset-erudit-summary = Several Russian words a turn, 131 tiles, and stars that can be taken off the board.
preset-scrabble-ru = Scrabble-style, Russian
preset-scrabble-ru-summary = Tiles go in one line, every new Russian word scores, and all seven add 50.
preset-scrabble-en = Scrabble-style, English
preset-scrabble-en-summary = Tiles go in one line, every new English word scores, and all seven add 50.
preset-given-summary = The rule file that Slovoteka was started with.

house-rules = House rules
house-changes = ({ $count } changed)
house-common_words_only = Well-known words only
house-strict = Strict: words are checked only once played, and a non-word costs the turn
house-open_racks = Everyone sees every rack
house-endless_bag = The bag never runs out
house-repeat_words = A word may be played again
house-lasting_premiums = Premium squares count under old tiles too
house-blank_swap = A blank on the board can be taken for its real letter
house-blank_scores_letter = A blank scores as its letter
house-leftovers_count = Tiles left at the end count against you
house-layout = A turn may lay
house-layout-one-word = one word
house-layout-line = tiles in one line
house-layout-anywhere = several words
house-word_premiums = Two word premiums
house-word_premiums-multiply = multiply
house-word_premiums-add = add up
house-full_rack_bonus = Bonus for laying a full rack
house-swap_needs = Tiles that the bag must hold for a swap
house-scoreless_rounds = Scoreless rounds that stall the game
house-scoreless_turns = But no fewer scoreless turns than
house-scoreless_ending = When the game stalls
house-scoreless_ending-offer = offer to finish
house-scoreless_ending-end = end it

setup-mode = Screens
setup-one-screen = At one screen
setup-own-devices = Everyone on their own device
setup-invite = Invite the players
setup-clock = Clock
setup-clock-off = No clock
setup-clock-turn = Time for a turn
setup-clock-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    } a turn
setup-clock-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    } a turn
setup-clock-hint = When time runs out, the turn passes to the next player.
setup-clock-total = Time for the game
setup-clock-total-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    } a game
setup-clock-total-hint = Each player has a clock of their own. Each started minute over costs 10 points.
setup-awaited = Joins by invitation
setup-seats-hint = Players join by a QR code. There are four seats in all, and spare ones are removed.

setup-options = Rules and time
setup-summary-house = house rules
setup-summary-limit = to { $count } { $count ->
        [one] point
       *[other] points
    }
setup-summary-family = family
setup-summary-no-hints = no hints
setup-not-again = The last game could not be repeated. { $cause } Check the setup, and start from here.

own-words = Your own word list
own-words-hint = A TXT or CSV file with a word a line will do. It takes the place of the whole dictionary. A game uses those words that its tiles can spell.
own-words-load = Load a word file
own-words-keep = Play with these words
own-words-usual = The usual list
own-words-count = { $count } { $count ->
        [one] word
       *[other] words
    }
own-words-delete = Delete
own-words-delete-list = Delete the list “{ $name }”
own-words-delete-title = Delete the list?
own-words-delete-text = “{ $name }” will no longer be offered. Games that have begun on it keep it.

program-needed = For everyone to play on their own device, you need the Slovoteka program on a computer.
program-get = How to get it
program-download = Download the program

setup-head-start = Head start
setup-head-start-none = Nobody
setup-head-start-points = The head start, in points
setup-summary-head-start = head start: { $name } +{ $points }
