//! Keeping the word graphs that searches need.

use std::collections::HashSet;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use slovoteka_engine::{Adviser, Engine};
use slovoteka_erudit::RuleSet;
use tokio::sync::OnceCell;

use crate::error::Result;
use crate::words::Words;

const MAX_ADVISERS: usize = 100;
/// The word graphs of one list and alphabet take megabytes, and serve many rule sets.
const MAX_GRAPHS: usize = 6;

struct Prepared {
    rules: RuleSet,
    words: Weak<Words>,
    /// The first adviser on its word graphs.
    graphs: Arc<OnceCell<Arc<Adviser>>>,
    adviser: OnceCell<Arc<Adviser>>,
}

/// The most recently used last.
#[derive(Default)]
pub(super) struct Advisers(Mutex<Vec<Arc<Prepared>>>);

impl Advisers {
    /// The one for `rules` and `words`. It is `built` only if no other has graphs to share.
    pub(super) async fn get<F: Future<Output = Result<Arc<Adviser>>>>(
        &self,
        rules: &RuleSet,
        words: &Arc<Words>,
        built: impl FnOnce() -> F,
    ) -> Result<Arc<Adviser>> {
        let prepared = self.prepared(rules, words);
        let first = prepared.graphs.get_or_try_init(built).await?;
        let share = || async {
            let own = (first.rules() != rules).then(|| first.for_rules(rules)).flatten();
            own.map_or_else(|| first.clone(), Arc::new)
        };
        Ok(prepared.adviser.get_or_init(share).await.clone())
    }

    fn prepared(&self, rules: &RuleSet, words: &Arc<Words>) -> Arc<Prepared> {
        let (mut prepared, words) = (self.0.lock(), Arc::downgrade(words));
        prepared.retain(|own| own.words.strong_count() > 0);
        let found = prepared.iter().position(|own| own.words.ptr_eq(&words) && own.rules == *rules);
        let latest = found.map(|index| prepared.remove(index)).unwrap_or_else(|| {
            let is_kin = |own: &&Arc<Prepared>| {
                own.words.ptr_eq(&words) && Engine::can_share(&own.rules, rules)
            };
            let graphs =
                prepared.iter().find(is_kin).map(|kin| kin.graphs.clone()).unwrap_or_default();
            Arc::new(Prepared { rules: rules.clone(), words, graphs, adviser: OnceCell::new() })
        });
        prepared.push(latest.clone());
        let graphs = |all: &[Arc<Prepared>]| {
            HashSet::<_>::from_iter(all.iter().map(|it| Arc::as_ptr(&it.graphs))).len()
        };
        while prepared.len() > MAX_GRAPHS
            && (prepared.len() > MAX_ADVISERS || graphs(&prepared) > MAX_GRAPHS)
        {
            prepared.remove(0);
        }
        latest
    }
}
