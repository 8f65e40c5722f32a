//! `slovoteka words define`

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_lexicon::meanings::{self, Article};
use slovoteka_lexicon::{NearMiss, builtin, file};
use slovoteka_messages::words::harmless;
use slovoteka_messages::{Messages, near_miss, t};

use crate::console::{Console, Outcome};

pub(super) fn run(typed: &[String], console: Console) -> Outcome {
    let (mut texts, mut code) = (Vec::new(), ExitCode::SUCCESS);
    for text in typed {
        match entry(text, console.messages) {
            Ok(entry) => texts.push(entry),
            Err(lack) => {
                writeln!(io::stderr(), "{lack}")?;
                code = ExitCode::FAILURE;
            }
        }
    }
    io::stdout().write_all(texts.join("\n").as_bytes())?;
    Ok(code)
}

/// What the dictionary says of `text`, or why it says nothing.
fn entry(text: &str, messages: Messages) -> Result<String, String> {
    let no_word = || t!(messages, "check-no-word", text = harmless(text));
    let word = file::normalize(text).ok_or_else(no_word)?;
    let mut articles = meanings::look_up(&word);
    let list = builtin::words(meanings::language_of(&word));
    let is_listed = || list.contains(&meanings::true_spelling(&word));
    let miss = (articles.is_empty() && !is_listed()).then(|| list.near_miss(&word)).flatten();
    if let Some(NearMiss::FormOf(base)) = &miss {
        articles = meanings::look_up(base);
    }
    if articles.is_empty() {
        let heading = heading(&word, meanings::stressed(&word).as_deref());
        let help = miss.map(|miss| format!(" {}", near_miss(&word, &miss, messages.language())));
        return Err(format!(
            "{heading}: {}{}",
            t!(messages, "meaning-none"),
            help.unwrap_or_default()
        ));
    }
    Ok(articles.iter().map(|article| described(&word, article, messages)).collect())
}

fn heading(word: &str, stressed: Option<&str>) -> String {
    stressed.map_or_else(|| word.into(), |stressed| format!("{word} ({stressed})"))
}

fn described(word: &str, article: &Article, messages: Messages) -> String {
    let own = heading(&article.headword, article.stressed.as_deref());
    let is_respelt = article.headword.replace('Ё', "Е") == word.replace('Ё', "Е");
    let title = if is_respelt {
        own
    } else {
        format!("{word}: {}", t!(messages, "meaning-form", word = own))
    };
    let senses =
        article.senses.iter().zip(1..).map(|(sense, number)| format!("  {number}. {sense}\n"));
    let credit = t!(messages, "meaning-source", source = article.source.code());
    format!("{title}\n{}  {credit}\n", String::from_iter(senses))
}
