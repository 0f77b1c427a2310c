//! Restates a kernel in a form that runs faster.

use gradloom_kernel::{IndexMap, Instr, Kernel, Kind, Sweeps, rewrite::loop_like};

/// The most points in a row that is unrolled, and the most instructions that it may become.
const LONGEST_UNROLLED_ROW: usize = 64;
const LONGEST_UNROLLED_BODY: usize = 512;

/// A loop over short rows as a pointwise one, with the row's points written out one after another.
/// A window's taps then read whole tiles in place, and its weights are scalars.
pub fn unroll_rows(kernel: &Kernel) -> Option<Kernel> {
    let Kind::Loop { outer } = kernel.kind else { return None };
    let (sweeps, inner) = (Sweeps::of(kernel), &kernel.axes[outer..]);
    let length = inner.iter().fold(1, |length: usize, &size| length.saturating_mul(size));
    if length > LONGEST_UNROLLED_ROW
        || length * kernel.body.len() > LONGEST_UNROLLED_BODY
        || kernel.stores.iter().any(|store| sweeps.sweep_of(store).is_some())
    {
        return None;
    }
    let (mut builder, mut regs) =
        (loop_like(kernel, kernel.axes.clone(), outer), vec![0; kernel.body.len()]);
    for sweep in 0..=sweeps.count {
        for reg in sweeps.row(sweep).filter(|&reg| !matches!(kernel.body[reg], Instr::Reduce(..))) {
            regs[reg] = builder.push(kernel.body[reg].renamed(&regs));
        }
        let (points, reductions) = (sweeps.points(kernel, sweep), sweeps.reductions(kernel, sweep));
        for point in 0..length {
            for &reg in &points {
                regs[reg] = builder.push(at_point(kernel.body[reg].renamed(&regs), inner, point));
            }
            for &reg in &reductions {
                let Instr::Reduce(op, operand) = kernel.body[reg] else { unreachable!() };
                regs[reg] = match point {
                    0 => regs[operand],
                    _ => builder.push(Instr::Binary(op.binary(), regs[reg], regs[operand])),
                };
            }
        }
    }
    kernel.stores.iter().for_each(|store| builder.store(store.access.clone(), regs[store.value]));
    let mut unrolled = builder.kernel;
    unrolled.axes.truncate(outer);
    unrolled.for_each_map(|map| map.strides.truncate(outer));
    Some(unrolled)
}

/// Fixes the last axes, of sizes `inner`, at one of their points.
fn at_point(mut instr: Instr, inner: &[usize], point: usize) -> Instr {
    let fix = |map: &mut IndexMap| {
        let mut rest = point;
        for (stride, &size) in map.strides.iter_mut().rev().zip(inner.iter().rev()) {
            map.offset += std::mem::take(stride) * (rest % size) as isize;
            rest /= size;
        }
    };
    match &mut instr {
        Instr::Index(map) => fix(map),
        Instr::Load(access, _) | Instr::Gather { access, .. } => {
            fix(&mut access.map);
            access.guards.iter_mut().for_each(|guard| fix(&mut guard.map));
        }
        _ => {}
    }
    instr
}
