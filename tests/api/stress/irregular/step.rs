//! One training step of a program. The seed chooses its code, and the case its sizes and data.

use fastrand::Rng;
use gradloom::prelude::*;

use super::{
    cell::{Cell, Weights},
    networks::NETWORKS,
};
use crate::support::devices::noise;

/// The rows of the table of embeddings.
pub const WORDS: usize = 7;

#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// How many samples, positions, leaves or moves there are.
    pub count: usize,
    pub rows: usize,
    pub width: usize,
    /// The seed of indices, lengths and the shapes of trees.
    pub data: u64,
    /// The call of the cell after which the step does something that others do not.
    pub detour: Option<usize>,
    /// The lookup whose index is out of range, which only the device can find.
    pub bad_lookup: Option<usize>,
}

/// What a tensor is, and its elements or why it has none.
pub type Reading = (String, Result<Vec<f64>, String>);

/// What the seed decides. Each field is the number of a way to do something.
#[derive(Debug)]
pub struct Code {
    network: usize,
    pub style: u8,
    lookup: u8,
    loss: u8,
    /// One in this many of the cell's results is kept, and read at the end.
    keeps: Option<usize>,
    checkpoints: bool,
    reads_early: bool,
    cells: [Cell; 2],
}

impl Code {
    fn new(seed: u64) -> Code {
        let mut rng = Rng::with_seed(seed);
        Code {
            network: seed as usize / 3 % NETWORKS.len(),
            style: rng.u8(..6),
            lookup: rng.u8(..5),
            loss: rng.u8(..5),
            keeps: rng.choice([None, None, Some(1), Some(3)]).unwrap(),
            checkpoints: rng.u8(..6) == 0,
            reads_early: rng.u8(..4) == 0,
            cells: [Cell::new(&mut rng), Cell::new(&mut rng)],
        }
    }
}

/// Describes a program.
pub fn story(seed: u64) -> String {
    let code = Code::new(seed);
    format!("{} with {code:?}", NETWORKS[code.network].0)
}

pub struct Step {
    pub code: Code,
    pub case: Case,
    /// Draws from the case's `data`.
    pub rng: Rng,
    pub weights: Weights,
    table: Tensor,
    calls: usize,
    lookups: usize,
    kept: Vec<(String, Tensor)>,
    readings: Vec<Reading>,
}

impl Step {
    /// Takes the step from new weights, in `f64` if `is_exact`, and gives all that it has read.
    pub fn take(device: &Device, seed: u64, case: Case, is_exact: bool) -> Vec<Reading> {
        manual_seed(seed);
        let dtype = if is_exact { DType::F64 } else { DType::F32 };
        let mut step = Step {
            code: Code::new(seed),
            case,
            rng: Rng::with_seed(case.data),
            weights: Weights::new(case.width, dtype),
            table: noise(&[WORDS, case.width], 50).cast(dtype).requires_grad_(true),
            calls: 0,
            lookups: 0,
            kept: Vec::new(),
            readings: Vec::new(),
        };
        device.sync();
        let parameters = [step.weights.all(), vec![step.table.clone()]].concat();
        let mut optimizer = Sgd::new(&parameters).lr(0.5).momentum(0.5);
        let outputs = NETWORKS[step.code.network].1(&mut step);
        let loss = step.loss(outputs);
        if step.code.reads_early {
            step.read("the early loss".into(), &loss);
        }
        loss.backward();
        optimizer.step();
        step.read("the loss".into(), &loss);
        // Whichever read has reported a fault, none is left for the reads of healthy tensors.
        _ = device.try_sync();
        for (name, tensor) in std::mem::take(&mut step.kept) {
            step.read(name, &tensor);
        }
        for (number, parameter) in parameters.iter().enumerate() {
            step.read(format!("parameter {number}"), parameter);
            parameter.grad().inspect(|grad| step.read(format!("gradient {number}"), grad));
        }
        _ = device.try_sync();
        step.readings
    }

    pub fn read(&mut self, name: String, tensor: &Tensor) {
        self.readings.push((name, tensor.try_to_vec().map_err(|error| error.to_string())));
    }

    /// Indices below `end`, from the host.
    pub fn indices(&mut self, count: usize, end: usize) -> Tensor {
        Tensor::from_vec((0..count).map(|_| self.rng.i64(0..end as i64)).collect(), count)
    }

    /// The embeddings of `rows` random words, or in some programs other inputs of that shape.
    pub fn look_up(&mut self, rows: usize) -> Tensor {
        let words = self.indices(rows, WORDS);
        let is_bad = self.case.bad_lookup == Some(self.lookups);
        self.lookups += 1;
        match self.code.lookup {
            0 | 1 => {
                let computed = words + if is_bad { WORDS } else { 0 };
                self.table.index_select(0, &computed)
            }
            _ if is_bad => self.table.embedding(&(words + WORDS)),
            2 => self.table.embedding(&words),
            3 => self.table.select(0, self.rng.usize(..WORDS)).expand([rows, self.case.width]),
            _ => noise(&[rows, self.case.width], self.rng.u32(..)).cast(self.table.dtype()),
        }
    }

    /// Calls one of the two cells, with one of the sets of weights.
    pub fn cell(&mut self, which: usize, set: usize, state: &Tensor, input: &Tensor) -> Tensor {
        let (call, gain) = (self.calls, 0.5 + self.rng.f64() / 2.0);
        self.calls += 1;
        let apply = || self.code.cells[which].apply(&self.weights, set, gain, state, input);
        let mut result = if self.code.checkpoints { checkpoint(apply) } else { apply() };
        if self.code.keeps.is_some_and(|one_in| call.is_multiple_of(one_in)) {
            self.kept.push((format!("the result of call {call}"), result.clone()));
        }
        if self.case.detour == Some(call) {
            match self.case.data % 6 {
                0 => result = result.sin(),
                1 => result = &result + state,
                2 => result = result.detach() + self.table.select(0, 0),
                3 => result = result.flip([1]),
                4 => self.read("the detour".into(), &result),
                _ => self.kept.push(("the detour".into(), result.clone())),
            }
        }
        result
    }

    /// Joins outputs that each have `width` columns.
    fn loss(&mut self, outputs: Vec<Tensor>) -> Tensor {
        let (count, width, way) = (outputs.len(), self.case.width, self.code.loss);
        let score = |output: &Tensor| output.matmul(&self.weights.square[0][0]);
        let scores = Vec::from_iter(outputs.iter().map(score));
        drop(outputs);
        let mut entropy = |score: &Tensor| score.cross_entropy(&self.indices(score.size(0), width));
        let energy = |score: &Tensor| score.square().mean(..);
        let total = match way {
            0 => scores.iter().map(energy).reduce(|sum, one| sum + one).unwrap(),
            1 => Tensor::stack(Vec::from_iter(scores.iter().map(energy)), 0).sum(..),
            2 => Tensor::cat(scores, 0).sin().mean(..),
            3 => {
                let total = energy(&scores[0]);
                scores.iter().for_each(|score| _ = total.add_(score.mean(..)));
                total
            }
            _ => scores.iter().map(&mut entropy).reduce(|sum, one| sum + one).unwrap(),
        };
        total / count as f64
    }
}
