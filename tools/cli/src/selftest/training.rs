//! Short training runs, whose losses are compared with the reference backend's.

use gradloom::{ops::ScaledDotProductAttentionOptions, prelude::*};

use super::{Check, compare};
use crate::Outcome;

const STEPS: usize = 12;

/// Makes the same numbers for each device.
struct Source {
    rng: fastrand::Rng,
    parameters: Vec<Tensor>,
}

impl Source {
    fn data(&mut self, shape: &[usize], scale: f32) -> Tensor {
        let number = |_| scale * (2.0 * self.rng.f32() - 1.0);
        Tensor::from_vec::<f32>((0..shape.iter().product()).map(number).collect(), shape)
    }

    fn parameter(&mut self, shape: &[usize]) -> Tensor {
        let parameter = self.data(shape, 0.2).requires_grad_(true);
        self.parameters.push(parameter.clone());
        parameter
    }

    fn labels(&mut self, shape: &[usize], limit: i64) -> Tensor {
        let labels = (0..shape.iter().product()).map(|_| self.rng.i64(0..limit));
        Tensor::from_vec::<i64>(labels.collect(), shape)
    }
}

type Loss = Box<dyn Fn() -> Tensor>;

fn classifier(source: &mut Source) -> Loss {
    let (images, labels) = (source.data(&[16, 2, 12, 12], 1.0), source.labels(&[16], 10));
    let (filters, bias) = (source.parameter(&[8, 2, 3, 3]), source.parameter(&[8]));
    let head = source.parameter(&[10, 200]);
    Box::new(move || {
        let features = images.conv2d(&filters, &bias).tanh().avg_pool2d(2);
        features.flatten(1, -1).linear(&head, None).cross_entropy(&labels)
    })
}

fn language_model(source: &mut Source) -> Loss {
    let (tokens, next) = (source.labels(&[2, 40], 50), source.labels(&[80], 50));
    let (embedding, gain) = (source.parameter(&[50, 32]), source.parameter(&[32]));
    let projections = [(); 3].map(|()| source.parameter(&[32, 32]));
    let (up, down) = (source.parameter(&[64, 32]), source.parameter(&[32, 64]));
    Box::new(move || {
        let x = embedding.embedding(&tokens).layer_norm(32, &(&gain + 1.0), None);
        let project = |weight: &Tensor| x.linear(weight, None).unflatten(-1, (2, -1));
        let [q, k, v] = projections.each_ref().map(|weight| project(weight).transpose(1, 2));
        let options = ScaledDotProductAttentionOptions::new().is_causal(true);
        let mixed = q.scaled_dot_product_attention_with(&k, &v, options);
        let x = &x + mixed.transpose(1, 2).reshape(x.shape());
        let x = &x + x.linear(&up, None).gelu().linear(&down, None);
        x.linear(&embedding, None).flatten(0, 1).cross_entropy(&next)
    })
}

/// The loss of each step, on the default device.
fn train(model: fn(&mut Source) -> Loss, half: Option<DType>) -> Outcome<Vec<f32>> {
    let mut source = Source { rng: fastrand::Rng::with_seed(0), parameters: Vec::new() };
    let forward = model(&mut source);
    let mut optimizer = AdamW::new(source.parameters).lr(3e-3);
    let step = |_| {
        let loss = half.map_or_else(&forward, |dtype| autocast(dtype, &forward));
        optimizer.zero_grad();
        loss.try_backward()?;
        optimizer.step();
        Ok(loss.try_item()?)
    };
    (0..STEPS).map(step).collect()
}

pub fn runs(_: &Device) -> Vec<Check> {
    let check = |name: &str, model, half, tolerance| {
        Check::new(name, move |device| {
            let found = device.scope(|| train(model, half))?;
            let expected = Device::open("reference")?.scope(|| train(model, half))?;
            compare("the loss", &found, &expected, tolerance)
        })
    };
    vec![
        check("a classifier of images", classifier, None, 1e-4),
        check("a language model", language_model, None, 1e-4),
        check("a language model in f16", language_model, Some(DType::F16), 2e-3),
    ]
}
