//! The state of a game. One function makes it, so no use case can leak a rack or the bag.

use serde::Serialize;
use slovoteka_erudit::{BotLevel, EndReason, Seat, Tile, Tiles};
use slovoteka_messages::Messages;
use slovoteka_store::{Remembered, Role};
use utoipa::ToSchema;

use super::clock::{ClockView, TotalClockView};
use super::hint::HintView;
use super::poll::PollView;
use super::turn::{AsideView, SwapView, TurnView, WordView};
use super::{WordsView, schemas, seat_at};
use crate::tables::{Snapshot, Table, Wait};

/// The state of a game.
#[derive(Serialize, ToSchema)]
pub struct GameView {
    id: String,
    /// Grows with every event. A change must name the version it was made for.
    version: u32,
    /// Whether everyone plays on their own device.
    devices: bool,
    /// Whether the tiles are dealt.
    started: bool,
    finished: bool,
    #[schema(value_type = Option<schemas::EndReason>)]
    ending: Option<EndReason>,
    /// The seat whose turn it is.
    #[schema(value_type = usize)]
    to_move: Seat,
    /// The seats that this viewer acts for.
    #[schema(value_type = Vec<usize>)]
    own_seats: Vec<Seat>,
    is_host: bool,
    /// A string a row: `.` is an empty square, and a lower-case letter is a blank.
    board: Vec<String>,
    players: Vec<PlayerView>,
    /// How many tiles the bag holds. Null if it is endless.
    bag: Option<usize>,
    /// The bag and the hidden racks as one sorted heap. Null if the bag is endless.
    #[schema(value_type = Option<String>)]
    unseen: Option<Tiles>,
    turns: Vec<TurnView>,
    /// The exchanges of those whose racks the viewer sees.
    swaps: Vec<SwapView>,
    asides: Vec<AsideView>,
    can_take_back: bool,
    poll: Option<PollView>,
    /// Whether hints are allowed.
    hints: bool,
    /// Whether every bot keeps off the words that are unfit for children.
    family: bool,
    /// The hint taken on this turn, for its player alone.
    hint: Option<HintView>,
    clock: Option<ClockView>,
    total_clock: Option<TotalClockView>,
    /// Why the clock and the bots stand still. This and `away` change without a new version.
    waiting: Option<Wait>,
    /// The next game's id, once someone has asked for it.
    rematch: Option<String>,
    points_limit: Option<u32>,
    /// Time played, which runs while an event stream is open.
    played_ms: u64,
    /// Nobody has scored for so long that finishing is offered.
    stalled: bool,
    /// Whether a pass, a swap or a lost turn would now end the game.
    ends_on_pass: bool,
    /// The fewest further turns without a score that can end the game. Where the rules only offer
    /// to finish, those are timeouts and bots' turns.
    scoreless_left: usize,
    words: WordsView,
}

#[derive(Serialize, ToSchema)]
struct PlayerView {
    /// As it was typed, with a number if an earlier seat has the same.
    name: String,
    /// From 0 to 7, and no two alike. A remembered player keeps theirs.
    colour: u8,
    /// The id of the remembered player.
    remembered: Option<String>,
    score: i64,
    /// `?` is a blank. Null if the viewer may not see it.
    #[schema(value_type = Option<String>)]
    rack: Option<Tiles>,
    tile_count: usize,
    /// From 1. Equal scores share a place.
    place: usize,
    best_word: Option<WordView>,
    /// What left-over tiles added to the score at the end.
    adjustment: i64,
    /// The seat waits for someone to take it.
    free: bool,
    /// The seat is free, and its turns are skipped.
    skipped: bool,
    /// The player does not have the game open. Only a game that pauses when away knows.
    away: bool,
    /// The points lost at the end for overstepping the total clock.
    penalty: i64,
    resigned: bool,
    /// The level, if this is a bot.
    bot: Option<u8>,
    /// The rating, if this is a bot. Its level is then the nearest one.
    rating: Option<u16>,
    /// The points that the player began with.
    head_start: u16,
}

impl GameView {
    pub(crate) fn new(table: &Table, now: &Snapshot, role: Role, messages: Messages) -> Self {
        let game = &now.game;
        let own_seats = now.seats_of(role);
        let sees_rack = |seat| now.shows_rack(&own_seats, seat);
        let (names, colours, absent) = (game.names(), colours(now), now.absent());
        let players = game.seats().zip(game.standings()).map(|(seat, standing)| PlayerView {
            name: names[seat.index()].clone(),
            colour: colours[seat.index()],
            remembered: now.remembered(seat.index()).map(|player| player.id.clone()),
            skipped: game.is_skipped(seat),
            away: absent.contains(&seat),
            penalty: game
                .ending()
                .and_then(|it| it.penalties.get(seat.index()).copied())
                .unwrap_or(0),
            score: standing.score,
            rack: sees_rack(seat).then(|| game.racks()[seat.index()].clone()),
            tile_count: game.racks()[seat.index()].len(),
            place: standing.place,
            best_word: standing.best_word.map(WordView::new),
            adjustment: game
                .ending()
                .and_then(|ending| ending.adjustments.get(seat.index()).copied())
                .unwrap_or(0),
            free: game.players()[seat.index()].vacant,
            resigned: game.has_resigned(seat.index()),
            bot: game.players()[seat.index()].bot.map(BotLevel::number),
            rating: game.players()[seat.index()].bot_rating(),
            head_start: game.players()[seat.index()].head_start,
        });
        let hidden = game.seats().filter(|&seat| !sees_rack(seat));
        let hidden = hidden.flat_map(|seat| game.racks()[seat.index()].iter().copied());
        Self {
            bag: game.bag().map(|bag| bag.len()),
            unseen: game.bag().map(|bag| heap(bag.iter().copied().chain(hidden))),
            id: table.id.clone(),
            version: game.version(),
            devices: now.hosting.devices,
            started: game.is_started(),
            finished: game.is_over(),
            ending: game.ending().map(|ending| ending.reason),
            to_move: game.mover(),
            board: game.board().rows(),
            players: players.collect(),
            hints: game.setup().hints,
            family: game.setup().family,
            hint: game.hint().filter(|_| own_seats.contains(&game.mover())).map(HintView::new),
            turns: game.turns().map(|it| TurnView::in_game(it, now, messages.language())).collect(),
            swaps: (game.turns().enumerate())
                .filter(|(_, turn)| sees_rack(seat_at(turn.seat)))
                .filter_map(SwapView::new)
                .collect(),
            own_seats,
            is_host: role == Role::Host,
            asides: game.asides().iter().filter_map(AsideView::new).collect(),
            can_take_back: game.can_take_back(),
            poll: PollView::new(now, messages.language()),
            clock: ClockView::new(now, table.now()),
            total_clock: TotalClockView::new(now, table.now()),
            waiting: now.wait(),
            ends_on_pass: game.ends_on_pass(),
            scoreless_left: game.scoreless_turns_left(),
            rematch: now.hosting.rematch.clone(),
            points_limit: game.setup().points_limit,
            played_ms: table.played().as_millis() as u64,
            stalled: game.is_stalled() && !game.is_over(),
            words: WordsView::new(&now.words, messages),
        }
    }
}

/// By seat. The remembered choose first, and the others take what is left.
fn colours(now: &Snapshot) -> Vec<u8> {
    let mut chosen = vec![None; now.game.players().len()];
    let wishes = now.seated.iter().map(|(seat, player)| (*seat, player.colour));
    let rest =
        (0..chosen.len()).flat_map(|seat| (0..Remembered::COLOURS).map(move |it| (seat, it)));
    for (seat, colour) in wishes.chain(rest) {
        if chosen.get(seat) == Some(&None) && !chosen.contains(&Some(colour)) {
            chosen[seat] = Some(colour);
        }
    }
    chosen.into_iter().flatten().collect()
}

/// Sorted, so that nothing tells where a tile came from.
fn heap(tiles: impl Iterator<Item = Tile>) -> Tiles {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable_by_key(|tile| tile.to_char());
    tiles.into_iter().collect()
}
