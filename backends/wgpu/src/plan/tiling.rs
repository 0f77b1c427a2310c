//! Chooses how a contraction is divided into tiles, and its k axes into parts.

use gradloom_kernel::DType;

use super::{Matrices, Target, cost};

/// How the members of a team get their operands, and multiply them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// An invocation is a team of its own, and loads what it needs.
    Direct,
    /// The team is one subgroup, side by side along n. Each invocation loads a share of the left
    /// operand, and broadcasts it.
    Broadcast,
    /// Invocations share tiles in workgroup memory.
    Staged,
    /// Subgroups share tiles of a half type, and multiply them as cooperative matrices.
    Matrices(Matrices),
}

/// How the outputs of a product are shared out. Pairs are along m and n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    /// The outputs that one member keeps in registers: whole quads, or whole matrices.
    pub each: [usize; 2],
    /// The members of a team.
    pub team: [usize; 2],
    /// How far along k one iteration goes.
    pub depth: usize,
    pub method: Method,
    /// Whether workgroup memory has two tiles of each operand, which saves a barrier an iteration.
    pub doubled: bool,
}

/// The numbers of points in the groups of a contraction's axes, and the types of its operands.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub batch: usize,
    pub m: usize,
    pub n: usize,
    pub k: usize,
    pub dtypes: [DType; 2],
}

const fn direct(each: usize) -> Tiling {
    Tiling { each: [each; 2], team: [1, 1], depth: 1, method: Method::Direct, doubled: false }
}

const fn staged(each: [usize; 2], team: [usize; 2], depth: usize) -> Tiling {
    Tiling { each, team, depth, method: Method::Staged, doubled: false }
}

/// The tilings for GPUs.
const HARDWARE: &[Tiling] = &[
    Tiling { doubled: true, ..staged([8, 8], [16, 16], 16) },
    staged([8, 8], [16, 16], 16),
    staged([8, 8], [8, 16], 16),
    staged([8, 4], [8, 16], 16),
    staged([8, 4], [4, 32], 16),
    staged([4, 4], [8, 8], 32),
    direct(4),
];

/// The outputs of a subgroup, the team and the depth, all counted in cooperative matrices, and
/// whether the tiles are doubled.
const MATRICES: &[([usize; 2], [usize; 2], usize, bool)] = &[
    ([4, 4], [2, 2], 2, true),
    ([4, 4], [2, 4], 2, false),
    ([4, 2], [2, 4], 2, false),
    ([2, 2], [2, 2], 2, false),
    ([1, 1], [2, 2], 2, false),
];

impl Tiling {
    /// The tilings that a device has for operands of these types.
    pub fn all(dtypes: [DType; 2], target: Target) -> Vec<Tiling> {
        let mut all = match target.matrices_of(dtypes[0]) {
            // The others would overflow the registers and the workgroup memory.
            _ if dtypes[0] == DType::F64 => vec![direct(4)],
            // On a CPU every load is slow, and spilled registers are cheap.
            _ if target.software => {
                let broadcast = |columns| Tiling {
                    each: [4 * target.lanes, columns],
                    team: [1, target.lanes],
                    depth: 1,
                    method: Method::Broadcast,
                    doubled: false,
                };
                match target.lanes {
                    8..=16 => vec![broadcast(8), broadcast(4), direct(8), direct(4)],
                    _ => vec![direct(16), direct(8), direct(4)],
                }
            }
            Some(matrices) if dtypes[0] == dtypes[1] => {
                let tiling = |&([m, n], team, depth, doubled): &([usize; 2], _, usize, _)| Tiling {
                    each: [m * matrices.size, n * matrices.size],
                    team,
                    depth: depth * matrices.size,
                    method: Method::Matrices(matrices),
                    doubled,
                };
                // A piece must have a quad for each invocation.
                let shares_out = |it: &Tiling| it.piece()[0] * it.piece()[1] >= 4 * it.team_size();
                MATRICES.iter().map(tiling).filter(shares_out).collect()
            }
            _ => HARDWARE.to_vec(),
        };
        all.retain(|tiling| {
            tiling.workgroup_bytes() <= target.workgroup_bytes
                && tiling.group_size() <= target.group_size
        });
        all
    }

    /// The tilings for a shape, the quickest by the cost model first.
    fn ranked(shape: Shape, target: Target) -> Vec<Tiling> {
        let mut all = Tiling::all(shape.dtypes, target);
        all.sort_by_cached_key(|tiling| cost::estimate(*tiling, shape, target).1 as u64);
        all
    }

    /// The tilings that the tuner times: the two best by the cost model, and any others within
    /// twice the best's estimate.
    pub fn candidates(shape: Shape, target: Target) -> Vec<Tiling> {
        let (mut ranked, time) =
            (Tiling::ranked(shape, target), |tiling| cost::estimate(tiling, shape, target).1);
        let near = ranked.partition_point(|&tiling| time(tiling) <= 2.0 * time(ranked[0]));
        ranked.truncate(near.max(2));
        ranked
    }

    /// A tiling, and the number of parts. That does not depend on [`Target::tiling`].
    pub fn choose(shape: Shape, target: Target) -> (Tiling, usize) {
        let best = Tiling::ranked(shape, target)[0];
        let suits = |tiling: &Tiling| match tiling.method {
            Method::Matrices(_) => best.matrices().is_some(),
            _ => shape.dtypes[0] != DType::F64,
        };
        (target.tiling.filter(suits).unwrap_or(best), cost::estimate(best, shape, target).0)
    }

    /// Whether operands go through workgroup memory.
    pub fn is_staged(self) -> bool {
        !matches!(self.method, Method::Direct | Method::Broadcast)
    }

    /// The outputs of one team.
    pub fn tile(self) -> [usize; 2] {
        [self.each[0] * self.team[0], self.each[1] * self.team[1]]
    }

    /// The invocations in a team.
    pub fn team_size(self) -> usize {
        let lanes = if let Method::Matrices(matrices) = self.method { matrices.lanes } else { 1 };
        self.team[0] * self.team[1] * lanes
    }

    pub fn group_size(self) -> usize {
        if self.method == Method::Direct { 32 } else { self.team_size() }
    }

    pub fn matrices(self) -> Option<Matrices> {
        if let Method::Matrices(matrices) = self.method { Some(matrices) } else { None }
    }

    /// The rows and the columns of the sums that invocations finish at one time: one row of each
    /// member's quads, or as much of a row of its matrices as the registers and the workgroup memory
    /// have room for.
    pub fn piece(self) -> [usize; 2] {
        let Some(Matrices { size, .. }) = self.matrices() else {
            return [self.team[0], self.tile()[1]];
        };
        let (rows, columns) = (self.team[0] * size, self.tile()[1]);
        let most = (32 * self.team_size()).min(if self.doubled { 1024 } else { 4096 }) / rows;
        [rows, (1 << columns.trailing_zeros()).min(most).max(self.team[1] * size)]
    }

    /// The pieces in a tile.
    pub fn rounds(self) -> usize {
        self.tile().iter().product::<usize>() / self.piece().iter().product::<usize>()
    }

    /// The most workgroup memory that a contraction takes, whatever the layout of its operands.
    pub fn workgroup_bytes(self) -> usize {
        let ([m, n], depth, copies) = (self.tile(), self.depth, 1 + usize::from(self.doubled));
        match self.method {
            Method::Direct | Method::Broadcast => 0,
            Method::Staged => copies * (4 * (m + n) * depth + 4 * (m.max(depth) + n.max(depth))),
            Method::Matrices(_) => {
                let [rows, columns] = self.piece();
                let operands = 2 * (m + n) * depth + 16 * (m.max(depth) + n.max(depth));
                copies * operands + 4 * rows * (columns + 8)
            }
        }
    }

    /// The number of tiles in all batches.
    pub fn tiles(self, shape: Shape) -> usize {
        let [m, n] = self.tile();
        shape.batch.saturating_mul(shape.m.div_ceil(m)).saturating_mul(shape.n.div_ceil(n))
    }
}
