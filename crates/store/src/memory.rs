//! A database in memory, worked on the caller's thread, and its mirror in some other storage.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use crate::task::{self, Answer, Task, Work};
use crate::{Access, Store, StoreError, image};

const BLOCK_BYTES: usize = 16 << 10;

pub(crate) struct Memory {
    mirror: Option<Box<dyn Fn(Patch) + Send + Sync>>,
    state: Mutex<State>,
}

struct State {
    connection: Connection,
    /// The file as the mirror has it.
    mirrored: Vec<u8>,
    /// Whether a patch is on its way. Nothing is read meanwhile, as it may yet be undone.
    is_patching: bool,
    waiting: VecDeque<Box<dyn Task>>,
}

/// What one write changed in the database's file. The write is answered once this is settled, and
/// the store waits until then.
#[must_use]
pub struct Patch {
    blocks: Vec<(usize, Vec<u8>)>,
    length: usize,
    write: Box<dyn Task>,
    memory: Arc<Memory>,
}

impl Store {
    /// An empty database that needs no file and no thread. `clock` gives the time since 1970.
    pub fn in_memory(
        clock: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Result<Self, StoreError> {
        Ok(Self { access: Memory::open(Vec::new(), None)?, clock: Box::new(clock) })
    }

    /// The same, starting from the bytes of a database's `file`, which may be none. Each write is
    /// handed to `mirror`, whose copy of that file must take it whole or not at all.
    pub fn mirrored(
        file: Vec<u8>,
        clock: impl Fn() -> Duration + Send + Sync + 'static,
        mirror: impl Fn(Patch) + Send + Sync + 'static,
    ) -> Result<Self, StoreError> {
        Ok(Self { access: Memory::open(file, Some(Box::new(mirror)))?, clock: Box::new(clock) })
    }
}

impl Memory {
    fn open(
        mirrored: Vec<u8>,
        mirror: Option<Box<dyn Fn(Patch) + Send + Sync>>,
    ) -> Result<Access, StoreError> {
        let (connection, waiting) = (image::open(&mirrored)?, VecDeque::new());
        let state = Mutex::new(State { connection, mirrored, is_patching: false, waiting });
        Ok(Access::Memory(Arc::new(Self { mirror, state })))
    }

    pub(crate) fn call<T: Send + 'static>(self: &Arc<Self>, work: impl Work<T>) -> Answer<T> {
        let (task, answer) = task::new(work);
        self.state.lock().waiting.push_back(task);
        self.work_off();
        answer
    }

    fn work_off(self: &Arc<Self>) {
        let mut state = self.state.lock();
        while !state.is_patching
            && let Some(mut task) = state.waiting.pop_front()
        {
            let (before, batch) =
                (state.connection.total_changes(), std::slice::from_mut(&mut task));
            let outcome =
                task::run_batch(&mut state.connection, TransactionBehavior::Deferred, batch);
            let has_written = outcome.is_ok() && state.connection.total_changes() != before;
            let Some(mirror) = self.mirror.as_ref().filter(|_| has_written) else {
                task.answer(outcome);
                continue;
            };
            match state.changed_blocks() {
                Err(error) => task.answer(state.undo().and(Err(error))),
                Ok((blocks, length)) => {
                    state.is_patching = true;
                    drop(state);
                    return mirror(Patch { blocks, length, write: task, memory: self.clone() });
                }
            }
        }
    }
}

type Blocks = Vec<(usize, Vec<u8>)>;

impl State {
    fn changed_blocks(&mut self) -> Result<(Blocks, usize), StoreError> {
        let file = self.connection.serialize(MAIN_DB)?;
        let mut old = self.mirrored.chunks(BLOCK_BYTES);
        let blocks = (0..).step_by(BLOCK_BYTES).zip(file.chunks(BLOCK_BYTES));
        let changed = blocks.filter(|(_, block)| old.next().is_none_or(|old| differ(old, block)));
        Ok((changed.map(|(offset, block)| (offset, block.to_vec())).collect(), file.len()))
    }

    fn undo(&mut self) -> Result<(), StoreError> {
        image::open(&self.mirrored).map(|connection| self.connection = connection)
    }
}

/// By words, since WebAssembly compares slices a byte at a time. Pages are whole words long.
fn differ(old: &[u8], new: &[u8]) -> bool {
    let pairs = old.as_chunks().0.iter().zip(new.as_chunks().0);
    let bits =
        pairs.fold(0, |bits, (&a, &b)| bits | (u64::from_ne_bytes(a) ^ u64::from_ne_bytes(b)));
    bits != 0 || old.len() != new.len()
}

impl Patch {
    /// Each changed block of the file, with its offset. A block always starts at the same offset.
    pub fn blocks(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.blocks.iter().map(|(offset, bytes)| (*offset, &bytes[..]))
    }

    /// How long the file now is.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Says whether the mirror took it. If not, the write is undone.
    pub fn settle(self, outcome: Result<(), StoreError>) {
        let mut state = self.memory.state.lock();
        if outcome.is_ok() {
            state.mirrored.resize(self.length, 0);
            for (offset, bytes) in &self.blocks {
                state.mirrored[*offset..][..bytes.len()].copy_from_slice(bytes);
            }
        } else {
            state.undo().expect("the mirrored file was opened before");
        }
        state.is_patching = false;
        drop(state);
        self.write.answer(outcome);
        self.memory.work_off();
    }
}
