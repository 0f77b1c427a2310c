//! Tilings as the numbers that a network reads.
//!
//! Bytes are counted against the cache, tasks against the threads, and columns against the lanes of
//! a vector. So what a network has learned on one machine has a meaning on another.

use super::{
    Heuristic, LoopTiles, ProductTiles,
    features::{Features, INPUTS, features},
};

/// About the binary logarithm, over `typical`. It takes no library call, and so has the same bits
/// on every platform.
#[inline]
fn log(number: f32, typical: f32) -> f32 {
    let bits = number.max(1e-6).to_bits();
    let part = (bits & 0x7F_FFFF) as f32 / (1 << 23) as f32;
    ((bits >> 23) as f32 - 127.0 + part + 0.344 * part * (1.0 - part)) * typical.recip()
}

#[inline]
fn ratio(count: usize, other: usize) -> f32 {
    count as f32 / other.max(1) as f32
}

/// The size of so many `f32`, against the cache.
#[inline]
fn in_cache(elements: usize, tiles: &ProductTiles) -> f32 {
    4.0 * ratio(elements, tiles.machine.cache_bytes)
}

/// The threads that share a product.
#[inline]
fn sharers(tiles: &ProductTiles) -> usize {
    if tiles.is_parallel { tiles.machine.threads } else { 1 }
}

/// The time of so many cycles for each of `uses` multiply-adds, against that of the multiply-adds.
#[inline]
fn overhead(cycles: f32, uses: usize, tiles: &ProductTiles) -> f32 {
    (8.0 * cycles * ratio(tiles.machine.lanes, uses)).min(3.0)
}

features!(PRODUCT, of_product(it: ProductTiles, _advice) {
    advice: 8.0 * (it.first_cycles / it.cycles - 1.0),
    cycles: log(it.first_cycles / 1e6, 4.0),
    rows: log(ratio(it.sizes[1], 256), 4.0),
    columns: log(ratio(it.sizes[2], 32 * it.machine.lanes), 4.0),
    depth: log(ratio(it.sizes[3], 256), 4.0),
    block_rows: log(ratio(it.block[0], 128), 2.0),
    block_columns: log(ratio(it.block[1], 16 * it.machine.lanes), 2.0),
    block_depth: log(ratio(it.block[2], 256), 2.0),
    has_passes: it.block[2] < it.sizes[3],
    panels: 2.0 * in_cache(it.block[1] * it.block[2], it),
    strips: in_cache(it.block[0] * it.block[2], it).min(3.0),
    tasks: log(ratio(it.tasks, sharers(it)), 4.0).min(1.5),
    idle_tasks: 4.0 * ratio(it.tasks.next_multiple_of(sharers(it)) - it.tasks, it.tasks).min(0.5),
    is_parallel: it.is_parallel,
    splits_rows: it.is_parallel && it.split == 1,
    splits_columns: it.is_parallel && it.split == 2,
    splits_depth: it.split == 3,
    packs_left: it.packs[0],
    packs_right: it.packs[1],
    transposes: it.transposes,
    reading_left: overhead(it.reading[0], it.block[1], it),
    reading_right: overhead(it.reading[1], it.block[0], it),
    finishing: overhead(it.finishing, it.sizes[3], it) / 2.0,
    arrays: log(it.arrays as f32 + 1.0, 2.0),
    is_row_major: it.is_row_major,
    flush_bytes: log(ratio(it.flush_bytes / 128, it.machine.cache_bytes), 3.0),
    left_alignment: it.left_step.max(1).trailing_zeros().saturating_sub(4).min(6) as f32 / 4.0,
    left_bytes: log(in_cache(it.operands[0], it), 4.0),
    right_bytes: log(in_cache(it.operands[1], it), 4.0),
    result_bytes: log(in_cache(it.sizes[0] * it.sizes[1] * it.sizes[2], it), 4.0),
    prefetches_operands: it.prefetches[0],
    prefetches_epilogue: it.prefetches[1],
});

features!(LOOP, of_loop(it: LoopTiles, _advice) {
    advice: it.tile_scale == 1.0 && it.tasks == it.first_tasks && it.prefetches,
    cycles: log(it.cycles / 2e5, 4.0),
    cycles_of_a_point: log(it.cycles / it.points as f32, 2.0),
    folded: log(it.folded as f32, 8.0),
    folds: it.folded > 1,
    results: log(ratio(it.points, 1024 * it.folded), 8.0),
    sweeps_again: it.sweeps > 1,
    folds_columns: it.folds_columns,
    tile_rows: log(it.first_tile[0] as f32, 4.0),
    tile_columns: log(ratio(it.first_tile[1], 32 * it.machine.lanes), 4.0),
    tile_points: log(ratio(it.first_tile[0] * it.first_tile[1], 1024), 2.0),
    instructions: log(ratio(it.instructions, 8), 3.0),
    arrays: log(it.arrays as f32 + 1.0, 2.0),
    bytes: log(ratio(it.bytes, it.machine.cache_bytes), 4.0),
    flush_bytes: log(ratio(it.flush_bytes / 128, it.machine.cache_bytes), 3.0),
    gathers: it.gathers,
    scatters: it.scatters,
    tile_scale: log(it.tile_scale, 1.0),
    is_smaller: it.tile_scale < 1.0,
    is_larger: it.tile_scale > 1.0,
    tasks: log(ratio(it.tasks, it.machine.threads), 3.0),
    fewer_tasks: it.tasks < it.first_tasks,
    more_tasks: it.tasks > it.first_tasks,
    is_parallel: it.tasks > 1,
    could_be_parallel: it.machine.threads > 1,
    prefetches: it.prefetches,
});
