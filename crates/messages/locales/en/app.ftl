app-loading = Loading { $what ->
        [game] the game
        [meanings] the meanings of words
       *[words] the word list
    }…

app-storage-refused = The browser does not let this site store anything, so a game is lost when you leave the page, and Erudit cannot start. Allow the site's data and cookies, or open it in an ordinary window.
app-storage-full = The device is out of space, so the last step was not saved. Everything before it is safe. Free some space, and keep a backup.
app-storage-failed = The browser could not save the last step. Everything before it is safe. Keep a backup, in case it happens again.
app-backup = Save a backup

app-elsewhere-title = Slovoteka is open in another tab
app-elsewhere = It works in one tab at a time. Every turn is saved, so you can go on here.
app-taken-title = The game has moved to another tab
app-take-over = Continue here

app-broken-title = The game has stopped
app-broken = Something broke or did not load. Every turn that was shown is saved. Check the connection, and reload the page.
app-reload = Reload

app-unusable-title = The saved games cannot be opened
app-newer = A newer Slovoteka saved them, and they are untouched. Connect to the internet so that this one updates, and try again.
app-damaged = Their file is damaged, and has been left as it is. Save it first. Then you can start afresh, and restore a backup if you have one.
app-save-file = Save the file
app-try-again = Try again
app-erase = Erase and start afresh
