//! Faults that show only when values are computed, and poison what follows from them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Waker};

use gradloom_kernel::{Backend, BackendError, Buffer, Part, Pending, fork::Mutex};

use crate::record::thread::Thread;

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
    /// The caller has stopped waiting for it. The work goes on.
    #[error("the wait for the device was interrupted")]
    Interrupted,
}

/// The error that a fault gives, and the threads that it has been reported to. All flushes that
/// compute one check share it.
pub(crate) struct Report {
    /// Its place in the order of creation.
    number: u64,
    error: Error,
    reported_to: Mutex<Vec<Thread>>,
    /// The number of the backward pass before the first update that this fault could skip.
    first_skip: OnceLock<u64>,
}

impl Report {
    pub fn new(error: Error) -> Arc<Report> {
        static CREATED: AtomicU64 = AtomicU64::new(0);
        let (number, reported_to, first_skip) =
            (CREATED.fetch_add(1, Relaxed), Mutex::default(), OnceLock::new());
        Arc::new(Report { number, error, reported_to, first_skip })
    }

    pub fn is_reported_to(&self, thread: Thread) -> bool {
        self.reported_to.lock().contains(&thread)
    }

    pub fn mark_reported_to(&self, thread: Thread) {
        if !self.is_reported_to(thread) {
            self.reported_to.lock().push(thread);
        }
    }

    /// The number of the backward pass before the first update that this fault could skip. The
    /// first call sets it to `pass`.
    pub fn first_skip(&self, pass: u64) -> u64 {
        *self.first_skip.get_or_init(|| pass)
    }
}

/// A fault that may have happened. On a queued device nobody waits to find out until a read.
pub(crate) struct Fault {
    /// The number of its report.
    pub number: u64,
    pub report: Arc<Report>,
    finding: Mutex<Finding>,
}

enum Finding {
    Open {
        /// One element, which is zero if all is well.
        flag: Arc<Buffer>,
        /// A download of the flag that nobody waits for.
        download: Option<Pending<Vec<u8>>>,
    },
    Settled {
        has_happened: bool,
    },
}

impl Fault {
    fn new(report: Arc<Report>, finding: Finding) -> Arc<Fault> {
        Arc::new(Fault { number: report.number, report, finding: Mutex::new(finding) })
    }

    pub fn suspected(flag: Arc<Buffer>, report: &Arc<Report>) -> Arc<Fault> {
        Fault::new(report.clone(), Finding::Open { flag, download: None })
    }

    pub fn raised(error: Error) -> Arc<Fault> {
        Fault::new(Report::new(error), Finding::Settled { has_happened: true })
    }

    /// The flag while it is open, nothing once it is cleared, and the error if it has happened.
    pub fn flag(&self) -> Result<Option<Arc<Buffer>>, Error> {
        match &*self.finding.lock() {
            Finding::Open { flag, .. } => Ok(Some(flag.clone())),
            Finding::Settled { has_happened: false } => Ok(None),
            Finding::Settled { has_happened: true } => Err(self.report.error.clone()),
        }
    }

    /// Records whether it has happened, given the downloaded bytes of its flag.
    fn close(&self, flag: &[u8]) -> Result<(), Error> {
        let has_happened = flag.iter().any(|&byte| byte != 0);
        *self.finding.lock() = Finding::Settled { has_happened };
        self.flag().map(drop)
    }

    /// Whether it has happened, if that can be had without waiting.
    pub fn known(&self) -> Option<Result<(), Error>> {
        let mut finding = self.finding.lock();
        let Finding::Open { download, .. } = &mut *finding else {
            drop(finding);
            return Some(self.flag().map(drop));
        };
        let context = &mut Context::from_waker(Waker::noop());
        let Poll::Ready(flag) = download.as_mut()?.as_mut().poll(context) else { return None };
        *download = None;
        drop(finding);
        Some(self.close(&flag.ok()?))
    }

    /// Starts to download its flag without waiting, so that it becomes [`known`](Fault::known)
    /// later.
    pub fn start_download(&self, backend: &dyn Backend) {
        if let Finding::Open { flag, download } = &mut *self.finding.lock() {
            download.get_or_insert_with(|| backend.download_async(flag.clone(), 0..1));
        }
    }

    /// Finds out, waiting for the device if need be.
    pub fn settle(&self, backend: &dyn Backend) -> Result<(), Error> {
        self.flag()?.map_or(Ok(()), |flag| self.close(&backend.download(&flag, 0..1)?))
    }

    /// Finds out about all of these that are open, and gives the bytes of `part`, with one wait for
    /// the device.
    pub fn find_out<'a>(
        faults: impl IntoIterator<Item = &'a Arc<Fault>>,
        part: Option<Part<'_>>,
        backend: &dyn Backend,
    ) -> Result<Vec<u8>, BackendError> {
        let open = Vec::from_iter(faults.into_iter().filter_map(|it| Some((it, it.flag().ok()??))));
        if open.is_empty() {
            return part.map_or(Ok(Vec::new()), |(buffer, range)| backend.download(buffer, range));
        }
        let parts = Vec::from_iter(open.iter().map(|(_, flag)| (&**flag, 0..1)).chain(part));
        let mut found = backend.download_all(&parts)?.into_iter();
        open.iter().zip(&mut found).for_each(|((fault, _), flag)| _ = fault.close(&flag));
        Ok(found.next().unwrap_or_default())
    }

    /// The async form of [`settle`](Fault::settle).
    pub async fn settle_async(&self, backend: &dyn Backend) -> Result<(), Error> {
        if let Some(result) = self.known() {
            return result;
        }
        let Some(flag) = self.flag()? else { return Ok(()) };
        self.close(&backend.download_async(flag, 0..1).await?)
    }
}

/// The faults that one value may suffer from, oldest first.
#[derive(Clone, Default)]
pub(crate) struct Faults(Vec<Arc<Fault>>);

impl Faults {
    /// Once one value has more than this many open faults, the host waits for the device to settle
    /// them. A host that cannot wait, as in a browser, starts a download for each further fault,
    /// and drops those that turn out not to have happened.
    const MOST: usize = 32;

    pub fn of(fault: &Arc<Fault>) -> Faults {
        Faults(vec![fault.clone()])
    }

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
            _ = Fault::find_out(&self.0, None, backend);
            let raised = self.0.iter().find(|fault| fault.settle(backend).is_err());
            self.0 = raised.cloned().into_iter().collect();
            return;
        }
        fault.start_download(backend);
        if let Some(Err(_)) = fault.known() {
            self.0 = vec![fault.clone()];
        }
    }

    pub fn add_all(&mut self, other: &Faults, backend: &dyn Backend) {
        other.0.iter().for_each(|fault| self.add(fault, backend));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Fault>> {
        self.0.iter()
    }
}
