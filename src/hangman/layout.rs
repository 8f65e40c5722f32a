//! Fitting a round into a terminal of any size.

use slovoteka_hangman::{Round, Status};
use slovoteka_messages::{Messages, t};

use super::gallows::{Gallows, LARGE, SMALL};
use super::line::{ACCENT, FAINT, Line, PLAIN, STRONG};
use super::panel;

const KEYS_PER_ROW: usize = 11;
const KEY_WIDTH: usize = 3;
/// Room for the longest line of misses, so that the layout holds still as they add up.
const PANEL_WIDTH: usize = KEYS_PER_ROW * KEY_WIDTH;
const REPLY_ROWS: usize = 2;

/// Everything that a screen shows.
pub(super) struct Scene {
    pub(super) round: Round,
    pub(super) reply: Line,
    pub(super) won: usize,
    pub(super) lost: usize,
    pub(super) messages: Messages,
}

impl Scene {
    /// The richest layout that fits. Its last line ends with `typed`, where the cursor belongs.
    pub(super) fn lay_out(&self, typed: &str, columns: usize, rows: usize) -> Vec<Line> {
        // Writing in the last column makes some terminals wrap.
        let width = columns.saturating_sub(1).max(1);
        let mut chosen = Vec::new();
        let layouts = [
            self.spacious(width),
            self.stacked(&LARGE, self.keys(width), width),
            self.compact(width),
            self.stacked(&SMALL, self.keys(width), width),
            self.stacked(&SMALL, Vec::new(), width),
            Some(self.essentials(width)),
        ];
        for mut lines in layouts.into_iter().flatten() {
            let margin = lines.pop().unwrap_or_default();
            lines.push(self.prompt(margin, typed, width));
            chosen = lines;
            if chosen.len() <= rows {
                break;
            }
        }
        chosen.split_off(chosen.len().saturating_sub(rows))
    }

    pub(super) fn score(&self) -> String {
        t!(self.messages, "hangman-score", won = self.won, lost = self.lost)
    }

    // Each layout ends with the blank start of the prompt's line.

    fn spacious(&self, width: usize) -> Option<Vec<Line>> {
        let (round, blank, margin) = (&self.round, Line::default, Line::new("  ", PLAIN));
        let width = width.checked_sub(margin.width())?;
        let mut side =
            vec![panel::length(round, self.messages), blank(), panel::word(round), blank()];
        side.extend(self.counts());
        side.push(blank());
        let mut side: Vec<_> = side.into_iter().map(|line| blank().padded(1).then(line)).collect();
        side.extend(panel::alphabet(round, KEYS_PER_ROW));
        let mut lines = vec![blank(), self.heading(), blank()];
        lines.extend(beside(LARGE.draw(round), side, 3, width)?);
        lines.push(blank());
        lines.extend(self.reply(width));
        lines.push(match round.status() {
            Status::Playing => Line::new(&t!(self.messages, "hangman-keys"), FAINT),
            Status::Won | Status::Lost => blank(),
        });
        lines.push(blank());
        Some(lines.into_iter().map(|line| margin.clone().then(line)).collect())
    }

    fn stacked(&self, gallows: &Gallows, keys: Vec<Line>, width: usize) -> Option<Vec<Line>> {
        let picture = gallows.draw(&self.round);
        (picture[0].width() <= width).then(|| [picture, keys, self.essentials(width)].concat())
    }

    fn compact(&self, width: usize) -> Option<Vec<Line>> {
        let mut side = vec![panel::word(&self.round)];
        side.extend(self.counts());
        side.extend(panel::alphabet(&self.round, KEYS_PER_ROW));
        let mut lines = beside(SMALL.draw(&self.round), side, 2, width)?;
        lines.extend(self.reply(width));
        lines.push(Line::default());
        Some(lines)
    }

    fn essentials(&self, width: usize) -> Vec<Line> {
        let mut lines = panel::word(&self.round).wrapped(width);
        lines.extend(self.counts().iter().flat_map(|line| line.wrapped(width)));
        lines.extend(self.reply(width));
        lines.push(Line::default());
        lines
    }

    fn keys(&self, width: usize) -> Vec<Line> {
        let rows = panel::alphabet(&self.round, KEYS_PER_ROW.min(width / KEY_WIDTH));
        [vec![Line::default()], rows, vec![Line::default()]].concat()
    }

    fn heading(&self) -> Line {
        let title = Line::new(&t!(self.messages, "hangman-title"), ACCENT);
        let score = if self.won + self.lost > 0 { self.score() } else { String::new() };
        title.padded(LARGE.draw(&self.round)[0].width() + 4).then(Line::new(&score, FAINT))
    }

    fn counts(&self) -> [Line; 2] {
        [panel::misses(&self.round, self.messages), panel::misses_left(&self.round, self.messages)]
    }

    fn reply(&self, width: usize) -> Vec<Line> {
        let mut lines = self.reply.wrapped(width);
        lines.extend(panel::meaning(&self.round, width, self.messages));
        lines.resize(lines.len().max(REPLY_ROWS), Line::default());
        lines
    }

    fn prompt(&self, margin: Line, typed: &str, width: usize) -> Line {
        let is_playing = self.round.status() == Status::Playing;
        let question =
            t!(self.messages, if is_playing { "hangman-prompt" } else { "hangman-again" });
        let room = width.saturating_sub(margin.width());
        let question = Line::new(&question, STRONG).wrapped(room.saturating_sub(2)).swap_remove(0);
        let hidden = (question.width() + 1 + typed.chars().count()).saturating_sub(room);
        let typed: String = typed.chars().skip(hidden).collect();
        margin.then(Line::spaced([question, Line::new(&typed, ACCENT)]))
    }
}

/// `side` to the right of `picture`, if both fit in `width`.
fn beside(picture: Vec<Line>, side: Vec<Line>, gap: usize, width: usize) -> Option<Vec<Line>> {
    let indent = picture.first()?.width() + gap;
    let side_width = side.iter().map(Line::width).fold(PANEL_WIDTH, usize::max);
    let row = |lines: &[Line], at: usize| lines.get(at).cloned().unwrap_or_default();
    let rows = (0..picture.len().max(side.len()))
        .map(|at| row(&picture, at).padded(indent).then(row(&side, at)));
    (indent + side_width <= width).then(|| rows.collect())
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::{Language, WordList};

    use super::*;
    use crate::console::Console;

    #[test]
    fn nothing_sticks_out_of_a_terminal() {
        let messages = Console::new(Language::Russian).messages;
        for secret in ["ЁЖ", "ЧЕЛОВЕКОНЕНАВИСТНИЧЕСТВО"] {
            let mut round = Round::new(secret, &WordList::default());
            let answer = round.guess("q");
            let reply = panel::reply(&round, answer, messages);
            let scene = Scene { round, reply, won: 12, lost: 10, messages };
            for (columns, rows) in (4..90).flat_map(|x| [1, 5, 10, 16, 24, 40].map(|y| (x, y))) {
                let lines = scene.lay_out("очень длинная строка", columns, rows);
                assert!(lines.len() <= rows, "{columns}×{rows}");
                assert!(lines.iter().all(|line| line.width() < columns), "{columns}×{rows}");
            }
        }
    }
}
