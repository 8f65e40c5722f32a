value-bot = BOT

help-selfplay = Run a match between two bots
example-selfplay = slovoteka --lang en selfplay 4 top --rules scrabble-en --games 1000
help-selfplay--first = A level from 1 to 5; a rating from r400 to r2000; top, which always takes the top score; or engine:PROGRAM, another program. The default is 4
help-selfplay--second = Its opponent. The default is top
help-selfplay--games = How many games to play. They go in pairs, with the seats swapped. The default is 100
help-selfplay--seed = The same number repeats a match exactly. The default is 1
help-selfplay--simulations = How many continuations level 5 plays out in a turn. The default is 1000
help-selfplay--seconds = How long to wait for an answer from an engine. The default is 30
help-selfplay--points-limit = End a game at this score
help-selfplay--format = text (the default) or json

help-leaves = Learn by self-play what kept tiles are worth, and print the table
example-leaves = slovoteka --lang en leaves --rules scrabble-en > scrabble-en.tsv
help-leaves--racks = How many racks to try. The default is 400,000
help-leaves--seed = The same number gives the same table. The default is 1

selfplay-level = Level { $level }
selfplay-rated = Rating { $rating }
selfplay-top = Top score
selfplay-result =
    { $first } against { $second }, { $games } games
    Won { $wins }, drew { $draws }, lost { $losses }
    Win rate: { $rate }% (95% interval: { $low } to { $high })
    Mean score: { $own } to { $other }
selfplay-time = { $bot }: { $mean } ms a turn on average, { $longest } ms at most

engine-unstartable = “{ $command }” cannot be started ({ $detail }): check the command.
engine-gone = “{ $command }” ended without answering the position { $position }
engine-late = “{ $command }” took over { $seconds } s to answer the position { $position }
engine-unreadable = It must be “8H WORD”, “-TILES” or “-”, and fit that board.
engine-wrong = “{ $command }” answered “{ $answer }” to the position { $position }. { $cause }
