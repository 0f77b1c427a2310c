//! Losses as layers. Each is also a method of `Tensor`.

use gradloom_ops::{Int, Ints, OptionalTensor, Reduction, Tensor, ops};

use super::options;
use crate::Module;

macro_rules! loss {
    (
        $(#[$docs:meta])* $layer:ident = $op:ident($first:ident $(, $argument:ident: $ty:ty)*),
        $options:ident, [$($buffer:ident)*] $($more:tt)*
    ) => {
        $(#[$docs])*
        #[derive(Clone, Debug, Default, Module)]
        pub struct $layer {
            $(
                #[module(buffer)]
                $buffer: Option<Tensor>,
            )*
            #[module(skip)]
            options: ops::$options,
        }

        impl $layer {
            /// The loss, with PyTorch's defaults.
            pub fn new() -> Self {
                Self::default()
            }

            options! {
                /// Sets how the terms are joined, by default by their mean.
                reduction: Reduction
                $($more)*
            }

            $(
                #[doc = concat!("Sets the op's `", stringify!($buffer), "`, which is a buffer of the layer.")]
                #[must_use]
                pub fn $buffer(self, $buffer: impl OptionalTensor) -> Self {
                    Self { $buffer: $buffer.tensor(), ..self }
                }
            )*

            /// Computes the loss.
            #[track_caller]
            pub fn forward(&self, $first: &Tensor $(, $argument: $ty)*) -> Tensor {
                $first.$op($($argument,)* self.options.clone()$(.$buffer(&self.$buffer))*)
            }
        }
    };
}

loss! {
    /// [`Tensor::mse_loss`].
    MseLoss = mse_loss_with(input, target: &Tensor),
    MseLossOptions, []
}

loss! {
    /// [`Tensor::l1_loss`].
    L1Loss = l1_loss_with(input, target: &Tensor),
    L1LossOptions, []
}

loss! {
    /// [`Tensor::huber_loss`].
    HuberLoss = huber_loss_with(input, target: &Tensor),
    HuberLossOptions, [],
    /// Sets the error from which the loss is linear, 1 by default.
    delta: f64
}

loss! {
    /// [`Tensor::smooth_l1_loss`].
    SmoothL1Loss = smooth_l1_loss_with(input, target: &Tensor),
    SmoothL1LossOptions, [],
    /// Sets the error from which the loss is linear, 1 by default.
    beta: f64
}

loss! {
    /// [`Tensor::kl_div`].
    KlDivLoss = kl_div_with(input, target: &Tensor),
    KlDivOptions, [],
    /// Whether the target is a logarithm too.
    log_target: bool
}

loss! {
    /// [`Tensor::nll_loss`].
    NllLoss = nll_loss_with(input, target: &Tensor),
    NllLossOptions, [weight],
    /// Sets the label that does not count, -100 by default.
    ignore_index: impl Int
}

loss! {
    /// [`Tensor::cross_entropy`].
    CrossEntropyLoss = cross_entropy_with(input, target: &Tensor),
    CrossEntropyOptions, [weight],
    /// Sets the label that does not count, -100 by default.
    ignore_index: impl Int,
    /// Sets the share of the target that is spread over all classes.
    label_smoothing: f64
}

loss! {
    /// [`Tensor::binary_cross_entropy`].
    BceLoss = binary_cross_entropy_with(input, target: &Tensor),
    BinaryCrossEntropyOptions, [weight]
}

loss! {
    /// [`Tensor::binary_cross_entropy_with_logits`].
    BceWithLogitsLoss = binary_cross_entropy_with_logits_with(input, target: &Tensor),
    BinaryCrossEntropyWithLogitsOptions, [weight pos_weight]
}

loss! {
    /// [`Tensor::poisson_nll_loss`].
    PoissonNllLoss = poisson_nll_loss_with(input, target: &Tensor),
    PoissonNllLossOptions, [],
    /// Whether the input is the logarithm of the rate, as it is by default.
    log_input: bool,
    /// Whether Stirling's term is added.
    full: bool,
    /// Sets what keeps the logarithm finite.
    eps: f64
}

loss! {
    /// [`Tensor::gaussian_nll_loss`].
    GaussianNllLoss = gaussian_nll_loss_with(input, target: &Tensor, var: &Tensor),
    GaussianNllLossOptions, [],
    /// Whether the constant term is added.
    full: bool,
    /// Sets the least variance.
    eps: f64
}

loss! {
    /// [`Tensor::margin_ranking_loss`].
    MarginRankingLoss = margin_ranking_loss_with(input1, input2: &Tensor, target: &Tensor),
    MarginRankingLossOptions, [],
    /// Sets the margin.
    margin: f64
}

loss! {
    /// [`Tensor::hinge_embedding_loss`].
    HingeEmbeddingLoss = hinge_embedding_loss_with(input, target: &Tensor),
    HingeEmbeddingLossOptions, [],
    /// Sets the margin.
    margin: f64
}

loss! {
    /// [`Tensor::cosine_embedding_loss`].
    CosineEmbeddingLoss = cosine_embedding_loss_with(input1, input2: &Tensor, target: &Tensor),
    CosineEmbeddingLossOptions, [],
    /// Sets the margin.
    margin: f64
}

loss! {
    /// [`Tensor::triplet_margin_loss`].
    TripletMarginLoss = triplet_margin_loss_with(anchor, positive: &Tensor, negative: &Tensor),
    TripletMarginLossOptions, [],
    /// Sets the margin.
    margin: f64,
    /// Sets the order of the distance, 2 by default.
    p: f64,
    /// Sets what is added to each difference.
    eps: f64,
    /// Whether the negative is measured from the nearer of the other two.
    swap: bool
}

loss! {
    /// [`Tensor::soft_margin_loss`].
    SoftMarginLoss = soft_margin_loss_with(input, target: &Tensor),
    SoftMarginLossOptions, []
}

loss! {
    /// [`Tensor::multi_margin_loss`].
    MultiMarginLoss = multi_margin_loss_with(input, target: &Tensor),
    MultiMarginLossOptions, [weight],
    /// Sets the margin.
    margin: f64,
    /// Sets the power of each term, 1 or 2.
    p: impl Int
}

loss! {
    /// [`Tensor::multilabel_margin_loss`].
    MultiLabelMarginLoss = multilabel_margin_loss_with(input, target: &Tensor),
    MultilabelMarginLossOptions, []
}

loss! {
    /// [`Tensor::multilabel_soft_margin_loss`].
    MultiLabelSoftMarginLoss = multilabel_soft_margin_loss_with(input, target: &Tensor),
    MultilabelSoftMarginLossOptions, [weight]
}

loss! {
    /// [`Tensor::ctc_loss`].
    CtcLoss = ctc_loss_with(log_probs, targets: &Tensor, input_lengths: impl Into<Ints>, target_lengths: impl Into<Ints>),
    CtcLossOptions, [],
    /// Sets the class of the blank, 0 by default.
    blank: impl Int,
    /// Whether a target that its input is too short for counts as 0.
    zero_infinity: bool
}
