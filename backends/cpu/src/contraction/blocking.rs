//! Chooses a contraction's blocks, and which operand goes in vector lanes, by a model of its cycles.

use std::ops::Range;

use gradloom_kernel::{Access, Contraction, DType, Kernel, Kind};

use super::{micro::STRIP, operand::gathering_cycles};
use crate::{
    Level,
    axes::{Side, regroup},
    team::SERIAL_CYCLES,
    tile::cycles_per_point,
};

/// The elements of packed panels that stay in the smallest L2 cache beside the other operand.
const PANEL_ELEMENTS: usize = 60 << 10;
/// The most rows and columns in a block.
const WIDEST: usize = 256;
/// The depth up to which one block takes it all, and that of a block otherwise. A strip of the
/// left operand must stay in L1.
const WHOLE_DEPTH: usize = 512;
const DEPTH: usize = 320;
/// Elements further apart than this fall into too few of the sets of L1.
const NEAR_STRIDE: isize = 128;

/// A contraction with its axes merged and cut into blocks.
#[derive(Clone)]
pub struct Blocking {
    pub batch: Side,
    pub m: Side,
    pub n: Side,
    pub k: Side,
    /// How many tasks share the depth of each block.
    pub parts: usize,
    /// Whether each operand's lines run along the depth.
    pub along_depth: [bool; 2],
    /// Whether there is one row, so that nothing is packed.
    pub thin: bool,
    pub parallel: bool,
    pub cycles: f64,
}

pub fn contraction_of(kernel: &Kernel) -> &Contraction {
    let Kind::Contraction(contraction) = &kernel.kind else { unreachable!("not a contraction") };
    contraction
}

/// The best blocking, and the form of the kernel that it is for.
pub fn choose(kernel: &Kernel, level: Level, threads: usize) -> (Kernel, Blocking) {
    let [plain, swapped] = [false, true].map(|swap| {
        let (kernel, groups) = arrange(kernel, swap);
        let blocking = Model::new(&kernel, groups, level).best(threads);
        (kernel, blocking)
    });
    if swapped.1.cycles < plain.1.cycles { swapped } else { plain }
}

/// Merges the axes of each group; with `swap`, those of the transposed product.
pub fn arrange(kernel: &Kernel, swap: bool) -> (Kernel, [Range<usize>; 4]) {
    let (mut kernel, c) = (kernel.clone(), contraction_of(kernel));
    let axes: Vec<usize> = (0..kernel.axes.len()).collect();
    let (batch, rest) = axes.split_at(c.batch);
    let (m, rest) = rest.split_at(c.m);
    let (n, k) = rest.split_at(c.n);
    let groups = regroup(&mut kernel, if swap { [batch, n, m, k] } else { [batch, m, n, k] });
    if let Kind::Contraction(c) = &mut kernel.kind {
        [c.batch, c.m, c.n, c.k] = groups.clone().map(|group| group.len());
        if swap {
            std::mem::swap(&mut c.lhs, &mut c.rhs);
        }
    }
    (kernel, groups)
}

struct Model<'a> {
    sizes: &'a [usize],
    groups: [Range<usize>; 4],
    level: Level,
    along_depth: [bool; 2],
    /// The cycles to bring in an element of each operand, and to finish one of the result.
    reading: [f64; 2],
    finishing: f64,
}

impl<'a> Model<'a> {
    fn new(kernel: &'a Kernel, groups: [Range<usize>; 4], level: Level) -> Model<'a> {
        let (c, [_, m, n, k]) = (contraction_of(kernel), &groups);
        let gathering =
            |access, axes: &Range<usize>| gathering_cycles(kernel, access, axes.clone());
        // Rows are used in place and panels are copied; the other way round takes shuffles.
        let read = |access: &'a Access, own, across: f64, along: f64| {
            let (across, along) = (gathering(access, own) + across, gathering(access, k) + along);
            (along < across, along.min(across))
        };
        let (mut lhs, rhs) = (read(&c.lhs, m, 0.5, 0.15), read(&c.rhs, n, 0.35, 0.6));
        let is_plain = c.lhs.guards.is_empty() && kernel.buffers[c.lhs.buffer].dtype == DType::F32;
        let cols: usize = kernel.axes[n.clone()].iter().product();
        // Strided rows are read again for each panel. That beats packing them if there are few
        // panels, or if the rows stay in L1.
        lhs.0 |= is_plain
            && k.len() == 1
            && (cols <= 2 * level.panel() || c.lhs.map.strides[k.start].abs() <= NEAR_STRIDE);
        let epilogue = kernel.body.iter().filter_map(|instr| instr.access()).chain(kernel.writes());
        let full = epilogue.filter(|access| access.varies(m.clone()) && access.varies(n.clone()));
        let moving: f64 = full.map(|access| gathering(access, n)).sum();
        Model {
            sizes: &kernel.axes,
            level,
            along_depth: [lhs.0, rhs.0],
            reading: [lhs.1, rhs.1],
            finishing: cycles_per_point(kernel) + moving,
            groups,
        }
    }

    fn side(&self, group: usize, limit: usize, align: usize) -> Side {
        Side::new(self.sizes, self.groups[group].clone(), limit, align)
    }

    fn best(&self, threads: usize) -> Blocking {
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
            along_depth: self.along_depth,
            thin: false,
            parallel: false,
            cycles: 0.0,
        };
        best.cycles = self.cycles(&best, 1);
        if threads == 1 || best.cycles < SERIAL_CYCLES {
            return best;
        }
        let mut trial = Blocking { parallel: true, ..best.clone() };
        let limits = |most: usize, least: usize| {
            (0..8).map(move |halvings| most >> halvings).filter(move |&limit| limit >= least)
        };
        for cols in limits(widest, panel).chain(limits(widest * 3 / 4, panel)) {
            trial.n = self.side(2, cols, panel);
            for rows in limits(WIDEST, 2 * STRIP) {
                trial.m = self.side(1, rows, 1);
                let blocks = trial.batch.count * trial.m.count * trial.n.count;
                for tasks_each in [0, 1, 2, 4, 8] {
                    trial.parts = (tasks_each * threads / blocks).clamp(1, trial.k.count);
                    trial.cycles = self.cycles(&trial, threads) + SERIAL_CYCLES / 4.0;
                    if trial.cycles < best.cycles {
                        best = trial.clone();
                    }
                }
            }
        }
        best
    }

    fn cycles(&self, blocking: &Blocking, threads: usize) -> f64 {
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
        let vectors = n.points.div_ceil(lanes);
        let multiplying = (vectors * lanes / panel) as f64 * tile(panel / lanes)
            + tile(vectors % (panel / lanes));

        // A thread keeps its panels from task to task if they hold the whole depth.
        let reuse = if k.count == 1 { m.count.min(rounds) as f64 } else { 1.0 };
        let reading = depth * (rows * self.reading[0] + cols * self.reading[1] / reuse);
        let finishing = rows * cols * self.finishing + strips * (60.0 * passes + 100.0);
        let task = multiplying * cols / n.points as f64 + reading + finishing + 300.0;
        let merging = match parts {
            1 => 0.0,
            _ => SERIAL_CYCLES / 4.0 + rows * cols * (rounds.max(*parts)) as f64 * 0.5,
        };
        // Threads never finish together; the last one is a part of a task behind.
        let straggling = if threads > 1 { 0.1 } else { 0.0 };
        (rounds as f64 + straggling) * task + merging
    }
}
