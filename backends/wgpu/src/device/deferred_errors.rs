//! Collects the errors of wgpu calls in a browser, which reports each only after the call has
//! returned.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};

use parking_lot::Mutex;

/// A future that gives the error of one call, if it failed.
pub type Report = Pin<Box<dyn Future<Output = Option<wgpu::Error>> + Send>>;

/// The reports that have not resolved yet, oldest first.
#[derive(Default)]
pub struct DeferredErrors {
    reports: Mutex<VecDeque<Report>>,
    readers: Arc<Readers>,
}

/// The wakers of all tasks that wait for the reports. A future wakes only the last task that polled
/// it, so every task polls with this one waker, which wakes them all.
#[derive(Default)]
struct Readers(Mutex<Vec<Waker>>);

impl Wake for Readers {
    fn wake(self: Arc<Self>) {
        let readers = std::mem::take(&mut *self.0.lock());
        readers.into_iter().for_each(Waker::wake);
    }
}

impl DeferredErrors {
    pub fn expect(&self, report: Report) {
        self.reports.lock().push_back(report);
    }

    /// Passes the errors that have arrived to `note`, and returns whether all reports have
    /// resolved.
    pub fn collect(&self, note: impl Fn(wgpu::Error)) -> bool {
        let (mut reports, waker) = (self.reports.lock(), Waker::from(self.readers.clone()));
        while let Some(oldest) = reports.front_mut() {
            let Poll::Ready(error) = oldest.as_mut().poll(&mut Context::from_waker(&waker)) else {
                return false;
            };
            error.into_iter().for_each(&note);
            reports.pop_front();
        }
        true
    }

    /// Waits for every report, and hands the errors to `note`.
    pub async fn collect_all(&self, note: impl Fn(wgpu::Error)) {
        std::future::poll_fn(move |context| {
            if self.collect(&note) {
                return Poll::Ready(());
            }
            // A browser has one thread, so no report can have come since the line above.
            let mut readers = self.readers.0.lock();
            if !readers.iter().any(|reader| reader.will_wake(context.waker())) {
                readers.push(context.waker().clone());
            }
            Poll::Pending
        })
        .await
    }
}
