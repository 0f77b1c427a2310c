//! Choosing a device and reading from it, where nothing can block.

use gradloom::{interop, prelude::*};
use wasm_bindgen::prelude::*;

use crate::{Outcome, assert_fails, gpu};

#[wasm_bindgen]
pub async fn blocking_calls_name_their_async_forms() -> Outcome {
    assert_fails(Device::wgpu(), "await `Device::wgpu_async`");
    assert_fails(Device::open("wgpu"), "await `Device::open_async`");
    let device = gpu().await?;
    assert_eq!(Device::wgpu()?, device);
    let x = Tensor::new([0.0f32, 1.5]) * 2.0;
    assert_fails(x.try_to_vec::<f32>(), "await `to_vec_async`");
    assert_fails(x.sum(..).try_item::<f32>(), "await `item_async`");
    assert_fails(x.to_bytes(), "await `to_bytes_async`");
    assert_fails(device.try_sync(), "await `sync_async`");
    assert_fails(ops::nonzero(&x), "await `to_cpu_async`");
    assert!(x.to_string().contains("await `to_cpu_async`"));

    device.sync_async().await?;
    assert_eq!(x.to_vec_async::<f32>().await?, [0.0, 3.0]);
    let copy = x.to_cpu_async().await?;
    assert_eq!((copy.to_string(), copy.nonzero().item::<i64>()), ("[0. 3.]".into(), 1));
    assert_eq!(copy.to_device(&device).sum(..).item_async::<f32>().await?, 3.0);
    Ok(())
}

#[wasm_bindgen]
pub async fn the_best_device_is(name: String) -> Outcome {
    let best = Device::best_async().await?;
    assert_eq!((&best, &best), (&name.parse()?, &Device::best()));
    Ok(())
}

#[wasm_bindgen]
pub async fn reads_overlap_and_may_be_abandoned() -> Outcome {
    gpu().await?;
    let (x, mut reads) = (Tensor::new([0.0f32; 4]), Vec::new());
    for _ in 0..6 {
        x.add_(1.0);
        let mut read = Box::pin(x.to_vec_async::<f32>());
        let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
        assert!(read.as_mut().poll(context).is_pending());
        reads.push(read);
    }
    drop(reads.split_off(3));
    assert_eq!(x.to_vec_async::<f32>().await?, [6.0; 4]);
    for (read, wanted) in reads.into_iter().zip([1.0, 2.0, 3.0]).rev() {
        assert_eq!(read.await?, [wanted; 4]);
    }
    Ok(())
}

/// Far more indices are in doubt at once than a device that can wait would let pile up.
#[wasm_bindgen]
pub async fn one_bad_index_among_many_is_found() -> Outcome {
    let device = gpu().await?;
    let table = Tensor::new([1.0f32, 2.0, 3.0]);
    for bad_step in [None, Some(3), Some(70)] {
        let total = Tensor::zeros(1);
        for step in 0..100 {
            let index = Tensor::new([if bad_step == Some(step) { 2i64 } else { 0 }]) + 1;
            total.add_(table.index_select(0, &index));
            device.flush();
        }
        if bad_step.is_none() {
            assert_eq!(total.item_async::<f32>().await?, 200.0);
            continue;
        }
        assert_fails(device.sync_async().await, "out of range");
        assert_fails(total.item_async::<f32>().await, "index_select");
        assert_eq!(table.sum(..).item_async::<f32>().await?, 6.0);
    }
    Ok(())
}

#[wasm_bindgen]
pub async fn a_users_device_shares_buffers() -> Outcome {
    use interop::wgpu::{self, BufferUsages};
    let adapter = wgpu::Instance::default().request_adapter(&Default::default()).await?;
    let (raw, queue) = adapter.request_device(&Default::default()).await?;
    assert_fails(interop::adopt(&adapter, &raw, &queue), "await `interop::adopt_async`");
    let device = interop::adopt_async(&adapter, &raw, &queue).await?;
    let usage = BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
    let buffer = wgpu::BufferDescriptor { label: None, size: 8, usage, mapped_at_creation: false };
    let buffer = raw.create_buffer(&buffer);
    queue.write_buffer(&buffer, 0, [3i32, 4].map(i32::to_le_bytes).as_flattened());
    let take = || interop::copy_from_buffer(&buffer, 0, DType::I32, 2, &device);
    let before = take()?;
    interop::copy_to_buffer(&(&before * 2), &buffer, 0)?;
    assert_eq!((before + take()?).to_vec_async::<i32>().await?, [9, 12]);
    raw.destroy();
    assert_fails(device.sync_async().await, "it was lost");
    Ok(())
}
