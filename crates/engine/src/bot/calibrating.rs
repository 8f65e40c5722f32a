//! Measuring the figures of `calibration.rs` by self-play.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::builtin;

use super::{Outlook, Playout};
use crate::Adviser;
use crate::calibration::{Pace, RUNGS};
use crate::habits::HABITS;
use crate::turn::Plan;

const TOP_SKILL: f32 = (HABITS.len() - 1) as f32;
/// What the setup suggests for an endless bag.
const POINTS_LIMIT: i64 = 200;
const MAX_TURNS: usize = 300;
/// What a lead of 200 in rating means.
const WIN_RATE: f32 = 0.755;
const ROUNDS: usize = 16;

struct Table {
    adviser: Adviser,
    points_limit: Option<i64>,
}

/// Plays a game, shows `watch` each turn once it is made, and gives seat 0's share of the win.
fn play(
    Table { adviser, points_limit }: &Table,
    skills: [f32; 2],
    seed: u64,
    mut watch: impl FnMut(&Playout, &Plan),
) -> f32 {
    let (engine, mut rng) = (&adviser.engine, ChaCha8Rng::seed_from_u64(seed));
    let mut start = Outlook::before_deal(engine);
    start.stall_length = engine.rules.switches().stall_length(2);
    start.points_limit = *points_limit;
    let (all, mut tiles) = (start.pool(engine), start.pool(engine));
    start.shuffle(engine, &mut tiles, MAX_TURNS, &mut rng);
    let mut game = Playout::new(engine, &start, &tiles);
    while !game.is_over {
        let pool = if start.is_endless() { all.clone() } else { game.unseen_by_mover() };
        let plan = adviser.by_skill(skills[game.to_move], &game, &pool, &mut rng);
        game.apply(&plan);
        watch(&game, &plan);
    }
    ((game.scores[0] - game.scores[1]).signum() + 1) as f32 / 2.0
}

/// The pace that makes the results of the strongest habit likeliest.
fn pace(table: &Table, games: u64) -> Pace {
    let (mut turns, mut points, mut tiles, mut moments) = (0.0, 0.0, 0.0, Vec::new());
    for seed in 0..games {
        let (mut promises, mut own) = ([0.0; 2], Vec::new());
        let result = play(table, [TOP_SKILL; 2], seed, |game, plan| {
            let (moved, next) = (1 - game.to_move, game.to_move);
            promises[moved] = plan.promise;
            if !game.is_over && game.bag_len() > 0 {
                (turns, points) = (turns + 1.0, points + plan.score as f32);
                tiles += plan.fresh().len() as f32;
                let lead = (game.scores[moved] - game.scores[next]) as f32;
                own.push((moved, lead + promises[moved] - promises[next], game.distance()));
            }
        });
        let won = |seat| if seat == 0 { result } else { 1.0 - result };
        moments.extend(own.into_iter().map(|(seat, lead, distance)| (lead, distance, won(seat))));
    }
    let (points, tiles) = (points / turns, tiles / turns);
    let with =
        |[tempo, scatter, last_turns]: [f32; 3]| Pace { points, tiles, tempo, scatter, last_turns };
    let surprise = |figures| -> f64 {
        let pace = with(figures);
        let each = moments.iter().map(|&(lead, distance, won)| {
            let chance = pace.chance(lead, distance.in_turns(&pace)).clamp(1e-4, 1.0 - 1e-4);
            f64::from(-won * chance.ln() - (1.0 - won) * (1.0 - chance).ln())
        });
        each.sum()
    };
    let mut best = [points / 2.0, points / 3.0, 2.0];
    for step in (0..60).map(|round| 1.0 + 0.4 * 0.93_f32.powi(round)) {
        for figure in 0..best.len() {
            let tried = [1.0, step, 1.0 / step].map(|factor| {
                let mut figures = best;
                figures[figure] *= factor;
                (surprise(figures), figures)
            });
            best = tried.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1;
        }
    }
    with(best)
}

/// The skill that `higher` beats at the wanted rate, by stochastic approximation.
fn rung_below(table: &Table, higher: f32, games: u64) -> f32 {
    let (mut lower, pairs) = ((higher - 0.6).max(0.0), games / ROUNDS as u64 / 2);
    let mut tried = Vec::new();
    for round in 0..ROUNDS {
        let seeds =
            (0..pairs).map(|pair| u64::from(higher.to_bits()) << 24 | (round as u64) << 16 | pair);
        let wins = seeds.map(|seed| {
            play(table, [higher, lower], seed, |_, _| ()) + 1.0
                - play(table, [lower, higher], seed, |_, _| ())
        });
        let rate = wins.sum::<f32>() / (2 * pairs) as f32;
        tried.push((higher - lower, rate.clamp(0.55, 0.98)));
        // The log-odds grow about as the gap does, and the first rounds may be far off.
        let recent = &tried[tried.len().div_ceil(5).min(tried.len() - 1)..];
        let mean =
            |of: fn(&(f32, f32)) -> f32| recent.iter().map(of).sum::<f32>() / recent.len() as f32;
        let odds = |rate: f32| (rate / (1.0 - rate)).ln();
        lower = (higher - mean(|it| it.0) * odds(WIN_RATE) / odds(mean(|it| it.1))).max(0.0);
    }
    lower
}

#[test]
#[ignore = "takes minutes, and prints the rows of calibration.rs"]
fn calibrate() {
    let games = std::env::var("SLOVOTEKA_GAMES").map_or(4_000, |games| games.parse().unwrap());
    let table = |name, is_limited: bool| {
        let rules = RuleSet::preset(name).unwrap();
        let points_limit = (is_limited && rules.switches().endless_bag).then_some(POINTS_LIMIT);
        Table {
            adviser: Adviser::new(&rules, builtin::words(rules.language().unwrap())),
            points_limit,
        }
    };
    let ladder = move |table: &Table| {
        let mut skills = [TOP_SKILL; RUNGS];
        for rung in (0..RUNGS - 1).rev() {
            skills[rung] = rung_below(table, skills[rung + 1], games);
        }
        skills
    };
    let row = move |name| {
        let table = table(name, true);
        let (Pace { points, tiles, tempo, scatter, last_turns }, skills) =
            (pace(&table, games), ladder(&table));
        println!(
            "    measured({name:?}, {:.1?}, {skills:.2?}),",
            [points, tiles, tempo, scatter, last_turns]
        );
    };
    std::thread::scope(|threads| {
        RuleSet::preset_names().for_each(|name| drop(threads.spawn(move || row(name))));
        println!("With no end: {:.2?}", ladder(&table("original", false)));
    });
}
