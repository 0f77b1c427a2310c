//! Small, everyday kernels for the tests to run and print.

use gradloom_kernel::{
    Access, BinaryOp, Builder, Combine, Contraction, DType, IndexMap, Instr, Kernel, Kind,
    ReduceOp, Reg, Scalar, Scatter,
};

fn access(builder: &mut Builder, dtype: DType, len: usize, strides: &[isize]) -> Access {
    Access::new(builder.buffer(dtype, len), IndexMap::new(0, strides))
}

fn load(builder: &mut Builder, dtype: DType, len: usize, strides: &[isize]) -> Reg {
    let access = access(builder, dtype, len, strides);
    builder.push(Instr::Load(access, Scalar::Int(0)))
}

fn store(mut builder: Builder, dtype: DType, len: usize, strides: &[isize], value: Reg) -> Kernel {
    let access = access(&mut builder, dtype, len, strides);
    builder.store(access, value);
    builder.kernel
}

/// `b1 = b0 × p0`.
pub fn scale(dtype: DType, len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
    let (x, param) = (load(&mut builder, dtype, len, &[1]), builder.param());
    let factor = builder.push(Instr::Param(param, dtype.widened()));
    let product = builder.push(Instr::Binary(BinaryOp::Mul, x, factor));
    store(builder, dtype, len, &[1], product)
}

/// `b0 = i0`.
pub fn count(len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
    let index = builder.push(Instr::Index(IndexMap::new(0, &[1])));
    store(builder, DType::I32, len, &[1], index)
}

/// `b1 = Σ b0`, where `b0` is one element seen `len` times.
pub fn repeated_sum(len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 0 });
    let x = load(&mut builder, DType::F32, 1, &[0]);
    let sum = builder.push(Instr::Reduce(ReduceOp::Sum, x));
    store(builder, DType::F32, 1, &[0], sum)
}

/// Each row less its sum.
pub fn centre(rows: usize, len: usize) -> Kernel {
    let mut builder = Builder::new(vec![rows, len], Kind::Loop { outer: 1 });
    let strides = [len as isize, 1];
    let x = load(&mut builder, DType::F32, rows * len, &strides);
    let sum = builder.push(Instr::Reduce(ReduceOp::Sum, x));
    let centred = builder.push(Instr::Binary(BinaryOp::Sub, x, sum));
    store(builder, DType::F32, rows * len, &strides, centred)
}

pub fn matmul(m: usize, n: usize, k: usize) -> Kernel {
    let mut builder = Builder::new(vec![m, n, k], Kind::Loop { outer: 0 });
    let lhs = access(&mut builder, DType::F32, m * k, &[k as isize, 0, 1]);
    let rhs = access(&mut builder, DType::F32, k * n, &[0, 1, n as isize]);
    let contraction = Contraction { batch: 0, m: 1, n: 1, k: 1, lhs, rhs };
    builder.kernel.kind = Kind::Contraction(Box::new(contraction));
    let product = builder.push(Instr::Product);
    store(builder, DType::F32, m * n, &[n as isize, 1, 0], product)
}

/// An embedding whose rows, `b0`, are looked up at `b1`.
pub fn take_rows(limit: usize, width: usize, tokens: usize) -> Kernel {
    let mut builder = Builder::new(vec![tokens, width], Kind::Loop { outer: 2 });
    let (access, stride) =
        (access(&mut builder, DType::I32, limit * width, &[0, 1]), width as isize);
    let index = load(&mut builder, DType::I32, tokens, &[1, 0]);
    let row = builder.push(Instr::Gather { access, index, stride, limit });
    store(builder, DType::I32, tokens * width, &[stride, 1], row)
}

/// The sum of `b0`'s rows, each read through an access of its own.
pub fn add_slices(rows: usize, len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
    let mut slice = access(&mut builder, DType::I32, rows * len, &[1]);
    let mut sum = builder.push(Instr::Load(slice.clone(), Scalar::Int(0)));
    for _ in 1..rows {
        slice.map.offset += len as isize;
        let row = builder.push(Instr::Load(slice.clone(), Scalar::Int(0)));
        sum = builder.push(Instr::Binary(BinaryOp::Add, sum, row));
    }
    store(builder, DType::I32, len, &[1], sum)
}

pub fn transpose(rows: usize, columns: usize) -> Kernel {
    let mut builder = Builder::new(vec![columns, rows], Kind::Loop { outer: 2 });
    let x = load(&mut builder, DType::I32, rows * columns, &[1, columns as isize]);
    store(builder, DType::I32, rows * columns, &[rows as isize, 1], x)
}

/// The gradient of an embedding.
pub fn add_rows(limit: usize, width: usize, tokens: usize) -> Kernel {
    let mut builder = Builder::new(vec![width, tokens], Kind::Loop { outer: 0 });
    let index = load(&mut builder, DType::I32, tokens, &[0, 1]);
    let value = load(&mut builder, DType::F32, tokens * width, &[1, width as isize]);
    let target = access(&mut builder, DType::F32, limit * width, &[1, 0]);
    let (stride, combine) = (width as isize, Combine::Add);
    let scatter = Scatter { lanes: 1, target, index, stride, limit, value, combine };
    builder.kernel.kind = Kind::Scatter(Box::new(scatter));
    builder.kernel
}
