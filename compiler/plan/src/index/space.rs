//! The axes that one kernel runs over, refined until they suit every value in it.

use gradloom_kernel::IndexMap;
use smallvec::SmallVec;

use crate::index::map::Splits;

/// A run of this many points fills whole cache lines and vectors.
const LONG_RUN: usize = 32;
/// With fewer rows than this, it is better to divide each row among threads. Only a kernel of a
/// single sweep allows that.
const MANY_ROWS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Axis {
    pub size: usize,
    /// Whether it is reduced, summed or scattered along.
    pub inner: bool,
}

/// Whether a value has an element for each point of a space, or for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Level {
    Point,
    Row,
}

/// Which dimensions of a shape are inner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Inner {
    /// Those whose bits are set.
    Set(u64),
    Last(u8),
}

/// Axes of at least 2, in the values' own row-major order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Space {
    pub axes: SmallVec<[Axis; 6]>,
}

impl Level {
    fn spans(self, axis: &Axis) -> bool {
        self == Level::Point || !axis.inner
    }
}

impl Space {
    /// The space of a shape, in the fewest axes.
    pub fn of(shape: &[usize], inner: Inner) -> Space {
        let mut axes = SmallVec::<[Axis; 6]>::new();
        for (dim, &size) in shape.iter().enumerate().filter(|(_, size)| **size > 1) {
            let inner = match inner {
                Inner::Set(mask) => mask >> dim & 1 == 1,
                Inner::Last(count) => dim + usize::from(count) >= shape.len(),
            };
            match axes.last_mut() {
                Some(last) if last.inner == inner => last.size *= size,
                _ => axes.push(Axis { size, inner }),
            }
        }
        Space { axes }
    }

    pub fn numel(&self, level: Level) -> usize {
        self.axes.iter().filter(|axis| level.spans(axis)).map(|axis| axis.size).product()
    }

    pub fn has_inner(&self) -> bool {
        self.axes.iter().any(|axis| axis.inner)
    }

    /// Whether each row is one run of neighbouring points, or a few long ones, as a channel of a batch of images is.
    pub fn has_compact_rows(&self) -> bool {
        let run: usize =
            self.axes.iter().rev().take_while(|axis| axis.inner).map(|axis| axis.size).product();
        self.axes.is_sorted_by_key(|axis| axis.inner)
            || run >= LONG_RUN && self.numel(Level::Row) >= MANY_ROWS
    }

    pub fn splits(&self) -> Splits {
        Splits::between(self.axes.iter().map(|axis| axis.size))
    }

    /// Splits axes so that they respect the splits of a value at `level`, if they can.
    pub fn refined(&self, level: Level, splits: &Splits) -> Option<Space> {
        let (mut axes, mut below) = (SmallVec::<[Axis; 6]>::new(), 1);
        for &(mut axis) in self.axes.iter().rev() {
            if level.spans(&axis) {
                for split in splits.iter() {
                    if below < split && split < below * axis.size {
                        if !split.is_multiple_of(below) || !axis.size.is_multiple_of(split / below)
                        {
                            return None;
                        }
                        axes.push(Axis { size: split / below, ..axis });
                        (axis.size, below) = (axis.size / (split / below), split);
                    }
                }
                below *= axis.size;
            }
            axes.push(axis);
        }
        axes.reverse();
        Some(Space { axes })
    }

    /// The space of a kernel that also computes a value with a space of its `own`, and whether that
    /// runs at each point or once a row. Nothing runs at the points of a contraction.
    pub fn joined(&self, own: &Space, contracts: bool) -> Option<(Space, Level)> {
        let (reduces, numel) = (own.has_inner(), own.numel(Level::Point));
        if numel == self.numel(Level::Point) && !contracts {
            let space = self.refined(Level::Point, &own.splits())?;
            let reducing = own.refined(Level::Point, &space.splits())?;
            let agrees = !reduces || !self.has_inner() || reducing == space;
            agrees.then_some((if reduces { reducing } else { space }, Level::Point))
        } else if numel == self.numel(Level::Row) && !reduces {
            Some((self.refined(Level::Row, &own.splits())?, Level::Row))
        } else {
            None
        }
    }

    /// From a point to the flat index of a value at `level`.
    pub fn map(&self, level: Level) -> IndexMap {
        let (mut map, mut below) = (IndexMap::default(), 1);
        for axis in self.axes.iter().rev() {
            map.strides.push(if level.spans(axis) { below } else { 0 });
            below *= if level.spans(axis) { axis.size as isize } else { 1 };
        }
        map.strides.reverse();
        map
    }
}
