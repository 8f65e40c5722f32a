review-chance = Chance of winning: { $chance }%.
review-kept = Keeps { $tiles }.
review-better-swap = Better to swap { $tiles }.
review-better-pass = Better to pass.
