//! Cases for contractions: matrix products, and the three passes of a convolution.

use fastrand::Rng;

use super::Case;
use super::case_builder::{CaseBuilder, arithmetic_type, pick, sizes};
use crate::{Access, BinaryOp, Contraction, DType, Guard, IndexMap, Instr, Kind};

/// The sizes of the batch, m, n and k axes.
type Groups<'a> = [&'a [usize]; 4];

pub(super) fn small(rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    // The low four bits choose the groups that are empty.
    for number in (0..16).chain([0, 1, 1, 1, 0, 1, 1, 1]) {
        let groups = [(0, 6), (1, 70), (2, 70), (3, 40)].map(|(bit, points)| {
            let rank = if number >> bit & 1 == 1 { 0 } else { pick(rng, &[1, 1, 2, 3]) };
            sizes(rng, rank, points)
        });
        let dtype = arithmetic_type(rng);
        cases.push(product(rng, groups.each_ref().map(Vec::as_slice), dtype));
    }
    cases.extend((0..4).map(|flips| matmul(rng, [36, 72, 40], flips)));
    for pass in [Pass::Forward, Pass::Input, Pass::Weight].repeat(2) {
        let mut size = |high| rng.usize(2..high);
        let shape = [size(4), size(6), size(20), size(10), size(14)];
        cases.push(convolution(rng, pass, shape));
    }
    cases
}

pub(super) fn large(rng: &mut Rng) -> Vec<Case> {
    let shapes: [Groups; 7] = [
        [&[], &[131], &[150], &[67]],
        [&[3, 2], &[64], &[32], &[64]],
        [&[], &[5], &[3], &[70_001]],
        [&[], &[], &[], &[300_000]],
        [&[70_000], &[2], &[2], &[2]],
        [&[], &[], &[300], &[700]],
        [&[2], &[17], &[20], &[30, 101]],
    ];
    let mut cases = Vec::from(shapes.map(|groups| product(rng, groups, DType::F32)));
    let flips = rng.u8(..4);
    cases.push(matmul(rng, [128, 132, 272], flips));
    let passes = [Pass::Forward, Pass::Input, Pass::Weight];
    cases.extend(passes.map(|pass| convolution(rng, pass, [6, 8, 20, 14, 16])));
    cases
}

/// Starts a case whose kind is set by [`finish`].
fn start(rng: &mut Rng, groups: Groups) -> CaseBuilder {
    CaseBuilder::new(rng, &groups.concat(), Kind::Loop { outer: 0 })
}

/// Sets the operands and adds a random epilogue.
fn finish(mut d: CaseBuilder, groups: Groups, lhs: Access, rhs: Access) -> Case {
    let [batch, m, n, k] = groups.map(<[usize]>::len);
    let outputs = 0..batch + m + n;
    d.builder.kernel.kind = Kind::Contraction(Box::new(Contraction { batch, m, n, k, lhs, rhs }));
    let product = d.push(Instr::Product);
    let dtype = d.builder.dtype(product);
    match d.rng.u8(..4) {
        0 => d.store_as(dtype, product, outputs),
        1 => _ = d.update(product, outputs),
        choice => {
            let bias = d.expression(dtype, outputs.clone(), 2);
            let (sum, zero) = (d.binary(BinaryOp::Add, product, bias), d.constant(0.0, dtype));
            d.store(sum, outputs.clone());
            if choice == 2 {
                let rectified = d.binary(BinaryOp::Max, sum, zero);
                d.store(rectified, outputs);
            }
        }
    }
    d.finish_exact()
}

fn product(rng: &mut Rng, groups: Groups, dtype: DType) -> Case {
    let mut d = start(rng, groups);
    let [batch, m, n, _] = groups.map(<[usize]>::len);
    let [lhs, rhs] = [batch + m..batch + m + n, batch..batch + m].map(|others| {
        let stored = d.storage_for(dtype);
        if rng.bool() {
            d.operand(stored, |axis| !others.contains(&axis))
        } else {
            d.access(stored, |axis| !others.contains(&axis))
        }
    });
    finish(d, groups, lhs, rhs)
}

/// Dense `f32` operands. Each of the two low bits of `flips` transposes one.
fn matmul(rng: &mut Rng, [m, n, k]: [usize; 3], flips: u8) -> Case {
    let groups: Groups = [&[], &[m], &[n], &[k]];
    let mut d = start(rng, groups);
    d.plain = true;
    let [rows, columns, depth] = [m, n, k].map(|size| size as isize);
    let lhs = if flips & 1 == 0 { [depth, 0, 1] } else { [1, 0, rows] };
    let rhs = if flips & 2 == 0 { [0, 1, columns] } else { [0, depth, 1] };
    let lhs = Access::new(d.buffer(DType::F32, m * k), IndexMap::new(0, &lhs));
    let rhs = Access::new(d.buffer(DType::F32, n * k), IndexMap::new(0, &rhs));
    finish(d, groups, lhs, rhs)
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Forward,
    /// The gradient of the input, which walks the window backwards.
    Input,
    /// The gradient of the weight, which sums over the images.
    Weight,
}

fn convolution(rng: &mut Rng, pass: Pass, shape: [usize; 5]) -> Case {
    let [images, inputs, outputs, height, width] = shape;
    let (pixels, window) = ([images, height, width], [inputs, 3, pick(rng, &[2, 3, 3, 5])]);
    let (groups, pixel_axis, window_axis): (Groups, _, _) = match pass {
        Pass::Weight => ([&[], &[outputs], &window, &pixels], 4, 1),
        _ => ([&[], &[outputs], &pixels, &window], 1, 4),
    };
    let mut d = start(rng, groups);
    let stored = d.storage_for(DType::F32);
    let lhs = d.access(stored, |axis| !(1..4).contains(&axis));
    let (step, padding) = (pick(rng, &[1, 1, 2]), rng.isize(0..3));
    let dilation: isize = pick(rng, &[1, 1, 2]) * if pass == Pass::Input { -1 } else { 1 };
    let image = [images, inputs, height * step as usize, width * step as usize];
    let mut rhs = d.array(stored, &image);
    let dense = std::mem::replace(&mut rhs.map.strides, vec![0; 7].into());
    rhs.map.strides[pixel_axis] = dense[0];
    rhs.map.strides[window_axis] = dense[1];
    for side in 1..3 {
        let mut map = IndexMap::new(-padding * dilation.signum(), &[0; 7]);
        for (axis, stride) in [(pixel_axis + side, step), (window_axis + side, dilation)] {
            map.strides[axis] = stride;
            rhs.map.strides[axis] = stride * dense[side + 1];
        }
        rhs.map.offset += map.offset * dense[side + 1];
        rhs.guards.push(Guard { map, limit: image[side + 1] });
    }
    finish(d, groups, lhs, rhs)
}
