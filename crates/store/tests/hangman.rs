//! Forgetting old rounds and lists.

use slovoteka_hangman::Mode;
use slovoteka_store::{Origin, SavedRound, SharedList, Store};

const PLAYER: [u8; 32] = [1; 32];
const DAY_MS: i64 = 24 * 60 * 60 * 1000;

async fn begin(store: &Store, id: &str, origin: Origin) {
    let round = slovoteka_hangman::Round::new("КОТ", &Default::default());
    let saved = SavedRound { id: id.into(), number: 1, origin, language: "ru".into(), round };
    store.begin_hangman_round(PLAYER, id.into(), saved).await.unwrap();
}

#[tokio::test]
async fn own_rounds_last_a_month_and_a_list_with_its_rounds_a_year() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slovoteka.db");
    let store = Store::open(&path).unwrap();
    let list = SharedList { id: "class".into(), title: None, words: vec!["КОТ".into()] };
    store.share_list(PLAYER, list).await.unwrap();
    begin(&store, "own", Origin::Own(Mode::Evil)).await;
    begin(&store, "pupil's", Origin::Shared { id: "class".into(), length: 1 }).await;

    let db = rusqlite::Connection::open(&path).unwrap();
    let mut age = 0;
    for (days, has_own, has_list) in
        [(29, true, true), (31, false, true), (364, false, true), (366, false, false)]
    {
        let passed = [(days - age) * DAY_MS];
        age = days;
        db.execute("UPDATE hangman_rounds SET changed_ms = changed_ms - ?", passed).unwrap();
        db.execute("UPDATE hangman_lists SET used_ms = used_ms - ?", passed).unwrap();
        begin(&store, &days.to_string(), Origin::Own(Mode::Evil)).await;
        let has = async |id: &str| store.hangman_round(PLAYER, id.into()).await.unwrap().is_some();
        assert_eq!((has("own").await, has("pupil's").await), (has_own, has_list), "{days}");
        assert_eq!(store.shared_list("class".into()).await.unwrap().is_some(), has_list, "{days}");
    }
}
