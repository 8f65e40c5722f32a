use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use slovoteka_lexicon::Language;

/// One Fluent file in every language.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// The file's name, without the extension.
    pub name: &'static str,
    /// Its Russian text.
    pub russian: &'static str,
    /// Its English text.
    pub english: &'static str,
}

impl Source {
    pub(crate) fn text(&self, language: Language) -> &'static str {
        if language == Language::English { self.english } else { self.russian }
    }
}

/// Fluent files, parsed for a language when it is first spoken.
pub struct Catalog {
    pub(crate) sources: &'static [Source],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()],
}

impl Catalog {
    /// A catalog of `sources`, fit for a `static`.
    pub const fn new(sources: &'static [Source]) -> Self {
        Self { sources, bundles: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    /// The messages in `language`.
    pub fn speak(&'static self, language: Language) -> Messages {
        let bundle = self.bundles[language as usize].get_or_init(|| {
            let locale = language.code().parse().expect("a language code is a locale");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Isolation marks would show in terminals, and neither language runs right to left.
            bundle.set_use_isolating(false);
            for source in self.sources {
                let parsed = FluentResource::try_new(source.text(language).to_owned());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            bundle
        });
        Messages { bundle, language }
    }
}

/// A catalog's messages in one language.
#[derive(Clone, Copy)]
pub struct Messages {
    bundle: &'static FluentBundle<FluentResource>,
    language: Language,
}

impl Messages {
    /// The language spoken.
    pub fn language(self) -> Language {
        self.language
    }

    /// Whether there is a message `key`.
    pub fn has(self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// The work behind [`t!`](crate::t). A missing message or argument fails a debug build, and
    /// shows as its name in a release.
    #[doc(hidden)]
    pub fn format(self, key: &str, arguments: &FluentArgs) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {key}");
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}
