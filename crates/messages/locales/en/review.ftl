review-import = Open a file
review-export = Save as GCG
review-no-file = Open a game from Slovoteka, Quackle, Macondo or Woogles to review it.
review-too-early = The game is still going. Its review opens once it has ended.
review-conceal = Hide the answers
review-common-only = Well-known words only

review-progress = Judging the turns…
review-accuracy = Accuracy, of 100
review-no-slips = There were no serious mistakes.
review-by-common = Rare words do not count against { $names }.
review-key-turn = Turn { $number }, { $name }: { $turn }
review-odds = Chances of winning, turn by turn. At the last count { $name } had { $chance }%.
review-practise = Practise the mistakes

review-better = Best move
review-top = More points
review-rare = A rare word
review-hidden = hidden
review-rack = Rack: { $tiles }
review-sight-unknown = The rack is unknown, so there is nothing to compare with.
review-sight-skipped = The game is too long for this turn to be searched here. The “slovoteka review” command goes through all of it.
review-sight-skipped-in-app = The game is too long for this turn to be searched here.

review-retry = Try again
review-back = Back
review-puzzle = Turn { $number } again: { $name }
review-task = The game’s turn scored { $played }. Find a better one.
review-analyse = Find moves in the last position
