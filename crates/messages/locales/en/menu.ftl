tagline = Word games for the whole family
menu-play = Play
menu-quit = Quit
menu-unfinished = Continue a game
quit-title = Quit?
quit-text = The program will stop. Every game is saved, and can be continued later.
quit-confirm = Quit now
quit-done = Slovoteka has stopped and your games are saved. You can close this tab.
