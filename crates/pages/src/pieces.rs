//! Tiles and squares as pictures. `assets/js/board/pieces.js` makes the same markup for play.

use std::ops::Range;

use maud::{Markup, html};
use slovoteka_erudit::{Board, Placement, Premium, RuleSet, Square, Tile};
use slovoteka_messages::{Messages, t};

pub(crate) fn tile(rules: &RuleSet, tile: Tile, is_fresh: bool) -> Markup {
    html! {
        span.tile.dear[rules.tile_value(tile) > 9].last[is_fresh].blank[tile == Tile::Blank] {
            span.tile-letter { (if tile == Tile::Blank { '★' } else { tile.to_char() }) }
            span.tile-value { (rules.tile_value(tile)) }
        }
    }
}

/// A word in tiles, read out as one word.
pub(crate) fn word(rules: &RuleSet, word: &str) -> Markup {
    html! {
        span.tile-row role="img" aria-label=(word) {
            @for letter in word.chars() { (tile(rules, Tile::Letter(letter), false)) }
        }
    }
}

pub(crate) fn square(
    messages: Messages,
    premium: Premium,
    is_centre: bool,
    content: Option<Markup>,
) -> Markup {
    let (kind, factor) = match premium.word_factor() {
        1 => ("letter", premium.letter_factor()),
        factor => ("word", factor),
    };
    html! {
        span.square.centre[is_centre] data-premium=[(factor > 1).then(|| format!("{kind}-{factor}"))] {
            @if factor > 1 {
                span.premium data-long=(t!(messages, "premium-long", kind = kind)) { "×" (factor) }
            }
            @if let Some(content) = content { (content) }
        }
    }
}

/// A part of `board`, with the `fresh` tiles marked.
pub(crate) struct Cutout<'a> {
    pub(crate) board: &'a Board,
    pub(crate) fresh: &'a [Placement],
    pub(crate) rows: Range<u8>,
    pub(crate) cols: Range<u8>,
}

impl Cutout<'_> {
    pub(crate) fn render(&self, messages: Messages, rules: &RuleSet, label: &str) -> Markup {
        let cell = |at: Square| {
            let is_fresh = self.fresh.iter().any(|laid| laid.square == at);
            let content = self.board.get(at).map(|face| tile(rules, face.tile(), is_fresh));
            square(messages, rules.premium(at), at == self.board.centre(), content)
        };
        html! {
            div.board.lasting[rules.switches().lasting_premiums] role="img" aria-label=(label) {
                @for row in self.rows.clone() {
                    div.board-row { @for col in self.cols.clone() { (cell(Square::new(row, col))) } }
                }
            }
        }
    }
}
