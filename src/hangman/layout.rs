//! Fitting a round into a terminal of any size.

use slovoteka_hangman::Clues;
use slovoteka_messages::{Messages, t};

use super::line::{ACCENT, FAINT, Line, PLAIN, STRONG};
use super::panel;
use super::pictures::{Picture, Size};

const KEYS_PER_ROW: usize = 11;
const KEY_WIDTH: usize = 3;
/// Room for the longest line of misses, so that the layout holds still as they add up.
const PANEL_WIDTH: usize = KEYS_PER_ROW * KEY_WIDTH;
const REPLY_ROWS: usize = 2;

/// Everything that a screen shows.
pub(super) struct Scene<'a> {
    pub(super) picture: Picture,
    pub(super) clues: &'a Clues,
    pub(super) alphabet: &'a [char],
    pub(super) word: Line,
    /// What stands beside the title: the mode or the score.
    pub(super) caption: String,
    /// What is told of the secret, above the reply.
    pub(super) notes: Vec<Line>,
    pub(super) reply: Line,
    /// The word whose meaning follows the reply.
    pub(super) revealed: Option<&'a str>,
    pub(super) keys: String,
    pub(super) question: String,
    pub(super) messages: Messages,
}

impl Scene<'_> {
    /// The richest layout that fits. Its last line ends with `typed`, where the cursor belongs.
    pub(super) fn lay_out(&self, typed: &str, columns: usize, rows: usize) -> Vec<Line> {
        // Writing in the last column makes some terminals wrap.
        let width = columns.saturating_sub(1).max(1);
        let mut chosen = Vec::new();
        let layouts = [
            self.spacious(width),
            self.stacked(Size::Large, self.letters(width), width),
            self.compact(self.help(width), width),
            self.compact(Vec::new(), width),
            self.stacked(Size::Small, self.letters(width), width),
            self.stacked(Size::Small, Vec::new(), width),
            Some(self.essentials(width)),
        ];
        for mut lines in layouts.into_iter().flatten() {
            let margin = lines.pop().unwrap_or_default();
            lines.push(prompt(margin, &self.question, typed, width));
            chosen = lines;
            if chosen.len() <= rows {
                break;
            }
        }
        chosen.split_off(chosen.len().saturating_sub(rows))
    }

    /// The picture, the word and the reply, one below another, for a screen that does not redraw.
    pub(super) fn still(&self) -> Vec<Line> {
        let mut lines = self.picture.draw(Size::Large, self.clues);
        lines.extend([Line::default(), self.word.clone(), Line::default()]);
        lines.extend(self.counts());
        lines.extend(self.notes.clone());
        lines.extend((self.reply.width() > 0).then(|| self.reply.clone()));
        lines
    }

    // Each layout ends with the blank start of the prompt's line.

    fn spacious(&self, width: usize) -> Option<Vec<Line>> {
        let (blank, margin) = (Line::default, Line::new("  ", PLAIN));
        let width = width.checked_sub(margin.width())?;
        let mut side =
            vec![panel::length(self.clues, self.messages), blank(), self.word.clone(), blank()];
        side.extend(self.counts());
        side.push(blank());
        let mut side: Vec<_> = side.into_iter().map(|line| blank().padded(1).then(line)).collect();
        side.extend(panel::alphabet(self.clues, self.alphabet, KEYS_PER_ROW));
        let picture = self.picture.draw(Size::Large, self.clues);
        let mut lines = vec![blank()];
        lines.extend(self.heading(picture[0].width() + 4).wrapped(width));
        lines.push(blank());
        lines.extend(beside(picture, side, 3, width)?);
        lines.push(blank());
        lines.extend(self.reply(width));
        lines.extend(self.help(width));
        lines.push(blank());
        Some(lines.into_iter().map(|line| margin.clone().then(line)).collect())
    }

    fn stacked(&self, size: Size, letters: Vec<Line>, width: usize) -> Option<Vec<Line>> {
        let picture = self.picture.draw(size, self.clues);
        (picture[0].width() <= width).then(|| [picture, letters, self.essentials(width)].concat())
    }

    fn compact(&self, help: Vec<Line>, width: usize) -> Option<Vec<Line>> {
        let mut side = vec![self.word.clone()];
        side.extend(self.counts());
        side.extend(panel::alphabet(self.clues, self.alphabet, KEYS_PER_ROW));
        let mut lines = beside(self.picture.draw(Size::Small, self.clues), side, 2, width)?;
        lines.extend(self.reply(width));
        lines.extend(help);
        lines.push(Line::default());
        Some(lines)
    }

    fn essentials(&self, width: usize) -> Vec<Line> {
        let mut lines = self.word.wrapped(width);
        lines.extend(self.counts().iter().flat_map(|line| line.wrapped(width)));
        lines.extend(self.reply(width));
        lines.push(Line::default());
        lines
    }

    fn letters(&self, width: usize) -> Vec<Line> {
        let rows = panel::alphabet(self.clues, self.alphabet, KEYS_PER_ROW.min(width / KEY_WIDTH));
        [vec![Line::default()], rows, vec![Line::default()]].concat()
    }

    fn heading(&self, indent: usize) -> Line {
        let key = match self.picture {
            Picture::Gallows => "screen-title",
            Picture::Snowman => "hangman-title-gentle",
        };
        let title = Line::new(&t!(self.messages, key), ACCENT);
        title.padded(indent).then(Line::new(&self.caption, FAINT))
    }

    fn counts(&self) -> [Line; 2] {
        [panel::misses(self.clues, self.messages), panel::misses_left(self.clues, self.messages)]
    }

    fn reply(&self, width: usize) -> Vec<Line> {
        let mut lines = self.reply.wrapped(width);
        lines.extend(
            self.revealed.iter().flat_map(|word| panel::meaning(word, width, self.messages)),
        );
        lines.resize(lines.len().max(REPLY_ROWS), Line::default());
        self.notes.iter().flat_map(|note| note.wrapped(width)).chain(lines).collect()
    }

    fn help(&self, width: usize) -> Vec<Line> {
        Line::new(&self.keys, FAINT).wrapped(width)
    }
}

/// Some paragraphs and a question, for a screen that shows no round.
pub(super) fn form(
    paragraphs: &[Line],
    question: &str,
    typed: &str,
    columns: usize,
    rows: usize,
) -> Vec<Line> {
    let width = columns.saturating_sub(1).max(1);
    let mut lines: Vec<_> = paragraphs.iter().flat_map(|line| line.wrapped(width)).collect();
    lines.push(prompt(Line::default(), question, typed, width));
    lines.split_off(lines.len().saturating_sub(rows))
}

fn prompt(margin: Line, question: &str, typed: &str, width: usize) -> Line {
    let room = width.saturating_sub(margin.width());
    let question = Line::new(question, STRONG).wrapped(room.saturating_sub(2)).swap_remove(0);
    let hidden = (question.width() + 1 + typed.chars().count()).saturating_sub(room);
    let typed: String = typed.chars().skip(hidden).collect();
    margin.then(Line::spaced([question, Line::new(&typed, ACCENT)]))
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
    use slovoteka_hangman::Round;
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
            let scene = Scene {
                picture: Picture::Gallows,
                clues: round.clues(),
                alphabet: round.alphabet(),
                word: panel::word(&round),
                caption: "длинная подпись ".repeat(5),
                notes: vec![Line::new(&"длинная подсказка ".repeat(5), PLAIN)],
                reply,
                revealed: Some("КОТ"),
                keys: t!(messages, "hangman-keys"),
                question: t!(messages, "hangman-prompt"),
                messages,
            };
            for (columns, rows) in (4..90).flat_map(|x| [1, 5, 10, 16, 24, 40].map(|y| (x, y))) {
                let lines = scene.lay_out("очень длинная строка", columns, rows);
                assert!(lines.len() <= rows, "{columns}×{rows}");
                assert!(lines.iter().all(|line| line.width() < columns), "{columns}×{rows}");
            }
        }
    }
}
