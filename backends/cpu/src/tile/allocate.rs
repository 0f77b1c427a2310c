//! Finishes a template: drops dead steps, orders the stores, and gives each value a slot.

use rustc_hash::FxHashMap;

use super::{
    FULL, HOISTED, MAJOR, MINOR, Op, PlaceClass, SCALAR, Shape, Template, TileStep, fuse,
    lower::Lowering,
};

pub(super) fn allocate(lowering: Lowering, phases: usize) -> Template {
    let Lowering { tiling, mut steps, places, widened, accumulators, .. } = lowering;
    let values = steps.len();
    fuse::chain(&mut steps, tiling.level);
    drop_dead(&mut steps);
    steps.sort_by_key(|step| step.phase);
    let mut steps = store_early(fuse::sin_cos(steps, tiling.level), places, values);
    describe_operands(&mut steps, places, values);
    let slots = assign_slots(&mut steps, places, values);
    let start = |phase| steps.partition_point(|step| step.phase < phase);
    let phases = (0..phases).map(|phase| start(phase)..start(phase + 1)).collect();
    Template { steps, phases, accumulators, values, slots, widened }
}

fn has_result(step: &TileStep) -> bool {
    !matches!(
        step.op,
        Op::Store { .. } | Op::Scatter { .. } | Op::AddRows { .. } | Op::Accumulate(_)
    )
}

fn drop_dead(steps: &mut Vec<TileStep>) {
    let mut needed = vec![false; steps.len()];
    for step in steps.iter().rev() {
        needed[step.out] |= !has_result(step);
        if needed[step.out] {
            step.inputs.iter().for_each(|&input| needed[input] = true);
        }
    }
    steps.retain(|step| needed[step.out]);
}

/// Moves each store up to where its value exists and the old contents of its buffer are no longer
/// needed. If that is the step that computes the value, the step may write to the buffer itself.
fn store_early(mut steps: Vec<TileStep>, places: &[PlaceClass], values: usize) -> Vec<TileStep> {
    let (mut made_at, mut loaded_from) = (vec![0; values], vec![None; values]);
    let mut last_read = FxHashMap::default();
    for (at, step) in steps.iter().enumerate() {
        made_at[step.out] = at + usize::from(matches!(step.op, Op::Reserve));
        if let Op::Load { place, borrow } = step.op {
            last_read.insert(places[place].buffer, at);
            loaded_from[step.out] = borrow.then_some(places[place].buffer);
        }
        last_read.extend(step.inputs.iter().filter_map(|&input| Some((loaded_from[input]?, at))));
    }
    let mut order: Vec<_> = (0..steps.len()).map(|at| (at, false)).collect();
    for at in 0..steps.len() {
        let TileStep { op: Op::Store { place }, phase, .. } = steps[at] else { continue };
        let value = steps[at].inputs[0];
        let made = made_at[value];
        let after = last_read.get(&places[place].buffer).map_or(made, |&read| read.max(made));
        if steps[made].phase != phase {
            continue;
        }
        order[at] = (after, true);
        let TileStep { op, shape, out, .. } = &mut steps[made];
        if let Op::Apply { direct, .. } | Op::Gather { direct, .. } = op
            && (after, *out) == (made, value)
            && *shape != SCALAR
            && places[place].has_contiguous_rows
        {
            direct.get_or_insert(place);
        }
    }
    let mut ordered: Vec<_> = order.into_iter().zip(steps).collect();
    ordered.sort_by_key(|&(position, _)| position);
    ordered.into_iter().map(|(_, step)| step).collect()
}

/// Notes, for each pointwise step, how its operands are laid out.
fn describe_operands(steps: &mut [TileStep], places: &[PlaceClass], values: usize) {
    let (mut shapes, mut own_pitch) = (vec![SCALAR; values], vec![false; values]);
    for step in steps {
        let in_buffer = match step.op {
            Op::Load { place, .. }
            | Op::Apply { direct: Some(place), .. }
            | Op::Gather { direct: Some(place), .. } => Some(&places[place]),
            _ => None,
        };
        shapes[step.out] = step.shape;
        own_pitch[step.out] = in_buffer.is_some_and(|place| {
            step.shape == FULL && place.has_regular_rows && !place.is_laid_out_as_tile
        });
        let Op::Apply { scalars, per_row, by_rows, .. } = &mut step.op else { continue };
        *by_rows = own_pitch[step.out];
        for (position, &input) in step.inputs.iter().enumerate() {
            let broadcast = shapes[input] != step.shape;
            *scalars |= u8::from(broadcast && shapes[input] & MINOR == 0) << position;
            *per_row |= u8::from(broadcast && shapes[input] == MAJOR) << position;
            *by_rows |= own_pitch[input] || broadcast && shapes[input] != SCALAR;
        }
    }
}

/// The position of the last step that needs each value.
fn last_uses(steps: &[TileStep], values: usize) -> Vec<usize> {
    let (mut phase_of, mut last) = (vec![HOISTED; values], vec![0; values]);
    for (at, step) in steps.iter().enumerate() {
        phase_of[step.out] = step.phase;
        for &input in &step.inputs {
            let until = match phase_of[input] {
                phase if phase == step.phase => at,
                HOISTED => usize::MAX,
                // A sweep repeats, so it needs what it inherits until the next phase begins.
                _ if step.phase % 2 == 0 => steps.partition_point(|s| s.phase <= step.phase) - 1,
                _ => at,
            };
            last[input] = last[input].max(until);
        }
    }
    last
}

/// Gives the shape and the element size of each slot. Steps that need none share the first.
fn assign_slots(
    steps: &mut [TileStep],
    places: &[PlaceClass],
    values: usize,
) -> Vec<(Shape, usize)> {
    let mut all = vec![(SCALAR, 0)];
    let last = last_uses(steps, values);
    let mut expiring = vec![Vec::new(); steps.len()];
    // The slot freed last is reused first, while it is in cache.
    let mut free = FxHashMap::<(Shape, usize), Vec<usize>>::default();
    for (at, step) in steps.iter_mut().enumerate() {
        let mut release = |free: &mut FxHashMap<_, Vec<_>>| {
            let slots = std::mem::take(&mut expiring[at]);
            slots.into_iter().for_each(|(class, slot)| free.entry(class).or_default().push(slot));
        };
        if matches!(step.op, Op::Apply { .. }) {
            release(&mut free);
        }
        let class = (step.shape, step.size);
        let has_slot = has_result(step) && !is_always_borrowed(step, places);
        if let (Op::Load { place, .. }, false) = (step.op, has_slot) {
            step.op = Op::Borrow { place };
        }
        if has_slot {
            let reused = free.get_mut(&class).and_then(Vec::pop);
            step.slot = reused.unwrap_or_else(|| {
                all.push(class);
                all.len() - 1
            });
        }
        release(&mut free);
        if let Some(slots) = expiring.get_mut(last[step.out]).filter(|_| has_slot) {
            slots.push((class, step.slot));
        }
    }
    all
}

fn is_always_borrowed(step: &TileStep, places: &[PlaceClass]) -> bool {
    let Op::Load { place, borrow: true } = step.op else { return matches!(step.op, Op::Product) };
    let place = &places[place];
    let rows_fit = step.shape != FULL || place.is_laid_out_as_tile || place.has_regular_rows;
    step.shape & MINOR != 0 && !place.is_clipped && place.has_contiguous_rows && rows_fit
}
