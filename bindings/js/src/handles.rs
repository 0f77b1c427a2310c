//! What JavaScript holds by number. A number is never used again, so one that has been freed is an error.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gradloom::{Error, ErrorKind, Generator, LoadedOps, Result, Tensor, optim::ByName};
use wasm_bindgen::prelude::*;

/// JavaScript's numbers count exactly to 2⁵³.
pub type Handle = f64;

/// What a call gives to JavaScript, or throws.
pub type Answer<T> = std::result::Result<T, JsError>;

#[derive(Clone)]
pub enum Held {
    Tensor(Tensor),
    Generator(Generator),
    Optimizer(Rc<RefCell<ByName>>),
    Ops(LoadedOps),
}

thread_local! {
    /// The last number, and what is held.
    static TABLE: RefCell<(u64, HashMap<u64, Held>)> = RefCell::default();
}

pub fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Argument, cause)
}

pub fn hold(held: Held) -> Handle {
    TABLE.with_borrow_mut(|(last, table)| {
        *last += 1;
        table.insert(*last, held);
        *last as f64
    })
}

pub fn hold_all(tensors: Vec<Tensor>) -> Vec<Handle> {
    tensors.into_iter().map(Held::Tensor).map(hold).collect()
}

pub fn held(handle: Handle) -> Result<Held> {
    let found = TABLE.with_borrow(|(_, table)| table.get(&(handle as u64)).cloned());
    found.ok_or_else(|| {
        refusal("this has been disposed: to use it after `tidy`, return it or `keep` it")
    })
}

pub fn tensor(handle: Handle) -> Result<Tensor> {
    if let Held::Tensor(tensor) = held(handle)? {
        Ok(tensor)
    } else {
        Err(refusal("this is no tensor"))
    }
}

pub fn tensors(handles: &[Handle]) -> Result<Vec<Tensor>> {
    handles.iter().copied().map(tensor).collect()
}

/// Lets go of what a handle holds, if it still does.
#[wasm_bindgen]
pub fn free(handle: Handle) {
    drop(TABLE.with_borrow_mut(|(_, table)| table.remove(&(handle as u64))));
}

/// How many handles are to tensors.
#[wasm_bindgen]
pub fn live_tensors() -> usize {
    TABLE
        .with_borrow(|(_, table)| table.values().filter(|it| matches!(it, Held::Tensor(_))).count())
}
