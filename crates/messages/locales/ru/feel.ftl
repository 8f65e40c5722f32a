sound-switch = Звук и вибрация
full-screen = Во весь экран

player-away = не в сети
player-skipped = пропуск
turn-returned = В мешок:

results-penalty = { $points } за время
review-chart = Счёт по ходам. В конце: { $scores }
