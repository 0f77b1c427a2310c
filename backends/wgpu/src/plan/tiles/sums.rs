//! A tile of a product while it is summed: in quads that invocations hold, or in cooperative
//! matrices that subgroups hold.

use gradloom_kernel::DType;

use super::member::matrix_type;
use super::{Factor, Member, Source, Span, replace_tiles};
use crate::plan::Tiling;
use crate::wgsl::Shader;

pub struct Sums {
    pub member: Member,
    scalar: &'static str,
    /// The member's variables: rows of quads, or of matrices.
    pub(super) variables: Vec<Vec<String>>,
}

/// One operand of many products, which stays in the subgroups' registers.
pub struct Held {
    side: usize,
    /// The member's matrices for each step of the sum.
    steps: Vec<Vec<String>>,
}

impl Held {
    /// Loads all the tiling's depth of an operand, a piece at a time through `lhs_tile`.
    pub fn new(shader: &mut Shader, tiling: Tiling, side: usize, from: &Source, k: &Span) -> Held {
        let depth = 32.min(1 << tiling.depth.trailing_zeros());
        let (member, mut steps) = (Member::new(shader, tiling), Vec::new());
        let factor = from.factor(shader, "lhs_tile", k, [tiling.tile()[side], depth], tiling);
        let fetch = |first: usize| from.fetch(shader, &factor, &k.from(first.to_string()));
        for piece in Vec::from_iter((0..tiling.depth).step_by(depth).map(fetch)) {
            replace_tiles(shader, &[piece]);
            let read = |k: usize| member.read_matrices(shader, &factor, side, &k.to_string());
            steps.extend((0..depth).step_by(member.matrix_size()).map(read));
        }
        Held { side, steps }
    }
}

/// The type of a sum, and so of the operands of invocations.
pub(super) fn scalar_type(dtype: DType) -> &'static str {
    match dtype.widened() {
        DType::I32 => "i32",
        DType::F64 => "f64",
        _ => "f32",
    }
}

impl Sums {
    /// Declares zeros, of the type that operands of `dtype` widen to.
    pub fn new(shader: &mut Shader, tiling: Tiling, dtype: DType) -> Sums {
        let (member, scalar) = (Member::new(shader, tiling), scalar_type(dtype));
        let (unit, zero) = match tiling.matrices() {
            Some(it) => ([it.size; 2], format!("{}()", matrix_type(it.size, "f32, C"))),
            None => ([1, 4], format!("vec4<{scalar}>()")),
        };
        let [rows, columns] = [0, 1].map(|side| tiling.each[side] / unit[side]);
        let row = |_| (0..columns).map(|_| shader.code.variable("sum", &zero)).collect();
        Sums { member, scalar, variables: (0..rows).map(row).collect() }
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.member.tiling
    }

    /// Adds some steps of the sum to one of an invocation's rows. `lhs` has a number for each step,
    /// and `rhs` has for each of the row's quads a quad for each step.
    pub fn add_to_row(&self, shader: &mut Shader, row: usize, lhs: &[String], rhs: &[Vec<String>]) {
        // Fused in every tiling, so that tuning changes no bit.
        let step = |sum: String, (lhs, rhs): (&String, &String)| match self.scalar {
            "f32" => format!("fma(vec4({lhs}), {rhs}, {sum})"),
            _ => format!("({sum} + {lhs} * {rhs})"),
        };
        for (sum, rhs) in self.variables[row].iter().zip(rhs) {
            shader.code.line(format!("{sum} = {};", lhs.iter().zip(rhs).fold(sum.clone(), step)));
        }
    }

    /// Adds the product of two tiles, over the tiling's depth. The left one may be deeper, and is
    /// read from `first` on.
    pub fn add(&self, shader: &mut Shader, factors: [&Factor; 2], first: &str) {
        let Some(matrices) = self.tiling().matrices() else {
            return self.add_quads(shader, factors, first);
        };
        for k in (0..self.tiling().depth).step_by(matrices.size) {
            let lhs = self.member.read_matrices(shader, factors[0], 0, &format!("{first} + {k}"));
            let rhs = self.member.read_matrices(shader, factors[1], 1, &k.to_string());
            self.add_matrices(shader, &lhs, &rhs);
        }
    }

    /// Adds the product of an operand in registers and a tile.
    pub fn add_held(&self, shader: &mut Shader, Held { side, steps }: &Held, other: &Factor) {
        for (held, k) in steps.iter().zip((0..).step_by(self.member.matrix_size())) {
            let other = self.member.read_matrices(shader, other, 1 - side, &format!("{k}"));
            let [lhs, rhs] = if *side == 0 { [held, &other] } else { [&other, held] };
            self.add_matrices(shader, lhs, rhs);
        }
    }

    fn add_quads(&self, shader: &mut Shader, factors: [&Factor; 2], first: &str) {
        let band = shader.code.open_for("k", "0", &(self.tiling().depth / 4).to_string(), 1);
        let bands = [shader.code.pure("k", format!("{band} + {first} / 4")), band];
        let [lhs, rhs] =
            [0, 1].map(|side| self.member.read_band(shader, factors[side], side, &bands[side]));
        for (lhs, rhs) in lhs.into_iter().zip(rhs) {
            let rhs = Vec::from_iter(rhs.into_iter().map(|quad| vec![quad]));
            for row in 0..self.variables.len() {
                self.add_to_row(shader, row, &[format!("{}[{}]", lhs[row / 4], row % 4)], &rhs);
            }
        }
        shader.code.close();
    }

    fn add_matrices(&self, shader: &mut Shader, lhs: &[String], rhs: &[String]) {
        for (sums, lhs) in self.variables.iter().zip(lhs) {
            for (sum, rhs) in sums.iter().zip(rhs) {
                shader.code.line(format!("{sum} = coopMultiplyAdd({lhs}, {rhs}, {sum});"));
            }
        }
    }
}
