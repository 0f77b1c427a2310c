//! The kernels that a backend has prepared, so that plans share those that they have in common.
//!
//! The layers of a model repeat its kernels, and a new sequence length changes only some of them.

use std::{
    borrow::Borrow,
    hash::{Hash, Hasher},
    sync::Arc,
};

use gradloom_kernel::{Backend, BackendError, ByteCache, Launch, Routine, fork::Mutex};
use gradloom_plan::{Work, policy::Policy};

const CACHED_BYTES: usize = 4 << 20;

/// A work, what a backend has made of it, and the rest of its [`Key`].
#[derive(Clone)]
pub(crate) struct Prepared(Arc<(Work, Outcome, usize)>);

type Outcome = Result<Box<dyn Launch>, BackendError>;

pub(crate) struct KernelCache(Mutex<ByteCache<Prepared, Prepared>>);

impl Prepared {
    #[inline]
    pub fn work(&self) -> &Work {
        &self.0.0
    }

    #[inline]
    pub fn launch(&self) -> Result<&dyn Launch, &BackendError> {
        self.0.1.as_deref()
    }

    pub fn bytes(&self) -> usize {
        self.work().bytes() + self.launch().map_or(0, Launch::bytes)
    }
}

impl Borrow<Work> for Prepared {
    fn borrow(&self) -> &Work {
        self.work()
    }
}

/// A work, and the size of the graph that its tiles were chosen for.
trait Key {
    fn parts(&self) -> (&Work, usize);
}

impl Key for (&Work, usize) {
    fn parts(&self) -> (&Work, usize) {
        *self
    }
}

impl Key for Prepared {
    fn parts(&self) -> (&Work, usize) {
        (self.work(), self.0.2)
    }
}

impl<'a> Borrow<dyn Key + 'a> for Prepared {
    fn borrow(&self) -> &(dyn Key + 'a) {
        self
    }
}

macro_rules! keys {
    ($($key:ty),*) => {$(
        impl PartialEq for $key {
            fn eq(&self, other: &Self) -> bool {
                self.parts() == other.parts()
            }
        }

        impl Eq for $key {}

        impl Hash for $key {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.parts().hash(state);
            }
        }
    )*};
}

keys!(Prepared, dyn Key + '_);

impl KernelCache {
    pub fn new() -> KernelCache {
        KernelCache(Mutex::new(ByteCache::new(CACHED_BYTES)))
    }

    pub fn prepare(
        &self,
        work: Work,
        flush_bytes: usize,
        policy: &dyn Policy,
        backend: &dyn Backend,
    ) -> Prepared {
        // The pieces of a collecting copy seldom come again.
        let may_recur = !matches!(&work, Work::Routine { routine, .. } if matches!(**routine, Routine::Collect(_)));
        if may_recur && let Some(known) = self.0.lock().get(&(&work, flush_bytes) as &dyn Key) {
            return known.clone();
        }
        let launch = gradloom_plan::prepare(&work, flush_bytes, policy, backend);
        let prepared = Prepared(Arc::new((work, launch, flush_bytes)));
        if may_recur && prepared.launch().is_ok() {
            self.0.lock().insert(prepared.clone(), prepared.clone(), prepared.bytes());
        }
        prepared
    }

    pub fn bytes(&self) -> usize {
        self.0.lock().bytes()
    }
}
