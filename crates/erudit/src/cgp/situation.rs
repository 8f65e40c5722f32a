//! The rest of a line: the other racks, the scores and the operations.

use std::fmt;

use super::{CgpError, Position, parse, parse_rack, rows};
use crate::{Game, RuleSet, Setup, Tiles};

/// A position, and how the game stands in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The board and the mover's rack.
    pub position: Position,
    /// What is known of the other racks, in the order of turns. There is at least one.
    pub others: Vec<Tiles>,
    /// One for each rack, the mover's first.
    pub scores: Vec<i64>,
    /// How many of the latest turns scored nothing.
    pub scoreless: usize,
}

impl Situation {
    /// Reads a line. What it leaves out is unknown or zero, and its operations are ignored.
    ///
    /// ```
    /// use slovoteka_erudit::{RuleSet, cgp::Situation};
    ///
    /// let line = "15/15/15/15/15/15/15/7КОТ5/15/15/15/15/15/15/15 АБ/ВГ 12/-3 1";
    /// let read = Situation::parse(line, &RuleSet::default())?;
    /// assert_eq!((&read.scores[..], read.to_string().as_str()), (&[12, -3][..], line));
    /// # Ok::<(), slovoteka_erudit::cgp::CgpError>(())
    /// ```
    pub fn parse(line: &str, rules: &RuleSet) -> Result<Self, CgpError> {
        let position = parse(line, rules)?;
        let mut fields = line.split_ascii_whitespace().skip(1);
        let mut parts = || fields.next().into_iter().flat_map(|field| field.split('/'));
        let racks = parts().skip(1).map(|rack| parse_rack(rack, rules));
        let mut others: Vec<_> = racks.collect::<Result<_, _>>()?;
        // No real score is larger, and sums of these cannot overflow.
        let scores = parts().map(|score| score.parse::<i32>().map(i64::from));
        let mut scores: Vec<_> = scores.collect::<Result<_, _>>().or(Err(CgpError::BadNumbers))?;
        let scoreless = parts().next().map_or(Ok(0), str::parse::<u16>);
        let seats = scores.len().max(others.len() + 1).max(*Setup::PLAYERS.start());
        if !Setup::PLAYERS.contains(&seats) {
            return Err(CgpError::PlayerCount);
        }
        others.resize(seats - 1, Tiles::default());
        scores.resize(seats, 0);
        let scoreless = scoreless.or(Err(CgpError::BadNumbers))?.into();
        Ok(Self { position, others, scores, scoreless })
    }

    /// `game` as the player to move sees it.
    pub fn of(game: &Game) -> Self {
        let mover = game.to_move();
        let mut others: Vec<_> = game.playing().filter(|&seat| seat != mover).collect();
        others.sort_by_key(|&seat| seat < mover);
        let is_open = game.rules().switches().open_racks;
        let known =
            |&seat: &usize| if is_open { game.racks()[seat].clone() } else { Tiles::default() };
        Self {
            position: Position { board: game.board().clone(), rack: game.racks()[mover].clone() },
            scores: [mover].iter().chain(&others).map(|&seat| game.score(seat)).collect(),
            others: others.iter().map(known).collect(),
            scoreless: game.scoreless_turns(),
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let racks = [&self.position.rack].into_iter().chain(&self.others).map(Tiles::to_string);
        let scores = self.scores.iter().map(i64::to_string);
        let (racks, scores) = (Vec::from_iter(racks).join("/"), Vec::from_iter(scores).join("/"));
        write!(out, "{} {racks} {scores} {}", rows(&self.position.board), self.scoreless)
    }
}

/// The operations at the end of a line, each as its code and its operands.
///
/// ```
/// let line = "15/15 AB/ 0/0 0 bb 35; ld english;";
/// assert!(slovoteka_erudit::cgp::operations(line).eq([("bb", "35"), ("ld", "english")]));
/// ```
pub fn operations(line: &str) -> impl Iterator<Item = (&str, &str)> {
    fn first_word(text: &str) -> (&str, &str) {
        text.trim()
            .split_once([' ', '\t'])
            .map_or((text.trim(), ""), |(word, rest)| (word, rest.trim()))
    }
    let rest = (0..4).fold(line, |rest, _| first_word(rest).1);
    rest.split(';').map(first_word).filter(|(code, _)| !code.is_empty())
}
