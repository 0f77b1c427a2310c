//! Training within a memory budget.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use gradloom::{
    policy::{Candidate, Policy, Site},
    prelude::*,
};
use gradloom_models::{Family, Workload};

use crate::support::devices::{assert_close, leaf, noise, on, on_wgpu};

struct Run {
    weights: Vec<Tensor>,
    optimizer: AdamW,
    x: Tensor,
}

impl Run {
    /// Twelve layers whose activations, of 64 KiB each, outweigh all else.
    fn new() -> Run {
        manual_seed(0);
        let weights = Vec::from_iter((0..12).map(|salt| leaf(&[16, 16], salt)));
        Run { optimizer: AdamW::new(&weights), weights, x: noise(&[1024, 16], 99) }
    }

    fn loss(&self) -> Tensor {
        let layer = |h: Tensor, weight| (h.matmul(weight) * 0.5).tanh().dropout(0.1);
        self.weights.iter().fold(self.x.clone(), layer).square().mean(..)
    }

    fn step(&mut self, reads_early: bool) -> gradloom::Result<f32> {
        let loss = self.loss();
        if reads_early {
            loss.try_item::<f32>()?;
        }
        self.optimizer.zero_grad();
        loss.backward();
        self.optimizer.step();
        loss.try_item()
    }
}

/// The losses and the weights after three steps on a new device, and its peak.
fn train(device: &str, budget: Option<usize>, reads_early: bool) -> (Vec<f32>, usize) {
    on(device, |device| {
        let mut run = Run::new();
        device.set_memory_budget(budget);
        let mut numbers = Vec::from_iter((0..3).map(|_| run.step(reads_early).unwrap()));
        numbers.extend(run.weights.iter().flat_map(Tensor::to_vec::<f32>));
        (numbers, device.counts().peak_bytes)
    })
}

fn assert_halves_memory(device: &str, reads_early: bool) {
    let (expected, peak) = train(device, None, reads_early);
    let (numbers, smaller) = train(device, Some(peak / 2), reads_early);
    assert!(smaller <= peak / 2, "{smaller} of {peak} bytes");
    assert_eq!(numbers, expected);
}

#[test]
fn half_the_memory_gives_the_same_bits_with_dropout() {
    assert_halves_memory("cpu", false);
    on_wgpu(|_| assert_halves_memory("wgpu", false));
}

#[test]
fn the_loss_may_be_read_before_backward() {
    assert_halves_memory("cpu", true);
}

/// The least budget that an error states.
fn least(error: &gradloom::Error) -> usize {
    let message = error.to_string();
    let (_, rest) = message.split_once("the least that would do is ").expect(&message);
    rest.trim_end_matches(" bytes").parse().unwrap()
}

#[test]
fn an_impossible_budget_states_the_least_and_loses_nothing() {
    let (expected, peak) = train("cpu", None, false);
    on("cpu", |device| {
        let mut run = Run::new();
        device.set_memory_budget(1000);
        let least = least(&run.step(false).unwrap_err());
        assert!(least < peak / 2, "{least} of {peak} bytes");
        device.set_memory_budget(least * 9 / 10);
        assert!(run.weights[0].try_to_vec::<f32>().is_err());
        device.set_memory_budget(least);
        device.flush();
        assert_eq!([(); 2].map(|()| run.step(false).unwrap()), expected[1..3]);
        assert!(device.counts().peak_bytes <= least);
    });
}

/// Counts the candidates that it is asked to score.
struct Counting(Arc<AtomicUsize>);

impl Policy for Counting {
    fn inline(&self, _: &Site) -> bool {
        true
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.0.fetch_add(1, Relaxed);
        candidate.bytes as f32 * candidate.distance / candidate.cost_later
    }
}

#[test]
fn planning_under_a_budget_scores_few_candidates_for_each_layer_of_a_deep_network() {
    const LAYERS: usize = 400;
    const ACTIVATION: usize = 256 * 4 * 4;
    on("cpu", |device| {
        let scored = Arc::new(AtomicUsize::new(0));
        device.set_custom_policy(Counting(scored.clone()));
        let (x, weight) = (noise(&[256, 4], 0), leaf(&[4, 4], 1));
        let step = |budget: usize| {
            device.set_memory_budget(budget);
            device.reset_peak();
            let loss = (0..LAYERS).fold(x.clone(), |h, _| h.matmul(&weight).tanh()).mean(..);
            weight.set_grad(None);
            loss.backward();
            let outcome = loss.try_item::<f32>();
            let scored = scored.swap(0, Relaxed);
            assert!(scored < 150 * LAYERS, "{scored} scores for a budget of {budget}");
            assert!(outcome.is_err() || device.counts().peak_bytes <= budget);
            outcome
        };
        let expected = step(LAYERS * ACTIVATION / 2).unwrap();
        let least = least(&step(1000).unwrap_err());
        assert!(least < LAYERS * ACTIVATION / 5, "{least}");
        assert_eq!(step(least).unwrap(), expected);
    });
}

#[test]
fn the_least_budget_of_a_first_step_does_for_the_later_ones() {
    let steps = |device: &Device, step: &mut dyn FnMut() -> gradloom::Result<f32>, name: &str| {
        device.set_memory_budget(1000);
        let least = least(&step().unwrap_err());
        device.set_memory_budget(least);
        device.reset_peak();
        (0..3).for_each(|_| _ = step().unwrap_or_else(|error| panic!("{name}: {least}: {error}")));
        assert!(device.counts().peak_bytes <= least, "{name}");
    };
    for family in Family::ALL.iter().copied().chain((0..10).map(Family::random)) {
        on("cpu", |device| {
            let mut workload = family.workload(0);
            steps(device, &mut || workload.step(), family.name);
        });
    }
    for (batch, is_adam) in [(4, true), (32, true), (32, false), (256, true)] {
        on("cpu", |device| {
            let net = nn::TransformerEncoderLayer::new(16, 2, 32);
            let mut optimizer: Box<dyn Optimizer> = match is_adam {
                true => Box::new(AdamW::new(net.parameters())),
                false => Box::new(Sgd::new(net.parameters()).momentum(0.9)),
            };
            let mut step = || {
                let loss = net.forward(&net.forward(&Tensor::randn([batch, 8, 16]))).mean(..);
                optimizer.zero_grad();
                loss.backward();
                optimizer.step();
                loss.try_item()
            };
            steps(device, &mut step, &format!("a batch of {batch}"));
        });
    }
}

#[test]
fn a_batch_that_does_not_fit_is_an_error_at_its_own_step_and_is_skipped() {
    type Ask = fn(&Tensor) -> gradloom::Result<()>;
    let asks: [Ask; 3] = [
        |loss| loss.try_item::<f32>().map(drop),
        |loss| loss.device().try_flush(),
        |loss| loss.device().try_sync(),
    ];
    let train = |batches: &[usize], ask: Ask| {
        on("cpu", |device| {
            manual_seed(0);
            let (net, norm) = (nn::Linear::new(64, 64), nn::BatchNorm1d::new(64));
            let both = (net, norm);
            let mut optimizer = AdamW::new(both.parameters());
            let mut average = optim::MovingAverage::new(&both, 0.5);
            device.set_memory_budget(300_000);
            let mut history = Vec::new();
            for &batch in batches {
                let x = noise(&[batch, 64], 1);
                let loss = both.1.forward(&both.0.forward(&x)).tanh().square().mean(..);
                optimizer.zero_grad();
                loss.backward();
                optimizer.step();
                average.update();
                assert_eq!(ask(&loss).is_err(), batch > 1000, "a batch of {batch}");
                history.push(loss.detach());
            }
            let all = both.state_dict().into_iter().chain(average.state().tensors);
            Vec::from_iter(all.flat_map(|(_, tensor)| tensor.to_vec::<f32>()))
        })
    };
    for ask in asks {
        assert_eq!(train(&[4096, 2048, 16, 4096, 8, 2048], ask), train(&[16, 8], ask));
    }
}

#[test]
fn a_checkpoint_can_be_restored_while_the_budget_is_missed() {
    let (expected, _) = train("cpu", None, false);
    on("cpu", |device| {
        let mut run = Run::new();
        let start = Checkpoint::new().model("net", &run.weights).state("optimizer", &run.optimizer);
        device.set_memory_budget(1000);
        run.step(false).unwrap_err();
        let restore = start.restore().model("net", &run.weights);
        restore.state("optimizer", &mut run.optimizer).apply().unwrap();
        device.set_memory_budget(None);
        assert_eq!([(); 3].map(|()| run.step(false).unwrap()), expected[..3]);
    });
}

#[test]
#[should_panic(expected = "the memory budget of 1000 bytes is too small")]
fn a_loop_that_never_reads_hears_of_an_impossible_budget_too() {
    on("cpu", |device| {
        let mut run = Run::new();
        device.set_memory_budget(1000);
        for _ in 0..2 {
            run.loss().backward();
            run.optimizer.step();
        }
    });
}

#[test]
fn random_victims_change_no_loss_of_any_family() {
    for family in Family::ALL.iter().copied().chain((0..20).map(Family::random)) {
        let losses = |budget: Option<usize>| {
            on("cpu", |device| {
                device.set_policy("random").unwrap();
                let mut workload = family.workload(0);
                device.sync();
                device.set_memory_budget(budget);
                let losses: gradloom::Result<Vec<_>> = (0..3).map(|_| workload.step()).collect();
                losses.map(|losses| (losses, device.counts().peak_bytes))
            })
        };
        let (expected, peak) = losses(None).unwrap();
        let mut budget = peak * 3 / 4;
        let (found, peak) = loop {
            match losses(Some(budget)) {
                Ok(outcome) => break outcome,
                Err(error) => budget = least(&error),
            }
        };
        assert!(peak <= budget, "{}: {peak} bytes, not {budget}", family.name);
        approx::assert_relative_eq!(found[..], expected[..], max_relative = 1e-6);
    }
}

#[test]
fn with_no_budget_a_step_needs_at_most_seven_tenths_of_what_pytorch_does() {
    // PyTorch's peak in MiB, on top of inputs, parameters and the optimizer's state.
    for (name, theirs) in [("gpt", 36), ("cnn", 22), ("vocoder", 132)] {
        on("cpu", |device| {
            let mut workload = Workload::named(name).unwrap();
            workload.step().unwrap();
            let state = device.counts().live_bytes - workload.parameter_bytes();
            device.reset_peak();
            workload.step().unwrap();
            let ours = device.counts().peak_bytes - state;
            assert!(ours <= (theirs << 20) * 7 / 10, "{name}: {ours} bytes");
        });
    }
}

/// The peak of a step of a recurrent layer, and its outputs, last state and gradients.
fn recurrent_step(budget: Option<usize>, directions: usize) -> (usize, Vec<Tensor>) {
    on("cpu", |device| {
        manual_seed(0);
        let lstm = nn::Lstm::new(8, 64).bidirectional(directions == 2);
        let x = Tensor::randn([67, 32, 8]).requires_grad_(true);
        device.sync();
        device.set_memory_budget(budget);
        let (outputs, (h, c)) = lstm.forward(&x);
        let loss = h.square().mean(..) + c.sin().mean(..) + outputs.tanh().mean(..);
        drop(outputs);
        loss.backward();
        loss.item::<f32>();
        let grads = lstm.parameters().into_iter().chain([x]).map(|it| it.grad().unwrap());
        (device.counts().peak_bytes, [loss, h, c].into_iter().chain(grads).collect())
    })
}

#[test]
fn a_recurrent_layer_trains_in_a_part_of_its_memory() {
    for directions in [1, 2] {
        let (free, expected) = recurrent_step(None, directions);
        let (peak, found) = recurrent_step(Some(free * 6 / 10), directions);
        assert!(peak <= free * 6 / 10);
        found
            .iter()
            .zip(&expected)
            .for_each(|(found, expected)| assert_close(found, expected, 1e-5));
    }
}
