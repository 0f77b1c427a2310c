//! Fused attention against the composite, which `f64` uses.

use gradloom::{
    Generator,
    autograd::{checkpoint, grad, grad_with, jacobian, jvp, vmap},
    ops::ScaledDotProductAttentionOptions as Options,
    prelude::*,
};

use crate::support::devices::{assert_close, kernels, leaf, noise, on};

/// The result, and the gradients of the query, the key and the value, as `f64`.
fn both_passes(operands: [&Tensor; 3], dtype: DType, options: &Options) -> Vec<Tensor> {
    let [q, k, v] = operands.map(|operand| operand.cast(dtype).detach().requires_grad_(true));
    let result = q.scaled_dot_product_attention_with(&k, &v, options.clone());
    let is_fused = result.grad_fn() == Some("ScaledDotProductAttentionBackward");
    assert_eq!(is_fused, dtype == DType::F32);
    let inferred = no_grad(|| q.scaled_dot_product_attention_with(&k, &v, options.clone()));
    let loss = (&result * noise(result.shape(), 9).cast(dtype)).sum(..);
    let grads = grad([loss], [&q, &k, &v]).unwrap();
    [result, inferred].iter().chain(&grads).map(|found| found.detach().cast(DType::F64)).collect()
}

#[track_caller]
fn assert_like_composite(operands: [&Tensor; 3], options: &Options) {
    let wanted = both_passes(operands, DType::F64, options);
    for (at, found) in both_passes(operands, DType::F32, options).iter().enumerate() {
        assert_eq!(found.shape(), wanted[at].shape());
        for (a, b) in found.to_vec::<f64>().into_iter().zip(wanted[at].to_vec::<f64>()) {
            let is_close = a == b || (a - b).abs() < 2e-5 || a.is_nan() && b.is_nan();
            assert!(is_close, "{a} is not {b}, in tensor {at} of the shape {:?}", found.shape());
        }
    }
}

fn causal() -> Options {
    Options::new().is_causal(true)
}

fn heads(all: &Tensor, count: i64) -> Tensor {
    all.unflatten(-1, (count, -1)).transpose(1, 2)
}

#[test]
fn every_rank_and_way_of_sharing_matches_the_composite() {
    let shapes: [[&[usize]; 3]; 8] = [
        [&[37, 5], &[101, 5], &[101, 3]],
        [&[3, 9, 4], &[11, 4], &[11, 6]],
        [&[2, 3, 1, 20], &[2, 3, 130, 20], &[2, 3, 130, 9]],
        [&[2, 4, 35, 8], &[1, 1, 35, 8], &[1, 35, 8]],
        [&[4, 6, 8], &[3, 4, 7, 8], &[3, 4, 7, 2]],
        [&[2, 3, 2, 6, 4], &[3, 2, 7, 4], &[2, 1, 2, 7, 4]],
        [&[2, 6, 19, 8], &[2, 2, 23, 8], &[2, 2, 23, 8]],
        [&[1, 4, 1, 8], &[1, 2, 200, 8], &[1, 2, 200, 8]],
    ];
    for device in ["cpu", "reference"] {
        on(device, |_| {
            for (case, [q, k, v]) in shapes.into_iter().enumerate() {
                let (q, k, v) = (noise(q, 1), noise(k, 2), noise(v, 3));
                let added = noise(&[q.size(-2), k.size(-2)], 4);
                let masks = [added.gt(0.5), added.select(0, 0).gt(0), added.cast(DType::F16)];
                let masked = masks.map(|mask| Options::new().attn_mask(&mask));
                for options in masked.into_iter().chain([causal(), Options::new().scale(-0.7)]) {
                    assert_like_composite([&q, &k, &v], &options.enable_gqa(case >= 6));
                }
            }
        });
    }
}

#[test]
fn infinities_and_nan_spread_as_in_the_composite() {
    on("cpu", |_| {
        let allowed = noise(&[70, 70], 4).gt(0) * noise(&[70, 1], 5).gt(-0.8);
        for special in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
            for (spoiled, row) in [(0, 3), (0, 66), (1, 3), (1, 66), (2, 3), (2, 66)] {
                let operands = [1, 2, 3].map(|salt| noise(&[2, 70, 4], salt));
                operands[spoiled].select(0, 1).select(0, row).select(0, 2).fill_(special);
                for options in [Options::new(), causal(), Options::new().attn_mask(&allowed)] {
                    assert_like_composite(operands.each_ref(), &options);
                }
            }
        }
    });
}

#[test]
fn a_huge_finite_mask_leaves_the_weights_their_sum() {
    on("cpu", |_| {
        let (q, k, v) = (leaf(&[3, 4], 1), leaf(&[8, 4], 2), leaf(&[8, 2], 3));
        let options = Options::new().attn_mask(&(Tensor::zeros([3, 8]) - 1e30));
        q.scaled_dot_product_attention_with(&k, &v, options).sum(..).backward();
        assert_close(&v.grad().unwrap(), &(Tensor::ones([8, 2]) * 0.375), 1e-6);
    });
}

#[test]
fn a_single_key_gives_the_query_no_gradient() {
    on("cpu", |_| {
        let (q, k, v) = (leaf(&[5, 40], 1), leaf(&[1, 40], 2), leaf(&[1, 40], 3));
        (q.scaled_dot_product_attention(&k, &v) * noise(&[5, 40], 4)).sum(..).backward();
        assert_eq!(q.grad().unwrap(), Tensor::zeros([5, 40]));
    });
}

#[test]
fn halves_round_once_and_empty_operands_give_zeros() {
    on("cpu", |_| {
        let x = noise(&[2, 40, 8], 1).cast(DType::BF16);
        let attend = |x: &Tensor| x.scaled_dot_product_attention_with(x, x, causal());
        assert_eq!(attend(&x), attend(&x.cast(DType::F32)).cast(DType::BF16));
        let none = Tensor::zeros([0, 4]);
        assert_eq!(
            noise(&[3, 4], 2).scaled_dot_product_attention(&none, &none),
            Tensor::zeros([3, 4])
        );
    });
}

#[test]
fn heads_need_no_copy_and_the_scores_no_buffer() {
    on("cpu", |device| {
        let (length, shape) = (600, [2, 600, 24]);
        let ([q, k, v], given) = ([1, 2, 3].map(|salt| leaf(&shape, salt)), noise(&shape, 4));
        let [q_heads, k_heads, v_heads] = [&q, &k, &v].map(|all| heads(all, 3));
        let result = q_heads.scaled_dot_product_attention_with(&k_heads, &v_heads, causal());
        assert!(result.is_contiguous());
        let joined = result.transpose(1, 2).reshape(shape);
        drop(result);
        let grads = grad_with([&joined], [&q, &k, &v], BackwardOptions::new().grads([given]));
        assert_eq!(kernels(device, || device.sync()), 2);
        assert!(device.counts().peak_bytes < 4 * length * length, "one head's scores take more");
        assert!(grads.unwrap().iter().all(Tensor::is_contiguous));

        let [q, k, v] = [q_heads, k_heads, v_heads].map(|x| x.detach().cast(DType::F64));
        let wanted = q.scaled_dot_product_attention_with(&k, &v, causal()).transpose(1, 2);
        assert_close(&joined.detach(), &wanted.reshape(shape).cast(DType::F32), 1e-5);
    });
}

#[test]
fn a_moving_and_growing_window_of_a_cache_and_a_new_scale_compile_nothing() {
    on("cpu", |device| {
        let (cache, query) = (noise(&[2, 3, 90, 16], 1), noise(&[1, 3, 1, 16], 2));
        let attend = |start: usize, dtype| {
            let [k, v] =
                [0, 1].map(|at| cache.narrow(0, at, 1).narrow(2, start, 10 * start).cast(dtype));
            let options = Options::new().scale(1.0 / start as f64);
            query.cast(dtype).scaled_dot_product_attention_with(&k, &v, options).cast(DType::F32)
        };
        attend(1, DType::F32).to_vec::<f32>();
        let before = device.counts();
        let found = attend(7, DType::F32);
        found.to_vec::<f32>();
        let after = device.counts();
        assert_eq!((after.compilations, after.kernels), (before.compilations, before.kernels + 1));
        assert_close(&found, &attend(7, DType::F64), 1e-5);
    });
}

#[test]
fn transforms_match_those_of_the_composite() {
    let run = |dtype| {
        let x = noise(&[2, 5, 4], 1).cast(dtype).requires_grad_(true);
        let other = noise(&[2, 5, 4], 2).cast(dtype);
        let attend = |x: Tensor| x.scaled_dot_product_attention_with(&x, &x.sin(), causal());
        let loss = |y: Tensor| y.square().sum(..);
        let twice = BackwardOptions::new().create_graph(true);
        let first = grad_with([loss(attend(x.clone()))], [&x], twice).unwrap().remove(0);
        let written = attend(x.clone());
        written.mul_(3);
        let found = [
            grad([loss(first)], [&x]).unwrap().remove(0),
            grad([loss(checkpoint(|| attend(attend(&x * 2.0))))], [&x]).unwrap().remove(0),
            grad([loss(written)], [&x]).unwrap().remove(0),
            jvp([&x], [&other], |[x]| attend(x)).unwrap().1,
            no_grad(|| jacobian(&x, attend)).unwrap(),
            vmap([&x], |[x]| attend(x)).unwrap(),
        ];
        found.map(|tensor| tensor.detach().cast(DType::F32))
    };
    on("cpu", |_| {
        for (found, wanted) in run(DType::F32).iter().zip(&run(DType::F64)) {
            assert_close(found, wanted, 1e-4);
        }
    });
}

#[test]
fn only_copies_that_undo_each_other_cancel() {
    on("cpu", |device| {
        let orders = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        for x in [noise(&[3, 3, 3], 1), noise(&[2, 3, 4], 2)] {
            for (first, second) in orders.iter().flat_map(|&a| orders.map(|b| (a, b))) {
                let viewed = x.permute(first).permute(second);
                let copied = x.permute(first).contiguous().permute(second).contiguous();
                let copies = kernels(device, || device.sync());
                assert_eq!(copies == 0, viewed.is_contiguous(), "{first:?} and {second:?}");
                assert_eq!(copied.to_vec::<f32>(), viewed.to_vec::<f32>());
            }
        }
    });
}

#[test]
fn an_expanded_mask_of_halves_is_not_copied_at_the_size_of_the_scores() {
    on("cpu", |device| {
        let x = noise(&[2, 3, 50, 8], 1).cast(DType::F16);
        let mask = noise(&[2, 1, 1, 50], 2).cast(DType::F16);
        let attend = |mask: &Tensor| {
            x.scaled_dot_product_attention_with(&x, &x, Options::new().attn_mask(mask))
        };
        let expected = attend(&mask);
        device.sync();
        let explanation =
            device.explain(|| assert_eq!(attend(&mask.expand([2, 3, 50, 50])), expected));
        assert_eq!(explanation.stores(2 * 3 * 50 * 50), 0);
    });
}

/// Options with a dropout that is the same at every call.
fn dropping() -> Options {
    Options::new().dropout_p(0.3).generator(Generator::new(7))
}

#[test]
fn dropout_and_a_learned_mask_stay_fused_and_match_the_composite() {
    let run = |dtype, mask_shape: &[usize], causal: bool| {
        let leaf = |shape: &[usize], salt| noise(shape, salt).cast(dtype).requires_grad_(true);
        let (q, k, v) =
            (leaf(&[2, 4, 37, 8], 1), leaf(&[2, 2, 101, 8], 2), leaf(&[2, 2, 101, 5], 3));
        let mask = leaf(mask_shape, 4);
        let attend = |q: &Tensor| {
            let options = dropping().attn_mask(&mask).is_causal(causal).enable_gqa(true);
            q.scaled_dot_product_attention_with(&k, &v, options)
        };
        let is_fused = attend(&q).grad_fn() == Some("ScaledDotProductAttentionBackward");
        assert_eq!(is_fused, dtype == DType::F32);
        let loss = || attend(&q).square().sum(..);
        let mut found = grad([loss()], [&q, &k, &v, &mask]).unwrap();
        let first =
            grad_with([loss()], [&mask], BackwardOptions::new().create_graph(true)).unwrap();
        found.extend(grad([first[0].square().sum(..)], [&q, &mask]).unwrap());
        found.push(no_grad(|| attend(&q)));
        Vec::from_iter(found.iter().map(|tensor| tensor.detach().cast(DType::F32)))
    };
    on("cpu", |_| {
        for (shape, causal) in [(&[4, 37, 101][..], false), (&[2, 1, 1, 101], true)] {
            for (found, wanted) in
                run(DType::F32, shape, causal).iter().zip(&run(DType::F64, shape, causal))
            {
                assert_close(found, wanted, 1e-4);
            }
        }
    });
}

#[test]
fn a_jacobian_sees_one_dropout_and_each_sample_of_a_vmap_its_own() {
    on("cpu", |_| {
        let attend = |x: Tensor| x.scaled_dot_product_attention_with(&x, &x, dropping());
        let x = noise(&[6, 4], 1);
        let wanted = jacobian(&x.cast(DType::F64), attend).unwrap();
        assert_close(&jacobian(&x, attend).unwrap(), &wanted.cast(DType::F32), 1e-5);
        let each = vmap([&Tensor::zeros([2])], |[zero]| attend(x.clone()) + zero).unwrap();
        assert_ne!(each.select(0, 0), each.select(0, 1));
    });
}
