//! Cases for attention: every pass, over ragged sizes, strides, masks and special values.

use std::sync::Arc;

use fastrand::Rng;

use super::{RoutineCase, Tolerance, case_builder::pick};
use crate::{
    Attention, AttentionPass, BufferSpec, DType, Layout, Reference, Routine, Scalar, Strided,
};

/// Batch, shared heads, the heads that share each, queries, keys, width and value width.
const SIZES: [[usize; 7]; 14] = [
    [1, 1, 1, 1, 1, 1, 1],
    [2, 2, 1, 3, 5, 4, 2],
    [2, 3, 1, 1, 301, 64, 64],
    [1, 2, 2, 1, 197, 21, 75],
    [1, 1, 4, 2, 97, 16, 9],
    [3, 3, 1, 33, 33, 8, 8],
    [1, 2, 3, 45, 50, 19, 7],
    [1, 1, 1, 131, 131, 32, 40],
    [2, 1, 1, 200, 17, 5, 33],
    [1, 1, 1, 23, 290, 70, 16],
    [1, 1, 5, 110, 110, 3, 6],
    [9, 2, 2, 30, 5, 61, 70],
    [1, 1, 70, 2, 3, 2, 2],
    [1, 2, 1, 72, 68, 136, 132],
];

/// An input, with its offset and the bytes of its buffer.
#[derive(Clone)]
struct Input {
    strided: Strided,
    offset: usize,
    bytes: Vec<u8>,
}

impl Input {
    /// All of a buffer.
    fn whole(layout: Layout, bytes: Vec<u8>) -> Input {
        let buffer = BufferSpec { dtype: DType::F32, len: layout.numel() };
        Input { strided: Strided { buffer, layout }, offset: 0, bytes }
    }

    /// A view of a buffer whose other elements are NaN.
    fn placed(view: Layout, len: usize, dtype: DType, mut element: impl FnMut() -> f64) -> Input {
        let mut bytes = vec![0; len * dtype.size()];
        let mut write =
            |at, value: f64| Scalar::Float(value).cast(dtype).write(dtype, &mut bytes, at);
        (0..len).for_each(|at| write(at, f64::NAN));
        view.positions().for_each(|at| write(at, element()));
        let (buffer, layout) = (BufferSpec { dtype, len }, Layout::from_dims(view.dims(), 0));
        Input { strided: Strided { buffer, layout }, offset: view.offset(), bytes }
    }

    /// Numbers that may be transposed, sliced, reversed or the same in every batch.
    fn random(rng: &mut Rng, dtype: DType, shape: [usize; 4]) -> Input {
        let order = pick(rng, &[[0, 1, 2, 3], [0, 2, 1, 3]]);
        let spare = shape.map(|_| pick(rng, &[0, 0, 1]));
        let whole = Layout::contiguous(&order.map(|dim| shape[dim] + spare[dim])).permute(&order);
        let crop = |view: Layout, dim: usize| view.slice(dim, spare[dim], shape[dim], 1);
        let view = (0..4).fold(whole.clone(), crop);
        let view = match rng.u8(..6) {
            0 => view.slice(2, shape[2] - 1, shape[2], -1),
            1 => view.slice(0, 0, 1, 1).broadcast(&shape),
            _ => view,
        };
        Self::placed(view, whole.numel(), dtype, || 2.0 * rng.f64() - 1.0)
    }

    /// A mask that may be transposed or repeated, and may leave a query nothing to attend to.
    fn mask(rng: &mut Rng, dtype: DType, shape: [usize; 4]) -> Input {
        let own = shape.map(|size| pick(rng, &[1, size, size]));
        let order = pick(rng, &[[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 3, 2]]);
        let whole = Layout::contiguous(&order.map(|dim| own[dim])).permute(&order);
        let hidden = pick(rng, &[0.3, 0.97]);
        Self::placed(whole.broadcast(&shape), whole.numel(), dtype, || {
            match (dtype, rng.f64() < hidden) {
                (DType::Bool, hides) => f64::from(u8::from(!hides)),
                (_, true) => pick(rng, &[f64::NEG_INFINITY, f32::MIN.into()]),
                (_, false) => 4.0 * rng.f64(),
            }
        })
    }

    fn spoil(&mut self, rng: &mut Rng) {
        let layout = Layout::from_dims(self.strided.layout.dims(), self.offset);
        let at = layout.positions().nth(rng.usize(..layout.numel())).expect("it is in range");
        let special = pick(rng, &[f64::NAN, f64::INFINITY, f64::NEG_INFINITY]);
        Scalar::Float(special).write(self.strided.buffer.dtype, &mut self.bytes, at);
    }
}

impl RoutineCase {
    /// The three passes of attention, with and without causality, masks, infinities and NaN.
    pub fn attentions(seed: u64) -> Vec<RoutineCase> {
        Self::attentions_within(seed, DType::F32, usize::MAX)
    }

    /// The same in a type, for a backend that skips the hidden blocks of scores. With more queries
    /// or keys than `block`, a case has either causality or a spoiled input.
    pub fn attentions_within(seed: u64, dtype: DType, block: usize) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let mut cases = Vec::new();
        for sizes in SIZES {
            for (causal, spoiled) in [(false, false), (true, false), (rng.u8(..4) > 0, true)] {
                let causal = causal && !(spoiled && sizes[3].max(sizes[4]) > block);
                cases.extend(passes(rng, dtype, sizes, [causal, spoiled, false]));
            }
        }
        cases
    }

    /// The three passes with dropout, and with the gradient of any `f32` mask.
    pub fn attentions_in_training(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let kinds = SIZES.into_iter().flat_map(|sizes| [(sizes, false), (sizes, true)]);
        kinds
            .flat_map(|(sizes, causal)| passes(rng, DType::F32, sizes, [causal, false, true]))
            .collect()
    }

    /// The three passes without causality, for a batch, shared heads, heads that share one, queries,
    /// keys, a width and a value's width. If it is `spoiled`, an input has an infinity or a NaN.
    pub fn attention(
        seed: u64,
        dtype: DType,
        sizes: [usize; 7],
        spoiled: bool,
    ) -> [RoutineCase; 3] {
        passes(&mut Rng::with_seed(seed), dtype, sizes, [false, spoiled, false])
    }
}

fn passes(
    rng: &mut Rng,
    dtype: DType,
    sizes: [usize; 7],
    [causal, spoiled, trains]: [bool; 3],
) -> [RoutineCase; 3] {
    let [batch, shared_heads, group, queries, keys, width, value_width] = sizes;
    let of_queries = |width| [batch, shared_heads * group, queries, width];
    let of_keys = |width| [batch, shared_heads, keys, width];
    let shapes = [of_queries(width), of_keys(width), of_keys(value_width), of_queries(value_width)];
    let mut inputs = shapes.map(|shape| Input::random(rng, dtype, shape));
    if spoiled {
        inputs[rng.usize(..4)].spoil(rng);
    }
    let [query, key, value, grad] = inputs;
    let mask = pick(rng, &[None, None, Some(DType::Bool), Some(DType::F32)])
        .map(|dtype| Input::mask(rng, dtype, of_queries(keys)));
    let scale = pick(rng, &[1.0, 3.0, -1.0]) / (width as f64).sqrt();
    // Rounding to `f16` is off by up to 5e-4, in the factors of a sum and again in the sum.
    let tolerance = if dtype == DType::F16 { 4e-3 } else { 1e-5 };
    let dropout = (trains && rng.u8(..4) > 0).then(|| [Scalar::Int(rng.i64(..)), 0.3.into()]);
    let learns = trains && mask.iter().any(|mask| mask.strided.buffer.dtype == DType::F32);
    let case = |pass, inputs: &[&Input]| {
        let inputs = Vec::from_iter(inputs.iter().copied().chain(&mask));
        let strided = inputs.iter().map(|input| input.strided.clone()).collect();
        let attention = Arc::new(Attention {
            dropout: dropout.is_some(),
            mask_gradient: learns && pass == AttentionPass::Backward,
            ..Attention::new(pass, causal, strided)
        });
        let outputs = attention.outputs();
        let specs = attention.buffers().split_off(inputs.len());
        let rubbish = specs.iter().map(|spec| vec![0x55; spec.len * spec.dtype.size()]);
        let offsets = inputs.iter().map(|input| input.offset.into());
        let case = RoutineCase {
            routine: Routine::Attention(attention),
            contents: inputs.iter().map(|input| input.bytes.clone()).chain(rubbish).collect(),
            params: [scale.into()]
                .into_iter()
                .chain(offsets)
                .chain(dropout.into_iter().flatten())
                .collect(),
            tolerance: Tolerance { relative: tolerance, absolute: tolerance },
        };
        (case, outputs)
    };
    let (inference, _) = case(AttentionPass::Inference, &[&query, &key, &value]);
    let (forward, layouts) = case(AttentionPass::Forward, &[&query, &key, &value]);
    let written = forward.run(&Reference::default()).expect("the case is valid");
    let [result, statistics] = [0, 1].map(|at| {
        Input::whole(layouts[at].clone(), written[forward.routine.inputs() + at].clone())
    });
    let (backward, _) =
        case(AttentionPass::Backward, &[&query, &key, &value, &result, &grad, &statistics]);
    [inference, forward, backward]
}
