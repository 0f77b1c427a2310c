//! What one step of a plan launches: a kernel or a routine.

use std::{fmt, sync::Arc};

use gradloom_kernel::{Backend, BufferSpec, Contraction, Kernel, Kind, Routine, block_bytes};

/// What one step of a plan launches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "a routine keeps the specs of its buffers, as a kernel does")]
pub enum Work {
    Kernel(Kernel),
    Routine { routine: Arc<Routine>, specs: Vec<BufferSpec> },
}

impl Work {
    pub(crate) fn of_routine(routine: Arc<Routine>) -> Work {
        Work::Routine { specs: routine.buffers(), routine }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Work>()
            + match self {
                Self::Kernel(kernel) => kernel_bytes(kernel),
                Self::Routine { routine, specs } => match &**routine {
                    Routine::Collect(it) => {
                        size_of_val(&it.pieces[..]) + 2 * size_of_val(&specs[..])
                    }
                    _ => size_of_val(&specs[..]),
                },
            }
    }

    /// The type and size of each of its buffers.
    #[inline]
    pub fn buffers(&self) -> &[BufferSpec] {
        match self {
            Self::Kernel(kernel) => &kernel.buffers,
            Self::Routine { specs, .. } => specs,
        }
    }

    /// The positions of the buffers that it writes.
    pub fn writes(&self) -> Vec<usize> {
        match self {
            Self::Kernel(kernel) => kernel.writes().map(|access| access.buffer).collect(),
            Self::Routine { routine, specs } => (routine.inputs()..specs.len()).collect(),
        }
    }

    /// How many points it visits. For a routine that is the size of the largest buffer that it
    /// goes over.
    pub fn points(&self) -> usize {
        match self {
            Self::Kernel(kernel) => kernel.axes.iter().product(),
            Self::Routine { routine, specs } => match &**routine {
                Routine::Collect(collect) => collect.output_len(),
                _ => specs.iter().map(|spec| spec.len).max().unwrap_or(0),
            },
        }
    }

    /// The multiply-adds of its products, if it has any.
    pub fn multiply_adds(&self) -> Option<f64> {
        match self {
            Self::Kernel(Kernel { kind: Kind::Contraction(_), .. }) => Some(self.points() as f64),
            Self::Kernel(_) => None,
            Self::Routine { routine, .. } => routine.multiply_adds(),
        }
    }

    /// One line that gives its kind and its sizes.
    pub fn headline(&self) -> String {
        match self {
            Self::Kernel(kernel) => kernel.headline(),
            Self::Routine { routine, .. } => routine.to_string(),
        }
    }

    /// The code that a backend generates for a kernel, if it does.
    pub fn source(&self, backend: &dyn Backend) -> Option<String> {
        match self {
            Self::Kernel(kernel) => backend.source(kernel),
            Self::Routine { .. } => None,
        }
    }
}

/// The memory that a buffer takes.
#[inline]
pub fn bytes_of(spec: BufferSpec) -> usize {
    block_bytes(spec.len.saturating_mul(spec.dtype.size())).unwrap_or(usize::MAX)
}

/// The memory that a kernel holds beyond its own size.
pub(crate) fn kernel_bytes(kernel: &Kernel) -> usize {
    let kind = if let Kind::Loop { .. } = kernel.kind { 0 } else { size_of::<Contraction>() };
    kind + size_of_val(&kernel.body[..])
        + size_of_val(&kernel.stores[..])
        + size_of_val(&kernel.buffers[..])
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kernel(kernel) => kernel.fmt(f),
            Self::Routine { routine, .. } => writeln!(f, "{routine}"),
        }
    }
}
