use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use serde_json::json;
use tempfile::TempDir;

use super::{Client, eventually};

const PROGRAM: &str = env!("CARGO_BIN_EXE_slovoteka");

/// A folder with its own copy of the program and its own data. It outlives its servers.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        let home = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        // A link, since a file that was just written may be too busy to run.
        fs::hard_link(PROGRAM, home.program()).unwrap();
        fs::create_dir_all(home.data_dir()).unwrap();
        home
    }

    /// A file beside the executable.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn program(&self) -> PathBuf {
        self.0.path().join(Path::new(PROGRAM).file_name().unwrap())
    }

    pub(crate) fn data_dir(&self) -> PathBuf {
        self.path("slovoteka-data").join("slovoteka")
    }

    pub(crate) fn write(&self, name: &str, content: &str) {
        fs::write(self.path(name), content).unwrap();
    }

    /// Makes `address` the usual one, so that no test touches the real usual port.
    pub(crate) fn remember(&self, address: SocketAddr) {
        let instance = json!({"socket": address}).to_string();
        fs::write(self.data_dir().join("instance.json"), instance).unwrap();
    }

    /// The program with no arguments. On Linux its default data folder is this home's.
    pub(crate) fn bare(&self) -> Command {
        let mut command = Command::new(self.program());
        command.current_dir(self.0.path()).env("XDG_DATA_HOME", self.path("slovoteka-data"));
        command
    }

    /// `serve` at the remembered address.
    pub(crate) fn serve(&self) -> Command {
        let mut command = self.bare();
        command.args(["serve", "--no-open", "--data-dir"]).arg(self.data_dir());
        command
    }

    /// Starts a server on a free port.
    pub(crate) fn start(&self, options: &[&str]) -> Server {
        Server::spawn(self.serve().args(["--listen", "127.0.0.1:0"]).args(options))
    }

    /// The same, with its standard error kept for [`Self::log`].
    pub(crate) fn start_logging(&self, options: &[&str]) -> Server {
        let log = fs::File::create(self.path("log")).unwrap().into();
        Server::spawn_logging(self.serve().args(["--listen", "127.0.0.1:0"]).args(options), log)
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.data_dir().join("slovoteka.db")
    }

    /// Stops `server` as its owner would.
    #[track_caller]
    pub(crate) fn quit(&self, server: Server) {
        server.bearing(&self.owner_secret()).post("/api/quit", &json!({}));
        assert!(server.wait().success());
    }

    /// What a launch that must fail says.
    #[track_caller]
    pub(crate) fn fail_to_start(&self, options: &[&str]) -> String {
        let output = Server::run(self.serve().args(["--listen", "127.0.0.1:0"]).args(options));
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""), "{output:?}");
        text(&output.stderr).into()
    }

    pub(crate) fn owner_link(&self) -> String {
        let output =
            Server::run(self.bare().args(["owner-link", "--data-dir"]).arg(self.data_dir()));
        text(&output.stdout).trim().into()
    }

    pub(crate) fn owner_secret(&self) -> String {
        self.owner_link().split_once("key=").unwrap().1.into()
    }
}

pub(crate) fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// Killed when dropped, so that a failing test leaves nothing running.
struct Process(Child);

impl Process {
    fn wait(&mut self) -> ExitStatus {
        eventually("the program ends", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A running server, and a client of it with no token.
pub(crate) struct Server {
    process: Process,
    client: Client,
}

impl Server {
    /// Returns once the server has printed its address.
    pub(crate) fn spawn(command: &mut Command) -> Self {
        Self::spawn_logging(command, Stdio::null())
    }

    fn spawn_logging(command: &mut Command, log: Stdio) -> Self {
        let piped = command.stdout(Stdio::piped()).stderr(log);
        let mut process = Process(piped.spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (_, address) = line.split_once("http://").expect("the server prints its address");
        Self { process, client: Client::new(address.trim().parse().unwrap()) }
    }

    /// Runs a command that says little and ends by itself.
    pub(crate) fn run(command: &mut Command) -> Output {
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process(piped.spawn().unwrap());
        Output {
            status: process.wait(),
            stdout: std::io::read_to_string(process.0.stdout.take().unwrap()).unwrap().into(),
            stderr: std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap().into(),
        }
    }

    #[cfg(unix)]
    pub(crate) fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// `kill -9`.
    pub(crate) fn kill(self) {
        drop(self.process);
    }

    /// Waits for a server that was told to stop.
    pub(crate) fn wait(mut self) -> ExitStatus {
        self.process.wait()
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
