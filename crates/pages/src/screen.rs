//! The pages that there are, and their addresses.

use slovoteka_lexicon::Language;

/// A page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The main menu.
    Menu,
    /// Setting a game up.
    Setup,
    /// A game being played.
    Table,
    /// A stored game turn by turn, with its review once it has ended.
    Replay,
    /// The review of a GCG file.
    Review,
    /// The list of games.
    Games,
    /// Coming to a game by invitation.
    Join,
    /// The rule sets on offer.
    Rules,
    /// The rules of one game.
    GameRules,
    /// Whose work the built-in data is.
    Credits,
    /// The words that the owner keeps and bans.
    HouseWords,
    /// The word finder.
    Finder,
    /// The board editor.
    Editor,
    /// A round of Hangman.
    Hangman,
    /// The computer as Hangman's guesser.
    HangmanComputer,
    /// A teacher's lists.
    HangmanClasses,
    /// The players' manual.
    Manual,
    /// The remembered players.
    Players,
    /// One of those, whose id is the address's fragment.
    Player,
    /// The page of whoever sits in this browser's seat of a game.
    SeatedPlayer,
    /// The puzzle of the day, and one's own mistakes.
    Puzzle,
    /// Hangman's modes, themes, scenes and players.
    HangmanModes,
    /// A class's list, as a pupil plays it.
    HangmanPupil,
}

/// Each screen, what the scripts call it, and its address.
const SCREENS: [(Screen, &str, &str); 23] = [
    (Screen::Menu, "menu", "/"),
    (Screen::Setup, "setup", "/new"),
    (Screen::Table, "table", "/games/{id}"),
    (Screen::Replay, "replay", "/games/{id}/replay"),
    (Screen::Review, "review", "/review"),
    (Screen::Games, "games", "/games"),
    (Screen::Join, "join", "/join"),
    (Screen::Rules, "rules", "/rules"),
    (Screen::GameRules, "game-rules", "/rules?game={id}"),
    (Screen::Credits, "credits", "/credits"),
    (Screen::HouseWords, "house-words", "/house-words"),
    (Screen::Finder, "finder", "/words"),
    (Screen::Editor, "editor", "/board"),
    (Screen::Hangman, "hangman", "/hangman"),
    (Screen::HangmanComputer, "hangman-computer", "/hangman/computer"),
    (Screen::HangmanClasses, "hangman-classes", "/hangman/classes"),
    (Screen::Manual, "manual", "/manual"),
    (Screen::Players, "players", "/players"),
    (Screen::Player, "player", "/player"),
    (Screen::SeatedPlayer, "seated-player", "/games/{id}/player"),
    (Screen::Puzzle, "puzzle", "/puzzle"),
    (Screen::HangmanModes, "hangman-modes", "/hangman/modes"),
    (Screen::HangmanPupil, "hangman-pupil", "/hangman/pupil"),
];

impl Screen {
    /// Every screen.
    pub fn all() -> impl Iterator<Item = Self> {
        SCREENS.iter().map(|&(screen, ..)| screen)
    }

    pub(crate) fn name(self) -> &'static str {
        SCREENS[self as usize].1
    }

    /// Its address on a server, in which `{id}` stands for a game's id.
    pub fn address(self) -> &'static str {
        SCREENS[self as usize].2
    }

    /// Its file in the app, whose host knows neither routes nor languages.
    pub fn file(self, language: Language) -> String {
        let name = match self {
            Self::Menu => "index",
            other => other.name(),
        };
        match language {
            Language::Russian => format!("{name}.html"),
            other => format!("{name}.{}.html", other.code()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_screen_is_on_its_own_row() {
        assert!(Screen::all().enumerate().all(|(row, screen)| screen as usize == row));
    }
}
