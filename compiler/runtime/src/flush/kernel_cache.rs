//! The kernels that a backend has prepared, so that plans share those that they have in common.
//!
//! The layers of a model repeat its kernels, and a new sequence length changes only some of them.

use std::{num::NonZeroUsize, sync::Arc};

use gradloom_kernel::{Backend, BackendError, Launch};
use lru::LruCache;
use rustc_hash::FxBuildHasher;

use crate::work::Work;

const CACHED_LAUNCHES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

pub(crate) type Prepared = Result<Arc<dyn Launch>, BackendError>;

pub(crate) struct Launches(LruCache<Work, Arc<dyn Launch>, FxBuildHasher>);

impl Launches {
    pub fn new() -> Launches {
        Launches(LruCache::with_hasher(CACHED_LAUNCHES, FxBuildHasher))
    }

    pub fn prepare(&mut self, work: &Work, backend: &dyn Backend) -> Prepared {
        if let Some(launch) = self.0.get(work) {
            return Ok(launch.clone());
        }
        let launch = Arc::<dyn Launch>::from(work.prepare(backend)?);
        self.0.put(work.clone(), launch.clone());
        Ok(launch)
    }
}
