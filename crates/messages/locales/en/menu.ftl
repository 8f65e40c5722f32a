tagline = Word games for the whole family
menu-play = Play
menu-again = Play again
menu-quit = Quit
menu-unfinished = Continue a game
menu-lesson = Words from your teacher
menu-earlier-lessons = Earlier lists
manual = Manual
manual-contents = Contents
manual-about = Bots, hints, your own words and all the rest:
quit-title = Quit?
quit-text = The program will stop. Every game is saved, and can be continued later.
quit-confirm = Quit now
quit-done = Slovoteka has stopped and your games are saved. You can close this tab.

data-title = My data
data-text = A backup is one file with every game, your own words and the statistics. Keep it to be safe, or open it in Slovoteka on another device.
data-save = Save a backup
data-restore = Restore…
data-saving = Making the backup…
data-saved = The backup is ready. Look for it in the browser’s downloads.
data-restore-title = Restore from a backup?
data-restore-text = The file “{ $name }” will take the place of everything here. What is here now is kept, and you can get it back in this same window.
data-restore-yes = Restore
data-restoring = Restoring…
data-restored = Done: the data is restored.
data-replaced = What restores replaced
data-replaced-games = { $count } { $count ->
        [one] game
       *[other] games
    }
data-back = Get back
data-back-title = Get the earlier data back?
data-back-text = Everything will be as it was on { $when }. What is here now joins this list, which keeps the last three.
