//! Hangman through a pipe and on a terminal.

use std::fs;

use slovoteka_lexicon::{Language, builtin};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_slovoteka");

fn folder_with(words: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/words.txt"), words).unwrap();
    folder
}

/// The exit code, standard output and standard error.
fn pipe(words: &str, options: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let folder = folder_with(words);
    let mut command = assert_cmd::Command::new(BINARY);
    command.arg("hangman").args(options).current_dir(&folder).write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_piped_round_is_won_without_colour() {
    let (code, out, _) = pipe("ёжик", &[], "е\nа\nЖ\nй\nк\n");
    assert!(out.contains("\n_ _ _ _\n") && out.contains("\nЁ _ _ _\n") && !out.contains('\x1b'));
    assert!(out.contains("\nОшибки (1 из 7): А\n"));
    assert!(code == 0 && out.ends_with("Вы победили! Загаданное слово — ЁЖИК.\n"), "{out}");
}

#[test]
fn the_seventh_miss_loses() {
    let (code, out, _) = pipe("cat", &["--lang", "en"], "b\nd\ne\nf\ng\nh\ni\nc\n");
    assert!(code == 0 && out.ends_with("You lost. The word was CAT.\n"), "{out}");
}

#[test]
fn slips_cost_nothing_and_early_end_of_input_fails() {
    let input = [b"\xFF\n\n7\nq\n", "л\nл\n".as_bytes(), "я".repeat(9000).as_bytes()].concat();
    let (code, out, err) = pipe("лом", &[], input);
    for hint in ["Введите букву", "Это не буква", "раскладку", "уже была", "по одной букве"]
    {
        assert!(out.contains(hint), "{hint}");
    }
    assert_eq!(out.matches("Ошибки (0 из 7)").count(), 8);
    assert!(code == 1 && err.contains("Ввод закончился"), "{err}");
}

#[test]
fn an_unusable_default_file_is_an_error() {
    let (code, _, err) = pipe("", &[], "");
    assert!(code == 1 && err.contains("words.txt"), "{err}");
}

#[test]
fn a_seed_fixes_the_secret() {
    let input: String = ('а'..='я').flat_map(|letter| [letter, '\n']).collect();
    let play = |seed| pipe("", &["--words", "ru", "--seed", seed], input.clone());
    assert_eq!(play("1"), play("1"));
    assert_ne!(play("1"), play("2"));
}

#[test]
fn english_is_played_with_english_secrets() {
    let input: String = std::iter::once('ж').chain('a'..='z').flat_map(|l| [l, '\n']).collect();
    let mut command = assert_cmd::Command::new(BINARY);
    let empty = tempfile::tempdir().unwrap();
    command.args(["hangman", "--lang", "en"]).current_dir(&empty).write_stdin(input);
    let out = String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap();
    assert!(out.contains("keyboard layout"), "{out}");
    let secret = out.trim_end_matches(['.', '!', '\n']).rsplit(' ').next().unwrap();
    assert!(builtin::secrets(Language::English).contains(secret), "{out}");
}

#[cfg(unix)]
mod terminal {
    use std::io::{Read, Write};
    use std::sync::mpsc;
    use std::time::Duration;

    use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

    use super::*;

    /// Only a hung game takes this long.
    const PATIENCE: Duration = Duration::from_secs(30);

    struct Game {
        parser: vt100::Parser,
        output: mpsc::Receiver<Vec<u8>>,
        keyboard: Box<dyn Write + Send>,
        child: Box<dyn Child + Send + Sync>,
        pty: Box<dyn MasterPty + Send>,
        original_modes: String,
        _folder: TempDir,
    }

    impl Game {
        fn start(words: &str, no_color: &str) -> Self {
            Self::start_with(words, no_color, &[])
        }

        fn start_with(words: &str, no_color: &str, options: &[&str]) -> Self {
            let folder = folder_with(words);
            let pair = native_pty_system().openpty(PtySize::default()).unwrap();
            let original_modes = format!("{:?}", pair.master.get_termios().unwrap());
            let mut command = CommandBuilder::new(BINARY);
            command.arg("hangman");
            command.args(options);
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
            game.wait_for("Ваша буква");
            game
        }

        fn press(&mut self, keys: &str) {
            self.keyboard.write_all(keys.as_bytes()).unwrap();
        }

        fn wait_for(&mut self, text: &str) -> String {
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

        fn has_colour(&self) -> bool {
            self.parser.screen().cell(3, 5).unwrap().fgcolor() != vt100::Color::Default
        }

        /// Waits for the end, checks that the terminal is as it was, and gives the exit code.
        fn finish(&mut self) -> u32 {
            while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
                self.parser.process(&bytes);
            }
            assert!(!self.parser.screen().alternate_screen());
            assert_eq!(format!("{:?}", self.pty.get_termios().unwrap()), self.original_modes);
            self.child.wait().unwrap().exit_code()
        }
    }

    #[test]
    fn the_screen_redraws_in_place_and_marks_letters() {
        let mut game = Game::start("лом", "");
        game.press("я\x7Fл\rб\r");
        let screen = game.wait_for("Буквы Б в слове нет");
        assert_eq!(screen.matches("Ошибки").count(), 1);
        assert!(["Л _ _", "[Л]", "А  ×  В"].iter().all(|text| screen.contains(text)), "{screen}");
        assert!(game.has_colour());
    }

    #[test]
    fn english_secrets_show_the_latin_alphabet() {
        let mut game = Game::start_with("лом", "", &["--words", "en"]);
        game.press("ж\r");
        let screen = game.wait_for("раскладку");
        assert!(screen.contains("A  B  C") && screen.contains("Y  Z"), "{screen}");
        assert!(!screen.contains("Б  В") && screen.contains("0 из 7"), "{screen}");
    }

    #[test]
    fn the_meaning_comes_with_the_verdict_and_not_before() {
        let mut game = Game::start("кот", "");
        game.press("к\rо\r");
        assert!(!game.wait_for("К О _").contains("Значение"));
        game.press("т\r");
        assert_eq!(game.finish(), 0);
        game.wait_for("Значение: самец кошки");
    }

    #[test]
    fn no_color_is_honoured() {
        assert!(!Game::start("лом", "1").has_colour());
    }

    #[test]
    fn rounds_go_on_until_the_words_run_out() {
        let mut game = Game::start("кот\nток", "");
        game.press("к\rо\rт\r");
        let next = if game.wait_for("Ещё раз?").contains("— КОТ") {
            "— ТОК"
        } else {
            "— КОТ"
        };
        game.press("\rк\rо\rт\r");
        assert_eq!(game.finish(), 0);
        let screen = game.wait_for("Побед: 2");
        assert!(screen.contains(next) && screen.contains("Все слова"), "{screen}");
    }

    #[test]
    fn every_way_out_leaves_the_terminal_in_order() {
        for (keys, code) in [("\x03", 130), ("\x04", 0), ("\x1B", 0), ("к\rо\rт\rн\r", 0)] {
            let mut game = Game::start("кот\nток", "");
            game.press(keys);
            assert_eq!(game.finish(), code);
            game.wait_for("Загаданное слово");
        }
        let mut game = Game::start("кот", "");
        let id = game.child.process_id().unwrap();
        std::process::Command::new("sh").args(["-c", &format!("kill {id}")]).status().unwrap();
        assert_ne!(game.finish(), 0);
    }

    #[test]
    fn a_resize_redraws_at_once() {
        let mut game = Game::start("лом", "");
        game.pty.resize(PtySize { rows: 10, cols: 50, ..PtySize::default() }).unwrap();
        assert!(game.wait_for("═╩══════").contains("_ _ _"));
    }
}
