//! Generating tokens one at a time, for a batch of prompts.

mod options;
mod sampling;

use std::ops::ControlFlow;

use gradloom::{DType, Result, Tensor, no_grad};
pub use options::Generation;

use crate::{Tokens, error::ensure};

/// The new tokens where no setting says how many.
const DEFAULT_NEW_TOKENS: usize = 256;

impl Generation {
    /// How many tokens may follow a prompt of `length`, in a model of `positions`.
    fn budget(&self, length: usize, positions: usize) -> Result<usize> {
        ensure!(
            length <= positions,
            "a prompt has {length} tokens, but the model takes {positions}"
        );
        // The last new token is never read, so it needs no position.
        let room = positions - length + 1;
        let Some(wanted) = self.max_new_tokens else {
            let Some(total) = self.max_length else { return Ok(DEFAULT_NEW_TOKENS.min(room)) };
            ensure!(length < total, "a prompt has {length} tokens, but `max_length` is {total}");
            return Ok((total - length).min(room));
        };
        ensure!(
            wanted <= room,
            "a prompt of {length} tokens leaves room for {room} more in the model's {positions} positions, but `max_new_tokens` is {wanted}"
        );
        Ok(wanted)
    }

    /// The loop behind every `generate`, for a model of your own that has `positions`.
    ///
    /// `next_logits` gets the prompts, padded on the left, and then one token for each at a time.
    /// It gives the logits `[batch, vocabulary]` of the next. `on_token` gets the number of the
    /// prompt and each new token, and ends that answer by `Break`.
    pub fn run(
        &self,
        prompts: &[Vec<u32>],
        positions: usize,
        mut next_logits: impl FnMut(&Tokens) -> Result<Tensor>,
        on_token: &mut dyn FnMut(usize, u32) -> ControlFlow<()>,
    ) -> Result<Vec<Vec<u32>>> {
        self.check()?;
        if prompts.is_empty() {
            return Ok(Vec::new());
        }
        ensure!(prompts.iter().all(|prompt| !prompt.is_empty()), "a prompt is empty");
        let mut input = Tokens::pad_left(prompts, 0)?;
        let budget = self.budget(input.ids().size(1), positions)?;
        let (mut texts, mut is_open) = (prompts.to_vec(), vec![true; prompts.len()]);
        for step in 0..budget {
            let logits = no_grad(|| next_logits(&input))?;
            ensure!(
                matches!(*logits.shape(), [rows, count] if rows == prompts.len() && count > 0),
                "the logits are {:?}, but must be [{}, vocabulary]",
                logits.shape(),
                prompts.len()
            );
            let mut scores = logits.cast(DType::F32).try_to_vec::<f32>()?;
            let draws = if self.temperature > 0.0 {
                Tensor::rand([prompts.len()]).try_to_vec::<f32>()?
            } else {
                vec![0.0; prompts.len()]
            };
            for (row, scores) in scores.chunks_mut(logits.size(1)).enumerate() {
                if is_open[row] {
                    let token = self.choose(scores, &texts[row], step, draws[row])?;
                    texts[row].push(token);
                    let goes_on = on_token(row, token).is_continue();
                    is_open[row] = goes_on && !self.stop_tokens.contains(&token);
                }
            }
            if !is_open.contains(&true) {
                break;
            }
            // An answer that has ended repeats its last token, so that the shapes stay the same.
            let last = Vec::from_iter(texts.iter().map(|text| &text[text.len() - 1..]));
            input = Tokens::pad_left(&last, 0)?;
        }
        Ok(texts.iter().zip(prompts).map(|(text, prompt)| text[prompt.len()..].to_vec()).collect())
    }
}
