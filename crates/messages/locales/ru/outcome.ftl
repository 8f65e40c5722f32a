review-chance = Шансы на победу: { $chance }%.
review-kept = Остаток: { $tiles }.
review-better-swap = Лучше обменять { $tiles }.
review-better-pass = Лучше пропустить ход.
