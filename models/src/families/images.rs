//! Families that work on images and grids.

use gradloom::prelude::*;

use super::Size;
use crate::{
    source::{Loss, Source},
    vision::conv_norm,
};

pub fn cnn(source: &mut Source, size: Size) -> Loss {
    let [batch, side] = size.pick([[4, 12], [16, 20], [48, 28]]);
    let (x, y) = (source.data(&[batch, 3, side, side]), source.labels(&[batch], 10));
    let (first, second) = (source.conv2d(3, 16), source.conv2d(16, 24));
    let head = source.dense(24 * side / 4 * side / 4, 10);
    Box::new(move || {
        let h = second(&first(&x).relu().max_pool2d(2)).leaky_relu(0.1).avg_pool2d(2);
        head.forward(&h.flatten(1, -1)).cross_entropy(&y)
    })
}

pub fn resnet(source: &mut Source, size: Size) -> Loss {
    let [batch, side] = size.pick([[2, 10], [8, 20], [20, 32]]);
    let (x, y) = (source.data(&[batch, 3, side, side]), source.labels(&[batch], 10));
    let layers = [(3, 16, 3), (16, 16, 3), (16, 16, 1)];
    let [stem, first, second] = layers.map(|(a, b, size)| conv_norm(source, (a, b), size, 1, 1));
    let head = source.dense(16, 10);
    Box::new(move || {
        let h = stem(&x).relu();
        head.forward(&(second(&first(&h).relu()) + &h).relu().mean([2, 3])).cross_entropy(&y)
    })
}

/// One level of a diffusion model's U-Net, which predicts the noise in an image.
pub fn unet(source: &mut Source, size: Size) -> Loss {
    let [batch, side] = size.pick([[2, 8], [6, 20], [14, 32]]);
    let (image, time) = (source.data(&[batch, 3, side, side]), source.data(&[batch, 16]));
    let [enter, middle, leave] = [(3, 16), (16, 16), (32, 3)].map(|(a, b)| source.conv2d(a, b));
    let [outer, inner] = [(); 2].map(|()| source.adopt(nn::GroupNorm::new(4, 16)));
    let (modulate, upsample) = (source.dense(16, 32), nn::Upsample::new(2.0));
    Box::new(move || {
        let noise = image.randn_like();
        let film = modulate.forward(&time).unsqueeze(2).unsqueeze(3).chunk(2, 1);
        let skip = (outer.forward(&enter(&(&image * 0.8 + &noise * 0.6))) * (&film[0] + 1.0)
            + &film[1])
            .silu();
        let low = inner.forward(&middle(&skip.avg_pool2d(2))).silu();
        leave(&Tensor::cat([upsample.forward(&low), skip], 1)).mse_loss(&noise)
    })
}

/// The gradient of a few steps of reaction and diffusion on a grid, which has no product at all.
pub fn stencil(source: &mut Source, size: Size) -> Loss {
    let [rows, side] = size.pick([[40, 40], [200, 200], [600, 700]]);
    let (start, target) = (source.parameter(&[rows, side], 0.5, 0.0), source.data(&[rows, side]));
    let rate = source.parameter(&[rows, 1], 0.1, 0.5);
    Box::new(move || {
        let end = (0..2).fold(start.clone(), |u, _| {
            let padded = u.pad([1, 1, 1, 1]);
            let shifted = |row: usize, col: usize| padded.i((row..row + rows, col..col + side));
            let spread = shifted(0, 1) + shifted(2, 1) + shifted(1, 0) + shifted(1, 2) - &u * 4.0;
            &u + spread * 0.1 + (&u * &rate).tanh() * (-u.square()).exp() * 0.1
        });
        (end - &target).abs().mean(..)
    })
}

/// An inverted residual block with squeeze and excitation, as in MobileNetV3.
pub fn mobile(source: &mut Source, size: Size) -> Loss {
    let [batch, side] = size.pick([[2, 10], [8, 19], [14, 30]]);
    let (x, y) = (source.data(&[batch, 12, side, side]), source.labels(&[batch], 10));
    let layers = [(12, 48, 1, 1), (48, 48, 3, 48), (48, 12, 1, 1)];
    let [up, mix, down] =
        layers.map(|(a, b, size, groups)| conv_norm(source, (a, b), size, 1, groups));
    let [squeeze, excite, head] = [(48, 12), (12, 48), (12, 10)].map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let h = mix(&up(&x).hardswish()).relu6();
        let gate = excite.forward(&squeeze.forward(&h.mean([2, 3])).relu()).sigmoid();
        head.forward(&(down(&(h * gate.unsqueeze(2).unsqueeze(3))) + &x).mean([2, 3]))
            .cross_entropy(&y)
    })
}

/// A ConvNeXt block, which norms and mixes its channels in another order of dimensions.
pub fn convnext(source: &mut Source, size: Size) -> Loss {
    let [batch, side, width] = size.pick([[2, 8, 16], [6, 14, 32], [10, 22, 48]]);
    let (x, y) = (source.data(&[batch, 3, side, side]), source.labels(&[batch], 10));
    let (stem, norm) = (source.conv2d(3, width), source.norm(width));
    let mix = source.adopt(nn::Conv2d::new(width, width, 5).groups(width).padding(2));
    let [up, down, head] =
        [(width, 3 * width), (3 * width, width), (width, 10)].map(|(a, b)| source.dense(a, b));
    let gain = source.parameter(&[width], 0.1, 0.5);
    Box::new(move || {
        let x = stem(&x);
        let h = down.forward(&up.forward(&norm(&mix.forward(&x).permute([0, 2, 3, 1]))).gelu());
        head.forward(&(&x + (h * &gain).permute([0, 3, 1, 2])).mean([2, 3])).cross_entropy(&y)
    })
}
