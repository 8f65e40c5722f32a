//! Finds the moves of Erudit, under any rule set.
//!
//! An [`Engine`] holds what follows from the rules and the words, and is shared between threads.
//! Each thread asks it for a [`Generator`], which holds the working memory.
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

mod bits;
mod candidate;
mod engine;
mod generator;
mod graph;
mod grid;
mod rack;

pub use candidate::Candidate;
pub use engine::Engine;
pub use generator::Generator;
pub use grid::Grid;
pub use rack::Rack;
