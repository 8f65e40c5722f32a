review-fault = Against these rules. { $cause }
review-no-move = Our list gives no move.
review-recount = By our count it scores { $points }. The file’s score stands.
review-retotal = The total should come to { $total }. The file’s total stands.
review-unlisted = Not in our list: { $words }.
review-sight-part = Only a part of the rack is known.
review-own-list = The other moves come from our list alone, so they may score less.
review-unfinished = The game breaks off here, so the score is no result.
