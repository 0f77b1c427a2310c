//! Layers against PyTorch's: names, shapes, results, gradients and initialisation.

use std::collections::BTreeMap;

use gradloom::{
    Approximate, BagMode, GridPadding, Interpolation, PadMode, Padding, Reduction, nn::*,
    prelude::*,
};
use serde_json::from_value;

use super::recorded::{IMAGE, SIGNAL, check, check_layer, recorded};
use crate::support::devices::{assert_close, noise, on, on_both};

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
fn layers_of_volumes_and_grids() {
    on_both(|_| {
        let volumes = Sequential::new()
            .push(ConvTranspose3d::new(2, 3, 2).stride(2).padding([1, 0, 1]))
            .push(InstanceNorm3d::new(3).affine(true))
            .push(MaxPool3d::new(2).stride(1))
            .push(AvgPool3d::new(2).padding(1))
            .push(AdaptiveMaxPool3d::new([3, 4, 3]))
            .push(AdaptiveAvgPool3d::new(2));
        check_layer(
            "volumes",
            volumes.push(Flatten::new().dims(2, 4)).push(AdaptiveMaxPool1d::new(3)),
            &[1, 2, 4, 6, 5],
        );
        check(
            "instance_norm",
            InstanceNorm2d::new(4).track_running_stats(true).momentum(0.3),
            IMAGE,
            train_then_eval,
        );
        let shapes = Sequential::new()
            .push(Pad::new([1, 2, 0, 1]).mode(PadMode::Reflect))
            .push(PixelShuffle::new(2))
            .push(AdaptiveMaxPool2d::new([5, 6]))
            .push(Unflatten::new(-1, [3, 2]))
            .push(Glu::new(-1))
            .push(Selu::new())
            .push(Hardswish::new())
            .push(Softsign::new())
            .push(LogSigmoid::new());
        check_layer("shapes", shapes, IMAGE);
        check("grid", Linear::new(5, 3), IMAGE, |maps, x| {
            let grid = AffineGrid::new([3, 4]).forward(&maps.forward(&x.i((.., 0, ..2))));
            vec![GridSample::new().padding_mode(GridPadding::Border).forward(x, &grid)]
        });
    });
}

#[test]
fn bags_losses_and_spectral_norm() {
    on_both(|_| {
        check("bag", EmbeddingBag::new(5, 3).mode(BagMode::Sum).padding_idx(1), &[4], |bag, x| {
            let input = Tensor::new([1, 4, 4, 0]);
            vec![
                bag.forward_with(&input, &Tensor::new([0, 0, 3]), x),
                bag.forward(&input.reshape([2, 2])),
            ]
        });
        check("losses", Identity::new(), &[3, 2, 4], |_, x| {
            let ([a, b, c], labels) = ([0, 1, 2].map(|at| x.i(at)), Tensor::new([3, 1]));
            vec![
                CrossEntropyLoss::new()
                    .weight(&Tensor::arange(4))
                    .label_smoothing(0.1)
                    .forward(&a, &labels),
                BceWithLogitsLoss::new()
                    .pos_weight(&Tensor::arange(4))
                    .forward(&a, &b.detach().abs()),
                TripletMarginLoss::new()
                    .margin(2.0)
                    .swap(true)
                    .reduction(Reduction::None)
                    .forward(&a, &b, &c),
                CosineEmbeddingLoss::new().margin(-0.9).forward(&a, &b, &Tensor::new([1, -1])),
                MultiMarginLoss::new().p(2).forward(&c, &labels),
                CtcLoss::new().blank(2).forward(
                    &x.log_softmax(-1),
                    &Tensor::new([[1, 1], [3, 0]]),
                    [3, 2],
                    [2, 1],
                ),
            ]
        });
        let normed = SpectralNorm::new(ConvTranspose1d::new(3, 2, 4)).n_power_iterations(2);
        for (_, vector) in normed.named_buffers() {
            vector.copy_(noise(vector.shape(), 30));
        }
        check("spectral_norm", normed, SIGNAL, |layer, x| {
            let first = layer.forward(x);
            [vec![first], train_then_eval(layer, x)].concat()
        });
    });
}

#[test]
fn a_whole_transformer() {
    on_both(|_| {
        let model =
            Transformer::new(8, 2, 2, 2, 6).dropout(0.0).batch_first(true).layer_norm_eps(0.1);
        check("transformer", model, &[2, 5, 8], |model, x| {
            let padding = Tensor::arange(5).gt(Tensor::new([[2], [4]]));
            let masks = || AttentionOptions::new().key_padding_mask(&padding);
            let (memory, target) = (model.encoder.forward_with(x, masks()), x.i((.., ..3)).cos());
            let causal =
                AttentionOptions::new().attn_mask(&Transformer::generate_square_subsequent_mask(3));
            let whole = model.decoder.forward_with(&target, &memory, causal, masks());

            let mut caches = Vec::new();
            let steps = target.split(1, 1).into_iter().map(|step| {
                let causal = AttentionOptions::new().is_causal(true);
                no_grad(|| {
                    model.decoder.forward_cached(&step, &memory, causal, masks(), &mut caches)
                })
            });
            assert_close(&Tensor::cat(Vec::from_iter(steps), 1), &whole, 1e-4);
            vec![whole, model.forward(x, &target)]
        });
    });
}

#[test]
fn sequences_of_unequal_length_and_cells() {
    on_both(|_| {
        let lengths = [2, 4, 1];
        let lstm = Lstm::new(3, 3).num_layers(2).bidirectional(true);
        check("padded_lstm", lstm, &[4, 3, 3], |lstm, x| {
            let is_padding = Tensor::arange(4).unsqueeze(1).ge(Tensor::new(lengths)).unsqueeze(2);
            let input = x.masked_fill(&is_padding, f64::NAN);
            let (output, (h, c)) = lstm.forward_padded(&input, lengths, Some(&(x.sin(), x.cos())));
            vec![output, h, c]
        });
        let gru = Gru::new(3, 2).bidirectional(true).batch_first(true);
        check("padded_gru", gru, &[3, 4, 3], |gru, x| {
            <[_; 2]>::from(gru.forward_padded(x, lengths, None)).into()
        });
        check("cells", (LstmCell::new(3, 2), GruCell::new(2, 4)), &[5, 3], |(lstm, gru), x| {
            let (h, c) = lstm.forward_from(x, &lstm.forward(x));
            vec![gru.forward_from(&c, &gru.forward(&h))]
        });
    });
}
