//! Word files as people save them read like clean ones.

use std::collections::BTreeSet;

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252, X_MAC_CYRILLIC};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_lexicon::file::{self, Flaw, Unusable};
use slovoteka_lexicon::{Commonness, Language, WordList, builtin};
use unicode_normalization::UnicodeNormalization;

/// The words of a file that gives no warning.
fn words(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let reading = file::parse(bytes.as_ref()).unwrap();
    assert_eq!(reading.skipped.first, [], "{}", String::from_utf8_lossy(bytes.as_ref()));
    reading.list.iter().map(|entry| entry.word.to_owned()).collect()
}

#[test]
fn layouts_read_like_a_clean_list() {
    for text in [
        "кот, дом",
        "кот, дом\nкот",
        "Слова:\nкот\nдом",
        "# урок\n\nСлова, которые мы учили\nкот\nдом",
        "5 класс\nкот\nдом",
        "Животные, 5 класс\nкот\nдом",
        "1 кот\n2 дом",
        "1) кот\n2)дом",
        "1. кот\nдом",
        "(1) кот; №2 дом\n3 - кот",
        "sep=;\r\n№;Слово\r\n1;кот\r\n2;дом\r\n;;\r\n",
        "Наши слова;\nслово;частота\nкот;\nдом;1.2E+01\nкот;0,5\nИтого;13",
        "кот;12\nдом;3",
        "```text\n- кот\n- дом\n```",
        "| слово | балл |\n|---|---|\n| кот | 1 |\n| дом | 2 |",
        "• «кот»\n\u{F0B7}\t“дом”.",
        "кот # зверь, а не дом\nдом\x1A",
        "\u{A0}к\u{AD}от\u{200B}\n\u{FEFF}д\u{200D}ом",
        "Слово;Перевод\nкот;cat, tom\nдом;house",
        "Тема,Слово\n\"звери, птицы\",кот\nжильё,дом",
        "№\tСлово\tКто задал\n1\tкот, дом\tучитель",
        "слово,частота\n1,кот,5\n2,дом,7",
        "№;Слово\n#ССЫЛКА!;кот\n2;дом\n3;дом",
        "Слово,Перевод,Урок\nкот,cat,около 1\nдом,house,2\nдом,home,3",
        "ко'т\nдо`м",
        "кóт\nдо\u{300}м",
    ] {
        assert_eq!(words(text), ["ДОМ", "КОТ"], "{text}");
    }
}

#[test]
fn words_that_could_name_columns_stay_words() {
    assert_eq!(words("слово, дело\nкот, дом"), ["ДЕЛО", "ДОМ", "КОТ", "СЛОВО"]);
    assert_eq!(words("слово, тема, кот, дом"), ["ДОМ", "КОТ", "СЛОВО", "ТЕМА"]);
}

#[test]
fn a_missing_number_does_not_make_a_header_of_its_row() {
    let reading = file::parse("кот;н/д\nдом;2\nлес;3".as_bytes()).unwrap();
    assert_eq!((reading.list.len(), reading.list.contains("КОТ")), (3, true));
    assert_eq!(reading.skipped.omissions[0].text, "н/д");
}

#[test]
fn a_header_is_left_out_once_and_any_column_can_be_chosen() {
    let read = |text: &str, column| {
        let part = file::Part { drops_header: true, column };
        let list = file::parse_part(text.as_bytes(), part).unwrap().list;
        list.iter().map(|entry| entry.word).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(read("№;Слово\n1;кот\n2;дом", None), "ДОМ КОТ");
    assert_eq!(read("Урок\nкот\nдом", None), "ДОМ КОТ");
    assert_eq!(read("Слово;Перевод\nкот;cat\nдом;house", Some(1)), "CAT HOUSE");
}

#[test]
fn a_stress_mark_lost_to_windows_1251_is_told_from_a_lost_letter() {
    let saved = |text| WINDOWS_1251.encode(text).0;
    assert_eq!(words(saved("соба?ка\r\nмолоко?")), ["МОЛОКО", "СОБАКА"]);
    let gaps = file::parse(&saved("ко?ка\r\nс?бака\r\nмолоко")).unwrap();
    assert_eq!((gaps.list.len(), gaps.skipped.first.len()), (1, 2));
}

#[test]
fn any_alphabet_with_capitals_is_read() {
    assert_eq!(words("їжак\nм’яч\nґанок"), ["ЇЖАК", "М'ЯЧ", "ҐАНОК"]);
    assert_eq!(words("Straße\nBa\u{308}r\ncafé"), ["BÄR", "CAFÉ", "STRASSE"]);
    assert_eq!(words("ëжик\nдиван–кровать"), ["ЁЖИК", "ДИВАН-КРОВАТЬ"]);
    assert_eq!(words(WINDOWS_1252.encode("Bär\nTür").0), ["BÄR", "TÜR"]);
}

#[test]
fn old_and_mixed_encodings_are_recognised() {
    let text =
        "Оператор\nКорова\nВиселица\nСтолица\nЯблоко\nЁлка\nРастение\nНачало\nЯщик\nСтрана\n";
    for encoding in [WINDOWS_1251, KOI8_R, IBM866, X_MAC_CYRILLIC] {
        assert_eq!(words(encoding.encode(text).0), words(text), "{}", encoding.name());
    }
    let mixed = ["кот\n".as_bytes(), &WINDOWS_1251.encode("дом\nЕЁ\n").0].concat();
    assert_eq!(words(mixed), ["ДОМ", "ЕЁ", "КОТ"]);
}

#[test]
fn what_is_no_word_is_skipped_with_its_line() {
    let text = format!("кот\r\n\r\nз1ма\rкoт\nбелый кот\nкто?\n7я\n{}", "а".repeat(65));
    let skipped = file::parse(text.as_bytes()).unwrap().skipped.first;
    let found: Vec<_> = skipped.iter().map(|entry| (entry.line, entry.reason)).collect();
    let flaws = [
        Flaw::Digit,
        Flaw::MixedAlphabets,
        Flaw::Space,
        Flaw::Sign('?'),
        Flaw::Digit,
        Flaw::TooLong,
    ];
    assert_eq!(found, (3..).zip(flaws).collect::<Vec<_>>());
}

#[test]
fn unusable_files_say_why() {
    assert_eq!(file::parse(b" \n# nothing\n"), Err(Unusable::NoWords(None)));
    assert!(matches!(file::parse("кот дом лес".as_bytes()), Err(Unusable::NoWords(Some(_)))));
    assert_eq!(file::parse(b"PK\x03\x04sheet"), Err(Unusable::Document));
    assert_eq!(file::parse(&(0..=255).collect::<Vec<u8>>()), Err(Unusable::NotText));

    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(file::MAX_BYTES + 1).unwrap();
    let cause = |path: &std::path::Path| file::read(path).unwrap_err().cause;
    assert_eq!(cause(huge.path()), Unusable::TooLarge);
    assert_eq!(cause(huge.path().parent().unwrap()), Unusable::Folder);
    assert_eq!(cause(&huge.path().with_extension("absent")), Unusable::Missing);
}

#[test]
fn a_word_is_as_common_as_the_built_in_list_says() {
    for step in [1, 7, 5000] {
        let chosen = Language::ALL.iter().flat_map(|&language| {
            let known = builtin::words(language);
            known.iter().step_by(step).chain([known.entry(known.len() - 1)])
        });
        let unknown = ["ZEBRAQ", "КОТЪ", "ЯЯЯЯ"]
            .map(|word| slovoteka_lexicon::Entry { word, commonness: Commonness::MIDDLING });
        let expected: WordList = chosen.chain(unknown).collect();
        let text: String = expected.iter().flat_map(|entry| [entry.word, "\n"]).collect();
        assert!(file::parse(text.as_bytes()).unwrap().list == expected);
    }
}

#[test]
fn a_list_is_in_the_language_of_most_of_its_words() {
    assert_eq!(WordList::of(["КОТ", "ДОМ", "CAT"]).language(), Some(Language::Russian));
    assert_eq!(WordList::of(["КОТ", "DOG", "CAT"]).language(), Some(Language::English));
    assert_eq!(WordList::of(["ЇЖАК", "КІТ", "ЛЕВ"]).language(), None);
}

fn save(text: &str, way: usize) -> Vec<u8> {
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    match way {
        0 => text.into(),
        1 => format!("\u{FEFF}{text}").into(),
        2 => text.nfd().collect::<String>().replace('о', "о\u{301}").into(),
        3 => WINDOWS_1251.encode(text).0.into(),
        4 => wide(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        5 => wide(text, u16::to_be_bytes),
        _ => wide(text, u16::to_le_bytes),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn however_a_list_is_saved_it_reads_the_same(
        picks in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 1..30),
        title in prop::sample::select(&["", "Слова:\n", "Слова к уроку\n", "# урок\n"][..]),
        shape in prop::sample::select(&["W", " W ", "«W»", "\"W\"", "N. W", "N) W", "N;W", "• W"][..]),
        gap in prop::sample::select(&["\n", "\r\n", "\r", "\n\n", ", ", ";", "\t"][..]),
        way in 0..7usize,
    ) {
        let secrets = builtin::secrets(Language::Russian);
        let word = |pick: &prop::sample::Index| secrets.entry(pick.index(secrets.len())).word;
        let entries: Vec<_> = (picks.iter().zip(1..))
            .map(|((pick, is_lower), number)| {
                let typed = if *is_lower { word(pick).to_lowercase() } else { word(pick).into() };
                shape.replace('N', &format!("{number}")).replace('W', &typed)
            })
            .collect();
        let expected: BTreeSet<_> = picks.iter().map(|(pick, _)| word(pick)).collect();
        let read = words(save(&format!("{title}{}", entries.join(gap)), way));
        prop_assert_eq!(read, Vec::from_iter(expected));
    }

    #[test]
    fn whatever_is_read_is_already_normal(text in "[а-яёa-zßǰΐóë0-9 \n,'#.\u{301}\u{308}\u{AD}-]{0,60}|\\PC{0,20}") {
        for entry in file::parse(text.as_bytes()).iter().flat_map(|reading| reading.list.iter()) {
            prop_assert_eq!(file::normalize(entry.word), Some(entry.word.to_owned()));
        }
    }

    #[test]
    fn any_bytes_give_words_or_a_refusal(bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        prop_assert!(!file::parse(&bytes).is_ok_and(|reading| reading.list.is_empty()));
    }
}
