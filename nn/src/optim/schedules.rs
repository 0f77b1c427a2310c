//! The built-in schedules.

use std::{f64::consts::PI, fmt};

use super::Schedule;

/// A setting, checked to be finite and at least 0.
#[track_caller]
fn rate(name: &str, value: f64) -> f64 {
    let fits = (0.0..f64::INFINITY).contains(&value);
    assert!(fits, "the schedule's `{name}` is {value}, but must be finite and at least 0");
    value
}

/// A number of steps, checked to be at least 1.
#[track_caller]
fn length(name: &str, steps: u64) -> u64 {
    assert!(steps > 0, "the schedule's `{name}` is 0, but must be at least 1");
    steps
}

/// The point `progress` of the way along half a cosine wave from `start` to `end`.
fn cosine(start: f64, end: f64, progress: f64) -> f64 {
    end + (start - end) * (1.0 + (PI * progress).cos()) / 2.0
}

/// A rate that falls in stairs.
#[derive(Clone, Copy, Debug)]
pub struct StepLr {
    step_size: u64,
    gamma: f64,
}

impl StepLr {
    /// Multiplies the rate by `gamma` after every `step_size` steps.
    #[track_caller]
    pub fn new(step_size: u64, gamma: f64) -> StepLr {
        StepLr { step_size: length("step_size", step_size), gamma: rate("gamma", gamma) }
    }
}

impl Schedule for StepLr {
    fn lr(&self, step: u64, base: f64) -> f64 {
        base * self.gamma.powf((step / self.step_size) as f64)
    }
}

/// A rate that falls by the same share at every step.
#[derive(Clone, Copy, Debug)]
pub struct ExponentialLr {
    gamma: f64,
}

impl ExponentialLr {
    /// Multiplies the rate by `gamma` after every step.
    #[track_caller]
    pub fn new(gamma: f64) -> ExponentialLr {
        ExponentialLr { gamma: rate("gamma", gamma) }
    }
}

impl Schedule for ExponentialLr {
    fn lr(&self, step: u64, base: f64) -> f64 {
        base * self.gamma.powf(step as f64)
    }
}

/// A rate that follows a straight line and then stays, as a warm-up does.
#[derive(Clone, Copy, Debug)]
pub struct LinearLr {
    start_factor: f64,
    end_factor: f64,
    total_iters: u64,
}

impl LinearLr {
    /// Goes from `start_factor` times the base rate to the base rate itself, in `total_iters` steps.
    #[track_caller]
    pub fn new(start_factor: f64, total_iters: u64) -> LinearLr {
        LinearLr { start_factor: rate("start_factor", start_factor), end_factor: 1.0, total_iters }
    }

    /// Ends at this multiple of the base rate instead.
    #[must_use]
    #[track_caller]
    pub fn end_factor(self, end_factor: f64) -> LinearLr {
        LinearLr { end_factor: rate("end_factor", end_factor), ..self }
    }
}

impl Schedule for LinearLr {
    fn lr(&self, step: u64, base: f64) -> f64 {
        let progress =
            if step < self.total_iters { step as f64 / self.total_iters as f64 } else { 1.0 };
        base * (self.start_factor * (1.0 - progress) + self.end_factor * progress)
    }
}

/// A rate that falls along half a cosine wave. As in PyTorch, it rises again after that.
#[derive(Clone, Copy, Debug)]
pub struct CosineAnnealingLr {
    t_max: u64,
    eta_min: f64,
}

impl CosineAnnealingLr {
    /// Goes from the base rate to 0 in `t_max` steps.
    #[track_caller]
    pub fn new(t_max: u64) -> CosineAnnealingLr {
        CosineAnnealingLr { t_max: length("t_max", t_max), eta_min: 0.0 }
    }

    /// Ends at this rate instead.
    #[must_use]
    #[track_caller]
    pub fn eta_min(self, eta_min: f64) -> CosineAnnealingLr {
        CosineAnnealingLr { eta_min: rate("eta_min", eta_min), ..self }
    }
}

impl Schedule for CosineAnnealingLr {
    fn lr(&self, step: u64, base: f64) -> f64 {
        cosine(base, self.eta_min, step as f64 / self.t_max as f64)
    }
}

/// A rate that rises to a peak and then falls far below its start, while the momentum does the
/// opposite between 0.95 and 0.85. It ignores the base rates, and stays at its last value.
#[derive(Clone, Copy, Debug)]
pub struct OneCycleLr {
    max_lr: f64,
    total_steps: u64,
    pct_start: f64,
    div_factor: f64,
    final_div_factor: f64,
    cycle_momentum: bool,
}

impl OneCycleLr {
    /// A cycle of `total_steps` that peaks at `max_lr`.
    #[track_caller]
    pub fn new(max_lr: f64, total_steps: u64) -> OneCycleLr {
        OneCycleLr {
            max_lr: rate("max_lr", max_lr),
            total_steps: length("total_steps", total_steps),
            pct_start: 0.3,
            div_factor: 25.0,
            final_div_factor: 1e4,
            cycle_momentum: true,
        }
    }

    /// Sets the share of the cycle in which the rate rises, 0.3 by default.
    #[must_use]
    #[track_caller]
    pub fn pct_start(self, pct_start: f64) -> OneCycleLr {
        let fits = (0.0..=1.0).contains(&pct_start);
        assert!(fits, "the schedule's `pct_start` is {pct_start}, but must be from 0 to 1");
        OneCycleLr { pct_start, ..self }
    }

    /// Sets the peak over the first rate, 25 by default.
    #[must_use]
    #[track_caller]
    pub fn div_factor(self, factor: f64) -> OneCycleLr {
        assert!(factor > 0.0, "the schedule's `div_factor` is {factor}, but must be above 0");
        OneCycleLr { div_factor: factor, ..self }
    }

    /// Sets the first rate over the last, 10,000 by default.
    #[must_use]
    #[track_caller]
    pub fn final_div_factor(self, factor: f64) -> OneCycleLr {
        assert!(factor > 0.0, "the schedule's `final_div_factor` is {factor}, but must be above 0");
        OneCycleLr { final_div_factor: factor, ..self }
    }

    /// With `false` it leaves the momentum alone.
    #[must_use]
    pub fn cycle_momentum(self, cycle_momentum: bool) -> OneCycleLr {
        OneCycleLr { cycle_momentum, ..self }
    }

    fn cycle(&self, step: u64, [first, peak, last]: [f64; 3]) -> f64 {
        let (step, total) = (step as f64, self.total_steps as f64);
        let (top, end) = (self.pct_start * total - 1.0, total - 1.0);
        if step < top {
            cosine(first, peak, step / top)
        } else if step.min(end) == top {
            peak
        } else {
            cosine(peak, last, (step.min(end) - top) / (end - top))
        }
    }
}

impl Schedule for OneCycleLr {
    fn lr(&self, step: u64, _: f64) -> f64 {
        let first = self.max_lr / self.div_factor;
        self.cycle(step, [first, self.max_lr, first / self.final_div_factor])
    }

    fn momentum(&self, step: u64) -> Option<f64> {
        self.cycle_momentum.then(|| self.cycle(step, [0.95, 0.85, 0.95]))
    }
}

/// The base rate times a function of the step.
#[derive(Clone, Copy)]
pub struct LambdaLr<F>(F);

impl<F: Fn(u64) -> f64 + Send + Sync + 'static> LambdaLr<F> {
    /// A schedule from the factor at each step.
    pub fn new(factor: F) -> LambdaLr<F> {
        LambdaLr(factor)
    }
}

impl<F: Fn(u64) -> f64 + Send + Sync + 'static> Schedule for LambdaLr<F> {
    fn lr(&self, step: u64, base: f64) -> f64 {
        base * self.0(step)
    }
}

impl<F> fmt::Debug for LambdaLr<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LambdaLr").finish_non_exhaustive()
    }
}
