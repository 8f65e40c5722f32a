//! What a viewer may see of a game. Every route that shows a game goes through [`GameView::new`].

mod hint;
mod poll;
mod turn;
mod words;

use serde::Serialize;
use slovoteka_erudit::{BotLevel, EndReason, Tile, Tiles};
use slovoteka_messages::Messages;
use slovoteka_store::Role;
use utoipa::ToSchema;

use self::hint::HintView;
use self::poll::PollView;
pub(crate) use self::turn::PlayView;
use self::turn::{AsideView, TurnView, WordView};
pub(crate) use self::words::WordsView;
use crate::tables::{Snapshot, Table};

/// The state of a game.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameView<'a> {
    id: &'a str,
    /// Grows with every event. A change must name the version it was made for.
    version: u32,
    /// Whether everyone plays on their own device.
    devices: bool,
    /// Whether the tiles are dealt.
    started: bool,
    finished: bool,
    /// Why the game ended: `limit`, `early`, `out`, `stalled` or `resigned`.
    #[schema(value_type = Option<String>)]
    ending: Option<EndReason>,
    /// The seat whose turn it is.
    to_move: usize,
    /// The seats that this viewer acts for.
    own_seats: Vec<usize>,
    is_host: bool,
    /// A string a row: `.` is an empty square, and a lower-case letter is a blank.
    board: Vec<String>,
    players: Vec<PlayerView<'a>>,
    /// How many tiles the bag holds. Null if it is endless.
    bag: Option<usize>,
    /// The bag and the hidden racks as one sorted heap. Null if the bag is endless.
    #[schema(value_type = Option<String>)]
    unseen: Option<Tiles>,
    turns: Vec<TurnView<'a>>,
    asides: Vec<AsideView<'a>>,
    can_take_back: bool,
    poll: Option<PollView<'a>>,
    /// Whether hints are allowed.
    hints: bool,
    /// The hint taken on this turn, for its player alone.
    hint: Option<HintView<'a>>,
    clock: Option<ClockView>,
    /// The next game's id, once someone has asked for it.
    rematch: Option<&'a str>,
    points_limit: Option<u32>,
    /// Time played, which runs while an event stream is open.
    played_ms: u64,
    /// Nobody has scored for so long that finishing is offered.
    stalled: bool,
    words: WordsView,
}

#[derive(Serialize, ToSchema)]
struct PlayerView<'a> {
    name: &'a str,
    score: i64,
    /// `?` is a blank. Null if the viewer may not see it.
    #[schema(value_type = Option<String>)]
    rack: Option<&'a Tiles>,
    tile_count: usize,
    /// From 1. Equal scores share a place.
    place: usize,
    best_word: Option<WordView<'a>>,
    /// What left-over tiles added to the score at the end.
    adjustment: i64,
    /// The seat waits for someone to take it.
    free: bool,
    resigned: bool,
    /// The level, if this is a bot.
    bot: Option<u8>,
}

/// The time for the present turn.
#[derive(Serialize, ToSchema)]
struct ClockView {
    seconds: u32,
    left_ms: u64,
    running: bool,
}

impl<'a> GameView<'a> {
    pub(crate) fn new(table: &'a Table, now: &'a Snapshot, role: Role, messages: Messages) -> Self {
        let game = &now.game;
        let own_seats = now.seats_of(role);
        let sees_rack = |seat| {
            let is_shown =
                own_seats == [seat] || (own_seats.contains(&seat) && seat == game.to_move());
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
            free: game.players()[seat].vacant,
            resigned: game.has_resigned(seat),
            bot: game.players()[seat].bot.map(BotLevel::number),
        });
        let hidden = (0..game.racks().len()).filter(|&seat| !sees_rack(seat));
        let hidden = hidden.flat_map(|seat| game.racks()[seat].iter().copied());
        Self {
            bag: game.bag().map(|bag| bag.len()),
            unseen: game.bag().map(|bag| heap(bag.iter().copied().chain(hidden))),
            id: &table.id,
            version: game.version(),
            devices: now.hosting.devices,
            started: game.is_started(),
            finished: game.is_over(),
            ending: game.ending().map(|ending| ending.reason),
            to_move: game.to_move(),
            board: game.board().rows(),
            players: players.collect(),
            hints: game.setup().hints,
            hint: game.hint().filter(|_| own_seats.contains(&game.to_move())).map(HintView::new),
            own_seats,
            is_host: role == Role::Host,
            turns: game.turns().map(TurnView::new).collect(),
            asides: game.asides().iter().filter_map(AsideView::new).collect(),
            can_take_back: game.can_take_back(),
            poll: PollView::new(game),
            clock: now.clock.map(|clock| ClockView {
                seconds: clock.seconds,
                left_ms: clock.left().as_millis() as u64,
                running: clock.is_running(),
            }),
            rematch: now.hosting.rematch.as_deref(),
            points_limit: game.setup().points_limit,
            played_ms: table.played().as_millis() as u64,
            stalled: game.is_stalled() && !game.is_over(),
            words: WordsView::new(&now.words, messages),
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
