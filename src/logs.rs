//! The server's log, on standard error.

use std::io;

use tracing::Level;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

/// Whoever names a format gets every request. A family's terminal shows only trouble.
pub(crate) fn start(format: Option<LogFormat>) {
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_ansi(false)
        .with_target(false)
        // Reporting that the log's disk is full would panic in the middle of a request.
        .log_internal_errors(false)
        .with_max_level(if format.is_some() { Level::INFO } else { Level::WARN });
    match format {
        Some(LogFormat::Json) => log.json().flatten_event(true).init(),
        Some(LogFormat::Text) | None => log.init(),
    }
}
