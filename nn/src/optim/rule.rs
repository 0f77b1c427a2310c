//! What tells one optimizer from another: the names of its settings, and its update of one parameter.

use std::{cell::RefCell, collections::BTreeMap, panic::Location};

use gradloom_ops::{Operand, Tensor, extend::Argument};

use super::counter::Number;
pub(super) use super::settings::Settings;

/// An optimizer's algorithm.
pub(super) struct Rule {
    pub name: &'static str,
    /// Each setting's name, default and limit. A value is from 0 up to but not including the limit.
    pub settings: &'static [(&'static str, f64, f64)],
    /// The setting that a schedule of the momentum drives.
    pub momentum: Option<&'static str>,
    /// The tensors that it keeps for each parameter. They start as zeros.
    pub slots: fn(&Settings) -> Vec<&'static str>,
    /// The shape of a slot, given its name and the parameter's shape.
    pub slot_shape: fn(&str, &[usize]) -> Vec<usize>,
    /// Says why a parameter does not suit it, if it does not.
    pub refusal: fn(&Tensor) -> Option<&'static str>,
    /// Gives the parameter's next value.
    pub update: fn(&Settings, &Update<'_>) -> Tensor,
}

/// The defaults of a rule that treats each element by itself.
pub(super) const ELEMENTWISE: Rule = Rule {
    name: "",
    settings: &[],
    momentum: None,
    slots: |_| Vec::new(),
    slot_shape: |_, shape| shape.to_vec(),
    refusal: |_| None,
    update: |_, step| step.parameter.clone(),
};

/// The limit of a setting that may be any finite number.
pub(super) const ANY: f64 = f64::INFINITY;

/// The number of a step, which the parameters that have been through the same steps share.
pub(super) struct Count {
    number: Number,
    /// The functions of it that have been recorded on the device, by the line that asked for each.
    functions: RefCell<BTreeMap<&'static Location<'static>, Tensor>>,
}

impl Count {
    pub fn new(number: Number) -> Count {
        Count { number, functions: RefCell::default() }
    }
}

/// One step of one parameter. Halves are updated in `f32`, where small steps and `eps` do not vanish.
/// A complex number is updated as its two parts.
pub(super) struct Update<'a> {
    pub parameter: Tensor,
    pub grad: Tensor,
    pub count: &'a Count,
    pub slots: &'a BTreeMap<&'static str, Tensor>,
}

impl Update<'_> {
    /// Overwrites a slot with `next` of it, and gives the slot.
    pub fn advance(&self, slot: &str, next: impl FnOnce(&Tensor) -> Tensor) -> &Tensor {
        let slot = &self.slots[slot];
        slot.copy_(next(slot));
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
    #[track_caller]
    pub fn of_count(
        &self,
        host: impl FnOnce(f64) -> f64,
        device: impl FnOnce(&Tensor) -> Tensor,
    ) -> Argument {
        let (line, functions) = (Location::caller(), &mut *self.count.functions.borrow_mut());
        match &self.count.number {
            Number::Host(count) => host(*count).argument(),
            Number::Device(count) => {
                functions.entry(line).or_insert_with(|| device(count)).clone().argument()
            }
        }
    }
}
