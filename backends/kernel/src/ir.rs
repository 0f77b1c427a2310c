//! The kernel IR: a scalar program run at every point of a box of axes.
//!
//! A kernel names its sizes and strides, but takes the user's scalars and view offsets as
//! parameters. A backend that compiles code keeps sizes out of that code, so that kernels of one
//! structure share it.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Access, BinaryOp, DType, IndexMap, ReduceOp, Scalar, UnaryOp};

/// The result of an instruction: its position in [`Kernel::body`]. A register holds a
/// [widened](DType::widened) type: `bool`, `i32`, `i64`, `f32` or `f64`.
pub type Reg = usize;

/// One launch's worth of work.
///
/// A buffer that is both loaded and stored is touched through one and the same [`Access`], in a
/// kernel of at most one sweep, and is no operand of a contraction. At each point every load sees
/// the buffer as it was before the launch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kernel {
    /// The size of each axis, all at least 2. There may be none. [`Kind`] gives them their roles.
    pub axes: Vec<usize>,
    /// How the axes are walked.
    pub kind: Kind,
    /// The buffers of a launch. A launch may pass one buffer twice only if it is not written.
    pub buffers: Vec<BufferSpec>,
    /// How many scalar parameters a launch takes.
    pub params: usize,
    /// Instructions, each using only earlier ones.
    pub body: Vec<Instr>,
    /// The results, at most one to a buffer. Elements that no store reaches keep their contents.
    pub stores: Vec<Store>,
}

/// What a kernel expects of one buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BufferSpec {
    /// The type of its elements.
    pub dtype: DType,
    /// The number of its elements. On the host, a kernel that only reads the buffer through
    /// shifts, and with no guards, takes a shorter one too.
    pub len: usize,
}

/// The kinds of kernel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The first `outer` axes pick a row; [`Instr::Reduce`] folds the others. Without a reduction
    /// every axis is outer. A row need not be contiguous in memory: a column sum is a loop whose
    /// outer axis has stride 1. See [`Sweeps`](crate::Sweeps) for the order of evaluation.
    Loop {
        /// How many axes are not reduced.
        outer: usize,
    },
    /// A sum of products, with the body as its epilogue.
    Contraction(Box<Contraction>),
    /// Writes to places that the body computes. It has no [`Kernel::stores`].
    Scatter(Box<Scatter>),
}

/// A batched matrix product whose operands are read through index maps, which also covers every
/// pass of a convolution. The axes come in four groups: batch, m, n and k.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Contraction {
    /// How many axes either operand may vary along.
    pub batch: usize,
    /// How many axes only `lhs` varies along.
    pub m: usize,
    /// How many axes only `rhs` varies along. Stores run fastest along the last of these, unless
    /// they do so along a batch axis.
    pub n: usize,
    /// How many axes are summed. The body and the stores do not vary along them.
    pub k: usize,
    /// The left operand. It is zero where a guard fails.
    pub lhs: Access,
    /// The right operand, which widens to the same type as `lhs`.
    pub rhs: Access,
}

/// `target[position + index × stride]` combined with `value`, at every point.
///
/// The first `lanes` axes never collide with one another. The others may, and take effect in
/// row-major order, or for a [reduction](Combine::reduction) in any order that is the same at every launch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scatter {
    /// How many axes are independent.
    pub lanes: usize,
    /// The place written when the index is 0. It has no guards and does not vary beyond the
    /// lanes. The body does not load its buffer, which to be added to must be of a widened type.
    pub target: Access,
    /// An `i32` register. A point whose index is outside `0..limit` writes nothing.
    pub index: Reg,
    /// The step in `target` for one step of the index.
    pub stride: isize,
    /// The number of valid indices.
    pub limit: usize,
    /// What is written.
    pub value: Reg,
    /// Whether the value replaces the target's element or is added to it.
    pub combine: Combine,
}

/// How a scatter combines its value with the target's element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Combine {
    /// Overwrites it.
    Replace,
    /// Adds to it.
    Add,
    /// Multiplies it.
    Mul,
    /// Keeps the greater of the two, or NaN if either is.
    Max,
    /// Keeps the lesser of the two, or NaN if either is.
    Min,
}

impl Combine {
    /// The reduction that it applies, unless it overwrites.
    pub fn reduction(self) -> Option<ReduceOp> {
        match self {
            Combine::Replace => None,
            Combine::Add => Some(ReduceOp::Sum),
            Combine::Mul => Some(ReduceOp::Prod),
            Combine::Max => Some(ReduceOp::Max),
            Combine::Min => Some(ReduceOp::Min),
        }
    }
}

/// Writes a register, cast to the buffer's type, which widens to the register's.
///
/// In a loop, a store that does not vary along the reduced axes writes once a row. Apart from
/// that, no two points write one element.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Store {
    /// Where. It has no guards.
    pub access: Access,
    /// What.
    pub value: Reg,
}

/// One step of a scalar program. [`evaluate`](crate::evaluate) defines the arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Instr {
    /// A number that is part of the kernel's structure, already cast to this widened type.
    Const(Scalar, DType),
    /// A parameter of the launch, cast to this widened type.
    Param(usize, DType),
    /// The value of an index map, as `i32`.
    Index(IndexMap),
    /// An element, widened; or the scalar where a guard fails.
    Load(Access, Scalar),
    /// The element at `access + clamp(index, 0, limit - 1) × stride`, widened.
    Gather {
        /// The element for index 0. It has no guards.
        access: Access,
        /// An `i32` register.
        index: Reg,
        /// The step for one step of the index.
        stride: isize,
        /// The number of valid indices, at least 1.
        limit: usize,
    },
    /// An `f32` in `[0, 1)`: [`evaluate::uniform`](crate::evaluate::uniform) of an integer
    /// parameter and an `i32` register.
    Uniform(usize, Reg),
    /// [`Scalar::cast`] to any type, widened again. So a cast to `f16` rounds an `f32` register.
    Cast(DType, Reg),
    /// An operation on one register.
    Unary(UnaryOp, Reg),
    /// An operation on two registers of one type.
    Binary(BinaryOp, Reg, Reg),
    /// The second register where the first, a `bool`, holds; else the third.
    Select(Reg, Reg, Reg),
    /// A register folded over the row. Only in a loop.
    Reduce(ReduceOp, Reg),
    /// The sum of products at this point. Only in a contraction.
    Product,
}

impl Instr {
    /// Whether it is an operation that takes many instructions on any device.
    pub fn is_transcendental(&self) -> bool {
        match self {
            Self::Unary(op, _) => op.is_transcendental(),
            Self::Binary(op, ..) => op.is_transcendental(),
            _ => false,
        }
    }

    /// The registers that this instruction uses.
    pub fn operands(&self) -> SmallVec<[Reg; 3]> {
        match *self {
            Self::Const(..) | Self::Param(..) | Self::Index(_) | Self::Load(..) | Self::Product => {
                SmallVec::new()
            }
            Self::Gather { index: a, .. }
            | Self::Uniform(_, a)
            | Self::Cast(_, a)
            | Self::Unary(_, a)
            | Self::Reduce(_, a) => SmallVec::from_slice(&[a]),
            Self::Binary(_, a, b) => SmallVec::from_slice(&[a, b]),
            Self::Select(a, b, c) => SmallVec::from_slice(&[a, b, c]),
        }
    }

    /// The instruction with each register that it uses replaced by its entry in `regs`.
    pub fn renamed(&self, regs: &[Reg]) -> Instr {
        let mut instr = self.clone();
        match &mut instr {
            Self::Const(..) | Self::Param(..) | Self::Index(_) | Self::Load(..) | Self::Product => {
            }
            Self::Gather { index: a, .. }
            | Self::Uniform(_, a)
            | Self::Cast(_, a)
            | Self::Unary(_, a)
            | Self::Reduce(_, a) => *a = regs[*a],
            Self::Binary(_, a, b) => (*a, *b) = (regs[*a], regs[*b]),
            Self::Select(a, b, c) => (*a, *b, *c) = (regs[*a], regs[*b], regs[*c]),
        }
        instr
    }

    /// The memory that this instruction reads.
    #[inline]
    pub fn access(&self) -> Option<&Access> {
        match self {
            Self::Load(access, _) | Self::Gather { access, .. } => Some(access),
            _ => None,
        }
    }

    /// Whether this instruction itself, apart from its operands, changes along any of `axes`.
    pub fn varies(&self, axes: std::ops::Range<usize>) -> bool {
        match self {
            Self::Index(map) => map.varies(axes),
            other => other.access().is_some_and(|access| access.varies(axes)),
        }
    }
}

impl Kernel {
    /// The type of each register.
    pub fn types(&self) -> Vec<DType> {
        let mut types = Vec::with_capacity(self.body.len());
        for instr in &self.body {
            types.push(self.type_of(instr, &types));
        }
        types
    }

    pub(crate) fn type_of(&self, instr: &Instr, types: &[DType]) -> DType {
        let loaded = |access: &Access| self.buffers[access.buffer].dtype.widened();
        match instr {
            Instr::Const(_, dtype) | Instr::Param(_, dtype) | Instr::Cast(dtype, _) => {
                dtype.widened()
            }
            Instr::Index(_) => DType::I32,
            Instr::Load(access, _) | Instr::Gather { access, .. } => loaded(access),
            Instr::Uniform(..) => DType::F32,
            Instr::Binary(op, ..) if op.is_comparison() => DType::Bool,
            Instr::Unary(_, a)
            | Instr::Binary(_, a, _)
            | Instr::Select(_, a, _)
            | Instr::Reduce(_, a) => types[*a],
            Instr::Product => match &self.kind {
                Kind::Contraction(contraction) => loaded(&contraction.lhs),
                _ => DType::F32,
            },
        }
    }

    /// Every access that reads, a contraction's operands included.
    pub fn reads(&self) -> impl Iterator<Item = &Access> {
        let operands = match &self.kind {
            Kind::Contraction(contraction) => Some([&contraction.lhs, &contraction.rhs]),
            _ => None,
        };
        operands.into_iter().flatten().chain(self.body.iter().filter_map(Instr::access))
    }

    /// Every access that writes, a scatter's target included.
    pub fn writes(&self) -> impl Iterator<Item = &Access> {
        let target = match &self.kind {
            Kind::Scatter(scatter) => Some(&scatter.target),
            _ => None,
        };
        target.into_iter().chain(self.stores.iter().map(|store| &store.access))
    }

    /// Whether the kernel writes to this buffer.
    pub fn writes_to(&self, buffer: usize) -> bool {
        self.writes().any(|access| access.buffer == buffer)
    }

    /// Calls `change` on every access, read or written.
    pub fn for_each_access(&mut self, mut change: impl FnMut(&mut Access)) {
        match &mut self.kind {
            Kind::Loop { .. } => {}
            Kind::Contraction(contraction) => {
                change(&mut contraction.lhs);
                change(&mut contraction.rhs);
            }
            Kind::Scatter(scatter) => change(&mut scatter.target),
        }
        for instr in &mut self.body {
            if let Instr::Load(access, _) | Instr::Gather { access, .. } = instr {
                change(access);
            }
        }
        self.stores.iter_mut().for_each(|store| change(&mut store.access));
    }

    /// Calls `visit` on every index map, those of guards included, in a fixed order.
    #[inline]
    pub fn visit_maps<'a>(&'a self, mut visit: impl FnMut(&'a IndexMap)) {
        match &self.kind {
            Kind::Loop { .. } => {}
            Kind::Contraction(c) => c.lhs.maps().chain(c.rhs.maps()).for_each(&mut visit),
            Kind::Scatter(scatter) => visit(&scatter.target.map),
        }
        for instr in &self.body {
            match instr {
                Instr::Index(map) => visit(map),
                Instr::Load(access, _) => access.maps().for_each(&mut visit),
                Instr::Gather { access, .. } => visit(&access.map),
                _ => {}
            }
        }
        self.stores.iter().for_each(|store| visit(&store.access.map));
    }

    /// Calls `change` on every index map, those of guards included.
    pub fn for_each_map(&mut self, mut change: impl FnMut(&mut IndexMap)) {
        self.for_each_access(|access| {
            change(&mut access.map);
            access.guards.iter_mut().for_each(|guard| change(&mut guard.map));
        });
        for instr in &mut self.body {
            if let Instr::Index(map) = instr {
                change(map);
            }
        }
    }
}
