/// A language that slovoteka speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Russian, `ru`.
    #[default]
    Russian,
    /// English, `en`.
    English,
}

impl Language {
    /// Every language, the default first.
    pub const ALL: &[Self] = &[Self::Russian, Self::English];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Russian => "ru",
            Self::English => "en",
        }
    }

    /// The language with this ISO 639-1 code.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.code() == code)
    }

    /// The capital letters, in alphabetical order.
    pub const fn letters(self) -> &'static str {
        match self {
            Self::Russian => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            Self::English => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        }
    }
}
