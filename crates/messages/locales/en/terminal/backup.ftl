help-backup = Copy all games and house words to a file, even while the server runs
example-backup = slovoteka --lang en backup games.db
help-backup--file = The file to write. An earlier backup there is replaced

backup-done = The backup is in “{ $path }”. To restore it, stop Slovoteka, move all slovoteka.db* files out of the data folder, and copy the backup there as slovoteka.db.
backup-nothing = There are no saved games in “{ $path }”: give the right folder with --data-dir.
backup-is-folder = “{ $path }” is a folder: add a name for the file.
backup-is-live = “{ $path }” is where the games themselves are kept: choose another file.
backup-in-the-way = “{ $path }” exists and is no backup, so it is left untouched: choose another name.
backup-unwritable = “{ $path }” cannot be written ({ $detail }): choose another place.
backup-failed = “{ $database }” could not be copied to “{ $path }” ({ $detail }): check the permissions and the disk's free space.
