//! Chooses how a kernel runs: as a loop, or as a blocked product.

use std::sync::Arc;

use gradloom_kernel::{
    BackendError, Buffer, DType, Kernel, Kind, Launch, LaunchCheck, Scalar,
    rewrite::contraction_as_loop,
};

use crate::{
    contraction::{DoubleProduct, Product},
    loops::Loop,
    simd::Level,
    threads::{ScratchSize, ThreadPool},
};

pub fn prepare(
    kernel: &Kernel,
    level: Level,
    thread_pool: &Arc<ThreadPool>,
) -> Result<Box<dyn Launch>, BackendError> {
    kernel.verify()?;
    check_guards(kernel)?;
    let plan = Strategy::new(kernel, level, thread_pool.threads());
    let scratch_size = match &plan {
        Strategy::Loop(plan) => plan.scratch_size(),
        Strategy::Product(plan) => plan.scratch_size(),
        Strategy::DoubleProduct(plan) => plan.scratch_size(),
    };
    Ok(Box::new(Prepared {
        check: LaunchCheck::of(kernel),
        plan,
        scratch_size,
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

#[allow(clippy::large_enum_variant, reason = "a plan is boxed with its kernel")]
enum Strategy {
    Loop(Loop),
    Product(Product),
    DoubleProduct(DoubleProduct),
}

impl Strategy {
    fn new(kernel: &Kernel, level: Level, threads: usize) -> Strategy {
        let Kind::Contraction(c) = &kernel.kind else {
            return Strategy::Loop(Loop::new(kernel.clone(), level, threads));
        };
        let blocked = match (kernel.buffers[c.lhs.buffer].dtype.widened(), c.m, c.n, c.k) {
            (DType::F32, 1.., 1.., 1..) => {
                Some(Strategy::Product(Product::new(kernel, level, threads)))
            }
            (DType::F32, 0, 1.., 1..) | (DType::F32, 1.., 0, 1..) => {
                Product::thin(kernel, level, threads).map(Strategy::Product)
            }
            (DType::F64, 1.., 1.., 1..) => {
                DoubleProduct::new(kernel, level, threads).map(Strategy::DoubleProduct)
            }
            _ => None,
        };
        blocked.unwrap_or_else(|| {
            Strategy::Loop(Loop::new(contraction_as_loop(kernel, c), level, threads))
        })
    }
}

struct Prepared {
    check: LaunchCheck,
    plan: Strategy,
    scratch_size: ScratchSize,
    thread_pool: Arc<ThreadPool>,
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
}
