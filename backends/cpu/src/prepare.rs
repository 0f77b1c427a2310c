//! Chooses how a kernel runs: as a loop, or as a blocked product.

use std::{borrow::Cow, sync::Arc};

use gradloom_kernel::{
    BackendError, Buffer, DType, Kernel, Kind, Launch, LaunchCheck, Scalar,
    rewrite::contraction_as_loop,
};

use crate::{
    caches::{Caches, Structure},
    choice::Chooser,
    contraction::{DoubleProduct, Product},
    loops::Loop,
    threads::{LaunchContext, ScratchSize, Tasks, ThreadPool},
};

/// A kernel of fewer cycles than this for each thread loses time to starting and ending, and to
/// what each thread repeats or takes from the cache of another.
const SMALL_CYCLES: f64 = 1_000_000.0;

pub fn prepare(
    kernel: &Kernel,
    caches: &mut Caches,
    chooser: &mut Chooser,
    thread_pool: &Arc<ThreadPool>,
) -> Result<Box<dyn Launch>, BackendError> {
    let structure = caches.verify(kernel)?;
    check_guards(kernel)?;
    let made_bytes = |caches: &Caches| caches.patterns.made_bytes + caches.templates.made_bytes;
    let before = made_bytes(caches);
    let plan = Strategy::new(kernel, structure, caches, chooser);
    let (scratch_size, bytes) = match &plan {
        Strategy::Loop(plan) => (plan.scratch_size(), plan.bytes()),
        Strategy::Product(plan) => (plan.scratch_size(), plan.bytes()),
        Strategy::DoubleProduct(plan) => (plan.scratch_size(), plan.bytes()),
    };
    let threads = thread_pool.threads();
    let cycles = match &plan {
        Strategy::Loop(plan) => plan.cycles,
        Strategy::Product(plan) => plan.cycles(threads),
        Strategy::DoubleProduct(_) => f64::INFINITY,
    };
    let is_small = threads > 1 && cycles < SMALL_CYCLES * threads as f64;
    Ok(Box::new(Prepared {
        small_cycles: is_small.then_some(cycles as u32),
        check: LaunchCheck::of(kernel),
        plan,
        scratch_size,
        owned_bytes: bytes + (made_bytes(caches) - before) as usize,
        thread_pool: thread_pool.clone(),
    }))
}

/// Guards are evaluated in 32-bit lanes.
fn check_guards(kernel: &Kernel) -> Result<(), BackendError> {
    for guard in kernel.reads().flat_map(|access| &access.guards) {
        let (low, high) = guard.map.range(&kernel.axes);
        if low.unsigned_abs().max(high.unsigned_abs()) >= i32::MAX as usize {
            let message = format!("a padded dimension reaches {high}, and must stay below 2^31");
            return Err(BackendError::Unsupported(message));
        }
    }
    Ok(())
}

#[allow(clippy::large_enum_variant, reason = "a plan is boxed with its launch")]
enum Strategy {
    Loop(Loop),
    Product(Box<Product>),
    DoubleProduct(Box<DoubleProduct>),
}

impl Strategy {
    fn new(
        kernel: &Kernel,
        structure: Structure,
        caches: &mut Caches,
        chooser: &mut Chooser,
    ) -> Strategy {
        let threads = chooser.machine.threads;
        let Kind::Contraction(c) = &kernel.kind else {
            return Strategy::Loop(Loop::new(Cow::Borrowed(kernel), structure, caches, chooser));
        };
        let blocked = match (kernel.buffers[c.lhs.buffer].dtype.widened(), c.m, c.n, c.k) {
            (DType::F32, 1.., 1.., 1..) => {
                Some(Strategy::Product(Product::new(kernel, structure, caches, chooser)))
            }
            (DType::F32, 0, 1.., 1..) | (DType::F32, 1.., 0, 1..) => {
                Product::thin(kernel, structure, caches, threads).map(Strategy::Product)
            }
            (DType::F64, 1.., 1.., 1..) => DoubleProduct::new(kernel, structure, caches, threads)
                .map(|plan| Strategy::DoubleProduct(Box::new(plan))),
            _ => None,
        };
        blocked.unwrap_or_else(|| {
            let as_loop = contraction_as_loop(kernel, c);
            let structure = caches.derived(&as_loop);
            Strategy::Loop(Loop::new(Cow::Owned(as_loop), structure, caches, chooser))
        })
    }
}

/// A loop, a scatter or a contraction that is ready to run.
pub struct Prepared {
    pub check: LaunchCheck,
    plan: Strategy,
    pub scratch_size: ScratchSize,
    small_cycles: Option<u32>,
    /// With the templates and tables that were made for it, which it keeps when the caches do not.
    owned_bytes: usize,
    thread_pool: Arc<ThreadPool>,
}

impl Prepared {
    /// The number of its tasks, if they are all that it does.
    pub fn only_tasks(&self) -> Option<usize> {
        match &self.plan {
            Strategy::Loop(plan) => plan.only_tasks(),
            Strategy::Product(plan) => plan.only_tasks(),
            Strategy::DoubleProduct(_) => None,
        }
    }

    /// Does some of [those tasks](Prepared::only_tasks).
    ///
    /// # Safety
    /// The context must be a verified launch of the kernel, `scratch` this thread's own and large
    /// enough, and no task may be taken twice.
    pub unsafe fn work(&self, context: &LaunchContext, tasks: Tasks, scratch: *mut u8) {
        // SAFETY: the caller vouches for all that these need.
        unsafe {
            match &self.plan {
                Strategy::Loop(plan) => plan.work(context, tasks, scratch),
                Strategy::Product(plan) => plan.work(context, tasks, scratch),
                Strategy::DoubleProduct(_) => unreachable!("it has no such tasks"),
            }
        }
    }
}

impl Launch for Prepared {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.check.verify(buffers, params)?;
        // SAFETY: the kernel and the launch are verified, and the memory is what the plan needs.
        self.thread_pool.launch(buffers, params, self.scratch_size, |context| unsafe {
            match &self.plan {
                Strategy::Loop(plan) => plan.run(context),
                Strategy::Product(plan) => plan.run(context),
                Strategy::DoubleProduct(plan) => plan.run(context),
            }
        })
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.check.bytes() + self.owned_bytes
    }

    fn cycles_if_small(&self) -> Option<u32> {
        self.small_cycles
    }
}
