//! What the passes of attention share: a workgroup's task, and a block of scores.

use std::ops::Range;

use gradloom_kernel::{Access, DType, Scalar};

use super::{Blocks, KEYS, Problem, QUERIES, SHARERS, VALUE_WIDTH, WIDTH};
use crate::plan::tiles::{self, Quad, Source, Span, Sums};
use crate::wgsl::{Point, Recipe, Shader, Size, Word};

/// Some columns of a block of rows of the outputs, for one head.
pub struct Task {
    pub origin: Point,
    /// Along the queries or the keys.
    pub rows: Span,
    /// The first of the columns.
    pub column: String,
}

/// The axes of the heads that have tasks of their own, if the rows of those run along `axis`.
pub fn heads(axis: usize) -> Range<usize> {
    if axis == KEYS { 0..SHARERS } else { 0..QUERIES }
}

impl Task {
    /// The task of this workgroup, whose rows run along `axis`.
    pub fn find(shader: &mut Shader, problem: &Problem, blocks: Blocks, axis: usize) -> Task {
        shader.group_size = blocks.tiling(blocks.size).group_size();
        let tasks = shader.size("tasks");
        shader.code.line(format!("if (group >= {tasks}) {{ return; }}"));
        let (rest, column) = shader.divide("group", "across");
        let (head, mut block) = shader.divide(&rest, "down");
        if axis == QUERIES {
            // Under causality the last queries have the most work, so they start first.
            block = format!("(down - 1 - {block})");
        }
        let start = shader.code.pure("i", format!("{block} * {}", blocks.size));
        Task {
            origin: shader
                .run(&Point::origin(shader.kernel.axes.len()), heads(axis), &head, 1)
                .remove(0),
            rows: span(shader, problem, axis).from(start),
            column: shader.code.pure("i", format!("{column} * {}", blocks.columns)),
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
        Sums::visit(shader, &[sums], |shader, quads| {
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

pub fn scale(shader: &mut Shader) -> String {
    let scale = shader.param(0, DType::F32);
    shader.code.pure("scale", scale)
}

/// Some queries and some keys of one head.
pub struct Block<'a> {
    pub problem: &'a Problem<'a>,
    pub blocks: Blocks,
    pub origin: Point,
    pub queries: Span,
    pub keys: Span,
}

/// The scores of a quad. Each field names a vector.
pub struct Scores {
    /// With the mask, and minus infinity where hidden.
    pub values: String,
    /// Whether the query and the key exist.
    pub exist: String,
    /// Whether they do, and neither causality nor a `bool` mask hides them.
    pub seen: String,
}

impl<'a> Block<'a> {
    /// Opens the loop over the blocks of keys that a task's queries can see.
    pub fn open_keys(
        shader: &mut Shader,
        problem: &'a Problem,
        blocks: Blocks,
        task: &Task,
    ) -> Block<'a> {
        let (queries, keys) = (task.rows.clone(), span(shader, problem, KEYS));
        let mut end = keys.len.clone();
        if problem.attention.causal {
            end =
                shader.code.pure("end", format!("min({end}, {} + {})", queries.start, blocks.size));
        }
        let keys = keys.from(shader.code.open_for("key", "0", &end, blocks.size));
        Block { problem, blocks, origin: task.origin.clone(), queries, keys }
    }

    /// Opens the two loops over the heads and the blocks of queries that can see a task's keys.
    pub fn open_queries(
        shader: &mut Shader,
        problem: &'a Problem,
        blocks: Blocks,
        task: &Task,
    ) -> Block<'a> {
        let (queries, keys) = (span(shader, problem, QUERIES), task.rows.clone());
        let sharers = span(shader, problem, SHARERS);
        let head = shader.code.open_for("head", "0", &sharers.len, 1);
        let origin = shader.run(&task.origin, sharers.axes, &head, 1).remove(0);
        let first = if problem.attention.causal { &keys.start } else { "0" };
        let queries = queries.from(shader.code.open_for("query", first, &queries.len, blocks.size));
        Block { problem, blocks, origin, queries, keys }
    }

    /// The products of the rows of two inputs, one along the queries and one along the keys.
    fn products(&self, shader: &mut Shader, inputs: [usize; 2], along: usize) -> Sums {
        let sums = Sums::new(shader, self.blocks.tiling(self.blocks.size), DType::F32);
        let [lhs, rhs] =
            [(inputs[0], &self.queries), (inputs[1], &self.keys)].map(|(input, side)| Source {
                access: &self.problem.inputs[input],
                origin: &self.origin,
                side,
            });
        let k = span(shader, self.problem, along);
        tiles::add_product(shader, &sums, [&lhs, &rhs], &k);
        sums
    }

    pub fn queries_by_keys(&self, shader: &mut Shader) -> Sums {
        self.products(shader, [0, 1], WIDTH)
    }

    /// The gradient of the weights.
    pub fn weight_gradients(&self, shader: &mut Shader) -> Sums {
        self.products(shader, [4, 2], VALUE_WIDTH)
    }

    /// The scores for a quad whose first values are products of queries and keys.
    pub fn scores(&self, shader: &mut Shader, quad: &Quad) -> Scores {
        let (attention, scale) = (self.problem.attention, scale(shader));
        let query = self.queries.number(shader, &quad.row, 0);
        let key = self.keys.number(shader, &quad.column, 0);
        let keys = shader.code.pure("q", format!("{key} + vec4(0, 1, 2, 3)"));
        let has_query = self.queries.has(shader, &quad.row, 0);
        let exist = shader
            .code
            .pure("ok", format!("vec4({has_query}) & ({keys} < vec4({}))", self.keys.len));
        let (mut seen, mut added) = (exist.clone(), None);
        if attention.causal {
            seen += &format!(" & ({keys} <= vec4({query}))");
        }
        if let Some(mask) = self.problem.inputs.get(attention.mask_position()) {
            let in_row = self.queries.point(shader, &self.origin, &quad.row);
            let points = self.keys.quad(shader, &in_row, &quad.column);
            let mask = points.iter().map(|point| shader.load(mask, Scalar::Int(0), point));
            let mask = format!("vec4({})", Vec::from_iter(mask).join(", "));
            match attention.mask_dtype() {
                Some(DType::Bool) => seen += &format!(" & {mask}"),
                _ => added = Some(mask),
            }
        }
        let seen = shader.code.pure("ok", seen);
        let mut values = format!("scores_or_hidden({} * {scale}, {seen})", quad.values[0]);
        if let Some(mask) = added {
            values = format!("opaque_quad({values} + {mask})");
        }
        Scores { values: shader.code.pure("q", values), exist, seen }
    }
}
