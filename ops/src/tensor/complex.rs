//! A complex tensor is a real one with a last dimension for the two parts, and a mark on its handle.
//!
//! Its shape and its type leave that dimension out. Its layout, its array and its history do not, so
//! kernels and the grad graph see only real numbers. The gradient of the pairs is PyTorch's of the
//! complex numbers: the derivative by the real part, plus `i` times that by the imaginary part.

use std::sync::atomic::Ordering::Relaxed;

use crate::tensor::Tensor;

impl Tensor {
    /// Whether the elements are complex numbers.
    #[inline]
    pub fn is_complex(&self) -> bool {
        self.0.is_complex.load(Relaxed)
    }

    /// Marks a tensor that nothing else has a handle to yet.
    #[inline]
    pub(crate) fn marked(self, is_complex: bool) -> Tensor {
        self.0.is_complex.store(is_complex, Relaxed);
        self
    }

    /// The same storage, with the history that it has now, as complex numbers or as their pairs.
    pub(crate) fn seen_as(&self, is_complex: bool) -> Tensor {
        if is_complex == self.is_complex() {
            return self.clone();
        }
        Tensor::from_parts(self.storage().clone(), self.layout().clone(), self.own_history())
            .marked(is_complex)
    }

    /// Whether its type can have a gradient.
    pub(crate) fn is_differentiable(&self) -> bool {
        self.storage().dtype.is_float()
    }
}
