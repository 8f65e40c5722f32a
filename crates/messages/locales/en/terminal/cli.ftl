heading-name = Name
heading-files = Files
heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples

value-command = COMMAND
value-options = OPTIONS
value-language = LANGUAGE
value-list = LIST
value-number = NUMBER
value-shell = SHELL
value-word = WORD

help = Slovoteka: the word games Erudit and Hangman. Without a command, opens the menu in the browser
example =
    slovoteka --lang en
    slovoteka --lang en hangman
    slovoteka --lang en words check hedgehog
help--lang = Language of messages and of the built-in words: ru (the default) or en
help--help = Show this help
help--version = Show the version
help--words = A word file, or ru or en for a built-in list.
    By default words.txt beside the program,
    or else the built-in list

help-completions = Print a script that lets a shell complete commands with Tab
help-completions--shell = bash, zsh, fish, powershell or elvish
example-completions =
    slovoteka --lang en completions bash > slovoteka.bash
    slovoteka --lang en completions fish > ~/.config/fish/completions/slovoteka.fish

help-man = Print the manual page, for the man program
example-man = slovoteka --lang en man > slovoteka.1 && man ./slovoteka.1
man-files =
    Games, house words and statistics are kept in the folder slovoteka, unless --data-dir names another.
    It is in ~/.local/share on Linux, in ~/Library/Application Support on macOS, and in %LOCALAPPDATA% on Windows.

help-credits = Show the sources of the word lists and their licences
example-credits = slovoteka --lang en credits

## A mistake on the command line, then a colon, then advice.

usage-unknown-command = There is no command “{ $name }”
usage-unknown-argument = Unexpected argument “{ $argument }”
usage-bad-value = “{ $value }” is no value for { $argument }
usage-no-value = { $argument } needs a value
usage-missing = The argument { $argument } is missing
usage-no-command = A command is missing
usage-repeated = { $argument } is given twice
usage-conflict = { $argument } cannot be used with { $other }
usage-not-unicode = An argument is not valid UTF-8
usage-unclear = The command line is unclear
usage-suggestion = did you mean “{ $suggestion }”?
usage-choices = choose from { $choices }.
usage-range = give a whole number from { $least } to { $most }.
usage-see-help = see “{ $command } --lang en --help”.

stream-failed = Reading input or writing output failed ({ $detail }): check where they are redirected.
press-enter = Press Enter to close this window.
