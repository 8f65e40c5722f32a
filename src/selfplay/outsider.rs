//! Another program as a player. It is sent a CGP line a turn, and answers a line.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const MAX_ANSWER_BYTES: u64 = 1 << 10;

/// Why there is no answer.
pub(crate) enum Silence {
    Unstartable(io::Error),
    Late,
    Gone,
}

/// It runs once for each game that is played at the same time.
pub(crate) struct Outsider {
    pub(crate) command: String,
    pub(crate) patience: Duration,
    idle: Mutex<Vec<Running>>,
}

struct Running {
    child: Child,
    answers: Receiver<String>,
}

impl Outsider {
    pub(crate) fn new(command: String, patience: Duration) -> Self {
        Self { command, patience, idle: Mutex::default() }
    }

    pub(crate) fn ask(&self, position: &str) -> Result<String, Silence> {
        let idle = self.idle.lock().expect("no thread panics").pop();
        let mut running = idle.map_or_else(|| self.start(), Ok).map_err(Silence::Unstartable)?;
        let input = running.child.stdin.as_mut().ok_or(Silence::Gone)?;
        input.write_all(format!("{position}\n").as_bytes()).or(Err(Silence::Gone))?;
        let answer = running.answers.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Late,
            RecvTimeoutError::Disconnected => Silence::Gone,
        })?;
        self.idle.lock().expect("no thread panics").push(running);
        Ok(answer)
    }

    fn start(&self) -> io::Result<Running> {
        let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        let mut command = Command::new(shell);
        command.args([flag, &self.command]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let mut output = BufReader::new(child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        let (answer, answers) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line)
                && answer.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Running { child, answers })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
