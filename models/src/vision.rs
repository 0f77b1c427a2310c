//! Convolutional networks with batch norm.

use gradloom::{
    ops::{
        BatchNormOptions, Conv2dOptions, ConvTranspose2dOptions, CrossEntropyOptions,
        MaxPool2dOptions,
    },
    prelude::*,
};

use crate::source::{Loss, Source};

/// A convolution without bias, and batch norm in training mode.
pub(crate) fn conv_norm(
    source: &mut Source,
    (inputs, outputs): (usize, usize),
    size: usize,
    stride: usize,
    groups: usize,
) -> impl Fn(&Tensor) -> Tensor + use<> {
    let fan_in = (inputs / groups * size * size) as f64;
    let weight =
        source.parameter(&[outputs, inputs / groups, size, size], fan_in.powf(-0.5) as f32, 0.0);
    let (gain, bias) =
        (source.parameter(&[outputs], 0.1, 1.0), source.parameter(&[outputs], 0.1, 0.0));
    let (mean, variance) = (Tensor::zeros(outputs), Tensor::ones(outputs));
    let options = Conv2dOptions::new().stride(stride).padding(size / 2).groups(groups);
    move |x| {
        let h = x.conv2d_with(&weight, None, options.clone());
        h.batch_norm_with(&mean, &variance, &gain, &bias, BatchNormOptions::new().training(true))
    }
}

/// ResNet-18.
pub(crate) fn resnet(source: &mut Source) -> Loss {
    let batch = 7 * source.scale;
    let (x, y) = (source.data(&[batch, 3, 97, 97]), source.labels(&[batch], 37));
    let stem = conv_norm(source, (3, 64), 7, 2, 1);
    let block = |widths: &[usize]| {
        let (inputs, outputs, stride) = (widths[0], widths[1], widths[1] / widths[0]);
        let first = conv_norm(source, (inputs, outputs), 3, stride, 1);
        let second = conv_norm(source, (outputs, outputs), 3, 1, 1);
        let skip = (stride > 1).then(|| conv_norm(source, (inputs, outputs), 1, stride, 1));
        move |x: Tensor| {
            (second(&first(&x).relu()) + skip.as_ref().map_or(x.clone(), |skip| skip(&x))).relu()
        }
    };
    let blocks: Vec<_> = [64, 64, 64, 128, 128, 256, 256, 512, 512].windows(2).map(block).collect();
    let head = source.linear(512, 37);
    Box::new(move || {
        let h = stem(&x).relu().max_pool2d_with(3, MaxPool2dOptions::new().stride(2).padding(1));
        let logits = head(&blocks.iter().fold(h, |h, block| block(h)).mean([2, 3]));
        logits.cross_entropy_with(&y, CrossEntropyOptions::new().label_smoothing(0.1))
    })
}

/// Inverted residual blocks, as in MobileNetV2.
pub(crate) fn depthwise(source: &mut Source) -> Loss {
    let batch = 11 * source.scale;
    let (x, y) = (source.data(&[batch, 3, 45, 45]), source.labels(&[batch], 13));
    let stem = conv_norm(source, (3, 18), 3, 1, 1);
    let sizes = [(18, 18, 3, 1), (18, 30, 3, 2), (30, 30, 5, 1), (30, 54, 3, 2), (54, 54, 3, 1)];
    let blocks = sizes.map(|(inputs, outputs, size, stride)| {
        let wide = 4 * inputs;
        let up = conv_norm(source, (inputs, wide), 1, 1, 1);
        let mix = conv_norm(source, (wide, wide), size, stride, wide);
        let down = conv_norm(source, (wide, outputs), 1, 1, 1);
        move |x: Tensor| {
            let h = down(&mix(&up(&x).relu6()).relu6());
            if inputs == outputs { x + h } else { h }
        }
    });
    let head = source.linear(54, 13);
    Box::new(move || {
        let h = blocks.iter().fold(stem(&x).relu6(), |h, block| block(h));
        head(&h.mean([2, 3])).cross_entropy(&y)
    })
}

/// Six bottleneck blocks, as in ResNet-50.
pub(crate) fn bottleneck(source: &mut Source) -> Loss {
    let batch = 8 * source.scale;
    let (x, y) = (source.data(&[batch, 3, 112, 112]), source.labels(&[batch], 20));
    let stem = conv_norm(source, (3, 64), 7, 2, 1);
    let sizes =
        [(64, 64, 1), (256, 64, 1), (256, 128, 2), (512, 128, 1), (512, 256, 2), (1024, 256, 1)];
    let blocks = sizes.map(|(inputs, narrow, stride)| {
        let down = conv_norm(source, (inputs, narrow), 1, 1, 1);
        let mix = conv_norm(source, (narrow, narrow), 3, stride, 1);
        let up = conv_norm(source, (narrow, 4 * narrow), 1, 1, 1);
        let skip =
            (inputs != 4 * narrow).then(|| conv_norm(source, (inputs, 4 * narrow), 1, stride, 1));
        move |x: Tensor| {
            let h = up(&mix(&down(&x).relu()).relu());
            (h + skip.as_ref().map_or(x.clone(), |skip| skip(&x))).relu()
        }
    });
    let (head, smoothed) =
        (source.affine(1024, 20), gradloom::ops::CrossEntropyOptions::new().label_smoothing(0.1));
    Box::new(move || {
        let h = stem(&x).relu().max_pool2d_with(3, MaxPool2dOptions::new().stride(2).padding(1));
        head(&blocks.iter().fold(h, |h, block| block(h)).mean([2, 3]))
            .cross_entropy_with(&y, smoothed.clone())
    })
}

/// A U-Net of three levels that labels each pixel.
pub(crate) fn unet(source: &mut Source) -> Loss {
    let batch = 4 * source.scale;
    let (x, y) = (source.data(&[batch, 3, 64, 64]), source.labels(&[batch, 64, 64], 5));
    let widths = [(3, 32), (32, 64), (64, 128), (128, 64), (64, 32)];
    let pairs = widths.map(|(inputs, outputs)| {
        let first = conv_norm(source, (inputs, outputs), 3, 1, 1);
        let second = conv_norm(source, (outputs, outputs), 3, 1, 1);
        move |x: &Tensor| second(&first(x).relu()).relu()
    });
    let ups = [64, 32].map(|outputs| {
        let (weight, bias) = source.weight_and_bias(&[2 * outputs, outputs, 2, 2], outputs);
        move |x: &Tensor| {
            x.conv_transpose2d_with(&weight, &bias, ConvTranspose2dOptions::new().stride(2))
        }
    });
    let (weight, bias) = source.weight_and_bias(&[5, 32, 1, 1], 5);
    Box::new(move || {
        let top = pairs[0](&x);
        let middle = pairs[1](&top.max_pool2d(2));
        let bottom = pairs[2](&middle.max_pool2d(2));
        let middle = pairs[3](&Tensor::cat([ups[0](&bottom), middle], 1));
        pairs[4](&Tensor::cat([ups[1](&middle), top], 1)).conv2d(&weight, &bias).cross_entropy(&y)
    })
}
