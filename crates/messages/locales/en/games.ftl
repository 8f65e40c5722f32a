games-title = Games
games-own-only = These are the games that this browser took part in.
games-unfinished = Unfinished
games-finished = Finished
games-none = No games yet.
games-more = Show more
games-none-unfinished = No unfinished games.
games-none-finished = No finished games yet.
games-not-found = Nothing was found.
games-search = Search the games
games-search-hint = A name, or a word played
games-gathering = Players are joining
games-your-turn = Your turn
games-to-move = { $name } to move
games-seat-free = A free seat is to move
games-winner = { $name } won
games-draw = A draw
games-on-devices = on their own devices
games-nobody = Nobody yet
games-resume = Resume
games-results = Results
games-replay = Replay
games-review = Review
games-delete = Delete
games-delete-title = Delete the game?
games-delete-text = It will be gone for every player, and cannot be brought back.
games-delete-text-in-app = It cannot be brought back.
games-no-storage = This browser does not let the page keep the file. Allow site data, or review it with “slovoteka review”.
games-no-storage-in-app = This browser does not let the page keep the file. Allow site data.
games-deleted = The game was deleted.

replay-title = Replay
replay-to-table = To the table
replay-scores = Scores
replay-position = Turn
replay-first = To the start
replay-previous = Previous turn
replay-next = Next turn
replay-last = To the end
replay-start = Start of the game
replay-hint = Step through it with the buttons, the slider or the ← and → keys.
replay-no-turns = No turns have been taken yet.
replay-turn = Turn { $number } of { $total }
turn-withdrawn = Withdrawn: { $words }
turn-challenge_bonus = Challenge bonus
turn-time_penalty = Time penalty
turn-leftovers = Tiles left: { $tiles }
replay-after-turn = After turn { $number }
replay-star = The blank on { $square } was taken for the letter { $letter }.
replay-unlisted = Allowed by the table: { $words }.
replay-taken-back = Then a turn was taken back: { $name }, { $turn }.
replay-hinted = A hint was taken.
replay-resigned = { $name } resigns.
replay-end = Results
replay-ending = { $reason ->
        [limit] The points limit was reached
        [out] The tiles ran out
        [stalled] Nobody scored for too long
        [resigned] The others resigned
       *[early] Ended early
    }
replay-standing = { $place }. { $name }: { $score }
replay-adjusted = { $place }. { $name }: { $before } { $change } for tiles left = { $score }
