//! Estimates of the time and the cache that a kernel's body takes.

use gradloom_kernel::{BinaryOp, Instr, Kernel, Kind, Sweeps, UnaryOp};

/// The bytes that a tile's live values may fill: most of the smallest L1 cache.
const TILE_BYTES: usize = 24 << 10;
/// Below this many points, dispatch costs more than spilling to L2 does.
const SMALLEST_TILE: usize = 256;
const LARGEST_TILE: usize = 2048;

/// What a body takes, whatever the sizes and the order of the axes.
#[derive(Clone, Copy)]
pub struct Cost {
    /// The points in a tile whose live values fit in L1: a multiple of 64.
    pub tile_points: usize,
    body_cycles: f64,
}

impl Cost {
    pub fn of(kernel: &Kernel) -> Cost {
        let varying = per_point(kernel);
        Cost {
            tile_points: tile_points(kernel, &varying),
            body_cycles: body_cycles(kernel, &varying),
        }
    }

    /// The rough cycles at each point, with eight lanes.
    pub fn cycles_per_point(self, kernel: &Kernel) -> f64 {
        let last = kernel.axes.len().saturating_sub(1)..kernel.axes.len();
        let is_loop = matches!(kernel.kind, Kind::Loop { .. });
        let writes = kernel.writes().filter(|access| !is_loop || access.varies(last.clone()));
        self.body_cycles + 0.35 * writes.count() as f64
    }
}

/// For each register, whether it is computed at every point rather than once a row or a launch.
fn per_point(kernel: &Kernel) -> Vec<bool> {
    let rank = kernel.axes.len();
    if matches!(kernel.kind, Kind::Loop { outer } if outer < rank) {
        return Sweeps::of(kernel).varying;
    }
    let mut varying = Vec::with_capacity(kernel.body.len());
    for instr in &kernel.body {
        let inherits = instr.operands().iter().any(|&operand| varying[operand]);
        varying.push(inherits || instr.varies(0..rank) || *instr == Instr::Product);
    }
    varying
}

fn body_cycles(kernel: &Kernel, varying: &[bool]) -> f64 {
    let cycles = |(instr, &varies): (&Instr, &bool)| match instr {
        Instr::Reduce(..) => 0.15,
        _ if !varies => 0.0,
        Instr::Product => 0.0,
        Instr::Unary(
            UnaryOp::Neg | UnaryOp::Abs | UnaryOp::Not | UnaryOp::Floor | UnaryOp::Signum,
            _,
        ) => 0.15,
        Instr::Unary(..) | Instr::Uniform(..) | Instr::Gather { .. } => 1.2,
        Instr::Binary(BinaryOp::Pow | BinaryOp::Rem, ..) => 10.0,
        Instr::Binary(BinaryOp::Div, ..) => 0.6,
        Instr::Load(..) => 0.3,
        _ => 0.15,
    };
    kernel.body.iter().zip(varying).map(cycles).sum()
}

fn tile_points(kernel: &Kernel, varying: &[bool]) -> usize {
    let types = kernel.types();
    let mut last_use: Vec<usize> = (0..types.len()).collect();
    for (reg, instr) in kernel.body.iter().enumerate() {
        instr.operands().iter().for_each(|&operand| last_use[operand] = reg);
    }
    let mut change = vec![0; types.len() + 1];
    for reg in (0..types.len()).filter(|&reg| varying[reg]) {
        let size = types[reg].size().max(4) as isize;
        change[reg] += size;
        change[last_use[reg] + 1] -= size;
    }
    let live = change.iter().scan(0, |live, change| {
        *live += change;
        Some(*live as usize)
    });
    (TILE_BYTES / live.max().unwrap_or(0).max(4)).clamp(SMALLEST_TILE, LARGEST_TILE) / 64 * 64
}
