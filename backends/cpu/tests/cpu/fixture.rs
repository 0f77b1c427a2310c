//! Writes out one particular kernel, with seeded contents.

use gradloom_kernel::{
    Access, BinaryOp, Builder, Contraction, DType, Guard, IndexMap, Instr, Kind, ReduceOp,
    Reference, Reg, Scalar,
    conformance::{Case, Tolerance},
};

use crate::backends;

pub struct Fixture {
    pub builder: Builder,
    contents: Vec<Vec<u8>>,
    rng: fastrand::Rng,
}

impl Fixture {
    pub fn new(axes: &[usize], outer: usize) -> Fixture {
        let builder = Builder::new(axes.to_vec(), Kind::Loop { outer });
        Fixture { builder, contents: Vec::new(), rng: fastrand::Rng::with_seed(7) }
    }

    /// A buffer just large enough for the strides, of small whole numbers, whose sums are exact.
    pub fn array(&mut self, dtype: DType, strides: &[isize]) -> Access {
        let (low, high) = IndexMap::new(0, strides).range(&self.builder.kernel.axes);
        self.sized(dtype, (high - low + 1) as usize, IndexMap::new(-low, strides))
    }

    /// The start of a buffer of `len` elements, for a gather or a scatter.
    pub fn table(&mut self, dtype: DType, len: usize, strides: &[isize]) -> Access {
        self.sized(dtype, len, IndexMap::new(0, strides))
    }

    /// An access with guards, each an offset, strides and a limit.
    pub fn padded(
        &mut self,
        dtype: DType,
        len: usize,
        map: IndexMap,
        guards: &[(isize, &[isize], usize)],
    ) -> Access {
        let guard =
            |&(offset, strides, limit)| Guard { map: IndexMap::new(offset, strides), limit };
        Access { guards: guards.iter().map(guard).collect(), ..self.sized(dtype, len, map) }
    }

    fn sized(&mut self, dtype: DType, len: usize, map: IndexMap) -> Access {
        let mut bytes = vec![0; len * dtype.size()];
        (0..len).for_each(|at| Scalar::Int(self.rng.i64(-3..=3)).write(dtype, &mut bytes, at));
        self.contents.push(bytes);
        Access::new(self.builder.buffer(dtype, len), map)
    }

    /// Loads one axis of numbers.
    pub fn given(&mut self, numbers: &[f32], strides: &[isize]) -> Reg {
        self.contents.push(bytemuck::cast_slice(numbers).to_vec());
        let buffer = self.builder.buffer(DType::F32, numbers.len());
        self.read(Access::new(buffer, IndexMap::new(0, strides)))
    }

    pub fn push(&mut self, instr: Instr) -> Reg {
        self.builder.push(instr)
    }

    pub fn read(&mut self, access: Access) -> Reg {
        self.push(Instr::Load(access, Scalar::Int(1)))
    }

    pub fn load(&mut self, strides: &[isize]) -> Reg {
        let access = self.array(DType::F32, strides);
        self.read(access)
    }

    pub fn index(&mut self, strides: &[isize]) -> Reg {
        self.push(Instr::Index(IndexMap::new(0, strides)))
    }

    pub fn binary(&mut self, op: BinaryOp, a: Reg, b: Reg) -> Reg {
        self.push(Instr::Binary(op, a, b))
    }

    pub fn reduce(&mut self, op: ReduceOp, a: Reg) -> Reg {
        self.push(Instr::Reduce(op, a))
    }

    /// Makes the kernel a contraction with this many batch, m, n and k axes.
    pub fn product(&mut self, [batch, m, n, k]: [usize; 4], lhs: Access, rhs: Access) -> Reg {
        let contraction = Contraction { batch, m, n, k, lhs, rhs };
        self.builder.kernel.kind = Kind::Contraction(Box::new(contraction));
        self.push(Instr::Product)
    }

    /// Stores a register to a new buffer, and gives that buffer's position.
    pub fn store(&mut self, strides: &[isize], value: Reg) -> usize {
        let access = self.array(self.builder.dtype(value), strides);
        self.builder.store(access.clone(), value);
        access.buffer
    }

    pub fn case(self) -> Case {
        let Fixture { builder: Builder { kernel, .. }, contents, .. } = self;
        let (name, tolerance) = ("a fixture".into(), Tolerance::default());
        Case { name, kernel, contents, params: Vec::new(), tolerance }
    }

    /// Every level, alone and with threads, must match the reference exactly.
    #[track_caller]
    pub fn check(self) {
        let case = self.case();
        let expected = case.run(&Reference::default()).unwrap();
        for backend in backends(&[1, 2, 5]) {
            if case.run(&backend).unwrap() != expected {
                // It allows for the signs of zeros, and says what differs.
                gradloom_kernel::conformance::check(&backend, &case);
            }
        }
    }
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect()
}
