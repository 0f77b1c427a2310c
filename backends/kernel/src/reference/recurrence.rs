//! What a recurrence means, one sequence and direction at a time, in `f64`.

use crate::{Cell, Recurrence, RecurrencePass};

/// The buffers of a launch, as the rows that one sequence has in one direction.
struct Sequence<'a> {
    recurrence: &'a Recurrence,
    buffers: &'a mut [Vec<f64>],
    sample: usize,
    direction: usize,
}

/// Fills the outputs among `buffers`.
pub(super) fn run(recurrence: &Recurrence, buffers: &mut [Vec<f64>]) {
    for index in 0..recurrence.batch * recurrence.directions {
        let (sample, direction) = (index / recurrence.directions, index % recurrence.directions);
        let mut sequence = Sequence { recurrence, buffers, sample, direction };
        match recurrence.pass {
            RecurrencePass::Backward => sequence.backward(),
            RecurrencePass::Inference | RecurrencePass::Forward => sequence.forward(),
        }
    }
}

fn sigmoid(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

impl Sequence<'_> {
    /// The `row`th run of `blocks × hidden` elements in a buffer.
    fn row(&mut self, buffer: usize, row: usize, blocks: usize) -> &mut [f64] {
        let len = blocks * self.recurrence.hidden;
        &mut self.buffers[buffer][row * len..][..len]
    }

    fn at_turn(&mut self, buffer: usize, turn: usize, blocks: usize) -> &mut [f64] {
        let Recurrence { batch, directions, .. } = *self.recurrence;
        let step = self.recurrence.step(self.direction, turn);
        self.row(buffer, (step * batch + self.sample) * directions + self.direction, blocks)
    }

    fn state(&mut self, buffer: usize) -> &mut [f64] {
        self.row(buffer, self.direction * self.recurrence.batch + self.sample, 1)
    }

    fn weight(&self, row: usize, col: usize) -> f64 {
        let Recurrence { cell, hidden, .. } = *self.recurrence;
        self.buffers[0][(self.direction * cell.gates() * hidden + row) * hidden + col]
    }

    fn forward(&mut self) {
        let Recurrence { cell, pass, steps, hidden, .. } = *self.recurrence;
        let mut output = self.state(2).to_vec();
        let mut other = match cell {
            Cell::Lstm => self.state(3).to_vec(),
            Cell::Gru => self.row(3, self.direction, 3).to_vec(),
        };
        for turn in 0..steps {
            let x = self.at_turn(1, turn, cell.gates()).to_vec();
            let product = |row| (0..hidden).map(|col| self.weight(row, col) * output[col]).sum();
            let y: Vec<f64> = (0..x.len()).map(product).collect();
            for (unit, output) in output.iter_mut().enumerate() {
                let (h, at) = (*output, |gate: usize| gate * hidden + unit);
                let saved = if cell == Cell::Lstm {
                    let sums = [0, 1, 2, 3].map(|gate| x[at(gate)] + y[at(gate)]);
                    let ([i, f, _, o], g, c) = (sums.map(sigmoid), sums[2].tanh(), other[unit]);
                    other[unit] = f * c + i * g;
                    *output = o * other[unit].tanh();
                    vec![h, i, f, g, o, c]
                } else {
                    let y = [0, 1, 2].map(|gate| y[at(gate)] + other[at(gate)]);
                    let [r, z] = [0, 1].map(|gate| sigmoid(x[at(gate)] + y[gate]));
                    let n = (x[at(2)] + r * y[2]).tanh();
                    *output = n + z * (h - n);
                    vec![h, r, z, n, y[2]]
                };
                if pass == RecurrencePass::Forward {
                    let rows = self.at_turn(self.buffers.len() - 1, turn, saved.len());
                    (0..).zip(saved).for_each(|(row, number)| rows[at(row)] = number);
                }
            }
            self.at_turn(4, turn, 1).copy_from_slice(&output);
        }
        if cell == Cell::Lstm {
            self.state(5).copy_from_slice(&other);
        }
    }

    fn backward(&mut self) {
        let Recurrence { cell, steps, hidden, .. } = *self.recurrence;
        let (first, mut of_output) = (self.recurrence.inputs(), vec![0.0; hidden]);
        let mut of_memory = if cell == Cell::Lstm { self.state(3).to_vec() } else { Vec::new() };
        for turn in (0..steps).rev() {
            let saved = self.at_turn(1, turn, cell.saved_rows()).to_vec();
            let given = self.at_turn(2, turn, 1).to_vec();
            let mut of_x = vec![0.0; cell.gates() * hidden];
            let mut of_y = of_x.clone();
            for unit in 0..hidden {
                let (grad, at) = (of_output[unit] + given[unit], |row: usize| row * hidden + unit);
                if cell == Cell::Lstm {
                    let [i, f, g, o, c] = [1, 2, 3, 4, 5].map(|row| saved[at(row)]);
                    let squashed = (f * c + i * g).tanh();
                    let of_c = of_memory[unit] + grad * o * (1.0 - squashed * squashed);
                    of_x[at(0)] = of_c * g * i * (1.0 - i);
                    of_x[at(1)] = of_c * c * f * (1.0 - f);
                    of_x[at(2)] = of_c * i * (1.0 - g * g);
                    of_x[at(3)] = grad * squashed * o * (1.0 - o);
                    (0..4).for_each(|gate| of_y[at(gate)] = of_x[at(gate)]);
                    (of_output[unit], of_memory[unit]) = (0.0, of_c * f);
                } else {
                    let [h, r, z, n, y] = [0, 1, 2, 3, 4].map(|row| saved[at(row)]);
                    of_x[at(2)] = grad * (1.0 - z) * (1.0 - n * n);
                    of_x[at(1)] = grad * (h - n) * z * (1.0 - z);
                    of_x[at(0)] = of_x[at(2)] * y * r * (1.0 - r);
                    (0..3)
                        .zip([1.0, 1.0, r])
                        .for_each(|(gate, by)| of_y[at(gate)] = of_x[at(gate)] * by);
                    of_output[unit] = grad * z;
                }
            }
            for (col, total) in of_output.iter_mut().enumerate() {
                *total += (0..of_y.len()).map(|row| self.weight(row, col) * of_y[row]).sum::<f64>();
            }
            self.at_turn(first, turn, cell.gates()).copy_from_slice(&of_x);
            if cell == Cell::Gru {
                self.at_turn(first + 2, turn, 3).copy_from_slice(&of_y);
            }
        }
        self.state(first + 1).copy_from_slice(&of_output);
        if cell == Cell::Lstm {
            self.state(first + 2).copy_from_slice(&of_memory);
        }
    }
}
