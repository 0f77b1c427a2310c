//! Causal language models: their logits, their loss and their generation.

use std::ops::ControlFlow;

use gradloom::{Result, Tensor, nn};

use crate::{
    Tokens,
    blocks::{Cache, IGNORED, loss_in_parts, token_loss},
    error::ensure,
    generation::Generation,
};

/// A model that predicts each token from those before it.
pub trait LanguageModel {
    /// The last hidden features `[batch, length, width]` of tokens, which follow those in the cache if there is one.
    fn features(&self, tokens: &Tokens, cache: Option<&mut Cache>) -> Result<Tensor>;

    /// The layer from features to logits.
    fn head(&self) -> &nn::Linear;

    /// The most tokens that it can take, with those in a cache.
    fn max_positions(&self) -> usize;

    /// Whether backward computes activations again to save their memory, those of the loss too.
    fn recomputes(&self) -> bool {
        false
    }

    /// The logits `[batch, length, vocabulary]` of the token after each.
    fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        Ok(self.head().forward(&self.features(tokens, None)?))
    }

    /// The mean cross-entropy of each token but the first, given those before it. Padding does not count.
    fn loss(&self, tokens: &Tokens) -> Result<Tensor> {
        self.loss_with(tokens, &tokens.labels())
    }

    /// The loss for `labels` in the shape of the tokens, as in transformers: each is predicted from
    /// the tokens before its place, and -100 does not count.
    fn loss_with(&self, tokens: &Tokens, labels: &Tensor) -> Result<Tensor> {
        let (shape, given) = (tokens.ids().shape(), labels.shape());
        ensure!(shape == given, "the tokens are {shape:?}, but their labels are {given:?}");
        ensure!(shape[1] > 1, "a loss needs at least 2 tokens in a row");
        let inputs = tokens.without_last();
        let mut targets = labels.i((.., 1..));
        if let Some(mask) = inputs.mask() {
            // After padding on the left, the first token has none before it.
            targets = targets.where_cond(&mask.to_device(labels.device()), IGNORED);
        }
        match self.recomputes() {
            true => loss_in_parts(self.head(), &self.features(&inputs, None)?, &targets),
            false => token_loss(&self.forward(&inputs)?, &targets),
        }
    }

    /// The tokens that follow each prompt, with the stop token if one comes. Prompts may differ in length.
    fn generate(&self, prompts: &[Vec<u32>], options: &Generation) -> Result<Vec<Vec<u32>>> {
        self.generate_streaming(prompts, options, &mut |_, _| ControlFlow::Continue(()))
    }

    /// [`generate`](LanguageModel::generate) that gives `on_token` the number of the prompt and each
    /// token as it comes. `Break` ends that prompt's answer.
    fn generate_streaming(
        &self,
        prompts: &[Vec<u32>],
        options: &Generation,
        on_token: &mut dyn FnMut(usize, u32) -> ControlFlow<()>,
    ) -> Result<Vec<Vec<u32>>> {
        let mut cache = Cache::new();
        let next_logits = |tokens: &Tokens| {
            Ok(self.head().forward(&self.features(tokens, Some(&mut cache))?.select(1, -1)))
        };
        options.run(prompts, self.max_positions(), next_logits, on_token)
    }
}
