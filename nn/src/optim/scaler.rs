//! Loss scaling, which keeps small gradients from vanishing in `f16`.

use std::fmt;

use gradloom_ops::{DType, Result, Tensor, Transaction, grad::no_grad};

use super::{Optimizer, clip::grads, start, values};
use crate::{
    State, Stateful,
    state::{copy_like, misfit},
};

/// The least scale: below it, even a gradient of 1 loses bits in `f16`.
const FLOOR: f64 = 1.0 / 16384.0;

/// Multiplies the loss by a large factor, and the gradients by its inverse. A step whose gradients
/// overflow is skipped, and the factor shrinks; after a run of good steps it grows.
///
/// The factor lives on the device, which also decides whether to skip, so nothing is read.
pub struct GradScaler {
    scale: Tensor,
    /// The good steps since the scale last changed.
    streak: Tensor,
    settings: Settings,
    enabled: bool,
    /// Whether every loss since the last update was finite.
    losses_are_finite: Option<Tensor>,
    /// The optimizers that were unscaled since the last update.
    unscaled: Vec<Unscaled>,
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    growth_factor: f64,
    backoff_factor: f64,
    growth_interval: u64,
}

struct Unscaled {
    /// The optimizer's first parameter, by which it is known.
    key: Tensor,
    is_finite: Tensor,
    has_stepped: bool,
}

impl Settings {
    fn check(self) -> Result<Settings, String> {
        let Settings { growth_factor: growth, backoff_factor: backoff, growth_interval } = self;
        if !(growth > 1.0 && growth.is_finite()) {
            Err(format!("`growth_factor` is {growth}, but must be finite and above 1"))
        } else if !(backoff > 0.0 && backoff < 1.0) {
            Err(format!("`backoff_factor` is {backoff}, but must be between 0 and 1"))
        } else if !(1..1 << 31).contains(&growth_interval) {
            Err(format!("`growth_interval` is {growth_interval}, but must be from 1 to 2³¹ − 1"))
        } else {
            Ok(self)
        }
    }

    fn of(state: &State) -> Result<Settings> {
        let settings = Settings {
            growth_factor: state.numbers["growth_factor"],
            backoff_factor: state.numbers["backoff_factor"],
            growth_interval: state.count("growth_interval")?,
        };
        settings.check().map_err(misfit)
    }
}

impl Default for GradScaler {
    fn default() -> GradScaler {
        GradScaler::new()
    }
}

impl GradScaler {
    /// A scale of 65,536, which halves at an overflow and doubles after 2,000 good steps.
    pub fn new() -> GradScaler {
        GradScaler {
            scale: Tensor::full((), 65536.0),
            streak: Tensor::zeros(()).cast(DType::I32),
            settings: Settings { growth_factor: 2.0, backoff_factor: 0.5, growth_interval: 2000 },
            enabled: true,
            losses_are_finite: None,
            unscaled: Vec::new(),
        }
    }

    /// Sets the first scale.
    #[must_use]
    #[track_caller]
    pub fn init_scale(self, scale: f64) -> GradScaler {
        let fits = scale > 0.0 && (scale as f32).is_normal();
        assert!(fits, "GradScaler: `init_scale` is {scale}, but must be a positive f32");
        GradScaler { scale: self.scale.full_like(scale), ..self }
    }

    #[track_caller]
    fn with(mut self, change: impl FnOnce(&mut Settings)) -> GradScaler {
        change(&mut self.settings);
        if let Err(cause) = self.settings.check() {
            panic!("GradScaler: {cause}");
        }
        self
    }

    /// Sets what the scale is multiplied by after a run of good steps.
    #[must_use]
    #[track_caller]
    pub fn growth_factor(self, factor: f64) -> GradScaler {
        self.with(|settings| settings.growth_factor = factor)
    }

    /// Sets what the scale is multiplied by at an overflow.
    #[must_use]
    #[track_caller]
    pub fn backoff_factor(self, factor: f64) -> GradScaler {
        self.with(|settings| settings.backoff_factor = factor)
    }

    /// Sets how many good steps make a run.
    #[must_use]
    #[track_caller]
    pub fn growth_interval(self, steps: u64) -> GradScaler {
        self.with(|settings| settings.growth_interval = steps)
    }

    /// With `false` nothing is scaled or skipped, so that one loop serves every type.
    #[must_use]
    pub fn enabled(self, enabled: bool) -> GradScaler {
        GradScaler { enabled, ..self }
    }

    /// The scale, as a tensor with no dimensions.
    pub fn current_scale(&self) -> Tensor {
        if self.enabled { self.scale.copy() } else { self.scale.ones_like() }
    }

    /// The loss times the scale, in at least `f32`. Call `backward` on this.
    #[track_caller]
    pub fn scale(&mut self, loss: &Tensor) -> Tensor {
        if !self.enabled {
            return loss.clone();
        }
        self.scale = self.scale.to_device(loss.device());
        self.streak = self.streak.to_device(loss.device());
        let is_finite = no_grad(|| loss.isfinite().all(..));
        let earlier = self.losses_are_finite.take().map(|it| it.to_device(loss.device()));
        self.losses_are_finite = Some(earlier.map_or(is_finite.clone(), |it| it & is_finite));
        // A copy, as `update` writes the scale in place, perhaps before this loss's backward pass.
        loss.cast(loss.dtype().widened()) * self.scale.copy()
    }

    /// Where in `unscaled` the optimizer is.
    fn find(&self, optimizer: &(impl Optimizer + ?Sized)) -> Option<usize> {
        let key = optimizer.parameters().into_iter().next()?;
        self.unscaled.iter().position(|known| known.key.is(&key))
    }

    /// Divides the optimizer's gradients by the scale, in place, so that they can be clipped.
    /// [`step`](GradScaler::step) does so if you have not.
    #[track_caller]
    pub fn unscale_(&mut self, optimizer: &(impl Optimizer + ?Sized)) {
        let parameters = optimizer.parameters();
        let Some(key) = parameters.first().filter(|_| self.enabled).cloned() else { return };
        assert!(
            self.find(optimizer).is_none(),
            "GradScaler: this optimizer's gradients are already unscaled: call `update` after each step"
        );
        let grads = grads(parameters);
        assert!(
            grads.iter().all(|grad| grad.dtype() != DType::F16),
            "GradScaler: a gradient is f16, where unscaling would lose it: keep the parameters in f32, and use `autocast`"
        );
        let (inverse, mut is_finite) = (self.scale.reciprocal(), self.scale.isfinite());
        for grad in grads {
            no_grad(|| grad.mul_(inverse.to_device(grad.device())));
            is_finite = &is_finite & grad.isfinite().all(..).to_device(self.scale.device());
        }
        self.unscaled.push(Unscaled { key, is_finite, has_stepped: false });
    }

    /// Steps the optimizer with unscaled gradients, unless one of them is infinite or NaN.
    #[track_caller]
    pub fn step(&mut self, optimizer: &mut (impl Optimizer + ?Sized)) {
        if self.find(optimizer).is_none() {
            self.unscale_(optimizer);
        }
        let Some(position) = self.find(optimizer) else { return optimizer.step() };
        let unscaled = &mut self.unscaled[position];
        assert!(
            !std::mem::replace(&mut unscaled.has_stepped, true),
            "GradScaler: this optimizer has already stepped: call `update` after each step"
        );
        // The step's flush then stores it, so `update` does not look through the gradients again.
        unscaled.is_finite.array().value.mark_written();
        optimizer.step_if(&unscaled.is_finite);
    }

    /// Adjusts the scale. Call it once in each iteration, after every optimizer's step.
    #[track_caller]
    pub fn update(&mut self) {
        if !self.enabled {
            return;
        }
        let is_finite = self.unscaled.drain(..).map(|it| it.is_finite).reduce(|all, one| all & one);
        let Some(is_finite) = is_finite else {
            panic!("GradScaler: there has been no `step` since the last `update`")
        };
        let Settings { growth_factor, backoff_factor, growth_interval } = self.settings;
        let streak = (&self.streak + 1) * &is_finite;
        let (is_due, grown) = (streak.ge(growth_interval as i64), &self.scale * growth_factor);
        let kept = grown.where_cond(&(&is_due & grown.isfinite()), &self.scale);
        // A scale below 1 helps only where the loss itself is finite, and the gradients overflow.
        let losses_are_finite =
            self.losses_are_finite.take().unwrap_or_else(|| is_finite.ones_like());
        let floor = self.scale.full_like(FLOOR).where_cond(&losses_are_finite, 1.0);
        let shrunk = (&self.scale * backoff_factor).maximum(floor.minimum(&self.scale));
        let (scale, streak) = (kept.where_cond(&is_finite, shrunk), streak * !is_due);
        Transaction::unless_poisoned(&values([scale.clone()])).run(|| {
            self.scale.copy_(scale);
            self.streak.copy_(streak);
        });
        drop((kept, grown, floor, is_finite, losses_are_finite));
        start([&self.scale]);
    }
}

impl Stateful for GradScaler {
    fn state(&self) -> State {
        let tensors = [("scale", &self.scale), ("streak", &self.streak)];
        let numbers = [
            ("growth_factor", self.settings.growth_factor),
            ("backoff_factor", self.settings.backoff_factor),
            ("growth_interval", self.settings.growth_interval as f64),
        ];
        State {
            tensors: tensors.map(|(name, tensor)| (name.into(), tensor.copy())).into(),
            numbers: numbers.map(|(name, number)| (name.into(), number)).into(),
        }
    }

    fn check_state(&self, state: &State) -> Result<()> {
        state.check_like(&self.state())?;
        Settings::of(state).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        self.check_state(state)?;
        // A scale of 0 could never grow again.
        let scale = copy_like(&state.tensors["scale"], &self.scale)?;
        (self.scale, self.streak, self.settings) = (
            scale.where_cond(&scale.ge(f32::MIN_POSITIVE), 1.0),
            copy_like(&state.tensors["streak"], &self.streak)?,
            Settings::of(state)?,
        );
        (self.unscaled, self.losses_are_finite) = (Vec::new(), None);
        Ok(())
    }
}

impl fmt::Debug for GradScaler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GradScaler")
            .field("settings", &self.settings)
            .field("enabled", &self.enabled)
            .finish_non_exhaustive()
    }
}
