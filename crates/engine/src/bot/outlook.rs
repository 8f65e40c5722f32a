use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Deserializer, Serialize, de};
use slovoteka_erudit::cgp::Situation;
use slovoteka_erudit::{Board, Game, RuleSet, Setup, Tile, Tiles, Transcript};

use crate::Engine;
use crate::bits::{CODES, Code};

/// All that the player to move may know, and all that a bot is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    pub(crate) board: Board,
    /// Those who still play, from the one to move on.
    #[serde(deserialize_with = "seats_of_a_game")]
    pub(crate) seats: Vec<KnownPlayer>,
    /// The bag and the hidden racks as one sorted heap. For an endless bag, the tiles by weight.
    unseen: Vec<Tile>,
    /// How many tiles the bag holds, unless it is endless.
    pub(crate) bag: Option<usize>,
    pub(crate) scoreless: usize,
    pub(crate) stall_length: usize,
    pub(crate) points_limit: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KnownPlayer {
    /// None if it is hidden.
    pub(crate) rack: Option<Tiles>,
    pub(crate) tile_count: usize,
    pub(crate) score: i64,
}

fn seats_of_a_game<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<KnownPlayer>, D::Error> {
    let seats = Vec::deserialize(input)?;
    if (1..=*Setup::PLAYERS.end()).contains(&seats.len()) {
        Ok(seats)
    } else {
        Err(de::Error::invalid_length(seats.len(), &"the players of one game"))
    }
}

/// How many of each tile are not accounted for.
struct Stock<'a> {
    rules: &'a RuleSet,
    /// The blanks, then the letters by their codes.
    counts: [usize; CODES],
}

impl<'a> Stock<'a> {
    fn full(rules: &'a RuleSet) -> Self {
        let mut stock = Self { rules, counts: [0; CODES] };
        stock.counts[0] = rules.blanks();
        for kind in rules.tile_kinds() {
            if let Some(count) = stock.count(Tile::Letter(kind.letter)) {
                *count += usize::from(kind.count);
            }
        }
        stock
    }

    fn count(&mut self, tile: Tile) -> Option<&mut usize> {
        self.counts.get_mut(match tile {
            Tile::Blank => 0,
            Tile::Letter(letter) => self.rules.alphabet().index_of(letter)? + 1,
        })
    }

    /// An endless bag loses nothing.
    fn take(&mut self, tile: Tile) {
        let taken = usize::from(!self.rules.switches().endless_bag);
        if let Some(count) = self.count(tile) {
            *count = count.saturating_sub(taken);
        }
    }

    fn len(&self) -> usize {
        self.counts.iter().sum()
    }

    fn sorted(&self) -> Vec<Tile> {
        let letters = self.rules.alphabet().letters().iter().map(|&letter| Tile::Letter(letter));
        let mut tiles = Vec::with_capacity(self.len());
        for (tile, count) in [Tile::Blank].into_iter().chain(letters).zip(self.counts) {
            tiles.extend(std::iter::repeat_n(tile, count));
        }
        tiles.sort_unstable();
        tiles
    }
}

impl Outlook {
    /// `game` as the player to move sees it.
    pub fn of(game: &Game) -> Self {
        let (mover, racks) = (game.to_move(), game.racks());
        let is_seen = |seat: usize| seat == mover || game.rules().switches().open_racks;
        let order = (mover..racks.len()).chain(0..mover);
        let seat = |seat: usize| KnownPlayer {
            rack: is_seen(seat).then(|| racks[seat].clone()),
            tile_count: racks[seat].len(),
            score: game.score(seat),
        };
        let hidden = (0..racks.len()).filter(|&seat| !is_seen(seat)).map(|seat| &racks[seat]);
        let mut unseen = match game.bag() {
            Some(bag) => hidden.chain([bag]).flat_map(|tiles| tiles.iter().copied()).collect(),
            None => game.rules().all_tiles().to_vec(),
        };
        unseen.sort_unstable();
        Self {
            board: game.board().clone(),
            seats: order
                .filter(|&seat| seat == mover || !game.has_resigned(seat))
                .map(seat)
                .collect(),
            unseen,
            bag: game.bag().map(|bag| bag.len()),
            scoreless: game.scoreless_turns(),
            stall_length: game.stall_length(),
            points_limit: game.setup().points_limit.map(i64::from),
        }
    }

    /// What the mover knows in `situation`. The tiles that it does not show are hidden or in the bag.
    pub fn in_situation(situation: &Situation, rules: &RuleSet) -> Self {
        let Situation { position, others, scores, .. } = situation;
        let (switches, size) = (rules.switches(), rules.rack_size());
        let mut stock = Stock::full(rules);
        position.rack.iter().for_each(|&tile| stock.take(tile));
        position.board.tiles().for_each(|it| stock.take(it.face.tile()));
        // While there are tiles to draw, a short rack is only the known part of a whole one.
        let is_all_told = others.iter().map(|rack| rack.len()).sum::<usize>() >= stock.len();
        let is_known = |rack: &&Tiles| rack.len() == size || is_all_told;
        let known = others.iter().filter(is_known).flat_map(|rack| rack.iter());
        known.for_each(|&tile| stock.take(tile));
        let unseen = stock.sorted();
        let mut bag = if switches.endless_bag { usize::MAX } else { unseen.len() };
        let mut seats = vec![(Some(position.rack.clone()), position.rack.len())];
        for rack in others.iter().take(Setup::PLAYERS.end() - 1) {
            let drawn = if is_known(&rack) { 0 } else { size.min(bag) };
            bag -= drawn;
            seats.push(if is_known(&rack) {
                (Some(rack.clone()), rack.len())
            } else {
                (None, drawn)
            });
        }
        let scores = scores.iter().copied().chain(std::iter::repeat(0));
        let seat = |((rack, tile_count), score)| KnownPlayer { rack, tile_count, score };
        Self {
            board: position.board.clone(),
            stall_length: switches.stall_length(seats.len()),
            seats: seats.into_iter().zip(scores).map(seat).collect(),
            unseen,
            bag: (!switches.endless_bag).then_some(bag),
            scoreless: situation.scoreless,
            points_limit: None,
        }
    }

    /// What the player of the entry at `index` knew before it.
    pub fn before(sheet: &Transcript, index: usize) -> Option<Self> {
        let outlook = Self::in_situation(&sheet.situation_before(index)?, &sheet.rules);
        Some(Self { points_limit: sheet.points_limit.map(i64::from), ..outlook })
    }

    /// A game for two in which nobody has seen a tile yet.
    pub(crate) fn before_deal(engine: &Engine) -> Self {
        let (rules, unseen) = (&engine.rules, engine.rules.all_tiles().to_vec());
        let left = unseen.len().saturating_sub(2 * rules.rack_size());
        Self {
            board: Board::empty(rules.board_size()),
            seats: vec![KnownPlayer { rack: None, tile_count: rules.rack_size(), score: 0 }; 2],
            bag: (!rules.switches().endless_bag).then_some(left),
            unseen,
            scoreless: 0,
            stall_length: 6,
            points_limit: None,
        }
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.bag.is_none()
    }

    /// Otherwise the game goes on until the board is choked.
    pub(crate) fn has_an_end(&self) -> bool {
        self.bag.is_some() || self.points_limit.is_some()
    }

    /// The tiles that a draw may bring.
    pub(crate) fn pool(&self, engine: &Engine) -> Vec<Code> {
        engine.codes(&self.unseen).collect()
    }

    /// Turns `tiles` from the [`pool`](Self::pool) into a guess at the hidden racks and the bag,
    /// enough for so many `turns`.
    pub(crate) fn shuffle(
        &self,
        engine: &Engine,
        tiles: &mut Vec<Code>,
        turns: usize,
        rng: &mut impl Rng,
    ) {
        if self.is_endless() {
            let (pool, count) =
                (self.pool(engine), (self.seats.len() + turns) * engine.rules.rack_size());
            *tiles = (0..count).filter_map(|_| pool.choose(rng).copied()).collect();
        } else {
            tiles.shuffle(rng);
        }
    }

    /// Whether two play, with nothing left to draw or to guess.
    pub(crate) fn is_endgame(&self) -> bool {
        let is_known =
            |other: &KnownPlayer| other.rack.is_some() || other.tile_count == self.unseen.len();
        self.bag == Some(0) && matches!(&self.seats[..], [_, other] if is_known(other))
    }
}
