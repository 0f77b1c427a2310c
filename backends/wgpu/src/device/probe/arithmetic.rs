//! Tries what shaders assume of NaN, infinities, rounding and subgroups.
//!
//! WGSL promises nothing about the first two, and wgpu leaves Metal's fast math on.

use gradloom_kernel::{
    Access, Backend, BackendError, BinaryOp, Builder, DType, IndexMap, Instr, Kernel, Kind,
    ReduceOp, Reference, Reg, Scalar, UnaryOp,
};

use super::{pattern, run_kernel};
use crate::wgsl::{Workaround, Workarounds};

/// Every pair of these is tried. Their quotients are exact.
const SPECIAL: [f32; 6] = [0.0, 1.0, -2.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
const PAIRS: usize = SPECIAL.len() * SPECIAL.len();

/// Zero, a subnormal number, and ties between the least numbers of `f16`.
const SMALL: [f32; 6] = {
    let half_step = 1.0 / (1 << 25) as f32;
    [0.0, 1e-40, half_step, 3.0 * half_step, 5.0 * half_step, 4.0]
};

/// A kernel that stores a row for each expression, and what a fault in each row calls for.
fn expressions() -> (Kernel, Vec<Workaround>) {
    use {BinaryOp::*, Workaround::*};
    const ROWS: usize = 13;
    let mut builder = Builder::new(vec![ROWS, PAIRS], Kind::Loop { outer: 2 });
    let [a, b, small] = [(); 3].map(|()| {
        let access = Access::new(builder.buffer(DType::F32, PAIRS), IndexMap::new(0, &[0, 1]));
        builder.push(Instr::Load(access, Scalar::Int(0)))
    });
    let [product, sum] = [Mul, Add].map(|op| builder.push(Instr::Binary(op, a, b)));
    let zero = builder.push(Instr::Const(Scalar::Float(0.0), DType::F32));
    let long = builder.push(Instr::Index(IndexMap::new(1 << 25, &[0, 1])));
    let rows: [_; ROWS] = [
        (FastMath, Instr::Binary(Ne, product, product)),
        (FastMath, Instr::Binary(Max, sum, b)),
        (FastMath, Instr::Binary(Mul, a, zero)),
        (Comparisons, Instr::Binary(Eq, a, b)),
        (Comparisons, Instr::Binary(Lt, a, b)),
        (Comparisons, Instr::Binary(Le, a, b)),
        (Comparisons, Instr::Binary(Max, a, b)),
        (Comparisons, Instr::Binary(Min, a, b)),
        (Division, Instr::Binary(Div, a, b)),
        (Roots, Instr::Unary(UnaryOp::Sqrt, a)),
        (Roots, Instr::Unary(UnaryOp::Sqrt, small)),
        (Rounding, Instr::Cast(DType::F16, small)),
        (Rounding, Instr::Cast(DType::F32, long)),
    ];
    let row = builder.push(Instr::Index(IndexMap::new(0, &[1, 0])));
    let choose = |others: Reg, (number, (_, instr)): (usize, &(Workaround, Instr))| {
        let value = builder.push(instr.clone());
        let value = builder.push(Instr::Cast(DType::F32, value));
        let number = builder.push(Instr::Const(number.into(), DType::I32));
        let is_its_row = builder.push(Instr::Binary(Eq, row, number));
        builder.push(Instr::Select(is_its_row, value, others))
    };
    let value = rows.iter().enumerate().fold(a, choose);
    let output = builder.buffer(DType::F32, ROWS * PAIRS);
    builder.store(Access::new(output, IndexMap::new(0, &[PAIRS as isize, 1])), value);
    (builder.kernel, rows.map(|(workaround, _)| workaround).into())
}

/// What a backend's arithmetic gets wrong, as it is set up now.
pub async fn faults(backend: &dyn Backend) -> Result<Workarounds, BackendError> {
    let (kernel, rows) = expressions();
    let inputs = [(SPECIAL, SPECIAL.len()), (SPECIAL, 1), (SMALL, 1)].map(|(values, period)| {
        Vec::from_iter((0..PAIRS).map(|at| values[at / period % values.len()]))
    });
    let inputs = inputs.each_ref().map(Vec::as_slice);
    let found = run_kernel(backend, &kernel, &inputs).await?.remove(0);
    let expected = run_kernel(&Reference::default(), &kernel, &inputs).await?.remove(0);
    let fault = |(at, (found, expected)): (usize, (f32, f32))| {
        let workaround = rows[at / PAIRS];
        // A root or a quotient may be a little off, and a subnormal operand may count as zero.
        let is_near = matches!(workaround, Workaround::Roots | Workaround::Division)
            && (found - expected).abs() <= 1e-19 + 1e-6 * expected.abs().min(2.0);
        let is_right = found == expected || found.is_nan() && expected.is_nan() || is_near;
        (!is_right).then_some(workaround)
    };
    Ok(found.into_iter().zip(expected).enumerate().filter_map(fault).collect())
}

/// Shuffles assume that a subgroup is a run of neighbouring invocations, and no shorter than the
/// adapter says. WebGPU does not promise the first. A GPU's plan for this sum uses them.
pub async fn shuffles_among_neighbours(backend: &dyn Backend) -> Result<bool, BackendError> {
    const ROWS: usize = 2;
    const LEN: usize = 255;
    let mut builder = Builder::new(vec![ROWS, LEN], Kind::Loop { outer: 1 });
    let [terms, sums] = [(ROWS * LEN, [LEN as isize, 1]), (ROWS, [1, 0])].map(|(len, strides)| {
        Access::new(builder.buffer(DType::F32, len), IndexMap::new(0, &strides))
    });
    let term = builder.push(Instr::Load(terms, Scalar::Int(0)));
    let sum = builder.push(Instr::Reduce(ReduceOp::Sum, term));
    builder.store(sums, sum);

    let terms = Vec::from_iter(pattern(ROWS * LEN, 1009));
    let outputs = run_kernel(backend, &builder.kernel, &[&terms]).await?;
    Ok(outputs[0].iter().copied().eq(terms.chunks(LEN).map(|row| row.iter().sum::<f32>())))
}
