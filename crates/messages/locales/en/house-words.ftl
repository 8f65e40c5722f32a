house-title = House words
house-intro = Your own corrections to the dictionary. They apply at once to every game, even one in progress.
house-owner-only = Only the owner can see and change them, in the browser that the program opened. If that is you, start slovoteka again and it will open. In a game, anyone can put a disputed word to the table.
house-in-rules = House words apply on top of it: the owner has kept or banned some words.

house-search = Find or add a word
house-listed = { $word } is in the dictionary.
house-rare = { $word } is in the dictionary, but is rare: a game of well-known words refuses it.
house-unlisted = { $word } is not in the dictionary.
house-is-kept = { $word } is kept.
house-is-banned = { $word } is banned.
house-is-forgotten = { $word } is no longer a house word.
house-keep = Keep
house-ban = Ban
house-forget = Leave it to the dictionary
house-forget-word = Remove { $word }
house-undo = Undo

house-kept = Kept: { $count }
house-banned = Banned: { $count }
house-none = None yet.
house-no-match = None matches.
house-more = And { $count } more. Search to find one.

house-transfer = Import and export
house-paste = Words, one a line or with commas between
house-as-bans = Ban these words rather than keep them
house-import-text = Add the list
house-import-file = Add from a file…
house-export = Save to a file
house-transfer-hint = An import adds to the list and erases nothing. The saved file holds the bans too. There is room for { $limit } words.
house-nothing-pasted = First type or paste some words into the box above.
house-imported = { $count ->
        [one] { $count } word was taken.
       *[other] { $count } words were taken.
    }
house-too-many = There can be at most { $limit } house words, so nothing was changed. Remove some, or load a long list under “Word list” in a new game’s setup.
house-file-heading = Slovoteka's house words. A line marked ban bans its word.
