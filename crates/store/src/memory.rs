//! A database in memory, worked on the caller's thread.

use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::Connection;

use crate::answer::{Answer, Work};
use crate::{Access, Store, StoreError, format};

pub(crate) struct Memory(Mutex<Connection>);

impl Store {
    /// An empty database that needs no file and no thread. `clock` gives the time since 1970.
    pub fn in_memory(
        clock: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Result<Self, StoreError> {
        let mut connection = Connection::open_in_memory()?;
        let version = format::inspect(&connection)?;
        format::upgrade(&mut connection, version)?;
        Ok(Self { access: Access::Memory(Memory(Mutex::new(connection))), clock: Box::new(clock) })
    }
}

impl Memory {
    pub(crate) fn call<T>(&self, work: impl Work<T>) -> Answer<T> {
        let (reply, answer) = Answer::channel();
        let _ = reply.send(transact(&mut self.0.lock(), work));
        answer
    }
}

fn transact<T>(connection: &mut Connection, work: impl Work<T>) -> Result<T, StoreError> {
    let transaction = connection.transaction()?;
    let outcome = work(&transaction)?;
    transaction.commit()?;
    Ok(outcome)
}
