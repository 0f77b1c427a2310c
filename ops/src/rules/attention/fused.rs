//! Attention as one routine for each direction, where a backend has that and the arguments allow it.

use gradloom_autograd::{Backward, Context, Gradients, is_grad_enabled};
use gradloom_kernel::{AttentionPass, Capability, DType, Dims, Layout, Strided};
use gradloom_runtime::{Array, AttentionSettings};

use super::Weighting;
use crate::{
    call::{
        Call, incoming,
        saved::{Role, Saved},
    },
    error::Result,
    generated as ops,
    rules::create::check_countable,
    shape,
    tensor::{Tensor, history::History},
};

/// How the arguments of a call become the routine's four dimensions.
pub(super) struct Fused {
    /// The dimensions before the heads, which become one.
    batch: Dims,
    /// The heads of the query, the key and the value.
    heads: [usize; 3],
    /// The shape of the result.
    result: Dims,
    keys: usize,
    /// The type in which the routine takes its operands.
    dtype: DType,
    /// Whether the mask needs a gradient.
    learns_mask: bool,
}

fn heads_of(shape: &[usize]) -> usize {
    shape.len().checked_sub(3).map_or(1, |dim| shape[dim])
}

/// A tensor with this view's strides, which no write to another tensor can reach.
pub(in crate::rules) fn unshared(array: Array) -> Tensor {
    Tensor::with_new_storage(array, History::default())
}

/// The array with size 1 where it only repeats itself, so that a copy of it stays small.
fn unexpanded(array: Array) -> Array {
    let dims =
        array.layout.dims().map(|(size, stride)| (if stride == 0 { 1 } else { size }, stride));
    array.view(Layout::from_dims(dims, array.layout.offset()))
}

impl Fused {
    /// `None` if the composite has to do the work, or to refuse it. The last two sizes of the
    /// query, the key and the value must fit one another.
    pub fn of(operands: [&Tensor; 3], weighting: &Weighting, dropout: f64) -> Option<Fused> {
        let [query, key, value] = operands;
        let is_plain = |tensor: &Tensor| tensor.numel() > 0 && !tensor.array().value.is_symbolic();
        if query.dtype().widened() != DType::F32
            || !operands.into_iter().chain(&weighting.mask).all(is_plain)
        {
            return None;
        }
        let (runtime, learns_mask) =
            (&query.device().0, weighting.mask.iter().any(Tensor::is_recorded));
        let can_drop = || {
            (0.0..1.0).contains(&dropout)
                && runtime.backend().has(Capability::AttentionDropout)
                && !runtime.draws_for_each_sample()
        };
        if dropout != 0.0 && !can_drop()
            || learns_mask && !runtime.backend().has(Capability::AttentionMaskGradient)
        {
            return None;
        }
        let [own, shared, of_value] = operands.map(|operand| heads_of(operand.shape()));
        let can_share = match weighting.grouped {
            true => own.is_multiple_of(shared) && operands.iter().all(|operand| operand.ndim() > 2),
            false => shared == own || shared == 1,
        };
        let [a, b, c] =
            operands.map(|operand| &operand.shape()[..operand.ndim().saturating_sub(3)]);
        let batch = shape::broadcast(a, b).ok()?;
        let rank = query.ndim().max(key.ndim());
        if !can_share
            || shared != of_value
            || value.ndim() > rank
            || !shape::broadcasts_to(c, &batch)
        {
            return None;
        }
        let result = [&batch[..], &[own, query.size(-2), value.size(-1)]].concat();
        let result = Dims::from_slice(&result[result.len() - rank..]);
        let (heads, keys) = ([own, shared, shared], key.size(-2));
        let mut fused = Fused { batch, heads, result, keys, dtype: query.dtype(), learns_mask };
        let scores = fused.scores();
        shape::check_limits(&fused.result).and(shape::check_limits(&scores)).ok()?;
        if dropout != 0.0 {
            check_countable(&scores).ok()?;
        }
        let mut types = [query.dtype(), DType::F32].into_iter();
        fused.dtype = types.find(|&dtype| fused.is_offered(dtype, operands, weighting))?;
        // The composite reads halves and columns in place, which is better for a long cache.
        let is_copied = |shared: &&Tensor| {
            shared.dtype() != fused.dtype || !Strided::has_contiguous_rows(shared.layout())
        };
        let copied: usize = [key, value].into_iter().filter(is_copied).map(Tensor::numel).sum();
        let is_worthwhile = copied <= 4 * scores.iter().product::<usize>();
        (is_worthwhile && weighting.mask.iter().all(|mask| fused.can_read(mask))).then_some(fused)
    }

    /// Whether the backend has the routine for operands of this type.
    fn is_offered(&self, dtype: DType, operands: [&Tensor; 3], weighting: &Weighting) -> bool {
        let [batch, heads, queries, value_width] = self.folded(self.heads[0], &self.result);
        let rows = (heads * queries).max(self.heads[1] * self.keys);
        let width = operands[0].size(-1).max(value_width).max(2);
        let dense = batch.saturating_mul(rows).saturating_mul(width);
        let viewed =
            operands.into_iter().chain(&weighting.mask).map(|view| view.array().value.numel());
        let largest = viewed.fold(dense, usize::max).saturating_mul(DType::F32.size());
        operands[0].device().0.backend().attends(dtype, [queries, self.keys], largest)
    }

    fn scores(&self) -> Dims {
        self.result[..self.result.len() - 1].iter().copied().chain([self.keys]).collect()
    }

    /// The routine's shape for the matrices that end `shape`.
    fn folded(&self, heads: usize, shape: &[usize]) -> [usize; 4] {
        [self.batch.iter().product(), heads, shape[shape.len() - 2], shape[shape.len() - 1]]
    }

    /// The same, with every dimension of the batch.
    fn unfolded(&self, heads: usize, shape: &[usize]) -> Vec<usize> {
        [&self.batch[..], &[heads], &shape[shape.len() - 2..]].concat()
    }

    fn fold(&self, heads: usize, array: Array) -> Array {
        let shape = array.shape();
        array.broadcast(&self.unfolded(heads, shape)).reshape(&self.folded(heads, shape))
    }

    /// Whether a mask is one that strides can spread over the folded scores.
    fn can_read(&self, mask: &Tensor) -> bool {
        let scores = self.scores();
        let folded = self.folded(self.heads[0], &scores);
        !mask.dtype().is_integer()
            && shape::broadcasts_to(mask.shape(), &scores)
            && mask.layout().broadcast(&scores).reshape(&folded).is_some()
    }

    /// Records a pass over the query, the key, the value, and then inputs that are already folded.
    fn record(
        &self,
        pass: AttentionPass,
        operands: [&Tensor; 3],
        others: impl IntoIterator<Item = Array>,
        weighting: &Weighting,
    ) -> Vec<Array> {
        let operands = [0, 1, 2].map(|at| self.fold(self.heads[at], operands[at].array()));
        let mask = weighting.mask.as_ref().map(|mask| {
            let dtype = if mask.dtype() == DType::Bool { DType::Bool } else { DType::F32 };
            self.fold(self.heads[0], unexpanded(mask.array()).cast(dtype).broadcast(&self.scores()))
        });
        let inputs = operands.into_iter().chain(others);
        let Weighting { causal, scale, dropout, .. } = *weighting;
        let mask_gradient = self.learns_mask && pass == AttentionPass::Backward;
        Array::attention(
            pass,
            inputs,
            mask,
            AttentionSettings { causal, scale, dropout, mask_gradient },
        )
    }

    /// The result is row-major, as on every device. Where heads are put side by side again, the
    /// compiler finds that the two copies cancel.
    pub fn apply(self, operands: [&Tensor; 3], weighting: Weighting) -> Result<Tensor> {
        let dtype = operands[0].dtype();
        let [query, key, value] = operands.map(|operand| ops::cast(operand, self.dtype));
        let operands = [&query?, &key?, &value?];
        let learned = weighting.mask.as_ref().filter(|_| self.learns_mask);
        let inputs = operands.into_iter().chain(learned);
        let edges = Call::enter("scaled_dot_product_attention").edges(inputs);
        let pass = if edges.is_some() { AttentionPass::Forward } else { AttentionPass::Inference };
        let outputs = self.record(pass, operands, [], &weighting);
        let rounded = outputs[0].clone().cast(self.dtype);
        let result = Tensor::from_array(rounded.dense().reshape(&self.result));
        if let Some(edges) = edges {
            let keep = |array: Array| Saved::new(&unshared(array), Role::Other);
            let users = &[0, 1, 2, 3][..3 + usize::from(self.learns_mask)];
            let save_mask = |mask: &Tensor| {
                if self.learns_mask { edges.save_input(3, mask, users) } else { keep(mask.array()) }
            };
            let node = AttentionBackward {
                operands: [0, 1, 2].map(|at| edges.save_input(at, operands[at], users)),
                outputs: [0, 1].map(|at| keep(outputs[at].clone())),
                mask: weighting.mask.as_ref().map(save_mask),
                weighting: Weighting { mask: None, ..weighting },
                fused: self,
            };
            edges.connect("ScaledDotProductAttentionBackward", node, [&result]);
        }
        ops::cast(&result, dtype)
    }
}

struct AttentionBackward {
    fused: Fused,
    /// Without its mask, which is saved.
    weighting: Weighting,
    mask: Option<Saved>,
    operands: [Saved; 3],
    /// The result and the statistics.
    outputs: [Saved; 2],
}

impl Backward<Tensor> for AttentionBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let (fused, grad) = (&self.fused, incoming(grads)?);
        let restore = |saved: &Saved, name| saved.restore_as_saved(context, name);
        let [query, key, value] = &self.operands;
        let operands =
            [&restore(query, "query")?, &restore(key, "key")?, &restore(value, "value")?];
        let mask = self.mask.as_ref().map(|mask| restore(mask, "attn_mask")).transpose()?;
        let weighting = Weighting { mask, ..self.weighting };
        // The routine has no derivative of its own, and would run once for each sample of a batch.
        let found = if is_grad_enabled() || grad.array().value.is_symbolic() {
            let learned = weighting.mask.as_ref().filter(|_| fused.learns_mask);
            weighting.composite_gradients(operands, learned, grad)?
        } else {
            // The backend has not agreed to a buffer that is larger than the result.
            let grad = grad.array();
            let grad = if grad.value.numel() > grad.layout.numel() { grad.dense() } else { grad };
            let others = [
                restore(&self.outputs[0], "result")?.array(),
                fused.fold(fused.heads[0], grad),
                restore(&self.outputs[1], "statistics")?.array(),
            ];
            let found = fused.record(AttentionPass::Backward, operands, others, &weighting);
            let unfolded = |(at, found): (usize, &Array)| {
                let Some(operand) = operands.get(at) else { return found.reshape(&fused.scores()) };
                let shape = fused.unfolded(fused.heads[at], operand.shape());
                found.reshape(&shape[shape.len() - fused.result.len()..])
            };
            found.iter().enumerate().map(unfolded).map(unshared).collect()
        };
        Ok((0..).zip(found).map(|(input, grad)| context.needs(input).then_some(grad)).collect())
    }

    fn saves(&self) -> bool {
        true
    }
}
