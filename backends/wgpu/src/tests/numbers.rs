//! Arithmetic that the conformance cases leave out: doubles over their whole range, and
//! expressions that invite a driver to simplify them.

use gradloom_kernel::conformance::{Case, Tolerance, check};
use gradloom_kernel::{
    Access, BinaryOp, Builder, DType, IndexMap, Instr, Kind, ReduceOp, Reference, Reg, Scalar,
    UnaryOp,
};

use super::{leave_out, open};

/// A case that stores a function of two arrays to a third.
fn apply(
    dtype: DType,
    pairs: &[[f64; 2]],
    function: impl FnOnce(&mut Builder, Reg, Reg) -> Reg,
) -> Case {
    let mut builder = Builder::new(vec![pairs.len()], Kind::Loop { outer: 1 });
    let [a, b, result] =
        [(); 3].map(|()| Access::new(builder.buffer(dtype, pairs.len()), IndexMap::new(0, &[1])));
    let [a, b] = [a, b].map(|access| builder.push(Instr::Load(access, Scalar::Int(0))));
    let value = function(&mut builder, a, b);
    builder.store(result, value);
    let mut contents = vec![vec![0; pairs.len() * dtype.size()]; 3];
    for (at, pair) in pairs.iter().enumerate() {
        (0..2).for_each(|side| Scalar::Float(pair[side]).write(dtype, &mut contents[side], at));
    }
    let (kernel, tolerance) = (builder.kernel, Tolerance::default());
    Case { name: "a function of pairs".into(), kernel, contents, params: vec![], tolerance }
}

/// Numbers of both signs, most of them ordinary and the rest of any normal size.
fn doubles() -> Vec<[f64; 2]> {
    let rng = &mut fastrand::Rng::with_seed(0);
    let mut double = || {
        let exponent = if rng.u8(..3) == 0 { rng.i32(-1000..1024) } else { rng.i32(-6..10) };
        (1.0 + rng.f64()) * 2f64.powi(exponent) * if rng.bool() { 1.0 } else { -1.0 }
    };
    (0..20_001).map(|_| [double(), double()]).collect()
}

#[test]
fn doubles_are_accurate_over_their_whole_range() {
    use {BinaryOp::*, UnaryOp::*};
    let Some(backend) = open(Default::default(), |_| {}) else { return };
    if !backend.context.target.float64 {
        return leave_out("the adapter has no f64");
    }
    let pairs = doubles();
    let unary = [Sqrt, Exp, Expm1, Log, Log1p, Sin, Cos, Tanh, Erf].map(|op| Instr::Unary(op, 0));
    for instr in unary.into_iter().chain([Rem, Pow].map(|op| Instr::Binary(op, 0, 1))) {
        let case = apply(DType::F64, &pairs, |builder, _, _| builder.push(instr.clone()));
        let (found, expected) = (case.run(&backend), case.run(&Reference::default()));
        let results = [found, expected].map(|buffers| buffers.unwrap().remove(2));
        for (at, pair) in pairs.iter().enumerate() {
            let [found, expected] =
                results.each_ref().map(|r| Scalar::read(DType::F64, r, at).to_f64());
            let allowed = match instr {
                Instr::Binary(Rem, ..) => 0.0,
                Instr::Binary(Pow, ..) => {
                    2e-15 * expected.abs() * (1.0 + expected.abs().ln().abs())
                }
                Instr::Unary(Sin | Cos, _) if pair[0].abs() > 1e6 => 1e-15 * expected.abs() + 2e-18,
                _ => 1e-15 * expected.abs(),
            };
            let close = expected.is_finite()
                && (found - expected).abs() <= allowed.max(0.0) + f64::MIN_POSITIVE;
            let same = found == expected || (found.is_nan() && expected.is_nan());
            assert!(same || close, "{instr:?} of {pair:?} is {found:e}, not {expected:e}");
        }
    }
}

#[test]
fn the_driver_does_no_algebra() {
    use BinaryOp::*;
    let Some(backend) = open(Default::default(), |_| {}) else { return };
    let pairs =
        [[f64::INFINITY, 1.0], [f64::NAN, 1.0], [0.0, 2.0], [0.75, 1e20], [4.0, f64::INFINITY]];
    let dtypes = [DType::F32, DType::F64];
    for &dtype in &dtypes[..1 + usize::from(backend.context.target.float64)] {
        for op in [Sub, Div] {
            check(&backend, &apply(dtype, &pairs, |k, a, _| k.push(Instr::Binary(op, a, a))));
        }
        for [there, back] in [[Add, Sub], [Sub, Add]] {
            let round_trip = |builder: &mut Builder, a, b| {
                let moved = builder.push(Instr::Binary(there, a, b));
                builder.push(Instr::Binary(back, moved, b))
            };
            check(&backend, &apply(dtype, &pairs, round_trip));
        }
    }
}

/// A softmax takes from each number the greatest, which is rounded. What a fused operation would
/// leave of the difference can be too much for `exp`.
#[test]
fn a_number_is_rounded_before_another_is_taken_from_it() {
    use BinaryOp::*;
    let Some(backend) = open(Default::default(), |_| {}) else { return };
    let dtypes = [DType::F32, DType::F64];
    for &dtype in &dtypes[..1 + usize::from(backend.context.target.float64)] {
        for op in [Mul, Div, Add] {
            let mut case = apply(dtype, &[[-1e30, 0.3]; 5], |builder, a, b| {
                let number = builder.push(Instr::Binary(op, a, b));
                let greatest = builder.push(Instr::Reduce(ReduceOp::Max, number));
                builder.push(Instr::Binary(Sub, number, greatest))
            });
            case.kernel.kind = Kind::Loop { outer: 0 };
            check(&backend, &case);
        }
    }
}

/// lavapipe would never finish compiling this if it could see that the sum's terms are uniform.
#[test]
fn a_deep_chain_on_a_parameter_compiles() {
    let Some(backend) = open(Default::default(), |_| {}) else { return };
    let mut case = apply(DType::F32, &[[0.0; 2]; 5], |builder, _, _| {
        let param = builder.param();
        let start = builder.push(Instr::Param(param, DType::F32));
        let chain = [UnaryOp::Sin, UnaryOp::Tanh, UnaryOp::Cos].repeat(4).into_iter();
        let term = chain.fold(start, |x, op| builder.push(Instr::Unary(op, x)));
        builder.push(Instr::Reduce(ReduceOp::Sum, term))
    });
    case.kernel.kind = Kind::Loop { outer: 0 };
    case.kernel.stores[0].access.map.strides[0] = 0;
    (case.params, case.tolerance.relative) = (vec![0.5.into()], 1e-5);
    check(&backend, &case);
}
