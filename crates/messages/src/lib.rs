//! What slovoteka says, in Russian and English.
//!
//! A [`Catalog`] is a set of Fluent files. Every sentence of the program is in this crate's
//! `locales`: [`PLAY`] and [`TERMINAL`] speak them, and [`Describe`] puts the game crates' typed
//! errors into words.
//!
//! ```
//! use slovoteka_lexicon::Language;
//! use slovoteka_messages::{Catalog, Source, t};
//!
//! static CATALOG: Catalog = Catalog::new(&[Source {
//!     name: "demo",
//!     russian: "tiles = { $count } { $count ->\n [one] фишка\n [few] фишки\n *[many] фишек\n}",
//!     english: "tiles = { $count } { $count ->\n [one] tile\n *[other] tiles\n}",
//! }]);
//!
//! assert_eq!(t!(CATALOG.speak(Language::Russian), "tiles", count = 22), "22 фишки");
//! ```

mod audit;
mod catalog;
mod catalogs;
mod dictionary;
mod erudit;
mod export;
mod gcg;
mod rules;
pub mod words;

pub use catalog::{Catalog, Messages, Source};
pub use catalogs::{PLAY, TERMINAL};
pub use dictionary::near_miss;
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
use slovoteka_lexicon::Language;

/// Something that can be told to a player.
pub trait Describe {
    /// One or two whole sentences in `language`.
    fn describe(&self, language: Language) -> String;
}

/// Formats a message: `t!(messages, "key", name = value, …)`.
#[macro_export]
macro_rules! t {
    ($messages:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)*
        $messages.format($key, &arguments)
    }};
}

/// Embeds `locales/ru/NAME.ftl` and `locales/en/NAME.ftl` of the calling crate as a [`Source`].
#[macro_export]
macro_rules! source {
    ($name:literal) => {
        $crate::Source {
            name: $name,
            russian: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/ru/",
                $name,
                ".ftl"
            )),
            english: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/locales/en/",
                $name,
                ".ftl"
            )),
        }
    };
}
