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

/// `gradloom_backward_options`.
#[repr(C)]
struct Fields {
    struct_size: usize,
    grads: Tensors,
    retain_graph: bool,
    create_graph: bool,
}

fn backward_options(function: &str, options: &Options<Fields>) -> Result<BackwardOptions> {
    let Some(fields) = options.get(function)? else { return Ok(BackwardOptions::new()) };
    let options = BackwardOptions::new()
        .retain_graph(fields.retain_graph || fields.create_graph)
        .create_graph(fields.create_graph);
    if fields.grads.is_null() {
        return Ok(options);
    }
    Ok(options.grads(tensors(function, &fields.grads, "grads")?))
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
extern "C" fn gradloom_backward_with(outputs: Tensors, options: Options<Fields>) -> Status {
    guard(|| {
        let outputs = tensors("backward", &outputs, "outputs")?;
        autograd::backward(outputs, backward_options("backward", &options)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gradloom_grad(
    outputs: Tensors,
    inputs: Tensors,
    options: Options<Fields>,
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
