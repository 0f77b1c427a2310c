//! Mixed precision: the autocast scope and the loss scaler.

use gradloom::{
    autocast_dtype,
    autograd::vmap,
    optim::{GradScaler, clip_grad_norm_},
    prelude::*,
};

use crate::support::devices::{
    assert_close, assert_fails, grad_of, leaf, noise, on, on_both, vector,
};

#[test]
fn each_op_runs_in_the_type_that_its_rule_gives() {
    let (x, image) = (noise(&[4, 4], 1), noise(&[1, 1, 4, 4], 2));
    for half in [DType::F16, DType::BF16] {
        let (h, labels) = (x.cast(half), Tensor::arange(4));
        autocast(half, || {
            let lowered = [
                x.matmul(&h),
                x.linear(&x, &x.i(0)),
                Tensor::einsum([&x, &h], "ij,jk"),
                image.conv2d(&image, None),
                image.conv_transpose2d(&image, None),
                x.scaled_dot_product_attention(&h, &x),
                h.gelu() * 2.0,
                h.mean(0),
                h.copy().exp_().clone(),
                vmap([&x], |[row]| Ok([row.matmul(&x)])).unwrap()[0].clone(),
            ];
            assert_eq!(lowered.map(|it| it.dtype()), [half; 10]);
            let raised = [
                h.softmax(-1),
                h.layer_norm(4, &x.i(0), None),
                h.cross_entropy(&labels),
                h.mse_loss(&x),
                h.sum(..),
                h.exp(),
                h.pow(3),
                &h + &x,
            ];
            assert_eq!(raised.map(|it| it.dtype()), [DType::F32; 8]);
            let wide = x.cast(DType::F64);
            assert_eq!(
                (wide.matmul(&wide).dtype(), labels.sum(..).dtype()),
                (DType::F64, DType::I64)
            );
        });
    }
}

#[test]
fn a_scope_can_be_turned_off_and_ends_with_a_panic_or_at_another_thread() {
    let x = noise(&[2, 2], 1);
    let product = || x.matmul(&x).dtype();
    autocast(DType::F16, || {
        assert_eq!([autocast(None, product), autocast(DType::F32, product)], [DType::F32; 2]);
        assert!(std::panic::catch_unwind(|| autocast(DType::BF16, || panic!("inside"))).is_err());
        assert_eq!((autocast_dtype(), product()), (Some(DType::F16), DType::F16));
        assert_eq!(std::thread::scope(|scope| scope.spawn(product).join().unwrap()), DType::F32);
    });
    assert_eq!(product(), DType::F32);
}

#[test]
fn gradients_are_those_of_casts_by_hand_wherever_backward_runs() {
    on_both(|_| {
        let (x, first, second) = (noise(&[5, 8], 1), leaf(&[6, 8], 2), leaf(&[6, 3], 3));
        let half = |tensor: &Tensor| tensor.cast(DType::BF16);
        let hidden = half(&x).linear(&half(&first), None).tanh();
        let by_hand = hidden.matmul(&half(&second)).cast(DType::F32).logsumexp(..);
        let expected = autograd::grad([by_hand], [&first, &second]).unwrap();

        let loss = || x.linear(&first, None).tanh().matmul(&second).logsumexp(..);
        let grads = |loss: Tensor| autograd::grad([loss], [&first, &second]).unwrap();
        for found in [
            grads(autocast(DType::BF16, loss)),
            autocast(DType::BF16, || grads(loss())),
            grads(autocast(DType::BF16, || checkpoint(loss))),
        ] {
            found.iter().zip(&expected).for_each(|(a, b)| assert_close(a, b, 1e-6));
        }
        let (full, inside) = (grads(loss()), loss());
        assert_eq!(autocast(DType::BF16, || grads(inside)), full);
        assert_ne!(full, expected);
    });
}

#[test]
fn layers_train_in_mixed_precision_and_in_a_half_type() {
    manual_seed(0);
    let front = nn::Sequential::new()
        .push(nn::WeightNorm::new(nn::Conv1d::new(3, 8, 3)))
        .push(nn::BatchNorm1d::new(8))
        .push(nn::Snake::new(8))
        .push_fn(|x| x.transpose(1, 2));
    let mut block =
        nn::TransformerEncoderLayer::new(8, 2, 16).dropout(0.0).activation(Tensor::gelu);
    block.self_attn.in_proj.add_lora(2, 2.0);
    let mut net = (front, block, nn::Lstm::new(8, 8), nn::Gru::new(8, 4));
    let run = |net: &(nn::Sequential, nn::TransformerEncoderLayer, nn::Lstm, nn::Gru)| {
        let x = noise(&[4, 3, 7], 1).cast(net.1.linear1.weight.dtype());
        let padding = Tensor::arange(4).eq(3).expand([5, 4]);
        let options = nn::AttentionOptions::new().key_padding_mask(&padding);
        let x = net.1.forward_with(&net.0.forward(&x), options);
        let loss = net.3.forward(&net.2.forward(&x).0).0.sum(..);
        let grads = autograd::grad([loss], net.parameters()).unwrap();
        Tensor::cat(grads.iter().map(|grad| grad.flatten(0, -1)), 0)
    };
    let (exact, mixed) = (run(&net), autocast(DType::F16, || run(&net)));
    net.cast_to(DType::F16);
    for (grads, dtype) in [(mixed, DType::F32), (run(&net), DType::F16)] {
        let error = (&grads - &exact).vector_norm(2.0, ..) / exact.vector_norm(2.0, ..);
        assert_eq!(grads.dtype(), dtype);
        assert!((1e-5..1e-2).contains(&error.item::<f32>()), "{error}");
    }
}

#[test]
fn scaling_saves_a_gradient_that_vanishes_in_f16() {
    on_both(|_| {
        let (weight, x) = (vector(&[0.0]).requires_grad_(true), vector(&[1.0]));
        let loss = || autocast(DType::F16, || weight.matmul(&x).cast(DType::F32) * 2f64.powi(-30));
        let mut optimizer = Sgd::new([&weight]).lr(2f64.powi(30));
        loss().backward();
        assert_eq!(grad_of(&weight), [0.0]);
        let mut scaler = GradScaler::new();
        scaler.scale(&loss()).backward();
        scaler.step(&mut optimizer);
        assert_eq!(weight.item::<f32>(), -1.0);
    });
}

#[test]
fn the_scale_backs_off_at_an_overflow_and_grows_after_a_run() {
    on_both(|_| {
        let (weight, twin) = (leaf(&[3], 1), leaf(&[3], 1));
        let (mut optimizer, mut plain) = (Adam::new([&weight]).lr(0.1), Adam::new([&twin]).lr(0.1));
        let mut scaler = GradScaler::new().init_scale(8.0).growth_interval(2);
        let factors = [f64::INFINITY, 1.0, f64::NAN, 2.0, 3.0, 4.0, 5.0];
        for (factor, scale) in factors.into_iter().zip([4.0, 4.0, 2.0, 2.0, 4.0, 4.0, 8.0]) {
            optimizer.zero_grad();
            scaler.scale(&(weight.square().sum(..) * factor)).backward();
            scaler.unscale_(&optimizer);
            clip_grad_norm_([&weight], 3.0);
            scaler.step(&mut optimizer);
            scaler.update();
            if factor.is_finite() {
                plain.zero_grad();
                (twin.square().sum(..) * factor).backward();
                clip_grad_norm_([&twin], 3.0);
                plain.step();
            }
            assert_close(&weight, &twin, 1e-5);
            assert_eq!(scaler.current_scale().item::<f32>(), scale);

            let state = scaler.state();
            scaler = GradScaler::new();
            assert_fails(scaler.restore(&plain.state()), &["`scale` is missing"]);
            scaler.restore(&state).unwrap();
        }
    });
}

#[test]
fn a_scaled_loop_settles_and_runs_each_product_once() {
    manual_seed(0);
    on("cpu", |device| {
        let (layer, x) = (nn::Linear::new(8, 4), noise(&[16, 8], 1));
        let (mut optimizer, mut scaler) = (AdamW::new(layer.parameters()), GradScaler::new());
        let mut step = || {
            optimizer.zero_grad();
            let loss = autocast(DType::F16, || layer.forward(&x).square().sum(..));
            scaler.scale(&loss).backward();
            scaler.step(&mut optimizer);
            scaler.update();
        };
        (0..3).for_each(|_| step());
        let before = device.counts().compilations;
        (0..20).for_each(|_| step());
        let plan = device.explain(step).to_string();
        assert_eq!(plan.matches("contraction batch").count(), 2);
        assert_eq!(device.counts().compilations, before);
        let taken = optimizer.state().numbers["0.step"] as i64;
        assert!((1..24).contains(&taken), "the first steps overflow, and later ones do not");
    });
}

#[test]
fn a_disabled_scaler_only_steps() {
    let weight = vector(&[1.0]).requires_grad_(true);
    let (mut optimizer, mut scaler) =
        (Sgd::new([&weight]).lr(0.25), GradScaler::new().enabled(false));
    scaler.scale(&weight.sum(..)).backward();
    assert_eq!(grad_of(&weight), [1.0]);
    scaler.step(&mut optimizer);
    scaler.update();
    assert_eq!(weight.item::<f32>(), 0.75);
}

#[test]
#[should_panic(expected = "already stepped: call `update`")]
fn a_forgotten_update_is_named() {
    let (mut optimizer, mut scaler) = (Sgd::new([leaf(&[1], 1)]), GradScaler::new());
    (0..2).for_each(|_| scaler.step(&mut optimizer));
}

#[test]
fn a_hook_computes_the_same_when_backward_is_called_inside_autocast() {
    let x = vector(&[1.0, 2.0]).requires_grad_(true);
    x.register_hook(|grad| Some(grad.matmul(&(Tensor::eye(2) * 1.001)).cast(grad.dtype())));
    autocast(DType::BF16, || x.sum(..).backward());
    assert_eq!(grad_of(&x), [1.001; 2]);
}
