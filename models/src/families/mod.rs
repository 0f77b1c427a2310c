//! Small models of many kinds, each in several sizes: what policies are trained and judged on.

mod dense;
mod images;
mod random;
mod sequences;
mod stacks;

use gradloom::prelude::*;

use crate::{
    Workload,
    source::{Loss, Source},
};

/// A kind of model.
#[derive(Clone, Copy)]
pub struct Family {
    /// Its name.
    pub name: &'static str,
    /// Whether it is left out of training and tuning, and used only to evaluate policies.
    pub held_out: bool,
    network: Network,
    update: Update,
}

#[derive(Clone, Copy)]
enum Network {
    Written(fn(&mut Source, Size) -> Loss),
    Random(u64),
    Stack(u64),
}

#[derive(Clone, Copy)]
enum Update {
    AdamW,
    /// With the gradients' norm clipped first.
    Clipped,
    Momentum,
    None,
}

/// A position in [`Family::SIZES`].
#[derive(Clone, Copy)]
struct Size(usize);

impl Size {
    /// The dimensions for this size, from those for small, medium and large. A huge model is a
    /// large one with four times the batch, which is the first dimension, so that it fits no cache.
    fn pick<const N: usize>(self, sets: [[usize; N]; 3]) -> [usize; N] {
        let mut dimensions = sets[self.0.min(2)];
        dimensions[0] *= if self.0 > 2 { 4 } else { 1 };
        dimensions
    }
}

macro_rules! families {
    ($($held_out:literal: $($module:ident::$name:ident $update:ident),*;)*) => {
        &[$($(Family {
            name: stringify!($name),
            held_out: $held_out,
            network: Network::Written($module::$name),
            update: Update::$update,
        }),*),*]
    };
}

impl Family {
    /// The names of the sizes.
    pub const SIZES: [&str; 4] = ["small", "medium", "large", "huge"];

    /// Every family.
    pub const ALL: &[Family] = families! {
        false: dense::mlp AdamW, dense::vae AdamW, dense::ppo Clipped, dense::pinn AdamW,
            dense::recommender Momentum, dense::mixer AdamW, images::cnn Momentum,
            images::resnet Momentum, images::unet AdamW, images::stencil None,
            sequences::lstm Clipped, sequences::bert AdamW, sequences::llama Clipped,
            sequences::wavenet AdamW, sequences::scorer None;
        true: sequences::gpt AdamW, sequences::vocoder AdamW, sequences::gru Clipped,
            images::mobile Momentum, images::convnext AdamW, dense::flow AdamW;
    };

    /// A family that is put together at random from common parts, for training.
    pub fn random(seed: u64) -> Family {
        let update = [Update::AdamW, Update::Clipped, Update::Momentum][seed as usize % 3];
        Family { name: "random", held_out: false, network: Network::Random(seed), update }
    }

    /// A stack of layers of random sizes, for training. It has one size.
    pub fn stack(seed: u64) -> Family {
        let update = [Update::AdamW, Update::AdamW, Update::Clipped, Update::Momentum];
        let (update, network) = (update[seed as usize % update.len()], Network::Stack(seed));
        Family { name: "stack", held_out: false, network, update }
    }

    /// Its training loop in one of the [sizes](Family::SIZES), on the default device.
    pub fn workload(&self, size: usize) -> Workload {
        manual_seed(0);
        let mut source = Source::new(1);
        let loss = match self.network {
            Network::Written(network) => network(&mut source, Size(size)),
            Network::Random(seed) => random::random(&mut source, Size(size), seed),
            Network::Stack(seed) => stacks::stack(&mut source, seed),
        };
        let parameters = source.parameters;
        let optimizer: Box<dyn Optimizer> = match self.update {
            Update::Momentum => Box::new(Sgd::new(parameters).lr(1e-3).momentum(0.9)),
            _ => Box::new(AdamW::new(parameters)),
        };
        let (updates, clips) =
            (!matches!(self.update, Update::None), matches!(self.update, Update::Clipped));
        Workload { loss, optimizer, updates, clips, draws: source.draws }
    }
}

impl Source {
    /// Adds a layer's parameters to those that the optimizer trains.
    fn adopt<M: Module>(&mut self, layer: M) -> M {
        self.parameters.extend(layer.parameters());
        layer
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> nn::Linear {
        self.adopt(nn::Linear::new(inputs, outputs))
    }
}
