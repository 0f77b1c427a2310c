//! Putting the parts of a checkpoint back: all of them, or none.

use std::fmt;

use gradloom_ops::{Error, Result, Tensor};

use super::{Checkpoint, Kind};
use crate::{Module, State, Stateful, weights::overwrite};

/// What to overwrite from a [`Checkpoint`]. Nothing changes before [`apply`](Restore::apply).
#[must_use = "nothing is restored until `apply`"]
pub struct Restore<'a> {
    checkpoint: &'a Checkpoint,
    models: Vec<(String, Vec<(String, Tensor)>)>,
    holders: Vec<(String, &'a mut dyn Stateful)>,
    with_random: bool,
}

impl<'a> Restore<'a> {
    pub(super) fn new(checkpoint: &'a Checkpoint) -> Restore<'a> {
        Restore { checkpoint, models: Vec::new(), holders: Vec::new(), with_random: true }
    }

    /// Restores the model that was saved under this name.
    pub fn model(mut self, name: &str, model: &(impl Module + ?Sized)) -> Restore<'a> {
        self.models.push((name.into(), model.state_dict()));
        self
    }

    /// Restores the state that was saved under this name.
    pub fn state(mut self, name: &str, holder: &'a mut dyn Stateful) -> Restore<'a> {
        self.holders.push((name.into(), holder));
        self
    }

    /// Leaves the random state as it is.
    pub fn without_random(self) -> Restore<'a> {
        Restore { with_random: false, ..self }
    }

    /// Reads and checks every part, and then overwrites them and the calling thread's random state.
    /// If one is missing or does not fit, the error says how, and nothing has changed.
    pub fn apply(self) -> Result<()> {
        let Restore { checkpoint, models, mut holders, with_random } = self;
        checkpoint.check_use()?;
        let about = |name: &str, error: Error| {
            Error::file(&checkpoint.path, format_args!("`{name}`: {error}"))
        };
        let (mut writes, mut states) = (Vec::new(), Vec::new());
        for (name, targets) in &models {
            writes.extend(checkpoint.find(name, Kind::Model)?.tensors.fit(targets)?.0);
        }
        for (name, _) in &holders {
            let (part, mut state) = (checkpoint.find(name, Kind::State)?, State::new());
            state.tensors.extend(part.tensors.in_place()?);
            state.numbers.clone_from(&part.numbers);
            states.push(state);
        }
        for ((name, holder), state) in holders.iter().zip(&states) {
            holder.check_state(state).map_err(|error| about(name, error))?;
        }

        overwrite(writes)?;
        for ((name, holder), state) in holders.iter_mut().zip(&states) {
            holder.restore(state).map_err(|error| about(name, error))?;
        }
        if with_random {
            checkpoint.random_state().make_current();
        }
        Ok(())
    }
}

impl fmt::Debug for Restore<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Restore").field("checkpoint", &self.checkpoint).finish_non_exhaustive()
    }
}
