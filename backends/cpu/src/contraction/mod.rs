//! Contractions: a blocked matrix product that packs through index maps, so that it is also every
//! pass of a convolution.
//!
//! A task is a block of the result. For each block of the depth it packs the right operand into
//! panels that stay in L2, and multiplies them by strips of the left one, which stay in L1. The
//! epilogue takes the sums a few strips at a time, while they are in cache.

mod blocking;
mod candidates;
mod double;
mod micro;
mod operand;
mod pack;
mod thin;
mod worker;

use gradloom_kernel::{DType, Kernel};

pub use self::double::DoubleProduct;

use self::{
    blocking::{Arranged, Blocking, FEW_ROWS},
    micro::STRIP,
    operand::Operand,
    pack::{STRIP_STEP, Strips},
    worker::Worker,
};
use crate::{
    axes::share,
    caches::{Caches, Structure},
    choice::Chooser,
    memory::Arena,
    simd::{Level, MAX_LANES},
    threads::{LaunchContext, ScratchSize, Tasks},
    tile::{MINOR, Program, Tiling},
};

/// A contraction of `f32`, ready to run.
pub struct Product {
    level: Level,
    rank: usize,
    blocking: Blocking,
    lhs: Operand,
    rhs: Operand,
    /// The step along the depth in the right operand, if that is multiplied where it lies.
    unpacked_step: Option<isize>,
    epilogue: Program,
    /// Offsets in scratch memory, after the epilogue's part of it.
    panels: usize,
    strips: usize,
    sums: usize,
    scratch_bytes: usize,
    /// In elements: from panel to panel, from strip to strip, and a whole block of sums.
    panel_pitch: usize,
    strip_pitch: usize,
    block_elements: usize,
}

impl Product {
    /// The plan for a contraction with rows, columns and a depth.
    pub fn new(
        kernel: &Kernel,
        structure: Structure,
        caches: &mut Caches,
        chooser: &mut Chooser,
    ) -> Box<Product> {
        let mut product = Arranged::new(kernel);
        let blocking = candidates::choose(&mut product, structure.cost, caches.level, chooser);
        Product::blocked(&product, structure, blocking, caches)
    }

    /// The plan for one that lacks either rows or columns, unless it should run as a loop.
    pub fn thin(
        kernel: &Kernel,
        structure: Structure,
        caches: &mut Caches,
        threads: usize,
    ) -> Option<Box<Product>> {
        let mut product = Arranged::new(kernel);
        let blocking = thin::choose(&mut product, caches.level, threads)?;
        Some(Product::blocked(&product, structure, blocking, caches))
    }

    fn blocked(
        product: &Arranged,
        structure: Structure,
        blocking: Blocking,
        caches: &mut Caches,
    ) -> Box<Product> {
        let (kernel, level, [lhs, rhs]) = (&*product.kernel, caches.level, product.operands());
        let Blocking { m, n, k, along_depth, thin, prefetches, .. } = &blocking;
        let pitch = n.points.next_multiple_of(level.granule());
        let tiling = Tiling {
            level,
            major: m.clone(),
            minor: n.clone(),
            rows: (structure.cost.tile_points / pitch).max(STRIP).min(m.points),
            align: level.granule(),
            folded: MINOR,
            chunked: false,
            stepped: m.axes.clone().collect(),
            moving: blocking.batch.stepped().chain(m.stepped()).chain(n.stepped()).collect(),
        };
        let mut epilogue = Program::new(kernel, structure, tiling, caches);
        if !prefetches[1] {
            epilogue.stop_prefetching();
        }
        let mut arena = Arena { bytes: epilogue.scratch_bytes };
        // An odd number of cache lines apart, so that panels do not compete for cache sets.
        let panel_pitch = k.points.next_multiple_of(MAX_LANES) * level.panel() + MAX_LANES;
        let strip_pitch = k.points.next_multiple_of(4) * STRIP_STEP + MAX_LANES;
        let packed_strips = if along_depth[0] { 0 } else { Strips::of(m.points).count };
        let mut lhs =
            Operand::new(kernel, lhs, (m, k), along_depth[0], prefetches[0], caches, &mut arena);
        let mut rhs =
            Operand::new(kernel, rhs, (n, k), along_depth[1], prefetches[0], caches, &mut arena);
        let pairs = !thin
            && [lhs.plain, rhs.plain] == [Some(DType::BF16); 2]
            && (kernel.axes[k.axes.end - 1] | k.points).is_multiple_of(2)
            && level.multiplies_pairs();
        (lhs.pairs, rhs.pairs) = (pairs, pairs);
        let unpacked_step = rhs.step_as_panels().filter(|_| m.total() <= FEW_ROWS);
        let packs = !thin && unpacked_step.is_none();
        let packed_panels = if packs { n.points.div_ceil(level.panel()) } else { 0 };
        Box::new(Product {
            level,
            rank: kernel.axes.len(),
            lhs,
            rhs,
            unpacked_step,
            panels: arena.take(4 * panel_pitch * packed_panels),
            strips: arena.take(4 * strip_pitch * packed_strips),
            sums: arena.take(4 * m.points * pitch),
            scratch_bytes: arena.bytes,
            block_elements: (m.points * pitch).next_multiple_of(MAX_LANES),
            panel_pitch,
            strip_pitch,
            epilogue,
            blocking,
        })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Product>() + self.epilogue.bytes() + self.lhs.bytes() + self.rhs.bytes()
    }

    fn blocks(&self) -> usize {
        self.blocking.batch.count * self.blocking.n.count * self.blocking.m.count
    }

    pub fn scratch_size(&self) -> ScratchSize {
        let saved = if self.blocking.parts > 1 { self.blocks() * self.blocking.parts } else { 0 };
        ScratchSize { each_thread: self.scratch_bytes, shared: 4 * saved * self.block_elements }
    }

    /// About how long it takes on one thread.
    pub fn cycles(&self, threads: usize) -> f64 {
        // The estimate of a blocked product, but not of a thin one, is for all threads at once.
        let is_shared = self.blocking.parallel && !self.blocking.thin;
        let sharers = if is_shared { threads.min(self.tasks()) } else { 1 };
        self.blocking.cycles * sharers as f64
    }

    fn tasks(&self) -> usize {
        self.blocks() * self.blocking.parts
    }

    /// The number of its tasks, if nothing is left to do after them.
    pub fn only_tasks(&self) -> Option<usize> {
        (self.blocking.parts == 1).then(|| self.tasks())
    }

    /// Where a task that has a part of the depth saves its sums.
    fn saved(&self, context: &LaunchContext, task: usize) -> *mut f32 {
        context.shared.cast::<f32>().wrapping_add(task * self.block_elements)
    }

    /// # Safety
    /// As for [`Product::run`]. `scratch` must be this thread's own, and no task may be taken twice.
    pub unsafe fn work(&self, context: &LaunchContext, tasks: Tasks, scratch: *mut u8) {
        let (blocks, Blocking { k, parts, .. }) = (self.blocks(), &self.blocking);
        // SAFETY: the caller vouches for the context, and blocks do not overlap.
        let mut worker = unsafe { Worker::new(self, context, scratch) };
        for task in tasks {
            worker.move_to(task % blocks);
            let saved = (*parts > 1).then(|| self.saved(context, task));
            worker.multiply(share(k.count, *parts, task / blocks), saved);
        }
    }

    /// # Safety
    /// The context must be a verified launch of the kernel, with the memory of [`Product::scratch_size`].
    pub unsafe fn run(&self, context: &LaunchContext) {
        let (blocks, Blocking { parts, parallel, .. }) = (self.blocks(), &self.blocking);
        let saved = |task| self.saved(context, task);
        // SAFETY: the caller vouches for the context.
        context.run(self.tasks(), *parallel, |tasks, scratch| unsafe {
            self.work(context, tasks, scratch)
        });
        if *parts == 1 {
            return;
        }

        let height = self.epilogue.tiling.rows;
        let bands = self.blocking.m.points.div_ceil(height);
        context.run(blocks * bands, *parallel, |tasks, scratch| {
            // SAFETY: as above.
            let mut worker = unsafe { Worker::new(self, context, scratch) };
            for (block, first) in tasks.map(|task| (task / bands, task % bands * height)) {
                worker.move_to(block);
                worker.merge(first, (0..*parts).map(|part| saved(part * blocks + block)));
            }
        });
    }
}
