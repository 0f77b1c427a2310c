//! The recurrence routine: all the steps of an LSTM's or a GRU's layer, and their gradients.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType};

/// One pass over a layer, in `f32`. A second direction takes the steps from the last to the first.
///
/// | buffer | shape |
/// |---|---|
/// | gates: the inputs' share of each, and their gradients | `[steps, batch, directions, gates, hidden]` |
/// | weight | `[directions, gates × hidden, hidden]` |
/// | an output or a memory at one step, and its gradient | `[directions, batch, hidden]` |
/// | bias | `[directions, gates, hidden]` |
/// | outputs, and their gradient | `[steps, batch, directions, hidden]` |
/// | saved | `[steps, batch, directions, saved_rows, hidden]` |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shapes give their meaning")]
pub struct Recurrence {
    pub cell: Cell,
    pub pass: RecurrencePass,
    pub steps: usize,
    pub batch: usize,
    /// 1 or 2.
    pub directions: usize,
    pub hidden: usize,
}

/// What one step computes, from the gates `x` and the previous output `h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cell {
    /// `i, f, g, o` are the sigmoids of `x + weight · h`, but `g` its `tanh`. The memory `c` becomes
    /// `f c + i g`, and the output is `o tanh(c)`. It saves `h, i, f, g, o` and the previous `c`.
    Lstm,
    /// With `y = weight · h + bias`, `r` and `z` are the sigmoids of `x + y`, and `n` is
    /// `tanh(x + r y)`. The output is `n + z (h - n)`. It saves `h, r, z, n` and `n`'s part of `y`.
    Gru,
}

/// The inputs and outputs of a [`Recurrence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RecurrencePass {
    /// From the weight, the gates, the first output, and an LSTM's first memory or a GRU's bias, to
    /// the outputs and an LSTM's last memory.
    Inference,
    /// The same, with what is saved as a last output.
    Forward,
    /// From the weight, what was saved and the gradients of the results, to the gradients of the
    /// gates, of the first output, and of an LSTM's first memory or a GRU's `y`.
    Backward,
}

impl Cell {
    /// The blocks of `hidden` rows in its weight.
    pub fn gates(self) -> usize {
        if self == Cell::Lstm { 4 } else { 3 }
    }

    /// The numbers that it saves for each unit at each step.
    pub fn saved_rows(self) -> usize {
        self.gates() + 2
    }
}

impl Recurrence {
    /// The shape of each input, and of each output.
    pub fn shapes(&self) -> [Vec<Vec<usize>>; 2] {
        let Recurrence { cell, steps, batch, directions, hidden, .. } = *self;
        let rows = |count: usize| vec![steps, batch, directions, count.saturating_mul(hidden)];
        let (gates, outputs, saved) = (rows(cell.gates()), rows(1), rows(cell.saved_rows()));
        let (weight, state) = (vec![directions, gates[3], hidden], vec![directions, batch, hidden]);
        let memory = (cell == Cell::Lstm).then(|| state.clone());
        let results = [outputs].into_iter().chain(memory.clone());
        if self.pass == RecurrencePass::Backward {
            let last = memory.unwrap_or_else(|| gates.clone());
            return [
                [weight, saved].into_iter().chain(results).collect(),
                vec![gates, state, last],
            ];
        }
        let last = memory.unwrap_or_else(|| vec![directions, gates[3]]);
        let saved = (self.pass == RecurrencePass::Forward).then_some(saved);
        [vec![weight, gates, state, last], results.chain(saved).collect()]
    }

    /// How many of the buffers are inputs.
    pub fn inputs(&self) -> usize {
        if self.pass == RecurrencePass::Backward && self.cell == Cell::Gru { 3 } else { 4 }
    }

    /// The step that a direction takes in its turn, counting from 0.
    pub fn step(&self, direction: usize, turn: usize) -> usize {
        if direction == 0 { turn } else { self.steps - 1 - turn }
    }

    pub(crate) fn buffers(&self) -> Vec<BufferSpec> {
        let len = |shape: Vec<usize>| shape.into_iter().fold(1, usize::saturating_mul);
        let spec = |shape| BufferSpec { dtype: DType::F32, len: len(shape) };
        self.shapes().into_iter().flatten().map(spec).collect()
    }
}

impl fmt::Display for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recurrence { cell, pass, steps, batch, directions, hidden } = self;
        let kind = format!("{cell:?} {pass:?}").to_lowercase();
        write!(f, "{kind} over f32[{steps}, {batch}, {directions}, {hidden}]")
    }
}
