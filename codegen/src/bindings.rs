//! What the C and the Python printers share: which ops are bound, and under which names.

use std::collections::HashSet;

use crate::{
    Catalog,
    op::{Body, Op},
    signature::{Param, Returns, Signature},
};

/// The names that are in use in one scope.
#[derive(Clone, Default)]
pub(crate) struct Names(HashSet<String>);

impl<S: Into<String>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Names {
        Names(names.into_iter().map(Into::into).collect())
    }
}

impl Names {
    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// Takes a name, with `_` added for as long as it is in use or `is_reserved`.
    pub fn take(&mut self, name: &str, is_reserved: impl Fn(&str) -> bool) -> String {
        let mut name = name.to_string();
        while self.contains(&name) || is_reserved(&name) {
            name += "_";
        }
        self.0.insert(name.clone());
        name
    }

    /// Takes a stem with each of these endings. A `_` at the end would say "in place", so a stem
    /// that is in use gets `_op`.
    fn take_stem(&mut self, stem: &str, endings: &[String]) -> String {
        let mut stem = stem.to_string();
        while endings.iter().any(|ending| self.contains(&format!("{stem}{ending}"))) {
            stem += "_op";
        }
        self.0.extend(endings.iter().map(|ending| format!("{stem}{ending}")));
        stem
    }
}

/// An op as another language sees it.
#[derive(Clone)]
pub(crate) struct Binding<'a> {
    pub op: &'a Op,
    pub signature: Signature,
    stem: String,
}

/// What the function of an op gives.
pub(crate) enum Results<'a> {
    /// Its first argument, which it has written to.
    InPlace,
    One,
    Named(&'a [String]),
    List,
}

/// Splits an op's name into its stem and its trailing underscores.
fn split_tail(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches('_').len())
}

impl Binding<'_> {
    /// The name of one of the op's forms, such as `_with`. That of an in-place op still ends in `_`.
    pub fn name(&self, form: &str) -> String {
        format!("{}{form}{}", self.stem, split_tail(&self.op.name).1)
    }

    /// The name of a form that an in-place twin shares with its op.
    pub fn shared_name(&self, form: &str) -> String {
        let mut name = self.name(form);
        name.truncate(name.len() - usize::from(self.op.is_twin));
        name
    }

    pub fn params(&self) -> &[Param] {
        &self.signature.params
    }

    pub fn results(&self) -> Results<'_> {
        match (&self.op.body, &self.signature.returns) {
            (Body::Write(_), _) => Results::InPlace,
            (_, Returns::List) => Results::List,
            (_, Returns::Tensors(names)) if names.len() == 1 => Results::One,
            (_, Returns::Tensors(names)) => Results::Named(names),
        }
    }
}

impl Param {
    /// Whether a caller may leave it out.
    pub(crate) fn is_omissible(&self) -> bool {
        self.optional || self.default.is_some()
    }
}

impl Catalog {
    /// Binds the public ops of a namespace. `stem` proposes a name for each, and all its `forms`
    /// are then taken from `names`. An op and its in-place twin are renamed together.
    pub(crate) fn bindings(
        &self,
        namespace: Option<&str>,
        names: &mut Names,
        forms: impl Fn(&Op) -> &'static [&'static str],
        stem: impl Fn(&Op, &str) -> String,
    ) -> Vec<Binding<'_>> {
        let is_bound =
            |op: &&Op| op.namespace.as_deref() == namespace && !op.internal && !op.is_twin;
        let mut bindings = Vec::new();
        for op in self.ops.values().filter(is_bound) {
            let twin = self.ops.get(&format!("{}_", op.key())).filter(|twin| twin.is_twin);
            let family = || [op].into_iter().chain(twin);
            let endings: Vec<_> = family()
                .flat_map(|op| {
                    forms(op).iter().map(|form| format!("{form}{}", split_tail(&op.name).1))
                })
                .collect();
            let stem = names.take_stem(&stem(op, split_tail(&op.name).0), &endings);
            let bind = |op| Binding { op, signature: Op::outer_signature(op), stem: stem.clone() };
            bindings.extend(family().map(bind));
        }
        bindings
    }
}

/// The identifiers in some source text.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// `head(items)tail` on one line if that fits, and else with an item on each.
pub(crate) fn bracketed(head: &str, items: &[String], tail: &str, last_comma: &str) -> String {
    const WIDTH: usize = 100;
    let line = format!("{head}({}){tail}", items.join(", "));
    if line.len() <= WIDTH || items.is_empty() {
        return line;
    }
    let indent = &head[..head.len() - head.trim_start().len()];
    let items = items.join(&format!(",\n{indent}    "));
    format!("{head}(\n{indent}    {items}{last_comma}\n{indent}){tail}")
}
