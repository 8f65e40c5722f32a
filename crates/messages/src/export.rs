//! Messages as JSON, so that a page's scripts speak from the same Fluent files.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::{Map, Value, json};
use slovoteka_lexicon::Language;

use crate::{Catalog, Source};

impl Catalog {
    /// The messages of the files called `names`, by key.
    ///
    /// A message is a list of parts: text, `{"var": NAME}`, or `{"var": NAME, "cases": {…}}`, whose
    /// cases are messages again, with the default one under `*`.
    pub fn export(&self, language: Language, names: &[&str]) -> Value {
        let sources = self.sources.iter().filter(|source| names.contains(&source.name));
        sources.flat_map(|source| messages(source, language)).collect::<Map<_, _>>().into()
    }
}

pub(crate) fn messages(source: &Source, language: Language) -> Vec<(String, Value)> {
    let resource =
        fluent_syntax::parser::parse(source.text(language)).unwrap_or_else(|(partial, _)| partial);
    let exported = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => {
            Some((message.id.name.to_owned(), parts(message.value.as_ref()?)))
        }
        _ => None,
    });
    exported.collect()
}

fn parts(pattern: &Pattern<&str>) -> Value {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => placeable(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let cases = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                (if variant.default { "*" } else { name }.to_owned(), parts(&variant.value))
            });
            json!({"var": placeable(selector)["var"], "cases": cases.collect::<Map<_, _>>()})
        }
    });
    parts.collect()
}

/// Gives null for what scripts cannot format, which the audit then reports.
fn placeable(expression: &InlineExpression<&str>) -> Value {
    match expression {
        InlineExpression::VariableReference { id } => json!({"var": id.name}),
        InlineExpression::StringLiteral { value } => {
            json!(fluent_syntax::unicode::unescape_unicode_to_string(value))
        }
        _ => Value::Null,
    }
}
