//! Calling the ops of the registry, and those of specs that are loaded at run time.

use gradloom::{
    Generator, LoadedOps, Result, Scalar,
    registry::{self, Arg, ToArg},
};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::handles::{Answer, Handle, Held, held, hold, hold_all, refusal};

/// JavaScript has one type of number, so a whole one counts as an integer.
fn number(value: f64) -> Scalar {
    let is_whole = value.fract() == 0.0 && value.abs() <= 2f64.powi(53);
    let is_minus_zero = value == 0.0 && value.is_sign_negative();
    if is_whole && !is_minus_zero { Scalar::Int(value as i64) } else { Scalar::Float(value) }
}

fn argument(value: &JsValue, is_item: bool) -> Result<Arg> {
    let handle = || Reflect::get(value, &"handle".into()).ok()?.as_f64();
    Ok(if value.is_null() || value.is_undefined() {
        Arg::None
    } else if let Some(value) = value.as_f64() {
        Arg::Number(number(value))
    } else if let Some(truth) = value.as_bool() {
        truth.to_arg()
    } else if let Some(text) = value.as_string() {
        Arg::Text(text)
    } else if let Ok(integer) = i64::try_from(value.clone()) {
        integer.to_arg()
    } else if let Some(list) = value.dyn_ref::<Array>().filter(|_| !is_item) {
        Arg::List(list.iter().map(|item| argument(&item, true)).collect::<Result<_>>()?)
    } else {
        match handle().map(held).transpose()? {
            Some(Held::Tensor(tensor)) => Arg::Tensor(tensor),
            Some(Held::Generator(generator)) => Arg::Generator(generator),
            _ => {
                return Err(refusal(
                    "an argument is no tensor, number, text or flat array: make data a `tensor`",
                ));
            }
        }
    })
}

/// Calls a built-in op, or one of those that `loaded` holds, with an argument for each parameter.
#[wasm_bindgen]
pub fn call(loaded: Option<Handle>, name: &str, values: Vec<JsValue>) -> Answer<Vec<Handle>> {
    let values = values.iter().map(|value| argument(value, false)).collect::<Result<Vec<_>>>();
    let values = values.map_err(|error| error.about(name))?;
    Ok(hold_all(match loaded.map(held).transpose()? {
        Some(Held::Ops(ops)) => {
            ops.call(name, &Vec::from_iter(values.iter().map(|it| it as &dyn ToArg)))?
        }
        _ => {
            let op = registry::find(name)?;
            op.call(&op.params().iter().copied().zip(values).collect())?
        }
    }))
}

/// Checks specs. It gives their handle, and then how each op is called: its name, its label, the
/// number of its arguments by position, its options, and its results.
#[wasm_bindgen]
pub fn load_ops(names: Vec<String>, texts: Vec<String>) -> Answer<Vec<JsValue>> {
    let ops = LoadedOps::from_specs(&Vec::from_iter(
        names.iter().zip(&texts).map(|(a, b)| (&**a, &**b)),
    ))?;
    let exports = ops.program().javascript.iter().map(|it| {
        let options = Array::from_iter(it.options.iter().map(JsValue::from)).into();
        let parts: [JsValue; 5] = [
            (&it.name).into(),
            (&it.label).into(),
            it.positional.into(),
            options,
            (&it.results).into(),
        ];
        JsValue::from(Array::from_iter(parts))
    });
    Ok([hold(Held::Ops(ops.clone())).into()].into_iter().chain(exports).collect())
}

/// Restarts the default random numbers.
#[wasm_bindgen]
pub fn manual_seed(seed: u64) {
    gradloom::manual_seed(seed);
}

/// A stream of random numbers of its own.
#[wasm_bindgen]
pub fn generator(seed: u64) -> Handle {
    hold(Held::Generator(Generator::new(seed)))
}
