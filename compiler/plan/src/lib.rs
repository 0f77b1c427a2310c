//! The planner: a graph goes in, and a plan of kernels and buffers comes out.
//!
//! A plan is a pure function of its graph. The planner knows no lock, device or live value.

#![forbid(unsafe_code)]

mod geometry;
mod index;
mod ir;
mod memory;
mod passes;
pub mod policy;
mod program;
mod regions;
mod template;
#[cfg(test)]
mod tests;

use gradloom_kernel::{Backend, BackendError, Launch, Limits};

use crate::{
    geometry::{Geometry, Values},
    ir::structure::Structure,
    memory::{eager_bound::within_eager_bound, rematerialize},
    policy::Policy,
    template::fuse,
};
pub use crate::{
    index::map::{Splits, StridedMap, order_in_memory},
    ir::{
        graph::{Edge, Graph, GraphNode, Id},
        plan::{Input, Plan, Slot, Step, Upload, Wiring},
        prim::{Padding, Prim},
        structure::Sizes,
        waves::Waves,
        work::{Work, bytes_of},
    },
    regions::{Offsets, Planner, plan_in_regions},
    template::Family,
};

/// Makes a work ready to run, with the tiles that a policy chooses for a graph of this
/// [size](Graph::rough_bytes).
pub fn prepare(
    work: &Work,
    flush_bytes: usize,
    policy: &dyn Policy,
    backend: &dyn Backend,
) -> Result<Box<dyn Launch>, BackendError> {
    match work {
        Work::Kernel(kernel) => policy.prepare(kernel, flush_bytes, backend),
        Work::Routine { routine, .. } => backend.prepare_routine(routine),
    }
}

/// Plans a graph as a whole, and keeps nothing for other sizes as a [`Family`] does.
///
/// Under a memory budget, `room` is how many bytes the plan may add to those in use at its start.
/// If that is too little, the error is the least room that would do.
pub fn compile(
    traced: &Graph,
    policy: &dyn Policy,
    limits: &Limits,
    room: Option<i64>,
) -> Result<Plan, i64> {
    let Some(room) = room else {
        let (family, sizes) = Family::of(traced, None);
        return Ok(family.plan(traced, &sizes, policy, limits).0);
    };
    let (structure, sizes) = Structure::of(traced, None);
    let geometry = Geometry::new(Values::new(sizes), policy);
    let (decisions, mut program) = within_eager_bound(traced, |fusion| {
        let (decisions, program) = fuse(traced, &structure, &geometry, limits, fusion, Some(room));
        let peak = rematerialize::peak(&program, decisions.analysis(&geometry));
        ((decisions, program), peak)
    });
    rematerialize::fit(&mut program, decisions.analysis(&geometry), policy, room)?;
    let draft = decisions.draft(&geometry, program);
    Ok(draft.bind(&geometry.values()))
}
