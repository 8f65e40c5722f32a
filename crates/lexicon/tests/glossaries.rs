//! Word files that carry more than words: clues, translations, counts and flags.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slovoteka_lexicon::file::{self, Flaw, Glossary, Omitted, Part, Phrases};
use slovoteka_lexicon::{Language, builtin};

fn glossary(text: &str, phrases: Phrases) -> Glossary {
    let read = file::parse_glossary(text.as_bytes(), Part::default(), phrases);
    read.unwrap_or_else(|cause| panic!("{text}: {cause:?}"))
}

/// The cards as `WORD=clue | WORD`.
fn shown(glossary: &Glossary) -> String {
    let cards = glossary.cards.iter().map(|card| match &card.clue {
        Some(clue) => format!("{}={clue}", card.word),
        None => card.word.clone(),
    });
    cards.collect::<Vec<_>>().join(" | ")
}

/// Each of `texts` gives these cards, and no entry of it is skipped.
fn assert_read(phrases: Phrases, cards: &str, texts: &[&str]) {
    let wrong =
        texts.iter().map(|text| (text, glossary(text, phrases))).filter_map(|(text, read)| {
            let is_right = shown(&read) == cards && read.skipped.total == 0;
            (!is_right).then(|| format!("{text:?} gives {} and {:?}", shown(&read), read.skipped))
        });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_cards(cards: &str, texts: &[&str]) {
    assert_read(Phrases::Skipped, cards, texts);
    assert_read(Phrases::Kept, cards, texts);
}

#[test]
fn a_translation_follows_any_divider() {
    assert_cards(
        "КОШКА=cat | ДОМ=house",
        &[
            "кошка — cat\nдом — house",
            "кошка—cat\nдом—house",
            "кошка - cat\nдом – house",
            "кошка- cat\nдом -house",
            "кошка-cat\nдом-house",
            "кошка: cat\nдом:house",
            "кошка = cat\nдом -> house",
            "кошка cat\nдом house",
            "кошка / cat\nдом/house",
            "кошка (cat)\nдом (house)",
            "кошка\tcat\nдом\thouse",
            "кошка\t—\tcat\nдом\t—\thouse",
            "кошка\tcat\nдом — house",
            "кошка;cat\nдом;house",
            "кошка, cat\nдом, house",
            "\"кошка\",\"cat\"\r\n\"дом\",\"house\"",
            "\"кошка — cat\";\n\"дом — house\";",
            "1. кошка — cat;\n2. дом — house",
            "1.\tкошка — cat\n2.\tдом — house",
            "1;кошка;cat;5\n2;дом;house;4",
            "- **кошка** — cat\n- **дом** — house",
            "кошка [ко́шка] — cat\nдом (м.: дома) — house",
            "кошка\t[ˈkoʂkə]\tcat\nдом\t[dom]\thouse",
            "кошка — cat # зверь\n# урок 2\nдом — house",
            "кошка,cat;дом,house;",
            "кошка\tcat;дом\thouse",
            "кошка — cat, дом — house",
            "Тема: быт\nкошка — cat\nдом — house",
            "Слова к уроку:\nкошка\tcat\nдом\thouse",
        ],
    );
}

#[test]
fn a_header_tells_the_columns_apart() {
    assert_cards(
        "КОШКА=cat | ДОМ=house",
        &[
            "Слово — перевод\nкошка — cat\nдом — house",
            "Front,Back\nкошка,cat\nдом,house",
            "Русский;English\nкошка;cat\nдом;house",
            "животное;перевод\nкошка;cat\nдом;house",
            "Что учим;Как сказать\nкошка;cat\nдом;house",
            "Урок,,Итог,\nСлово,Перевод,Балл,Дата\nкошка,cat,,\nдом,house,4,2024-01-15",
            "Урок,,Итог,\nСлово,Перевод,Балл,Дата\nкошка,cat,5,\nдом,house,4,2024-01-15",
            "#separator:tab\n#columns:Перевод\tСлово\ncat\tкошка\nhouse\tдом",
            "Перевод;Слово\ncat;кошка\nhouse;дом",
            "№;Тема;Слово;Пример;Перевод\n1;звери;кошка;;cat\n;;дом;Мой дом.;house",
            "Слово;Перевод;Подсказка\nкошка;cat;\nдом;;house",
            "Слово;Перевод;Слово;Перевод\nкошка;cat;дом;house",
            "Словарь;\nСоставлен 1 мая;\n;\nСлово;Перевод\nкошка;cat\nСлово;Перевод\nдом;house\nИтого;2",
            "| Слово | Перевод |\n|---|---|\n| кошка | cat |\n| дом | house |",
        ],
    );
    assert_cards(
        "КОТ=мурлыка | ДУБ",
        &["Слово;Подсказка\nкот;мурлыка\nдуб;", "Что;Загадка\nкот;мурлыка\nдуб"],
    );
}

#[test]
fn the_clues_may_come_first() {
    assert_cards(
        "ЁЖ=Кто колется? | КОТ=Кто мурлычет?",
        &[
            "Вопрос;Ответ\nКто колется?;ёж\nКто мурлычет?;кот",
            "Кто колется?\tёж\nКто мурлычет?\tкот",
        ],
    );
    let text = "Новый год\tпраздник\nДед Мороз\tволшебник";
    assert_read(Phrases::Skipped, "ПРАЗДНИК=Новый год | ВОЛШЕБНИК=Дед Мороз", &[text]);
    assert_read(Phrases::Kept, "НОВЫЙ ГОД=праздник | ДЕД МОРОЗ=волшебник", &[text]);
}

#[test]
fn a_first_card_is_no_header() {
    assert_cards(
        "СЛОВО=word | ДОМ=house",
        &["слово\tword\nдом\thouse", "слово — word\nдом — house"],
    );
    assert_cards("ВОПРОС=question | ДОМ=house", &["вопрос;question\nдом;house"]);
    assert_cards("ЁЖ=колючий зверёк | ДОМ=house", &["ёж\tколючий зверёк\nдом\thouse"]);
    assert_cards(
        "ЁЖИК | КОТ | ДОМ",
        &[
            "Слово;Оценка\nёжик;н\nкот;5\nдом;4",
            "Зверь;Вес\nёжик;нет\nкот;5\nдом;4",
            "ёжик;н\nкот;5\nдом;4",
        ],
    );
}

#[test]
fn a_definition_keeps_its_own_signs() {
    assert_cards(
        "ЁЖ=зверёк, весь в иглах | ДО=нота: C#, #1; \"до\"",
        &[
            "ёж — зверёк, весь в иглах\nдо — нота: C#, #1; \"до\"",
            "ёж: зверёк, весь в иглах\nдо: нота: C#, #1; \"до\"",
            "ЁЖ зверёк, весь в иглах\nДО нота: C#, #1; \"до\"",
            "ёж\tзверёк, весь в иглах\nдо\tнота: C#, #1; \"до\"",
            "ёж,зверёк, весь в иглах\nдо,нота: C#, #1; \"до\"",
            "ёж;\"зверёк,\r\nвесь в иглах\"\r\nдо;\"нота: C#, #1; \"\"до\"\"\"",
        ],
    );
    assert_cards(
        "КЛЮЧ=от двери; родник | ПОЛ-ЛИТРА | ДОМ=жильё | ИЗБА=жильё",
        &["ключ - от двери\nпол-литра\nключ - родник\nдом, изба - жильё\nключ - родник"],
    );
}

#[test]
fn a_tournament_list_loses_its_grammar() {
    assert_cards(
        "CAT=a small, furry pet | DOG=to follow | DOGS",
        &[
            "CAT a small, furry pet [n CATS]\nDOG to {follow=v} [v\u{A0}DOGGED, DOGGING, DOGS]\nDOGS [v]",
            "Our words, 2nd edition:\n\nCAT\ta small, furry pet [n -S]\nDOG\tto follow [v -GED]\nDOGS",
        ],
    );
}

#[test]
fn flags_and_counts_are_dropped() {
    assert_cards(
        "КОШКА | КОФЕ | ДОМ",
        &[
            "3\nкошка/I\nкофе\nдом/K",
            "кошка/I\nкофе\nдом/KL",
            "3\nкошка/12,7\nкофе\tpo:noun\nдом/ab po:noun st:дом",
            "3\nкошка\nкофе\nдом",
            "кошка 120345\nкофе 99 012\nдом 7",
            "1 кошка 12,5 0.3\n2 кофе 9,1 0.2\n3 дом 7 0.1",
            "  120 кошка\n   99 кофе\n    7 дом",
            "кошка: 120\nкофе: 99\nдом: 7",
            "кошка (120)\nкофе (99)\nдом (7)",
            "слово частота\nкошка 120\nкофе 99\nдом 7",
            "Lemma\tPoS\tFreq(ipm)\nкошка\ts\t12.5\nкофе\ts\t9.1\nдом\ts\t7",
        ],
    );
    assert_cards("ВСЕГО | ДОМ", &["слово;частота\nвсего;9\nдом;7\nвсего;16"]);
}

#[test]
fn an_anki_export_gives_the_two_sides_of_its_cards() {
    assert_cards(
        "КОШКА=cat's mum | ДОМ=house & home",
        &[
            "#separator:tab\n#html:false\n#tags column:3\nкошка\tcat's mum\tзвери\nдом\thouse & home\t",
            "#separator:Semicolon\n#columns:Front;Back\nкошка;cat's mum\nдом;house & home",
            "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n\
         \"#aB\"\tBasic\tБыт\tкошка\tcat's mum\nxYz\tCloze\tДом\t{{c1::дом}}\thouse & home",
            "<b>кошка</b>[sound:1.mp3]\tcat&#x27;s<br>mum\n\
         дом&nbsp;\t\"<div style=\"\"color: #f00\"\">house &amp;\nhome</div><img src=a.png>\"",
        ],
    );
    assert_cards(
        "КОТ=зверь | ДУБ=дерево",
        &["#separator:tab\n#html:true\nкот\tзверь\nдуб\tдерево"],
    );
    assert_cards(
        "КОТ=cat | ЁЖ=hedgehog | УЖ=snake | ЛЕВ=lion",
        &["звери;кот;cat\nзвери;ёж;hedgehog\nзвери;уж;snake\nзвери;лев;lion"],
    );
}

#[test]
fn the_whole_file_decides() {
    assert_cards("КОТ | ДОМ | ЛЕС | МЯЧ", &["кот;дом\nлес;мяч", "кот\tдом\nлес\tмяч"]);
    assert_cards("ТЕМА | СЛОВО | УРОК", &["тема, слово, урок", "тема, слово\nурок"]);
    assert_cards("ЛЕС | CAT", &["лес, cat"]);
    for odd in ["сад — много деревьев", "САД за домом", "сад/I", "сад 12", "белый гриб, кот"]
    {
        let read = glossary(&format!("кот, дом\nлес\n{odd}\nмяч"), Phrases::Skipped);
        assert_eq!(
            (shown(&read).as_str(), read.skipped.total),
            ("КОТ | ДОМ | ЛЕС | МЯЧ", 1),
            "{odd}"
        );
    }
    let text = "МГУ в Москве\nкот\nСША за океаном\nдом";
    assert_read(Phrases::Kept, "МГУ В МОСКВЕ | КОТ | США ЗА ОКЕАНОМ | ДОМ", &[text]);
    let late = "слово\n".repeat(20_000) + &"кошка — cat\nдом — house\n".repeat(2_000);
    assert_cards("СЛОВО | КОШКА=cat | ДОМ=house", &[&late]);
}

#[test]
fn phrases_are_kept_when_asked_for() {
    let kept = |cards, texts: &[&str]| assert_read(Phrases::Kept, cards, texts);
    kept(
        "НОВЫЙ ГОД | ЁЛКА | ДЕД МОРОЗ",
        &[
            "Новый год\nёлка\nДед  Мороз",
            "Зима:\n1. «Новый год»!\n2. ёлка\n3. Дед Мороз.",
            "5 класс\nНовый год, ёлка, Дед Мороз",
        ],
    );
    kept(
        "НОВЫЙ ГОД=праздник | КАК ДЕЛА=вопрос другу",
        &[
            "Новый год — праздник\nКак дела? — вопрос другу",
            "НОВЫЙ ГОД праздник\nКАК ДЕЛА вопрос другу",
        ],
    );
    kept("ЁЖ=колючий зверёк | КОТ | ДОМ", &["ёж — колючий зверёк\nкот\nдом"]);
    kept(
        "СЕМЬ РАЗ ОТМЕРЬ, ОДИН ОТРЕЖЬ | УЧЕНЬЕ - СВЕТ | ДРУЗЬЯ ПОЗНАЮТСЯ В БЕДЕ",
        &["Семь раз отмерь, один отрежь.\nУченье — свет\nДрузья познаются в беде"],
    );
    let read = glossary("ёлка\n8 марта\nбелый cat\nПтицы:\nснег", Phrases::Kept);
    let flaws: Vec<_> = read.skipped.first.iter().map(|entry| entry.reason).collect();
    assert_eq!(flaws, [Flaw::Digit, Flaw::MixedAlphabets, Flaw::Sign(':')]);
}

#[test]
fn whatever_is_left_out_is_noted() {
    let noted = |text: &str| {
        let omissions = file::parse(text.as_bytes()).unwrap().skipped.omissions.into_iter();
        omissions.map(|it| (it.line, it.kind, it.text)).collect::<Vec<_>>()
    };
    let table = "Урок 5\nСлово;Перевод;Тема;Балл\nкот (м.);cat;звери;5\nдом;house;быт;4\nИтого;;;9";
    let expected = [
        (1, Omitted::Title, "Урок 5"),
        (2, Omitted::Header, "Слово;Перевод;Тема;Балл"),
        (3, Omitted::Notes, "(м.)"),
        (3, Omitted::Clues, "cat"),
        (3, Omitted::Column(2), "звери"),
        (3, Omitted::Numbers, "5"),
        (5, Omitted::Totals, "Итого;;;9"),
    ];
    assert_eq!(noted(table), expected.map(|(line, kind, text)| (line, kind, text.to_owned())));
    assert_eq!(noted("Новый год\nёлка"), [(1, Omitted::Title, "Новый год".into())]);
    assert_eq!(noted("кот/I\nдом/K"), [(1, Omitted::Flags, "/I".into())]);
    assert_eq!(noted("1. кот\n2. дом"), []);

    let long =
        glossary(&format!("Слово;Перевод\nкот;{}\n;house", "cat ".repeat(99)), Phrases::Kept);
    assert_eq!(long.cards[0].clue.as_ref().unwrap().chars().count(), file::MAX_CLUE_CHARS);
    assert_eq!(long.skipped.omissions[1].kind, Omitted::EndOfClue);
    assert_eq!((long.skipped.first[0].line, long.skipped.first[0].reason), (3, Flaw::Missing));
}

#[test]
fn a_chosen_column_takes_its_clues_from_the_other() {
    let read = |text: &str, column| {
        let part = Part { drops_header: false, column: Some(column) };
        shown(&file::parse_glossary(text.as_bytes(), part, Phrases::Skipped).unwrap())
    };
    assert_eq!(read("кошка — cat\nдом — house", 1), "CAT=кошка | HOUSE=дом");
    assert_eq!(read("кот;зверь\nдуб;дерево", 0), "КОТ=зверь | ДУБ=дерево");
    assert_eq!(read("кот;ёж;уж\nдуб;ель;вяз", 2), "УЖ | ВЯЗ");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn however_a_glossary_is_laid_out_it_reads_the_same(
        picks in prop::collection::btree_map(0..2000usize, 0..4usize, 2..20),
        title in prop::sample::select(&["", "Слова:\n", "Слова к уроку\n\n", "# урок\n"][..]),
        shape in prop::sample::select(&["W — C", "W - C", "W: C", "N) W – C", "W\tC", "W\tC\tурок", "N,W,\"C\"", "W|C"][..]),
        gap in prop::sample::select(&["\n", "\r\n", "\r", "\n\n"][..]),
    ) {
        let clues = ["a thing", "нечто, и не одно", "it", "вещь; см. также: рис. 2"];
        let word = |index| builtin::secrets(Language::Russian).entry(index).word;
        let rows = picks.iter().zip(1..).map(|((&index, &clue), number)| {
            let row = shape.replace('N', &format!("{number}")).replace('C', clues[clue]);
            row.replace('W', &word(index).to_lowercase())
        });
        let text = format!("{title}{}", rows.collect::<Vec<_>>().join(gap));
        let read = file::parse(text.as_bytes()).unwrap();
        prop_assert_eq!((read.list.len(), read.skipped.total), (picks.len(), 0), "{}", text);
        for (&index, &clue) in &picks {
            prop_assert_eq!(read.clue(word(index)), Some(clues[clue]), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_normal_cards_or_a_refusal(
        text in "(кот|ДОМ|cat|Слово|Перевод|12|<b>|&#9;|#html:true|\\{\\{c1::|[-—:;,\t\n\n\"#/()\\[\\] ж\u{301}]){0,30}",
        column in prop::option::of(0..3usize),
    ) {
        let read = file::parse_glossary(text.as_bytes(), Part { drops_header: false, column }, Phrases::Kept);
        for card in read.iter().flat_map(|read| &read.cards) {
            prop_assert_eq!(file::normalize_phrase(&card.word), Ok(card.word.clone()));
            prop_assert!(!card.clue.as_ref().is_some_and(|clue| clue.contains(char::is_control)));
        }
    }
}
