//! The planner: a graph goes in, and a plan of kernels and buffers comes out.
//!
//! It is a pure function of its arguments, and knows no lock, device or live value.

#![forbid(unsafe_code)]

mod index;
mod ir;
mod memory;
mod passes;
pub mod policy;
#[cfg(test)]
mod tests;

use gradloom_kernel::Limits;

pub use crate::{
    index::map::{Splits, StridedMap, order_in_memory},
    ir::{
        graph::{Edge, Graph, GraphNode, Id},
        plan::{Input, Plan, Slot, Step},
        prim::{Padding, Prim},
        program::bytes_of,
        work::Work,
    },
};
use crate::{
    ir::program::Program,
    memory::{
        assign::assign,
        eager_bound::{Fused, within_eager_bound},
        rematerialize::{self, Analysis},
        retain::retain,
    },
    passes::{
        group::group, inline::inline, lower::lower, schedule::schedule, simplify::simplify,
        transpose::transpose,
    },
    policy::Policy,
};

/// Plans a graph. `backward` says of each node whether a backward pass recorded it.
///
/// Under a memory budget, `room` is how many bytes the plan may add to those in use at its start.
/// If that is too little, the error is the least room that would do.
pub fn compile(
    traced: &Graph,
    backward: &[bool],
    policy: &dyn Policy,
    limits: &Limits,
    room: Option<i64>,
) -> Result<Plan, i64> {
    let fused = within_eager_bound(traced, |fusion| {
        let (graph, canonical) = simplify(traced, fusion);
        let inlining = inline(&graph, backward, policy, limits, fusion);
        let retention = retain(traced, &canonical, &inlining.stored, room);
        let groups = group(&graph, &inlining, &retention.kept, backward, policy, limits, fusion);
        let kernels = schedule(groups).into_iter().map(|group| lower(&graph, &inlining, &group));
        let program = Program::new(&graph, kernels.collect());
        Fused { graph, canonical, inlining, retention, program }
    });
    let Fused { graph, canonical, inlining, retention, mut program } = fused;
    let analysis = Analysis { graph: &graph, inlining: &inlining, kept: &retention.kept };
    if let Some(room) = room {
        rematerialize::fit(&mut program, analysis, backward, policy, room)?;
    } else {
        if limits.prefers_transposed_weights {
            transpose(&mut program);
        }
        if limits.prefers_recomputation {
            rematerialize::save_memory(&mut program, analysis);
        }
    }
    Ok(assign(&graph, program, &retention.kept).into_plan(graph, canonical, &retention.outputs))
}
