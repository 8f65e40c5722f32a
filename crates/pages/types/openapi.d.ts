// Generated from /api/openapi.json by `scripts/test fix`. Do not edit.

export interface paths {
    "/api/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everything that is stored, as one file. */
        get: operations["get_backup"];
        put?: never;
        /** Puts a backup in place of everything, and keeps what was there. */
        post: operations["post_backup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backup/replaced": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the last three restores replaced, the latest first. */
        get: operations["get_backup_replaced"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/backup/replaced/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** What one restore replaced, as a backup. */
        get: operations["get_backup_replaced_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/game-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Makes a game at one screen of such a file. */
        post: operations["post_game_files"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Twenty of all the saved games, the latest first. */
        get: operations["get_games"];
        put?: never;
        /** Creates a game. Its people are remembered for the owner, or for the key that is sent as the token. */
        post: operations["post_games"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The state of a game. */
        get: operations["get_games_id"];
        put?: never;
        post?: never;
        /** Deletes a game. For the host. */
        delete: operations["delete_games_id"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** Server-sent events: the current state, and then each new one for as long as the token holds. */
        get: operations["get_games_id_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /**
         * The game as a file with every rack in it. Until the game has ended, that is for the owner and
         *     for the host of a game at one screen.
         */
        get: operations["get_games_id_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ends the game early. For the host. */
        post: operations["post_games_id_finish"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/gcg": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The game as a GCG file, without the racks that the token may not see. */
        get: operations["get_games_id_gcg"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/hints": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes the next step of a hint, for the player to move. */
        post: operations["post_games_id_hints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/host": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives the host a new link, which voids the old one. For the host. */
        post: operations["post_games_id_host"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The invitation that a guest came by, with its QR code. For a guest. */
        get: operations["get_games_id_invite"];
        put?: never;
        /** The invitation for players and spectators. For the host. */
        post: operations["post_games_id_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops the clock, the bots and all turns, or lets them go on. For the host or any player. */
        post: operations["post_games_id_pause"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/player": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The page of whoever sits in the token's seat. */
        get: operations["get_games_id_player"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/polls": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Puts a question to the other players. With nobody else to ask, it is granted at once. */
        post: operations["post_games_id_polls"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judges tiles without playing them. */
        post: operations["post_games_id_preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The game that follows a finished one, the same for every player who asks. */
        post: operations["post_games_id_rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes a seat out of the game while the rest play on. For the host or that seat. */
        post: operations["post_games_id_resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** Reviews a finished game. */
        get: operations["get_games_id_review"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/review/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judges another try at a turn of a finished game. */
        post: operations["post_games_id_review_attempts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/rules": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The whole rule set of a game, with the fields of a rule file. */
        get: operations["get_games_id_rules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes the first free seat. For a guest or the host. */
        post: operations["post_games_id_seats"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/seats/{seat}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Frees a seat and voids its token. For the host or that seat, which is answered as a guest. */
        delete: operations["delete_games_id_seats_seat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/seats/{seat}/fate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Skips a free seat, removes it or hands it to a bot. For the host; any player may skip one. */
        post: operations["post_games_id_seats_seat_fate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/seats/{seat}/link": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives a seat a new link, which voids the old one. For the host. */
        post: operations["post_games_id_seats_seat_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Removes the free seats and deals. For the host. */
        post: operations["post_games_id_start"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Takes a turn, and answers once it is on disk. */
        post: operations["post_games_id_turns"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/games/{id}/votes": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Answers a question. The last yes does what was asked, and one no closes it. */
        post: operations["post_games_id_votes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keeps a class's list: words or phrases with their clues, and how they are played. */
        post: operations["post_hangman_classes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** A list, and the link for its pupils. For its teacher. */
        get: operations["get_hangman_classes_id"];
        put?: never;
        /** Replaces a list. Rounds that have begun go on as they were. For its teacher. */
        post: operations["post_hangman_classes_id"];
        /** Deletes a list with its pupils and their rounds. For its teacher. */
        delete: operations["delete_hangman_classes_id"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/cover": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** What a list is called, and what this player is called in it. */
        get: operations["get_hangman_classes_id_cover"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/csv": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** The same as CSV: with semicolons in Russian, and with commas in English. */
        get: operations["get_hangman_classes_id_csv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/key": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The link that opens the teacher's page on any device. It is the same each time. */
        post: operations["post_hangman_classes_id_key"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/pupils": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives this player's name in a list, or changes it. */
        post: operations["post_hangman_classes_id_pupils"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/pupils/{pupil}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                pupil: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Forgets a pupil and their rounds. For the teacher. */
        delete: operations["delete_hangman_classes_id_pupils_pupil"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** Each pupil's first attempt at each word. For the teacher. */
        get: operations["get_hangman_classes_id_results"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/classes/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gives a pupil's unfinished round, or begins their next, or sums the list up. */
        post: operations["post_hangman_classes_id_rounds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The classes that this player made, the newest first. */
        get: operations["get_hangman_lists"];
        put?: never;
        /** Keeps words for others to guess. */
        post: operations["post_hangman_lists"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/lists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** A list's link, and which of its words gave trouble. For its author. */
        get: operations["get_hangman_lists_id"];
        put?: never;
        post?: never;
        /** Deletes a list and every round on it. For its author. */
        delete: operations["delete_hangman_lists_id"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/my-statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the rounds of one player add up to. */
        get: operations["get_hangman_my_statistics"];
        put?: never;
        post?: never;
        /** Forgets one player's statistics. Those of the data folder stay. */
        delete: operations["delete_hangman_my_statistics"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/readings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reads a word file as `--words` does. It stores nothing. */
        post: operations["post_hangman_readings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives the unfinished round of a mode, or begins one. A day's round and the last round of a shared
         *     list come back even when they have ended.
         */
        post: operations["post_hangman_rounds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** A round as its player sees it. */
        get: operations["get_hangman_rounds_id"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds/{id}/clue": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Shows the round's clue from now on, if it has one. It costs nothing. */
        post: operations["post_hangman_rounds_id_clue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds/{id}/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Guesses a letter. One that was tried, or comes after the end, changes nothing. */
        post: operations["post_hangman_rounds_id_guesses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds/{id}/hints": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Opens a letter at the price of a miss. It changes nothing if the round has moved on, or has one
         *     miss left.
         */
        post: operations["post_hangman_rounds_id_hints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/rounds/{id}/remarks": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** For each step of a finished round: how many words still fitted, and which letter was best. */
        get: operations["get_hangman_rounds_id_remarks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/solver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The computer's next guess at a word that the player has in mind. It stores nothing. */
        post: operations["post_hangman_solver"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the rounds of this data folder add up to, the terminal's included. */
        get: operations["get_hangman_statistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/themes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The themes of the list that Hangman deals from. */
        get: operations["get_hangman_themes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hangman/unpacked-lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keeps the words that came inside a link of the static site, and names their list. */
        post: operations["post_hangman_unpacked_lists"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Says that the server is up. */
        get: operations["get_health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lists the house words. */
        get: operations["get_house_words"];
        put?: never;
        /** Keeps, bans and forgets words: all of them, or none. */
        post: operations["post_house_words"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-words/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Gives the house words as a text file, which imports back whole. */
        get: operations["get_house_words_file"];
        put?: never;
        /** Adds the words of a word file, in any of its encodings. */
        post: operations["post_house_words_file"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/house-words/lookup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Says whether a word is listed, kept or banned. */
        get: operations["get_house_words_lookup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The game that an invitation leads to. After a rematch that is the newest. */
        post: operations["post_join"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/meanings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tells what a word means. */
        get: operations["get_meanings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Finds the best moves in a position. */
        post: operations["post_moves"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/my-games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The games that the caller holds tokens for, the latest first. */
        post: operations["post_my_games"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/my-mistakes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's mistakes that reviews have found. A good attempt at such a turn solves it. */
        post: operations["post_my_mistakes"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/network": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Opens the server to the local network, or closes it. The choice outlives a restart. */
        post: operations["post_network"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people who have played in the games that the caller set up. */
        get: operations["get_players"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        /** How one of those has done. */
        get: operations["get_players_id"];
        put?: never;
        /** Renames or recolours one of those. */
        post: operations["post_players_id"];
        /** Forgets one of those. Their games stay. */
        delete: operations["delete_players_id"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The puzzle of the day, in the caller's language. */
        get: operations["get_puzzle"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/puzzle/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tells what some tiles would score in it. */
        post: operations["post_puzzle_attempts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stops the server. */
        post: operations["post_quit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reviews the GCG file that is the body. Nothing is stored. */
        post: operations["post_review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/review/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judges another try at a turn of a GCG file. */
        post: operations["post_review_attempts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rules-text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rules of a game, of a preset or else the default ones, as a part of a page. */
        get: operations["get_rules_text"];
        put?: never;
        /** The rules that a setup has come to, as a part of a page. */
        post: operations["post_rules_text"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Says which rules and words a game would get, without creating it. */
        post: operations["post_setup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/word-lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lists on offer, the newest first. */
        get: operations["get_word_lists"];
        put?: never;
        /** Keeps the words of a file, and offers them for new games. */
        post: operations["post_word_lists"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/word-lists/readings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Shows what a word file holds. It stores nothing. */
        post: operations["post_word_lists_readings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/word-lists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stops offering a list. The games on it keep it. */
        delete: operations["delete_word_lists_id"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/words": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Finds words by pattern and by letters, with the house words applied. */
        get: operations["get_words"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Where an invitation leads. */
        Admission: {
            id: string;
            /** @description A guest's token, which watches and may take a free seat. */
            token: string;
        };
        /** @enum {string} */
        AsideKind: "taken_back" | "resigned";
        /** @description What happened between turns. */
        AsideView: {
            /** @description How many of the standing turns came before it. */
            after: number;
            kind: components["schemas"]["AsideKind"];
            seat: number;
            turn: components["schemas"]["TurnView"] | null;
        };
        /**
         * @description What the table can be asked.
         * @enum {string}
         */
        Ask: "words" | "appeal" | "take_back" | "finish";
        /** @description The state that a request was made for. */
        AtVersion: {
            /** Format: int64 */
            version: number;
        };
        /** @description Another try at a turn. */
        Attempt: {
            judge?: components["schemas"]["Vocabulary"] | null;
            play: components["schemas"]["LaidTile"][];
            /** @description An index into the review's `turns`. */
            turn: number;
        };
        /** @description Another try at a turn of a file. */
        AttemptInFile: components["schemas"]["Attempt"] & {
            /** @description The file's text, as its review gave it. */
            gcg: string;
        };
        /** @description What some first attempts that have ended add up to. */
        AttemptTally: {
            /** @description Hints included. */
            misses: number;
            played: number;
            won: number;
        };
        /** @description What another try comes to. */
        AttemptVerdict: components["schemas"]["Verdict"] & {
            verdict: components["schemas"]["Grade"] | null;
            /** @description A sentence on why another turn is better. */
            why: string | null;
        };
        /**
         * @description What turns are compared by: simulation, proof, or the points and the kept tiles.
         * @enum {string}
         */
        Basis: "chance" | "exact" | "equity";
        BestWord: {
            /** @description The game's id. */
            game: string;
            /** Format: int64 */
            points: number;
            word: string;
        };
        /** @description The games that a browser knows of. */
        Claims: {
            /** @description Keeps those that have each of these words in a name or on the board. */
            search?: string | null;
            /** @description A token for each game's id. */
            tokens: {
                [key: string]: string;
            };
        };
        /** @description What anyone with its link may know of a list. */
        ClassCover: {
            /** @description False for a friend's word. */
            is_class: boolean;
            /** @description How many words it has. */
            length: number;
            /** @description The name that this player has given. */
            name: string | null;
            title: string;
        };
        /** @description A class's list. The app's links hold this too, so it only gains fields that have defaults. */
        ClassDraft: {
            /** @description From 1 to 500, all different. */
            entries: components["schemas"]["ClassEntry"][];
            /** @description From 3 to 12. Without it, 7. */
            misses_allowed: number | null;
            /** @description Whether a clue shows from the start, as it does without this, or waits to be asked for. */
            opens_clues: boolean | null;
            /**
             * Format: int32
             * @description For an edit: the revision that it was made on.
             */
            revision?: number;
            scene: components["schemas"]["Scene"] | null;
            /** @description Pupils see it. Up to 60 characters. */
            title: string;
        };
        ClassEntry: {
            /** @description Up to 200 characters. */
            clue: string | null;
            /** @description A word or a phrase, of up to 64 characters. */
            word: string;
        };
        /** @description A class's first attempts. */
        ClassResults: {
            /** @description By name. */
            pupils: components["schemas"]["PupilResults"][];
            /** @description In the list's order. */
            words: components["schemas"]["WordResults"][];
        };
        /** @description A class's list, with the link for its pupils. */
        ClassView: components["schemas"]["Links"] & {
            id: string;
            list: components["schemas"]["ClassDraft"];
        };
        /** @description The time for the present turn. */
        ClockView: {
            /** Format: int64 */
            left_ms: number;
            running: boolean;
            /** Format: int32 */
            seconds: number;
        };
        CluesView: {
            missed: string[];
            /** @description Hints included. */
            misses: number;
            /** @description The miss that loses. */
            misses_allowed: number;
            /** @description Null where the letter is hidden. */
            pattern: (string | null)[];
            status: components["schemas"]["RoundStatus"];
            /** @description How many guesses and hints there were. */
            steps: number;
        };
        /**
         * @description What kind of refusal it is. Later releases may add kinds.
         * @enum {string}
         */
        Code: "malformed" | "not_found" | "wrong_method" | "foreign_site" | "too_large" | "game_too_long" | "too_many_requests" | "too_many_games" | "too_many_streams" | "too_many_words" | "no_token" | "wrong_token" | "not_your_turn" | "forbidden" | "owner_only" | "no_such_game" | "no_such_invitation" | "no_such_round" | "no_such_list" | "no_such_player" | "no_secrets" | "no_word_list" | "unknown_rules" | "stale_version" | "game_not_over" | "round_not_over" | "review_too_early" | "not_in_gcg" | "paused" | "bad_backup" | "bad_clock" | "bad_date" | "bad_game_file" | "bad_gcg" | "bad_guess" | "bad_house_rule" | "bad_link" | "bad_list" | "bad_position" | "bad_query" | "bad_rules_file" | "bad_secret" | "bad_setup" | "bad_word" | "bad_word_file" | "name_taken" | "no_tiles" | "off_board" | "square_taken" | "not_on_rack" | "bad_blank" | "blank_not_played" | "not_in_line" | "gap" | "off_centre" | "too_short" | "detached" | "second_word" | "extends_word" | "repeated_word" | "not_a_word" | "rare_word" | "bag_too_low" | "game_over" | "not_started" | "already_started" | "too_few_players" | "no_free_seat" | "not_playing" | "poll_open" | "no_poll" | "nothing_to_undo" | "no_hints" | "hint_spent" | "nobody_to_ask" | "not_in_set" | "storage" | "not_downloaded" | "network" | "internal" | "bad_name" | "class_full";
        /** @description A new game, and the tokens that open it. */
        Created: {
            id: string;
            /** @description What the players should know about the word list. */
            notes: string[];
            /** @description Empty if the players join on their own devices. */
            seats: components["schemas"]["CreatedSeat"][];
            /** @description The host's token. */
            token: string;
        };
        CreatedSeat: {
            /** @description Acts for this seat alone. Null for a bot. */
            token: string | null;
        };
        /** @description A try at the puzzle of the day. */
        DailyAttempt: {
            play: components["schemas"]["LaidTile"][];
        };
        /** @description A position with one clearly best move, in well-known words. */
        DailyPuzzle: {
            /** @description No other play scores as much. */
            answer: components["schemas"]["PlayView"];
            board: string[];
            rack: string;
            rules: components["schemas"]["RulesView"];
        };
        /** @enum {string} */
        Direction: "across" | "down";
        Doubt: {
            kind: components["schemas"]["DoubtKind"];
            message: string;
            /** @description The tiles on the board that it concerns. */
            squares: components["schemas"]["Square"][];
        };
        /** @enum {string} */
        DoubtKind: "unlisted" | "surplus" | "detached";
        /**
         * @description Why a game ended.
         * @enum {string}
         */
        EndReason: "limit" | "early" | "out" | "stalled" | "resigned";
        /** @enum {string} */
        EntryKind: "play" | "withdrawn" | "exchange" | "pass" | "timeout" | "challenge_bonus" | "time_penalty" | "leftovers";
        /** @description A refusal as the API sends it. */
        Explanation: {
            error: components["schemas"]["Code"];
            /** @description A sentence for the player. */
            message: string;
        };
        FirstAttempt: {
            misses: number;
            /** @description Null while the round goes on. */
            won: boolean | null;
        };
        /** @description A position as it was read, and its best moves. */
        FoundMoves: {
            /** @description The rows, with `.` for an empty square and a blank in lower case. */
            board: string[];
            /** @description What could not have come about in a game under these rules. */
            doubts: components["schemas"]["Doubt"][];
            /** @description False where a turn may be several words: the plays are then the best found. */
            exact: boolean;
            /** @description By score: up to 20, the highest first. */
            plays: components["schemas"]["PlayView"][];
            rack: string;
            /** @description The mover's first. */
            scores: number[];
            /** @description In any other order: up to 20, the best first, with the best swap among them. */
            turns: components["schemas"]["WeighedTurn"][];
            words: components["schemas"]["WordsView"];
        };
        FoundWord: {
            common: boolean;
            word: string;
        };
        /** @description A page of the words that fit. */
        FoundWords: components["schemas"]["WordPage"] & {
            /** @description The pattern in capitals, if it has no wildcards. */
            plain_word: string | null;
            words: components["schemas"]["WordsView"];
        };
        /** @description The state of a game. */
        GameView: {
            asides: components["schemas"]["AsideView"][];
            /** @description How many tiles the bag holds. Null if it is endless. */
            bag: number | null;
            /** @description A string a row: `.` is an empty square, and a lower-case letter is a blank. */
            board: string[];
            can_take_back: boolean;
            clock: components["schemas"]["ClockView"] | null;
            /** @description Whether everyone plays on their own device. */
            devices: boolean;
            ending: components["schemas"]["EndReason"] | null;
            /** @description Whether a pass, a swap or a lost turn would now end the game. */
            ends_on_pass: boolean;
            /** @description Whether every bot keeps off the words that are unfit for children. */
            family: boolean;
            finished: boolean;
            hint: components["schemas"]["HintView"] | null;
            /** @description Whether hints are allowed. */
            hints: boolean;
            id: string;
            is_host: boolean;
            /** @description The seats that this viewer acts for. */
            own_seats: number[];
            /**
             * Format: int64
             * @description Time played, which runs while an event stream is open.
             */
            played_ms: number;
            players: components["schemas"]["PlayerView"][];
            /** Format: int32 */
            points_limit: number | null;
            poll: components["schemas"]["PollView"] | null;
            /** @description The next game's id, once someone has asked for it. */
            rematch: string | null;
            /**
             * @description The fewest further turns without a score that can end the game. Where the rules only offer
             *     to finish, those are timeouts and bots' turns.
             */
            scoreless_left: number;
            /** @description Nobody has scored for so long that finishing is offered. */
            stalled: boolean;
            /** @description Whether the tiles are dealt. */
            started: boolean;
            /** @description The exchanges of those whose racks the viewer sees. */
            swaps: components["schemas"]["SwapView"][];
            /** @description The seat whose turn it is. */
            to_move: number;
            total_clock: components["schemas"]["TotalClockView"] | null;
            turns: components["schemas"]["TurnView"][];
            /** @description The bag and the hidden racks as one sorted heap. Null if the bag is endless. */
            unseen: string | null;
            /**
             * Format: int32
             * @description Grows with every event. A change must name the version it was made for.
             */
            version: number;
            waiting: components["schemas"]["Wait"] | null;
            words: components["schemas"]["WordsView"];
        };
        /**
         * @description How good a turn was.
         * @enum {string}
         */
        Grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
        /** @description One step of a finished round, beside the solver's. */
        GuessRemark: {
            /** @description The solver's letter. */
            best: string | null;
            /** @description How many words fitted before it. */
            fitting: number;
            kind: components["schemas"]["StepKind"];
            letter: string;
            with_best: number | null;
            /** @description How many of them have the letter. */
            with_letter: number;
        };
        /** @description What the counted rounds add up to. */
        HangmanStatistics: {
            /** @description Days in a row on which the word of the day was won: now, and at best. */
            daily_streak: number[];
            /** Format: int32 */
            played: number;
            /** @description Wins in a row: now, and at best. */
            streak: number[];
            /** @description The wins with no miss, with one, and so on. */
            wins_by_misses: number[];
            /** Format: int32 */
            won: number;
        };
        Health: {
            program: string;
            version: string;
        };
        /** @description As much of a hint as has been asked for. */
        HintView: {
            /**
             * Format: int32
             * @description The chance of winning after it, in percent, if it was chosen by that. It comes with `kept`.
             */
            chance: number | null;
            /** @description What the advised turn leaves on the rack. For a play, at step 3. */
            kept: string | null;
            place: components["schemas"]["PlaceView"] | null;
            play: components["schemas"]["PlayView"] | null;
            /**
             * Format: int64
             * @description From step 2.
             */
            points: number | null;
            /**
             * Format: int64
             * @description From step 2: what a rare word would score, if that is more than any well-known one does.
             */
            rare_points: number | null;
            /**
             * Format: int32
             * @description From 1 to 3.
             */
            step: number;
            /** @description The tiles to swap, if that is better than the play. With none, the advice is to pass. */
            swap: string | null;
        };
        /** @description Changes to make, in this order: `forget`, `keep`, `ban`. */
        HouseEdit: {
            /** @default [] */
            ban?: string[];
            /**
             * @description Words to leave to the lists again.
             * @default []
             */
            forget?: string[];
            /** @default [] */
            keep?: string[];
        };
        /** @description The house words after an import. */
        HouseImport: components["schemas"]["HouseView"] & {
            /** @description How many different words the file holds. */
            read: number;
            /** @description Its entries that are no words, a sentence a line. */
            skipped: string;
        };
        /** @description The house words, in alphabetical order. */
        HouseView: {
            banned: string[];
            kept: string[];
        };
        /** @description A way in for players and spectators. */
        Invitation: components["schemas"]["Links"] & {
            code: string;
        };
        /** @description An invitation's code, as it was typed. */
        InvitationCode: {
            /** @description In any case, with or without spaces and dashes. */
            code: string;
        };
        JudgementView: {
            basis: components["schemas"]["Basis"];
            better: components["schemas"]["WeighedTurn"] | null;
            /**
             * Format: int32
             * @description The mover's chance of winning after it, in percent. Null where the basis is `equity`.
             */
            chance: number | null;
            /** @description What the turn left on the rack. */
            kept: string;
            /**
             * @description The largest difference between the two: `points`, `keeps`, `spends`, `opens`, `swap`, `play`,
             *     `other_goes_out`, `ending` or `prospects`.
             */
            reason: string | null;
            /** @description The same in a sentence. */
            why: string | null;
        };
        /** @description A tile on the board. Rows and columns count from 0, and a lower-case letter is a blank. */
        LaidTile: {
            /** Format: int64 */
            col: number;
            letter: string;
            /** Format: int64 */
            row: number;
        };
        LearntWord: {
            /** @description Whether they guessed it when it first came in this pass. */
            at_once: boolean;
            clue: string | null;
            word: string;
        };
        /** @description Where a pupil is in the list. Just one of its fields is set. */
        LessonStep: {
            /** @description The whole list, once they are through it. */
            summary: components["schemas"]["LearntWord"][] | null;
            word: components["schemas"]["LessonWord"] | null;
        };
        LessonWord: {
            /** @description Whether no other word is still to come. */
            is_last: boolean;
            /** @description Whether they missed this word earlier in the pass. */
            is_repeated: boolean;
            /** @description Whether it will come again if they miss it now. */
            may_return: boolean;
            /** @description How many of the list's words they have met in this pass, and how many it has. */
            progress: number[];
            round: components["schemas"]["RoundView"];
        };
        /** @description A letter to try. */
        LetterGuess: {
            /** @description In either case. */
            letter: string;
        };
        /** @description The moment at which a hint is wanted. */
        LetterHint: {
            /** @description The round's `steps` as the player last saw it. */
            steps: number;
        };
        /** @enum {string} */
        LetterMark: "untried" | "hit" | "miss";
        LetterView: {
            letter: string;
            mark: components["schemas"]["LetterMark"];
        };
        /** @enum {string} */
        Level: "easy" | "normal" | "hard";
        Link: {
            qr: components["schemas"]["Qr"];
            url: string;
        };
        /** @description One page under each of the server's addresses. */
        Links: {
            /** @description The likeliest first. */
            links: components["schemas"]["Link"][];
            /** @description False while the server listens on loopback alone. */
            reachable: boolean;
        };
        ListColumn: {
            /** @description From 0. */
            column: number;
            first_word: string;
        };
        ListEntry: {
            clue: string | null;
            word: string;
        };
        /** @description What a file holds. */
        ListReading: {
            columns: components["schemas"]["ListColumn"][];
            /** @description The first 500 in the file's order, with their clues. */
            entries: components["schemas"]["ListEntry"][];
            /** @description Sentences, one a line, on all that was left out or taken for a title or a header. */
            skipped: string;
            /** @description How many were read. */
            total: number;
            /** @description The first 500, once sorted. */
            words: string[];
        };
        /** @description A list's link, and which of its words gave trouble. */
        ListReport: components["schemas"]["Links"] & {
            /** @description How many have begun. */
            players: number;
            title: string | null;
            /** @description The most troublesome first. */
            words: components["schemas"]["WordTrouble"][];
        };
        /** @description A list, without its words. */
        ListSummary: {
            id: string;
            length: number;
            title: string | null;
        };
        /** @description A line of a list of games. */
        ListedGame: {
            /** @description As in the state. Empty before the deal. */
            board: string[];
            devices: boolean;
            finished: boolean;
            id: string;
            players: components["schemas"]["ListedPlayer"][];
            /** @description The rule set's name. */
            rules: string;
            started: boolean;
            /** @description The seat whose turn it is, while the game is played. */
            to_move: number | null;
            /** @description How many turns were taken. */
            turns: number;
            /**
             * Format: int64
             * @description When it last changed, in milliseconds since 1970.
             */
            updated_ms: number;
            /** @description Whether that seat is the token's, or a person's at the host's one screen. */
            your_turn: boolean;
        };
        ListedPlayer: {
            /**
             * Format: int32
             * @description The level, if this is a bot.
             */
            bot: number | null;
            name: string;
            /** @description From 1. Equal scores share a place. */
            place: number;
            /** Format: int64 */
            score: number;
        };
        /** @description What the built-in dictionary says of a word. */
        Meaning: {
            /** @description Empty if no definition is built in. */
            articles: components["schemas"]["MeaningArticle"][];
            /** @description `en` for a word in Latin letters, and else `ru`. */
            language: string;
            /** @description In lower case with an acute, once for each way to say it. Null if that is unknown or plain. */
            stressed: string | null;
            /** @description The address of the word's page in Wiktionary, which may not exist. */
            wiktionary: string;
            word: string;
        };
        MeaningArticle: {
            /** @description The word in its true spelling, or the word that it is a form of. */
            headword: string;
            senses: string[];
            /** @description Who wrote them: `wiktionary`, `wordnet` or `model`. */
            source: string;
        };
        MistakeView: {
            answer: components["schemas"]["PlayView"];
            board: string[];
            /** @description The game's id. */
            game: string;
            /** @description Whose it was. */
            name: string;
            rack: string;
            /** @description An index into its review's `turns`. */
            turn: number;
            /** @description What to judge an attempt by. */
            words: components["schemas"]["Vocabulary"];
        };
        /** @description The mistakes that are not solved yet. */
        Mistakes: {
            /** @description Up to 20, those of the latest game first. */
            mistakes: components["schemas"]["MistakeView"][];
            total: number;
        };
        NetworkSwitch: {
            /** @description Whether the server listens on the local network. */
            lan: boolean;
        };
        /** @description The players, the rules and the limits of a game. */
        NewGame: components["schemas"]["RulesChoice"] & {
            /** @description Leaves the seats free, for players who join on their own devices. */
            devices?: boolean | null;
            /** @description Keeps every bot off insults, drink and drugs, sex and violent death. */
            family?: boolean | null;
            /** @description Allows hints. */
            hints?: boolean | null;
            /** @description Makes the clock and the bots wait while no player has the event stream open. */
            pause_when_away?: boolean | null;
            /** @description Two to four, in the order of their turns. */
            players: components["schemas"]["NewPlayer"][];
            /**
             * Format: int64
             * @description The score that ends the game at once.
             */
            points_limit?: number | null;
            /**
             * Format: int64
             * @description Each player's time for the whole game, from 60 to 10,800. Each started minute over costs 10
             *     points. Such a game always pauses when its players are away.
             */
            total_seconds?: number | null;
            /**
             * Format: int64
             * @description The time for a turn, from 5 to 3,600.
             */
            turn_seconds?: number | null;
        };
        /** @description Which invitation the host wants. */
        NewInvitation: {
            /** @description Voids the old code. */
            renew?: boolean;
        };
        /** @description A link in place of a lost one. */
        NewLink: components["schemas"]["Links"] & {
            token: string;
        };
        /** @description Words for others to guess. */
        NewList: {
            /** @description A class's name. A friend's word has none. */
            title?: string | null;
            words: string[];
        };
        /** @description A person, unless it has one of `bot`, `rating` and `my_level`. */
        NewPlayer: {
            /**
             * Format: int64
             * @description Makes it a bot of this level, from 1 to 5.
             */
            bot?: number | null;
            /**
             * Format: int64
             * @description The points that they begin with, up to 500.
             */
            head_start?: number | null;
            /** @description Makes it a bot of the mean rating of the people named. A rematch matches it anew. */
            my_level?: boolean | null;
            /** @description A blank name becomes "Player N", or tells how well a bot plays. */
            name?: string | null;
            /**
             * Format: int64
             * @description Makes it a bot of this rating, from 400 to 2,000.
             */
            rating?: number | null;
        };
        /** @description A question to the other players. */
        NewPoll: {
            ask: components["schemas"]["Ask"];
            /** @description For `words`: the tiles whose words were refused. */
            play?: components["schemas"]["LaidTile"][] | null;
            /** Format: int64 */
            version: number;
        };
        /** @description Which kind of round is wanted. */
        NewRound: ({
            level?: components["schemas"]["Level"] | null;
            /** @enum {string} */
            mode: "random";
            /** @description One of those that `GET /themes` gives. Without it, any. */
            theme?: string | null;
        } | {
            /** @description The player's own date, as `2026-12-25`. */
            date: string;
            /** @enum {string} */
            mode: "daily";
        } | {
            /** @enum {string} */
            mode: "evil";
        } | {
            /** @enum {string} */
            mode: "friend";
            /** @description Without it, the unfinished round. */
            word?: string | null;
        } | {
            /** @description The id in a friend's or a teacher's link. */
            list: string;
            /** @enum {string} */
            mode: "shared";
        }) & {
            /** @description One of several who share this key. Each has their own rounds and statistics. */
            player?: string | null;
        };
        /** @description A turn: either `play` or `exchange`. */
        NewTurn: {
            /** @description The tiles to swap. An empty string passes. */
            exchange?: string | null;
            play?: components["schemas"]["LaidTile"][] | null;
            /** Format: int64 */
            version: number;
        };
        /** @description Someone who wants a seat. */
        Newcomer: {
            /** @description A random text of 16 to 128 bytes. A retry with the same one gets the same seat. */
            key?: string | null;
            /** @description A blank name becomes "Player N". */
            name?: string | null;
        };
        /** @description Asks for a pupil's word. */
        NextWord: {
            /** @description If they are through the list, begins it again. That never changes the teacher's results. */
            replay?: boolean;
        };
        /** @description A remembered player or a level of bot. */
        Opponent: {
            /** Format: int32 */
            bot: number | null;
            player: components["schemas"]["RememberedView"] | null;
            /** @description A win is a place above theirs. */
            record: components["schemas"]["Tally"];
        };
        /**
         * @description What moves are ranked by: the score, which is the default; that and the kept tiles; or the chance of winning.
         * @enum {string}
         */
        Order: "score" | "equity" | "win";
        /** @description An uploaded word list. */
        OwnList: {
            /** @description What a setup's `words` names it by. */
            id: string;
            /** Format: int32 */
            length: number;
            name: string;
        };
        /** @description What one player's rounds add up to. */
        OwnStatistics: components["schemas"]["HangmanStatistics"] & {
            /** @description The names that have finished a round with this key. */
            players: string[];
        };
        /** @description Words as a link of the static site carries them. */
        PackedList: {
            /** @description What follows `#words=`. */
            words: string;
        };
        /** @description Whether the table takes a break. */
        Pause: {
            /** @description False plays on, and also starts a rematch without those who have not come. */
            paused: boolean;
        };
        PlaceView: {
            /** Format: int32 */
            col: number;
            direction: components["schemas"]["Direction"];
            /** Format: int32 */
            row: number;
        };
        /** @description Tiles and what they score. */
        PlayView: {
            /**
             * Format: int64
             * @description What using the whole rack added.
             */
            bonus: number;
            /** Format: int64 */
            points: number;
            tiles: components["schemas"]["LaidTile"][];
            /** @description Those of the words that the list did not allow. */
            unlisted: string[];
            words: components["schemas"]["WordView"][];
        };
        /** @description What changes about a player. */
        PlayerEdit: {
            /**
             * Format: int32
             * @description From 0 to 7.
             */
            colour?: number | null;
            name?: string | null;
        };
        /** @description A player's results, over the finished games in which anyone scored. */
        PlayerPage: {
            /** Format: int64 */
            best_score: number | null;
            /** @description Each game's best word, the ten highest. */
            best_words: components["schemas"]["BestWord"][];
            /** @description The last twenty, unfinished ones too. */
            games: components["schemas"]["ListedGame"][];
            /**
             * Format: double
             * @description Null before the first game.
             */
            mean_score: number | null;
            /** @description The most frequent first. */
            opponents: components["schemas"]["Opponent"][];
            player: components["schemas"]["RememberedView"];
            rating: components["schemas"]["Rating"] | null;
            /** @description A win is first place alone, and a draw a shared one. */
            record: components["schemas"]["Tally"];
        };
        PlayerView: {
            /**
             * Format: int64
             * @description What left-over tiles added to the score at the end.
             */
            adjustment: number;
            /** @description The player does not have the game open. Only a game that pauses when away knows. */
            away: boolean;
            best_word: components["schemas"]["WordView"] | null;
            /**
             * Format: int32
             * @description The level, if this is a bot.
             */
            bot: number | null;
            /**
             * Format: int32
             * @description From 0 to 7, and no two alike. A remembered player keeps theirs.
             */
            colour: number;
            /** @description The seat waits for someone to take it. */
            free: boolean;
            /**
             * Format: int32
             * @description The points that the player began with.
             */
            head_start: number;
            /** @description As it was typed, with a number if an earlier seat has the same. */
            name: string;
            /**
             * Format: int64
             * @description The points lost at the end for overstepping the total clock.
             */
            penalty: number;
            /** @description From 1. Equal scores share a place. */
            place: number;
            /** @description `?` is a blank. Null if the viewer may not see it. */
            rack: string | null;
            /**
             * Format: int32
             * @description The rating, if this is a bot. Its level is then the nearest one.
             */
            rating: number | null;
            /** @description The id of the remembered player. */
            remembered: string | null;
            resigned: boolean;
            /** Format: int64 */
            score: number;
            /** @description The seat is free, and its turns are skipped. */
            skipped: boolean;
            tile_count: number;
        };
        /** @description The players that someone remembers. */
        Players: {
            /** @description Up to 200, those who played last first. */
            players: components["schemas"]["RememberedView"][];
        };
        /** @description A question to the table: open, or just declined. */
        PollView: {
            agreed: number[];
            ask: components["schemas"]["Ask"];
            asker: number;
            awaited: number[];
            /** @description Who said no. The asker's no is a withdrawal. */
            declined_by: number | null;
            /** Format: int32 */
            id: number;
            play: components["schemas"]["PlayView"] | null;
            refusal: components["schemas"]["Explanation"] | null;
        };
        /** @description A position, and the rules to read it by. */
        PositionQuery: components["schemas"]["RulesChoice"] & {
            by?: components["schemas"]["Order"] | null;
            /** @description Only well-known words, in cross-words too. */
            common?: boolean | null;
            /** @description A line of CGP. */
            position: string;
        };
        /** @description What opens a class's page on any device. */
        PrivateLink: components["schemas"]["Links"] & {
            /** @description It will do as the token of this class's routes, and of no other's. */
            key: string;
        };
        /** @description What a game would be played with. */
        Prospect: {
            /** @description What else the players should know about the list. */
            notes: string[];
            rules: components["schemas"]["RulesView"];
            /** @description How many of the list's words can be played. */
            word_count: number;
            words: components["schemas"]["WordsView"];
        };
        /** @description Who is playing. */
        PupilName: {
            /** @description Up to 32 characters. */
            name: string;
            /** @description The pupil of this name is this player, who goes on with their rounds under a new key. */
            returning?: boolean;
        };
        PupilResults: components["schemas"]["AttemptTally"] & {
            /** @description One for each of `words`. Null where it has not been dealt. */
            attempts: (components["schemas"]["FirstAttempt"] | null)[];
            id: string;
            name: string;
        };
        /** @description A QR code as an SVG path in a square of `size` units, margin included. */
        Qr: {
            path: string;
            /** Format: int32 */
            size: number;
        };
        /** @description A player's Glicko-2 rating, on the bots' scale. */
        Rating: {
            /**
             * Format: int32
             * @description It falls as games are played.
             */
            deviation: number;
            /**
             * Format: int32
             * @description How many games it rests on.
             */
            games: number;
            /** Format: int32 */
            points: number;
        };
        /** @description The game that follows a finished one. */
        Rematch: {
            /** @description Every token of the finished game works in this one too. */
            id: string;
        };
        /** @description A remembered player. */
        RememberedView: {
            /**
             * Format: int32
             * @description From 0 to 7.
             */
            colour: number;
            id: string;
            name: string;
        };
        /** @description What a restore replaced, and kept. */
        ReplacedData: {
            /**
             * Format: int32
             * @description How many games it holds.
             */
            games: number;
            /** Format: int64 */
            id: number;
            /**
             * Format: int64
             * @description When, in milliseconds since 1970.
             */
            replaced_ms: number;
        };
        /** @description Each turn of a game beside the best that it could have been. */
        ReviewView: {
            /** @description Whether the best plays are the best there are, and not just the best found. */
            exact: boolean;
            /** @description Whether the game came to an end. Otherwise the scores and `places` are no result. */
            finished: boolean;
            /** @description The decoded text, if a file was reviewed. */
            gcg: string | null;
            /** @description How many of `turns`, from the first, have been judged. Accuracies and key turns go by those. */
            judged: number;
            /** @description Up to three indexes into `turns`: those that lost the most, people's before bots'. */
            key_turns: number[];
            /** @description By seat, from 1. Equal scores share a place, and those who resigned come last. */
            places: number[];
            players: components["schemas"]["ReviewedPlayer"][];
            /** @description The position that a file breaks off in, as a line of CGP, if it gives the rack. */
            position: string | null;
            rules: components["schemas"]["RulesView"];
            /** @description The turns, and the other changes of score. */
            turns: components["schemas"]["ReviewedTurn"][];
        };
        ReviewedPlayer: {
            /**
             * Format: int32
             * @description From 0 to 100. Null if no turn of theirs could be judged.
             */
            accuracy: number | null;
            /** @description An index into `turns`. */
            best_find: number | null;
            /** @description An index into `turns`. */
            biggest_miss: number | null;
            /**
             * Format: int64
             * @description The points that they began with.
             */
            head_start: number;
            name: string;
            /** Format: int64 */
            score: number;
            /** @description The words that their turns are compared with. */
            words: components["schemas"]["Vocabulary"];
        };
        ReviewedTurn: {
            best: components["schemas"]["PlayView"] | null;
            common: components["schemas"]["PlayView"] | null;
            /** @description A sentence on why these rules would have refused the play. */
            fault: string | null;
            judgement: components["schemas"]["JudgementView"] | null;
            kind: components["schemas"]["EntryKind"];
            /**
             * Format: int64
             * @description How many points more the best play scores.
             */
            missed: number;
            note: string;
            play: components["schemas"]["PlayView"] | null;
            /** Format: int64 */
            points: number;
            /** @description What is known of the rack. `?` is a blank. */
            rack: string;
            /**
             * Format: int64
             * @description Our count of the play or of the left-over tiles, if `points` is another.
             */
            recount: number | null;
            /**
             * Format: int64
             * @description The last total plus `points`, if `total` is another.
             */
            retotal: number | null;
            seat: number;
            sight: components["schemas"]["Sight"];
            /** @description How many tiles were swapped. */
            swapped: number | null;
            /** @description The tiles that were swapped or left over, as far as they are known. */
            tiles: string | null;
            /**
             * Format: int64
             * @description The player's score after it.
             */
            total: number;
            verdict: components["schemas"]["Grade"] | null;
        };
        /** @description What is known of a word that the player has in mind. */
        Riddle: {
            /** @description The word's language, `ru` or `en`. Without it, that of the first reply, or else the caller's. */
            language?: string | null;
            /** @description From 1 to 64. */
            length: number;
            /** @description Every answer so far, in order. */
            replies?: components["schemas"]["RiddleReply"][];
        };
        /** @description The computer's next guess. */
        RiddleGuess: components["schemas"]["CluesView"] & components["schemas"]["Solution"];
        RiddleReply: {
            /** @description A capital. */
            letter: string;
            /** @description From 0. Empty if the word lacks the letter. */
            places: number[];
        };
        /** @enum {string} */
        RoundStatus: "playing" | "won" | "lost";
        /** @description A round as its player sees it. */
        RoundView: components["schemas"]["CluesView"] & {
            /** @description Empty for a script other than Cyrillic and Latin. */
            alphabet: components["schemas"]["LetterView"][];
            can_hint: boolean;
            /** @description Once it has been opened, or the round has ended. */
            clue: string | null;
            /** @description The date whose word this is. */
            date: string | null;
            has_clue: boolean;
            id: string;
            /** @description An emoji of the secret, once the round has ended. */
            picture: string | null;
            /** @description In a shared list: which word this is, from 1, and how many there are. */
            progress: number[] | null;
            scene: components["schemas"]["Scene"] | null;
            /** @description What the secret belongs to. */
            theme: string | null;
            /** @description The secret, once the round has ended. */
            word: string | null;
        };
        Rules: {
            /** Format: int32 */
            blanks: number;
            /** @description A string a row: `d` and `t` double and triple a letter, `D` and `T` a word. */
            board: string[];
            name: string;
            /**
             * Format: int32
             * @description How many tiles a rack holds.
             */
            rack: number;
            switches: {
                [key: string]: components["schemas"]["SwitchValue"];
            };
            tiles: components["schemas"]["TileKind"][];
        };
        /** @description A preset or a rule file, and changes to it. With neither, it is the program's default. */
        RulesChoice: {
            /** @description A value for each switch to change. */
            house_rules?: {
                [key: string]: components["schemas"]["SwitchValue"];
            } | null;
            /** @description The name of a built-in rule set. */
            rules?: string | null;
            /** @description The text of a rule file. */
            rules_file?: string | null;
            /** @description The id of an uploaded word list, in place of the usual one. */
            words?: string | null;
        };
        /** @description A whole rule set, with the fields of a rule file. */
        RulesView: components["schemas"]["Rules"];
        /**
         * @description The drawing that misses change.
         * @enum {string}
         */
        Scene: "balloons" | "apples" | "flower" | "gallows";
        /** @description What to do with a free seat. */
        SeatFate: {
            /** @enum {string} */
            do: "skip";
        } | {
            /** @enum {string} */
            do: "remove";
        } | {
            /** @enum {string} */
            do: "bot";
            /**
             * Format: int64
             * @description From 1 to 5.
             */
            level: number;
        };
        /** @description A seat as a request names it, which the game may not have. */
        SeatNumber: {
            /** @description Counted from 0. */
            seat: number;
        };
        /** @description The seat that they got. */
        Seated: {
            seat: number;
            /** @description Acts for this seat alone. */
            token: string;
        };
        /**
         * @description How much of a rack was searched. `skipped` is for lack of time.
         * @enum {string}
         */
        Sight: "whole" | "part" | "unknown" | "skipped";
        /** @description What the solver makes of the clues so far. */
        Solution: {
            /** @description How many known words fit the replies. */
            fitting: number;
            /** @description The next letter to answer for. */
            letter: string | null;
            /** @description The word, once no other fits. */
            word: string | null;
        };
        Square: {
            /** Format: int32 */
            col: number;
            /** Format: int32 */
            row: number;
        };
        /** @enum {string} */
        StepKind: "hit" | "miss" | "hint";
        /** @description The tiles of an exchange, which are as private as the rack. */
        SwapView: {
            tiles: string;
            /** @description An index into `turns`. */
            turn: number;
        };
        SwitchValue: boolean | number | string;
        Tally: {
            /** Format: int32 */
            draws: number;
            /** Format: int32 */
            games: number;
            /** Format: int32 */
            losses: number;
            /** Format: int32 */
            wins: number;
        };
        /** @description What can be chosen about a random round. */
        ThemesOffered: {
            /** @description Empty if the secrets come from a word file. */
            themes: string[];
        };
        TileKind: {
            /**
             * Format: int32
             * @description How many there are, or their weight in an endless bag.
             */
            count: number;
            letter: string;
            /** @description Other letters that the tile may stand for. */
            stands_for?: string;
            /** Format: int32 */
            value: number;
        };
        /** @description Each player's time for the whole game. */
        TotalClockView: {
            /** @description By seat. Below zero, a player is over their time. */
            left_ms: number[];
            /**
             * Format: int64
             * @description The points that each started minute over costs when the game ends.
             */
            minute_penalty: number;
            /** @description Whether it runs for the seat to move. It never does for a bot or a free seat. */
            running: boolean;
            /** Format: int32 */
            seconds: number;
        };
        /** @description Tiles to judge. */
        Trial: {
            play: components["schemas"]["LaidTile"][];
            /** @description Whose rack the tiles come from: by default the token's seat, or the one to move. */
            seat?: number | null;
        };
        /** @enum {string} */
        TurnKind: "play" | "exchange" | "pass" | "misplay" | "timeout";
        TurnView: components["schemas"]["PlayView"] & {
            /**
             * Format: int32
             * @description How many steps of a hint were taken.
             */
            hint?: number;
            kind: components["schemas"]["TurnKind"];
            /** @description What the list now has against the `refused` words. */
            refusal?: components["schemas"]["Explanation"];
            /** @description The non-words that cost the turn. */
            refused?: string[];
            seat: number;
            /** @description How many tiles were swapped. */
            swapped?: number;
        };
        /** @description The list that such a link leads to. */
        UnpackedList: {
            id: string;
        };
        /** @description What laying some tiles would come to. */
        Verdict: {
            play: components["schemas"]["PlayView"] | null;
            refusal: components["schemas"]["Explanation"] | null;
        };
        /**
         * @description All words, or the well-known ones alone.
         * @enum {string}
         */
        Vocabulary: "all" | "common";
        /** @description An answer to a question. */
        Vote: {
            agree: boolean;
            /**
             * Format: int32
             * @description The poll's `id`. No version is asked for, so that two may answer at once.
             */
            poll: number;
        };
        /**
         * @description Why the clock and the bots stand still.
         * @enum {string}
         */
        Wait: "full" | "paused" | "gathering" | "away";
        /** @description A turn, and what it is worth. */
        WeighedTurn: {
            /**
             * Format: int32
             * @description The chance of winning after it, in percent. A draw counts as a half.
             */
            chance: number | null;
            /**
             * Format: double
             * @description Its points, and what the kept tiles are worth.
             */
            equity: number;
            /** @description What it leaves on the rack. */
            kept: string;
            play: components["schemas"]["PlayView"] | null;
            /**
             * Format: int64
             * @description What the mover gains on the opponent from here to the end, if that is proved.
             */
            spread: number | null;
            /** @description The tiles to swap, if it is no play. With none it is the pass. */
            swap: string | null;
        };
        /** @description What the dictionary and the house say of a word. */
        WordLookup: {
            banned: boolean;
            kept: boolean;
            /** @description Its spellings with Е and Ё in that list, house words aside. */
            listed: string[];
            /** @description Whether any of those is a well-known word. */
            well_known: boolean;
            /** @description The word as lists spell it: ЁЖ for `еж`. */
            word: string;
            /** @description The list that a new game in its alphabet would get. */
            words: components["schemas"]["WordsView"];
        };
        /** @description A page of the words that fit. */
        WordPage: {
            /** @description Well-known words first. Words from a rack come longest first, and so within each length. */
            found: components["schemas"]["FoundWord"][];
            /** @description The offset of the next page, if there is one. */
            next: number | null;
            total: number;
        };
        WordResults: components["schemas"]["AttemptTally"] & {
            word: string;
        };
        /** @description The first attempts at one word that have ended. */
        WordTrouble: {
            lost: number;
            /** @description In all, hints included. */
            misses: number;
            played: number;
            word: string;
        };
        WordView: {
            /** @description The sum written out. */
            arithmetic: string;
            /** Format: int32 */
            col: number;
            direction: components["schemas"]["Direction"];
            /** Format: int64 */
            points: number;
            /** Format: int32 */
            row: number;
            word: string;
        };
        /** @description The word list in use. */
        WordsView: {
            name: string;
            /** @description Why the file as it is now is not used. */
            warning: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Admission = components['schemas']['Admission'];
export type AsideKind = components['schemas']['AsideKind'];
export type AsideView = components['schemas']['AsideView'];
export type Ask = components['schemas']['Ask'];
export type AtVersion = components['schemas']['AtVersion'];
export type Attempt = components['schemas']['Attempt'];
export type AttemptInFile = components['schemas']['AttemptInFile'];
export type AttemptTally = components['schemas']['AttemptTally'];
export type AttemptVerdict = components['schemas']['AttemptVerdict'];
export type Basis = components['schemas']['Basis'];
export type BestWord = components['schemas']['BestWord'];
export type Claims = components['schemas']['Claims'];
export type ClassCover = components['schemas']['ClassCover'];
export type ClassDraft = components['schemas']['ClassDraft'];
export type ClassEntry = components['schemas']['ClassEntry'];
export type ClassResults = components['schemas']['ClassResults'];
export type ClassView = components['schemas']['ClassView'];
export type ClockView = components['schemas']['ClockView'];
export type CluesView = components['schemas']['CluesView'];
export type Code = components['schemas']['Code'];
export type Created = components['schemas']['Created'];
export type CreatedSeat = components['schemas']['CreatedSeat'];
export type DailyAttempt = components['schemas']['DailyAttempt'];
export type DailyPuzzle = components['schemas']['DailyPuzzle'];
export type Direction = components['schemas']['Direction'];
export type Doubt = components['schemas']['Doubt'];
export type DoubtKind = components['schemas']['DoubtKind'];
export type EndReason = components['schemas']['EndReason'];
export type EntryKind = components['schemas']['EntryKind'];
export type Explanation = components['schemas']['Explanation'];
export type FirstAttempt = components['schemas']['FirstAttempt'];
export type FoundMoves = components['schemas']['FoundMoves'];
export type FoundWord = components['schemas']['FoundWord'];
export type FoundWords = components['schemas']['FoundWords'];
export type GameView = components['schemas']['GameView'];
export type Grade = components['schemas']['Grade'];
export type GuessRemark = components['schemas']['GuessRemark'];
export type HangmanStatistics = components['schemas']['HangmanStatistics'];
export type Health = components['schemas']['Health'];
export type HintView = components['schemas']['HintView'];
export type HouseEdit = components['schemas']['HouseEdit'];
export type HouseImport = components['schemas']['HouseImport'];
export type HouseView = components['schemas']['HouseView'];
export type Invitation = components['schemas']['Invitation'];
export type InvitationCode = components['schemas']['InvitationCode'];
export type JudgementView = components['schemas']['JudgementView'];
export type LaidTile = components['schemas']['LaidTile'];
export type LearntWord = components['schemas']['LearntWord'];
export type LessonStep = components['schemas']['LessonStep'];
export type LessonWord = components['schemas']['LessonWord'];
export type LetterGuess = components['schemas']['LetterGuess'];
export type LetterHint = components['schemas']['LetterHint'];
export type LetterMark = components['schemas']['LetterMark'];
export type LetterView = components['schemas']['LetterView'];
export type Level = components['schemas']['Level'];
export type Link = components['schemas']['Link'];
export type Links = components['schemas']['Links'];
export type ListColumn = components['schemas']['ListColumn'];
export type ListEntry = components['schemas']['ListEntry'];
export type ListReading = components['schemas']['ListReading'];
export type ListReport = components['schemas']['ListReport'];
export type ListSummary = components['schemas']['ListSummary'];
export type ListedGame = components['schemas']['ListedGame'];
export type ListedPlayer = components['schemas']['ListedPlayer'];
export type Meaning = components['schemas']['Meaning'];
export type MeaningArticle = components['schemas']['MeaningArticle'];
export type MistakeView = components['schemas']['MistakeView'];
export type Mistakes = components['schemas']['Mistakes'];
export type NetworkSwitch = components['schemas']['NetworkSwitch'];
export type NewGame = components['schemas']['NewGame'];
export type NewInvitation = components['schemas']['NewInvitation'];
export type NewLink = components['schemas']['NewLink'];
export type NewList = components['schemas']['NewList'];
export type NewPlayer = components['schemas']['NewPlayer'];
export type NewPoll = components['schemas']['NewPoll'];
export type NewRound = components['schemas']['NewRound'];
export type NewTurn = components['schemas']['NewTurn'];
export type Newcomer = components['schemas']['Newcomer'];
export type NextWord = components['schemas']['NextWord'];
export type Opponent = components['schemas']['Opponent'];
export type Order = components['schemas']['Order'];
export type OwnList = components['schemas']['OwnList'];
export type OwnStatistics = components['schemas']['OwnStatistics'];
export type PackedList = components['schemas']['PackedList'];
export type Pause = components['schemas']['Pause'];
export type PlaceView = components['schemas']['PlaceView'];
export type PlayView = components['schemas']['PlayView'];
export type PlayerEdit = components['schemas']['PlayerEdit'];
export type PlayerPage = components['schemas']['PlayerPage'];
export type PlayerView = components['schemas']['PlayerView'];
export type Players = components['schemas']['Players'];
export type PollView = components['schemas']['PollView'];
export type PositionQuery = components['schemas']['PositionQuery'];
export type PrivateLink = components['schemas']['PrivateLink'];
export type Prospect = components['schemas']['Prospect'];
export type PupilName = components['schemas']['PupilName'];
export type PupilResults = components['schemas']['PupilResults'];
export type Qr = components['schemas']['Qr'];
export type Rating = components['schemas']['Rating'];
export type Rematch = components['schemas']['Rematch'];
export type RememberedView = components['schemas']['RememberedView'];
export type ReplacedData = components['schemas']['ReplacedData'];
export type ReviewView = components['schemas']['ReviewView'];
export type ReviewedPlayer = components['schemas']['ReviewedPlayer'];
export type ReviewedTurn = components['schemas']['ReviewedTurn'];
export type Riddle = components['schemas']['Riddle'];
export type RiddleGuess = components['schemas']['RiddleGuess'];
export type RiddleReply = components['schemas']['RiddleReply'];
export type RoundStatus = components['schemas']['RoundStatus'];
export type RoundView = components['schemas']['RoundView'];
export type Rules = components['schemas']['Rules'];
export type RulesChoice = components['schemas']['RulesChoice'];
export type RulesView = components['schemas']['RulesView'];
export type Scene = components['schemas']['Scene'];
export type SeatFate = components['schemas']['SeatFate'];
export type SeatNumber = components['schemas']['SeatNumber'];
export type Seated = components['schemas']['Seated'];
export type Sight = components['schemas']['Sight'];
export type Solution = components['schemas']['Solution'];
export type Square = components['schemas']['Square'];
export type StepKind = components['schemas']['StepKind'];
export type SwapView = components['schemas']['SwapView'];
export type SwitchValue = components['schemas']['SwitchValue'];
export type Tally = components['schemas']['Tally'];
export type ThemesOffered = components['schemas']['ThemesOffered'];
export type TileKind = components['schemas']['TileKind'];
export type TotalClockView = components['schemas']['TotalClockView'];
export type Trial = components['schemas']['Trial'];
export type TurnKind = components['schemas']['TurnKind'];
export type TurnView = components['schemas']['TurnView'];
export type UnpackedList = components['schemas']['UnpackedList'];
export type Verdict = components['schemas']['Verdict'];
export type Vocabulary = components['schemas']['Vocabulary'];
export type Vote = components['schemas']['Vote'];
export type Wait = components['schemas']['Wait'];
export type WeighedTurn = components['schemas']['WeighedTurn'];
export type WordLookup = components['schemas']['WordLookup'];
export type WordPage = components['schemas']['WordPage'];
export type WordResults = components['schemas']['WordResults'];
export type WordTrouble = components['schemas']['WordTrouble'];
export type WordView = components['schemas']['WordView'];
export type WordsView = components['schemas']['WordsView'];
export type $defs = Record<string, never>;
export interface operations {
    get_backup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_backup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_backup_replaced: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReplacedData"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_backup_replaced_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_game_files: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Created"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games: {
        parameters: {
            query?: {
                /** @description Lists the finished games in place of the unfinished ones. */
                finished?: boolean;
                /** @description How many games to skip. */
                offset?: number;
                /** @description Keeps those of the latest 10,000 that have each of these words in a name or on the board. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedGame"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGame"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Created"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_games_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_events: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_finish: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AtVersion"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_gcg: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_hints: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AtVersion"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_host: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewLink"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitation"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_pause: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Pause"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_polls: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPoll"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Trial"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verdict"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_rematch: {
        parameters: {
            query?: {
                /** @description As for a new game. Without it the rematch waits if the game before it did. */
                pause_when_away?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rematch"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_resign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatNumber"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_review: {
        parameters: {
            query?: {
                /** @description Answers once so many turns are judged. The work is kept, so asking for more each time shows progress. */
                turns?: number;
                /** @description Without it, a player rated under 1,500 or not at all is held to well-known words, and a file to all. */
                words?: "all" | "common";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_review_attempts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Attempt"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptVerdict"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_games_id_rules: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RulesView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_seats: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Newcomer"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Seated"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_games_id_seats_seat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_seats_seat_fate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatFate"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_seats_seat_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                seat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewLink"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_start: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_turns: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTurn"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_games_id_votes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Vote"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_classes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClassDraft"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_classes_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_classes_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClassDraft"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_hangman_classes_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_classes_id_cover: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassCover"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_classes_id_csv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_classes_id_key: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateLink"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_classes_id_pupils: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PupilName"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassCover"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_hangman_classes_id_pupils_pupil: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                pupil: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_classes_id_results: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassResults"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_classes_id_rounds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NextWord"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonStep"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_lists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListSummary"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_lists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewList"];
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListSummary"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_lists_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListReport"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_hangman_lists_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_my_statistics: {
        parameters: {
            query?: {
                /** @description Without it, the one who gives no name. */
                player?: string;
                /** @description The player's own date, as `2026-12-25`. Without it, the date in UTC. */
                today?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnStatistics"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_hangman_my_statistics: {
        parameters: {
            query?: {
                /** @description Without it, the one who gives no name. */
                player?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_readings: {
        parameters: {
            query?: {
                /** @description Leaves out the first row that would be read. */
                drop_header?: boolean;
                /** @description The only column to read words from, from 0. */
                column?: number;
                /** @description What the file is called. */
                name?: string;
                /** @description Keeps the entries of several words. */
                phrases?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListReading"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_rounds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRound"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_rounds_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_rounds_id_clue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_rounds_id_guesses: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LetterGuess"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_rounds_id_hints: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LetterHint"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_rounds_id_remarks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuessRemark"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_solver: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Riddle"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RiddleGuess"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_statistics: {
        parameters: {
            query?: {
                /** @description The player's own date, as `2026-12-25`. Without it, the date in UTC. */
                today?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HangmanStatistics"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_hangman_themes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ThemesOffered"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_hangman_unpacked_lists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PackedList"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UnpackedList"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_house_words: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_house_words: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HouseEdit"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_house_words_file: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_house_words_file: {
        parameters: {
            query?: {
                /** @description Bans all the file's words in place of keeping them. */
                ban?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HouseImport"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_house_words_lookup: {
        parameters: {
            query: {
                /** @description In any case. Е may stand for Ё. */
                word: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordLookup"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_join: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitationCode"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Admission"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_meanings: {
        parameters: {
            query: {
                /** @description In any case. Е may stand for Ё. */
                word: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Meaning"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_moves: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PositionQuery"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundMoves"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_my_games: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claims"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListedGame"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_my_mistakes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Claims"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mistakes"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_network: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NetworkSwitch"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NetworkSwitch"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_players: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Players"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_players_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_players_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerEdit"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberedView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_players_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_puzzle: {
        parameters: {
            query?: {
                /** @description The player's own date, as `2026-12-25`. Without it, the date in UTC. */
                date?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyPuzzle"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_puzzle_attempts: {
        parameters: {
            query?: {
                /** @description The player's own date, as `2026-12-25`. Without it, the date in UTC. */
                date?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DailyAttempt"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verdict"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_quit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_review: {
        parameters: {
            query?: {
                /** @description Answers once so many turns are judged. The work is kept, so asking for more each time shows progress. */
                turns?: number;
                /** @description Without it, a player rated under 1,500 or not at all is held to well-known words, and a file to all. */
                words?: "all" | "common";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReviewView"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_review_attempts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AttemptInFile"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptVerdict"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_rules_text: {
        parameters: {
            query?: {
                /** @description A game's id. */
                game?: string;
                /** @description The name of a built-in rule set. */
                preset?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_rules_text: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesChoice"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/html": string;
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_setup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RulesChoice"];
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prospect"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_word_lists: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnList"][];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_word_lists: {
        parameters: {
            query?: {
                /** @description Leaves out the first row that would be read. */
                drop_header?: boolean;
                /** @description The only column to read words from, from 0. */
                column?: number;
                /** @description What the file is called. */
                name?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnList"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    post_word_lists_readings: {
        parameters: {
            query?: {
                /** @description Leaves out the first row that would be read. */
                drop_header?: boolean;
                /** @description The only column to read words from, from 0. */
                column?: number;
                /** @description What the file is called. */
                name?: string;
                /** @description Keeps the entries of several words. */
                phrases?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/octet-stream": string;
            };
        };
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListReading"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    delete_word_lists_id: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
    get_words: {
        parameters: {
            query?: {
                /** @description A word, in which `?` is any one letter and `*` any run. */
                pattern?: string;
                /** @description Letters that must all be used. `?` is a blank. */
                anagram?: string;
                /** @description Letters of which some may be used. `?` is a blank. */
                rack?: string;
                min_length?: number;
                max_length?: number;
                /** @description Only well-known words. */
                common?: boolean;
                /** @description `ru` or `en`. Without it, the letters of the query choose the list. */
                language?: string;
                /** @description How many of the words to pass over. */
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundWords"];
                };
            };
            /** @description A refusal, which changes nothing */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Explanation"];
                };
            };
        };
    };
}
