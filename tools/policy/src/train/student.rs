//! The networks of a policy as gradloom modules, which can be trained.

use gradloom::prelude::*;
use gradloom_plan::policy::{
    features::{Features, Head, INPUTS},
    learned::{HIDDEN, Layer, Learned, Network},
};

use crate::explorer::Decision;

/// The score that imitation aims at for a yes. It is low, so that a small change in the weights can
/// flip an answer.
const CONFIDENCE: f32 = 1.0;
const IMITATION_STEPS: usize = 600;

#[derive(Module)]
pub struct Student {
    /// One for each of the heads that are trained.
    networks: Vec<[nn::Linear; 3]>,
}

fn layer<const IN: usize, const OUT: usize>(linear: &nn::Linear) -> Layer<IN, OUT> {
    let weights: Vec<f32> = linear.weight.to_vec();
    let bias: Vec<f32> = linear.bias.as_ref().expect("it was made with one").to_vec();
    Layer {
        weights: std::array::from_fn(|input| {
            std::array::from_fn(|output| weights[output * IN + input])
        }),
        bias: std::array::from_fn(|output| bias[output]),
    }
}

/// The score that stands for the heuristic's answer, which is the first feature.
pub fn imitated(decision: &Decision) -> f32 {
    decision.features[0] * if decision.head == Head::Evict { 1.0 } else { CONFIDENCE }
}

/// One number of each decision, as a tensor.
pub fn column(decisions: &[Decision], number: impl Fn(&Decision) -> f32) -> Tensor {
    Tensor::from_vec(decisions.iter().map(number).collect(), decisions.len())
}

impl Student {
    pub fn new(heads: &[Head]) -> Student {
        let network = |_| {
            [(INPUTS, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, 1)].map(|(a, b)| nn::Linear::new(a, b))
        };
        Student { networks: heads.iter().map(network).collect() }
    }

    /// The scores that one of its networks gives to some questions.
    pub fn scores(&self, network: usize, decisions: &[Decision]) -> Tensor {
        let features: Vec<Features> = decisions.iter().map(|decision| decision.features).collect();
        self.forward(
            network,
            &Tensor::from_slice(features.as_flattened(), [decisions.len(), INPUTS]),
        )
    }

    /// The same for features along a tensor's last dimension.
    pub fn forward(&self, network: usize, features: &Tensor) -> Tensor {
        let [first, second, last] = &self.networks[network];
        last.forward(&second.forward(&first.forward(features).relu()).relu()).squeeze(-1)
    }

    /// `base`, with these networks for these heads.
    pub fn policy(&self, base: &Learned, heads: &[Head]) -> Learned {
        let mut policy = base.clone();
        for (&head, [first, second, last]) in heads.iter().zip(&self.networks) {
            let mut network = Network(layer(first), layer(second), layer(last));
            // No feature reaches these, and a file leaves them out.
            network.0.weights[head.features().len()..].fill([0.0; HIDDEN]);
            policy.networks[head as usize] = Some(Box::new(network));
        }
        policy
    }

    /// Learns to answer as the heuristic did.
    pub fn imitate(&self, heads: &[Head], decisions: &[Decision]) {
        let mut optimizer = Adam::new(self.parameters());
        for (network, &head) in heads.iter().enumerate() {
            let own =
                Vec::from_iter(decisions.iter().copied().filter(|decision| decision.head == head));
            let targets = column(&own, imitated);
            for step in (0..IMITATION_STEPS).filter(|_| !own.is_empty()) {
                optimizer.set_lr(1e-2 * (1.0 - step as f64 / IMITATION_STEPS as f64));
                optimizer.zero_grad();
                self.scores(network, &own).mse_loss(&targets).backward();
                optimizer.step();
            }
        }
    }
}
