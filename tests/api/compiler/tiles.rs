//! How the CPU divides kernels: the tiles that a policy chooses, and small kernels side by side.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use gradloom::{
    policy::{Policy, Site, Tiles},
    prelude::*,
};

use crate::support::devices::{assert_close, assert_fails, leaf, noise, on};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/files/samples/policy-2.json");

/// Takes the candidate at one position, counted round and round, and notes the most that it has seen.
struct Fixed(usize, Arc<AtomicUsize>);

impl Policy for Fixed {
    fn inline(&self, _: &Site) -> bool {
        true
    }

    fn tile(&self, candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        let count = candidates.count();
        self.1.fetch_max(count, Relaxed);
        self.0 % count
    }
}

/// The loss and the gradients of a network whose products take several blocks along every side.
fn gradients() -> Vec<Tensor> {
    let (x, first, second) = (leaf(&[300, 530], 1), leaf(&[140, 530], 2), leaf(&[140, 70], 3));
    let h = (x.linear(&first, None) * 0.05).tanh().matmul(&second).softmax(-1);
    let kernel = leaf(&[20, 3, 5], 4);
    let loss = h.reshape([4, 3, -1]).conv1d(&kernel, None).sin().square().sum(..);
    let grads = autograd::grad([&loss], [&x, &first, &second, &kernel]).unwrap();
    loss.device().sync();
    [loss].into_iter().chain(grads).collect()
}

#[test]
fn every_tiling_gives_the_same_gradients() {
    let most = Arc::<AtomicUsize>::default();
    let under = |position| {
        on("cpu", |device| {
            device.set_custom_policy(Fixed(position, most.clone()));
            gradients()
        })
    };
    let expected = under(0);
    assert!(most.load(Relaxed) > 10);
    for position in 1..most.load(Relaxed) {
        under(position).iter().zip(&expected).for_each(|(a, b)| assert_close(a, b, 2e-4));
    }
}

fn bits(tensors: &[Tensor]) -> Vec<Vec<f32>> {
    tensors.iter().map(Tensor::to_vec).collect()
}

/// Counts how often a policy takes other tiles than the first.
struct Counting<P>(P, Arc<AtomicUsize>);

impl<P: Policy> Policy for Counting<P> {
    fn inline(&self, site: &Site) -> bool {
        self.0.inline(site)
    }

    fn tile(&self, candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        let position = self.0.tile(candidates);
        self.1.fetch_add(position.min(1), Relaxed);
        position
    }
}

/// The sample is kept as it was written.
#[test]
fn a_policy_file_of_format_2_still_chooses_tiles() {
    let (policy, others) =
        (gradloom::extend::policy_file(SAMPLE.as_ref()).unwrap(), Arc::default());
    let sampled = on("cpu", |device| {
        device.set_custom_policy(Counting(policy, Arc::clone(&others)));
        gradients()
    });
    let by_rule = on("cpu", |device| device.set_policy("heuristic").map(|()| gradients())).unwrap();
    sampled.iter().zip(&by_rule).for_each(|(a, b)| assert_close(a, b, 2e-4));
    assert!(others.load(Relaxed) > 0);
}

#[test]
fn a_specialised_policy_is_written_used_and_no_slower() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.json");
    let (time, expected) = (Duration::from_millis(600), on("cpu", |_| gradients()));
    let first = on("cpu", |device| {
        assert_fails(device.specialise("mine.txt", time, || {}), &["mine.txt", ".json"]);
        let nowhere = folder.path().join("mine.json/inside.json");
        fs::write(&path, "old").unwrap();
        assert_fails(device.specialise(nowhere, time, || panic!()), &["cannot be written"]);
        assert!(device.specialise(&path, time, || _ = gradients()).unwrap() >= 1.0);
        gradients()
    });
    let again = on("cpu", |device| device.set_policy(path.to_str().unwrap()).map(|()| gradients()));
    assert_eq!(bits(&first), bits(&again.unwrap()));
    first.iter().zip(&expected).for_each(|(a, b)| assert_close(a, b, 2e-4));
}

/// The profiler launches one kernel at a time.
#[test]
fn kernels_side_by_side_give_the_same_bits_in_no_more_memory() {
    let run = |is_profiled: bool| {
        on("cpu", |device| {
            let (x, mut found) = (noise(&[200, 96], 0), Vec::new());
            let weights = Vec::from_iter((1..=6).map(|salt| leaf(&[96, 96], salt)));
            let mut step = || {
                let mut mixed = x.copy();
                for (at, weight) in weights.iter().enumerate() {
                    let rows = Tensor::from_vec(
                        Vec::from_iter((at as i64..).take(90 + 20 * at)),
                        90 + 20 * at,
                    );
                    let h = x.index_select(0, &rows).matmul(weight).tanh().matmul(weight);
                    mixed = mixed.index_add(0, &rows, &h);
                }
                found = autograd::grad([mixed.sin().sum(..)], &weights).unwrap();
                device.sync();
            };
            if is_profiled {
                drop(device.profile(step))
            } else {
                step()
            }
            (bits(&found), device.counts().peak_bytes)
        })
    };
    let (together, alone) = (run(false), run(true));
    assert_eq!(together.0, alone.0);
    assert!(together.1 <= alone.1);
}
