product = Slovoteka
erudit = Erudit
back = Back
menu = Menu
main-menu = Main menu
new-game = New game
rules = Rules
credits = Word lists and licences
credits-intro = Slovoteka's code is open under the MIT licence. Its built-in word lists are made from open sources, whose authors and licences follow.
close = Close
cancel = Cancel
other-language = По-русски
switch-theme = Light or dark theme
needs-scripts = Turn on JavaScript in the browser to play.
old-browser = This browser is too old for Slovoteka, or is in a restricted mode. It needs Safari or iOS 16.4, Chrome 108, Firefox 121, or a newer one.
trouble-title = That did not work
unreachable = Slovoteka cannot be reached. Check that the program is running, and try again.
unreachable-in-app = Slovoteka does not answer. Reload the page and try again.

player-numbered = Player { $number }
points = { $count } { $count ->
        [one] point
       *[other] points
    }
turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }

board = Board
blank = blank
premium-long = { $kind ->
        [word] word
       *[letter] letter
    }

words-builtin = The built-in { $language ->
        [en] English
       *[ru] Russian
    } list
words-file = The file “{ $name }”
words-trouble = { $cause } Until then the last good list stays in use.
words-other-alphabet = The given list is in another alphabet than these rules, so their own built-in list is used.
words-not-layable = Words that cannot be laid under these rules: { $count }. For example, { $word }.

board-ghost = hint
board-centre = centre
tile-label = { $letter }, { $value } { $value ->
        [one] point
       *[other] points
    }

rule-file-too-large = The rule file is over { $kilobytes } KB. Check that it is the right file.
