//! The settings of an optimizer's groups, which it shares with its scheduler.

use std::{fmt, ops::Index, sync::Arc};

use gradloom_kernel::fork::Mutex;

use super::{no_momentum, rule::Rule};

/// The values of a rule's settings. A flag is 0 or 1.
#[derive(Clone)]
pub(super) struct Settings {
    rule: &'static Rule,
    values: Vec<f64>,
}

impl Settings {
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

impl fmt::Debug for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(self.rule.settings.iter().map(|&(name, ..)| name).zip(&self.values))
            .finish()
    }
}

/// The settings of each group of a built-in optimizer. Clones are handles to the same settings.
#[derive(Clone)]
pub struct GroupSettings {
    rule: &'static Rule,
    values: Arc<Mutex<Values>>,
}

#[derive(Default)]
struct Values {
    current: Vec<Settings>,
    /// From a restore until the next step: the settings without what a new scheduler has set.
    restored: Option<Vec<Settings>>,
}

impl GroupSettings {
    pub(super) fn new(rule: &'static Rule) -> GroupSettings {
        GroupSettings { rule, values: Arc::default() }
    }

    pub(super) fn current(&self) -> Vec<Settings> {
        self.values.lock().current.clone()
    }

    /// The settings for a step.
    pub(super) fn for_step(&self) -> Vec<Settings> {
        self.values.lock().restored = None;
        self.current()
    }

    /// Adds a group with the settings of the first, and gives its number.
    pub(super) fn add_group(&self) -> usize {
        let (rule, Values { current, restored }) = (self.rule, &mut *self.values.lock());
        let defaults = || Settings { rule, values: rule.settings.iter().map(|it| it.1).collect() };
        let new = current.first().cloned().unwrap_or_else(defaults);
        restored.iter_mut().for_each(|restored| restored.push(new.clone()));
        current.push(new);
        current.len() - 1
    }

    #[track_caller]
    pub(super) fn set(&self, group: usize, name: &str, value: f64) {
        let Values { current, restored } = &mut *self.values.lock();
        let (optimizer, count) = (self.rule.name, current.len());
        assert!(group < count, "{optimizer}: there is no group {group}, as there are only {count}");
        for settings in [current].into_iter().chain(restored) {
            if let Err(cause) = settings[group].set(name, value) {
                panic!("{cause}");
            }
        }
    }

    #[track_caller]
    pub(super) fn set_last(&self, name: &str, value: f64) {
        self.set(self.current().len() - 1, name, value);
    }

    #[track_caller]
    pub(super) fn set_momentum(&self, momentum: f64) {
        let Some(name) = self.rule.momentum else { no_momentum(self.rule.name, momentum) };
        for group in 0..self.current().len() {
            self.set(group, name, momentum);
        }
    }

    pub(super) fn restore(&self, settings: Vec<Settings>) {
        *self.values.lock() = Values { current: settings.clone(), restored: Some(settings) };
    }

    /// Runs `work`, whose changes [`back_to_restored`](GroupSettings::back_to_restored) can undo.
    pub(super) fn provisionally(&self, work: impl FnOnce()) {
        let restored = self.values.lock().restored.take();
        work();
        self.values.lock().restored = restored;
    }

    /// Goes back to the settings of a restore that no step has followed, if there is one.
    pub(super) fn back_to_restored(&self) -> bool {
        let Values { current, restored } = &mut *self.values.lock();
        restored.as_ref().map(|restored| current.clone_from(restored)).is_some()
    }
}

impl fmt::Debug for GroupSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.current().fmt(f)
    }
}
