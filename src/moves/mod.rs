//! Answering a stream of positions on several threads, in their order.

mod answer;
mod batches;
mod in_order;

use std::io::{self, Read};
use std::sync::Mutex;

use anyhow::anyhow;
use slovoteka_engine::Engine;
use slovoteka_erudit::cgp;
use slovoteka_messages::{Describe, t};

use self::answer::Answerer;
pub(crate) use self::answer::{Format, Selection};
use self::batches::{Batch, Batches, MAX_LINE_BYTES};
use self::in_order::InOrder;
use crate::console::Console;

/// Batches are sized to bring about this many lines of output, which bounds the memory.
const LINES_PER_BATCH: usize = 256;
const WAITING_BATCHES_PER_THREAD: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) selection: Selection,
    pub(crate) format: Format,
    pub(crate) console: Console,
}

impl Job<'_> {
    /// Stops at the first bad line, after answering those before it.
    pub(crate) fn run(self, input: impl Read + Send, threads: usize) -> anyhow::Result<()> {
        let batch_size = match self.selection {
            Selection::Summary => LINES_PER_BATCH,
            Selection::Top(count) => LINES_PER_BATCH.div_ceil(count),
            Selection::All => 1,
        };
        let batches = Mutex::new(Batches::new(input, batch_size));
        let output = InOrder::new(io::stdout(), threads * WAITING_BATCHES_PER_THREAD);
        let work = || {
            let (mut answerer, mut batch) = (Answerer::new(self), Batch::default());
            while output.is_open() && batches.lock().expect("no thread panics").fill(&mut batch) {
                let mut text = Vec::new();
                let failure = self.answer(&mut batch, &mut answerer, &mut text).err();
                output.deliver(batch.ticket, text, failure);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work();
        });
        output.finish()
    }

    fn answer(
        self,
        batch: &mut Batch,
        answerer: &mut Answerer,
        out: &mut Vec<u8>,
    ) -> anyhow::Result<()> {
        let messages = self.console.messages;
        for line in batch.lines() {
            let bad = |cause| anyhow!(t!(messages, "at-line", line = line.number, cause = cause));
            if line.bytes.len() > MAX_LINE_BYTES {
                return Err(bad(t!(messages, "moves-long-line", kilobytes = MAX_LINE_BYTES >> 10)));
            }
            let text =
                str::from_utf8(line.bytes).map_err(|_| bad(t!(messages, "moves-not-utf8")))?;
            let position = cgp::parse(text, self.engine.rules())
                .map_err(|error| bad(error.describe(messages.language())))?;
            answerer.answer(line.position, &position, out)?;
        }
        batch.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }
}
