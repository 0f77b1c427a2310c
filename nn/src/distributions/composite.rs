//! Distributions that are made of others.

use gradloom_ops::{Ints, Tensor};

use super::{Categorical, Distribution, Reparameterized, Transform, methods, transforms::sum_last};

/// The batch that an inner distribution needs, whose last dimensions are `own`.
fn with_last(batch: &Ints, own: &[usize]) -> Ints {
    batch.iter().copied().chain(own.iter().map(|&size| size as i64)).collect()
}

/// The shapes of the batch and of an outcome, if the last `dims` of the batch belong to the outcome.
#[track_caller]
fn regrouped(owner: &str, base: &impl Distribution, dims: usize) -> [Vec<usize>; 2] {
    let batch = base.batch_shape();
    assert!(
        dims <= batch.len(),
        "{owner}: an outcome cannot take {dims} dimensions of the batch {batch:?}"
    );
    let (batch, own) = batch.split_at(batch.len() - dims);
    [batch.to_vec(), [own, base.event_shape()].concat()]
}

/// Takes the last dimensions of a batch as parts of one outcome, so that their log-probabilities are summed.
#[derive(Clone, Debug)]
pub struct Independent<D> {
    base: D,
    dims: usize,
    shapes: [Vec<usize>; 2],
}

impl<D: Distribution> Independent<D> {
    /// Joins the last `dims` dimensions of the batch of `base`.
    #[track_caller]
    pub fn new(base: D, dims: usize) -> Self {
        Self { shapes: regrouped("Independent", &base, dims), base, dims }
    }

    /// The distribution of each part.
    pub fn base_dist(&self) -> &D {
        &self.base
    }
}

methods!(Independent<D: Distribution>, |it| {
    shapes: (&it.shapes[0], &it.shapes[1]);
    sample: it.base.sample();
    log_prob(value): sum_last(it.base.log_prob(value), it.dims);
    expand(batch): Self::new(it.base.expand(with_last(batch, &it.shapes[1][..it.dims])), it.dims);
    rsample if D: it.base.rsample();
    entropy if D: sum_last(it.base.entropy(), it.dims);
    kl_divergence(other) if D: {
        assert!(it.dims == other.dims, "kl_divergence: the outcomes have different numbers of dimensions");
        sum_last(it.base.kl_divergence(&other.base), it.dims)
    };
});

/// The distribution of a function of another's outcomes.
#[derive(Clone, Debug)]
pub struct TransformedDistribution<D, T> {
    base: Independent<D>,
    transform: T,
}

impl<D: Distribution, T: Transform> TransformedDistribution<D, T> {
    /// The distribution of `transform` of the outcomes of `base`. The transform must keep their shape.
    #[track_caller]
    pub fn new(base: D, transform: T) -> Self {
        let dims = transform.event_dim().saturating_sub(base.event_shape().len());
        Self { base: Independent::new(base, dims), transform }
    }

    #[track_caller]
    fn image(&self, x: &Tensor) -> Tensor {
        let y = self.transform.forward(x);
        assert!(
            y.shape() == x.shape(),
            "TransformedDistribution: the transform turns {:?} into {:?}: `expand` the base to that first",
            x.shape(),
            y.shape()
        );
        y
    }

    #[track_caller]
    fn log_prob_of(&self, x: &Tensor, y: &Tensor) -> Tensor {
        let dims = self.base.event_shape().len() - self.transform.event_dim();
        self.base.log_prob(x) - sum_last(self.transform.log_abs_det_jacobian(x, y), dims)
    }

    /// A differentiable sample with its log-probability. It needs no inverse, so it stays exact
    /// where the transform saturates, as `tanh` does.
    #[track_caller]
    #[doc(alias = "cache_size")]
    pub fn rsample_with_log_prob(&self) -> (Tensor, Tensor)
    where
        D: Reparameterized,
    {
        let x = self.base.rsample();
        let y = self.image(&x);
        let log_prob = self.log_prob_of(&x, &y);
        (y, log_prob)
    }
}

methods!(TransformedDistribution<D: Distribution, T: Transform>, |it| {
    shapes: (it.base.batch_shape(), it.base.event_shape());
    sample: it.image(&it.base.sample());
    log_prob(value): it.log_prob_of(&it.transform.inverse(value), value);
    expand(batch): Self { base: it.base.expand(batch), transform: it.transform.clone() };
    rsample if D: it.image(&it.base.rsample());
});

/// A weighted choice among distributions of one kind, such as a mixture of Gaussians.
#[derive(Clone, Debug)]
pub struct MixtureSameFamily<D> {
    weights: Categorical,
    components: D,
}

impl<D: Distribution> MixtureSameFamily<D> {
    /// The last dimension of the batch of `components` runs over the classes of `weights`.
    #[track_caller]
    pub fn new(weights: Categorical, components: D) -> Self {
        let (own, all) = (weights.probs(), components.batch_shape());
        assert!(
            all.last() == own.shape().last(),
            "MixtureSameFamily: the weights are {:?} and the batch of components {all:?}, but both must end in one size",
            own.shape()
        );
        let shape = Tensor::broadcast_tensors([own, &own.new_zeros(all)])[0].shape().to_vec();
        Self {
            weights: weights.expand(&shape[..shape.len() - 1]),
            components: components.expand(shape),
        }
    }

    /// The dimension of a sample of the components that runs over them.
    fn dim(&self) -> i64 {
        -1 - self.components.event_shape().len() as i64
    }
}

methods!(MixtureSameFamily<D: Distribution>, |it| {
    shapes: (it.weights.batch_shape(), it.components.event_shape());
    sample: {
        let (all, chosen) = (it.components.sample(), it.weights.sample());
        let shape = [chosen.shape(), &vec![1; all.ndim() - chosen.ndim()]].concat();
        all.take_along_dim(&chosen.reshape(shape), it.dim()).squeeze(it.dim())
    };
    log_prob(value): (it.components.log_prob(&value.unsqueeze(it.dim())) + it.weights.logits()).logsumexp(-1);
    expand(batch): Self::new(it.weights.expand(batch), it.components.expand(with_last(batch, &[it.weights.probs().size(-1)])));
});
