//! Gradients and optimizers.

use std::{cell::RefCell, mem, rc::Rc};

use gradloom::{
    Result,
    autograd::{self, BackwardOptions},
    optim::ByName,
};
use gradloom_autograd::GradMode;
use wasm_bindgen::prelude::*;

use crate::handles::{Answer, Handle, Held, held, hold, hold_all, refusal, tensor, tensors};

/// Whether gradients are computed for a tensor, or through it.
#[wasm_bindgen]
pub fn requires_grad(handle: Handle) -> Answer<bool> {
    Ok(tensor(handle)?.requires_grad())
}

/// Sets that for a leaf.
#[wasm_bindgen]
pub fn set_requires_grad(handle: Handle, required: bool) -> Answer<()> {
    Ok(tensor(handle)?.try_requires_grad_(required)?)
}

/// A new handle to a leaf's gradient, if it has one.
#[wasm_bindgen]
pub fn grad_of(handle: Handle) -> Answer<Option<Handle>> {
    Ok(tensor(handle)?.grad().map(Held::Tensor).map(hold))
}

/// Forgets a leaf's gradient.
#[wasm_bindgen]
pub fn clear_grad(handle: Handle) -> Answer<()> {
    Ok(tensor(handle)?.try_set_grad(None)?)
}

/// A backward pass. With `inputs` it gives their gradients, and else it adds to those of all leaves.
#[wasm_bindgen]
pub fn backward(
    output: Handle,
    gradient: Option<Handle>,
    inputs: Option<Vec<Handle>>,
    retain_graph: bool,
    create_graph: bool,
) -> Answer<Vec<Handle>> {
    let mut options = BackwardOptions::new().retain_graph(retain_graph).create_graph(create_graph);
    if let Some(gradient) = gradient {
        options = options.grads([tensor(gradient)?]);
    }
    Ok(hold_all(match inputs {
        Some(inputs) => autograd::grad_with([tensor(output)?], tensors(&inputs)?, options)?,
        None => autograd::backward([tensor(output)?], options).map(|()| Vec::new())?,
    }))
}

/// Sets whether ops record what `backward` needs, and gives how that was.
#[wasm_bindgen]
pub fn set_grad_enabled(enabled: bool) -> bool {
    let before = autograd::is_grad_enabled();
    mem::forget(GradMode::set(enabled));
    before
}

/// One of Rust's optimizers, by its name.
#[wasm_bindgen]
pub fn optimizer(name: &str, parameters: &[Handle]) -> Answer<Handle> {
    Ok(hold(Held::Optimizer(Rc::new(RefCell::new(ByName::new(name, tensors(parameters)?)?)))))
}

fn held_optimizer(handle: Handle) -> Result<Rc<RefCell<ByName>>> {
    if let Held::Optimizer(it) = held(handle)? {
        Ok(it)
    } else {
        Err(refusal("this is no optimizer"))
    }
}

/// Changes one of its settings.
#[wasm_bindgen]
pub fn set_setting(handle: Handle, name: &str, value: f64) -> Answer<()> {
    Ok(held_optimizer(handle)?.borrow_mut().set(0, name, value)?)
}

/// Updates its parameters.
#[wasm_bindgen]
pub fn step(handle: Handle) -> Answer<()> {
    held_optimizer(handle)?.borrow_mut().step();
    Ok(())
}
