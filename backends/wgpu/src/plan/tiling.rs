//! Chooses how a contraction is cut into tiles, and its k axes into parts.

use gradloom_kernel::DType;

use super::{MAX_ITERATIONS, Target};

/// How far along k one tile in workgroup memory reaches.
pub const TILE_DEPTH: usize = 16;

/// How the outputs of a contraction are shared out. Pairs are along m and n.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    /// The outputs that one invocation keeps in registers: multiples of 4.
    pub registers: [usize; 2],
    /// The invocations that share their operands through workgroup memory. With none, each
    /// loads its own.
    pub team: Option<[usize; 2]>,
}

/// The numbers of points in the groups of a contraction's axes.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub batch: usize,
    pub m: usize,
    pub n: usize,
    pub k: usize,
}

impl Tiling {
    /// The tilings for GPUs. All fit the default 16 KiB of workgroup memory.
    pub const HARDWARE: &[Tiling] = &[
        Tiling { registers: [8, 8], team: Some([16, 8]) },
        Tiling { registers: [8, 4], team: Some([8, 16]) },
        Tiling { registers: [8, 4], team: Some([4, 32]) },
        Tiling { registers: [4, 4], team: Some([8, 8]) },
        Tiling { registers: [4, 4], team: None },
    ];

    /// The tilings for CPUs, where any load is dear and spilled registers are cheap.
    pub const SOFTWARE: &[Tiling] = &[
        Tiling { registers: [16, 16], team: None },
        Tiling { registers: [8, 8], team: None },
        Tiling { registers: [4, 4], team: None },
    ];

    pub fn choose(shape: Shape, dtype: DType, target: Target) -> Tiling {
        if dtype == DType::F64 {
            // The others would overflow the registers and the workgroup memory.
            return Tiling { registers: [4, 4], team: None };
        }
        let tilings = if target.software { Self::SOFTWARE } else { Self::HARDWARE };
        let costs = tilings.iter().map(|&tiling| (tiling, tiling.cost(shape, target)));
        let cheapest = costs.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there are tilings");
        target.tiling.unwrap_or(cheapest.0)
    }

    /// The outputs of one task: that of a team, or else of an invocation.
    pub fn tile(self) -> [usize; 2] {
        let team = self.team.unwrap_or([1, 1]);
        [self.registers[0] * team[0], self.registers[1] * team[1]]
    }

    /// The number of tiles in all batches.
    pub fn tiles(self, shape: Shape) -> usize {
        let [m, n] = self.tile();
        shape.batch.saturating_mul(shape.m.div_ceil(m)).saturating_mul(shape.n.div_ceil(n))
    }

    fn invocations(self, shape: Shape) -> usize {
        self.tiles(shape).saturating_mul(self.team.map_or(1, |[m, n]| m * n))
    }

    /// How many parts to split k into, so that few outputs still fill the adapter.
    pub fn parts(self, shape: Shape, target: Target) -> usize {
        // An invocation here does far more than one of a loop, so fewer are enough.
        let to_fill = target.invocations() / 2 / self.invocations(shape);
        to_fill.min(shape.k / 128).min(1024).max(shape.k.div_ceil(MAX_ITERATIONS))
    }

    /// A rough time, in multiply-adds, with padding and idle hardware counted.
    fn cost(self, shape: Shape, target: Target) -> f64 {
        // The weights of a load are estimates, beside a multiply-add's 1.
        const GLOBAL_LOAD: f64 = 16.0;
        const WORKGROUP_LOAD: f64 = 2.0;
        let loads = |[m, n]: [usize; 2]| 1.0 / m as f64 + 1.0 / n as f64;
        let mut each = 1.0 + GLOBAL_LOAD * loads(self.tile());
        let mut k = shape.k;
        if self.team.is_some() {
            each += WORKGROUP_LOAD * loads(self.registers);
            k = k.next_multiple_of(TILE_DEPTH);
        }
        let parts = self.parts(shape, target) as f64;
        let busy = (self.invocations(shape) as f64 * parts).max(target.invocations() as f64 / 8.0);
        busy * (self.registers[0] * self.registers[1]) as f64 * each * k as f64 / parts
    }
}
