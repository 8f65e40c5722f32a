//! A thread that owns a connection. Tasks that wait together share one transaction, and so one sync.

use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::{Connection, TransactionBehavior};

use crate::task::{self, Answer, Task, Work, run_batch};

const MAX_BATCH: usize = 256;

pub(crate) struct Worker {
    tasks: Option<mpsc::Sender<Box<dyn Task>>>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub(crate) fn writing(connection: Connection) -> Self {
        Self::spawn(connection, TransactionBehavior::Immediate, MAX_BATCH)
    }

    pub(crate) fn reading(connection: Connection) -> Self {
        Self::spawn(connection, TransactionBehavior::Deferred, 1)
    }

    fn spawn(mut connection: Connection, behavior: TransactionBehavior, batch_size: usize) -> Self {
        let (tasks, queue) = mpsc::channel::<Box<dyn Task>>();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let mut batch: Vec<_> =
                    std::iter::once(first).chain(queue.try_iter()).take(batch_size).collect();
                let committed = run_batch(&mut connection, behavior, &mut batch);
                batch.into_iter().for_each(|task| task.answer(committed.clone()));
            }
        });
        Self { tasks: Some(tasks), thread: Some(thread) }
    }

    /// Queues `work` at once. It happens whole or not at all, whether or not anyone awaits it.
    pub(crate) fn call<T: Send + 'static>(&self, work: impl Work<T>) -> Answer<T> {
        let (task, answer) = task::new(work);
        // A failed send drops the task, which its answer reports.
        drop(self.tasks.as_ref().map(|tasks| tasks.send(task)));
        answer
    }
}

/// Finishes the queued tasks and closes the connection.
impl Drop for Worker {
    fn drop(&mut self) {
        self.tasks = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::StoreError;

    /// A cap on pages makes SQLite fail as it does on a full disk.
    #[tokio::test]
    async fn a_full_file_keeps_exactly_what_was_answered() {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute_batch("CREATE TABLE t (n, filler); PRAGMA max_page_count = 20").unwrap();
        let worker = Worker::writing(connection);
        let insert = |n: i64| {
            let sql = "INSERT INTO t VALUES (?, zeroblob(3000))";
            worker.call(move |db| Ok(db.execute(sql, [n])?))
        };
        insert(0).await.unwrap();
        let mut answered = vec![0];
        for (n, answer) in (1..).zip((1..40).map(insert).collect::<Vec<_>>()) {
            match answer.await {
                Ok(_) => answered.push(n),
                Err(error) => assert_eq!(error, StoreError::Full),
            }
        }
        let kept = worker.call(|db| {
            let mut select = db.prepare("SELECT n FROM t ORDER BY n")?;
            Ok(select.query_map([], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()?)
        });
        assert!(answered.len() < 20);
        assert_eq!(kept.await.unwrap(), answered);
    }
}
