//! The forward shader of attention. It walks the keys once, with a running softmax: a weight is
//! `exp(score - shift)`, and what has been summed is scaled down whenever a row's shift grows.

use gradloom_kernel::DType;

use super::task::Task;
use super::walk::Walk;
use super::{Blocks, Problem, VALUE_WIDTH, statistic};
use crate::plan::tiles::{Member, Quad, Share, Sums, Tile};
use crate::wgsl::{Shader, Template};

/// Scaling the rows of cooperative matrices is dear, so with them a shift moves only when a score
/// passes it by this much. A weight is then at most e⁸, which fits `f16`.
const SLACK_OF_MATRICES: f32 = 8.0;

/// The variables of one query.
struct Row {
    greatest: String,
    /// Always finite.
    shift: String,
    /// Of the invocation's own weights.
    sum: String,
}

struct Softmax {
    share: Share,
    rows: Vec<Row>,
    has_matrices: bool,
}

pub fn write(mut shader: Shader, problem: &Problem, blocks: Blocks) -> Template {
    let task = Task::find(&mut shader, problem, blocks);
    write_task(&mut shader, problem, blocks, &task);
    shader.finish()
}

fn write_task(shader: &mut Shader, problem: &Problem, blocks: Blocks, task: &Task) {
    let (result, softmax) =
        (Sums::new(shader, blocks.of_outputs(), DType::F32), Softmax::new(shader, blocks));
    let (weights, columns) =
        (Walk::tile(shader, blocks, "lhs_tile"), task.columns(shader, problem, VALUE_WIDTH));

    let walk = Walk::open(shader, problem, blocks, task, 1);
    let products = walk.products(shader);
    let quads = Sums::share_out(shader, &products, &softmax.share);
    softmax.advance(shader, &walk, &quads, &weights, &result);
    walk.add_rows(shader, (&result, &columns), &weights, 1);
    walk.close(shader);

    softmax.finish(shader, problem, task);
    task.store(shader, (&problem.outputs[0], &columns), &result, |row| format!("factors[{row}]"));
}

impl Softmax {
    fn new(shader: &mut Shader, blocks: Blocks) -> Softmax {
        let share = Member::new(shader, blocks.of_scores()).share(shader);
        let row = |_| Row {
            greatest: shader.code.variable("greatest", "-infinity()"),
            shift: shader.code.variable("shift", "finite_score(-infinity())"),
            sum: shader.code.variable("sum", "0.0"),
        };
        let rows = share.rows.iter().map(row).collect();
        let has_matrices = blocks.of_scores().matrices().is_some();
        shader.workgroup_array("factors", "f32", share.height);
        if has_matrices {
            // Whether some row of the result must be scaled.
            shader.workgroup_array("moved", "atomic<i32>", 1);
            shader.code.line("atomicStore(&moved[0], 0);");
        }
        Softmax { share, rows, has_matrices }
    }

    /// Folds a number of each row over the invocations that share the row.
    fn join(&self, shader: &mut Shader, function: &str, values: Vec<String>) -> Vec<String> {
        let Share { rows, sharers, place, height, .. } = &self.share;
        if *sharers == 1 {
            return values;
        }
        let at = |row: &str, place: &str| format!("folds[{row} * {} + {place}]", sharers + 1);
        shader.workgroup_array("folds", "f32", height * (sharers + 1));
        for (row, value) in rows.iter().zip(values) {
            shader.code.line(format!("{} = {value};", at(row, place)));
        }
        shader.barrier();
        let total = |row: &String| {
            let all = (0..*sharers).map(|place| at(row, &place.to_string()));
            shader.code.here("r", &fold(function, all))
        };
        rows.iter().map(total).collect()
    }

    /// Takes in a block of products: writes their weights, and scales the result to suit those.
    fn advance(
        &self,
        shader: &mut Shader,
        walk: &Walk,
        quads: &[Vec<Quad>],
        weights: &Tile,
        result: &Sums,
    ) {
        let of_row = |quads: &Vec<Quad>| {
            Vec::from_iter(quads.iter().map(|quad| walk.scores(shader, quad).values))
        };
        let scores = Vec::from_iter(quads.iter().map(of_row));
        let most =
            |scores: &Vec<String>| format!("greatest_of({})", fold("max", scores.iter().cloned()));
        let most = self.join(shader, "max", scores.iter().map(most).collect());
        let (slack, mut factors) =
            (if self.has_matrices { SLACK_OF_MATRICES } else { 0.0 }, Vec::new());
        for (number, Row { greatest, shift, sum }) in self.rows.iter().enumerate() {
            shader.code.line(format!("{greatest} = max({greatest}, {});", most[number]));
            let moves =
                shader.code.here("ok", &format!("finite_score({greatest}) - {shift} > {slack:?}"));
            let new = shader
                .code
                .here("r", &format!("select({shift}, finite_score({greatest}), {moves})"));
            let factor = shader
                .code
                .here("r", &format!("select(1.0, exponential({shift}, {new}), {moves})"));
            if self.has_matrices {
                self.publish(shader, number, &factor);
                shader.code.line(format!(
                    "if ({moves} & !eq_f32({sum}, 0.0)) {{ atomicStore(&moved[0], 1); }}"
                ));
            }
            let weigh = |(quad, scores): (&Quad, &String)| {
                let values = shader.code.here("q", &format!("exponentials({scores}, {new})"));
                weights.write(shader, quad, &values);
                values
            };
            let all = Vec::from_iter(quads[number].iter().zip(&scores[number]).map(weigh));
            let added = format!("sum_of_quad({})", all.join(" + "));
            shader.code.line(format!("{sum} = {sum} * {factor} + {added};"));
            shader.code.line(format!("{shift} = {new};"));
            factors.push(factor);
        }
        if !self.has_matrices {
            return result.scale_own_rows(shader, &factors);
        }
        shader.code.open_if("workgroupUniformLoad(&moved[0]) == 1");
        shader.code.line("atomicStore(&moved[0], 0);");
        result.scale_staged_rows(shader, "factors");
        shader.code.close();
    }

    /// Writes the factor of one of the invocation's rows to `factors`.
    fn publish(&self, shader: &mut Shader, number: usize, factor: &str) {
        let Share { rows, place, .. } = &self.share;
        shader.code.line(format!("if ({place} == 0) {{ factors[{}] = {factor}; }}", rows[number]));
    }

    /// Stores the statistics, and leaves what the result must be multiplied by in `factors`. A part
    /// of the keys is not normalised, and its statistics are its greatest score and its sum.
    fn finish(&self, shader: &mut Shader, problem: &Problem, task: &Task) {
        let sums =
            self.join(shader, "sum_of_two", self.rows.iter().map(|it| it.sum.clone()).collect());
        for (number, (Row { greatest, shift, .. }, sum)) in self.rows.iter().zip(sums).enumerate() {
            let last =
                shader.code.here("r", &format!("exponential({shift}, finite_score({greatest}))"));
            let total = format!("{sum} * {last}");
            let (factor, statistics) = match task.part {
                Some(_) => (last, [greatest.clone(), total]),
                None => {
                    let shift = format!("select(0.0, {greatest}, is_finite({greatest}))");
                    (format!("norm_of({sum})"), [shift, format!("norm_of({total})")])
                }
            };
            self.publish(shader, number, &factor);
            let (Some(output), row) = (problem.outputs.get(1), &self.share.rows[number]) else {
                continue;
            };
            let (point, exists) =
                (task.rows.point(shader, &task.origin, row), task.rows.has(shader, row, 0));
            shader
                .code
                .open_if(&format!("{exists} & ({} + {} == 0)", task.column, self.share.place));
            for (column, value) in (0..).zip(statistics) {
                shader.store_values(
                    &statistic(output, column),
                    std::slice::from_ref(&point),
                    &[value],
                );
            }
            shader.code.close();
        }
        shader.barrier();
    }
}

fn fold(function: &str, values: impl Iterator<Item = String>) -> String {
    values.reduce(|total, value| format!("{function}({total}, {value})")).expect("there are values")
}
