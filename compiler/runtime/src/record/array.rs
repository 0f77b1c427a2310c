//! Arrays, and the recording of primitives on them.
//!
//! Nothing here checks its arguments or promotes types: the ops above do that once. Arithmetic
//! gives the widened type, so an op on halves casts its result back and thereby rounds once.

use std::{fmt, sync::Arc};

use gradloom_kernel::{BinaryOp, Combine, DType, Dims, Layout, ReduceOp, Scalar, UnaryOp};
use gradloom_plan::{Padding, Prim, order_in_memory};
use smallvec::{SmallVec, smallvec};

use crate::record::{
    fault::{Error, Report},
    origin::Origin,
    recording::{Fill, record, record_fill, record_plain},
    runtime::Runtime,
    split_contraction::split_if_too_large,
    thread::running_batches,
    value::{Detail, Recipe, Value},
};

/// A last dimension this long is reduced first. So little is left that the second reduction costs
/// almost nothing.
const LONG_ROW: usize = 1024;

/// A strided view of an immutable value, with no history: what the rules of an op work on.
#[derive(Clone)]
pub struct Array {
    /// The flat array underneath.
    #[doc(hidden)]
    pub value: Value,
    /// Where each element lies in it.
    pub layout: Layout,
}

impl Runtime {
    /// An array full of a number that is part of an op's definition.
    pub fn constant(self: &Arc<Self>, value: Scalar, dtype: DType, shape: &[usize]) -> Array {
        record_fill(self.handle(), dtype, Layout::contiguous(shape), Fill::Constant(value))
    }

    /// An array full of a number that may differ from step to step.
    pub fn parameter(self: &Arc<Self>, value: Scalar, dtype: DType, shape: &[usize]) -> Array {
        record_fill(self.handle(), dtype, Layout::contiguous(shape), Fill::Parameter(value))
    }

    /// `0, 1, 2, …` as `i32`, in row-major order. The last must fit that type.
    pub fn iota(self: &Arc<Self>, shape: &[usize]) -> Array {
        let recipe = Recipe { prim: Prim::Iota, operands: SmallVec::new(), detail: Detail::None };
        self.record(DType::I32, Layout::contiguous(shape), recipe)
    }

    /// The first numbers of the random stream `key`, as `f32` in `[0, 1)`.
    pub fn uniform(self: &Arc<Self>, key: u64, shape: &[usize]) -> Array {
        self.uniform_over(running_batches(), key, shape)
    }

    /// The same, but equal in all the samples of a running `vmap`.
    pub fn shared_uniform(self: &Arc<Self>, key: u64, shape: &[usize]) -> Array {
        self.uniform_over(SmallVec::new(), key, shape)
    }

    fn uniform_over(
        self: &Arc<Self>,
        batches: SmallVec<[Array; 2]>,
        key: u64,
        shape: &[usize],
    ) -> Array {
        let detail = Detail::Param(Scalar::Int(key as i64));
        let recipe = Recipe { prim: Prim::Uniform, operands: batches, detail };
        self.record(DType::F32, Layout::contiguous(shape), recipe)
    }

    /// Whether a `vmap` is running on this thread, so that each sample draws its own numbers.
    pub fn draws_for_each_sample(&self) -> bool {
        !running_batches().is_empty()
    }
}

impl Array {
    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.value.dtype()
    }

    /// The size of each dimension.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }

    /// Another view of the same value.
    #[inline]
    pub fn view(&self, layout: Layout) -> Array {
        Array { value: self.value.clone(), layout }
    }

    /// The same elements in another shape of equal size.
    pub fn reshape(&self, shape: &[usize]) -> Array {
        if self.is_whole() && !self.shape().iter().eq(shape) {
            return self.view(Layout::contiguous(shape));
        }
        match self.layout.reshape(shape) {
            Some(layout) => self.view(layout),
            None => self.clone().dense().view(Layout::contiguous(shape)),
        }
    }

    /// The elements repeated to fill `shape`.
    pub fn broadcast(&self, shape: &[usize]) -> Array {
        self.view(self.layout.broadcast(shape))
    }

    /// The elements in another type.
    #[inline]
    pub fn cast(self, dtype: DType) -> Array {
        if dtype == self.dtype() { self } else { self.converted(dtype) }
    }
}

// What follows is no part of the stable interface.
#[doc(hidden)]
impl Array {
    /// The device that holds it.
    #[inline]
    pub fn runtime(&self) -> &Arc<Runtime> {
        self.value.runtime()
    }

    /// Whether this is all of its value, in order.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.layout.is_whole(self.value.numel())
    }

    /// The same elements as all of a row-major value, copied only if they are not that already.
    #[inline]
    pub fn dense(self) -> Array {
        if self.is_whole() { self } else { self.copied() }
    }

    /// The same elements as a new value.
    pub(crate) fn copied(self) -> Array {
        let dtype = self.dtype();
        self.converted(dtype)
    }

    #[inline(never)]
    fn converted(self, dtype: DType) -> Array {
        assert!(!dtype.is_complex(), "an array cannot be {dtype}: it holds the pairs of parts");
        self.mapped(|| Prim::Cast, dtype)
    }

    /// Records a pointwise primitive of this operand alone.
    #[inline(always)]
    fn mapped(self, prim: impl Fn() -> Prim, dtype: DType) -> Array {
        record_plain(prim, dtype, row_major(&self.layout), [self])
    }

    /// A constant of this array's widened type, on its device.
    pub fn constant(&self, value: impl Into<Scalar>) -> Array {
        self.runtime().constant(value.into(), self.dtype().widened(), &[])
    }

    /// The elements, with the promise that every user of the result sees the same bits. Recomputing
    /// gives no such promise on a GPU, and a value that is compared with its own maximum needs it.
    pub fn pinned(self) -> Array {
        let dtype = self.dtype();
        pointwise(Prim::Pinned, dtype, smallvec![self])
    }

    /// Applies `op` to each element.
    #[inline]
    pub fn unary(&self, op: UnaryOp) -> Array {
        self.clone().into_unary(op)
    }

    /// [`unary`](Array::unary), for an operand that is not needed again.
    pub fn into_unary(self, op: UnaryOp) -> Array {
        let dtype = self.dtype().widened();
        self.mapped(|| Prim::Unary(op), dtype)
    }

    /// Applies `op` to each pair. The operands broadcast, and widen to one type.
    #[inline]
    pub fn binary(&self, op: BinaryOp, other: &Array) -> Array {
        self.clone().into_binary(op, other.clone())
    }

    /// [`binary`](Array::binary), for operands that are not needed again.
    #[inline]
    pub fn into_binary(self, op: BinaryOp, other: Array) -> Array {
        debug_assert_eq!(self.dtype().widened(), other.dtype().widened());
        if op == BinaryOp::Add && other.value.0.updates {
            return self.plus_update(other);
        }
        self.combined(op, other)
    }

    #[inline(never)]
    fn plus_update(self, update: Array) -> Array {
        self.add_nonzero_part(&update).unwrap_or_else(|| self.combined(BinaryOp::Add, update))
    }

    #[inline(never)]
    fn combined(self, op: BinaryOp, other: Array) -> Array {
        let dtype = if op.is_comparison() { DType::Bool } else { self.dtype().widened() };
        let layout = if self.layout.is_row_major_for(&other.layout) {
            self.layout.clone()
        } else if other.layout.is_row_major_for(&self.layout) {
            other.layout.clone()
        } else {
            broadcast_layout(&[&self.layout, &other.layout])
        };
        record_plain(|| Prim::Binary(op), dtype, layout, [self, other])
    }

    /// `chosen` where this `bool` array holds, else `otherwise`.
    pub fn select(&self, chosen: &Array, otherwise: &Array) -> Array {
        self.clone().into_selection(chosen.clone(), otherwise.clone())
    }

    /// [`select`](Array::select), for operands that are not needed again.
    pub fn into_selection(self, chosen: Array, otherwise: Array) -> Array {
        debug_assert_eq!(chosen.dtype().widened(), otherwise.dtype().widened());
        let dtype = if chosen.dtype() == otherwise.dtype() {
            chosen.dtype()
        } else {
            chosen.dtype().widened()
        };
        pointwise(Prim::Select, dtype, smallvec![self, chosen, otherwise])
    }

    /// `old` if this one `bool` holds, else `new`, with none of the faults of `new` or of this.
    pub(crate) fn fallback(&self, old: &Array, new: &Array) -> Array {
        pointwise(Prim::Fallback, new.dtype(), smallvec![self.clone(), old.clone(), new.clone()])
    }

    /// The same elements, poisoned if `bad`, a `bool` array, holds anywhere.
    pub fn poisoned_if(self, bad: Array, complaint: &str) -> Array {
        if bad.layout.numel() == 0 {
            return self;
        }
        let dims: Dims = (0..bad.layout.rank()).collect();
        let flag = bad.cast(DType::I32).reduce(ReduceOp::Max, &dims).reshape(&[]).dense();
        let complaint =
            Origin::current().map_or(complaint.into(), |origin| format!("{origin}: {complaint}"));
        let (runtime, dtype, layout) =
            (self.runtime().clone(), self.dtype(), row_major(&self.layout));
        let detail = Detail::Check(Report::new(Error::Data(complaint.into())));
        runtime.record(
            dtype,
            layout,
            Recipe { prim: Prim::Check, operands: smallvec![self, flag], detail },
        )
    }

    /// An array of `shape` that holds this one after `before` elements of `fill` in each
    /// dimension. What does not fit is cropped.
    pub fn pad(&self, before: &[isize], shape: &[usize], fill: Scalar) -> Array {
        if self.layout.numel() == 0 {
            return self.runtime().constant(fill, self.dtype(), shape);
        }
        let mut dims = before.iter().zip(shape).zip(self.shape());
        if dims
            .all(|((&before, &size), &own)| before <= 0 && size as isize - before <= own as isize)
        {
            let crop = |layout: Layout, dim: usize| {
                layout.slice(dim, before[dim].unsigned_abs(), shape[dim], 1)
            };
            return self.view((0..shape.len()).fold(self.layout.clone(), crop));
        }
        let padding = Padding { before: before.into(), fill: fill.cast(self.dtype()) };
        derive(
            Prim::Pad(Arc::new(padding)),
            self.dtype(),
            Layout::contiguous(shape),
            smallvec![self.clone()],
        )
    }

    /// Folds `dims`, which stay with size 1.
    pub fn reduce(&self, op: ReduceOp, dims: &[usize]) -> Array {
        let (dtype, mut shape) = (self.dtype().widened(), Dims::from_slice(self.shape()));
        dims.iter().for_each(|&dim| shape[dim] = 1);
        if self.layout.numel() == 0 {
            return self.runtime().constant(op.identity(dtype), dtype, &shape);
        }
        if shape[..] == *self.shape() {
            return self.clone().cast(dtype);
        }
        // Reductions share a kernel only if they fold the same axes. If each folds a long last
        // dimension first, those first stages can share one, as a loss and the gradient of a
        // per-channel gain do.
        let last = shape.len() - 1;
        if self.shape()[last] >= LONG_ROW
            && shape[last] == 1
            && shape[..last] != self.shape()[..last]
        {
            return self.reduce(op, &[last]).reduce(op, dims);
        }
        let mask = dims.iter().fold(0, |mask, dim| mask | 1 << dim);
        derive(Prim::Reduce(op, mask), dtype, Layout::contiguous(&shape), smallvec![self.clone()])
    }

    /// The product with an array of the same shape, summed over the last `summed` dimensions.
    /// Broadcast operands make this a matrix product, and sliding windows a convolution.
    pub fn contract(&self, other: &Array, summed: usize) -> Array {
        self.clone().into_contraction(other.clone(), summed)
    }

    /// [`contract`](Array::contract), for operands that are not needed again.
    pub fn into_contraction(self, other: Array, summed: usize) -> Array {
        debug_assert_eq!(self.shape(), other.shape());
        let (dtype, shape) = (self.dtype().widened(), &self.shape()[..self.layout.rank() - summed]);
        if self.layout.numel() == 0 {
            return self.runtime().constant(Scalar::Int(0), dtype, shape);
        }
        let layout = Layout::contiguous(shape);
        if layout.numel() == self.layout.numel() {
            return self.reshape(shape).binary(BinaryOp::Mul, &other.reshape(shape));
        }
        let operands = [self, other];
        split_if_too_large(&operands, summed)
            .unwrap_or_else(|| record_plain(|| Prim::Contract(summed), dtype, layout, operands))
    }

    /// The elements that an `i32` array picks along `dim`, which is not empty. The two agree in
    /// their other sizes. An index out of range is clamped.
    pub fn gather(&self, dim: usize, index: &Array) -> Array {
        let operands = smallvec![self.clone(), index.clone()];
        derive(Prim::Gather(dim), self.dtype(), Layout::contiguous(index.shape()), operands)
    }

    /// The value under this view, with `source` written along `dim` where `index` says. Those two
    /// have one shape, which is this one's apart from `dim`. An index out of range writes nothing.
    /// Only a widened type can be added to.
    pub fn scatter(&self, dim: usize, index: &Array, source: &Array, combine: Combine) -> Value {
        if index.layout.numel() == 0 || self.layout.numel() == 0 {
            return self.value.clone();
        }
        let operands = smallvec![self.clone(), index.clone(), source.clone()];
        derive(Prim::Scatter(dim, combine), self.dtype(), self.value.0.layout.clone(), operands)
            .value
    }

    /// The value under this view, with `new` written through it. `new` broadcasts to the view,
    /// which must not reach an element twice.
    pub fn update(&self, new: Array) -> Value {
        let mut new = new.cast(self.dtype());
        if !new.layout.is_shaped_as(&self.layout) {
            new.layout = new.layout.broadcast(self.shape());
        }
        if self.is_whole() {
            return new.dense().value;
        }
        if self.layout.numel() == 0 {
            return self.value.clone();
        }
        if let Some(value) = self.update_nonzero_part(&new) {
            return value;
        }
        // The write covers all of the old value, so the result must not depend on it and inherit
        // its faults. A fill has no faults, and needs no such care.
        if self.layout.numel() == self.value.numel()
            && !self.value.0.is_fill()
            && let Some(order) = order_in_memory(&self.layout, self.value.numel())
        {
            return new.view(new.layout.permute(&order)).dense().value;
        }
        let layout = self.value.0.layout.clone();
        record_plain(|| Prim::Update, self.dtype(), layout, [self.clone(), new]).value
    }
}

#[inline]
fn derive(prim: Prim, dtype: DType, layout: Layout, operands: SmallVec<[Array; 2]>) -> Array {
    let runtime = operands[0].value.handle().clone();
    record(&runtime, false, dtype, layout, Recipe { prim, operands, detail: Detail::None })
}

fn pointwise(prim: Prim, dtype: DType, operands: SmallVec<[Array; 2]>) -> Array {
    let layout =
        broadcast_layout(&SmallVec::<[_; 3]>::from_iter(operands.iter().map(|it| &it.layout)));
    derive(prim, dtype, layout, operands)
}

/// The layout of a fresh array of the same shape.
#[inline]
fn row_major(layout: &Layout) -> Layout {
    if layout.is_whole(layout.numel()) {
        layout.clone()
    } else {
        Layout::contiguous(layout.shape())
    }
}

/// The row-major layout of the shape that some broadcast to.
#[inline(never)]
fn broadcast_layout(layouts: &[&Layout]) -> Layout {
    let widest = layouts.iter().max_by_key(|it| (it.rank(), it.numel())).expect("there is one");
    let covers = |other: &&Layout| {
        let mut sizes = widest.shape().iter().rev().zip(other.shape().iter().rev());
        sizes.all(|(&size, &own)| own == size || own == 1)
    };
    if layouts.iter().all(covers) {
        return row_major(widest);
    }
    let mut shape: Dims = smallvec![1; widest.rank()];
    for layout in layouts {
        for (size, &own) in shape.iter_mut().rev().zip(layout.shape().iter().rev()) {
            *size = if own == 1 { *size } else { own };
        }
    }
    Layout::contiguous(&shape)
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.dtype(), self.shape())
    }
}
