//! Checks that run inside a browser. `test_library.py` calls each in a page of its own, and one
//! fails by returning an error or by panicking.

mod computations;
mod failures;
mod reads;

use gradloom::{Device, Result};
use wasm_bindgen::prelude::*;

type Outcome = Result<(), JsError>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Opens the browser's adapter, and makes it the default device.
async fn gpu() -> Result<Device> {
    let device = Device::wgpu_async().await?;
    Device::set_default(device.clone());
    Ok(device)
}

#[track_caller]
fn assert_fails<T>(result: Result<T>, part: &str) {
    let Err(error) = result else { panic!("it should have failed with `{part}`") };
    assert!(error.to_string().contains(part), "`{error}` lacks `{part}`");
}
