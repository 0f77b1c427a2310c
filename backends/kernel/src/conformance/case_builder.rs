//! A case under construction: random layouts, contents and exact expressions.

use std::ops::Range;

use fastrand::Rng;

use super::{Case, Tolerance};
use crate::{Access, BinaryOp, Builder, DType, Guard, IndexMap, Instr, Kind, Reg, Scalar, UnaryOp};

/// The types that buffers take at random. `f64` comes only from [`arithmetic_type`].
const STORED: &[DType] = {
    use DType::*;
    &[F32, F32, F32, F32, F32, Bool, U8, I32, I64, F16, BF16]
};

pub(super) fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// A type for a case to compute in.
pub(super) fn arithmetic_type(rng: &mut Rng) -> DType {
    use DType::*;
    pick(rng, &[F32, F32, F32, F32, F32, I32, I64, F64])
}

/// `rank` sizes, odd and round ones, whose product is at most `points` if that can be.
pub(super) fn sizes(rng: &mut Rng, rank: usize, points: usize) -> Vec<usize> {
    let choices = [2, 3, 4, 5, 7, 8, 12, 16, 17, 32, 33, 64, 67, 100, 128, 259];
    let mut sizes: Vec<usize> = (0..rank).map(|_| pick(rng, &choices)).collect();
    while sizes.iter().product::<usize>() > points.max(1 << rank) {
        let axis = rng.usize(..rank);
        sizes[axis] = (sizes[axis] / 2).max(2);
    }
    sizes
}

pub(super) struct CaseBuilder {
    pub rng: Rng,
    pub builder: Builder,
    /// Whether every layout is dense and row-major, as those of fast paths are.
    pub plain: bool,
    contents: Vec<Vec<u8>>,
    params: Vec<Scalar>,
}

impl CaseBuilder {
    pub fn new(rng: &mut Rng, axes: &[usize], kind: Kind) -> CaseBuilder {
        let builder = Builder::new(axes.to_vec(), kind);
        CaseBuilder {
            rng: rng.fork(),
            builder,
            plain: rng.u8(..3) == 0,
            contents: vec![],
            params: vec![],
        }
    }

    pub fn finish(self, tolerance: Tolerance) -> Case {
        let CaseBuilder { builder, contents, params, .. } = self;
        Case { name: String::new(), kernel: builder.kernel, contents, params, tolerance }
    }

    pub fn finish_exact(self) -> Case {
        self.finish(Tolerance::default())
    }

    pub fn rank(&self) -> usize {
        self.builder.kernel.axes.len()
    }

    /// True with a probability of `1 / times`, and never if the case is `plain`.
    fn one_in(&mut self, times: u8) -> bool {
        !self.plain && self.rng.u8(..times) == 0
    }

    pub fn push(&mut self, instr: Instr) -> Reg {
        self.builder.push(instr)
    }

    pub fn constant(&mut self, value: f64, dtype: DType) -> Reg {
        self.push(Instr::Const(Scalar::Float(value).cast(dtype), dtype))
    }

    pub fn binary(&mut self, op: BinaryOp, a: Reg, b: Reg) -> Reg {
        self.push(Instr::Binary(op, a, b))
    }

    pub fn load(&mut self, access: Access) -> Reg {
        self.push(Instr::Load(access, Scalar::Int(0)))
    }

    pub fn param(&mut self, value: Scalar) -> usize {
        self.params.push(value);
        self.builder.param()
    }

    /// A buffer of whole numbers from -3 to 3.
    pub fn buffer(&mut self, dtype: DType, len: usize) -> usize {
        self.contents.push(vec![0; len * dtype.size()]);
        let buffer = self.builder.buffer(dtype, len);
        let (low, high) = match dtype {
            DType::Bool => (0, 1),
            DType::U8 => (0, 3),
            _ => (-3, 3),
        };
        self.fill(buffer, |rng, _| Scalar::Int(rng.i64(low..=high)));
        buffer
    }

    pub fn fill(&mut self, buffer: usize, mut value: impl FnMut(&mut Rng, usize) -> Scalar) {
        let spec = self.builder.kernel.buffers[buffer];
        for at in 0..spec.len {
            value(&mut self.rng, at).write(spec.dtype, &mut self.contents[buffer], at);
        }
    }

    /// A type to store `dtype` in: any that widens to it.
    pub fn storage_for(&mut self, dtype: DType) -> DType {
        let fits: Vec<_> = STORED.iter().copied().filter(|t| t.widened() == dtype).collect();
        if fits.is_empty() { dtype } else { pick(&mut self.rng, &fits) }
    }

    /// A new array with these sizes, perhaps permuted, flipped, with gaps and at a shift. The
    /// map has a stride for each size. No two points share an element.
    pub fn array(&mut self, dtype: DType, sizes: &[usize]) -> Access {
        let mut order: Vec<_> = (0..sizes.len()).rev().filter(|&axis| sizes[axis] > 1).collect();
        if self.one_in(3) {
            self.rng.shuffle(&mut order);
        }
        let (mut map, mut len) = (IndexMap::new(0, &vec![0; sizes.len()]), 1);
        for axis in order {
            len += usize::from(self.one_in(6));
            map.strides[axis] = len as isize;
            if self.one_in(8) {
                map.strides[axis] *= -1;
                map.offset += (len * (sizes[axis] - 1)) as isize;
            }
            len *= sizes[axis];
        }
        let [offset, shift, tail] = [(); 3].map(|_| self.rng.usize(1..6) * self.one_in(4) as usize);
        map.offset += offset as isize;
        let mut access = Access::new(self.buffer(dtype, len + offset + shift + tail), map);
        access.shift = (shift > 0).then(|| self.param(Scalar::Int(shift as i64)));
        access
    }

    /// The kernel's sizes along the chosen axes, and 1 along the others.
    fn sizes_along(&self, mut along: impl FnMut(usize) -> bool) -> Vec<usize> {
        let axes = self.builder.kernel.axes.iter().enumerate();
        axes.map(|(axis, &size)| if along(axis) { size } else { 1 }).collect()
    }

    /// A new array with an element for each point along the chosen axes.
    pub fn access(&mut self, dtype: DType, along: impl FnMut(usize) -> bool) -> Access {
        let sizes = self.sizes_along(along);
        self.array(dtype, &sizes)
    }

    /// Like [`CaseBuilder::access`], but perhaps broadcast along some axes, and padded along some.
    pub fn operand(&mut self, dtype: DType, along: impl Fn(usize) -> bool) -> Access {
        let mut rng = self.rng.fork();
        let mut sizes = self.sizes_along(|axis| along(axis) && rng.u8(..6) > 0);
        let padded: Vec<_> = (0..sizes.len()).filter(|&a| sizes[a] > 3 && self.one_in(6)).collect();
        padded.iter().for_each(|&axis| sizes[axis] -= 2);
        let mut access = self.array(dtype, &sizes);
        for axis in padded {
            let mut map = IndexMap::new(-rng.isize(0..=2), &vec![0; sizes.len()]);
            map.strides[axis] = 1;
            access.map.offset += map.offset * access.map.strides[axis];
            access.guards.push(Guard { map, limit: sizes[axis] });
        }
        access
    }

    /// A new array with one more axis of `limit` elements, and the stride of that axis.
    pub fn table(&mut self, dtype: DType, along: Range<usize>, limit: usize) -> (Access, isize) {
        let mut sizes = self.sizes_along(|axis| along.contains(&axis));
        let place = if self.rng.bool() { 0 } else { sizes.len() };
        sizes.insert(place, limit);
        let mut access = self.array(dtype, &sizes);
        let stride = access.map.strides.remove(place);
        (access, stride)
    }

    fn index(&mut self, along: Range<usize>) -> Reg {
        let strides = (0..self.rank()).map(|a| self.rng.isize(-2..8) * along.contains(&a) as isize);
        let map = IndexMap { strides: strides.collect(), offset: self.rng.isize(-4..5) };
        self.push(Instr::Index(map))
    }

    /// A whole number from -3 to 3 that varies only along `along`, from at most one new buffer.
    pub fn leaf(&mut self, dtype: DType, along: Range<usize>) -> Reg {
        let stored = pick(&mut self.rng, STORED);
        let value = match self.rng.u8(..12) {
            0 => {
                let (index, four) = (self.index(along), self.constant(4.0, DType::I32));
                self.binary(BinaryOp::Rem, index, four)
            }
            1 => {
                let value = Scalar::Int(self.rng.i64(-3..=3));
                let param = self.param(value);
                self.push(Instr::Param(param, dtype))
            }
            2 => {
                let key = Scalar::Int(self.rng.i64(..));
                let (key, index) = (self.param(key), self.index(along));
                let uniform = self.push(Instr::Uniform(key, index));
                let four = self.constant(4.0, DType::F32);
                let scaled = self.binary(BinaryOp::Mul, uniform, four);
                self.push(Instr::Unary(UnaryOp::Floor, scaled))
            }
            3 => {
                let (index, seven) = (self.index(along.clone()), self.constant(7.0, DType::I32));
                let index = self.binary(BinaryOp::Rem, index, seven);
                let limit = self.rng.usize(1..6);
                let first = self.rng.usize(along.start..=along.end);
                let (access, stride) = self.table(stored, first..along.end, limit);
                self.push(Instr::Gather { access, index, stride, limit })
            }
            _ => {
                let access = self.operand(stored, |axis| along.contains(&axis));
                let fill = Scalar::Int(self.rng.i64(0..3));
                self.push(Instr::Load(access, fill))
            }
        };
        self.push(Instr::Cast(dtype, value))
    }

    /// An operation that is exact on small whole numbers.
    pub fn mix(&mut self, a: Reg, b: Reg) -> Reg {
        use BinaryOp::*;
        match pick(&mut self.rng, &[Add, Add, Sub, Sub, Mul, Mul, Max, Min, Lt, Eq]) {
            op if op.is_comparison() => {
                let test = self.binary(op, a, b);
                let negated = self.push(Instr::Unary(UnaryOp::Neg, a));
                self.push(Instr::Select(test, b, negated))
            }
            op => self.binary(op, a, b),
        }
    }

    /// Leaves joined by exact operations: at most `3^leaves` in size.
    pub fn expression(&mut self, dtype: DType, along: Range<usize>, leaves: usize) -> Reg {
        let mut value = self.leaf(dtype, along.clone());
        for _ in 1..leaves {
            let leaf = self.leaf(dtype, along.clone());
            value = self.mix(value, leaf);
        }
        value
    }

    /// Stores a value to a new buffer of any type.
    pub fn store(&mut self, value: Reg, along: Range<usize>) {
        let own = self.builder.dtype(value);
        let dtype = if self.rng.bool() { own } else { pick(&mut self.rng, STORED) };
        self.store_as(dtype, value, along);
    }

    pub fn store_as(&mut self, dtype: DType, value: Reg, along: Range<usize>) {
        let access = self.access(dtype, |axis| along.contains(&axis));
        let value = self.push(Instr::Cast(dtype.widened(), value));
        self.builder.store(access, value);
    }

    /// Adds a value to a new buffer in place, and gives what the buffer held.
    pub fn update(&mut self, value: Reg, along: Range<usize>) -> Reg {
        let dtype = self.storage_for(self.builder.dtype(value));
        let access = self.access(dtype, |axis| along.contains(&axis));
        let old = self.load(access.clone());
        let new = self.binary(BinaryOp::Add, old, value);
        self.builder.store(access, new);
        old
    }
}
