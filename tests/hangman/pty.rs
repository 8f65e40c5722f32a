//! A game on a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::home::{BINARY, arguments, folder_with};

/// Only a hung game takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Game {
    parser: vt100::Parser,
    output: mpsc::Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
    pub(crate) child: Box<dyn Child + Send + Sync>,
    pub(crate) pty: Box<dyn MasterPty + Send>,
    original_modes: String,
    _folder: TempDir,
}

impl Game {
    pub(crate) fn start(words: &str, no_color: &str) -> Self {
        Self::start_with(words, no_color, &[])
    }

    pub(crate) fn start_with(words: &str, no_color: &str, options: &[&str]) -> Self {
        let folder = folder_with(words);
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let original_modes = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments(options));
        command.cwd(folder.path());
        command.env_clear();
        command.env("TERM", "xterm");
        command.env("NO_COLOR", no_color);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let size = |length: u16| length.try_into().unwrap();
        let mut game = Self {
            parser: vt100::Parser::new(size(24), size(80), 0),
            output,
            keyboard: pair.master.take_writer().unwrap(),
            child,
            pty: pair.master,
            original_modes,
            _folder: folder,
        };
        game.wait_for(match options {
            ["solve", ..] => "Сколько в нём букв",
            ["--friend", ..] => "Слово:",
            _ => "Ваша буква",
        });
        game
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        loop {
            let screen = self.parser.screen().contents();
            if screen.contains(text) {
                return screen;
            }
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in\n{screen}");
            };
            self.parser.process(&bytes);
        }
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.parser.screen().cell(3, 5).unwrap().fgcolor() != vt100::Color::Default
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit code.
    pub(crate) fn finish(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(!self.parser.screen().alternate_screen());
        assert_eq!(format!("{:?}", self.pty.get_termios().unwrap()), self.original_modes);
        self.child.wait().unwrap().exit_code()
    }
}
