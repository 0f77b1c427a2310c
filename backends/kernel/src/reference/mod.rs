//! The reference backend: one point at a time, with every access checked. It is what the other
//! backends are compared with, so it stays plain.

mod attention;
mod max_pool;
mod recurrence;
mod routines;
mod winograd;

use std::ops::Range;

use parking_lot::RwLock;

use crate::{
    Access, Backend, BackendError, BinaryOp, Buffer, DType, DeviceKind, Instr, Kernel, Kind,
    Launch, LaunchCheck, Limits, Pool, Pooled, Reg, Routine, Scalar, Store, Sweeps, Usage,
    evaluate,
};

type Memory = Pooled<RwLock<Vec<u8>>>;

/// A slow, plain backend on the host.
#[derive(Default)]
pub struct Reference {
    pool: Pool<RwLock<Vec<u8>>>,
}

impl Backend for Reference {
    fn description(&self) -> String {
        "a slow, plain interpreter".into()
    }

    fn limits(&self) -> Limits {
        Limits {
            kind: DeviceKind::Host,
            max_buffers: 16,
            max_instructions: 256,
            max_row: 4096,
            cache_bytes: 1 << 20,
            prefers_transposed_weights: true,
            prefers_recomputation: true,
        }
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        let memory: Memory = self.pool.take(len.saturating_mul(dtype.size()), |bytes| {
            let mut block = Vec::new();
            block.try_reserve_exact(bytes).ok()?;
            block.resize(bytes, 0);
            Some(RwLock::new(block))
        })?;
        Ok(Buffer::new(dtype, len, memory))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let buffer = self.allocate(dtype, bytes.len() / dtype.size())?;
        buffer.memory::<Memory>().write()[..bytes.len()].copy_from_slice(bytes);
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        let size = buffer.dtype().size();
        Ok(buffer.memory::<Memory>().read()[range.start * size..range.end * size].to_vec())
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        kernel.verify()?;
        Ok(Box::new(Interpreted(kernel.clone())))
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        routine.verify()?;
        Ok(Box::new(routines::Plain(routine.clone())))
    }

    fn attends(&self, dtype: DType, _: [usize; 2], _: usize) -> bool {
        dtype == DType::F32
    }

    fn usage(&self) -> Usage {
        self.pool.usage()
    }

    fn reset_peak(&self) {
        self.pool.reset_peak();
    }
}

struct Interpreted(Kernel);

impl Launch for Interpreted {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let kernel = &self.0;
        LaunchCheck::of(kernel).verify(buffers, params)?;
        let mut machine = Machine {
            kernel,
            params,
            types: kernel.types(),
            memory: buffers.iter().map(|buffer| buffer.memory()).collect(),
            point: vec![0; kernel.axes.len()],
            registers: vec![Scalar::Int(0); kernel.body.len()],
        };
        machine.run();
        Ok(())
    }
}

struct Machine<'a> {
    kernel: &'a Kernel,
    params: &'a [Scalar],
    types: Vec<DType>,
    memory: Vec<&'a Memory>,
    point: Vec<usize>,
    registers: Vec<Scalar>,
}

impl Machine<'_> {
    fn run(&mut self) {
        let (kernel, rank) = (self.kernel, self.kernel.axes.len());
        match &kernel.kind {
            Kind::Loop { outer } => {
                let sweeps = Sweeps::of(kernel);
                self.walk(0..*outer, |machine| machine.run_row(&sweeps, *outer..rank));
            }
            Kind::Contraction(c) => self.walk(0..rank - c.k, |machine| {
                let dtype = kernel.buffers[c.lhs.buffer].dtype.widened();
                let (exact, zero) = (widest(dtype), Scalar::Int(0));
                let mut sum = zero;
                machine.walk(rank - c.k..rank, |machine| {
                    let [a, b] =
                        [&c.lhs, &c.rhs].map(|access| machine.load(access, 0).unwrap_or(zero));
                    sum = evaluate::binary(
                        BinaryOp::Add,
                        exact,
                        sum,
                        evaluate::binary(BinaryOp::Mul, exact, a, b),
                    );
                });
                for (reg, instr) in kernel.body.iter().enumerate() {
                    if *instr == Instr::Product {
                        machine.registers[reg] = sum.cast(dtype);
                    }
                    machine.evaluate(reg);
                }
                kernel.stores.iter().for_each(|store| machine.store(store));
            }),
            Kind::Scatter(s) => self.walk(0..rank, |machine| {
                (0..kernel.body.len()).for_each(|reg| machine.evaluate(reg));
                let (index, mut value) =
                    (machine.registers[s.index].to_i64(), machine.registers[s.value]);
                if (0..s.limit as i64).contains(&index) {
                    let moved = index as isize * s.stride;
                    if let Some((op, old)) =
                        s.combine.reduction().zip(machine.load(&s.target, moved))
                    {
                        value = evaluate::binary(op.binary(), machine.types[s.value], old, value);
                    }
                    machine.write(&s.target, moved, value);
                }
            }),
        }
    }

    fn run_row(&mut self, sweeps: &Sweeps, inner: Range<usize>) {
        let kernel = self.kernel;
        let stores =
            |sweep| kernel.stores.iter().filter(move |store| sweeps.sweep_of(store) == sweep);
        for sweep in 0..sweeps.count {
            sweeps.row(sweep).for_each(|reg| self.evaluate(reg));
            let points = sweeps.points(kernel, sweep);
            let mut folds = Vec::new();
            for reg in sweeps.reductions(kernel, sweep) {
                if let Instr::Reduce(op, operand) = kernel.body[reg] {
                    folds.push((reg, op.binary(), operand));
                    self.registers[reg] = op.identity(self.types[reg]);
                }
            }
            self.walk(inner.clone(), |machine| {
                points.iter().for_each(|&reg| machine.evaluate(reg));
                for &(reg, op, operand) in &folds {
                    let (total, value) = (machine.registers[reg], machine.registers[operand]);
                    machine.registers[reg] =
                        evaluate::binary(op, widest(machine.types[reg]), total, value);
                }
                stores(Some(sweep)).for_each(|store| machine.store(store));
            });
        }
        sweeps.row(sweeps.count).for_each(|reg| self.evaluate(reg));
        stores(None).for_each(|store| self.store(store));
    }

    /// Visits every point along `axes` in row-major order, and leaves them at 0.
    fn walk(&mut self, axes: Range<usize>, mut visit: impl FnMut(&mut Self)) {
        loop {
            visit(self);
            let carries = |axis: usize| {
                self.point[axis] = (self.point[axis] + 1) % self.kernel.axes[axis];
                self.point[axis] == 0
            };
            if axes.clone().rev().all(carries) {
                return;
            }
        }
    }

    fn evaluate(&mut self, reg: Reg) {
        let (r, dtype) = (&self.registers, self.types[reg]);
        self.registers[reg] = match self.kernel.body[reg] {
            Instr::Const(value, _) => value,
            Instr::Param(param, _) => self.params[param].cast(dtype),
            Instr::Index(ref map) => Scalar::Int(map.at(&self.point) as i64).cast(dtype),
            Instr::Load(ref access, fill) => self.load(access, 0).unwrap_or(fill.cast(dtype)),
            Instr::Gather { ref access, index, stride, limit } => {
                let index = r[index].to_i64().clamp(0, limit as i64 - 1);
                self.load(access, index as isize * stride).expect("a gather has no guards")
            }
            Instr::Uniform(key, index) => {
                evaluate::uniform(self.params[key].to_i64() as u64, r[index].to_i64() as u32).into()
            }
            Instr::Cast(to, a) => r[a].cast(to),
            Instr::Unary(op, a) => evaluate::unary(op, dtype, r[a]),
            Instr::Binary(op, a, b) => evaluate::binary(op, self.types[a], r[a], r[b]),
            Instr::Select(test, a, b) => r[if r[test].to_bool() { a } else { b }],
            // The caller has left the exact total in the register.
            Instr::Reduce(..) | Instr::Product => r[reg].cast(dtype),
        };
    }

    fn position(&self, access: &Access, moved: isize) -> usize {
        let position = access.map.at(&self.point) + access.shift_in(self.params) + moved;
        let len = self.kernel.buffers[access.buffer].len;
        assert!(
            (0..len as isize).contains(&position),
            "{access} reaches element {position} of {len}"
        );
        position as usize
    }

    fn load(&self, access: &Access, moved: isize) -> Option<Scalar> {
        let inside = access
            .guards
            .iter()
            .all(|guard| (0..guard.limit as isize).contains(&guard.map.at(&self.point)));
        let dtype = self.kernel.buffers[access.buffer].dtype;
        inside.then(|| {
            Scalar::read(dtype, &self.memory[access.buffer].read(), self.position(access, moved))
        })
    }

    fn write(&mut self, access: &Access, moved: isize, value: Scalar) {
        let position = self.position(access, moved);
        value.write(
            self.kernel.buffers[access.buffer].dtype,
            &mut self.memory[access.buffer].write(),
            position,
        );
    }

    fn store(&mut self, store: &Store) {
        self.write(&store.access, 0, self.registers[store.value]);
    }
}

/// The type that sums of `dtype` are kept in, so that their order hardly matters.
fn widest(dtype: DType) -> DType {
    if dtype.is_float() { DType::F64 } else { dtype }
}
