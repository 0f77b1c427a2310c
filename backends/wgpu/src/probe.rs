//! Finds out whether a device's own conversions to and from `f16` are exact. WGSL lets them round
//! either way and flush subnormals.

use gradloom_kernel::{
    Access, Backend, BackendError, Builder, DType, IndexMap, Instr, Kernel, Kind, Scalar,
};

use crate::Wgpu;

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

/// Stores `b0` as `f16` in `b2`, rounds it on its way to `b3`, and widens `b1` into `b4`.
fn conversions() -> Kernel {
    let mut builder = Builder::new(vec![VALUES.len()], Kind::Loop { outer: 1 });
    let types = [DType::F32, DType::F16, DType::F16, DType::F32, DType::F32];
    let [wide, narrow, stored, rounded, widened] =
        types.map(|dtype| Access::new(builder.buffer(dtype, VALUES.len()), IndexMap::new(0, &[1])));
    let [wide, narrow] = [wide, narrow].map(|from| builder.push(Instr::Load(from, Scalar::Int(0))));
    let cast = builder.push(Instr::Cast(DType::F16, wide));
    for (access, value) in [(stored, wide), (rounded, cast), (widened, narrow)] {
        builder.store(access, value);
    }
    builder.kernel
}

pub async fn converts_halves_exactly(backend: &Wgpu) -> Result<bool, BackendError> {
    let kernel = conversions();
    let mut buffers = Vec::new();
    for (number, spec) in kernel.buffers.iter().enumerate() {
        let mut bytes = vec![0; spec.len * spec.dtype.size()];
        for (at, value) in VALUES.into_iter().enumerate().filter(|_| number < 2) {
            Scalar::from(value).cast(spec.dtype).write(spec.dtype, &mut bytes, at);
        }
        buffers.push(backend.upload(spec.dtype, &bytes)?);
    }
    backend.prepare(&kernel)?.launch(&Vec::from_iter(&buffers), &[])?;
    for buffer in &buffers[2..] {
        let bytes = backend.download_async(buffer, 0..VALUES.len()).await?;
        let is_exact = |(at, value): (usize, f32)| {
            let found = Scalar::read(buffer.dtype(), &bytes, at).to_f32();
            let expected = Scalar::from(value).cast(DType::F16).to_f32();
            found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan()
        };
        if !VALUES.into_iter().enumerate().all(is_exact) {
            return Ok(false);
        }
    }
    Ok(true)
}
