//! The eight pictures, in two sizes.

use slovoteka_hangman::{MAX_MISSES, Round, Status};

use super::line::{BAD, GOOD, Line, PLAIN, STRONG, WARM};

/// Rows of the last picture. Beside each is the miss that adds each character, or `w` for wood,
/// `g` for grass and `f` for the face.
pub(super) struct Gallows(&'static [(&'static str, &'static str)]);

pub(super) const LARGE: Gallows = Gallows(&[
    (r"   ╔══╤════════╤══   ", "   wwwwwwwwwwwwwww   "),
    (r"   ║ /         │     ", "   w w         1     "),
    (r"   ║/        ╭─┴─╮   ", "   ww        22222   "),
    (r"   ║         │...│   ", "   w         2fff2   "),
    (r"   ║         ╰─┬─╯   ", "   w         22222   "),
    (r"   ║          /█\    ", "   w          435    "),
    (r"   ║         / █ \   ", "   w         4 3 5   "),
    (r"   ║          / \    ", "   w          6 7    "),
    (r"   ║         /   \   ", "   w         6   7   "),
    (r"  /║\                ", "  www                "),
    (r"▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀", "ggggggggggggggggggggg"),
]);

pub(super) const SMALL: Gallows = Gallows(&[
    (r" ╔════╤ ", " wwwwww "),
    (r" ║/   │ ", " ww   1 "),
    (r" ║    O ", " w    2 "),
    (r" ║   /│\", " w   435"),
    (r" ║   / \", " w   6 7"),
    (r"═╩══════", "wwwwwwww"),
]);

const FACES: [&str; MAX_MISSES + 1] = ["", "", "•.•", "•-•", "o.o", "O.O", ">.<", "x.x"];
const HAPPY_FACE: &str = "^.^";

impl Gallows {
    /// Lines of equal width.
    pub(super) fn draw(&self, round: &Round) -> Vec<Line> {
        let misses = round.clues().miss_count();
        let (face, body) = match round.status() {
            Status::Playing => (FACES[misses], STRONG),
            Status::Won if !FACES[misses].is_empty() => (HAPPY_FACE, GOOD),
            Status::Won => ("", GOOD),
            Status::Lost => (FACES[misses], BAD),
        };
        let mut face = face.chars();
        let mut paint = |(symbol, part): (char, char)| match part {
            'w' => (symbol, WARM),
            'g' => (symbol, GOOD),
            'f' => (face.next().unwrap_or(' '), body),
            _ if part.to_digit(10).is_some_and(|miss| miss as usize <= misses) => (symbol, body),
            _ => (' ', PLAIN),
        };
        let rows = self.0.iter();
        rows.map(|(row, parts)| row.chars().zip(parts.chars()).map(&mut paint).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use slovoteka_lexicon::WordList;

    use super::*;

    #[test]
    fn each_miss_adds_to_the_picture() {
        for gallows in [LARGE, SMALL] {
            let mut round = Round::new("ЛОМ", &WordList::default());
            let strokes = |round: &Round| {
                let picture: String = gallows.draw(round).iter().map(Line::to_string).collect();
                picture.replace(' ', "").chars().count()
            };
            for letter in ["а", "б", "в", "г", "д", "ж", "з"] {
                let before = strokes(&round);
                round.guess(letter).unwrap();
                assert!(strokes(&round) > before);
            }
        }
    }
}
