//! Anomaly mode: finding the op that made the first NaN.

use std::cell::Cell;

use gradloom_kernel::{BinaryOp, DType, Dims, ReduceOp};

use crate::{
    error::{Error, ErrorKind, Result},
    scope::scoped,
    tensor::{Tensor, history::modes::is_transposing},
};

thread_local! {
    static ENABLED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with every op and every grad node checked as it runs. The first to give a NaN fails,
/// naming the op and the line of its forward call. Each check is a read, so this is slow.
pub fn detect_anomaly<T>(work: impl FnOnce() -> T) -> T {
    scoped(|new| ENABLED.replace(new), true, work)
}

#[inline]
pub(crate) fn is_enabled() -> bool {
    ENABLED.get() && !is_transposing()
}

/// In anomaly mode, fails if any of the results holds a NaN.
pub(crate) fn check<'a>(results: impl IntoIterator<Item = &'a Tensor>) -> Result<()> {
    for result in results.into_iter().filter(|result| {
        is_enabled() && result.is_differentiable() && !result.array().value.is_symbolic()
    }) {
        let (array, dims) = (result.array(), (0..result.layout().rank()).collect::<Dims>());
        let count =
            array.binary(BinaryOp::Ne, &array).cast(DType::I32).reduce(ReduceOp::Sum, &dims);
        let count: i64 = Tensor::from_array(count).try_item()?;
        if count > 0 {
            return Err(Error::new(
                ErrorKind::Data,
                format_args!("it gave NaN in {count} of the elements of {}", result.meta()),
            ));
        }
    }
    Ok(())
}
