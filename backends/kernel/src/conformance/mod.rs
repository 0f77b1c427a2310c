//! Seeded kernels that cover the whole IR, and their comparison with the [`Reference`] backend.
//!
//! Most cases compute on small whole numbers, whose sums are exact in any order, so they must
//! match exactly. Only the cases about rounding have a tolerance.

mod attention;
mod case_builder;
mod contractions;
mod layers;
mod loops;
mod numbers;
mod routines;
mod scatters;

pub use self::routines::RoutineCase;
use crate::{Backend, BackendError, BufferSpec, DType, Kernel, Kind, Launch, Reference, Scalar};

/// A group of cases about one part of the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Loops with no reduced axes.
    Pointwise,
    /// Loops of one sweep.
    Reductions,
    /// Loops of several sweeps, over rows of at most 4,096 points.
    Sweeps,
    /// Matrix products and convolutions.
    Contractions,
    /// Scatters.
    Scatters,
    /// Every operation and cast, on special and on ordinary values.
    Numbers,
    /// Kernels of each kind that are large enough to be split.
    Large,
}

impl Family {
    /// Every family.
    pub const ALL: &[Family] = &[
        Self::Pointwise,
        Self::Reductions,
        Self::Sweeps,
        Self::Contractions,
        Self::Scatters,
        Self::Numbers,
        Self::Large,
    ];

    /// A few dozen cases, the same for the same seed. None has more than 7 buffers.
    pub fn cases(self, seed: u64) -> Vec<Case> {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut cases = match self {
            Self::Pointwise => loops::pointwise(rng),
            Self::Reductions => loops::reductions(rng),
            Self::Sweeps => loops::sweeps(rng),
            Self::Contractions => contractions::small(rng),
            Self::Scatters => scatters::small(rng),
            Self::Numbers => numbers::all(rng),
            Self::Large => {
                let kinds = [loops::large(rng), contractions::large(rng), scatters::large(rng)];
                kinds.into_iter().flatten().collect()
            }
        };
        for (number, case) in cases.iter_mut().enumerate() {
            case.name = format!("case {number} of {self:?} with seed {seed}");
        }
        cases
    }
}

/// One launch of a kernel.
#[derive(Clone, Debug)]
pub struct Case {
    /// How to find the case again.
    pub name: String,
    /// What runs.
    pub kernel: Kernel,
    /// What each buffer holds before the launch, in host bytes.
    pub contents: Vec<Vec<u8>>,
    /// The parameters of the launch.
    pub params: Vec<Scalar>,
    /// How far a float result may be from the reference's.
    pub tolerance: Tolerance,
}

/// Allows an error of `absolute + relative × |expected|`.
///
/// Whatever it says, NaN must meet NaN, zeros may differ in sign, and a result below the normal
/// range of `f32` may be flushed to zero.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "the formula gives their meaning")]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

impl Tolerance {
    fn allows(self, found: Scalar, expected: Scalar) -> bool {
        let (Scalar::Float(found), Scalar::Float(expected)) = (found, expected) else {
            return found == expected;
        };
        if !expected.is_finite() {
            return found == expected || found.is_nan() && expected.is_nan();
        }
        let flushed = f64::from(f32::MIN_POSITIVE);
        (found - expected).abs() <= flushed + self.absolute + self.relative * expected.abs()
    }
}

impl Case {
    /// Whether a buffer or a register has this type, so that a backend can leave out `f64`.
    pub fn uses(&self, dtype: DType) -> bool {
        self.kernel.buffers.iter().any(|spec| spec.dtype == dtype)
            || self.kernel.types().contains(&dtype)
    }

    /// The same contraction with its operands stored in a half type, if they are `f32` in registers.
    pub fn with_operands_in(mut self, half: DType) -> Option<Case> {
        let Kind::Contraction(contraction) = &self.kernel.kind else { return None };
        for buffer in [contraction.lhs.buffer, contraction.rhs.buffer] {
            let spec = &mut self.kernel.buffers[buffer];
            if spec.dtype.widened() != DType::F32 {
                return None;
            }
            let mut halves = vec![0; 2 * spec.len];
            for at in 0..spec.len {
                let value = Scalar::read(spec.dtype, &self.contents[buffer], at);
                value.cast(half).write(half, &mut halves, at);
            }
            (spec.dtype, self.contents[buffer]) = (half, halves);
        }
        Some(self)
    }

    /// What each buffer holds after a launch on `backend`.
    pub fn run(&self, backend: &dyn Backend) -> Result<Vec<Vec<u8>>, BackendError> {
        let prepared = backend.prepare(&self.kernel)?;
        launch(backend, &*prepared, &self.kernel.buffers, &self.contents, &self.params)
    }

    /// Runs the case on `backend` and on the reference, and compares every element of every
    /// buffer, those that should be untouched too. The error lists differences and the kernel.
    pub fn compare(&self, backend: &dyn Backend) -> Result<(), String> {
        let faults = match (self.run(backend), self.run(&Reference::default())) {
            (_, Err(error)) => vec![format!("the reference failed: {error}")],
            (Err(error), _) => vec![error.to_string()],
            (Ok(found), Ok(expected)) => self.differences(&found, &expected),
        };
        if faults.is_empty() {
            return Ok(());
        }
        let (faults, Case { kernel, params, .. }) = (faults.join("\n"), self);
        Err(format!("{faults}\n{kernel}buffers: {:?}\nparams: {params:?}", kernel.buffers))
    }

    fn differences(&self, found: &[Vec<u8>], expected: &[Vec<u8>]) -> Vec<String> {
        differences(&self.kernel.buffers, self.tolerance, &self.contents, found, expected)
    }
}

/// What buffers that start with `contents` hold after a launch.
fn launch(
    backend: &dyn Backend,
    prepared: &dyn Launch,
    specs: &[BufferSpec],
    contents: &[Vec<u8>],
    params: &[Scalar],
) -> Result<Vec<Vec<u8>>, BackendError> {
    let buffers = (specs.iter().zip(contents))
        .map(|(spec, bytes)| backend.upload(spec.dtype, bytes))
        .collect::<Result<Vec<_>, _>>()?;
    prepared.launch(&Vec::from_iter(&buffers), params)?;
    buffers.iter().map(|buffer| backend.download(buffer, 0..buffer.numel())).collect()
}

/// The first few elements that differ by more than the tolerance.
fn differences(
    specs: &[BufferSpec],
    tolerance: Tolerance,
    before: &[Vec<u8>],
    found: &[Vec<u8>],
    expected: &[Vec<u8>],
) -> Vec<String> {
    let suspects = (0..specs.len()).filter(|&buffer| found[buffer] != expected[buffer]);
    let elements = suspects.flat_map(|buffer| (0..specs[buffer].len).map(move |at| (buffer, at)));
    let describe = |(buffer, at): (usize, usize)| {
        let read =
            |all: &[Vec<u8>], buffer: usize| Scalar::read(specs[buffer].dtype, &all[buffer], at);
        let (found, expected) = (read(found, buffer), read(expected, buffer));
        (!tolerance.allows(found, expected)).then(|| {
            let alike = (0..specs.len()).filter(|&other| specs[other].len == specs[buffer].len);
            let before: Vec<_> =
                alike.map(|other| format!("b{other} {}", read(before, other))).collect();
            format!("b{buffer}[{at}] is {found}, not {expected} (before: {})", before.join(", "))
        })
    };
    elements.filter_map(describe).take(12).collect()
}

/// [`Case::compare`], for tests.
///
/// # Panics
/// If the two differ or either fails, with the kernel in the message.
#[track_caller]
pub fn check(backend: &dyn Backend, case: &Case) {
    if let Err(faults) = case.compare(backend) {
        panic!("{} failed on {}:\n{faults}", case.name, backend.description());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_is_valid_and_has_few_buffers() {
        for &family in Family::ALL {
            let seeds = if family == Family::Large { 0..1 } else { 0..8 };
            for case in seeds.flat_map(|seed| family.cases(seed)) {
                assert!(case.kernel.buffers.len() <= 7, "{}", case.name);
                if let Err(error) = case.run(&Reference::default()) {
                    panic!("{}: {error}\n{}", case.name, case.kernel);
                }
            }
        }
    }

    #[test]
    fn a_launch_that_does_nothing_is_caught() {
        let case = &Family::Large.cases(0)[0];
        let expected = case.run(&Reference::default()).unwrap();
        assert!(!case.differences(&case.contents, &expected).is_empty());
    }
}
