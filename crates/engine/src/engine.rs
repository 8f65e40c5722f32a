use std::sync::Arc;

use slovoteka_erudit::{Board, Direction, Face, Layout, Placement, RuleSet, Square, Tile, Tiles};
use slovoteka_lexicon::WordList;

use crate::bits::{CODES, Code, Letters};
use crate::graph::StoredGraph;
use crate::rack::BLANK;
use crate::{Candidate, Grid, Rack};

/// A rule set and a word list, prepared for finding moves.
pub struct Engine {
    pub(crate) rules: RuleSet,
    pub(crate) graph: Arc<StoredGraph>,
    /// What each letter scores: as itself, and as a blank.
    values: [[u8; CODES]; 2],
    /// The letters that a blank may be laid as.
    pub(crate) blank_letters: Letters,
}

impl Engine {
    /// Builds the word graph, which for a whole dictionary takes tens of milliseconds.
    pub fn new(rules: &RuleSet, list: &WordList) -> Self {
        Self::on_graph(rules, Arc::new(StoredGraph::new(rules, list)))
    }

    /// The same words under other `rules`, at once, if those can [share](Self::can_share) its graph.
    pub fn for_rules(&self, rules: &RuleSet) -> Option<Self> {
        Self::can_share(&self.rules, rules).then(|| Self::on_graph(rules, self.graph.clone()))
    }

    /// Whether two rule sets make the same word graph of any list.
    pub fn can_share(one: &RuleSet, other: &RuleSet) -> bool {
        (one.alphabet(), one.board_size(), one.least_commonness())
            == (other.alphabet(), other.board_size(), other.least_commonness())
    }

    pub(crate) fn twin(&self) -> Self {
        Self::on_graph(&self.rules, self.graph.clone())
    }

    fn on_graph(rules: &RuleSet, graph: Arc<StoredGraph>) -> Self {
        let mut engine =
            Self { rules: rules.clone(), graph, values: [[0; CODES]; 2], blank_letters: 0 };
        for (&letter, code) in rules.alphabet().letters().iter().zip(1..) {
            for blank in [false, true] {
                engine.values[usize::from(blank)][code] = rules.face_value(Face { letter, blank });
            }
            engine.blank_letters |=
                u64::from(rules.blank_letters().any(|own| own == letter)) << code;
        }
        engine
    }

    /// The rules that its word graph was built for.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// `board` for the generator. Tiles that these rules do not have are left out.
    pub fn grid(&self, board: &Board) -> Grid {
        let (mut grid, size) = (Grid::empty(), self.rules.board_size());
        board.tiles().for_each(|Placement { square, face }| {
            if let Some(code) =
                self.code(face.letter).filter(|_| square.row < size && square.col < size)
            {
                grid.put(square, code, face.blank);
            }
        });
        grid
    }

    /// `tiles` for the generator. Those that these rules do not have, or past a full rack, are left out.
    pub fn rack(&self, tiles: &Tiles) -> Rack {
        Rack::of(self.codes(tiles).take(self.rules.rack_size()))
    }

    /// The tiles that `candidate` lays, in reading order.
    ///
    /// # Panics
    /// If it has a letter that these rules lack. [`try_tiles`](Self::try_tiles) gives `None` instead.
    pub fn tiles(&self, candidate: &Candidate) -> Vec<Placement> {
        let tiles = candidate.laid().map(|laid| Placement {
            square: candidate.lane.square(laid.place),
            face: self.face(laid.code, laid.is_blank),
        });
        let mut tiles: Vec<_> = tiles.collect();
        tiles.reverse();
        tiles
    }

    /// Where the main word of `candidate` starts on `grid`, and the way it reads.
    ///
    /// # Panics
    /// Perhaps, if it lays no tile. [`try_start`](Self::try_start) gives `None` instead.
    pub fn start(&self, grid: &Grid, candidate: &Candidate) -> (Square, Direction) {
        let (start, _) =
            grid.line(candidate.lane).around(candidate.places.trailing_zeros() as usize);
        (candidate.lane.square(start), candidate.lane.direction())
    }

    /// The main word of `candidate` on `grid`, as its tiles spell it, with blanks in lower case.
    ///
    /// # Panics
    /// If it lays no tile, or the word has a letter that these rules lack.
    /// [`try_word`](Self::try_word) gives `None` instead.
    pub fn word(&self, grid: &Grid, candidate: &Candidate) -> String {
        let mut line = *grid.line(candidate.lane);
        candidate.laid().for_each(|laid| line.codes[laid.place] = laid.code);
        line.occupied |= candidate.places;
        let blanks = line.blanks | candidate.blanks;
        let (start, end) = line.around(candidate.places.trailing_zeros() as usize);
        (start..end)
            .map(|place| char::from(self.face(line.codes[place], blanks >> place & 1 != 0)))
            .collect()
    }

    /// As [`tiles`](Self::tiles), for a candidate that may be another engine's.
    pub fn try_tiles(&self, candidate: &Candidate) -> Option<Vec<Placement>> {
        candidate.laid().all(|laid| self.knows(laid.code)).then(|| self.tiles(candidate))
    }

    /// As [`start`](Self::start), for a candidate that may be the default one, which lays no tile.
    pub fn try_start(&self, grid: &Grid, candidate: &Candidate) -> Option<(Square, Direction)> {
        (candidate.tile_count() > 0).then(|| self.start(grid, candidate))
    }

    /// As [`word`](Self::word), for any grid and candidate.
    pub fn try_word(&self, grid: &Grid, candidate: &Candidate) -> Option<String> {
        let standing = grid.line(candidate.lane).codes.into_iter();
        let mut codes = standing.chain(candidate.laid().map(|laid| laid.code));
        let is_sound = candidate.tile_count() > 0 && codes.all(|code| self.knows(code));
        is_sound.then(|| self.word(grid, candidate))
    }

    fn knows(&self, code: Code) -> bool {
        usize::from(code) <= self.rules.alphabet().letters().len()
    }

    #[inline(always)]
    pub(crate) fn value(&self, code: Code, is_blank: bool) -> i64 {
        self.values[usize::from(is_blank)][usize::from(code) % CODES].into()
    }

    /// What the tiles of `rack` are worth when they are left over.
    pub(crate) fn worth(&self, rack: &Rack) -> i64 {
        rack.codes().iter().map(|&code| self.value(code, false)).sum()
    }

    pub(crate) fn codes(&self, tiles: &[Tile]) -> impl Iterator<Item = Code> {
        tiles.iter().filter_map(|tile| match *tile {
            Tile::Blank => Some(BLANK),
            Tile::Letter(letter) => self.code(letter),
        })
    }

    pub(crate) fn lays_several_words(&self) -> bool {
        self.rules.switches().layout == Layout::Anywhere
    }

    pub(crate) fn tiles_of(&self, rack: &Rack) -> Tiles {
        rack.codes().iter().map(|&code| self.tile(code)).collect()
    }

    pub(crate) fn tile(&self, code: Code) -> Tile {
        if code == BLANK { Tile::Blank } else { self.face(code, false).tile() }
    }

    #[inline]
    pub(crate) fn code(&self, letter: char) -> Option<Code> {
        self.rules.alphabet().index_of(letter).map(|index| index as Code + 1)
    }

    pub(crate) fn face(&self, code: Code, blank: bool) -> Face {
        Face { letter: self.rules.alphabet().letters()[usize::from(code) - 1], blank }
    }
}
