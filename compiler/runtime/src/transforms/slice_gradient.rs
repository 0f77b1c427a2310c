//! Arrays that are zero but for one view, as the gradient of a slice is.
//!
//! Adding one, or placing one in a larger array of zeros, touches only that view. So backward
//! through many slices costs the slices, and not the whole tensor for each.

use gradloom_kernel::{BinaryOp, IndexMap, Layout};
use gradloom_plan::{Prim, Splits, StridedMap, order_in_memory};

use crate::record::{
    array::Array,
    value::{Recipe, State, Value},
};

/// Where the elements of `inner` lie, if its positions are row-major positions in `outer`.
fn compose(outer: &Layout, inner: &Layout) -> Option<Layout> {
    let (strided, sizes) =
        (StridedMap::of(outer), || inner.shape().iter().copied().filter(|&size| size > 1));
    let own = Splits::between(sizes());
    let needed = StridedMap::of(inner).pull_back(&strided.splits(), outer.numel())?;
    let steps: Vec<_> =
        inner.dims().map(|(size, stride)| if size > 1 { stride } else { 0 }).collect();
    let map = (own.union(&needed)? == own)
        .then(|| strided.after(&IndexMap::new(inner.offset() as isize, &steps)))?;
    Some(Layout::from_dims(inner.shape().iter().copied().zip(map.strides), map.offset as usize))
}

/// For a layout that only permutes a value's dimensions: where each of the value's elements is in it.
fn inverse(layout: &Layout, len: usize) -> Option<Layout> {
    Some(Layout::contiguous(layout.shape()).permute(&order_in_memory(layout, len)?))
}

impl Value {
    /// Whether it is known to be all zeros, without a read.
    pub fn is_zeros(&self) -> bool {
        self.0.is_fill()
            && matches!(&*self.0.state.lock(), State::Recipe(Recipe { prim: Prim::Const(fill), .. }) if !fill.to_bool())
    }

    /// The operands of a pending update.
    fn update_operands(&self) -> Option<(Array, Array)> {
        if !self.0.updates || !self.0.is_pending() {
            return None;
        }
        self.with_operands(|state| match state {
            State::Recipe(Recipe { prim: Prim::Update, operands, .. }) => {
                Some((operands[0].clone(), operands[1].clone()))
            }
            _ => None,
        })
    }
}

impl Array {
    /// If all is zero but a part: the part's row-major positions in this array, and its elements.
    fn nonzero_part(&self) -> Option<(Layout, Array)> {
        if self.layout.numel() != self.value.numel() {
            return None;
        }
        let (place, part) =
            self.value.update_operands().filter(|(place, _)| place.value.is_zeros())?;
        if self.is_whole() {
            return Some((place.layout, part));
        }
        Some((compose(&inverse(&self.layout, self.value.numel())?, &place.layout)?, part))
    }

    /// The sum with `other`, if that has this shape and type and is zero but for one view.
    pub(crate) fn add_nonzero_part(&self, other: &Array) -> Option<Array> {
        let (place, part) = other
            .nonzero_part()
            .filter(|_| self.shape() == other.shape() && self.dtype() == other.dtype())?;
        let place = self.clone().dense().view(place);
        Some(Array {
            value: place.update(place.clone().into_binary(BinaryOp::Add, part)),
            layout: Layout::contiguous(self.shape()),
        })
    }

    /// [`update`](Array::update), if this is a view of zeros and `new` is zero but for one view.
    pub(crate) fn update_nonzero_part(&self, new: &Array) -> Option<Value> {
        let (place, part) = new.nonzero_part().filter(|_| self.value.is_zeros())?;
        Some(self.view(compose(&self.layout, &place)?).update(part))
    }
}
