//! What answers a line: the command's rules, or others that the line's operations ask for.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use anyhow::anyhow;
use slovoteka_engine::{Adviser, Engine};
use slovoteka_erudit::{RuleSet, SwitchValue, cgp};
use slovoteka_lexicon::Language;
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;

use super::By;
use crate::console::Console;
use crate::word_source::Lists;

const MAX_WARNINGS: usize = 20;
const MAX_QUOTED_CHARS: usize = 60;
/// The operations that change the game, each with the values that mean our own.
const GAME_CHANGING: [(&str, &[&str]); 5] = [
    ("var", &["classic"]),
    ("bdn", &["crosswordgame"]),
    ("ld", &["english", "russian"]),
    ("etl", &["7"]),
    ("mcnz", &["6"]),
];

pub(super) enum Analyst {
    Scorer(Box<Engine>),
    Judge(Box<Adviser>),
}

impl Analyst {
    pub(super) fn rules(&self) -> &RuleSet {
        match self {
            Self::Scorer(engine) => engine.rules(),
            Self::Judge(adviser) => adviser.rules(),
        }
    }

    fn for_rules(&self, rules: &RuleSet) -> Option<Self> {
        Some(match self {
            Self::Scorer(engine) => Self::Scorer(engine.for_rules(rules)?.into()),
            Self::Judge(adviser) => Self::Judge(adviser.for_rules(rules)?.into()),
        })
    }
}

/// How a line's rules differ from the command's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Variant {
    is_english: bool,
    bonus: Option<u8>,
}

pub(crate) struct Analysts {
    pub(super) usual: Arc<Analyst>,
    are_rules_named: bool,
    by: By,
    lists: Lists,
    console: Console,
    variants: Mutex<HashMap<Variant, Arc<Analyst>>>,
    warned: Mutex<HashSet<String>>,
}

fn build(rules: &RuleSet, by: By, lists: &Lists) -> anyhow::Result<Analyst> {
    let words = lists.for_rules(rules)?;
    Ok(match by {
        By::Score => Analyst::Scorer(Engine::new(rules, words.list()).into()),
        By::Equity | By::Win => Analyst::Judge(Adviser::new(rules, words.list()).into()),
    })
}

impl Analysts {
    pub(crate) fn new(
        named: Option<RuleSet>,
        by: By,
        lists: Lists,
        console: Console,
    ) -> anyhow::Result<Self> {
        let are_rules_named = named.is_some();
        let usual = Arc::new(build(&named.unwrap_or_default(), by, &lists)?);
        let (variants, warned) = Default::default();
        Ok(Self { usual, are_rules_named, by, lists, console, variants, warned })
    }

    /// The analyst that `line` asks for, unless that is the usual one.
    pub(super) fn for_line(
        &self,
        line: &str,
        number: usize,
    ) -> anyhow::Result<Option<Arc<Analyst>>> {
        let mut variant = Variant::default();
        for (code, value) in cgp::operations(line) {
            let is_one_of =
                |values: &[&str]| values.iter().any(|it| it.eq_ignore_ascii_case(value));
            variant.is_english |= code == "ld" && is_one_of(&["english"]) && !self.are_rules_named;
            if code == "bb" {
                let bad = |_| {
                    anyhow!(t!(self.console.messages, "moves-bad-bonus", most = u32::from(u8::MAX)))
                };
                variant.bonus = Some(value.parse().map_err(bad)?);
            }
            if GAME_CHANGING.iter().any(|(changing, ours)| code == *changing && !is_one_of(ours)) {
                self.warn_of(format!("{code} {value}"), number);
            }
        }
        if variant == Variant::default() {
            return Ok(None);
        }
        let mut variants = self.variants.lock().expect("no thread panics");
        if !variants.contains_key(&variant) {
            let analyst = self.analyst(variant, variants.values())?;
            variants.insert(variant, Arc::new(analyst));
        }
        Ok(variants.get(&variant).cloned())
    }

    fn analyst<'a>(
        &'a self,
        variant: Variant,
        others: impl Iterator<Item = &'a Arc<Analyst>>,
    ) -> anyhow::Result<Analyst> {
        let mut rules = match variant.is_english {
            true => RuleSet::for_language(Language::English),
            false => self.usual.rules().clone(),
        };
        if let Some(bonus) = variant.bonus {
            let changed = rules.with_switch("full_rack_bonus", &SwitchValue::Number(bonus.into()));
            rules = changed.map_err(|fault| self.console.failure(&fault))?;
        }
        let shared = others.chain([&self.usual]).find_map(|other| other.for_rules(&rules));
        shared.map_or_else(|| build(&rules, self.by, &self.lists), Ok)
    }

    fn warn_of(&self, operation: String, line: usize) {
        let operation = harmless(&String::from_iter(operation.chars().take(MAX_QUOTED_CHARS)));
        let mut warned = self.warned.lock().expect("no thread panics");
        if warned.len() < MAX_WARNINGS && warned.insert(operation.clone()) {
            let messages = self.console.messages;
            let cause = t!(messages, "moves-unknown-operation", operation = operation);
            self.console.warn(&t!(messages, "at-line", line = line, cause = cause));
        }
    }
}
