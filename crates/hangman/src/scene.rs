use serde::{Deserialize, Serialize};

/// The drawing that a round's misses change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scene {
    /// A balloon flies away.
    #[default]
    Balloons,
    /// An apple falls.
    Apples,
    /// A petal blows off.
    Flower,
    /// The gallows grows.
    Gallows,
}

impl Scene {
    /// The gentle ones first.
    pub const ALL: &[Self] = &[Self::Balloons, Self::Apples, Self::Flower, Self::Gallows];

    /// Its name in requests.
    pub fn code(self) -> &'static str {
        ["balloons", "apples", "flower", "gallows"][self as usize]
    }
}
