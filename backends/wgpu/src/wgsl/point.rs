//! Points of a kernel's box of axes, and the values of index maps at them.

use std::ops::Range;

use gradloom_kernel::{IndexMap, Reg};

use super::{Shader, Word};

/// `base + lane`. An invocation unrolls a run of neighbours, which share their base.
#[derive(Clone, Default, PartialEq)]
pub struct Coordinate {
    /// The name of a multiple of `run`, or nothing for zero.
    pub base: Option<String>,
    pub lane: usize,
    pub run: usize,
}

/// A place at which to evaluate the body.
#[derive(Clone)]
pub struct Point {
    pub(super) coordinates: Vec<Coordinate>,
    /// The names of the reductions or the product, as far as they are known.
    pub known: Vec<(Reg, String)>,
}

impl Point {
    /// The point whose coordinates are all zero.
    pub fn origin(rank: usize) -> Point {
        Point { coordinates: vec![Coordinate::default(); rank], known: Vec::new() }
    }

    /// This point, at another lane of its run along an axis.
    pub(super) fn at_lane(&self, axis: usize, lane: usize) -> Point {
        let mut point = self.clone();
        point.coordinates[axis].lane = lane;
        point
    }
}

impl Shader<'_> {
    /// `run` neighbours that differ from `from` along `axes`, the first being number `index` in
    /// row-major order. `run` divides both `index` and the last of the axes.
    pub fn run(&mut self, from: &Point, axes: Range<usize>, index: &str, run: usize) -> Vec<Point> {
        let mut point = from.clone();
        let mut rest = self.code.pure("i", index.into());
        for axis in axes.clone().rev() {
            let mut base = rest.clone();
            if axis > axes.start {
                (rest, base) = self.divide(&rest, &format!("size{axis}"), self.kernel.axes[axis]);
            }
            let run = if axis + 1 == axes.end { run } else { 1 };
            point.coordinates[axis] = Coordinate { base: Some(base), lane: 0, run };
        }
        match axes.last() {
            Some(last) => (0..run).map(|lane| point.at_lane(last, lane)).collect(),
            None => vec![point],
        }
    }

    /// Every point along `axes`, whose sizes thereby become part of the source.
    pub fn window(&self, from: &Point, axes: Range<usize>) -> Vec<Point> {
        let mut points = vec![from.clone()];
        for axis in axes {
            let lanes = 0..self.kernel.axes[axis];
            let along = |point| lanes.clone().map(move |lane| Point::at_lane(point, axis, lane));
            points = points.iter().flat_map(along).collect();
        }
        points
    }

    /// The quotient and the remainder of a name that is not negative by a size, which gets the
    /// name `b`. Few GPUs can divide integers, so this multiplies by a reciprocal.
    pub fn divide(&mut self, a: &str, b: &str, size: usize) -> (String, String) {
        self.size(b, size);
        let (factor, shift) = reciprocal(size as u32);
        let factor = self.word(&format!("{b}_factor"), Word::Fixed(factor as i32));
        let shift = self.word(&format!("{b}_shift"), Word::Fixed(shift as i32));
        let function = if self.dialect.int64 { "by_wide_reciprocal" } else { "by_reciprocal" };
        let quotient = self.code.pure("i", format!("{function}({a}, {factor}, {shift})"));
        let remainder = self.code.pure("i", format!("{a} - {quotient} * {b}"));
        (quotient, remainder)
    }

    /// The value of a map at a point, plus a parameter. Only strides of 0 and ±1 are in the source.
    pub fn index(&mut self, map: &IndexMap, shift: Option<usize>, point: &Point) -> String {
        let id = self.maps.iter().position(|known| known == map).unwrap_or_else(|| {
            self.maps.push(map.clone());
            self.maps.len() - 1
        });
        let offset = map.offset as i32;
        let mut terms = vec![match shift {
            Some(param) => self.word(&format!("map{id}_p{param}"), Word::Shifted(offset, param)),
            None => self.word(&format!("map{id}_offset"), Word::Fixed(offset)),
        }];
        let mut constant = 0;
        for (axis, (&stride, at)) in map.strides.iter().zip(&point.coordinates).enumerate() {
            if stride.abs() == 1 {
                let sign = if stride < 0 { "-" } else { "" };
                terms.extend(at.base.iter().map(|base| format!("{sign}{base}")));
                constant += stride * at.lane as isize;
            } else if stride != 0 {
                let stride =
                    self.word(&format!("map{id}_stride{axis}"), Word::Fixed(stride as i32));
                terms.extend(at.base.iter().map(|base| format!("{base} * {stride}")));
                terms.extend((at.lane > 0).then(|| format!("{} * {stride}", at.lane)));
            }
        }
        let sum = self.sum(terms);
        if constant == 0 { sum } else { self.code.pure("i", format!("{sum} + {constant}")) }
    }

    /// Adds the terms of each block on their own, so that an inner loop makes one addition.
    fn sum(&mut self, terms: Vec<String>) -> String {
        let mut terms: Vec<_> = terms.into_iter().map(|t| (self.code.depth(&t), t)).collect();
        terms.sort_by_key(|(depth, _)| *depth);
        let mut total = None;
        for group in terms.chunk_by(|a, b| a.0 == b.0) {
            let group: Vec<_> = group.iter().map(|(_, term)| term.as_str()).collect();
            let part = self.code.pure("i", group.join(" + "));
            total = Some(match total {
                Some(total) => self.code.pure("i", format!("{total} + {part}")),
                None => part,
            });
        }
        total.expect("every map has an offset")
    }
}

/// `(factor, shift)`, such that `a / divisor == (2 × a × factor) >> (32 + shift)` for all `a` below
/// 2³¹. Rounding the factor up adds less than `1 / divisor` to the quotient.
fn reciprocal(divisor: u32) -> (u32, u32) {
    let divisor = u64::from(divisor.max(1));
    let shift = divisor.next_power_of_two().ilog2();
    ((1u64 << (31 + shift)).div_ceil(divisor) as u32, shift)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_reciprocal_divides_exactly() {
        let (mut rng, most) = (fastrand::Rng::with_seed(0), i32::MAX as u32);
        for _ in 0..100_000 {
            let divisor = (rng.u32(..=most) >> rng.u32(..31)).max(1);
            let (factor, shift) = super::reciprocal(divisor);
            let multiple = most / divisor * divisor;
            for a in [0, divisor - 1, divisor, multiple - 1, multiple, most, rng.u32(..most)] {
                assert_eq!(
                    (2 * u64::from(a) * u64::from(factor)) >> (32 + shift),
                    u64::from(a / divisor)
                );
            }
        }
    }
}
