use serde::{Deserialize, Serialize};

use super::RuleFault;

/// The value of a switch, as a rule file or a request gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum SwitchValue {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// One of a few names.
    Choice(String),
}

/// A type that a switch can have.
trait Setting: Sized {
    fn read(name: &str, value: &SwitchValue) -> Result<Self, RuleFault>;
}

impl Setting for bool {
    fn read(name: &str, value: &SwitchValue) -> Result<Self, RuleFault> {
        match value {
            SwitchValue::Flag(flag) => Ok(*flag),
            _ => Err(RuleFault::NotAChoice { key: name.into(), choices: &["true", "false"] }),
        }
    }
}

impl Setting for u8 {
    fn read(name: &str, value: &SwitchValue) -> Result<Self, RuleFault> {
        let number = match value {
            SwitchValue::Number(number) => u8::try_from(*number).ok(),
            _ => None,
        };
        number.ok_or_else(|| RuleFault::OutOfRange { key: name.into(), least: 0, most: u8::MAX })
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum $name {
            $($(#[$variant_doc])* #[serde(rename = $text)] $variant,)*
        }

        impl Setting for $name {
            fn read(name: &str, value: &SwitchValue) -> Result<Self, RuleFault> {
                match value {
                    $(SwitchValue::Choice(text) if text == $text => Ok(Self::$variant),)*
                    _ => Err(RuleFault::NotAChoice { key: name.into(), choices: &[$($text),*] }),
                }
            }
        }
    };
}

choice! {
    /// Where the tiles of a turn may lie.
    Layout {
        /// In one line, forming one new word and changing no other.
        OneWord = "one-word",
        /// In one line. They may lengthen words and form cross-words.
        Line = "line",
        /// Anywhere, as long as all end up joined to the board.
        Anywhere = "anywhere",
    }
}

choice! {
    /// How several word premiums under one word combine.
    WordPremiums {
        /// Two triples give ×9.
        Multiply = "multiply",
        /// Two triples give ×6.
        Add = "add",
    }
}

choice! {
    /// What a long run of scoreless turns brings.
    #[non_exhaustive]
    ScorelessEnding {
        /// An offer to finish.
        Offer = "offer",
        /// The end of the game.
        End = "end",
    }
}

macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $default:expr,)*) => {
        /// The rules that families differ on. The defaults are those of `original`.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Switches {
            $($(#[$doc])* pub $name: $kind,)*
        }

        impl Default for Switches {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Switches {
            pub(super) fn set(&mut self, name: &str, value: &SwitchValue) -> Result<(), RuleFault> {
                match name {
                    $(stringify!($name) => self.$name = Setting::read(name, value)?,)*
                    _ => {
                        let known = &[$(stringify!($name)),*];
                        return Err(RuleFault::UnknownKey { key: name.into(), known });
                    }
                }
                Ok(())
            }
        }
    };
}

switches! {
    /// Where the tiles of a turn may lie.
    layout: Layout = Layout::OneWord,
    /// Premiums count under old tiles too, not just in the turn that covers them.
    lasting_premiums: bool = true,
    /// How word premiums combine.
    word_premiums: WordPremiums = WordPremiums::Multiply,
    /// A word may stand on the board more than once.
    repeat_words: bool = true,
    /// What laying a full rack adds.
    full_rack_bonus: u8 = 0,
    /// Tiles are drawn by weight and never run out.
    endless_bag: bool = true,
    /// Everyone sees every rack.
    open_racks: bool = true,
    /// A blank scores as the letter it stands for, not 0.
    blank_scores_letter: bool = false,
    /// A blank on the board may be taken for its real letter, and must be played at once.
    blank_swap: bool = false,
    /// The fewest tiles a finite bag must hold for a swap.
    swap_needs: u8 = 0,
    /// How many rounds without a score stall the game.
    scoreless_rounds: u8 = 3,
    /// The fewest scoreless turns that stall it, however few the players.
    scoreless_turns: u8 = 0,
    /// What a stalled game brings.
    scoreless_ending: ScorelessEnding = ScorelessEnding::Offer,
    /// At the end players lose the value of their tiles, and one who went out gains the sum.
    leftovers_count: bool = false,
    /// Only well-known words count.
    common_words_only: bool = false,
    /// Words get no verdict until they are played, and a non-word costs the turn.
    strict: bool = false,
}

impl Switches {
    /// How many scoreless turns in a row stall a game of so many `players`.
    pub fn stall_length(&self, players: usize) -> usize {
        usize::from(self.scoreless_rounds).saturating_mul(players).max(self.scoreless_turns.into())
    }
}
