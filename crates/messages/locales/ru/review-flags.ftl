review-fault = Не по этим правилам. { $cause }
review-no-move = По нашему словарю хода нет.
review-recount = По нашему подсчёту выходит { $points }. Оставлены очки из файла.
review-retotal = В сумме должно быть { $total }. Оставлена сумма из файла.
review-unlisted = Нет в нашем словаре: { $words }.
review-sight-part = Известна только часть подставки.
