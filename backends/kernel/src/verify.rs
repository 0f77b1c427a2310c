//! Checks a kernel, and a launch of it, against the rules of the IR.

use std::{
    iter::{Chain, Copied, Zip},
    option::IntoIter,
    slice::Iter,
};

use crate::{
    Access, BackendError, BinaryOp, Buffer, BufferSpec, Combine, DType, Instr, Kernel, Kind,
    Scalar, Sweeps, UnaryOp,
};

#[inline]
pub(crate) fn require(holds: bool, rule: &str) -> Result<(), BackendError> {
    if holds { Ok(()) } else { Err(BackendError::Invalid(rule.into())) }
}

/// The least and the greatest element of a walk from `first`, with these sizes and strides.
fn reach(first: i128, dims: impl Iterator<Item = (usize, isize)>) -> (i128, i128) {
    dims.fold((first, first), |(lowest, highest), (size, stride)| {
        let reach = (size as i128 - 1) * stride as i128;
        (lowest.saturating_add(reach.min(0)), highest.saturating_add(reach.max(0)))
    })
}

/// Whether a walk from `first`, with these sizes and strides, stays among `len` elements.
pub(crate) fn lies_within(
    first: i128,
    dims: impl Iterator<Item = (usize, isize)>,
    len: usize,
) -> bool {
    let (lowest, highest) = reach(first, dims);
    lowest >= 0 && highest < len as i128
}

/// What each launch of a verified kernel must bring.
pub struct LaunchCheck {
    /// Each buffer, and whether it may be shorter than its spec.
    buffers: Box<[(BufferSpec, bool)]>,
    params: usize,
    /// For each unguarded access with a shift: its parameter, its buffer, and the least and the
    /// greatest element that it reaches with no shift.
    shifts: Vec<(usize, usize, [i128; 2])>,
}

impl LaunchCheck {
    /// The check for a verified kernel.
    pub fn of(kernel: &Kernel) -> LaunchCheck {
        let mut buffers = Box::<[_]>::from_iter(kernel.buffers.iter().map(|&spec| (spec, false)));
        let mut shifts = Vec::new();
        if kernel.params > 0 {
            kernel.for_each_walk(|access, dims| {
                if let Some(param) = access.shift {
                    let reach = reach(access.map.offset as i128, dims);
                    shifts.push((param, access.buffer, reach.into()));
                    buffers[access.buffer].1 = true;
                }
            });
        }
        if !shifts.is_empty() {
            let needs_all = kernel.reads().filter(|it| it.shift.is_none() || !it.guards.is_empty());
            needs_all.chain(kernel.writes()).for_each(|access| buffers[access.buffer].1 = false);
        }
        LaunchCheck { buffers, params: kernel.params, shifts }
    }

    /// Checks that the buffers are the ones expected and that shifted accesses stay inside them.
    #[inline]
    pub fn verify(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let fits = |(buffer, &(spec, is_sliced)): (&&Buffer, &(BufferSpec, bool))| {
            buffer.dtype() == spec.dtype
                && (buffer.numel() == spec.len || is_sliced && buffer.numel() < spec.len)
        };
        require(
            buffers.len() == self.buffers.len() && buffers.iter().zip(&self.buffers).all(fits),
            "the buffers differ from the kernel's",
        )?;
        require(params.len() == self.params, "the number of parameters is wrong")?;
        let is_allowed = |&(param, buffer, [lowest, highest]): &(usize, usize, [i128; 2])| {
            let (shift, len) = (params[param].to_i64() as isize as i128, buffers[buffer].numel());
            (lowest.saturating_neg()..(len as i128).saturating_sub(highest)).contains(&shift)
        };
        require(self.shifts.iter().all(is_allowed), "an access is out of bounds")
    }

    /// How much memory it owns.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buffers) + size_of_val(&*self.shifts)
    }
}

/// The size and the stride along each axis of an access, and then those of its index.
type Dims<'a> =
    Chain<Zip<Copied<Iter<'a, usize>>, Copied<Iter<'a, isize>>>, IntoIter<(usize, isize)>>;

impl Kernel {
    /// Checks structure and types, and the bounds of accesses that have no shift and no guard.
    ///
    /// A backend must keep a guarded load inside its buffer by itself. Whoever builds and launches
    /// the kernel must see that no two points write one element, and no written buffer is another.
    pub fn verify(&self) -> Result<(), BackendError> {
        for access in self.reads().chain(self.writes()) {
            require(access.buffer < self.buffers.len(), "an access names no buffer")?;
            require(
                access.shift.is_none_or(|param| param < self.params),
                "a shift names no parameter",
            )?;
            require(
                access.maps().all(|map| map.strides.len() == self.axes.len()),
                "a map has the wrong rank",
            )?;
        }
        for (reg, instr) in self.body.iter().enumerate() {
            require(
                instr.operands().iter().all(|&operand| operand < reg),
                "a register is used before it is set",
            )?;
        }
        let types = self.types();
        if let Some(instr) = self.body.iter().find(|instr| !self.is_well_typed(instr, &types)) {
            return Err(BackendError::Invalid(format!("{instr:?} is ill-typed or misplaced")));
        }
        self.verify_kind(&types)?;
        self.verify_stores(&types)?;
        self.verify_sizes()
    }

    /// The part of [`verify`](Kernel::verify) that is left for a kernel whose
    /// [structure](Kernel::write_structure) is that of one which has passed.
    pub fn verify_sizes(&self) -> Result<(), BackendError> {
        require(self.axes.iter().all(|&size| size >= 2), "an axis is shorter than 2")?;
        let mut has_indices = !matches!(&self.kind, Kind::Scatter(scatter) if scatter.limit == 0);
        for instr in &self.body {
            match instr {
                Instr::Gather { limit, .. } => has_indices &= *limit > 0,
                Instr::Load(load, _) => {
                    let mut stores = self.stores.iter().map(|store| &store.access);
                    let same = stores.all(|store| store.buffer != load.buffer || store == load);
                    require(same, "a stored buffer is loaded elsewhere")?;
                }
                _ => {}
            }
        }
        require(has_indices, "a gather or a scatter has no valid index")?;
        let mut inside = true;
        self.for_each_walk(|access, dims| {
            let len = self.buffers[access.buffer].len;
            inside &= access.shift.is_some() || lies_within(access.map.offset as i128, dims, len);
        });
        require(inside, "an access is out of bounds")
    }

    fn is_well_typed(&self, instr: &Instr, types: &[DType]) -> bool {
        use BinaryOp::{And, Or, Pow, Shl, Shr, Xor};
        match *instr {
            Instr::Const(value, dtype) => dtype == dtype.widened() && value == value.cast(dtype),
            Instr::Param(param, dtype) => param < self.params && dtype == dtype.widened(),
            Instr::Index(ref map) => map.strides.len() == self.axes.len(),
            Instr::Load(..) | Instr::Cast(..) => true,
            Instr::Gather { ref access, index, .. } => {
                access.guards.is_empty() && types[index] == DType::I32
            }
            Instr::Uniform(param, index) => param < self.params && types[index] == DType::I32,
            Instr::Unary(UnaryOp::Not, a) => !types[a].is_float(),
            Instr::Unary(UnaryOp::Neg | UnaryOp::Abs, a) => types[a] != DType::Bool,
            Instr::Unary(_, a) => types[a].is_float(),
            Instr::Binary(_, a, b) if types[a] != types[b] => false,
            Instr::Binary(Shl | Shr, a, _) => types[a].is_integer(),
            Instr::Binary(And | Or | Xor, a, _) => !types[a].is_float(),
            Instr::Binary(Pow, a, _) => types[a].is_float(),
            Instr::Binary(op, a, _) => op.is_comparison() || types[a] != DType::Bool,
            Instr::Select(test, a, b) => types[test] == DType::Bool && types[a] == types[b],
            Instr::Reduce(_, a) => {
                types[a] != DType::Bool
                    && matches!(self.kind, Kind::Loop { outer } if outer < self.axes.len())
            }
            Instr::Product => matches!(self.kind, Kind::Contraction(_)),
        }
    }

    fn verify_kind(&self, types: &[DType]) -> Result<(), BackendError> {
        let rank = self.axes.len();
        let dtype = |access: &Access| self.buffers[access.buffer].dtype;
        match &self.kind {
            Kind::Loop { outer } => require(*outer <= rank, "there are more outer axes than axes"),
            Kind::Contraction(c) => {
                let (m, n, k) = (c.batch, c.batch + c.m, c.batch + c.m + c.n);
                require(k + c.k == rank, "the groups do not add up to the axes")?;
                require(
                    !c.lhs.varies(n..k) && !c.rhs.varies(m..n),
                    "an operand varies along the other's axes",
                )?;
                let product = dtype(&c.lhs).widened();
                require(
                    product == dtype(&c.rhs).widened() && product != DType::Bool,
                    "the operands' types do not fit",
                )?;
                require(
                    !self.writes_to(c.lhs.buffer) && !self.writes_to(c.rhs.buffer),
                    "an operand is written",
                )?;
                let body = self.body.iter().any(|instr| instr.varies(k..rank));
                require(
                    !body && !self.writes().any(|access| access.varies(k..rank)),
                    "the epilogue varies along k",
                )
            }
            Kind::Scatter(s) => {
                require(
                    s.lanes <= rank && !s.target.varies(s.lanes..rank),
                    "the target varies beyond the lanes",
                )?;
                require(self.stores.is_empty(), "a scatter has stores")?;
                require(
                    self.reads().all(|access| access.buffer != s.target.buffer),
                    "a scatter loads its target",
                )?;
                let fits = types.get(s.index) == Some(&DType::I32)
                    && types.get(s.value) == Some(&dtype(&s.target).widened())
                    && (s.combine == Combine::Replace
                        || dtype(&s.target) == dtype(&s.target).widened()
                            && (s.combine == Combine::Add || dtype(&s.target) != DType::Bool));
                require(fits, "the scatter's types do not fit")
            }
        }
    }

    fn verify_stores(&self, types: &[DType]) -> Result<(), BackendError> {
        require(self.writes().all(|access| access.guards.is_empty()), "a write has guards")?;
        for store in &self.stores {
            let dtype = self.buffers[store.access.buffer].dtype;
            require(
                types.get(store.value) == Some(&dtype.widened()),
                "a store's type does not fit its buffer",
            )?;
        }
        let sweeps = Sweeps::of(self);
        for store in &self.stores {
            let buffer = store.access.buffer;
            require(
                self.writes().filter(|access| access.buffer == buffer).count() == 1,
                "a buffer is stored twice",
            )?;
            require(
                sweeps.sweep_of(store).is_some() || !sweeps.varying[store.value],
                "a row's store varies along it",
            )?;
            for instr in self
                .body
                .iter()
                .filter(|instr| instr.access().is_some_and(|access| access.buffer == buffer))
            {
                require(
                    matches!(instr, Instr::Load(..)) && sweeps.count <= 1,
                    "a stored buffer is gathered from, or loaded in several sweeps",
                )?;
            }
        }
        Ok(())
    }

    /// Visits every access that has no guards.
    fn for_each_walk(&self, mut visit: impl FnMut(&Access, Dims<'_>)) {
        let mut walk = |access: &Access, index: Option<(usize, isize)>| {
            if access.guards.is_empty() {
                let axes = self.axes.iter().copied().zip(access.map.strides.iter().copied());
                visit(access, axes.chain(index));
            }
        };
        match &self.kind {
            Kind::Loop { .. } => {}
            Kind::Contraction(c) => [&c.lhs, &c.rhs].into_iter().for_each(|it| walk(it, None)),
            Kind::Scatter(s) => walk(&s.target, Some((s.limit, s.stride))),
        }
        for instr in &self.body {
            match instr {
                Instr::Load(access, _) => walk(access, None),
                Instr::Gather { access, stride, limit, .. } => {
                    walk(access, Some((*limit, *stride)))
                }
                _ => {}
            }
        }
        self.stores.iter().for_each(|store| walk(&store.access, None));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Builder, Fft, IndexMap, Routine, Scan, ScanOp, Sort};

    /// A kernel that loads five elements, `stride` apart, from a buffer of five.
    fn loading(stride: isize, shift: Option<usize>) -> Kernel {
        let mut builder = Builder::new(vec![5], Kind::Loop { outer: 1 });
        let access = Access::new(builder.buffer(DType::F32, 5), IndexMap::new(0, &[stride]));
        builder.param();
        builder.push(Instr::Load(Access { shift, ..access }, Scalar::Int(0)));
        builder.kernel
    }

    #[test]
    fn a_stride_that_wraps_around_is_out_of_bounds() {
        assert_eq!(loading(1, None).verify(), Ok(()));
        for stride in [2, -1, 1 << (isize::BITS - 2), isize::MIN] {
            assert!(loading(stride, None).verify().is_err(), "{stride}");
        }
    }

    #[test]
    fn a_shift_that_wraps_around_is_out_of_bounds() {
        let (kernel, buffer) = (loading(1, Some(0)), Buffer::new(DType::F32, 5, ()));
        let launch = |shift| LaunchCheck::of(&kernel).verify(&[&buffer], &[Scalar::Int(shift)]);
        assert_eq!(launch(0), Ok(()));
        for shift in [1, -1, isize::MAX as i64] {
            assert!(launch(shift).is_err(), "{shift}");
        }
    }

    #[test]
    fn no_small_buffers_fit_a_routine_whose_size_wraps_around() {
        let (dtype, rows, len) = (DType::I32, (1 << (usize::BITS - 1)) + 1, 2);
        let routines = [
            Routine::Scan(Scan { op: ScanOp::Sum, dtype, outer: rows, len, inner: 1 }),
            Routine::Sort(Sort { dtype, rows, len, keep: len, descending: false }),
            Routine::Fft(Fft { dtype: DType::F32, rows, len, inverse: false }),
        ];
        for routine in routines {
            assert!(routine.buffers().iter().all(|spec| spec.len == usize::MAX), "{routine}");
        }
    }
}
