paused-title = Paused
paused-text = The game waits, and so does its clock.
paused-resume = Resume
gathering-title = Gathering for the rematch
gathering-text = Waiting for: { $names }. The clock starts when everyone is here.
gathering-all = Everyone is here.
gathering-start = Start without them
full-title = This game is full
full-text = It holds as many turns as a game can, so it can only be ended.
away-text = The players are away. The game waits for them.

clock-total = Time left for the whole game
clock-over = { $time } over: −{ $points }
clock-over-title = Points that will be lost when the game ends

vacancy-title = { $name } has left the game
vacancy-text = A free seat is to move. Wait for someone to take it by the invitation, or play on without it.
fate-skip = Skip its turns
fate-skipped = turns are skipped
fate-remove = Remove
fate-removed = Seat removed
fate-remove-title = Remove the seat?
fate-remove-text = Nobody can take it any more, and the rest play on.
fate-remove-ends = That ends the game: too few players would be left.
fate-bot = Hand to a bot
fate-bot-text = The bot gets this seat's tiles and score for the rest of the game.

ending-on-pass = This pass or swap will end the game.
ending-title = This turn may end the game
ending-if-refused = If the word is refused, the turn scores nothing, and the game ends.
ending-no-points = It scores nothing, so the game will end.
ending-play = Play it anyway
ending-near = { $count ->
        [1] One more turn
       *[other] { $count } more turns
    } without a score { $rule ->
        [offer] can
       *[other] will
    } end the game.

rematch-call = You are called to a rematch!
rematch-go = Play
rematch-later = Not now
