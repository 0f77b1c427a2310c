//! Max pooling, with a plane in each lane. A task is a band of rows in one vector's worth of planes.

use std::{ops::Range, slice};

use gradloom_kernel::MaxPool;

use super::{
    PlannedRoutine, for_each,
    matrix::{Arena, Matrix},
    part,
    staging::{stage, unstage},
};
use crate::{
    simd::{Level, MAX_LANES, Vector, VectorFunction},
    threads::{LaunchContext, ScratchSize},
};

/// About the pixels that a band reads, which stay in cache.
const BAND_PIXELS: usize = 1024;

struct MaxPoolPlan {
    pool: MaxPool,
    level: Level,
    /// The rows of the result in a band.
    rows: usize,
}

pub(super) fn plan(pool: MaxPool, level: Level) -> Box<dyn PlannedRoutine> {
    let [down, across] = pool.slides;
    let rows = (BAND_PIXELS / across.input / down.stride).max(down.kernel).min(down.output);
    Box::new(MaxPoolPlan { pool, level, rows })
}

impl MaxPoolPlan {
    /// Room for a band of the input, of the values and of the winners.
    fn staged(&self, arena: &mut Arena) -> [*mut f32; 3] {
        let [down, across] = self.pool.slides;
        let read =
            (self.rows * down.stride + down.kernel * down.dilation).min(down.input) * across.input;
        let written = self.rows * across.output;
        [read, written, written]
            .map(|pixels| arena.take(pixels + MAX_LANES, self.level.lanes()).start)
    }
}

impl PlannedRoutine for MaxPoolPlan {
    fn scratch_size(&self) -> ScratchSize {
        ScratchSize { each_thread: Arena::measure(|arena| self.staged(arena)), shared: 0 }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        let (MaxPool { planes, slides: [down, across], .. }, lanes) =
            (self.pool, self.level.lanes());
        let bands = down.output.div_ceil(self.rows);
        let cycles =
            8.0 * (self.rows * across.output) as f64 * (down.kernel * across.kernel) as f64;
        for_each(context, planes.div_ceil(lanes) * bands, cycles, |task, scratch| {
            let own = part(task / bands, lanes, planes);
            let [inputs, outputs] = [down.input * across.input, down.output * across.output];
            let buffers = [(0, inputs), (1, outputs), (2, outputs)].map(|(buffer, pixels)| {
                Matrix { start: context.address(buffer).cast(), pitch: pixels as isize }
                    .from(own.start, 0)
            });
            let bytes = context.address(2).wrapping_add(own.start * outputs);
            let (rows, staged) =
                (part(task % bands, self.rows, down.output), self.staged(&mut Arena::new(scratch)));
            // SAFETY: the launch is verified, and no other task has these rows of these planes.
            unsafe {
                self.level.run(Band {
                    pool: &self.pool,
                    planes: own.len(),
                    rows,
                    buffers,
                    bytes,
                    staged,
                })
            }
        });
    }
}

struct Band<'a> {
    pool: &'a MaxPool,
    planes: usize,
    rows: Range<usize>,
    buffers: [Matrix; 3],
    /// The first plane's winners, if they are bytes.
    bytes: *mut u8,
    staged: [*mut f32; 3],
}

impl VectorFunction for Band<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Band { pool, planes, rows, buffers, bytes, staged } = self;
        let [down, across] = pool.slides;
        let (read, mut done) = (down.covered(&rows), 0);
        // SAFETY: the band is in the buffers, and fits the staged pixels.
        unsafe {
            stage::<V>(
                buffers[0].from(0, read.start * across.input),
                planes,
                read.len() * across.input,
                staged[0],
            );
            for row in rows.clone() {
                for col in 0..across.output {
                    let (mut best, mut winner) = (V::splat(f32::NEG_INFINITY), V::int(i32::MAX));
                    // From the last tap to the first, so that each takes over from its equals.
                    for tap_row in (0..down.kernel).rev() {
                        let Some(y) = down.place(row, tap_row) else { continue };
                        for tap_col in (0..across.kernel).rev() {
                            let Some(x) = across.place(col, tap_col) else { continue };
                            let new = V::load(
                                staged[0].add(((y - read.start) * across.input + x) * V::LANES),
                            );
                            let own = V::int(pool.winner([tap_row, tap_col], [y, x]));
                            let (is_as_great, is_number) = (best.le(new), new.eq(new));
                            winner = own.select(winner, is_as_great).select(own, is_number);
                            best = new.select(best, is_as_great).select(new, is_number);
                        }
                    }
                    best.store(staged[1].add(done * V::LANES));
                    winner.store(staged[2].add(done * V::LANES));
                    done += 1;
                }
            }
            let first = rows.start * across.output;
            unstage::<V>(buffers[1].from(0, first), planes, done, staged[1]);
            if pool.in_plane {
                return unstage::<V>(buffers[2].from(0, first), planes, done, staged[2]);
            }
            let wide = Matrix { start: staged[1], pitch: done as isize };
            unstage::<V>(wide, planes, done, staged[2]);
            for plane in 0..planes {
                let from = slice::from_raw_parts(wide.at(plane, 0).cast::<u32>(), done);
                let to = slice::from_raw_parts_mut(
                    bytes.add(plane * buffers[2].pitch as usize + first),
                    done,
                );
                to.iter_mut().zip(from).for_each(|(to, &winner)| *to = winner as u8);
            }
        }
    }
}
