//! The forward shader of attention. It walks the keys twice, first for the greatest score of each
//! query, since the rows of a cooperative matrix cannot be scaled as that grows.

use gradloom_kernel::DType;

use super::block::{Block, Task};
use super::{Blocks, Problem, QUERIES, VALUE_WIDTH, statistic};
use crate::plan::tiles::{self, Factor, Quad, Source, Sums, Tile};
use crate::wgsl::{Shader, Template};

pub fn write(mut shader: Shader, problem: &Problem, blocks: Blocks) -> Template {
    let task = Task::find(&mut shader, problem, blocks, QUERIES);
    let folds = Folds::new(&mut shader, blocks.size);
    find_shifts(&mut shader, problem, blocks, &task, &folds);
    weigh_values(&mut shader, problem, blocks, &task, &folds);
    shader.finish()
}

/// Leaves each query's shift in `shifts`, and zeros in the folds.
fn find_shifts(shader: &mut Shader, problem: &Problem, blocks: Blocks, task: &Task, folds: &Folds) {
    folds.for_each_row(shader, "-infinity()", "max", |_, _, _| {});
    let block = Block::open_keys(shader, problem, blocks, task);
    let products = block.queries_by_keys(shader);
    Sums::visit(shader, &[&products], |shader, quads| {
        for quad in quads {
            let (scores, fold) = (block.scores(shader, quad), folds.of(quad));
            shader.code.line(format!(
                "{fold} = max({fold}, greatest_score({}, {}));",
                scores.values, scores.exist
            ));
        }
    });
    shader.code.close();
    shader.workgroup_array("shifts", "f32", blocks.size);
    folds.for_each_row(shader, "0.0", "max", |shader, row, greatest| {
        shader
            .code
            .line(format!("shifts[{row}] = select(0.0, {greatest}, is_finite({greatest}));"));
    });
}

fn weigh_values(
    shader: &mut Shader,
    problem: &Problem,
    blocks: Blocks,
    task: &Task,
    folds: &Folds,
) {
    let result = Sums::new(shader, blocks.tiling(blocks.columns), DType::F32);
    let columns = task.columns(shader, problem, VALUE_WIDTH);
    let block = Block::open_keys(shader, problem, blocks, task);
    let products = block.queries_by_keys(shader);
    let tile = Tile::new(shader, "lhs_tile", [blocks.size; 2], &result);
    shader.barrier();
    Sums::visit(shader, &[&products], |shader, quads| {
        for quad @ Quad { row, column, .. } in quads {
            let (scores, fold) = (block.scores(shader, quad), folds.of(quad));
            let weights =
                format!("exponentials({}, shifts[{row}], {})", scores.values, scores.exist);
            let weights = shader.code.here("q", &weights);
            shader.code.line(format!("{fold} += dot({weights}, vec4(1.0));"));
            let write = tile.write(shader, [row, &format!("({column} >> 2u)")], &weights, None);
            shader.code.line(write);
        }
    });
    let values = Source { access: &problem.inputs[2], origin: &task.origin, side: &columns };
    tiles::add_product_with(
        shader,
        &result,
        Factor { tile, along_rows: true },
        &values,
        &block.keys,
    );
    shader.code.close();

    shader.workgroup_array("norms", "f32", blocks.size);
    folds.for_each_row(shader, "0.0", "sum_of_two", |shader, row, sum| {
        shader.code.line(format!("norms[{row}] = select(1.0 / {sum}, 1.0, eq_f32({sum}, 0.0));"));
        let Some(statistics) = problem.outputs.get(1) else { return };
        let (point, exists) =
            (task.rows.point(shader, &task.origin, row), task.rows.has(shader, row, 0));
        shader.code.open_if(&format!("{exists} & ({} == 0)", task.column));
        for (column, values) in [(0, "shifts"), (1, "norms")] {
            let (access, value) = (statistic(statistics, column), format!("{values}[{row}]"));
            shader.store_values(&access, std::slice::from_ref(&point), &[value]);
        }
        shader.code.close();
    });
    task.store(shader, (&problem.outputs[0], &columns), &result, |row| format!("norms[{row}]"));
}

/// A running fold in workgroup memory for each quad of a block, which only its visitor touches.
struct Folds {
    rows: usize,
    quads: usize,
}

impl Folds {
    fn new(shader: &mut Shader, size: usize) -> Folds {
        let folds = Folds { rows: size, quads: size / 4 };
        shader.workgroup_array("folds", "f32", folds.rows * (folds.quads + 1));
        folds
    }

    fn of(&self, quad: &Quad) -> String {
        format!("folds[{} * {} + ({} >> 2u)]", quad.row, self.quads + 1, quad.column)
    }

    /// Joins the folds of each row with a function, restarts them, and hands on the row and the result.
    fn for_each_row(
        &self,
        shader: &mut Shader,
        restart: &str,
        join: &str,
        then: impl FnOnce(&mut Shader, &str, &str),
    ) {
        shader.barrier();
        let row = shader.code.open_for("row", "local", &self.rows.to_string(), shader.group_size);
        let places =
            (0..self.quads).map(|quad| format!("folds[{row} * {} + {quad}]", self.quads + 1));
        let total = places.clone().reduce(|total, place| format!("{join}({total}, {place})"));
        let total = shader.code.here("r", &total.expect("a block has columns"));
        places.for_each(|place| shader.code.line(format!("{place} = {restart};")));
        then(shader, &row, &total);
        shader.code.close();
        shader.barrier();
    }
}
