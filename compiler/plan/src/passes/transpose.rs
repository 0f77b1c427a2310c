//! The transpose pass: transposes a weight once when many small matrix products read it, as in an
//! RNN.
//!
//! A CPU wants the columns of a product side by side in memory. A recurrent network multiplies a
//! few rows by the same weight at every step, and transposing the weight for each product would add
//! half to its time.

use gradloom_kernel::{Access, Builder, DType, IndexMap, Instr, Kind, Scalar};
use rustc_hash::FxHashMap;

use crate::ir::{
    graph::Id,
    program::{Lowered, LoweredKernel, Program},
};

/// In a product with more rows than this, transposing the matrix is a small part of the time.
const MOST_ROWS: usize = 64;
const FEWEST_USES: usize = 4;

/// If this is a product of a few rows with a whole matrix that it reads transposed: that matrix,
/// with its columns and depth.
fn transposed_operand(lowered: &Lowered) -> Option<(Id, [usize; 2])> {
    let Lowered::Kernel(LoweredKernel { kernel, buffers, .. }) = lowered else { return None };
    let (Kind::Contraction(c), &[rows, columns, depth]) = (&kernel.kind, &kernel.axes[..]) else {
        return None;
    };
    let (buffer, spec) = (c.rhs.buffer, kernel.buffers[c.rhs.buffer]);
    let fits = [c.m, c.n, c.k] == [1; 3]
        && rows <= MOST_ROWS.min(columns)
        && (spec.dtype, spec.len) == (DType::F32, columns * depth)
        && c.rhs == Access::new(buffer, IndexMap::new(0, &[0, depth as isize, 1]))
        && kernel.reads().filter(|access| access.buffer == buffer).count() == 1;
    fits.then_some((buffers[buffer], [columns, depth]))
}

pub(crate) fn transpose(program: &mut Program) {
    let mut uses = FxHashMap::<_, usize>::default();
    program
        .work
        .iter()
        .filter_map(transposed_operand)
        .for_each(|key| *uses.entry(key).or_default() += 1);
    let mut copies = FxHashMap::default();
    for mut lowered in std::mem::take(&mut program.work) {
        if let Some(key @ (id, sizes)) =
            transposed_operand(&lowered).filter(|key| uses[key] >= FEWEST_USES)
            && let Lowered::Kernel(LoweredKernel { kernel, buffers, .. }) = &mut lowered
            && let Kind::Contraction(c) = &mut kernel.kind
        {
            buffers[c.rhs.buffer] = *copies.entry(key).or_insert_with(|| {
                let copy = program.duplicate(id);
                program.work.push(transposing_kernel(id, copy, sizes));
                copy
            });
            c.rhs.map = IndexMap::new(0, &[0, 1, sizes[0] as isize]);
        }
        program.work.push(lowered);
    }
}

/// The kernel that stores `to[depth][column] = from[column][depth]`.
fn transposing_kernel(from: Id, to: Id, [columns, depth]: [usize; 2]) -> Lowered {
    let mut builder = Builder::new(vec![depth, columns], Kind::Loop { outer: 2 });
    let [source, target] = [[1, depth as isize], [columns as isize, 1]].map(|strides| {
        Access::new(builder.buffer(DType::F32, columns * depth), IndexMap::new(0, &strides))
    });
    let value = builder.push(Instr::Load(source, Scalar::Int(0)));
    builder.store(target, value);
    let (params, overwrites, inlined) = Default::default();
    let (kernel, buffers) = (builder.kernel, vec![from, to]);
    Lowered::Kernel(LoweredKernel { kernel, buffers, params, overwrites, inlined })
}
