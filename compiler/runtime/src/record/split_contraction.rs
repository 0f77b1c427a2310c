//! Splits a contraction in two when its number of points would overflow an `isize`, as it soon does
//! on 32-bit wasm.

use gradloom_kernel::BinaryOp;

use crate::record::array::Array;

/// Planning numbers the points of a kernel in an `isize`, and needs some room above them.
const MOST_POINTS: usize = 1 << (isize::BITS - 2);

/// The sum of two shorter contractions, if that of these operands has too many points.
#[inline]
pub(crate) fn split_if_too_large(operands: &[Array], summed: usize) -> Option<Array> {
    let domain = &operands[0].layout;
    if domain.numel() <= MOST_POINTS {
        return None;
    }
    let dim = (domain.rank() - summed..domain.rank()).max_by_key(|&dim| domain.shape()[dim])?;
    let size = domain.shape()[dim];
    let [first, second] = [0..size / 2, size / 2..size].map(|half| {
        let [lhs, rhs] = [0, 1].map(|at| {
            let operand = &operands[at];
            operand.view(operand.layout.slice(dim, half.start, half.len(), 1))
        });
        lhs.contract(&rhs, summed)
    });
    Some(first.binary(BinaryOp::Add, &second))
}
