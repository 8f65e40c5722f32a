sound-switch = Sound and vibration
full-screen = Full screen

player-away = away
player-skipped = skipped
turn-returned = Put back:

results-penalty = { $points } for time
review-chart = The scores turn by turn. At the end: { $scores }
