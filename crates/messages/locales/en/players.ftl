players-title = Players
players-about = A player appears here on first playing under their name. Only whoever set the games up sees these pages, and each player their own.

player-title = Player
player-own-page = My record
player-games = Games
player-wins = Wins
player-mean = Mean score
player-best = Best score
player-no-results = Results will show after the first finished game.
player-rating = Rating, give or take { $deviation }, after { $games } { $games ->
        [one] game
       *[other] games
    }
player-unrated = A rating comes with the first game played with no hints, take-backs or head start.
player-opponents = Head to head
player-record-wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
player-record-draws = { $count } { $count ->
        [one] draw
       *[other] draws
    }
player-record-losses = { $count } { $count ->
        [one] loss
       *[other] losses
    }
player-words = Best words
player-latest = Latest games

player-edit = Edit
player-name = Name
player-colour = Colour
player-colour-name = { $colour ->
        [blue] Blue
        [orange] Orange
        [green] Green
        [pink] Pink
        [gold] Gold
        [violet] Violet
        [red] Red
       *[grey] Grey
    }
player-save = Save
player-delete = Delete the player
player-delete-title = Delete the player?
player-delete-text = The page and the results of “{ $name }” will be gone for good. The games themselves stay.
