//! Loads the operands of a product through their index maps.

use std::ops::Range;

use gradloom_kernel::Access;

use super::{Factor, Tile};
use crate::plan::{Tiling, longest_run};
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
    origin: &'a Point,
    /// The axes along which the product's rows or columns run.
    pub side: &'a Span,
    /// Whether it is zero past the end of those. Otherwise it repeats itself.
    padded: bool,
}

/// An invocation's share of a tile, on its way from memory.
pub struct Fetched {
    pub factor: Factor,
    /// Only these statements put in the zeros for padding and for the end of `k`, so nothing before
    /// them waits for memory.
    writes: Vec<String>,
}

impl Fetched {
    pub fn write(&self, shader: &mut Shader) {
        self.writes.iter().for_each(|write| shader.code.line(write));
    }
}

impl<'a> Source<'a> {
    pub fn new(access: &'a Access, origin: &'a Point, side: &'a Span) -> Source<'a> {
        Source { access, origin, side, padded: false }
    }

    /// The same for a tile that is summed along its side too, in another product.
    pub fn padded(self) -> Source<'a> {
        Source { padded: true, ..self }
    }

    /// Declares a tile for it, whose rows run the way that memory does.
    pub fn factor(
        &self,
        shader: &mut Shader,
        name: &'static str,
        k: &Span,
        [side, depth]: [usize; 2],
        tiling: Tiling,
    ) -> Factor {
        let along_rows = is_nearer(self.access, k.axes.end - 1, self.side.axes.end - 1);
        let shape = if along_rows { [side, depth] } else { [depth, side] };
        let dtype = shader.kernel.buffers[self.access.buffer].dtype;
        Factor { tile: Tile::new(shader, name, shape, tiling, dtype), along_rows }
    }

    /// Loads the invocation's share of a tile.
    pub fn fetch(&self, shader: &mut Shader, factor: &Factor, k: &Span) -> Fetched {
        let (tile, group_size) = (&factor.tile, shader.group_size);
        let spans = if factor.along_rows { [self.side, k] } else { [k, self.side] };
        let by_octets = tile.for_matrices && shader.has_octets(self.access, spans[1].axes.end - 1);
        let run = if by_octets { 2 } else { 1 };
        let (across, count) = (tile.quads / run, tile.rows * tile.quads / run);
        let share = |first: usize| {
            // With whole rows for the group, an invocation keeps its column.
            let (row, place) = match group_size % across {
                0 => {
                    (format!("local / {across} + {}", first / across), format!("local % {across}"))
                }
                _ => (
                    format!("(local + {first}) / {across}"),
                    format!("(local + {first}) % {across}"),
                ),
            };
            let [row, quad, column] =
                [row, format!("{place} * {run}"), format!("{place} * {}", 4 * run)]
                    .map(|expression| shader.code.pure("i", expression));
            let at = tile.position_of(shader, [&row, &quad]);
            let write = match by_octets {
                true => self.load_octet(shader, factor, spans, [&row, &column], &at),
                false => self.load_quad(shader, factor, spans, [&row, &column], &at),
            };
            match count - first {
                left if left < group_size => format!("if (local < {left}) {{ {write} }}"),
                _ => write,
            }
        };
        Fetched {
            writes: (0..count).step_by(group_size).map(share).collect(),
            factor: factor.clone(),
        }
    }

    /// Whether an element of a tile counts, as far as the ends of the spans go.
    fn counts(
        &self,
        shader: &mut Shader,
        factor: &Factor,
        [rows, columns]: [&Span; 2],
        [row, column]: [&str; 2],
        lane: usize,
    ) -> Vec<String> {
        let mut all = Vec::new();
        if self.padded || !factor.along_rows {
            all.push(rows.has(shader, row, 0));
        }
        if self.padded || factor.along_rows {
            let run = columns.run(shader);
            all.push(columns.has(shader, column, lane / run * run));
        }
        all
    }

    /// Loads a quad of a tile, and gives the statement that writes it at a position.
    fn load_quad(
        &self,
        shader: &mut Shader,
        factor: &Factor,
        spans: [&Span; 2],
        place: [&str; 2],
        at: &str,
    ) -> String {
        let in_row = spans[0].point(shader, self.origin, place[0]);
        let (mut values, mut masks) = (Vec::new(), Vec::new());
        for (lane, point) in spans[1].quad(shader, &in_row, place[1]).iter().enumerate() {
            let (value, inside) = shader.load_unmasked(self.access, point);
            let mut all = self.counts(shader, factor, spans, place, lane);
            all.extend(inside);
            values.push(value);
            masks.push(all.join(" & "));
        }
        let mask = match masks.iter().all(|mask| *mask == masks[0]) {
            true => masks.remove(0),
            false => format!("vec4({})", masks.join(", ")),
        };
        let (quad, values) = (format!("vec4<{}>", factor.tile.array.scalar), values.join(", "));
        factor.tile.array.write(at, &format!("select({quad}(), {quad}(vec4({values})), {mask})"))
    }

    /// The same for two quads of `f16`, which are adjacent and aligned in memory.
    fn load_octet(
        &self,
        shader: &mut Shader,
        factor: &Factor,
        spans: [&Span; 2],
        place: [&str; 2],
        at: &str,
    ) -> String {
        let in_row = spans[0].point(shader, self.origin, place[0]);
        let first = format!("min({}, {} - 8)", spans[1].number(shader, place[1], 0), spans[1].len);
        let first = shader.run(&in_row, spans[1].axes.clone(), &first, 1).remove(0);
        let (words, inside) = shader.load_octet(self.access, &first);
        let mut all = self.counts(shader, factor, spans, place, 0);
        all.extend(inside);
        let [low, high] = [(0, "xy"), (1, "zw")].map(|(quad, half)| {
            factor
                .tile
                .array
                .write(&format!("{at} + {quad}"), &format!("bitcast<vec4h>(octet.{half})"))
        });
        format!("{{ let octet = select(vec4u(), {words}, {}); {low} {high} }}", all.join(" & "))
    }
}
