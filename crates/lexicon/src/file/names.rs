//! What people call the columns of a list.

use unicode_normalization::UnicodeNormalization;

use super::cells::{split_notes, trim};

const WORDS: &str = "слово,слова,термин,лемма,фраза,выражение,словосочетание,слово или фраза,\
    word,words,term,lemma,headword,phrase,expression";
const CLUES: &str = "перевод,значение,определение,толкование,подсказка,описание,объяснение,загадка,\
    translation,meaning,definition,hint,clue,description,gloss";
const SIDES: &str = "вопрос,ответ,русский,английский,немецкий,французский,испанский,по-русски,\
    по-английски,рус,англ,question,answer,front,back,russian,english,german,french,spanish,ru,en";
const OTHERS: &str = "№,№ п/п,номер,тема,категория,пример,ударение,транскрипция,часть речи,теги,\
    метки,оценка,балл,частота,уровень,дата,id,topic,category,example,transcription,pos,\
    part of speech,tags,score,count,frequency,freq,rank,level,date";

/// What a column holds, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Words,
    Clues,
    /// A language or a side of a card, which may be either of the two.
    Side,
    /// Neither of the two, such as topics or marks.
    Other,
    Unknown,
}

impl Name {
    pub(super) fn of(field: &str) -> Self {
        let field = trim(trim(split_notes(field).0).trim_end_matches(':'));
        let name: String = field.chars().take(32).flat_map(char::to_lowercase).nfc().collect();
        let is_among = |names: &str, name: &str| names.split(',').any(|usual| usual == name);
        let kinds = [
            (WORDS, Self::Words),
            (CLUES, Self::Clues),
            (SIDES, Self::Side),
            (OTHERS, Self::Other),
        ];
        if let Some((_, kind)) = kinds.into_iter().find(|(names, _)| is_among(names, &name)) {
            return kind;
        }
        // `Перевод на английский`
        let begins_so = name.split_once(' ').is_some_and(|(first, _)| is_among(CLUES, first));
        if begins_so && field.starts_with(char::is_uppercase) { Self::Clues } else { Self::Unknown }
    }
}
