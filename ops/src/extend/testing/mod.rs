//! The checks that generated tests run on the samples of an op's spec.

mod checks;
mod trial;

use std::{io::Write, sync::LazyLock};

use self::trial::Trial;
use crate::{
    call::by_name::OpEntry,
    device::{Device, settings},
    error::{Error, Result},
};

/// An argument in a sample.
#[doc(hidden)]
#[derive(Debug)]
#[non_exhaustive]
pub enum Given {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(&'static str),
    List(&'static [Given]),
    /// A float tensor of this shape, with elements from the first number up to the second.
    Real(&'static [usize], f64, f64),
    Complex(&'static [usize]),
    /// Symmetric matrices that are positive definite.
    Definite(&'static [usize]),
    /// Matrices that are far from singular, and need pivoting.
    Invertible(&'static [usize]),
    Mask(&'static [usize]),
    /// An `i64` tensor of this shape, with elements from 0 up to a bound.
    Index(&'static [usize], u32),
}

/// What an op's spec says that it does not have.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lack {
    /// Its results are constants. For each of the others, trying is an error.
    Gradient,
    /// Results after the first have no derivative.
    LaterDerivatives,
    Derivative,
    SecondDerivative,
    Vmap,
    F64,
    Cpu,
    Wgpu,
}

/// The arguments of one call, by name.
pub type Sample = &'static [(&'static str, Given)];

/// The samples of an op, and what it lacks.
#[doc(hidden)]
pub struct Samples {
    /// Each call in its spec.
    pub calls: &'static [Sample],
    lacks: &'static [Lack],
}

impl Samples {
    pub const fn new(calls: &'static [Sample], lacks: &'static [Lack]) -> Samples {
        Samples { calls, lacks }
    }
}

/// Devices apart from the shared ones, so that the checks disturb no other test.
struct Devices {
    reference: Device,
    cpu: Device,
    wgpu: Option<Device>,
}

static DEVICES: LazyLock<Result<Devices>> = LazyLock::new(|| {
    let reference = Device::open("reference")?;
    reference.set_policy("never")?;
    let wgpu = match Device::open("wgpu") {
        Err(error) if !settings::requires_wgpu() => {
            // Straight to the stream, which the test harness does not capture.
            let _ = writeln!(std::io::stderr(), "LEFT OUT on wgpu: the tests of ops: {error}");
            None
        }
        opened => Some(opened?),
    };
    Ok(Devices { reference, cpu: Device::open("cpu")?, wgpu })
});

/// Checks an op on each of its samples: each backend against the reference, first and second
/// derivatives against finite differences, forward against reverse mode, and `vmap` against a loop.
/// What its spec says that it lacks must give an error.
///
/// With no wgpu adapter it says so and goes on, unless `GRADLOOM_REQUIRE_WGPU` is set.
///
/// # Panics
/// If a check fails, or the op has no samples.
#[track_caller]
pub fn check(op: &OpEntry, samples: &Samples) {
    assert!(!samples.calls.is_empty(), "{} has no samples", op.name());
    let devices = crate::error::or_panic(DEVICES.as_ref().map_err(Error::clone));
    for (position, sample) in samples.calls.iter().enumerate() {
        if let Err(cause) = checks::all(&Trial { op, sample, lacks: samples.lacks }, devices) {
            panic!("{}, sample {}: {cause}", op.name(), position + 1);
        }
    }
}

/// The float arguments in an op's samples that backward does not reach from every float result,
/// each as `op(parameter)`. For an op that is declared to give constants, it is all of them.
pub fn cut_gradients(op: &OpEntry, samples: &Samples) -> Result<Vec<String>> {
    let (cpu, mut cut) = (&DEVICES.as_ref().map_err(Error::clone)?.cpu, Vec::new());
    crate::error::ensure!(!samples.calls.is_empty(), "{} has no samples", op.name());
    for sample in samples.calls {
        let names = cpu.scope(|| checks::unreached(&Trial { op, sample, lacks: samples.lacks }))?;
        cut.extend(names.into_iter().map(|name| format!("{}({name})", op.name())));
    }
    cut.sort();
    cut.dedup();
    Ok(cut)
}
