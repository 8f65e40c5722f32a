//! A review for people.

use slovoteka_engine::{Ranked, Remark, Review, Sight};
use slovoteka_erudit::{Entry, EntryKind, Move, Play, Transcript};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Describe, Messages, t};
use slovoteka_service::view::{Comment, Reviewed};

const INDENT: &str = "       ";

pub(crate) fn in_words(reviewed: &Reviewed, messages: Messages) -> String {
    let (sheet, review) = (reviewed.transcript(), reviewed.review());
    let teller = Teller { reviewed, sheet, review, messages };
    let mut lines = vec![t!(messages, "review-rules", name = harmless(sheet.rules.name()))];
    let mut turn = 0;
    let mut numbers = Vec::new();
    for (index, (entry, remark)) in sheet.entries.iter().zip(&review.remarks).enumerate() {
        turn += usize::from(entry.deed.is_turn());
        numbers.push(turn);
        let number = if entry.deed.is_turn() { format!("{turn}.") } else { String::new() };
        lines.extend([String::new(), format!("{number:>4} {}", teller.headline(entry))]);
        let details = teller.advice(index).into_iter().chain(teller.flags(entry, remark));
        let notes = entry.note.lines().map(|line| format!("# {}", harmless(line)));
        lines.extend(details.chain(notes).map(|line| format!("{INDENT}{line}")));
    }
    lines.extend(teller.key_turns(&numbers));
    if !sheet.is_finished {
        lines.extend([String::new(), t!(messages, "review-unfinished")]);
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
    reviewed: &'a Reviewed,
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

    fn advice(&self, index: usize) -> Vec<String> {
        let (entry, remark) = (&self.sheet.entries[index], &self.review.remarks[index]);
        let (messages, exact) = (self.messages, usize::from(self.review.is_exact));
        let made = entry.deed.play().map(|play| &play.tiles);
        let better = self.reviewed.comment(index, messages).and_then(|it| it.better_play);
        let mut lines = self.verdict(index);
        match (&remark.best, remark.sight) {
            _ if !entry.deed.is_turn() => {}
            (_, Sight::Unknown | Sight::Skipped) => lines.push(t!(messages, "review-no-rack")),
            (None, _) => lines.push(t!(messages, "review-no-move")),
            (Some(best), _) if Some(&best.tiles) == made || Some(best) == better => {}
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

    /// The verdict with its reason, and the better turn.
    fn verdict(&self, index: usize) -> Vec<String> {
        let messages = self.messages;
        let Some(Comment { judgement, why, better_play, .. }) =
            self.reviewed.comment(index, messages)
        else {
            return Vec::new();
        };
        let chance = |turn: &Ranked| {
            turn.chance.map(|it| t!(messages, "review-chance", chance = (100.0 * it).round()))
        };
        let line =
            |parts: [Option<String>; 3]| Vec::from_iter(parts.into_iter().flatten()).join(" ");
        let grade = t!(messages, "review-verdict", verdict = judgement.grade().code());
        let better = judgement.better.as_ref().map(|(turn, _)| {
            let named = match (better_play, &turn.attempt) {
                (Some(play), _) => scored(play),
                (_, Move::Exchange(tiles)) if !tiles.is_empty() => {
                    t!(messages, "review-exchange", tiles = tiles.to_string())
                }
                _ => t!(messages, "review-pass"),
            };
            let kept = (!turn.kept.is_empty())
                .then(|| t!(messages, "review-kept", tiles = turn.kept.to_string()));
            line([Some(t!(messages, "report-better", turn = named)), kept, chance(turn)])
        });
        [line([Some(format!("{grade}.")), why, chance(&judgement.made)])]
            .into_iter()
            .chain(better)
            .collect()
    }

    /// `numbers` holds the turn of each entry.
    fn key_turns(&self, numbers: &[usize]) -> Vec<String> {
        let told = self.reviewed.key_turns().into_iter().flat_map(|index| {
            let headline =
                format!("{:>3}. {}", numbers[index], self.headline(&self.sheet.entries[index]));
            [headline]
                .into_iter()
                .chain(self.verdict(index).into_iter().map(|line| format!("{INDENT}{line}")))
        });
        let told = Vec::from_iter(told);
        if told.is_empty() {
            told
        } else {
            [vec![String::new(), t!(self.messages, "review-key-turns")], told].concat()
        }
    }

    fn flags(&self, entry: &Entry, remark: &Remark) -> impl Iterator<Item = String> {
        let messages = self.messages;
        let unlisted = entry.deed.laid().map(|play| &play.unlisted).filter(|it| !it.is_empty());
        let flags = [
            unlisted.map(|words| t!(messages, "review-unlisted", words = words.join(", "))),
            unlisted.and(entry.deed.play()).map(|_| t!(messages, "review-own-list")),
            (entry.fault.as_ref())
                .map(|it| t!(messages, "review-fault", cause = it.describe(messages.language()))),
            remark.recount.map(|points| t!(messages, "review-recount", points = points)),
            remark.retotal.map(|total| t!(messages, "review-retotal", total = total)),
        ];
        flags.into_iter().flatten().map(|flag| format!("! {flag}"))
    }

    /// `numbers` holds the turn of each entry.
    fn summary(&self, seat: usize, numbers: &[usize]) -> Vec<String> {
        let Self { sheet, review, messages, .. } = *self;
        let find = review.highlights[seat].best_find.and_then(|index| {
            let entry = &sheet.entries[index];
            let play = format!("{} {:+}", words(entry.deed.play()?), entry.points);
            Some(t!(messages, "report-find", turn = numbers[index], play = play))
        });
        let accuracy =
            self.reviewed.accuracy(seat).map(|it| t!(messages, "report-accuracy", accuracy = it));
        let mut standing = format!("{}: {}", harmless(&sheet.names[seat]), sheet.score(seat));
        if sheet.resigned.contains(&seat) {
            standing = t!(messages, "report-resigned", standing = standing);
        }
        let highlights = accuracy.into_iter().chain(find).map(|line| format!("  {line}"));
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
