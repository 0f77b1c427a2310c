//! Layers and distributions against PyTorch's: names, shapes, results, gradients and initialisation.
//! `layers.py` has the same cases, and prints `layers.json`.

use std::collections::BTreeMap;

use gradloom::{
    Approximate, Interpolation, PadMode, Padding,
    distributions::{Categorical, Normal},
    nn::*,
    prelude::*,
};
use serde_json::{Value, from_value};

use crate::support::devices::{assert_close, leaf, noise, on, on_both};

const IMAGE: &[usize] = &[2, 4, 6, 5];
const SIGNAL: &[usize] = &[2, 3, 9];

fn recorded(case: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("layers.json")).unwrap()[case].take()
}

/// Compares the outputs, the gradients and the buffers, by their shapes and a weighted sum of each.
fn check<M: Module>(
    case: &str,
    module: M,
    shape: &[usize],
    forward: impl FnOnce(&M, &Tensor) -> Vec<Tensor>,
) {
    let parameters = BTreeMap::from_iter(module.named_parameters());
    for (salt, parameter) in (1..).zip(parameters.values()) {
        no_grad(|| parameter.copy_(noise(parameter.shape(), salt) / 2));
    }
    let x = leaf(shape, 0);
    let outputs = forward(&module, &x);
    let losses = outputs.iter().map(|output| (output * noise(output.shape(), 99)).sum(..));
    losses.reduce(|sum, loss| sum + loss).unwrap().backward();

    let grads = parameters.into_iter().chain([("grad".into(), x)]);
    let found: BTreeMap<_, _> = (grads.map(|(name, tensor)| (name, tensor.grad().unwrap())))
        .chain((0..).zip(outputs).map(|(at, output)| (format!("output {at}"), output)))
        .chain(module.named_buffers())
        .collect();
    let expected: BTreeMap<String, (Vec<usize>, f64)> = from_value(recorded(case)).unwrap();
    assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()), "{case}");
    for ((name, tensor), (shape, sum)) in found.iter().zip(expected.values()) {
        assert_eq!(tensor.shape(), shape, "{case}: {name}");
        let weights = gradloom_models::noise(tensor.numel(), 77).into_iter().map(f64::from);
        let terms: Vec<_> = weights.zip(tensor.to_vec::<f64>()).map(|(a, b)| a * b).collect();
        let (got, size) = (terms.iter().sum::<f64>(), terms.iter().map(|it| it.abs()).sum::<f64>());
        assert!((got - sum).abs() <= 2e-5 * size + 1e-7, "{case}: {name} gives {got}, not {sum}");
    }
}

fn check_layer(case: &str, layer: impl Layer, shape: &[usize]) {
    check(case, layer, shape, |layer, x| vec![layer.forward(x)]);
}

fn adapted(inputs: usize, outputs: usize, rank: usize) -> Linear {
    let mut layer = Linear::new(inputs, outputs);
    layer.add_lora(rank, 1.5 * rank as f64);
    layer
}

#[test]
fn dense_layers_and_activations() {
    on_both(|_| {
        let hidden =
            Sequential::new().push(Linear::new(5, 4)).push(Relu::new()).push(Sigmoid::new());
        let net = hidden.push(Linear::new(4, 3).without_bias()).push(Softmax::new(-1));
        check_layer("sequential", net, &[2, 5]);
        check_layer("lora", adapted(5, 4, 2), &[2, 3, 5]);
        let activations = Sequential::new()
            .push(Softplus::new())
            .push(LogSoftmax::new(0))
            .push(Mish::new())
            .push(Identity::new())
            .push(Elu::new())
            .push(Silu::new())
            .push(Tanh::new())
            .push(Prelu::new(3))
            .push(Gelu::new().approximate(Approximate::Tanh))
            .push(LeakyRelu::new(0.2));
        check_layer("activations", activations, SIGNAL);
        check_layer("snake", Snake::new(3), SIGNAL);
        check("embedding", Embedding::new(5, 3).padding_idx(1), &[3], |table, x| {
            vec![table.forward(&Tensor::new([1, 4, 4])) * x]
        });
    });
}

#[test]
fn convolutions() {
    on_both(|_| {
        let same = Conv1d::new(3, 2, 4).padding(Padding::Same).dilation(3);
        check_layer("conv1d", same.padding_mode(PadMode::Circular), SIGNAL);
        let grouped = Conv2d::new(4, 6, [3, 2]).stride(2).padding([2, 1]).groups(2);
        check_layer("conv2d", grouped.padding_mode(PadMode::Reflect), IMAGE);
        let deep = Conv3d::new(2, 3, 2).padding(1).dilation(2).without_bias();
        check_layer("conv3d", deep, &[1, 2, 4, 6, 5]);
        let longer = ConvTranspose1d::new(3, 2, 4).stride(3).padding(1).output_padding(2);
        check_layer("conv_transpose1d", longer.dilation(2), SIGNAL);
        check_layer("conv_transpose2d", ConvTranspose2d::new(4, 6, 3).stride(2).groups(2), IMAGE);
        check_layer(
            "weight_norm",
            WeightNorm::new(ConvTranspose1d::new(3, 2, 4).stride(2)),
            SIGNAL,
        );
    });
}

fn train_then_eval(layer: &impl Layer, x: &Tensor) -> Vec<Tensor> {
    layer.forward(&(x.detach() * 2 + 1));
    let trained = layer.forward(x);
    layer.eval();
    vec![trained, layer.forward(&x.detach())]
}

#[test]
fn norms_pools_and_resampling() {
    on_both(|_| {
        let norms = Sequential::new().push(LayerNorm::new([6, 5])).push(RmsNorm::new(5).eps(0.2));
        check_layer("norms", norms.push(GroupNorm::new(2, 4).eps(0.1)), IMAGE);
        let plain = BatchNorm1d::new(3).eps(0.1).momentum(0.3).without_affine();
        check("batch_norm1d", plain, SIGNAL, train_then_eval);
        check("batch_norm2d", BatchNorm2d::new(4), IMAGE, train_then_eval);
        let pools = Sequential::new()
            .push(MaxPool2d::new(3).stride(2).padding(1).ceil_mode(true))
            .push(AvgPool2d::new(2).stride(1).padding(1).count_include_pad(false))
            .push(AdaptiveAvgPool2d::new([3, 4]))
            .push(Flatten::new().dims(2, 3))
            .push(MaxPool1d::new(2).stride(1).dilation(2))
            .push(AvgPool1d::new(2))
            .push(AdaptiveAvgPool1d::new(3))
            .push(Flatten::new());
        check_layer("pools", pools, IMAGE);
        let smooth = Upsample::to_size([7, 9]).mode(Interpolation::Bilinear).align_corners(true);
        check_layer("upsample", Sequential::new().push(Upsample::new(2.0)).push(smooth), IMAGE);
    });
}

#[test]
fn attention_and_transformer_blocks() {
    on_both(|_| {
        check("attention", MultiheadAttention::new(8, 2), &[3, 2, 8], |layer, x| {
            let (memory, padding) =
                (noise(&[5, 2, 8], 20), Tensor::arange(5).gt(Tensor::new([[2], [4]])));
            let masks = AttentionOptions::new()
                .key_padding_mask(&padding)
                .attn_mask(&noise(&[4, 3, 5], 21));
            vec![layer.forward_with(x, &memory, &(&memory * 2), masks)]
        });
        check(
            "self_attention",
            MultiheadAttention::new(8, 4).without_bias(),
            &[3, 8],
            |layer, x| {
                let later = Tensor::ones([3, 3]).triu(1).cast(DType::Bool);
                vec![layer.forward_with(x, x, x, AttentionOptions::new().attn_mask(&later))]
            },
        );
        let encoder = TransformerEncoderLayer::new(8, 2, 6);
        encoder.eval();
        check_layer("encoder", encoder, &[3, 2, 8]);
        let decoder = TransformerEncoderLayer::new(8, 2, 6).dropout(0.0).activation(Tensor::gelu);
        let decoder = decoder.layer_norm_eps(0.1).without_bias().batch_first(true).norm_first(true);
        check("decoder", decoder, &[2, 3, 8], |layer, x| {
            vec![layer.forward_with(x, AttentionOptions::new().is_causal(true))]
        });
    });
}

#[test]
fn recurrent_layers() {
    on_both(|_| {
        let listed = |(output, (h, c))| vec![output, h, c];
        let stacked = Lstm::new(3, 4).num_layers(2).batch_first(true).bidirectional(true);
        check("lstm", stacked, &[2, 3, 3], |layer, x| listed(layer.forward(x)));
        check("lstm_from", Lstm::new(3, 3).without_bias(), &[4, 3], |layer, x| {
            listed(layer.forward_from(x, &(x.i(..1), x.i(1..2))))
        });
        let gru = Gru::new(3, 3).num_layers(2).dropout(0.5);
        gru.eval();
        check("gru", gru, &[4, 2, 3], |layer, x| {
            let ((a, b), (c, d)) = (layer.forward(x), layer.forward_from(x, &x.i(..2)));
            vec![a, b, c, d]
        });
    });
}

#[test]
fn mel_spectrograms() {
    on_both(|_| {
        check_layer("mel", MelSpectrogram::new(8000, 32, 5), &[2, 1, 80]);
        let framed = MelSpectrogram::new(8000, 32, 5).win_length(24).hop_length(7).center(false);
        let slaney =
            framed.frequencies(100.0, 3500.0).mel_scale(MelScale::Slaney).slaney_norm(true);
        check_layer("mel_slaney", slaney.power(1.0), &[80]);
        let silence = Tensor::zeros(80).requires_grad_(true);
        MelSpectrogram::new(8000, 32, 5).power(1.0).forward(&silence).sum(..).backward();
        assert_eq!(silence.grad().unwrap(), silence.zeros_like());
    });
}

#[test]
fn distributions() {
    on_both(|_| {
        check("categorical", Identity::new(), &[3, 4], |_, x| {
            let logits = x.masked_fill(&Tensor::arange(4).eq(1), f64::NEG_INFINITY);
            let (ruled_out, weighted) =
                (Categorical::from_logits(&logits), Categorical::from_probs(&x.square()));
            let classes = Tensor::new([[0, 2, 3], [3, 3, 0]]);
            vec![
                ruled_out.log_prob(&classes),
                weighted.log_prob(&classes.i(0)),
                ruled_out.entropy(),
                weighted.entropy(),
                weighted.probs().clone(),
                weighted.kl_divergence(&Categorical::from_logits(x)),
            ]
        });
        check("normal", Identity::new(), &[3, 4], |_, x| {
            let (first, second) = (Normal::new(x, x.i(0).exp()), Normal::new(&x.i(1), 0.5));
            vec![first.log_prob(&x.sin()), first.entropy(), first.kl_divergence(&second)]
        });
    });
}

#[test]
fn new_parameters_are_spread_as_in_pytorch() {
    on("cpu", |_| {
        manual_seed(0);
        let fresh: Vec<Box<dyn Module>> = vec![
            Box::new(adapted(40, 2000, 64)),
            Box::new(Conv2d::new(8, 2000, 3).groups(2)),
            Box::new(ConvTranspose1d::new(4, 2000, 3).groups(2)),
            Box::new(Embedding::new(100, 50)),
            Box::new(BatchNorm1d::new(3)),
            Box::new(GroupNorm::new(1, 3)),
            Box::new(RmsNorm::new(3)),
            Box::new(Prelu::new(3)),
            Box::new(MultiheadAttention::new(64, 2)),
            Box::new(Lstm::new(8, 512)),
            Box::new(Gru::new(8, 512)),
            Box::new(Snake::new(3)),
        ];
        let mut expected: BTreeMap<String, [f64; 3]> =
            from_value(recorded("initialisation")).unwrap();
        for (name, parameter) in fresh.named_parameters() {
            let [mean, std, distance] = expected.remove(&name).expect(&name);
            let centered = &parameter - parameter.mean(..);
            let found =
                [parameter.mean(..), centered.square().mean(..).sqrt(), centered.abs().mean(..)];
            // Four standard errors of the difference between two samples of this size.
            let error = 4.0 * std * (2.0 / parameter.numel() as f64).sqrt();
            let tolerances = [error, error / 2.0 + std / 200.0, error / 2.0 + std / 200.0];
            for ((found, wanted), tolerance) in
                found.iter().zip([mean, std, distance]).zip(tolerances)
            {
                let found = found.item::<f64>();
                assert!((found - wanted).abs() <= tolerance, "{name}: {found} is not {wanted}");
            }
            assert!(parameter.requires_grad() && parameter.is_leaf(), "{name}");
        }
        assert!(expected.is_empty(), "{expected:?}");
    });
}

#[test]
fn the_divergence_from_a_distribution_that_rules_out_a_possible_class_is_infinite() {
    on("cpu", |_| {
        let first = Categorical::from_probs(&Tensor::new([[0.5f32, 0.5], [1.0, 0.0]]));
        let certain = Categorical::from_probs(&Tensor::new([1f32, 0.0])).expand(2);
        assert_eq!(first.kl_divergence(&certain).to_vec::<f32>(), [f32::INFINITY, 0.0]);
        // A probability that is merely too small for its type rules nothing out.
        let skewed = Categorical::from_logits(&Tensor::new([0f32, -200.0]));
        assert_close(&first.kl_divergence(&skewed), &Tensor::new([100.0 - 2f32.ln(), 0.0]), 1e-5);
    });
}
