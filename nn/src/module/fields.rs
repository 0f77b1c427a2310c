//! What a module's field may be besides another module: a tensor, a container or a plain setting.

use std::{collections::BTreeMap, fmt::Display};

use gradloom_ops::{DType, Tensor};

use super::{Module, ModuleVisitor};
use crate::layers::Linear;

impl Module for Tensor {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        visitor.tensor(self);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        visit(self);
    }
}

impl<M: Module> Module for Option<M> {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.iter().for_each(|module| module.visit(visitor));
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.iter_mut().for_each(|module| module.visit_mut(visit));
    }

    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        self.iter_mut().flat_map(Module::named_linears).collect()
    }
}

impl<M: Module> Module for [M] {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.iter().enumerate().for_each(|(position, module)| visitor.child(position, module));
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.iter_mut().for_each(|module| module.visit_mut(visit));
    }

    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        let modules = self.iter_mut().enumerate();
        modules.flat_map(|(position, module)| ModuleVisitor::linears_of(position, module)).collect()
    }
}

impl<K: Display, M: Module> Module for BTreeMap<K, M> {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        self.iter().for_each(|(name, module)| visitor.child(name, module));
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.values_mut().for_each(|module| module.visit_mut(visit));
    }

    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        self.iter_mut().flat_map(|(name, module)| ModuleVisitor::linears_of(name, module)).collect()
    }
}

macro_rules! containers {
    ($([$($generics:tt)*] $container:ty => $contents:ty),*) => {$(
        impl<$($generics)*> Module for $container {
            fn visit(&self, visitor: &mut ModuleVisitor) {
                <$contents>::visit(self, visitor);
            }

            fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
                <$contents>::visit_mut(self, visit);
            }

            fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
                <$contents>::named_linears(self)
            }
        }
    )*};
}

containers!([M: Module] Vec<M> => [M], [M: Module, const N: usize] [M; N] => [M], [M: Module + ?Sized] Box<M> => M);

macro_rules! tuples {
    ($(($($member:ident $position:tt),*))*) => {$(
        impl<$($member: Module),*> Module for ($($member,)*) {
            fn visit(&self, visitor: &mut ModuleVisitor) {
                $(visitor.child($position, &self.$position);)*
            }

            fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
                $(self.$position.visit_mut(visit);)*
            }

            fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
                let parts = [$(ModuleVisitor::linears_of($position, &mut self.$position)),*];
                parts.into_iter().flatten().collect()
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

macro_rules! settings {
    ($($setting:ty),*) => {$(
        impl Module for $setting {
            fn visit(&self, _: &mut ModuleVisitor) {}

            fn visit_mut(&mut self, _: &mut dyn FnMut(&mut Tensor)) {}
        }
    )*};
}

settings!(bool, i32, i64, isize, u8, u32, u64, usize, f32, f64, String, &str, DType);
