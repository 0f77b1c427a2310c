//! Gradients and the grad mode.

use std::mem;

use gradloom::{
    Result, Tensor,
    autograd::{self, BackwardOptions},
};
use gradloom_autograd::GradMode;

use crate::{
    export::Options,
    inputs::{Input, TensorRef, Tensors},
    outputs::{ListOut, Out, TensorOut},
    status::{Status, guard, named},
    tensor::{Handle, property},
};

/// Reads a `gradloom_backward_options`.
fn backward_options(function: &str, options: &Options) -> Result<BackwardOptions> {
    let mut fields = options.fields(function, 4)?;
    let grads = fields.take::<Tensors>().filter(|grads| !grads.is_null());
    let (retain, create) = (fields.take() == Some(&true), fields.take() == Some(&true));
    let options = BackwardOptions::new().retain_graph(retain || create).create_graph(create);
    let options = options.allow_unused(fields.take() == Some(&true));
    Ok(match grads {
        Some(grads) => options.grads(tensors(function, grads, "grads")?),
        None => options,
    })
}

fn tensors(function: &str, list: &Tensors, name: &str) -> Result<Vec<Tensor>> {
    list.tensors(name).map_err(|error| error.about(function))
}

// An error of a backward pass names the grad node that failed, so these do not rename it.

#[unsafe(no_mangle)]
extern "C" fn gradloom_backward(output: TensorRef) -> Status {
    guard(|| output.tensor("output").map_err(|error| error.about("backward"))?.try_backward())
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_backward_with(outputs: Tensors, options: Options) -> Status {
    guard(|| {
        let outputs = tensors("backward", &outputs, "outputs")?;
        autograd::backward(outputs, backward_options("backward", &options)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_grad(
    outputs: Tensors,
    inputs: Tensors,
    options: Options,
    out: ListOut,
) -> Status {
    let compute = || {
        let outputs = tensors("grad", &outputs, "outputs")?;
        let inputs = tensors("grad", &inputs, "inputs")?;
        let grads = autograd::grad_with(outputs, inputs, backward_options("grad", &options)?)?;
        Ok(grads.into_iter().collect())
    };
    guard(|| out.fill(compute))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_requires_grad(tensor: TensorRef, out: Out<bool>) -> Status {
    property("tensor_requires_grad", tensor, out, |tensor| Ok(tensor.requires_grad()))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_set_requires_grad(tensor: TensorRef, required: bool) -> Status {
    named("tensor_set_requires_grad", || tensor.tensor("tensor")?.try_requires_grad_(required))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_grad(tensor: TensorRef, out: TensorOut) -> Status {
    property("tensor_grad", tensor, out, |tensor| Ok(tensor.grad().and_then(Handle::owned)))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_tensor_clear_grad(tensor: TensorRef) -> Status {
    named("tensor_clear_grad", || tensor.tensor("tensor")?.try_set_grad(None))
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_is_grad_enabled() -> bool {
    autograd::is_grad_enabled()
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_set_grad_enabled(enabled: bool) -> bool {
    let before = autograd::is_grad_enabled();
    // C has no scopes, so the mode lasts until it is set again.
    mem::forget(GradMode::set(enabled));
    before
}
