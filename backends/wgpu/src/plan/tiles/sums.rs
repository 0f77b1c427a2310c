//! A tile of a product while it is summed: in quads that invocations hold, or in cooperative
//! matrices that subgroups hold.

use gradloom_kernel::DType;

use super::Factor;
use crate::plan::{Method, Tiling};
use crate::wgsl::Shader;

/// The workgroup arrays to which cooperative matrices are stored, so that invocations can read
/// them.
const STAGES: [&str; 2] = ["stage0", "stage1"];

pub struct Sums {
    pub(super) tiling: Tiling,
    pub(super) quad_type: &'static str,
    /// The member's place in its team.
    member: [String; 2],
    /// The member's variables: rows of quads, or of matrices. Those of a team interleave, so that
    /// neighbours touch neighbouring memory.
    variables: Vec<Vec<String>>,
}

/// Four finished sums in a row of the tile.
pub struct Quad {
    pub row: String,
    pub column: String,
    /// A name for each of the tiles that are visited together.
    pub values: Vec<String>,
}

impl Sums {
    /// Declares zeros, of the type that operands of `dtype` widen to.
    pub fn new(shader: &mut Shader, tiling: Tiling, dtype: DType) -> Sums {
        let quad_type = match dtype.widened() {
            DType::I32 => "vec4<i32>",
            DType::F64 => "vec4<f64>",
            _ => "vec4<f32>",
        };
        let [m, n] = tiling.team;
        let (member, unit, zero) = match tiling.method {
            Method::Direct => (["0".into(), "0".into()], [1, 4], format!("{quad_type}()")),
            Method::Broadcast => (["0".into(), "local".into()], [1, 4], format!("{quad_type}()")),
            Method::Staged => {
                // A quad that two neighbours read costs half as much, so they pair up both ways.
                let member = [
                    format!("local / {} * 2 + (local & 1)", 2 * n),
                    format!("(local >> 1u) % {n}"),
                ];
                (member, [1, 4], format!("{quad_type}()"))
            }
            Method::Matrices(matrices) => {
                // If subgroups are smaller than they may be, the spare ones repeat the others' work.
                let member =
                    [format!("i32(subgroup_id) / {n} % {m}"), format!("i32(subgroup_id) % {n}")];
                (member, [matrices.size; 2], format!("{}()", matrix_type(matrices.size, "f32, C")))
            }
        };
        let member = member.map(|place| shader.code.pure("member", place));
        let [rows, columns] = [0, 1].map(|side| tiling.each[side] / unit[side]);
        let row = |_| (0..columns).map(|_| shader.code.variable("sum", &zero)).collect();
        Sums { tiling, quad_type, member, variables: (0..rows).map(row).collect() }
    }

    /// Adds some steps of the sum to one of an invocation's rows. `lhs` has a number for each step,
    /// and `rhs` has for each of the row's quads a quad for each step.
    pub fn add_to_row(&self, shader: &mut Shader, row: usize, lhs: &[String], rhs: &[Vec<String>]) {
        // Fused in every tiling, so that tuning changes no bit.
        let step = |sum: String, (lhs, rhs): (&String, &String)| match self.quad_type {
            "vec4<f32>" => format!("fma(vec4({lhs}), {rhs}, {sum})"),
            _ => format!("({sum} + {lhs} * {rhs})"),
        };
        for (sum, rhs) in self.variables[row].iter().zip(rhs) {
            shader.code.line(format!("{sum} = {};", lhs.iter().zip(rhs).fold(sum.clone(), step)));
        }
    }

    /// Adds the product of two tiles, over the tiling's depth. The left one may be deeper, and is
    /// read from `first` on.
    pub(super) fn add(&self, shader: &mut Shader, factors: [Factor; 2], first: &str) {
        match self.tiling.method {
            Method::Matrices(matrices) => self.add_matrices(shader, factors, first, matrices.size),
            _ => self.add_quads(shader, factors, first),
        }
    }

    fn add_quads(&self, shader: &mut Shader, factors: [Factor; 2], first: &str) {
        let band = shader.code.open_for("k", "0", &(self.tiling.depth / 4).to_string(), 1);
        let bands = [shader.code.pure("k", format!("{band} + {first} / 4")), band];
        let [lhs, rhs] =
            [0, 1].map(|side| self.read_band(shader, factors[side], side, &bands[side]));
        for (lhs, rhs) in lhs.into_iter().zip(rhs) {
            let rhs = Vec::from_iter(rhs.into_iter().map(|quad| vec![quad]));
            for row in 0..self.variables.len() {
                self.add_to_row(shader, row, &[format!("{}[{}]", lhs[row / 4], row % 4)], &rhs);
            }
        }
        shader.code.close();
    }

    /// The member's quads along one side, for each of four steps of the sum.
    fn read_band(
        &self,
        shader: &mut Shader,
        factor: Factor,
        side: usize,
        band: &str,
    ) -> [Vec<String>; 4] {
        let (tile, member, members) = (factor.tile, &self.member[side], self.tiling.team[side]);
        let (start, apart) = match factor.along_rows {
            true => (format!("{member} * {} + {band}", tile.band()), members * tile.band()),
            false => (format!("{band} * {} + {member}", tile.band()), members),
        };
        let start = shader.code.pure("i", start);
        let mut steps: [Vec<String>; 4] = Default::default();
        for quad in 0..self.tiling.each[side] / 4 {
            let rows = [0, 1, 2, 3].map(|row| {
                let offset = quad * apart + row * tile.pitch();
                shader.code.here("q", &format!("{}[{start} + {offset}]", tile.name))
            });
            for (step, quads) in steps.iter_mut().enumerate() {
                quads.push(match factor.along_rows {
                    true => {
                        let column = rows.each_ref().map(|row| format!("{row}[{step}]"));
                        shader.code.pure("q", format!("vec4({})", column.join(", ")))
                    }
                    false => rows[step].clone(),
                });
            }
        }
        steps
    }

    fn add_matrices(&self, shader: &mut Shader, factors: [Factor; 2], first: &str, size: usize) {
        for k in (0..self.tiling.depth).step_by(size) {
            let [lhs, rhs] =
                [(0, "f16, A", first), (1, "f16, B", "0")].map(|(side, role, first)| {
                    let Factor { tile, along_rows } = factors[side];
                    let load = if along_rows == (side == 0) { "coopLoadT" } else { "coopLoad" };
                    let read = |number: usize| {
                        let place = format!(
                            "({} + {}) * {size}",
                            self.member[side],
                            number * self.tiling.team[side]
                        );
                        let k = format!("({first} + {k})");
                        let (row, column) = if along_rows { (place, k) } else { (k, place) };
                        let (name, pitch, kind) =
                            (tile.name, tile.pitch(), matrix_type(size, role));
                        let at = format!("{row} * {pitch} + {column} / 4");
                        shader
                            .code
                            .here("matrix", &format!("{load}<{kind}>(&{name}[{at}], {pitch}u)"))
                    };
                    Vec::from_iter((0..self.tiling.each[side] / size).map(read))
                });
            for (sums, lhs) in self.variables.iter().zip(&lhs) {
                for (sum, rhs) in sums.iter().zip(&rhs) {
                    shader.code.line(format!("{sum} = coopMultiplyAdd({lhs}, {rhs}, {sum});"));
                }
            }
        }
    }

    /// Calls `visit` to write the code for each quad of one or two tiles of the same tiling. Each
    /// quad goes to one invocation. The sums cannot be used afterwards.
    ///
    /// It loops over the member's rows to keep the shader short, and rotates them through the
    /// first row's variables, since an indexed array would leave the registers.
    pub fn visit(shader: &mut Shader, all: &[&Sums], visit: impl FnOnce(&mut Shader, &[Quad])) {
        let round = shader.code.open_for("round", "0", &all[0].variables.len().to_string(), 1);
        let quads = match all[0].tiling.method {
            Method::Matrices(matrices) => Sums::staged_quads(shader, all, &round, matrices.size),
            _ => Sums::own_quads(shader, all, &round),
        };
        visit(shader, &quads);
        for rows in all.iter().flat_map(|sums| sums.variables.windows(2)) {
            for (sum, next) in rows[0].iter().zip(&rows[1]) {
                shader.code.line(format!("{sum} = {next};"));
            }
        }
        shader.code.close();
    }

    /// The first column of one of an invocation's quads, or with `side` 0 the first of four rows.
    pub fn quad_start(&self, shader: &mut Shader, side: usize, quad: &str) -> String {
        let (member, members) = (&self.member[side], self.tiling.team[side]);
        shader.code.pure("i", format!("({member} + {quad} * {members}) * 4"))
    }

    fn own_quads(shader: &mut Shader, all: &[&Sums], round: &str) -> Vec<Quad> {
        let band = all[0].quad_start(shader, 0, &format!("({round} >> 2u)"));
        let row = shader.code.pure("i", format!("{band} + ({round} & 3)"));
        let quad = |number: usize| Quad {
            row: row.clone(),
            column: all[0].quad_start(shader, 1, &number.to_string()),
            values: all
                .iter()
                .map(|sums| shader.code.here("q", &sums.variables[0][number]))
                .collect(),
        };
        (0..all[0].variables[0].len()).map(quad).collect()
    }

    /// An invocation cannot read the elements of a cooperative matrix, so a row of matrices goes
    /// through workgroup memory.
    fn staged_quads(shader: &mut Shader, all: &[&Sums], round: &str, size: usize) -> Vec<Quad> {
        let (Tiling { team, .. }, [m, n]) = (all[0].tiling, &all[0].member);
        let (rows, quads) = (team[0] * size, all[0].tiling.tile()[1] / 4);
        let pitch = quads + 1;
        shader.barrier();
        for (sums, stage) in all.iter().zip(STAGES) {
            shader.workgroup_array(stage, "vec4<f32>", rows * pitch);
            for (number, sum) in sums.variables[0].iter().enumerate() {
                let at =
                    format!("{m} * {} + ({n} + {}) * {}", size * pitch, number * team[1], size / 4);
                shader.code.line(format!("coopStoreT({sum}, &{stage}[{at}], {pitch}u);"));
            }
        }
        shader.barrier();
        let group_size = shader.group_size;
        assert!(
            group_size.is_multiple_of(quads) && (rows * quads).is_multiple_of(group_size),
            "a tiling shares out evenly"
        );
        let column = shader.code.pure("i", format!("local % {quads} * 4"));
        let quad = |first: usize| {
            let row = shader.code.pure("i", format!("local / {quads} + {first}"));
            let read = |stage: &&str| {
                shader.code.here("q", &format!("{stage}[{row} * {pitch} + local % {quads}]"))
            };
            Quad {
                values: STAGES[..all.len()].iter().map(read).collect(),
                row: shader.code.pure("i", format!("{round} * {rows} + {row}")),
                column: column.clone(),
            }
        };
        (0..rows).step_by(group_size / quads).map(quad).collect()
    }
}

fn matrix_type(size: usize, role: &str) -> String {
    format!("coop_mat{size}x{size}<{role}>")
}
