//! The parameters of an optimizer, in groups, with all that it keeps for them.

use std::{collections::BTreeMap, fmt};

use gradloom_ops::{DType, Result, Tensor, Tensors, grad::no_grad};

use super::{
    flush, no_momentum,
    rule::{Count, Rule, Settings, Update},
};
use crate::{
    State,
    state::{copy_like, misfit},
};

/// All that the built-in optimizers share.
pub(super) struct Groups {
    rule: &'static Rule,
    settings: Vec<Settings>,
    members: Vec<Member>,
}

/// A parameter and its history.
struct Member {
    parameter: Tensor,
    group: usize,
    /// The steps that were taken without a condition.
    steps: u64,
    /// Those that were taken because their condition held.
    conditional_steps: Option<Tensor>,
    slots: BTreeMap<&'static str, Tensor>,
}

impl Member {
    fn wide_parameter(&self) -> Tensor {
        no_grad(|| self.parameter.cast(self.parameter.dtype().widened()))
    }

    fn zero_count(&self) -> Tensor {
        self.parameter.device().scope(|| Tensor::zeros(()).cast(DType::I32))
    }

    fn slot(&self, name: &str) -> Tensor {
        self.slots.get(name).cloned().unwrap_or_else(|| self.wide_parameter().zeros_like())
    }

    fn step(&mut self, rule: &Rule, settings: &Settings, condition: Option<&Tensor>) {
        let Some(grad) = self.parameter.grad() else { return };
        let (parameter, slots) = (self.wide_parameter(), (rule.slots)(settings));
        self.slots = slots.into_iter().map(|name| (name, self.slot(name))).collect();
        let condition = condition.map(|condition| condition.to_device(parameter.device()));
        let earlier = self.conditional_steps.clone();
        let earlier = earlier.or_else(|| condition.as_ref().map(|_| self.zero_count()));
        let count = match &earlier {
            Some(earlier) => {
                Count::Device(earlier.cast(parameter.dtype()) + (self.steps + 1) as f64)
            }
            None => Count::Host((self.steps + 1) as f64),
        };
        let (grad, condition) = (grad.cast(parameter.dtype()), condition.as_ref());
        let update = Update { parameter, grad, count, slots: &self.slots, condition };
        self.parameter.copy_(update.choose((rule.update)(settings, &update), &update.parameter));
        match earlier.zip(condition) {
            Some((earlier, condition)) => {
                self.conditional_steps = Some(earlier.add_(condition).clone())
            }
            None => self.steps += 1,
        }
    }
}

impl Groups {
    #[track_caller]
    pub fn new(rule: &'static Rule, parameters: impl Tensors) -> Groups {
        let mut groups = Groups { rule, settings: Vec::new(), members: Vec::new() };
        groups.add(parameters);
        groups
    }

    /// Adds a group with the settings of the first.
    #[track_caller]
    pub fn add(&mut self, parameters: impl Tensors) {
        let (name, group) = (self.rule.name, self.settings.len());
        let first = self.settings.first().cloned();
        self.settings.push(first.unwrap_or_else(|| Settings::defaults(self.rule)));
        for parameter in parameters.tensors() {
            assert!(
                parameter.is_leaf(),
                "{name}: cannot optimize the result of {}: a parameter must be a leaf",
                parameter.grad_fn().unwrap_or_default()
            );
            match self.members.iter().find(|known| known.parameter.is(&parameter)) {
                Some(known) => assert!(
                    known.group == group,
                    "{name}: a parameter of shape {:?} is in both group {} and group {group}",
                    parameter.shape(),
                    known.group
                ),
                None => self.members.push(Member {
                    parameter,
                    group,
                    steps: 0,
                    conditional_steps: None,
                    slots: BTreeMap::new(),
                }),
            }
        }
    }

    #[track_caller]
    pub fn set(&mut self, group: usize, name: &str, value: f64) {
        let (optimizer, count) = (self.rule.name, self.settings.len());
        assert!(group < count, "{optimizer}: there is no group {group}, as there are only {count}");
        if let Err(cause) = self.settings[group].set(name, value) {
            panic!("{cause}");
        }
    }

    #[track_caller]
    pub fn set_last(&mut self, name: &str, value: f64) {
        self.set(self.settings.len() - 1, name, value);
    }

    #[track_caller]
    pub fn set_momentum(&mut self, momentum: f64) {
        let Some(name) = self.rule.momentum else { no_momentum(self.rule.name, momentum) };
        for group in 0..self.settings.len() {
            self.set(group, name, momentum);
        }
    }

    pub fn lrs(&self) -> Vec<f64> {
        self.settings.iter().map(|settings| settings["lr"]).collect()
    }

    pub fn parameters(&self) -> impl Iterator<Item = &Tensor> {
        self.members.iter().map(|member| &member.parameter)
    }

    #[track_caller]
    pub fn step(&mut self, condition: Option<&Tensor>) {
        if let Some(condition) = condition {
            let (dtype, shape) = (condition.dtype(), condition.shape());
            assert!(
                dtype == DType::Bool && condition.numel() == 1,
                "step_if: the condition is {dtype}{shape:?}, but must be one bool"
            );
        }
        let condition = condition.map(|condition| condition.reshape(()));
        for member in &mut self.members {
            no_grad(|| member.step(self.rule, &self.settings[member.group], condition.as_ref()));
        }
        flush(self.parameters());
    }

    fn setting_key(&self, group: usize, name: &str) -> String {
        format!("{}.{group}.{name}", self.rule.name)
    }

    /// A setting is `OPTIMIZER.GROUP.NAME`. All else is `POSITION.NAME`, for the parameter at that position.
    pub fn state(&self) -> State {
        self.state_of(&self.settings, &self.members)
    }

    fn state_of(&self, settings: &[Settings], members: &[Member]) -> State {
        let mut state = State::new();
        for (group, settings) in settings.iter().enumerate() {
            for &(name, ..) in self.rule.settings {
                state.numbers.insert(self.setting_key(group, name), settings[name]);
            }
        }
        for (position, member) in members.iter().enumerate() {
            state.numbers.insert(format!("{position}.group"), member.group as f64);
            state.numbers.insert(format!("{position}.step"), member.steps as f64);
            if let Some(steps) = &member.conditional_steps {
                state.tensors.insert(format!("{position}.conditional_step"), steps.copy());
            }
            if member.steps > 0 || member.conditional_steps.is_some() {
                for name in (self.rule.slots)(&settings[member.group]) {
                    state.tensors.insert(format!("{position}.{name}"), member.slot(name).copy());
                }
            }
        }
        state
    }

    /// The settings and the counts of a state that has been checked in full, with no tensor of it yet.
    fn outline(&self, state: &State) -> Result<(Vec<Settings>, Vec<Member>)> {
        let numbers = |state: &State| State { numbers: state.numbers.clone(), ..State::new() };
        numbers(state).check_like(&numbers(&self.state()))?;
        let mut settings = self.settings.clone();
        for (group, settings) in settings.iter_mut().enumerate() {
            for &(name, ..) in self.rule.settings {
                settings
                    .set(name, state.numbers[&self.setting_key(group, name)])
                    .map_err(misfit)?;
            }
        }
        let mut members = Vec::new();
        for (position, member) in self.members.iter().enumerate() {
            let (group, stored) = (member.group, state.count(&format!("{position}.group"))?);
            if stored != group as u64 {
                return Err(misfit(format!(
                    "parameter {position} was in group {stored}, but is in group {group}"
                )));
            }
            let is_conditional =
                state.tensors.contains_key(&format!("{position}.conditional_step"));
            members.push(Member {
                parameter: member.parameter.clone(),
                group,
                steps: state.count(&format!("{position}.step"))?,
                conditional_steps: is_conditional.then(|| member.zero_count()),
                slots: BTreeMap::new(),
            });
        }
        state.check_like(&self.state_of(&settings, &members))?;
        Ok((settings, members))
    }

    pub fn check_state(&self, state: &State) -> Result<()> {
        self.outline(state).map(drop)
    }

    pub fn restore(&mut self, state: &State) -> Result<()> {
        let (settings, mut members) = self.outline(state)?;
        for (position, member) in members.iter_mut().enumerate() {
            let stored = |name: &str| state.tensors.get(&format!("{position}.{name}"));
            if let Some(steps) = stored("conditional_step") {
                member.conditional_steps = Some(copy_like(steps, &member.zero_count())?);
            }
            for name in (self.rule.slots)(&settings[member.group]) {
                if let Some(slot) = stored(name) {
                    member.slots.insert(name, copy_like(slot, &member.slot(name))?);
                }
            }
        }
        (self.settings, self.members) = (settings, members);
        Ok(())
    }
}

impl fmt::Debug for Groups {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.rule.name)
            .field("parameters", &self.members.len())
            .field("groups", &self.settings)
            .finish()
    }
}
