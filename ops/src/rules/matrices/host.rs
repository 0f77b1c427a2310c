//! The call of a decomposition on the host, and its grad node.

use gradloom_autograd::{Backward, Context, GradMode, Gradients};
use gradloom_kernel::{CpuCall, DType, DeviceKind};
use gradloom_runtime::Origin;

use super::{identities, sizes};
use crate::call::{custom_kernel::CustomKernel, edges::Edges, saved::Saved};
use crate::{error::Result, generated as ops, tensor::Tensor};

/// The gradient of the matrices, from the results and the gradients of those that have one.
pub(super) type Derivative<const N: usize> =
    fn(&[Tensor; N], [Option<&Tensor>; N]) -> Result<Tensor>;

type Code = fn(&mut CpuCall<'_>) -> Result<(), String>;

#[cfg(feature = "faer")]
fn code(name: &str) -> Result<Code> {
    use gradloom_linalg::decompositions::{eigh, qr, svd};
    Ok(match name {
        "qr" => qr,
        "svd" => svd,
        _ => eigh,
    })
}

#[cfg(not(feature = "faer"))]
fn code(_: &str) -> Result<Code> {
    Err(super::refusal!("it needs a feature of gradloom: run `cargo add gradloom --features faer`"))
}

/// A decomposition: the names of its kernel and its node, and the name and last sizes of each result.
pub(super) struct Decomposition<'a, const N: usize> {
    pub kernel: &'static str,
    pub node: &'static str,
    pub results: [(&'static str, &'a [usize]); N],
    pub derivative: Derivative<N>,
}

impl<const N: usize> Decomposition<'_, N> {
    pub fn of(self, input: &Tensor) -> Result<[Tensor; N]> {
        let results = self.compute(input)?;
        if let Some(edges) =
            Edges::of([input], || Origin::current().expect("an op is running").location)
        {
            let saved = std::array::from_fn(|at| edges.save_output(at, &results[at], &[0]));
            let node = DecompositionBackward { saved, derivative: self.derivative };
            edges.connect_all(self.node, gradloom_autograd::rule(node), &results);
        }
        Ok(results)
    }

    fn compute(&self, input: &Tensor) -> Result<[Tensor; N]> {
        let ((batch, rows, columns), _mode) = (sizes(input)?, GradMode::set(false));
        let is_on_host = input.device().0.backend().limits().kind == DeviceKind::Host;
        let host = if is_on_host { input.device().clone() } else { "cpu".parse()? };
        let matrices = ops::to_device(input, &host)?.array().cast(DType::F64);
        let mut kernel =
            CustomKernel::new(self.kernel).input("a", &matrices).cpu(code(self.kernel)?);
        for (name, last) in self.results {
            kernel = kernel.output(name, DType::F64, &[batch, last].concat());
        }
        let arrays: [_; N] = kernel.int("rows", rows).int("columns", columns).record()?;
        let finish = |(array, (_, last)): (gradloom_runtime::Array, (_, &[usize]))| match *last {
            [rows, columns] if input.numel() == 0 => ops::copy(&identities(input, rows, columns)?),
            _ if input.numel() == 0 => ops::new_zeros(input, array.shape()),
            _ => ops::to_device(&Tensor::from_array(array.cast(input.dtype())), input.device()),
        };
        let results =
            arrays.into_iter().zip(self.results).map(finish).collect::<Result<Vec<_>>>()?;
        Ok(std::array::from_fn(|at| results[at].clone()))
    }
}

/// A formula in a spec has only the gradient of the first result. This one has all, and knows which
/// are absent: the terms of unused vectors would divide 0 by 0 where two values are equal.
struct DecompositionBackward<const N: usize> {
    saved: [Saved; N],
    derivative: Derivative<N>,
}

impl<const N: usize> Backward<Tensor> for DecompositionBackward<N> {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let results = self
            .saved
            .iter()
            .map(|it| it.restore(context, "result"))
            .collect::<Result<Vec<_>>>()?;
        let results = std::array::from_fn(|at| results[at].clone());
        let grad = (self.derivative)(&results, std::array::from_fn(|at| grads[at].as_ref()))?;
        Ok(Gradients::from_iter([Some(grad)]))
    }

    fn saves(&self) -> bool {
        true
    }
}
