//! A terminal taken over for the game, and given back as it was.

use std::io::{self, IsTerminal, Write};

use crossterm::cursor::MoveTo;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::line::Line;

const MAX_TYPED_CHARS: usize = 32;
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Whether a person sits at a terminal that can redraw.
pub(crate) fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(super) enum Input {
    Line(String),
    /// Ctrl-D or Esc.
    End,
    /// Ctrl-C.
    Interrupt,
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
            let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
            let (columns, rows) = size.unwrap_or(USUAL_SIZE);
            self.draw(&screen(&typed, columns.into(), rows.into()))?;
            if let Event::Key(key) = event::read()?
                && key.kind != KeyEventKind::Release
                && let Some(input) = edit(&mut typed, key)
            {
                return Ok(input);
            }
        }
    }

    /// Overwrites the old screen in one write, so that nothing flickers.
    fn draw(&self, lines: &[Line]) -> io::Result<()> {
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

/// Applies a key to the line being typed, and gives the input if the key ends it.
fn edit(typed: &mut String, key: KeyEvent) -> Option<Input> {
    // AltGr, which types letters on many layouts, arrives as Ctrl with Alt.
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match (key.code, is_control) {
        // Windows reports these keys by their letters on the Russian layout.
        (KeyCode::Char('c' | 'с'), true) => return Some(Input::Interrupt),
        (KeyCode::Char('d' | 'в'), true) | (KeyCode::Esc, _) => return Some(Input::End),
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
