//! What the solver is asked and what it answers travels as JSON.

use serde_json::{from_str, to_string};
use slovoteka_hangman::{Clues, Remark, Round, Solver};
use slovoteka_lexicon::WordList;

#[test]
fn clues_and_remarks_come_back_whole() {
    let list = WordList::of(["КИТ", "КОТ", "РОТ"]);
    let mut round = Round::new("КОТ", &list);
    round.guess("И").unwrap();
    round.guess("К").unwrap();
    assert_eq!(&from_str::<Clues>(&to_string(round.clues()).unwrap()).unwrap(), round.clues());
    let remarks = Solver::new(&list).remarks(&round);
    assert_eq!(remarks.len(), 2);
    assert_eq!(from_str::<Vec<Remark>>(&to_string(&remarks).unwrap()).unwrap(), remarks);
}
