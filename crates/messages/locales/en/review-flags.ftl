review-fault = Against these rules. { $cause }
review-no-move = Our list gives no move.
review-recount = By our count it scores { $points }. The file’s score stands.
review-retotal = The total should come to { $total }. The file’s total stands.
review-unlisted = Not in our list: { $words }.
review-sight-part = Only a part of the rack is known.
