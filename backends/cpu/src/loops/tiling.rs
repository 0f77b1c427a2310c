//! Orders the axes of a loop or a scatter, and chooses its tiles.

use std::{borrow::Cow, cmp::Reverse, ops::Range};

use gradloom_kernel::{Instr, Kernel, Kind};
use smallvec::SmallVec;

use crate::{
    axes::{Point, Side, regroup},
    caches::Structure,
    pattern::contiguous_run,
    simd::Level,
    tile::{self, MAJOR, MINOR, ROW_BY_ROW, Tiling},
};

/// Tiles outgrow the caches up to this many points, to hold whole rows and so compute nothing twice.
const LONGEST_WHOLE_ROW: usize = 1 << 16;
/// The fewest columns that make it worth walking a tile row by row.
pub const WIDE: usize = 32;
/// Tile sizes are multiples of this where possible, so that functions run without remainders.
pub const ROUND_SIZE: usize = 64;
/// A sum of more rows than this is unrolled only if it is large, since each length takes a template.
const FEW_PLANES: usize = 8;
const LARGE_PLANES: usize = 1 << 15;
/// From this many elements, it pays to find a gathered or scattered row's place once for all of them.
const SHORTEST_INDEXED_ROW: usize = 3;

/// The strides of an access.
type Strides = SmallVec<[isize; 8]>;

/// How many elements an access with these strides touches.
fn footprint(kernel: &Kernel, strides: &[isize]) -> usize {
    let touched = kernel.axes.iter().zip(strides).filter(|&(_, &stride)| stride != 0);
    touched.fold(1, |count: usize, (&size, _)| count.saturating_mul(size))
}

/// The access that decides the order of the axes: the one that touches the most memory, and a write
/// if there is a tie. A gather counts as if its index went up by one at each step, or else the
/// small array of indices would decide.
fn dominant_access(kernel: &Kernel) -> Option<Strides> {
    let plain = kernel.reads().chain(kernel.writes()).map(|access| &access.map.strides[..]);
    let plain = plain.max_by_key(|strides| footprint(kernel, strides))?;
    if plain.contains(&0) {
        let gathered = kernel.body.iter().rev().find_map(|instr| match *instr {
            Instr::Gather { ref access, stride, .. } if stride != 0 => Some((access, stride)),
            _ => None,
        });
        if let Some((access, stride)) = gathered {
            let walked = |&own: &isize| if own == 0 { stride } else { own };
            return Some(access.map.strides.iter().map(walked).collect());
        }
    }
    Some(Strides::from_slice(plain))
}

/// The absolute stride along an axis. A broadcast axis gives `usize::MAX`, so that it sorts
/// outermost.
fn distance(strides: &[isize], axis: usize) -> usize {
    strides[axis].unsigned_abs().wrapping_sub(1).saturating_add(1)
}

/// Sorts the outer and the inner axes so that memory is walked in order, and merges them.
pub fn order_axes(kernel: &mut Cow<Kernel>) -> (Range<usize>, Range<usize>) {
    let rank = kernel.axes.len();
    let (split, keeps_order) = match &kernel.kind {
        Kind::Loop { outer } => (*outer, false),
        Kind::Scatter(scatter) => (scatter.lanes, true),
        Kind::Contraction(_) => unreachable!("a contraction is not a loop"),
    };
    if split <= 1 && rank - split <= 1 {
        return (0..split, split..rank);
    }
    let mut axes: Point = (0..rank).collect();
    let (outer, inner) = axes.split_at_mut(split);
    if let Some(dominant_access) = &dominant_access(kernel) {
        outer.sort_by_key(|&axis| Reverse(distance(dominant_access, axis)));
        if !keeps_order {
            inner.sort_by_key(|&axis| Reverse(distance(dominant_access, axis)));
        }
    }
    let [outer, inner] = regroup(kernel, [outer, inner]);
    if outer.end != split {
        match &mut kernel.to_mut().kind {
            Kind::Scatter(scatter) => scatter.lanes = outer.end,
            kind => *kind = Kind::Loop { outer: outer.end },
        }
    }
    (outer, inner)
}

/// Whether the rows look like sliding windows, as in pooling: there are many, and each starts at
/// most two elements after the one before.
pub fn has_windows(kernel: &Kernel, outer: &Range<usize>) -> bool {
    let rows = kernel.axes[outer.clone()].iter().product::<usize>();
    let sums_planes = |access: &[isize]| match kernel.axes[outer.end..] {
        [planes] => {
            distance(access, outer.end) >= rows
                && planes > FEW_PLANES
                && rows < LARGE_PLANES / planes
        }
        _ => false,
    };
    outer.end < kernel.axes.len()
        && rows >= 4 * ROUND_SIZE
        && dominant_access(kernel)
            .is_some_and(|access| distance(&access, outer.end - 1) <= 2 && !sums_planes(&access))
}

/// Whether the kernel has gathers or scatters, and none of their indices varies along these axes.
fn moves_whole_rows(kernel: &Kernel, axes: Range<usize>) -> bool {
    let of_gather =
        |instr: &Instr| if let Instr::Gather { index, .. } = *instr { Some(index) } else { None };
    let of_scatter =
        if let Kind::Scatter(scatter) = &kernel.kind { Some(scatter.index) } else { None };
    let mut indices = kernel.body.iter().filter_map(of_gather).chain(of_scatter).peekable();
    if indices.peek().is_none()
        || kernel.axes[axes.clone()].iter().product::<usize>() < SHORTEST_INDEXED_ROW
    {
        return false;
    }
    let mut varying = SmallVec::<[bool; 64]>::new();
    for instr in &kernel.body {
        let inherits = instr.operands().iter().any(|&operand| varying[operand]);
        varying.push(inherits || instr.varies(axes.clone()));
    }
    indices.all(|index| !varying[index])
}

fn tiling(level: Level, major: Side, minor: Side, folded: tile::Shape) -> Tiling {
    let stepped: Point = major.stepped().chain(minor.stepped()).collect();
    let align = if minor.points >= ROW_BY_ROW && major.points > 1 { level.granule() } else { 1 };
    let (rows, moving) = (major.points, Point::from_slice(&stepped));
    Tiling { level, rows, major, minor, align, folded, chunked: false, stepped, moving }
}

pub fn tile_pointwise(kernel: &mut Cow<Kernel>, level: Level, points: usize) -> Tiling {
    let rank = kernel.axes.len();
    let (mut split, mut columns) = (rank.saturating_sub(1), points);
    if let Some(axis) = transposed_axis(kernel) {
        let others = (0..rank - 1).filter(|&other| other != axis);
        let slower: Point = others.chain([axis]).collect();
        split = regroup(kernel, [&slower, &[rank - 1]])[1].start;
        columns = (points / WIDE).max(WIDE);
    } else if kernel.axes.last().is_some_and(|&size| size < WIDE) {
        split = (1..rank).find(|&first| moves_whole_rows(kernel, first..rank)).unwrap_or(0);
    }
    let minor = Side::new(&kernel.axes, split..kernel.axes.len(), columns, ROUND_SIZE);
    let major = Side::new(&kernel.axes, 0..split, points / minor.points, 8);
    tiling(level, major, minor, MINOR)
}

/// The axis along which a large read is contiguous, if the last axis would cross its cache lines.
fn transposed_axis(kernel: &Kernel) -> Option<usize> {
    let last =
        kernel.axes.len().checked_sub(1).filter(|&last| last > 0 && kernel.axes[last] >= 8)?;
    let all = kernel.reads().chain(kernel.writes()).map(|access| &access.map.strides[..]);
    let mut crossing = all.filter(|strides| strides[last].abs() >= 8).peekable();
    crossing.peek()?;
    let most = footprint(kernel, &dominant_access(kernel)?);
    let mut large = crossing.filter(|strides| footprint(kernel, strides) == most);
    large.find_map(|strides| (0..last).find(|&axis| strides[axis] == 1 && kernel.axes[axis] >= 4))
}

/// Tiles a loop with reductions. Each of its rows normally becomes a row of the tile. It becomes a
/// column if neighbouring rows are adjacent in memory, or if rows are very short.
pub fn tile_rows(
    kernel: &Kernel,
    structure: Structure,
    level: Level,
    outer: Range<usize>,
    inner: Range<usize>,
) -> Tiling {
    let (sizes, points, sweeps) = (&kernel.axes, structure.cost.tile_points, structure.sweeps);
    let dominant_access = dominant_access(kernel);
    let total = |axes: &Range<usize>| sizes[axes.clone()].iter().product::<usize>();
    let (rows, length, last) = (total(&outer), total(&inner), inner.end - 1);
    let side_by_side = rows >= 8
        && dominant_access.as_ref().is_some_and(|access| {
            let (across, along) = (distance(access, outer.end - 1), distance(access, last));
            across < along || across == along && sizes[outer.end - 1] > sizes[last]
        });
    let short = rows >= 16 && sizes[last] < 8 && length < WIDE;
    let room = if sweeps > 1 { LONGEST_WHOLE_ROW } else { points };
    let scatters_rows = || {
        matches!(&kernel.kind, Kind::Scatter(it) if outer.len() == 1 && it.target.map.strides[0] == 1)
            && moves_whole_rows(kernel, outer.clone())
    };
    if side_by_side || short || scatters_rows() {
        let whole = length * rows.min(WIDE) <= room;
        let columns = if whole { (points / length).max(WIDE) } else { points / 4 };
        let minor = Side::new(sizes, outer, columns, ROUND_SIZE.min(1 << columns.ilog2()));
        let major = Side::new(sizes, inner, if whole { length } else { points / minor.points }, 1);
        tiling(level, major, minor, MAJOR)
    } else {
        // A tile of one contiguous run from each of several rows needs no copying.
        let walk = |strides: &Strides| {
            contiguous_run(inner.clone().map(|axis| (sizes[axis], strides[axis])))
        };
        let run = dominant_access.as_ref().map_or(1, walk);
        let columns = match length <= room {
            _ if sweeps <= 1 && (ROW_BY_ROW..points).contains(&run) && rows * run >= points / 2 => {
                run
            }
            true => length,
            false => points,
        };
        let minor = Side::new(sizes, inner, columns, ROUND_SIZE);
        let height = if minor.count == 1 || sweeps <= 1 { points / minor.points } else { 1 };
        tiling(level, Side::new(sizes, outer, height, 8), minor, MINOR)
    }
}
