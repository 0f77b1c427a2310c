//! Steps whose sizes or structure change: they stop compiling, and their small ops are batched.

use gradloom::prelude::*;

use crate::support::devices::{assert_close, kernels, leaf, noise, on, on_both};

/// The loss, and the gradient of each parameter.
fn results(loss: Tensor, parameters: &[Tensor]) -> Vec<Tensor> {
    parameters.iter().for_each(|parameter| parameter.set_grad(None));
    loss.backward();
    let results = Vec::from_iter(parameters.iter().map(|it| it.grad().unwrap()).chain([loss]));
    results[0].device().sync();
    results
}

/// Checks a program against its own results with no batching and no fusion, and gives its kernels.
#[track_caller]
fn batched_kernels(
    device: &Device,
    shapes: &[&[usize]],
    loss: impl Fn(&[Tensor]) -> Tensor,
) -> u64 {
    let run = || {
        let parameters =
            Vec::from_iter(shapes.iter().zip(0..).map(|(shape, salt)| leaf(shape, salt)));
        results(loss(&parameters), &parameters)
    };
    let want = on("cpu", |plain| {
        plain.set_policy("never").unwrap();
        run()
    });
    let mut got = Vec::new();
    let count = kernels(device, || got = run());
    for (got, want) in got.iter().zip(want) {
        assert_close(&got.to_device(want.device()), &want, 2e-4);
    }
    count
}

fn tree(leaves: usize, random: &mut fastrand::Rng, weights: &[Tensor]) -> Tensor {
    if leaves == 1 {
        return weights[0].embedding(&Tensor::new([random.i64(0..20)]));
    }
    let left = random.usize(1..leaves);
    let children = [left, leaves - left].map(|leaves| tree(leaves, random, weights));
    (Tensor::cat(children, 1).matmul(&weights[1].t()) * 0.3 + &weights[2]).tanh()
}

const TREE_WEIGHTS: &[&[usize]] = &[&[20, 8], &[8, 16], &[8]];

fn forest(trees: usize, seed: u64, weights: &[Tensor]) -> Tensor {
    let random = &mut fastrand::Rng::with_seed(seed);
    let loss = |_| tree(random.usize(2..9), random, weights).cross_entropy(&Tensor::new([3i64]));
    (0..trees).map(loss).reduce(|total, loss| total + loss).unwrap()
}

#[test]
fn a_forest_takes_kernels_for_its_depth_and_not_for_its_nodes() {
    on_both(|device| {
        let count = batched_kernels(device, TREE_WEIGHTS, |weights| forest(60, 0, weights));
        assert!(count < 200, "{count} kernels");
    });
}

#[test]
fn a_loop_over_samples_takes_as_many_kernels_for_more_of_them() {
    let loss = |samples: usize, weights: &[Tensor]| {
        let data = noise(&[samples, 3, 6], 7);
        let of_sample = |sample: usize| {
            let hidden =
                data.select(0, sample).matmul(&weights[0]).gelu() * (1.0 + sample as f64 / 50.0);
            hidden.matmul(&weights[1]).log_softmax(-1).mean(..)
        };
        Tensor::stack((0..samples).map(of_sample), 0).mean(..)
    };
    on_both(|device| {
        let shapes: &[&[usize]] = &[&[6, 10], &[10, 4]];
        let [few, many] = [10, 40].map(|n| batched_kernels(device, shapes, |it| loss(n, it)));
        assert_eq!(few, many);
        assert!(many < 30, "{many} kernels");
    });
}

#[test]
fn slices_that_are_read_twice_get_both_gradients() {
    on_both(|device| {
        batched_kernels(device, &[&[2, 9, 16], &[16, 16]], |weights| {
            let step =
                |h: Tensor, t| (h.matmul(&weights[1]) * 0.2 + weights[0].select(1, t)).tanh();
            let forward = (0..9).fold(Tensor::zeros([2, 16]), step);
            let backward = (2..8).rev().fold(Tensor::ones([2, 16]), step);
            (forward * backward).sum(..)
        });
    });
}

#[test]
fn a_slice_that_moves_gives_its_own_results_under_a_cached_plan() {
    on_both(|device| {
        for start in [0, 0, 0, 5, 2, 0] {
            batched_kernels(device, &[&[16, 4], &[4, 4]], |weights| {
                let row = |at: usize| weights[0].narrow(0, (start + at * at) % 16, 1);
                Tensor::cat((0..9).map(|at| row(at).matmul(&weights[1]).tanh()), 0).square().sum(..)
            });
        }
    });
}

/// How many compilations the steps from `warm_up` on take.
fn late_compilations(
    device: &Device,
    warm_up: usize,
    steps: usize,
    mut step: impl FnMut(usize),
) -> u64 {
    (0..warm_up).for_each(&mut step);
    let before = device.counts().compilations;
    (warm_up..steps).for_each(step);
    device.counts().compilations - before
}

#[test]
fn new_sizes_of_a_known_class_are_not_compiled() {
    on("cpu", |device| {
        let block = nn::TransformerEncoderLayer::new(8, 2, 12).dropout(0.0);
        let mut optimizer = AdamW::new(block.parameters());
        let step = |step: usize| {
            optimizer.zero_grad();
            block.forward(&noise(&[33 + step, 3, 8], 0)).square().mean(..).backward();
            optimizer.step();
        };
        assert_eq!(late_compilations(device, 3, 9, step), 0);
    });
}

#[test]
fn a_recurrent_network_is_not_compiled_for_a_new_length() {
    on("cpu", |device| {
        let lstm = nn::Lstm::new(6, 16).bidirectional(true);
        let step = |step: usize| {
            let states = lstm.forward(&noise(&[35 + step, 3, 6], 0)).0;
            results(states.square().mean(..), &lstm.parameters());
        };
        assert_eq!(late_compilations(device, 2, 7, step), 0);
    });
}

#[test]
fn new_trees_are_seldom_compiled() {
    on("cpu", |device| {
        let weights = Vec::from_iter(TREE_WEIGHTS.iter().map(|shape| leaf(shape, 0)));
        let step = |seed| _ = results(forest(10, seed as u64, &weights), &weights);
        let compilations = late_compilations(device, 100, 150, step);
        assert!(compilations < 25, "{compilations} in 50 steps, of some twenty regions each");
    });
}

#[test]
fn a_loop_over_the_rows_of_a_table_keeps_its_plans_when_the_table_has_another_length() {
    on("cpu", |device| {
        let read = |rows: usize| {
            let table =
                Tensor::from_vec(Vec::from_iter((0..3 * rows).map(|it| it as f32)), [rows, 3]);
            for row in [0, rows / 2, rows - 1] {
                assert_eq!(
                    (table.select(0, row) * 2.0).sum(..).item::<f32>(),
                    18.0 * row as f32 + 6.0
                );
            }
            let padded = table.select(0, rows - 1).pad([1, 1]).to_vec::<f32>();
            assert_eq!(padded[3..], [3.0 * rows as f32 - 1.0, 0.0]);
            device.counts().cache_bytes
        };
        let sums_only = |rows: usize| {
            let table = Tensor::from_vec(vec![1f32; 3 * rows], [rows, 3]);
            assert_eq!((table.select(0, rows - 1) * 2.0).sum(..).item::<f32>(), 6.0);
            device.counts().cache_bytes
        };
        (43..85).for_each(|rows| _ = read(rows));
        let known = sums_only(90);
        assert!((91..170).all(|rows| sums_only(rows) == known));
    });
}
