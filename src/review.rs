//! A review for people.

use slovoteka_engine::{Remark, Review, Sight};
use slovoteka_erudit::{Entry, EntryKind, Play, Transcript};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, Messages, t};

const INDENT: &str = "       ";

pub(crate) fn in_words(sheet: &Transcript, review: &Review, messages: Messages) -> String {
    let teller = Teller { sheet, review, messages };
    let mut lines = vec![t!(messages, "review-rules", name = harmless(sheet.rules.name()))];
    let mut turn = 0;
    let mut numbers = Vec::new();
    for (entry, remark) in sheet.entries.iter().zip(&review.remarks) {
        turn += usize::from(entry.deed.is_turn());
        numbers.push(turn);
        let number = if entry.deed.is_turn() { format!("{turn}.") } else { String::new() };
        lines.extend([String::new(), format!("{number:>4} {}", teller.headline(entry))]);
        let details = teller.advice(entry, remark).into_iter().chain(teller.flags(entry, remark));
        let notes = entry.note.lines().map(|line| format!("# {}", harmless(line)));
        lines.extend(details.chain(notes).map(|line| format!("{INDENT}{line}")));
    }
    lines.extend((0..sheet.names.len()).flat_map(|seat| teller.summary(seat, &numbers)));
    if let Some(situation) = sheet.last_situation() {
        lines.extend([
            String::new(),
            t!(messages, "report-position", position = situation.to_string()),
        ]);
    }
    lines.join("\n")
}

struct Teller<'a> {
    sheet: &'a Transcript,
    review: &'a Review,
    messages: Messages,
}

impl Teller<'_> {
    fn headline(&self, entry: &Entry) -> String {
        let messages = self.messages;
        let deed = match &entry.deed {
            EntryKind::Play(play) => words(play),
            EntryKind::Withdrawn(play) => t!(messages, "review-withdrawn", play = words(play)),
            EntryKind::Exchange { count, tiles } if tiles.len() < *count => {
                t!(messages, "review-exchange-count", count = count)
            }
            EntryKind::Exchange { tiles, .. } | EntryKind::Leftovers(tiles) => {
                t!(messages, &format!("review-{}", entry.deed.kind()), tiles = tiles.to_string())
            }
            deed => t!(messages, &format!("review-{}", deed.kind())),
        };
        let rack = if entry.rack.is_empty() { String::new() } else { format!(" [{}]", entry.rack) };
        let name = harmless(&self.sheet.names[entry.seat]);
        format!("{name}{rack}: {deed} {:+} = {}", entry.points, entry.total)
    }

    fn advice(&self, entry: &Entry, remark: &Remark) -> Vec<String> {
        let (messages, exact) = (self.messages, usize::from(self.review.is_exact));
        let made = entry.deed.play().map(|play| &play.tiles);
        let mut lines = Vec::new();
        match (&remark.best, remark.sight) {
            _ if !entry.deed.is_turn() => {}
            (_, Sight::Unknown | Sight::Skipped) => lines.push(t!(messages, "review-no-rack")),
            (None, _) => lines.push(t!(messages, "review-no-move")),
            (Some(best), _) if Some(&best.tiles) == made => {
                lines.push(t!(messages, "report-is-best", exact = exact));
            }
            (Some(best), _) => lines.push(t!(
                messages,
                "report-best",
                exact = exact,
                play = scored(best),
                missed = remark.missed
            )),
        }
        if let Some(common) = remark.common.as_ref().filter(|&it| Some(it) != remark.best.as_ref())
        {
            lines.push(t!(messages, "report-common", play = scored(common)));
        }
        lines.extend((remark.sight == Sight::Part).then(|| t!(messages, "review-sight-part")));
        lines
    }

    fn flags(&self, entry: &Entry, remark: &Remark) -> impl Iterator<Item = String> {
        let messages = self.messages;
        let unlisted = entry.deed.laid().map(|play| &play.unlisted).filter(|it| !it.is_empty());
        let flags = [
            unlisted.map(|words| t!(messages, "review-unlisted", words = words.join(", "))),
            (entry.fault.as_ref())
                .map(|it| t!(messages, "review-fault", cause = it.describe(messages.language()))),
            remark.recount.map(|points| t!(messages, "review-recount", points = points)),
            remark.retotal.map(|total| t!(messages, "review-retotal", total = total)),
        ];
        flags.into_iter().flatten().map(|flag| format!("! {flag}"))
    }

    /// `numbers` holds the turn of each entry.
    fn summary(&self, seat: usize, numbers: &[usize]) -> Vec<String> {
        let Self { sheet, review, messages } = *self;
        let find = review.highlights[seat].best_find.and_then(|index| {
            let entry = &sheet.entries[index];
            let play = format!("{} {:+}", words(entry.deed.play()?), entry.points);
            Some(t!(messages, "report-find", turn = numbers[index], play = play))
        });
        let miss = review.highlights[seat].biggest_miss.and_then(|index| {
            let Remark { best, missed, .. } = &review.remarks[index];
            let play = scored(best.as_ref()?);
            Some(t!(messages, "report-miss", turn = numbers[index], play = play, missed = missed))
        });
        let mut standing = format!("{}: {}", harmless(&sheet.names[seat]), sheet.score(seat));
        if sheet.resigned.contains(&seat) {
            standing = t!(messages, "report-resigned", standing = standing);
        }
        let highlights = find.into_iter().chain(miss).map(|line| format!("  {line}"));
        [String::new(), standing].into_iter().chain(highlights).collect()
    }
}

/// The main word's square, and the words. A blank that the play lays is in lower case.
fn words(play: &Play) -> String {
    let is_blank = |square| play.tiles.iter().any(|it| it.square == square && it.face.blank);
    let words = play.words.iter().map(|word| {
        let letters = word.word.chars().zip(word.squares());
        let cased = |(letter, square): (char, _)| match is_blank(square) {
            true => letter.to_lowercase().to_string(),
            false => letter.to_string(),
        };
        letters.map(cased).collect::<String>()
    });
    let square = play.words.first().map(|word| word.start.notation(word.direction));
    format!("{} {}", square.unwrap_or_default(), Vec::from_iter(words).join(", "))
}

fn scored(play: &Play) -> String {
    format!("{} {:+}", words(play), play.points)
}
