//! The state of whatever changes during a run, in a form that a checkpoint can hold.

use std::collections::BTreeMap;

use gradloom_ops::{Error, ErrorKind, Result, Tensor, grad::no_grad, ops};

/// Named tensors and numbers. A checkpoint keeps both bit for bit.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct State {
    /// The tensors, of any type and on any device.
    pub tensors: BTreeMap<String, Tensor>,
    /// The settings and the counts. A count is exact up to 2⁵³.
    pub numbers: BTreeMap<String, f64>,
}

/// Something whose whole state can be taken and put back: an optimizer, a scheduler, a moving
/// average, a loss scaler, or a type of your own.
pub trait Stateful {
    /// The state as it is now. Later steps do not change it.
    fn state(&self) -> State;

    /// Says why `state` cannot be restored, if it cannot. By default it must have the names and
    /// shapes that [`state`](Stateful::state) gives.
    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())
    }

    /// Takes on `state`, or on an error changes nothing. Once [`check_state`](Stateful::check_state)
    /// has passed, only a device can make it fail.
    fn restore(&mut self, state: &State) -> Result<()>;
}

impl<T: Stateful + ?Sized> Stateful for Box<T> {
    fn state(&self) -> State {
        T::state(self)
    }

    fn check_state(&self, state: &State) -> Result<()> {
        T::check_state(self, state)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        T::restore(self, state)
    }
}

impl State {
    /// A state that holds nothing.
    pub fn new() -> State {
        State::default()
    }

    /// A number that is known to be there, checked to be a count.
    pub(crate) fn count(&self, name: &str) -> Result<u64> {
        match self.numbers[name] {
            count if count.fract() == 0.0 && (0.0..=2f64.powi(53)).contains(&count) => {
                Ok(count as u64)
            }
            other => Err(misfit(format!("`{name}` is {other}, which is not a count"))),
        }
    }

    /// Lists each name that is missing, unexpected or of another shape than in `expected`.
    pub(crate) fn check_like(&self, expected: &State) -> Result<()> {
        let mut faults = differences(&self.numbers, &expected.numbers);
        faults.extend(differences(&self.tensors, &expected.tensors));
        for (name, tensor) in &self.tensors {
            let (given, wanted) = (tensor.shape(), expected.tensors.get(name).map(Tensor::shape));
            if let Some(wanted) = wanted.filter(|&wanted| wanted != given) {
                faults.push(format!("`{name}` is {given:?}, but must be {wanted:?}"));
            }
        }
        if faults.is_empty() { Ok(()) } else { Err(misfit(faults.join("; "))) }
    }
}

fn differences<T>(given: &BTreeMap<String, T>, expected: &BTreeMap<String, T>) -> Vec<String> {
    let missing = expected.keys().filter(|&name| !given.contains_key(name));
    let unexpected = given.keys().filter(|&name| !expected.contains_key(name));
    missing
        .map(|name| format!("`{name}` is missing"))
        .chain(unexpected.map(|name| format!("`{name}` is unexpected")))
        .collect()
}

pub(crate) fn misfit(cause: String) -> Error {
    Error::new(ErrorKind::Argument, format_args!("the state does not fit: {cause}"))
}

/// A copy of `source` with the type and the device of `like`.
pub(crate) fn copy_like(source: &Tensor, like: &Tensor) -> Result<Tensor> {
    no_grad(|| ops::copy(&ops::cast(&ops::to_device(source, like.device())?, like.dtype())?))
}
