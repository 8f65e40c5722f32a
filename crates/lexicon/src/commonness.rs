/// How common a word is: ten times its Zipf frequency, so 30 means once in a million words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Commonness(pub u8);

impl Commonness {
    /// The least that any word has.
    pub const RARE: Self = Self(0);
    /// From here up, most adults know the word.
    pub const WELL_KNOWN: Self = Self(30);
    /// What a user's word gets when the built-in list does not know it.
    pub const MIDDLING: Self = Self(35);
}
