//! How the program speaks: its language, its warnings and its last word.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use slovoteka_lexicon::Language;
use slovoteka_messages::{Describe, Messages, t};

/// How a command ends. An error is a whole sentence for the user, or a bare [`io::Error`] from the
/// standard streams.
pub(crate) type Outcome = anyhow::Result<ExitCode>;

#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub(crate) messages: Messages,
}

impl Console {
    pub(crate) fn new(language: Language) -> Self {
        Self { messages: slovoteka_messages::TERMINAL.speak(language) }
    }

    pub(crate) fn language(self) -> Language {
        self.messages.language()
    }

    /// A typed error, put into words.
    pub(crate) fn failure(self, error: &impl Describe) -> anyhow::Error {
        anyhow::Error::msg(error.describe(self.language()))
    }

    pub(crate) fn inform(self, text: &str) {
        report(text, Style::new());
    }

    pub(crate) fn warn(self, text: &str) {
        report(text, AnsiColor::Yellow.on_default());
    }

    pub(crate) fn complain(self, text: &str) {
        report(text, AnsiColor::Red.on_default());
    }

    pub(crate) fn conclude(self, outcome: Outcome) -> ExitCode {
        let error = match outcome {
            Ok(code) => return code,
            Err(error) => error,
        };
        match error.chain().next().and_then(|outermost| outermost.downcast_ref::<io::Error>()) {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Some(error) => {
                self.complain(&t!(self.messages, "stream-failed", detail = error.to_string()));
            }
            None => self.complain(&error.to_string()),
        }
        ExitCode::FAILURE
    }

    /// Waits for Enter, if someone is there to press it.
    pub(crate) fn wait_until_read(self) {
        if io::stdin().is_terminal() && io::stderr().is_terminal() {
            self.inform(&t!(self.messages, "press-enter"));
            io::stdin().lines().next();
        }
    }
}

fn report(text: &str, style: Style) {
    // With standard error closed there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{text}{style:#}");
}
