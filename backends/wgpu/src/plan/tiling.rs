//! Chooses how a contraction is cut into tiles, and its k axes into parts.

use gradloom_kernel::DType;

use super::{MAX_ITERATIONS, Matrices, Target};

/// How the members of a team get their operands, and multiply them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// An invocation is a team of its own, and loads what it needs.
    Direct,
    /// Invocations share tiles in workgroup memory.
    Staged,
    /// Subgroups share tiles of `f16`, and multiply them as cooperative matrices.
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
    Tiling { each: [each; 2], team: [1, 1], depth: 1, method: Method::Direct }
}

const fn staged(each: [usize; 2], team: [usize; 2], depth: usize) -> Tiling {
    Tiling { each, team, depth, method: Method::Staged }
}

/// The tilings for GPUs.
const HARDWARE: &[Tiling] = &[
    staged([8, 8], [16, 16], 16),
    staged([8, 8], [16, 8], 16),
    staged([8, 4], [8, 16], 16),
    staged([8, 4], [4, 32], 16),
    staged([4, 4], [8, 8], 16),
    direct(4),
];

/// The tilings for CPUs, where any load is dear and spilled registers are cheap.
const SOFTWARE: &[Tiling] = &[direct(16), direct(8), direct(4)];

/// The outputs of a subgroup, the team and the depth, all counted in cooperative matrices.
const MATRICES: &[([usize; 2], [usize; 2], usize)] =
    &[([4, 2], [2, 4], 2), ([2, 2], [2, 2], 2), ([1, 1], [2, 2], 2)];

impl Tiling {
    /// The tilings that a device has for operands of these types.
    pub fn all(dtypes: [DType; 2], target: Target) -> Vec<Tiling> {
        let mut all = match target.matrices {
            // The others would overflow the registers and the workgroup memory.
            _ if dtypes[0] == DType::F64 => vec![direct(4)],
            _ if target.software => SOFTWARE.to_vec(),
            Some(matrices) if dtypes == [DType::F16; 2] => {
                let tiling = |&([m, n], team, depth): &([usize; 2], _, usize)| Tiling {
                    each: [m * matrices.size, n * matrices.size],
                    team,
                    depth: depth * matrices.size,
                    method: Method::Matrices(matrices),
                };
                MATRICES.iter().map(tiling).collect()
            }
            _ => HARDWARE.to_vec(),
        };
        all.retain(|tiling| tiling.workgroup_bytes() <= target.workgroup_bytes);
        all
    }

    /// The same for a shape, the most promising first.
    pub fn ranked(shape: Shape, target: Target) -> Vec<Tiling> {
        let mut all = Tiling::all(shape.dtypes, target);
        all.sort_by_cached_key(|tiling| tiling.cost(shape, target) as u64);
        all
    }

    /// A tiling, and the number of parts. That does not depend on [`Target::tiling`].
    pub fn choose(shape: Shape, target: Target) -> (Tiling, usize) {
        let best = Tiling::ranked(shape, target)[0];
        let suits = |tiling: &Tiling| match tiling.method {
            Method::Matrices(_) => shape.dtypes == [DType::F16; 2],
            _ => shape.dtypes[0] != DType::F64,
        };
        (target.tiling.filter(suits).unwrap_or(best), best.parts(shape, target))
    }

    /// The outputs of one team.
    pub fn tile(self) -> [usize; 2] {
        [self.each[0] * self.team[0], self.each[1] * self.team[1]]
    }

    /// The invocations in a team.
    fn team_size(self) -> usize {
        let lanes = if let Method::Matrices(matrices) = self.method { matrices.lanes } else { 1 };
        self.team[0] * self.team[1] * lanes
    }

    pub fn group_size(self) -> usize {
        if self.method == Method::Direct { 32 } else { self.team_size() }
    }

    /// The most that a contraction takes, whichever way its operands lie.
    pub fn workgroup_bytes(self) -> usize {
        let ([m, n], depth) = (self.tile(), self.depth);
        match self.method {
            Method::Direct => 0,
            Method::Staged => 4 * (m + n) * depth + 4 * (m.max(depth) + n.max(depth)),
            Method::Matrices(matrices) => {
                let operands = 2 * (m + n) * depth + 16 * (m.max(depth) + n.max(depth));
                operands + 4 * self.team[0] * matrices.size * (n + 4)
            }
        }
    }

    /// The number of tiles in all batches.
    pub fn tiles(self, shape: Shape) -> usize {
        let [m, n] = self.tile();
        shape.batch.saturating_mul(shape.m.div_ceil(m)).saturating_mul(shape.n.div_ceil(n))
    }

    pub fn invocations(self, shape: Shape) -> usize {
        self.tiles(shape).saturating_mul(self.team_size())
    }

    /// How many parts to split k into, so that few outputs still fill the adapter.
    pub fn parts(self, shape: Shape, target: Target) -> usize {
        if target.knobs[2] > 0 {
            return target.knobs[2];
        }
        // An invocation here does far more than one of a loop, so fewer are enough.
        let to_fill =
            target.invocations / if target.software { 2 } else { 4 } / self.invocations(shape);
        to_fill.min(shape.k / 128).min(1024).max(shape.k.div_ceil(MAX_ITERATIONS))
    }

    /// A rough time, in multiply-adds, with padding and idle hardware counted.
    fn cost(self, shape: Shape, target: Target) -> f64 {
        // The weights of a load are estimates, beside a multiply-add's 1.
        const GLOBAL_LOAD: f64 = 16.0;
        const WORKGROUP_LOAD: f64 = 2.0;
        let loads = |[m, n]: [usize; 2]| 1.0 / m as f64 + 1.0 / n as f64;
        let mut each = 1.0 + GLOBAL_LOAD * loads(self.tile());
        if self.method != Method::Direct {
            each += WORKGROUP_LOAD * loads(self.each);
        }
        let (parts, k) = (self.parts(shape, target) as f64, shape.k.next_multiple_of(self.depth));
        let busy = (self.invocations(shape) as f64 * parts).max(target.invocations as f64 / 8.0);
        let outputs = self.tile()[0] * self.tile()[1] / self.team_size();
        busy * outputs as f64 * each * k as f64 / parts
    }
}
