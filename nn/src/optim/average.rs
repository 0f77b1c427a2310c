//! An exponential moving average of a model's parameters.

use std::fmt;

use gradloom_ops::{
    Device, Result, Tensor, Transaction,
    grad::no_grad,
    identity::{Followed, last_transaction, replacement},
};

use super::{
    counter::{Counter, Number},
    start, wide,
};
use crate::{
    Module, State, Stateful,
    state::{copy_like, misfit},
};

/// Follows a model's parameters with an exponential moving average, kept in at least `f32`.
/// Buffers are not averaged.
pub struct MovingAverage {
    followed: Vec<Averaged>,
    decay: f64,
    updates: Counter,
    /// The order of the latest step that an update has followed.
    last_step: u64,
}

/// The names of the count of updates in a state.
const UPDATES: [&str; 2] = ["updates", "conditional_updates"];

struct Averaged {
    name: String,
    parameter: Followed,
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
            let average = no_grad(|| wide(&parameter).copy());
            Averaged { name, parameter: Followed::new(parameter), average }
        });
        let (followed, updates) = (followed.collect(), Counter::default());
        let mut average = MovingAverage { followed, decay, updates, last_step: 0 };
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
    /// If the optimizer's step before it was skipped, so is this.
    #[track_caller]
    pub fn update(&mut self) {
        assert!(
            !self.followed.is_empty(),
            "MovingAverage: it follows no parameters, as all were frozen when it was made"
        );
        assert!(
            !self
                .followed
                .iter()
                .filter_map(|it| replacement(&it.parameter))
                .any(|new| new.grad().is_some()),
            "MovingAverage: `merge_lora` has given a layer a new weight, which it does not follow: make a new one"
        );
        let steps = self.followed.iter().filter_map(|it| last_transaction(&it.parameter));
        let transaction =
            match steps.max_by_key(|it| it.order()).filter(|it| it.order() > self.last_step) {
                Some(step) => {
                    self.last_step = step.order();
                    let Some(follower) = step.follower() else { return };
                    follower
                }
                None => Transaction::unless_poisoned(&[]),
            };
        for Averaged { parameter, average, .. } in &mut self.followed {
            *average = average.to_device(parameter.device()).cast(parameter.dtype().widened());
        }
        transaction.run(|| {
            let like = &self.followed[0].average;
            let (number, share) = (self.updates.advance(&transaction, like), 1.0 - self.decay);
            for Averaged { parameter, average, .. } in &self.followed {
                no_grad(|| match &number {
                    Number::Host(number) => {
                        average.lerp_(wide(parameter), if *number > 1.0 { share } else { 1.0 })
                    }
                    Number::Device(number) => {
                        let is_later = number.to_device(average.device()).gt(1.0);
                        average.copy_(
                            average
                                .lerp(wide(parameter), share)
                                .where_cond(&is_later, wide(parameter)),
                        )
                    }
                });
            }
        });
        start(self.followed.iter().map(|followed| &followed.average));
    }

    /// Runs `work` with the averages in the place of the model's parameters, to evaluate, save or
    /// copy the averaged model. Afterwards the parameters are as they were.
    pub fn scope<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore<'a>(Vec<(&'a Tensor, Tensor)>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                for (parameter, before) in &self.0 {
                    no_grad(|| parameter.copy_(before.to_device(parameter.device())));
                }
            }
        }
        let mut restore = Restore(Vec::new());
        for Averaged { parameter, average, .. } in &self.followed {
            restore.0.push((parameter, no_grad(|| parameter.copy())));
            no_grad(|| parameter.copy_(average.to_device(parameter.device())));
        }
        work()
    }

    fn state_with(&self, updates: &Counter) -> State {
        let mut state = State {
            tensors: self.followed.iter().map(|it| (it.name.clone(), it.average.copy())).collect(),
            numbers: [("decay".into(), self.decay)].into(),
        };
        updates.put(&mut state, UPDATES);
        state
    }

    /// The count in a state that fits, without its tensor.
    fn outline(&self, state: &State) -> Result<Counter> {
        let mut without_count = state.clone();
        without_count.tensors.remove(UPDATES[1]);
        without_count.check_like(&self.state_with(&Counter::default()))?;
        check_decay(state.numbers["decay"]).map_err(misfit)?;
        let device = self.followed.first().map(|it| it.average.device().clone());
        let updates =
            Counter::outline(state, UPDATES, &device.map_or_else(Device::try_default, Ok)?)?;
        state.check_like(&self.state_with(&updates)).map(|()| updates)
    }
}

/// The tensors are the averages, under the names of their parameters.
impl Stateful for MovingAverage {
    fn state(&self) -> State {
        self.state_with(&self.updates)
    }

    fn check_state(&self, state: &State) -> Result<()> {
        self.outline(state).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        let mut updates = self.outline(state)?;
        updates.fill(state, UPDATES)?;
        let averages =
            self.followed.iter().map(|it| copy_like(&state.tensors[&it.name], &it.average));
        let averages = averages.collect::<Result<Vec<_>>>()?;
        (self.decay, self.updates) = (state.numbers["decay"], updates);
        self.followed.iter_mut().zip(averages).for_each(|(it, average)| it.average = average);
        Ok(())
    }
}

impl fmt::Debug for MovingAverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MovingAverage").field("decay", &self.decay).finish_non_exhaustive()
    }
}
