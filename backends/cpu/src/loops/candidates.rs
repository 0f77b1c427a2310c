//! The ways to divide a loop that a policy chooses among: the size of its tiles, the number of its
//! tasks, and whether it prefetches.

use gradloom_kernel::{Instr, Kernel, Kind, LoopTiles, Machine, Tiles};

use crate::{
    caches::Structure,
    choice::Chooser,
    prefetch::CACHED_BYTES,
    threads::SERIAL_CYCLES,
    tile::{MAJOR, Tiling},
};

/// Tasks for each thread, so that one that is late or slow holds up the others only briefly.
const TASKS_PER_THREAD: usize = 8;
/// A loop of up to so many cycles may be left on one thread.
const MOST_SERIAL_CYCLES: f64 = 2.5 * SERIAL_CYCLES;
const TILE_SCALES: [f32; 3] = [1.0, 0.5, 2.0];

/// A loop whose axes are in order, with the usual size of tile.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub kernel: &'a Kernel,
    pub structure: Structure,
    pub tiling: &'a Tiling,
    /// The points that each result folds.
    pub folded: usize,
    pub cycles: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub tile_scale: f32,
    /// The most tasks.
    pub tasks: usize,
    pub prefetches: bool,
}

pub fn choose(subject: &Subject, chooser: &mut Chooser) -> Settings {
    let (machine, Subject { kernel, cycles, .. }) = (chooser.machine, *subject);
    let (threads, worthwhile) = (machine.threads, (2.0 * cycles / SERIAL_CYCLES) as usize);
    let is_parallel = threads > 1 && cycles > SERIAL_CYCLES;
    let tasks = if is_parallel { worthwhile.min(threads * TASKS_PER_THREAD) } else { 1 };
    let first = Settings { tile_scale: 1.0, tasks, prefetches: true };
    let others = || {
        let mut counts = vec![tasks];
        if is_parallel {
            counts.extend((threads < tasks).then_some(threads));
            counts.extend((worthwhile >= 8 * tasks).then_some(4 * tasks));
            counts.extend((cycles <= MOST_SERIAL_CYCLES).then_some(1));
        }
        let is_large = kernel.buffers.iter().any(|it| it.len * it.dtype.size() >= CACHED_BYTES);
        let (mut tiles, mut found) = (describe(subject, tasks, machine), Vec::new());
        for tile_scale in TILE_SCALES {
            // Smaller tiles pay only where threads are short of them.
            for &tasks in counts.iter().filter(|&&count| tile_scale >= 1.0 || count >= tasks) {
                for prefetches in [true, false].into_iter().take(1 + usize::from(is_large)) {
                    let settings = Settings { tile_scale, tasks, prefetches };
                    (tiles.tile_scale, tiles.tasks, tiles.prefetches) =
                        (tile_scale, tasks, prefetches);
                    found.extend((settings != first).then_some((Tiles::Loop(tiles), settings)));
                }
            }
        }
        found
    };
    chooser.pick(|| Tiles::Loop(describe(subject, tasks, machine)), others).unwrap_or(first)
}

/// The backend's own choice.
fn describe(subject: &Subject, tasks: usize, machine: Machine) -> LoopTiles {
    let Subject { kernel, structure, tiling, folded, cycles } = *subject;
    let mut tiles = LoopTiles::default();
    (tiles.machine, tiles.cycles) = (machine, cycles as f32);
    tiles.points = tiling.major.total().saturating_mul(tiling.minor.total());
    (tiles.folded, tiles.sweeps) = (folded, structure.sweeps);
    tiles.folds_columns = tiling.folded == MAJOR;
    tiles.first_tile = [tiling.major.points, tiling.minor.points];
    tiles.instructions = kernel.body.len();
    tiles.arrays = kernel.buffers.iter().filter(|spec| spec.len >= tiles.points / 4).count();
    let bytes = kernel.buffers.iter().map(|spec| spec.len.saturating_mul(spec.dtype.size()));
    tiles.bytes = bytes.fold(0, usize::saturating_add);
    tiles.gathers = kernel.body.iter().any(|instr| matches!(instr, Instr::Gather { .. }));
    tiles.scatters = matches!(kernel.kind, Kind::Scatter(_));
    (tiles.tile_scale, tiles.prefetches) = (1.0, true);
    (tiles.tasks, tiles.first_tasks) = (tasks, tasks);
    tiles
}
