//! Chooses which of a tile program's loads and stores are prefetched, and in how many bursts.

use std::ops::Range;

use gradloom_kernel::{Kernel, Kind, UnaryOp};

use super::{Frame, FusableOp, HOISTED, Op, Place, Program, TileStep, Tiling};
use crate::{
    prefetch::{CACHED_BYTES, CACHED_FACTOR_BYTES, MOST_STREAMS, Run, distinct_runs, runs},
    simd::{Call, Compiled, Operands},
};

/// From this size on, even a buffer that is read in order arrives too slowly on its own.
const DISTANT_BYTES: usize = 4 << 20;
/// The fewest elements in a piece of a row that is fetched on its own.
const LONG_PIECE: usize = 32;
/// A slow function runs in this many slices, with a burst of prefetching before each.
const SLICES: usize = 8;
/// With fewer bursts than this for each stream, there is too little work to hide it behind.
const BURSTS_PER_STREAM: usize = 4;

/// A load or a store that is prefetched, because the hardware would fetch it too late.
pub struct Stream {
    place: usize,
    size: usize,
    phase: usize,
    /// One for each row of the major box, if it is `by_rows`.
    runs: Vec<Run>,
    by_rows: bool,
}

impl Stream {
    pub fn bytes(&self) -> usize {
        size_of::<Stream>() + size_of_val(&*self.runs)
    }
}

impl TileStep {
    pub(super) fn is_slow(&self) -> bool {
        use UnaryOp::{Abs, Floor, Neg, Signum};
        matches!(self.known, Some(FusableOp::Unary(op)) if !matches!(op, Neg | Abs | Floor | Signum))
    }

    fn bursts(&self) -> usize {
        match self.op {
            Op::Apply { by_rows: false, .. } if self.is_slow() => SLICES,
            Op::Apply { .. } => 1,
            _ => 0,
        }
    }
}

fn bursts(steps: &[TileStep], phase: usize) -> usize {
    steps.iter().filter(|step| step.phase == phase).map(TileStep::bursts).sum()
}

pub(super) fn find(
    kernel: &Kernel,
    steps: &[TileStep],
    tiling: &Tiling,
    places: &[Place],
) -> Vec<Stream> {
    if kernel.buffers.iter().all(|spec| spec.len < CACHED_FACTOR_BYTES / 8) {
        return Vec::new();
    }
    let is_epilogue = matches!(kernel.kind, Kind::Contraction(_));
    let stream = |step: &TileStep| {
        let (Op::Load { place, .. } | Op::Borrow { place } | Op::Store { place }) = step.op else {
            return None;
        };
        let Place { buffer, lines, line, .. } = &places[place];
        let in_order = tiling.rows == 1 && line.is_contiguous()
            || lines.step == Some(tiling.minor.points as isize);
        let least = match in_order {
            _ if is_epilogue => CACHED_FACTOR_BYTES,
            true => DISTANT_BYTES,
            false => CACHED_BYTES,
        };
        let large = kernel.buffers[*buffer].len * step.size >= least;
        let updated = !matches!(step.op, Op::Store { .. }) && kernel.writes_to(*buffer);
        if !large || updated || step.phase == HOISTED || step.shape != tiling.widest() {
            return None;
        }
        let (runs, by_rows) = match runs(lines, line, step.size) {
            Some(runs) => (runs, true),
            // Rows in long pieces, as a batch norm's channels are.
            None if !is_epilogue && line.run >= LONG_PIECE => {
                (distinct_runs(lines, line, step.size), false)
            }
            None => return None,
        };
        Some(Stream { place, size: step.size, phase: step.phase, runs, by_rows })
    };
    let mut streams: Vec<_> = steps.iter().filter_map(stream).take(MOST_STREAMS).collect();
    // An epilogue is prefetched during the matrix product, so it always has enough work to overlap.
    if !is_epilogue {
        let phases: Vec<_> = streams.iter().map(|stream| stream.phase).collect();
        let count = |phase| phases.iter().filter(|&&other| other == phase).count();
        streams.retain(|stream| {
            bursts(steps, stream.phase) >= BURSTS_PER_STREAM * count(stream.phase)
        });
    }
    streams
}

impl Program {
    pub fn stop_prefetching(&mut self) {
        self.streams = Vec::new();
    }

    /// The bursts of prefetching that a phase takes, if it has any streams.
    pub fn bursts(&self, phase: usize) -> Option<usize> {
        let streams = self.streams.iter().any(|stream| stream.phase == phase);
        streams.then(|| bursts(&self.template.steps[self.template.phases[phase].clone()], phase))
    }
}

impl Frame<'_> {
    /// Queues a prefetch, spread over `bursts` bursts, of the memory that a phase will use in
    /// `rows` of the tile at `corner`. With no corner it is the current tile.
    pub fn queue_prefetch(
        &mut self,
        phase: usize,
        corner: Option<&[usize]>,
        rows: Range<usize>,
        bursts: usize,
    ) {
        let program = self.program;
        for stream in program.streams.iter().rev().filter(|stream| stream.phase == phase) {
            let place = &program.places[stream.place];
            let offset =
                self.offset_at(place, corner.unwrap_or(&self.corner)) * stream.size as isize;
            let origin = self.context.addresses[place.buffer].wrapping_offset(offset);
            let runs = if stream.by_rows { &stream.runs[rows.clone()] } else { &stream.runs };
            self.prefetch.add(origin, runs, bursts);
        }
    }

    /// Calls a pointwise function after a burst of prefetching. A slow function is called in
    /// slices, with a burst before each.
    ///
    /// # Safety
    /// The call must be sound.
    #[inline(never)]
    pub(super) unsafe fn call_prefetching(
        &mut self,
        step: &TileStep,
        function: Compiled,
        call: &Call,
    ) {
        let Operands { out, inputs, count, scalars } = call.operands;
        if call.rows > 1 || !step.is_slow() {
            self.prefetch.burst();
            // SAFETY: the caller vouches for the call.
            return unsafe { function(call) };
        }
        let slice = count.div_ceil(SLICES).next_multiple_of(4 * self.granule);
        for at in (0..count).step_by(slice) {
            self.prefetch.burst();
            let (out, inputs) =
                (out.wrapping_add(4 * at), inputs.map(|input| input.wrapping_add(4 * at)));
            let operands = Operands { out, inputs, count: slice.min(count - at), scalars };
            // SAFETY: a slow function's arrays are all `f32` of one length, and this is a part of them.
            unsafe { function(&Call { operands, ..*call }) }
        }
    }
}
