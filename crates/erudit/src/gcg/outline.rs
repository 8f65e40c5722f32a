//! A file's lines, sorted into players, moves and notes. None of it depends on the rules.

use unicode_normalization::UnicodeNormalization;

use super::fields::Fields;
use super::{
    ENDING_NOTE, GcgError, GcgFault, HEAD_START_NOTE, LIMIT_NOTE, MAX_MOVES, MAX_PLAYERS,
    RESIGNATION_NOTE, RULES_DESCRIPTION,
};
use crate::RuleSet;

const MAX_NAME_CHARS: usize = 80;

#[derive(Default)]
pub(super) struct Outline {
    /// In the order of their `#player` numbers.
    pub(super) players: Vec<Player>,
    pub(super) moves: Vec<MoveLine>,
    pub(super) resigned: Vec<usize>,
    pub(super) head_starts: Vec<(usize, i64)>,
    pub(super) points_limit: Option<u32>,
    pub(super) is_said_to_end: bool,
    /// The seats whose racks are given after the last move, with those racks.
    pub(super) last_racks: Vec<(usize, String)>,
    rules: Option<(usize, String)>,
}

pub(super) struct Player {
    number: usize,
    nickname: String,
    pub(super) name: String,
}

pub(super) struct MoveLine {
    pub(super) line: usize,
    pub(super) seat: usize,
    pub(super) fields: Fields,
    pub(super) note: String,
}

/// What a line of plain text would continue.
#[derive(Clone, Copy, PartialEq)]
enum Prose {
    Nothing,
    Note,
    Other,
}

impl Outline {
    pub(super) fn of(text: &str) -> Result<Self, GcgError> {
        let text = text.replace("\r\n", "\n");
        let is_padding = |symbol: char| {
            symbol.is_whitespace() || matches!(symbol, '\u{FEFF}' | '\u{200B}' | '\x1A' | '\0')
        };
        let lines =
            || (1..).zip(text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding)));
        let mut outline = Self::default();
        for (number, line) in lines() {
            outline.declare(line).map_err(|fault| fault.at(number))?;
        }
        if outline.players.is_empty() && !lines().any(|(_, line)| line.starts_with('>')) {
            return Err(GcgFault::NoGame.at(0));
        }
        outline.players.sort_by_key(|player| player.number);
        let (is_cast, mut prose) = (outline.players.len() >= 2, Prose::Nothing);
        for (number, line) in lines() {
            prose = outline.take(number, line, prose, is_cast).map_err(|fault| fault.at(number))?;
        }
        if outline.players.is_empty() { Err(GcgFault::NoGame.at(0)) } else { Ok(outline) }
    }

    /// The rules that the file names, if slovoteka wrote it.
    pub(super) fn rules(&self) -> Result<Option<RuleSet>, GcgError> {
        let Some((line, text)) = &self.rules else { return Ok(None) };
        let rules = RuleSet::preset(text).or_else(|| serde_json::from_str(text).ok());
        rules.map(Some).ok_or(GcgFault::BadRules.at(*line))
    }

    fn declare(&mut self, line: &str) -> Result<(), GcgFault> {
        let (pragma, rest) = first_word(line);
        let pragma = pragma.to_ascii_lowercase();
        let Some(Ok(number)) = pragma.strip_prefix("#player").map(str::parse::<usize>) else {
            return Ok(());
        };
        let (nickname, name) = first_word(rest);
        self.seat(number, nickname, if name.is_empty() { nickname } else { name })
    }

    fn seat(&mut self, number: usize, nickname: &str, name: &str) -> Result<(), GcgFault> {
        if number > MAX_PLAYERS || self.players.len() == MAX_PLAYERS || nickname.is_empty() {
            return Err(GcgFault::BadPlayer);
        }
        if self.players.iter().any(|other| other.number == number || other.nickname == nickname) {
            return Err(GcgFault::PlayerTwice);
        }
        let name = name.chars().take(MAX_NAME_CHARS).collect();
        self.players.push(Player { number, nickname: nickname.into(), name });
        Ok(())
    }

    /// Without `is_cast`, a nickname that is new takes the next seat.
    fn take(
        &mut self,
        number: usize,
        line: &str,
        prose: Prose,
        is_cast: bool,
    ) -> Result<Prose, GcgFault> {
        let (pragma, rest) = first_word(line);
        if let Some(body) = line.strip_prefix('>') {
            let mover = split_nickname(body);
            let is_known = mover.is_some_and(|(nickname, _)| self.seat_of(nickname).is_some());
            let is_move = mover.is_some_and(|(_, fields)| Fields::parse(fields).is_ok());
            // A note may quote someone.
            if is_known || is_move || prose == Prose::Nothing {
                let (nickname, fields) = mover.ok_or(GcgFault::StrayLine)?;
                self.add_move(number, nickname, fields, is_cast)?;
                return Ok(Prose::Nothing);
            }
        }
        match (pragma.to_ascii_lowercase().as_str(), prose) {
            ("#note", _) if self.take_own_note(rest).is_some() => return Ok(Prose::Nothing),
            ("#note", _) | ("#-", Prose::Note) => self.annotate(rest),
            ("#description", _) if rest.starts_with(RULES_DESCRIPTION) => {
                self.rules = Some((number, rest[RULES_DESCRIPTION.len()..].trim().into()));
                return Ok(Prose::Nothing);
            }
            (pragma, _) if pragma.starts_with("#player") => return Ok(Prose::Nothing),
            (pragma, _) if pragma.starts_with("#rack") => {
                let number = pragma["#rack".len()..].parse().ok();
                let seat = self.players.iter().position(|player| Some(player.number) == number);
                self.last_racks.retain(|(other, _)| Some(*other) != seat);
                self.last_racks.extend(seat.zip(Some(rest.nfc().collect())));
                return Ok(Prose::Nothing);
            }
            (pragma, _) if pragma.starts_with('#') => return Ok(Prose::Other),
            (_, Prose::Note) => self.annotate(line),
            ("", _) | (_, Prose::Other) => return Ok(prose),
            _ => return Err(GcgFault::StrayLine),
        }
        Ok(Prose::Note)
    }

    /// None, unless it is one of the notes in which slovoteka tells what GCG has no line for.
    fn take_own_note(&mut self, note: &str) -> Option<()> {
        if let Some(nickname) = note.strip_prefix(RESIGNATION_NOTE) {
            let seat = self.seat_of(nickname.trim())?;
            self.resigned.retain(|&other| other != seat);
            self.resigned.push(seat);
        } else if let Some(fields) = note.strip_prefix(HEAD_START_NOTE) {
            let (nickname, points) = first_word(fields.trim());
            let (seat, points) = (self.seat_of(nickname)?, points.parse::<u16>().ok()?);
            self.head_starts.retain(|&(other, _)| other != seat);
            self.head_starts.push((seat, points.into()));
        } else if let Some(points) = note.strip_prefix(LIMIT_NOTE) {
            self.points_limit = Some(points.trim().parse().ok()?);
        } else {
            (note == ENDING_NOTE).then_some(())?;
            self.is_said_to_end = true;
        }
        Some(())
    }

    fn add_move(
        &mut self,
        line: usize,
        nickname: &str,
        fields: &str,
        is_cast: bool,
    ) -> Result<(), GcgFault> {
        if self.moves.len() == MAX_MOVES {
            return Err(GcgFault::TooLarge);
        }
        let seat = match self.seat_of(nickname) {
            Some(seat) => seat,
            None if is_cast => return Err(GcgFault::UnknownPlayer(nickname.into())),
            None => {
                let is_free = |&number: &usize| self.players.iter().all(|it| it.number != number);
                self.seat((1..).find(is_free).unwrap_or_default(), nickname, nickname)?;
                self.players.len() - 1
            }
        };
        let fields = Fields::parse(fields)?;
        self.last_racks.clear();
        self.moves.push(MoveLine { line, seat, fields, note: String::new() });
        Ok(())
    }

    fn seat_of(&self, nickname: &str) -> Option<usize> {
        // Some programs put the whole name before a move, spaces and all.
        let loosely = |text: &str| text.nfc().collect::<String>().to_lowercase().replace(' ', "_");
        let is_meant = |player: &Player| {
            let whole = format!("{} {}", player.nickname, player.name);
            [&player.nickname, &player.name, &whole]
                .iter()
                .any(|it| loosely(it) == loosely(nickname))
        };
        let players = || self.players.iter();
        players().position(|it| it.nickname == nickname).or_else(|| players().position(is_meant))
    }

    fn annotate(&mut self, text: &str) {
        if let Some(last) = self.moves.last_mut() {
            last.note.extend([text, "\n"]);
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// No field of a move holds a colon, but a nickname may.
fn split_nickname(body: &str) -> Option<(&str, &str)> {
    let (word, rest) = first_word(body);
    let (nickname, fields) = word.strip_suffix(':').zip(Some(rest)).or(body.split_once(':'))?;
    Some((nickname.trim(), fields))
}
