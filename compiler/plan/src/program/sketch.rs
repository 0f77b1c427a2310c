//! The work of a step with holes for its sizes, and the binding that fills them.

use gradloom_kernel::{Access, Builder, DType, IndexMap, Instr, Kernel, Kind, Scalar};
use smallvec::{SmallVec, smallvec};

use crate::{
    geometry::{Axes, Map, Values},
    index::space::Space,
    ir::{
        structure::{Detail, Sym},
        work::{Work, kernel_bytes},
    },
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Sketch {
    Kernel(KernelSketch),
    Routine(Detail),
    /// Copies a value from its first buffer to its second.
    Copy(DType, Sym),
}

/// A kernel with names in the place of numbers. Each map is a [`hole`], each buffer's length is a
/// [`Sym`], and each limit of a guard, a gather or a scatter is a position in `dims`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct KernelSketch {
    pub kernel: Kernel,
    pub axes: Axes,
    /// Each is a layout and one of its dimensions.
    pub dims: Vec<(Sym, usize)>,
}

/// What stands for a map in a sketch.
pub(crate) fn hole(map: Map) -> IndexMap {
    IndexMap::new(map.0 as isize, &[])
}

impl Sketch {
    pub fn bind(&self, values: &Values) -> Work {
        match self {
            Sketch::Kernel(sketch) => Work::Kernel(sketch.bind(values)),
            Sketch::Routine(detail) => Work::of_routine(values.routine(*detail).clone()),
            Sketch::Copy(dtype, layout) => Work::Kernel(copy(*dtype, values.numel(*layout))),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Sketch>()
            + match self {
                Sketch::Kernel(sketch) => kernel_bytes(&sketch.kernel),
                _ => 0,
            }
    }
}

impl KernelSketch {
    pub fn bind(&self, values: &Values) -> Kernel {
        let mut kernel = self.kernel.clone();
        let dim = |position: usize| {
            let (layout, dim) = (values.layout(self.dims[position].0), self.dims[position].1);
            (layout.shape()[dim], layout.strides()[dim])
        };
        kernel.buffers.iter_mut().for_each(|spec| spec.len = values.numel(Sym(spec.len as u32)));
        if !self.dims.is_empty() {
            kernel.for_each_access(|access| {
                access.guards.iter_mut().for_each(|guard| guard.limit = dim(guard.limit).0);
            });
            for instr in &mut kernel.body {
                if let Instr::Gather { stride, limit, .. } = instr {
                    (*limit, *stride) = dim(*limit);
                }
            }
            if let Kind::Scatter(scatter) = &mut kernel.kind {
                (scatter.limit, scatter.stride) = dim(scatter.limit);
            }
        }
        kernel.for_each_map(|map| {
            let IndexMap { offset, strides } = values.map(Map(map.offset as u32));
            map.offset = *offset;
            map.strides.extend_from_slice(strides);
        });
        arrange(&mut kernel, values.space(self.axes));
        kernel
    }
}

/// Sorts the axes by their roles, merges neighbours that every map allows, and counts each role.
fn arrange(kernel: &mut Kernel, space: &Space) {
    const INNER: usize = 3;
    let mut roles: SmallVec<[_; 8]> =
        space.axes.iter().map(|axis| if axis.inner { INNER } else { 0 }).collect();
    if let Kind::Contraction(c) = &mut kernel.kind {
        let only = |a: &Access, b: &Access, axis: usize| {
            a.varies(axis..axis + 1) && !b.varies(axis..axis + 1)
        };
        let outer = roles.iter().filter(|&&role| role != INNER).count();
        if outer > 0 && only(&c.lhs, &c.rhs, outer - 1) {
            std::mem::swap(&mut c.lhs, &mut c.rhs);
        }
        for (axis, role) in roles[..outer].iter_mut().enumerate() {
            *role = usize::from(only(&c.lhs, &c.rhs, axis))
                + 2 * usize::from(only(&c.rhs, &c.lhs, axis));
        }
    }
    let mut order: SmallVec<[_; 8]> = (0..roles.len()).collect();
    order.sort_by_key(|&axis| roles[axis]);

    // Each new axis takes the strides of the last old one in it.
    let (mut kept, mut sizes) = (SmallVec::<[usize; 8]>::new(), Vec::new());
    for axis in order {
        let (size, previous) = (
            space.axes[axis].size,
            kept.last().copied().filter(|&previous| roles[previous] == roles[axis]),
        );
        let mut merges = previous.is_some();
        if let Some(previous) = previous {
            kernel.for_each_map(|map| {
                merges &= map.strides[previous] == map.strides[axis] * size as isize
            });
        }
        let outer_size = if merges { kept.pop().and(sizes.pop()) } else { None };
        kept.push(axis);
        sizes.push(size * outer_size.unwrap_or(1));
    }
    kernel.axes = sizes;
    if !kept.iter().copied().eq(0..roles.len()) {
        kernel.for_each_map(|map| map.strides = kept.iter().map(|&at| map.strides[at]).collect());
    }

    let count = |role| kept.iter().filter(|&&axis| roles[axis] == role).count();
    match &mut kernel.kind {
        Kind::Loop { outer } => *outer = count(0),
        Kind::Scatter(scatter) => scatter.lanes = count(0),
        Kind::Contraction(c) => [c.batch, c.m, c.n, c.k] = [0, 1, 2, INNER].map(count),
    }
}

fn copy(dtype: DType, len: usize) -> Kernel {
    let rank = usize::from(len > 1);
    let mut builder = Builder::new(vec![len; rank], Kind::Loop { outer: rank });
    let map = IndexMap { offset: 0, strides: smallvec![1; rank] };
    let [from, to] = [(); 2].map(|()| Access::new(builder.buffer(dtype, len), map.clone()));
    let value = builder.push(Instr::Load(from, Scalar::Int(0)));
    builder.store(to, value);
    builder.kernel
}
