# A refusal's key is its stable code.

no_tiles = Lay at least one tile on the board.
off_board = A tile lies off the board.
square_taken = That square is taken.
not_on_rack = The rack is short of a tile { $letter }.
no_blank = The rack is short of a blank.
bad_blank = A blank cannot be laid as { $letter }.
blank_not_played = A blank taken from the board must be played in the same turn.
not_in_line = The tiles must lie in one row or one column.
gap = There must be no empty square inside the word.
off_centre = The first word must cover the centre.
too_short = A word needs at least two letters.
detached = The word must join the letters on the board.
second_word = A second word forms at the side, and a turn may make only one.
extends_word = Words on the board cannot be lengthened: a new word must cross them.
repeated_word = { $word } cannot stand on the board twice.
not_a_word = { $words } { $count ->
        [1] is
       *[other] are
    } not in the word list.
rare_word = { $words } { $count ->
        [1] is
       *[other] are
    } too rare: this game allows well-known words only.
bag_too_low = For this swap the bag must hold at least { $count } { $count ->
        [one] tile
       *[other] tiles
    }. You can still pass.
game_over = The game is over.
not_started = The game has not begun. Wait for the host to start it.
already_started = The game has begun already. Reload the page.
too_few_players = A game needs at least two. Wait for someone to take a seat.
no_free_seat = No seat is free. Watch the game, or ask the host to free one.
not_playing = That seat cannot do this now. See who is playing, and whose turn it is.
poll_open = The table has not answered the last question. Wait for its answer.
no_poll = That question is settled, or does not need your answer. Play on.
nothing_to_undo = There is no such turn to undo. Play on.
no_hints = This game is played without hints. You can allow them when you set up the next one.
hint_spent = The hint has told all it knows. It is your move now.
nobody_to_ask = There is nobody to ask: your opponent's seat is free. Wait for a player, or ask the host to remove the seat or hand it to a bot.
not_in_set = The set does not have that many of { $letter }.
blank_not_in_set = The set does not have that many blanks.

player_count = A game takes two to four players.
bad_name = A name must fit one line of at most { $most } characters.
bad_limit = The points limit must be a whole number from 1 to { $most }.
too_few_tiles = There are too few tiles for so many players. Remove a player or pick other rules.
bad_level = Bots have five levels. Choose one from 1 to 5.
bad_rating = A bot’s rating is from { $least } to { $most }.
bad_head_start = A head start is at most { $most } points, and less than the score that ends the game.
