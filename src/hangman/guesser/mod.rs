//! The player thinks of a word, and the computer guesses it.

mod inquiry;

use std::process::ExitCode;

use anyhow::Context;
use slovoteka_lexicon::WordList;
use slovoteka_messages::{Messages, t};

use self::inquiry::Inquiry;
use super::layout::{self, Scene};
use super::line::{ACCENT, FAINT, Line, PLAIN};
use super::pictures::Picture;
use super::piped;
use super::terminal::{self, Input, Leave, Terminal};
use crate::console::Outcome;

pub(crate) fn play(list: &WordList, picture: Picture, messages: Messages) -> Outcome {
    let alphabet = list.language().map(|language| language.letters().chars().collect());
    let view = View { picture, alphabet: alphabet.unwrap_or_default(), messages };
    let inquiry = Inquiry::new(list, messages);
    if terminal::is_available() { on_terminal(inquiry, &view) } else { in_pipe(inquiry, &view) }
}

fn on_terminal(mut inquiry: Inquiry, view: &View) -> Outcome {
    let terminal = Terminal::take_over()?;
    let leave = loop {
        let question = inquiry.question();
        let input = terminal
            .ask(|typed, columns, rows| view.lay_out(&inquiry, &question, typed, columns, rows))?;
        match input {
            Input::Leave(leave) => break leave,
            Input::Tab => inquiry.undo(),
            Input::Line(typed) if !inquiry.is_over() => {
                let thinking = t!(view.messages, "hangman-thinking");
                terminal
                    .show(|columns, rows| view.lay_out(&inquiry, &thinking, "", columns, rows))?;
                inquiry.answer(&typed);
            }
            Input::Line(typed) if inquiry::is_no(&typed) => break Leave::Quietly,
            Input::Line(typed) if typed.trim().is_empty() || inquiry::is_yes(&typed) => {
                inquiry.restart();
            }
            Input::Line(typed) => inquiry.answer(&typed),
        }
    };
    drop(terminal);
    if inquiry.is_over() {
        terminal::print(&[inquiry.speech()])?;
    }
    Ok(leave.code())
}

fn in_pipe(mut inquiry: Inquiry, view: &View) -> Outcome {
    loop {
        let screen = view.scene(&inquiry).map(|scene| scene.still());
        piped::print(&screen.unwrap_or_else(|| vec![inquiry.speech()]))?;
        if inquiry.is_over() {
            return Ok(ExitCode::SUCCESS);
        }
        piped::print(&[Line::new(&inquiry.question(), PLAIN)])?;
        let typed = piped::read_line()?.with_context(|| t!(view.messages, "solve-input-ended"))?;
        inquiry.answer(&typed);
        piped::print(&[Line::default()])?;
    }
}

struct View {
    picture: Picture,
    alphabet: Vec<char>,
    messages: Messages,
}

impl View {
    fn lay_out(
        &self,
        inquiry: &Inquiry,
        question: &str,
        typed: &str,
        columns: usize,
        rows: usize,
    ) -> Vec<Line> {
        match self.scene(inquiry) {
            Some(scene) => {
                Scene { question: question.to_owned(), ..scene }.lay_out(typed, columns, rows)
            }
            None => {
                layout::form(&[inquiry.speech(), Line::default()], question, typed, columns, rows)
            }
        }
    }

    /// There is none until the length is known.
    fn scene<'a>(&'a self, inquiry: &'a Inquiry) -> Option<Scene<'a>> {
        let clues = inquiry.clues()?;
        // A hidden place shows its number, which is what the player answers with.
        let places = clues.pattern().iter().zip(1..).map(|(shown, place)| match shown {
            Some(letter) => Line::new(&letter.to_string(), ACCENT),
            None => Line::new(&format!("{place}"), FAINT),
        });
        Some(Scene {
            picture: self.picture,
            clues,
            alphabet: &self.alphabet,
            word: Line::spaced(places),
            caption: t!(self.messages, "solve-name"),
            notes: Vec::new(),
            reply: inquiry.speech(),
            revealed: None,
            keys: t!(self.messages, "solve-keys"),
            question: inquiry.question(),
            messages: self.messages,
        })
    }
}
