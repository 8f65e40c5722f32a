use serde_json::json;

use super::*;
use crate::Code;
use crate::view::Origins;

#[tokio::test]
async fn a_class_travels_inside_a_site_s_link_and_a_newer_link_updates_it() {
    let [here, there] = [(); 2].map(|()| Service::new(TestHome::new(), settings()));
    let key = json!("a-key-that-is-long-enough");
    let teacher = bearing(&here, &key).teacher().unwrap();
    let pupil = bearing(&there, &key).guesser().unwrap();
    let site = || Origins::of_site("https://site.test/hangman.html".into());
    let follow = async |class: &Value| {
        let (_, words) = class["links"][0]["url"].as_str().unwrap().split_once("#words=").unwrap();
        seen(pupil.unpack(request(json!({"words": words}))).await);
        seen(pupil.cover(class["id"].as_str().unwrap()).await)
    };
    let entries = json!([{"word": "ice cream", "clue": "мороженое"}]);
    let draft =
        json!({"title": "5А", "entries": entries, "misses_allowed": 5, "opens_clues": false});
    let first = seen(teacher.create(request(draft), site()).await);
    let id = first["id"].as_str().unwrap();
    assert_eq!(
        follow(&first).await,
        json!({"is_class": true, "title": "5А", "length": 1, "name": null})
    );

    seen(pupil.enrol(id, request(json!({"name": "Аня"}))).await);
    let round = &seen(pupil.next_word(id, request(json!({}))).await)["word"]["round"];
    assert_eq!(round["pattern"][3], " ");
    let set = ["misses_allowed", "scene", "has_clue", "clue"].map(|field| &round[field]);
    assert_eq!(json!(set), json!([5, "balloons", true, null]));
    let peek = bearing(&there, &key).teacher().unwrap().view(id, site()).await;
    assert_eq!(peek.err().unwrap().code(), Code::Forbidden);

    let mut edit = first["list"].clone();
    edit["title"] = json!("5Б");
    let second = seen(teacher.edit(id, request(edit), site()).await);
    for link in [&second, &first] {
        let cover = follow(link).await;
        assert_eq!((&cover["title"], &cover["name"]), (&json!("5Б"), &json!("Аня")));
    }
}
