//! One recurrent layer over a sequence: as one routine where the device has that, or step by step.

use gradloom_ops::{Cell, FusedRecurrence, Result, Tensor, extend::or_panic, grad::vjp};

/// Under a memory budget, a sequence is taken in this many parts, unless those would be shorter than so many steps.
const PARTS: usize = 8;
const SHORTEST_PART: usize = 4;

/// One direction of one layer.
#[derive(Clone)]
pub(super) struct Weights {
    pub weight_ih: Tensor,
    pub weight_hh: Tensor,
    pub bias_ih: Option<Tensor>,
    pub bias_hh: Option<Tensor>,
}

/// What a cell carries from step to step, each part as `[directions, batch, hidden]`. The first
/// is its output.
pub(super) trait State: AsRef<[Tensor]> + Sized {
    const CELL: Cell;

    /// The next one, from the projections of the input and of the previous output.
    fn next(&self, input: &Tensor, hidden: &Tensor) -> Self;

    /// One from an output and, for an LSTM, a memory.
    fn new(output: Tensor, memory: &Tensor) -> Self;
}

impl State for [Tensor; 2] {
    const CELL: Cell = Cell::Lstm;

    fn next(&self, input: &Tensor, hidden: &Tensor) -> Self {
        let gates = (input + hidden).chunk(4, -1);
        let memory = gates[1].sigmoid() * &self[1] + gates[0].sigmoid() * gates[2].tanh();
        [gates[3].sigmoid() * memory.tanh(), memory]
    }

    fn new(output: Tensor, memory: &Tensor) -> Self {
        [output, memory.clone()]
    }
}

impl State for [Tensor; 1] {
    const CELL: Cell = Cell::Gru;

    fn next(&self, input: &Tensor, hidden: &Tensor) -> Self {
        let (input, hidden) = (input.chunk(3, -1), hidden.chunk(3, -1));
        let [reset, update] = [0, 1].map(|gate| (&input[gate] + &hidden[gate]).sigmoid());
        let candidate = (&input[2] + reset * &hidden[2]).tanh();
        [&candidate + update * (&self[0] - &candidate)]
    }

    fn new(output: Tensor, _: &Tensor) -> Self {
        [output]
    }
}

/// The outputs at each step of `[steps, batch, inputs]`, and the last state.
#[track_caller]
pub(super) fn run_layer<S: State>(
    directions: &[Weights],
    sequence: &Tensor,
    state: S,
) -> (Tensor, S) {
    let parts = PARTS.min(sequence.size(0) / SHORTEST_PART);
    if parts < 2 || !sequence.device().runtime().has_budget() {
        return run_whole(directions, sequence, state);
    }
    // The compiler can drop what one part saves for backward, and compute it again from the state
    // before that part.
    let (mut outputs, mut ends) = (Vec::new(), Vec::new());
    for (direction, mut sequence) in
        turned(vec![sequence.clone(); directions.len()]).into_iter().enumerate()
    {
        let own = Vec::from_iter(state.as_ref().iter().map(|part| part.narrow(0, direction, 1)));
        let (mut state, mut found) = (S::new(own[0].clone(), &own[own.len() - 1]), Vec::new());
        for left in (1..=parts).rev() {
            let (steps, len) = (sequence.size(0), sequence.size(0) / left);
            let output;
            (output, state) =
                run_whole(&directions[direction..=direction], &sequence.narrow(0, 0, len), state);
            sequence = sequence.narrow(0, len, steps - len);
            found.push(output);
        }
        outputs.push(Tensor::cat(found, 0));
        ends.push(state);
    }
    let end = |part: usize| Tensor::cat(ends.iter().map(|end| &end.as_ref()[part]), 0);
    (Tensor::cat(turned(outputs), -1), S::new(end(0), &end(state.as_ref().len() - 1)))
}

#[track_caller]
fn run_whole<S: State>(directions: &[Weights], sequence: &Tensor, state: S) -> (Tensor, S) {
    let sizes = [sequence.size(0), sequence.size(1), directions.len(), state.as_ref()[0].size(2)];
    let weights = directions.iter().flat_map(|it| {
        [&it.weight_ih, &it.weight_hh].into_iter().chain(&it.bias_ih).chain(&it.bias_hh)
    });
    match FusedRecurrence::of(S::CELL, sizes, weights.chain([sequence]).chain(state.as_ref())) {
        Some(fused) => run_fused(fused, directions, sequence, &state),
        None => run_composite(directions, sequence, state),
    }
}

#[track_caller]
fn stacked(directions: &[Weights], part: fn(&Weights) -> Option<&Tensor>) -> Option<Tensor> {
    let parts = directions.iter().map(part).collect::<Option<Vec<_>>>()?;
    Some(Tensor::stack(parts, 0))
}

#[track_caller]
fn run_fused<S: State>(
    fused: FusedRecurrence,
    directions: &[Weights],
    sequence: &Tensor,
    state: &S,
) -> (Tensor, S) {
    let weight = Tensor::stack(directions.iter().map(|it| &it.weight_hh), 0);
    let bias_ih = stacked(directions, |it| it.bias_ih.as_ref());
    let bias_hh = stacked(directions, |it| it.bias_hh.as_ref());
    let (bias, last) = match state.as_ref() {
        [_, memory] => (bias_ih.zip(bias_hh).map(|(ih, hh)| ih + hh), memory.clone()),
        _ => (bias_ih, bias_hh.unwrap_or_else(|| weight.select(2, 0).zeros_like())),
    };
    let weight_ih = Tensor::cat(directions.iter().map(|it| &it.weight_ih), 0);
    let gates = sequence.linear(&weight_ih, &bias.map(|bias| bias.flatten(0, 1)));
    let gates = gates.unflatten(2, (directions.len(), -1));
    let inputs = [&weight, &gates, &state.as_ref()[0], &last];
    let results = or_panic(fused.apply(inputs, composite_gradients::<S>));
    let ends = [-1, 0].into_iter().take(directions.len()).enumerate();
    let ends = ends.map(|(direction, step)| results[0].select(0, step).select(1, direction));
    (results[0].flatten(2, 3), S::new(Tensor::stack(ends, 0), &results[results.len() - 1]))
}

/// The gradients of the routine's inputs, from the same steps as other ops.
fn composite_gradients<S: State>(inputs: [&Tensor; 4], grads: &[Tensor]) -> Result<[Tensor; 4]> {
    let composite = |[weight, gates, first, last]: [Tensor; 4]| {
        let bias = (S::CELL == Cell::Gru).then(|| last.unsqueeze(1));
        let gates = Tensor::stack(turned(gates.unbind(2)), 0);
        let (outputs, state) =
            run_steps(&gates, &(weight.transpose(1, 2), bias), S::new(first, &last));
        Vec::from_iter([Tensor::stack(outputs, 2)].into_iter().chain(state.as_ref()[1..].to_vec()))
    };
    vjp(inputs, composite)?.1.apply(grads)
}

/// The directions are one batch, whose second half sees the steps in reverse, so that two take as
/// many ops as one.
#[track_caller]
fn run_composite<S: State>(directions: &[Weights], sequence: &Tensor, state: S) -> (Tensor, S) {
    let affine = |weight: fn(&Weights) -> &Tensor, bias| {
        let weight = Tensor::stack(directions.iter().map(weight), 0).transpose(1, 2);
        (weight, stacked(directions, bias).map(|bias| bias.unsqueeze(1)))
    };
    let of_inputs = affine(|it| &it.weight_ih, |it| it.bias_ih.as_ref());
    let of_state = affine(|it| &it.weight_hh, |it| it.bias_hh.as_ref());
    let inputs = Tensor::stack(turned(vec![sequence.clone(); directions.len()]), 0);
    let gates = project(&inputs.flatten(1, 2), &of_inputs);
    let shape = [directions.len(), sequence.size(0), sequence.size(1), gates.size(2)];
    let (outputs, state) = run_steps(&gates.reshape(shape), &of_state, state);
    (Tensor::cat(outputs, -1), state)
}

/// The outputs of each direction, from gates that are in the order in which it takes its steps.
#[track_caller]
fn run_steps<S: State>(gates: &Tensor, of_state: &Affine, mut state: S) -> (Vec<Tensor>, S) {
    let mut steps = gates.unbind(1);
    for current in &mut steps {
        state = state.next(current, &project(&state.as_ref()[0], of_state));
        *current = state.as_ref()[0].clone();
    }
    (turned(Tensor::stack(steps, 1).unbind(0)), state)
}

/// Reverses the steps of a second direction.
#[track_caller]
fn turned(mut directions: Vec<Tensor>) -> Vec<Tensor> {
    if let Some(second) = directions.get_mut(1) {
        *second = second.flip(0);
    }
    directions
}

/// A weight for each direction, and a bias.
type Affine = (Tensor, Option<Tensor>);

#[track_caller]
fn project(input: &Tensor, (weight, bias): &Affine) -> Tensor {
    let product = input.matmul(weight);
    if let Some(bias) = bias { product + bias } else { product }
}
