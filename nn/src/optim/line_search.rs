//! A search for a step that meets the strong Wolfe conditions: algorithms 3.5 and 3.6 of Nocedal and
//! Wright's "Numerical Optimization", with PyTorch's constants and safeguards.

use gradloom_ops::Tensor;

/// The share of the fall that the first slope promises, which a step must achieve.
const SUFFICIENT_FALL: f64 = 1e-4;
/// The share of the first slope that may be left.
const CURVATURE: f64 = 0.9;
/// An interval in which no element moves by this much is not divided further.
const SHORTEST_MOVE: f64 = 1e-9;

/// The loss at one place along a direction.
#[derive(Clone)]
pub(super) struct Trial {
    pub step: f64,
    pub loss: f64,
    pub slope: f64,
    pub grad: Tensor,
}

/// The least of the cubic through two trials, within `bounds`, or the middle of those if it has none.
fn interpolate(a: &Trial, b: &Trial, [low, high]: [f64; 2]) -> f64 {
    let (left, right) = if a.step <= b.step { (a, b) } else { (b, a) };
    let width = right.step - left.step;
    let bend = left.slope + right.slope - 3.0 * (right.loss - left.loss) / width;
    let root = (bend * bend - left.slope * right.slope).sqrt();
    let least =
        right.step - width * (right.slope + root - bend) / (right.slope - left.slope + 2.0 * root);
    if least.is_nan() { low.midpoint(high) } else { least.max(low).min(high) }
}

/// Searches from `start`, first at `step`, with at most `retries` more calls of `evaluate`. `reach`
/// is the largest element of the direction.
pub(super) fn strong_wolfe(
    start: Trial,
    step: f64,
    reach: f64,
    retries: usize,
    mut evaluate: impl FnMut(f64) -> Trial,
) -> Trial {
    // A loss that is NaN has not fallen.
    let has_fallen = |it: &Trial| it.loss <= start.loss + SUFFICIENT_FALL * it.step * start.slope;
    let is_flat = |it: &Trial| it.slope.abs() <= -CURVATURE * start.slope;

    let (mut previous, mut trial, mut tries) = (start.clone(), evaluate(step), 0);
    let ends = loop {
        if tries == retries {
            break [start.clone(), trial];
        } else if !has_fallen(&trial) || (tries > 1 && trial.loss >= previous.loss) {
            break [previous, trial];
        } else if is_flat(&trial) {
            return trial;
        } else if trial.slope >= 0.0 {
            break [previous, trial];
        }
        let bounds = [trial.step + 0.01 * (trial.step - previous.step), trial.step * 10.0];
        let next = evaluate(interpolate(&previous, &trial, bounds));
        (previous, trial, tries) = (trial, next, tries + 1);
    };

    let [mut best, mut other] = ends;
    if other.loss < best.loss {
        (best, other) = (other, best);
    }
    let mut was_near_an_end = false;
    for _ in tries..retries {
        let (low, high) = (best.step.min(other.step), best.step.max(other.step));
        if (high - low) * reach < SHORTEST_MOVE {
            break;
        }
        let (mut step, margin) = (interpolate(&best, &other, [low, high]), 0.1 * (high - low));
        // A step near an end hardly shortens the interval, so two in a row are not allowed.
        let is_near_an_end = (high - step).min(step - low) < margin;
        let must_move = is_near_an_end && (was_near_an_end || step <= low || step >= high);
        if must_move {
            step = step.clamp(low + margin, high - margin);
        }
        was_near_an_end = is_near_an_end && !must_move;
        let trial = evaluate(step);
        if !has_fallen(&trial) || trial.loss >= best.loss {
            other = trial;
        } else if is_flat(&trial) {
            return trial;
        } else {
            if trial.slope * (other.step - best.step) >= 0.0 {
                other = best;
            }
            best = trial;
        }
    }
    best
}
