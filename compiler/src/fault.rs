//! Faults that show only when values are computed, and poison what follows from them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

use gradloom_kernel::{Backend, BackendError, Buffer, Pending};
use parking_lot::Mutex;

/// Why a value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The device could not compute or deliver it.
    #[error(transparent)]
    Device(#[from] BackendError),
    /// It follows from data that an op refuses, such as an index out of range.
    #[error("{0}")]
    Data(Arc<str>),
    /// No way was found to compute it within the device's memory budget.
    #[error(
        "the memory budget of {budget} bytes is too small: the least that would do is {least} bytes"
    )]
    Budget {
        /// What was allowed.
        budget: u64,
        /// What was found to be enough.
        least: u64,
    },
    /// It stands for one sample of a batch.
    #[error(
        "cannot read a tensor that depends on the arguments of a function under `vmap`: return it instead"
    )]
    Symbolic,
}

/// A fault that may have happened. On a queued device nobody waits to find out until a read.
pub(crate) struct Fault {
    /// Its place in the order of creation.
    number: u64,
    verdict: Mutex<Verdict>,
}

enum Verdict {
    Open(Suspicion),
    Settled(Result<(), Error>),
}

struct Suspicion {
    /// One element, which is zero if all is well.
    flag: Arc<Buffer>,
    complaint: Arc<str>,
    /// A download of the flag that nobody waits for.
    inquiry: Option<Pending<Vec<u8>>>,
}

impl Verdict {
    /// Closes the case with the flag's bytes, unless it is closed.
    fn close(&mut self, flag: &[u8]) -> Result<(), Error> {
        let result = match self {
            Verdict::Settled(result) => return result.clone(),
            Verdict::Open(_) if flag.iter().all(|&byte| byte == 0) => Ok(()),
            Verdict::Open(suspicion) => Err(Error::Data(suspicion.complaint.clone())),
        };
        *self = Verdict::Settled(result.clone());
        result
    }
}

impl Fault {
    fn new(verdict: Verdict) -> Arc<Fault> {
        static CREATED: AtomicU64 = AtomicU64::new(0);
        Arc::new(Fault { number: CREATED.fetch_add(1, Relaxed), verdict: Mutex::new(verdict) })
    }

    pub fn suspected(flag: Arc<Buffer>, complaint: Arc<str>) -> Arc<Fault> {
        Fault::new(Verdict::Open(Suspicion { flag, complaint, inquiry: None }))
    }

    pub fn raised(error: Error) -> Arc<Fault> {
        Fault::new(Verdict::Settled(Err(error)))
    }

    /// The verdict, if it can be had without waiting.
    pub fn known(&self) -> Option<Result<(), Error>> {
        let mut verdict = self.verdict.lock();
        let inquiry = match &mut *verdict {
            Verdict::Settled(result) => return Some(result.clone()),
            Verdict::Open(suspicion) => &mut suspicion.inquiry,
        };
        let context = &mut Context::from_waker(Waker::noop());
        let Poll::Ready(flag) = inquiry.as_mut()?.as_mut().poll(context) else { return None };
        *inquiry = None;
        Some(verdict.close(&flag.ok()?))
    }

    /// Starts to find out, so that the verdict will be [`known`](Fault::known) some time.
    fn inquire(&self, backend: &dyn Backend) {
        if let Verdict::Open(Suspicion { flag, inquiry, .. }) = &mut *self.verdict.lock() {
            inquiry.get_or_insert_with(|| backend.download_async(flag.clone(), 0..1));
        }
    }

    /// Finds out, waiting for the device if need be.
    pub fn settle(&self, backend: &dyn Backend) -> Result<(), Error> {
        let mut verdict = self.verdict.lock();
        let flag = match &*verdict {
            Verdict::Settled(result) => return result.clone(),
            Verdict::Open(suspicion) => backend.download(&suspicion.flag, 0..1)?,
        };
        verdict.close(&flag)
    }

    /// The async form of [`settle`](Fault::settle).
    pub async fn settle_async(&self, backend: &dyn Backend) -> Result<(), Error> {
        if let Some(result) = self.known() {
            return result;
        }
        let flag = match &*self.verdict.lock() {
            Verdict::Settled(result) => return result.clone(),
            Verdict::Open(suspicion) => suspicion.flag.clone(),
        };
        let flag = backend.download_async(flag, 0..1).await?;
        self.verdict.lock().close(&flag)
    }
}

/// The faults that one value may suffer from, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Faults(Vec<Arc<Fault>>);

impl Faults {
    /// A run with no reads waits for the device once this many suspicions hang on one value. One
    /// that cannot wait inquires about all later ones, which are dropped as they are cleared.
    const MOST: usize = 32;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, fault: &Arc<Fault>, backend: &dyn Backend) {
        let Err(place) = self.0.binary_search_by_key(&fault.number, |known| known.number) else {
            return;
        };
        if fault.known() == Some(Ok(())) {
            return;
        }
        self.0.insert(place, fault.clone());
        if self.0.len() <= Self::MOST {
            return;
        }
        if backend.can_block() {
            let raised = self.0.iter().find(|fault| fault.settle(backend).is_err());
            self.0 = raised.cloned().into_iter().collect();
            return;
        }
        fault.inquire(backend);
        if let Some(Err(_)) = fault.known() {
            self.0 = vec![fault.clone()];
        }
    }

    pub fn add_all(&mut self, other: &Faults, backend: &dyn Backend) {
        other.0.iter().for_each(|fault| self.add(fault, backend));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter().map(Arc::as_ref)
    }
}
