//! A class's results as a CSV file that Excel opens with a double click.
//!
//! Every figure is a whole number: Excel would take `3/5` for a date, and `1.5` too in Russian.

use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, t};

use super::results::{AttemptTally, ClassResults};

/// Without it Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Quotes alone do not stop Excel from taking `=1+1` for a formula, or `1-2` for a date.
fn text(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// A row: whose it is, their totals, and for each word the wins and then the misses.
fn figures(name: &str, all: &AttemptTally, words: &[&AttemptTally]) -> Vec<String> {
    let each = |figure: fn(&AttemptTally) -> usize| {
        words.iter().map(move |word| match word.played {
            0 => String::new(),
            _ => figure(word).to_string(),
        })
    };
    let totals = [all.won, all.played, all.misses].map(|figure| figure.to_string());
    let by_word = each(|word| word.won).chain(each(|word| word.misses));
    [text(name)].into_iter().chain(totals).chain(by_word).collect()
}

pub(super) fn write(ClassResults { words, pupils }: &ClassResults, messages: Messages) -> String {
    // Excel splits at the system's list separator. A `sep=` line would make it ignore the mark.
    let separator = if messages.language() == Language::Russian { ";" } else { "," };
    let mut file = String::from(BYTE_ORDER_MARK);
    let mut add = |cells: Vec<String>| file.extend([&cells.join(separator), "\r\n"]);

    let totals = ["class-pupil", "class-won", "class-played", "class-misses"];
    let headings = (totals.into_iter().map(|key| t!(messages, key)))
        .chain(words.iter().map(|it| it.word.clone()))
        .chain(words.iter().map(|it| t!(messages, "class-misses-on", word = &it.word)));
    add(headings.map(|heading| text(&heading)).collect());
    for pupil in pupils {
        let each = Vec::from_iter(pupil.attempts.iter().map(|it| AttemptTally::of([it])));
        add(figures(&pupil.name, &pupil.tally, &Vec::from_iter(&each)));
    }
    let all = AttemptTally::of(pupils.iter().flat_map(|pupil| &pupil.attempts));
    let each = Vec::from_iter(words.iter().map(|word| &word.tally));
    add(figures(&t!(messages, "class-whole"), &all, &each));
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_excel_would_work_out_or_split_stays_text() {
        for typed in ["=1+1", "+7", "-2", "@A1", "＝1", "007", "1-2", "\t=1"] {
            assert_eq!(text(typed), format!("\"'{typed}\""));
        }
        assert_eq!(text("Аня\";=1+1"), "\"Аня\"\";=1+1\"");
    }
}
