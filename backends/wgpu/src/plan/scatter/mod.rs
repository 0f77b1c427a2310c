//! Plans for scatters. Every element of the target has one owner, so no float is added atomically.
//!
//! The points of each lane are walked in order, or sorted by index if that would take long. Many
//! additions to a small target are split into parts, each with a copy of the target, and a
//! reduction adds the copies.

mod sorted;
mod walk;

use gradloom_kernel::{
    Access, BackendError, Combine, Instr, Kernel, Kind, Scatter, rewrite::loop_like,
};

use super::rewrite::{dense, load};
use super::{DispatchPlan, MAX_COUNT, points, too_large};
use crate::wgsl::{Recipe, Shader, binary};

const GROUP_SIZE: usize = 64;

/// The most elements in all copies of a target.
const MAX_COPIED: usize = 1 << 22;

/// The fewest points that make a part worth its copy.
const MIN_PART: usize = 256;

impl DispatchPlan {
    pub(super) fn add_scatter(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        if lanes.max(len) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let copy = lanes.saturating_mul(s.limit);
        let to_fill = self.target.invocations / lanes;
        let parts = to_fill.min(len / s.limit.max(MIN_PART)).min(MAX_COPIED / copy);
        let parts = if s.combine == Combine::Replace { 1 } else { parts.max(1) };
        if self.sorts(kernel, s, parts) {
            return self.add_sorted(kernel, s);
        }
        if parts == 1 {
            self.add_walks(kernel, s, 1);
            return Ok(());
        }
        let (mut kernel, dtype) = (kernel.clone(), kernel.buffers[s.target.buffer].dtype);
        let scratch = self.scratch(&mut kernel, dtype, parts * copy);

        let op = s.combine.reduction().expect("only a reduction is split into parts");
        let mut clear = loop_like(&kernel, vec![parts * copy], 1);
        let identity = clear.push(Instr::Const(op.identity(dtype), dtype));
        clear.store(Access::new(scratch, dense(&[parts * copy], 0..1)), identity);
        self.add_loop(&clear.kernel, false)?;

        let target = Access::new(scratch, dense(&kernel.axes, 0..s.lanes));
        let to_copies = Scatter { target, stride: lanes as isize, ..s.clone() };
        kernel.kind = Kind::Scatter(Box::new(to_copies.clone()));
        self.add_walks(&kernel, &to_copies, parts);

        let axes = [&[s.limit], &kernel.axes[..s.lanes], &[parts]].concat();
        let outer = s.lanes + 1;
        let copies = Access::new(scratch, dense(&axes, std::iter::once(outer).chain(0..outer)));
        let mut target = s.target.clone();
        target.map.strides = [&[s.stride], &s.target.map.strides[..s.lanes], &[0]].concat().into();
        let mut gather = loop_like(&kernel, axes, outer);
        let (part, old) = (load(&mut gather, copies), load(&mut gather, target.clone()));
        let sum = gather.push(Instr::Reduce(op, part));
        let new = gather.push(Instr::Binary(op.binary(), old, sum));
        gather.store(target, new);
        self.add_loop(&gather.kernel, false)
    }
}

/// Starts a shader of a scatter by declaring its sizes. All but the stride are counts.
fn declare(shader: &mut Shader, names: &[&str]) {
    shader.group_size = GROUP_SIZE;
    for &name in names {
        let recipe = if name == "stride" { Recipe::Wrapped } else { Recipe::Count };
        shader.word(name, recipe(shader.given(name)));
    }
}

/// Folds a value into an element of the target, or puts it in its place.
fn combine(shader: &mut Shader, s: &Scatter, position: &str, value: &str) {
    let mut value = value.to_owned();
    if let Some(op) = s.combine.reduction() {
        let old = shader.load_at(s.target.buffer, position);
        value = binary(op.binary(), shader.types[s.value], &old, &value);
    }
    shader.store_at(s.target.buffer, position, &value);
}
