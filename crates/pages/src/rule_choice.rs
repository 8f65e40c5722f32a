//! The rule sets on offer, and the part of the setup form that chooses and changes one.

use maud::{Markup, html};
use slovoteka_erudit::RuleSet;
use slovoteka_lexicon::Language;
use slovoteka_messages::{Messages, t};

use crate::Visit;
use crate::files::picker;

/// How the form asks for a switch's value.
enum Control {
    Flag,
    Number { least: u8 },
    Choice(&'static [&'static str]),
}

const HOUSE_RULES: &[(&str, Control)] = &[
    ("common_words_only", Control::Flag),
    ("strict", Control::Flag),
    ("open_racks", Control::Flag),
    ("endless_bag", Control::Flag),
    ("repeat_words", Control::Flag),
    ("lasting_premiums", Control::Flag),
    ("blank_swap", Control::Flag),
    ("blank_scores_letter", Control::Flag),
    ("leftovers_count", Control::Flag),
    ("layout", Control::Choice(&["one-word", "line", "anywhere"])),
    ("word_premiums", Control::Choice(&["multiply", "add"])),
    ("full_rack_bonus", Control::Number { least: 0 }),
    ("swap_needs", Control::Number { least: 0 }),
    ("scoreless_rounds", Control::Number { least: 1 }),
    ("scoreless_turns", Control::Number { least: 0 }),
    ("scoreless_ending", Control::Choice(&["offer", "end"])),
];

/// A rule set that can be picked.
pub(crate) struct Offer {
    /// None for the rule file that the server was started with.
    pub(crate) preset: Option<&'static str>,
    pub(crate) title: String,
    summary: String,
    /// Whether a page starts on it.
    pub(crate) is_default: bool,
}

pub(crate) fn offers(visit: Visit) -> Vec<Offer> {
    let messages = visit.messages;
    let default = visit.rules.cloned().unwrap_or_else(|| {
        let reads_english = messages.language() == Language::English;
        if reads_english && !visit.has_own_words {
            RuleSet::for_language(Language::English)
        } else {
            RuleSet::default()
        }
    });
    let preset = |name| Offer {
        preset: Some(name),
        title: t!(messages, &format!("preset-{name}")),
        summary: t!(messages, &format!("preset-{name}-summary")),
        is_default: RuleSet::preset(name).as_ref() == Some(&default),
    };
    let mut offers: Vec<_> = RuleSet::preset_names().map(preset).collect();
    if !offers.iter().any(|offer| offer.is_default) {
        let (title, summary) = (default.name().into(), t!(messages, "preset-given-summary"));
        offers.insert(0, Offer { preset: None, title, summary, is_default: true });
    }
    offers
}

pub(crate) fn fieldset(visit: Visit) -> Markup {
    let messages = visit.messages;
    html! {
        fieldset #rule-choice data-given[visit.rules.is_some()] {
            legend { (t!(messages, "rules")) }
            div #presets.presets {
                @for offer in offers(visit) {
                    label.preset {
                        input type="radio" name="preset" value=(offer.preset.unwrap_or_default()) checked[offer.is_default];
                        b { (offer.title) } span.hint { (offer.summary) }
                    }
                }
                label #file-card.preset hidden {
                    input #file-preset type="radio" name="preset" value="file";
                    b #file-name {} span.hint { (t!(messages, "setup-file-summary")) }
                }
            }
            div.side-actions {
                button #show-rules.button.quiet type="button" { (t!(messages, "setup-show-rules")) }
                button #load-rules.button.quiet type="button" { (t!(messages, "setup-load-rules")) }
                (picker("rules-file", RuleSet::MAX_FILE_BYTES))
            }
            p #rules-trouble.notice role="alert" hidden {}
            details #house-rules.house-rules {
                summary { (t!(messages, "house-rules")) " " span #house-changes.hint hidden {} }
                @for (name, control) in HOUSE_RULES { (house_rule(messages, name, control)) }
            }
        }
    }
}

fn house_rule(messages: Messages, name: &str, control: &Control) -> Markup {
    let label = t!(messages, &format!("house-{name}"));
    html! {
        @match control {
            Control::Flag => label.switch { input type="checkbox" name=(name); (label) },
            Control::Number { least } => label.setting {
                span { (label) } input type="number" name=(name) min=(least) max=(u8::MAX);
            },
            Control::Choice(values) => label.setting {
                span { (label) }
                select name=(name) {
                    @for value in *values { option value=(value) { (t!(messages, &format!("house-{name}-{value}"))) } }
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_switch_is_in_the_form() {
        let switches = serde_json::to_value(RuleSet::default().switches()).unwrap();
        let all: BTreeSet<_> = switches.as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(HOUSE_RULES.iter().map(|(name, _)| *name).collect::<BTreeSet<_>>(), all);
    }
}
