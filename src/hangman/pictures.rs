//! The eight pictures, of a gallows or of a snowman, in two sizes.

use slovoteka_hangman::{Clues, MAX_MISSES, Status};

use super::line::{ACCENT, BAD, GOOD, Line, PLAIN, STRONG, WARM};

/// Rows of the last picture. Beside each is the miss that adds each character, or `w` for wood,
/// `g` for grass, `s` for snow and `f` for the face.
type Rows = &'static [(&'static str, &'static str)];

const LARGE_GALLOWS: Rows = &[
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
];

const SMALL_GALLOWS: Rows = &[
    (r" ╔════╤ ", " wwwwww "),
    (r" ║/   │ ", " ww   1 "),
    (r" ║    O ", " w    2 "),
    (r" ║   /│\", " w   435"),
    (r" ║   / \", " w   6 7"),
    (r"═╩══════", "wwwwwwww"),
];

const LARGE_SNOWMAN: Rows = &[
    (r"  *      ┌─┐      *  ", "  s      777      s  "),
    (r"        ─┴─┴─        ", "        77777        "),
    (r"     * ( ^.^ )  *    ", "     s 3 444 3  s    "),
    (r"   \    ╰───╯    /   ", "   5    33333    6   "),
    (r"    \ ╭───────╮ /    ", "    5 222222222 6    "),
    (r"*    \│   •   │/    *", "s    52   2   26    s"),
    (r"      ╰───────╯      ", "      222222222      "),
    (r"    ╭───────────╮    ", "    1111111111111    "),
    (r" *  │     •     │  * ", " s  1     1     1  s "),
    (r"    ╰───────────╯    ", "    1111111111111    "),
    (r"▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀", "sssssssssssssssssssss"),
];

const SMALL_SNOWMAN: Rows = &[
    (r"*  ▄█▄  ", "s  777  "),
    (r"  (^.^)*", "  34443s"),
    (r" \( • )/", " 52 2 26"),
    (r" (  •  )", " 1  1  1"),
    (r"▀▀▀▀▀▀▀▀", "ssssssss"),
];

const FACES: [&str; MAX_MISSES + 1] = ["", "", "•.•", "•-•", "o.o", "O.O", ">.<", "x.x"];
const HAPPY_FACE: &str = "^.^";

/// What the misses build.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Picture {
    Gallows,
    Snowman,
}

#[derive(Clone, Copy)]
pub(super) enum Size {
    Large,
    Small,
}

impl Picture {
    pub(crate) fn new(is_gentle: bool) -> Self {
        if is_gentle { Self::Snowman } else { Self::Gallows }
    }

    /// Lines of equal width.
    pub(super) fn draw(self, size: Size, clues: &Clues) -> Vec<Line> {
        let rows = match (self, size) {
            (Self::Gallows, Size::Large) => LARGE_GALLOWS,
            (Self::Gallows, Size::Small) => SMALL_GALLOWS,
            (Self::Snowman, Size::Large) => LARGE_SNOWMAN,
            (Self::Snowman, Size::Small) => SMALL_SNOWMAN,
        };
        let misses = clues.miss_count();
        let (face, body) = match clues.status() {
            _ if self == Self::Snowman => ("", STRONG),
            Status::Playing => (FACES[misses], STRONG),
            Status::Won if !FACES[misses].is_empty() => (HAPPY_FACE, GOOD),
            Status::Won => ("", GOOD),
            Status::Lost => (FACES[misses], BAD),
        };
        let mut face = face.chars();
        let mut paint = |(symbol, part): (char, char)| match part {
            'w' => (symbol, WARM),
            'g' => (symbol, GOOD),
            's' => (symbol, ACCENT),
            'f' => (face.next().unwrap_or(' '), body),
            _ if part.to_digit(10).is_some_and(|miss| miss as usize <= misses) => (symbol, body),
            _ => (' ', PLAIN),
        };
        let rows = rows.iter();
        rows.map(|(row, parts)| row.chars().zip(parts.chars()).map(&mut paint).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use slovoteka_hangman::Round;
    use slovoteka_lexicon::WordList;

    use super::*;

    #[test]
    fn each_miss_adds_to_the_picture() {
        let pictures = [Picture::Gallows, Picture::Snowman];
        for (picture, size) in
            pictures.into_iter().flat_map(|p| [(p, Size::Large), (p, Size::Small)])
        {
            let mut round = Round::new("ЛОМ", &WordList::default());
            let strokes = |round: &Round| {
                let picture: String =
                    picture.draw(size, round.clues()).iter().map(Line::to_string).collect();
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
