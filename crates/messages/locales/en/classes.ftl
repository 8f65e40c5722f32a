classes-title = For teachers
classes-mine = My lists
classes-new = New list
classes-intro = Paste the lesson’s words and show the class a QR code. Pupils play with no account, and you see who finds what hard.
classes-intro-in-app = Paste the lesson’s words and show the class a QR code. Pupils play with no account, each on their own device.
classes-elsewhere = A list that was made on another device opens by your private link.

## Writing a list

class-paste = Words or phrases, one a line
class-paste-text = Put a clue or a translation after a dash. Cells copied from Excel will do too. Up to 500 lines.
class-paste-example =
    hedgehog — a small prickly animal
    ice cream — a cold sweet
    robin
class-paste-more = Add from text or a file
class-pick = Choose a TXT or CSV file
class-to-table = Edit in a table
class-add-to-table = Add to the table
class-too-many = There are over { $most } words. Shorten the list, or pick a column.
class-word = Word or phrase
class-clue = Clue or translation
class-remove-row = Remove the row
class-edit-text = Pupils finish the words that they have begun. Everyone gets a new or corrected word, and a removed one leaves the results until you put it back.
class-name = A name (pupils see it)
class-name-example = Year 5, winter words
class-dated = List of { $date }
class-copy-name = { $title } (copy)
class-misses-allowed = Misses to lose
class-opens-clues = Show the clue from the start
class-create = Get the link
class-save = Save
class-copying = A copy for another class

class-bad-size = A list takes 1 to { $words } words, and a name up to { $title } characters. Correct them.
class-bad-misses = It can take { $least } to { $most } misses to lose. Choose another number.
class-bad-word = Row { $row }: { $flaw ->
        [digit] the word has a digit
        [mixed] the word mixes two alphabets
        [sign] the word has the stray sign “{ $sign }”
        [long] the word or phrase has over { $most } characters
       *[empty] there is no word
    }. Correct it, or remove it.
class-repeated-word = Row { $row }: { $word } is in row { $first } already. Remove one of them.
class-long-clue = Row { $row }: the clue has over { $most } characters. Shorten it.
class-edited-elsewhere = The list has just been edited on another device. Save again to put your edit in its place, or cancel yours.

## A class's page

class-untitled = Word list
class-length = { $count } { $count ->
        [one] word
       *[other] words
    }
class-tabs = Parts of the list
class-tab-link = Link
class-tab-results = Results
class-tab-edit = Words
class-link-text = One link for the whole class. Everyone may see this screen: it shows no words.
class-link-text-in-app = One link for the whole class: the words are hidden inside it. If you edit the list, send the new link. No results come back here: they stay with the pupils.
class-joined = { $count ->
        [0] Nobody has joined yet
       *[other] Joined: { $count }
    }
class-private = The teacher’s private link
class-private-advice = Keep it: it opens this list on any device, even if this browser forgets it.
class-private-show = Show the private link
class-private-text = Send it to yourself, and keep it from pupils: it shows the words and the results, and can edit and delete the list.
class-copy = Copy for another class
class-forget = Forget on this device
class-delete = Delete the list
class-delete-text = The link will stop working, and the results will be gone.
class-delete-text-in-app = The list will be gone from this device. Links that were sent out keep working.
class-delete-yes = Delete
class-not-yours = This is the teacher’s page. It opens where the list was made, or by the teacher’s private link.
class-stranger = Are you a pupil? Your words are here.
class-play = Play

## Results

class-results-text = Only a first attempt counts. The table updates by itself.
class-results-text-in-app = These are only the pupils who played on this device. A first attempt counts.
class-no-results = Results will show as soon as pupils open the link.
class-no-results-in-app = Nobody has played on this device yet. To see a whole class, you need the Slovoteka program on a computer.
class-offline = No connection, so this may be out of date. Trying again…
class-hardest = The hardest words
class-hard-word = missed by { $lost } of { $played }
class-pupil = Pupil
class-won = Guessed
class-played = Played
class-misses = Misses
class-misses-on = Misses: { $word }
class-whole = Whole class
class-out-of = { $part } of { $whole }
class-unnamed-pupil = Unnamed { $number }
class-attempt = { $outcome ->
        [won] guessed, misses: { $misses }
        [lost] not guessed
       *[playing] still guessing
    }
class-legend-won = guessed, with the number of misses
class-legend-remove = To remove a pupil, press the name.
class-export = Download for Excel (CSV)
class-remove-pupil = Remove { $name }
class-remove-pupil-title = Remove this pupil?
class-remove-pupil-text = { $name } will leave the table, with their results. They can join again by the link.
class-remove-pupil-yes = Remove
