//! Each turn of a game beside the best that it could have been.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use slovoteka_erudit::{Board, Entry, Layout, Play, Transcript, judge};
use slovoteka_lexicon::{Commonness, WordList};

use crate::{Adviser, Vocabulary};

/// What a coach says of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// One for each entry of the transcript.
    pub remarks: Vec<Remark>,
    /// Each player's best and worst turn, by seat.
    pub highlights: Vec<Highlights>,
    /// Whether the best plays are the best there are, and not just the best found.
    pub is_exact: bool,
}

/// What there is to say of one entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// What the search had to go by.
    pub sight: Sight,
    /// The highest-scoring play. Of equals it is the one that was made.
    pub best: Option<Play>,
    /// The same among well-known words.
    pub common: Option<Play>,
    /// How many points more the best play scores.
    pub missed: i64,
    /// Our count of a play or of left-over tiles, if the sheet has another.
    pub recount: Option<i64>,
    /// The player's last total plus these points, if the sheet has another total.
    pub retotal: Option<i64>,
}

/// How much of a turn was searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sight {
    /// The whole rack.
    Whole,
    /// The part of the rack that is known.
    Part,
    /// Nothing, as the rack is unknown or the entry is no turn.
    #[default]
    Unknown,
    /// Nothing, as time ran out.
    Skipped,
}

impl Sight {
    /// Its stable name, which is also its serialised form.
    pub fn code(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::Part => "part",
            Self::Unknown => "unknown",
            Self::Skipped => "skipped",
        }
    }
}

/// The entries that stand out for one player, by index. Of equals it is the earliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Highlights {
    /// The play that scored the most, less what it missed.
    pub best_find: Option<usize>,
    /// The turn that missed the most points, if any did.
    pub biggest_miss: Option<usize>,
}

impl Adviser {
    /// Reviews `sheet`, whose rules and `list` are the adviser's. Turns are searched for as long as
    /// it `has_time`.
    ///
    /// ```
    /// use slovoteka_engine::Adviser;
    /// use slovoteka_erudit::gcg;
    /// use slovoteka_lexicon::WordList;
    ///
    /// let (sheet, list) = (gcg::read(">Ann: ACT 8G AT +4 4", None)?, WordList::of(["AT", "CAT"]));
    /// let review = Adviser::new(&sheet.rules, &list).review(&sheet, &list, || true);
    /// assert_eq!(review.remarks[0].best.as_ref().unwrap().words[0].word, "CAT");
    /// assert_eq!(review.remarks[0].missed, 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If an entry's seat has no name. [`try_review`](Self::try_review) gives `None` instead.
    pub fn review(
        &self,
        sheet: &Transcript,
        list: &WordList,
        has_time: impl Fn() -> bool,
    ) -> Review {
        let mut totals = Vec::from_iter((0..sheet.names.len()).map(|seat| sheet.head_start(seat)));
        let remark = |((board, entry), held): ((Board, &Entry), usize)| {
            let sight = match entry.rack.len() {
                0 => Sight::Unknown,
                _ if !has_time() => Sight::Skipped,
                known if known < held => Sight::Part,
                _ => Sight::Whole,
            };
            let counted =
                entry.deed.play().map(|play| play.points).or(sheet.leftover_points(entry));
            let counted = counted.unwrap_or(entry.points);
            let summed = std::mem::replace(&mut totals[entry.seat], entry.total) + entry.points;
            let [best, common] = match sight {
                Sight::Whole | Sight::Part => self.best_and_common(&board, entry, list),
                Sight::Unknown | Sight::Skipped => [None, None],
            };
            Remark {
                sight,
                missed: best.as_ref().map_or(0, |best| (best.points - counted).max(0)),
                best,
                common,
                recount: (counted != entry.points).then_some(counted),
                retotal: (summed != entry.total).then_some(summed),
            }
        };
        let remarks: Vec<_> = sheet.positions().zip(rack_sizes(sheet)).map(remark).collect();
        Review {
            highlights: (0..sheet.names.len()).map(|it| highlights(sheet, &remarks, it)).collect(),
            remarks,
            is_exact: self.rules().switches().layout != Layout::Anywhere,
        }
    }

    /// As [`review`](Self::review), unless an entry is of a seat that the sheet does not name.
    pub fn try_review(
        &self,
        sheet: &Transcript,
        list: &WordList,
        has_time: impl Fn() -> bool,
    ) -> Option<Review> {
        let is_sound = sheet.entries.iter().all(|entry| entry.seat < sheet.names.len());
        is_sound.then(|| self.review(sheet, list, has_time))
    }

    /// Where the search is not exact, the player or the search of common words may beat it.
    fn best_and_common(&self, board: &Board, entry: &Entry, list: &WordList) -> [Option<Play>; 2] {
        let rules = self.rules();
        let found = [Vocabulary::All, Vocabulary::Common]
            .map(|words| self.best_plays(board, &entry.rack, words, 1).pop().map(|it| it.tiles));
        let made = entry.deed.play().map(|play| &play.tiles);
        let plays: Vec<Play> = (made.into_iter().chain(found.iter().rev().flatten()))
            .filter_map(|tiles| judge(rules, board, &entry.rack, tiles, list).ok())
            .collect();
        let is_common = |play: &&Play| {
            play.words.iter().all(|word| {
                let after = board.with(&play.tiles);
                let tiles: String =
                    word.squares().filter_map(|at| after.get(at)).map(|it| it.letter).collect();
                let readings = list.readings(&tiles, rules.alphabet());
                readings.iter().any(|reading| reading.commonness >= Commonness::WELL_KNOWN)
            })
        };
        let highest = |play: &&Play| Reverse(play.points);
        [plays.iter().min_by_key(highest), plays.iter().filter(is_common).min_by_key(highest)]
            .map(Option::<&Play>::cloned)
    }
}

/// How many tiles the player of each entry held, going by what has left the bag.
fn rack_sizes(sheet: &Transcript) -> impl Iterator<Item = usize> {
    let rules = &sheet.rules;
    let mut held = vec![rules.rack_size(); sheet.names.len()];
    let tiles = if rules.switches().endless_bag { usize::MAX } else { rules.all_tiles().len() };
    let mut bag = tiles.saturating_sub(held.iter().sum());
    sheet.positions().map(move |(board, entry)| {
        let tiles = entry.deed.play().map_or(&[][..], |play| &play.tiles);
        let spent = tiles.iter().filter(|tile| board.get(tile.square).is_none()).count();
        let (before, drawn) = (held[entry.seat], spent.min(bag));
        bag -= drawn;
        held[entry.seat] = (before + drawn).saturating_sub(spent);
        before
    })
}

fn highlights(sheet: &Transcript, remarks: &[Remark], seat: usize) -> Highlights {
    let own = || (0..remarks.len()).filter(|&index| sheet.entries[index].seat == seat);
    let plays = own().filter_map(|index| Some((index, sheet.entries[index].deed.play()?)));
    let best_find = plays.min_by_key(|&(index, play)| remarks[index].missed - play.points);
    let misses = own().filter(|&index| remarks[index].missed > 0);
    Highlights {
        best_find: best_find.map(|(index, _)| index),
        biggest_miss: misses.min_by_key(|&index| Reverse(remarks[index].missed)),
    }
}
