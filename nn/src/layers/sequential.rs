//! Layers in a row.

use std::sync::Arc;

use gradloom_ops::Tensor;

use super::{Linear, layers};
use crate::{Module, ModuleVisitor};

/// A module from one tensor to one tensor. Implement it to put your own in a [`Sequential`].
pub trait Layer: Module + Send + Sync {
    /// Applies the layer.
    #[track_caller]
    fn forward(&self, input: &Tensor) -> Tensor;
}

/// A layer that can be cloned without its type being known.
trait Boxed: Layer {
    fn boxed(&self) -> Box<dyn Boxed>;
}

impl<L: Layer + Clone + 'static> Boxed for L {
    fn boxed(&self) -> Box<dyn Boxed> {
        Box::new(self.clone())
    }
}

#[derive(Clone, Module)]
struct Function(#[module(skip)] Arc<dyn Fn(&Tensor) -> Tensor + Send + Sync>);

impl Layer for Function {
    fn forward(&self, input: &Tensor) -> Tensor {
        self.0(input)
    }
}

/// Layers that are applied one after another, and named by their positions.
#[derive(Default)]
pub struct Sequential {
    layers: Vec<Box<dyn Boxed>>,
}

impl Sequential {
    /// No layers yet.
    pub fn new() -> Sequential {
        Sequential::default()
    }

    /// Adds a layer at the end.
    #[must_use]
    pub fn push(mut self, layer: impl Layer + Clone + 'static) -> Sequential {
        self.layers.push(Box::new(layer));
        self
    }

    /// Adds a function at the end. Tensors that it captures are not parameters.
    #[must_use]
    pub fn push_fn(self, function: impl Fn(&Tensor) -> Tensor + Send + Sync + 'static) -> Self {
        self.push(Function(Arc::new(function)))
    }

    /// The layers, in order.
    pub fn layers(&self) -> Vec<&dyn Layer> {
        self.layers.iter().map(|layer| &**layer as &dyn Layer).collect()
    }

    /// Applies each layer to the result of the one before.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        let mut output = input.clone();
        for layer in &self.layers {
            output = layer.forward(&output);
        }
        output
    }
}

impl Clone for Sequential {
    fn clone(&self) -> Sequential {
        Sequential { layers: self.layers.iter().map(|layer| layer.boxed()).collect() }
    }
}

impl Module for Sequential {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        visitor.kind("Sequential");
        self.layers.visit(visitor);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.layers.visit_mut(visit);
    }

    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        self.layers.named_linears()
    }
}

layers!(Sequential);
