//! The low-rank adapter of a fully connected layer.

use std::sync::Arc;

use gradloom_kernel::fork::Mutex;
use gradloom_ops::{
    Tensor, Transaction, autocast,
    grad::no_grad,
    identity::{WeakTensor, is_tied, set_replacement},
};

use super::{
    Dropout, Linear, uniform_parameter,
    weight_norm::{lengths, normalized},
};
use crate::Module;

/// A trainable change of low rank to a [`Linear`] layer's weight: `b · a`, times a constant.
/// Its tensors have the names that PEFT saves.
#[derive(Clone, Module)]
pub struct Lora {
    /// `[rank, inputs]`.
    #[module(rename = "lora_A.weight")]
    pub a: Tensor,
    /// `[outputs, rank]`, which starts at zero.
    #[module(rename = "lora_B.weight")]
    pub b: Tensor,
    /// The dropout of the adapter's input, none by default.
    #[module(rename = "lora_dropout")]
    pub dropout: Dropout,
    pub(super) scale: f64,
    /// What a clone of the layer has merged, so that the others can go on sharing a weight with it.
    #[module(skip)]
    pub(super) merged: Arc<Mutex<Option<Merged>>>,
}

/// A new weight, and the old one and the adapter's tensors that it came from, with their versions.
pub(super) struct Merged {
    sources: [(WeakTensor, u64); 3],
    weight: WeakTensor,
}

impl Lora {
    fn change(&self) -> Tensor {
        autocast(None, || self.b.matmul(&self.a)) * self.scale
    }

    /// `old` plus the change as a new leaf, which is the same for every clone of the layer.
    fn added_to(&self, old: &Tensor) -> Tensor {
        let (sources, merged) = ([old, &self.a, &self.b], &mut *self.merged.lock());
        let is_same = |((known, version), now): (&(WeakTensor, u64), &Tensor)| {
            known.upgrade().is_some_and(|known| known.is(now)) && *version == now.version()
        };
        let earlier = merged.as_ref().filter(|it| it.sources.iter().zip(sources).all(is_same));
        if let Some(weight) = earlier.and_then(|earlier| earlier.weight.upgrade()) {
            return weight;
        }
        let weight = no_grad(|| old.copy().add_(self.change()).clone());
        let sources = sources.map(|source| (WeakTensor::new(source), source.version()));
        *merged = Some(Merged { sources, weight: WeakTensor::new(&weight) });
        set_replacement(old, &weight);
        weight.requires_grad_(old.requires_grad())
    }
}

impl Linear {
    /// Adds an adapter, scaled by `alpha / rank`, which at first changes nothing. It is kept in at
    /// least `f32`. To train only adapters, [`freeze`](Module::freeze) the model before adding them.
    #[track_caller]
    pub fn add_lora(&mut self, rank: usize, alpha: f64) -> &mut Lora {
        assert!(rank > 0, "add_lora: the rank is 0, but must be at least 1");
        assert!(self.lora.is_none(), "add_lora: the layer has an adapter: `merge_lora` it first");
        let (outputs, inputs, dtype) = self.described();
        let mut lora = self.weight.device().scope(|| Lora {
            a: uniform_parameter(&[rank, inputs], inputs),
            b: Tensor::zeros([outputs, rank]).requires_grad_(true),
            dropout: Dropout::new(0.0),
            scale: alpha / rank as f64,
            merged: Arc::default(),
        });
        lora.cast_to(dtype.widened());
        self.lora.insert(lora)
    }

    /// Adds the adapter's change to the weight and drops the adapter, which changes no output.
    ///
    /// The weight is written in place, unless something other than an optimizer or an average has a
    /// handle to it, as a tied embedding does. Then that keeps the old tensor, and this layer gets a
    /// new one. An optimizer goes on with that, unless both are trained. A quantised layer is dequantised first.
    #[track_caller]
    pub fn merge_lora(&mut self) {
        if self.lora.is_some() {
            self.dequantize();
        }
        // It is no part of an update, so it must not be skipped with that of a batch which failed.
        Transaction::unless_poisoned(&[]).run(|| self.add_adapter_to_weight());
        self.lora = None;
    }

    #[track_caller]
    fn add_adapter_to_weight(&mut self) {
        let Some(lora) = &self.lora else { return };
        match self.lengths.get() {
            None if is_tied(&self.weight) => self.weight = lora.added_to(&self.weight),
            None => _ = no_grad(|| self.weight.add_(lora.change())),
            Some(own) => {
                assert!(
                    !is_tied(&self.weight),
                    "merge_lora: the direction of this weight-normed layer is shared, and cannot change for this layer alone: call `into_plain` first"
                );
                no_grad(|| {
                    let weight = normalized(&self.weight, &own) + lora.change();
                    own.copy_(lengths(&weight));
                    // A row of zeros has no direction, and its length of 0 makes any do.
                    self.weight.copy_(weight.where_cond(&own.ne(0), &self.weight));
                });
            }
        }
    }
}
