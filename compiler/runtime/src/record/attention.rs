//! The recording of attention, whose routine reads views where they are.

use std::sync::Arc;

use gradloom_kernel::{Attention, AttentionPass, BufferSpec, Layout, Routine, Scalar, Strided};

use crate::record::{array::Array, routine::RoutineCall};

/// What a pass of [`Attention`] takes besides arrays.
#[doc(hidden)]
pub struct AttentionSettings {
    pub causal: bool,
    pub scale: f64,
    /// The random stream, and the probability.
    pub dropout: Option<(u64, f64)>,
    pub mask_gradient: bool,
}

#[doc(hidden)]
impl Array {
    /// The outputs of one pass of [`Attention`], which gives the inputs' shapes and types. The
    /// backend must have that routine. Only inputs whose rows are not contiguous are copied.
    pub fn attention(
        pass: AttentionPass,
        operands: impl IntoIterator<Item = Array>,
        mask: Option<Array>,
        settings: AttentionSettings,
    ) -> Vec<Array> {
        let readable = |operand: Array| {
            if Strided::has_contiguous_rows(&operand.layout) { operand } else { operand.dense() }
        };
        let views: Vec<_> = operands.into_iter().map(readable).chain(mask).collect();
        let strided = |view: &Array| Strided {
            buffer: BufferSpec { dtype: view.dtype(), len: view.value.numel() },
            layout: Layout::from_dims(view.layout.dims(), 0),
        };
        let AttentionSettings { causal, scale, dropout, mask_gradient } = settings;
        let plain = Attention::new(pass, causal, views.iter().map(strided).collect());
        let mut attention = Attention { dropout: dropout.is_some(), mask_gradient, ..plain };
        let offsets = views.iter().map(|view| view.layout.offset().into());
        let mut params: Vec<_> = [Scalar::Float(scale)].into_iter().chain(offsets).collect();
        if let Some((stream, p)) = dropout {
            params.extend([Scalar::Int(stream as i64), p.into()]);
        } else if pass == AttentionPass::Inference && !views[1].is_whole() {
            params.push(attention.sizes().keys.into());
            attention = Attention { open: true, ..attention.with_keys(1) };
        }
        let (layouts, routine) = (attention.outputs(), Routine::Attention(Arc::new(attention)));
        let values = views.into_iter().map(|view| view.value.whole());
        let call = RoutineCall::new(Arc::new(routine), values, params);
        let output = |(position, layout): (u32, Layout)| {
            let mut in_memory = Vec::from_iter(layout.dims());
            in_memory.sort_by_key(|&(_, stride)| -stride);
            call.output(position, Layout::from_dims(in_memory, 0).shape()).view(layout)
        };
        (0..).zip(layouts).map(output).collect()
    }
}
