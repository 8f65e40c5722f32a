//! Writing a file.

use super::{
    ENDING_NOTE, HEAD_START_NOTE, Inexpressible, LIMIT_NOTE, RESIGNATION_NOTE, RULES_DESCRIPTION,
    TIMEOUT_NOTE,
};
use crate::{Board, Entry, EntryKind, Play, RuleSet, Transcript};

/// The file of a game, in UTF-8.
pub fn write(sheet: &Transcript) -> Result<String, Inexpressible> {
    let nicknames = nicknames(&sheet.names);
    let mut lines = vec!["#character-encoding UTF-8".to_owned()];
    for (seat, (nickname, name)) in nicknames.iter().zip(&sheet.names).enumerate() {
        lines.push(format!("#player{} {nickname} {name}", seat + 1));
    }
    lines.push(format!("#description {RULES_DESCRIPTION} {}", rules_text(&sheet.rules)));
    let mut turn = 0;
    for (board, entry) in sheet.positions() {
        turn += usize::from(entry.deed.is_turn());
        let nickname = nicknames.get(entry.seat).ok_or(Inexpressible::NoSuchSeat(turn))?;
        let moves = moves(&board, entry, turn)?;
        lines.extend(moves.iter().map(|fields| format!(">{nickname}: {fields}")));
        let timeout = (entry.deed == EntryKind::Timeout).then_some(TIMEOUT_NOTE);
        let notes = timeout.into_iter().chain(entry.note.lines());
        lines.extend(notes.map(|note| format!("#note {note}")));
    }
    let resigned = sheet.resigned.iter().filter_map(|&seat| nicknames.get(seat));
    lines.extend(resigned.map(|nickname| format!("#note {RESIGNATION_NOTE} {nickname}")));
    lines.extend(sheet.head_starts.iter().filter_map(|&(seat, points)| {
        Some(format!("#note {HEAD_START_NOTE} {} {points}", nicknames.get(seat)?))
    }));
    lines.extend(sheet.points_limit.map(|points| format!("#note {LIMIT_NOTE} {points}")));
    if sheet.is_finished && !sheet.shows_an_ending() {
        lines.push(format!("#note {ENDING_NOTE}"));
    }
    lines.extend(sheet.last_rack.iter().map(|(seat, rack)| format!("#rack{} {rack}", seat + 1)));
    Ok(lines.join("\n") + "\n")
}

/// One word each, and no two alike.
fn nicknames(names: &[String]) -> Vec<String> {
    let mut taken: Vec<String> = Vec::new();
    for (name, number) in names.iter().zip(1..) {
        let mut nickname = name.replace(|symbol: char| !symbol.is_alphanumeric(), "_");
        while taken.contains(&nickname) {
            nickname = format!("{nickname}_{number}");
        }
        taken.push(nickname);
    }
    taken
}

fn rules_text(rules: &RuleSet) -> String {
    if RuleSet::preset(rules.name()).as_ref() == Some(rules) {
        return rules.name().into();
    }
    serde_json::to_string(rules).expect("a rule set is plain data")
}

fn moves(board: &Board, entry: &Entry, turn: usize) -> Result<Vec<String>, Inexpressible> {
    let Entry { rack, points, total, .. } = entry;
    let what = match &entry.deed {
        EntryKind::Play(play) => format!("{rack} {}", word(board, play, turn)?),
        EntryKind::Withdrawn(play) => {
            let (word, lost) = (word(board, play, turn)?, play.points - points);
            return Ok(vec![
                format!("{rack} {word} {:+} {}", play.points, total + lost),
                format!("{rack} -- -{lost} {total}"),
            ]);
        }
        EntryKind::Exchange { count, tiles } if tiles.len() < *count => format!("{rack} -{count}"),
        EntryKind::Exchange { tiles, .. } => format!("{rack} -{tiles}"),
        EntryKind::Pass | EntryKind::Timeout => format!("{rack} -"),
        EntryKind::ChallengeBonus => " (challenge)".into(),
        EntryKind::TimePenalty => " (time)".into(),
        EntryKind::Leftovers(tiles) if *points < 0 => format!("{tiles} ({tiles})"),
        EntryKind::Leftovers(tiles) => format!(" ({tiles})"),
    };
    Ok(vec![format!("{what} {points:+} {total}")])
}

/// The square and the letters of the one word that holds every tile of `play`.
fn word(board: &Board, play: &Play, turn: usize) -> Result<String, Inexpressible> {
    if play.tiles.iter().any(|tile| board.get(tile.square).is_some()) {
        return Err(Inexpressible::BlankSwap(turn));
    }
    let mut words = play.words.iter();
    let main = words
        .find(|word| play.tiles.iter().all(|tile| word.squares().any(|own| own == tile.square)))
        .ok_or(Inexpressible::SeveralWords(turn))?;
    let symbol = |square| {
        play.tiles.iter().find(|tile| tile.square == square).map_or('.', |tile| tile.face.into())
    };
    let letters: String = main.squares().map(symbol).collect();
    Ok(format!("{} {letters}", main.start.notation(main.direction)))
}
