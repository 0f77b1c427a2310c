//! One random program. Its choices depend only on its seed and on shapes, so each device gets the same.

use fastrand::Rng;
use gradloom::{
    autograd::{allow_mutation, backward},
    prelude::*,
    registry::{self, Arg},
};

use super::arguments::Arguments;
use crate::ops::generated::SAMPLES;

/// Larger results are dropped before anything computes them.
const MOST_ELEMENTS: usize = 6000;

/// Parts of the names of the ops whose sums go in another order on each backend. A sum that cancels
/// is as uncertain as its neighbours are, and may be either zero, or NaN for an infinity.
const SUMMING: [&str; 7] = ["conv", "einsum", "fft", "linear", "matmul", "rotary", "stft"];

/// What one step showed.
pub struct Event {
    pub step: String,
    /// The op that it called, unless that refused.
    pub op: Option<&'static str>,
    /// Types and shapes, or that it was refused.
    pub outcome: String,
    pub elements: Vec<f64>,
    pub tolerance: f64,
}

pub struct Program {
    pub rng: Rng,
    /// What is added to the sizes that it draws.
    pub growth: usize,
    /// The type of most float tensors.
    pub dtype: DType,
    /// Every tensor so far, of which those that were dropped are gone. Events name them by position.
    pub tensors: Vec<Option<Tensor>>,
    leaves: Vec<Tensor>,
    shake: Option<Rng>,
    events: Vec<Event>,
}

/// The gap between 1 and the next number of a type.
fn epsilon(dtype: DType) -> f64 {
    match dtype {
        DType::BF16 => 2f64.powi(-7),
        DType::F16 => 2f64.powi(-10),
        DType::F32 => f32::EPSILON.into(),
        DType::F64 => f64::EPSILON,
        _ => 0.0,
    }
}

impl Program {
    pub fn run(device: &Device, seed: u64, growth: usize, shake: Option<u64>) -> Vec<Event> {
        let mut rng = Rng::with_seed(seed);
        let types = [DType::F16, DType::BF16, DType::F64, DType::F64];
        let dtype = types.get(rng.usize(..10)).copied().unwrap_or(DType::F32);
        let (tensors, leaves, events) = Default::default();
        let shake = shake.map(Rng::with_seed);
        let mut program = Program { rng, growth, dtype, tensors, leaves, shake, events };
        manual_seed(seed);
        // Neither a checkpoint nor a budget may change a result, so the reference goes without.
        let saves_memory = |one_in| device.name() != "reference" && seed.is_multiple_of(one_in);
        device.set_memory_budget(saves_memory(5).then_some(1 << 30));
        let mut steps = || device.scope(|| allow_mutation(|| program.steps(device)));
        if saves_memory(3) {
            checkpoint(steps)
        } else {
            steps()
        }
        std::mem::take(&mut program.events)
    }

    fn steps(&mut self, device: &Device) {
        for _ in 0..self.rng.usize(2..14) {
            match (self.rng.u8(..24), self.pick(|_| true)) {
                (0 | 1, Some(at)) => self.read(format!("t{at}"), &self.tensor(at)),
                (2 | 3, Some(at)) => self.tensors[at] = None,
                (4, _) => device.flush(),
                // A bad index shows in the reads.
                (5, _) => _ = device.try_sync(),
                (6, _) => self.backward(),
                _ => self.call(device),
            }
        }
        self.backward();
        self.tensors.iter_mut().filter(|_| self.rng.u8(..3) == 0).for_each(|tensor| *tensor = None);
        let grads = self.leaves.iter().map(Tensor::grad).enumerate();
        let grads = grads.filter_map(|(at, grad)| Some((format!("the gradient {at}"), grad?)));
        let live = self.tensors.iter().cloned().enumerate().rev();
        let live = live.filter_map(|(at, tensor)| Some((format!("t{at}"), tensor?)));
        for (name, tensor) in Vec::from_iter(live.chain(grads)) {
            self.read(name, &tensor);
        }
    }

    /// The position of a live tensor that suits, and most likely a recent one.
    pub fn pick(&mut self, suits: impl Fn(&Tensor) -> bool) -> Option<usize> {
        let all = 0..self.tensors.len();
        let fit = Vec::from_iter(all.filter(|&at| self.tensors[at].as_ref().is_some_and(&suits)));
        let most = fit.len().checked_sub(1)?;
        Some(fit[most - self.rng.usize(..=most).min(self.rng.usize(..=most.min(3)))])
    }

    pub fn tensor(&self, at: usize) -> Tensor {
        self.tensors[at].clone().expect("it was picked")
    }

    /// A new tensor with these elements, laid out in any way, which may follow from a leaf.
    pub fn fresh(
        &mut self,
        shape: &[usize],
        dtype: DType,
        mut element: impl FnMut(&mut Rng) -> f64,
    ) -> usize {
        let mut order = Vec::from_iter(0..shape.len());
        let is_plain = self.rng.bool();
        self.rng.shuffle(if is_plain { &mut [] } else { &mut order[..] });
        // For each stored dimension: where the view starts, and its step. A step of 0 expands.
        let cut = |_| match self.rng.u8(..8) {
            0 if !is_plain => (0, 0),
            1 | 2 if !is_plain => (self.rng.usize(..3), self.rng.usize(1..3)),
            _ => (0, 1),
        };
        let cuts = Vec::from_iter(order.iter().map(cut));
        let size = |(&dim, &(start, step)): (&usize, _)| start + usize::max(shape[dim] * step, 1);
        let stored = Vec::from_iter(order.iter().zip(&cuts).map(size));
        // With a generator of their own, their number changes none of the later choices.
        let mut rng = self.rng.fork();
        let elements = Vec::from_iter((0..stored.iter().product()).map(|_| element(&mut rng)));
        // They go up in the type that is wanted, as not every adapter has `f64`.
        let host = "cpu".parse::<Device>().unwrap();
        let bytes = host.scope(|| Tensor::from_vec(elements, &stored).cast(dtype).to_bytes());
        let mut tensor =
            Tensor::from_bytes(&bytes.unwrap(), dtype, &stored, &Device::default()).unwrap();
        self.shake(&tensor, false);
        if dtype.is_float() && self.rng.u8(..4) > 0 {
            self.leaves.push(tensor.requires_grad_(true));
            tensor = if self.rng.bool() { tensor.copy() } else { tensor };
        }
        for (at, (&dim, (start, step))) in order.iter().zip(cuts).enumerate() {
            let end = start + shape[dim] * step;
            tensor = tensor.slice(at, start as i64, end.max(1) as i64, step.max(1));
            tensor = tensor.narrow(at, 0, shape[dim].min(tensor.size(at)));
        }
        let back =
            Vec::from_iter((0..shape.len()).flat_map(|dim| order.iter().position(|&d| d == dim)));
        let tensor = tensor.permute(back).expand(shape);
        self.note(
            format!("t{} with strides {:?}", self.tensors.len(), tensor.strides()),
            Ok(std::slice::from_ref(&tensor)),
        );
        self.tensors.push(Some(tensor));
        self.tensors.len() - 1
    }

    fn shake(&mut self, tensor: &Tensor, is_sum: bool) {
        let is_shaken = tensor.dtype().is_float() && tensor.numel() > 0;
        let Some(rng) = self.shake.as_mut().filter(|_| is_shaken) else { return };
        let step = |_| epsilon(tensor.dtype()) * f64::from(rng.i8(-2..=2));
        let steps = Tensor::from_vec((0..tensor.numel()).map(step).collect(), tensor.shape());
        // A view that repeats elements refuses, and its base has been shaken.
        _ = no_grad(|| match is_sum {
            true => ops::add_(tensor, steps * tensor.abs().amax(..)),
            false => ops::mul_(tensor, steps + 1.0),
        });
    }

    fn note(&mut self, step: String, results: gradloom::Result<&[Tensor]>) -> &mut Event {
        let describe = |it: &Tensor| format!("{}{:?} ", it.dtype(), it.shape());
        let outcome = match results {
            Ok(tensors) => String::from_iter(tensors.iter().map(describe)),
            Err(error) => format!("refused: {:?}", error.kind()),
        };
        self.events.push(Event { step, op: None, outcome, elements: Vec::new(), tolerance: 0.0 });
        self.events.last_mut().expect("it was just pushed")
    }

    fn read(&mut self, name: String, tensor: &Tensor) {
        let elements = tensor.try_to_vec();
        let outcome = elements.as_ref().map(|_| std::slice::from_ref(tensor));
        let event = self.note(format!("read {name}"), outcome.map_err(Clone::clone));
        event.elements = elements.unwrap_or_default();
        event.tolerance =
            epsilon(tensor.dtype()) * if tensor.dtype().size() > 2 { 128.0 } else { 2.0 };
    }

    fn call(&mut self, device: &Device) {
        let (op, samples) =
            self.rng.choice(registry::all().iter().zip(SAMPLES)).expect("there are ops");
        let sample = self.rng.choice(samples.calls).expect("an op has samples");
        let (mut arguments, text): (Vec<(_, Arg)>, String) = Arguments::like(sample, self);
        // The sign of a NaN that arithmetic makes is the device's choice, and only these ops show it.
        if let ("copysign" | "copysign_" | "signbit", [.., (_, Arg::Tensor(signs))]) =
            (op.name(), &mut arguments[..])
            && signs.dtype().is_float()
        {
            *signs = signs.masked_fill(&signs.isnan(), f64::NAN);
        }
        let results = op.call(&arguments.into_iter().collect());
        let step = format!("t{} = {}({text})", self.tensors.len(), op.name());
        self.note(step, results.as_deref().map_err(Clone::clone)).op =
            results.is_ok().then(|| op.name());
        for result in results.into_iter().flatten().take(4) {
            let result = if result.is_complex() { result.view_as_real() } else { result };
            let extent = result.shape().iter().map(|&size| size.max(1)).product::<usize>();
            if extent <= MOST_ELEMENTS && result.device() == device {
                self.shake(&result, SUMMING.iter().any(|part| op.name().contains(part)));
                self.tensors.push(Some(result));
            }
        }
    }

    /// The gradients may be used by later steps, and differentiated again.
    fn backward(&mut self) {
        let Some(at) = self.pick(Tensor::requires_grad) else { return };
        let (output, again) = (self.tensor(at), self.rng.u8(..4) == 0);
        let grad = self.fresh(output.shape(), output.dtype(), |rng| rng.f64() * 2.0 - 1.0);
        let options = BackwardOptions::new().grads([self.tensor(grad)]);
        let done = backward([output], options.retain_graph(true).create_graph(again));
        self.note(format!("backward(t{at}, t{grad}, {again})"), done.map(|()| &[][..]));
        let grads = Vec::from_iter(self.leaves.iter().filter_map(Tensor::grad));
        grads.iter().for_each(|grad| self.shake(grad, false));
        self.tensors.push(self.rng.choice(grads));
    }
}

impl Drop for Program {
    /// A gradient with a graph of its own keeps its leaf alive.
    fn drop(&mut self) {
        self.leaves.iter().for_each(|leaf| leaf.set_grad(None));
    }
}
