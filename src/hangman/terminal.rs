//! A terminal taken over for the game, and given back as it was.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::line::Line;

/// More than the longest word, so that one cut short is refused.
const MAX_TYPED_CHARS: usize = 200;
/// What shells report for a program stopped by Ctrl-C.
const INTERRUPTED: u8 = 130;
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Whether a person sits at a terminal that can redraw.
pub(crate) fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(super) enum Input {
    Line(String),
    Tab,
    Leave(Leave),
}

/// How the player left.
#[derive(Clone, Copy)]
pub(super) enum Leave {
    /// Ctrl-D or Esc.
    Quietly,
    /// Ctrl-C.
    Interrupting,
}

impl Leave {
    pub(super) fn code(self) -> ExitCode {
        match self {
            Self::Quietly => ExitCode::SUCCESS,
            Self::Interrupting => INTERRUPTED.into(),
        }
    }
}

/// Reads a line from the keyboard without showing it or taking the screen over.
pub(super) fn read_unseen() -> io::Result<Result<String, Leave>> {
    terminal::enable_raw_mode()?;
    let mut typed = String::new();
    let outcome = loop {
        match read_key(&mut typed) {
            Ok(Some(Input::Line(line))) => break Ok(Ok(line)),
            Ok(Some(Input::Leave(leave))) => break Ok(Err(leave)),
            Ok(_) => {}
            Err(error) => break Err(error),
        }
    };
    terminal::disable_raw_mode()?;
    outcome
}

/// Prints lines that stay once the game's screen is gone.
pub(super) fn print(lines: &[Line]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(anstream::stdout(), "{}", line.coloured()))
}

pub(super) struct Terminal {
    has_colour: bool,
}

impl Terminal {
    pub(super) fn take_over() -> io::Result<Self> {
        #[cfg(unix)]
        restore_when_killed()?;
        // On Windows this also switches escape codes on.
        let has_colour = anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi;
        terminal::enable_raw_mode()?;
        let taken = Self { has_colour };
        // Crossterm watches for resizes only from its first poll, which must precede the first frame.
        event::poll(Duration::ZERO)?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        Ok(taken)
    }

    /// Reads a line, showing `screen(typed, columns, rows)` after each key and resize.
    pub(super) fn ask(
        &self,
        screen: impl Fn(&str, usize, usize) -> Vec<Line>,
    ) -> io::Result<Input> {
        let mut typed = String::new();
        loop {
            self.show(|columns, rows| screen(&typed, columns, rows))?;
            if let Some(input) = read_key(&mut typed)? {
                return Ok(input);
            }
        }
    }

    /// Its columns and rows.
    pub(super) fn size(&self) -> (usize, usize) {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or(USUAL_SIZE);
        (columns.into(), rows.into())
    }

    /// Whether a key or a resize comes within `time`. It is left to be read.
    pub(super) fn stirs_within(&self, time: Duration) -> io::Result<bool> {
        event::poll(time)
    }

    /// Overwrites the old screen in one write, so that nothing flickers.
    pub(super) fn show(&self, screen: impl FnOnce(usize, usize) -> Vec<Line>) -> io::Result<()> {
        let (columns, rows) = self.size();
        let lines = screen(columns, rows);
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(frame, MoveTo(0, row))?;
            frame.extend(if self.has_colour { line.coloured() } else { line.to_string() }.bytes());
            queue!(frame, Clear(ClearType::UntilNewLine))?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        let mut output = io::stdout().lock();
        output.write_all(&frame)?;
        output.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn read_key(typed: &mut String) -> io::Result<Option<Input>> {
    Ok(match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => edit(typed, key),
        _ => None,
    })
}

/// Applies a key to the line being typed, and gives the input if the key ends it.
fn edit(typed: &mut String, key: KeyEvent) -> Option<Input> {
    // AltGr, which types letters on many layouts, arrives as Ctrl with Alt.
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match (key.code, is_control) {
        // Windows reports these keys by their letters on the Russian layout.
        (KeyCode::Char('c' | 'с'), true) => return Some(Input::Leave(Leave::Interrupting)),
        (KeyCode::Char('d' | 'в'), true) | (KeyCode::Esc, _) => {
            return Some(Input::Leave(Leave::Quietly));
        }
        (KeyCode::Tab, _) => return Some(Input::Tab),
        (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => {
            return Some(Input::Line(std::mem::take(typed)));
        }
        (KeyCode::Char('h'), true) | (KeyCode::Backspace, _) => _ = typed.pop(),
        (KeyCode::Char('u' | 'w'), true) => typed.clear(),
        (KeyCode::Char(symbol), false)
            if !symbol.is_control() && typed.chars().count() < MAX_TYPED_CHARS =>
        {
            typed.push(symbol);
        }
        _ => {}
    }
    None
}

fn restore() {
    // These fail only when the terminal is gone.
    let _ = execute!(io::stdout(), LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn restore_when_killed() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
