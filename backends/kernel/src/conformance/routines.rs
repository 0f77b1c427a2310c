//! Cases for routines, and their comparison with the reference.

use std::sync::Arc;

use fastrand::Rng;

use super::{Tolerance, case_builder::pick};
use crate::{
    Backend, BackendError, Collect, CpuCall, Custom, DType, Dispatch, Fft, HostCode, Piece, Port,
    Reference, Routine, Scalar, Scan, ScanOp, Shader, Sort,
};

const NUMBERS: [DType; 4] = [DType::F32, DType::I32, DType::I64, DType::F64];

/// One launch of a routine.
#[derive(Clone, Debug)]
pub struct RoutineCase {
    /// What runs.
    pub routine: Routine,
    /// What each buffer holds before the launch, in host bytes. The outputs hold rubbish.
    pub contents: Vec<Vec<u8>>,
    /// The parameters of the launch.
    pub params: Vec<Scalar>,
    /// How far a float result may be from the reference's.
    pub tolerance: Tolerance,
}

impl RoutineCase {
    /// Cases of every kind that all backends have, the same for the same seed.
    pub fn all(seed: u64) -> Vec<RoutineCase> {
        [Self::scans, Self::sorts, Self::ffts, Self::collects, Self::customs]
            .iter()
            .flat_map(|of| of(seed))
            .collect()
    }

    /// Exact scans of every shape, and a long sum that rounds.
    pub fn scans(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let shapes = [
            [1, 1, 1],
            [3, 2, 1],
            [1, 257, 1],
            [300, 67, 1],
            [2, 33, 5],
            [1, 40, 1100],
            [5, 1030, 3],
            [2, 70_001, 1],
            [1, 40_003, 2],
        ];
        let mut cases = Vec::new();
        for [outer, len, inner] in shapes {
            let kinds = [
                (ScanOp::Sum, DType::F32),
                (ScanOp::Sum, pick(rng, &NUMBERS[1..])),
                (ScanOp::Prod, pick(rng, &NUMBERS)),
                (ScanOp::Recurrence, pick(rng, &[DType::F32, DType::F32, DType::F64])),
            ];
            for (op, dtype) in kinds {
                let element = |buffer: usize, at: usize| match (op, buffer) {
                    // Odd numbers wrap around without ever giving 0.
                    _ if dtype.is_integer() => Scalar::Int(rng.i64(..) | 1),
                    (ScanOp::Recurrence, 1) if (at / inner).is_multiple_of(len) => f64::NAN.into(),
                    (ScanOp::Prod, _) | (ScanOp::Recurrence, 1) => match rng.usize(..len.max(8)) {
                        0 => 0.into(),
                        1 => 2.into(),
                        _ => pick(rng, &[-1, 1]).into(),
                    },
                    _ => rng.i32(-3..=3).into(),
                };
                cases
                    .push(Self::new(Routine::Scan(Scan { op, dtype, outer, len, inner }), element));
            }
        }
        let long = Scan { op: ScanOp::Sum, dtype: DType::F32, outer: 1, len: 1 << 20, inner: 1 };
        let tolerance = Tolerance { relative: 1e-5, absolute: 0.0 };
        cases.push(RoutineCase { tolerance, ..Self::new(Routine::Scan(long), |_, _| 0.1.into()) });
        cases
    }

    /// Whole and partial sorts, with ties and special values.
    pub fn sorts(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let special = [0.0, -0.0, f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e-40];
        let shapes = [[1, 1], [3, 2], [700, 7], [5, 64], [40, 257], [3, 2049], [1, 70_001]];
        let mut cases = Vec::new();
        for [rows, len] in shapes {
            for keep in [len, len, 1, rng.usize(1..=len.min(40)), rng.usize(1..=len)] {
                let dtype = if rng.bool() { DType::F32 } else { pick(rng, &NUMBERS) };
                let sort = Sort { dtype, rows, len, keep, descending: rng.bool() };
                cases.push(Self::new(Routine::Sort(sort), |_, _| match rng.u8(..8) {
                    0 => pick(rng, &special).into(),
                    1..4 => rng.i32(-3..=3).into(),
                    _ if dtype.is_float() => (rng.f64() - 0.5).into(),
                    _ => (rng.i64(..) >> rng.u8(..40)).into(),
                }));
            }
        }
        cases
    }

    /// Transforms in both directions, of smooth, odd, prime and long lengths.
    pub fn ffts(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let lengths =
            [1, 2, 3, 4, 6, 11, 15, 64, 97, 98, 400, 1024, 1009, 2 * 1013, 3 * 4096, 1 << 16];
        let mut cases = Vec::new();
        for (len, inverse) in lengths.into_iter().flat_map(|len| [(len, false), (len, true)]) {
            let (dtype, epsilon) = match rng.u8(..4) {
                0 => (DType::F64, f64::EPSILON),
                _ => (DType::F32, f32::EPSILON.into()),
            };
            let rows = if len > 1000 { rng.usize(1..=3) } else { pick(rng, &[1, 5, 70]) };
            let fft = Fft { dtype, rows, len, inverse };
            let element = |_, at: usize| match inverse && at % 2 == 1 {
                true if fft.is_real(at / 2 % fft.bins()) => f64::NAN.into(),
                _ => (2.0 * rng.f64() - 1.0).into(),
            };
            // Results are of size √len, and each of the log len stages rounds them.
            let absolute = 4.0 * epsilon * (len as f64).sqrt() * (len as f64 + 1.0).log2();
            let tolerance = Tolerance { relative: 0.0, absolute };
            cases.push(RoutineCase { tolerance, ..Self::new(Routine::Fft(fft), element) });
        }
        cases
    }

    /// Pieces of every type at any offset: one or many, short or long, from few buffers or many.
    pub fn collects(seed: u64) -> Vec<RoutineCase> {
        use DType::{BF16, Bool, F16, F32, F64, I64, U8};
        let rng = &mut Rng::with_seed(seed);
        let shapes = [[1, 1, 1], [1, 3000, 1], [2, 9, 700], [300, 5, 400], [3, 60_000, 12]];
        let mut cases = Vec::new();
        for [sources, longest, count] in shapes {
            for dtype in [F32, pick(rng, &[I64, F64]), pick(rng, &[F16, BF16]), U8, Bool] {
                let sources = Vec::from_iter((0..sources).map(|_| rng.usize(1..=longest)));
                let mut pieces = Vec::<Piece>::new();
                for _ in 0..count {
                    let after = pieces.last().map(|last| (last.source, last.offset + last.len));
                    let (source, offset) =
                        after.filter(|_| rng.u8(..4) == 0).unwrap_or_else(|| {
                            let source = rng.usize(..sources.len());
                            (source, rng.usize(..sources[source]))
                        });
                    let room = sources[source] - offset;
                    pieces.push(Piece { source, offset, len: rng.usize(room.min(1)..=room) });
                }
                let routine = Routine::Collect(Arc::new(Collect { dtype, sources, pieces }));
                let greatest = if dtype == Bool { 1 } else { 255 };
                cases.push(Self::new(routine, |_, _| rng.i32(0..=greatest).into()));
            }
        }
        cases
    }

    /// A user's routine with two dispatches, scalars, an empty input and outputs of two types.
    pub fn customs(seed: u64) -> Vec<RoutineCase> {
        let rng = &mut Rng::with_seed(seed);
        let port = |name, dtype, len| Port { name, dtype, len };
        let case = |len: usize| {
            let dispatch = |entry| Dispatch { entry, workgroups: [len.div_ceil(64) as u32, 1, 1] };
            let custom = Custom {
                name: "scale_and_mirror",
                inputs: vec![port("x", DType::F32, len), port("unused", DType::U8, 0)],
                outputs: vec![port("scaled", DType::F32, len), port("mirrored", DType::I64, len)],
                scalars: vec![("len", DType::I32), ("gain", DType::F32)],
                host: Some(HostCode(scale_and_mirror)),
                shader: Some(Shader {
                    source: SCALE_AND_MIRROR.into(),
                    dispatches: vec![dispatch("scale"), dispatch("mirror")],
                }),
            };
            let case = Self::new(Routine::Custom(Arc::new(custom)), |_, _| rng.i32(0..9).into());
            RoutineCase { params: vec![(len as i64).into(), 2.5.into()], ..case }
        };
        [1, 1000].map(case).into()
    }

    /// An exact case, whose inputs are given by the position of the buffer and of the element.
    pub(super) fn new(
        routine: Routine,
        mut element: impl FnMut(usize, usize) -> Scalar,
    ) -> RoutineCase {
        let mut contents = Vec::new();
        for (buffer, spec) in routine.buffers().into_iter().enumerate() {
            let mut bytes = vec![0x55; spec.len * spec.dtype.size()];
            if buffer < routine.inputs() {
                (0..spec.len).for_each(|at| element(buffer, at).write(spec.dtype, &mut bytes, at));
            }
            contents.push(bytes);
        }
        RoutineCase { routine, contents, params: Vec::new(), tolerance: Tolerance::default() }
    }

    /// Whether a buffer has this type, so that a backend can leave out `f64`.
    pub fn uses(&self, dtype: DType) -> bool {
        self.routine.buffers().iter().any(|spec| spec.dtype == dtype)
    }

    /// What each buffer holds after a launch on `backend`.
    pub fn run(&self, backend: &dyn Backend) -> Result<Vec<Vec<u8>>, BackendError> {
        let launch = backend.prepare_routine(&self.routine)?;
        super::launch(backend, &*launch, &self.routine.buffers(), &self.contents, &self.params)
    }

    /// Runs the case on `backend` and on the reference, and compares every buffer.
    pub fn compare(&self, backend: &dyn Backend) -> Result<(), String> {
        let faults = match (self.run(backend), self.run(&Reference::default())) {
            (_, Err(error)) => vec![format!("the reference failed: {error}")],
            (Err(error), _) => vec![error.to_string()],
            (Ok(found), Ok(expected)) => {
                let specs = self.routine.buffers();
                super::differences(&specs, self.tolerance, &self.contents, &found, &expected)
            }
        };
        if faults.is_empty() { Ok(()) } else { Err(faults.join("\n")) }
    }

    /// [`compare`](RoutineCase::compare), for tests.
    ///
    /// # Panics
    /// If the two differ or either fails.
    #[track_caller]
    pub fn check(&self, backend: &dyn Backend) {
        if let Err(faults) = self.compare(backend) {
            panic!("{} failed on {}:\n{faults}", self.routine, backend.description());
        }
    }
}

/// Adds to its outputs, so it gives the right result only if they start as zeros.
fn scale_and_mirror(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (x, gain) = (call.input::<f32>("x")?, call.float("gain")? as f32);
    let (scaled, mirrored) = (call.output::<f32>("scaled")?, call.output::<i64>("mirrored")?);
    scaled.iter_mut().zip(x).for_each(|(scaled, x)| *scaled += gain * x);
    mirrored.iter_mut().zip(scaled.iter().rev()).for_each(|(to, &from)| *to += from as i64);
    Ok(())
}

const SCALE_AND_MIRROR: &str = "
@compute @workgroup_size(64)
fn scale(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x < u32(scalars.len) { scaled[id.x] += scalars.gain * x[id.x]; }
}

@compute @workgroup_size(64)
fn mirror(@builtin(global_invocation_id) id: vec3<u32>) {
    let len = u32(scalars.len);
    if id.x < len { mirrored[id.x].x += u32(scaled[len - 1u - id.x]); }
}
";
