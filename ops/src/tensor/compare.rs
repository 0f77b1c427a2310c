//! Whole tensors compared for equality, exactly and through the traits of `approx`. Each reads both.

use approx::{AbsDiffEq, RelativeEq};
use num_complex::Complex;

use crate::tensor::Tensor;

fn all_pairs(a: &Tensor, b: &Tensor, close: impl Fn(&f64, &f64) -> bool) -> bool {
    let numbers = |it: &Tensor| match a.is_complex() || b.is_complex() {
        true => it.to_vec().into_iter().flat_map(|z: Complex<f64>| [z.re, z.im]).collect(),
        false => it.to_vec(),
    };
    a.shape() == b.shape() && numbers(a).iter().zip(&numbers(b)).all(|(a, b)| a == b || close(a, b))
}

impl PartialEq for Tensor {
    /// Whether the shapes and the elements are equal. The method [`eq`](Tensor::eq) compares element by element.
    fn eq(&self, other: &Tensor) -> bool {
        match self.is_differentiable() || other.is_differentiable() {
            true => all_pairs(self, other, |_, _| false),
            false => self.shape() == other.shape() && self.to_vec::<i64>() == other.to_vec::<i64>(),
        }
    }
}

impl AbsDiffEq for Tensor {
    type Epsilon = f64;

    fn default_epsilon() -> f64 {
        f32::EPSILON.into()
    }

    fn abs_diff_eq(&self, other: &Tensor, epsilon: f64) -> bool {
        all_pairs(self, other, |a, b| a.abs_diff_eq(b, epsilon))
    }
}

impl RelativeEq for Tensor {
    fn default_relative_epsilon() -> f64 {
        f32::EPSILON.into()
    }

    fn default_max_relative() -> f64 {
        f32::EPSILON.into()
    }

    fn relative_eq(&self, other: &Tensor, epsilon: f64, max_relative: f64) -> bool {
        all_pairs(self, other, |a, b| a.relative_eq(b, epsilon, max_relative))
    }
}
