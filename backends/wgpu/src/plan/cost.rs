//! Estimates of how long a contraction takes under a tiling, and the parts that make it quickest.

use super::{MAX_ITERATIONS, Method, Shape, Target, Tiling};

/// The most parts that k is split into for speed.
const MAX_PARTS: usize = 512;

/// The shortest part that is worth its share of the second dispatch.
const MIN_PART: usize = 64;

/// The number of parts, and a time that compares with that of other tilings.
pub fn estimate(tiling: Tiling, shape: Shape, target: Target) -> (usize, f64) {
    let time = if target.software { on_a_cpu } else { on_a_gpu };
    let needed = shape.k.div_ceil(MAX_ITERATIONS);
    // Those between the powers of two often fill the adapter's cores more evenly.
    let more =
        (0..MAX_PARTS.ilog2() - 1).flat_map(|power| [2 << power, 3 << power]).chain([MAX_PARTS]);
    let more = more.filter(|&parts| parts > needed && shape.k / parts >= MIN_PART);
    let times = std::iter::once(needed)
        .chain(more)
        .map(|parts| (parts, time(tiling, shape, parts, target)));
    times.min_by(|a, b| a.1.total_cmp(&b.1)).expect("one number of parts is always tried")
}

/// The steps of the sum in one part, padding included.
fn steps(tiling: Tiling, shape: Shape, parts: usize) -> f64 {
    shape.k.div_ceil(parts).next_multiple_of(tiling.depth) as f64
}

/// The partial sums that go through memory.
fn partial_sums(shape: Shape, parts: usize) -> f64 {
    let count = [shape.batch, shape.m, shape.n, parts].map(|size| size as f64).iter().product();
    if parts > 1 { count } else { 0.0 }
}

/// In multiply-adds of one invocation. The weights were measured on lavapipe.
fn on_a_cpu(tiling: Tiling, shape: Shape, parts: usize, target: Target) -> f64 {
    const LOAD: f64 = 40.0;
    const BROADCAST: f64 = 2.0;
    const DISPATCH: f64 = 5e5;
    let ([m, n], team) = (tiling.tile().map(|size| size as f64), tiling.team_size() as f64);
    let broadcasts = if tiling.method == Method::Broadcast { m * team } else { 0.0 };
    let step = m * n + LOAD * (m + n) + BROADCAST * broadcasts;
    let teams =
        (tiling.tiles(shape) as f64 * parts as f64).max(target.invocations as f64 / 4.0 / team);
    let joining = if parts > 1 { DISPATCH + 2.0 * LOAD * partial_sums(shape, parts) } else { 0.0 };
    teams * step * steps(tiling, shape, parts) + joining
}

/// In cycles of a GPU whose cores each hold 1,024 of the invocations that keep it busy, and run
/// an instruction for 128 of them in a cycle.
fn on_a_gpu(tiling: Tiling, shape: Shape, parts: usize, target: Target) -> f64 {
    const GLOBAL_LOAD: f64 = 5.0;
    const WORKGROUP_LOAD: f64 = 1.5;
    const MATRIX_SPEED: f64 = 12.0;
    const LATENCY: f64 = 700.0;
    const DISPATCH: f64 = 5000.0;
    /// The cycles of one core for a partial sum that is stored and loaded.
    const PARTIAL_SUM: f64 = 0.6;
    let cores = (target.invocations / 1024).max(1) as f64;
    let ([m, n], team) = (tiling.tile().map(|size| size as f64), tiling.team_size() as f64);
    let reads = (tiling.team[0] * tiling.team[1] * (tiling.each[0] + tiling.each[1])) as f64;
    let instructions = match tiling.method {
        Method::Matrices(_) => {
            m * n / MATRIX_SPEED + (WORKGROUP_LOAD * reads + GLOBAL_LOAD * (m + n)) / 2.0
        }
        Method::Staged => m * n + WORKGROUP_LOAD * reads + GLOBAL_LOAD * (m + n),
        Method::Direct | Method::Broadcast => m * n + 2.0 * GLOBAL_LOAD * (m + n),
    };
    let (steps, group_size) = (steps(tiling, shape, parts), tiling.group_size() as f64);
    let groups = (tiling.tiles(shape) as f64 * parts as f64 * team / group_size / cores).ceil();
    let busy = groups * group_size / team * instructions * steps / 128.0;
    // Alone on its core, a team waits for each tile, and for each row of its epilogue.
    let iteration = LATENCY.max(2.0 * instructions / team * tiling.depth as f64);
    let alone = steps / tiling.depth as f64 * iteration + LATENCY * tiling.rounds() as f64;
    let joining =
        if parts > 1 { DISPATCH + PARTIAL_SUM * partial_sums(shape, parts) / cores } else { 0.0 };
    busy.hypot(alone) + joining
}
