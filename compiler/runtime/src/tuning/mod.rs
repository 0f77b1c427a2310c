//! Timing the tilings of a step's kernels, to train a policy or to specialise one. Nothing here
//! runs unless it is asked for.

pub(crate) mod specialise;
pub(crate) mod trials;

/// The middle one of some numbers, or the mean of the two in the middle.
fn median(numbers: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut sorted = Vec::from_iter(numbers);
    sorted.sort_by(f32::total_cmp);
    Some(sorted[sorted.len().checked_sub(1)? / 2].midpoint(sorted[sorted.len() / 2]))
}
