//! Schedules as functions of the step, and the scheduler that drives an optimizer along one.

use std::fmt;

use gradloom_ops::Result;

use super::{Optimizer, settings::GroupSettings};
use crate::{State, Stateful, state::misfit};

/// A learning rate for each step.
pub trait Schedule: Send + Sync + 'static {
    /// The rate at `step`, counted from 0, for a group whose own rate is `base`.
    fn lr(&self, step: u64, base: f64) -> f64;

    /// The momentum at this step, if the schedule drives that too.
    fn momentum(&self, _step: u64) -> Option<f64> {
        None
    }

    /// This schedule before the step `milestone`, and from there `next`, which starts at its own step 0.
    /// It is PyTorch's `SequentialLR`.
    fn then<Next: Schedule>(self, milestone: u64, next: Next) -> impl Schedule
    where
        Self: Sized,
    {
        Sequence { first: self, milestone, next }
    }

    /// Both schedules at once: `other` takes the rate of this one as its base. It is PyTorch's `ChainedScheduler`.
    fn times<Other: Schedule>(self, other: Other) -> impl Schedule
    where
        Self: Sized,
    {
        Product(self, other)
    }
}

impl<S: Schedule + ?Sized> Schedule for Box<S> {
    fn lr(&self, step: u64, base: f64) -> f64 {
        S::lr(self, step, base)
    }

    fn momentum(&self, step: u64) -> Option<f64> {
        S::momentum(self, step)
    }
}

struct Sequence<First, Next> {
    first: First,
    milestone: u64,
    next: Next,
}

impl<First: Schedule, Next: Schedule> Sequence<First, Next> {
    fn at(&self, step: u64) -> (&dyn Schedule, u64) {
        match step.checked_sub(self.milestone) {
            Some(step) => (&self.next, step),
            None => (&self.first, step),
        }
    }
}

impl<First: Schedule, Next: Schedule> Schedule for Sequence<First, Next> {
    fn lr(&self, step: u64, base: f64) -> f64 {
        let (schedule, step) = self.at(step);
        schedule.lr(step, base)
    }

    fn momentum(&self, step: u64) -> Option<f64> {
        let (schedule, step) = self.at(step);
        schedule.momentum(step)
    }
}

struct Product<First, Other>(First, Other);

impl<First: Schedule, Other: Schedule> Schedule for Product<First, Other> {
    fn lr(&self, step: u64, base: f64) -> f64 {
        self.1.lr(step, self.0.lr(step, base))
    }

    fn momentum(&self, step: u64) -> Option<f64> {
        self.1.momentum(step).or(self.0.momentum(step))
    }
}

/// Sets an optimizer's learning rates along a [`Schedule`].
///
/// Its state is its step and the groups' base rates. The schedule is code, which a resumed run gives again.
pub struct Scheduler {
    schedule: Box<dyn Schedule>,
    bases: Vec<f64>,
    steps: u64,
    /// Those of a built-in optimizer, so that a restore can set its rates.
    settings: Option<GroupSettings>,
    /// For any other optimizer: its rates before [`new`](Scheduler::new), and whether a restore has
    /// come since, up to the first step.
    replaced: Option<(Vec<f64>, bool)>,
}

impl Scheduler {
    /// Takes the optimizer's rates as the bases, and sets those of step 0.
    #[track_caller]
    pub fn new(optimizer: &mut (impl Optimizer + ?Sized), schedule: impl Schedule) -> Scheduler {
        let (schedule, bases) = (Box::new(schedule), optimizer.lrs());
        let settings = optimizer.group_settings();
        let replaced = settings.is_none().then(|| (bases.clone(), false));
        let scheduler = Scheduler { schedule, bases, steps: 0, settings, replaced };
        match &scheduler.settings {
            Some(settings) => settings.provisionally(|| scheduler.apply(optimizer)),
            None => scheduler.apply(optimizer),
        }
        scheduler
    }

    /// Moves on by one step, and sets the optimizer's rates. Call it after the optimizer's step.
    #[track_caller]
    pub fn step(&mut self, optimizer: &mut (impl Optimizer + ?Sized)) {
        let (known, given) = (self.bases.len(), optimizer.lrs().len());
        assert!(
            known == given,
            "Scheduler: it was made for an optimizer with {known} groups, but this one has {given}"
        );
        if let Some((replaced, true)) = self.replaced.take() {
            let first = Vec::from_iter(replaced.iter().map(|&base| self.schedule.lr(0, base)));
            assert!(
                optimizer.lrs() != first || first == Vec::from_iter(self.rates()),
                "Scheduler: it was restored, but its optimizer still had the rates of step 0: restore an optimizer of your own after its scheduler is made"
            );
        }
        self.steps += 1;
        self.apply(optimizer);
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[track_caller]
    fn apply(&self, optimizer: &mut (impl Optimizer + ?Sized)) {
        if let Some(momentum) = self.schedule.momentum(self.steps) {
            optimizer.set_momentum(momentum);
        }
        for (group, lr) in self.rates().enumerate() {
            optimizer.set_group_lr(group, lr);
        }
    }

    fn rates(&self) -> impl Iterator<Item = f64> {
        self.bases.iter().map(|&base| self.schedule.lr(self.steps, base))
    }

    fn stored_bases(&self, state: &State) -> Result<Vec<f64>> {
        let base = |group| match state.numbers[&format!("{group}.base_lr")] {
            base if (0.0..f64::INFINITY).contains(&base) => Ok(base),
            base => Err(misfit(format!("`{group}.base_lr` is {base}, which is no learning rate"))),
        };
        (0..self.bases.len()).map(base).collect()
    }
}

impl Stateful for Scheduler {
    fn state(&self) -> State {
        let bases = self.bases.iter().enumerate();
        let bases = bases.map(|(group, &base)| (format!("{group}.base_lr"), base));
        State {
            numbers: bases.chain([("step".into(), self.steps as f64)]).collect(),
            ..State::new()
        }
    }

    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())?;
        state.count("step").and(self.stored_bases(state)).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        (self.steps, self.bases) = (state.count("step")?, self.stored_bases(state)?);
        self.replaced.iter_mut().for_each(|(_, is_restored)| *is_restored = true);
        // The optimizer's own saved rates hold, whichever of the two was restored first.
        if let Some(settings) = self.settings.as_ref().filter(|it| !it.back_to_restored()) {
            self.schedule.momentum(self.steps).inspect(|&it| settings.set_momentum(it));
            self.rates().enumerate().for_each(|(group, lr)| settings.set(group, "lr", lr));
        }
        Ok(())
    }
}

impl fmt::Debug for Scheduler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scheduler")
            .field("bases", &self.bases)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}
