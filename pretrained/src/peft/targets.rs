//! Which layers a config of PEFT chooses, by their dotted names.

use fancy_regex::Regex;
use gradloom::Result;
use serde_json::Value;

use crate::{Config, error::refusal};

/// A choice of modules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Targets {
    /// Those whose names end in one of these, after a dot.
    Endings(Vec<String>),
    /// Those whose whole names match a regular expression.
    Pattern(String),
}

/// Whether a dotted name is `ending`, or ends in it after a dot.
pub fn ends_in(name: &str, ending: &str) -> bool {
    name.strip_suffix(ending).is_some_and(|start| start.is_empty() || start.ends_with('.'))
}

/// The groups of the first match of a regular expression from a config.
pub fn find<'a>(pattern: &str, name: &'a str) -> Result<Option<fancy_regex::Captures<'a>>> {
    let found = Regex::new(pattern).and_then(|regex| regex.captures(name));
    found.map_err(|error| refusal!("the pattern `{pattern}` cannot be used: {error}"))
}

impl Targets {
    pub fn read(config: &Config, key: &str) -> Result<Option<Targets>> {
        if let Some(pattern) = config.get(key).and_then(Value::as_str) {
            return Ok(Some(Targets::Pattern(pattern.into())));
        }
        Ok(names(config, key)?.map(Targets::Endings))
    }

    pub fn to_json(&self) -> Value {
        match self {
            Targets::Endings(endings) => endings.clone().into(),
            Targets::Pattern(pattern) => pattern.clone().into(),
        }
    }

    pub fn matches(&self, name: &str) -> Result<bool> {
        Ok(match self {
            Targets::Endings(endings) => endings.iter().any(|ending| ends_in(name, ending)),
            Targets::Pattern(pattern) => find(&format!("^(?:{pattern})$"), name)?.is_some(),
        })
    }
}

/// A setting that is a list of names.
pub fn names(config: &Config, key: &str) -> Result<Option<Vec<String>>> {
    config.list(key, "names", |name| name.as_str().map(String::from))
}

/// The number of the layer that a module is in: the first after one of `stacks`, or with none after any two names.
pub fn layer_number(name: &str, stacks: &[String]) -> Result<Option<usize>> {
    let mut patterns = Vec::from_iter(stacks.iter().map(|stack| format!(r"^(?:.*?\.)??{stack}")));
    if patterns.is_empty() {
        patterns.push(r"^.*?\.[^.]*".into());
    }
    for start in patterns {
        if let Some(groups) = find(&format!(r"{start}\.(?P<number>\d+)\."), name)? {
            return Ok(groups.name("number").and_then(|number| number.as_str().parse().ok()));
        }
    }
    Ok(None)
}
