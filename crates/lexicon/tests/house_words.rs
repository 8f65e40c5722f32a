//! House words over lists, and as files.

use slovoteka_lexicon::Ruling::{Banned, Kept};
use slovoteka_lexicon::file::{self, Flaw, Unusable};
use slovoteka_lexicon::{Commonness, Entry, HouseFile, HouseWord, HouseWords, Ruling, WordList};

fn word(typed: &str) -> HouseWord {
    HouseWord::new(typed).unwrap()
}

fn house(rulings: &[(&str, Ruling)]) -> HouseWords {
    let mut house = HouseWords::default();
    house.extend(rulings.iter().map(|&(typed, ruling)| (word(typed), ruling)));
    house
}

#[test]
fn only_what_tiles_could_spell_is_a_word() {
    assert_eq!(word(" за\u{301}яц ").as_str(), "ЗАЯЦ");
    for typed in ["", "я", "кто-то", "д0м", "два слова", "кoт", &"а".repeat(65)]
    {
        assert_eq!(HouseWord::new(typed), None, "{typed}");
    }
}

#[test]
fn a_ban_takes_every_spelling_whichever_was_typed() {
    let list = WordList::of(["НЕБО", "НЁБО", "НЕБОСВОД"]);
    for typed in ["небо", "нёбо"] {
        assert_eq!(house(&[(typed, Banned)]).apply(&list), Some(WordList::of(["НЕБОСВОД"])));
    }
}

#[test]
fn the_last_ruling_stands_across_spellings() {
    let both = [("небо", Kept), ("нёбо", Kept)];
    assert_eq!(house(&both).len(), 2);
    let mut banned = house(&[both[0], both[1], ("нёбо", Banned)]);
    assert_eq!(banned, house(&[("нёбо", Banned)]));
    assert_eq!(banned.ruling(&word("небо")), Some(Banned));
    assert_eq!(house(&[("нёбо", Banned), both[0]]), house(&both[..1]));
    banned.forget(&word("небо"));
    assert!(banned.is_empty());

    let mut kept = house(&both);
    kept.forget(&word("нёбо"));
    assert_eq!(kept, house(&both[..1]));
}

#[test]
fn keeping_lifts_a_rare_word_and_lowers_none() {
    let entries = [("ВЕКША", 14), ("ЛЕС", 51)];
    let list: WordList =
        entries.map(|(word, n)| Entry { word, commonness: Commonness(n) }).into_iter().collect();
    let after = house(&[("векша", Kept), ("лес", Kept)]).apply(&list).unwrap();
    assert!(after.iter().map(|entry| entry.commonness).eq([Commonness::MIDDLING, Commonness(51)]));
    assert_eq!(house(&[("лес", Kept), ("дом", Banned)]).apply(&list), None);
}

#[test]
fn a_kept_word_joins_only_lists_in_its_alphabet() {
    let house = house(&[("котэ", Kept), ("yeet", Kept), ("ґанок", Kept)]);
    let after = |word| house.apply(&WordList::of([word]));
    assert_eq!(after("ДОМ"), Some(WordList::of(["ДОМ", "КОТЭ"])));
    assert_eq!(after("CAT"), Some(WordList::of(["CAT", "YEET"])));
    assert!(after("КІТ").is_some_and(|list| list.contains("ҐАНОК") && !list.contains("YEET")));
    assert_eq!(after("ΓΑΤΑ"), None);
}

#[test]
fn the_text_reads_back_whole_and_is_a_word_file_of_the_kept_words() {
    let mixed = [("итого", Kept), ("sep", Kept), ("её", Kept), ("ёж", Banned), ("ban", Banned)];
    for rulings in [&mixed[..], &mixed[2..3], &mixed[3..]] {
        let read = HouseFile::parse(house(rulings).to_text().as_bytes(), Kept).unwrap();
        assert_eq!((read.words, read.skipped.total), (house(rulings), 0));
    }
    let list = file::parse(house(&mixed).to_text().as_bytes()).unwrap().list;
    assert!(list.iter().map(|entry| entry.word).eq(["SEP", "ЕЁ", "ИТОГО"]));
}

#[test]
fn entries_that_are_no_words_are_reported_by_line() {
    let text = "# ban: д0м, ёж\r\nкот\r\nкто-то\r\nя\r\n# a note";
    let read = HouseFile::parse(text.as_bytes(), Kept).unwrap();
    assert_eq!(read.words, house(&[("кот", Kept), ("ёж", Banned)]));
    let skipped = read.skipped.first.iter().map(|entry| (entry.line, entry.reason));
    assert!(skipped.eq([(1, Flaw::Digit), (3, Flaw::Sign('-'))]));
    assert_eq!(HouseFile::parse(b"# a note", Kept), Err(Unusable::NoWords(None)));
}
