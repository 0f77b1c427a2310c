//! Sharing a device and its buffers with a user's own wgpu code.

use std::sync::{Arc, mpsc};

use gradloom::interop::{self, wgpu, wgpu::BufferUsages};
use gradloom::prelude::*;
use pollster::block_on;

use crate::support::devices::{assert_fails, on_wgpu, vector};

/// What a renderer has. wgpu's default handler makes any error that reaches it a panic.
struct Renderer {
    adapter: wgpu::Adapter,
    device: wgpu::Device,
    queue: wgpu::Queue,
}

impl Renderer {
    fn new(required_limits: wgpu::Limits) -> Renderer {
        let adapter =
            block_on(wgpu::Instance::default().request_adapter(&Default::default())).unwrap();
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).unwrap();
        Renderer { adapter, device, queue }
    }

    fn adopt(&self) -> gradloom::Result<Device> {
        interop::adopt(&self.adapter, &self.device, &self.queue)
    }

    fn buffer(&self, size: u64, usage: BufferUsages, mapped_at_creation: bool) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation,
        })
    }

    fn write(&self, buffer: &wgpu::Buffer, values: &[f32]) {
        self.queue.write_buffer(
            buffer,
            0,
            &Vec::from_iter(values.iter().flat_map(|x| x.to_le_bytes())),
        );
    }

    /// Reads without gradloom.
    fn read(&self, binding: wgpu::BufferBinding<'_>) -> Vec<f32> {
        let size = binding.size.map_or(binding.buffer.size(), u64::from);
        let readable = self.buffer(size, BufferUsages::MAP_READ | BufferUsages::COPY_DST, false);
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(binding.buffer, binding.offset, &readable, 0, size);
        self.queue.submit([encoder.finish()]);
        readable.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let bytes = readable.get_mapped_range(..).unwrap();
        bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect()
    }
}

const COPIES: BufferUsages = BufferUsages::COPY_SRC.union(BufferUsages::COPY_DST);

/// Runs `test` with a renderer's device as the default.
fn with_renderer(test: impl FnOnce(&Renderer, &Device)) {
    on_wgpu(|_| {
        let renderer = Renderer::new(Default::default());
        let device = renderer.adopt().unwrap();
        device.scope(|| test(&renderer, &device));
    });
}

#[test]
fn a_tensor_keeps_what_the_buffer_held_and_results_come_back_in_order() {
    with_renderer(|renderer, device| {
        assert_eq!(interop::handles(device).unwrap(), (&renderer.device, &renderer.queue));
        let buffer = renderer.buffer(24, COPIES | BufferUsages::VERTEX, false);
        renderer.write(&buffer, &[9.0, 1.0, 2.0, 3.0, 4.0, 9.0]);
        let x = interop::copy_from_buffer(&buffer, 4, DType::F32, [2, 2], device)
            .unwrap()
            .requires_grad_(true);
        x.square().sum(..).backward();
        // Nothing has been computed from `x` yet.
        renderer.write(&buffer, &[-1.0; 6]);
        interop::copy_to_buffer(&x.grad().unwrap().transpose(0, 1), &buffer, 4).unwrap();
        assert_eq!(
            renderer.read(buffer.as_entire_buffer_binding()),
            [-1.0, 2.0, 6.0, 4.0, 8.0, -1.0]
        );
    });
}

#[test]
fn any_byte_but_zero_is_true() {
    with_renderer(|renderer, device| {
        let buffer = renderer.buffer(4, COPIES, false);
        renderer.queue.write_buffer(&buffer, 0, &[0, 1, 200, 7]);
        let flags = interop::copy_from_buffer(&buffer, 0, DType::Bool, 3, device).unwrap();
        assert_eq!((flags.to_bytes().unwrap(), flags.sum(..).item::<i64>()), (vec![0, 1, 1], 2));
    });
}

#[test]
fn a_loan_is_no_copy_and_outlasts_writes_to_its_tensor() {
    with_renderer(|renderer, device| {
        let x = vector(&[1.0, 2.0, 3.0]) * 2.0;
        device.sync();
        let before = device.counts();
        let loan = interop::lend(&x).unwrap();
        assert_eq!(device.counts(), before);
        for _ in 0..3 {
            x.add_(vector(&[1.0; 3]));
            device.sync();
        }
        assert_eq!(renderer.read(interop::lend(&x.i(1..)).unwrap().binding()), [7.0, 9.0]);
        drop(x);
        assert_eq!((vector(&[5.0; 3]) + 1.0).to_vec::<f32>(), [6.0; 3]);
        assert_eq!(renderer.read(loan.binding()), [2.0, 4.0, 6.0]);
        drop(loan);
        assert_eq!(device.counts().live_bytes, 0);
    });
}

#[test]
fn a_buffer_that_does_not_fit_is_refused_and_harms_nothing() {
    with_renderer(|renderer, device| {
        let (x, buffer) = (vector(&[1.0, 2.0]) * 2.0, renderer.buffer(8, COPIES, false));
        let take =
            |buffer, offset| interop::copy_from_buffer(buffer, offset, DType::F32, 2, device);
        let uniform = renderer.buffer(8, BufferUsages::UNIFORM, false);
        assert_fails(take(&uniform, 0), &["copy_from_buffer", "`COPY_SRC`"]);
        assert_fails(take(&buffer, 4), &["has 8 bytes, too few for 8 at the offset 4"]);
        assert_fails(take(&buffer, u64::MAX - 3), &["too few"]);
        assert_fails(interop::copy_to_buffer(&x, &uniform, 0), &["copy_to_buffer", "`COPY_DST`"]);
        assert_fails(interop::copy_to_buffer(&x, &buffer, 2), &["offset is 2"]);
        assert_fails(
            interop::copy_to_buffer(&x.cast(DType::U8), &buffer, 0),
            &["2 bytes", "pad it"],
        );
        assert_fails(
            interop::copy_to_buffer(&x, &renderer.buffer(8, COPIES, true), 0),
            &["mapped"],
        );
        assert_fails(
            interop::lend(&x.to_device(Device::cpu())),
            &["lend", "is cpu, but must be wgpu"],
        );
        let foreign = Renderer::new(Default::default()).buffer(8, COPIES, false);
        assert_fails(take(&foreign, 0), &["wgpu refused the buffer"]);
        assert_fails(interop::lend(&Tensor::zeros(0)), &["no elements"]);
        assert_eq!((x + take(&buffer, 0).unwrap()).to_vec::<f32>(), [2.0, 4.0]);
    });
}

#[test]
fn a_device_with_low_limits_is_refused() {
    on_wgpu(|_| {
        let renderer = Renderer::new(wgpu::Limits::downlevel_defaults());
        assert_fails(renderer.adopt(), &["adopt", "`max_storage_buffers_per_shader_stage` is 4"]);
    });
}

#[test]
fn the_user_keeps_the_handlers_and_a_loss_is_still_noticed() {
    on_wgpu(|_| {
        let (renderer, (lost, news)) = (Renderer::new(Default::default()), mpsc::channel());
        let failed = lost.clone();
        renderer.device.on_uncaptured_error(Arc::new(move |_| failed.send("failed").unwrap()));
        renderer.device.set_device_lost_callback(move |_, _| lost.send("lost").unwrap());
        let device = renderer.adopt().unwrap();
        let x = device.scope(|| vector(&[1.0]));

        renderer.buffer(8, BufferUsages::empty(), false);
        assert_eq!((news.try_recv(), (&x * 2.0).item::<f32>()), (Ok("failed"), 2.0));

        renderer.device.destroy();
        assert_fails(device.try_sync(), &["open a new one", "it was lost"]);
        assert_fails((&x * 3.0).try_item::<f32>(), &["it was lost"]);
        assert!(news.try_iter().any(|word| word == "lost"));
    });
}
