//! Each algorithm that a policy may choose gives the results of the plain one.

use gradloom::{
    autograd::{grad, grad_with},
    ops::{Conv2dOptions, ConvTranspose2dOptions, MaxPool1dOptions, MaxPool2dOptions},
    policy::{Algorithm, Choice, Policy, Site},
    prelude::*,
};

use crate::support::devices::{assert_close, leaf, noise, on};

/// Takes the candidate at this position, or the last.
struct Always(usize);

impl Policy for Always {
    fn inline(&self, site: &Site) -> bool {
        site.reuse == 1
    }

    fn choose(&self, _: Choice, _: &[Algorithm]) -> usize {
        self.0
    }
}

/// Compares what `work` gives under each candidate, and checks that only the later ones run `kernel`.
#[track_caller]
fn assert_candidates_agree(
    candidates: usize,
    kernel: &str,
    tolerance: f64,
    work: impl Fn() -> Vec<Tensor>,
) {
    let run = |candidate| {
        on("cpu", |device| {
            device.set_custom_policy(Always(candidate));
            let mut found = Vec::new();
            let profile = device
                .profile(|| found = Vec::from_iter(work().iter().map(|it| it.to_vec::<f32>())));
            assert_eq!(profile.to_string().contains(kernel), candidate > 0, "{profile}");
            found
        })
    };
    let plain = run(0);
    for candidate in 1..candidates {
        for (found, wanted) in run(candidate).iter().zip(&plain) {
            let largest =
                wanted.iter().filter(|it| it.is_finite()).fold(1f32, |most, it| most.max(it.abs()));
            assert_eq!(found.len(), wanted.len());
            for (&a, &b) in found.iter().zip(wanted) {
                let is_close = a == b
                    || a.is_nan() && b.is_nan()
                    || f64::from((a - b).abs() / largest) <= tolerance;
                assert!(is_close, "{a} is not {b}, with candidate {candidate}");
            }
        }
    }
}

/// The result, its gradients, and those of a loss on them.
fn to_second_order(inputs: &[&Tensor], result: impl Fn() -> Tensor) -> Vec<Tensor> {
    let loss = |it: Tensor| (it.square() * noise(it.shape(), 9)).sum(..);
    let mut found = grad([loss(result())], inputs.iter().copied()).unwrap();
    let first = grad_with([loss(result())], [inputs[0]], BackwardOptions::new().create_graph(true));
    found.extend(grad([loss(first.unwrap().remove(0))], inputs.iter().copied()).unwrap());
    found.push(result());
    found
}

#[test]
fn winograd_gives_the_convolution_of_a_product() {
    for padding in [0, 1, 3] {
        assert_candidates_agree(3, "winograd", 1e-5, || {
            let (x, w) = (leaf(&[2, 9, 14, 17], 1), leaf(&[20, 17, 3, 3], 2));
            let options = Conv2dOptions::new().padding(padding);
            let mut found = to_second_order(&[&x, &w], || {
                x.permute([0, 3, 1, 2]).conv2d_with(&w, None, options.clone())
            });
            let (y, options) =
                (leaf(&[20, 8, 7], 3), ConvTranspose2dOptions::new().padding(padding));
            found.extend(to_second_order(&[&y, &w], || {
                y.conv_transpose2d_with(&w, None, options.clone())
            }));
            found
        });
    }
}

#[test]
fn winograd_spreads_an_infinity_no_further_than_its_windows() {
    assert_candidates_agree(3, "winograd", 1e-5, || {
        let (x, w) = (noise(&[1, 16, 12, 12], 1), leaf(&[16, 16, 3, 3], 2));
        x.select(1, 3).select(1, 5).select(1, 6).fill_(f32::INFINITY);
        let y = x.conv2d(&w, None);
        vec![grad([(&y * noise(y.shape(), 3)).sum(..)], [&w]).unwrap().remove(0), y]
    });
}

#[test]
fn the_routine_for_max_pooling_gives_ties_to_the_first() {
    let options = MaxPool2dOptions::new;
    let all = [
        options(),
        options().ceil_mode(true),
        options().stride(2).padding(1),
        options().stride(1).dilation(2),
    ];
    for options in all {
        assert_candidates_agree(2, "max pool of", 1e-6, || {
            let x = (noise(&[2, 9, 10, 11], 1) * 2).round().requires_grad_(true);
            let mut found = to_second_order(&[&x], || x.max_pool2d_with(3, options.clone()));
            let along = MaxPool1dOptions::new().stride(1);
            found.extend(to_second_order(&[&x], || {
                x.flatten(2, 3).max_pool1d_with(2, along.clone())
            }));
            found
        });
    }
}

#[test]
fn a_table_trains_to_the_same_bits_from_its_used_rows() {
    assert_candidates_agree(2, "scatter [] over", 0.0, || {
        let table = leaf(&[50, 6], 1);
        let mut optimizer = AdamW::new([table.clone()]);
        let mut found = Vec::new();
        for words in [[3i64, 49, 3, 0], [7, 7, 7, 3]] {
            optimizer.zero_grad();
            for _ in 0..=found.len() {
                (table.embedding(&Tensor::new(words)) * noise(&[4, 6], 2))
                    .square()
                    .sum(..)
                    .backward();
            }
            optim::clip_grad_norm_([&table], 0.5);
            optimizer.step();
            found.push(table.grad().unwrap().copy());
        }
        found.push(table);
        found
    });
}

#[test]
fn a_bad_index_skips_the_update_of_a_table_from_its_used_rows() {
    on("cpu", |device| {
        device.set_custom_policy(Always(1));
        let (table, before) = (leaf(&[50, 6], 1), noise(&[50, 6], 1));
        let mut optimizer = AdamW::new([table.clone()]);
        for (step, is_good) in [(20, false), (10, true)] {
            optimizer.zero_grad();
            let loss = table.embedding(&(Tensor::arange(4) * step)).sum(..);
            loss.backward();
            optimizer.step();
            assert_eq!(loss.try_item::<f32>().is_ok(), is_good);
            assert_eq!(table.detach() != before, is_good);
        }
    });
}

#[test]
fn a_large_table_stores_no_gradient_of_its_size() {
    on("cpu", |device| {
        let (table, words) = (leaf(&[40_000, 32], 1), Tensor::arange(200) * 7);
        let mut optimizer = AdamW::new([table.clone()]);
        for _ in 0..3 {
            optimizer.zero_grad();
            device.reset_peak();
            table.embedding(&words).square().sum(..).backward();
            optimizer.step();
        }
        let tables = device.counts().peak_bytes as f64 / (4 * table.numel()) as f64;
        assert!(tables < 3.5, "the table and its two moments are 3, but the peak is {tables}");
        assert_close(&table.grad().unwrap().select(0, 1), &Tensor::zeros([32]), 0.0);
    });
}

#[test]
fn threads_share_a_scatter_of_computed_rows() {
    on("cpu", |_| {
        for width in [1, 4, 21, 64] {
            let (from, to) = (Tensor::arange(30_000) * 7 % 300, Tensor::arange(30_000) * 11 % 97);
            let sum = |dtype| {
                let [x, gain] = [[300, width], [30_000, 1]]
                    .map(|shape| (noise(&shape, 1) * 4).round().cast(dtype));
                x.index_add(0, &to, &(x.index_select(0, &from) * gain)).cast(DType::F32)
            };
            assert_eq!(sum(DType::F32), sum(DType::F64));
        }
    });
}
