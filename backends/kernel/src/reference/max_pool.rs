//! What max pooling means, one window at a time.

use crate::MaxPool;

/// Fills the last two of the three buffers.
pub(super) fn run(pool: &MaxPool, buffers: &mut [Vec<f64>]) {
    let ([down, across], [input, values, winners]) = (pool.slides, buffers) else { return };
    for (at, (value, winner)) in values.iter_mut().zip(winners).enumerate() {
        let (row, col) = (at / across.output % down.output, at % across.output);
        let plane = &input[at / across.output / down.output * down.input * across.input..];
        let element = |tap: usize| {
            let taps = [tap / across.kernel, tap % across.kernel];
            let place = [down.place(row, taps[0])?, across.place(col, taps[1])?];
            Some((plane[place[0] * across.input + place[1]], pool.winner(taps, place)))
        };
        let elements = (0..down.kernel * across.kernel).filter_map(element);
        let beats = |new: f64, best: f64| new > best || new.is_nan() && !best.is_nan();
        let best = elements.reduce(|best, new| if beats(new.0, best.0) { new } else { best });
        let best = best
            .unwrap_or((f64::NEG_INFINITY, if pool.in_plane { i32::MAX } else { u8::MAX.into() }));
        (*value, *winner) = (best.0, best.1.into());
    }
}
