//! The walk over a module's fields.

use std::fmt::{self, Display};

use gradloom_ops::{Tensor, identity::mark_buffer};

use super::{Module, mode::Change};
use crate::layers::Linear;

/// Collects the tensors of a module. Only an implementation of [`Module`] by hand needs to name it.
pub struct ModuleVisitor {
    path: Vec<String>,
    in_buffer: bool,
    pub(super) modes: Change,
    pub(super) tensors: Vec<Found>,
    /// The dotted name and the type of each module.
    pub(super) modules: Vec<(String, String)>,
}

/// A tensor under one of its names.
pub(super) struct Found {
    pub name: String,
    pub tensor: Tensor,
    pub is_buffer: bool,
}

impl ModuleVisitor {
    pub(super) fn run(module: &(impl Module + ?Sized), modes: Change) -> ModuleVisitor {
        let mut visitor = ModuleVisitor {
            path: Vec::new(),
            in_buffer: false,
            modes,
            tensors: Vec::new(),
            modules: Vec::new(),
        };
        module.visit(&mut visitor);
        let mut names: Vec<_> = visitor.tensors.iter().map(|found| &found.name).collect();
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            panic!("two tensors of the module are named `{}`: rename one", pair[0]);
        }
        visitor
    }

    /// Each tensor once: under its first name as a parameter, or else as a buffer.
    pub(super) fn distinct(&self) -> impl Iterator<Item = &Found> {
        self.tensors.iter().filter(|&found| {
            let names = self.tensors.iter().filter(|other| other.tensor.is(&found.tensor));
            names.min_by_key(|other| other.is_buffer).is_some_and(|first| first.name == found.name)
        })
    }

    /// Gives the type of the module that is being visited, for its [`summary`](Module::summary).
    pub fn kind(&mut self, kind: impl Display) {
        let name = self.path.join(".");
        // A module that is flattened into another is a part of that.
        if !self.modules.iter().any(|(known, _)| *known == name) {
            self.modules.push((name, kind.to_string()));
        }
    }

    /// Visits a field.
    pub fn child(&mut self, name: impl Display, child: &(impl Module + ?Sized)) {
        self.path.push(name.to_string());
        child.visit(self);
        self.path.pop();
    }

    /// Visits a field whose tensors are saved and loaded, but not trained.
    pub fn buffer(&mut self, name: impl Display, child: &(impl Module + ?Sized)) {
        let before = std::mem::replace(&mut self.in_buffer, true);
        self.child(name, child);
        self.in_buffer = before;
    }

    /// The [`named_linears`](Module::named_linears) of a field, with the field's name before theirs.
    pub fn linears_of(
        name: impl Display,
        child: &mut (impl Module + ?Sized),
    ) -> Vec<(String, &mut Linear)> {
        let mut linears = child.named_linears();
        for (own, _) in &mut linears {
            *own = if own.is_empty() { name.to_string() } else { format!("{name}.{own}") };
        }
        linears
    }

    pub(super) fn tensor(&mut self, tensor: &Tensor) {
        let (name, is_buffer) = (self.path.join("."), self.in_buffer);
        if is_buffer {
            mark_buffer(tensor);
        }
        self.tensors.push(Found { name, tensor: tensor.clone(), is_buffer });
    }

    /// Renames a tensor, if it was found in the module that is being visited.
    pub(crate) fn rename(&mut self, old: &str, new: &str) {
        let [old, new] = [old, new].map(|name| [&self.path[..], &[name.into()]].concat().join("."));
        if let Some(found) = self.tensors.iter_mut().rfind(|found| found.name == old) {
            found.name = new;
        }
    }
}

impl fmt::Debug for ModuleVisitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ModuleVisitor").field("path", &self.path).finish_non_exhaustive()
    }
}
