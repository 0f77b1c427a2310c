//! Cases for scatters, with collisions and indices out of range.

use fastrand::Rng;

use super::Case;
use super::case_builder::{CaseBuilder, arithmetic_type, pick, sizes};
use crate::{Combine, DType, Instr, Kind, Scalar, Scatter};

pub(super) fn small(rng: &mut Rng) -> Vec<Case> {
    let case = |number: usize| {
        let (lanes, others) = (number % 3, number / 3 % 3);
        let axes = sizes(rng, lanes + others, 5000);
        let combine = if number.is_multiple_of(2) { Combine::Add } else { Combine::Replace };
        let dtype = match combine {
            Combine::Replace if rng.bool() => {
                pick(rng, &[DType::Bool, DType::U8, DType::F16, DType::BF16])
            }
            _ => arithmetic_type(rng),
        };
        let limit = pick(rng, &[1, 2, 5, 33, 300]);
        scatter(rng, &axes, lanes, limit, combine, dtype)
    };
    let mut cases = Vec::from_iter((0..36).map(case));
    // Only integers multiply to the same bits in any order.
    let others = [
        (Combine::Max, DType::F32),
        (Combine::Min, DType::F64),
        (Combine::Min, DType::I32),
        (Combine::Max, DType::I64),
        (Combine::Mul, DType::I32),
    ];
    cases.extend(others.map(|(combine, dtype)| scatter(rng, &[3, 2000], 1, 5, combine, dtype)));
    cases
}

pub(super) fn large(rng: &mut Rng) -> Vec<Case> {
    let shapes: [(&[usize], usize, usize); 6] = [
        (&[128, 1024], 1, 256),
        (&[200_000], 0, 1),
        (&[3, 100_000], 1, 2),
        (&[70_001, 2], 1, 3),
        (&[90_000], 0, 100_000),
        (&[6, 100, 120], 1, 9000),
    ];
    let mut cases = Vec::new();
    for (axes, lanes, limit) in shapes {
        for combine in [Combine::Add, Combine::Replace] {
            cases.push(scatter(rng, axes, lanes, limit, combine, DType::F32));
        }
    }
    cases.push(scatter(rng, &[90_000], 0, 100_000, Combine::Max, DType::F32));
    cases
}

fn scatter(
    rng: &mut Rng,
    axes: &[usize],
    lanes: usize,
    limit: usize,
    combine: Combine,
    dtype: DType,
) -> Case {
    let rank = axes.len();
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer: rank });
    // An embedding's gradient has one index for all lanes; `scatter_add` has one for each.
    let first = if rng.bool() { lanes } else { 0 };
    let stored = pick(rng, &[DType::I32, DType::I64]);
    let indices = d.access(stored, |axis| axis >= first);
    d.fill(indices.buffer, |rng, _| match rng.u8(..16) {
        0 => Scalar::Int(pick(rng, &[-1, limit as i64, i32::MAX.into(), i32::MIN.into()])),
        // One index is far more common than the rest, as a padding token is.
        1..4 => Scalar::Int(limit as i64 / 2),
        _ => Scalar::Int(rng.i64(0..limit as i64)),
    });
    let index = d.load(indices);
    let index = d.push(Instr::Cast(DType::I32, index));
    let value =
        d.expression(if dtype == DType::Bool { DType::I32 } else { dtype.widened() }, 0..rank, 2);
    let value = d.push(Instr::Cast(dtype, value));
    let (target, stride) = d.table(dtype, 0..lanes, limit);
    let scatter = Scatter { lanes, target, index, stride, limit, value, combine };
    d.builder.kernel.kind = Kind::Scatter(Box::new(scatter));
    d.finish_exact()
}
