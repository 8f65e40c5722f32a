//! `slovoteka serve`, and `slovoteka` alone.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::anyhow;
use slovoteka_lexicon::{Language, WordSource};
use slovoteka_messages::t;
use slovoteka_messages::words::harmless;
use slovoteka_web::{Address, Config, Launch, LaunchError, LimitFactor, PublicUrl, Server};

use crate::console::{Console, Outcome};
use crate::data_dir::{DataDirOption, store_failure};
use crate::logs::{self, LogFormat};
use crate::process;
use crate::rule_source::RulesOption;
use crate::word_source::{self, WordsOption};

const MAX_BLOCKING_THREADS: usize = 16;

#[derive(Default, clap::Args)]
pub(crate) struct Arguments {
    #[arg(long, value_name = "ADDRESS", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    #[arg(long)]
    lan: bool,
    #[arg(long, conflicts_with = "lan")]
    no_lan: bool,
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    limit_factor: Option<LimitFactor>,
    #[arg(long, value_name = "FORMAT")]
    log_format: Option<LogFormat>,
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
    let named = arguments.source.words;
    let words = named.clone().unwrap_or(WordSource::Builtin(Language::default()));
    let mut config = Config::new(arguments.data_dir.resolve(console)?, words);
    config.optional_words = word_source::beside_executable().filter(|_| named.is_none());
    config.words_named = named.is_some();
    config.rules = arguments.rules.named(console)?;
    config.listen = arguments.listen;
    config.lan = (arguments.lan || arguments.no_lan).then_some(arguments.lan);
    config.public_url = arguments.public_url;
    config.limit_factor = arguments.limit_factor.unwrap_or_default();
    config.accept_any_running = arguments.data_dir.named().is_none();
    config.seed = arguments.seed;
    let has_options = named.is_some()
        || config.rules.is_some()
        || config.seed.is_some()
        || config.lan.is_some()
        || config.public_url.is_some()
        || arguments.limit_factor.is_some()
        || arguments.log_format.is_some();
    // A program reads that log, and a sentence in it would be a broken line.
    let reader = Some(console).filter(|_| arguments.log_format != Some(LogFormat::Json));

    logs::start(arguments.log_format);
    process::allow_many_files();
    process::outlive_size_limit()?;
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(MAX_BLOCKING_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let stop = process::stop_signal()?;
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
                if has_options {
                    console.warn(&t!(console.messages, "serve-options-unused"));
                }
                open(&address, arguments.no_open, reader);
            }
            Launch::Started(server) => {
                let address = server.address().clone();
                writeln!(
                    io::stdout(),
                    "{}",
                    t!(console.messages, "serve-ready", url = address.url())
                )?;
                if let Some(console) = reader {
                    tell_reach(&server, &config, console);
                }
                // Some browsers do not return until they are closed.
                std::thread::spawn(move || open(&address, arguments.no_open, reader));
                server.run_until(stop).await;
            }
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn tell_reach(server: &Server, config: &Config, console: Console) {
    match server.lan_urls() {
        Some(urls) if urls.is_empty() => console.warn(&t!(console.messages, "serve-lan-nowhere")),
        Some(urls) => console.warn(&t!(console.messages, "serve-lan", urls = urls.join(", "))),
        None => {}
    }
    if let Some(url) = &config.public_url {
        console.inform(&t!(console.messages, "serve-public", url = url.to_string()));
    }
}

fn open(address: &Address, no_open: bool, reader: Option<Console>) {
    if let Some(console) = reader {
        // The owner's link is a secret, so it is shown to a person and kept out of logs.
        console.inform(&if io::stderr().is_terminal() {
            t!(console.messages, "serve-owner-link", url = address.owner_url())
        } else {
            t!(console.messages, "serve-owner-command")
        });
    }
    if !no_open
        && webbrowser::open(&address.owner_url()).is_err()
        && let Some(console) = reader
    {
        console.inform(&t!(console.messages, "serve-no-browser"));
    }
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
