//! What pools hold, and what they create, in steady loops and in changing ones.

use super::*;

#[test]
fn a_freed_block_serves_a_request_of_nearly_its_size() {
    let pool = Pool::default();
    drop(pool.take(1000, Some).unwrap());
    assert_eq!(*pool.take(1010, Some).unwrap(), 1024);
    assert_eq!((pool.usage().allocations, pool.usage().live_bytes), (1, 0));
}

#[test]
fn an_ordered_pool_hands_out_the_same_blocks_however_they_were_freed() {
    let (pool, mut names) = (Pool::in_order(), 'a'..);
    for first_freed in [1, 2, 0, 1] {
        let mut blocks = Vec::from_iter((0..3).map(|_| pool.take(64, |_| names.next()).unwrap()));
        assert_eq!(String::from_iter(blocks.iter().map(|block| **block)), "abc");
        blocks.remove(first_freed);
    }
}

#[test]
fn a_busy_block_is_passed_over_until_the_pool_is_too_large() {
    let pool = Pool::in_order().with_budget();
    for _ in 0..1000 {
        drop(pool.take_unless(1 << 20, |_| true, Some).unwrap());
    }
    assert_eq!(pool.usage().reserved_bytes, (1 << 20) + SLACK_BYTES);
}

/// Takes a layer's worth of blocks for each of eight layers, and frees them all.
fn step(pool: &Pool<usize>, len: usize) {
    let widths = [4, 512, 512, 2048].repeat(8).into_iter();
    drop(Vec::from_iter(widths.map(|width| pool.take(len * width, Some).unwrap())));
}

#[test]
fn a_pool_with_a_budget_frees_the_blocks_of_sizes_that_have_passed() {
    let pool = Pool::in_order().with_budget();
    for len in (0..50).map(|step| 20_000 + 1500 * step) {
        step(&pool, len);
        let Usage { reserved_bytes, peak_bytes, .. } = pool.usage();
        assert!(reserved_bytes <= peak_bytes + peak_bytes / 4 + SLACK_BYTES, "{len}");
    }
}

#[test]
fn a_pool_with_a_budget_stays_near_the_peak_while_sizes_keep_changing() {
    let (pool, mut rng, mut most) =
        (Pool::in_order().with_budget(), fastrand::Rng::with_seed(0), 0);
    for _ in 0..1000 {
        step(&pool, rng.usize(2000..80_000));
        most = most.max(pool.usage().reserved_bytes);
    }
    let usage = pool.usage();
    assert!(
        most <= 4 * usage.peak_bytes / 3 && usage.allocations < 1000 * 32 / 2,
        "{most} {usage:?}"
    );
}

#[test]
fn a_steady_step_whose_blocks_exceed_the_budget_soon_creates_none() {
    // The second half of the step needs blocks too large for the first half's to serve.
    let pool = Pool::in_order().with_budget();
    let allocations = [(); 6].map(|()| {
        drop(Vec::from_iter((0..100).map(|_| pool.take(10 << 20, Some).unwrap())));
        drop(Vec::from_iter((0..8).map(|_| pool.take(100 << 20, Some).unwrap())));
        pool.usage().allocations
    });
    assert_eq!(allocations[2..], [allocations[1]; 4]);
}

#[test]
fn steady_steps_soon_create_no_block_under_a_budget() {
    let has_settled = |&seed: &u64| {
        let pool = Pool::in_order().with_budget();
        let allocations = [(); 10].map(|()| {
            let (mut rng, mut live) = (fastrand::Rng::with_seed(seed), Vec::new());
            // Four stages, each with a few sizes of its own.
            for _ in 0..4 {
                let sizes = [(); 4].map(|()| rng.usize(1 << 20..2 << 20) << rng.u32(0..7));
                for _ in 0..100 {
                    live.push(pool.take(sizes[rng.usize(..4)], Some).unwrap());
                    if live.len() > 30 {
                        live.remove(rng.usize(..live.len()));
                    }
                }
            }
            pool.usage().allocations
        });
        allocations[4] == allocations[9]
    };
    // A step whose blocks come to over twice its peak settles in no pool.
    assert!((0..100).filter(has_settled).count() >= 95);
}

#[test]
fn ever_new_sizes_do_not_pile_up() {
    let pool = Pool::default();
    (1..1000).for_each(|mebibytes| drop(pool.take(mebibytes << 20, Some).unwrap()));
    assert!(pool.usage().reserved_bytes <= 3 * pool.usage().peak_bytes + SLACK_BYTES);
}

#[test]
fn steps_of_ever_new_sizes_soon_need_no_new_blocks() {
    let (pool, mut rng) = (Pool::default(), fastrand::Rng::with_seed(0));
    let mut steps = |count| {
        for len in (0..count).map(|_| rng.usize(500..20_000)) {
            let widths = [4, 512, 512, 2048].repeat(8).into_iter();
            drop(Vec::from_iter(widths.map(|width| pool.take(len * width, Some).unwrap())));
        }
        pool.usage()
    };
    let (early, late) = (steps(1000), steps(9000));
    assert!(late.allocations - early.allocations < 9000 * 32 / 100, "{early:?} {late:?}");
    assert!(late.reserved_bytes <= 5 * late.peak_bytes / 2, "{late:?}");
}

#[test]
fn small_results_that_are_kept_do_not_pin_large_blocks() {
    let (pool, mut kept) = (Pool::default(), Vec::new());
    (8..40).for_each(|size| drop(pool.take(size << 17, Some).unwrap()));
    for _ in 0..1000 {
        drop(pool.take(4 << 20, Some).unwrap());
        kept.push(pool.take(1 << 20, Some).unwrap());
    }
    assert!(pool.usage().reserved_bytes <= 3 * pool.usage().live_bytes / 2);
}

#[test]
fn half_of_all_addresses_can_be_in_use() {
    let pool = Pool::default();
    let _half = pool.take(usize::MAX / 2, Some).unwrap();
    drop(pool.take(64, Some).unwrap());
    drop(pool.take(128, Some).unwrap());
    assert_eq!((pool.usage().allocations, pool.evictions()), (3, 0));
}

#[test]
fn a_failed_allocation_empties_the_pool_and_is_reported() {
    let pool = Pool::default();
    drop(pool.take(64, Some).unwrap());
    assert_eq!(pool.take(500, |_| None).err(), Some(BackendError::OutOfMemory(500)));
    assert_eq!(pool.usage().reserved_bytes, 0);
}
