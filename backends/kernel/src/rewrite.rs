//! Builds loops that do the work of another kernel, for backends that run it better that way.

use crate::{BinaryOp, Builder, Contraction, Instr, Kernel, Kind, ReduceOp, Reg, Scalar};

/// An empty loop with the buffers and parameters of `kernel`.
pub fn loop_like(kernel: &Kernel, axes: Vec<usize>, outer: usize) -> Builder {
    let mut builder = Builder::new(axes, Kind::Loop { outer });
    builder.kernel.buffers.clone_from(&kernel.buffers);
    builder.kernel.params = kernel.params;
    builder
}

/// Ends a loop with the epilogue of a contraction, given the register of its product.
pub fn with_epilogue(mut builder: Builder, kernel: &Kernel, product: Reg) -> Kernel {
    let mut regs: Vec<Reg> = Vec::new();
    for instr in &kernel.body {
        regs.push(if *instr == Instr::Product {
            product
        } else {
            builder.push(instr.renamed(&regs))
        });
    }
    kernel.stores.iter().for_each(|store| builder.store(store.access.clone(), regs[store.value]));
    builder.kernel
}

/// A whole contraction as a loop, which multiplies the operands and sums over the k axes.
pub fn contraction_as_loop(kernel: &Kernel, c: &Contraction) -> Kernel {
    let mut builder = loop_like(kernel, kernel.axes.clone(), kernel.axes.len() - c.k);
    let [lhs, rhs] =
        [&c.lhs, &c.rhs].map(|access| builder.push(Instr::Load(access.clone(), Scalar::Int(0))));
    let mut product = builder.push(Instr::Binary(BinaryOp::Mul, lhs, rhs));
    if c.k > 0 {
        product = builder.push(Instr::Reduce(ReduceOp::Sum, product));
    }
    with_epilogue(builder, kernel, product)
}
