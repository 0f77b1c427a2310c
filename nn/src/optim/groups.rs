//! The parameters of an optimizer, in groups, and its step.

use std::{collections::BTreeMap, fmt, sync::Arc};

use gradloom_ops::{
    DType, Tensor, Tensors, Transaction,
    grad::no_grad,
    identity::{self, Followed},
    running_statistics::join_step,
};

use super::{
    counter::Counter,
    devices, from_pairs, pairs,
    rule::{Count, Rule, Update},
    settings::{GroupSettings, Settings},
    start, values, wide,
};

/// All that the built-in optimizers share.
pub(super) struct Groups {
    pub rule: &'static Rule,
    pub settings: GroupSettings,
    pub members: Vec<Member>,
    last_step: Option<Arc<Transaction>>,
}

/// A parameter and the optimizer's state for it.
pub(super) struct Member {
    pub parameter: Followed,
    /// Its name in the module whose `parameters()` listed it. No two members have the same.
    pub name: Option<String>,
    pub group: usize,
    pub steps: Counter,
    pub slots: BTreeMap<&'static str, Tensor>,
}

/// The count of a step for all members that have been through the same steps.
struct SharedCount {
    before: Counter,
    after: Counter,
    group: usize,
    like: Tensor,
    count: Count,
}

impl Member {
    /// A slot, in the type and on the device that the parameter has now.
    pub fn slot(&self, rule: &Rule, name: &str) -> Tensor {
        self.slot_like(rule, name, &pairs(&wide(&self.parameter)))
    }

    fn slot_like(&self, rule: &Rule, name: &str, like: &Tensor) -> Tensor {
        match self.slots.get(name) {
            Some(slot) => slot.to_device(like.device()).cast(like.dtype()),
            None => like.new_zeros((rule.slot_shape)(name, like.shape())),
        }
    }

    /// Counts this step, and gives the place of its count in `counts`.
    fn count(
        &mut self,
        counts: &mut Vec<SharedCount>,
        like: &Tensor,
        step: &Arc<Transaction>,
    ) -> usize {
        let kind = |tensor: &Tensor| (tensor.dtype(), tensor.device().clone());
        let fits = |it: &SharedCount| {
            it.group == self.group && it.before.is_like(&self.steps) && kind(&it.like) == kind(like)
        };
        let position = counts.iter().position(fits).unwrap_or_else(|| {
            let (before, mut after) = (self.steps.clone(), self.steps.clone());
            let count = Count::new(after.advance(step, like));
            counts.push(SharedCount {
                before,
                after,
                group: self.group,
                like: like.zeros_like(),
                count,
            });
            counts.len() - 1
        });
        self.steps.clone_from(&counts[position].after);
        position
    }

    fn step(
        &mut self,
        (rule, settings): (&Rule, &Settings),
        counts: &mut Vec<SharedCount>,
        transaction: &Arc<Transaction>,
    ) {
        let Some(grad) = self.parameter.grad() else { return };
        let (parameter, slots) = (pairs(&wide(&self.parameter)), (rule.slots)(settings));
        self.slots =
            slots.into_iter().map(|name| (name, self.slot_like(rule, name, &parameter))).collect();
        identity::set_used_by(&grad, transaction);
        let position = self.count(counts, &parameter, transaction);
        let grad = pairs(&grad).to_device(parameter.device()).cast(parameter.dtype());
        let update = Update { parameter, grad, count: &counts[position].count, slots: &self.slots };
        let next = (rule.update)(settings, &update);
        self.parameter.copy_(from_pairs(next, &self.parameter));
    }
}

impl Groups {
    #[track_caller]
    pub fn new(rule: &'static Rule, parameters: impl Tensors) -> Groups {
        let settings = GroupSettings::new(rule);
        let mut groups = Groups { rule, settings, members: Vec::new(), last_step: None };
        groups.add(parameters);
        groups
    }

    /// Adds a group with the settings of the first.
    #[track_caller]
    pub fn add(&mut self, parameters: impl Tensors) {
        let (name, group) = (self.rule.name, self.settings.add_group());
        for parameter in parameters.tensors() {
            assert!(
                parameter.is_leaf(),
                "{name}: cannot optimize the result of {}: a parameter must be a leaf",
                parameter.grad_fn().unwrap_or_default()
            );
            if let Some(cause) = (self.rule.refusal)(&parameter) {
                panic!(
                    "{name}: cannot optimize {}{:?}: {cause}",
                    parameter.dtype(),
                    parameter.shape()
                );
            }
            match self.members.iter().find(|known| known.parameter.is(&parameter)) {
                Some(known) => assert!(
                    known.group == group,
                    "{name}: a parameter of shape {:?} is in both group {} and group {group}",
                    parameter.shape(),
                    known.group
                ),
                None => self.members.push(Member {
                    name: identity::name(&parameter).and_then(|name| self.unused_name(&name)),
                    parameter: Followed::new(parameter),
                    group,
                    steps: Counter::default(),
                    slots: BTreeMap::new(),
                }),
            }
        }
    }

    /// `name`, or else `name#2` and so on, as when two modules each have a `weight`.
    fn unused_name(&self, name: &str) -> Option<String> {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}#{n}")));
        names.find(|name| !self.members.iter().any(|known| known.name.as_ref() == Some(name)))
    }

    pub fn lrs(&self) -> Vec<f64> {
        self.settings.current().iter().map(|settings| settings["lr"]).collect()
    }

    pub fn parameters(&self) -> Vec<Tensor> {
        self.members.iter().map(|member| member.parameter.clone()).collect()
    }

    /// Goes on with the weight that `merge_lora` has given a layer, once that has a gradient.
    #[track_caller]
    fn follow_replacements(&mut self) {
        for position in 0..self.members.len() {
            let old = &self.members[position].parameter;
            let Some(new) = identity::replacement(old).filter(|new| new.grad().is_some()) else {
                continue;
            };
            if !self.members.iter().any(|member| member.parameter.is(&new)) {
                assert!(
                    old.grad().is_none(),
                    "{}: `merge_lora` has untied a weight, and only its old tensor would be trained: make a new optimizer",
                    self.rule.name
                );
                self.members[position].parameter = Followed::new(new);
            }
        }
    }

    #[track_caller]
    pub fn step(&mut self, condition: Option<&Tensor>) {
        assert!(
            !self.members.is_empty(),
            "{}: it has no parameters, so a step would train nothing: check the list that it was made from",
            self.rule.name
        );
        if let Some(condition) = condition {
            let (dtype, shape) = (condition.dtype(), condition.shape());
            assert!(
                dtype == DType::Bool && condition.numel() == 1,
                "step_if: the condition is {dtype}{shape:?}, but must be one bool"
            );
        }
        if let Err(error) = self.give_up_refused_step() {
            panic!(
                "{}: its last step has not run, and nothing has read why: {error}",
                self.rule.name
            );
        }
        self.follow_replacements();
        let parameters = self.parameters();
        let grads = values(parameters.iter().filter_map(Tensor::grad));
        let transaction = Transaction::update(&grads, condition.map(Tensor::array).as_ref());
        drop(grads);
        let (settings, mut counts) = (self.settings.for_step(), Vec::new());
        transaction.run(|| {
            for member in &mut self.members {
                let rule = (self.rule, &settings[member.group]);
                no_grad(|| member.step(rule, &mut counts, &transaction));
            }
        });
        drop(counts);
        join_step(&transaction, &parameters);
        self.last_step = Some(transaction);
        start(&parameters);
    }

    /// Abandons the last step if it did not fit the memory budget. If no read has reported that
    /// yet, it returns the error.
    fn give_up_refused_step(&self) -> gradloom_ops::Result<()> {
        if self.last_step.as_ref().is_some_and(|step| step.is_open()) {
            for device in devices(&self.parameters()) {
                device.runtime().give_up_refused()?;
            }
        }
        Ok(())
    }

    /// Abandons a last step that did not fit the memory budget, so that the counts and the tensors
    /// agree. It does nothing while that error has yet to be reported to the user.
    pub fn settle(&self) {
        if !devices(&self.parameters()).iter().any(|it| it.runtime().has_unreported_refusal()) {
            _ = self.give_up_refused_step();
        }
    }
}

impl Drop for Groups {
    fn drop(&mut self) {
        if self.last_step.is_some() {
            devices(&self.parameters()).iter().for_each(|it| it.runtime().announce_all_skips());
        }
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
