//! One round in plain text, a guess a line.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::Context;
use slovoteka_hangman::Status;
use slovoteka_messages::t;

use super::game::{self, Game, Secrets};
use super::line::Line;
use super::records::Recorder;
use super::{panel, terminal};
use crate::console::Outcome;

const MAX_LINE_BYTES: u64 = 4096;

pub(crate) fn play(game: &Game, secrets: Secrets, mut recorder: Recorder) -> Outcome {
    let messages = game.messages;
    let mut round = match secrets {
        Secrets::Dealt(mut rounds) => rounds.next().expect("a loaded list has a word"),
        Secrets::Typed => {
            let typed = if io::stdin().is_terminal() {
                writeln!(io::stderr(), "{}", t!(messages, "hangman-secret"))?;
                match terminal::read_unseen()? {
                    Ok(typed) => typed,
                    Err(leave) => return Ok(leave.code()),
                }
            } else {
                read_line()?.unwrap_or_default()
            };
            game::round_on(&typed).with_context(|| t!(messages, "hangman-bad-first-line"))?
        }
    };
    let mut scene = game.scene(&round, Line::default());
    while round.status() == Status::Playing {
        print(&scene.still())?;
        writeln!(io::stdout(), "{}", scene.question)?;
        let typed = read_line()?.with_context(|| t!(messages, "hangman-input-ended"))?;
        let reply = game.play(&mut round, &typed, &[]);
        scene = game.scene(&round, reply);
        writeln!(io::stdout())?;
    }
    recorder.add(&round, game.mode);
    let mut lines = scene.still();
    if game.gives_clues {
        lines.extend(panel::definition(round.secret(), messages));
    }
    if game.explains {
        lines.push(Line::default());
        lines.extend(game.remarks(&round));
    }
    let printed = print(&lines).and_then(|()| {
        game.result_to_share(&round).map_or(Ok(()), |result| writeln!(io::stdout(), "{result}"))
    });
    recorder.finish();
    printed?;
    Ok(ExitCode::SUCCESS)
}

pub(super) fn print(lines: &[Line]) -> io::Result<()> {
    let text: String =
        lines.iter().map(|line| format!("{}\n", line.to_string().trim_end())).collect();
    io::stdout().write_all(text.as_bytes())
}

pub(super) fn read_line() -> io::Result<Option<String>> {
    let input = &mut io::stdin().lock();
    let mut line = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
