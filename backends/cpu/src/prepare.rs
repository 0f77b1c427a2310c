//! Chooses how a kernel runs: as a loop, or as a blocked product.

use std::sync::Arc;

use gradloom_kernel::{BackendError, Buffer, DType, Kernel, Kind, Launch, Scalar};

use crate::{
    Level,
    contraction::{DoubleProduct, Product},
    loops::Loop,
    rewrite,
    team::{Needs, Team},
};

pub fn prepare(
    kernel: &Kernel,
    level: Level,
    team: &Arc<Team>,
) -> Result<Box<dyn Launch>, BackendError> {
    kernel.verify()?;
    check_guards(kernel)?;
    let plan = Plan::new(kernel, level, team.threads());
    let needs = match &plan {
        Plan::Loop(plan) => plan.needs(),
        Plan::Product(plan) => plan.needs(),
        Plan::DoubleProduct(plan) => plan.needs(),
    };
    Ok(Box::new(Prepared { kernel: kernel.clone(), plan, needs, team: team.clone() }))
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
enum Plan {
    Loop(Loop),
    Product(Product),
    DoubleProduct(DoubleProduct),
}

impl Plan {
    fn new(kernel: &Kernel, level: Level, threads: usize) -> Plan {
        let Kind::Contraction(c) = &kernel.kind else {
            return Plan::Loop(Loop::new(kernel.clone(), level, threads));
        };
        let blocked = match (kernel.buffers[c.lhs.buffer].dtype.widened(), c.m, c.n, c.k) {
            (DType::F32, 1.., 1.., 1..) => {
                Some(Plan::Product(Product::new(kernel, level, threads)))
            }
            (DType::F32, 0, 1.., 1..) | (DType::F32, 1.., 0, 1..) => {
                Product::thin(kernel, level, threads).map(Plan::Product)
            }
            (DType::F64, 1.., 1.., 1..) => {
                DoubleProduct::new(kernel, level, threads).map(Plan::DoubleProduct)
            }
            _ => None,
        };
        blocked.unwrap_or_else(|| {
            Plan::Loop(Loop::new(rewrite::contraction_as_loop(kernel, c), level, threads))
        })
    }
}

struct Prepared {
    kernel: Kernel,
    plan: Plan,
    needs: Needs,
    team: Arc<Team>,
}

impl Launch for Prepared {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.kernel.verify_launch(buffers, params)?;
        // SAFETY: the kernel and the launch are verified, and the memory is what the plan needs.
        self.team.launch(buffers, params, self.needs, |session| unsafe {
            match &self.plan {
                Plan::Loop(plan) => plan.run(session),
                Plan::Product(plan) => plan.run(session),
                Plan::DoubleProduct(plan) => plan.run(session),
            }
        })
    }
}
