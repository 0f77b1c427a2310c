//! A member of a team: its place, the operands that it reads, and the sums that it finishes.

use super::Factor;
use crate::plan::{Method, Tiling};
use crate::wgsl::Shader;

/// An invocation, or with cooperative matrices a subgroup.
#[derive(Clone)]
pub struct Member {
    pub(super) tiling: Tiling,
    /// Along m and n. The quads or matrices of a team interleave, so that neighbours touch
    /// neighbouring memory.
    pub(super) place: [String; 2],
}

/// The rows of a tile of which an invocation finishes some quads, and which quads those are.
pub struct Share {
    pub rows: Vec<String>,
    /// The first column of each quad.
    pub(super) columns: Vec<String>,
    /// How many invocations share a row, and the place of this one among them.
    pub sharers: usize,
    pub place: String,
    /// The rows of the whole tile.
    pub height: usize,
}

impl Member {
    pub fn new(shader: &mut Shader, tiling: Tiling) -> Member {
        let [m, n] = tiling.team;
        let place = match tiling.method {
            Method::Direct => ["0".into(), "0".into()],
            Method::Broadcast => ["0".into(), "local".into()],
            // A quad that two neighbours read costs half as much, so they pair up both ways.
            Method::Staged => {
                [format!("local / {} * 2 + (local & 1)", 2 * n), format!("(local >> 1u) % {n}")]
            }
            // If subgroups are smaller than they may be, the spare ones repeat the others' work.
            Method::Matrices(_) => {
                [format!("i32(subgroup_id) / {n} % {m}"), format!("i32(subgroup_id) % {n}")]
            }
        };
        Member { tiling, place: place.map(|place| shader.code.pure("member", place)) }
    }

    /// The first column of one of an invocation's quads, or with `side` 0 the first of four rows.
    pub fn quad_start(&self, shader: &mut Shader, side: usize, quad: &str) -> String {
        let (place, members) = (&self.place[side], self.tiling.team[side]);
        shader.code.pure("i", format!("({place} + {quad} * {members}) * 4"))
    }

    /// What the invocation gets when a whole tile is shared out: as few rows as can be.
    pub fn share(&self, shader: &mut Shader) -> Share {
        let (Tiling { each, team, .. }, [height, width]) = (self.tiling, self.tiling.tile());
        if self.tiling.matrices().is_none() {
            let row = |row: usize| {
                let first = self.quad_start(shader, 0, &(row / 4).to_string());
                shader.code.pure("i", format!("{first} + {}", row % 4))
            };
            let rows = (0..each[0]).map(row).collect();
            let column = |quad: usize| self.quad_start(shader, 1, &quad.to_string());
            let columns = (0..each[1] / 4).map(column).collect();
            return Share { rows, columns, sharers: team[1], place: self.place[1].clone(), height };
        }
        let sharers = (shader.group_size / height).max(1);
        let place = shader.code.pure("i", format!("local % {sharers}"));
        let row = |first| shader.code.pure("i", format!("local / {sharers} + {first}"));
        let rows = (0..height).step_by(self.tiling.group_size() / sharers).map(row).collect();
        let column = |first| shader.code.pure("i", format!("({place} + {first}) * 4"));
        let columns = (0..width / 4).step_by(sharers).map(column).collect();
        Share { rows, columns, sharers, place, height }
    }

    /// The invocation's quads along one side, for each of four steps of the sum.
    pub(super) fn read_band(
        &self,
        shader: &mut Shader,
        factor: &Factor,
        side: usize,
        band: &str,
    ) -> [Vec<String>; 4] {
        let (tile, place, members) = (&factor.tile, &self.place[side], self.tiling.team[side]);
        let (start, apart) = match factor.along_rows {
            true => (format!("{place} * {} + {band}", tile.band()), members * tile.band()),
            false => (format!("{band} * {} + {place}", tile.band()), members),
        };
        let start = tile.position(shader, start);
        let mut steps: [Vec<String>; 4] = Default::default();
        for quad in 0..self.tiling.each[side] / 4 {
            let rows = [0, 1, 2, 3].map(|row| {
                let offset = quad * apart + row * tile.pitch();
                shader.code.here("q", &tile.array.read(&format!("{start} + {offset}")))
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

    /// The subgroup's matrices along one side, from a point of the sum on.
    pub(super) fn read_matrices(
        &self,
        shader: &mut Shader,
        Factor { tile, along_rows }: &Factor,
        side: usize,
        k: &str,
    ) -> Vec<String> {
        let (size, pitch) = (self.matrix_size(), tile.pitch());
        let load = if *along_rows == (side == 0) { "coopLoadT" } else { "coopLoad" };
        let kind = matrix_type(size, ["f16, A", "f16, B"][side]);
        let read = |number: usize| {
            let place = format!("({} + {})", self.place[side], number * self.tiling.team[side]);
            let at = match along_rows {
                true => format!("{place} * {} + ({k}) / 4", size * pitch),
                false => format!("({k}) * {pitch} + {place} * {}", size / 4),
            };
            let at = tile.position(shader, at);
            shader
                .code
                .here("matrix", &format!("{load}<{kind}>({})", tile.array.matrix(&at, pitch)))
        };
        (0..self.tiling.each[side] / size).map(read).collect()
    }

    pub(super) fn matrix_size(&self) -> usize {
        self.tiling.matrices().expect("the tiling has matrices").size
    }
}

pub(super) fn matrix_type(size: usize, role: &str) -> String {
    format!("coop_mat{size}x{size}<{role}>")
}
