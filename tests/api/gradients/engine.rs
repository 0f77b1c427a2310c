//! The backward pass and all that users can attach to it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use gradloom::{
    Result,
    autograd::{Function, backward, detect_anomaly, enable_grad, grad, grad_with, gradcheck},
    prelude::*,
};

use crate::support::devices::{
    assert_close, assert_fails, exact_leaf, grad_of, leaf, on, on_both, vector,
};

fn variable(values: &[f32]) -> Tensor {
    vector(values).requires_grad_(true)
}

#[test]
fn gradients_accumulate_and_a_second_pass_needs_retain_graph() {
    let x = variable(&[1.0, 2.0]);
    let y = x.square();
    y.backward_with(BackwardOptions::new().grads([vector(&[1.0, 10.0])]).retain_graph(true));
    let held = x.grad().unwrap();
    y.sum(..).backward();
    assert_eq!((grad_of(&x), held.to_vec::<f32>()), (vec![4.0, 44.0], vec![4.0, 44.0]));
    assert_fails(y.sum(..).try_backward(), &["SquareBackward", "freed", "retain_graph"]);
    assert_eq!(grad_of(&x), [4.0, 44.0]);
}

/// The identity, whose gradient is this tensor.
struct Giving(Tensor);

impl Function for Giving {
    fn forward(&self, inputs: &[Tensor], _: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        Ok(inputs.to_vec())
    }

    fn backward(&self, _: &[Tensor], _: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(self.0.clone())])
    }
}

#[test]
fn a_leafs_own_gradient_enters_a_pass_as_it_was_before() {
    let passes: [fn(Tensor, Tensor); 3] = [
        |y, grad| y.backward_with(BackwardOptions::new().grads([grad])),
        |y, grad| {
            y.register_hook(move |_| Some(grad.clone()));
            y.backward();
        },
        |y, grad| Giving(grad).apply([y]).unwrap()[0].backward(),
    ];
    for pass in passes {
        let (first, second) = (variable(&[1.0]), variable(&[1.0]));
        (&second * 3.0).backward();
        pass(&first + &second, second.grad().unwrap());
        assert_eq!((grad_of(&first), grad_of(&second)), (vec![3.0], vec![6.0]));
    }
}

#[test]
fn a_retained_or_broadcast_gradient_is_not_added_to_in_place() {
    let x = variable(&[1.0, 2.0]);
    x.set_grad(&vector(&[0.5]).expand(2));
    let hidden = &x + 1.0;
    hidden.retain_grad();
    hidden.sum(..).backward();
    let earlier = hidden.grad().unwrap();
    (&hidden * 2.0).sum(..).backward();
    assert_eq!(earlier, vector(&[1.0, 1.0]));
    assert_eq!((grad_of(&hidden), grad_of(&x)), (vec![3.0, 3.0], vec![3.5, 3.5]));
}

#[test]
fn backward_says_what_is_wrong_with_its_output() {
    let x = variable(&[1.0, 2.0]);
    assert_fails(x.square().try_backward(), &["f32[2]", "not one number"]);
    assert_fails(no_grad(|| x.sum(..)).try_backward(), &["does not require a gradient"]);
    assert_fails(
        backward([&x], BackwardOptions::new().grads([vector(&[1.0])])),
        &["f32[2]", "f32[1]"],
    );
    assert_fails(x.square().try_requires_grad_(false), &["detach"]);
    assert_fails(Tensor::arange(2).try_requires_grad_(true), &["i64[2]", "float"]);
}

#[test]
fn detach_and_no_grad_cut_the_graph_and_retain_grad_looks_inside_it() {
    let x = variable(&[3.0]);
    let hidden = &x * 2.0;
    hidden.retain_grad();
    hidden.mul_(1.0);
    let (constant, tracked) = no_grad(|| (x.square(), enable_grad(|| x.square())));
    (&hidden * hidden.detach() + &constant + &tracked).backward();
    assert_eq!((grad_of(&hidden), grad_of(&x), tracked.grad()), (vec![6.0], vec![18.0], None));
}

#[test]
fn backward_frees_what_was_saved() {
    on("cpu", |device| {
        let x = leaf(&[64, 64], 1);
        let loss = (0..8).fold(x.clone(), |hidden, _| hidden.matmul(&x).tanh()).sum(..);
        device.sync();
        assert!(device.counts().live_bytes > 8 * x.numel() * 4);
        loss.backward();
        device.sync();
        assert!(device.counts().live_bytes < 3 * x.numel() * 4);
    });
}

#[test]
fn grad_runs_only_the_nodes_it_needs_and_changes_no_leaf() {
    let (x, w, unused) = (variable(&[2.0]), variable(&[5.0]), variable(&[1.0, 1.0]));
    let side = w.exp();
    side.register_hook(|_| panic!("this branch leads to no input"));
    let hidden = x.square();
    let options = BackwardOptions::new().allow_unused(true);
    let grads = grad_with([&hidden * 3.0 + &side], [&x, &hidden, &unused], options).unwrap();
    assert_eq!(grads, [vector(&[12.0]), vector(&[3.0]), vector(&[0.0, 0.0])]);
    assert!(x.grad().is_none() && w.grad().is_none());
    assert_fails(grad([&side], [vector(&[1.0])]), &["an input", "does not require a gradient"]);
}

#[test]
fn create_graph_gives_derivatives_of_any_order() {
    on_both(|_| {
        let x = variable(&[0.3]);
        let derive = |y: Tensor, _| {
            grad_with([y], [&x], BackwardOptions::new().create_graph(true)).unwrap().remove(0)
        };
        assert_close(&(0..5).fold((&x * 2.0).sin(), derive), &((&x * 2.0).cos() * 32.0), 1e-5);
        x.square().square().backward_with(BackwardOptions::new().create_graph(true));
        assert_close(&derive(x.grad().unwrap(), 0), &(x.square() * 12.0), 1e-5);
        x.set_grad(None);
        derive(x.relu(), 0).backward();
        assert_eq!(grad_of(&x), [0.0], "a constant slope has a derivative too");
    });
}

#[test]
fn create_graph_inside_no_grad_reaches_a_given_gradient_of_another_type() {
    let (x, given) = (variable(&[1.0]), Tensor::new([1f64]).requires_grad_(true));
    let (y, options) = (&x * 2.0, BackwardOptions::new().grads([&given]).create_graph(true));
    let slope = no_grad(|| grad_with([y], [&x], options)).unwrap();
    assert_eq!(grad(slope, [&given]).unwrap(), [Tensor::new([2f64])]);
}

#[test]
fn hooks_see_the_whole_gradient_in_order_and_may_replace_it() {
    let (x, calls) = (variable(&[1.0]), Arc::new(AtomicUsize::new(0)));
    let (hidden, counter) = (&x + 1.0, calls.clone());
    hidden.register_hook(move |grad| {
        counter.fetch_add(grad.item::<i64>() as usize, Relaxed);
        None
    });
    let doubling = hidden.register_hook(|grad| Some(grad * 2.0));
    x.register_hook(|grad| Some(grad + 0.5));
    let run = || (&hidden + &hidden + &hidden).try_backward();
    run().unwrap();
    assert_eq!((grad_of(&x), calls.load(Relaxed)), (vec![6.5], 3));
    doubling.remove();
    run().unwrap();
    assert_eq!(grad_of(&x), [10.0]);
    hidden.register_hook(|grad| Some(grad.expand([2, 1])));
    assert_fails(run(), &["a hook gave f32[2, 1]"]);
}

/// `(x·y, exp(x))`, with a derivative that is right only if the scale is 1.
struct ProductAndExp {
    scale: f64,
    saves_intermediate: bool,
}

impl Function for ProductAndExp {
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        let exp = inputs[0].exp();
        saved.extend([
            inputs[0].clone(),
            inputs[1].clone(),
            if self.saves_intermediate { exp.copy() } else { exp.clone() },
        ]);
        Ok(vec![&inputs[0] * &inputs[1], exp])
    }

    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![
            Some(&grads[0] * &saved[1] + &grads[1] * &saved[2]),
            Some(&grads[0] * &saved[0] * self.scale),
        ])
    }
}

#[test]
fn a_custom_function_has_derivatives_of_every_order_and_gradcheck_finds_a_wrong_one() {
    on("cpu", |_| {
        let inputs = [exact_leaf(&[2, 3], 1), exact_leaf(&[3], 2)];
        let second = |saves_intermediate| {
            gradcheck(&inputs, |inputs| {
                let results = ProductAndExp { scale: 1.0, saves_intermediate }.apply(inputs)?;
                grad_with(
                    [(&results[0] * &results[1]).sum(..)],
                    inputs,
                    BackwardOptions::new().create_graph(true),
                )
            })
        };
        let first = |scale| {
            gradcheck(&inputs, |inputs| {
                ProductAndExp { scale, saves_intermediate: true }.apply(inputs)
            })
        };
        first(1.0).unwrap();
        second(false).unwrap();
        assert_fails(first(1.001), &["gradcheck", "of input 1", "finite differences"]);
        assert_fails(second(true), &["ProductAndExp", "no second derivative"]);
        assert_fails(gradcheck([leaf(&[1], 1)], |inputs| inputs[0].sin()), &["f32[1]", "need f64"]);
    });
}

#[test]
fn anomaly_mode_names_the_op_and_the_line_of_the_first_nan() {
    on_both(|_| {
        let x = variable(&[0.0, 4.0]);
        let at = |line: u32| format!("{}:{line}:", file!());
        let (forward, line) = (detect_anomaly(|| ops::log(&x - 1.0)), line!());
        assert_fails(forward, &["log", &at(line), "NaN in 1 of"]);
        assert_fails(detect_anomaly(|| ops::div_(&vector(&[0.0]), 0.0)), &["div_", "NaN"]);

        let (root, line) = (x.sqrt(), line!());
        let loss = (root * 0.0).sum(..);
        assert_fails(detect_anomaly(|| loss.try_backward()), &["SqrtBackward", &at(line), "NaN"]);
        assert!(ops::log(&x - 1.0).is_ok());
    });
}

#[test]
fn the_graph_prints_as_text_and_as_dot() {
    let x = leaf(&[2], 1);
    let graph = (x.sin() * &x).grad_graph();
    let text = graph.to_string();
    let nodes: Vec<_> = text.lines().map(|line| line.split_once(" at ").unwrap().0).collect();
    assert_eq!(
        nodes,
        ["#0 = Leaf()", "#1 = SinBackward(#0: f32[2])", "#2 = MulBackward(#1: f32[2], #0: f32[2])"]
    );
    assert!(
        graph.dot().starts_with("digraph") && graph.dot().contains("n1 -> n2 [label=\"f32[2]\"]")
    );
}

#[test]
fn anomaly_mode_passes_over_a_nan_that_was_written_under_a_view_before_it() {
    let x = variable(&[1.0, 2.0]);
    let base = x.copy();
    let first = base.i(0);
    base.add_(f64::NAN);
    detect_anomaly(|| first.try_backward()).unwrap();
    assert_eq!(grad_of(&x), [1.0, 0.0]);
}

#[test]
fn threads_run_their_own_graphs_over_a_shared_parameter() {
    on_both(|device| {
        let shared = variable(&[1.0, 2.0]);
        thread::scope(|threads| {
            for worker in 1..=4 {
                let shared = &shared;
                threads.spawn(move || {
                    for _ in 0..25 {
                        let own = device.scope(|| variable(&[worker as f32]));
                        (shared * &own).sum(..).backward();
                        assert_eq!(grad_of(&own), [3.0]);
                        if worker == 1 {
                            device.sync();
                        }
                    }
                });
            }
        });
        assert_eq!(grad_of(&shared), [250.0, 250.0]);
    });
}

#[test]
fn a_chain_of_a_million_ops_runs_backward_and_is_dropped_on_a_small_stack() {
    let chain = || {
        on("cpu", |device| {
            let x = variable(&[1.0]);
            let y = (0..500_000).fold(x.clone(), |y, _| -(y * &x));
            y.backward();
            assert_eq!((y.item::<f32>(), grad_of(&x)), (1.0, vec![500_001.0]));
            // The work is cut into pieces that repeat, so its cost grows as its length does.
            assert!(device.counts().compilations < 20, "{:?}", device.counts());
        });
    };
    thread::Builder::new().stack_size(2 << 20).spawn(chain).unwrap().join().unwrap();
}

#[test]
fn freezing_a_leaf_for_a_while_loses_nothing() {
    let w = variable(&[1.0, 2.0]);
    w.register_hook(|grad| Some(grad * 10.0));
    w.sum(..).backward();
    let (first, loss) = (w.i(..1), (&w * 2.0).sum(..));
    w.requires_grad_(false);
    assert!(!w.sum(..).requires_grad());
    first.sum(..).backward();
    assert_eq!(grad_of(&w), [10.0, 10.0], "a frozen leaf keeps its gradient and gains none");
    w.requires_grad_(true);
    (loss + first.sum(..)).backward();
    assert_eq!(grad_of(&w), [40.0, 30.0]);
}

#[test]
fn a_view_keeps_its_retained_gradient_when_its_base_is_written() {
    let base = variable(&[1.0, 2.0]) * 1.0;
    let first = base.i(0);
    first.retain_grad();
    let loss = &first * 3.0;
    base.i(1).mul_(2);
    loss.backward();
    assert_eq!(grad_of(&first), [3.0]);
}

#[test]
fn a_gradient_that_was_retained_outlasts_a_later_write() {
    let base = variable(&[1.0, 2.0]) + 1.0;
    let first = base.i(0);
    base.retain_grad();
    first.retain_grad();
    (&first * 3.0).backward();
    base.i(1).add_(1);
    assert_eq!(grad_of(&base), [3.0, 0.0]);
    (&first * 2.0).backward();
    assert_eq!((grad_of(&first), grad_of(&base)), (vec![5.0], vec![5.0, 0.0]));
}

/// A pass that is not recorded works on arrays, and one that is calls ops.
#[test]
fn a_pass_gives_the_same_gradients_whether_or_not_it_is_recorded() {
    let leaves = [&[2, 3][..], &[4, 9], &[4], &[9]].map(|it| {
        (Tensor::arange(it.iter().product::<usize>() as i64) * 1.7)
            .sin()
            .reshape(it)
            .requires_grad_(true)
    });
    let [x, weight, bias, row] = &leaves;
    let loss = || {
        let joined = Tensor::cat([x, &Tensor::ones([2, 3]), x], 1);
        let gates = (joined.linear(weight, bias) + row.linear(weight, None)).chunk(2, 1);
        let cell = gates[0].sigmoid() * gates[1].tanh() + gates[0].relu() / gates[1].exp();
        cell.matmul(&x.silu()).log_softmax(-1).square().sum(..)
    };
    let [plain, recorded] = [false, true].map(|create_graph| {
        let options = gradloom::autograd::BackwardOptions::new().create_graph(create_graph);
        gradloom::autograd::grad_with([loss()], &leaves, options).unwrap()
    });
    for (plain, recorded) in plain.iter().zip(&recorded) {
        assert!(!plain.requires_grad() && recorded.requires_grad());
        let (size, gap) = (plain.abs().amax(..), (plain - recorded).abs().amax(..));
        assert!(gap.item::<f32>() < 1e-5 * size.item::<f32>(), "{plain} and {recorded}");
    }
}
