//! Modules: structs whose tensors can be listed by name.

use std::{fmt::Display, path::Path};

use gradloom_ops::{Result, Tensor};
use indexmap::IndexMap;

use crate::weights;

/// Something that holds parameters. Derive it; `forward` is an ordinary method of your own.
pub trait Module {
    /// Shows the visitor each field.
    fn visit(&self, visitor: &mut ModuleVisitor);

    /// The parameters, under dotted names such as `blocks.0.weight`. A tied one comes once.
    fn named_parameters(&self) -> Vec<(String, Tensor)> {
        let mut parameters = Vec::<(String, Tensor)>::new();
        for (name, (tensor, is_buffer)) in ModuleVisitor::run(self) {
            if !is_buffer && !parameters.iter().any(|(_, known)| known.is(&tensor)) {
                parameters.push((name, tensor));
            }
        }
        parameters
    }

    /// The parameters, for an optimizer.
    fn parameters(&self) -> Vec<Tensor> {
        self.named_parameters().into_iter().map(|(_, tensor)| tensor).collect()
    }

    /// The parameters and the buffers, each under all of its names.
    fn state_dict(&self) -> Vec<(String, Tensor)> {
        ModuleVisitor::run(self).into_iter().map(|(name, (tensor, _))| (name, tensor)).collect()
    }

    /// Writes the [`state_dict`](Module::state_dict) as a safetensors file. A file that is already
    /// there is replaced only by a complete one.
    fn save(&self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        weights::save(self.state_dict(), path)
    }

    /// Overwrites the parameters and the buffers from a safetensors file, casting to their types.
    /// If any name is missing, unexpected or of another shape, it says which and changes nothing.
    fn load(&self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        weights::Weights::open(path)?.load_into(self).map(drop)
    }
}

/// Collects the tensors of a module. Only an implementation of [`Module`] by hand needs to name it.
pub struct ModuleVisitor {
    path: Vec<String>,
    in_buffer: bool,
    found: IndexMap<String, (Tensor, bool)>,
}

impl ModuleVisitor {
    fn run(module: &(impl Module + ?Sized)) -> IndexMap<String, (Tensor, bool)> {
        let mut visitor =
            ModuleVisitor { path: Vec::new(), in_buffer: false, found: IndexMap::new() };
        module.visit(&mut visitor);
        visitor.found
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
}

impl Module for Tensor {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        visitor.found.insert(visitor.path.join("."), (self.clone(), visitor.in_buffer));
    }
}

impl<M: Module> Module for Option<M> {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.iter().for_each(|module| module.visit(visitor));
    }
}

impl<M: Module> Module for [M] {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.iter().enumerate().for_each(|(position, module)| visitor.child(position, module));
    }
}

macro_rules! containers {
    ($([$($generics:tt)*] $container:ty => $contents:ty),*) => {$(
        impl<$($generics)*> Module for $container {
            fn visit(&self, visitor: &mut ModuleVisitor) {
                <$contents>::visit(self, visitor);
            }
        }
    )*};
}

containers!([M: Module] Vec<M> => [M], [M: Module, const N: usize] [M; N] => [M], [M: Module + ?Sized] Box<M> => M);

macro_rules! settings {
    ($($setting:ty),*) => {$(
        impl Module for $setting {
            fn visit(&self, _: &mut ModuleVisitor) {}
        }
    )*};
}

settings!(bool, i32, i64, isize, u32, u64, usize, f32, f64, String);
