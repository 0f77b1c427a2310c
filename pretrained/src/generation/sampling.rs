//! Choosing one token from its logits, on the host.

use std::collections::BTreeSet;

use gradloom::{Error, ErrorKind, Result};

use super::Generation;

impl Generation {
    /// The token after `text`, which has `step` new tokens. `draw` is uniform in `[0, 1)`.
    pub(super) fn choose(
        &self,
        logits: &mut [f32],
        text: &[u32],
        step: usize,
        draw: f32,
    ) -> Result<u32> {
        if logits.iter().any(|logit| logit.is_nan() || *logit == f32::INFINITY) {
            return Err(Error::new(ErrorKind::Data, "the model gives a logit that is not finite"));
        }
        self.penalise(logits, text);
        for token in self.forbidden(text, step) {
            if let Some(logit) = logits.get_mut(token as usize) {
                *logit = f32::NEG_INFINITY;
            }
        }
        let mut best = (0, f32::NEG_INFINITY);
        for (token, &logit) in (0..).zip(&*logits) {
            if logit > best.1 {
                best = (token, logit);
            }
        }
        if best.1 == f32::NEG_INFINITY {
            return Err(Error::new(
                ErrorKind::Data,
                "the settings of generation forbid every token",
            ));
        }
        if self.temperature == 0.0 {
            return Ok(best.0);
        }
        let candidates = self.candidates(logits, best.1);
        let mut left = f64::from(draw) * candidates.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = candidates.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        Ok(drawn.map_or(best.0, |(token, _)| *token))
    }

    fn penalise(&self, logits: &mut [f32], text: &[u32]) {
        let penalty = self.repetition_penalty as f32;
        if penalty == 1.0 {
            return;
        }
        for &token in BTreeSet::from_iter(text) {
            if let Some(logit) = logits.get_mut(token as usize) {
                *logit = if *logit < 0.0 { *logit * penalty } else { *logit / penalty };
            }
        }
    }

    fn forbidden(&self, text: &[u32], step: usize) -> Vec<u32> {
        let mut tokens = self.suppress_tokens.clone();
        if step == 0 {
            tokens.extend(&self.begin_suppress_tokens);
        }
        if step < self.min_new_tokens {
            tokens.extend(&self.stop_tokens);
        }
        if let size @ 1.. = self.no_repeat_ngram_size {
            let repeats = text.windows(size).filter(|run| text.ends_with(&run[..size - 1]));
            tokens.extend(repeats.map(|run| run[size - 1]));
        }
        tokens
    }

    /// The tokens that may be drawn, with weights in proportion to their probabilities. The greatest is 1.
    fn candidates(&self, logits: &[f32], greatest: f32) -> Vec<(u32, f64)> {
        let mut least = f32::NEG_INFINITY;
        if (1..logits.len()).contains(&self.top_k) {
            least =
                *logits.to_vec().select_nth_unstable_by(self.top_k - 1, |a, b| b.total_cmp(a)).1;
        }
        let weight =
            |logit: f32| ((f64::from(logit) - f64::from(greatest)) / self.temperature).exp();
        let kept = (0..).zip(logits).filter(|(_, logit)| **logit >= least);
        let mut candidates = Vec::from_iter(kept.map(|(token, &logit)| (token, weight(logit))));
        if self.top_p < 1.0 {
            candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
            let mut left = self.top_p * candidates.iter().map(|(_, weight)| weight).sum::<f64>();
            let last = candidates.iter().position(|(_, weight)| {
                left -= weight;
                left <= 0.0
            });
            candidates.truncate(last.map_or(usize::MAX, |last| last + 1));
        }
        candidates.retain(|(_, weight)| *weight >= self.min_p);
        candidates
    }
}
