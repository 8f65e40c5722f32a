use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use slovoteka_lexicon::Language;

use crate::{Catalog, export};

impl Catalog {
    /// What is wrong with the files, for a test to assert on: bad syntax, a repeated or
    /// untranslated key, other variables in a translation, or a Russian plural with a form missing.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut shapes = Vec::new();
        for &language in Language::ALL {
            let mut shape = BTreeMap::new();
            for source in self.sources {
                if let Err((_, errors)) = fluent_syntax::parser::parse(source.text(language)) {
                    faults.push(format!("{}/{}: {errors:?}", language.code(), source.name));
                }
                for (key, message) in export::messages(source, language) {
                    let mut variables = BTreeSet::new();
                    if !is_sound(&message, language, &mut variables) {
                        faults.push(format!(
                            "{key}: a plural form is missing, or a reference is used"
                        ));
                    }
                    if shape.insert(key.clone(), variables).is_some() {
                        faults.push(format!("{key} stands twice"));
                    }
                }
            }
            shapes.push(shape);
        }
        let keys: BTreeSet<_> = shapes.iter().flat_map(BTreeMap::keys).collect();
        let uneven = keys
            .into_iter()
            .filter(|&key| shapes.iter().any(|shape| shape.get(key) != shapes[0].get(key)));
        faults.extend(uneven.map(|key| format!("{key} differs between languages")));
        faults
    }
}

fn is_sound(message: &Value, language: Language, variables: &mut BTreeSet<String>) -> bool {
    message.as_array().into_iter().flatten().all(|part| {
        variables.extend(part["var"].as_str().map(str::to_owned));
        let Some(cases) = part["cases"].as_object() else { return !part.is_null() };
        let whole =
            language != Language::Russian || cases.contains_key("one") == cases.contains_key("few");
        whole && cases.values().all(|case| is_sound(case, language, variables))
    })
}
