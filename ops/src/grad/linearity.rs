//! Checking that a user's `backward` is linear in the gradients, as forward mode takes it to be.
//!
//! `jvp` uses the slope of `backward` at zero. If `backward` is a linear map `B`, that slope is `Bᵀ`,
//! and so `⟨Br, Br⟩ = ⟨r, Bᵀ Br⟩` for any `r`. Trying this needs no knowledge of the ops that `backward`
//! is made of, and also finds one that decides by numbers which it has read.

use gradloom_autograd::{GradMode, Pass, Paths};
use gradloom_kernel::{BinaryOp, DType};
use gradloom_runtime::Array;

use crate::{
    device::Device,
    error::{Error, ErrorKind, Result},
    generated as ops,
    rules::create::widen,
    tensor::{Tensor, history::Edge},
};

const NOT_LINEAR: &str = "forward mode needs its `backward` to be linear in the gradients and to \
                         compute with ops on them: use `vjp`, or give `jvp` a function that does not \
                         clip, normalize or read its gradients";

/// The two sides of the equation above may differ by this fraction of the magnitude of their terms,
/// which covers rounding in a half type.
const TOLERANCE: f64 = 1.0 / 32.0;

/// Where `B` cancels to nothing, both sides are rounding noise. So a slope of less than this counts
/// as zero: in `f32` and `f64`, and in a half type.
const LEAST_SLOPES: [f64; 2] = [1e-4, 1e-2];

type UserBackward<'a> = dyn Fn(&[Tensor]) -> Result<Vec<Option<Tensor>>> + 'a;

/// Fails unless `backward`, which gave `results` for `grads`, is linear. Where the test's outcome
/// cannot be read now, as for one sample of a `vmap`, the results are poisoned, and reading a
/// tangent fails later.
pub(super) fn check(
    backward: &UserBackward<'_>,
    grads: &[Tensor],
    results: &mut [Option<Tensor>],
) -> Result<()> {
    // Both signs, as a `backward` that keeps only one may give nothing for the other.
    for sign in [1.0, -1.0] {
        let Some(differs) = differs(backward, grads, results, sign)? else { continue };
        let flag = differs.array();
        if flag.value.is_symbolic() || !differs.device().0.backend().can_block() {
            poison(grads, results, flag)?;
        } else if flag.read()? != [0] {
            return Err(Error::new(ErrorKind::Gradient, NOT_LINEAR));
        }
    }
    Ok(())
}

/// Adds zeros to the results, whose slope by the gradients is poisoned if `flag` holds.
fn poison(grads: &[Tensor], results: &mut [Option<Tensor>], flag: Array) -> Result<()> {
    let never = flag.runtime().constant(0.into(), DType::Bool, &[]).poisoned_if(flag, NOT_LINEAR);
    let never = Tensor::from_array(never);
    let zero = total(grads.iter().cloned(), never.device())?.where_cond(&never, 0);
    for result in results.iter_mut().flatten() {
        *result = &*result + ops::to_device(&zero, result.device())?.cast(result.dtype());
    }
    Ok(())
}

/// Whether the two sides of the equation above differ, as a `bool` tensor. It is false if
/// `backward` gives numbers that are not finite, and `None` if it gives nothing or all its
/// gradients are constants.
fn differs(
    backward: &UserBackward<'_>,
    grads: &[Tensor],
    results: &[Option<Tensor>],
    sign: f64,
) -> Result<Option<Tensor>> {
    let _mode = GradMode::set(false);
    let (mut given, mut inputs, mut probes) = (Vec::new(), Vec::new(), Vec::new());
    for grad in grads {
        let Some(edge) = grad.forward_edge() else {
            given.push(grad.zeros_like());
            continue;
        };
        let probe = probe_like(grad, probes.len()) * sign;
        given.push(probe.copy());
        inputs.push(edge);
        probes.push(probe);
    }
    let Some(device) = probes.first().map(Tensor::device) else { return Ok(None) };
    let pairs = results.iter().zip(backward(&given)?);
    let pairs = Vec::from_iter(pairs.filter_map(|(result, image)| result.as_ref().zip(image)));
    if pairs.is_empty() {
        return Ok(None);
    }

    let root = |(result, image): &(&Tensor, Tensor)| {
        Some((result.forward_edge().filter(|_| result.shape() == image.shape())?, image.clone()))
    };
    let roots: Vec<(Edge, Tensor)> = pairs.iter().filter_map(root).collect();
    let pass = Pass { retain_graph: true, create_graph: false, is_forward: true };
    let slopes = Paths::new(&roots, &inputs, pass, |_| true).gradients(roots)?;

    let images = Vec::from_iter(pairs.into_iter().map(|(_, image)| image));
    let squares = |tensors: &[Tensor]| {
        let wide = tensors.iter().map(widen).collect::<Result<Vec<_>>>()?;
        total(wide.iter().map(Tensor::square), device)
    };
    let mut products = Vec::new();
    for (probe, slope) in probes.iter().zip(slopes) {
        products.extend(slope.map(|slope| widen(&slope)).transpose()?.map(|slope| slope * probe));
    }
    let (left, right) = (squares(&images)?, total(products.iter().cloned(), device)?);
    let terms = &left + total(products.iter().map(Tensor::abs), device)?;
    let has_halves = probes.iter().chain(&images).any(|it| it.dtype() != it.dtype().widened());
    let noise = (&left * squares(&probes)?).sqrt() * LEAST_SLOPES[usize::from(has_halves)];
    let excess = (&left - right).abs() - terms * TOLERANCE - noise;
    Ok(Some(left.lt(f64::INFINITY) & !excess.le(0)))
}

/// The sum of all elements of some tensors, in `f32`.
fn total(mut terms: impl Iterator<Item = Tensor>, device: &Device) -> Result<Tensor> {
    let zero = Tensor::from_array(device.0.constant(0.into(), DType::F32, &[]));
    terms.try_fold(zero, |sum, term| {
        ops::add(sum, ops::to_device(&term.sum(..).cast(DType::F32), device)?)
    })
}

/// Numbers between -1.3 and 2.5 in the shape of `like`. They are exact in every float type, none is
/// zero, nor is their mean, and they take nothing from the user's random numbers.
fn probe_like(like: &Tensor, salt: usize) -> Tensor {
    let positions = like.device().0.iota(like.shape());
    let positions = positions.binary(BinaryOp::Add, &positions.constant(salt as i64 + 1));
    let scattered = Tensor::from_array(positions) % 61 * 37 % 61;
    ((scattered.cast(DType::F32) - 20.5) / 16.0).cast(like.dtype())
}
