//! One step of a recurrent layer, for loops of your own.

use gradloom_ops::Tensor;

use super::steps::State;
use crate::{Module, layers::uniform_parameter};

macro_rules! cell {
    ($(#[$docs:meta])* $cell:ident, $gates:literal) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        #[non_exhaustive]
        pub struct $cell {
            /// The gates' weights for the input.
            pub weight_ih: Tensor,
            /// The gates' weights for the previous output.
            pub weight_hh: Tensor,
            /// The bias that goes with the input.
            pub bias_ih: Option<Tensor>,
            /// The bias that goes with the previous output.
            pub bias_hh: Option<Tensor>,
        }

        impl $cell {
            /// A cell with `hidden` features.
            #[track_caller]
            pub fn new(inputs: usize, hidden: usize) -> Self {
                let rows = $gates * hidden;
                Self {
                    weight_ih: uniform_parameter(&[rows, inputs], hidden),
                    weight_hh: uniform_parameter(&[rows, hidden], hidden),
                    bias_ih: Some(uniform_parameter(&[rows], hidden)),
                    bias_hh: Some(uniform_parameter(&[rows], hidden)),
                }
            }

            /// The same cell with no biases.
            #[must_use]
            pub fn without_bias(self) -> Self {
                Self { bias_ih: None, bias_hh: None, ..self }
            }

            /// The shape of each part of the state that goes with an input.
            fn state_shape(&self, input: &Tensor) -> Vec<usize> {
                [&input.shape()[..input.ndim().saturating_sub(1)], &[self.weight_hh.size(1)]].concat()
            }

            #[track_caller]
            fn next<S: State>(&self, input: &Tensor, state: S) -> S {
                let wanted = self.state_shape(input);
                for given in state.as_ref().iter().map(Tensor::shape) {
                    assert!(given == wanted, "{}: the state is {given:?}, but must be {wanted:?}", stringify!($cell));
                }
                let hidden = state.as_ref()[0].linear(&self.weight_hh, &self.bias_hh);
                state.next(&input.linear(&self.weight_ih, &self.bias_ih), &hidden)
            }
        }
    };
}

cell! {
    /// One step of an [`Lstm`](super::Lstm).
    LstmCell, 4
}

cell! {
    /// One step of a [`Gru`](super::Gru).
    GruCell, 3
}

impl LstmCell {
    /// The state `(h, c)` after `[batch, inputs]`, starting from zeros.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> (Tensor, Tensor) {
        let zeros = input.new_zeros(self.state_shape(input));
        self.next(input, [zeros.clone(), zeros]).into()
    }

    /// [`forward`](LstmCell::forward), starting from the state `(h, c)`.
    #[track_caller]
    pub fn forward_from(&self, input: &Tensor, state: &(Tensor, Tensor)) -> (Tensor, Tensor) {
        self.next(input, <[Tensor; 2]>::from(state.clone())).into()
    }
}

impl GruCell {
    /// The state after `[batch, inputs]`, starting from zeros.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.forward_from(input, &input.new_zeros(self.state_shape(input)))
    }

    /// [`forward`](GruCell::forward), starting from `state`.
    #[track_caller]
    pub fn forward_from(&self, input: &Tensor, state: &Tensor) -> Tensor {
        let [state] = self.next(input, [state.clone()]);
        state
    }
}
