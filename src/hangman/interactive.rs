//! Round after round on a terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use slovoteka_hangman::{Round, Status};
use slovoteka_messages::{Messages, t};

use super::layout::Scene;
use super::line::{Line, PLAIN, WARM};
use super::terminal::{Input, Terminal};
use super::{gallows, panel};
use crate::console::Outcome;

/// What shells report for a program stopped by Ctrl-C.
const INTERRUPTED: u8 = 130;
const FAREWELL_WIDTH: usize = 79;

#[derive(PartialEq)]
enum Ending {
    Left,
    Interrupted,
    OutOfWords,
}

pub(crate) fn play(
    first: Round,
    more: impl ExactSizeIterator<Item = Round>,
    greeting: Option<String>,
    messages: Messages,
) -> Outcome {
    let reply = match greeting {
        Some(text) => Line::new(&text, WARM),
        None => Line::new(&t!(messages, "hangman-welcome"), PLAIN),
    };
    let mut scene = Scene { round: first, reply, won: 0, lost: 0, messages };
    let ending = play_rounds(&mut scene, more, &Terminal::take_over()?)?;
    for line in farewell(&scene, &ending) {
        writeln!(anstream::stdout(), "{}", line.coloured())?;
    }
    Ok(if ending == Ending::Interrupted { INTERRUPTED.into() } else { ExitCode::SUCCESS })
}

fn play_rounds(
    scene: &mut Scene,
    mut more: impl ExactSizeIterator<Item = Round>,
    terminal: &Terminal,
) -> io::Result<Ending> {
    loop {
        let typed =
            match terminal.ask(|typed, columns, rows| scene.lay_out(typed, columns, rows))? {
                Input::Line(typed) => typed,
                Input::End => return Ok(Ending::Left),
                Input::Interrupt => return Ok(Ending::Interrupted),
            };
        if scene.round.status() == Status::Playing {
            guess(scene, &typed);
            if scene.round.status() != Status::Playing && more.len() == 0 {
                return Ok(Ending::OutOfWords);
            }
            continue;
        }
        match typed.trim().to_lowercase().as_str() {
            "" | "д" | "да" | "y" | "yes" => {
                let Some(round) = more.next() else { return Ok(Ending::OutOfWords) };
                scene.round = round;
                scene.reply = Line::new(&t!(scene.messages, "hangman-next"), PLAIN);
            }
            "н" | "нет" | "n" | "no" | "q" => return Ok(Ending::Left),
            // A guess typed after the end must not wipe the verdict away.
            _ => {}
        }
    }
}

fn guess(scene: &mut Scene, typed: &str) {
    let answer = scene.round.guess(typed);
    scene.reply = panel::reply(&scene.round, answer, scene.messages);
    match scene.round.status() {
        Status::Playing => {}
        Status::Won => scene.won += 1,
        Status::Lost => scene.lost += 1,
    }
}

/// What stays in the terminal once the game's screen is gone.
fn farewell(scene: &Scene, ending: &Ending) -> Vec<Line> {
    let (round, messages) = (&scene.round, scene.messages);
    let mut lines = Vec::new();
    if *ending == Ending::OutOfWords {
        lines = gallows::LARGE.draw(round);
        lines.extend([Line::default(), panel::word(round), panel::misses(round, messages)]);
    }
    lines.push(match round.status() {
        Status::Playing => {
            Line::new(&t!(messages, "hangman-left-early", word = round.secret()), PLAIN)
        }
        Status::Won | Status::Lost => scene.reply.clone(),
    });
    lines.extend(panel::meaning(round, FAREWELL_WIDTH, messages));
    if *ending == Ending::OutOfWords {
        lines.push(Line::new(&t!(messages, "hangman-out-of-words"), PLAIN));
    }
    if scene.won + scene.lost > 0 {
        lines.push(Line::new(&scene.score(), PLAIN));
    }
    lines
}
