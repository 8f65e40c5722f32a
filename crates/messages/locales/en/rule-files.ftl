at-line = Line { $line }: { $cause }

syntax = this is not valid TOML ({ $detail }). Check the quotes, brackets and commas.
unknown-key = there is no key “{ $key }” here. The keys are { $known }.
missing-key = the key { $key } is missing. Add it.
not-a-choice = { $key } must be one of { $choices }.
out-of-range = { $key } must be a whole number from { $least } to { $most }.
wrong-shape = { $key } is written like this: { $example }.
unknown-base = there is no built-in rule set “{ $name }”. There are { $known }.
bad-name = the name must be one line of 1 to { $most } characters.
board-size = the board's row count is { $found }, and must be from 2 to { $most }.
ragged-board = this row's length is { $found }, and there are { $expected } rows. The board must be square.
unknown-square = there is no square “{ $symbol }”. Write a dot, d, t, D or T.
not-a-letter = “{ $text }” cannot be a tile. Give one letter that has a capital and a small form.
letter-twice = the letter { $letter } is already listed. Keep one entry.
too-many-letters = there may be at most { $most } letters.
bad-stand-in = only one tile may stand for { $letter }, and no tile may stand for that one. Correct stands_for.
too-few-tiles = there must be at least { $least } tiles. Raise the counts.

cgp-row-count = the board's row count is { $found }, and these rules have { $expected }. Rows are parted by slashes.
cgp-row-length = row { $row } must have exactly { $expected } squares.
cgp-unknown-tile = these rules have no tile “{ $symbol }”. Check the keyboard layout and the choice of rules.
cgp-no-rack = the board must be followed by a space and the racks, such as “AAB?KST/”.
cgp-long-rack = the rack may hold at most { $most } tiles.
cgp-bad-numbers = the racks must be followed by the scores and the scoreless turns, such as “0/0 0”.
