//! The IR's [`Routine`]s, which work on whole buffers: scans, sorts, FFTs, attention and users' own.

mod attention;
mod fft;
mod scan;
mod sort;

use std::{ops::Range, slice, sync::Arc};

use gradloom_kernel::{Attention, BackendError, Buffer, Custom, DType, Launch, Routine, Scalar};

use crate::{
    Level,
    memory::Memory,
    team::{Needs, SERIAL_CYCLES, Session, Team},
};

/// A built-in routine, planned for one type and one number of threads.
trait Plan: Send + Sync {
    /// Makes what waits for the first launch. It must succeed before the other methods are called.
    fn make_tables(&self) -> Result<(), BackendError> {
        Ok(())
    }

    fn needs(&self) -> Needs;

    /// # Safety
    /// The session's buffers must fit the routine, and its memory be what the plan needs.
    unsafe fn run(&self, session: &Session);
}

pub fn prepare(
    routine: &Routine,
    level: Level,
    team: &Arc<Team>,
) -> Result<Box<dyn Launch>, BackendError> {
    routine.verify()?;
    let threads = team.threads();
    let plan = match routine {
        Routine::Attention(attention) if attention.dtype() != DType::F32 => {
            let message = format!("attention on the CPU takes f32, not {}", attention.dtype());
            return Err(BackendError::Unsupported(message));
        }
        Routine::Attention(attention) if attention.open => {
            return Ok(Box::new(Open { attention: attention.clone(), level, team: team.clone() }));
        }
        Routine::Scan(scan) => scan::plan(*scan, threads),
        Routine::Sort(sort) => sort::plan(*sort, threads),
        Routine::Fft(fft) => fft::plan(*fft, level),
        Routine::Attention(attention) => attention::plan(attention, level, threads),
        Routine::Custom(custom) => return Ok(Box::new(UserCode(custom.clone()))),
    };
    Ok(Box::new(BuiltIn { routine: routine.clone(), plan, team: team.clone() }))
}

struct BuiltIn {
    routine: Routine,
    plan: Box<dyn Plan>,
    team: Arc<Team>,
}

impl Launch for BuiltIn {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.routine.verify_launch(buffers, params)?;
        self.team.making_room(|| self.plan.make_tables())?;
        // SAFETY: the launch is verified, and the memory is what the plan needs.
        let run = |session: &Session| unsafe { self.plan.run(session) };
        self.team.launch(buffers, params, self.plan.needs(), run)
    }
}

/// Attention that learns its number of keys at the launch, and is planned then.
struct Open {
    attention: Arc<Attention>,
    level: Level,
    team: Arc<Team>,
}

impl Launch for Open {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let (routine, params) = self.attention.close(params);
        prepare(&routine, self.level, &self.team)?.launch(buffers, params)
    }
}

/// A user's function, which runs on the calling thread.
struct UserCode(Arc<Custom>);

impl Launch for UserCode {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        Routine::Custom(self.0.clone()).verify_launch(buffers, params)?;
        let extent = |buffer: &&Buffer| {
            (buffer.memory::<Memory>().start(), buffer.numel() * buffer.dtype().size())
        };
        let (inputs, outputs) = buffers.split_at(self.0.inputs.len());
        // SAFETY: a buffer's bytes are initialised, and nothing writes an input during the launch.
        let read = |(start, len): (*mut u8, usize)| unsafe { slice::from_raw_parts(start, len) };
        // SAFETY: an output is no other buffer of the launch, and nothing else uses it meanwhile.
        let write = |(start, len)| unsafe { slice::from_raw_parts_mut(start, len) };
        let (inputs, outputs) = (inputs.iter().map(extent), outputs.iter().map(extent));
        self.0.run_on_host(inputs.map(read), outputs.map(write), params)
    }
}

/// Elements of memory that nothing writes meanwhile.
///
/// # Safety
/// They must lie in the aligned block at `start`, and any bits must be a valid `T`.
unsafe fn elements<'a, T>(start: *mut u8, range: Range<usize>) -> &'a [T] {
    // SAFETY: by the caller's promise.
    unsafe { slice::from_raw_parts(start.cast::<T>().add(range.start), range.len()) }
}

/// Elements of memory that nothing else uses meanwhile.
///
/// # Safety
/// As for [`elements`].
unsafe fn elements_mut<'a, T>(start: *mut u8, range: Range<usize>) -> &'a mut [T] {
    // SAFETY: by the caller's promise.
    unsafe { slice::from_raw_parts_mut(start.cast::<T>().add(range.start), range.len()) }
}

/// The places of row `row`, among rows of `len`.
fn span(row: usize, len: usize) -> Range<usize> {
    row * len..(row + 1) * len
}

/// Calls `work` for each of `count` items that take about `cycles` each, with the scratch memory of
/// the thread. A task is enough items to be worth taking.
fn for_each(session: &Session, count: usize, cycles: f64, work: impl Fn(usize, *mut u8) + Sync) {
    let per_task = (SERIAL_CYCLES / 4.0 / cycles).max(1.0) as usize;
    let parallel = count as f64 * cycles > SERIAL_CYCLES;
    session.run(count.div_ceil(per_task), parallel, |tasks, scratch| {
        for task in tasks {
            (task * per_task..count.min((task + 1) * per_task))
                .for_each(|item| work(item, scratch));
        }
    });
}
