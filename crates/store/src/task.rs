//! Work for a connection, and what it comes to.

use std::pin::Pin;
use std::task::{Context, Poll};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::StoreError;

/// Statements that happen whole or not at all.
pub(crate) trait Work<T>:
    FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static
{
}

impl<T, F: FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static> Work<T> for F {}

/// The outcome of work that goes on whether or not anyone awaits it.
pub(crate) struct Answer<T>(oneshot::Receiver<Result<T, StoreError>>);

/// `work` as a task for any connection, and its answer.
pub(crate) fn new<T: Send + 'static>(work: impl Work<T>) -> (Box<dyn Task>, Answer<T>) {
    let (reply, answer) = oneshot::channel();
    (Box::new(Call { work: Some(work), outcome: Err(stopped()), reply }), Answer(answer))
}

impl<T> Future for Answer<T> {
    type Output = Result<T, StoreError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        Pin::new(&mut self.0).poll(context).map(|answer| answer.unwrap_or_else(|_| Err(stopped())))
    }
}

pub(crate) trait Task: Send {
    /// Does the work. After an error its changes are not kept.
    fn run(&mut self, connection: &Connection) -> Result<(), StoreError>;
    fn answer(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Call<T, F> {
    work: Option<F>,
    outcome: Result<T, StoreError>,
    reply: oneshot::Sender<Result<T, StoreError>>,
}

impl<T: Send, F: Work<T>> Task for Call<T, F> {
    fn run(&mut self, connection: &Connection) -> Result<(), StoreError> {
        if let Some(work) = self.work.take() {
            self.outcome = work(connection);
        }
        self.outcome.as_ref().map(|_| ()).map_err(StoreError::clone)
    }

    fn answer(self: Box<Self>, committed: Result<(), StoreError>) {
        // The caller may have stopped waiting.
        let _ = self.reply.send(committed.and(self.outcome));
    }
}

/// Runs tasks in one transaction. Each that fails leaves no trace in it.
pub(crate) fn run_batch(
    connection: &mut Connection,
    behavior: TransactionBehavior,
    batch: &mut [Box<dyn Task>],
) -> Result<(), StoreError> {
    let mut transaction = connection.transaction_with_behavior(behavior)?;
    for task in batch {
        let savepoint = transaction.savepoint()?;
        match task.run(&savepoint) {
            Ok(()) => savepoint.commit()?,
            // SQLite gave up the whole transaction, as it may on a full or failing disk.
            Err(error) if savepoint.is_autocommit() => return Err(error),
            Err(_) => savepoint.finish()?,
        }
    }
    Ok(transaction.commit()?)
}

fn stopped() -> StoreError {
    StoreError::Unavailable("the store has stopped".into())
}
