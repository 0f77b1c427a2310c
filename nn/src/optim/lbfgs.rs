//! Limited-memory BFGS.

use std::{collections::VecDeque, fmt};

use gradloom_ops::{Result, Tensor, Tensors, autocast, grad::no_grad, identity::Followed};

use super::{
    from_pairs,
    line_search::{Trial, strong_wolfe},
    pairs, wide,
};
use crate::{
    State, Stateful,
    state::{copy_like, misfit},
};

/// A move along which the gradient grew by less than this tells nothing of the curvature.
const LEAST_CURVATURE: f64 = 1e-10;

/// A quasi-Newton method, for a smooth loss over all the data at once.
///
/// A step computes the loss many times, so it takes a function, and this is no [`Optimizer`](super::Optimizer).
/// Its state is what it has learned of the curvature, and its learning rate.
///
/// ```
/// # use gradloom_nn::optim::Lbfgs;
/// # use gradloom_ops::Tensor;
/// let x = Tensor::zeros(3).requires_grad_(true);
/// Lbfgs::new([&x]).strong_wolfe(true).step(|| (&x - 2).square().sum(..));
/// assert!(x.allclose(&Tensor::full(3, 2.0)));
/// ```
pub struct Lbfgs {
    parameters: Vec<Followed>,
    lr: f64,
    max_iter: usize,
    max_eval: Option<usize>,
    tolerance_grad: f64,
    tolerance_change: f64,
    history_size: usize,
    strong_wolfe: bool,
    /// The latest moves, oldest first, each with the change of the gradient over it.
    history: VecDeque<[Tensor; 2]>,
    /// The last move, and the gradient before it.
    last: Option<[Tensor; 2]>,
}

macro_rules! settings {
    ($($(#[$docs:meta])* $name:ident: $ty:ty),*) => {$(
        $(#[$docs])*
        #[must_use]
        pub fn $name(self, $name: $ty) -> Lbfgs {
            Lbfgs { $name: $name.into(), ..self }
        }
    )*};
}

fn largest(vector: &Tensor) -> f64 {
    vector.abs().amax(..).item()
}

/// A product that `autocast` leaves alone.
fn inner(a: &Tensor, b: &Tensor) -> Tensor {
    autocast(None, || a.dot(b))
}

impl Lbfgs {
    /// An optimizer with PyTorch's defaults.
    #[track_caller]
    pub fn new(parameters: impl Tensors) -> Lbfgs {
        let mut distinct = Vec::<Followed>::new();
        for parameter in parameters.tensors() {
            assert!(parameter.is_leaf(), "Lbfgs: a parameter must be a leaf");
            if !distinct.iter().any(|known| known.is(&parameter)) {
                distinct.push(Followed::new(parameter));
            }
        }
        assert!(distinct.iter().any(|it| it.numel() > 0), "Lbfgs: it has no parameters");
        Lbfgs {
            parameters: distinct,
            lr: 1.0,
            max_iter: 20,
            max_eval: None,
            tolerance_grad: 1e-7,
            tolerance_change: 1e-9,
            history_size: 100,
            strong_wolfe: false,
            history: VecDeque::new(),
            last: None,
        }
    }

    /// Sets the share of each direction that it tries first, 1 by default.
    #[must_use]
    #[track_caller]
    pub fn lr(self, lr: f64) -> Lbfgs {
        assert!((0.0..f64::INFINITY).contains(&lr), "Lbfgs: `lr` is {lr}, but must be at least 0");
        Lbfgs { lr, ..self }
    }

    settings! {
        /// Sets the most iterations in a step, 20 by default.
        max_iter: usize,
        /// Sets the number of losses after which a step ends, by default a quarter more than `max_iter`.
        max_eval: usize,
        /// Sets the gradient at which a step ends, `1e-7` by default.
        tolerance_grad: f64,
        /// Sets the change of the loss or the parameters at which a step ends, `1e-9` by default.
        tolerance_change: f64,
        /// Sets how many moves it remembers, 100 by default.
        history_size: usize,
        /// Whether it searches along each direction until the strong Wolfe conditions hold.
        #[doc(alias = "line_search_fn")]
        strong_wolfe: bool
    }

    /// A part of each parameter, such as its gradient, as one real vector.
    fn flat(&self, part: impl Fn(&Tensor) -> Tensor) -> Tensor {
        let device = self.parameters[0].device();
        let flat =
            self.parameters.iter().map(|it| pairs(&wide(&part(it))).reshape(-1).to_device(device));
        no_grad(|| Tensor::cat(flat, 0))
    }

    fn place(&self, flat: &Tensor) {
        let mut start = 0;
        for parameter in &self.parameters {
            let like = pairs(parameter);
            let own =
                flat.narrow(0, start, like.numel()).reshape_as(&like).to_device(like.device());
            no_grad(|| parameter.copy_(from_pairs(own, parameter)));
            start += like.numel();
        }
    }

    /// The loss, and its gradient.
    #[track_caller]
    fn evaluate(&self, loss: &mut impl FnMut() -> Tensor) -> (Tensor, Tensor) {
        self.parameters.iter().for_each(|parameter| parameter.set_grad(None));
        let loss = loss();
        if self.parameters.iter().all(|parameter| parameter.grad().is_none()) {
            loss.backward();
        }
        (loss.detach(), self.flat(|it| it.grad().unwrap_or_else(|| it.zeros_like())))
    }

    /// Learns from the last move, and gives the next direction by the two-loop recursion.
    fn direction(&mut self, grad: &Tensor) -> Tensor {
        let kept = self.history.iter_mut().chain(&mut self.last).flatten();
        kept.for_each(|vector| *vector = vector.to_device(grad.device()).cast(grad.dtype()));
        if let Some([moved, before]) = &self.last {
            let change = grad - before;
            if inner(moved, &change).item::<f64>() > LEAST_CURVATURE {
                self.history.push_back([moved.clone(), change]);
            }
        }
        self.history.drain(..self.history.len().saturating_sub(self.history_size));
        let (mut direction, mut shares) = (-grad, Vec::new());
        for [moved, change] in self.history.iter().rev() {
            let curvature = inner(moved, change);
            let share = inner(moved, &direction) / &curvature;
            direction = &direction - change * &share;
            shares.push((share, curvature));
        }
        if let Some(([_, change], (_, curvature))) = self.history.back().zip(shares.first()) {
            direction = &direction * (curvature / inner(change, change));
        }
        for ([moved, change], (share, curvature)) in self.history.iter().zip(shares.iter().rev()) {
            direction = &direction + moved * (share - inner(change, &direction) / curvature);
        }
        direction
    }

    /// Runs up to `max_iter` iterations, and gives the loss from before the first.
    ///
    /// The gradients are cleared before each call of `loss`, which may call `backward` or leave that to this.
    #[track_caller]
    pub fn step(&mut self, mut loss: impl FnMut() -> Tensor) -> Tensor {
        let (first, mut grad) = self.evaluate(&mut loss);
        let (mut value, mut evaluations) = (first.item::<f64>(), 1);
        let max_eval = self.max_eval.unwrap_or(self.max_iter.saturating_mul(5) / 4);
        for iteration in 1..=self.max_iter {
            if largest(&grad) <= self.tolerance_grad {
                break;
            }
            let direction = self.direction(&grad);
            let mut step = match self.last {
                Some(_) => self.lr,
                None => self.lr * grad.abs().sum(..).item::<f64>().recip().min(1.0),
            };
            self.last = Some([&direction * step, grad.clone()]);
            let (slope, reach) = (inner(&grad, &direction).item::<f64>(), largest(&direction));
            if slope > -self.tolerance_change {
                break;
            }
            let (origin, before) = (self.flat(Tensor::copy), value);
            if self.strong_wolfe {
                let start = Trial { step: 0.0, loss: value, slope, grad: grad.clone() };
                let found = strong_wolfe(
                    start,
                    step,
                    reach,
                    max_eval.saturating_sub(evaluations),
                    |step| {
                        self.place(&(&origin + &direction * step));
                        let (loss, grad) = self.evaluate(&mut loss);
                        evaluations += 1;
                        Trial {
                            step,
                            loss: loss.item(),
                            slope: inner(&grad, &direction).item(),
                            grad,
                        }
                    },
                );
                self.last = Some([&direction * found.step, grad]);
                (step, value, grad) = (found.step, found.loss, found.grad);
            }
            self.place(&(origin + direction * step));
            if !self.strong_wolfe && iteration < self.max_iter {
                let found = self.evaluate(&mut loss);
                (value, grad, evaluations) = (found.0.item(), found.1, evaluations + 1);
            }
            let has_stalled = reach * step <= self.tolerance_change
                || (value - before).abs() < self.tolerance_change;
            if evaluations >= max_eval || has_stalled {
                break;
            }
        }
        first
    }

    fn state_of<'a>(
        &self,
        history: impl Iterator<Item = &'a [Tensor; 2]>,
        last: Option<&[Tensor; 2]>,
    ) -> State {
        let mut state = State::new();
        state.numbers.insert("lr".into(), self.lr);
        let named = history.enumerate().map(|(at, pair)| (history_keys(at), pair));
        for (keys, pair) in named.chain(last.map(|pair| (LAST_KEYS.map(String::from), pair))) {
            state.tensors.extend(keys.into_iter().zip(pair.iter().map(Tensor::copy)));
        }
        state
    }
}

const LAST_KEYS: [&str; 2] = ["last.move", "last.grad"];

fn history_keys(position: usize) -> [String; 2] {
    ["move", "grad_change"].map(|name| format!("{position}.{name}"))
}

fn stored_moves(state: &State) -> usize {
    (0..).take_while(|&at| state.tensors.contains_key(&history_keys(at)[0])).count()
}

impl Stateful for Lbfgs {
    fn state(&self) -> State {
        self.state_of(self.history.iter(), self.last.as_ref())
    }

    fn check_state(&self, state: &State) -> Result<()> {
        let like = self.flat(Tensor::zeros_like);
        let pair = [like.clone(), like];
        let last = state.tensors.contains_key(LAST_KEYS[0]).then_some(&pair);
        state.check_like(&self.state_of(std::iter::repeat_n(&pair, stored_moves(state)), last))?;
        match state.numbers["lr"] {
            lr if (0.0..f64::INFINITY).contains(&lr) => Ok(()),
            lr => Err(misfit(format!("`lr` is {lr}, which is no learning rate"))),
        }
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        let like = self.flat(Tensor::zeros_like);
        let pair = |keys: [String; 2]| {
            let [first, second] = keys.map(|key| copy_like(&state.tensors[&key], &like));
            Ok([first?, second?])
        };
        let history =
            (0..stored_moves(state)).map(|at| pair(history_keys(at))).collect::<Result<_>>()?;
        let last =
            state.tensors.contains_key(LAST_KEYS[0]).then(|| pair(LAST_KEYS.map(String::from)));
        (self.last, self.history, self.lr) = (last.transpose()?, history, state.numbers["lr"]);
        Ok(())
    }
}

impl fmt::Debug for Lbfgs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lbfgs")
            .field("parameters", &self.parameters.len())
            .field("lr", &self.lr)
            .field("history", &self.history.len())
            .finish_non_exhaustive()
    }
}
