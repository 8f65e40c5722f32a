//! Writing numbered pieces in their order, whichever thread finishes first.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard};

pub(super) struct InOrder<W> {
    queue: Mutex<Queue<W>>,
    advanced: Condvar,
    /// How far ahead of the next piece a thread may get before it waits.
    window: usize,
}

struct Queue<W> {
    out: W,
    next: usize,
    waiting: BTreeMap<usize, (Vec<u8>, Option<anyhow::Error>)>,
    failure: Option<anyhow::Error>,
}

impl<W: Write> InOrder<W> {
    pub(super) fn new(out: W, window: usize) -> Self {
        let queue = Mutex::new(Queue { out, next: 0, waiting: BTreeMap::new(), failure: None });
        Self { queue, advanced: Condvar::new(), window }
    }

    /// Whether more pieces are wanted.
    pub(super) fn is_open(&self) -> bool {
        self.lock().failure.is_none()
    }

    /// Hands in piece number `ticket`. If it has a `failure`, it is the last to be written.
    pub(super) fn deliver(&self, ticket: usize, text: Vec<u8>, failure: Option<anyhow::Error>) {
        let mut guard = self.lock();
        let queue = &mut *guard;
        queue.waiting.insert(ticket, (text, failure));
        while queue.failure.is_none()
            && let Some((text, failure)) = queue.waiting.remove(&queue.next)
        {
            let written = queue.out.write_all(&text).and_then(|()| queue.out.flush());
            queue.failure = written.err().map(Into::into).or(failure);
            queue.next += 1;
        }
        self.advanced.notify_all();
        drop(self.advanced.wait_while(guard, |queue| {
            queue.failure.is_none() && ticket >= queue.next + self.window
        }));
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        self.lock().failure.take().map_or(Ok(()), Err)
    }

    fn lock(&self) -> MutexGuard<'_, Queue<W>> {
        self.queue.lock().expect("no thread panics")
    }
}
