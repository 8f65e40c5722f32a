use slovoteka_lexicon::WordList;

use crate::{Date, Round};

/// The round that everyone with this `list` gets on `date`, unless the list is empty. The days go
/// through the whole list in a shuffled order before any word comes again.
///
/// ```
/// use slovoteka_hangman::{Date, word_of_the_day};
/// use slovoteka_lexicon::WordList;
///
/// let list = WordList::of(["КИТ", "КОТ", "РОТ"]);
/// let on = |day| word_of_the_day(&list, Date::constant(2000, 1, day)).unwrap();
/// assert_eq!(on(1), on(1));
/// assert_ne!(on(1), on(2));
/// ```
pub fn word_of_the_day(list: &WordList, date: Date) -> Option<Round> {
    let day = date.duration_since(Date::constant(2000, 1, 1)).as_hours() / 24;
    let length = i64::try_from(list.len()).ok().filter(|&length| length > 0)?;
    let (lap, place) = (day.div_euclid(length), day.rem_euclid(length));
    let mut order: Vec<_> = list.iter().map(|entry| (lot(entry.word, lap), entry.word)).collect();
    let (_, (_, word), _) = order.select_nth_unstable(place as usize);
    Some(Round::new(word, list))
}

/// Written out, because the word must not change with the platform or a library's release.
pub(crate) fn lot(word: &str, lap: i64) -> u64 {
    word.chars().fold(lap as u64, |sum, letter| {
        let mixed = (sum ^ u64::from(letter)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 31
    })
}
