//! The rules page, drawn from a rule set's data.

use std::sync::Arc;

use axum::extract::State;
use maud::{Markup, html};
use serde::Deserialize;
use slovoteka_erudit::{
    Board, Direction, Layout, Placement, Premium, RuleSet, ScorelessEnding, Square, Tile,
    WordPremiums, measure,
};
use slovoteka_messages::{Messages, t};

use super::layout::Page;
use super::pieces::{self, Cutout};
use super::rule_choice::{Offer, offers};
use crate::app::Shared;
use crate::choice::RulesChoice;
use crate::error::Result;
use crate::http::{Body, Query};
use crate::lists::Words;
use crate::speech::Speech;

const PREMIUMS: [(Premium, &str); 4] = [
    (Premium::DoubleLetter, "rules-double-letter"),
    (Premium::TripleLetter, "rules-triple-letter"),
    (Premium::DoubleWord, "rules-double-word"),
    (Premium::TripleWord, "rules-triple-word"),
];

#[derive(Deserialize)]
pub(super) struct Subject {
    game: Option<String>,
    preset: Option<String>,
}

pub(super) async fn page(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Query(subject): Query<Subject>,
) -> Result<Markup> {
    let (rules, words, back, picker) = if let Some(id) = subject.game {
        let now = app.table(&id).await?.snapshot();
        (now.game.rules().clone(), now.words.clone(), format!("/games/{id}"), html! {})
    } else {
        let offers = offers(&app, messages);
        let default = || offers.iter().find(|offer| offer.is_default)?.preset.map(String::from);
        let preset = subject.preset.or_else(default);
        let picker = picker(messages, &offers, preset.as_deref());
        let rules = RulesChoice::preset(preset).resolve(&app)?;
        let (words, _) = app.lists.for_rules(&rules).await?;
        (rules, words, "/".into(), picker)
    };
    let text = Text { messages, rules, words }.render().await?;
    let page = Page {
        styles: &["pieces", "rules"],
        back: Some((back, t!(messages, "back"))),
        ..Page::new(messages, t!(messages, "rules"))
    };
    Ok(page.render(&html! { main.sheet.prose { h1 { (page.title) } (picker) (text) } }))
}

/// The text alone, for the rules that the setup form has come to.
pub(super) async fn chosen(
    State(app): State<Shared>,
    Speech(messages): Speech,
    Body(choice): Body<RulesChoice>,
) -> Result<Markup> {
    let rules = choice.resolve(&app)?;
    let (words, _) = app.lists.for_rules(&rules).await?;
    Text { messages, rules, words }.render().await
}

fn picker(messages: Messages, offers: &[Offer], shown: Option<&str>) -> Markup {
    html! {
        nav.preset-links aria-label=(t!(messages, "rules-presets")) {
            @for offer in offers {
                @let is_shown = offer.preset == shown;
                a.button.primary[is_shown] aria-current=[is_shown.then_some("page")]
                    href={ "/rules" @if let Some(name) = offer.preset { "?preset=" (name) } } { (offer.title) }
            }
        }
    }
}

struct Text {
    messages: Messages,
    rules: RuleSet,
    words: Arc<Words>,
}

impl Text {
    async fn render(self) -> Result<Markup> {
        Ok(tokio::task::spawn_blocking(move || self.all()).await?)
    }

    fn all(&self) -> Markup {
        let (messages, rules) = (self.messages, &self.rules);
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
        let (messages, rules, switches) = (self.messages, &self.rules, self.rules.switches());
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
        let rules = &self.rules;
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
        let (messages, rules, switches) = (self.messages, &self.rules, self.rules.switches());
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
        let (messages, rules) = (self.messages, &self.rules);
        let mut short: Vec<_> =
            self.words.playable(rules).filter(|word| word.chars().count() == 2).collect();
        short.sort_by_key(|word| {
            word.chars().map(|letter| rules.alphabet().fold(letter)).collect::<String>()
        });
        html! {
            h2 { (t!(messages, "rules-words")) }
            p {
                (t!(messages, "rules-list", list = self.words.builtin_code().unwrap_or("file")))
                @if self.words.has_house_words() { " " (t!(messages, "house-in-rules")) }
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
