//! Kernels whose code is the user's: a function for the CPU, and WGSL for a GPU.

use std::{borrow::Cow, fmt, sync::Arc};

use gradloom_kernel::{
    CpuCall, Custom, DType, DeviceKind, Dims, Dispatch, HostCode, Port, Scalar, Shader,
};
use gradloom_runtime::Array;

use crate::{
    error::{Error, ErrorKind, Result, ensure, refusal},
    shape::{self, Int},
};

/// One call of a kernel with your own code, which the rule of an op describes and records.
/// `docs/custom-kernels.md` has the whole contract.
///
/// Buffers and scalars have names, by which both kinds of code find them. Inputs arrive dense and
/// row-major in their own types. Outputs and scratch space start as zeros.
///
/// ```
/// use gradloom_ops::extend::{Array, CpuCall, CustomKernel, DType, Result};
///
/// const WGSL: &str = "
///     @compute @workgroup_size(64)
///     fn main(@builtin(global_invocation_id) id: vec3<u32>) {
///         if id.x < u32(scalars.len) { y[id.x] = scalars.gain * x[id.x]; }
///     }";
///
/// fn on_cpu(call: &mut CpuCall) -> Result<(), String> {
///     let (x, y) = (call.input::<f32>("x")?, call.output::<f32>("y")?);
///     let gain = call.float("gain")? as f32;
///     y.iter_mut().zip(x).for_each(|(y, x)| *y = gain * x);
///     Ok(())
/// }
///
/// fn amplify(input: &Array, gain: f64) -> Result<Array> {
///     let len: usize = input.shape().iter().product();
///     let [y] = CustomKernel::new("amplify")
///         .input("x", &input.clone().cast(DType::F32))
///         .output("y", DType::F32, input.shape())
///         .int("len", len)
///         .float("gain", gain)
///         .cpu(on_cpu)
///         .wgsl(WGSL)
///         .dispatch("main", [len.div_ceil(64), 1, 1])
///         .record()?;
///     Ok(y)
/// }
/// ```
#[must_use = "a kernel does nothing until it is recorded"]
pub struct CustomKernel {
    name: &'static str,
    inputs: Vec<(&'static str, Array)>,
    outputs: Vec<Declared>,
    scratch: Vec<Declared>,
    scalars: Vec<(&'static str, Scalar)>,
    host: Option<HostCode>,
    source: Option<Cow<'static, str>>,
    dispatches: Vec<(&'static str, [usize; 3])>,
}

/// A buffer that the kernel writes.
struct Declared {
    name: &'static str,
    dtype: DType,
    shape: Dims,
}

impl CustomKernel {
    /// A kernel that messages and plans call `name`.
    pub fn new(name: &'static str) -> CustomKernel {
        let (inputs, outputs, scratch, scalars, dispatches) = Default::default();
        CustomKernel {
            name,
            inputs,
            outputs,
            scratch,
            scalars,
            host: None,
            source: None,
            dispatches,
        }
    }

    /// Adds a buffer to read. There must be one, since the inputs give the device.
    pub fn input(mut self, name: &'static str, array: &Array) -> Self {
        self.inputs.push((name, array.clone()));
        self
    }

    /// Adds a result.
    pub fn output(mut self, name: &'static str, dtype: DType, shape: &[usize]) -> Self {
        self.outputs.push(Declared { name, dtype, shape: shape.into() });
        self
    }

    /// Adds `len` elements that the code may use as it does an output, and that are then dropped.
    pub fn scratch(mut self, name: &'static str, dtype: DType, len: usize) -> Self {
        self.scratch.push(Declared { name, dtype, shape: Dims::from_slice(&[len]) });
        self
    }

    /// Adds an integer, which is an `i32` in WGSL. A new value needs no new plan or shader.
    pub fn int(mut self, name: &'static str, value: impl Int) -> Self {
        self.scalars.push((name, Scalar::Int(value.int())));
        self
    }

    /// Adds a float, which is an `f32` in WGSL. A new value needs no new plan or shader.
    pub fn float(mut self, name: &'static str, value: f64) -> Self {
        self.scalars.push((name, Scalar::Float(value)));
        self
    }

    /// Sets the code for the CPU. It runs at a later flush, and must not use tensors. If it fails
    /// or panics, reading what follows from its outputs gives the message as an error.
    pub fn cpu(mut self, function: fn(&mut CpuCall<'_>) -> Result<(), String>) -> Self {
        self.host = Some(HostCode(function));
        self
    }

    /// Sets the code for wgpu. It declares no bindings: each buffer is there as an array of its
    /// name, and each scalar as a field of `scalars`.
    pub fn wgsl(mut self, source: impl Into<Cow<'static, str>>) -> Self {
        self.source = Some(source.into());
        self
    }

    /// Adds a run of a WGSL entry point, after those added before. One with no workgroups is left out.
    pub fn dispatch(mut self, entry: &'static str, workgroups: [usize; 3]) -> Self {
        self.dispatches.push((entry, workgroups));
        self
    }

    /// Records the call, and gives its `N` outputs in the order they were added. It fails if the
    /// description is not sound, or has no code for the inputs' device.
    pub fn record<const N: usize>(self) -> Result<[Array; N]> {
        let name = self.name;
        self.try_record().map_err(|error| error.about(name))
    }

    fn try_record<const N: usize>(self) -> Result<[Array; N]> {
        let count = self.outputs.len();
        ensure!(count == N, "the kernel declares {count} outputs, but {N} are asked for");
        self.check_names()?;
        let written = || self.outputs.iter().chain(&self.scratch);
        if let Some(Declared { name, dtype, .. }) = written().find(|it| it.dtype.is_complex()) {
            return Err(refusal!(
                "`{name}` cannot be {dtype}: give it a last dimension for the two parts"
            ));
        }
        written().try_for_each(|buffer| shape::check_limits(&buffer.shape))?;
        let shader = self.shader_for_device()?;

        let read = |(name, array): &(&'static str, Array)| Port {
            name,
            dtype: array.dtype(),
            len: array.layout.numel(),
        };
        let write = |&Declared { name, dtype, ref shape }| Port {
            name,
            dtype,
            len: shape.iter().product(),
        };
        let typed = |&(name, value): &(&'static str, Scalar)| match value {
            Scalar::Float(_) => (name, DType::F32),
            _ => (name, DType::I32),
        };
        let custom = Custom {
            name: self.name,
            inputs: self.inputs.iter().map(read).collect(),
            outputs: written().map(write).collect(),
            scalars: self.scalars.iter().map(typed).collect(),
            host: self.host,
            shader,
        };
        let inputs = self.inputs.into_iter().map(|(_, array)| array).collect();
        let params = self.scalars.into_iter().map(|(_, value)| value).collect();
        let shapes: Vec<_> = self.outputs.into_iter().map(|output| output.shape).collect();
        let outputs = Array::custom(custom, inputs, params, &shapes);
        Ok(std::array::from_fn(|position| outputs[position].clone()))
    }

    /// Names are checked on every device, so that a kernel written on a CPU also suits WGSL.
    fn check_names(&self) -> Result<()> {
        let written = self.outputs.iter().chain(&self.scratch).map(|buffer| buffer.name);
        let buffers: Vec<_> = self.inputs.iter().map(|(name, _)| *name).chain(written).collect();
        let scalars: Vec<_> = self.scalars.iter().map(|(name, _)| *name).collect();
        ensure!(!buffers.contains(&"scalars"), "no buffer can be called `scalars`, as those are");
        for names in [buffers, scalars] {
            for (position, name) in names.iter().enumerate() {
                let is_identifier = name.starts_with(|first: char| first.is_ascii_alphabetic())
                    && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                ensure!(
                    is_identifier,
                    "the name `{name}` must be an ASCII letter and then letters, digits or `_`"
                );
                ensure!(!names[..position].contains(name), "the name `{name}` is given twice");
            }
        }
        Ok(())
    }

    /// Checks that the inputs' device has its kind of code, and gives the shader if it is that kind.
    fn shader_for_device(&self) -> Result<Option<Shader>> {
        let (first, array) = (self.inputs.first())
            .ok_or_else(|| refusal!("the kernel needs an input, which gives its device"))?;
        let runtime = array.runtime();
        for (name, other) in &self.inputs {
            let is_here = Arc::ptr_eq(other.runtime(), runtime);
            ensure!(is_here, "the inputs `{first}` and `{name}` are on different devices");
        }
        let lacks = |code: &str| {
            let device = runtime.name();
            let cause = format!(
                "the kernel has no {code}, so it cannot run on {device}: move the inputs with `to_device`"
            );
            Error::new(ErrorKind::Device, cause)
        };
        if runtime.backend().limits().kind == DeviceKind::Host {
            return self.host.map(|_| None).ok_or_else(|| lacks("CPU function"));
        }
        let source = self.source.clone().ok_or_else(|| lacks("WGSL source"))?;
        ensure!(!self.dispatches.is_empty(), "the kernel has WGSL source, but no dispatch");
        for (name, value) in &self.scalars {
            let fits = !matches!(*value, Scalar::Int(value) if i32::try_from(value).is_err());
            ensure!(fits, "the scalar `{name}` is {value}, which does not fit an i32 of WGSL");
        }
        // A count past `u32` is past every device's limit too, which the backend reports.
        let narrow = |count: usize| count.try_into().unwrap_or(u32::MAX);
        let dispatches = (self.dispatches.iter())
            .filter(|(_, workgroups)| !workgroups.contains(&0))
            .map(|&(entry, workgroups)| Dispatch { entry, workgroups: workgroups.map(narrow) });
        Ok(Some(Shader { source, dispatches: dispatches.collect() }))
    }
}

impl fmt::Debug for CustomKernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CustomKernel").field("name", &self.name).finish_non_exhaustive()
    }
}
