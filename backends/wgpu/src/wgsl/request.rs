//! Finds the shader of a kernel by its structure and the class of its sizes, or else has it written.

use std::hash::{Hash, Hasher};

use gradloom_kernel::{Access, DType, Guard, IndexMap, Instr, Kernel};

use super::template::{Key, Size};
use super::{BoundPages, Dialect, Shader, ShaderDispatch, Template, Templates, Workload};

/// A dispatch that a plan wants of a kernel.
pub struct Request<'a> {
    pub kernel: &'a Kernel,
    pub dialect: Dialect,
    /// For each buffer in pages, those that the kernel touches.
    pub bound_pages: Vec<Option<BoundPages>>,
    /// The sizes that the shader may ask for by name.
    pub sizes: &'a [(&'a str, usize)],
    pub groups: usize,
    pub workload: Workload,
}

/// The maps and the guards of a kernel, in order. Those that are equal go by the first one's position.
pub(super) struct Maps<'a> {
    maps: Vec<&'a IndexMap>,
    guards: Vec<&'a Guard>,
}

impl<'a> Maps<'a> {
    fn of(kernel: &'a Kernel) -> Maps<'a> {
        let mut maps = Vec::with_capacity(kernel.buffers.len() + 4);
        kernel.visit_maps(|map| maps.push(map));
        Maps { maps, guards: kernel.reads().flat_map(|access| &access.guards).collect() }
    }

    pub fn position(&self, map: &IndexMap) -> usize {
        self.maps.iter().position(|&known| known == map).expect("the map is the kernel's")
    }

    pub fn guard_position(&self, guard: &Guard) -> usize {
        self.guards.iter().position(|&known| known == guard).expect("the guard is the kernel's")
    }
}

impl Request<'_> {
    /// The dispatch. `write` must depend on no size except through `class` and the methods of its
    /// shader, and no other writer may have an equal `class`.
    pub fn dispatch(
        self,
        templates: &Templates,
        class: impl Hash,
        write: impl FnOnce(Shader) -> Template,
    ) -> ShaderDispatch {
        let (maps, mut key) = (Maps::of(self.kernel), Key::default());
        class.hash(&mut key);
        self.write_key(&maps, &mut key);
        let template = templates.get(&key, || write(Shader::new(&self, &maps)));
        let mut dispatch = template.bind(self.groups, |size| self.size(&maps, size));
        dispatch.estimate(self.workload);
        dispatch
    }

    /// Writes all that a [`Shader`] itself looks at.
    fn write_key(&self, maps: &Maps, key: &mut Key) {
        let kernel = self.kernel;
        kernel.write_structure(&mut key.0);
        (self.dialect, &self.bound_pages).hash(key);
        for map in &maps.maps {
            key.write_usize(maps.position(map));
            for strides in map.strides.chunks(16) {
                let unit = |stride: isize| usize::from(stride == 1) + 2 * usize::from(stride == -1);
                key.write_usize(strides.iter().fold(0, |word, &stride| word << 2 | unit(stride)));
            }
        }
        maps.guards.iter().for_each(|guard| key.write_usize(maps.guard_position(guard)));
        for access in kernel.reads().chain(kernel.writes()) {
            let [quads, octets] = [self.quad_axis(access), self.octet_axis(access)];
            key.write_u8(u8::from(quads.is_some()) + u8::from(octets.is_some()));
        }
    }

    /// The axis along which runs of four points lie in aligned quads of an access.
    pub(super) fn quad_axis(&self, access: &Access) -> Option<usize> {
        self.aligned_axis(access, 4)
    }

    /// The same for runs of eight, in a buffer of the matrices' type that is only read.
    pub(super) fn octet_axis(&self, access: &Access) -> Option<usize> {
        let fits = self.dialect.matrices == Some(self.kernel.buffers[access.buffer].dtype)
            && !self.kernel.writes_to(access.buffer);
        fits.then(|| self.aligned_axis(access, 8))?
    }

    fn aligned_axis(&self, access: &Access, run: isize) -> Option<usize> {
        let strides = &access.map.strides;
        let axis = strides.iter().position(|&stride| stride == 1)?;
        let fits = self.dialect.has_runs
            && self.kernel.axes[axis].is_multiple_of(run as usize)
            && self.kernel.buffers[access.buffer].dtype != DType::I64
            && (self.dialect.aligned_shifts || access.shift.is_none())
            && access.map.offset % run == 0
            && strides.iter().filter(|&stride| stride % run != 0).count() == 1
            && access.guards.iter().all(|guard| guard.map.strides[axis] == 0);
        fits.then_some(axis)
    }

    fn size(&self, maps: &Maps, size: Size) -> usize {
        let gather = |reg: usize| match self.kernel.body[reg] {
            Instr::Gather { stride, limit, .. } => (stride, limit),
            _ => unreachable!("the structure has a gather there"),
        };
        match size {
            Size::Given(at) => self.sizes[at].1,
            Size::Axis(axis) => self.kernel.axes[axis],
            Size::Offset(map) => maps.maps[map].offset as usize,
            Size::Stride(map, axis) => maps.maps[map].strides[axis] as usize,
            Size::Limit(guard) => maps.guards[guard].limit,
            Size::GatherStride(reg) => gather(reg).0 as usize,
            Size::GatherLast(reg) => gather(reg).1 - 1,
        }
    }
}
