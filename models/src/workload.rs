//! A network with its optimizer: one benchmark.

use gradloom::prelude::*;

use crate::{
    llama,
    networks::{self, Loss},
    sequences,
    source::Source,
    vision,
};

type Network = fn(&mut Source) -> Loss;

/// Each workload's name, its network, and whether a step updates the parameters.
const WORKLOADS: [(&str, Network, bool); 13] = [
    ("tiny", networks::tiny, false),
    ("snake", networks::snake, false),
    ("mlp", networks::mlp, true),
    ("cnn", networks::cnn, true),
    ("gpt", networks::gpt, true),
    ("vocoder", networks::vocoder, true),
    ("resnet", vision::resnet, true),
    ("depthwise", vision::depthwise, true),
    ("lstm", sequences::lstm, true),
    ("llama", llama::fixed_length, true),
    ("varlen", llama::changing_length, true),
    ("decode", llama::decode, false),
    ("policy", sequences::policy, false),
];

/// A training loop, or one of inference, on fixed data, on the default device, which must stay the same while it runs.
pub struct Workload {
    loss: Loss,
    optimizer: AdamW,
    updates: bool,
}

impl Workload {
    /// The names that [`Workload::named`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        WORKLOADS.iter().map(|(name, ..)| *name)
    }

    /// The workload of this name.
    pub fn named(name: &str) -> Option<Workload> {
        let (_, network, updates) = WORKLOADS.iter().find(|(known, ..)| *known == name)?;
        let mut source = Source::default();
        let loss = network(&mut source);
        Some(Workload { loss, optimizer: AdamW::new(source.parameters), updates: *updates })
    }

    /// Takes one step and gives its loss. The gradients and the parameters are computed by then.
    pub fn step(&mut self) -> gradloom::Result<f32> {
        self.optimizer.zero_grad();
        let loss = (self.loss)();
        if loss.requires_grad() {
            loss.try_backward()?;
        }
        if self.updates {
            self.optimizer.step();
        }
        loss.device().try_sync()?;
        loss.try_item()
    }
}
