//! Built-in data that is handed over at run time. Run it with `--no-default-features` too.

use slovoteka_lexicon::Language::{English, Russian};
use slovoteka_lexicon::builtin::{self, BadData, Data};
use slovoteka_lexicon::{Commonness, Language, file, meanings};

fn supply(data: Data) {
    let path = format!("{}/data/{}", env!("CARGO_MANIFEST_DIR"), data.file_name());
    assert_eq!(data.supply(std::fs::read(path).unwrap()), Ok(()));
    assert!(data.is_present());
}

fn is_rated(word: &str) -> bool {
    file::parse(word.as_bytes()).unwrap().list.entry(0).commonness != Commonness::MIDDLING
}

/// One test, as the data belongs to the whole process.
#[test]
fn data_reads_as_empty_until_it_is_supplied_and_then_stays() {
    let is_embedded = cfg!(feature = "embedded");
    assert!(Data::ALL.iter().all(|data| data.is_present() == is_embedded));
    if !is_embedded {
        assert!(builtin::words(Russian).is_empty() && builtin::secrets(English).is_empty());
        assert!(meanings::look_up("ЁЖ").is_empty() && !is_rated("ГОД"));
        for &data in Data::ALL {
            assert_eq!(data.supply(b"Not found".into()), Err(BadData(data)));
        }
        supply(Data::Words(Russian));
        assert!(is_rated("ГОД") && !is_rated("YEAR"));
    }
    for &data in Data::ALL {
        supply(data);
        assert_eq!(data.supply(Vec::new()), Ok(()));
    }
    assert!(builtin::words(Russian).contains("ОРЁЛ") && !builtin::secrets(English).is_empty());
    assert_eq!(meanings::look_up("еж")[0].headword, "ЁЖ");
    assert!(is_rated("ГОД") && is_rated("YEAR"));
}

#[test]
fn every_language_has_all_its_files() {
    for &language in Language::ALL {
        let files =
            [Data::Words, Data::Secrets, Data::Meanings, Data::Themes].map(|kind| kind(language));
        assert!(files.iter().all(|data| Data::ALL.contains(data)));
        assert!(files.iter().all(|data| data.file_name().starts_with(language.code())));
    }
}
