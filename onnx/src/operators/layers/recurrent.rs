//! Recurrent layers, step by step. The compiler batches the steps, and plans one of them once.

use gradloom::{
    DType, Result, Tensor,
    ops::{self, EluOptions},
};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, op},
    value::{Data, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("RNN", 3..=6, |it| layer(it, Cell::Plain)),
    op("GRU", 3..=6, |it| {
        layer(it, Cell::Gru { resets_last: it.flag("linear_before_reset", false)? })
    }),
    op("LSTM", 3..=8, |it| layer(it, Cell::Lstm { is_coupled: it.flag("input_forget", false)? })),
];

#[derive(Clone, Copy)]
enum Cell {
    Plain,
    /// The gates are update, reset and candidate. With `resets_last`, the reset follows the state's product.
    Gru {
        resets_last: bool,
    },
    /// The gates are input, output, forget and candidate. A coupled one forgets as much as it takes in.
    Lstm {
        is_coupled: bool,
    },
}

impl Cell {
    /// Its number of gates, and its default activations.
    fn form(self) -> (usize, &'static [&'static str]) {
        match self {
            Cell::Plain => (1, &["Tanh"]),
            Cell::Gru { .. } => (3, &["Sigmoid", "Tanh"]),
            Cell::Lstm { .. } => (4, &["Sigmoid", "Tanh", "Tanh"]),
        }
    }
}

type Function = fn(Tensor, f64, f64) -> Result<Tensor>;

/// Each activation, with the defaults of as many of alpha and beta as it takes.
const ACTIVATIONS: &[(&str, &[f64], Function)] = &[
    ("Sigmoid", &[], |x, _, _| ops::sigmoid(x)),
    ("Tanh", &[], |x, _, _| ops::tanh(x)),
    ("Relu", &[], |x, _, _| ops::relu(x)),
    ("Softsign", &[], |x, _, _| ops::softsign(x)),
    ("Softplus", &[], |x, _, _| ops::softplus(x)),
    ("LeakyRelu", &[0.01], |x, alpha, _| ops::leaky_relu(x, alpha)),
    ("ThresholdedRelu", &[1.0], |x, alpha, _| ops::where_cond(&x, &ops::ge(&x, alpha)?, 0)),
    ("Elu", &[1.0], |x, alpha, _| ops::elu_with(x, EluOptions::new().alpha(alpha))),
    ("Affine", &[1.0, 0.0], |x, alpha, beta| ops::add(ops::mul(x, alpha)?, beta)),
    ("ScaledTanh", &[1.0, 1.0], |x, alpha, beta| ops::mul(ops::tanh(ops::mul(x, beta)?)?, alpha)),
    ("HardSigmoid", &[0.2, 0.5], |x, alpha, beta| {
        ops::clamp(&ops::add(ops::mul(x, alpha)?, beta)?, 0.0, 1.0)
    }),
];

struct Activation {
    function: Function,
    alpha: f64,
    beta: f64,
}

struct Layer {
    cell: Cell,
    /// Whether each direction runs backwards.
    directions: &'static [bool],
    /// Those of one direction after those of the other.
    activations: Vec<Activation>,
    clip: Option<f64>,
    is_batch_first: bool,
    hidden: Option<usize>,
}

fn activations(attributes: &Attributes, defaults: Vec<&str>) -> Result<Vec<Activation>> {
    let listed = attributes.texts("activations")?;
    let names =
        listed.as_ref().map_or(defaults.clone(), |it| it.iter().map(String::as_str).collect());
    ensure!(names.len() >= defaults.len(), "it needs {} activations", defaults.len());
    let mut alphas = attributes.floats("activation_alpha")?.unwrap_or_default().into_iter();
    let mut betas = attributes.floats("activation_beta")?.unwrap_or_default().into_iter();
    let activation = |name: &str| {
        let found = ACTIVATIONS.iter().find(|(own, ..)| own.eq_ignore_ascii_case(name));
        let &(_, defaults, function) =
            found.ok_or_else(|| refusal!("the activation `{name}` is not supported"))?;
        let alpha = defaults.first().map_or(0.0, |&default| alphas.next().unwrap_or(default));
        let beta = defaults.get(1).map_or(0.0, |&default| betas.next().unwrap_or(default));
        Ok(Activation { function, alpha, beta })
    };
    names.into_iter().map(activation).collect()
}

fn layer(attributes: &Attributes, cell: Cell) -> Result<Kernel> {
    // Before opset 7 this says whether the first output is named.
    attributes.ignore(&["output_sequence"]);
    let choices: [(_, &'static [bool]); 3] =
        [("forward", &[false]), ("reverse", &[true]), ("bidirectional", &[false, true])];
    let directions = attributes.choice("direction", &choices)?;
    let layer = Layer {
        cell,
        directions,
        activations: activations(attributes, cell.form().1.repeat(directions.len()))?,
        clip: attributes.optional_float("clip")?,
        is_batch_first: attributes.flag("layout", false)?,
        hidden: attributes.count("hidden_size")?,
    };
    many(move |call| layer.run(call))
}

/// One direction of a layer.
struct Direction<'a> {
    layer: &'a Layer,
    activations: &'a [Activation],
    /// The weight of the state, and its bias where that cannot be added to the input's.
    weight: Tensor,
    bias: Option<Tensor>,
    peepholes: Option<Vec<Tensor>>,
}

impl Direction<'_> {
    fn gate(&self, activation: usize, sum: Tensor) -> Result<Tensor> {
        let Activation { function, alpha, beta } = self.activations[activation];
        let clipped =
            self.layer.clip.map_or(Ok(sum.clone()), |clip| ops::clamp(&sum, -clip, clip))?;
        function(clipped, alpha, beta)
    }

    /// The next state, from the projection of an input. The first part of a state is the output.
    fn step(&self, input: &Tensor, state: &[Tensor]) -> Result<Vec<Tensor>> {
        let (last, hidden) = (&state[0], state[0].shape()[1]);
        let part = |x: &Tensor, at: usize| ops::narrow(x, 1, at * hidden, hidden);
        match self.layer.cell {
            Cell::Plain => {
                Ok(vec![self.gate(0, ops::add(input, ops::linear(last, &self.weight, None)?)?)?])
            }
            Cell::Gru { resets_last } => {
                let rows = if resets_last { 3 * hidden } else { 2 * hidden };
                let own = ops::linear(last, &ops::narrow(&self.weight, 0, 0, rows)?, &self.bias)?;
                let gate = |at| self.gate(0, ops::add(part(input, at)?, part(&own, at)?)?);
                let (update, reset) = (gate(0)?, gate(1)?);
                let recalled = match resets_last {
                    true => ops::mul(reset, part(&own, 2)?)?,
                    false => ops::linear(
                        &ops::mul(reset, last)?,
                        &ops::narrow(&self.weight, 0, rows, hidden)?,
                        None,
                    )?,
                };
                let candidate = self.gate(1, ops::add(part(input, 2)?, recalled)?)?;
                Ok(vec![ops::add(&candidate, ops::mul(update, ops::sub(last, &candidate)?)?)?])
            }
            Cell::Lstm { is_coupled } => {
                let sums = ops::add(input, ops::linear(last, &self.weight, None)?)?;
                let gate = |at: usize, memory: &Tensor| match &self.peepholes {
                    Some(weights) => {
                        self.gate(0, ops::addcmul(part(&sums, at)?, &weights[at], memory)?)
                    }
                    None => self.gate(0, part(&sums, at)?),
                };
                let taken = gate(0, &state[1])?;
                let kept = if is_coupled { ops::sub(1, &taken)? } else { gate(2, &state[1])? };
                let memory = ops::addcmul(
                    ops::mul(kept, &state[1])?,
                    taken,
                    self.gate(1, part(&sums, 3)?)?,
                )?;
                let Activation { function, alpha, beta } = self.activations[2];
                Ok(vec![
                    ops::mul(gate(1, &memory)?, function(memory.clone(), alpha, beta)?)?,
                    memory,
                ])
            }
        }
    }

    /// The output at each step, and then each part of the last state. A step beyond a sequence's length gives zeros.
    fn run(
        &self,
        inputs: &Tensor,
        mut state: Vec<Tensor>,
        lengths: Option<&Tensor>,
        is_backwards: bool,
    ) -> Result<Vec<Tensor>> {
        let mut steps = ops::unbind(inputs, 0)?;
        for at in 0..steps.len() {
            let at = if is_backwards { steps.len() - 1 - at } else { at };
            let mut next = self.step(&steps[at], &state)?;
            steps[at] = next[0].clone();
            if let Some(lengths) = lengths {
                let is_running = ops::gt(lengths, at)?;
                steps[at] = ops::where_cond(&next[0], &is_running, 0)?;
                for (next, last) in next.iter_mut().zip(&state) {
                    *next = ops::where_cond(&*next, &is_running, last)?;
                }
            }
            state = next;
        }
        let outputs = match steps.is_empty() {
            true => ops::narrow(&ops::unsqueeze(&state[0], 0)?, 0, 0, 0)?,
            false => ops::stack(steps, 0)?,
        };
        state.insert(0, outputs);
        Ok(state)
    }
}

impl Layer {
    fn run(&self, call: &Call) -> Result<Vec<Value>> {
        let time_first =
            |x: Tensor| if self.is_batch_first { ops::transpose(&x, 0, 1) } else { Ok(x) };
        let x = time_first(call.widened(0)?)?;
        let ([_, batch, width], [_, _, hidden]) =
            (shape::dims(x.shape())?, shape::dims(call.data(2)?.shape())?);
        ensure!(
            self.hidden.is_none_or(|it| it == hidden),
            "its hidden_size does not fit {}",
            call.data(2)?
        );
        let ((gates, defaults), count) = (self.cell.form(), self.directions.len());
        let (rows, has_memory) = (gates * hidden, matches!(self.cell, Cell::Lstm { .. }));
        // An input that is left out is zeros.
        let input = |at: usize, shape: &[usize]| {
            let Some(given) = call.optional_as(at, x.dtype())? else {
                return ops::new_zeros(&x, shape);
            };
            let given = if matches!(at, 5 | 6) { time_first(given)? } else { given };
            ensure!(
                given.shape() == shape,
                "input {at} is {:?}, but must be {shape:?}",
                given.shape()
            );
            Ok(given)
        };
        let lengths =
            call.optional_as(4, DType::I64)?.map(|it| ops::reshape(&it, [batch, 1])).transpose()?;

        let mut results = Vec::new();
        for (at, &is_backwards) in self.directions.iter().enumerate() {
            let own = |position, shape: &[usize]| {
                ops::select(&input(position, &[&[count], shape].concat())?, 0, at)
            };
            let biases = ops::split_with_sizes(&own(3, &[2 * rows])?, [rows; 2], 0)?;
            let (of_input, of_state) = match self.cell {
                Cell::Gru { resets_last: true } => (biases[0].clone(), Some(biases[1].clone())),
                _ => (ops::add(&biases[0], &biases[1])?, None),
            };
            let peepholes = call
                .optional(7)?
                .map(|_| ops::split_with_sizes(&own(7, &[3 * hidden])?, [hidden; 3], 0));
            let direction = Direction {
                layer: self,
                activations: &self.activations[at * defaults.len()..],
                weight: own(2, &[rows, hidden])?,
                bias: of_state,
                peepholes: peepholes.transpose()?,
            };
            let state = (5..6 + usize::from(has_memory)).map(|at| own(at, &[batch, hidden]));
            let inputs = ops::linear(&x, &own(1, &[rows, width])?, &of_input)?;
            results.push(direction.run(
                &inputs,
                state.collect::<Result<_>>()?,
                lengths.as_ref(),
                is_backwards,
            )?);
        }
        let output = |at: usize| {
            let joined = ops::stack(results.iter().map(|it| &it[at]), -3)?;
            let joined = if self.is_batch_first { ops::movedim(&joined, -2, 0)? } else { joined };
            Ok(Data::converted(call.data(0)?.ty, &joined)?.into())
        };
        (0..results[0].len()).map(output).collect()
    }
}
