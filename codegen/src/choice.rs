//! Enumerations that a spec declares, for parameters that pick among a few behaviours.

use heck::ToUpperCamelCase;
use indexmap::IndexMap;

use crate::{
    name,
    spec::{ChoiceEntry, clean_doc},
};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub name: String,
    /// That of the user's spec that declares it, or `None` if it is built in.
    pub namespace: Option<String>,
    pub module: String,
    pub doc: String,
    /// The docs of each value, by the text that stands for it in the registry.
    pub values: IndexMap<String, String>,
}

impl Choice {
    pub fn new(
        name: &str,
        entry: &ChoiceEntry,
        namespace: Option<&str>,
        module: &str,
    ) -> Result<Choice, String> {
        name::check_camel_case(name)?;
        if entry.values.is_empty() {
            return Err("it needs at least one of `values`".into());
        }
        let mut variants = IndexMap::new();
        for value in entry.values.keys() {
            name::check_snake_case(&value.replace('-', "_"))?;
            if let Some(other) = variants.insert(Choice::variant(value), value) {
                return Err(format!("the values `{other}` and `{value}` are too alike"));
            }
        }
        Ok(Choice {
            name: name.into(),
            namespace: namespace.map(Into::into),
            module: module.into(),
            doc: clean_doc(&entry.doc),
            values: entry
                .values
                .iter()
                .map(|(value, doc)| (value.clone(), clean_doc(doc)))
                .collect(),
        })
    }

    /// A value's name in Rust.
    pub fn variant(value: &str) -> String {
        if value == "self" { "Itself".into() } else { value.to_upper_camel_case() }
    }

    /// The value that is written so, as text or as its name in Rust.
    pub fn find(&self, written: &str) -> Option<&String> {
        self.values.keys().find(|value| *value == written || Choice::variant(value) == written)
    }
}
