//! What a server asks of the operating system.

use std::io;

/// Every phone holds a socket or two, and the usual allowance is as low as 256.
#[cfg(unix)]
pub(crate) fn allow_many_files() {
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files was not raised");
    }
}

/// Makes a write past the limit on file sizes fail, as on a full disk, in place of ending the process.
#[cfg(unix)]
pub(crate) fn outlive_size_limit() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).map(drop)
}

#[cfg(windows)]
pub(crate) fn allow_many_files() {}

#[cfg(windows)]
pub(crate) fn outlive_size_limit() -> io::Result<()> {
    Ok(())
}

/// Starts to listen at once, so that no signal comes too early.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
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
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
