//! The blockings of a contraction that a policy chooses among. The first is the best by the
//! [model](Model), and the others are those with other sizes of block that it finds nearly as good.

use std::rc::Rc;

use gradloom_kernel::{DType, Machine, ProductTiles, Tiles};
use smallvec::{SmallVec, smallvec};

use super::{
    blocking::{Arranged, Blocking, Model, PANEL_ELEMENTS, WIDEST},
    micro::STRIP,
};
use crate::{
    axes::Side, choice::Chooser, prefetch::CACHED_FACTOR_BYTES, simd::Level,
    threads::SERIAL_CYCLES, tile::Cost,
};

/// A blocking that the model finds this much slower than its best is no candidate. That bounds what
/// a policy can lose on a machine that it has not seen.
const SLOWEST: f64 = 1.2;
/// The limits on a block's depth, on its packed panels with their columns, and on its rows.
const DEPTHS: [usize; 4] = [128, 256, 512, 1024];
const PANELS: [(usize, usize); 3] =
    [(PANEL_ELEMENTS / 2, WIDEST / 2), (PANEL_ELEMENTS, WIDEST), (100 << 10, 2 * WIDEST)];
const ROWS: [usize; 3] = [16 * STRIP, WIDEST, 2 * WIDEST];

/// Besides the first, a product has a blocking for each so many of its cycles, and between these
/// numbers of them. Ranking them then takes a small part of one launch.
const CYCLES_PER_BLOCKING: f64 = 40_000.0;
const BLOCKINGS: [usize; 2] = [4, 20];

/// 1 for the transposed product or else 0, its blocking, and what that is to prefetch.
type Chosen = (usize, Rc<Blocking>, [bool; 2]);

/// The chosen blocking. The product is transposed if that is for its transpose.
pub fn choose(product: &mut Arranged, cost: Cost, level: Level, chooser: &mut Chooser) -> Blocking {
    let machine = chooser.machine;
    let models = [false, true].map(|transposes| Model::new(product, transposes, cost, level));
    let plain = models[0].best(machine.threads, f64::INFINITY);
    let transposed = models[1].best(machine.threads, plain.cycles);
    let first = if transposed.cycles < plain.cycles { (1, transposed) } else { (0, plain) };
    let others = || {
        let mut list = List { machine, level, first: &first, found: Vec::new() };
        for (turned, model) in models.iter().enumerate() {
            list.add_all(turned, model);
            with_left_flipped(model).inspect(|model| list.add_all(turned, model));
        }
        list.with_each_prefetching(&models)
    };
    let described =
        || Tiles::Product(describe(&models[first.0], &first.1, first.1.cycles, machine));
    let (turned, blocking) = match chooser.pick(described, others) {
        Some((turned, blocking, prefetches)) => {
            (turned, Blocking { prefetches, ..Rc::unwrap_or_clone(blocking) })
        }
        None => first,
    };
    drop(models);
    if turned == 1 {
        product.transpose();
    }
    blocking
}

/// If the left operand's rows lie side by side, it can either be packed or be read where it is.
/// This is the model that does the other.
fn with_left_flipped<'a>(model: &Model<'a>) -> Option<Model<'a>> {
    let ([left, _], [_, m, _, k]) = (model.operands, &model.groups);
    let is_plain = left.guards.is_empty() && model.kernel.buffers[left.buffer].dtype == DType::F32;
    (is_plain && (m.len(), k.len(), left.map.strides[m.start]) == (1, 1, 1)).then(|| {
        let mut flipped = model.clone();
        flipped.along_depth[0] ^= true;
        flipped
    })
}

struct List<'a> {
    machine: Machine,
    level: Level,
    /// Each blocking comes after 1 if it is for the transposed product, or else 0.
    first: &'a (usize, Blocking),
    found: Vec<(usize, Blocking)>,
}

/// Each of these sides once.
fn distinct(sides: impl Iterator<Item = Side>) -> SmallVec<[Side; 4]> {
    let mut kept = SmallVec::<[Side; 4]>::new();
    for side in sides {
        if kept.iter().all(|known| (known.points, known.count) != (side.points, side.count)) {
            kept.push(side);
        }
    }
    kept
}

impl List<'_> {
    fn add_all(&mut self, turned: usize, model: &Model) {
        let (threads, panel) = (self.machine.threads, self.level.panel());
        let mut trial = Blocking { along_depth: model.along_depth, ..self.first.1.clone() };
        if turned != self.first.0 {
            std::mem::swap(&mut trial.m, &mut trial.n);
        }
        let sharers = if trial.parallel { threads } else { 1 };
        if model.work(&trial) / sharers as f64 > SLOWEST * trial.cycles {
            return;
        }
        // The group of axes that threads split, unless the batch gives them enough tasks.
        let splits: SmallVec<[usize; 3]> = match trial.parallel && trial.batch.count < 4 * threads {
            true => smallvec![1, 2, 3],
            false => smallvec![0],
        };
        let needed = threads.div_ceil(trial.batch.count);
        for split in splits {
            // Along that group, the blocks come in a multiple of what keeps every thread busy.
            let side = |group: usize, limit: usize, align: usize| {
                let side = model.side(group, limit, align);
                if group != split || side.count.is_multiple_of(needed) {
                    return side;
                }
                let even = side.total().div_ceil(side.count.next_multiple_of(needed));
                model.side(group, even.next_multiple_of(align), align)
            };
            let heights = distinct(ROWS.into_iter().map(|rows| side(1, rows, 1)));
            for k in distinct(DEPTHS.into_iter().map(|depth| side(3, depth, self.level.lanes()))) {
                let widths =
                    PANELS.map(|(elements, most)| (elements / k.points).clamp(panel, most));
                trial.parts = if split == 3 { needed.min(k.count) } else { 1 };
                trial.k = k;
                if split == 3 && trial.parts == 1 {
                    continue;
                }
                for n in distinct(widths.into_iter().map(|cols| side(2, cols, panel))) {
                    trial.n = n;
                    for m in &heights {
                        trial.m.clone_from(m);
                        let has_bands = split == 1 && trial.batch.count == 1;
                        trial.bands = if has_bands { threads.min(m.count) } else { 1 };
                        self.add(turned, model, &mut trial);
                    }
                }
            }
        }
    }

    fn add(&mut self, turned: usize, model: &Model, trial: &mut Blocking) {
        let (first_turned, first) = self.first;
        let (threads, start) =
            if trial.parallel { (self.machine.threads, SERIAL_CYCLES / 4.0) } else { (1, 0.0) };
        let most = SLOWEST * first.cycles;
        trial.cycles =
            model.cycles(trial, threads, if trial.parallel { most } else { 0.0 }) + start;
        if trial.cycles > most {
            return;
        }
        let key = |turned: usize, it: &Blocking| {
            (turned, [it.m.points, it.n.points, it.k.points, it.parts, it.bands], it.along_depth)
        };
        let known = self.found.iter().map(|(turned, it)| key(*turned, it));
        if known.chain([key(*first_turned, first)]).all(|known| known != key(turned, trial)) {
            self.found.push((turned, trial.clone()));
        }
    }

    /// The first blocking and the best of the others, with each way of prefetching that differs.
    fn with_each_prefetching(self, models: &[Model; 2]) -> Vec<(Tiles, Chosen)> {
        let first = &self.first.1;
        let most =
            ((first.cycles / CYCLES_PER_BLOCKING) as usize).clamp(BLOCKINGS[0], BLOCKINGS[1]);
        let mut order = Vec::from_iter(&self.found);
        order.sort_by(|a, b| a.1.cycles.total_cmp(&b.1.cycles));
        let matters = models[0].has_arrays_of(CACHED_FACTOR_BYTES);
        let changes = [[false, false], [true, false], [false, true], [true, true]];
        let changes = changes.into_iter().filter(|it| (0..2).all(|at| matters[at] || !it[at]));
        let mut all = Vec::with_capacity(4 * (order.len().min(most) + 1));
        let others = order.into_iter().take(most);
        for (turned, blocking) in std::iter::once(self.first).chain(others) {
            let mut tiles = describe(&models[*turned], blocking, first.cycles, self.machine);
            let blocking = Rc::new(blocking.clone());
            for change in changes.clone() {
                tiles.prefetches = [0, 1].map(|at| first.prefetches[at] != change[at]);
                all.push((Tiles::Product(tiles), (*turned, blocking.clone(), tiles.prefetches)));
            }
        }
        all.remove(0);
        all
    }
}

fn describe(
    model: &Model,
    blocking: &Blocking,
    first_cycles: f64,
    machine: Machine,
) -> ProductTiles {
    let Blocking { batch, m, n, k, along_depth, .. } = blocking;
    let last_stride = |strides: &[isize], side: &Side| strides[side.axes.end - 1].unsigned_abs();
    let left = &model.operands[0].map.strides;
    let mut tiles = ProductTiles::default();
    tiles.machine = machine;
    (tiles.cycles, tiles.first_cycles) = (blocking.cycles as f32, first_cycles as f32);
    tiles.sizes = [batch, m, n, k].map(Side::total);
    tiles.block = [m, n, k].map(|side| side.points);
    tiles.tasks = batch.count * m.count * n.count * blocking.parts;
    (tiles.is_parallel, tiles.split) = (blocking.parallel, blocking.shared_group());
    (tiles.packs, tiles.transposes) = ([!along_depth[0], !model.unpacked], along_depth[1]);
    tiles.reading = model.reading.map(|cycles| cycles as f32);
    tiles.operands = [0, 1].map(|operand| model.footprints[operand].elements as usize);
    if along_depth[0] {
        tiles.left_step = last_stride(left, k);
    }
    (tiles.finishing, tiles.arrays) = (model.finishing as f32, model.footprints.len() - 2);
    tiles.is_row_major = model.kernel.writes().all(|it| last_stride(&it.map.strides, n) == 1);
    tiles.prefetches = blocking.prefetches;
    tiles
}
