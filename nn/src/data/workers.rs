//! Threads that make an epoch's batches ahead of the loop.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        mpsc::{Receiver, sync_channel},
    },
    thread::{self, JoinHandle},
};

use gradloom_ops::{Device, Error, ErrorKind, Result};

use super::{Dataset, epoch::Epoch};

/// How many finished batches may wait for the loop, beside the one in each worker's hands.
const WAITING_BATCHES: usize = 1;

/// The workers take the batches in turn, and each has its own queue, so the order is kept.
pub(super) struct Workers<B> {
    queues: Vec<Receiver<Result<B>>>,
    threads: Vec<JoinHandle<()>>,
}

impl<B> Workers<B> {
    pub fn start<D>(dataset: &Arc<D>, epoch: Epoch, count: usize) -> Result<Workers<B>>
    where
        D: Dataset<Batch = B> + Send + Sync + 'static,
        B: Send + 'static,
    {
        let device = Device::try_default()?;
        let mut workers = Workers { queues: Vec::new(), threads: Vec::new() };
        for first in 0..count.min(epoch.batches()) {
            let (sender, queue) = sync_channel(WAITING_BATCHES);
            let (dataset, device) = (dataset.clone(), device.clone());
            let work = move || {
                for batch in (first..epoch.batches()).step_by(count) {
                    let make = || device.scope(|| epoch.make(&dataset, batch));
                    let made = catch_unwind(AssertUnwindSafe(make))
                        .unwrap_or_else(|panic| Err(panicked(&*panic)));
                    if sender.send(made).is_err() {
                        break;
                    }
                }
            };
            let thread =
                thread::Builder::new().name(format!("gradloom-loader-{first}")).spawn(work);
            workers.threads.push(thread.map_err(|error| {
                Error::new(ErrorKind::Device, format_args!("cannot start a worker: {error}"))
                    .about("DataLoader")
            })?);
            workers.queues.push(queue);
        }
        Ok(workers)
    }

    /// Waits for a batch. Each is asked for once, in order.
    pub fn take(&self, batch: usize) -> Result<B> {
        let queue = &self.queues[batch % self.queues.len()];
        queue.recv().expect("a worker sends each of its batches")
    }
}

fn panicked(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref().copied()).unwrap_or("it gave no message");
    Error::new(ErrorKind::Data, format_args!("a worker panicked: {message}")).about("DataLoader")
}

impl<B> Drop for Workers<B> {
    /// Closes the queues, which ends each worker after the batch that it is making.
    fn drop(&mut self) {
        self.queues.clear();
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
