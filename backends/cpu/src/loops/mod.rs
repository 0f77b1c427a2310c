//! Loops and scatters: shares their tiles among threads, and walks them.

mod candidates;
mod copies;
mod tiling;

use std::{borrow::Cow, ops::Range};

use gradloom_kernel::{Combine, DType, Kernel, Kind};

use self::{
    candidates::{Settings, Subject},
    copies::{add_copies, cleared_copy, copy_bytes},
    tiling::{ROUND_SIZE, WIDE, has_windows, order_axes, tile_pointwise, tile_rows},
};
use crate::{
    axes::{Point, Side, share},
    caches::{Caches, Structure},
    choice::Chooser,
    rewrite::unroll_rows,
    threads::{LaunchContext, ScratchSize, Tasks},
    tile::{Frame, HOISTED, MAJOR, MINOR, Program, Tiling},
};

/// The fewest points of a scatter for each part of its indices, and the most parts, since each one
/// reads all the indices.
const POINTS_PER_PART: f64 = 16_384.0;
const MOST_PARTS: usize = 8;
/// The fewest points of a scatter for each element in the copies of its target.
const POINTS_PER_COPIED: f64 = 4.0;
/// The most elements in all those copies.
const MOST_COPIED: f64 = (16 << 20) as f64;

/// A loop or a scatter, ready to run.
pub struct Loop {
    program: Program,
    rank: usize,
    order: Order,
    /// The units of work: tiles, or blocks of rows where those take several tiles.
    units: usize,
    tasks: usize,
    parallel: bool,
    /// About how long it takes on one thread.
    pub cycles: f64,
}

#[derive(Clone, Copy)]
enum Order {
    /// Tiles are independent, and can run in any order.
    Tiles,
    /// A scatter: the tiles of a block of lanes go in order.
    Lanes,
    /// The same, with the `limit` indices of each block split into parts, which each have a task.
    Indices { limit: usize, parts: usize },
    /// A scatter that adds, with its tiles split into parts. Each but the first adds to a copy of the
    /// target, which is this buffer of so many `f32`.
    Copies { buffer: usize, len: usize },
    /// Each block of rows takes this many sweeps.
    Sweeps(usize),
    /// One sweep, with each block of rows split into this many parts whose totals are merged.
    Parts(usize),
}

impl Loop {
    pub fn new(
        mut kernel: Cow<Kernel>,
        mut structure: Structure,
        caches: &mut Caches,
        chooser: &mut Chooser,
    ) -> Loop {
        let (mut outer, mut inner) = order_axes(&mut kernel);
        if let Some(unrolled) = has_windows(&kernel, &outer).then(|| unroll_rows(&kernel)).flatten()
        {
            (structure, kernel) = (caches.derived(&unrolled), Cow::Owned(unrolled));
            (outer, inner) = order_axes(&mut kernel);
        }
        let (level, sweeps) = (caches.level, structure.sweeps);
        // What spills to L2 costs a loop less than to dispatch each step twice as often.
        structure.cost.tile_points *= 2;
        let tile = |kernel: &mut Cow<Kernel>, structure: Structure| match inner.is_empty() {
            true => tile_pointwise(kernel, level, structure.cost.tile_points),
            false => tile_rows(kernel, structure, level, outer.clone(), inner.clone()),
        };
        let folded = kernel.axes[inner.clone()].iter().product();
        let mut tiling = tile(&mut kernel, structure);
        let points: f64 = kernel.axes.iter().map(|&size| size as f64).product();
        let cycles = points * structure.cost.cycles_per_point(&kernel);
        let subject = Subject { kernel: &kernel, structure, tiling: &tiling, folded, cycles };
        let Settings { tile_scale, tasks: wanted, prefetches } =
            candidates::choose(&subject, chooser);
        if tile_scale != 1.0 {
            let scaled = structure.cost.tile_points as f32 * tile_scale;
            structure.cost.tile_points = (scaled as usize).next_multiple_of(ROUND_SIZE);
            tiling = tile(&mut kernel, structure);
        }
        let (rows, along) = sides(&tiling);
        let (blocks, chunks, lanes) = (rows.count, along.count, rows.points);
        let (threads, parallel) = (chooser.machine.threads, wanted > 1);
        let (mut order, mut units) = if inner.is_empty() || chunks == 1 {
            (Order::Tiles, blocks * chunks)
        } else if matches!(kernel.kind, Kind::Scatter(_)) {
            (Order::Lanes, blocks)
        } else if sweeps == 1 && 2 * blocks <= wanted {
            let parts = wanted.div_ceil(blocks).min(chunks);
            (Order::Parts(parts), blocks * parts)
        } else {
            (Order::Sweeps(sweeps), blocks)
        };
        tiling.chunked = matches!(order, Order::Sweeps(_) | Order::Parts(_));
        let mut program = Program::new(&kernel, structure, tiling, caches);
        if !prefetches {
            program.stop_prefetching();
        }
        if let (Order::Lanes, Kind::Scatter(scatter)) = (order, &kernel.kind) {
            let most = threads.min(wanted).min((points / POINTS_PER_PART) as usize);
            let (buffer, spec) = (scatter.target.buffer, kernel.buffers[scatter.target.buffer]);
            let may_copy = (scatter.combine, spec.dtype) == (Combine::Add, DType::F32);
            let copied = (points / POINTS_PER_COPIED).min(MOST_COPIED);
            let copies = most.min(chunks).min(1 + (copied / spec.len as f64) as usize);
            let limit = program.shareable_indices().filter(|_| lanes >= WIDE || copies < 2);
            if let Some(limit) = limit
                && let parts @ 2.. = (most / blocks).min(MOST_PARTS).min(limit)
            {
                (order, units) = (Order::Indices { limit, parts }, blocks * parts);
            } else if may_copy && copies > blocks {
                (order, units) = (Order::Copies { buffer, len: spec.len }, copies);
            }
        }
        let (rank, tasks) = (kernel.axes.len(), wanted.min(units));
        Loop { program, rank, order, units, tasks, parallel, cycles }
    }

    /// About how much memory it owns.
    pub fn bytes(&self) -> usize {
        self.program.bytes()
    }

    pub fn scratch_size(&self) -> ScratchSize {
        let shared = match self.order {
            Order::Parts(_) => self.units * self.program.totals_bytes(),
            Order::Copies { len, .. } => (self.units - 1) * copy_bytes(len),
            _ => 0,
        };
        ScratchSize { each_thread: self.program.scratch_bytes, shared }
    }

    /// The number of its tasks, if nothing is left to do after them.
    pub fn only_tasks(&self) -> Option<usize> {
        (!matches!(self.order, Order::Parts(_) | Order::Copies { .. })).then_some(self.tasks)
    }

    /// Where a unit saves its totals.
    fn totals(&self, context: &LaunchContext, unit: usize) -> *mut u8 {
        context.shared.wrapping_add(unit * self.program.totals_bytes())
    }

    /// # Safety
    /// As for [`Loop::run`]. `scratch` must be this thread's own, and no task may be taken twice.
    pub unsafe fn work(&self, context: &LaunchContext, tasks: Tasks, scratch: *mut u8) {
        // SAFETY: the caller vouches for the context, and units do not overlap.
        let mut walk = unsafe { self.walk(context, scratch) };
        for task in tasks {
            for unit in share(self.units, self.tasks, task) {
                if let Order::Copies { len, .. } = self.order {
                    // SAFETY: the shared memory has room for each copy.
                    walk.frame.copy =
                        (unit > 0).then(|| unsafe { cleared_copy(context, len, unit) });
                }
                walk.unit(self.order, unit, self.units);
                if let Order::Parts(_) = self.order {
                    // SAFETY: the shared memory has room for each unit's totals.
                    unsafe { walk.frame.save_totals(self.totals(context, unit)) }
                }
            }
        }
    }

    /// # Safety
    /// The context must be a verified launch of the kernel, with the memory of [`Loop::scratch_size`].
    pub unsafe fn run(&self, context: &LaunchContext) {
        // SAFETY: the caller vouches for the context.
        context.run(self.tasks, self.parallel, |tasks, scratch| unsafe {
            self.work(context, tasks, scratch)
        });
        if let Order::Copies { buffer, len } = self.order {
            // SAFETY: every part is done.
            unsafe { add_copies(context, self.program.tiling.level, buffer, len, self.units) }
        }
        let Order::Parts(parts) = self.order else { return };
        context.run(self.units / parts, false, |blocks, scratch| {
            // SAFETY: as above.
            let mut walk = unsafe { self.walk(context, scratch) };
            for block in blocks {
                walk.start_rows(block);
                for unit in (block..self.units).step_by(self.units / parts) {
                    // SAFETY: the first job saved them.
                    unsafe { walk.frame.merge_totals(self.totals(context, unit)) }
                }
                walk.frame.run(3);
            }
        });
    }

    #[inline(always)]
    unsafe fn walk<'a>(&'a self, context: &'a LaunchContext, scratch: *mut u8) -> Walk<'a> {
        let (rows, along) = sides(&self.program.tiling);
        let by_columns = self.program.tiling.folded == MAJOR;
        let (program, next) = (&self.program, Point::from_elem(0, self.rank));
        Walk {
            program,
            // SAFETY: the caller upholds the frame's conditions.
            frame: unsafe { Frame::new(program, context, self.rank, scratch) },
            rows,
            along,
            by_columns,
            block: 0,
            row_count: 0,
            hoisted: false,
            next,
        }
    }
}

/// The side that picks rows, and the side that runs along them.
fn sides(tiling: &Tiling) -> (&Side, &Side) {
    match tiling.folded {
        MINOR => (&tiling.major, &tiling.minor),
        _ => (&tiling.minor, &tiling.major),
    }
}

/// One thread's position as it runs its tiles.
struct Walk<'a> {
    program: &'a Program,
    frame: Frame<'a>,
    rows: &'a Side,
    along: &'a Side,
    by_columns: bool,
    /// The block of rows, and the number of them.
    block: usize,
    row_count: usize,
    hoisted: bool,
    /// The corner of the tile after this one.
    next: Point,
}

impl Walk<'_> {
    fn unit(&mut self, order: Order, unit: usize, units: usize) {
        let chunks = self.along.count;
        match order {
            Order::Tiles if chunks == 1 => self.lone_tile(unit, 0),
            Order::Tiles => self.lone_tile(unit / chunks, unit % chunks),
            Order::Lanes => (0..chunks).for_each(|chunk| self.lone_tile(unit, chunk)),
            Order::Indices { limit, parts } => {
                self.frame.owned = Some(share(limit, parts, unit % parts));
                (0..chunks).for_each(|chunk| self.lone_tile(unit / parts, chunk));
            }
            Order::Copies { .. } => {
                for block in 0..self.rows.count {
                    share(chunks, units, unit).for_each(|chunk| self.lone_tile(block, chunk));
                }
            }
            Order::Sweeps(sweeps) => {
                self.start_rows(unit);
                for sweep in 0..sweeps {
                    self.sweep(sweep, 0..chunks);
                    self.frame.run(3 + 2 * sweep);
                }
            }
            Order::Parts(parts) => {
                self.start_rows(unit % self.rows.count);
                self.sweep(0, share(chunks, parts, unit / self.rows.count));
            }
        }
    }

    /// Moves along the rows, and tells whether the tile's size changed.
    fn move_to(&mut self, chunk: usize) -> bool {
        let length = self.along.locate(chunk, &mut self.frame.corner);
        match self.by_columns {
            true => self.frame.resize(length, self.row_count),
            false => self.frame.resize(self.row_count, length),
        }
    }

    fn lone_tile(&mut self, block: usize, chunk: usize) {
        self.row_count = self.rows.locate(block, &mut self.frame.corner);
        if self.move_to(chunk) {
            self.frame.run(HOISTED);
        }
        self.run_tile(1, block, chunk);
    }

    /// Runs a phase on this tile, while prefetching the next tile.
    fn run_tile(&mut self, phase: usize, block: usize, chunk: usize) {
        let last = chunk + 1 == self.along.count;
        let (block, chunk) = if last { (block + 1, 0) } else { (block, chunk + 1) };
        if let Some(bursts) = self.program.bursts(phase)
            && block < self.rows.count
        {
            self.rows.locate(block, &mut self.next);
            self.along.locate(chunk, &mut self.next);
            self.frame.queue_prefetch(phase, Some(&self.next), 0..self.program.tiling.rows, bursts);
        }
        self.frame.run(phase);
        self.frame.prefetch.clear();
    }

    fn start_rows(&mut self, block: usize) {
        self.block = block;
        self.row_count = self.rows.locate(block, &mut self.frame.corner);
        self.move_to(0);
        if !std::mem::replace(&mut self.hoisted, true) {
            self.frame.run(HOISTED);
        }
        self.frame.run(1);
    }

    fn sweep(&mut self, sweep: usize, chunks: Range<usize>) {
        for chunk in chunks {
            self.move_to(chunk);
            self.run_tile(2 + 2 * sweep, self.block, chunk);
        }
    }
}
