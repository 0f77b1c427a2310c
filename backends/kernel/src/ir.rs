//! The kernel IR: a scalar program run at every point of a box of axes.
//!
//! A kernel names its sizes and strides, but takes the user's scalars and view offsets as
//! parameters. A backend that compiles code keeps sizes out of that code, so that kernels of one
//! structure share it.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{DType, Scalar};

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
    /// The buffers of a launch. Only those that are not written may turn out to be the same.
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
    /// The number of its elements.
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
/// row-major order, or for [`Combine::Add`] in any order that is the same at every launch.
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
    /// How it meets what is there.
    pub combine: Combine,
}

/// How a scatter meets the element that it lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Combine {
    /// Overwrites it.
    Replace,
    /// Adds to it.
    Add,
}

/// `offset + Σ strides[axis] × coordinate[axis]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct IndexMap {
    /// The value at the origin.
    pub offset: isize,
    /// One step for each axis of the kernel. It may be zero or negative.
    pub strides: SmallVec<[isize; 8]>,
}

/// Holds where `0 <= map < limit`. Padding is a load under guards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    /// A coordinate in the unpadded array.
    pub map: IndexMap,
    /// That array's size along the coordinate.
    pub limit: usize,
}

/// An element of a buffer for each point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// A position in [`Kernel::buffers`].
    pub buffer: usize,
    /// The element. Where a guard fails it may be out of bounds, and must not be touched.
    pub map: IndexMap,
    /// An integer parameter that is added to `map`: the offset of a view.
    pub shift: Option<usize>,
    /// Conditions for the element to exist.
    pub guards: Vec<Guard>,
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

/// Operations on one number. All but the first three take floats only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the function of that name")]
pub enum UnaryOp {
    Neg,
    Abs,
    /// Logical on `bool`, bitwise on integers.
    Not,
    Floor,
    Sqrt,
    Exp,
    Expm1,
    Log,
    Log1p,
    Sin,
    Cos,
    Tanh,
    Erf,
}

/// Operations on two numbers. Integers wrap. Only the comparisons and the last three take `bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the function of that name")]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    /// Truncates on integers, where a zero divisor gives 0.
    Div,
    /// Has the sign of the dividend. On integers a zero divisor gives 0.
    Rem,
    /// NaN if either is.
    Max,
    /// NaN if either is.
    Min,
    /// C's `pow`, on floats only.
    Pow,
    Eq,
    Ne,
    Lt,
    Le,
    And,
    Or,
    Xor,
}

/// Folds over numbers other than `bool`. The order is the backend's, and the same at every launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each folds with the binary operation of that name")]
pub enum ReduceOp {
    /// Its rounding error must grow slowly: thirty million ones sum to thirty million in `f32`.
    Sum,
    Prod,
    Max,
    Min,
}

impl UnaryOp {
    /// Whether it takes many instructions on any device, as `exp` does.
    pub fn is_transcendental(self) -> bool {
        !matches!(self, Self::Neg | Self::Abs | Self::Not | Self::Floor | Self::Sqrt)
    }
}

impl BinaryOp {
    /// Whether it takes many instructions on any device. An exact remainder counts.
    pub fn is_transcendental(self) -> bool {
        matches!(self, Self::Pow | Self::Rem)
    }

    /// Whether the result is `bool`, whatever the operands are.
    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Le)
    }
}

impl ReduceOp {
    /// The operation that folds two elements.
    pub fn binary(self) -> BinaryOp {
        match self {
            Self::Sum => BinaryOp::Add,
            Self::Prod => BinaryOp::Mul,
            Self::Max => BinaryOp::Max,
            Self::Min => BinaryOp::Min,
        }
    }

    /// The fold of no elements of a widened type.
    pub fn identity(self, dtype: DType) -> Scalar {
        // Casting a float to an integer saturates, which gives the integers' extremes.
        let value = match self {
            Self::Sum => 0.0,
            Self::Prod => 1.0,
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        };
        Scalar::Float(value).cast(dtype)
    }
}

impl IndexMap {
    /// A map from its parts.
    pub fn new(offset: isize, strides: &[isize]) -> IndexMap {
        IndexMap { offset, strides: strides.into() }
    }

    /// The value at a point.
    pub fn at(&self, point: &[usize]) -> isize {
        let steps = self.strides.iter().zip(point).map(|(&stride, &at)| stride * at as isize);
        self.offset + steps.sum::<isize>()
    }

    /// The least and the greatest value over a box of `axes`.
    pub fn range(&self, axes: &[usize]) -> (isize, isize) {
        let reaches = self.strides.iter().zip(axes).map(|(&stride, &n)| stride * (n as isize - 1));
        reaches.fold((self.offset, self.offset), |(low, high), reach| {
            (low + reach.min(0), high + reach.max(0))
        })
    }

    /// Whether the value changes along any of `axes`.
    pub fn varies(&self, axes: std::ops::Range<usize>) -> bool {
        self.strides[axes].iter().any(|&stride| stride != 0)
    }
}

impl Access {
    /// An access with no shift and no guards.
    pub fn new(buffer: usize, map: IndexMap) -> Access {
        Access { buffer, map, shift: None, guards: Vec::new() }
    }

    /// The element's map, then each guard's.
    pub fn maps(&self) -> impl Iterator<Item = &IndexMap> {
        std::iter::once(&self.map).chain(self.guards.iter().map(|guard| &guard.map))
    }

    /// Whether the element or a guard changes along any of `axes`.
    pub fn varies(&self, axes: std::ops::Range<usize>) -> bool {
        self.maps().any(|map| map.varies(axes.clone()))
    }

    /// What the launch's parameters add to `map`.
    pub fn shift_in(&self, params: &[Scalar]) -> isize {
        self.shift.map_or(0, |param| params[param].to_i64() as isize)
    }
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
