//! What the options make of a round, on a terminal and in a pipe alike.

use slovoteka_hangman::{Date, Hideout, MAX_MISSES, Mode, Round, Status};
use slovoteka_lexicon::file::normalize;
use slovoteka_lexicon::{Language, WordList, builtin};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Messages, t};

use super::layout::Scene;
use super::line::{ACCENT, Line, PLAIN, WARM};
use super::pictures::Picture;
use super::{panel, remarks};

/// Where the secrets come from.
pub(crate) enum Secrets<'a> {
    Dealt(Box<dyn ExactSizeIterator<Item = Round> + 'a>),
    /// A friend types each one.
    Typed,
}

pub(crate) struct Game<'a> {
    pub(crate) mode: Mode,
    /// The words that an evil game hides among.
    pub(crate) pool: &'a WordList,
    /// The word file in use. Without one, rounds are explained on the full built-in list.
    pub(crate) own_list: Option<&'a WordList>,
    pub(crate) picture: Picture,
    pub(crate) seed: u64,
    /// Whether the theme shows, and the first hint is the clue.
    pub(crate) gives_clues: bool,
    /// Whether a typed `?` asks for a hint.
    pub(crate) takes_hints: bool,
    pub(crate) explains: bool,
    pub(crate) messages: Messages,
}

impl Game<'_> {
    /// Plays a typed line, and gives the reply. `played` are the words of the rounds before.
    pub(super) fn play(&self, round: &mut Round, typed: &str, played: &[String]) -> Line {
        if self.takes_hints && typed.trim() == "?" {
            return self.hint(round);
        }
        let answer = match self.mode {
            Mode::Evil => {
                let seed = self.seed.wrapping_add(played.len() as u64);
                let played = played.iter().rev().map(String::as_str);
                round.guess_dodged_in(typed, &Hideout::new(self.pool, seed, played))
            }
            _ => round.guess(typed),
        };
        panel::reply(round, answer, self.messages)
    }

    pub(super) fn hint(&self, round: &mut Round) -> Line {
        if self.offers_clue(round) {
            round.open_clue();
            return Line::new(&t!(self.messages, "screen-clue-given"), WARM);
        }
        let text = match round.hint() {
            None => t!(self.messages, "hangman-no-hint"),
            Some(answer) if round.status() == Status::Playing => {
                t!(self.messages, "screen-hinted", letter = answer.letter.to_string())
            }
            Some(answer) => return panel::reply(round, Ok(answer), self.messages),
        };
        Line::new(&text, WARM)
    }

    fn offers_clue(&self, round: &Round) -> bool {
        self.gives_clues && round.clue().is_some() && !round.is_clue_open()
    }

    /// The theme, and the clue once it has been asked for or the round is over.
    fn notes(&self, round: &Round) -> Vec<Line> {
        if !self.gives_clues {
            return Vec::new();
        }
        let is_over = round.status() != Status::Playing;
        let theme = round.theme().map(|theme| {
            let theme = t!(self.messages, "hangman-theme", theme = theme.code());
            Line::new(&t!(self.messages, "screen-theme", theme = theme), ACCENT)
        });
        let clue = round.clue().filter(|_| is_over || round.is_clue_open());
        let clue = clue.map(|clue| t!(self.messages, "screen-clue", clue = harmless(clue)));
        theme.into_iter().chain(clue.map(|clue| Line::new(&clue, PLAIN))).collect()
    }

    pub(super) fn scene<'a>(&self, round: &'a Round, reply: Line) -> Scene<'a> {
        let is_over = round.status() != Status::Playing;
        let (keys, question) = match (is_over, self.mode) {
            (false, _) if self.offers_clue(round) => ("hangman-keys-clue", "hangman-prompt"),
            (false, _) => ("hangman-keys", "hangman-prompt"),
            (true, Mode::Daily(_)) => ("hangman-keys-over", "hangman-to-result"),
            (true, _) => ("hangman-keys-over", "hangman-again"),
        };
        Scene {
            picture: self.picture,
            clues: round.clues(),
            alphabet: round.alphabet(),
            word: panel::word(round),
            caption: self.name(),
            notes: self.notes(round),
            reply,
            revealed: is_over.then(|| round.secret()),
            keys: t!(self.messages, keys),
            question: t!(self.messages, question),
            messages: self.messages,
        }
    }

    /// It is empty for the plain game.
    fn name(&self) -> String {
        match self.mode {
            Mode::Random(Some(level)) => t!(self.messages, &format!("hangman-{}", level.code())),
            Mode::Daily(date) => t!(self.messages, "hangman-daily", date = self.date(date)),
            Mode::Evil => t!(self.messages, "hangman-evil"),
            Mode::Friend => t!(self.messages, "hangman-friend"),
            _ => String::new(),
        }
    }

    pub(super) fn remarks(&self, round: &Round) -> Vec<Line> {
        let list = self.own_list.unwrap_or_else(|| {
            let language = WordList::of([round.secret()]).language();
            builtin::words(language.unwrap_or(self.messages.language()))
        });
        remarks::lines(round, list, self.messages)
    }

    /// The result of a finished word of the day, which gives no letter away.
    pub(super) fn result_to_share(&self, round: &Round) -> Option<String> {
        let Mode::Daily(date) = self.mode else { return None };
        let left = round.clues().misses_left();
        let hearts = "❤️".repeat(left) + &"🖤".repeat(MAX_MISSES - left);
        let [year, month, day] = ["%Y", "%m", "%d"].map(|part| date.strftime(part).to_string());
        (round.status() != Status::Playing).then(|| {
            t!(
                self.messages,
                "hangman-share",
                year = year,
                month = month,
                day = day,
                hearts = hearts
            )
        })
    }

    fn date(&self, date: Date) -> String {
        match self.messages.language() {
            Language::Russian => date.strftime("%d.%m.%Y").to_string(),
            _ => date.to_string(),
        }
    }
}

/// A round on what a friend typed, if that is a word.
pub(super) fn round_on(typed: &str) -> Option<Round> {
    Some(Round::new(&normalize(typed)?, &WordList::default()))
}
