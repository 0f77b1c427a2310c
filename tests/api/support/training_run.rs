//! A small training run with all that a step changes, and batches that fail in each way there is.

use gradloom::{
    autograd::Function,
    optim::{GradScaler, MovingAverage, clip_grad_norm_},
    prelude::*,
};

use crate::support::devices::noise;

const CLASSES: usize = 5;

#[derive(Clone, Module)]
pub struct Net {
    pub embedding: nn::Embedding,
    pub norm: nn::BatchNorm1d,
    /// Its weight is tied to the embedding's.
    pub head: nn::Linear,
    /// No index reaches its gradient.
    pub apart: Tensor,
}

/// What is wrong with a batch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Label,
    /// An index before the batch norm.
    Token,
    Probability,
    /// It needs more memory than there is.
    Size,
    /// Its gradients overflow, which only the loss scaler minds.
    Overflow,
}

pub const FAULTS: [Flaw; 4] = [Flaw::Label, Flaw::Token, Flaw::Probability, Flaw::Size];

impl Net {
    pub fn new() -> Net {
        manual_seed(0);
        let (embedding, mut head) = (nn::Embedding::new(CLASSES, 4), nn::Linear::new(4, CLASSES));
        head.weight = embedding.weight.clone();
        let apart = Tensor::ones(3).requires_grad_(true);
        Net { embedding, norm: nn::BatchNorm1d::new(4), head, apart }
    }

    /// The loss of a batch whose indices only the device knows.
    pub fn loss(&self, batch: u32, flaw: Option<Flaw>) -> Tensor {
        self.apart.device().scope(|| {
            let shift = |kind| if flaw == Some(kind) { 1000 } else { 0 };
            let indices =
                |salt| (noise(&[6], salt).abs() * (CLASSES as f64 - 0.5)).cast(DType::I64);
            let (tokens, labels) = (indices(3 * batch), indices(3 * batch + 1));
            let x = self.embedding.forward(&(tokens + shift(Flaw::Token)));
            let mut x = &x + noise(&[6, 4], 3 * batch + 2).cast(x.dtype());
            match flaw {
                Some(Flaw::Size) => x = &x + (x.detach().sum(..).expand(1u64 << 40) + 1.0).i(7),
                Some(Flaw::Overflow) => x = &x * f64::INFINITY,
                _ => {}
            }
            let logits = self.head.forward(&self.norm.forward(&x));
            let guess = self.apart.sigmoid() + shift(Flaw::Probability);
            logits.cross_entropy(&(labels + shift(Flaw::Label)))
                + guess.binary_cross_entropy(&guess.zeros_like())
        })
    }
}

/// How a run updates its parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    AdamW,
    Momentum,
    /// With the loss scaler and clipping.
    Scaled,
}

pub const METHODS: [Method; 3] = [Method::AdamW, Method::Momentum, Method::Scaled];

pub struct Run {
    pub net: Net,
    pub optimizer: Box<dyn Optimizer + Send>,
    pub average: MovingAverage,
    pub scaler: GradScaler,
    clips: bool,
}

impl Run {
    pub fn new(method: Method) -> Run {
        let net = Net::new();
        let optimizer: Box<dyn Optimizer + Send> = match method {
            Method::AdamW => Box::new(AdamW::new(net.parameters()).lr(0.05)),
            _ => Box::new(Sgd::new(net.parameters()).lr(0.1).momentum(0.9).dampening(0.5)),
        };
        let (average, clips) = (MovingAverage::new(&net, 0.5), method == Method::Scaled);
        Run { net, optimizer, average, scaler: GradScaler::new().enabled(clips), clips }
    }

    /// All of an iteration that comes after the forward pass. It reads nothing.
    pub fn learn(&mut self, loss: &Tensor) {
        self.optimizer.zero_grad();
        self.scaler.scale(loss).backward();
        if self.clips {
            self.scaler.unscale_(&self.optimizer);
            clip_grad_norm_(self.net.parameters(), 1.0);
        }
        self.scaler.step(&mut self.optimizer);
        self.scaler.update();
        self.average.update();
    }

    pub fn step(&mut self, batch: u32, flaw: Option<Flaw>) -> Tensor {
        let loss = self.net.loss(batch, flaw);
        self.learn(&loss);
        loss
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let saved = Checkpoint::new().model("net", &self.net).state("optimizer", &self.optimizer);
        saved.state("average", &self.average).state("scaler", &self.scaler)
    }

    pub fn restore(&mut self, saved: &Checkpoint) {
        let parts = saved.restore().model("net", &self.net).state("optimizer", &mut self.optimizer);
        parts
            .state("average", &mut self.average)
            .state("scaler", &mut self.scaler)
            .apply()
            .unwrap();
    }

    /// The parameters, the running statistics, the optimizer's moments and the averages.
    pub fn numbers(&self) -> Vec<f64> {
        let states = [self.optimizer.state(), self.average.state()].into_iter();
        let kept = states.flat_map(|state| state.tensors).filter(|it| it.1.dtype().is_float());
        self.net.state_dict().into_iter().chain(kept).flat_map(|it| it.1.to_vec::<f64>()).collect()
    }
}

/// The identity, whose backward pass fails.
pub struct Refuses;

impl Function for Refuses {
    fn forward(&self, inputs: &[Tensor], _: &mut Vec<Tensor>) -> gradloom::Result<Vec<Tensor>> {
        Ok(vec![inputs[0].copy()])
    }

    fn backward(&self, _: &[Tensor], grads: &[Tensor]) -> gradloom::Result<Vec<Option<Tensor>>> {
        let outside = grads[0].zeros_like().cast(DType::I64) + 99;
        Ok(vec![Some(grads[0].gather(0, &outside))])
    }
}

#[track_caller]
pub fn assert_near(got: &[f64], want: &[f64], context: impl std::fmt::Debug) {
    let is_near = approx::relative_eq!(got, want, epsilon = 2e-5, max_relative = 2e-4);
    assert!(is_near, "{context:?}:\n{got:?}\nis not\n{want:?}");
}
