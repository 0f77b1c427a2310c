//! Checks a kernel, and a launch of it, against the rules of the IR.

use crate::{
    Access, BackendError, BinaryOp, Buffer, Combine, DType, Instr, Kernel, Kind, Scalar, Sweeps,
    UnaryOp,
};

pub(crate) fn require(holds: bool, rule: &str) -> Result<(), BackendError> {
    if holds { Ok(()) } else { Err(BackendError::Invalid(rule.into())) }
}

/// Whether a walk from `first`, with these sizes and strides, stays among `len` elements.
pub(crate) fn lies_within(
    first: i128,
    dims: impl Iterator<Item = (usize, isize)>,
    len: usize,
) -> bool {
    let (mut lowest, mut highest) = (first, first);
    for (size, stride) in dims {
        let reach = (size as i128 - 1) * stride as i128;
        lowest = lowest.saturating_add(reach.min(0));
        highest = highest.saturating_add(reach.max(0));
    }
    lowest >= 0 && highest < len as i128
}

impl Kernel {
    /// Checks structure and types, and the bounds of accesses that have no shift and no guard.
    ///
    /// A backend must keep a guarded load inside its buffer by itself. Whoever builds and launches
    /// the kernel must see that no two points write one element, and no written buffer is another.
    pub fn verify(&self) -> Result<(), BackendError> {
        require(self.axes.iter().all(|&size| size >= 2), "an axis is shorter than 2")?;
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
        self.verify_bounds(|access| access.shift.is_none().then_some(0))
    }

    /// Checks that the buffers are the ones expected and that shifted accesses stay inside them.
    pub fn verify_launch(
        &self,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Result<(), BackendError> {
        let found = buffers.iter().map(|buffer| (buffer.dtype(), buffer.numel()));
        require(
            found.eq(self.buffers.iter().map(|spec| (spec.dtype, spec.len))),
            "the buffers differ from the kernel's",
        )?;
        require(params.len() == self.params, "the number of parameters is wrong")?;
        if params.is_empty() {
            return Ok(());
        }
        self.verify_bounds(|access| access.shift.map(|_| access.shift_in(params)))
    }

    fn is_well_typed(&self, instr: &Instr, types: &[DType]) -> bool {
        use BinaryOp::{And, Or, Pow, Xor};
        match *instr {
            Instr::Const(value, dtype) => dtype == dtype.widened() && value == value.cast(dtype),
            Instr::Param(param, dtype) => param < self.params && dtype == dtype.widened(),
            Instr::Index(ref map) => map.strides.len() == self.axes.len(),
            Instr::Load(..) | Instr::Cast(..) => true,
            Instr::Gather { ref access, index, limit, .. } => {
                access.guards.is_empty() && types[index] == DType::I32 && limit > 0
            }
            Instr::Uniform(param, index) => param < self.params && types[index] == DType::I32,
            Instr::Unary(UnaryOp::Not, a) => !types[a].is_float(),
            Instr::Unary(UnaryOp::Neg | UnaryOp::Abs, a) => types[a] != DType::Bool,
            Instr::Unary(_, a) => types[a].is_float(),
            Instr::Binary(_, a, b) if types[a] != types[b] => false,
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
                require(
                    self.stores.is_empty() && s.limit > 0,
                    "a scatter has stores, or no valid index",
                )?;
                require(
                    self.reads().all(|access| access.buffer != s.target.buffer),
                    "a scatter loads its target",
                )?;
                let fits = types.get(s.index) == Some(&DType::I32)
                    && types.get(s.value) == Some(&dtype(&s.target).widened())
                    && (s.combine == Combine::Replace
                        || dtype(&s.target) == dtype(&s.target).widened());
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
                let same = matches!(instr, Instr::Load(access, _) if *access == store.access);
                require(
                    same && sweeps.count <= 1,
                    "a stored buffer is loaded elsewhere, or in several sweeps",
                )?;
            }
        }
        Ok(())
    }

    /// Checks every unguarded access for which `shift` gives an answer.
    fn verify_bounds(&self, shift: impl Fn(&Access) -> Option<isize>) -> Result<(), BackendError> {
        let check = |access: &Access, indexed: Option<(usize, isize)>| {
            let Some(shift) = shift(access).filter(|_| access.guards.is_empty()) else {
                return Ok(());
            };
            let first = access.map.offset as i128 + shift as i128;
            let dims = self.axes.iter().copied().zip(access.map.strides.iter().copied());
            let len = self.buffers[access.buffer].len;
            require(lies_within(first, dims.chain(indexed), len), "an access is out of bounds")
        };
        for instr in &self.body {
            if let Instr::Gather { access, stride, limit, .. } = instr {
                check(access, Some((*limit, *stride)))?;
            }
        }
        if let Kind::Scatter(scatter) = &self.kind {
            check(&scatter.target, Some((scatter.limit, scatter.stride)))?;
        }
        self.reads().chain(self.writes()).try_for_each(|access| check(access, None))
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
        let launch = |shift| kernel.verify_launch(&[&buffer], &[Scalar::Int(shift)]);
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
