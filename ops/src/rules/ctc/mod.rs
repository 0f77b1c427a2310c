//! Connectionist temporal classification. A path runs through states, which are the labels with a
//! blank before, between and after them. One kernel sums over the paths, forwards and then backwards.

use gradloom_kernel::{CpuCall, DType, Element, Scalar};
use gradloom_runtime::Array;

use super::{
    checks::check_types,
    create::{check_countable, counting, in_float},
    index::table,
    loss::reduce,
};
use crate::{call::custom_kernel::CustomKernel, generated::Reduction};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::Ints,
    tensor::Tensor,
};

pub(crate) fn paths(emissions: &Array, skips: &Array, lengths: &Array) -> Result<(Array, Array)> {
    let (&[_, batch, states], dtype) = (emissions.shape(), emissions.dtype()) else {
        unreachable!("`ctc_loss` gives three dimensions")
    };
    check_countable(emissions.shape())?;
    let [loss, occupancy] = CustomKernel::new("ctc")
        .input("emissions", emissions)
        .input("skips", skips)
        .input("lengths", lengths)
        .output("loss", dtype, &[batch])
        .output("occupancy", dtype, emissions.shape())
        .scratch("ahead", dtype, 2 * batch * states)
        .int("batch", batch)
        .int("states", states)
        .cpu(|call| {
            if call.dtype("loss")? == DType::F64 {
                on_cpu::<f64>(call, |x| x)
            } else {
                on_cpu::<f32>(call, f64::from)
            }
        })
        .wgsl(format!("alias T = {dtype};\n{}", include_str!("paths.wgsl")))
        .dispatch("main", [batch.min(1 << 15), batch.div_ceil(1 << 15), 1])
        .record()?;
    // Shaders have no infinity to rely on, so both kinds of code give a huge loss for no path.
    let loss = super::expr::Expr(loss);
    Ok((loss.unless(&loss.above(-IMPOSSIBLE / 2.0), f64::INFINITY).0, occupancy))
}

/// The logarithm of a probability of 0.
const IMPOSSIBLE: f64 = -1e30;

fn log_sum(terms: [f64; 3]) -> f64 {
    let top = terms.into_iter().fold(IMPOSSIBLE, f64::max);
    top + terms.map(|term| (term - top).exp()).iter().sum::<f64>().ln()
}

fn on_cpu<T: Element>(call: &mut CpuCall<'_>, wide: fn(T) -> f64) -> Result<(), String> {
    let (batch, width) = (call.int("batch")? as usize, call.int("states")? as usize);
    let (emissions, skips, lengths) =
        (call.input::<T>("emissions")?, call.input::<i32>("skips")?, call.input::<i32>("lengths")?);
    let (loss, occupancy) = (call.output::<T>("loss")?, call.output::<T>("occupancy")?);
    let narrow = |value: f64| T::from_scalar(Scalar::Float(value));
    for (sample, lengths) in lengths.chunks_exact(2).enumerate() {
        let (steps, states) = (lengths[0] as usize, 2 * lengths[1] as usize + 1);
        let place = |step: usize, state: usize| (step * batch + sample) * width + state;
        let emitted = |step, state| wide(emissions[place(step, state)]).clamp(IMPOSSIBLE, f64::MAX);
        let may_skip_to = |state: usize| state < states && skips[sample * width + state] != 0;
        // Row 0 is before the first step, from where a path enters either of the first two states.
        let mut behind = vec![IMPOSSIBLE; (steps + 1) * states];
        behind[0] = 0.0;
        for (step, state) in (0..steps).flat_map(|step| (0..states).map(move |state| (step, state)))
        {
            let from = |back: usize, allowed: bool| {
                if allowed { behind[step * states + state - back] } else { IMPOSSIBLE }
            };
            let arrived = log_sum([from(0, true), from(1, state > 0), from(2, may_skip_to(state))]);
            behind[(step + 1) * states + state] = arrived + emitted(step, state);
        }
        let last = &behind[steps * states..];
        let total = log_sum([
            last[states - 1],
            if states > 1 { last[states - 2] } else { IMPOSSIBLE },
            IMPOSSIBLE,
        ]);
        loss[sample] = narrow(-total);
        if total < IMPOSSIBLE / 2.0 {
            continue;
        }
        let mut ahead = vec![IMPOSSIBLE; states + 2];
        ahead[states - 1] = 0.0;
        for (step, state) in
            (0..steps).rev().flat_map(|step| (0..states).map(move |state| (step, state)))
        {
            let skipped = if may_skip_to(state + 2) { ahead[state + 2] } else { IMPOSSIBLE };
            let rest = log_sum([ahead[state], ahead[state + 1], skipped]);
            occupancy[place(step, state)] =
                narrow((behind[(step + 1) * states + state] + rest - total).exp());
            ahead[state] = rest + emitted(step, state);
        }
    }
    Ok(())
}

/// The class of each state, as `[batch, states]`, and whether a path may reach it over a blank.
fn states(targets: &Tensor, lengths: &[usize], blank: i64) -> Result<(Tensor, Tensor)> {
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let starts: Vec<usize> = match *targets.shape() {
        [rows, width] if rows == lengths.len() && longest <= width => {
            (0..rows).map(|row| row * width).collect()
        }
        [total] if total == lengths.iter().sum::<usize>() => lengths
            .iter()
            .scan(0, |next, length| Some(std::mem::replace(next, *next + length)))
            .collect(),
        _ => {
            return Err(refusal!(
                "the targets {} do not have the lengths {lengths:?}",
                targets.meta()
            ));
        }
    };
    // The blank comes after all the labels.
    let labels = ops::pad_with(
        &ops::reshape(targets, targets.numel())?,
        [0, 1],
        ops::PadOptions::new().value(blank),
    )?;
    let source = |(&start, &length): (&usize, &usize)| {
        (0..=2 * longest).map(move |state| if state % 2 == 1 && state / 2 < length { start + state / 2 } else { targets.numel() } as i64)
    };
    let sources = table(
        targets.device(),
        &[lengths.len(), 2 * longest + 1],
        starts.iter().zip(lengths).flat_map(source),
    )?;
    let classes = ops::take(&labels, &sources)?;
    let earlier = ops::shift_and_resize(&classes, 1, 2, 2 * longest + 1, 0)?;
    let skips = ops::logical_and(
        ops::ne(&classes, earlier)?,
        ops::ge(counting(2 * longest + 1, DType::I32, targets.device())?, 2)?,
    )?;
    Ok((classes, ops::cast(&skips, DType::I32)?))
}

pub(crate) fn ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: &Ints,
    target_lengths: &Ints,
    blank: i64,
    reduction: Reduction,
    zero_infinity: bool,
) -> Result<Tensor> {
    check_types(log_probs, &[])?;
    let (steps, batch, count) = match *log_probs.shape() {
        [steps, batch, count] => (steps, batch, count),
        [steps, count] => (steps, 1, count),
        _ => {
            return Err(refusal!(
                "the input is {}, but must be [time, batch, classes] or [time, classes]",
                log_probs.meta()
            ));
        }
    };
    ensure!(
        (0..count as i64).contains(&blank),
        "`blank` is {blank}, but there are {count} classes"
    );
    ensure!(
        input_lengths.len() == batch
            && input_lengths.iter().all(|length| (0..=steps as i64).contains(length)),
        "`input_lengths` is {input_lengths:?}, but must be {batch} lengths of at most {steps}"
    );
    ensure!(
        target_lengths.len() == batch
            && target_lengths.iter().all(|length| (0..=targets.numel() as i64).contains(length)),
        "`target_lengths` is {target_lengths:?}, but must be {batch} lengths within {}",
        targets.meta()
    );
    let (classes, skips) =
        states(targets, &Vec::from_iter(target_lengths.iter().map(|&it| it as usize)), blank)?;
    let pairs = input_lengths
        .iter()
        .zip(target_lengths.iter())
        .flat_map(|(&steps, &labels)| [steps as i32, labels as i32]);
    let lengths = table(log_probs.device(), &[batch, 2], pairs)?;
    in_float(log_probs, |x| {
        // Steps past a sample's length may hold anything, NaN too.
        let times = ops::reshape(&counting(steps, DType::I32, x.device())?, [steps, 1, 1])?;
        let is_used = ops::lt(times, ops::narrow(&lengths, 1, 0, 1)?)?;
        let x = ops::log_softmax(
            &ops::where_cond(ops::reshape(x, [steps, batch, count])?, &is_used, 0)?,
            2,
        )?;
        let emissions =
            ops::gather(&x, 2, &ops::expand(&classes, [steps, batch, classes.size(1)])?)?;
        let (mut losses, _) = ops::ctc_paths(&emissions, &skips, &lengths)?;
        if zero_infinity {
            losses = ops::masked_fill(&losses, &ops::isinf(&losses)?, 0)?;
        }
        if reduction == Reduction::Mean {
            losses = ops::div(losses, ops::clamp_min(&ops::select(&lengths, 1, 1)?, 1)?)?;
        }
        reduce(&ops::reshape(&losses, &log_probs.shape()[1..log_probs.ndim() - 1])?, reduction)
    })
}
