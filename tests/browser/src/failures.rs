//! What goes wrong in a browser, which tells of it only later.

use gradloom::{extend::CustomKernel, interop, prelude::*};
use wasm_bindgen::prelude::*;

use crate::{Outcome, assert_fails, gpu};

/// The test has taken WebGPU away.
#[wasm_bindgen]
pub async fn no_adapter_says_what_to_do() -> Outcome {
    assert_fails(Device::wgpu_async().await, "use a browser with WebGPU");
    assert_eq!(Device::best_async().await?, Device::cpu());
    assert_eq!(Tensor::arange(5).sum(..).item::<i64>(), 10);
    Ok(())
}

#[wasm_bindgen]
pub async fn a_lost_device_says_what_to_do_and_can_be_replaced() -> Outcome {
    let device = gpu().await?;
    let x = Tensor::new([1.0f32, 2.0]);
    interop::handles(&device)?.0.destroy();
    assert_fails((&x * 2.0).to_vec_async::<f32>().await, "open a new one");
    assert_fails(device.sync_async().await, "it was lost");
    assert_ne!(gpu().await?, device);
    assert_eq!(Tensor::arange(5).sum(..).item_async::<i64>().await?, 10);
    Ok(())
}

/// The test has made the browser refuse large buffers.
#[wasm_bindgen]
pub async fn running_out_of_memory_says_what_to_do() -> Outcome {
    gpu().await?;
    let large = Tensor::arange(1 << 20).cumsum(0);
    assert_fails(large.i(-1).item_async::<i64>().await, "out of memory, so use a smaller");
    Ok(())
}

/// The browser drops the work without a word, and a read would give zeros.
#[wasm_bindgen]
pub async fn a_faulty_shader_fails_the_read() -> Outcome {
    gpu().await?;
    let [y] = CustomKernel::new("faulty")
        .input("x", &Tensor::new([1.0f32]).array())
        .output("y", DType::F32, &[1])
        .wgsl("@compute @workgroup_size(1) fn main() { y[0] = x[0] * undeclared; }")
        .dispatch("main", [1, 1, 1])
        .record()?;
    assert_fails(Tensor::from_array(y).item_async::<f32>().await, "undeclared");
    Ok(())
}

#[wasm_bindgen]
pub fn a_tensor_past_the_address_space_is_refused() {
    assert_fails(ops::zeros([1 << 16, 1 << 16]), "at most 2^28 elements");
}
