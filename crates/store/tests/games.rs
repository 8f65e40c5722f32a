//! The store on a real SQLite file.

use std::path::Path;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slovoteka_erudit::{Game, Player, RuleSet, Setup};
use slovoteka_store::{Append, Grant, Hosting, Role, Store, StoreError};

const HOST: Grant = Grant { token_hash: [7; 32], role: Role::Host };

async fn create(store: &Store, id: &str) -> Game {
    let players =
        ["Аня'; --", "Боря"].map(|name| Player::person(name.to_owned().try_into().unwrap()));
    let game = Game::new(Setup::new(RuleSet::preset("original").unwrap(), players.into())).unwrap();
    let deal = game.deal(&mut ChaCha8Rng::seed_from_u64(1)).unwrap();
    let game = game.apply(&deal).unwrap();
    let first = Append::new(&[deal], &game, Duration::ZERO).granting(vec![HOST]);
    store.create_game(id, &game, &Hosting::default(), first).await.unwrap();
    game
}

async fn stop(store: &Store, id: &str, game: &Game) -> Result<Game, StoreError> {
    let event = game.stop().unwrap();
    let after = game.clone().apply(&event).unwrap();
    store.append(id, Append::new(&[event], &after, Duration::from_secs(9))).await?;
    Ok(after)
}

#[tokio::test]
async fn a_game_reopens_whole_and_is_listed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("db");
    let store = Store::open(&path).unwrap();
    let stopped = stop(&store, "a", &create(&store, "a").await).await.unwrap();
    create(&store, "b").await;
    drop(store);

    let store = Store::open(&path).unwrap();
    let saved = store.load_game("a").await.unwrap().unwrap();
    assert_eq!((saved.game, saved.grants, saved.played.as_secs()), (stopped, vec![HOST], 9));
    let unfinished = store.list_games(false, 0, 10).await.unwrap();
    assert_eq!(unfinished.iter().map(|game| game.id.as_str()).collect::<Vec<_>>(), ["b"]);
    assert_eq!(unfinished[0].summary.players[0].name, "Аня'; --");
    let claims = vec![("a".into(), [0; 32]), ("b".into(), HOST.token_hash)];
    assert_eq!(store.find_games(claims).await.unwrap(), unfinished);
}

#[tokio::test]
async fn of_two_appends_to_one_version_only_one_stands() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("db")).unwrap();
    let game = create(&store, "a").await;
    let (first, second) = tokio::join!(stop(&store, "a", &game), stop(&store, "a", &game));
    assert_eq!(second, Err(StoreError::Conflict));
    assert_eq!(store.load_game("a").await.unwrap().unwrap().game, first.unwrap());
}

#[test]
fn an_unusable_file_is_refused_and_left_as_it_is() {
    let sql =
        |path: &Path, sql| rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
    let overwrite = |path: &Path, from: usize| {
        let mut bytes = std::fs::read(path).unwrap();
        bytes[from..from + 200].fill(0xAB);
        std::fs::write(path, bytes).unwrap();
    };
    for case in ["newer", "foreign", "header", "page"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("db");
        drop(Store::open(&path).unwrap());
        match case {
            "newer" => sql(&path, "PRAGMA user_version = 999"),
            "foreign" => sql(&path, "PRAGMA application_id = 5"),
            "header" => overwrite(&path, 0),
            _ => overwrite(&path, 4096),
        }
        let before = std::fs::read(&path).unwrap();
        let error = Store::open(&path).err().unwrap();
        assert!(if case == "newer" {
            error == StoreError::Newer
        } else {
            matches!(error, StoreError::Damaged(_))
        });
        assert!(std::fs::read(&path).unwrap() == before, "{case}");
    }
}
