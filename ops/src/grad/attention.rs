//! The gradients of fused attention where its backward routine cannot serve: under `create_graph` or `vmap`.

use super::vjp;
use crate::{error::Result, rules::attention::Weighting, tensor::Tensor};

impl Weighting {
    /// The gradients of the query, the key and the value, from attention as a composite of other ops.
    pub(crate) fn composite_gradients(
        &self,
        operands: [&Tensor; 3],
        grad: &Tensor,
    ) -> Result<[Tensor; 3]> {
        let composite = |[query, key, value]: [Tensor; 3]| self.attend([&query, &key, &value], Ok);
        vjp(operands, composite)?.1.apply([grad])
    }
}
