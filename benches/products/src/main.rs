//! Prints the least seconds of a matrix product in gradloom and in the `gemm` crate, for `products.py`.
//! usage: peer-products BATCH M N K FORM, where FORM is nn, nt or tn, and a t is a transposed operand.

use std::time::Instant;

use gemm::{Parallelism, gemm};
use gradloom::prelude::*;

fn least(mut work: impl FnMut()) -> f64 {
    let (start, mut least) = (Instant::now(), f64::INFINITY);
    while start.elapsed().as_secs_f64() < 0.3 {
        let lap = Instant::now();
        work();
        least = least.min(lap.elapsed().as_secs_f64());
    }
    least
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [batch, m, n, k] = [0, 1, 2, 3].map(|at| arguments[at].parse::<usize>().expect("a size"));
    let operand = |side: usize, rows: usize, columns: usize| match arguments[4].as_bytes()[side] {
        b't' => Tensor::rand([batch, columns, rows]).transpose(1, 2),
        _ => Tensor::rand([batch, rows, columns]),
    };
    let (a, b) = (operand(0, m, k), operand(1, k, n));
    let ours = least(|| {
        let _product = a.matmul(&b);
        a.device().sync();
    });

    let (left, right) = (vec![0.5f32; batch * m * k], vec![0.5f32; batch * k * n]);
    let (mut out, [sa, sb]) = (vec![0f32; batch * m * n], [a.strides(), b.strides()]);
    let theirs = least(|| {
        for (at, out) in out.chunks_mut(m * n).enumerate() {
            let (out, a, b) =
                (out.as_mut_ptr(), &raw const left[at * m * k], &raw const right[at * k * n]);
            let threads = Parallelism::Rayon(0);
            // SAFETY: the strides are those of dense matrices of these sizes.
            unsafe {
                gemm(
                    m, n, k, out, 1, n as isize, false, a, sa[2], sa[1], b, sb[2], sb[1], 0.0, 1.0,
                    false, false, false, threads,
                );
            }
        }
    });
    println!("{ours} {theirs}");
}
