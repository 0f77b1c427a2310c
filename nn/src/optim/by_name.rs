//! The built-in optimizers by name, for the bindings. They give errors where their own types panic.

use gradloom_ops::{Error, ErrorKind, Result, Tensor};

use super::{
    adadelta::ADADELTA,
    adagrad::ADAGRAD,
    adam::{ADAM, ADAM_W},
    groups::Groups,
    lion::LION,
    rmsprop::RMS_PROP,
    rule::Rule,
    sgd::SGD,
};
use crate::State;

static RULES: [&Rule; 7] = [&ADADELTA, &ADAGRAD, &ADAM, &ADAM_W, &LION, &RMS_PROP, &SGD];

/// An optimizer whose algorithm and settings are given by their names.
#[derive(Debug)]
pub struct ByName(Groups);

fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Argument, cause)
}

impl ByName {
    /// An optimizer with one group of parameters. The name's case does not matter.
    pub fn new(name: &str, parameters: Vec<Tensor>) -> Result<ByName> {
        let known = Vec::from_iter(RULES.iter().map(|rule| rule.name)).join(", ");
        let rule = RULES.into_iter().find(|rule| rule.name.eq_ignore_ascii_case(name));
        let rule =
            rule.ok_or_else(|| refusal(format!("there is no optimizer `{name}`, only {known}")))?;
        if parameters.is_empty() {
            return Err(refusal("it has no parameters").about(name));
        }
        check(&parameters, &[]).map_err(|error| error.about(name))?;
        Ok(ByName(Groups::new(rule, parameters)))
    }

    /// Adds a group with the settings of the first.
    pub fn add_group(&mut self, parameters: Vec<Tensor>) -> Result<()> {
        check(&parameters, &self.0.parameters()).map_err(|error| error.about(self.0.rule.name))?;
        self.0.add(parameters);
        Ok(())
    }

    /// Changes a setting of a group. A flag is 0 or 1.
    pub fn set(&mut self, group: usize, name: &str, value: f64) -> Result<()> {
        let (rule, mut all) = (self.0.rule, self.0.settings.current());
        let known = Vec::from_iter(rule.settings.iter().map(|&(name, ..)| name));
        let own = all.get_mut(group).filter(|_| known.contains(&name)).ok_or_else(|| {
            let cause = format!("group {group} has no setting `{name}`, only {}", known.join(", "));
            refusal(cause).about(rule.name)
        })?;
        own.set(name, value).map_err(refusal)?;
        self.0.settings.set(group, name, value);
        Ok(())
    }

    /// See [`Optimizer::step`](super::Optimizer::step).
    pub fn step(&mut self) {
        self.0.step(None);
    }

    /// See [`Stateful::state`](crate::Stateful::state).
    pub fn state(&self) -> State {
        self.0.state()
    }

    /// See [`Stateful::restore`](crate::Stateful::restore).
    pub fn restore(&mut self, state: &State) -> Result<()> {
        self.0.restore(state)
    }
}

fn check(parameters: &[Tensor], others: &[Tensor]) -> Result<()> {
    for parameter in parameters {
        if let Some(op) = parameter.grad_fn() {
            return Err(refusal(format!(
                "cannot optimize the result of {op}: a parameter must be a leaf"
            )));
        }
        if others.iter().any(|other| other.is(parameter)) {
            return Err(refusal(format!(
                "a parameter of shape {:?} is in two groups",
                parameter.shape()
            )));
        }
    }
    Ok(())
}
