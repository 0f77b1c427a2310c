//! The gradients of fused attention where its backward routine cannot serve: under `create_graph` or `vmap`.

use super::vjp;
use crate::{error::Result, rules::attention::Weighting, tensor::Tensor};

impl Weighting {
    /// The gradients of the query, the key, the value and, if it is `learned`, the mask, from
    /// attention as a composite of other ops.
    pub(crate) fn composite_gradients(
        &self,
        [query, key, value]: [&Tensor; 3],
        learned: Option<&Tensor>,
        grad: &Tensor,
    ) -> Result<Vec<Tensor>> {
        let attend = |weighting: &Weighting, operands: [&Tensor; 3]| {
            weighting.attend(operands, |weights| self.drop_again(weights))
        };
        let Some(mask) = learned else {
            let composite = |operands: [Tensor; 3]| attend(self, operands.each_ref());
            return vjp([query, key, value], composite)?.1.apply([grad]).map(Vec::from);
        };
        let composite = |[query, key, value, mask]: [Tensor; 4]| {
            let mut weighting = self.clone();
            weighting.mask = Some(mask);
            attend(&weighting, [&query, &key, &value])
        };
        vjp([query, key, value, mask], composite)?.1.apply([grad]).map(Vec::from)
    }
}
