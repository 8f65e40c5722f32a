//! Long work: its threads and its progress bar.

use std::num::NonZero;

use indicatif::{ProgressBar, ProgressStyle};

const MAX_THREADS: usize = 256;

/// The `--threads` option.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct ThreadsOption {
    #[arg(long, value_name = "NUMBER")]
    threads: Option<NonZero<usize>>,
}

impl ThreadsOption {
    pub(crate) fn count(self) -> usize {
        let count = self.threads.or_else(|| std::thread::available_parallelism().ok());
        count.map_or(1, NonZero::get).min(MAX_THREADS)
    }
}

/// A bar on standard error, if that is a terminal. It has no words to translate.
pub(crate) fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}");
    ProgressBar::new(steps).with_style(style.expect("the template is well formed"))
}
