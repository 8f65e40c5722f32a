//! The one plain reading of what may be laid and what it scores.

use std::collections::BTreeSet;

use slovoteka_lexicon::WordList;

use crate::{
    Board, Direction, Layout, LetterScore, Placement, Play, Premium, Refusal, RuleSet, ScoredWord,
    Square, Tile, Tiles, WordPremiums,
};

/// Decides whether `tiles` from `rack` may be laid on `board`, and scores them.
///
/// ```
/// use slovoteka_erudit::{Board, Direction, Placement, Refusal, RuleSet, Square, judge};
/// use slovoteka_lexicon::WordList;
///
/// let (rules, list, rack) = (RuleSet::default(), WordList::of(["КОТ"]), "КОТ".parse()?);
/// let tiles = Placement::row(Square::new(0, 0), Direction::Across, "КОТ")?;
/// assert_eq!(judge(&rules, &Board::empty(15), &rack, &tiles, &list), Err(Refusal::OffCentre));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(
    rules: &RuleSet,
    board: &Board,
    rack: &Tiles,
    tiles: &[Placement],
    list: &WordList,
) -> Result<Play, Refusal> {
    let mut play = measure(rules, board, rack, tiles)?;
    look_up(rules, &mut play, list)?;
    Ok(play)
}

/// Gives the words of `play` their true spelling, and notes in it those that are not allowed.
pub(crate) fn look_up(rules: &RuleSet, play: &mut Play, list: &WordList) -> Result<(), Refusal> {
    let (mut unknown, mut rare) = (Vec::new(), Vec::new());
    for scored in &mut play.words {
        let readings = list.readings(&scored.word, rules.alphabet());
        match readings.iter().find(|entry| entry.commonness >= rules.least_commonness()) {
            Some(entry) => scored.word = entry.word.to_owned(),
            None if readings.is_empty() => unknown.push(scored.word.clone()),
            None => rare.push(scored.word.clone()),
        }
    }
    play.unlisted = [&unknown[..], &rare].concat();
    ensure(unknown.is_empty(), Refusal::NotAWord(unknown))?;
    ensure(rare.is_empty(), Refusal::RareWord(rare))
}

/// As [`judge`], but takes every run of tiles for a word.
pub fn measure(
    rules: &RuleSet,
    board: &Board,
    rack: &Tiles,
    tiles: &[Placement],
) -> Result<Play, Refusal> {
    let mut tiles = tiles.to_vec();
    tiles.sort_unstable();
    check_squares(rules, board, &tiles)?;
    let fresh: Vec<Placement> =
        tiles.iter().copied().filter(|tile| board.get(tile.square).is_none()).collect();
    check_rack(rules, rack, &tiles, tiles.len() - fresh.len())?;

    let after = board.with(&tiles);
    let fresh: BTreeSet<Square> = fresh.iter().map(|tile| tile.square).collect();
    if rules.switches().layout != Layout::Anywhere {
        check_line(&after, &fresh)?;
    }
    check_joined(board, &after, &fresh)?;

    let fresh_in =
        |run: &[Placement]| run.iter().filter(|tile| fresh.contains(&tile.square)).count();
    let mut words: Vec<_> = after.words().filter(|(_, run)| fresh_in(run) > 0).collect();
    words.sort_by_key(|(_, run)| std::cmp::Reverse((fresh_in(run), run.len())));
    ensure(!words.is_empty(), Refusal::TooShort)?;
    if rules.switches().layout == Layout::OneWord {
        let old_pair = |pair: &[Placement]| fresh_in(pair) == 0;
        ensure(!words[0].1.windows(2).any(old_pair), Refusal::ExtendsWord)?;
        ensure(words.len() == 1, Refusal::SecondWord)?;
    }
    if !rules.switches().repeat_words {
        words.iter().try_for_each(|(_, run)| check_unique(rules, &after, run))?;
    }

    let words: Vec<_> = words.iter().map(|(way, run)| score(rules, *way, run, &fresh)).collect();
    let bonus =
        if fresh.len() == rules.rack_size() { rules.switches().full_rack_bonus.into() } else { 0 };
    let points = words.iter().map(|word| word.points).sum::<i64>() + bonus;
    Ok(Play { tiles, words, bonus, points, unlisted: Vec::new() })
}

pub(crate) fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn check_squares(rules: &RuleSet, board: &Board, sorted: &[Placement]) -> Result<(), Refusal> {
    ensure(!sorted.is_empty(), Refusal::NoTiles)?;
    for (index, &Placement { square, face }) in sorted.iter().enumerate() {
        ensure(board.holds(square), Refusal::OffBoard)?;
        let free = board.get(square).is_none_or(|old| {
            rules.switches().blank_swap && old.blank && !face.blank && old.letter == face.letter
        });
        let alone = index == 0 || sorted[index - 1].square != square;
        ensure(free && alone, Refusal::SquareTaken(square))?;
    }
    Ok(())
}

fn check_rack(
    rules: &RuleSet,
    rack: &Tiles,
    tiles: &[Placement],
    blanks_taken: usize,
) -> Result<(), Refusal> {
    let held = rack.with(std::iter::repeat_n(Tile::Blank, blanks_taken));
    held.without(tiles.iter().map(|tile| tile.face.tile())).map_err(Refusal::NotOnRack)?;
    let blanks: Vec<char> =
        tiles.iter().filter(|tile| tile.face.blank).map(|tile| tile.face.letter).collect();
    for &letter in &blanks {
        ensure(rules.blank_letters().any(|own| own == letter), Refusal::BadBlank(letter))?;
    }
    ensure(blanks.len() >= blanks_taken, Refusal::BlankNotPlayed)
}

fn check_line(after: &Board, fresh: &BTreeSet<Square>) -> Result<(), Refusal> {
    let (Some(&first), Some(&last)) = (fresh.first(), fresh.last()) else { return Ok(()) };
    let direction = if fresh.iter().all(|square| square.row == first.row) {
        Direction::Across
    } else if fresh.iter().all(|square| square.col == first.col) {
        Direction::Down
    } else {
        return Err(Refusal::NotInLine);
    };
    ensure(after.run(first, direction).iter().any(|tile| tile.square == last), Refusal::Gap)
}

fn check_joined(before: &Board, after: &Board, fresh: &BTreeSet<Square>) -> Result<(), Refusal> {
    let mut reached: Vec<Square> = before.tiles().map(|tile| tile.square).collect();
    if reached.is_empty() {
        ensure(fresh.contains(&after.centre()), Refusal::OffCentre)?;
        reached.push(after.centre());
    }
    let mut apart = fresh.clone();
    while let Some(square) = reached.pop() {
        apart.remove(&square);
        let neighbours = Direction::BOTH.into_iter().flat_map(|way| square.beside(way));
        reached.extend(neighbours.filter(|neighbour| apart.contains(neighbour)));
    }
    ensure(apart.is_empty(), Refusal::Detached)
}

fn check_unique(rules: &RuleSet, after: &Board, word: &[Placement]) -> Result<(), Refusal> {
    let folded = |run: &[Placement]| -> String {
        run.iter().map(|tile| rules.alphabet().fold(tile.face.letter)).collect()
    };
    let copies = after.words().filter(|(_, run)| folded(run) == folded(word)).count();
    ensure(copies == 1, Refusal::RepeatedWord(spelling(word)))
}

fn spelling(run: &[Placement]) -> String {
    run.iter().map(|tile| tile.face.letter).collect()
}

fn score(
    rules: &RuleSet,
    direction: Direction,
    run: &[Placement],
    fresh: &BTreeSet<Square>,
) -> ScoredWord {
    let premium = |tile: &Placement| {
        let counts = rules.switches().lasting_premiums || fresh.contains(&tile.square);
        if counts { rules.premium(tile.square) } else { Premium::Plain }
    };
    let letters: Vec<_> = run
        .iter()
        .map(|tile| LetterScore(rules.face_value(tile.face), premium(tile).letter_factor()))
        .collect();
    let factors =
        run.iter().map(|tile| i64::from(premium(tile).word_factor())).filter(|&factor| factor > 1);
    let factor = match rules.switches().word_premiums {
        WordPremiums::Multiply => factors.product(),
        WordPremiums::Add => factors.sum::<i64>().max(1),
    };
    let sum: i64 = letters
        .iter()
        .map(|&LetterScore(value, factor)| i64::from(value) * i64::from(factor))
        .sum();
    ScoredWord {
        word: spelling(run),
        start: run[0].square,
        direction,
        letters,
        factor,
        points: sum * factor,
    }
}
