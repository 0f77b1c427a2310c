//! Small tensors on the host, in which a model computes its shapes without waiting for a device.

use gradloom::Scalar;

/// The most elements of a tensor that is computed on the host.
pub(crate) const HOST_LIMIT: usize = 64;

/// Row-major elements.
#[derive(Debug)]
pub(crate) struct Host {
    pub shape: Vec<usize>,
    pub elements: Vec<Scalar>,
}

impl Host {
    fn strides(&self) -> Vec<usize> {
        (1..=self.shape.len()).map(|next| self.shape[next..].iter().product()).collect()
    }

    /// A tensor of `shape`. Each element is the one of this at the sum of `offset(axis, position)`.
    fn pick(&self, shape: Vec<usize>, offset: impl Fn(usize, usize) -> usize) -> Host {
        let element = |mut flat: usize| {
            let mut source = 0;
            for (axis, size) in shape.iter().enumerate().rev() {
                source += offset(axis, flat % size);
                flat /= size;
            }
            self.elements[source]
        };
        Host { elements: (0..shape.iter().product()).map(element).collect(), shape }
    }

    /// `shape` is one that this broadcasts to.
    pub fn expand(&self, shape: &[usize]) -> Host {
        let (added, strides) = (shape.len() - self.shape.len(), self.strides());
        self.pick(shape.to_vec(), |axis, at| match axis.checked_sub(added) {
            Some(own) if self.shape[own] > 1 => at * strides[own],
            _ => 0,
        })
    }

    pub fn permute(&self, order: &[usize]) -> Host {
        let (shape, strides) = (order.iter().map(|&it| self.shape[it]).collect(), self.strides());
        self.pick(shape, |axis, at| at * strides[order[axis]])
    }

    /// `count` parts along an axis, of which part `i` is this one's part `source(i)`.
    pub fn take(&self, along: usize, count: usize, source: impl Fn(usize) -> usize) -> Host {
        let (mut shape, strides) = (self.shape.clone(), self.strides());
        shape[along] = count;
        self.pick(shape, |axis, at| strides[axis] * if axis == along { source(at) } else { at })
    }

    /// Joins parts along an axis, to a tensor of `shape`.
    pub fn cat(parts: &[&Host], axis: usize, shape: Vec<usize>) -> Host {
        let rows = if shape.contains(&0) { 0 } else { shape[..axis].iter().product() };
        let mut elements = Vec::new();
        for row in 0..rows {
            for part in parts {
                let width = part.elements.len() / rows;
                elements.extend(&part.elements[row * width..][..width]);
            }
        }
        Host { shape, elements }
    }
}
