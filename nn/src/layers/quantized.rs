//! Fully connected layers whose frozen weights have 4 or 8 bits.

use gradloom_kernel::Quantized;
use gradloom_ops::{DType, Tensor, autocast_dtype, extend::or_panic, quantized_linear};

use super::Linear;

/// A weight is packed in slabs of about this size, so that no copy of it is made whole.
const SLAB_ELEMENTS: usize = 1 << 20;

/// What the words in a layer's `weight` stand for.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub matrix: Quantized,
    /// The type that the weight had.
    pub dtype: DType,
}

impl Packing {
    #[track_caller]
    pub fn linear(&self, input: &Tensor, words: &Tensor, bias: &Option<Tensor>) -> Tensor {
        let product = or_panic(quantized_linear(input, words, self.matrix));
        let output = bias.iter().fold(product, |product, bias| product + bias);
        output.cast(autocast_dtype().unwrap_or(input.dtype()))
    }
}

impl Linear {
    /// Rounds the weight to 4 or 8 bits, and freezes it. Gradients still reach the input, the bias and an adapter.
    ///
    /// Each run of 64 inputs has a scale and an offset, which add one bit to each element. `weight` then
    /// holds the packed words. Whatever was tied to it keeps the floats.
    #[track_caller]
    pub fn quantize(&mut self, bits: u32) {
        assert!(matches!(bits, 4 | 8), "quantize: a weight can have 4 or 8 bits, not {bits}");
        assert!(
            self.lengths.get().is_none(),
            "quantize: the layer is weight-normed: call `into_plain` first"
        );
        if self.bits() == Some(bits) {
            return;
        }
        self.dequantize();
        let ((outputs, inputs, dtype), device) = (self.described(), self.weight.device().clone());
        assert!(dtype.is_float(), "quantize: the weight is {dtype}, but must be of a float type");
        let matrix = Quantized { outputs, inputs, bits: bits as usize };
        let mut words = Vec::with_capacity(matrix.shape().iter().product());
        let step = (SLAB_ELEMENTS / inputs.max(1)).max(1).next_multiple_of(Quantized::PANEL);
        for start in (0..outputs).step_by(step) {
            let slab = Quantized { outputs: step.min(outputs - start), ..matrix };
            let rows = self.weight.detach().narrow(0, start, slab.outputs);
            let elements = rows.cast(DType::F32).to_vec::<f32>();
            let is_finite = elements.iter().fold(true, |all, element| all & element.is_finite());
            assert!(is_finite, "quantize: the weight holds NaN or an infinity");
            words.extend(slab.pack(&elements));
        }
        let words = Tensor::from_weight_bytes(
            bytemuck::cast_slice(&words),
            DType::I32,
            &matrix.shape(),
            &device,
        );
        (self.weight, self.packing) = (or_panic(words), Some(Packing { matrix, dtype }));
    }

    /// Gives a quantised layer a frozen float weight again, with the rounded values.
    #[track_caller]
    pub fn dequantize(&mut self) {
        let Some(Packing { matrix, dtype }) = self.packing else { return };
        assert!(
            self.weight.shape() == matrix.shape(),
            "dequantize: the packed weight has been replaced"
        );
        let (elements, shape) =
            (matrix.unpack(&self.weight.to_vec()), [matrix.outputs, matrix.inputs]);
        let weight = Tensor::from_weight_bytes(
            bytemuck::cast_slice(&elements),
            DType::F32,
            &shape,
            self.weight.device(),
        );
        (self.weight, self.packing) = (or_panic(weight).cast(dtype), None);
    }

    /// The bits of each element of the weight, if it is quantised.
    pub fn bits(&self) -> Option<u32> {
        self.packing.map(|packing| packing.matrix.bits as u32)
    }

    /// The outputs, the inputs and the type of the weight as floats.
    #[track_caller]
    pub(super) fn described(&self) -> (usize, usize, DType) {
        match self.packing {
            Some(Packing { matrix, dtype }) => (matrix.outputs, matrix.inputs, dtype),
            None => (self.weight.size(0), self.weight.size(1), self.weight.dtype()),
        }
    }
}
