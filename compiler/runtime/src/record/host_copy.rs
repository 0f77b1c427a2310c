//! Copies on the host of uploaded integers, by which an op checks its indices at the call.

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{DType, Scalar};

use crate::record::{array::Array, value::State};

/// Uploaded integers up to this size keep a copy.
const MOST_BYTES: usize = 8 << 20;

pub(crate) struct HostCopy {
    bytes: Box<[u8]>,
    least: i64,
    greatest: i64,
}

impl HostCopy {
    /// A copy of an upload, if it could hold indices and is not too large.
    pub fn of(dtype: DType, bytes: &[u8]) -> Option<Arc<HostCopy>> {
        let (least, greatest) = match dtype {
            _ if bytes.len() > MOST_BYTES => return None,
            DType::I32 => extremes(bytes, |it| i32::from_ne_bytes(it).into()),
            DType::I64 => extremes(bytes, i64::from_ne_bytes),
            _ => return None,
        };
        Some(Arc::new(HostCopy { bytes: bytes.into(), least, greatest }))
    }
}

fn extremes<const N: usize>(bytes: &[u8], read: impl Fn([u8; N]) -> i64) -> (i64, i64) {
    let numbers = bytes.as_chunks().0.iter().copied().map(read);
    numbers.fold((i64::MAX, i64::MIN), |(least, greatest), it| (least.min(it), greatest.max(it)))
}

#[doc(hidden)]
impl Array {
    /// Calls `visit` with each element, if they are integers that came from the host. Gives
    /// `None`, having called nothing, if only the device knows them.
    pub fn on_host<T>(&self, visit: impl FnOnce(&mut dyn Iterator<Item = i64>) -> T) -> Option<T> {
        let copy = match &*self.value.0.state.lock() {
            State::Stored(stored) => stored.host.clone()?,
            _ => return None,
        };
        let read = |at| Scalar::read(self.dtype(), &copy.bytes, at).to_i64();
        Some(visit(&mut self.layout.positions().map(read)))
    }

    /// True if the host knows, without looking at each, that all the elements are in a range.
    pub fn is_known_within(&self, range: &Range<i64>) -> bool {
        let State::Stored(stored) = &*self.value.0.state.lock() else { return false };
        let is_within = |it: &HostCopy| range.contains(&it.least) && range.contains(&it.greatest);
        stored.host.as_deref().is_some_and(is_within)
    }
}
