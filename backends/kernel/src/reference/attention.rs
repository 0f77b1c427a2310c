//! What attention means, one query at a time. Scores are rounded to `f32`, and the rest is in `f64`.

use super::Memory;
use crate::{Attention, AttentionPass, AttentionSizes, Buffer, DType, Layout, Scalar, evaluate};

/// A batch, a head and a row.
type Row = [usize; 3];

/// An input or an output.
struct Table {
    elements: Vec<f64>,
    layout: Layout,
    offset: isize,
}

impl Table {
    fn position(&self, [batch, head, row]: Row, column: usize) -> usize {
        let steps = [batch, head, row, column].into_iter().zip(self.layout.strides());
        steps.fold(self.offset, |at, (index, stride)| at + index as isize * stride) as usize
    }

    fn row(&self, row: Row) -> Vec<f64> {
        let element = |column| self.elements[self.position(row, column)];
        (0..self.layout.shape()[3]).map(element).collect()
    }

    fn add(&mut self, row: Row, factor: f64, terms: &[f64]) {
        for (column, term) in terms.iter().enumerate() {
            let at = self.position(row, column);
            self.elements[at] += factor * term;
        }
    }
}

struct Pass<'a> {
    attention: &'a Attention,
    sizes: AttentionSizes,
    scale: f32,
    dropout: Option<(u64, f32, f32)>,
    inputs: Vec<Table>,
    outputs: Vec<Table>,
}

pub(super) fn run(attention: &Attention, buffers: &[&Buffer], params: &[Scalar]) {
    let input = |at: usize| {
        let (buffer, memory) = (buffers[at], buffers[at].memory::<Memory>().read());
        let element = |index| Scalar::read(buffer.dtype(), &memory, index).to_f64();
        Table {
            elements: (0..buffer.numel()).map(element).collect(),
            layout: attention.inputs[at].layout.clone(),
            offset: params[1 + at].to_i64() as isize,
        }
    };
    let zeros = |layout: Layout| Table { elements: vec![0.0; layout.numel()], layout, offset: 0 };
    let mut pass = Pass {
        attention,
        sizes: attention.sizes(),
        scale: params[0].to_f32(),
        dropout: attention.dropout_of(params),
        inputs: (0..attention.inputs.len()).map(input).collect(),
        outputs: attention.outputs().into_iter().map(zeros).collect(),
    };
    let AttentionSizes { batch, heads, queries, .. } = pass.sizes;
    for index in 0..batch * heads * queries {
        let row = [index / queries / heads, index / queries % heads, index % queries];
        match attention.pass {
            AttentionPass::Backward => pass.backward(row),
            AttentionPass::Inference | AttentionPass::Forward => pass.forward(row),
        }
    }
    for (buffer, output) in buffers[attention.inputs.len()..].iter().zip(pass.outputs) {
        let mut memory = buffer.memory::<Memory>().write();
        for (at, element) in output.elements.into_iter().enumerate() {
            Scalar::Float(element).write(buffer.dtype(), &mut memory, at);
        }
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Pass<'_> {
    fn shared(&self, [batch, head, _]: Row, key: usize) -> Row {
        [batch, head / (self.sizes.heads / self.sizes.shared_heads), key]
    }

    /// The score of each key, and whether the query sees it.
    fn scores(&self, row: Row) -> Vec<(f64, bool)> {
        let (query, mask_dtype) = (self.inputs[0].row(row), self.attention.mask_dtype());
        let mask = self.inputs.get(self.attention.mask_position()).map(|mask| mask.row(row));
        let score = |key: usize| {
            let (allowed, added) = match &mask {
                Some(mask) if mask_dtype == Some(DType::Bool) => (mask[key] != 0.0, 0.0),
                Some(mask) => (true, mask[key] as f32),
                None => (true, 0.0),
            };
            let seen = allowed && (key <= row[2] || !self.attention.causal);
            let product = dot(&query, &self.inputs[1].row(self.shared(row, key))) as f32;
            let score = if seen { product * self.scale } else { f32::NEG_INFINITY };
            (f64::from(score + added), seen)
        };
        (0..self.sizes.keys).map(score).collect()
    }

    /// What dropout multiplies a weight by.
    fn kept(&self, [batch, head, query]: Row, key: usize) -> f64 {
        let Some((stream, p, factor)) = self.dropout else { return 1.0 };
        let AttentionSizes { heads, queries, keys, .. } = self.sizes;
        let position = ((batch * heads + head) * queries + query) * keys + key;
        if evaluate::uniform(stream, position as u32) >= p { factor.into() } else { 0.0 }
    }

    fn forward(&mut self, row: Row) {
        let scores = self.scores(row);
        let greatest = scores.iter().fold(f64::NEG_INFINITY, |most, (score, _)| score.max(most));
        let shift = if greatest.is_finite() { greatest } else { 0.0 };
        let sum: f64 = scores.iter().map(|(score, _)| (score - shift).exp()).sum();
        let norm = if sum == 0.0 { 1.0 } else { 1.0 / sum };
        for (key, (score, _)) in scores.into_iter().enumerate() {
            let value = self.inputs[2].row(self.shared(row, key));
            let weight = (score - shift).exp() * norm * self.kept(row, key);
            self.outputs[0].add(row, weight, &value);
        }
        if let Some(statistics) = self.outputs.get_mut(1) {
            statistics.add(row, 1.0, &[shift, norm]);
        }
    }

    fn backward(&mut self, row: Row) {
        let [query, result, grad, statistics] = [0, 3, 4, 5].map(|at| self.inputs[at].row(row));
        let (mean, scale) = (dot(&grad, &result), f64::from(self.scale));
        for (position, (score, seen)) in self.scores(row).into_iter().enumerate() {
            let shared = self.shared(row, position);
            let [key, value] = [1, 2].map(|at| self.inputs[at].row(shared));
            let weight = (score - statistics[0]).exp() * statistics[1];
            let kept = self.kept(row, position);
            let slope = weight * (kept * dot(&grad, &value) - mean);
            if let Some(of_mask) = self.outputs.get_mut(3) {
                let at = of_mask.position(row, position);
                of_mask.elements[at] = slope;
            }
            let slope = if seen { slope } else { 0.0 };
            self.outputs[0].add(row, slope * scale, &key);
            self.outputs[1].add(shared, slope * scale, &query);
            self.outputs[2].add(shared, weight * kept, &grad);
        }
    }
}
