//! Finds and chooses the moves of Erudit, under any rule set.
//!
//! An [`Engine`] holds what follows from the rules and the words, and is shared between threads.
//! Each thread asks it for a [`Generator`], which holds the working memory. An [`Adviser`]
//! builds on them to find whole turns, give hints and play as a bot.
//!
//! ```
//! use slovoteka_engine::Engine;
//! use slovoteka_erudit::{Board, RuleSet};
//! use slovoteka_lexicon::WordList;
//!
//! let engine = Engine::new(&RuleSet::preset("original").unwrap(), &WordList::of(["КОТ", "ЩИТ"]));
//! let (grid, rack) = (engine.grid(&Board::empty(15)), engine.rack(&"КОТИЩЕ".parse()?));
//! let mut generator = engine.generator();
//! let best = generator.best(&grid, &rack, 1)[0];
//! assert_eq!((engine.word(&grid, &best).as_str(), best.score()), ("ЩИТ", 13));
//! # Ok::<(), slovoteka_erudit::NotATile>(())
//! ```

mod adviser;
mod bits;
mod bot;
mod calibration;
mod candidate;
mod engine;
mod generator;
mod graph;
mod grid;
mod habits;
mod leaves;
mod rack;
mod review;
mod turn;

pub use adviser::{Adviser, Suggestion, Vocabulary};
pub use bot::{
    Advice, Basis, Budget, Grade, Judgement, Outlook, Puzzle, Ranked, Ranker, Reason, Strategy,
};
pub use candidate::Candidate;
pub use engine::Engine;
pub use generator::Generator;
pub use grid::Grid;
pub use leaves::Leaves;
pub use rack::Rack;
pub use review::{Highlights, Remark, Review, Sight};
