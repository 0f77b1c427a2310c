//! Recurrent layers.

mod cells;
mod padded;
mod steps;

pub use cells::{GruCell, LstmCell};
use gradloom_ops::{Ints, Tensor};

use self::{
    padded::Padded,
    steps::{State, Weights, run_layer},
};
use super::{Dropout, uniform_parameter};
use crate::{Module, ModuleVisitor};

/// All that an LSTM and a GRU share.
#[derive(Clone)]
struct Stack {
    name: &'static str,
    gates: usize,
    inputs: usize,
    hidden: usize,
    layers: usize,
    directions: usize,
    has_bias: bool,
    batch_first: bool,
    dropout: Dropout,
    /// For each layer, one for each direction.
    cells: Vec<Weights>,
}

impl Stack {
    #[track_caller]
    fn new(name: &'static str, gates: usize, inputs: usize, hidden: usize) -> Stack {
        let stack = Stack {
            name,
            gates,
            inputs,
            hidden,
            layers: 1,
            directions: 1,
            has_bias: true,
            batch_first: false,
            dropout: Dropout::new(0.0),
            cells: Vec::new(),
        };
        stack.initialised()
    }

    #[track_caller]
    fn initialised(self) -> Stack {
        let Stack { name, hidden, layers, directions, .. } = self;
        assert!(
            hidden > 0 && layers > 0,
            "{name}: it has {layers} layers of {hidden} features, but needs at least 1 of each"
        );
        let rows = self.gates * hidden;
        let bias = || self.has_bias.then(|| uniform_parameter(&[rows], hidden));
        let cell = |position| {
            let inputs = if position < directions { self.inputs } else { directions * hidden };
            Weights {
                weight_ih: uniform_parameter(&[rows, inputs], hidden),
                weight_hh: uniform_parameter(&[rows, hidden], hidden),
                bias_ih: bias(),
                bias_hh: bias(),
            }
        };
        Stack { cells: (0..layers * directions).map(cell).collect(), ..self }
    }

    /// Checks the arguments, and gives both with a batch, which comes second.
    #[track_caller]
    fn arrange<const N: usize>(
        &self,
        input: &Tensor,
        state: Option<[&Tensor; N]>,
    ) -> (Tensor, [Tensor; N]) {
        let Stack { name, inputs, hidden, .. } = *self;
        let sequence = match (input.ndim(), self.batch_first) {
            (2, _) => input.unsqueeze(1),
            (3, true) => input.transpose(0, 1),
            _ => input.clone(),
        };
        assert!(
            matches!(*sequence.shape(), [steps, _, width] if steps > 0 && width == inputs),
            "{name}: the input is {:?}, but must be [{}, {inputs}], with at least one step",
            input.shape(),
            if self.batch_first { "batch, steps" } else { "steps, batch" },
        );
        let shape = [self.cells.len(), sequence.size(1), hidden];
        let Some(state) = state else {
            let zeros = input.device().scope(|| Tensor::zeros(shape).cast(input.dtype()));
            return (sequence, std::array::from_fn(|_| zeros.clone()));
        };
        let wanted = if input.ndim() == 2 { &[shape[0], hidden][..] } else { &shape };
        for given in state.map(Tensor::shape) {
            assert!(given == wanted, "{name}: the state is {given:?}, but must be {wanted:?}");
        }
        (sequence, state.map(|part| part.reshape(shape)))
    }

    #[track_caller]
    fn run<const N: usize>(
        &self,
        input: &Tensor,
        state: Option<[&Tensor; N]>,
        lengths: Option<Ints>,
    ) -> (Tensor, [Tensor; N])
    where
        [Tensor; N]: State,
    {
        let (mut sequence, first) = self.arrange(input, state);
        let padded = lengths.map(|lengths| Padded::new(self.name, &lengths, &sequence));
        let mut last = Vec::<[Tensor; N]>::new();
        for cells in self.cells.chunks(self.directions) {
            if !last.is_empty() {
                sequence = self.dropout.forward(&sequence);
            }
            let start = last.len() * self.directions;
            let state = first.each_ref().map(|part| part.narrow(0, start, self.directions));
            let (output, state) = match &padded {
                Some(padded) => padded.run_layer(cells, &sequence, state),
                None => run_layer(cells, &sequence, state),
            };
            sequence = output;
            last.push(state);
        }
        let state = std::array::from_fn(|part| Tensor::cat(last.iter().map(|it| &it[part]), 0));
        match (input.ndim(), self.batch_first) {
            (2, _) => (sequence.squeeze(1), state.map(|part| part.squeeze(1))),
            (_, true) => (sequence.transpose(0, 1), state),
            (_, false) => (sequence, state),
        }
    }
}

impl Module for Stack {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        for (position, cell) in self.cells.iter().enumerate() {
            let direction = ["", "_reverse"][position % self.directions];
            let name = |stem| format!("{stem}_l{}{direction}", position / self.directions);
            visitor.child(name("weight_ih"), &cell.weight_ih);
            visitor.child(name("weight_hh"), &cell.weight_hh);
            visitor.child(name("bias_ih"), &cell.bias_ih);
            visitor.child(name("bias_hh"), &cell.bias_hh);
        }
        self.dropout.visit(visitor);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        for Weights { weight_ih, weight_hh, bias_ih, bias_hh } in &mut self.cells {
            [weight_ih, weight_hh].into_iter().chain(bias_ih).chain(bias_hh).for_each(&mut *visit);
        }
    }
}

macro_rules! recurrent {
    ($(#[$docs:meta])* $layer:ident, $gates:literal) => {
        $(#[$docs])*
        ///
        /// The input is `[steps, batch, inputs]`, or with `batch_first` `[batch, steps, inputs]`, or
        /// one sequence `[steps, inputs]`. The output has `directions × hidden` features at each step.
        /// A state is `[layers × directions, batch, hidden]`. Parameters have names such as `weight_ih_l0`.
        #[derive(Clone, Module)]
        pub struct $layer(#[module(flatten)] Stack);

        impl $layer {
            /// One layer in one direction, with `hidden` features.
            #[track_caller]
            pub fn new(inputs: usize, hidden: usize) -> Self {
                Self(Stack::new(stringify!($layer), $gates, inputs, hidden))
            }

            /// Stacks this many layers, and initialises the parameters anew.
            #[must_use]
            #[track_caller]
            pub fn num_layers(self, layers: usize) -> Self {
                Self(Stack { layers, ..self.0 }.initialised())
            }

            /// Whether each layer also runs backwards. It initialises the parameters anew.
            #[must_use]
            pub fn bidirectional(self, bidirectional: bool) -> Self {
                Self(Stack { directions: 1 + usize::from(bidirectional), ..self.0 }.initialised())
            }

            /// The same layers with no biases, initialised anew.
            #[must_use]
            pub fn without_bias(self) -> Self {
                Self(Stack { has_bias: false, ..self.0 }.initialised())
            }

            /// Whether the batch comes before the steps. By default it does not, as in PyTorch.
            #[must_use]
            pub fn batch_first(self, batch_first: bool) -> Self {
                Self(Stack { batch_first, ..self.0 })
            }

            /// Sets the dropout between layers in training, none by default.
            #[must_use]
            #[track_caller]
            pub fn dropout(self, p: f64) -> Self {
                Self(Stack { dropout: Dropout::new(p), ..self.0 })
            }
        }
    };
}

recurrent! {
    /// Long short-term memory.
    Lstm, 4
}

recurrent! {
    /// Gated recurrent units.
    Gru, 3
}

impl Lstm {
    /// The output at each step and the last state `(h, c)`, starting from zeros.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> (Tensor, (Tensor, Tensor)) {
        let (output, state) = self.0.run::<2>(input, None, None);
        (output, state.into())
    }

    /// [`forward`](Lstm::forward), starting from the state `(h, c)`.
    #[track_caller]
    pub fn forward_from(
        &self,
        input: &Tensor,
        state: &(Tensor, Tensor),
    ) -> (Tensor, (Tensor, Tensor)) {
        let (output, state) = self.0.run(input, Some([&state.0, &state.1]), None);
        (output, state.into())
    }

    /// [`forward`](Lstm::forward) for sequences of these lengths, which are padded at their ends.
    /// The output is zero over the padding, and the last state is that of each sequence's own end.
    /// It starts from `state`, or from zeros if that is `None`.
    #[track_caller]
    #[doc(alias("pack_padded_sequence", "pad_packed_sequence", "PackedSequence"))]
    pub fn forward_padded(
        &self,
        input: &Tensor,
        lengths: impl Into<Ints>,
        state: Option<&(Tensor, Tensor)>,
    ) -> (Tensor, (Tensor, Tensor)) {
        let (output, state) = self.0.run(input, state.map(|(h, c)| [h, c]), Some(lengths.into()));
        (output, state.into())
    }
}

impl Gru {
    /// The output at each step and the last state, starting from zeros.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> (Tensor, Tensor) {
        let (output, [state]) = self.0.run(input, None, None);
        (output, state)
    }

    /// [`forward`](Gru::forward), starting from `state`.
    #[track_caller]
    pub fn forward_from(&self, input: &Tensor, state: &Tensor) -> (Tensor, Tensor) {
        let (output, [state]) = self.0.run(input, Some([state]), None);
        (output, state)
    }

    /// [`forward`](Gru::forward) for sequences of these lengths, which are padded at their ends.
    /// The output is zero over the padding, and the last state is that of each sequence's own end.
    /// It starts from `state`, or from zeros if that is `None`.
    #[track_caller]
    #[doc(alias("pack_padded_sequence", "pad_packed_sequence", "PackedSequence"))]
    pub fn forward_padded(
        &self,
        input: &Tensor,
        lengths: impl Into<Ints>,
        state: Option<&Tensor>,
    ) -> (Tensor, Tensor) {
        let (output, [state]) = self.0.run(input, state.map(|state| [state]), Some(lengths.into()));
        (output, state)
    }
}
