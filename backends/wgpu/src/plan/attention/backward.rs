//! The backward shaders of attention, which compute each block of weights again.

use gradloom_kernel::{Access, DType, Scalar};

use super::task::Task;
use super::walk::{Scores, Walk, scale};
use super::{Blocks, Problem, ROWS_AND_COLUMNS, statistic};
use crate::plan::tiles::{Member, Share, Sums, Tile};
use crate::wgsl::{Shader, Template};

/// In the order of the outputs.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Gradient {
    Query,
    Key,
    Value,
}

impl Gradient {
    /// The axes of its rows and of its columns.
    pub fn axes(self) -> [usize; 2] {
        ROWS_AND_COLUMNS[self as usize]
    }

    /// The product whose input it sums: the scores' for a key or a query, or else the other.
    fn product(self) -> usize {
        usize::from(self == Gradient::Value)
    }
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
    let task = Task::find(&mut shader, problem, blocks);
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
    let start = |(&gradient, name): (&Gradient, _)| {
        let sums = Sums::new(shader, blocks.of_outputs(), DType::F32);
        let columns = task.columns(shader, problem, gradient.axes()[1]);
        ((gradient, Walk::tile(shader, blocks, name)), (sums, columns))
    };
    let (tiles, outputs): (Vec<_>, Vec<_>) =
        gradients.iter().zip(["lhs_tile", "second_tile"]).map(start).unzip();
    let share = Member::new(shader, blocks.of_scores()).share(shader);

    let products = if gradients == [Gradient::Value] { 1 } else { 2 };
    let walk = Walk::open(shader, problem, blocks, task, products);
    let [shifts, norms] = [0, 1].map(|column| statistic(&problem.inputs[5], column));
    fill_tiles(shader, &walk, &share, &[&shifts, &norms, means][..1 + products], &tiles);
    if blocks.resident {
        shader.barrier();
    }
    for ((gradient, tile), (sums, columns)) in tiles.iter().zip(&outputs) {
        walk.add_rows(shader, (sums, columns), tile, gradient.product());
    }
    walk.close(shader);

    for (&gradient, (sums, columns)) in gradients.iter().zip(&outputs) {
        let factor = if gradient == Gradient::Value { "1.0".into() } else { scale(shader) };
        let output = &problem.outputs[gradient as usize];
        task.store(shader, (output, columns), sums, |_| factor.clone());
    }
}

/// Writes the block's weights for the gradient of the value, and the gradients of its scores for
/// the others. `of_rows` has the shifts, the norms and, for those others, the means.
fn fill_tiles(
    shader: &mut Shader,
    walk: &Walk,
    share: &Share,
    of_rows: &[&Access],
    tiles: &[(Gradient, Tile)],
) {
    // These are on their way from memory while the products are summed.
    let load = |row: &String| {
        let point = walk.queries.point(shader, &walk.origin, row);
        Vec::from_iter(of_rows.iter().map(|access| shader.load(access, Scalar::Int(0), &point)))
    };
    let of_rows = Vec::from_iter(share.rows.iter().map(load));
    let products = walk.products(shader);
    for (quads, of_row) in Sums::share_out(shader, &products, share).iter().zip(of_rows) {
        for quad in quads {
            let Scores { values, exist, seen } = walk.scores(shader, quad);
            let weights = format!("exponentials({values}, {}) * {}", of_row[0], of_row[1]);
            let weights = shader.code.pure("q", weights);
            for (gradient, tile) in tiles {
                let (values, counts) = match gradient {
                    Gradient::Value => (weights.clone(), &exist),
                    _ => (format!("{weights} * ({} - {})", quad.values[1], of_row[2]), &seen),
                };
                tile.write(shader, quad, &format!("select(vec4f(), {values}, {counts})"));
            }
        }
    }
}
