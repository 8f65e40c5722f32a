//! What a viewer may see of a game. Every route that shows a game goes through [`GameView::new`].

use serde::Serialize;
use slovoteka_erudit::{
    Action, Direction, EndReason, Placement, Play, ScoredWord, Tile, Tiles, Turn,
};
use slovoteka_lexicon::WordSource;
use slovoteka_messages::{Messages, t};
use slovoteka_store::Role;

use crate::lists::{self, Words};
use crate::tables::{Snapshot, Table};

/// The state of a game.
#[derive(Serialize)]
pub(crate) struct GameView<'a> {
    id: &'a str,
    /// Grows with every event. A change must name the version it was made for.
    version: u32,
    finished: bool,
    /// Why the game ended.
    ending: Option<EndReason>,
    /// The seat whose turn it is.
    to_move: usize,
    /// The seats that this viewer acts for.
    own_seats: Vec<usize>,
    /// A string a row: `.` is an empty square, and a lower-case letter is a blank.
    board: Vec<String>,
    players: Vec<PlayerView<'a>>,
    /// How many tiles the bag holds. Null if it is endless.
    bag: Option<usize>,
    /// The bag and the hidden racks as one sorted heap. Null if the bag is endless.
    unseen: Option<Tiles>,
    turns: Vec<TurnView<'a>>,
    points_limit: Option<u32>,
    /// Time played, which runs while an event stream is open.
    played_ms: u64,
    /// Nobody has scored for so long that finishing is offered.
    stalled: bool,
    words: WordsView,
}

#[derive(Serialize)]
struct PlayerView<'a> {
    name: &'a str,
    score: i64,
    /// `?` is a blank. Null if the viewer may not see it.
    rack: Option<&'a Tiles>,
    tile_count: usize,
    /// From 1. Equal scores share a place.
    place: usize,
    best_word: Option<WordView<'a>>,
    /// What left-over tiles added to the score at the end.
    adjustment: i64,
}

#[derive(Serialize)]
struct TurnView<'a> {
    seat: usize,
    /// `play`, `exchange`, `pass` or `misplay`.
    kind: &'static str,
    #[serde(flatten)]
    play: PlayView<'a>,
    /// How many tiles were swapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    swapped: Option<usize>,
    /// The non-words that cost the turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<&'a [String]>,
}

/// Tiles and what they score.
#[derive(Default, Serialize)]
pub(crate) struct PlayView<'a> {
    tiles: &'a [Placement],
    words: Vec<WordView<'a>>,
    /// What using the whole rack added.
    bonus: i64,
    points: i64,
}

#[derive(Serialize)]
struct WordView<'a> {
    word: &'a str,
    row: u8,
    col: u8,
    direction: Direction,
    points: i64,
    /// The sum written out.
    arithmetic: String,
}

/// The word list in use.
#[derive(Serialize)]
pub(crate) struct WordsView {
    name: String,
    /// Why the file as it is now is not used.
    warning: Option<String>,
}

impl<'a> GameView<'a> {
    pub(crate) fn new(
        table: &'a Table,
        snapshot: &'a Snapshot,
        role: Role,
        messages: Messages,
    ) -> Self {
        let game = &snapshot.game;
        let own_seats: Vec<usize> =
            (0..game.players().len()).filter(|&seat| acts_for(role, seat)).collect();
        let sees_rack = |seat| {
            let is_shown =
                role == Role::Seat(seat) || (own_seats.contains(&seat) && seat == game.to_move());
            is_shown || game.rules().switches().open_racks || game.is_over()
        };
        let players = game.standings().into_iter().enumerate().map(|(seat, standing)| PlayerView {
            name: game.players()[seat].name.as_str(),
            score: standing.score,
            rack: sees_rack(seat).then(|| &game.racks()[seat]),
            tile_count: game.racks()[seat].len(),
            place: standing.place,
            best_word: standing.best_word.map(WordView::new),
            adjustment: game
                .ending()
                .and_then(|ending| ending.adjustments.get(seat).copied())
                .unwrap_or(0),
        });
        let hidden = (0..game.racks().len()).filter(|&seat| !sees_rack(seat));
        let hidden = hidden.flat_map(|seat| game.racks()[seat].iter().copied());
        Self {
            bag: game.bag().map(|bag| bag.len()),
            unseen: game.bag().map(|bag| heap(bag.iter().copied().chain(hidden))),
            id: &table.id,
            version: game.version(),
            finished: game.is_over(),
            ending: game.ending().map(|ending| ending.reason),
            to_move: game.to_move(),
            board: game.board().rows(),
            players: players.collect(),
            own_seats,
            turns: game.turns().map(TurnView::new).collect(),
            points_limit: game.setup().points_limit,
            played_ms: table.played().as_millis() as u64,
            stalled: game.is_stalled() && !game.is_over(),
            words: WordsView::new(&snapshot.words, messages),
        }
    }

    pub(crate) fn shows_rack(&self, seat: usize) -> bool {
        self.players.get(seat).is_some_and(|player| player.rack.is_some())
    }
}

/// Sorted, so that nothing tells where a tile came from.
fn heap(tiles: impl Iterator<Item = Tile>) -> Tiles {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable_by_key(|tile| tile.to_char());
    tiles.into_iter().collect()
}

pub(crate) fn acts_for(role: Role, seat: usize) -> bool {
    role == Role::Host || role == Role::Seat(seat)
}

impl<'a> TurnView<'a> {
    fn new(turn: &'a Turn) -> Self {
        let plain = |kind| Self {
            seat: turn.seat,
            kind,
            play: PlayView::default(),
            swapped: None,
            refused: None,
        };
        match &turn.action {
            Action::Play(play) => Self { play: PlayView::new(play), ..plain("play") },
            Action::Exchange(tiles) => Self { swapped: Some(tiles.len()), ..plain("exchange") },
            Action::Misplay(play) => Self { refused: Some(&play.unlisted), ..plain("misplay") },
            _ => plain("pass"),
        }
    }
}

impl<'a> PlayView<'a> {
    pub(crate) fn new(play: &'a Play) -> Self {
        Self {
            tiles: &play.tiles,
            words: play.words.iter().map(WordView::new).collect(),
            bonus: play.bonus,
            points: play.points,
        }
    }
}

impl<'a> WordView<'a> {
    fn new(word: &'a ScoredWord) -> Self {
        Self {
            word: &word.word,
            row: word.start.row,
            col: word.start.col,
            direction: word.direction,
            points: word.points,
            arithmetic: word.arithmetic(),
        }
    }
}

impl WordsView {
    pub(crate) fn new(words: &Words, messages: Messages) -> Self {
        let name = match &words.source {
            WordSource::Builtin(language) => {
                t!(messages, "words-builtin", language = language.code())
            }
            WordSource::File(path) => {
                t!(messages, "words-file", name = lists::file_name(path).to_string_lossy())
            }
        };
        let warning = words.trouble.as_ref().map(|trouble| {
            t!(
                messages,
                "words-trouble",
                cause = lists::describe_privately(trouble, messages.language())
            )
        });
        Self { name, warning }
    }
}
