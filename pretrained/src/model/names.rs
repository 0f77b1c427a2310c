//! Fitting the names of a checkpoint to a model that has another head, or none.

use std::collections::BTreeSet;

use gradloom::{Module, weights::Weights};

/// The part of an architecture that all its heads share.
pub struct Body {
    /// What its names start with in a model that has a head, such as `bert.`.
    pub prefix: &'static str,
    /// What they start with after that.
    pub parts: &'static [&'static str],
}

impl Body {
    fn own_name<'a>(&self, name: &'a str) -> Option<&'a str> {
        let name = name.strip_prefix(self.prefix).unwrap_or(name);
        self.parts.iter().any(|part| name.starts_with(part)).then_some(name)
    }

    /// Puts the prefix before each name of the body, or takes it away.
    pub fn rename(&self, weights: Weights, with_prefix: bool) -> Weights {
        let prefix = if with_prefix { self.prefix } else { "" };
        weights.rename(|name| self.own_name(name).map_or(name.into(), |own| [prefix, own].concat()))
    }

    /// Leaves out the heads and the pooler of a checkpoint, where the model has none of that name.
    pub fn drop_other_heads(&self, weights: Weights, model: &impl Module) -> Weights {
        let known = BTreeSet::from_iter(model.state_dict().into_iter().map(|(name, _)| name));
        let is_head = |name: &str| self.own_name(name).is_none_or(|own| own.starts_with("pooler."));
        let names = weights.shapes().map(|(name, _)| name.to_owned());
        let other = BTreeSet::from_iter(names.filter(|it| is_head(it) && !known.contains(it)));
        weights.skip(move |name| other.contains(name))
    }
}

/// Whether any name starts so.
pub fn has_part(weights: &Weights, part: &str) -> bool {
    weights.shapes().any(|(name, _)| name.starts_with(part))
}
