//! One round in plain text, a guess a line.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::bail;
use slovoteka_hangman::{Round, Status};
use slovoteka_messages::{Messages, t};

use super::line::Line;
use super::{gallows, panel};
use crate::console::Outcome;

const MAX_LINE_BYTES: u64 = 4096;

pub(crate) fn play(mut round: Round, messages: Messages) -> Outcome {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    output.write_all(screen(&round, None, messages).as_bytes())?;
    while round.status() == Status::Playing {
        let Some(typed) = read_line(&mut input)? else {
            bail!(t!(messages, "hangman-input-ended"));
        };
        let answer = round.guess(&typed);
        let reply = panel::reply(&round, answer, messages);
        write!(output, "\n{}", screen(&round, Some(reply), messages))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn screen(round: &Round, reply: Option<Line>, messages: Messages) -> String {
    let mut lines = gallows::LARGE.draw(round);
    lines.extend([Line::default(), panel::word(round), Line::default()]);
    lines.extend([panel::misses(round, messages), panel::misses_left(round, messages)]);
    lines.extend(reply);
    let mut text: String =
        lines.iter().map(|line| format!("{}\n", line.to_string().trim_end())).collect();
    if round.status() == Status::Playing {
        text += &t!(messages, "hangman-prompt");
        text.push('\n');
    }
    text
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
