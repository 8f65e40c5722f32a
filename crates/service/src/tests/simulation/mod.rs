//! Evenings of people who act, retry, leave, vote, time out and play again at random, across restarts.
//!
//! `SLOVOTEKA_SIMULATION_STEPS` sets its length, and `SLOVOTEKA_SIMULATION_SEED` its first seed.

mod checks;
mod evening;
mod steps;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::evening::{Evening, House};

const STEPS_AN_EVENING: u64 = 150;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(format!("SLOVOTEKA_SIMULATION_{name}")).map_or(default, |it| it.parse().unwrap())
}

#[tokio::test(start_paused = true)]
async fn nothing_spoils_an_evening() {
    let (house, first) = (House::new(), setting("SEED", 0));
    let mut met = BTreeSet::new();
    for seed in first..first + setting("STEPS", 4_500).div_ceil(STEPS_AN_EVENING) {
        println!("seed {seed}");
        let mut evening = Evening::begin(&house, ChaCha8Rng::seed_from_u64(seed)).await;
        for _ in 0..STEPS_AN_EVENING {
            let before = evening.state().await;
            let done = evening.step(&before).await;
            let after = evening.state().await;
            evening.check_views().await;
            if before["id"] == after["id"] {
                checks::turns(&before, &done, &after);
                checks::ending(&before, &done, &after);
            }
            let last_turn = after["turns"].as_array().unwrap().last().map(|turn| &turn["kind"]);
            let seen = [&after["ending"], &after["waiting"]].into_iter().chain(last_turn);
            met.extend(seen.filter_map(|it| it.as_str().map(String::from)));
        }
        evening.end().await;
    }
    // Or the checks would hold for want of anything to check.
    let cases =
        "limit early stalled resigned paused away gathering play pass exchange misplay timeout";
    let missed: Vec<_> = cases.split(' ').filter(|case| !met.contains(*case)).collect();
    assert_eq!(missed, [""; 0]);
}
