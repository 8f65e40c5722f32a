value-address = ADDRESS
value-folder = FOLDER
value-url = URL
help--data-dir = The folder of saved games. By default, in the user's usual data folder

help-serve = Serve the games in the browser (as slovoteka alone does)
example-serve = slovoteka --lang en serve --words words.txt --listen 127.0.0.1:8080
help-serve--listen = The address and port, such as 127.0.0.1:8080. Port 0 is any free one
help-serve--lan = Let devices on the local network connect
help-serve--no-lan = Keep to this computer, even if the network was allowed in the browser
help-serve--public-url = The address of a proxy in front, such as https://games.example.org, with no path
help-serve--limit-factor = Multiply the limits on clients by a number from 0.01 to 10000
help-serve--log-format = Log every request, as text or json
help-serve--no-open = Do not open the browser
help-serve--seed = A number that makes the draws repeat from run to run

serve-ready = Slovoteka is running (Ctrl-C stops it): { $url }
serve-lan = It is open to the local network (--no-lan closes it): { $urls }
serve-lan-nowhere = It is open to the local network (--no-lan closes it), but this computer is on none: connect it to Wi-Fi.
serve-public = Its public address: { $url }
serve-found = Slovoteka is already running: { $url }
serve-options-unused = The new options were not applied to it: stop it and start it again.
serve-owner-link = The owner's link (all games, and quitting), for you alone: { $url }
serve-owner-command = The command slovoteka owner-link shows the owner's link.
serve-no-browser = No browser opened: open the address yourself.
serve-bad-folder = The folder “{ $path }” cannot be written ({ $detail }): give another with --data-dir.
serve-folder-in-use = Another Slovoteka uses the folder “{ $path }”: stop it, or give another folder with --data-dir.
serve-cannot-listen = Cannot listen on { $address } ({ $detail }): give another address with --listen.

help-owner-link = Show the link that makes a browser the owner's
example-owner-link = slovoteka --lang en owner-link --data-dir /var/lib/slovoteka
owner-link-unknown = Slovoteka has not run with the folder “{ $path }”: run slovoteka serve first.

no-home = There is no home folder: give a folder for the games with --data-dir.
database-newer = A newer Slovoteka wrote “{ $path }”, which is left untouched: update the program.
database-locked = Another program holds “{ $path }”: close it and try again.
database-full = The disk has no room for “{ $path }”: free some and try again.
database-damaged = “{ $path }” is damaged ({ $detail }) and is left untouched: replace it with a backup, or move it away to start afresh.
database-unavailable = “{ $path }” cannot be opened ({ $detail }): check its permissions and the disk's free space.
help-serve--rules = The rules offered first: original, erudit, scrabble-ru, scrabble-en or a rule file
