//! Plans for contractions.

mod shader;

use std::ops::Range;

use gradloom_kernel::{
    Access, BackendError, Contraction, DType, Instr, Kernel, Kind, Store,
    rewrite::contraction_as_loop,
};

use super::tiles::is_nearer;
use super::{
    DispatchPlan, MAX_COUNT, Shape, Target, Tiling, longest_run, points, rewrite, too_large,
};

/// The last k axis is unrolled if it is at most this long, as the width of a window is.
const MAX_WINDOW: usize = 3;

/// A part has a multiple of this many points, and so of any depth. Its ends then do not depend on
/// the tiling.
const PART_UNIT: usize = 64;

/// An operand is worth a packed copy if each element takes part in this many products.
const MIN_USES_TO_PACK: usize = 256;

/// The most elements in a packed copy.
const MAX_PACKED: usize = 1 << 21;

/// With at most this many products, tiles save less than a dispatch costs, and take three times as
/// long to compile.
const MAX_TINY: usize = 1 << 13;

/// The batch, m, n and k axes.
fn groups(c: &Contraction) -> [Range<usize>; 4] {
    let (m, n, k) = (c.batch, c.batch + c.m, c.batch + c.m + c.n);
    [0..m, m..n, n..k, k..k + c.k]
}

impl Shape {
    /// The shape of a contraction, or `None` if it should run as a loop rather than in tiles.
    pub fn of(kernel: &Kernel, target: Target) -> Option<Shape> {
        let Kind::Contraction(c) = &kernel.kind else { return None };
        let dtypes = [&c.lhs, &c.rhs].map(|operand| kernel.buffers[operand.buffer].dtype);
        let tiny = points(kernel, 0..kernel.axes.len()) <= MAX_TINY && target.tiling.is_none();
        // With a group empty a tile would reuse next to nothing, and `i64` has no vectors.
        let tiled = !tiny && c.m > 0 && c.n > 0 && c.k > 0 && dtypes[0] != DType::I64;
        let [batch, m, n, k] = groups(c).map(|axes| points(kernel, axes));
        tiled.then_some(Shape { batch, m, n, k, dtypes })
    }
}

impl DispatchPlan {
    pub(super) fn add_contraction(
        &mut self,
        kernel: &Kernel,
        c: &Contraction,
    ) -> Result<(), BackendError> {
        let Some(shape) = Shape::of(kernel, self.target) else {
            return self.add_loop(&contraction_as_loop(kernel, c), true);
        };
        let (Shape { batch, m, n, k, .. }, k_axes) = (shape, groups(c)[3].clone());
        if points(kernel, 0..k_axes.start).max(k) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let (mut kernel, mut c) = (kernel.clone(), c.clone());
        if self.target.software {
            let [batch_axes, m_axes, n_axes, _] = groups(&c);
            for (operand, side, uses) in [(&mut c.lhs, m_axes, n), (&mut c.rhs, n_axes, m)] {
                if uses >= MIN_USES_TO_PACK {
                    self.pack(&mut kernel, operand, [batch_axes.clone(), k_axes.clone(), side])?;
                }
            }
        }
        kernel.kind = Kind::Contraction(c.clone().into());
        let c = &c;
        let (mut tiling, parts) = Tiling::choose(shape, self.target);
        if !tiling.is_staged() {
            let last = k_axes.end - 1;
            if self.target.software && kernel.axes[last] <= MAX_WINDOW {
                tiling.depth = kernel.axes[last];
            } else if self.target.software
                || [&c.lhs, &c.rhs].iter().any(|operand| operand.map.strides[last] == 1)
            {
                tiling.depth = longest_run(&kernel, k_axes.clone());
            }
        }

        let part_len = k.div_ceil(parts).next_multiple_of(PART_UNIT).next_multiple_of(tiling.depth);
        let parts = k.div_ceil(part_len);
        let partition = Partition { shape, tiling, part_len, parts };
        if parts == 1 {
            self.add_tiles(&kernel, c, partition);
            return Ok(());
        }
        let scratch = self.scratch(
            &mut kernel,
            shape.dtypes[0].widened(),
            (batch * m * n).saturating_mul(parts),
        );
        let partial = partial_products(&kernel, k_axes.start, scratch);
        self.add_tiles(&partial, c, partition);
        self.add_loop(&rewrite::sum_of_parts(&kernel, k_axes, scratch, parts), false)
    }

    fn add_tiles(&mut self, kernel: &Kernel, c: &Contraction, partition: Partition) {
        let Partition { shape, tiling, part_len, parts } = partition;
        let (tile, tasks) = (tiling.tile(), partition.tasks());
        let counts = [shape.m.div_ceil(tile[0]), shape.n.div_ceil(tile[1])];
        let sizes = [
            ("tasks", tasks),
            ("tiles", counts[0] * counts[1]),
            ("m_tiles", counts[0]),
            ("n_tiles", counts[1]),
            ("m_len", shape.m),
            ("n_len", shape.n),
            ("k_len", shape.k),
            ("batches", shape.batch),
            ("part_len", part_len),
        ];
        let class = shader::Class { tiling, in_parts: parts > 1 };
        let groups = tasks.div_ceil(tiling.group_size() / tiling.team_size());
        let key = ("contraction", class, runs_of_tiles(kernel, c, tiling));
        let mut request = self.request(kernel, &sizes, groups);
        if tiling.matrices().is_some() {
            request.dialect.multiply_matrices(shape.dtypes[0]);
        }
        let dispatch = request.dispatch(&self.templates, key, |it| shader::write(it, c, class));
        self.dispatches.push(dispatch);
    }

    /// Replaces an operand that cannot be loaded in quads by a dense copy that can. `order` has
    /// its batch axes, the k axes and its own.
    fn pack(
        &mut self,
        kernel: &mut Kernel,
        operand: &mut Access,
        order: [Range<usize>; 3],
    ) -> Result<(), BackendError> {
        let [_, k, side] = &order;
        let in_quads = |axes: &Range<usize>| {
            let strides = &operand.map.strides;
            longest_run(kernel, axes.clone()) == 4 && strides[axes.end - 1] == 1
        };
        let needless = operand.guards.is_empty() && (in_quads(k) || in_quads(side));
        let order: Vec<usize> = order.iter().cloned().flatten().collect();
        let len = order.iter().fold(1, |len: usize, &axis| len.saturating_mul(kernel.axes[axis]));
        // The copy must take the operand's binding, not one more.
        let bound =
            kernel.body.iter().filter_map(Instr::access).any(|a| a.buffer == operand.buffer);
        if needless || bound || longest_run(kernel, side.clone()) < 4 || len > MAX_PACKED {
            return Ok(());
        }
        let scratch = self.scratch(kernel, kernel.buffers[operand.buffer].dtype.widened(), len);
        let copy = rewrite::dense_copy(kernel, operand, &order, scratch);
        *operand = Access::new(scratch, rewrite::dense(&kernel.axes, order.into_iter()));
        self.add_loop(&copy, false)
    }
}

/// What the text takes from the sizes, to load each operand and to store the result: whether quads
/// run along k, and how many of their points exist or not together.
fn runs_of_tiles(kernel: &Kernel, c: &Contraction, tiling: Tiling) -> [(bool, usize); 3] {
    let [_, m, n, k] = groups(c);
    let of_operand = |access: &Access, side: &Range<usize>| {
        let along_k = tiling.is_staged() && is_nearer(access, k.end - 1, side.end - 1);
        (along_k, longest_run(kernel, if along_k { &k } else { side }.clone()))
    };
    [of_operand(&c.lhs, &m), of_operand(&c.rhs, &n), (false, longest_run(kernel, n))]
}

/// The contraction with no epilogue and one more axis, the part, that stores to `scratch`.
fn partial_products(kernel: &Kernel, outputs: usize, scratch: usize) -> Kernel {
    let mut partial = kernel.clone();
    // The part is the outermost axis of the scratch buffer, so its size is never used.
    partial.axes.push(1);
    let map = rewrite::dense(&partial.axes, std::iter::once(kernel.axes.len()).chain(0..outputs));
    partial.body = vec![Instr::Product];
    partial.stores = vec![Store { access: Access::new(scratch, map), value: 0 }];
    partial
}

/// How a contraction is divided into tasks: one for each tile of the result and each part of k.
#[derive(Clone, Copy)]
struct Partition {
    shape: Shape,
    tiling: Tiling,
    /// A multiple of the tiling's depth.
    part_len: usize,
    parts: usize,
}

impl Partition {
    fn tasks(self) -> usize {
        self.tiling.tiles(self.shape).saturating_mul(self.parts)
    }
}
