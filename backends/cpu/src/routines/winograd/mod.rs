//! A 3 × 3 convolution by Winograd's algorithm. A *block* of tiles is transformed, multiplied by a
//! *panel* of output channels and transformed back, while it is in cache.
//!
//! The transforms turn an infinity into NaN, and spread it. So if a result is not finite, the pass
//! runs again with tiles of 1, which give the plain sums.

mod tiles;
mod transforms;

use std::{
    marker::PhantomData,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gradloom_kernel::Winograd;

use self::{
    tiles::{Expand, Planes, Reduce, Tiles},
    transforms::{FromInput, FromOutput, FromWeight, ToOutput, ToWeight, Transform},
};
use super::{
    PlannedRoutine, for_each,
    matrix::{Arena, Matrix, Multiply, Product, STRIP, Transfer},
    part,
};
use crate::{
    axes::{Side, share},
    prefetch::Prefetch,
    simd::{Level, MAX_LANES},
    threads::{LaunchContext, ScratchSize},
};

/// The elements of a block's transforms that stay in L2, and the fewest and most tiles in it. With
/// fewer, a product would wait for the transformed weight.
const BLOCK_ELEMENTS: usize = 80 << 10;
const BLOCK_TILES: [usize; 2] = [32, 96];
/// The input channels that are taken together: of a weight, and in a task of its gradient.
const GROUP: usize = 128;

pub(super) fn plan(winograd: Winograd, level: Level, threads: usize) -> Box<dyn PlannedRoutine> {
    let plain = Pass::new(winograd, level, threads);
    match winograd.tile {
        2 => Box::new(Checked::<2>(Pass::new(winograd, level, threads), plain)),
        _ => Box::new(Checked::<4>(Pass::new(winograd, level, threads), plain)),
    }
}

/// A pass, and the plain one that replaces a result that is not finite.
struct Checked<const TILE: usize>(Pass<TILE>, Pass<1>);

impl<const TILE: usize> PlannedRoutine for Checked<TILE> {
    fn scratch_size(&self) -> ScratchSize {
        let [a, b] = [self.0.scratch_size(), self.1.scratch_size()];
        ScratchSize {
            each_thread: a.each_thread.max(b.each_thread),
            shared: a.shared.max(b.shared),
        }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        // SAFETY: the caller vouches for the context.
        unsafe {
            if !self.0.run(context) {
                self.1.run(context);
            }
        }
    }
}

struct Pass<const TILE: usize> {
    winograd: Winograd,
    level: Level,
    /// The images, and the rows and columns of tiles in each.
    grid: [usize; 3],
    blocks: Side,
    /// The output channels in a panel, and the input channels that a task transforms.
    panel: usize,
    depth: usize,
    /// How many tasks share the panels of a block or, for a weight's gradient, the blocks.
    parts: usize,
}

/// One thread's scratch memory.
struct Scratch {
    staged: Matrix,
    inputs: Planes,
    outputs: Planes,
}

impl<const TILE: usize> Pass<TILE> {
    const PLANES: usize = (TILE + 2) * (TILE + 2);

    fn new(winograd: Winograd, level: Level, threads: usize) -> Self {
        let Winograd {
            batch, input: [inputs, ..], output: [outputs, rows, cols], of_weight, ..
        } = winograd;
        let grid = [batch, rows.div_ceil(TILE), cols.div_ceil(TILE)];
        let panel = level.panel().max(32).min(outputs.next_multiple_of(level.lanes()));
        let depth =
            if of_weight { inputs.min(GROUP) } else { inputs }.next_multiple_of(level.lanes());
        let cached =
            (BLOCK_ELEMENTS / Self::PLANES / (depth + panel)).clamp(BLOCK_TILES[0], BLOCK_TILES[1]);
        let each = grid.iter().product::<usize>().div_ceil(threads).max(2 * STRIP);
        let blocks = Side::new(&grid, 0..3, if of_weight { cached } else { cached.min(each) }, 1);
        let panels = outputs.div_ceil(panel);
        let (tasks, most) = match of_weight {
            true => (panels * inputs.div_ceil(depth), blocks.count),
            false => (blocks.count, panels),
        };
        let is_even =
            |parts: &usize| 8 * parts * tasks >= 7 * (parts * tasks).next_multiple_of(threads);
        let parts = (1..most).find(is_even).unwrap_or(most);
        Pass { winograd, level, grid, blocks, panel, depth, parts }
    }

    fn panels(&self) -> usize {
        self.winograd.output[0].div_ceil(self.panel)
    }

    /// Planes that start in different sets of the cache.
    fn planes(arena: &mut Arena, rows: usize, cols: usize) -> Planes {
        let step = (rows * cols).next_multiple_of(2 * MAX_LANES) + MAX_LANES;
        Planes { first: Matrix { pitch: cols as isize, ..arena.take(Self::PLANES, step) }, step }
    }

    fn scratch(&self, arena: &mut Arena) -> Scratch {
        let pixels = (self.blocks.points * Self::PLANES).max(9 * GROUP);
        Scratch {
            staged: arena.take(pixels + MAX_LANES, self.level.lanes()),
            inputs: Self::planes(arena, self.blocks.points, self.depth),
            outputs: Self::planes(arena, self.blocks.points, self.panel),
        }
    }

    /// The bytes of a panel of the transformed weight, or of one part of its gradient.
    fn panel_bytes(&self) -> usize {
        Arena::measure(|arena| Self::planes(arena, self.winograd.input[0], self.panel))
    }

    fn weight(&self, context: &LaunchContext, part: usize, panel: usize) -> Planes {
        let start =
            context.shared().wrapping_add((part * self.panels() + panel) * self.panel_bytes());
        Self::planes(&mut Arena::new(start), self.winograd.input[0], self.panel)
    }

    fn scratch_size(&self) -> ScratchSize {
        let copies = if self.winograd.of_weight { self.parts } else { 1 };
        ScratchSize {
            each_thread: Arena::measure(|arena| self.scratch(arena)),
            shared: (copies * self.panels()).saturating_mul(self.panel_bytes()),
        }
    }

    /// A block's tiles in each of its images, of `x` or else of `y`, with the number that come before.
    fn tiles(
        &self,
        context: &LaunchContext,
        buffer: usize,
        block: usize,
        channels: Range<usize>,
    ) -> impl Iterator<Item = (usize, Tiles)> {
        let mut corner = [0; 3];
        let points = self.blocks.locate(block, &mut corner);
        let cols = points.min(self.grid[2]);
        let rows = (points / cols).min(self.grid[1]);
        let ([all, height, width], before) = match buffer {
            0 => (self.winograd.input, self.winograd.before),
            _ => (self.winograd.output, [0; 2]),
        };
        let images =
            Matrix { start: context.address(buffer).cast(), pitch: (height * width) as isize };
        (0..points / cols / rows).map(move |at| {
            let image = images.from((corner[0] + at) * all + channels.start, 0);
            let tiles = [corner[1]..corner[1] + rows, corner[2]..corner[2] + cols];
            (
                at * rows * cols,
                Tiles { image, channels: channels.len(), size: [height, width], before, tiles },
            )
        })
    }

    /// Calls `work` on each group of input channels in each panel of the weight in a buffer.
    fn for_each_group(
        &self,
        context: &LaunchContext,
        buffer: usize,
        work: impl Fn(usize, Tiles, &Scratch) + Sync,
    ) {
        let (inputs, outputs) = (self.winograd.input[0], self.winograd.output[0]);
        let (groups, cycles) =
            (inputs.div_ceil(GROUP), Self::PLANES * inputs.min(GROUP) * self.panel);
        for_each(context, self.panels() * groups, cycles as f64, |task, scratch| {
            let channels = part(task / groups, self.panel, outputs);
            let weight =
                Matrix { start: context.address(buffer).cast(), pitch: 9 * inputs as isize };
            let tiles = Tiles {
                image: weight.from(channels.start, 0),
                channels: channels.len(),
                size: [3 * inputs, 3],
                before: [0; 2],
                tiles: [part(task % groups, GROUP, inputs), 0..1],
            };
            work(task / groups, tiles, &self.scratch(&mut Arena::new(scratch)));
        });
    }

    unsafe fn expand<T: Transform>(&self, tiles: Tiles, to: Planes, scratch: &Scratch) {
        // SAFETY: the caller vouches for the tiles and the planes.
        unsafe {
            self.level.run(Expand::<T> {
                tiles,
                to,
                staged: scratch.staged.start,
                transform: PhantomData,
            })
        }
    }

    unsafe fn reduce<T: Transform>(
        &self,
        tiles: Tiles,
        from: Planes,
        scratch: &Scratch,
        all_finite: &AtomicBool,
    ) {
        let (staged, mut finite) = (scratch.staged.start, true);
        // SAFETY: the caller vouches for the tiles and the planes.
        unsafe {
            self.level.run(Reduce::<T> {
                tiles,
                from,
                staged,
                finite: &mut finite,
                transform: PhantomData,
            })
        };
        if !finite {
            all_finite.store(false, Relaxed);
        }
    }

    /// Takes the product for each plane, with the sizes of `like`.
    unsafe fn multiply(&self, like: Product, [left, right, out]: [Planes; 3]) {
        for plane in 0..Self::PLANES {
            let product = Product {
                left: left.plane(plane),
                right: right.plane(plane),
                out: out.plane(plane),
                ..like
            };
            // SAFETY: the caller vouches for the planes.
            unsafe { self.level.run(Multiply(&product, &mut Prefetch::default())) }
        }
    }

    /// Tells whether the result is finite.
    ///
    /// # Safety
    /// The launch must be verified, with the memory of [`Pass::scratch_size`].
    unsafe fn run(&self, context: &LaunchContext) -> bool {
        let finite = AtomicBool::new(true);
        // SAFETY: by the caller's promise.
        unsafe {
            if self.winograd.of_weight {
                self.weight_gradient(context, &finite)
            } else {
                self.forward(context, &finite)
            }
        }
        finite.into_inner()
    }

    /// About the time to take a block through one panel.
    fn cycles(&self) -> f64 {
        (Self::PLANES * self.blocks.points * self.depth * self.panel / self.level.lanes()) as f64
    }

    unsafe fn forward(&self, context: &LaunchContext, finite: &AtomicBool) {
        let (inputs, outputs) = (self.winograd.input[0], self.winograd.output[0]);
        self.for_each_group(context, 1, |panel, tiles, scratch| {
            let to = self.weight(context, 0, panel).from(tiles.tiles[0].start, 0);
            // SAFETY: each group has its own rows of the panel.
            unsafe { self.expand::<FromWeight<TILE>>(tiles, to, scratch) }
        });
        let cycles = self.cycles() * self.panels().div_ceil(self.parts) as f64;
        for_each(context, self.blocks.count * self.parts, cycles, |task, scratch| {
            let (block, scratch) = (task / self.parts, &self.scratch(&mut Arena::new(scratch)));
            let count = self.blocks.locate(block, &mut [0; 3]);
            // SAFETY: a block fits the scratch memory, and no other task has its tiles of a panel.
            unsafe {
                for (first, tiles) in self.tiles(context, 0, block, 0..inputs) {
                    self.expand::<FromInput<TILE>>(tiles, scratch.inputs.from(first, 0), scratch);
                }
                for panel in share(self.panels(), self.parts, task % self.parts) {
                    let channels = part(panel, self.panel, outputs);
                    let like = Product::of(count, inputs, channels.len());
                    self.multiply(
                        like,
                        [scratch.inputs, self.weight(context, 0, panel), scratch.outputs],
                    );
                    for (first, tiles) in self.tiles(context, 2, block, channels) {
                        self.reduce::<ToOutput<TILE>>(
                            tiles,
                            scratch.outputs.from(first, 0),
                            scratch,
                            finite,
                        );
                    }
                }
            }
        });
    }

    unsafe fn weight_gradient(&self, context: &LaunchContext, finite: &AtomicBool) {
        let (inputs, outputs, panels) =
            (self.winograd.input[0], self.winograd.output[0], self.panels());
        let groups = inputs.div_ceil(self.depth);
        let cycles = self.cycles() * self.blocks.count.div_ceil(self.parts) as f64;
        for_each(context, self.parts * groups * panels, cycles, |task, scratch| {
            let (own, scratch) = (task / panels / groups, &self.scratch(&mut Arena::new(scratch)));
            let (group, channels) = (
                part(task / panels % groups, self.depth, inputs),
                part(task % panels, self.panel, outputs),
            );
            let sums = self.weight(context, own, task % panels).from(group.start, 0);
            for (at, block) in share(self.blocks.count, self.parts, own).enumerate() {
                let like = Product::of(
                    group.len(),
                    self.blocks.locate(block, &mut [0; 3]),
                    channels.len(),
                );
                // SAFETY: a block fits the scratch memory, and no other task has these sums.
                unsafe {
                    for (first, tiles) in self.tiles(context, 0, block, group.clone()) {
                        self.expand::<FromInput<TILE>>(
                            tiles,
                            scratch.inputs.from(first, 0),
                            scratch,
                        );
                    }
                    for (first, tiles) in self.tiles(context, 1, block, channels.clone()) {
                        self.expand::<FromOutput<TILE>>(
                            tiles,
                            scratch.outputs.from(first, 0),
                            scratch,
                        );
                    }
                    let like = Product { transposed: true, accumulate: at > 0, ..like };
                    self.multiply(like, [scratch.inputs, scratch.outputs, sums]);
                }
            }
        });
        self.for_each_group(context, 2, |panel, tiles, scratch| {
            let sums = |part| self.weight(context, part, panel).from(tiles.tiles[0].start, 0);
            let (total, rows, cols) = (sums(0), tiles.tiles[0].len(), tiles.channels);
            // SAFETY: every part is done, and each group has its own rows.
            unsafe {
                for more in (1..self.parts).map(sums) {
                    for plane in 0..Self::PLANES {
                        let (from, to) = (more.plane(plane), total.plane(plane));
                        self.level.run(Transfer { from, to, rows, cols, accumulate: true });
                    }
                }
                self.reduce::<ToWeight<TILE>>(tiles, total, scratch, finite);
            }
        });
    }
}
