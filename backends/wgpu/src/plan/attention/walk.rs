//! A workgroup's walk along the keys or the queries, and the block of scores at each step.

use gradloom_kernel::{DType, Scalar};

use super::task::{Task, span};
use super::{Blocks, KEYS, Problem, QUERIES, SHARERS, VALUE_WIDTH, WIDTH};
use crate::plan::tiles::{self, Factor, Fetched, Held, Quad, Source, Span, Sums, Tile};
use crate::wgsl::{Point, Shader};

/// The two products of a block: the scores, and the gradient of the weights. Each has an input
/// along the queries, one along the keys, and the axis that it sums.
const PRODUCTS: [([usize; 2], usize); 2] = [([0, 1], WIDTH), ([4, 2], VALUE_WIDTH)];

/// Inside the loop: some queries and some keys of one head.
pub struct Walk<'a> {
    problem: &'a Problem<'a>,
    blocks: Blocks,
    /// How many of the products it needs.
    products: usize,
    pub origin: Point,
    pub queries: Span,
    keys: Span,
    resident: Option<Resident>,
}

/// Operands that are loaded only once.
struct Resident {
    /// The own rows, for each product that is needed.
    held: Vec<Held>,
    /// The block's other rows, for both products, and those of the next block.
    tiles: [Factor; 2],
    next: [Fetched; 2],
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

pub fn scale(shader: &mut Shader) -> String {
    let scale = shader.param(0, DType::F32);
    shader.code.pure("scale", scale)
}

/// The first key of a task's part, and the end of those that its queries can see.
fn visible_keys(
    shader: &mut Shader,
    problem: &Problem,
    blocks: Blocks,
    task: &Task,
) -> [String; 2] {
    let mut end = span(shader, problem, KEYS).len;
    if problem.attention.causal {
        end = shader.code.pure("end", format!("min({end}, {} + {})", task.rows.start, blocks.own));
    }
    let Some(part) = &task.part else { return ["0".into(), end] };
    let other = blocks.other;
    let each = shader.code.pure("i", format!("(({end} - 1) / (parts * {other}) + 1) * {other}"));
    let first = shader.code.pure("i", format!("{part} * {each}"));
    let end = shader.code.pure("end", format!("min({end}, {first} + {each})"));
    [first, end]
}

impl<'a> Walk<'a> {
    /// Opens the loop over the keys that a task's queries can see, or the two loops over the heads
    /// and the queries that can see its keys.
    pub fn open(
        shader: &mut Shader,
        problem: &'a Problem,
        blocks: Blocks,
        task: &Task,
        products: usize,
    ) -> Walk<'a> {
        let side = usize::from(blocks.axis == KEYS);
        let hold = |&(inputs, summed): &([usize; 2], usize)| {
            let access = &problem.inputs[inputs[side]];
            let (source, k) =
                (Source::new(access, &task.origin, &task.rows), span(shader, problem, summed));
            Held::new(shader, blocks.of_scores(), side, &source, &k)
        };
        let held = blocks.resident.then(|| Vec::from_iter(PRODUCTS[..products].iter().map(hold)));

        let (others, mut origin) =
            (span(shader, problem, [KEYS, QUERIES][side]), task.origin.clone());
        let [first, end] = if blocks.axis == QUERIES {
            visible_keys(shader, problem, blocks, task)
        } else {
            let sharers = span(shader, problem, SHARERS);
            let head = shader.code.open_for("head", "0", &sharers.len, 1);
            origin = shader.run(&origin, sharers.axes, &head, 1).remove(0);
            let first = if problem.attention.causal { &task.rows.start } else { "0" };
            [first.into(), others.len.clone()]
        };
        let fetch = |shader: &mut Shader, start: String| {
            let rows = others.from(shader.code.pure("i", start));
            [(0, "first_rows"), (1, "second_rows")].map(|(product, name)| {
                let (inputs, summed) = PRODUCTS[product];
                let source =
                    Source::new(&problem.inputs[inputs[1 - side]], &origin, &rows).padded();
                let (k, shape) = (span(shader, problem, summed), [blocks.other, blocks.depth]);
                let factor = source.factor(shader, name, &k, shape, blocks.of_scores());
                source.fetch(shader, &factor, &k)
            })
        };
        if blocks.resident {
            fetch(shader, first.clone()).iter().for_each(|rows| rows.write(shader));
        }
        let start = shader.code.open_for("block", &first, &end, blocks.other);
        let resident = held.map(|held| {
            shader.barrier();
            let next = fetch(shader, format!("{start} + {}", blocks.other));
            Resident { held, tiles: next.each_ref().map(|rows| rows.factor.clone()), next }
        });
        let mut spans = [task.rows.clone(), others.from(start)];
        spans.rotate_left(side);
        let [queries, keys] = spans;
        Walk { problem, blocks, products, origin, queries, keys, resident }
    }

    pub fn close(self, shader: &mut Shader) {
        if let Some(Resident { next, .. }) = self.resident {
            shader.barrier();
            next.iter().for_each(|rows| rows.write(shader));
        }
        shader.code.close();
        if self.blocks.axis == KEYS {
            shader.code.close();
        }
    }

    /// The products of the queries and the keys, and perhaps the gradient of the weights.
    pub fn products(&self, shader: &mut Shader) -> Vec<Sums> {
        let product = |(number, &(inputs, summed)): (usize, &([usize; 2], usize))| {
            let sums = Sums::new(shader, self.blocks.of_scores(), DType::F32);
            if let Some(Resident { held, tiles, .. }) = &self.resident {
                sums.add_held(shader, &held[number], &tiles[number]);
                return sums;
            }
            let [lhs, rhs] = [(inputs[0], &self.queries), (inputs[1], &self.keys)]
                .map(|(input, side)| Source::new(&self.problem.inputs[input], &self.origin, side));
            let k = span(shader, self.problem, summed);
            tiles::add_product(shader, &sums, [&lhs, &rhs], &k);
            sums
        };
        PRODUCTS[..self.products].iter().enumerate().map(product).collect()
    }

    /// Declares a tile with a number for each score.
    pub fn tile(shader: &mut Shader, blocks: Blocks, name: &'static str) -> Tile {
        Tile::new(shader, name, blocks.of_scores().tile(), blocks.of_scores(), DType::F32)
    }

    /// Adds to the own rows of an output the other rows of one product's input, weighted by a
    /// tile. With matrices, a barrier must have followed the writing of that.
    pub fn add_rows(
        &self,
        shader: &mut Shader,
        (sums, columns): (&Sums, &Span),
        weights: &Tile,
        product: usize,
    ) {
        let of_queries = self.blocks.axis == QUERIES;
        let weights = Factor { tile: weights.clone(), along_rows: of_queries };
        if let Some(Resident { tiles, .. }) = &self.resident {
            let rows = Factor { along_rows: !tiles[product].along_rows, ..tiles[product].clone() };
            return sums.add(shader, [&weights, &rows], "0");
        }
        let input = &self.problem.inputs[PRODUCTS[product].0[usize::from(of_queries)]];
        let k = if of_queries { &self.keys } else { &self.queries };
        let rows = Source::new(input, &self.origin, columns);
        tiles::add_product_with(shader, sums, &weights, &rows, k);
    }

    /// The scores for a quad whose first values are products of queries and keys.
    pub fn scores(&self, shader: &mut Shader, quad: &Quad) -> Scores {
        let (attention, scale) = (self.problem.attention, scale(shader));
        let has_query = self.queries.has(shader, &quad.row, 0);
        let all = shader.code.pure("i", format!("select(0, {}, {has_query})", self.keys.len));
        let query = self.queries.number(shader, &quad.row, 0);
        let visible =
            if attention.causal { format!("min({all}, {query} + 1)") } else { all.clone() };
        let [exist, mut seen] = [all, visible].map(|end| {
            let left = shader.code.pure("i", format!("{end} - {}", self.keys.start));
            format!("({} + vec4(0, 1, 2, 3) < vec4({left}))", quad.column)
        });
        let mask = self.problem.inputs.get(attention.mask_position()).map(|mask| {
            let in_row = self.queries.point(shader, &self.origin, &quad.row);
            let points = self.keys.quad(shader, &in_row, &quad.column);
            let mask = points.iter().map(|point| shader.load(mask, Scalar::Int(0), point));
            format!("vec4({})", Vec::from_iter(mask).join(", "))
        });
        let (hiding, added) = match attention.mask_dtype() {
            Some(DType::Bool) => (mask, None),
            _ => (None, mask),
        };
        seen.extend(hiding.map(|mask| format!(" & {mask}")));
        let seen = shader.code.pure("ok", seen);
        let mut values = format!("scores_or_hidden({} * {scale}, {seen})", quad.values[0]);
        if let Some(mask) = added {
            values = format!("scores_or_hidden({values} + {mask}, {exist})");
        }
        Scores { values: shader.code.pure("q", values), exist, seen }
    }
}
