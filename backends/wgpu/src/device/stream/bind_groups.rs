//! Remembers bind groups, which cost more to create than a dispatch does.

use std::sync::{Arc, Weak};

use gradloom_kernel::ByteCache;

use super::batch::Batch;
use crate::device::Device;
use crate::device::block::Block;

/// A guess at what wgpu and the driver keep for one, and room for some 8,000.
const GROUP_BYTES: usize = 900;
const BUDGET: usize = 8 << 20;

pub struct BindGroups {
    /// By the id of their layout, the ids of their blocks, and any sizes that are bound.
    groups: ByteCache<Box<[u64]>, Group>,
    /// Room for the key that is looked up.
    key: Vec<u64>,
    /// How many have been created.
    pub created: u64,
}

struct Group {
    raw: wgpu::BindGroup,
    blocks: Box<[Weak<Block>]>,
}

impl BindGroups {
    pub fn new() -> BindGroups {
        BindGroups { groups: ByteCache::new(BUDGET), key: Vec::new(), created: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.groups.bytes()
    }

    /// Drops those of blocks that have been given up, whose memory they would keep.
    pub fn sweep(&mut self) {
        self.groups.retain(|group| group.blocks.iter().all(|block| block.strong_count() > 0));
    }

    /// Binds the buffers of one of a batch's dispatches. `uniforms` is the same at every call.
    pub fn bind(
        &mut self,
        device: &Device,
        uniforms: &wgpu::Buffer,
        pass: &mut wgpu::ComputePass,
        (batch, dispatch): (&Batch, usize),
    ) {
        let (recorded, uses) = (&batch.dispatches[dispatch], batch.uses_of(dispatch));
        let layout = &recorded.pipeline.layout;
        self.key.clear();
        self.key.push(layout.id);
        self.key.extend(uses.iter().map(|it| batch.blocks[it.block].id));
        self.key.extend(uses.iter().filter_map(|it| it.size.map(u64::from)));
        if let Some(group) = self.groups.get(&self.key[..]) {
            return pass.set_bind_group(0, &group.raw, &[recorded.offset]);
        }
        let uniform = (uniforms, wgpu::BufferSize::new(4 * layout.words as u64));
        let storage = uses.iter().map(|it| (&batch.blocks[it.block].raw, it.size));
        let entry = |((buffer, size), binding)| wgpu::BindGroupEntry {
            binding,
            resource: wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                buffer,
                offset: 0,
                size,
            }),
        };
        let raw = device.raw.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &layout.bindings,
            entries: &Vec::from_iter(std::iter::once(uniform).chain(storage).zip(0..).map(entry)),
        });
        pass.set_bind_group(0, &raw, &[recorded.offset]);
        let blocks = uses.iter().map(|it| Arc::downgrade(&batch.blocks[it.block])).collect();
        self.groups.insert(self.key[..].into(), Group { raw, blocks }, GROUP_BYTES);
        self.created += 1;
    }
}
