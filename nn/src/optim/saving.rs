//! The state of a built-in optimizer.
//!
//! A setting is `OPTIMIZER.GROUP.NAME`. What belongs to a parameter is `POSITION.NAME`, and the number
//! `position.PARAMETER` gives the position of the parameter of that name.

use std::collections::BTreeMap;

use gradloom_ops::{
    Result,
    identity::{Followed, ends_with_name},
};

use super::{
    counter::Counter,
    groups::{Groups, Member},
    settings::Settings,
};
use crate::{
    State,
    state::{copy_like, misfit},
};

const POSITION: &str = "position.";

fn count_keys(position: usize) -> [String; 2] {
    [format!("{position}.step"), format!("{position}.conditional_step")]
}

/// Whether two names could be those of one parameter in a module and in a part of that module.
fn is_same_but_for_its_start(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|name| name.split_once('#').map_or(name, |(name, _)| name));
    ends_with_name(a, b) || ends_with_name(b, a)
}

/// A checked state, before any of its tensors has been taken.
struct Outline {
    settings: Vec<Settings>,
    /// Each with its position in the state.
    members: Vec<(usize, Member)>,
}

impl Groups {
    fn setting_key(&self, group: usize, name: &str) -> String {
        format!("{}.{group}.{name}", self.rule.name)
    }

    pub fn state(&self) -> State {
        self.settle();
        let mut state =
            self.unnamed_state(&self.settings.current(), self.members.iter().enumerate());
        for (position, member) in self.members.iter().enumerate() {
            let key = member.name.iter().map(|name| format!("{POSITION}{name}"));
            state.numbers.extend(key.map(|key| (key, position as f64)));
        }
        state
    }

    fn unnamed_state<'a>(
        &self,
        settings: &[Settings],
        members: impl Iterator<Item = (usize, &'a Member)>,
    ) -> State {
        let mut state = State::new();
        for (group, settings) in settings.iter().enumerate() {
            for &(name, ..) in self.rule.settings {
                state.numbers.insert(self.setting_key(group, name), settings[name]);
            }
        }
        for (position, member) in members {
            state.numbers.insert(format!("{position}.group"), member.group as f64);
            member.steps.put(&mut state, count_keys(position).each_ref().map(String::as_str));
            if !member.steps.is_zero() {
                for name in (self.rule.slots)(&settings[member.group]) {
                    state
                        .tensors
                        .insert(format!("{position}.{name}"), member.slot(self.rule, name).copy());
                }
            }
        }
        state
    }

    /// The position in a state of each member. Those with a name on both sides go by that, and the
    /// rest by their order, which is all that tensors outside a module have.
    fn positions(&self, state: &State) -> Result<Vec<usize>> {
        let mut named = BTreeMap::new();
        for key in state.numbers.keys().filter(|key| key.starts_with(POSITION)) {
            let position = state.count(key)? as usize;
            if position >= self.members.len() || named.values().any(|&known| known == position) {
                return Err(misfit(format!("`{key}` is {position}, which is no free position")));
            }
            named.insert(&key[POSITION.len()..], position);
        }
        let by_name = |member: &Member| named.remove(member.name.as_deref()?);
        let by_name = Vec::from_iter(self.members.iter().map(by_name));
        let mut rest = (0..self.members.len()).filter(|&it| !by_name.contains(&Some(it)));
        let place = |(member, position): (&Member, &Option<usize>)| {
            let position = position.or_else(|| rest.next()).expect("as many are left on each side");
            match member.name.as_ref().zip(named.iter().find(|(_, at)| **at == position)) {
                Some((own, (stored, _))) if !is_same_but_for_its_start(own, stored) => {
                    Err(misfit(format!(
                        "it has no parameter `{own}`, and the optimizer has no `{stored}`: if one was renamed, rename the number `{POSITION}{stored}`"
                    )))
                }
                _ => Ok(position),
            }
        };
        self.members.iter().zip(&by_name).map(place).collect()
    }

    fn outline(&self, state: &State) -> Result<Outline> {
        let mut unnamed = state.clone();
        unnamed.numbers.retain(|key, _| !key.starts_with(POSITION));
        let mut settings = self.settings.current();
        let numbers = |state: &State| State { numbers: state.numbers.clone(), ..State::new() };
        let own = self.unnamed_state(&settings, self.members.iter().enumerate());
        numbers(&unnamed).check_like(&numbers(&own))?;
        for (group, settings) in settings.iter_mut().enumerate() {
            for &(name, ..) in self.rule.settings {
                settings
                    .set(name, state.numbers[&self.setting_key(group, name)])
                    .map_err(misfit)?;
            }
        }
        let mut members = Vec::new();
        for (position, member) in self.positions(state)?.into_iter().zip(&self.members) {
            let (group, stored) = (member.group, state.count(&format!("{position}.group"))?);
            if stored != group as u64 {
                let name =
                    member.name.as_ref().map_or(position.to_string(), |it| format!("`{it}`"));
                return Err(misfit(format!(
                    "parameter {name} was in group {stored}, but is in group {group}"
                )));
            }
            let (keys, device) = (count_keys(position), member.parameter.device());
            let restored = Member {
                parameter: Followed::new(member.parameter.clone()),
                name: member.name.clone(),
                group,
                steps: Counter::outline(state, keys.each_ref().map(String::as_str), device)?,
                slots: BTreeMap::new(),
            };
            members.push((position, restored));
        }
        let placed = members.iter().map(|(position, member)| (*position, member));
        unnamed.check_like(&self.unnamed_state(&settings, placed))?;
        Ok(Outline { settings, members })
    }

    pub fn check_state(&self, state: &State) -> Result<()> {
        self.outline(state).map(drop)
    }

    pub fn restore(&mut self, state: &State) -> Result<()> {
        let Outline { settings, mut members } = self.outline(state)?;
        for (position, member) in &mut members {
            member.steps.fill(state, count_keys(*position).each_ref().map(String::as_str))?;
            for name in (self.rule.slots)(&settings[member.group]) {
                if let Some(slot) = state.tensors.get(&format!("{position}.{name}")) {
                    member.slots.insert(name, copy_like(slot, &member.slot(self.rule, name))?);
                }
            }
        }
        self.settings.restore(settings);
        self.members = members.into_iter().map(|(_, member)| member).collect();
        Ok(())
    }
}
