//! Round after round on a terminal.

use std::io;
use std::time::Duration;

use slovoteka_hangman::{Mode, Round, Status};
use slovoteka_messages::t;

use super::game::{self, Game, Secrets};
use super::layout::{self, Scene};
use super::line::{FAINT, Line, PLAIN, WARM};
use super::panel;
use super::records::Recorder;
use super::terminal::{self, Input, Leave, Terminal};
use crate::console::Outcome;

/// How often the verdict's screen looks whether the streak has come.
const GLANCE: Duration = Duration::from_millis(15);

struct Sitting<'a> {
    game: &'a Game<'a>,
    secrets: Secrets<'a>,
    recorder: Recorder,
    round: Round,
    reply: Line,
    /// The words of the rounds that have ended.
    played: Vec<String>,
    won: usize,
    lost: usize,
}

pub(crate) fn play<'a>(
    game: &'a Game,
    mut secrets: Secrets<'a>,
    recorder: Recorder,
    greeting: Option<String>,
) -> Outcome {
    let terminal = Terminal::take_over()?;
    let round = match next_round(&mut secrets, game, &terminal)? {
        Ok(round) => round,
        Err(leave) => return Ok(leave.code()),
    };
    let reply = match (greeting, game.mode) {
        (Some(text), _) => Line::new(&text, WARM),
        (None, Mode::Evil) => Line::new(&t!(game.messages, "hangman-welcome-evil"), PLAIN),
        (None, _) => Line::new(&t!(game.messages, "hangman-welcome"), PLAIN),
    };
    let mut sitting =
        Sitting { game, secrets, recorder, round, reply, played: Vec::new(), won: 0, lost: 0 };
    let leave = sitting.play_rounds(&terminal)?;
    let (columns, _) = terminal.size();
    drop(terminal);
    let printed = terminal::print(&sitting.farewell(columns.saturating_sub(1)));
    sitting.recorder.finish();
    printed?;
    Ok(leave.code())
}

fn next_round(
    secrets: &mut Secrets,
    game: &Game,
    terminal: &Terminal,
) -> io::Result<Result<Round, Leave>> {
    if let Secrets::Dealt(rounds) = secrets {
        return Ok(rounds.next().ok_or(Leave::Quietly));
    }
    let question = t!(game.messages, "hangman-secret-prompt");
    let mut text = [Line::new(&t!(game.messages, "hangman-secret"), PLAIN), Line::default()];
    loop {
        let input = terminal.ask(|typed, columns, rows| {
            layout::form(&text, &question, &"•".repeat(typed.chars().count()), columns, rows)
        })?;
        match input {
            Input::Line(typed) => match game::round_on(&typed) {
                Some(round) => return Ok(Ok(round)),
                None => text[1] = Line::new(&t!(game.messages, "screen-bad-secret"), WARM),
            },
            Input::Tab => {}
            Input::Leave(leave) => return Ok(Err(leave)),
        }
    }
}

impl Sitting<'_> {
    fn play_rounds(&mut self, terminal: &Terminal) -> io::Result<Leave> {
        loop {
            let is_playing = self.round.status() == Status::Playing;
            let typed = match self.ask(terminal)? {
                Input::Leave(leave) => return Ok(leave),
                Input::Line(typed) => Some(typed),
                Input::Tab => None,
            };
            if is_playing {
                self.step(typed.as_deref());
                // The word of the day stays on the screen, for its remarks.
                if self.is_out_of_words() && !self.is_daily() {
                    return Ok(Leave::Quietly);
                }
                continue;
            }
            match typed.map(|typed| typed.trim().to_lowercase()).as_deref() {
                None => {
                    if let Some(leave) = self.show_remarks(terminal)? {
                        return Ok(leave);
                    }
                }
                Some("" | "д" | "да" | "y" | "yes") => {
                    match next_round(&mut self.secrets, self.game, terminal)? {
                        Ok(round) => self.round = round,
                        Err(leave) => return Ok(leave),
                    }
                    self.reply = Line::new(&t!(self.game.messages, "screen-next"), PLAIN);
                }
                Some("н" | "нет" | "n" | "no" | "q") => return Ok(Leave::Quietly),
                // A guess typed after the end must not wipe the verdict away.
                Some(_) => {}
            }
        }
    }

    fn ask(&mut self, terminal: &Terminal) -> io::Result<Input> {
        if self.recorder.is_busy() {
            terminal.show(|columns, rows| self.scene().lay_out("", columns, rows))?;
            while self.recorder.is_busy() && !terminal.stirs_within(GLANCE)? {}
        }
        let scene = self.scene();
        terminal.ask(|typed, columns, rows| scene.lay_out(typed, columns, rows))
    }

    /// Plays a typed line, or without one takes a hint.
    fn step(&mut self, typed: Option<&str>) {
        self.reply = match typed {
            Some(typed) => self.game.play(&mut self.round, typed, &self.played),
            None => self.game.hint(&mut self.round),
        };
        self.won += usize::from(self.round.status() == Status::Won);
        self.lost += usize::from(self.round.status() == Status::Lost);
        if self.round.status() != Status::Playing {
            self.played.push(self.round.secret().into());
        }
        self.recorder.add(&self.round, self.game.mode);
    }

    fn scene(&self) -> Scene<'_> {
        let mut scene = self.game.scene(&self.round, self.reply.clone());
        if let Some(score) = self.score() {
            let comma = if scene.caption.is_empty() { "" } else { " · " };
            scene.caption = format!("{}{comma}{score}", scene.caption);
        }
        if let (Some(streak), Some(_)) = (self.recorder.streak(), scene.revealed) {
            scene.reply = Line::spaced([scene.reply, Line::new(streak, PLAIN)]);
        }
        scene
    }

    /// Shows them a screenful at a time. Only Ctrl-C leaves the game from here.
    fn show_remarks(&self, terminal: &Terminal) -> io::Result<Option<Leave>> {
        let thinking =
            Scene { question: t!(self.game.messages, "hangman-thinking"), ..self.scene() };
        terminal.show(|columns, rows| thinking.lay_out("", columns, rows))?;
        let remarks = self.game.remarks(&self.round);
        let page = |start: usize, columns: usize, rows: usize| {
            let lines = remarks.iter().flat_map(|line| line.wrapped(columns.saturating_sub(1)));
            let mut rest = lines.skip(start);
            let shown: Vec<_> = rest.by_ref().take(rows.saturating_sub(1).max(1)).collect();
            (shown, rest.next().is_some())
        };
        let mut start = 0;
        loop {
            let input = terminal.ask(|_, columns, rows| {
                let (shown, has_more) = page(start, columns, rows);
                let key = if has_more { "hangman-more" } else { "hangman-back" };
                layout::form(&shown, &t!(self.game.messages, key), "", columns, rows)
            })?;
            let (columns, rows) = terminal.size();
            match (input, page(start, columns, rows)) {
                (Input::Leave(Leave::Interrupting), _) => return Ok(Some(Leave::Interrupting)),
                (Input::Line(_) | Input::Tab, (shown, true)) => start += shown.len(),
                _ => return Ok(None),
            }
        }
    }

    fn is_daily(&self) -> bool {
        matches!(self.game.mode, Mode::Daily(_))
    }

    fn is_out_of_words(&self) -> bool {
        self.round.status() != Status::Playing
            && matches!(&self.secrets, Secrets::Dealt(rounds) if rounds.len() == 0)
    }

    fn score(&self) -> Option<String> {
        (self.won + self.lost > 0 && !self.is_daily())
            .then(|| t!(self.game.messages, "hangman-score", won = self.won, lost = self.lost))
    }

    /// What stays in the terminal once the game's screen is gone.
    fn farewell(&self, width: usize) -> Vec<Line> {
        let (round, messages) = (&self.round, self.game.messages);
        let plain = |text: String| Line::new(&text, PLAIN);
        let mut lines = match round.status() {
            Status::Playing if self.is_daily() => vec![plain(t!(messages, "hangman-left-daily"))],
            Status::Playing => {
                vec![plain(t!(messages, "hangman-left-early", word = round.secret()))]
            }
            _ if self.is_out_of_words() => self.game.scene(round, self.reply.clone()).still(),
            _ => vec![self.reply.clone()],
        };
        if round.status() != Status::Playing {
            lines.extend(panel::meaning(round.secret(), width, messages));
            if self.game.explains {
                lines.extend(self.game.remarks(round));
            }
        }
        if let Some(result) = self.game.result_to_share(round) {
            lines.extend([Line::new(&t!(messages, "hangman-share-this"), FAINT), plain(result)]);
        } else if self.is_out_of_words() {
            lines.push(plain(t!(messages, "hangman-out-of-words")));
        }
        lines.extend(self.score().map(plain));
        lines
    }
}
