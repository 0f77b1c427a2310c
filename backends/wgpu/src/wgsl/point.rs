//! Points of a kernel's box of axes, and the values of index maps at them.

use std::ops::Range;

use gradloom_kernel::{IndexMap, Reg};

use super::{Recipe, Shader, Size};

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
                (rest, base) = self.divide_by(&rest, &format!("size{axis}"), Size::Axis(axis));
            }
            let run = if axis + 1 == axes.end { run } else { 1 };
            point.coordinates[axis] = Coordinate { base: Some(base), lane: 0, run };
        }
        match axes.last() {
            Some(last) => (0..run).map(|lane| point.at_lane(last, lane)).collect(),
            None => vec![point],
        }
    }

    /// Every point along `axes`, whose sizes must therefore be in the class of the shader.
    pub fn window(&self, from: &Point, axes: Range<usize>) -> Vec<Point> {
        let mut points = vec![from.clone()];
        for axis in axes {
            let lanes = 0..self.kernel.axes[axis];
            let along = |point| lanes.clone().map(move |lane| Point::at_lane(point, axis, lane));
            points = points.iter().flat_map(along).collect();
        }
        points
    }

    /// The quotient and the remainder of a name that is not negative by the size that the plan gives
    /// under the name `b`.
    pub fn divide(&mut self, a: &str, b: &str) -> (String, String) {
        self.divide_by(a, b, self.given(b))
    }

    /// Few GPUs can divide integers, so this multiplies by a reciprocal.
    fn divide_by(&mut self, a: &str, b: &str, size: Size) -> (String, String) {
        self.word(b, Recipe::Count(size));
        let factor = self.word(&format!("{b}_factor"), Recipe::Factor(size));
        let shift = self.word(&format!("{b}_shift"), Recipe::Exponent(size));
        let function = if self.dialect.int64 { "by_wide_reciprocal" } else { "by_reciprocal" };
        let quotient = self.code.pure("i", format!("{function}({a}, {factor}, {shift})"));
        let remainder = self.code.pure("i", format!("{a} - {quotient} * {b}"));
        (quotient, remainder)
    }

    /// The value of a map at a point, plus a parameter. Only strides of 0 and ±1 are in the source.
    pub fn index(&mut self, map: &IndexMap, shift: Option<usize>, point: &Point) -> String {
        let position = self.all_maps.position(map);
        let (id, offset) = (number_among(&mut self.maps, position), Size::Offset(position));
        let mut terms = vec![match shift {
            Some(param) => self.word(&format!("map{id}_p{param}"), Recipe::Shifted(offset, param)),
            None => self.word(&format!("map{id}_offset"), Recipe::Wrapped(offset)),
        }];
        let mut constant = 0;
        for (axis, (&stride, at)) in map.strides.iter().zip(&point.coordinates).enumerate() {
            if stride.abs() == 1 {
                let sign = if stride < 0 { "-" } else { "" };
                terms.extend(at.base.iter().map(|base| format!("{sign}{base}")));
                constant += stride * at.lane as isize;
            } else if stride != 0 {
                let stride = self.word(
                    &format!("map{id}_stride{axis}"),
                    Recipe::Wrapped(Size::Stride(position, axis)),
                );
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

/// The place of an item in a list, to which it is added if it is new.
pub(super) fn number_among(known: &mut Vec<usize>, item: usize) -> usize {
    known.iter().position(|&other| other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}
