//! Loads the operands of a product through their index maps.

use std::ops::Range;

use gradloom_kernel::Access;

use super::{Factor, Sums, Tile};
use crate::plan::longest_run;
use crate::wgsl::{Point, Shader};

/// The points along some axes, counted in row-major order from the start of a tile.
#[derive(Clone)]
pub struct Span {
    pub axes: Range<usize>,
    /// The name of the number of all points along the axes.
    pub len: String,
    /// A multiple of 4.
    pub start: String,
}

impl Span {
    /// The same axes from another start.
    pub fn from(&self, start: String) -> Span {
        Span { start, ..self.clone() }
    }

    /// How many points of a quad exist or not together, and share their arithmetic.
    pub fn run(&self, shader: &Shader) -> usize {
        longest_run(shader.kernel, self.axes.clone())
    }

    /// The number of a point among all.
    pub fn number(&self, shader: &mut Shader, offset: &str, lane: usize) -> String {
        let number = shader.code.pure("i", format!("{} + {offset}", self.start));
        if lane == 0 { number } else { shader.code.pure("i", format!("{number} + {lane}")) }
    }

    /// Whether a point exists.
    pub fn has(&self, shader: &mut Shader, offset: &str, lane: usize) -> String {
        let number = self.number(shader, offset, lane);
        shader.code.pure("ok", format!("{number} < {}", self.len))
    }

    /// `origin`, moved to a point of the span, or to its last if that is past the end.
    pub fn point(&self, shader: &mut Shader, origin: &Point, offset: &str) -> Point {
        let index = format!("min({}, {} - 1)", self.number(shader, offset, 0), self.len);
        shader.run(origin, self.axes.clone(), &index, 1).remove(0)
    }

    /// The same for four points, from a multiple of 4.
    pub fn quad(&self, shader: &mut Shader, origin: &Point, offset: &str) -> Vec<Point> {
        let run = self.run(shader);
        let points = (0..4).step_by(run).flat_map(|lane| {
            let index = format!("min({}, {} - {run})", self.number(shader, offset, lane), self.len);
            shader.run(origin, self.axes.clone(), &index, run)
        });
        points.collect()
    }
}

/// Whether the elements of an access lie closer together along one axis than along another.
pub fn is_nearer(access: &Access, axis: usize, other: usize) -> bool {
    let step = |axis: usize| match access.map.strides[axis] {
        0 => usize::MAX,
        stride => stride.unsigned_abs(),
    };
    step(axis) < step(other)
}

/// An operand in a buffer.
pub struct Source<'a> {
    pub access: &'a Access,
    /// Where it is along the axes that are neither its side nor summed.
    pub origin: &'a Point,
    /// The axes along which the product's rows or columns run. Past their end it repeats itself.
    pub side: &'a Span,
}

impl Source<'_> {
    /// Declares a tile for it, whose rows run the way that memory does.
    pub(super) fn factor(
        &self,
        shader: &mut Shader,
        name: &'static str,
        k: &Span,
        [side, depth]: [usize; 2],
        sums: &Sums,
    ) -> Factor {
        let along_rows = is_nearer(self.access, k.axes.end - 1, self.side.axes.end - 1);
        let shape = if along_rows { [side, depth] } else { [depth, side] };
        Factor { tile: Tile::new(shader, name, shape, sums), along_rows }
    }

    /// Loads the invocation's share of a tile, and gives the statements that write it. Only they
    /// put in the zeros for padding and for the end of `k`, so nothing before them waits for memory.
    pub(super) fn fetch(&self, shader: &mut Shader, factor: Factor, k: &Span) -> Vec<String> {
        let (tile, group_size) = (factor.tile, shader.group_size);
        let count = tile.rows * tile.quads;
        let share = |first: usize| {
            let quads = tile.quads;
            // With whole rows for the group, an invocation keeps its column.
            let (row, quad) = match group_size % quads {
                0 => (format!("local / {quads} + {}", first / quads), format!("local % {quads}")),
                _ => {
                    (format!("(local + {first}) / {quads}"), format!("(local + {first}) % {quads}"))
                }
            };
            let [row, quad] = [row, quad].map(|expression| shader.code.pure("i", expression));
            let (values, mask) = self.load(shader, factor, k, [&row, &quad]);
            let write = tile.write(shader, [&row, &quad], &values, Some(&mask));
            match count - first {
                left if left < group_size => format!("if (local < {left}) {{ {write} }}"),
                _ => write,
            }
        };
        (0..count).step_by(group_size).map(share).collect()
    }

    /// A quad of a tile, and which of its elements count.
    fn load(
        &self,
        shader: &mut Shader,
        factor: Factor,
        k: &Span,
        [row, quad]: [&str; 2],
    ) -> (String, String) {
        let [rows, columns] = if factor.along_rows { [self.side, k] } else { [k, self.side] };
        let column = shader.code.pure("i", format!("{quad} * 4"));
        let (run, in_row) = (k.run(shader), rows.point(shader, self.origin, row));
        let (mut values, mut masks) = (Vec::new(), Vec::new());
        for (lane, point) in columns.quad(shader, &in_row, &column).iter().enumerate() {
            let (value, inside) = shader.load_unmasked(self.access, point);
            let summed = match factor.along_rows {
                true => k.has(shader, &column, lane / run * run),
                false => k.has(shader, row, 0),
            };
            values.push(value);
            masks.push(inside.map_or(summed.clone(), |inside| format!("{summed} & {inside}")));
        }
        let mask = match masks.iter().all(|mask| *mask == masks[0]) {
            true => masks.remove(0),
            false => format!("vec4({})", masks.join(", ")),
        };
        (format!("vec4({})", values.join(", ")), mask)
    }
}
