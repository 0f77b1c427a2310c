//! Losses of classification.

use gradloom::{
    DType, Reduction, Result, Tensor,
    ops::{self, NllLossOptions},
};

use crate::{
    graph::{Attributes, Call},
    operators::{Operator, many, one, op},
    value::Data,
};

pub(super) const OPS: &[Operator] = &[
    op("NegativeLogLikelihoodLoss", 2..=3, |it| {
        let loss = Loss::new(it)?;
        one(move |call| loss.of(call, &call.widened(0)?))
    })
    .settings_from(1),
    op("SoftmaxCrossEntropyLoss", 2..=3, |it| {
        let loss = Loss::new(it)?;
        many(move |call| {
            let logarithms = ops::log_softmax(&call.widened(0)?, call.data(0)?.axis(1)?)?;
            let rounded = Data::converted(call.data(0)?.ty, &logarithms)?;
            Ok(vec![loss.of(call, &logarithms)?.into(), rounded.into()])
        })
    })
    .settings_from(1),
];

struct Loss {
    reduction: Reduction,
    ignored: i64,
}

impl Loss {
    fn new(attributes: &Attributes) -> Result<Loss> {
        let reductions =
            [("mean", Reduction::Mean), ("sum", Reduction::Sum), ("none", Reduction::None)];
        let reduction = attributes.choice("reduction", &reductions)?;
        // By default no class is ignored, and none is so far out of range.
        Ok(Loss { reduction, ignored: attributes.int("ignore_index", i32::MIN.into())? })
    }

    fn of(&self, call: &Call, logarithms: &Tensor) -> Result<Data> {
        let options = NllLossOptions::new().reduction(self.reduction).ignore_index(self.ignored);
        let options = options.weight(&call.optional_as(2, logarithms.dtype())?);
        let loss = ops::nll_loss_with(logarithms, &call.tensor_as(1, DType::I64)?, options)?;
        Data::converted(call.data(0)?.ty, &loss)
    }
}
