//! The rules page, drawn from a rule set's data.

use maud::{Markup, html};
use slovoteka_erudit::{
    Board, Direction, Layout, Placement, Premium, RuleSet, ScorelessEnding, Square, Tile,
    WordPremiums, measure,
};
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, t};
use slovoteka_service::RulesSheet;

use super::layout::Page;
use super::pieces::{self, Cutout};
use super::rule_choice::offers;
use crate::{Screen, Visit};

const PREMIUMS: [(Premium, &str); 4] = [
    (Premium::DoubleLetter, "rules-double-letter"),
    (Premium::TripleLetter, "rules-triple-letter"),
    (Premium::DoubleWord, "rules-double-word"),
    (Premium::TripleWord, "rules-triple-word"),
];

/// The frame. Its script fetches the text, which depends on the word list.
pub(crate) fn page(visit: Visit) -> Markup {
    let messages = visit.messages;
    let page = Page {
        script: Some("rules"),
        styles: &["pieces", "rules"],
        ..Page::new(visit, t!(messages, "rules"))
    };
    page.render(&html! {
        main.sheet.prose {
            h1 { (page.title) }
            nav #presets.preset-links aria-label=(t!(messages, "rules-presets")) hidden {
                @for offer in offers(visit) {
                    a.button data-preset=(offer.preset.unwrap_or_default()) data-default[offer.is_default]
                        href={ (visit.link(Screen::Rules)) @if let Some(name) = offer.preset { "?preset=" (name) } } { (offer.title) }
                }
            }
            p #status.notice role="alert" hidden {}
            article #rules-text {}
            p.hint { (t!(messages, "manual-about")) " " a href=(visit.link(Screen::Manual)) { (t!(messages, "manual")) } }
        }
    })
}

pub(crate) fn text(messages: Messages, sheet: &RulesSheet) -> Markup {
    Text { messages, rules: &sheet.rules, sheet }.all()
}

struct Text<'a> {
    messages: Messages,
    rules: &'a RuleSet,
    sheet: &'a RulesSheet,
}

impl Text<'_> {
    fn all(&self) -> Markup {
        let (messages, rules) = (self.messages, self.rules);
        html! {
            p.lead { (t!(messages, "rules-aim", rack = rules.rack_size())) }
            (self.turn()) (self.scoring()) (self.tiles()) (self.words()) (self.ending())
            h2 { (t!(messages, "rules-controls")) }
            ul {
                @for way in ["drag", "tap", "type", "keys"] { li { (t!(messages, &format!("rules-controls-{way}"))) } }
                @if rules.blanks() > 0 { li { (t!(messages, "rules-controls-blank")) } }
            }
        }
    }

    /// One of two sentences, by a switch.
    fn either(&self, key: &str, is_on: bool) -> String {
        t!(self.messages, key, on = if is_on { "yes" } else { "no" })
    }

    fn turn(&self) -> Markup {
        let (messages, switches) = (self.messages, self.rules.switches());
        let layout = match switches.layout {
            Layout::OneWord => "rules-one-word",
            Layout::Line => "rules-line",
            Layout::Anywhere => "rules-anywhere",
        };
        html! {
            h2 { (t!(messages, "rules-turn")) }
            ul {
                li { (t!(messages, "rules-first-word")) }
                li { (t!(messages, layout)) }
                li { (self.either("rules-repeats", switches.repeat_words)) }
                li {
                    (t!(messages, "rules-swap"))
                    @if !switches.endless_bag && switches.swap_needs > 0 {
                        " " (t!(messages, "rules-swap-needs", count = switches.swap_needs))
                    }
                }
                li { (self.either("rules-strict", switches.strict)) }
            }
        }
    }

    fn scoring(&self) -> Markup {
        let (messages, rules, switches) = (self.messages, self.rules, self.rules.switches());
        let (board, sides) = (Board::empty(rules.board_size()), 0..rules.board_size());
        let whole = Cutout { board: &board, fresh: &[], rows: sides.clone(), cols: sides };
        html! {
            h2 { (t!(messages, "rules-scoring")) }
            p { (t!(messages, "rules-sum")) }
            div.pair {
                (whole.render(messages, rules, &t!(messages, "board")))
                ul.legend {
                    @for (premium, key) in PREMIUMS {
                        li { span aria-hidden="true" { (pieces::square(messages, premium, false, None)) } (t!(messages, key)) }
                    }
                }
            }
            p {
                (self.either("rules-multiply", switches.word_premiums == WordPremiums::Multiply)) " "
                (self.either("rules-lasting", switches.lasting_premiums))
                @if switches.full_rack_bonus > 0 { " " (t!(messages, "rules-bonus", points = switches.full_rack_bonus)) }
            }
            @if let Some(example) = self.example() { (example) }
        }
    }

    /// Two opening turns, scored by the judge. There is none if they do not fit these rules.
    fn example(&self) -> Option<Markup> {
        let rules = self.rules;
        let (first, second) = [("ПЕСОК", ".ОТ"), ("TRICK", ".EY")]
            .into_iter()
            .find(|(word, _)| rules.can_lay(word))?;
        let mut board = Board::empty(rules.board_size());
        let centre = board.centre();
        let corner = Square::new(centre.row + 4, centre.col);
        let mut figures = Vec::new();
        for (start, direction, text) in
            [(centre, Direction::Down, first), (corner, Direction::Across, second)]
        {
            let fresh = Placement::row(start, direction, text).ok()?;
            let rack = fresh.iter().map(|tile| tile.face.tile()).collect();
            let word = measure(rules, &board, &rack, &fresh).ok()?.words.pop()?;
            board = board.with(&fresh);
            let (rows, cols) =
                (centre.row..corner.row + 1, centre.col.saturating_sub(2)..centre.col + 4);
            let picture = Cutout { board: &board, fresh: &fresh, rows, cols }.render(
                self.messages,
                rules,
                &word.word,
            );
            figures.push(html! { figure { (picture) figcaption { b { (word.word) } " " (word.arithmetic()) } } });
        }
        Some(html! { div.pair { @for figure in figures { (figure) } } })
    }

    fn tiles(&self) -> Markup {
        let (messages, rules, switches) = (self.messages, self.rules, self.rules.switches());
        let kinds = rules
            .tile_kinds()
            .iter()
            .map(|kind| (Tile::Letter(kind.letter), usize::from(kind.count)));
        html! {
            h2 { (t!(messages, "rules-tiles")) }
            p {
                @if switches.endless_bag { (t!(messages, "rules-endless")) }
                @else { (t!(messages, "rules-bag", count = rules.all_tiles().len())) }
                " " (self.either("rules-open-racks", switches.open_racks))
            }
            ul.tile-set {
                @for (tile, count) in kinds.chain([(Tile::Blank, rules.blanks())]).filter(|&(_, count)| count > 0) {
                    li { (pieces::tile(rules, tile, false)) @if !switches.endless_bag { small { "×" (count) } } }
                }
            }
            @for (letter, tile) in rules.alphabet().stand_ins() {
                p { (t!(messages, "rules-stand-in", tile = tile.to_string(), letter = letter.to_string())) }
            }
            @if rules.blanks() > 0 {
                p {
                    (self.either("rules-blank", switches.blank_scores_letter))
                    @if switches.blank_swap { " " (t!(messages, "rules-blank-swap")) }
                }
            }
        }
    }

    fn words(&self) -> Markup {
        let (messages, rules) = (self.messages, self.rules);
        let RulesSheet { short_words: short, builtin, has_house_words, .. } = self.sheet;
        html! {
            h2 { (t!(messages, "rules-words")) }
            p {
                (t!(messages, "rules-list", list = builtin.map_or("file", Language::code)))
                @if *has_house_words { " " (t!(messages, "house-in-rules")) }
                @if rules.switches().common_words_only { " " (t!(messages, "rules-common-only")) }
            }
            @if !short.is_empty() {
                h3 { (t!(messages, "rules-short-words", count = short.len())) }
                ul.short-words { @for word in short { li { (word) } } }
            }
        }
    }

    fn ending(&self) -> Markup {
        let (messages, switches) = (self.messages, self.rules.switches());
        let ends = if switches.scoreless_ending == ScorelessEnding::End { "yes" } else { "no" };
        html! {
            h2 { (t!(messages, "rules-ending")) }
            ul {
                li { (t!(messages, "rules-limit")) }
                @if !switches.endless_bag { li { (t!(messages, "rules-out")) } }
                li {
                    (t!(messages, "rules-stall", rounds = switches.scoreless_rounds, ends = ends))
                    @if u16::from(switches.scoreless_turns) > 2 * u16::from(switches.scoreless_rounds) {
                        " " (t!(messages, "rules-stall-turns", turns = switches.scoreless_turns))
                    }
                }
                @if !switches.endless_bag || switches.leftovers_count {
                    li { (self.either("rules-leftovers", switches.leftovers_count)) }
                }
                li { (t!(messages, "rules-winner")) }
            }
        }
    }
}
