//! Loops that do all or part of the work of other kinds of kernel.

use std::ops::Range;

use gradloom_kernel::{
    Access, Builder, IndexMap, Instr, Kernel, Kind, ReduceOp, Reg, Scalar, Store,
    rewrite::{loop_like, with_epilogue},
};

/// The row-major map over the listed axes, outermost first.
pub fn dense(sizes: &[usize], axes: impl DoubleEndedIterator<Item = usize>) -> IndexMap {
    let (mut map, mut stride) = (IndexMap::new(0, &vec![0; sizes.len()]), 1isize);
    for axis in axes.rev() {
        map.strides[axis] = stride;
        stride = stride.saturating_mul(sizes[axis] as isize);
    }
    map
}

pub fn load(builder: &mut Builder, access: Access) -> Reg {
    builder.push(Instr::Load(access, Scalar::Int(0)))
}

/// Adds an instruction to the end of a body.
pub fn append(kernel: &mut Kernel, instr: Instr) -> Reg {
    kernel.body.push(instr);
    kernel.body.len() - 1
}

/// A loop over a kernel's first axes that makes these stores, with the instructions that they need.
pub fn pointwise(kernel: &Kernel, axes: usize, stores: Vec<Store>) -> Kernel {
    let mut needed = vec![false; kernel.body.len()];
    stores.iter().for_each(|store| needed[store.value] = true);
    for (reg, instr) in kernel.body.iter().enumerate().rev() {
        if needed[reg] {
            instr.operands().into_iter().for_each(|operand| needed[operand] = true);
        }
    }
    let mut result = loop_like(kernel, kernel.axes[..axes].to_vec(), axes).kernel;
    let mut regs = vec![0; kernel.body.len()];
    for (reg, instr) in kernel.body.iter().enumerate().filter(|&(reg, _)| needed[reg]) {
        regs[reg] = append(&mut result, instr.renamed(&regs));
    }
    result.stores = stores.into_iter().map(|s| Store { value: regs[s.value], ..s }).collect();
    result.for_each_map(|map| map.strides.truncate(axes));
    result
}

/// Copies an access to `scratch`, row-major over the listed axes.
pub fn dense_copy(kernel: &Kernel, access: &Access, order: &[usize], scratch: usize) -> Kernel {
    let axes: Vec<_> = order.iter().map(|&axis| kernel.axes[axis]).collect();
    let target = Access::new(scratch, dense(&axes, 0..axes.len()));
    let mut builder = loop_like(kernel, axes, order.len());
    let value = load(&mut builder, access.clone());
    builder
        .kernel
        .for_each_map(|map| map.strides = order.iter().map(|&a| map.strides[a]).collect());
    builder.store(target, value);
    builder.kernel
}

/// The end of a contraction whose k axes were split: adds the products that the parts left in
/// `scratch`, one dense array after another, and runs the epilogue.
pub fn sum_of_parts(kernel: &Kernel, k: Range<usize>, scratch: usize, parts: usize) -> Kernel {
    let outer = k.start;
    let mut epilogue = kernel.clone();
    epilogue.for_each_map(|map| {
        map.strides.truncate(outer);
        map.strides.push(0);
    });
    let axes = [&kernel.axes[..outer], &[parts]].concat();
    let map = dense(&axes, std::iter::once(outer).chain(0..outer));
    let mut builder = loop_like(kernel, axes, outer);
    let part = load(&mut builder, Access::new(scratch, map));
    let product = builder.push(Instr::Reduce(ReduceOp::Sum, part));
    with_epilogue(builder, &epilogue, product)
}

/// A pointwise loop that reads across its last axis, walked in patches. A workgroup then uses all
/// of each cache line that it loads. `None` for any other kernel, or if the sizes allow no patches.
pub fn in_patches(kernel: &Kernel) -> Option<Kernel> {
    const SIDE: usize = 32;
    /// A smaller loop stays in cache, whichever way it reads.
    const MIN_POINTS: usize = 1 << 14;
    let rank = kernel.axes.len();
    if kernel.kind != (Kind::Loop { outer: rank }) || super::points(kernel, 0..rank) < MIN_POINTS {
        return None;
    }
    let last = rank - 1;
    let crosses = |read: &&Access| read.map.strides[last].unsigned_abs() >= SIDE / 4;
    let adjacent =
        |read: &Access| read.map.strides[..last].iter().position(|stride| stride.abs() == 1);
    let axes = [kernel.reads().filter(crosses).find_map(adjacent)?, last];
    let sides = axes.map(|axis| SIDE.min(1 << kernel.axes[axis].trailing_zeros()));
    if sides.iter().any(|&side| side < SIDE / 4) {
        return None;
    }
    let mut patched = kernel.clone();
    for (axis, side) in axes.into_iter().zip(sides) {
        patched.axes[axis] /= side;
        patched.axes.push(side);
        patched.for_each_map(|map| {
            map.strides.push(map.strides[axis]);
            map.strides[axis] *= side as isize;
        });
    }
    patched.kind = Kind::Loop { outer: patched.axes.len() };
    Some(patched)
}
