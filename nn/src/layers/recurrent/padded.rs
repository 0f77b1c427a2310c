//! A recurrent layer over sequences of unequal length.
//!
//! Each direction runs forwards over whole rows, the second over sequences that are reversed within
//! their lengths. So the padding always comes last, where it affects no step that counts.

use gradloom_ops::{Cell, Tensor};

use super::steps::{State, Weights, run_layer};

/// What is added to a gate to make its sigmoid exactly 0 or 1. It fits in `f16`.
const SATURATION: f64 = 3e4;

/// Where the sequences of a batch `[steps, batch, …]` end.
pub(super) struct Padded {
    /// `[steps, batch, 1]`.
    is_padding: Tensor,
    /// The step that each trades places with in a reversal, `[steps, batch, 1]`.
    mirror: Tensor,
    /// The last step of each sequence, `[1, batch, 1]`.
    last: Tensor,
}

impl Padded {
    #[track_caller]
    pub fn new(layer: &str, lengths: &[i64], sequence: &Tensor) -> Padded {
        let (steps, batch) = (sequence.size(0) as i64, sequence.size(1));
        assert!(
            lengths.len() == batch && lengths.iter().all(|len| (1..=steps).contains(len)),
            "{layer}: the lengths are {lengths:?}, but must be {batch} numbers from 1 to {steps}"
        );
        let places = || (0..steps).flat_map(|step| lengths.iter().map(move |&len| (step, len)));
        let mirror = places().map(|(step, len)| if step < len { len - 1 - step } else { step });
        sequence.device().scope(|| Padded {
            is_padding: Tensor::from_vec(
                places().map(|(step, len)| step >= len).collect(),
                (steps, batch, 1),
            ),
            mirror: Tensor::from_vec(mirror.collect(), (steps, batch, 1)),
            last: Tensor::from_vec(lengths.iter().map(|len| len - 1).collect(), (1, batch, 1)),
        })
    }

    #[track_caller]
    pub fn run_layer<S: State>(
        &self,
        directions: &[Weights],
        sequence: &Tensor,
        state: S,
    ) -> (Tensor, S) {
        let sequence = sequence.masked_fill(&self.is_padding, 0);
        let (mut outputs, mut hidden, mut memories) = (Vec::new(), Vec::new(), Vec::new());
        for (direction, weights) in directions.iter().enumerate() {
            let turn =
                |x: &Tensor| if direction == 1 { at_steps(x, &self.mirror) } else { x.clone() };
            let own =
                Vec::from_iter(state.as_ref().iter().map(|part| part.narrow(0, direction, 1)));
            let first = S::new(own[0].clone(), &own[own.len() - 1]);
            let (weights, input) = match S::CELL {
                Cell::Lstm => self.holding_memory(weights, &turn(&sequence)),
                Cell::Gru => (weights.clone(), turn(&sequence)),
            };
            let (output, end) = run_layer(&[weights], &input, first);
            hidden.push(at_steps(&output, &self.last));
            memories.push(end.as_ref()[own.len() - 1].clone());
            outputs.push(turn(&output));
        }
        let output = Tensor::cat(outputs, -1).masked_fill(&self.is_padding, 0);
        (output, S::new(Tensor::cat(hidden, 0), &Tensor::cat(memories, 0)))
    }

    /// Adds an input that marks the padding. It shuts an LSTM's input gate and opens its forget
    /// gate, so the memory of a sequence's last step lasts to the end.
    #[track_caller]
    fn holding_memory(&self, weights: &Weights, input: &Tensor) -> (Weights, Tensor) {
        let (weight, hidden) = (&weights.weight_ih, weights.weight_hh.size(1));
        let gates =
            [-SATURATION, SATURATION, 0.0, 0.0].map(|push| weight.new_full([hidden, 1], push));
        let weight_ih = Tensor::cat([weight, &Tensor::cat(gates, 0)], 1);
        let input = Tensor::cat([input, &self.is_padding.cast(input.dtype())], 2);
        (Weights { weight_ih, ..weights.clone() }, input)
    }
}

/// The features of each sequence at the given steps.
#[track_caller]
fn at_steps(sequence: &Tensor, steps: &Tensor) -> Tensor {
    sequence.gather(0, &steps.expand((-1, -1, sequence.size(2))))
}
