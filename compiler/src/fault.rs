//! Faults that show only when values are computed, and poison what follows from them.

use std::sync::Arc;

use gradloom_kernel::{Backend, BackendError, Buffer};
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
    /// It stands for one sample of a batch.
    #[error(
        "cannot read a tensor that depends on the arguments of a function under `vmap`: return it instead"
    )]
    Symbolic,
}

/// A fault that may have happened. On a queued device nobody waits to find out until a read.
pub(crate) struct Fault(Mutex<Verdict>);

enum Verdict {
    /// The flag is one element, which is zero if all is well.
    Open {
        flag: Arc<Buffer>,
        complaint: Arc<str>,
    },
    Settled(Result<(), Error>),
}

impl Fault {
    pub fn suspected(flag: Arc<Buffer>, complaint: Arc<str>) -> Arc<Fault> {
        Arc::new(Fault(Mutex::new(Verdict::Open { flag, complaint })))
    }

    pub fn raised(error: Error) -> Arc<Fault> {
        Arc::new(Fault(Mutex::new(Verdict::Settled(Err(error)))))
    }

    /// Whether it is known that nothing went wrong.
    pub fn is_cleared(&self) -> bool {
        matches!(*self.0.lock(), Verdict::Settled(Ok(())))
    }

    /// Finds out, waiting for the device if need be.
    pub fn settle(&self, backend: &dyn Backend) -> Result<(), Error> {
        let mut verdict = self.0.lock();
        let result = match &*verdict {
            Verdict::Settled(result) => return result.clone(),
            Verdict::Open { flag, complaint } => {
                match backend.download(flag, 0..1)?.iter().all(|&byte| byte == 0) {
                    true => Ok(()),
                    false => Err(Error::Data(complaint.clone())),
                }
            }
        };
        *verdict = Verdict::Settled(result.clone());
        result
    }
}

/// The faults that one value may suffer from.
#[derive(Clone, Default)]
pub(crate) struct Faults(Vec<Arc<Fault>>);

impl Faults {
    /// A run with no reads waits for the device once this many suspicions hang on one value.
    const MOST: usize = 32;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, fault: &Arc<Fault>, backend: &dyn Backend) {
        if fault.is_cleared() || self.0.iter().any(|known| Arc::ptr_eq(known, fault)) {
            return;
        }
        self.0.push(fault.clone());
        if self.0.len() > Self::MOST {
            self.0 = self
                .0
                .iter()
                .find(|fault| fault.settle(backend).is_err())
                .cloned()
                .into_iter()
                .collect();
        }
    }

    pub fn add_all(&mut self, other: &Faults, backend: &dyn Backend) {
        other.0.iter().for_each(|fault| self.add(fault, backend));
    }

    pub fn settle(&self, backend: &dyn Backend) -> Result<(), Error> {
        self.0.iter().try_for_each(|fault| fault.settle(backend))
    }
}
