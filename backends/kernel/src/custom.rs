//! A user's own routine: a function for the host, WGSL for a GPU, or both.

use std::{
    any::Any,
    borrow::Cow,
    cell::Cell,
    fmt::Display,
    hash::{Hash, Hasher},
    panic::{AssertUnwindSafe, catch_unwind},
};

use crate::{BackendError, DType, Element, Scalar};

/// A routine whose code is the user's. Its outputs hold zeros when that code starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Custom {
    /// What messages call it.
    pub name: &'static str,
    /// The buffers that it reads.
    pub inputs: Vec<Port>,
    /// The buffers that it may read and write, scratch space among them.
    pub outputs: Vec<Port>,
    /// The name of each parameter of a launch, and its type in WGSL: `i32` or `f32`.
    pub scalars: Vec<(&'static str, DType)>,
    /// What runs it on the host.
    pub host: Option<HostCode>,
    /// What runs it through wgpu.
    pub shader: Option<Shader>,
}

/// One buffer of a [`Custom`] routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Port {
    /// What the user's code calls it.
    pub name: &'static str,
    /// The type of its elements.
    pub dtype: DType,
    /// The number of its elements. With none, a launch brings a buffer of one.
    pub len: usize,
}

/// A function that runs a [`Custom`] routine on the host. It captures nothing, so its address
/// stands for what it does.
#[derive(Clone, Copy, Debug)]
pub struct HostCode(pub fn(&mut CpuCall<'_>) -> Result<(), String>);

impl PartialEq for HostCode {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

impl Eq for HostCode {}

impl Hash for HostCode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// WGSL that declares no bindings. The backend appends, with binding numbers of its own choice:
///
/// - `var<storage, read> NAME: array<T>` for each input, and `read_write` for each output. `T` is
///   `f32`, `f64`, `i32`, `vec2<u32>` for `i64` (the low word first), and `u32` for the narrower types,
///   which share words as on the host;
/// - `var<uniform> scalars`, a struct with a field for each scalar, if there are any.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shader {
    /// The user's functions and entry points.
    pub source: Cow<'static, str>,
    /// What a launch runs, in order. Each sees the writes of those before it.
    pub dispatches: Vec<Dispatch>,
}

/// One run of an entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dispatch {
    /// The name of a `@compute` function.
    pub entry: &'static str,
    /// The workgroups along each axis, all at least 1.
    pub workgroups: [u32; 3],
}

thread_local! {
    static RUNNING: Cell<bool> = const { Cell::new(false) };
}

impl Custom {
    /// The inputs, then the outputs.
    pub fn ports(&self) -> impl Iterator<Item = &Port> {
        self.inputs.iter().chain(&self.outputs)
    }

    /// The error for something that is wrong with the user's code.
    pub fn failure(&self, cause: impl Display) -> BackendError {
        BackendError::Custom(format!("{}: {cause}", self.name))
    }

    /// Whether this thread is inside a user's function.
    pub fn is_running() -> bool {
        RUNNING.get()
    }

    /// Clears the outputs and calls the user's function, whose panic becomes an error. Each slice
    /// is aligned for its port's type, and at least as long as the port.
    pub fn run_on_host<'a>(
        &'a self,
        inputs: impl Iterator<Item = &'a [u8]>,
        outputs: impl Iterator<Item = &'a mut [u8]>,
        params: &'a [Scalar],
    ) -> Result<(), BackendError> {
        let code = self.host.ok_or_else(|| self.failure("the kernel has no CPU function"))?;
        let bytes = |port: &Port| port.len * port.dtype.size();
        let cleared = |(memory, port): (&'a mut [u8], &Port)| {
            memory[..port.len.max(1) * port.dtype.size()].fill(0);
            Some(&mut memory[..bytes(port)])
        };
        let mut call = CpuCall {
            custom: self,
            inputs: inputs.zip(&self.inputs).map(|(memory, port)| &memory[..bytes(port)]).collect(),
            outputs: outputs.zip(&self.outputs).map(cleared).collect(),
            params,
        };
        let outer = RUNNING.replace(true);
        let outcome = catch_unwind(AssertUnwindSafe(|| code.0(&mut call)));
        RUNNING.set(outer);
        outcome
            .unwrap_or_else(|panic| Err(format!("the CPU function panicked: {}", text_of(&*panic))))
            .map_err(|cause| self.failure(cause))
    }
}

fn text_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

/// What the CPU function of a custom kernel is given: its buffers and scalars, by name.
///
/// Each method fails if the kernel declares no such name, or declares it with another type.
pub struct CpuCall<'a> {
    custom: &'a Custom,
    inputs: Vec<&'a [u8]>,
    outputs: Vec<Option<&'a mut [u8]>>,
    params: &'a [Scalar],
}

impl<'a> CpuCall<'a> {
    /// The elements of an input, in row-major order.
    pub fn input<T: Element>(&self, name: &str) -> Result<&'a [T], String> {
        let bytes = self.inputs[find::<T>(&self.custom.inputs, "input", name)?];
        bytemuck::checked::try_cast_slice(bytes).map_err(|error| error.to_string())
    }

    /// The elements of an output or of scratch space, which start as zeros. Each can be had once.
    pub fn output<T: Element>(&mut self, name: &str) -> Result<&'a mut [T], String> {
        let bytes = self.outputs[find::<T>(&self.custom.outputs, "output", name)?].take();
        let bytes = bytes.ok_or_else(|| format!("the output `{name}` is asked for twice"))?;
        bytemuck::checked::try_cast_slice_mut(bytes).map_err(|error| error.to_string())
    }

    /// The type of an input, an output or scratch space.
    pub fn dtype(&self, name: &str) -> Result<DType, String> {
        let port = self.custom.ports().find(|port| port.name == name);
        port.map(|port| port.dtype).ok_or_else(|| format!("there is no buffer `{name}`"))
    }

    /// An integer scalar.
    pub fn int(&self, name: &str) -> Result<i64, String> {
        let scalar = self.scalar(name, DType::I32);
        scalar.map(Scalar::to_i64).ok_or_else(|| format!("there is no integer scalar `{name}`"))
    }

    /// A floating-point scalar.
    pub fn float(&self, name: &str) -> Result<f64, String> {
        let scalar = self.scalar(name, DType::F32);
        scalar.map(Scalar::to_f64).ok_or_else(|| format!("there is no float scalar `{name}`"))
    }

    fn scalar(&self, name: &str, dtype: DType) -> Option<Scalar> {
        let position = self.custom.scalars.iter().position(|&scalar| scalar == (name, dtype))?;
        Some(self.params[position])
    }
}

/// The position of the port called `name`, which must hold `T`.
fn find<T: Element>(ports: &[Port], role: &str, name: &str) -> Result<usize, String> {
    let position = ports.iter().position(|port| port.name == name);
    let position = position.ok_or_else(|| format!("there is no {role} `{name}`"))?;
    match ports[position].dtype {
        dtype if dtype == T::DTYPE => Ok(position),
        dtype => Err(format!("the {role} `{name}` is {dtype}, but is asked for as {}", T::DTYPE)),
    }
}
