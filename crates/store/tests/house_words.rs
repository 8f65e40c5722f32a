//! House words in a real SQLite file.

use rusqlite::Connection;
use slovoteka_store::{HouseEntry, Store};

fn entry(word: &str, banned: bool) -> HouseEntry {
    HouseEntry { word: word.into(), banned }
}

#[tokio::test]
async fn changes_outlive_the_store() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slovoteka.db");
    let store = Store::open(&path).unwrap();
    let first = vec![entry("КОТЭ", false), entry("ДОМ", true), entry("ЛЕС", true)];
    store.change_house_words(vec![], first).await.unwrap();
    store.change_house_words(vec!["ЛЕС".into()], vec![entry("ДОМ", false)]).await.unwrap();
    drop(store);
    let words = Store::open(&path).unwrap().house_words().await.unwrap();
    assert_eq!(words, [entry("ДОМ", false), entry("КОТЭ", false)]);
}

#[tokio::test]
async fn a_file_of_the_first_format_gains_them_and_keeps_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slovoteka.db");
    let old = Connection::open(&path).unwrap();
    old.execute_batch(include_str!("../migrations/001-games.sql")).unwrap();
    old.execute("INSERT INTO games VALUES (1, 'old', 1, 0, 0, 0, '{}')", []).unwrap();
    old.execute("INSERT INTO setups VALUES (1, '{}', '{}')", []).unwrap();
    old.pragma_update(None, "application_id", i32::from_be_bytes(*b"SLOV")).unwrap();
    old.pragma_update(None, "user_version", 1).unwrap();
    drop(old);

    let store = Store::open(&path).unwrap();
    store.change_house_words(vec![], vec![entry("КОТЭ", false)]).await.unwrap();
    assert_eq!(store.house_words().await.unwrap(), [entry("КОТЭ", false)]);
    assert_eq!(store.list_games(false, 0, 9).await.unwrap()[0].id, "old");
}
