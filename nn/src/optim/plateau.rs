//! Lowering the learning rate when a metric stops improving.

use gradloom_ops::Result;

use super::Optimizer;
use crate::{State, Stateful};

/// A change of a rate that is smaller than this is not made.
const LEAST_CHANGE: f64 = 1e-8;

/// Multiplies an optimizer's rates by a factor when a metric has not improved for some steps.
///
/// Its state is the best metric and its counts. The settings are code, which a resumed run gives again.
#[derive(Clone, Debug)]
pub struct ReduceLrOnPlateau {
    factor: f64,
    patience: u64,
    threshold: f64,
    is_relative: bool,
    maximize: bool,
    cooldown: u64,
    min_lr: f64,
    /// The best metric so far, negated if a greater one is better.
    least: f64,
    bad_steps: u64,
    cooldown_left: u64,
}

impl Default for ReduceLrOnPlateau {
    fn default() -> Self {
        Self::new()
    }
}

impl ReduceLrOnPlateau {
    /// Divides the rates by 10 after more than 10 steps in which the metric has not fallen.
    pub fn new() -> Self {
        Self {
            factor: 0.1,
            patience: 10,
            threshold: 1e-4,
            is_relative: true,
            maximize: false,
            cooldown: 0,
            min_lr: 0.0,
            least: f64::INFINITY,
            bad_steps: 0,
            cooldown_left: 0,
        }
    }

    /// Sets what the rates are multiplied by.
    #[must_use]
    #[track_caller]
    pub fn factor(self, factor: f64) -> Self {
        assert!(
            (0.0..1.0).contains(&factor),
            "ReduceLrOnPlateau: `factor` is {factor}, but must be at least 0 and below 1"
        );
        Self { factor, ..self }
    }

    /// Sets how many steps without improvement it lets pass.
    #[must_use]
    pub fn patience(self, patience: u64) -> Self {
        Self { patience, ..self }
    }

    /// Sets the least improvement that counts, as a share of the best metric: `1e-4` by default.
    #[must_use]
    pub fn threshold(self, threshold: f64) -> Self {
        Self { threshold, is_relative: true, ..self }
    }

    /// Sets the least improvement that counts, in the metric's own units.
    #[must_use]
    #[doc(alias = "threshold_mode")]
    pub fn absolute_threshold(self, threshold: f64) -> Self {
        Self { threshold, is_relative: false, ..self }
    }

    /// Whether a greater metric is better, as an accuracy is.
    #[must_use]
    #[doc(alias = "mode")]
    pub fn maximize(self, maximize: bool) -> Self {
        Self { maximize, ..self }
    }

    /// Sets how many steps after a reduction do not count.
    #[must_use]
    pub fn cooldown(self, cooldown: u64) -> Self {
        Self { cooldown, ..self }
    }

    /// Sets the rate that it does not go below.
    #[must_use]
    pub fn min_lr(self, min_lr: f64) -> Self {
        Self { min_lr, ..self }
    }

    /// Notes the metric of an epoch, and lowers the rates if that is due.
    #[track_caller]
    pub fn step(&mut self, optimizer: &mut (impl Optimizer + ?Sized), metric: impl Into<f64>) {
        let sign = if self.maximize { -1.0 } else { 1.0 };
        let bar = match self.is_relative {
            true => self.least * (1.0 - sign * self.threshold),
            false => self.least - self.threshold,
        };
        match sign * metric.into() {
            metric if metric < bar => (self.least, self.bad_steps) = (metric, 0),
            _ => self.bad_steps += 1,
        }
        if self.cooldown_left > 0 {
            (self.cooldown_left, self.bad_steps) = (self.cooldown_left - 1, 0);
        }
        if self.bad_steps > self.patience {
            for (group, old) in optimizer.lrs().into_iter().enumerate() {
                let new = (old * self.factor).max(self.min_lr);
                if old - new > LEAST_CHANGE {
                    optimizer.set_group_lr(group, new);
                }
            }
            (self.cooldown_left, self.bad_steps) = (self.cooldown, 0);
        }
    }
}

impl Stateful for ReduceLrOnPlateau {
    fn state(&self) -> State {
        let numbers = [
            ("least", self.least),
            ("bad_steps", self.bad_steps as f64),
            ("cooldown_left", self.cooldown_left as f64),
        ];
        State {
            numbers: numbers.map(|(name, number)| (name.into(), number)).into(),
            ..State::new()
        }
    }

    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())?;
        state.count("bad_steps").and(state.count("cooldown_left")).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        (self.bad_steps, self.cooldown_left) =
            (state.count("bad_steps")?, state.count("cooldown_left")?);
        self.least = state.numbers["least"];
        Ok(())
    }
}
