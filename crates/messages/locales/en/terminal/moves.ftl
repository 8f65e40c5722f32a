value-rules = RULES
value-format = FORMAT
value-measure = MEASURE
value-file = FILE
help--rules = original (the default), erudit, scrabble-ru, scrabble-en or a rule file
help--threads = How many threads to use. By default, one for each core

help-moves = Find the moves of positions given as CGP lines
example-moves = slovoteka --lang en moves --rules scrabble-en --top 5 positions.cgp
help-moves--summary = Only the number of moves, the sum of their scores and the best score
help-moves--top = Only this many of the best moves
help-moves--by = What ranks the moves: score (the default), equity, which adds the kept tiles, or win, the chance of winning
help-moves--seconds = How long to search a position with --by win. The default is 2
help-moves--format = text (the default), tsv or json (an object a line)
help-moves--file = A file of positions, one a line. Without it, standard input

moves-heading = Position { $number }, rack { $rack }{ $count ->
        [0] : no moves
       *[other] :
    }
moves-columns = score{"  "}move{"                  "}kept{"       "}equity{ $by ->
        [win] {" "}chance{" "}spread
       *[equity] {""}
    }
moves-bad-bonus = bb takes a whole number from 0 to { $most }.
moves-unknown-operation = “{ $operation }” changes the game in a way that we lack. The moves were found without it.
moves-long-line = it is longer than { $kilobytes } KB. Put each position on a line of its own.
moves-not-utf8 = it is not in UTF-8. Save the file in that encoding.

file-unreadable = “{ $path }” cannot be opened ({ $detail }): check the path.
rules-unreadable = The rule file “{ $path }” cannot be opened ({ $detail }): check the path, or pick one of { $presets }.
rules-not-text = “{ $path }” is no rule file: give TOML text of at most { $kilobytes } KB.
rules-no-list = There is no built-in list in the alphabet of these rules: give a file of such words with --words.
rules-other-list = The given list is in another alphabet, so the built-in list “{ $code }” is used.
