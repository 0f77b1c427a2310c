//! Cases for the routines that run a whole layer: recurrences, convolutions, max pooling and quantised products.

use fastrand::Rng;

use super::{RoutineCase, Tolerance, case_builder::pick};
use crate::{
    Cell, MaxPool, PoolSlide, Quantized, QuantizedProduct, Recurrence, RecurrencePass, Routine,
    Winograd,
};

impl RoutineCase {
    /// Every pass of each cell, with ragged sizes, and with weights too large for one thread.
    pub fn recurrences(seed: u64) -> Vec<RoutineCase> {
        use RecurrencePass::{Backward, Forward, Inference};
        let rng = &mut Rng::with_seed(seed);
        let sizes = [[1, 1, 1, 1], [5, 3, 2, 7], [9, 8, 2, 32], [3, 53, 1, 70], [2, 2, 1, 301]];
        let mut cases = Vec::new();
        for [steps, batch, directions, hidden] in sizes {
            for cell in [Cell::Lstm, Cell::Gru] {
                for pass in [Inference, Forward, Backward] {
                    let recurrence = Recurrence { cell, pass, steps, batch, directions, hidden };
                    let element = |buffer: usize, _| match buffer {
                        0 => ((2.0 * rng.f64() - 1.0) / (hidden as f64).sqrt()).into(),
                        1 if pass == Backward => rng.f64().into(),
                        _ => (4.0 * rng.f64() - 2.0).into(),
                    };
                    let tolerance = Tolerance { relative: 1e-5, absolute: 1e-5 };
                    let case = Self::new(Routine::Recurrence(recurrence), element);
                    cases.push(RoutineCase { tolerance, ..case });
                }
            }
        }
        cases
    }

    /// Both passes with both tiles, over ragged sizes and paddings, and with an infinity or a NaN.
    pub fn winograds(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let sizes = [
            [1, 1, 1, 1, 1],
            [3, 5, 7, 6, 9],
            [2, 18, 70, 9, 11],
            [1, 3, 2, 5, 301],
            [9, 140, 4, 4, 4],
            [2, 4, 17, 40, 36],
        ];
        let mut cases = Vec::new();
        for [batch, inputs, outputs, rows, cols] in sizes {
            for (tile, of_weight) in [(2, false), (2, true), (4, false), (4, true)] {
                let before = [(); 2].map(|()| pick(rng, &[1, 1, 0, 2, -1, 7]));
                let [height, width] = [rows, cols].map(|size| size + pick(rng, &[0, 0, 2]));
                let (input, output) = ([inputs, height, width], [outputs, rows, cols]);
                let routine =
                    Routine::Winograd(Winograd { tile, of_weight, batch, input, output, before });
                let spoiled = rng.usize(..6);
                let spoiled =
                    routine.buffers().get(spoiled).map(|spec| (spoiled, rng.usize(..spec.len)));
                // So scaled, each sum is about 1.
                let terms = if of_weight { batch * rows * cols } else { 9 * inputs };
                let element = |buffer: usize, at: usize| match buffer {
                    _ if spoiled == Some((buffer, at)) => {
                        pick(rng, &[f64::NAN, f64::INFINITY]).into()
                    }
                    0 => (4.0 * rng.f64() - 2.0).into(),
                    _ => ((4.0 * rng.f64() - 2.0) / (terms as f64).sqrt()).into(),
                };
                let tolerance = Tolerance { relative: 1e-5, absolute: 2e-5 };
                cases.push(RoutineCase { tolerance, ..Self::new(routine, element) });
            }
        }
        cases
    }

    /// Both widths in both directions, of one row and of many, with ragged panels and groups.
    pub fn quantized_products(seed: u64) -> Vec<RoutineCase> {
        let (rng, mut cases) = (&mut Rng::with_seed(seed), Vec::new());
        let sizes =
            [[1, 1, 1], [1, 700, 600], [2, 33, 65], [3, 64, 128], [7, 300, 290], [270, 70, 9]];
        for [rows, outputs, inputs] in sizes {
            for (bits, is_backward) in [(4, false), (4, true), (8, false), (8, true)] {
                let matrix = Quantized { outputs, inputs, bits };
                let product = QuantizedProduct { matrix, rows, is_backward };
                let scale = (product.widths()[0] as f32).sqrt();
                let elements = (0..outputs * inputs).map(|_| (2.0 * rng.f32() - 1.0) / scale);
                let words = matrix.pack(&Vec::from_iter(elements));
                let case =
                    Self::new(Routine::QuantizedProduct(product), |buffer, at| match buffer {
                        0 => (2.0 * rng.f64() - 1.0).into(),
                        _ => words[at].into(),
                    });
                cases.push(RoutineCase {
                    tolerance: Tolerance { relative: 1e-5, absolute: 1e-5 },
                    ..case
                });
            }
        }
        cases
    }

    /// Windows of every kind, over elements with ties, infinities and NaN.
    pub fn max_pools(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let mut case = |[planes, rows, cols]: [usize; 3]| {
            let slides = [rows, cols].map(|output| {
                let [kernel, stride, dilation] = [4, 4, 3].map(|end| rng.usize(1..end));
                let (input, before) = (output * stride + rng.usize(..3), rng.isize(0..3));
                PoolSlide { input, kernel, stride, dilation, before, output }
            });
            let routine = Routine::MaxPool(MaxPool { planes, slides, in_plane: rng.bool() });
            Self::new(routine, |_, _| match rng.i32(-3..60) {
                -3 => f64::NAN.into(),
                -2 | -1 => f64::NEG_INFINITY.into(),
                number => f64::from(number % 5 - 2).into(),
            })
        };
        [[1, 1, 1], [3, 1, 40], [17, 7, 7], [35, 14, 5], [2, 90, 70]]
            .repeat(4)
            .into_iter()
            .map(&mut case)
            .collect()
    }
}
