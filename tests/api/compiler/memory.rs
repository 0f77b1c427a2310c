//! Laziness never costs much more memory than eager execution.

use std::{sync::mpsc::sync_channel, thread};

use fastrand::Rng;
use gradloom::prelude::*;

use crate::support::devices::{amount, noise, on, on_both, vary_policy};

const MIB: usize = 1 << 20;

/// One mebibyte.
const LARGE: [usize; 2] = [256, 1024];

/// Runs a random program that takes many large values down to small ones, and calls `settle` after
/// each op. It gives the sum of all that the program keeps.
fn program(seed: u64, settle: &dyn Fn()) -> f64 {
    let rng = &mut Rng::with_seed(seed);
    let (rows, columns) = (noise(&[256, 4], 1), noise(&[4, 1024], 2));
    let (shared, picks) = (noise(&LARGE, 3), Tensor::from_vec(vec![7i64; 256], [256, 1]));
    let done = |tensor: Tensor| (settle(), tensor).1;
    // Each chunk makes the same choices, as the iterations of a loop do.
    let (body, chunks, ending, rounds) =
        (rng.u64(..), rng.usize(12..24), rng.u8(..5), rng.u8(1..3));
    let mut parts = Vec::new();
    for chunk in (0..rounds).flat_map(|_| 0..chunks) {
        let (rng, level) = (&mut Rng::with_seed(body), chunk as f64 / 16.0);
        let mut large = done(match rng.u8(..3) {
            0 => (&rows * level).matmul(&columns),
            1 => &shared * level,
            _ => shared.roll(chunk, 0),
        });
        for _ in 0..rng.u8(..3) {
            large = done(match rng.u8(..6) {
                0 => large.log_softmax(1),
                1 => large.tanh(),
                2 => &large + &shared,
                3 => large.cumsum(0) / 256.0,
                4 => &large * large.i((.., ..1)),
                _ => large.cast(DType::F64).sin().cast(DType::F32),
            });
        }
        parts.push(done(match rng.u8(..6) {
            0 => large.gather(1, &picks),
            1 => large.i((.., 5..6)).copy(),
            2 => large.i((.., -1..)).exp() * 2.0,
            3 => large.mean_keepdim(1),
            4 => large.matmul(&columns.i(..1).t()),
            _ => large.i((.., ..1)) - large.amax_keepdim(1),
        }));
    }
    match ending {
        0 => parts = vec![Tensor::cat(&parts, 0)],
        1 => parts = vec![Tensor::stack(&parts, 0).sum(0)],
        2 => parts = Vec::from_iter(parts.into_iter().reduce(|sum, part| sum + part)),
        3 => parts = Vec::from_iter(parts.into_iter().rev().reduce(|sum, part| sum + part)),
        _ => {}
    }
    let sums = parts.iter().map(|part| part.abs().sum(..));
    sums.reduce(|all, one| all + one).unwrap().item()
}

#[test]
fn random_programs_need_at_most_three_times_the_memory_of_eager_execution() {
    for seed in 0..amount("GRADLOOM_TEST_PROGRAMS", 600) / 20 {
        let (expected, eager) =
            on("cpu", |device| (program(seed, &|| device.sync()), device.counts().peak_bytes));
        let (found, lazy) = on("cpu", |device| {
            vary_policy(device, seed);
            (program(seed, &|| ()), device.counts().peak_bytes)
        });
        approx::assert_relative_eq!(found, expected, max_relative = 1e-3);
        assert!(lazy <= 3 * eager, "seed {seed}: {lazy} bytes, and {eager} eagerly");
    }
}

#[test]
fn log_probabilities_in_chunks_need_the_memory_of_a_few_chunks() {
    on_both(|device| {
        let (head, labels) = (noise(&[1024, 4], 1), Tensor::randint(0, 1024, [256, 1]));
        let chunk = |rows: &Tensor| rows.linear(&head, None).log_softmax(1).gather(1, &labels);
        let joined = Tensor::cat(noise(&[32 * 256, 4], 2).split(256, 0).iter().map(chunk), 0);
        assert!(joined.lt(0).all(..).item::<bool>());
        assert!(device.counts().peak_bytes <= 4 * MIB, "{:?}", device.counts());
    });
}

/// Ways to keep a little of two large tensors.
const KEPT: [fn(Tensor, Tensor) -> Tensor; 5] = [
    |a, b| (a + b).gt(0.5),
    |a, _| a.cast(DType::U8),
    |a, _| a.i(0).copy(),
    |a, b| a.i(..8) * b.i(..8),
    |a, b| (a * b).sum(..),
];

fn own_bytes(kept: &[Tensor]) -> usize {
    kept.iter().map(|it| (it.numel() * it.dtype().size()).max(64)).sum()
}

#[test]
fn a_kept_result_comes_to_hold_its_own_size() {
    for keep in KEPT {
        on("cpu", |device| {
            let made = || keep(noise(&LARGE, 1), noise(&LARGE, 2));
            let kept = Vec::from_iter((0..12).map(|_| (made(), device.flush()).0));
            assert!(device.counts().peak_bytes <= own_bytes(&kept) + 8 * MIB);
            (0..3).for_each(|_| device.flush());
            assert_eq!(device.counts().live_bytes, own_bytes(&kept));
        });
    }
}

#[test]
fn so_does_one_from_a_thread_that_has_stopped() {
    for keep in KEPT {
        on("cpu", |device| {
            let work =
                || device.scope(|| [1, 2].map(|salt| keep(noise(&LARGE, salt), noise(&LARGE, 3))));
            device.flush();
            let kept = thread::scope(|scope| scope.spawn(work).join().unwrap());
            (0..3).for_each(|_| device.flush());
            assert_eq!(device.counts().live_bytes, own_bytes(&kept));
        });
    }
}

#[test]
fn a_thread_that_only_records_counts_what_another_sends_it() {
    for scales in [false, true] {
        on("cpu", |device| {
            let (sender, batches) = sync_channel(2);
            let total = thread::scope(|scope| {
                scope.spawn(move || {
                    let ones = vec![1f32; MIB];
                    let batch = || device.scope(|| Tensor::from_slice(&ones, MIB));
                    (0..80)
                        .try_for_each(|_| sender.send(if scales { batch() * 1.0 } else { batch() }))
                });
                batches.iter().fold(Tensor::zeros(()), |total, batch| total + batch.mean(..))
            });
            assert_eq!(total.item::<f32>(), 80.0);
            // Twelve of the 80 batches, if both threads flush at once, and the sums.
            assert!(device.counts().peak_bytes <= 48 * MIB + 1024, "{:?}", device.counts());
        });
    }
}
