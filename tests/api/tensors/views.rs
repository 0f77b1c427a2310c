//! Views share storage, and writes through them keep gradients right at the cost of what is written.

use gradloom::{ErrorKind, ops::Reshape2Options, prelude::*};

use crate::support::devices::{assert_fails, grad_of, kernels, leaf, noise, on, on_both, vector};

fn views_of(x: &Tensor) -> Vec<Tensor> {
    let single = [
        x.reshape([-1, 2]),
        x.view(-1),
        x.unsqueeze(1).squeeze(..),
        x.flatten(1, -1),
        x.unflatten(0, [2, -1]),
        x.transpose(0, 2),
        x.i(0).t(),
        x.permute([1, 2, 0]),
        x.movedim(0, -1),
        x.expand([2, -1, -1, -1]),
        x.narrow(1, 1, 2),
        x.select(2, -1),
        x.slice(0, 1, None, 2),
        x.diagonal(),
        x.unfold(2, 2, 1),
        x.detach(),
        x.contiguous(),
        x.reshape2([0, -1]).0,
        x.unsqueeze2([0, 2]).0.squeeze2(()).0,
        x.flatten_contiguous_range(0, 1).0,
    ];
    [single.to_vec(), x.split(3, 0), x.split_with_sizes([1, 3], 0), x.chunk(2, 1), x.unbind(0)]
        .concat()
}

#[test]
fn every_view_shares_storage_and_version_and_costs_nothing() {
    on_both(|device| {
        let x = noise(&[4, 4, 4], 1);
        device.sync();
        let before = device.counts();
        let views = views_of(&x);
        device.sync();
        assert_eq!(device.counts(), before);
        x.fill_(3.0);
        for view in &views {
            assert!(
                view.shares_storage(&x)
                    && view.version() == 1
                    && view.to_vec::<f32>().iter().all(|&value| value == 3.0)
            );
        }
        // Far more than memory holds, so nothing may look at the elements.
        let huge = Tensor::zeros([4, 1 << 18, 1 << 18]);
        assert!(views_of(&huge).iter().all(|view| view.shares_storage(&huge)));
    });
}

#[test]
fn reshape_copies_only_where_strides_force_it_and_view_refuses() {
    let swapped = Tensor::arange(24).reshape([2, 3, 4]).permute([2, 0, 1]);
    assert!(!swapped.is_contiguous() && swapped.reshape([2, 2, 6]).shares_storage(&swapped));
    let copied = swapped.reshape([8, 3]);
    assert!(copied.is_contiguous() && !copied.shares_storage(&swapped));
    assert_eq!(copied.i(1).to_vec::<i64>(), [12, 16, 20]);
    assert_fails(ops::view(&swapped, [8, 3]), &["view", "i64[4, 2, 3]", "reshape"]);
}

#[test]
fn paddle_views_give_xshape_and_save_no_tensor() {
    on("cpu", |device| {
        let x = leaf(&[2, 3, 4], 1);
        let hidden = x.copy();
        let by_tensor =
            Reshape2Options::new().shape_tensor(&(Tensor::from_slice(&[0i32, 2, -1], 3) * 1));
        let (out, xshape) = hidden.reshape2_with([24], by_tensor);
        assert_eq!(
            (out.shape(), xshape.shape(), out.grad_fn()),
            (&[2, 2, 6][..], &[0, 2, 3, 4][..], Some("Reshape2Backward"))
        );
        assert_eq!(kernels(device, || assert!(xshape.to_vec::<f32>().is_empty())), 0);
        // Neither a write nor an earlier pass can spoil a node that holds only sizes.
        let loss = out.sum(..);
        no_grad(|| hidden.zero_());
        (0..2).for_each(|_| loss.backward());
        assert_eq!(grad_of(&x), [2.0; 24]);
    });
}

#[test]
fn a_write_through_one_view_moves_the_history_of_the_others() {
    on_both(|_| {
        let (x, w) = (
            vector(&[1.0, 2.0, 3.0, 4.0]).requires_grad_(true),
            vector(&[10.0, 20.0]).requires_grad_(true),
        );
        let base = &x * 1.0;
        let first_row = base.reshape([2, 2]).i(0);
        base.reshape([2, 2]).i((.., 1)).mul_(&w);
        assert_eq!(base.to_vec::<f32>(), [1.0, 20.0, 3.0, 80.0]);
        first_row.sum(..).backward();
        assert_eq!((grad_of(&x), grad_of(&w)), (vec![1.0, 10.0, 0.0, 0.0], vec![2.0, 0.0]));
    });
}

#[test]
fn operators_write_in_place() {
    let mut x = vector(&[2.0, 4.0]);
    let alias = x.clone();
    x += 2;
    x *= vector(&[2.0, 3.0]);
    x -= &vector(&[2.0]);
    x /= 2.0;
    assert_eq!((alias.to_vec::<f32>(), alias.version()), (vec![3.0, 8.0], 4));
}

#[test]
fn an_illegal_write_is_refused_before_anything_changes() {
    let (parameter, plain) = (leaf(&[2, 2], 1), noise(&[1, 2], 2));
    assert_fails(ops::add_(&parameter, 1), &["add_", "a leaf that requires a gradient", "no_grad"]);
    assert_fails(parameter.try_set(0, 1), &["a view of a leaf"]);
    assert_fails(ops::fill_(&plain.expand([3, 2]), 1), &["one place in memory"]);
    assert_fails(ops::mul_(&plain.unfold(1, 1, 1).expand([1, 2, 2]), 2), &["one place in memory"]);
    assert_fails(ops::add_(&plain, &parameter), &["f32[2, 2]", "does not fit in f32[1, 2]"]);
    assert_fails(
        ops::copy_(&no_grad(|| plain.i(0)), parameter.i(0)),
        &["view made inside `no_grad`"],
    );
    assert_fails(
        ops::copy_(&plain.expand([3, 2]).detach().i(0), parameter.i(0)),
        &["its base", "one place in memory"],
    );
    assert_eq!((parameter.version(), plain.version(), plain.requires_grad()), (0, 0, false));
    assert_eq!((&parameter, &plain), (&noise(&[2, 2], 1), &noise(&[1, 2], 2)));
    no_grad(|| parameter.set(0, 1));
    assert!(parameter.is_leaf() && parameter.version() == 1);
}

#[test]
fn overwriting_a_saved_tensor_fails_backward_unless_that_is_allowed() {
    let x = vector(&[0.0]).requires_grad_(true);
    let run = || x.exp().mul_(3).try_backward();
    assert_eq!(run().unwrap_err().kind(), ErrorKind::Stale);
    assert_fails(run(), &["ExpBackward", file!(), "version 0", "version 1"]);
    assert!(x.grad().is_none());
    autograd::allow_mutation(run).unwrap();
    assert_eq!(grad_of(&x), [3.0]);
}

#[test]
fn writing_one_row_of_a_large_buffer_costs_the_row() {
    on_both(|device| {
        let (cache, mut kept) = (noise(&[2000, 16], 1), Vec::new());
        let explanation = device.explain(|| {
            for row in 0..6 {
                // What still reads the old contents is computed first, so that the buffer need not be copied.
                kept.push((cache.i(row) * 2.0 + 1.0, cache.i(..row + 1).sum(..)));
                cache.set(row, row);
                cache.i(row + 100).add_(cache.i(row + 100).sin());
                cache.set(Tensor::from_slice(&[500 + row, 900], 2), vector(&[7.0]));
                assert_eq!(cache.i((row, 3)).item::<i32>(), row);
            }
        });
        assert_eq!(explanation.passes(200), 0, "{explanation}");
        assert_eq!(kept[5].0, noise(&[2000, 16], 1).i(5) * 2.0 + 1.0);
        assert_eq!(cache.i((503, 0)).item::<f32>(), 7.0);
    });
}

#[test]
fn assigning_through_index_tensors_costs_what_is_assigned_in_any_type() {
    on_both(|device| {
        for dtype in [DType::F32, DType::F16, DType::U8, DType::Bool] {
            let (cache, at) = (noise(&[3, 500, 6], 1).gt(1).cast(dtype), |positions: &[i64]| {
                Tensor::from_slice(positions, positions.len())
            });
            device.sync();
            let explanation = device.explain(|| {
                cache.set((.., at(&[7])), 1);
                cache.set((1, at(&[8, -1])), 1);
                cache.set((at(&[0, 2]), ..2, at(&[5, 0])), 1);
                device.sync();
            });
            assert_eq!(explanation.passes(100), 0, "{explanation}");
            let ones = [
                cache.i((.., 7)),
                cache.i((1, 8)),
                cache.i((1, 499)),
                cache.i((0, ..2, 5)),
                cache.i((2, ..2, 0)),
            ];
            assert!(ones.iter().all(|part| !part.to_vec::<bool>().contains(&false)));
            assert_eq!(cache.sum(..).item::<i64>(), 18 + 12 + 4);
        }
    });
}

#[test]
fn backward_through_a_thousand_slices_passes_over_the_tensor_a_few_times() {
    let slicings: [fn(&Tensor, usize) -> Tensor; 3] = [
        |x, row| x.i((.., row)),
        |x, row| x.transpose(0, 1).i(row),
        |x, row| x.i((row % 2, row / 2 * 2..row / 2 * 2 + 2)),
    ];
    on("cpu", |device| {
        for (slice, dtype) in
            slicings.into_iter().flat_map(|slice| [(slice, DType::F32), (slice, DType::BF16)])
        {
            let x = noise(&[2, 1000, 4], 1).cast(dtype).requires_grad_(true);
            device.sync();
            let explanation = device.explain(|| {
                (0..1000)
                    .fold(Tensor::zeros(()), |total, row| total + slice(&x, row).square().sum(..))
                    .backward();
                device.sync();
            });
            // Three for the gradient, and three for the loop's own ops, each of which is one batch.
            assert!(explanation.passes(4000) <= 6, "{} in {dtype}", explanation.passes(4000));
            assert_eq!(x.grad().unwrap(), &x * 2.0);
        }
    });
}

#[test]
fn backward_through_a_thousand_row_writes_passes_over_the_buffer_a_few_times() {
    on("cpu", |device| {
        for dtype in [DType::F32, DType::BF16] {
            let (rows, buffer) = (
                noise(&[1000, 8], 1).cast(dtype).requires_grad_(true),
                Tensor::zeros([1000, 8]).cast(dtype),
            );
            device.sync();
            let explanation = device.explain(|| {
                (0..1000).for_each(|row| buffer.set(row, rows.i(row) * 4.0));
                buffer.square().sum(..).backward();
                device.sync();
            });
            assert!(explanation.passes(8000) <= 6, "{} in {dtype}", explanation.passes(8000));
            assert_eq!(rows.grad().unwrap(), &rows * 32.0);
        }
    });
}

#[test]
fn a_view_that_was_used_while_its_base_was_frozen_has_a_gradient_again_afterwards() {
    let weight = vector(&[1.0, 2.0]).requires_grad_(true);
    let first = weight.narrow(0, 0, 1);
    no_grad(|| weight.add_(1.0));
    weight.requires_grad_(false);
    assert!(!first.square().requires_grad());
    weight.requires_grad_(true);
    (first.square() + weight.sum(..)).backward();
    assert_eq!(grad_of(&weight), [5.0, 1.0]);
}

/// Ops whose last step is a view of an intermediate, for an input of `[4, 2, 2]`.
const ENDING_IN_A_VIEW: [fn(&Tensor) -> Tensor; 9] = [
    |x| x.i(Tensor::arange(2)),
    |x| x.i(0).embedding(&Tensor::arange(2)),
    |x| x.repeat([2, 1, 1]),
    |x| x.repeat_interleave(2, 0),
    |x| x.pixel_shuffle(2),
    |x| Tensor::einsum([x, x], "bij,bjk->bki"),
    |x| x.conv2d(&noise(&[2, 4, 1, 1], 2), None),
    |x| x.group_norm(1, None, None),
    |x| x.rotary_embedding(&vector(&[0.6]), &vector(&[0.8])),
];

#[test]
fn a_hook_on_a_new_result_outlasts_a_write_to_a_part_of_it() {
    for (position, op) in ENDING_IN_A_VIEW.into_iter().enumerate() {
        let gradient = |finish: fn(Tensor) -> Tensor| {
            let x = leaf(&[4, 2, 2], 1);
            let y = finish(op(&x));
            y.register_hook(|grad| Some(-grad));
            y.i(0).mul_(2);
            (&y * noise(y.shape(), 3)).sum(..).backward();
            x.grad().unwrap()
        };
        assert_eq!(gradient(|y| y), gradient(|y| y.copy()), "op {position}");
    }
}

#[test]
fn a_new_result_that_was_made_inside_no_grad_can_gain_a_history() {
    for op in ENDING_IN_A_VIEW {
        let (y, shift) = (no_grad(|| op(&leaf(&[4, 2, 2], 1))), leaf(&[], 2));
        y.add_(&shift).sum(..).backward();
        assert_eq!(grad_of(&shift), [y.numel() as f32]);
    }
    let row = no_grad(|| noise(&[2, 2], 1).i(0));
    assert_fails(ops::add_(&row.contiguous(), leaf(&[], 2)), &["view made inside `no_grad`"]);
}

#[test]
fn a_bound_may_overlap_the_tensor_that_it_clamps_in_place() {
    let x = vector(&[2.0, 1.0, 3.0, 4.0]).requires_grad_(true);
    let y = x.copy();
    y.clamp_(y.i(0), y.i(2).detach() + 0.5).i(1..).sum(..).backward();
    assert_eq!((y, grad_of(&x)), (vector(&[2.0, 2.0, 3.0, 3.5]), vec![1.0, 0.0, 1.0, 0.0]));
}

#[test]
fn a_view_from_no_grad_follows_a_write_with_gradients_or_refuses() {
    let weight = vector(&[1.0, 2.0]).requires_grad_(true);
    let buffer = Tensor::zeros(2);
    let first = no_grad(|| buffer.i(..1));
    let of_first = first.unsqueeze(0);
    buffer.add_(&weight);
    (first.sum(..) * 10.0 + of_first.sum(..) * 100.0 + buffer.sum(..)).backward();
    assert_eq!(grad_of(&weight), [111.0, 1.0]);

    let hidden = &weight * 2.0;
    let (cut, of_leaf) = no_grad(|| (hidden.i(..1), weight.i(..1)));
    no_grad(|| (hidden.add_(1), weight.add_(1)));
    assert!(!cut.requires_grad() && !of_leaf.requires_grad());
    hidden.add_(&weight);
    let loss = |view: &Tensor| (view.sum(..) + hidden.sum(..)).try_backward();
    assert_fails(loss(&cut), &[file!(), "view that was made inside `no_grad`", "`detach`"]);
    weight.set_grad(None);
    loss(&cut.detach()).unwrap();
    assert_eq!(grad_of(&weight), [3.0, 3.0]);
}
