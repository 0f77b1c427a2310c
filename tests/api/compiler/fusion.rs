//! What the compiler fuses, counted in kernels and compared with the unfused reference.

use gradloom::prelude::*;
use gradloom_models::Workload;

use crate::support::devices::{assert_close, kernels, leaf, noise, on, on_both};

/// `x`, `a` and `inv_b`: a shape for each, and a view to take of `x`.
type Arrangement = (&'static [usize], &'static [usize], &'static [usize], fn(&Tensor) -> Tensor);

const ARRANGEMENTS: [Arrangement; 7] = [
    (&[], &[], &[], Tensor::clone),
    (&[37], &[37], &[1], Tensor::clone),
    (&[2, 3, 37], &[3, 1], &[1, 3, 1], Tensor::clone),
    (&[2, 1, 3, 2, 1, 5], &[4, 1, 1, 3, 1], &[5], Tensor::clone),
    (&[6, 5, 4], &[5, 1], &[4, 1, 6], |x| x.permute([2, 1, 0])),
    (&[7, 20], &[5, 1], &[6], |x| x.i((2.., step(3.., 3)))),
    (&[1, 9], &[4, 1], &[4, 1], |x| x.expand([4, 9])),
];

/// The type of `x`, that of its parameters, and two units in the last place of the result's.
const TYPES: [(DType, DType, f64); 5] = [
    (DType::F32, DType::F32, 1e-5),
    (DType::F16, DType::F16, 2e-3),
    (DType::BF16, DType::BF16, 1.6e-2),
    (DType::F16, DType::F32, 1e-5),
    (DType::BF16, DType::F32, 1e-5),
];

/// The snake activation as five ops, with every intermediate named and other ops in between.
fn snake_among_other_ops(
    device: &Device,
    (x, a, inv_b, view): Arrangement,
    types: (DType, DType),
) -> (Tensor, u64) {
    let x = view(&(noise(x, 1) * 3.0).cast(types.0).requires_grad_(true));
    let [a, inv_b] = [(a, 2), (inv_b, 3)]
        .map(|(shape, salt)| (noise(shape, salt) + 1.5).cast(types.1).requires_grad_(true));
    let other = noise(&[3, 3], 4);
    device.sync();

    let scaled = &a * &x;
    let _product = other.matmul(&other);
    let sine = scaled.sin();
    let _total = other.exp().sum(..);
    let squared = sine.square();
    let _of_x = &x + 1.0;
    let wave = &squared * &inv_b;
    let y = &x + &wave;
    (y.clone(), kernels(device, || drop(y.to_vec::<f32>())))
}

#[test]
fn snake_typed_as_five_ops_is_one_kernel() {
    on_both(|device| {
        for arrangement in ARRANGEMENTS {
            for (x, parameters, tolerance) in TYPES {
                let (unfused, unfused_kernels) = on("reference", |reference| {
                    reference.set_policy("never").unwrap();
                    snake_among_other_ops(reference, arrangement, (x, parameters))
                });
                let (fused, fused_kernels) =
                    snake_among_other_ops(device, arrangement, (x, parameters));
                assert_eq!(fused_kernels, 1, "{x} with {parameters} in {:?}", arrangement.0);
                assert!(unfused_kernels >= 5);
                assert_close(&fused, &unfused, tolerance);
            }
        }
    });
}

#[test]
fn snake_with_its_gradients_makes_two_passes_and_stores_no_intermediate() {
    let shape = [4, 6, 500];
    let run = |device: &Device| {
        let (x, target, a, inv_b) =
            (leaf(&shape, 1), noise(&shape, 2), leaf(&[1, 6, 1], 3), leaf(&[1, 6, 1], 4));
        let loss = (&x + (&a * &x).sin().square() * &inv_b - &target).square().mean(..);
        loss.backward();
        let explanation = device.explain(|| drop(loss.to_vec::<f32>()));
        assert_eq!(
            kernels(device, || device.sync()),
            0,
            "reading the loss computes the gradients too"
        );
        ([loss, x.grad().unwrap() * 1e3, a.grad().unwrap(), inv_b.grad().unwrap()], explanation)
    };
    let (unfused, _) = on("reference", |reference| {
        reference.set_policy("never").unwrap();
        run(reference)
    });
    on_both(|device| {
        let ((fused, explanation), elements) = (run(device), shape.iter().product());
        assert!(explanation.passes(elements) <= 2, "{explanation}");
        assert_eq!(explanation.stores(elements), 1, "only the gradient of x: {explanation}");
        fused.iter().zip(&unfused).for_each(|(fused, unfused)| assert_close(fused, unfused, 1e-5));
    });
}

#[test]
fn the_snake_workload_makes_one_pass_and_holds_only_its_inputs_and_one_gradient() {
    on("cpu", |device| {
        let (mut workload, elements) = (Workload::named("snake").unwrap(), 4 * 192 * 8192);
        workload.step().unwrap();
        let explanation = device.explain(|| assert!(workload.step().is_ok()));
        assert!(
            explanation.passes(elements) == 1 && explanation.stores(elements) == 1,
            "{explanation}"
        );
        assert!(device.counts().peak_bytes < 3 * 4 * elements + (1 << 20));
    });
}

/// The four phases of a strided convolution's gradient share its weight, as the steps of a loop do.
#[test]
fn a_strided_convolution_does_not_cut_a_network_into_regions() {
    on("cpu", |device| {
        let mut workload = Workload::named("resnet").unwrap();
        workload.step().unwrap();
        let count = kernels(device, || assert!(workload.step().is_ok()));
        assert!(count <= 180, "{count}");
    });
}

#[test]
fn any_chain_of_pointwise_ops_fuses_with_its_gradient() {
    on_both(|device| {
        let (x, gain) = (leaf(&[5, 33], 1), noise(&[33], 2));
        let y = (x.tanh() * &gain).softplus().where_cond(&x.gt(0.1), x.gelu().square()).silu();
        y.backward_with(BackwardOptions::new().grads([noise(&[5, 33], 3)]));
        assert_eq!(kernels(device, || drop(y.to_vec::<f32>())), 1);
    });
}

#[test]
fn softmax_and_a_norm_written_by_hand_are_one_kernel_each() {
    on_both(|device| {
        let x = noise(&[9, 70], 1);
        assert_eq!(kernels(device, || drop(x.softmax(-1).to_vec::<f32>())), 1);
        let own_norm = &x * (x.square().mean_keepdim(-1) + 1e-6).rsqrt() * noise(&[70], 2);
        assert_eq!(kernels(device, || drop(own_norm.to_vec::<f32>())), 1);
    });
}

#[test]
fn an_update_runs_in_the_kernel_of_its_gradient_and_in_place() {
    on("cpu", |device| {
        let (layer, x) = (nn::Linear::new(8, 4), noise(&[16, 8], 1));
        let mut optimizer = AdamW::new(layer.parameters());
        let mut step = || {
            optimizer.zero_grad();
            layer.forward(&x).relu().square().mean(..).backward();
            optimizer.step();
        };
        step();
        insta::assert_snapshot!(device.explain(step));
    });
}

#[test]
fn policies_change_the_kernels_but_not_the_numbers() {
    let run = |policy| {
        on("cpu", |device| {
            device.set_policy(policy).unwrap();
            let x = noise(&[7, 50], 1).cast(DType::BF16);
            let y = ((&x * 3.3).sin() + &x).exp().cast(DType::F16) / 7.0;
            (y.to_bytes().unwrap(), device.counts().kernels)
        })
    };
    let (never, always, heuristic) = (run("never"), run("always"), run("heuristic"));
    assert!(never.0 == always.0 && never.0 == heuristic.0);
    assert!(never.1 >= 7 && (always.1, heuristic.1) == (1, 1));
}

#[test]
fn a_value_that_is_shared_sixty_times_over_does_not_multiply() {
    on("cpu", |device| {
        device.set_policy("always").unwrap();
        let y = (0..60).fold(noise(&[6, 6], 1), |x, _| (x.t() + x.flip(0)) * 0.5);
        assert!(
            kernels(device, || assert!(
                (y.mean(..) - noise(&[6, 6], 1).mean(..)).abs().item::<f32>() < 1e-5
            )) <= 60
        );
    });
}

#[test]
fn equal_values_share_one_buffer_until_one_is_written() {
    for name in ["cpu", "reference"] {
        on(name, |device| {
            let x = noise(&[64], 1);
            let (first, second) = (x.sin(), x.sin());
            assert_eq!(kernels(device, || device.sync()), 1);
            assert_eq!(&first * &second, x.sin().square());
            first.i(..8).zero_();
            assert_eq!((first.i(0).item::<f32>(), second), (0.0, x.sin()));
        });
    }
}

#[test]
fn batch_norm_of_images_is_one_pass_each_way() {
    on_both(|device| {
        let (x, weight, grad) = (leaf(&[3, 16, 6, 6], 1), leaf(&[16], 2), noise(&[3, 16, 6, 6], 3));
        let y = x.batch_norm_with(
            None,
            None,
            &weight,
            None,
            ops::BatchNormOptions::new().training(true),
        );
        assert_eq!(kernels(device, || device.sync()), 1);
        autograd::backward([y], BackwardOptions::new().grads([grad])).unwrap();
        assert_eq!(kernels(device, || device.sync()), 1);
    });
}

#[test]
fn a_weight_that_is_used_at_many_steps_holds_few_gradients_at_once() {
    on("cpu", |device| {
        let (weight, bytes) = (leaf(&[128, 128], 1), 128 * 128 * 4);
        (0..30)
            .fold(noise(&[2, 128], 2), |state, _| state.matmul(&weight).tanh())
            .sum(..)
            .backward();
        device.sync();
        assert!(device.counts().peak_bytes < 5 * bytes, "{:?}", device.counts());
    });
}

#[test]
fn products_of_halves_never_store_their_factors_widened() {
    type Layer = fn(&Tensor, &Tensor) -> Tensor;
    let layers: [(&[usize], &[usize], Layer); 4] = [
        (&[5, 9, 24], &[24, 40], |x, w| x.linear(&w.t(), None)),
        (&[9, 48], &[40, 24], |x, w| x.chunk(2, 1)[1].linear(w, None)),
        (&[2, 7, 6, 8], &[5, 8, 3, 3], |x, w| x.permute([0, 3, 1, 2]).conv2d(w, None)),
        (&[2, 8, 30], &[5, 8, 3], |x, w| {
            x.i((.., .., 3..)).conv1d_with(w, None, ops::Conv1dOptions::new().padding(1))
        }),
    ];
    for (input, weight, layer) in layers {
        on_both(|device| {
            let [x, w] =
                [input, weight].map(|shape| noise(shape, 1).cast(DType::F16).requires_grad_(true));
            device.sync();
            let explanation = device.explain(|| {
                layer(&x, &w).square().sum(..).backward();
                device.sync();
            });
            let text = explanation.to_string();
            let is_widened = |line: &&str| {
                line.contains("stores") && line.contains(" cast of ") && line.contains("f32")
            };
            assert_eq!(text.lines().find(is_widened), None, "{input:?}");
            let [wide_x, wide_w] =
                [&x, &w].map(|half| half.detach().cast(DType::F32).requires_grad_(true));
            layer(&wide_x, &wide_w).cast(DType::F16).square().sum(..).backward();
            for (half, wide) in [(x, wide_x), (w, wide_w)] {
                assert_close(&half.grad().unwrap(), &wide.grad().unwrap().cast(DType::F16), 2e-3);
            }
        });
    }
}
