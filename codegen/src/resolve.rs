//! Finds the ops and the rules that formulas name.

use indexmap::IndexMap;

use crate::{form::Form, op::qualified, signature::Signature, user_rules::Rules};

/// An op as a formula sees it, which may be before its own entry has been checked.
pub(crate) struct Callee {
    pub name: String,
    pub signature: Signature,
    /// The ways in which PyTorch calls it, if it is built in.
    pub forms: Vec<Form>,
    pub is_pointwise: bool,
    /// The key of the pointwise op that stands for it within a pointwise formula.
    pub scalar: Option<String>,
    pub gives_mask: bool,
    pub is_internal: bool,
    pub writes: bool,
    /// Whether two calls with equal arguments may differ, since it may draw random numbers.
    pub may_draw: bool,
}

/// The ops and the rules that formulas may call.
#[derive(Clone, Copy)]
pub(crate) struct Resolver<'a> {
    /// By their keys in the catalog.
    pub callees: &'a IndexMap<String, Callee>,
    /// That of a user's spec, whose ops come before built-in ones of the same name.
    pub namespace: Option<&'a str>,
    pub rules: Option<&'a Rules>,
}

impl<'a> Resolver<'a> {
    /// The forms that have a path such as `max` or `linalg::norm`, each with the key of its op.
    pub fn forms(&self, path: &str) -> Vec<(&'a str, Form)> {
        let (module, name) = path.rsplit_once("::").unwrap_or(("", path));
        let within = |module: &str| {
            let all = self
                .callees
                .iter()
                .flat_map(|(key, it)| it.forms.iter().map(move |form| (&**key, form)));
            let named = all.filter(|(_, form)| form.module == module && form.name == name);
            Vec::from_iter(named.map(|(key, form)| (key, form.clone())))
        };
        let functional = if module.is_empty() { within("nn.functional") } else { Vec::new() };
        if functional.is_empty() { within(module) } else { functional }
    }

    /// The key of the op that a formula calls by this name.
    pub fn find(&self, name: &str) -> Result<String, String> {
        let within = |namespace: Option<&str>, name: &str| {
            let label = qualified(namespace, name);
            let hidden = |callee: &Callee| callee.is_internal && namespace != self.namespace;
            let mut callees = self.callees.iter().filter(|(_, callee)| !hidden(callee));
            callees
                .find(|(key, callee)| **key == label || callee.name == label)
                .map(|(key, _)| key.clone())
        };
        let key = match name.strip_prefix("gradloom::") {
            Some(name) => within(None, name),
            None => within(self.namespace, name).or_else(|| within(None, name)),
        };
        key.ok_or_else(|| format!("unknown op `{name}`{}", self.suggestions(name)))
    }

    /// The public ops whose names start as this one does, for a message.
    fn suggestions(&self, name: &str) -> String {
        let public = self.callees.values().filter(|callee| !callee.is_internal && !callee.writes);
        let alike = public
            .map(|callee| callee.name.as_str())
            .filter(|known| known.starts_with(name) || name.starts_with(known) && known.len() > 2);
        match alike.take(4).collect::<Vec<_>>().join("`, `") {
            names if names.is_empty() => names,
            names => format!(": did you mean `{names}`?"),
        }
    }

    /// Checks a call of a Rust function, and gives its path within the module `rules`.
    pub fn rule(
        &self,
        path: &str,
        arguments: &[Option<String>],
        returns: &str,
    ) -> Result<String, String> {
        if self.namespace.is_none() {
            return Ok(path.into());
        }
        let name = path.strip_prefix("rules::").filter(|name| !name.contains("::"));
        let name = name.ok_or_else(|| format!("`{path}` is no rule: write `rules::function`"))?;
        let rules = self
            .rules
            .ok_or("the spec must say where its rules are, as in `rules = \"src/rules.rs\"`")?;
        rules.check(name, arguments, returns).map(|()| name.into())
    }
}
