//! Where the points of a box lie in a buffer, and the fastest way to read them in order.

use std::sync::Arc;

use gradloom_kernel::ByteCache;
use smallvec::SmallVec;

use crate::simd::MAX_LANES;

/// The shortest contiguous run that is worth a vector copy.
const SHORTEST_RUN: usize = 4;

/// Room for the tables of about a hundred whole tiles, or of some thousands of their sides.
const TABLE_BYTES: usize = 2 << 20;

/// The size and the stride along each axis of a box, the slowest first.
pub type Walk = SmallVec<[(usize, isize); 4]>;

/// An index map, evaluated at every point of a box. A smaller box at the end of an axis uses a
/// prefix of it.
#[derive(Clone)]
pub struct Pattern {
    pub points: usize,
    pub lowest: isize,
    pub highest: isize,
    /// The step from each point to the next, if it is always the same.
    pub step: Option<isize>,
    /// The points come in contiguous runs of this length.
    pub run: usize,
    tables: Arc<Tables>,
}

/// The points of a box whose slowest axis is a power of two long. Shorter boxes share them.
struct Tables {
    offsets: Box<[isize]>,
    narrow: Box<[i32]>,
    form: Form,
}

/// Makes patterns, and keeps their tables.
pub struct Patterns {
    lanes: usize,
    point: Pattern,
    tables: ByteCache<Walk, Arc<Tables>>,
    /// The bytes in all tables that were ever made.
    pub made_bytes: u64,
}

/// How 4-byte elements are best read.
pub enum Form {
    /// Every point is one element.
    Constant,
    /// By shuffles, which suits broadcasts, reversals, small strides and short runs.
    Windows(Box<[Window]>),
    /// Run by run, or else point by point.
    Plain,
}

/// Up to a vector of consecutive points that lie within one or two vectors of memory.
pub struct Window {
    /// The position of the first point.
    pub first: usize,
    /// Where the memory starts.
    pub offset: isize,
    /// Whether it takes two vectors.
    pub wide: bool,
    /// Each point's lane in that memory.
    pub lanes: [i32; MAX_LANES],
}

impl Patterns {
    pub fn new(lanes: usize) -> Patterns {
        let tables = Arc::new(Tables::new(&[], lanes));
        let point = Pattern { points: 1, lowest: 0, highest: 0, step: Some(1), run: 1, tables };
        Patterns { lanes, point, tables: ByteCache::new(TABLE_BYTES), made_bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.tables.bytes()
    }

    /// The pattern of a box of one point.
    pub fn point(&self) -> Pattern {
        self.point.clone()
    }

    /// The pattern of a box with these sizes, all above 1, and strides, the slowest axis first.
    pub fn of(&mut self, axes: impl Iterator<Item = (usize, isize)>) -> Pattern {
        let (mut walk, mut points, mut lowest, mut highest) = (Walk::new(), 1, 0, 0);
        for (size, stride) in axes {
            let reach = (size as isize - 1) * stride;
            (points, lowest, highest) =
                (points * size, lowest + reach.min(0), highest + reach.max(0));
            match walk.last_mut() {
                Some(slower) if slower.1 == size as isize * stride => {
                    *slower = (slower.0 * size, stride);
                }
                _ => walk.push((size, stride)),
            }
        }
        let (step, run) = match walk[..] {
            [] => return self.point(),
            [(size, stride)] => (Some(stride), if stride == 1 { size } else { 1 }),
            _ => (None, contiguous_run(walk.iter().copied())),
        };
        walk[0].0 = walk[0].0.next_power_of_two();
        let tables = self.tables.get(&walk).cloned().unwrap_or_else(|| {
            let tables = Arc::new(Tables::new(&walk, self.lanes));
            self.made_bytes += tables.bytes() as u64;
            self.tables.insert(walk, tables.clone(), tables.bytes());
            tables
        });
        Pattern { points, lowest, highest, step, run, tables }
    }
}

impl Tables {
    fn new(axes: &[(usize, isize)], lanes: usize) -> Tables {
        let mut offsets = vec![0isize; axes.iter().map(|&(size, _)| size).product()];
        let mut inner = 1;
        for &(size, stride) in axes.iter().rev() {
            for at in inner..inner * size {
                offsets[at] = offsets[at - inner].wrapping_add(stride);
            }
            inner *= size;
        }
        let mut narrow = vec![0; offsets.len() + MAX_LANES];
        narrow.iter_mut().zip(&offsets).for_each(|(narrow, &offset)| *narrow = offset as i32);
        let run = contiguous_run(axes.iter().copied());
        let form = if axes.iter().all(|&(_, stride)| stride == 0) {
            Form::Constant
        } else if run >= lanes.min(offsets.len()) {
            Form::Plain
        } else {
            let most = (offsets.len() - 1) / run.max(2);
            let is_sparse = axes.iter().all(|&(_, stride)| stride.unsigned_abs() >= 2 * lanes);
            let windows = if is_sparse { None } else { windows(&offsets, lanes, most) };
            windows.map_or(Form::Plain, Form::Windows)
        };
        Tables { offsets: offsets.into(), narrow: narrow.into(), form }
    }

    fn bytes(&self) -> usize {
        let windows = if let Form::Windows(all) = &self.form { size_of_val(&**all) } else { 0 };
        size_of::<Tables>() + size_of_val(&*self.offsets) + size_of_val(&*self.narrow) + windows
    }
}

impl Pattern {
    /// Each point's offset from the first. More may follow the last.
    #[inline(always)]
    pub fn offsets(&self) -> &[isize] {
        &self.tables.offsets
    }

    /// The same, wrapped, and padded so that whole vectors can be loaded.
    #[inline(always)]
    pub fn narrow(&self) -> &[i32] {
        &self.tables.narrow
    }

    #[inline(always)]
    pub fn form(&self) -> &Form {
        &self.tables.form
    }

    pub fn is_contiguous(&self) -> bool {
        self.run == self.points
    }

    pub fn has_runs(&self) -> bool {
        self.run >= SHORTEST_RUN
    }
}

/// How many points in a row are adjacent in memory, given sizes and strides, the slowest first.
pub fn contiguous_run(axes: impl DoubleEndedIterator<Item = (usize, isize)>) -> usize {
    let mut run = 1;
    for (size, stride) in axes.rev() {
        if stride != run as isize {
            break;
        }
        run *= size;
    }
    run
}

/// The windows that cover some points, unless it takes more than `most`.
fn windows(offsets: &[isize], lanes: usize, most: usize) -> Option<Box<[Window]>> {
    let (mut windows, mut first) = (Vec::new(), 0);
    while first < offsets.len() {
        if windows.len() == most {
            return None;
        }
        let (mut low, mut high, mut count) = (offsets[first], offsets[first], 0);
        for &offset in offsets[first..].iter().take(lanes) {
            if high.max(offset).abs_diff(low.min(offset)) >= 2 * lanes {
                break;
            }
            (low, high, count) = (low.min(offset), high.max(offset), count + 1);
        }
        let lane = |i| if i < count { (offsets[first + i] - low) as i32 } else { 0 };
        let wide = high - low >= lanes as isize;
        windows.push(Window { first, offset: low, wide, lanes: std::array::from_fn(lane) });
        first += count;
    }
    Some(windows.into())
}
