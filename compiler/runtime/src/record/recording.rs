//! Makes a value of a recipe, and adds it to its thread's pending work. Every op pays for this.

use std::sync::Arc;

use gradloom_kernel::{DType, LatchGuard, Layout, Scalar, Shared};
use gradloom_plan::Prim;
use smallvec::SmallVec;

use crate::record::{
    array::Array,
    pending::PendingWork,
    runtime::{Reason, Runtime, RuntimeHandle},
    split_contraction::split_if_too_large,
    thread::Thread,
    value::{Detail, Flags, Recipe, Stamp, State, Value},
};

impl Runtime {
    pub(crate) fn record(self: &Arc<Self>, dtype: DType, layout: Layout, recipe: Recipe) -> Array {
        record(&self.handle(), false, dtype, layout, recipe)
    }
}

/// Records any recipe, which with `repeats` is a checkpoint's recomputation.
#[inline(never)]
pub(crate) fn record(
    runtime: &RuntimeHandle,
    repeats: bool,
    dtype: DType,
    layout: Layout,
    recipe: Recipe,
) -> Array {
    if let Prim::Contract(summed) = recipe.prim
        && let Some(sum) = split_if_too_large(&recipe.operands, summed)
    {
        return sum;
    }
    if layout.numel() == 0 || recipe.prim.is_fill() {
        let number = match (&recipe.prim, &recipe.detail) {
            (Prim::Const(number), _) => Fill::Constant(*number),
            (Prim::Param, Detail::Param(number)) => Fill::Parameter(*number),
            _ => Fill::Constant(Scalar::Int(0)),
        };
        return record_fill(runtime.clone(), dtype, layout, number);
    }
    if recipe.operands.iter().any(|operand| operand.value.is_symbolic()) {
        let state = State::Symbolic(Some(recipe));
        return Value::new(runtime, dtype, layout, Stamp::now(), state).whole();
    }
    let thread = Thread::current();
    for operand in recipe.operands.iter().filter(|it| it.value.0.stamp.thread != thread) {
        runtime.count_if_foreign(&operand.value);
    }
    let flags = Flags::of_pending(&recipe.prim, &recipe.operands, runtime);
    let pending = runtime.pending().lock();
    let stamp = Stamp { repeats, ..stamp_after(&recipe.operands, pending.epoch) };
    let state = || State::Recipe(recipe);
    add_pending(
        runtime,
        pending,
        Value::in_place(runtime.clone(), dtype, layout, stamp, flags, state),
    )
}

/// [`record`], for a primitive that cannot fail and has one or two operands. It is inlined so that
/// each caller gets a copy for its own, in which the recipe is written once, in its place.
#[inline(always)]
pub(crate) fn record_plain<const N: usize>(
    prim: impl Fn() -> Prim,
    dtype: DType,
    layout: Layout,
    operands: [Array; N],
) -> Array {
    let (runtime, thread) = (operands[0].value.handle().clone(), Thread::current());
    let is_usual = |it: &Array| !it.value.is_symbolic() && it.value.0.stamp.thread == thread;
    if layout.numel() == 0 || !operands.iter().all(is_usual) {
        let recipe =
            Recipe { prim: prim(), operands: operands.into_iter().collect(), detail: Detail::None };
        return record(&runtime, false, dtype, layout, recipe);
    }
    let flags = Flags::of_plain(&prim(), &operands);
    let pending = runtime.pending().lock();
    let stamp = stamp_after(&operands, pending.epoch);
    let mut value = Value::in_place(
        runtime.clone(),
        dtype,
        layout,
        stamp,
        flags,
        #[inline(always)]
        || State::Recipe(Recipe { prim: prim(), operands: SmallVec::new(), detail: Detail::None }),
    );
    let state = Shared::get_mut(&mut value.0).map(|node| node.state.get_mut());
    let Some(State::Recipe(recipe)) = state else { unreachable!("it was just made") };
    for operand in operands {
        recipe.operands.push(operand);
    }
    add_pending(&runtime, pending, value)
}

/// The stamp of a new recipe over these operands.
#[inline(always)]
fn stamp_after(operands: &[Array], epoch: u32) -> Stamp {
    let mut links = 0u8;
    for Array { value: Value(node), .. } in operands {
        let own = node.stamp.links.saturating_add((node.stamp.epoch != epoch).into());
        links = links.max(if node.is_pending() { own } else { 0 });
    }
    Stamp { epoch, links, ..Stamp::now() }
}

/// Adds a new value to its thread's work, and flushes if too much is pending then.
#[inline(always)]
fn add_pending(
    runtime: &Runtime,
    mut pending: LatchGuard<'_, PendingWork>,
    mut value: Value,
) -> Array {
    let is_at_limit = pending.push(&mut value);
    drop(pending);
    if is_at_limit {
        runtime.force_flush(Reason::ValueLimit);
    }
    value.whole()
}

/// The number in every element of a fill.
#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Constant(Scalar),
    Parameter(Scalar),
}

/// Records a fill, which no flush needs to know of.
#[inline(always)]
pub(crate) fn record_fill(
    runtime: RuntimeHandle,
    dtype: DType,
    layout: Layout,
    fill: Fill,
) -> Array {
    let (Fill::Constant(number) | Fill::Parameter(number)) = fill;
    let is_empty = layout.numel() == 0;
    let number = if is_empty { Scalar::Int(0) } else { number }.cast(dtype);
    Value::in_place(
        runtime,
        dtype,
        layout,
        Stamp::now(),
        Flags::FILL,
        #[inline(always)]
        move || {
            let operands = SmallVec::new();
            State::Recipe(match fill {
                Fill::Parameter(_) if !is_empty => {
                    Recipe { prim: Prim::Param, operands, detail: Detail::Param(number) }
                }
                _ => Recipe { prim: Prim::Const(number), operands, detail: Detail::None },
            })
        },
    )
    .whole()
}
