//! Seeds, the loader, and the workloads as a whole.

use std::collections::BTreeMap;

use gradloom::prelude::*;
use gradloom_models::Workload;

use crate::support::devices::{assert_close, on, on_both, vector};

#[test]
fn the_workloads_give_the_losses_that_pytorch_does() {
    let losses: BTreeMap<String, f32> =
        serde_json::from_str(include_str!("../../../benches/losses.json")).unwrap();
    assert!(Workload::names().all(|name| losses.contains_key(name)));
    for (name, &expected) in &losses {
        let [_, _, third] = on("cpu", |_| {
            let mut workload = Workload::named(name).unwrap();
            [(); 3].map(|()| workload.step().unwrap())
        });
        // Two of PyTorch's own convolution kernels give losses for `resnet` that are 3e-4 apart.
        // `bottleneck` has the same batch norms over few pixels.
        let tolerance = if matches!(name.as_str(), "resnet" | "bottleneck") { 1e-3 } else { 1e-4 };
        approx::assert_relative_eq!(third, expected, max_relative = tolerance);
    }
}

#[test]
fn a_step_that_was_rehearsed_has_the_same_loss() {
    for name in ["experts", "sampled"] {
        on("cpu", |_| {
            let mut workload = Workload::named(name).unwrap();
            let first = workload.step().unwrap();
            let (rehearsed, taken) = (workload.rehearse().unwrap(), workload.step().unwrap());
            assert!(rehearsed == taken && taken != first, "{name}");
        });
    }
}

#[test]
fn random_numbers_follow_the_seed_on_every_device_and_have_their_moments() {
    let draw = |seed| {
        manual_seed(seed);
        (Tensor::rand(20_000), Tensor::randn(20_000), nn::Linear::new(100, 50).weight)
    };
    let (uniform, normal, weight) = on("reference", |_| draw(7));
    let near =
        |tensor: Tensor, expected: f32| (tensor.mean(..).item::<f32>() - expected).abs() < 0.03;
    assert!(
        near(uniform.clone(), 0.5)
            && near(uniform.square(), 1.0 / 3.0)
            && near(normal.clone(), 0.0)
            && near(normal.square(), 1.0)
    );
    assert!((0.099..=0.1).contains(&weight.abs().amax(..).item::<f32>()));
    on_both(|_| {
        assert_eq!(draw(7).0, uniform);
        assert_close(&draw(7).1, &normal, 1e-4);
        assert_ne!(draw(8).0, uniform);
    });
}

struct Numbers(usize);

impl Dataset for Numbers {
    type Batch = Vec<usize>;

    fn len(&self) -> usize {
        self.0
    }

    fn batch(&self, positions: &[usize]) -> gradloom::Result<Vec<usize>> {
        Ok(positions.to_vec())
    }
}

#[test]
fn the_loader_gives_each_example_once_in_an_order_that_follows_the_seed() {
    let epoch =
        |loader: &DataLoader<Numbers>| loader.iter().map(Result::unwrap).collect::<Vec<_>>();
    assert_eq!(epoch(&DataLoader::new(Numbers(5), 2)), [vec![0, 1], vec![2, 3], vec![4]]);
    assert_eq!(epoch(&DataLoader::new(Numbers(5), 2).drop_last(true)), [[0, 1], [2, 3]]);
    let [loader, twin, other] = [3, 3, 4].map(|seed| DataLoader::new(Numbers(50), 8).shuffle(seed));
    let (first, second) = (epoch(&loader), epoch(&loader));
    assert!(
        first != second
            && first != epoch(&other)
            && [first.clone(), second] == [epoch(&twin), epoch(&twin)]
    );
    let mut seen = first.concat();
    seen.sort_unstable();
    assert!(seen.into_iter().eq(0..50));
}

#[test]
fn lerp_gives_each_end_exactly() {
    assert_eq!(vector(&[1e8, 1e8]).lerp(1.0, vector(&[0.0, 1.0])), vector(&[1e8, 1.0]));
}
