//! The gradient of a large table of which few rows were used, as an embedding's is.
//!
//! Only the used rows are summed and stored, with a *slot* for each row of the table that says
//! where its gradient is. The gradient is then a gather, which fuses into the update that reads it.

use std::cell::RefCell;

use gradloom_kernel::{BinaryOp, Combine, DType, DeviceKind, Shared, WeakShared};
use gradloom_plan::{
    Prim,
    policy::{Algorithm, Choice},
};

use crate::record::{
    array::Array,
    value::{Node, Recipe, State},
};

thread_local! {
    /// The gathers that this thread has made of table gradients.
    static GATHERS: RefCell<Vec<WeakShared<Node>>> = const { RefCell::new(Vec::new()) };
}

impl Array {
    /// The index and the rows, if this is a pending sum of whole rows into zeros.
    fn added_rows(&self) -> Option<(Array, Array)> {
        if self.layout.rank() != 2 || !self.is_whole() || !self.value.0.is_pending() {
            return None;
        }
        let [zeros, index, rows] = self.value.with_operands(|state| match state {
            State::Recipe(Recipe { prim: Prim::Scatter(0, Combine::Add), operands, .. }) => {
                Some([0, 1, 2].map(|at| operands[at].clone()))
            }
            _ => None,
        })?;
        let is_by_rows = zeros.shape() == self.shape() && index.layout.strides()[1] == 0;
        (is_by_rows && zeros.is_whole() && zeros.value.is_zeros()).then_some((index, rows))
    }

    /// The same elements as a gather from the used rows, if this is such a gradient and the policy
    /// chooses so. The thread's next flush computes those rows.
    #[doc(hidden)]
    pub fn as_used_rows(&self) -> Option<Array> {
        let runtime = self.runtime();
        // A GPU clears a table faster than it orders two scatters. Under a budget, a gradient that
        // is refused must be known to have failed, and so cannot stay a recipe.
        if self.value.is_symbolic() || runtime.has_budget() {
            return None;
        }
        let (index, rows) = self.added_rows()?;
        let (count, [used, width]) = (self.shape()[0], [0, 1].map(|dim| rows.shape()[dim]));
        let limits = runtime.backend().limits();
        if limits.kind != DeviceKind::Host || used >= count {
            return None;
        }
        let [mut all, mut few] = [Algorithm::new("all rows", 2), Algorithm::new("used rows", 5)];
        let bytes = (count * width * self.dtype().size()) as f64;
        all.moved = (count * width) as f64;
        all.streamed_bytes = if bytes > limits.cache_bytes as f64 { 3.0 * bytes } else { 0.0 };
        few.moved = ((count + 4 * used) * width) as f64;
        few.scattered = (count + 2 * used) as f64;
        few.streamed_bytes = all.streamed_bytes * 2.0 * used as f64 / count as f64;
        if runtime.choose(Choice::TableGradient, &[all, few]) == 0 {
            return None;
        }

        let number =
            |value: i64, shape: &[usize]| runtime.parameter(value.into(), DType::I32, shape);
        let names = index.view(index.layout.slice(1, 0, 1, 1));
        // An unused row's slot is one more row, of zeros. Where rows repeat, the last names the slot.
        let unused = number(used as i64, &[count, 1]).dense();
        let slots = unused.scatter(0, &names, &runtime.iota(&[used, 1]), Combine::Replace).whole();
        let slots = slots.reshape(&[count, 1]);
        let is_valid = (number(0, &[]).binary(BinaryOp::Le, &names))
            .binary(BinaryOp::And, &names.binary(BinaryOp::Lt, &number(count as i64, &[])));
        let own = is_valid.select(&slots.gather(0, &names), &number(-1, &[]));
        let zeros = runtime.constant(0.into(), self.dtype(), &[used + 1, width]).dense();
        let sums = zeros.scatter(0, &own.broadcast(rows.shape()), &rows, Combine::Add);
        sums.mark_written();
        slots.value.mark_written();
        let gather =
            sums.whole().reshape(&[used + 1, width]).gather(0, &slots.broadcast(self.shape()));
        GATHERS.with_borrow_mut(|gathers| {
            gathers.retain(|known| known.upgrade().is_some_and(|node| node.is_pending()));
            gathers.push(Shared::downgrade(&gather.value.0));
        });
        Some(gather)
    }

    /// A list with every row of a table's gradient that is not zero, if its recipe tells. A row may
    /// be listed twice, or although it is zero.
    #[doc(hidden)]
    pub fn used_rows(&self) -> Option<Array> {
        let is_this = |known: &WeakShared<Node>| {
            known.upgrade().is_some_and(|it| Shared::ptr_eq(&it, &self.value.0))
        };
        if !self.is_whole() || !GATHERS.with_borrow(|gathers| gathers.iter().any(is_this)) {
            return None;
        }
        let [sums, slots] = self.value.with_operands(|state| match state {
            State::Recipe(Recipe { operands, .. }) => Some([0, 1].map(|at| operands[at].clone())),
            _ => None,
        })?;
        let (runtime, slots) = (self.runtime(), slots.view(slots.layout.slice(1, 0, 1, 1)));
        let first = runtime.constant(0.into(), DType::I64, &[sums.shape()[0], 1]).dense();
        let rows = first.scatter(
            0,
            &slots,
            &runtime.iota(slots.shape()).cast(DType::I64),
            Combine::Replace,
        );
        Some(rows.whole().reshape(&sums.shape()[..1]))
    }
}
