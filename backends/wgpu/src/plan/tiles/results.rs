//! Hands the sums of a tile to invocations. These cannot read the elements of a cooperative
//! matrix, so matrices go through an array in workgroup memory, the *stage*.

use super::array::Array;
use super::member::matrix_type;
use super::{Share, Sums};
use crate::wgsl::Shader;

/// Four finished sums in a row of the tile.
pub struct Quad {
    pub row: String,
    pub column: String,
    /// A name for each of the tiles that are read together.
    pub values: Vec<String>,
}

/// A part of the stage, in quads.
#[derive(Clone, Copy)]
struct Stage {
    array: Array,
    first: usize,
    pitch: usize,
}

impl Stage {
    fn new(shader: &mut Shader, sums: &Sums, first: usize, [rows, pitch]: [usize; 2]) -> Stage {
        let array = Array::new(shader, "stage", ("f32", first + rows * pitch), sums.tiling());
        Stage { array, first, pitch }
    }

    fn position(self, row: &str, quad: &str) -> String {
        format!("{} + {row} * {} + {quad}", self.first, self.pitch)
    }

    /// The last arguments of a load or a store of one of a member's matrices.
    fn matrix(self, sums: &Sums, [row, column]: [usize; 2]) -> String {
        let (size, team, [m, n]) =
            (sums.member.matrix_size(), sums.tiling().team, &sums.member.place);
        let row = format!("({m} + {}) * {size}", row * team[0]);
        let quad = format!("({n} + {}) * {}", column * team[1], size / 4);
        self.array.matrix(&self.position(&row, &quad), self.pitch)
    }

    fn store(self, shader: &mut Shader, sums: &Sums, row: usize, matrices: &[String]) {
        for (column, sum) in matrices.iter().enumerate() {
            shader.code.line(format!("coopStoreT({sum}, {});", self.matrix(sums, [row, column])));
        }
    }
}

/// A piece of a tile of matrices that is on the stage: part of a row of each member's.
struct Piece {
    stage: Stage,
    rows: usize,
    quads: usize,
}

impl Piece {
    fn put(shader: &mut Shader, sums: &Sums, matrices: &[String]) -> Piece {
        let [rows, columns] = sums.tiling().piece();
        let stage = Stage::new(shader, sums, 0, [rows, columns / 4 + 2]);
        shader.barrier();
        stage.store(shader, sums, 0, matrices);
        shader.barrier();
        Piece { stage, rows, quads: columns / 4 }
    }

    /// The row and the position on the stage of each of the invocation's quads. Neighbours are side by side.
    fn places(&self, shader: &mut Shader) -> Vec<(String, String)> {
        let (Piece { stage, rows, quads }, group_size) = (self, shader.group_size);
        assert!(
            group_size.is_multiple_of(*quads) && (rows * quads).is_multiple_of(group_size),
            "a tiling shares out evenly"
        );
        let place = |first: usize| {
            let row = shader.code.pure("i", format!("local / {quads} + {first}"));
            let place = stage.position(&row, &format!("local % {quads}"));
            (row, place)
        };
        (0..*rows).step_by(group_size / quads).map(place).collect()
    }
}

impl Sums {
    /// The variables that are read at one time: a row of quads, or the matrices of a piece.
    fn rounds(&self) -> Vec<&[String]> {
        let each = self.variables.len() * self.variables[0].len() / self.tiling().rounds();
        self.variables.iter().flat_map(|row| row.chunks(each)).collect()
    }

    /// Calls `visit` to write the code for each quad of the tile, which goes to one invocation. The
    /// sums cannot be used afterwards.
    ///
    /// It loops to keep the shader short, and rotates the sums through the first round's variables,
    /// since an indexed array would leave the registers.
    pub fn visit(&self, shader: &mut Shader, visit: impl FnOnce(&mut Shader, &[Quad])) {
        let rounds = self.rounds();
        let round = shader.code.open_for("round", "0", &rounds.len().to_string(), 1);
        let quads = match self.tiling().matrices() {
            Some(_) => self.staged_quads(shader, rounds[0], &round),
            None => self.own_quads(shader, &round),
        };
        visit(shader, &quads);
        for (sum, next) in rounds.windows(2).flat_map(|pair| pair[0].iter().zip(pair[1])) {
            shader.code.line(format!("{sum} = {next};"));
        }
        shader.code.close();
    }

    fn own_quads(&self, shader: &mut Shader, round: &str) -> Vec<Quad> {
        let band = self.member.quad_start(shader, 0, &format!("({round} >> 2u)"));
        let row = shader.code.pure("i", format!("{band} + ({round} & 3)"));
        let quad = |(number, sum): (usize, &String)| Quad {
            row: row.clone(),
            column: self.member.quad_start(shader, 1, &number.to_string()),
            values: vec![shader.code.here("q", sum)],
        };
        self.variables[0].iter().enumerate().map(quad).collect()
    }

    fn staged_quads(&self, shader: &mut Shader, matrices: &[String], round: &str) -> Vec<Quad> {
        let piece = Piece::put(shader, self, matrices);
        let (Piece { rows, quads, .. }, across) =
            (&piece, self.variables[0].len() / matrices.len());
        let column = match across {
            1 => format!("local % {quads} * 4"),
            _ => format!("({round} % {across} * {quads} + local % {quads}) * 4"),
        };
        let column = shader.code.pure("i", column);
        let places = piece.places(shader);
        let quad = |(row, place): (String, String)| Quad {
            values: vec![shader.code.here("q", &piece.stage.array.read(&place))],
            row: shader.code.pure("i", format!("{round} / {across} * {rows} + {row}")),
            column: column.clone(),
        };
        places.into_iter().map(quad).collect()
    }

    /// The invocation's quads of some tiles of one tiling, for each of its rows. A barrier parts
    /// this from all that came before. Nothing may have used the stage since the last barrier.
    pub fn share_out(shader: &mut Shader, all: &[Sums], share: &Share) -> Vec<Vec<Quad>> {
        let [rows, columns] = all[0].tiling().tile();
        // The rows that neighbours read then start in different banks.
        let (pitch, mut stages) = (columns / 4 + share.sharers.min(4), Vec::new());
        for sums in all.iter().filter(|sums| sums.tiling().matrices().is_some()) {
            let stage = Stage::new(shader, sums, stages.len() * rows * pitch, [rows, pitch]);
            for (row, matrices) in sums.variables.iter().enumerate() {
                stage.store(shader, sums, row, matrices);
            }
            stages.push(stage);
        }
        shader.barrier();
        let row = |(down, row): (usize, &String)| {
            let quad = |(across, column): (usize, &String)| {
                let read = |(number, sums): (usize, &Sums)| {
                    let place = match stages.get(number) {
                        Some(stage) => {
                            let quad = format!("{} + {}", share.place, across * share.sharers);
                            stage.array.read(&stage.position(row, &quad))
                        }
                        None => sums.variables[down][across].clone(),
                    };
                    shader.code.here("q", &place)
                };
                let values = all.iter().enumerate().map(read).collect();
                Quad { row: row.clone(), column: column.clone(), values }
            };
            share.columns.iter().enumerate().map(quad).collect()
        };
        share.rows.iter().enumerate().map(row).collect()
    }

    /// Multiplies each of an invocation's rows of quads by a factor.
    pub fn scale_own_rows(&self, shader: &mut Shader, factors: &[String]) {
        for (sums, factor) in self.variables.iter().zip(factors) {
            sums.iter().for_each(|sum| shader.code.line(format!("{sum} *= {factor};")));
        }
    }

    /// Multiplies each row of a tile of matrices by its element of a workgroup array.
    pub fn scale_staged_rows(&self, shader: &mut Shader, factors: &str) {
        let kind = matrix_type(self.member.matrix_size(), "f32, C");
        for (round, matrices) in self.rounds().into_iter().enumerate() {
            let piece = Piece::put(shader, self, matrices);
            let first = round * matrices.len() / self.variables[0].len() * piece.rows;
            for (row, place) in piece.places(shader) {
                let scaled =
                    format!("{} * {factors}[{first} + {row}]", piece.stage.array.read(&place));
                shader.code.line(piece.stage.array.write(&place, &scaled));
            }
            shader.barrier();
            for (column, sum) in matrices.iter().enumerate() {
                let from = piece.stage.matrix(self, [0, column]);
                shader.code.line(format!("{sum} = coopLoadT<{kind}>({from});"));
            }
        }
    }
}
