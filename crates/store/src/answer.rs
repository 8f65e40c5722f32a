//! Work for a connection, and what it comes to.

use std::pin::Pin;
use std::task::{Context, Poll};

use rusqlite::Connection;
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

impl<T> Answer<T> {
    pub(crate) fn channel() -> (oneshot::Sender<Result<T, StoreError>>, Self) {
        let (reply, answer) = oneshot::channel();
        (reply, Self(answer))
    }
}

impl<T> Future for Answer<T> {
    type Output = Result<T, StoreError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        Pin::new(&mut self.0).poll(context).map(|answer| answer.unwrap_or_else(|_| Err(stopped())))
    }
}

pub(crate) fn stopped() -> StoreError {
    StoreError::Unavailable("the store has stopped".into())
}
