//! What tells one optimizer from another: its settings, and its update of one parameter.

use std::{collections::BTreeMap, fmt, ops::Index};

use gradloom_ops::{Operand, Tensor, extend::Argument};

/// An optimizer's algorithm.
pub(super) struct Rule {
    pub name: &'static str,
    /// Each setting's name, default and limit. A value is from 0 up to but not including the limit.
    pub settings: &'static [(&'static str, f64, f64)],
    /// The setting that a schedule of the momentum drives.
    pub momentum: Option<&'static str>,
    /// The tensors that it keeps for each parameter. They start as zeros.
    pub slots: fn(&Settings) -> Vec<&'static str>,
    /// Gives the parameter's next value.
    pub update: fn(&Settings, &Update<'_>) -> Tensor,
}

/// The limit of a setting that may be any finite number.
pub(super) const ANY: f64 = f64::INFINITY;

/// The values of a rule's settings. A flag is 0 or 1.
#[derive(Clone)]
pub(super) struct Settings {
    rule: &'static Rule,
    values: Vec<f64>,
}

impl Settings {
    pub fn defaults(rule: &'static Rule) -> Settings {
        Settings { rule, values: rule.settings.iter().map(|&(_, default, _)| default).collect() }
    }

    fn position(&self, name: &str) -> usize {
        let position = self.rule.settings.iter().position(|&(known, ..)| known == name);
        position.expect("a rule names only its own settings")
    }

    pub fn set(&mut self, name: &str, value: f64) -> Result<(), String> {
        let position = self.position(name);
        let (.., limit) = self.rule.settings[position];
        if !(0.0..limit).contains(&value) {
            let optimizer = self.rule.name;
            return Err(format!(
                "{optimizer}: `{name}` is {value}, but must be at least 0 and below {limit}"
            ));
        }
        self.values[position] = value;
        Ok(())
    }

    pub fn is_on(&self, name: &str) -> bool {
        self[name] != 0.0
    }
}

impl Index<&str> for Settings {
    type Output = f64;

    fn index(&self, name: &str) -> &f64 {
        &self.values[self.position(name)]
    }
}

/// The number of a parameter's step, from 1.
pub(super) enum Count {
    Host(f64),
    /// Only the device knows how many conditional steps were taken.
    Device(Tensor),
}

/// One step of one parameter. Halves are updated in `f32`, where small steps and `eps` do not vanish.
pub(super) struct Update<'a> {
    pub parameter: Tensor,
    pub grad: Tensor,
    pub count: Count,
    pub slots: &'a BTreeMap<&'static str, Tensor>,
    pub condition: Option<&'a Tensor>,
}

impl Update<'_> {
    /// `new`, or `old` if the step is skipped.
    pub fn choose(&self, new: Tensor, old: &Tensor) -> Tensor {
        match self.condition {
            Some(condition) => new.where_cond(condition, old),
            None => new,
        }
    }

    /// Overwrites a slot with `next` of it, and gives the slot.
    pub fn advance(&self, slot: &str, next: impl FnOnce(&Tensor) -> Tensor) -> &Tensor {
        let slot = &self.slots[slot];
        slot.copy_(self.choose(next(slot), slot));
        slot
    }

    /// The gradient plus `weight_decay` times the parameter.
    pub fn decayed_grad(&self, settings: &Settings) -> Tensor {
        if settings.is_on("weight_decay") {
            &self.grad + &self.parameter * settings["weight_decay"]
        } else {
            self.grad.clone()
        }
    }

    /// A function of the step's number, written once for the host and once for the device.
    pub fn of_count(
        &self,
        host: impl FnOnce(f64) -> f64,
        device: impl FnOnce(&Tensor) -> Tensor,
    ) -> Argument {
        match &self.count {
            Count::Host(count) => host(*count).argument(),
            Count::Device(count) => device(count).argument(),
        }
    }
}

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(self.rule.settings.iter().map(|&(name, ..)| name).zip(&self.values))
            .finish()
    }
}
