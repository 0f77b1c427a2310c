//! Families that are made of linear layers.

use gradloom::{autograd::grad_with, prelude::*};

use super::Size;
use crate::source::{Loss, Source};

pub fn mlp(source: &mut Source, size: Size) -> Loss {
    let [batch, width] = size.pick([[32, 64], [256, 128], [1500, 200]]);
    let (x, y) = (source.data(&[batch, 50]), source.labels(&[batch], 10));
    let layers = [(50, width), (width, width), (width, 10)].map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let h = layers[0].forward(&x).relu().dropout(0.1);
        layers[2].forward(&layers[1].forward(&h).tanh()).cross_entropy(&y)
    })
}

/// A variational autoencoder.
pub fn vae(source: &mut Source, size: Size) -> Loss {
    let [batch, pixels] = size.pick([[16, 196], [100, 784], [400, 1024]]);
    let x = source.data(&[batch, pixels]).abs();
    let [encode, describe, widen, decode] =
        [(pixels, 64), (64, 40), (20, 64), (64, pixels)].map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let both = describe.forward(&encode.forward(&x).leaky_relu(0.1)).chunk(2, 1);
        let (mean, log_variance) = (&both[0], &both[1]);
        let code = mean + (log_variance * 0.5).exp() * mean.randn_like();
        let logits = decode.forward(&widen.forward(&code).softplus());
        let divergence = (log_variance.exp() + mean.square() - log_variance - 1.0).mean(..);
        logits.binary_cross_entropy_with_logits(&x) + divergence * 0.5
    })
}

/// An actor and a critic, with the clipped loss of proximal policy optimisation.
pub fn ppo(source: &mut Source, size: Size) -> Loss {
    let [batch] = size.pick([[64], [1000], [8000]]);
    let (x, actions) = (source.data(&[batch, 17]), source.labels(&[batch, 1], 18));
    let [old, advantages, returns] = [(); 3].map(|()| source.data(&[batch, 1]));
    let [first, second, actor, critic] =
        [(17, 64), (64, 64), (64, 18), (64, 1)].map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let h = second.forward(&first.forward(&x).tanh()).tanh();
        let log_p = actor.forward(&h).log_softmax(1);
        let ratio = (log_p.gather(1, &actions) - &old + 3.0).exp();
        let advantages = (&advantages - advantages.mean(..)) / (advantages.std(..) + 1e-8);
        let gain = (&ratio * &advantages).minimum(ratio.clamp(0.8, 1.2) * &advantages).mean(..);
        let entropy = -(log_p.exp() * &log_p).sum(1).mean(..);
        critic.forward(&h).smooth_l1_loss(&returns) - gain - entropy * 0.01
    })
}

/// A network that solves a differential equation, so that its loss has second derivatives.
pub fn pinn(source: &mut Source, size: Size) -> Loss {
    let [points, width] = size.pick([[64, 32], [1000, 32], [5000, 48]]);
    let times = source.data(&[points, 1]);
    let [first, second, head] =
        [(1, width), (width, width), (width, 1)].map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let t = times.detach().requires_grad_(true);
        let slope = |y: &Tensor| {
            let slopes = grad_with([y.sum(..)], [&t], BackwardOptions::new().create_graph(true));
            slopes.expect("it follows from the times").remove(0)
        };
        let u = head.forward(&second.forward(&(first.forward(&t) * 3.0).sin()).tanh());
        let velocity = slope(&u);
        (slope(&velocity) + &velocity * 0.4 + u * 9.0).square().mean(..)
    })
}

/// Embeddings of users and items, with a pairwise ranking loss.
pub fn recommender(source: &mut Source, size: Size) -> Loss {
    let [batch, items] = size.pick([[64, 300], [1000, 2000], [6000, 8000]]);
    let [users, liked, others] = [(); 3].map(|()| source.labels(&[batch], items as i64));
    let [of_users, of_items] = [(); 2].map(|()| source.parameter(&[items, 48], 0.3, 0.0));
    Box::new(move || {
        let unit = |x: Tensor| &x / (x.square().sum(1).unsqueeze(1) + 1e-6).sqrt();
        let user = unit(of_users.embedding(&users));
        let [good, bad] =
            [&liked, &others].map(|ids| (&user * unit(of_items.embedding(ids))).sum(1));
        -((good - bad) * 5.0).logsigmoid().mean(..)
    })
}

/// A block that mixes tokens and then channels, as in MLP-Mixer.
pub fn mixer(source: &mut Source, size: Size) -> Loss {
    let [batch, tokens, width] = size.pick([[2, 16, 32], [12, 49, 64], [40, 64, 96]]);
    let (x, y) = (source.data(&[batch, tokens, width]), source.labels(&[batch], 10));
    let (first, second) = (source.norm(width), source.norm(width));
    let [across, back, up, down, head] =
        [(tokens, tokens), (tokens, tokens), (width, 2 * width), (2 * width, width), (width, 10)]
            .map(|(a, b)| source.dense(a, b));
    Box::new(move || {
        let mixed = back.forward(&across.forward(&first(&x).transpose(1, 2)).mish());
        let h = &x + mixed.transpose(1, 2);
        let h = &h + down.forward(&up.forward(&second(&h)).gelu());
        head.forward(&h.mean(1)).cross_entropy(&y)
    })
}

/// A normalising flow of affine coupling layers.
pub fn flow(source: &mut Source, size: Size) -> Loss {
    let [batch, half] = size.pick([[64, 8], [700, 32], [3000, 64]]);
    let x = source.data(&[batch, 2 * half]);
    let layers = [(); 3].map(|()| [(half, 48), (48, 2 * half)].map(|(a, b)| source.dense(a, b)));
    Box::new(move || {
        let (mut halves, mut log_slope) = (x.chunk(2, 1), Tensor::zeros(batch));
        for [hidden, out] in &layers {
            let both = out.forward(&hidden.forward(&halves[0]).elu()).chunk(2, 1);
            let scale = both[0].tanh();
            log_slope = &log_slope + scale.sum(1);
            halves = vec![&halves[1] * scale.exp() + &both[1], halves[0].clone()];
        }
        (Tensor::cat(halves, 1).square().sum(1) * 0.5 - log_slope).mean(..)
    })
}
