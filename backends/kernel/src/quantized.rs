//! Matrices of 4-bit or 8-bit numbers, and their products with `f32`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType};

/// How a matrix `[outputs, inputs]` is packed into `i32` words of shape `[panels, groups, lines, PANEL]`.
///
/// A *panel* is [`PANEL`](Self::PANEL) outputs, one in each column, and a *group* is [`GROUP`](Self::GROUP)
/// inputs. The first line of a group has the bits of each output's `f32` scale, and the second those of
/// its offset. Each further word has the levels of consecutive inputs, the first in its low bits. An
/// element is `level × scale + offset`. Whatever lies past the matrix is zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shape gives their meaning")]
pub struct Quantized {
    pub outputs: usize,
    pub inputs: usize,
    /// 4 or 8.
    pub bits: usize,
}

impl Quantized {
    /// The outputs that lie side by side, which are whole vectors on any processor.
    pub const PANEL: usize = 32;
    /// The inputs that share a scale and an offset, which add one bit to each.
    pub const GROUP: usize = 64;

    /// The shape of the words.
    pub fn shape(&self) -> [usize; 4] {
        let lines = 2 + Self::GROUP * self.bits / 32;
        [self.outputs.div_ceil(Self::PANEL), self.inputs.div_ceil(Self::GROUP), lines, Self::PANEL]
    }

    /// The position of the word that has an output's scale for a group.
    pub fn start(&self, output: usize, group: usize) -> usize {
        let [_, groups, lines, _] = self.shape();
        (output / Self::PANEL * groups + group) * lines * Self::PANEL + output % Self::PANEL
    }

    /// How far from that word an input's level is, and its shift there.
    fn place(&self, in_group: usize) -> (usize, usize) {
        ((2 + in_group * self.bits / 32) * Self::PANEL, in_group * self.bits % 32)
    }

    /// Rounds finite row-major elements to levels that are spread evenly from each group's least to its greatest.
    pub fn pack(&self, elements: &[f32]) -> Vec<i32> {
        let (mut words, top) = (vec![0; self.shape().iter().product()], (1u32 << self.bits) - 1);
        for (output, row) in elements.chunks(self.inputs.max(1)).enumerate() {
            for (group, run) in row.chunks(Self::GROUP).enumerate() {
                let widen = |[least, most]: [f32; 2], &it: &f32| [least.min(it), most.max(it)];
                let [least, most] = run.iter().fold([run[0]; 2], widen);
                let scale = ((f64::from(most) - f64::from(least)) / f64::from(top)) as f32;
                let words = &mut words[self.start(output, group)..];
                (words[0], words[Self::PANEL]) = (scale.to_bits() as i32, least.to_bits() as i32);
                let inverse = if scale > 0.0 { 1.0 / f64::from(scale) } else { 0.0 };
                for (input, &element) in run.iter().enumerate() {
                    let level = (f64::from(element) - f64::from(least)) * inverse + 0.5;
                    let (line, shift) = self.place(input);
                    words[line] |= ((level as u32).min(top) << shift) as i32;
                }
            }
        }
        words
    }

    /// The row-major elements that the words stand for.
    pub fn unpack(&self, words: &[i32]) -> Vec<f32> {
        let mut elements = vec![0.0; self.outputs * self.inputs];
        for (output, row) in elements.chunks_mut(self.inputs.max(1)).enumerate() {
            for (group, run) in row.chunks_mut(Self::GROUP).enumerate() {
                let words = &words[self.start(output, group)..];
                let [scale, offset] = [0, Self::PANEL].map(|at| f32::from_bits(words[at] as u32));
                for (input, element) in run.iter_mut().enumerate() {
                    let (line, shift) = self.place(input);
                    let level = words[line] as u32 >> shift & ((1 << self.bits) - 1);
                    *element = (f64::from(level) * f64::from(scale) + f64::from(offset)) as f32;
                }
            }
        }
        elements
    }
}

/// `f32[rows, inputs]` times the transpose of a packed matrix, or `f32[rows, outputs]` times the matrix
/// itself. The buffers are those rows, the words and the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the shapes give their meaning")]
pub struct QuantizedProduct {
    pub matrix: Quantized,
    pub rows: usize,
    /// Whether it goes from the outputs to the inputs, as a gradient does.
    pub is_backward: bool,
}

impl QuantizedProduct {
    /// The length of a row that it reads, and of one that it writes.
    pub fn widths(&self) -> [usize; 2] {
        let Quantized { outputs, inputs, .. } = self.matrix;
        if self.is_backward { [outputs, inputs] } else { [inputs, outputs] }
    }

    pub(crate) fn buffers(&self) -> Vec<BufferSpec> {
        let rows =
            |width: usize| BufferSpec { dtype: DType::F32, len: self.rows.saturating_mul(width) };
        let len = self.matrix.shape().into_iter().fold(1, usize::saturating_mul);
        let [read, written] = self.widths();
        vec![rows(read), BufferSpec { dtype: DType::I32, len }, rows(written)]
    }
}

impl fmt::Display for QuantizedProduct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, bits, [read, written]) = (self.rows, self.matrix.bits, self.widths());
        write!(f, "product of f32[{rows}, {read}] and {bits}-bit [{read}, {written}]")
    }
}
