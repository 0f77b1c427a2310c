//! A network with its optimizer: one benchmark.

use gradloom::prelude::*;

use crate::{
    dynamic, encoders, large, llama, networks, sequences,
    source::{Draws, Loss, Source},
    sparse, vision,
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

/// The same for those whose graph is new at every step.
const DYNAMIC: [(&str, Network, bool); 5] = [
    ("tagger", dynamic::tagger, true),
    ("experts", dynamic::experts, true),
    ("trees", dynamic::trees, true),
    ("sampled", dynamic::sampled, true),
    ("episode", dynamic::episode, true),
];

/// The same for larger ones of common kinds, which take seconds on a software adapter.
const VARIED: [(&str, Network, bool); 11] = [
    ("vit", encoders::vit, true),
    ("bert", encoders::bert, true),
    ("words", encoders::words, true),
    ("wide", encoders::wide, true),
    ("wide_bf16", encoders::wide_bf16, true),
    ("stream", encoders::stream, false),
    ("stream_bf16", encoders::stream_bf16, false),
    ("bottleneck", vision::bottleneck, true),
    ("unet", vision::unet, true),
    ("gat", sparse::gat, true),
    ("recommender", sparse::recommender, true),
];

/// The same for those that take minutes on a CPU.
const LARGE: [(&str, Network, bool); 2] =
    [("matmul", large::matmul, false), ("gpt2", large::gpt2, true)];

/// A loop of training or of inference on reproducible data. It uses the default device, which must
/// stay the same while it runs.
pub struct Workload {
    pub(crate) loss: Loss,
    pub(crate) optimizer: Box<dyn Optimizer>,
    pub(crate) updates: bool,
    /// Whether the norm of the gradients is clipped before an update.
    pub(crate) clips: bool,
    pub(crate) draws: Draws,
}

impl Workload {
    /// The names of the workloads that suit any device.
    pub fn names() -> impl Iterator<Item = &'static str> {
        WORKLOADS.iter().map(|(name, ..)| *name).chain(Workload::dynamic_names())
    }

    /// The names of those among them whose graph is new at every step.
    pub fn dynamic_names() -> impl Iterator<Item = &'static str> {
        DYNAMIC.iter().map(|(name, ..)| *name)
    }

    /// The names of the others. The last two need a GPU.
    pub fn large_names() -> impl Iterator<Item = &'static str> {
        VARIED.iter().chain(&LARGE).map(|(name, ..)| *name)
    }

    /// The workload of this name.
    pub fn named(name: &str) -> Option<Workload> {
        Workload::scaled(name, 1)
    }

    /// The same with `scale` times its usual batch, if it has one.
    pub fn scaled(name: &str, scale: usize) -> Option<Workload> {
        let mut all = WORKLOADS.iter().chain(&DYNAMIC).chain(&VARIED).chain(&LARGE);
        let (_, network, updates) = all.find(|(known, ..)| *known == name)?;
        let mut source = Source::new(scale);
        let loss = network(&mut source);
        let optimizer = Box::new(AdamW::new(source.parameters));
        Some(Workload { loss, optimizer, updates: *updates, clips: false, draws: source.draws })
    }

    /// The size of its parameters.
    pub fn parameter_bytes(&self) -> usize {
        self.optimizer.parameters().iter().map(|it| it.numel() * it.dtype().size()).sum()
    }

    /// Does all the work of the next step, with a learning rate of zero. That step then has the
    /// same data, routes and actions, so the compiler has seen its graph.
    pub fn rehearse(&mut self) -> gradloom::Result<f32> {
        let rates = self.optimizer.lrs();
        self.optimizer.set_lr(0.0);
        let loss = self.draws.clone().peek(|| self.step());
        for (group, rate) in rates.into_iter().enumerate() {
            self.optimizer.set_group_lr(group, rate);
        }
        loss
    }

    /// Takes one step and gives its loss. The parameters, or else the gradients, are computed by then.
    pub fn step(&mut self) -> gradloom::Result<f32> {
        self.optimizer.zero_grad();
        let loss = (self.loss)();
        if loss.requires_grad() {
            loss.try_backward()?;
        }
        if self.clips {
            optim::clip_grad_norm_(self.optimizer.parameters(), 1.0);
        }
        if self.updates {
            self.optimizer.step();
        }
        let value = loss.try_item()?;
        // The update has started, and the read has waited for it. A sync would also store a table's
        // gradient in full, which no training loop needs.
        let device = loss.device();
        if self.updates { device.try_flush() } else { device.try_sync() }.map(|()| value)
    }
}
