//! The shader of a contraction. Operands are loaded through their index maps, so a convolution is
//! a matrix product with no copy of its windows.

use gradloom_kernel::{Contraction, Instr, Scalar};

use super::groups;
use crate::plan::tiles::{self, Quad, Source, Span, Sums};
use crate::plan::{Method, Tiling};
use crate::wgsl::{Point, Shader, Template};

/// The rows of tiles whose tasks are in flight together. Their left operand stays in the cache.
const ROWS_IN_A_BAND: usize = 16;

/// The choices of a plan that the text follows.
#[derive(Clone, Copy, Hash)]
pub struct Class {
    pub tiling: Tiling,
    pub in_parts: bool,
}

/// One tile of the result, for one part of the k axes.
struct Task {
    /// The batch and the part.
    origin: Point,
    /// Along m and n.
    sides: [Span; 2],
    k: Span,
    k_end: String,
}

pub fn write(mut shader: Shader, c: &Contraction, class: Class) -> Template {
    let tiling = class.tiling;
    shader.group_size = tiling.group_size();
    let task = Task::find(&mut shader, c, class);
    let dtype = shader.kernel.buffers[c.lhs.buffer].dtype;
    let sums = Sums::new(&mut shader, tiling, dtype);
    let [lhs, rhs] = [(&c.lhs, &task.sides[0]), (&c.rhs, &task.sides[1])]
        .map(|(access, side)| Source::new(access, &task.origin, side));
    if tiling.is_staged() {
        tiles::add_long_product(&mut shader, &sums, [&lhs, &rhs], &task.k, &task.k_end);
    } else {
        multiply_directly(&mut shader, &sums, [&lhs, &rhs], &task, tiling);
    }
    sums.visit(&mut shader, |shader, quads| epilogue(shader, &task, quads));
    shader.finish()
}

impl Task {
    fn find(shader: &mut Shader, c: &Contraction, class: Class) -> Task {
        let Class { tiling, in_parts } = class;
        let [batch_axes, m_axes, n_axes, k_axes] = groups(c);
        let task = match tiling.method {
            Method::Direct => format!("group * {} + local", tiling.group_size()),
            _ => "group".into(),
        };
        let (task, tasks) = (shader.code.pure("task", task), shader.size("tasks"));
        shader.code.line(format!("if ({task} >= {tasks}) {{ return; }}"));

        let (mut rest, tile) = shader.divide(&task, "tiles");
        let band = if tiling.is_staged() { ROWS_IN_A_BAND } else { 1 };
        let places = tiles::in_bands(shader, &tile, ["m_tiles", "n_tiles"], band);
        let sides = [(0, "m", m_axes), (1, "n", n_axes)].map(|(side, name, axes)| Span {
            axes,
            len: shader.size(&format!("{name}_len")),
            start: shader.code.pure(name, format!("{} * {}", places[side], tiling.tile()[side])),
        });

        let mut origin = Point::origin(shader.kernel.axes.len());
        let mut k = Span { axes: k_axes, len: shader.size("k_len"), start: "0".into() };
        let mut k_end = k.len.clone();
        if in_parts {
            let (part, part_len);
            (part, rest) = shader.divide(&rest, "batches");
            part_len = shader.size("part_len");
            origin = shader.run(&origin, k.axes.end..k.axes.end + 1, &part, 1).remove(0);
            k.start = shader.code.pure("k", format!("{part} * {part_len}"));
            k_end = shader.code.pure("k", format!("{0} + min({part_len}, {k_end} - {0})", k.start));
        }
        Task { origin: shader.run(&origin, batch_axes, &rest, 1).remove(0), sides, k, k_end }
    }
}

/// Each invocation loads what it multiplies. The depth divides the last k axis.
fn multiply_directly(
    shader: &mut Shader,
    sums: &Sums,
    operands: [&Source; 2],
    task: &Task,
    tiling: Tiling,
) {
    let k = shader.code.open_for("k", &task.k.start, &task.k_end, tiling.depth);
    let steps = shader.run(&task.origin, task.k.axes.clone(), &k, tiling.depth);
    // A quad of an operand at each step.
    let load = |shader: &mut Shader, side: usize, offset: &str| {
        let quad = |k: &Point| {
            let Source { access, side: span, .. } = operands[side];
            let points = span.quad(shader, k, offset);
            let values = points.iter().map(|point| shader.load(access, Scalar::Int(0), point));
            let values = Vec::from_iter(values).join(", ");
            shader.code.pure("q", format!("vec4({values})"))
        };
        Vec::from_iter(steps.iter().map(quad))
    };
    let Tiling { each, team: [_, lanes], .. } = tiling;
    let column = |quad: usize| {
        let offset = sums.member.quad_start(shader, 1, &quad.to_string());
        load(shader, 1, &offset)
    };
    let rhs = Vec::from_iter((0..each[1] / 4).map(column));
    let member = if lanes == 1 { "0" } else { "local" };
    let share = |first: usize| load(shader, 0, &format!("({member} + {first}) * 4"));
    let shares = Vec::from_iter((0..each[0] / 4).step_by(lanes).map(share));
    for row in 0..each[0] {
        let (quads, owner) = (&shares[row / 4 / lanes], row / 4 % lanes);
        let number = |quad: &String| match lanes {
            1 => format!("{quad}[{}]", row % 4),
            _ => shader.code.here("r", &format!("subgroupShuffle({quad}[{}], {owner}u)", row % 4)),
        };
        let lhs = Vec::from_iter(quads.iter().map(number));
        sums.add_to_row(shader, row, &lhs, &rhs);
    }
    shader.code.close();
}

/// Runs the body on some sums. All loads come before the first store, so they overlap.
fn epilogue(shader: &mut Shader, task: &Task, quads: &[Quad]) {
    let (kernel, [m, n]) = (shader.kernel, &task.sides);
    let stores = Vec::from_iter(&kernel.stores);
    let results = Vec::from_iter(stores.iter().map(|store| store.value));
    let products = (0..kernel.body.len()).filter(|&reg| kernel.body[reg] == Instr::Product);
    let evaluate = |Quad { row, column, values }: &Quad| {
        let row = m.point(shader, &task.origin, row);
        let mut points = n.quad(shader, &row, column);
        for (lane, point) in points.iter_mut().enumerate() {
            let product = shader.code.pure("r", format!("{}[{lane}]", values[0]));
            point.known.extend(products.clone().map(|reg| (reg, product.clone())));
            shader.evaluate(&results, point);
        }
        points
    };
    let (points, run) = (Vec::from_iter(quads.iter().map(evaluate)), n.run(shader));
    for (quad, points) in quads.iter().zip(points) {
        for (number, points) in points.chunks(run).enumerate() {
            let exists = [m.has(shader, &quad.row, 0), n.has(shader, &quad.column, number * run)];
            shader.code.open_if(&exists.join(" & "));
            shader.store(&stores, points);
            shader.code.close();
        }
    }
}
