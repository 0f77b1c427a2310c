//! Remembers bind groups, which cost more to create than a dispatch does.

use std::num::NonZeroUsize;

use lru::LruCache;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::device::Device;
use crate::device::block::Block;
use crate::device::pipelines::Layout;

const CAPACITY: NonZeroUsize = NonZeroUsize::new(8192).unwrap();

/// The first bytes of a block, or else all of it.
pub type Bound<'a> = (&'a Block, Option<wgpu::BufferSize>);

/// A layout's id, and the id and the bound size of each block.
type Key = (usize, SmallVec<[(u64, Option<wgpu::BufferSize>); 8]>);

/// A bind group keeps its buffers alive, so these must be cleared when a block is given up.
pub struct BindGroups {
    groups: LruCache<Key, wgpu::BindGroup, FxBuildHasher>,
    /// How many have been created.
    pub created: u64,
}

impl BindGroups {
    pub fn new() -> BindGroups {
        BindGroups { groups: LruCache::with_hasher(CAPACITY, FxBuildHasher), created: 0 }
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
        let key = (layout.id, blocks.iter().map(|(block, size)| (block.id, *size)).collect());
        let create = || {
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
            device.raw.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &layout.bindings,
                entries: &Vec::from_iter(
                    std::iter::once(uniforms).chain(storage).zip(0..).map(entry),
                ),
            })
        };
        self.groups.get_or_insert(key, create).clone()
    }
}
