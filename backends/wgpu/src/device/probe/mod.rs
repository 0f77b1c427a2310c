//! Tries the optional features whose results WebGPU does not vouch for, before a device relies on them.

pub mod arithmetic;

use std::sync::Arc;

use gradloom_kernel::{
    Access, Attention, AttentionPass, Backend, BackendError, BufferSpec, Builder, Contraction,
    DType, IndexMap, Instr, Kernel, Kind, Launch, Layout, Reference, Routine, Scalar, Strided,
};

/// Ties in both directions, near ties, subnormals, overflow and the special values.
const VALUES: [f32; 12] = [
    2049.0,
    2051.0,
    -2049.5,
    2050.9,
    1e-5,
    -6e-8,
    3.1e-8,
    65_519.0,
    65_520.0,
    -1e30,
    -0.0,
    f32::NAN,
];

/// The lengths of two test loops, which convert one number at a time and four. Both are needed: a
/// GPU may have an instruction for two at once that rounds towards zero, where that for one rounds
/// to the nearest.
pub const LENGTHS: [usize; 2] = [VALUES.len(), 1024];

/// Launches a kernel or a routine with `inputs` in its first buffers, and gives the contents of the
/// others.
async fn run(
    backend: &dyn Backend,
    (work, specs): (&dyn Launch, &[BufferSpec]),
    inputs: &[&[f32]],
    params: &[Scalar],
) -> Result<Vec<Vec<f32>>, BackendError> {
    let mut buffers = Vec::new();
    for (number, spec) in specs.iter().enumerate() {
        let mut bytes = vec![0; spec.len * spec.dtype.size()];
        for (at, &value) in inputs.get(number).copied().unwrap_or_default().iter().enumerate() {
            Scalar::from(value).cast(spec.dtype).write(spec.dtype, &mut bytes, at);
        }
        buffers.push(backend.upload(spec.dtype, &bytes)?);
    }
    work.launch(&Vec::from_iter(&buffers), params)?;
    let mut outputs = Vec::new();
    for (buffer, spec) in buffers.into_iter().zip(specs).skip(inputs.len()) {
        let bytes = backend.download_async(Arc::new(buffer), 0..spec.len).await?;
        outputs
            .push((0..spec.len).map(|at| Scalar::read(spec.dtype, &bytes, at).to_f32()).collect());
    }
    Ok(outputs)
}

async fn run_kernel(
    backend: &dyn Backend,
    kernel: &Kernel,
    inputs: &[&[f32]],
) -> Result<Vec<Vec<f32>>, BackendError> {
    run(backend, (&*backend.prepare(kernel)?, &kernel.buffers), inputs, &[]).await
}

/// Whole numbers below `period`, in no simple order.
fn pattern(len: usize, period: usize) -> impl Iterator<Item = f32> {
    (0..len).map(move |at| (at * at % period) as f32)
}

/// A loop that narrows its first input in a store and in a cast, and widens its second.
pub fn conversions(len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
    let types = [DType::F32, DType::F16, DType::F16, DType::F32, DType::F32];
    let [wide, narrow, stored, rounded, widened] =
        types.map(|dtype| Access::new(builder.buffer(dtype, len), IndexMap::new(0, &[1])));
    let [wide, narrow] = [wide, narrow].map(|from| builder.push(Instr::Load(from, Scalar::Int(0))));
    let cast = builder.push(Instr::Cast(DType::F16, wide));
    for (access, value) in [(stored, wide), (rounded, cast), (widened, narrow)] {
        builder.store(access, value);
    }
    builder.kernel
}

/// WGSL lets conversions to and from `f16` round either way, and flush subnormals.
pub async fn converts_halves_exactly(backend: &dyn Backend) -> Result<bool, BackendError> {
    let is_exact = |(found, &value): (&f32, &f32)| {
        let expected = Scalar::from(value).cast(DType::F16).to_f32();
        found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan()
    };
    for len in LENGTHS {
        let values = Vec::from_iter(VALUES.into_iter().cycle().take(len));
        let outputs = run_kernel(backend, &conversions(len), &[&values, &values]).await?;
        if !outputs.iter().all(|output| output.iter().zip(&values).all(is_exact)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Cooperative matrices switch a shader to Vulkan's memory model, under which naga does not mark
/// workgroup memory as shared (wgpu's issue 8805). A driver may then ignore the barriers between
/// one tile and the next, so this product takes several, and its sums are too large for `f16`.
pub async fn multiplies_matrices_exactly<L: Launch>(
    backend: &dyn Backend,
    dtype: DType,
    prepare: impl FnOnce(&Kernel) -> Result<L, BackendError>,
) -> Result<bool, BackendError> {
    const SIDE: usize = 32;
    const DEPTH: usize = 96;
    let mut builder = Builder::new(vec![SIDE, SIDE, DEPTH], Kind::Loop { outer: 0 });
    let (side, depth) = (SIDE as isize, DEPTH as isize);
    let [lhs, rhs] = [[depth, 0, 1], [0, 1, side]].map(|strides| {
        Access::new(builder.buffer(dtype, SIDE * DEPTH), IndexMap::new(0, &strides))
    });
    let result =
        Access::new(builder.buffer(DType::F32, SIDE * SIDE), IndexMap::new(0, &[side, 1, 0]));
    builder.kernel.kind =
        Kind::Contraction(Box::new(Contraction { batch: 0, m: 1, n: 1, k: 1, lhs, rhs }));
    let product = builder.push(Instr::Product);
    builder.store(result, product);

    let [lhs, rhs] = [61, 53].map(|period| Vec::from_iter(pattern(SIDE * DEPTH, period)));
    let expected = |at: usize| {
        (0..DEPTH).map(|k| lhs[at / SIDE * DEPTH + k] * rhs[k * SIDE + at % SIDE]).sum::<f32>()
    };
    let outputs =
        run(backend, (&prepare(&builder.kernel)?, &builder.kernel.buffers), &[&lhs, &rhs], &[])
            .await?;
    Ok(outputs[0].iter().copied().eq((0..SIDE * SIDE).map(expected)))
}

/// Checks attention for the same driver bug, since its tiles share workgroup arrays. It runs both
/// passes over several blocks, and compares them with the reference.
pub async fn attends_in_halves(backend: &dyn Backend) -> Result<bool, BackendError> {
    const SHAPE: [usize; 4] = [1, 1, 80, 16];
    let input = |dtype, width| {
        let layout = Layout::contiguous(&[1, 1, SHAPE[2], width]);
        Strided { buffer: BufferSpec { dtype, len: layout.numel() }, layout }
    };
    let numbers =
        |period| pattern(SHAPE.iter().product(), period).map(|number| number / 32.0 - 0.75);
    let [query, key, value, grad] = [61, 53, 47, 43].map(|period| Vec::from_iter(numbers(period)));
    let (mut numbers, reference) = (vec![query, key, value], Reference::default());
    // The last scores lie so far apart that the result must be scaled on the way.
    let (forward, backward) = (AttentionPass::Forward, AttentionPass::Backward);
    for (pass, scale) in [(forward, 0.5), (backward, 0.5), (forward, 32.0)] {
        let mut inputs = vec![input(DType::F16, SHAPE[3]); 3];
        if pass == AttentionPass::Backward {
            inputs.extend([input(DType::F32, SHAPE[3]), inputs[0].clone(), input(DType::F32, 2)]);
        }
        let params =
            Vec::from_iter([scale.into()].into_iter().chain(inputs.iter().map(|_| Scalar::Int(0))));
        let routine = Routine::Attention(Arc::new(Attention::new(pass, true, inputs)));
        let given = Vec::from_iter(numbers[..routine.inputs()].iter().map(Vec::as_slice));
        let specs = routine.buffers();
        let found =
            run(backend, (&*backend.prepare_routine(&routine)?, &specs), &given, &params).await?;
        let expected =
            run(&reference, (&*reference.prepare_routine(&routine)?, &specs), &given, &params)
                .await?;
        let is_near = |(found, expected): (&f32, &f32)| {
            (found - expected).abs() <= 4e-3 * (1.0 + expected.abs())
        };
        if !found.iter().flatten().zip(expected.iter().flatten()).all(is_near) {
            return Ok(false);
        }
        numbers.extend([expected[0].clone(), grad.clone(), expected[1].clone()]);
    }
    Ok(true)
}
