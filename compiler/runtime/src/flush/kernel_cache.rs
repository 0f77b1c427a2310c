//! The kernels that a backend has prepared, so that plans share those that they have in common.
//!
//! The layers of a model repeat its kernels, and a new sequence length changes only some of them.

use std::{num::NonZeroUsize, sync::Arc};

use gradloom_kernel::{Backend, BackendError, Launch};
use gradloom_plan::Work;
use lru::LruCache;
use rustc_hash::FxBuildHasher;

const CACHED_KERNELS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

pub(crate) type Prepared = Result<Arc<dyn Launch>, BackendError>;

pub(crate) struct KernelCache(LruCache<Work, Arc<dyn Launch>, FxBuildHasher>);

impl KernelCache {
    pub fn new() -> KernelCache {
        KernelCache(LruCache::with_hasher(CACHED_KERNELS, FxBuildHasher))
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
