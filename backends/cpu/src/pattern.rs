//! Where the points of a box lie in a buffer, and the fastest way to read them in order.

use crate::simd::MAX_LANES;

/// The shortest contiguous run that is worth a vector copy.
const SHORTEST_RUN: usize = 4;

/// An index map, evaluated at every point of a box. A smaller box at the end of an axis uses a
/// prefix of it.
pub struct Pattern {
    /// Each point's offset from the first.
    pub offsets: Vec<isize>,
    /// The same, wrapped, and padded so that whole vectors can be loaded.
    pub narrow: Vec<i32>,
    pub lowest: isize,
    pub highest: isize,
    /// The step from each point to the next, if it is always the same.
    pub step: Option<isize>,
    /// The points come in contiguous runs of this length.
    pub run: usize,
    pub form: Form,
}

/// How 4-byte elements are best read.
pub enum Form {
    /// Every point is one element.
    Constant,
    /// By shuffles, which suits broadcasts, reversals, small strides and short runs.
    Windows(Vec<Window>),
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

impl Pattern {
    /// The pattern of a box with these sizes and strides, the slowest axis first.
    pub fn new(axes: &[(usize, isize)], lanes: usize) -> Pattern {
        let mut offsets = vec![0];
        for &(size, stride) in axes.iter().rev() {
            let inner = offsets.len();
            offsets.reserve(inner * (size - 1));
            for at in 1..size as isize {
                offsets.extend_from_within(..inner);
                offsets[at as usize * inner..].iter_mut().for_each(|offset| *offset += at * stride);
            }
        }
        let mut narrow: Vec<i32> = offsets.iter().map(|&offset| offset as i32).collect();
        narrow.resize(offsets.len() + MAX_LANES, 0);
        let first_step = offsets.get(1).copied().unwrap_or(1);
        let step = offsets.windows(2).all(|pair| pair[1] - pair[0] == first_step);
        let run = contiguous_run(axes.iter().copied());
        let (lowest, highest) =
            offsets.iter().fold((0, 0), |(low, high), &at| (at.min(low), at.max(high)));
        let form = match lowest == highest {
            true => Form::Constant,
            false if run >= lanes.min(offsets.len()) => Form::Plain,
            false => {
                let windows = windows(&offsets, lanes);
                let pays = windows.len() * run.max(2) < offsets.len();
                if pays { Form::Windows(windows) } else { Form::Plain }
            }
        };
        Pattern { offsets, narrow, lowest, highest, step: step.then_some(first_step), run, form }
    }

    pub fn is_contiguous(&self) -> bool {
        self.run == self.offsets.len()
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

fn windows(offsets: &[isize], lanes: usize) -> Vec<Window> {
    let (mut windows, mut first) = (Vec::new(), 0);
    while first < offsets.len() {
        let (mut low, mut high, mut count) = (offsets[first], offsets[first], 0);
        for &offset in offsets[first..].iter().take(lanes) {
            if high.max(offset) - low.min(offset) >= 2 * lanes as isize {
                break;
            }
            (low, high, count) = (low.min(offset), high.max(offset), count + 1);
        }
        let lane = |i| if i < count { (offsets[first + i] - low) as i32 } else { 0 };
        let wide = high - low >= lanes as isize;
        windows.push(Window { first, offset: low, wide, lanes: std::array::from_fn(lane) });
        first += count;
    }
    windows
}
