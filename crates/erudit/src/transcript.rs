//! A game as a score sheet tells it: without the bag, and with racks that may be unknown.

use serde::{Deserialize, Serialize};
use slovoteka_lexicon::WordList;

use crate::cgp::{Position, Situation};
use crate::judge::look_up;
use crate::{Action, Board, Game, Play, Refusal, RuleSet, ScorelessEnding, Tiles, Turn};

/// The score sheet of a game that was played here or elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transcript {
    /// The rules that it is read by.
    pub rules: RuleSet,
    /// The players' names, by seat.
    pub names: Vec<String>,
    /// The turns and the other changes of score, in order.
    pub entries: Vec<Entry>,
    /// The seats that resigned.
    #[serde(default)]
    pub resigned: Vec<usize>,
    /// The seat that was to move when the sheet broke off, and its rack, if the sheet tells it.
    #[serde(default)]
    pub last_rack: Option<(usize, Tiles)>,
    /// The seats that began with points, and how many.
    #[serde(default)]
    pub head_starts: Vec<(usize, i64)>,
    /// The score that ends the game at once, if the sheet tells of one.
    #[serde(default)]
    pub points_limit: Option<u32>,
    /// Whether the game came to an end. Otherwise the sheet only breaks off, and has no result.
    #[serde(default)]
    pub is_finished: bool,
}

/// One line of a score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Whose it is.
    pub seat: usize,
    /// What is known of the rack before a turn: all of it, a part or nothing.
    pub rack: Tiles,
    /// Which kind of entry it is, with the tiles that it involves.
    pub deed: EntryKind,
    /// What it scored according to the sheet.
    pub points: i64,
    /// The player's score after it according to the sheet.
    pub total: i64,
    /// Why these rules would not have let the tiles be laid so.
    pub fault: Option<Refusal>,
    /// A comment, which may have several lines.
    pub note: String,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EntryKind {
    /// Tiles were laid. The play has our own count of their score, unless the entry has a fault.
    Play(Play),
    /// Tiles were laid and taken off again.
    Withdrawn(Play),
    /// Tiles were swapped.
    Exchange {
        /// How many went back to the bag, which everyone sees.
        count: usize,
        /// Which, if that is known.
        tiles: Tiles,
    },
    /// The player passed.
    Pass,
    /// The clock ran out, which cost the turn.
    Timeout,
    /// An opponent challenged a good word.
    ChallengeBonus,
    /// The player overstepped the time.
    TimePenalty,
    /// These tiles were left at the end: the others' for a gain, or the player's own for a loss.
    Leftovers(Tiles),
}

impl EntryKind {
    /// Its stable name.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Play(_) => "play",
            Self::Withdrawn(_) => "withdrawn",
            Self::Exchange { .. } => "exchange",
            Self::Pass => "pass",
            Self::Timeout => "timeout",
            Self::ChallengeBonus => "challenge_bonus",
            Self::TimePenalty => "time_penalty",
            Self::Leftovers(_) => "leftovers",
        }
    }

    /// Whether it is a turn, and not just a change of score.
    pub fn is_turn(&self) -> bool {
        !matches!(self, Self::ChallengeBonus | Self::TimePenalty | Self::Leftovers(_))
    }

    /// The play, if it stayed on the board.
    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    /// The play, whether it stayed or not.
    pub fn laid(&self) -> Option<&Play> {
        if let Self::Play(play) | Self::Withdrawn(play) = self { Some(play) } else { None }
    }
}

impl Transcript {
    /// The sheet of `game`. Of a seat whose rack is not shown it tells only what the board does.
    pub fn of(game: &Game, shows_rack: impl Fn(usize) -> bool) -> Self {
        let names = game.names();
        let mut sheet = Self::blank(game.rules(), names);
        sheet.resigned = (0..sheet.names.len()).filter(|&seat| game.has_resigned(seat)).collect();
        let head_starts = game.players().iter().map(|player| player.head_start.into()).enumerate();
        sheet.head_starts = head_starts.filter(|&(_, points)| points > 0).collect();
        (sheet.points_limit, sheet.is_finished) = (game.setup().points_limit, game.is_over());
        for turn in game.turns() {
            let (rack, deed) = if shows_rack(turn.seat) { in_full(turn) } else { in_public(turn) };
            sheet.add(turn.seat, rack, deed, turn.action.points());
        }
        let adjustments = game.ending().map_or(&[][..], |ending| &ending.adjustments);
        for (seat, &points) in adjustments.iter().enumerate().filter(|(_, points)| **points != 0) {
            let counted = game.playing().filter(|&other| (other == seat) == (points < 0));
            let tiles = counted.flat_map(|other| game.racks()[other].iter().copied()).collect();
            sheet.add(seat, Tiles::default(), EntryKind::Leftovers(tiles), points);
        }
        let penalties = game.ending().map_or(&[][..], |ending| &ending.penalties);
        for (seat, &points) in penalties.iter().enumerate().filter(|(_, points)| **points != 0) {
            sheet.add(seat, Tiles::default(), EntryKind::TimePenalty, -points);
        }
        sheet
    }

    /// The last score that the sheet gives for `seat`.
    pub fn score(&self, seat: usize) -> i64 {
        self.score_after(&self.entries, seat)
    }

    /// The points that `seat` began with.
    pub fn head_start(&self, seat: usize) -> i64 {
        self.head_starts.iter().find(|(own, _)| *own == seat).map_or(0, |&(_, points)| points)
    }

    fn score_after(&self, entries: &[Entry], seat: usize) -> i64 {
        let last = entries.iter().rfind(|entry| entry.seat == seat);
        last.map_or_else(|| self.head_start(seat), |entry| entry.total)
    }

    /// Whether the entries themselves show that the game ended.
    pub(crate) fn shows_an_ending(&self) -> bool {
        let (rules, seats) = (&self.rules, self.names.len());
        let board = self.board_after(&self.entries);
        let off_board = rules.all_tiles().len().saturating_sub(board.tiles().count());
        let went_out =
            self.entries.iter().rfind(|entry| entry.deed.is_turn()).is_some_and(|last| {
                let laid = last.deed.play().map(|play| play.tiles.len());
                laid == Some(last.rack.len())
                    && off_board <= seats.saturating_sub(1) * rules.rack_size()
            });
        let is_stalled = scoreless(&self.entries) >= rules.switches().stall_length(seats.max(2));
        self.entries.iter().any(|entry| matches!(entry.deed, EntryKind::Leftovers(_)))
            || (went_out && !rules.switches().endless_bag)
            || (!self.resigned.is_empty() && self.resigned.len() + 1 >= seats)
            || (is_stalled && rules.switches().scoreless_ending != ScorelessEnding::Offer)
    }

    /// The place of `seat`, from 1. Equal scores share a place, and those who resigned come last.
    pub fn place(&self, seat: usize) -> usize {
        let rank = |seat| (!self.resigned.contains(&seat), self.score(seat));
        1 + (0..self.names.len()).filter(|&other| rank(other) > rank(seat)).count()
    }

    /// What the left-over tiles of `entry` should have changed its score by. Going out gains twice
    /// their value, unless their holder's loss is recorded too.
    pub fn leftover_points(&self, entry: &Entry) -> Option<i64> {
        let EntryKind::Leftovers(tiles) = &entry.deed else { return None };
        (!tiles.is_empty() && self.rules.switches().leftovers_count).then_some(())?;
        let worth: i64 = tiles.iter().map(|&tile| i64::from(self.rules.tile_value(tile))).sum();
        let is_loss = |it: &Entry| matches!(it.deed, EntryKind::Leftovers(_)) && it.points < 0;
        let mut others = self.entries.iter().filter(|other| other.seat != entry.seat);
        Some(if is_loss(entry) {
            -worth
        } else if others.any(is_loss) {
            worth
        } else {
            2 * worth
        })
    }

    /// Where the game stands for the [`last_rack`](Self::last_rack).
    pub fn last_situation(&self) -> Option<Situation> {
        let (mover, rack) = self.last_rack.clone()?;
        Some(self.situation(self.entries.len(), mover, rack))
    }

    /// Where the game stood before the entry at `index`, as its player saw it.
    pub fn situation_before(&self, index: usize) -> Option<Situation> {
        let entry = self.entries.get(index)?;
        Some(self.situation(index, entry.seat, entry.rack.clone()))
    }

    fn situation(&self, index: usize, mover: usize, rack: Tiles) -> Situation {
        let ((past, coming), count) = (self.entries.split_at(index), self.names.len().max(2));
        let seats = (0..count).map(|later| (mover + later) % count);
        // An open rack is known from its holder's next turn.
        let open_rack = |seat| {
            let next = coming.iter().find(|entry| entry.seat == seat && entry.deed.is_turn());
            next.filter(|_| self.rules.switches().open_racks).map(|entry| entry.rack.clone())
        };
        Situation {
            position: Position { board: self.board_after(past), rack },
            others: seats.clone().skip(1).map(|it| open_rack(it).unwrap_or_default()).collect(),
            scores: seats.map(|seat| self.score_after(past, seat)).collect(),
            scoreless: scoreless(past),
        }
    }

    fn board_after(&self, entries: &[Entry]) -> Board {
        let plays = entries.iter().filter_map(|entry| entry.deed.play());
        plays.fold(Board::empty(self.rules.board_size()), |board, play| board.with(&play.tiles))
    }

    /// Each entry with the board before it.
    pub fn positions(&self) -> impl Iterator<Item = (Board, &Entry)> {
        self.entries.iter().scan(Board::empty(self.rules.board_size()), |board, entry| {
            let after = board.with(entry.deed.play().map_or(&[], |play| &play.tiles));
            Some((std::mem::replace(board, after), entry))
        })
    }

    /// Gives every word its true spelling, and notes in each play those that `list` does not allow.
    pub fn look_up(&mut self, list: &WordList) {
        for entry in &mut self.entries {
            if let EntryKind::Play(play) | EntryKind::Withdrawn(play) = &mut entry.deed {
                // The refusal says no more than `play.unlisted` does.
                let _ = look_up(&self.rules, play, list);
            }
        }
    }

    pub(crate) fn blank(rules: &RuleSet, names: Vec<String>) -> Self {
        let (entries, resigned, last_rack, head_starts, points_limit, is_finished) =
            Default::default();
        let rules = rules.clone();
        Self { rules, names, entries, resigned, last_rack, head_starts, points_limit, is_finished }
    }

    pub(crate) fn add(
        &mut self,
        seat: usize,
        rack: Tiles,
        deed: EntryKind,
        points: i64,
    ) -> &mut Entry {
        let total = self.score(seat) + points;
        let entry = Entry { seat, rack, deed, points, total, fault: None, note: String::new() };
        self.entries.push_mut(entry)
    }
}

/// How many of the last turns scored nothing.
fn scoreless(entries: &[Entry]) -> usize {
    let turns = entries.iter().rev().filter(|entry| entry.deed.is_turn());
    turns.take_while(|turn| turn.points == 0).count()
}

fn in_full(turn: &Turn) -> (Tiles, EntryKind) {
    let deed = match &turn.action {
        Action::Play(play) => EntryKind::Play(play.clone()),
        Action::Misplay(play) => EntryKind::Withdrawn(play.clone()),
        Action::Exchange(tiles) => EntryKind::Exchange { count: tiles.len(), tiles: tiles.clone() },
        Action::Pass => EntryKind::Pass,
        Action::Timeout => EntryKind::Timeout,
    };
    (turn.rack.clone(), deed)
}

fn in_public(turn: &Turn) -> (Tiles, EntryKind) {
    let unknown = Tiles::default;
    match in_full(turn).1 {
        EntryKind::Play(play) => {
            (play.tiles.iter().map(|tile| tile.face.tile()).collect(), EntryKind::Play(play))
        }
        EntryKind::Exchange { count, .. } => {
            (unknown(), EntryKind::Exchange { count, tiles: unknown() })
        }
        // Its tiles are back on the rack.
        EntryKind::Withdrawn(_) => (unknown(), EntryKind::Pass),
        deed => (unknown(), deed),
    }
}
