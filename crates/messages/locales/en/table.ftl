table-more = Game
table-players = Players
table-turns = Turns
table-no-turns = Words and their scores will appear here.
table-rack = Rack
table-shuffle = Shuffle the tiles
table-recall = Take all tiles back
table-pass = Pass / swap
table-play = Play
table-finish = End the game early
table-turn-number = Turn { $number }
table-limit = to { $limit }
table-no-limit = no points limit
table-to-move = { $name } to move
table-waiting = { $name } is waiting
table-offline = Offline. The game is saved; reconnecting… Check the Wi-Fi, and that Slovoteka is running.
table-offline-in-app = The game is saved; opening it again… If this lasts, reload the page.
table-elsewhere = This game was played on several devices, which needs the program. Once begun, it can go on at one screen: save it as a file, and open that under Games.

hint-first = Lay a word through the centre: drag tiles, or pick a square and type.
hint-next = Drag tiles to the board, or pick a square and type.
hint-first-touch = Lay a word through the centre: tap a square, then the tiles.
hint-next-touch = Tap a square, then the tiles. Or drag them to the board.
hint-waiting = Meanwhile you can reorder and try out your tiles.
hint-no-letter = There is no { $letter } on the rack.

turn-pass = Pass
turn-exchange = Swapped { $count } { $count ->
        [one] tile
       *[other] tiles
    }
turn-misplay = Refused: { $words }
turn-bonus = Full rack: +{ $points }

pass-title = Pass the turn
pass-text = Mark the tiles that you want to swap.
pass-plain = Pass without swapping
pass-swap = Swap { $count } { $count ->
        [one] tile
       *[other] tiles
    }
pass-swap-none = Swap

finish-title = End the game?
finish-text = Whoever has the most points now wins. The game cannot be continued.
finish-stalled = Nobody has scored for several rounds. You can finish now, or play on.
finish-cancel = Play on
finish-confirm = End it

results-winner = { $name } wins!
results-draw = A draw!
results-facts = { $reason ->
        [limit] The points limit was reached
        [out] The tiles ran out
        [resigned] The others resigned
        [stalled] Nobody scored for too long
       *[early] Ended early
    } · { $turns } · { $time }
results-place = Place
results-player = Player
results-points = Points
results-best = Best word
results-head-start = head start +{ $points }
results-adjustment = { $points } for tiles left

table-take-back = Take back: { $tile }
table-tile-count = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
table-bag = { $count } { $count ->
        [one] tile
       *[other] tiles
    } in the bag: show the unseen ones

cover-ready = { $name }: show my tiles
hint-covered = The rack is covered. Only the player to move should look.
hint-unchecked = words are checked once played
hint-turn-lost = { $name } loses the turn. { $reason }
hint-trial = only a trial: it is not your turn
hint-star-letter = Only the letter { $letter } can take this blank.

blank-title = Which letter is the blank?
unseen-title = Unseen tiles
unseen-text = In the bag: { $bag }. On hidden racks: { $racks }.
pass-needs = A swap needs at least { $needed } in the bag, which holds { $bag }. You can still pass.
pass-too-many = The bag holds only { $bag }. Mark fewer tiles.

table-your-turn = Your turn
table-clock = Time left for this turn
table-zoom = Zoom the board
table-resigned = resigned
table-pause = Pause
table-seats = Seats and invitation
table-undo = Take back the last turn
table-words = Keep or ban a word
table-save = Save as a file
table-propose-finish = Propose to finish
table-resign = Resign
title-vote = Your answer is needed

hint-try = Not your turn yet. You can try out tiles.
hint-your-first = Your turn! Lay a word through the centre.
hint-your-next = Your turn! Pick a square, then the tiles.
hint-seat-free = A free seat is to move. The invitation lets someone take it.
hint-kept = Now a house word: { $words }
turn-timeout = Out of time
turn-allowed = Allowed by the table: { $words }
aside-taken-back = Taken back ({ $turn })
aside-resigned = { $name } resigns

request-sending = Sending the turn…
request-checking = Checking…
request-unanswered = No connection. Checking whether that got through…
request-lost = That did not get through. Try again.
host-replaced = Another device hosts the game now. Your seat stays yours.

dispute-ask = Ask the table
dispute-appeal = Appeal
allow-title = Allow the word?
allow-text = If every player agrees, the move stands.
undo-title = Take back the last turn?
undo-text = { $turn }. The tiles return to the rack, and those drawn will be drawn next.
poll-all-agree = Everyone agrees
poll-words = { $name } asks to allow: { $words }
poll-take-back = { $name } asks to take back the last turn
poll-finish = { $name } proposes to finish the game
poll-awaited = Waiting for: { $names }
poll-yes = Yes
poll-no = No
poll-withdraw = Withdraw
poll-retract = Change to no
poll-declined = { $name } says no. Play goes on.

played-text = This counts for later turns in every game. Turns already played stand.
played-keep-offer = Keep for good
played-keep = Keep
played-ban = Ban
played-forget = Undo
played-kept = kept
played-banned = banned
played-all = All house words

resign-title = Resign?
resign-text = { $name } leaves the game for good. If at least two remain, they play on.
rematch-ask = Rematch
rematch-join = Go to the rematch
results-replay = Review the game
