//! Answering a stream of positions on several threads, in their order.

mod analysts;
mod answer;
mod batches;
mod in_order;
mod judgement;

use std::io::{self, Read};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::anyhow;
use slovoteka_engine::{Ranker, Vocabulary};
use slovoteka_erudit::cgp::{self, CgpError, Situation};
use slovoteka_messages::{Describe, t};

use self::analysts::Analyst;
pub(crate) use self::analysts::Analysts;
use self::answer::Answerer;
pub(crate) use self::answer::{Format, Selection};
use self::batches::{Batch, Batches, MAX_LINE_BYTES};
use self::in_order::InOrder;
use crate::console::Console;

/// Batches are sized to bring about this many lines of output, which bounds the memory.
const LINES_PER_BATCH: usize = 256;
const WAITING_BATCHES_PER_THREAD: usize = 4;

/// What ranks the moves.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum By {
    Score,
    Equity,
    Win,
}

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) analysts: &'a Analysts,
    pub(crate) by: By,
    /// For each position, when they go by the chance of winning.
    pub(crate) time: Duration,
    pub(crate) selection: Selection,
    pub(crate) format: Format,
    pub(crate) console: Console,
}

/// What a thread keeps from line to line under the usual rules.
#[derive(Default)]
struct Memory<'a> {
    answerer: Option<Answerer<'a>>,
    ranker: Option<Ranker<'a>>,
}

impl<'a> Job<'a> {
    /// Stops at the first bad line, after answering those before it.
    pub(crate) fn run(self, input: impl Read + Send, threads: usize) -> anyhow::Result<()> {
        let batch_size = match self.selection {
            _ if self.by == By::Win => 1,
            Selection::Summary => LINES_PER_BATCH,
            Selection::Top(count) => LINES_PER_BATCH.div_ceil(count),
            Selection::All => 1,
        };
        let batches = Mutex::new(Batches::new(input, batch_size));
        let output = InOrder::new(io::stdout(), threads * WAITING_BATCHES_PER_THREAD);
        let work = || {
            let (mut memory, mut batch) = (Memory::default(), Batch::default());
            while output.is_open() && batches.lock().expect("no thread panics").fill(&mut batch) {
                let mut text = Vec::new();
                let failure = self.answer(&mut batch, &mut memory, &mut text).err();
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
        Memory { answerer, ranker }: &mut Memory<'a>,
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
            let unreadable = |error: CgpError| bad(error.describe(messages.language()));
            let unusual =
                self.analysts.for_line(text, line.number).map_err(|it| bad(it.to_string()))?;
            match (&*self.analysts.usual, unusual.as_deref()) {
                (Analyst::Scorer(engine), None) => {
                    let position = cgp::parse(text, engine.rules()).map_err(unreadable)?;
                    let answerer = answerer.get_or_insert_with(|| Answerer::new(self, engine));
                    answerer.answer(line.position, &position, out)?;
                }
                (_, Some(Analyst::Scorer(engine))) => {
                    let position = cgp::parse(text, engine.rules()).map_err(unreadable)?;
                    Answerer::new(self, engine).answer(line.position, &position, out)?;
                }
                (Analyst::Judge(adviser), None) => {
                    let situation = Situation::parse(text, adviser.rules()).map_err(unreadable)?;
                    let ranker = ranker.get_or_insert_with(|| adviser.ranker(Vocabulary::All));
                    judgement::answer(self, adviser, ranker, line.position, &situation, out)?;
                }
                (_, Some(Analyst::Judge(adviser))) => {
                    let situation = Situation::parse(text, adviser.rules()).map_err(unreadable)?;
                    let ranker = &mut adviser.ranker(Vocabulary::All);
                    judgement::answer(self, adviser, ranker, line.position, &situation, out)?;
                }
            }
        }
        batch.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }
}
