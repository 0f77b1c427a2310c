//! The attention routine: `softmax(query · keyᵀ · scale + mask) · value`, and its gradients.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType, Layout, Routine, Scalar, verify::lies_within};

/// One pass of attention, which needs no memory of the size of the scores.
///
/// The query, the key, the value and all gradients are `f32`, or else all `f16`: then sums are in
/// `f32`, and weights and their gradients may be rounded before they are factors. The result and
/// the statistics are always `f32`, since the backward pass subtracts numbers that nearly cancel.
///
/// Unlike other routines, it reads its inputs through strides. Its parameters are the scale, and
/// then the offset of each input.
///
/// A score that causality or a `bool` mask hides is minus infinity and has no gradient. An `f32`
/// mask is added after that. A row's weights are `exp(score - shift) × norm`. `shift` is its
/// greatest score, or 0 if that is infinite, and `norm` is the reciprocal of the sum, or 1 if that
/// is 0. These *statistics* are the logsumexp in two parts, since a large shift would absorb the
/// other. A weight of 0 is still a factor, so a NaN in a hidden value shows. But a backend may skip
/// a block of 32 or more queries by as many keys if causality hides all of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attention {
    /// What it computes.
    pub pass: AttentionPass,
    /// Whether query `i` sees only the keys up to `i`.
    pub causal: bool,
    /// Whether a last parameter gives the number of keys, in place of the inputs' layouts. A cache
    /// that grows within its buffer then needs one plan. Only for inference.
    pub open: bool,
    /// Whether weights are dropped after the softmax. Two last parameters give a random stream and
    /// the probability `p`. A weight is multiplied by `1 / (1 - p)` if the stream's
    /// [`uniform`](crate::evaluate::uniform) at its row-major position is at least `p`, and else by 0.
    #[serde(default)]
    pub dropout: bool,
    /// Whether a backward pass has a fourth output: the gradient of its `f32` mask, row-major.
    #[serde(default)]
    pub mask_gradient: bool,
    /// The inputs of the pass, whose rows are contiguous, and then the mask if there is one.
    ///
    /// | input | shape |
    /// |---|---|
    /// | query | `[batch, heads, queries, width]` |
    /// | key | `[batch, shared_heads, keys, width]` |
    /// | value | `[batch, shared_heads, keys, value_width]` |
    /// | result, and its gradient | `[batch, heads, queries, value_width]` |
    /// | statistics | `[batch, heads, queries, 2]` |
    /// | mask | `[batch, heads, queries, keys]` |
    pub inputs: Vec<Strided>,
}

/// The inputs and outputs of an [`Attention`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AttentionPass {
    /// From query, key and value to the result.
    Inference,
    /// From the same to the result and the statistics.
    Forward,
    /// From query, key, value, result, its gradient and the statistics, to the gradients of the
    /// first three. Its scores have the bits that they had in the forward pass.
    Backward,
}

/// An input that is part of a buffer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Strided {
    /// All of the buffer.
    pub buffer: BufferSpec,
    /// Four dimensions. Its offset is 0, as a launch brings the real one.
    pub layout: Layout,
}

/// The sizes of an [`Attention`]. Each run of `heads / shared_heads` heads shares keys and values.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the shapes of the inputs give their meaning")]
pub struct AttentionSizes {
    pub batch: usize,
    pub heads: usize,
    pub shared_heads: usize,
    pub queries: usize,
    pub keys: usize,
    pub width: usize,
    pub value_width: usize,
}

impl Strided {
    /// Whether a layout's last dimension can be read as a slice.
    pub fn has_contiguous_rows(layout: &Layout) -> bool {
        layout.dims().next_back().is_some_and(|(size, stride)| size == 1 || stride == 1)
    }

    /// A dense layout with this one's order of heads and rows, and rows of `width`.
    fn dense_like(&self, width: usize) -> Layout {
        let (shape, strides) = (self.layout.shape(), self.layout.strides());
        if strides[1] != 0 && strides[1].abs() < strides[2].abs() {
            Layout::contiguous(&[shape[0], shape[2], shape[1], width]).permute(&[0, 2, 1, 3])
        } else {
            Layout::contiguous(&[shape[0], shape[1], shape[2], width])
        }
    }

    fn fits_at(&self, offset: Scalar) -> bool {
        let Scalar::Int(offset) = offset else { return false };
        lies_within(offset.into(), self.layout.dims(), self.buffer.len)
    }
}

impl Attention {
    /// A pass with a fixed number of keys, no dropout and no gradient of a mask.
    pub fn new(pass: AttentionPass, causal: bool, inputs: Vec<Strided>) -> Attention {
        Attention { pass, causal, open: false, dropout: false, mask_gradient: false, inputs }
    }

    /// The stream, the probability and the factor of its dropout, from a launch's parameters.
    pub fn dropout_of(&self, params: &[Scalar]) -> Option<(u64, f32, f32)> {
        let (true, [.., stream, p]) = (self.dropout, params) else { return None };
        Some((stream.to_i64() as u64, p.to_f32(), (1.0 / (1.0 - p.to_f64())) as f32))
    }

    pub(crate) fn params(&self) -> usize {
        1 + self.inputs.len() + usize::from(self.open) + 2 * usize::from(self.dropout)
    }

    /// The position of the mask among the inputs, whether there is one or not.
    pub fn mask_position(&self) -> usize {
        if self.pass == AttentionPass::Backward { 6 } else { 3 }
    }

    /// The same with another number of keys, and no longer [`open`](Attention::open).
    pub fn with_keys(&self, keys: usize) -> Attention {
        let mut resized = Attention { open: false, ..self.clone() };
        for (input, dim) in [(1, 2), (2, 2), (self.mask_position(), 3)] {
            let Some(Strided { layout, .. }) = resized.inputs.get_mut(input) else { continue };
            let resize = |(at, (size, stride))| (if at == dim { keys } else { size }, stride);
            *layout = Layout::from_dims(layout.dims().enumerate().map(resize), 0);
        }
        resized
    }

    /// For an [`open`](Attention::open) one: the equivalent routine with this launch's number of
    /// keys, and its parameters. The caller must verify both.
    pub fn close<'a>(&self, params: &'a [Scalar]) -> (Routine, &'a [Scalar]) {
        let (keys, rest) =
            params.split_last().map_or((0, params), |(keys, rest)| (keys.to_i64(), rest));
        (Routine::Attention(self.with_keys(keys.try_into().unwrap_or(0)).into()), rest)
    }

    /// The type of the query, the key and the value.
    pub fn dtype(&self) -> DType {
        self.inputs[0].buffer.dtype
    }

    /// The type of the mask, if there is one.
    pub fn mask_dtype(&self) -> Option<DType> {
        self.inputs.get(self.mask_position()).map(|mask| mask.buffer.dtype)
    }

    /// The sizes that the query, the key and the value give.
    pub fn sizes(&self) -> AttentionSizes {
        let [query, key, value] = [0, 1, 2].map(|input| self.inputs[input].layout.shape());
        AttentionSizes {
            batch: query[0],
            heads: query[1],
            shared_heads: key[1],
            queries: query[2],
            keys: key[2],
            width: query[3],
            value_width: value[3],
        }
    }

    /// Where the elements of each output lie in its buffer, which they fill. The result has the
    /// query's order of heads and rows, and a gradient that of its input.
    pub fn outputs(&self) -> Vec<Layout> {
        let AttentionSizes { batch, heads, queries, keys, value_width, .. } = self.sizes();
        let result = || self.inputs[0].dense_like(value_width);
        let gradient = |input: &Strided| input.dense_like(input.layout.shape()[3]);
        match self.pass {
            AttentionPass::Inference => vec![result()],
            AttentionPass::Forward => {
                vec![result(), Layout::contiguous(&[batch, heads, queries, 2])]
            }
            AttentionPass::Backward => {
                let of_mask = || Layout::contiguous(&[batch, heads, queries, keys]);
                self.inputs[..3]
                    .iter()
                    .map(gradient)
                    .chain(self.mask_gradient.then(of_mask))
                    .collect()
            }
        }
    }

    pub(crate) fn buffers(&self) -> Vec<BufferSpec> {
        let dtype = if self.pass == AttentionPass::Backward { self.dtype() } else { DType::F32 };
        let output = |layout: Layout| BufferSpec { dtype, len: layout.numel() };
        let inputs = self.inputs.iter().map(|input| input.buffer);
        inputs.chain(self.outputs().into_iter().map(output)).collect()
    }

    pub(crate) fn is_valid(&self) -> bool {
        let count = self.mask_position();
        let is_placed = |Strided { layout, .. }: &Strided| {
            layout.rank() == 4 && layout.numel() > 0 && layout.offset() == 0
        };
        if !(count..=count + 1).contains(&self.inputs.len()) || !self.inputs.iter().all(is_placed) {
            return false;
        }
        let AttentionSizes { batch, heads, shared_heads, queries, keys, width, value_width } =
            self.sizes();
        let of_queries = |width| [batch, heads, queries, width];
        let of_keys = |width| [batch, shared_heads, keys, width];
        let result = of_queries(value_width);
        let shapes = [
            of_queries(width),
            of_keys(width),
            of_keys(value_width),
            result,
            result,
            of_queries(2),
        ];
        let is_operand = |(at, (input, shape)): (usize, (&Strided, [usize; 4]))| {
            input.buffer.dtype == if matches!(at, 3 | 5) { DType::F32 } else { self.dtype() }
                && input.layout.shape() == shape
                && Strided::has_contiguous_rows(&input.layout)
        };
        let is_mask = |mask: &Strided| {
            matches!(mask.buffer.dtype, DType::Bool | DType::F32)
                && mask.layout.shape() == of_queries(keys)
        };
        matches!(self.dtype(), DType::F32 | DType::F16)
            && heads.is_multiple_of(shared_heads)
            && (!self.open || self.pass == AttentionPass::Inference && !self.dropout)
            && (!self.mask_gradient
                || self.pass == AttentionPass::Backward
                    && self.dtype() == DType::F32
                    && self.mask_dtype() == Some(DType::F32))
            && self.inputs[..count].iter().zip(shapes).enumerate().all(is_operand)
            && self.inputs[count..].iter().all(is_mask)
    }

    /// Whether the offsets among these parameters keep every input within its buffer.
    pub(crate) fn stays_within(&self, params: &[Scalar]) -> bool {
        self.inputs.iter().zip(&params[1..]).all(|(input, &offset)| input.fits_at(offset))
    }
}

impl fmt::Display for Attention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let causal = if self.causal { "causal " } else { "" };
        let pass = format!("{:?}", self.pass).to_lowercase();
        let [query, value] = [0, 2].map(|input| self.inputs[input].layout.shape());
        let dtype = self.dtype();
        write!(f, "{causal}attention {pass} of {dtype}{query:?} over {dtype}{value:?}")?;
        if self.open {
            f.write_str(" for any number of keys")?;
        }
        if self.dropout {
            f.write_str(" with dropout")?;
        }
        self.mask_dtype().map_or(Ok(()), |dtype| write!(f, " with a mask of {dtype}"))
    }
}
