//! Kernels shaped to take each of the backend's special paths, at sizes that leave remainders.

use gradloom_kernel::{
    BinaryOp::{Add, Eq, Le, Max, Mul, Sub},
    DType::{self, BF16, F16, F32, F64, I32, I64},
    IndexMap, Instr, ReduceOp, UnaryOp,
};

use crate::fixture::Fixture;

#[test]
fn rows_of_every_width_with_broadcasts_and_an_update_in_place() {
    for (rows, cols, pitch) in
        [(37, 10, 10), (21, 64, 80), (45, 100, 100), (9, 128, 128), (3, 9001, 9001)]
    {
        for dtype in [F32, F64, I64, F16] {
            let mut s = Fixture::new(&[rows, cols], 2);
            let [x, by_row, by_col] = [[pitch, 1], [1, 0], [0, -1]].map(|at| s.array(dtype, &at));
            let [old, by_row, by_col] = [x.clone(), by_row, by_col].map(|access| s.read(access));
            let test = s.binary(Le, by_row, by_col);
            let scaled = s.binary(Mul, old, by_row);
            let shifted = s.binary(Add, scaled, by_col);
            let new = s.push(Instr::Select(test, shifted, by_row));
            s.builder.store(x, new);
            let change = s.binary(Sub, new, old);
            s.store(&[cols as isize + 16, 1], change);
            s.store(&[1, rows as isize], test);
            s.check();
        }
    }
}

#[test]
fn two_buffers_swap_their_contents() {
    let mut s = Fixture::new(&[3000], 1);
    let [a, b] = [(); 2].map(|()| s.array(F32, &[1]));
    let [x, y] = [a.clone(), b.clone()].map(|access| s.read(access));
    s.builder.store(a, y);
    s.builder.store(b, x);
    s.check();
}

#[test]
fn several_sweeps_across_and_down_short_and_long_rows() {
    for (rows, length) in
        [(70, 10), (33, 128), (19, 131), (3, 9001), (2, 66_001), (40, 700), (33, 2100)]
    {
        for strides in [[length as isize, 1], [1, rows as isize]] {
            let mut s = Fixture::new(&[rows, length], 1);
            let (x, gain) = (s.load(&strides), s.load(&[0, 1]));
            let (row, col) = (s.index(&[3, 0]), s.index(&[0, 1]));
            let causal = s.binary(Le, col, row);
            let x = s.push(Instr::Select(causal, x, gain));
            let most = s.reduce(ReduceOp::Max, x);
            let centred = s.binary(Sub, x, most);
            let total = s.reduce(ReduceOp::Sum, centred);
            let scaled = s.binary(Mul, centred, gain);
            let result = s.binary(Add, scaled, total);
            s.store(&strides, result);
            s.store(&[1, 0], total);
            s.check();
        }
    }
}

#[test]
fn sums_split_among_threads_beside_a_store() {
    let shapes: [(&[usize], usize, &[isize]); 4] = [
        (&[3, 7, 5001], 0, &[35007, 5001, 1]),
        (&[3, 7, 5001], 1, &[5001, 15003, 1]),
        (&[530, 9, 21], 1, &[1, 11130, 530]),
        (&[5, 130, 196], 1, &[196, 980, 1]),
    ];
    for (axes, outer, strides) in shapes {
        let mut s = Fixture::new(axes, outer);
        let (x, y) = (s.load(strides), s.load(&[1, 0, 0]));
        let sum = s.binary(Add, x, y);
        s.store(strides, sum);
        for op in [ReduceOp::Sum, ReduceOp::Min] {
            let total = s.reduce(op, sum);
            s.store(&[outer as isize, 0, 0], total);
        }
        s.check();
    }
}

#[test]
fn pooling_and_its_gradient() {
    let mut s = Fixture::new(&[301, 14, 2, 2], 2);
    let (x, position) = (s.load(&[56, 2, 28, 1]), s.index(&[0, 0, 2, 1]));
    let most = s.reduce(ReduceOp::Max, x);
    let (found, nowhere) = (s.binary(Eq, x, most), s.push(Instr::Const(4.into(), I32)));
    let candidate = s.push(Instr::Select(found, position, nowhere));
    let first = s.reduce(ReduceOp::Min, candidate);
    s.store(&[14, 1, 0, 0], most);
    s.store(&[14, 1, 0, 0], first);
    s.check();

    let mut s = Fixture::new(&[301, 2, 14, 2], 4);
    let chosen = s.array(I32, &[14, 0, 1, 0]);
    let (chosen, position) = (s.read(chosen), s.index(&[0, 2, 0, 1]));
    let (gradient, other) = (s.load(&[14, 0, 1, 0]), s.load(&[56, 28, 2, 1]));
    let found = s.binary(Eq, chosen, position);
    let result = s.push(Instr::Select(found, gradient, other));
    s.store(&[56, 28, 2, 1], result);
    s.check();
}

#[test]
fn transposes() {
    for (rows, cols) in [(5, 9), (67, 131), (130, 17)] {
        let mut s = Fixture::new(&[2, rows, cols], 3);
        let (rows, cols) = (rows as isize, cols as isize);
        let x = s.load(&[rows * cols, 1, rows]);
        s.store(&[rows * cols, cols, 1], x);
        s.check();
    }
}

#[test]
fn a_slow_routine_runs_in_slices_over_a_large_buffer() {
    let mut s = Fixture::new(&[3, 5000], 2);
    let x = s.load(&[600_000, 1]);
    let square = s.binary(Mul, x, x);
    let size = s.push(Instr::Unary(UnaryOp::Sqrt, square));
    s.store(&[600_000, 1], size);
    s.check();
}

#[test]
fn a_long_body_with_many_buffers() {
    let mut s = Fixture::new(&[16], 1);
    let mut values = vec![s.load(&[1])];
    for step in 0..100 {
        let (x, old) = (s.load(&[1]), values[step / 2]);
        let product = s.binary(Mul, x, x);
        let sum = s.binary(Sub, values[step], product);
        values.push(s.binary(Max, sum, old));
        s.store(&[1], sum);
    }
    s.check();
}

fn matmul(dtype: DType, [m, n, k]: [usize; 3], transposed: [bool; 3]) {
    let mut s = Fixture::new(&[2, m, n, k], 0);
    let [m, n, k] = [m, n, k].map(|size| size as isize);
    let lhs = s.array(dtype, &if transposed[0] { [m * k, 1, 0, m] } else { [m * k, k, 0, 1] });
    let rhs = s.array(dtype, &if transposed[1] { [0, 0, k, 1] } else { [0, 0, 1, n] });
    let out = if transposed[2] { [m * n, 1, m, 0] } else { [m * n, n, 1, 0] };
    let product = s.product([1; 4], lhs, rhs);
    let (bias, weight) = (s.array(dtype, &[n, 0, 1, 0]), s.array(dtype.widened(), &out));
    let (bias, old) = (s.read(bias), s.read(weight.clone()));
    let biased = s.binary(Add, product, bias);
    let new = s.binary(Sub, old, biased);
    s.builder.store(weight, new);
    s.store(&out, biased);
    s.check();
}

#[test]
fn matrix_products_in_every_transposition() {
    for bits in 0..8 {
        let transposed = [0, 1, 2].map(|bit| bits >> bit & 1 == 1);
        matmul(F32, [29, 83, 19], transposed);
        matmul([F16, BF16, F64, I32][bits % 4], [13, 21, 35], transposed);
    }
}

#[test]
fn matrix_products_of_many_blocks_or_a_split_depth() {
    matmul(F32, [263, 272, 3], [false; 3]);
    matmul(F32, [270, 10, 40], [true, false, false]);
    matmul(F32, [137, 140, 9], [true, false, false]);
    matmul(F32, [7, 19, 2100], [false, true, false]);
    matmul(F32, [20, 17, 700], [true, false, true]);
    matmul(F64, [7, 19, 1100], [false; 3]);
}

/// The three passes of a padded 3×3 convolution, the input's gradient with flipped weights.
fn convolution(dtype: DType, [images, inputs, outputs, side]: [usize; 4], stride: isize) {
    let out = (side - 1) / stride as usize + 1;
    let (w, area, o, len) =
        (side as isize, (side * side) as isize, out as isize, images * inputs * side * side);
    let (ci, co) = (inputs as isize, outputs as isize);
    for weights in [[9 * ci, 0, 0, 0, 9, 3, 1], [9, 0, 0, 0, 9 * co, -3, -1]] {
        let mut s = Fixture::new(&[outputs, images, out, out, inputs, 3, 3], 0);
        let map = IndexMap::new(-w - 1, &[0, ci * area, stride * w, stride, area, w, 1]);
        let (down, across) = ([0, 0, stride, 0, 0, 1, 0], [0, 0, 0, stride, 0, 0, 1]);
        let rhs = s.padded(dtype, len, map, &[(-1, &down, side), (-1, &across, side)]);
        let lhs = s.array(dtype, &weights);
        let product = s.product([0, 1, 3, 3], lhs, rhs);
        s.store(&[o * o, co * o * o, o, 1, 0, 0, 0], product);
        s.check();
    }
    let mut s = Fixture::new(&[outputs, inputs, 3, 3, images, out, out], 0);
    let map = IndexMap::new(-w - 1, &[0, area, w, 1, ci * area, stride * w, stride]);
    let (down, across) = ([0, 0, 1, 0, 0, stride, 0], [0, 0, 0, 1, 0, 0, stride]);
    let rhs = s.padded(dtype, len, map, &[(-1, &down, side), (-1, &across, side)]);
    let lhs = s.array(dtype, &[o * o, 0, 0, 0, co * o * o, o, 1]);
    let product = s.product([0, 1, 3, 3], lhs, rhs);
    s.store(&[9 * ci, 9, 3, 1, 0, 0, 0], product);
    s.check();
}

#[test]
fn products_of_f64_over_several_blocks() {
    matmul(F64, [101, 107, 200], [false, true, false]);
    matmul(F64, [3, 29, 17], [true, false, true]);
}

#[test]
fn convolutions() {
    convolution(F32, [3, 3, 7, 14], 1);
    convolution(F32, [2, 2, 4, 29], 1);
    convolution(F32, [2, 60, 3, 5], 1);
    convolution(F32, [2, 3, 17, 15], 2);
    convolution(BF16, [2, 3, 5, 9], 1);
    convolution(F64, [2, 3, 5, 9], 1);
}

#[test]
fn depthwise_convolutions() {
    for (side, stride) in [(14, 1), (29, 1), (15, 2), (70, 1), (45, 2)] {
        let (w, o) = (side as isize, (side as isize - 1) / stride + 1);
        let (out, len) = (o as usize, 6 * side * side);
        let mut s = Fixture::new(&[3, 2, out, out, 3, 3], 0);
        let map = IndexMap::new(-w - 1, &[w * w, 3 * w * w, stride * w, stride, w, 1]);
        let (down, across) = ([0, 0, stride, 0, 1, 0], [0, 0, 0, stride, 0, 1]);
        let rhs = s.padded(F32, len, map, &[(-1, &down, side), (-1, &across, side)]);
        let lhs = s.array(F32, &[9, 0, 0, 0, 3, 1]);
        let product = s.product([1, 0, 3, 2], lhs, rhs);
        s.store(&[o * o, 3 * o * o, o, 1, 0, 0], product);
        s.check();

        let mut s = Fixture::new(&[3, 3, 3, 2, out, out], 0);
        let map = IndexMap::new(-w - 1, &[w * w, w, 1, 3 * w * w, stride * w, stride]);
        let (down, across) = ([0, 1, 0, 0, stride, 0], [0, 0, 1, 0, 0, stride]);
        let rhs = s.padded(F32, len, map, &[(-1, &down, side), (-1, &across, side)]);
        let lhs = s.array(F32, &[o * o, 0, 0, 3 * o * o, o, 1]);
        let product = s.product([1, 0, 2, 3], lhs, rhs);
        s.store(&[9, 3, 1, 0, 0, 0], product);
        s.check();
    }
}

#[test]
fn matrix_vector_products() {
    for (n, k) in [(5, 3), (301, 77), (70, 1100), (2100, 19), (3, 20_001)] {
        for strides in [[k as isize, 1], [1, n as isize]] {
            let mut s = Fixture::new(&[n, k], 0);
            let (lhs, rhs) = (s.array(F32, &strides), s.array(F32, &[0, 1]));
            let product = s.product([0, 1, 0, 1], lhs, rhs);
            let bias = s.load(&[1, 0]);
            let result = s.binary(Add, product, bias);
            s.store(&[1, 0], result);
            s.check();
        }
    }
}
