//! An exponential moving average of a model's parameters.

use std::fmt;

use gradloom_ops::{Result, Tensor, grad::no_grad};

use super::flush;
use crate::{
    Module, State, Stateful,
    state::{copy_like, misfit},
};

/// Follows a model's parameters with an exponential moving average, kept in at least `f32`.
/// Buffers are not averaged.
pub struct MovingAverage {
    followed: Vec<Followed>,
    decay: f64,
    updates: u64,
}

struct Followed {
    name: String,
    parameter: Tensor,
    average: Tensor,
}

fn check_decay(decay: f64) -> Result<f64, String> {
    let fits = (0.0..=1.0).contains(&decay);
    fits.then_some(decay).ok_or_else(|| format!("`decay` is {decay}, but must be from 0 to 1"))
}

impl MovingAverage {
    /// An average of which each update keeps the share `decay`, such as 0.999. It leaves out the
    /// parameters that are frozen now.
    #[track_caller]
    pub fn new(model: &(impl Module + ?Sized), decay: f64) -> MovingAverage {
        let trained = model.named_parameters().into_iter().filter(|(_, it)| it.requires_grad());
        let followed = trained.map(|(name, parameter)| {
            let average = no_grad(|| parameter.cast(parameter.dtype().widened()).copy());
            Followed { name, parameter, average }
        });
        let mut average = MovingAverage { followed: followed.collect(), decay, updates: 0 };
        average.set_decay(decay);
        average
    }

    /// Sets the share of the average that the updates to come keep.
    #[track_caller]
    pub fn set_decay(&mut self, decay: f64) {
        match check_decay(decay) {
            Ok(decay) => self.decay = decay,
            Err(cause) => panic!("MovingAverage: {cause}"),
        }
    }

    /// Moves the average towards the parameters as they are now. The first update copies them.
    pub fn update(&mut self) {
        let share = if self.updates == 0 { 1.0 } else { 1.0 - self.decay };
        for Followed { parameter, average, .. } in &self.followed {
            no_grad(|| average.lerp_(parameter.cast(average.dtype()), share));
        }
        self.updates += 1;
        flush(self.followed.iter().map(|followed| &followed.average));
    }

    /// Runs `work` with the averages in the place of the model's parameters, to evaluate, save or
    /// copy the averaged model. Afterwards the parameters are as they were.
    pub fn scope<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore<'a>(Vec<(&'a Tensor, Tensor)>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                for (parameter, before) in &self.0 {
                    no_grad(|| parameter.copy_(before));
                }
            }
        }
        let mut restore = Restore(Vec::new());
        for Followed { parameter, average, .. } in &self.followed {
            restore.0.push((parameter, no_grad(|| parameter.copy())));
            no_grad(|| parameter.copy_(average));
        }
        work()
    }
}

/// The tensors are the averages, under the names of their parameters.
impl Stateful for MovingAverage {
    fn state(&self) -> State {
        State {
            tensors: self.followed.iter().map(|it| (it.name.clone(), it.average.copy())).collect(),
            numbers: [("decay".into(), self.decay), ("updates".into(), self.updates as f64)].into(),
        }
    }

    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())?;
        check_decay(state.numbers["decay"]).map_err(misfit)?;
        state.count("updates").map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        let averages =
            self.followed.iter().map(|it| copy_like(&state.tensors[&it.name], &it.average));
        let averages = averages.collect::<Result<Vec<_>>>()?;
        (self.decay, self.updates) = (state.numbers["decay"], state.count("updates")?);
        self.followed.iter_mut().zip(averages).for_each(|(it, average)| it.average = average);
        Ok(())
    }
}

impl fmt::Debug for MovingAverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MovingAverage")
            .field("decay", &self.decay)
            .field("updates", &self.updates)
            .finish_non_exhaustive()
    }
}
