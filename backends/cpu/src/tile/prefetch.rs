//! Which of a tile program's memory is asked for ahead of time, and at what pace.

use std::ops::Range;

use gradloom_kernel::{Kernel, Kind, UnaryOp};

use super::{Frame, HOISTED, Known, Op, Place, Program, Step, Tiling};
use crate::{
    prefetch::{CACHED_BYTES, CACHED_FACTOR_BYTES, MOST_STREAMS, Run, runs},
    simd::{Call, Compiled, Operands},
};

/// From this size on, even a buffer that is read in order arrives too slowly on its own.
const DISTANT_BYTES: usize = 4 << 20;
/// A slow routine runs in this many slices, with a turn of prefetching before each.
const SLICES: usize = 8;
/// With fewer turns than this for each stream, there is too little work to hide it behind.
const TURNS_PER_STREAM: usize = 4;

/// Memory that a phase walks, and that the processor would fetch too late.
pub struct Stream {
    place: usize,
    size: usize,
    phase: usize,
    /// One for each row of the major box.
    runs: Vec<Run>,
}

impl Step {
    pub(super) fn is_slow(&self) -> bool {
        use UnaryOp::{Abs, Floor, Neg, Signum};
        matches!(self.known, Some(Known::Unary(op)) if !matches!(op, Neg | Abs | Floor | Signum))
    }

    fn turns(&self) -> usize {
        match self.op {
            Op::Apply { by_rows: false, .. } if self.is_slow() => SLICES,
            Op::Apply { .. } => 1,
            _ => 0,
        }
    }
}

fn turns(steps: &[Step], phase: usize) -> usize {
    steps.iter().filter(|step| step.phase == phase).map(Step::turns).sum()
}

pub(super) fn find(
    kernel: &Kernel,
    steps: &[Step],
    tiling: &Tiling,
    places: &[Place],
) -> Vec<Stream> {
    let is_epilogue = matches!(kernel.kind, Kind::Contraction(_));
    let stream = |step: &Step| {
        let (Op::Load { place, .. } | Op::Store { place }) = step.op else { return None };
        let Place { buffer, lines, line, .. } = &places[place];
        let in_order = tiling.rows == 1 || lines.step == Some(tiling.minor.points as isize);
        let least = match in_order {
            _ if is_epilogue => CACHED_FACTOR_BYTES,
            true => DISTANT_BYTES,
            false => CACHED_BYTES,
        };
        let large = kernel.buffers[*buffer].len * step.size >= least;
        let updated = matches!(step.op, Op::Load { .. }) && kernel.writes_to(*buffer);
        if !large || updated || step.phase == HOISTED || step.shape != tiling.widest() {
            return None;
        }
        let runs = runs(lines, line, step.size)?;
        Some(Stream { place, size: step.size, phase: step.phase, runs })
    };
    let mut streams: Vec<_> = steps.iter().filter_map(stream).take(MOST_STREAMS).collect();
    // An epilogue's streams hide behind the product.
    if !is_epilogue {
        let phases: Vec<_> = streams.iter().map(|stream| stream.phase).collect();
        let count = |phase| phases.iter().filter(|&&other| other == phase).count();
        streams
            .retain(|stream| turns(steps, stream.phase) >= TURNS_PER_STREAM * count(stream.phase));
    }
    streams
}

impl Program {
    /// The turns of prefetching that a phase takes, if it has any streams.
    pub fn turns(&self, phase: usize) -> Option<usize> {
        let streams = self.streams.iter().any(|stream| stream.phase == phase);
        streams.then(|| turns(&self.steps[self.phases[phase].clone()], phase))
    }
}

impl Frame<'_> {
    /// Plans to ask, over `turns` turns, for the memory that a phase will use in some rows of the
    /// boxes at `corner`, or at this frame's own.
    pub fn foresee(
        &mut self,
        phase: usize,
        corner: Option<&[usize]>,
        rows: Range<usize>,
        turns: usize,
    ) {
        let program = self.program;
        for stream in program.streams.iter().rev().filter(|stream| stream.phase == phase) {
            let place = &program.places[stream.place];
            let offset =
                self.offset_at(place, corner.unwrap_or(&self.corner)) * stream.size as isize;
            let origin = self.session.addresses[place.buffer].wrapping_offset(offset);
            self.ahead.add(origin, &stream.runs[rows.clone()], turns);
        }
    }

    /// Makes a call, taking its turns of prefetching.
    ///
    /// # Safety
    /// The call must be sound.
    #[inline(never)]
    pub(super) unsafe fn call_prefetching(&mut self, step: &Step, routine: Compiled, call: &Call) {
        let Operands { out, inputs, count, scalars } = call.operands;
        if call.rows > 1 || !step.is_slow() {
            self.ahead.turn();
            // SAFETY: the caller vouches for the call.
            return unsafe { routine(call) };
        }
        let slice = count.div_ceil(SLICES).next_multiple_of(4 * self.granule);
        for at in (0..count).step_by(slice) {
            self.ahead.turn();
            let (out, inputs) =
                (out.wrapping_add(4 * at), inputs.map(|input| input.wrapping_add(4 * at)));
            let operands = Operands { out, inputs, count: slice.min(count - at), scalars };
            // SAFETY: a slow routine's arrays are all `f32` of one length, and this is a part of them.
            unsafe { routine(&Call { operands, ..*call }) }
        }
    }
}
