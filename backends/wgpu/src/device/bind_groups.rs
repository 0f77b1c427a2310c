//! Remembers bind groups, which cost more to create than a dispatch does.

use gradloom_kernel::ByteCache;
use smallvec::SmallVec;

use crate::device::Device;
use crate::device::block::Block;
use crate::device::pipelines::Layout;

/// A guess at what wgpu and the driver keep for one, and room for some 8,000.
const GROUP_BYTES: usize = 700;
const BUDGET: usize = 8 << 20;

/// The first bytes of a block, or else all of it.
pub type Bound<'a> = (&'a Block, Option<wgpu::BufferSize>);

/// A layout's id, and the id and the bound size of each block.
type Key = (u64, SmallVec<[(u64, Option<wgpu::BufferSize>); 8]>);

/// A bind group keeps its buffers alive, so these must be cleared when a block is given up.
pub struct BindGroups {
    groups: ByteCache<Key, wgpu::BindGroup>,
    /// How many have been created.
    pub created: u64,
}

impl BindGroups {
    pub fn new() -> BindGroups {
        BindGroups { groups: ByteCache::new(BUDGET), created: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.groups.bytes()
    }

    pub fn clear(&mut self) {
        self.groups.clear();
    }

    /// `uniforms` must be the same for all calls with one layout. A dispatch brings its offset.
    pub fn get(
        &mut self,
        device: &Device,
        layout: &Layout,
        uniforms: wgpu::BufferBinding,
        blocks: &[Bound],
    ) -> wgpu::BindGroup {
        let key: Key = (layout.id, blocks.iter().map(|(block, size)| (block.id, *size)).collect());
        if let Some(group) = self.groups.get(&key) {
            return group.clone();
        }
        self.created += 1;
        let storage = blocks.iter().map(|&(block, size)| wgpu::BufferBinding {
            buffer: &block.raw,
            offset: 0,
            size,
        });
        let entry = |(buffer, binding)| wgpu::BindGroupEntry {
            binding,
            resource: wgpu::BindingResource::Buffer(buffer),
        };
        let group = device.raw.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &layout.bindings,
            entries: &Vec::from_iter(std::iter::once(uniforms).chain(storage).zip(0..).map(entry)),
        });
        self.groups.insert(key, group.clone(), GROUP_BYTES);
        group
    }
}
