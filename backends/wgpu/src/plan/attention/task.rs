//! The part of attention's outputs that one workgroup makes.

use std::ops::Range;

use gradloom_kernel::{Access, DType};

use super::{Blocks, KEYS, PARTS, Problem, QUERIES, SHARERS};
use crate::plan::tiles::{self, Quad, Span, Sums};
use crate::wgsl::{Point, Recipe, Shader, Size, Word};

/// The heads whose tasks take turns, longest first. Their keys stay in the cache together.
const HEADS_IN_A_BAND: usize = 32;

/// Some columns of a block of rows of the outputs, for one head and one part of the keys.
pub struct Task {
    pub origin: Point,
    /// Along the queries or the keys.
    pub rows: Span,
    /// The first of the columns.
    pub column: String,
    /// The number of the part, if the keys are split.
    pub part: Option<String>,
}

/// The axes of the heads that have tasks of their own, if the rows of those run along `axis`.
pub fn heads(axis: usize) -> Range<usize> {
    if axis == KEYS { 0..SHARERS } else { 0..QUERIES }
}

impl Task {
    /// The task of this workgroup.
    pub fn find(shader: &mut Shader, problem: &Problem, blocks: Blocks) -> Task {
        shader.group_size = blocks.of_scores().group_size();
        let (mut rest, column) = shader.divide("group", "across");
        let (mut origin, mut part) = (Point::origin(shader.kernel.axes.len()), None);
        if problem.parts() > 1 {
            let number;
            (rest, number) = shader.divide(&rest, "parts");
            origin = shader.run(&origin, PARTS..PARTS + 1, &number, 1).remove(0);
            part = Some(number);
        }
        let band = if problem.attention.causal { HEADS_IN_A_BAND } else { 1 };
        let [head, mut block] = tiles::in_bands(shader, &rest, ["heads", "down"], band);
        if blocks.axis == QUERIES {
            // Under causality the last queries have the most work.
            block = format!("(down - 1 - {block})");
        }
        let start = shader.code.pure("i", format!("{block} * {}", blocks.own));
        Task {
            origin: shader.run(&origin, heads(blocks.axis), &head, 1).remove(0),
            rows: span(shader, problem, blocks.axis).from(start),
            column: shader.code.pure("i", format!("{column} * {}", blocks.columns)),
            part,
        }
    }

    /// The task's columns along an axis.
    pub fn columns(&self, shader: &mut Shader, problem: &Problem, axis: usize) -> Span {
        span(shader, problem, axis).from(self.column.clone())
    }

    /// Stores the task's part of an output, each row times a factor.
    pub fn store(
        &self,
        shader: &mut Shader,
        (output, columns): (&Access, &Span),
        sums: &Sums,
        factor: impl Fn(&str) -> String,
    ) {
        sums.visit(shader, |shader, quads| {
            let run = columns.run(shader);
            for Quad { row, column, values } in quads {
                let scaled = shader.code.here("q", &format!("{} * {}", values[0], factor(row)));
                let in_row = self.rows.point(shader, &self.origin, row);
                let points = columns.quad(shader, &in_row, column);
                for first in (0..4).step_by(run) {
                    let values = Vec::from_iter(
                        (first..first + run).map(|lane| format!("{scaled}[{lane}]")),
                    );
                    let exists =
                        [self.rows.has(shader, row, 0), columns.has(shader, column, first)];
                    shader.code.open_if(&exists.join(" & "));
                    shader.store_values(output, &points[first..first + run], &values);
                    shader.code.close();
                }
            }
        });
    }
}

/// All of an axis.
pub fn span(shader: &mut Shader, problem: &Problem, axis: usize) -> Span {
    let name = format!("len{axis}");
    let len = match axis {
        // It bounds a loop with barriers, so it must be a plain word, which a browser sees is uniform.
        KEYS if problem.attention.open => {
            shader.word(&name, Recipe::Known(Word::Param(problem.kernel.params - 1, DType::I32, 0)))
        }
        _ => shader.word(&name, Recipe::Count(Size::Axis(axis))),
    };
    Span { axes: axis..axis + 1, len, start: "0".into() }
}
