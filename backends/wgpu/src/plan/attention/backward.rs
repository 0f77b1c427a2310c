//! The backward shaders of attention, which compute each block of weights again.

use gradloom_kernel::{Access, DType, Scalar};

use super::block::{Block, Task, scale};
use super::{Blocks, KEYS, Problem, QUERIES, ROWS_AND_COLUMNS, statistic};
use crate::plan::tiles::{self, Factor, Source, Sums, Tile};
use crate::wgsl::{Shader, Template};

/// In the order of the outputs.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Gradient {
    Query,
    Key,
    Value,
}

impl Gradient {
    /// The axis of its columns.
    pub fn columns(self) -> usize {
        ROWS_AND_COLUMNS[self as usize][1]
    }

    /// The input whose rows it sums: the key, the query, or the result's gradient.
    fn summed(self) -> usize {
        [1, 0, 4][self as usize]
    }
}

/// The axis along which the rows of some gradients run, or with none those of the result.
pub fn rows_of(gradients: &[Gradient]) -> usize {
    if matches!(gradients, [] | [Gradient::Query]) { QUERIES } else { KEYS }
}

/// The shader for the gradient of the query, or for one or both of the others. `means` has the
/// product of each row of the result and of its gradient.
pub fn write(
    mut shader: Shader,
    problem: &Problem,
    blocks: Blocks,
    means: &Access,
    gradients: &[Gradient],
) -> Template {
    let task = Task::find(&mut shader, problem, blocks, rows_of(gradients));
    write_task(&mut shader, problem, blocks, &task, means, gradients);
    shader.finish()
}

fn write_task(
    shader: &mut Shader,
    problem: &Problem,
    blocks: Blocks,
    task: &Task,
    means: &Access,
    gradients: &[Gradient],
) {
    let of_queries = gradients == [Gradient::Query];
    let start = |(&gradient, name): (&Gradient, _)| {
        let sums = Sums::new(shader, blocks.tiling(blocks.columns), DType::F32);
        let tile = Tile::new(shader, name, [blocks.size; 2], &sums);
        (gradient, sums, tile, task.columns(shader, problem, gradient.columns()))
    };
    let outputs = Vec::from_iter(gradients.iter().zip(["lhs_tile", "second_tile"]).map(start));

    let open = if of_queries { Block::open_keys } else { Block::open_queries };
    let block = open(shader, problem, blocks, task);
    let tiles = Vec::from_iter(outputs.iter().map(|&(gradient, _, tile, _)| (gradient, tile)));
    fill_tiles(shader, &block, means, &tiles);
    for (gradient, sums, tile, columns) in &outputs {
        let rows = Source {
            access: &problem.inputs[gradient.summed()],
            origin: &block.origin,
            side: columns,
        };
        let k = if of_queries { &block.keys } else { &block.queries };
        tiles::add_product_with(
            shader,
            sums,
            Factor { tile: *tile, along_rows: of_queries },
            &rows,
            k,
        );
    }
    (0..if of_queries { 1 } else { 2 }).for_each(|_| shader.code.close());

    for (gradient, sums, _, columns) in &outputs {
        let factor = if *gradient == Gradient::Value { "1.0".into() } else { scale(shader) };
        task.store(shader, (&problem.outputs[*gradient as usize], columns), sums, |_| {
            factor.clone()
        });
    }
}

/// Writes the block's weights for the gradient of the value, and the gradients of its scores for
/// the others.
fn fill_tiles(shader: &mut Shader, block: &Block, means: &Access, tiles: &[(Gradient, Tile)]) {
    let mut products = vec![block.queries_by_keys(shader)];
    if tiles.iter().any(|(gradient, _)| *gradient != Gradient::Value) {
        products.push(block.weight_gradients(shader));
    }
    shader.barrier();
    Sums::visit(shader, &Vec::from_iter(&products), |shader, quads| {
        for quad in quads {
            let (scores, row) =
                (block.scores(shader, quad), block.queries.point(shader, &block.origin, &quad.row));
            let statistics = [0, 1].map(|column| statistic(&block.problem.inputs[5], column));
            let [shift, norm] = statistics.map(|access| shader.load(&access, Scalar::Int(0), &row));
            let weights = format!("exponentials({}, {shift}, vec4(true)) * {norm}", scores.values);
            let weights = shader.code.pure("q", weights);
            for (gradient, tile) in tiles {
                let (values, mask) = match gradient {
                    Gradient::Value => (weights.clone(), &scores.exist),
                    _ => {
                        let mean = shader.load(means, Scalar::Int(0), &row);
                        (format!("{weights} * ({} - {mean})", quad.values[1]), &scores.seen)
                    }
                };
                let write = tile.write(
                    shader,
                    [&quad.row, &format!("({} >> 2u)", quad.column)],
                    &values,
                    Some(mask),
                );
                shader.code.line(write);
            }
        }
    });
}
