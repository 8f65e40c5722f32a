//! Laying a file's moves on a board. What was allowed at the table stands, and is only flagged.

use super::fields::{Fields, LineKind};
use super::outline::{MoveLine, Outline};
use super::{GcgError, GcgFault, TIMEOUT_NOTE};
use crate::cgp::Position;
use crate::{
    Board, Direction, Entry, EntryKind, Face, LetterScore, Move, Placement, Play, Refusal, RuleSet,
    ScoredWord, Square, Tile, Tiles, Transcript, measure,
};

pub(super) fn replay(outline: &Outline, rules: &RuleSet) -> Result<Transcript, GcgError> {
    let names = outline.players.iter().map(|player| player.name.clone()).collect();
    let (resigned, head_starts) = (outline.resigned.clone(), outline.head_starts.clone());
    let sheet = Transcript { resigned, head_starts, ..Transcript::blank(rules, names) };
    let mut replay = Replay { rules, board: Board::empty(rules.board_size()), sheet };
    for line in &outline.moves {
        let entry = replay.enter(line).map_err(|fault| fault.at(line.line))?;
        entry.total = line.fields.total.unwrap_or(entry.total);
        match line.note.trim() {
            "" => {}
            TIMEOUT_NOTE if entry.deed == EntryKind::Pass => entry.deed = EntryKind::Timeout,
            note if entry.note.is_empty() => entry.note = note.into(),
            note => entry.note.extend(["\n", note]),
        }
    }
    replay.sheet.last_rack = replay.last_rack(outline);
    replay.sheet.points_limit = outline.points_limit;
    replay.sheet.is_finished = outline.is_said_to_end || replay.sheet.shows_an_ending();
    Ok(replay.sheet)
}

pub(super) fn lone_move(
    kind: &LineKind,
    position: &Position,
    rules: &RuleSet,
) -> Result<Move, GcgFault> {
    let replay = Replay {
        rules,
        board: position.board.clone(),
        sheet: Transcript::blank(rules, Vec::new()),
    };
    match kind {
        LineKind::Word { start, direction, letters } => {
            replay.new_tiles(*start, *direction, letters, &position.rack).map(Move::Play)
        }
        LineKind::Swap(text) => replay.tiles(text).map(Move::Exchange),
        LineKind::Pass => Ok(Move::Exchange(Tiles::default())),
        _ => Err(GcgFault::StrayLine),
    }
}

struct Replay<'a> {
    rules: &'a RuleSet,
    board: Board,
    sheet: Transcript,
}

impl Replay<'_> {
    fn enter(&mut self, line: &MoveLine) -> Result<&mut Entry, GcgFault> {
        let Fields { rack, kind, points, .. } = &line.fields;
        let points = points.unwrap_or(0);
        let deed = match kind {
            LineKind::Word { start, direction, letters } => {
                let rack = self.rack(rack)?;
                let tiles = self.new_tiles(*start, *direction, letters, &rack)?;
                return Ok(self.lay(line.seat, rack, tiles, *direction, points));
            }
            LineKind::Withdrawal => return self.withdraw(line.seat, points),
            LineKind::Swap(text) => {
                let (count, tiles) = (text.chars().count(), self.rack(text)?);
                EntryKind::Exchange { count, tiles }
            }
            LineKind::BlindSwap(count) => {
                EntryKind::Exchange { count: *count, tiles: Tiles::default() }
            }
            LineKind::Pass => EntryKind::Pass,
            LineKind::ChallengeBonus => EntryKind::ChallengeBonus,
            LineKind::TimePenalty => EntryKind::TimePenalty,
            LineKind::Leftovers(text) => EntryKind::Leftovers(self.tiles(text)?),
        };
        let rack = if deed.is_turn() { self.rack(rack)? } else { Tiles::default() };
        let missing = match &deed {
            EntryKind::Exchange { tiles, .. } if !rack.is_empty() => {
                rack.without(tiles.iter().copied()).err()
            }
            _ => None,
        };
        let fault = missing.map(Refusal::NotOnRack).or_else(|| self.surplus(&rack));
        let entry = self.sheet.add(line.seat, rack, deed, points);
        entry.fault = fault;
        Ok(entry)
    }

    /// A tile of `rack` that the set has too few of, given those on the board.
    fn surplus(&self, rack: &Tiles) -> Option<Refusal> {
        let (set, seen) =
            (self.rules.all_tiles(), rack.with(self.board.tiles().map(|it| it.face.tile())));
        let count = |tiles: &Tiles, tile| tiles.iter().filter(|&&other| other == tile).count();
        let surplus = rack.iter().copied().find(|&tile| count(&seen, tile) > count(&set, tile));
        surplus.filter(|_| !self.rules.switches().endless_bag).map(Refusal::NotInSet)
    }

    /// That of whoever moves next, or else the first that is given. A game that was counted up is over.
    fn last_rack(&self, outline: &Outline) -> Option<(usize, Tiles)> {
        let entries = &self.sheet.entries;
        let is_over = entries.iter().any(|entry| matches!(entry.deed, EntryKind::Leftovers(_)));
        let last = entries.iter().rfind(|entry| entry.deed.is_turn());
        let next = last.map_or(0, |entry| (entry.seat + 1) % outline.players.len());
        let racks = outline
            .last_racks
            .iter()
            .filter_map(|(seat, text)| Some((*seat, self.rack(text).ok()?)));
        racks.filter(|(_, rack)| !rack.is_empty() && !is_over).min_by_key(|(seat, _)| *seat != next)
    }

    fn lay(
        &mut self,
        seat: usize,
        mut rack: Tiles,
        tiles: Vec<Placement>,
        direction: Direction,
        points: i64,
    ) -> &mut Entry {
        let spent: Tiles = tiles.iter().map(|tile| tile.face.tile()).collect();
        let missing = rack.without(spent.iter().copied()).err();
        let mut fault = missing.filter(|_| !rack.is_empty()).map(Refusal::NotOnRack);
        if missing.is_some() {
            rack = spent;
        }
        fault = fault.or_else(|| self.surplus(&rack));
        let measured = measure(self.rules, &self.board, &rack, &tiles);
        self.board = self.board.with(&tiles);
        let play = measured.unwrap_or_else(|refusal| {
            fault = Some(refusal);
            self.unjudged(tiles, direction, points)
        });
        let entry = self.sheet.add(seat, rack, EntryKind::Play(play), points);
        entry.fault = fault;
        entry
    }

    /// Tiles on the board that the judge refused, taken at the file's score.
    fn unjudged(&self, tiles: Vec<Placement>, direction: Direction, points: i64) -> Play {
        let run = self.board.run(tiles[0].square, direction);
        let word = ScoredWord {
            word: run.iter().map(|tile| tile.face.letter).collect(),
            start: run[0].square,
            direction,
            letters: run.iter().map(|it| LetterScore(self.rules.face_value(it.face), 1)).collect(),
            factor: 1,
            points,
        };
        Play { tiles, words: vec![word], bonus: 0, points, unlisted: Vec::new() }
    }

    fn withdraw(&mut self, seat: usize, points: i64) -> Result<&mut Entry, GcgFault> {
        let is_last = |entry: &&mut Entry| entry.seat == seat || entry.deed.play().is_some();
        let entry = self.sheet.entries.iter_mut().rfind(is_last).filter(|it| it.seat == seat);
        let entry = entry.ok_or(GcgFault::NothingToWithdraw)?;
        let play = entry.deed.play().cloned().ok_or(GcgFault::NothingToWithdraw)?;
        for tile in &play.tiles {
            self.board.set(tile.square, None);
        }
        entry.deed = EntryKind::Withdrawn(play);
        entry.points -= points.abs();
        entry.total -= points.abs();
        Ok(entry)
    }

    /// A tile that lies there already is written as a dot or as its letter, maybe in parentheses.
    fn new_tiles(
        &self,
        start: Square,
        direction: Direction,
        letters: &str,
        rack: &Tiles,
    ) -> Result<Vec<Placement>, GcgFault> {
        let (mut tiles, mut square, mut is_enclosed) = (Vec::new(), start, false);
        let fold = |letter| self.rules.alphabet().fold(letter);
        for symbol in letters.chars() {
            if matches!(symbol, '(' | ')') {
                is_enclosed = symbol == '(';
                continue;
            }
            let face = (symbol != '.').then(|| self.face(symbol)).transpose()?;
            match (self.board.get(square), face) {
                _ if !self.board.holds(square) => return Err(GcgFault::OffBoard),
                (Some(old), Some(new)) if fold(old.letter) != fold(new.letter) => {
                    return Err(GcgFault::SquareTaken(square));
                }
                (Some(_), _) => {}
                (None, Some(mut face)) if !is_enclosed => {
                    // A word may be spelt with the Ё that its Е tile stood for.
                    if face.blank || !(rack.is_empty() || rack.contains(&face.tile())) {
                        face.letter = fold(face.letter);
                    }
                    tiles.push(Placement { square, face });
                }
                (None, _) => return Err(GcgFault::SquareEmpty(square)),
            }
            square = square.step(direction, 1);
        }
        if tiles.is_empty() { Err(GcgFault::NoNewTile) } else { Ok(tiles) }
    }

    /// A rack that cannot be true, such as all blanks, is a way to write an unknown one.
    fn rack(&self, text: &str) -> Result<Tiles, GcgFault> {
        let tiles = if text == "UNKNOWN" { Tiles::default() } else { self.tiles(text)? };
        let blanks = tiles.iter().filter(|&&tile| tile == Tile::Blank).count();
        let is_renewed = self.rules.switches().endless_bag && self.rules.blanks() > 0;
        let is_possible =
            tiles.len() <= self.rules.rack_size() && (is_renewed || blanks <= self.rules.blanks());
        Ok(if is_possible { tiles } else { Tiles::default() })
    }

    /// Leaves out the marks for unknown tiles.
    fn tiles(&self, text: &str) -> Result<Tiles, GcgFault> {
        let tile = |symbol| match symbol {
            '?' | '*' => Ok(Tile::Blank),
            _ => self.face(symbol).map(|face| Tile::Letter(face.letter)),
        };
        text.chars().filter(|symbol| !matches!(symbol, '_' | '.')).map(tile).collect()
    }

    fn face(&self, symbol: char) -> Result<Face, GcgFault> {
        let alphabet = self.rules.alphabet();
        let face = Face::try_from(symbol).ok().and_then(|face| {
            let mut tiles = [face.letter, alphabet.fold(face.letter)].into_iter();
            Some(Face { letter: tiles.find(|&tile| alphabet.index_of(tile).is_some())?, ..face })
        });
        face.ok_or(GcgFault::UnknownTile(symbol))
    }
}
