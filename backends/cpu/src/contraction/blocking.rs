//! A model of a contraction's cycles, and the blocks that are best by it.

use std::{borrow::Cow, ops::Range};

use gradloom_kernel::{Access, Contraction, DType, Kernel, Kind};
use smallvec::SmallVec;

use super::{micro::STRIP, operand::gathering_cycles};
use crate::{
    axes::{Point, Side, regroup, share},
    prefetch::CACHED_BYTES,
    simd::Level,
    threads::SERIAL_CYCLES,
    tile::Cost,
};

/// The elements of packed panels that stay in the smallest L2 cache beside the other operand.
pub const PANEL_ELEMENTS: usize = 60 << 10;
/// The most rows and columns in a block.
pub const WIDEST: usize = 256;
/// The depth up to which one block takes it all, and that of a block otherwise. A strip of the
/// left operand must stay in L1.
const WHOLE_DEPTH: usize = 512;
const DEPTH: usize = 320;
/// Elements further apart than this fall into too few of the sets of L1.
const NEAR_STRIDE: isize = 128;

/// With at most this many rows, packing the right operand costs more than it saves.
pub const FEW_ROWS: usize = 4 * STRIP;
/// The cycles to move an element from another core's cache.
const REMOTE_CACHE_CYCLES: f64 = 0.6;

/// The cycles that misses add to each of a row of results that lie `stride` apart. Whole pages apart,
/// they share one set of L1, so the next row finds none of their lines.
fn conflict_cycles(stride: isize, cols: usize) -> f64 {
    const WAYS: usize = 12;
    if stride != 0 && stride % 1024 == 0 && cols > WAYS { 30.0 } else { 0.0 }
}

/// A contraction with its axes merged and divided into blocks.
#[derive(Clone)]
pub struct Blocking {
    pub batch: Side,
    pub m: Side,
    pub n: Side,
    pub k: Side,
    /// How many tasks share the depth of each block.
    pub parts: usize,
    /// The blocks of rows form this many bands, and blocks are numbered band by band. Each thread
    /// starts on a range of those numbers, so with one band for each thread, each starts on its own
    /// rows.
    pub bands: usize,
    /// Whether the batch varies fastest. With one row, masks cost as much as the products, and
    /// this keeps them from block to block.
    pub batch_last: bool,
    /// Whether each operand's lines run along the depth.
    pub along_depth: [bool; 2],
    /// Whether there is one row, so that nothing is packed.
    pub thin: bool,
    pub parallel: bool,
    /// Whether the operands, and what the epilogue reads and writes, are fetched ahead if they are large.
    pub prefetches: [bool; 2],
    pub cycles: f64,
}

impl Blocking {
    /// A block's boxes of the batch, the rows and the columns.
    pub fn boxes(&self, block: usize) -> [usize; 3] {
        let Blocking { batch, m, n, bands, .. } = self;
        let in_sample = m.count * n.count;
        let (sample, block) = match self.batch_last {
            true => (block % batch.count, block / batch.count),
            false => (block / in_sample, block % in_sample),
        };
        let mut all = (0..*bands).map(|band| share(m.count, *bands, band));
        let band = all.find(|band| block < band.end * n.count).expect("the bands cover the blocks");
        let within = block - band.start * n.count;
        [sample, band.start + within % band.len(), within / band.len()]
    }

    /// The group of axes that is split among the threads, before any of them steals a task: 0 to 3
    /// for the batch, m, n and k.
    pub fn shared_group(&self) -> usize {
        match self {
            Blocking { parts: 2.., .. } => 3,
            _ if self.batch.count > 1 => 0,
            _ if self.bands > 1 || self.n.count == 1 => 1,
            _ => 2,
        }
    }
}

/// A contraction with the axes of each group merged.
pub struct Arranged<'a> {
    /// The counts of axes in its kind are stale.
    pub kernel: Cow<'a, Kernel>,
    /// The batch, the rows, the columns and the depth.
    pub groups: [Range<usize>; 4],
    is_transposed: bool,
}

impl Arranged<'_> {
    pub fn new(kernel: &Kernel) -> Arranged<'_> {
        let (c, axes) = (contraction_of(kernel), Point::from_iter(0..kernel.axes.len()));
        let (batch, rest) = axes.split_at(c.batch);
        let (m, rest) = rest.split_at(c.m);
        let (n, k) = rest.split_at(c.n);
        let mut kernel = Cow::Borrowed(kernel);
        let groups = regroup(&mut kernel, [batch, m, n, k]);
        Arranged { kernel, groups, is_transposed: false }
    }

    /// Makes it the transposed product, whose rows are these columns.
    pub fn transpose(&mut self) {
        self.groups.swap(1, 2);
        self.is_transposed ^= true;
    }

    /// The left operand and the right.
    pub fn operands(&self) -> [&Access; 2] {
        let Contraction { lhs, rhs, .. } = contraction_of(&self.kernel);
        if self.is_transposed { [rhs, lhs] } else { [lhs, rhs] }
    }
}

fn contraction_of(kernel: &Kernel) -> &Contraction {
    let Kind::Contraction(contraction) = &kernel.kind else { unreachable!("not a contraction") };
    contraction
}

/// A product, as it is or transposed.
#[derive(Clone)]
pub struct Model<'a> {
    pub kernel: &'a Kernel,
    pub operands: [&'a Access; 2],
    pub groups: [Range<usize>; 4],
    level: Level,
    pub along_depth: [bool; 2],
    /// The cycles to bring in an element of each operand, and to finish one of the result.
    pub reading: [f64; 2],
    pub finishing: f64,
    /// Whether the right operand needs no packing.
    pub unpacked: bool,
    /// The operands, and then what the epilogue reads and writes of each result.
    pub footprints: SmallVec<[Footprint; 6]>,
}

/// The memory of an access, for estimating the traffic between cores' caches. A loop is split among
/// threads along its slowest axis, so an array that one wrote is spread over their caches that way.
#[derive(Clone)]
pub struct Footprint {
    pub elements: f64,
    /// Whether it varies along each group of axes.
    varies: [bool; 4],
    /// The group that starts with its slowest axis.
    spread_along: Option<usize>,
}

impl Footprint {
    fn of(kernel: &Kernel, access: &Access, groups: &[Range<usize>; 4]) -> Footprint {
        let (low, high) = access.map.range(&kernel.axes);
        let slowest = (0..kernel.axes.len()).max_by_key(|&axis| access.map.strides[axis].abs());
        Footprint {
            elements: (high - low) as f64,
            varies: groups.clone().map(|group| access.varies(group)),
            spread_along: groups.iter().position(|group| group.clone().next() == slowest),
        }
    }

    /// How many elements each thread must fetch from other cores' caches, if the work is split
    /// among the threads along `group`.
    fn foreign(&self, group: usize, threads: usize) -> f64 {
        let others = 1.0 - 1.0 / threads as f64;
        match self.varies[group] {
            _ if self.spread_along == Some(group) => 0.0,
            true => others * self.elements / threads as f64,
            false => others * self.elements,
        }
    }
}

impl<'a> Model<'a> {
    pub fn new(product: &'a Arranged, transposes: bool, cost: Cost, level: Level) -> Model<'a> {
        let (kernel, mut groups, mut operands) =
            (&*product.kernel, product.groups.clone(), product.operands());
        if transposes {
            groups.swap(1, 2);
            operands.reverse();
        }
        let ([left, right], [_, m, n, k]) = (operands, &groups);
        let gathering =
            |access, axes: &Range<usize>| gathering_cycles(kernel, access, axes.clone());
        // Rows are used in place and panels are copied; the other way round takes shuffles.
        let read = |access: &'a Access, own, across: f64, along: f64| {
            let (across, along) = (gathering(access, own) + across, gathering(access, k) + along);
            (along < across, along.min(across))
        };
        let (mut lhs, rhs) = (read(left, m, 0.5, 0.15), read(right, n, 0.35, 0.6));
        let is_plain = |access: &Access| {
            access.guards.is_empty() && kernel.buffers[access.buffer].dtype == DType::F32
        };
        let cols: usize = kernel.axes[n.clone()].iter().product();
        // Strided rows are read again for each panel. That beats packing them if there are few
        // panels, or if the rows stay in L1.
        lhs.0 |= is_plain(left)
            && k.len() == 1
            && (cols <= 2 * level.panel() || left.map.strides[k.start].abs() <= NEAR_STRIDE);
        let epilogue = kernel.body.iter().filter_map(|instr| instr.access()).chain(kernel.writes());
        let is_full = |access: &&Access| access.varies(m.clone()) && access.varies(n.clone());
        let full = SmallVec::<[_; 4]>::from_iter(epilogue.filter(is_full));
        let conflicts = |access: &Access| {
            n.clone().last().map_or(0.0, |last| conflict_cycles(access.map.strides[last], cols))
        };
        let moving: f64 = full.iter().map(|access| gathering(access, n) + conflicts(access)).sum();
        let rows: usize = kernel.axes[m.clone()].iter().product();
        let unpacked = rows <= FEW_ROWS
            && is_plain(right)
            && (n.len(), k.len(), right.map.strides[n.start]) == (1, 1, 1);
        let accesses = [left, right].into_iter().chain(full);
        Model {
            kernel,
            operands,
            level,
            along_depth: [lhs.0, rhs.0],
            reading: [lhs.1, rhs.1],
            finishing: cost.cycles_per_point(kernel) + moving,
            unpacked,
            footprints: accesses.map(|access| Footprint::of(kernel, access, &groups)).collect(),
            groups,
        }
    }

    /// Whether an operand has so many bytes, and whether an array of the epilogue has.
    pub fn has_arrays_of(&self, bytes: usize) -> [bool; 2] {
        let (operands, arrays) = self.footprints.split_at(2);
        [operands, arrays].map(|all| all.iter().any(|it| 4.0 * it.elements >= bytes as f64))
    }

    pub fn side(&self, group: usize, limit: usize, align: usize) -> Side {
        Side::new(&self.kernel.axes, self.groups[group].clone(), limit, align)
    }

    /// The best blocking, or any if none takes under `rival` cycles.
    pub fn best(&self, threads: usize, rival: f64) -> Blocking {
        let (lanes, panel) = (self.level.lanes(), self.level.panel());
        let whole = self.side(3, WHOLE_DEPTH, lanes);
        let k = if whole.count == 1 { whole } else { self.side(3, DEPTH, lanes) };
        let widest = (PANEL_ELEMENTS / k.points).min(WIDEST);
        let mut best = Blocking {
            batch: self.side(0, 1, 1),
            m: self.side(1, WIDEST, 1),
            n: self.side(2, widest, panel),
            k,
            parts: 1,
            bands: 1,
            batch_last: false,
            along_depth: self.along_depth,
            thin: false,
            parallel: false,
            prefetches: self.has_arrays_of(CACHED_BYTES),
            cycles: 0.0,
        };
        best.cycles = self.cycles(&best, 1, 0.0);
        if threads == 1 || best.cycles < SERIAL_CYCLES {
            return best;
        }
        if self.work(&best) / threads as f64 + SERIAL_CYCLES / 4.0 < rival {
            self.share_out(&mut best, widest, threads);
        }
        best
    }

    /// Changes a blocking for one thread into the best for several, if that is quicker.
    fn share_out(&self, trial: &mut Blocking, widest: usize, threads: usize) {
        let panel = self.level.panel();
        let halved = |most: usize, least: usize| {
            (0..8).map(move |halvings| most >> halvings).filter(move |&limit| limit >= least)
        };
        let heights = self.distinct_sides(1, halved(WIDEST, 2 * STRIP), 1);
        let widths = halved(widest, panel).chain(halved(widest * 3 / 4, panel));
        let (mut least, mut best) = (trial.cycles, None);
        for (cols, n) in self.distinct_sides(2, widths, panel) {
            trial.n = n;
            for (rows, m) in &heights {
                trial.m.clone_from(m);
                let blocks = trial.batch.count * trial.m.count * trial.n.count;
                let bands = if trial.batch.count == 1 { threads.min(trial.m.count) } else { 1 };
                let mut splits = SmallVec::<[_; 8]>::from_slice(&[(1, 1), (bands, 1)]);
                if trial.k.count > 1 {
                    let parts = [1, 2, 4, 8].map(|each| each * threads / blocks);
                    let parts = std::iter::once(threads).chain(parts);
                    splits.extend(parts.map(|parts| (1, parts.clamp(1, trial.k.count))));
                }
                for (at, &split) in splits.iter().enumerate() {
                    if splits[..at].contains(&split) {
                        continue;
                    }
                    (trial.bands, trial.parts) = split;
                    let cycles = self.cycles(trial, threads, least - SERIAL_CYCLES / 4.0)
                        + SERIAL_CYCLES / 4.0;
                    if cycles < least {
                        (least, best) = (cycles, Some((*rows, cols, split)));
                    }
                }
            }
        }
        let (rows, cols, split) = best.unwrap_or((WIDEST, widest, (1, 1)));
        (trial.m, trial.n) = (self.side(1, rows, 1), self.side(2, cols, panel));
        (trial.bands, trial.parts) = split;
        (trial.parallel, trial.cycles) = (best.is_some(), least);
    }

    /// Each way in which some limits divide a group, with the first limit that gives it.
    fn distinct_sides(
        &self,
        group: usize,
        limits: impl Iterator<Item = usize>,
        align: usize,
    ) -> SmallVec<[(usize, Side); 8]> {
        let mut sides = SmallVec::<[(usize, Side); 8]>::new();
        for limit in limits {
            if sides.first().is_some_and(|(_, whole)| whole.count == 1 && whole.points <= limit) {
                continue;
            }
            let side = self.side(group, limit, align);
            if sides.iter().all(|(_, it)| (it.points, it.count) != (side.points, side.count)) {
                sides.push((limit, side));
            }
        }
        sides
    }

    /// A bound below the cycles of all threads together, whatever the blocks.
    pub fn work(&self, Blocking { batch, m, n, k, .. }: &Blocking) -> f64 {
        let [batch, m, n, k] = [batch, m, n, k].map(|side| side.total() as f64);
        let packing = if self.unpacked { 0.0 } else { self.reading[1] };
        let multiplying = m * n * k / (2 * self.level.lanes()) as f64;
        batch * (multiplying + k * (m * self.reading[0] + n * packing) + m * n * self.finishing)
    }

    /// The time that a blocking takes. From `enough` on, the traffic between caches is left out.
    pub fn cycles(&self, blocking: &Blocking, threads: usize, enough: f64) -> f64 {
        let Blocking { batch, m, n, k, parts, .. } = blocking;
        let tasks = batch.count * m.count * n.count * parts;
        let rounds = tasks.div_ceil(threads);
        let (rows, cols) = (m.total() as f64 / m.count as f64, n.total() as f64 / n.count as f64);
        let passes = k.count.div_ceil(*parts) as f64;
        let depth = passes * k.total() as f64 / k.count as f64;

        // Two multiply-adds a cycle, but a sum can take one only every five.
        let strips = m.points.div_ceil(STRIP) as f64;
        let tile = |vectors: usize| {
            let step = (rows / strips * vectors as f64 / 2.0).max(5.0);
            if vectors == 0 { 0.0 } else { strips * (step * depth + 30.0 * passes) }
        };
        let (lanes, panel) = (self.level.lanes(), self.level.panel());
        // Both are powers of two.
        let (vectors, wide) = ((n.points + lanes - 1) >> lanes.ilog2(), panel >> lanes.ilog2());
        let multiplying =
            (vectors >> wide.ilog2()) as f64 * tile(wide) + tile(vectors & (wide - 1));

        // A thread keeps its panels from task to task if they hold the whole depth.
        let reuse = if k.count == 1 { m.count.div_ceil(blocking.bands).min(rounds) } else { 1 };
        let packing = if self.unpacked { 0.0 } else { self.reading[1] / reuse as f64 };
        let reading = depth * (rows * self.reading[0] + cols * packing);
        let finishing = rows * cols * self.finishing + strips * (60.0 * passes + 100.0);
        let task = multiplying * cols / n.points as f64 + reading + finishing + 300.0;
        let merging = match parts {
            1 => 0.0,
            _ => SERIAL_CYCLES / 4.0 + rows * cols * (rounds.max(*parts)) as f64 * 0.5,
        };
        // Threads never finish together; the last one is a part of a task behind.
        let straggling = if threads > 1 { 0.1 } else { 0.0 };
        let own = (rounds as f64 + straggling) * task + merging;
        if own >= enough {
            return own;
        }
        let touched =
            [rows * depth, cols * depth].into_iter().chain(std::iter::repeat(rows * cols));
        let foreign = self.footprints.iter().zip(touched).map(|(footprint, touched)| {
            // Parts are merged in the order of the blocks.
            let group =
                if footprint.varies[3] || *parts == 1 { blocking.shared_group() } else { 1 };
            footprint.foreign(group, threads).min(touched * rounds as f64)
        });
        own + REMOTE_CACHE_CYCLES * foreign.sum::<f64>()
    }
}
