//! Working on a user's own device, and exchanging buffers with the user.

use gradloom_kernel::{Backend, BackendError, Buffer, DType};
use wgpu::BufferUsages;

use crate::backend::Wgpu;
use crate::device::Device;
use crate::device::context::Context;
use crate::device::memory::Pages;
use crate::device::stream::WORD;

/// Which way a copy goes.
#[derive(Clone, Copy, PartialEq)]
enum Direction {
    FromUser,
    ToUser,
}

impl Wgpu {
    /// A backend on a device that was requested from `adapter`.
    pub async fn borrow(
        adapter: &wgpu::Adapter,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
    ) -> Result<Wgpu, BackendError> {
        Wgpu::on(adapter, Device::borrow(device, queue)?).await
    }

    /// The device and its queue.
    pub fn raw(&self) -> (&wgpu::Device, &wgpu::Queue) {
        (&self.context.device.raw, &self.context.device.queue)
    }

    /// A copy of `len` elements, at least 1, that start `offset` bytes into `source`. It is
    /// submitted at once.
    pub fn import(
        &self,
        (source, offset): (&wgpu::Buffer, u64),
        dtype: DType,
        len: usize,
    ) -> Result<Buffer, BackendError> {
        let bytes = (len * dtype.size()).next_multiple_of(WORD);
        check_range(source, offset, bytes, BufferUsages::COPY_SRC, "COPY_SRC")?;
        let buffer = self.allocate(dtype, len)?;
        self.copy(&buffer, (source, offset), Direction::FromUser).map(|()| buffer)
    }

    /// Copies a buffer to `offset` bytes into `target`. The copy is submitted at once.
    pub fn export(
        &self,
        buffer: &Buffer,
        (target, offset): (&wgpu::Buffer, u64),
    ) -> Result<(), BackendError> {
        let bytes = buffer.numel() * buffer.dtype().size();
        if !bytes.is_multiple_of(WORD) {
            return Err(BackendError::Unsupported(format!(
                "the tensor has {bytes} bytes, but a copy takes a multiple of {WORD}: pad it"
            )));
        }
        check_range(target, offset, bytes, BufferUsages::COPY_DST, "COPY_DST")?;
        self.copy(buffer, (target, offset), Direction::ToUser)
    }

    /// The memory of a buffer. All that writes it has been submitted when this returns.
    pub fn expose(&self, buffer: &Buffer) -> Result<wgpu::Buffer, BackendError> {
        let (bytes, most) =
            (buffer.numel() * buffer.dtype().size(), self.context.target.block_bytes);
        if bytes > most {
            return Err(BackendError::Unsupported(format!(
                "the tensor has {bytes} bytes, and one binding of this device holds at most \
                 {most}: lend it in parts, or copy it"
            )));
        }
        self.context.device.check_process()?;
        self.context.stream.submit().map(|()| buffer.memory::<Pages>().block(0).raw.clone())
    }

    fn copy(
        &self,
        own: &Buffer,
        (other, start): (&wgpu::Buffer, u64),
        direction: Direction,
    ) -> Result<(), BackendError> {
        let Context { device, stream, .. } = &*self.context;
        device.check_process()?;
        let bytes = (own.numel() * own.dtype().size()).next_multiple_of(WORD);
        // The copy is a submission of its own, so that a buffer that wgpu refuses, such as a
        // mapped one, takes no other work down with it.
        stream.submit()?;
        let ((), error) = device.attempt(|raw| {
            let mut encoder = raw.create_command_encoder(&Default::default());
            for (block, offset, part) in own.memory::<Pages>().transfers(0..bytes) {
                let (own, other) =
                    ((&block.raw, offset as u64), (other, start + part.start as u64));
                let (from, to) =
                    if direction == Direction::ToUser { (own, other) } else { (other, own) };
                encoder.copy_buffer_to_buffer(from.0, from.1, to.0, to.1, part.len() as u64);
            }
            device.queue.submit([encoder.finish()]);
        });
        device.check()?;
        error.map_or(Ok(()), |error| {
            let cause = Vec::from_iter(error.to_string().split_whitespace().map(String::from));
            Err(BackendError::Unsupported(format!("wgpu refused the buffer: {}", cause.join(" "))))
        })
    }
}

fn check_range(
    buffer: &wgpu::Buffer,
    offset: u64,
    bytes: usize,
    usage: BufferUsages,
    usage_name: &str,
) -> Result<(), BackendError> {
    let size = buffer.size();
    let complaint = if !buffer.usage().contains(usage) {
        format!("the buffer lacks the usage `{usage_name}`")
    } else if !offset.is_multiple_of(WORD as u64) {
        format!("the offset is {offset}, but must be a multiple of {WORD}")
    } else if offset.saturating_add(bytes as u64) > size {
        format!("the buffer has {size} bytes, too few for {bytes} at the offset {offset}")
    } else {
        return Ok(());
    };
    Err(BackendError::Unsupported(complaint))
}
