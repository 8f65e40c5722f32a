//! `slovoteka serve`, and `slovoteka` alone.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::anyhow;
use slovoteka_lexicon::{Language, WordSource};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_web::{Address, Config, Launch, LaunchError};

use crate::console::{Console, Outcome};
use crate::data_dir::{DataDirOption, store_failure};
use crate::rule_source::RulesOption;
use crate::word_source::{self, WordsOption};

const MAX_BLOCKING_THREADS: usize = 16;

#[derive(Default, clap::Args)]
pub(crate) struct Arguments {
    #[arg(long, value_name = "ADDRESS", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    data_dir: DataDirOption,
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    source: WordsOption,
    #[command(flatten)]
    rules: RulesOption,
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    seed: Option<u64>,
}

/// Takes `localhost:PORT` and a bare port too.
fn socket_address(text: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    let port = text.strip_prefix("localhost:").unwrap_or(text);
    text.parse().or_else(|_| format!("127.0.0.1:{port}").parse())
}

pub(crate) fn run(arguments: Arguments, console: Console) -> Outcome {
    let named = arguments.source.named();
    let words = named.clone().unwrap_or(WordSource::Builtin(Language::default()));
    let mut config = Config::new(arguments.data_dir.resolve(console)?, words);
    config.optional_words = word_source::beside_executable().filter(|_| named.is_none());
    config.words_named = named.is_some();
    config.rules = arguments.rules.named(console)?;
    config.listen = arguments.listen;
    config.accept_any_running = !arguments.data_dir.is_given();
    config.seed = arguments.seed;

    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(false)
        .with_max_level(tracing::Level::WARN)
        .init();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(MAX_BLOCKING_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let stop = stop_signal()?;
        match slovoteka_web::launch(config.clone())
            .await
            .map_err(|error| failure(&error, &config, console))?
        {
            Launch::Found(address) => {
                writeln!(
                    io::stdout(),
                    "{}",
                    t!(console.messages, "serve-found", url = address.url())
                )?;
                if named.is_some() || config.rules.is_some() || config.seed.is_some() {
                    console.warn(&t!(console.messages, "serve-options-unused"));
                }
                open(&address, arguments.no_open, console);
            }
            Launch::Started(server) => {
                let address = server.address().clone();
                writeln!(
                    io::stdout(),
                    "{}",
                    t!(console.messages, "serve-ready", url = address.url())
                )?;
                // Some browsers do not return until they are closed.
                std::thread::spawn(move || open(&address, arguments.no_open, console));
                server.run_until(stop).await;
            }
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn open(address: &Address, no_open: bool, console: Console) {
    // The owner's link is a secret, so it is shown to a person and kept out of logs.
    let hint = if io::stderr().is_terminal() {
        t!(console.messages, "serve-owner-link", url = address.owner_url())
    } else {
        t!(console.messages, "serve-owner-command")
    };
    console.inform(&hint);
    if !no_open && webbrowser::open(&address.owner_url()).is_err() {
        console.inform(&t!(console.messages, "serve-no-browser"));
    }
}

/// Starts to listen at once, so that no signal comes too early.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

fn failure(error: &LaunchError, config: &Config, console: Console) -> anyhow::Error {
    let (messages, path) = (console.messages, harmless(&config.data_dir.to_string_lossy()));
    match error {
        LaunchError::DataDir(cause) => {
            anyhow!(t!(messages, "serve-bad-folder", path = path, detail = cause.to_string()))
        }
        LaunchError::DataDirInUse => anyhow!(t!(messages, "serve-folder-in-use", path = path)),
        LaunchError::Listen(address, cause) => {
            anyhow!(t!(
                messages,
                "serve-cannot-listen",
                address = address.to_string(),
                detail = cause.to_string()
            ))
        }
        LaunchError::Store(cause) => store_failure(cause, &config.database(), console),
        LaunchError::Words(cause) => console.failure(cause),
        other => anyhow!(other.to_string()),
    }
}
