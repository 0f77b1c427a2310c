//! One bad batch costs one batch: its update is skipped, and its thread hears of it once.

use std::{sync::Barrier, thread};

use gradloom::{State, autograd::Function, data, optim::GradScaler, prelude::*};

use crate::support::{
    child,
    devices::{assert_fails, leaf, noise, on, on_both},
    training_run::{FAULTS, Flaw, METHODS, Method, Net, Refuses, Run, assert_near},
};

/// The numbers of a run that never saw the batches 0 and 2.
fn without_bad_batches(method: Method) -> Vec<f64> {
    let mut run = Run::new(method);
    [1, 3, 4].into_iter().for_each(|batch| drop(run.step(batch, None)));
    run.numbers()
}

#[test]
fn a_run_ends_as_if_it_had_never_seen_its_bad_batches() {
    on_both(|device| {
        for method in METHODS {
            let expected = without_bad_batches(method);
            for flaw in FAULTS {
                let mut run = Run::new(method);
                for batch in 0..5 {
                    let flaw = Some(flaw).filter(|_| batch == 0 || batch == 2);
                    let loss = run.step(batch, flaw);
                    assert_eq!(loss.try_item::<f32>().is_err(), flaw.is_some());
                    device.try_sync().expect("the read has reported it");
                }
                match device.name() {
                    "cpu" => assert_eq!(run.numbers(), expected, "{method:?}, {flaw:?}"),
                    _ => assert_near(&run.numbers(), &expected, (method, flaw)),
                }
                assert_eq!(run.scaler.state().tensors["scale"].item::<f32>(), 65536.0);
            }
        }
    });
}

#[test]
fn a_loop_that_only_syncs_hears_of_each_bad_batch_once() {
    on_both(|device| {
        let mut run = Run::new(Method::AdamW);
        for (batch, flaw) in (0..).zip(FAULTS.into_iter().flat_map(|flaw| [Some(flaw), None])) {
            drop(run.step(batch, flaw));
            run.optimizer.zero_grad();
            assert_eq!(device.try_sync().is_err(), flaw.is_some(), "{flaw:?}");
            device.sync();
        }
    });
}

#[test]
fn a_loop_that_asks_nothing_can_save_and_is_told_on_standard_error() {
    if let Some(path) = child::errand() {
        return on_both(|_| {
            let mut run = Run::new(Method::AdamW);
            (0..6).for_each(|batch| drop(run.step(batch, (batch % 3 == 2).then_some(Flaw::Label))));
            run.checkpoint().save(&path).unwrap();
            assert_fails(run.step(7, Some(Flaw::Token)).try_item::<f32>(), &["embedding"]);
            drop(run.step(8, Some(Flaw::Probability)));
        });
    }
    let folder = tempfile::tempdir().unwrap();
    let output = child::again(folder.path().join("run"), "").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    let count = |op| said.matches(&format!("its batch failed: {op} (called")).count();
    assert!(count("cross_entropy") >= 2 && count("binary_cross_entropy") >= 1, "{said}");
    assert_eq!(count("embedding"), 0, "{said}");
}

#[test]
fn a_step_that_the_scaler_skips_spares_the_running_statistics_and_the_average() {
    on_both(|_| {
        let mut run = Run::new(Method::Scaled);
        for batch in 0..5 {
            run.step(batch, (batch == 0 || batch == 2).then_some(Flaw::Overflow)).item::<f32>();
        }
        assert_near(&run.numbers(), &without_bad_batches(Method::Scaled), "the run");
        assert_eq!(run.scaler.current_scale().item::<f32>(), 16384.0);
    });
}

#[test]
fn a_skipped_step_takes_back_only_the_statistics_of_its_own_forward_passes() {
    on_both(|_| {
        for (is_frozen, passes) in [(false, 1), (false, 3), (true, 1), (true, 3)] {
            let (norm, other) = (nn::BatchNorm1d::new(2), nn::BatchNorm1d::new(2));
            let gain = leaf(&[2], 0);
            let mut optimizer = Sgd::new([norm.parameters(), vec![gain.clone()]].concat());
            if is_frozen {
                norm.freeze();
            }
            let statistics = |norm: &nn::BatchNorm1d| {
                Vec::from_iter(norm.named_buffers().iter().map(|it| it.1.to_vec::<f32>()))
            };
            no_grad(|| norm.forward(&noise(&[4, 2], 1)));
            let _warm_up = norm.forward(&noise(&[4, 2], 2));
            let (before, untouched) = (statistics(&norm), statistics(&other));
            for salt in 0..passes {
                (norm.forward(&noise(&[4, 2], salt)) * &gain).sum(..).backward();
            }
            other.forward(&noise(&[4, 2], 3)).sum(..).backward();
            optimizer.step_if(&Tensor::new(false));
            assert_eq!(statistics(&norm), before, "{is_frozen}, {passes}");
            assert_ne!(statistics(&other), untouched);
        }
    });
}

#[test]
fn the_scale_stays_at_one_for_bad_losses_and_goes_lower_only_for_large_gradients() {
    on("cpu", |_| {
        let scale_after = |loss: fn(&Tensor) -> Tensor| {
            let (weight, mut scaler) = (Tensor::zeros(1).requires_grad_(true), GradScaler::new());
            let mut optimizer = Sgd::new([&weight]);
            for _ in 0..50 {
                optimizer.zero_grad();
                scaler.scale(&loss(&weight).sum(..)).backward();
                scaler.step(&mut optimizer);
                scaler.update();
            }
            scaler.current_scale().item::<f32>()
        };
        assert_eq!(scale_after(|weight| weight * f64::NAN), 1.0);
        assert_eq!(scale_after(Tensor::sqrt), 2f32.powi(-14));
    });
}

#[test]
fn an_update_that_is_written_by_hand_is_skipped_too() {
    on_both(|device| {
        let train = |batches: &[(u32, Option<Flaw>)]| {
            let net = Net::new();
            net.eval();
            let velocities = Vec::from_iter(net.parameters().iter().map(Tensor::zeros_like));
            for &(batch, flaw) in batches {
                let loss = net.loss(batch, flaw);
                loss.backward();
                for (parameter, velocity) in net.parameters().iter().zip(&velocities) {
                    velocity.copy_(velocity * 0.9 + parameter.grad().unwrap());
                    let step = velocity * 0.1 + parameter.grad().unwrap() * 0.01;
                    no_grad(|| parameter.sub_(step));
                    parameter.set_grad(None);
                }
                assert_eq!(loss.try_item::<f32>().is_err(), flaw.is_some());
                device.sync();
            }
            Vec::from_iter(net.parameters().iter().flat_map(Tensor::to_vec::<f64>))
        };
        let expected = train(&[(1, None), (3, None)]);
        for flaw in FAULTS {
            assert_near(&train(&[(1, None), (2, Some(flaw)), (3, None)]), &expected, flaw);
        }
    });
}

#[test]
fn a_skipped_write_to_a_part_or_to_a_plain_tensor_fails_the_next_read() {
    on_both(|_| {
        let (x, log) = (leaf(&[3], 1), noise(&[2, 3], 2));
        let expected = log.to_vec::<f32>();
        let writes: [&dyn Fn(&Tensor); 3] =
            [&|grad| _ = log.copy_(grad), &|grad| log.set(1, grad), &|grad| {
                log.set(Tensor::new([1i64]), grad)
            }];
        for write in writes {
            x.set_grad(None);
            Refuses.apply([&x]).unwrap()[0].sum(..).backward();
            write(&x.grad().unwrap());
            assert_fails(log.try_to_vec::<f32>(), &["out of range"]);
            assert_eq!(log.to_vec::<f32>(), expected);
        }
    });
}

#[test]
fn a_loop_whose_error_skips_zero_grad_loses_no_second_batch() {
    on_both(|_| {
        let train = |batches: &[(u32, Option<Flaw>)]| {
            let net = Net::new();
            let mut optimizer = AdamW::new(net.parameters()).lr(0.1);
            for &(batch, flaw) in batches {
                let loss = net.loss(batch, flaw);
                loss.backward();
                optimizer.step();
                if loss.try_item::<f32>().is_ok() {
                    optimizer.zero_grad();
                }
            }
            Vec::from_iter(net.parameters().iter().flat_map(Tensor::to_vec::<f64>))
        };
        for flaw in FAULTS {
            let found = train(&[(1, None), (2, Some(flaw)), (3, None)]);
            assert_near(&found, &train(&[(1, None), (3, None)]), flaw);
        }
    });
}

#[test]
fn each_thread_hears_of_its_own_faults_alone() {
    on_both(|device| {
        let turn = Barrier::new(2);
        let train = |flaw: Option<Flaw>| {
            let net = device.scope(Net::new);
            net.loss(0, flaw).backward();
            turn.wait();
            let first = flaw.is_none().then(|| device.try_sync());
            turn.wait();
            first.unwrap_or_else(|| device.try_sync())
        };
        thread::scope(|scope| {
            let bad = scope.spawn(|| train(Some(Flaw::Label)));
            train(None).unwrap();
            assert_fails(bad.join().unwrap(), &["cross_entropy"]);
        });
    });
}

#[test]
fn a_fault_in_a_batch_that_was_made_ahead_is_reported_with_that_batch() {
    on_both(|device| {
        let table = noise(&[8, 2], 1);
        let rows = data::from_fn(8, move |position| {
            Ok(table.index_select(0, &(Tensor::arange(1) + if position == 5 { 99 } else { 0 })))
        });
        let weight = leaf(&[2], 2);
        let (mut optimizer, mut failed) = (Sgd::new([&weight]), Vec::new());
        for (position, batch) in DataLoader::new(rows, 1).workers(4).iter().enumerate() {
            optimizer.zero_grad();
            (&batch.unwrap()[0] * &weight).sum(..).backward();
            optimizer.step();
            failed.extend(device.try_sync().is_err().then_some(position));
        }
        assert_eq!(failed, [5]);
    });
}

#[test]
fn a_loop_with_checked_labels_settles() {
    on_both(|device| {
        let mut run = Run::new(Method::Scaled);
        let mut counts = (0..120).map(|batch| {
            run.step(batch, None).item::<f32>();
            device.counts()
        });
        let (early, late) = (counts.nth(40).unwrap(), counts.last().unwrap());
        assert_eq!((late.compilations, late.peak_bytes), (early.compilations, early.peak_bytes));
    });
}

/// Momentum with a decay, in writes of which only one follows from the gradient.
struct Own(Vec<(Tensor, Tensor)>);

impl Stateful for Own {
    fn state(&self) -> State {
        State::new()
    }

    fn restore(&mut self, _: &State) -> gradloom::Result<()> {
        Ok(())
    }
}

impl Optimizer for Own {
    fn step(&mut self) {
        for (parameter, velocity) in &self.0 {
            no_grad(|| parameter.mul_(0.9));
            velocity.mul_(0.5).add_(parameter.grad().unwrap());
            no_grad(|| parameter.sub_(velocity * 0.1));
        }
    }

    fn parameters(&self) -> Vec<Tensor> {
        self.0.iter().map(|(parameter, _)| parameter.clone()).collect()
    }

    fn lrs(&self) -> Vec<f64> {
        vec![0.1]
    }

    fn set_group_lr(&mut self, _: usize, _: f64) {}
}

#[test]
fn an_optimizer_of_your_own_skips_all_of_its_step() {
    on_both(|_| {
        let train = |method, batches: &[(u32, Option<Flaw>)]| {
            let mut run = Run::new(method);
            let with_velocity = |it: Tensor| (it.clone(), it.zeros_like());
            run.optimizer =
                Box::new(Own(run.net.parameters().into_iter().map(with_velocity).collect()));
            for &(batch, flaw) in batches {
                assert_eq!(run.step(batch, flaw).try_item::<f32>().is_err(), flaw.is_some());
            }
            run.numbers()
        };
        for method in [Method::Momentum, Method::Scaled] {
            let expected = train(method, &[(1, None), (3, None)]);
            for flaw in [Flaw::Label, Flaw::Token] {
                let found = train(method, &[(1, None), (2, Some(flaw)), (3, None)]);
                assert_near(&found, &expected, (method, flaw));
            }
        }
    });
}

#[test]
fn a_poisoned_tensor_that_is_carried_on_is_an_error_at_each_later_step() {
    on("cpu", |_| {
        let (net, mut velocity) = (Net::new(), Tensor::zeros(5));
        let mut step = |flaw| {
            let (loss, bias) = (net.loss(0, flaw), net.head.bias.as_ref().unwrap());
            net.parameters().iter().for_each(|parameter| parameter.set_grad(None));
            loss.backward();
            velocity = &velocity * 0.9 + bias.grad().unwrap();
            no_grad(|| bias.sub_(&velocity));
            loss.try_item::<f32>()
        };
        assert_fails(step(Some(Flaw::Label)), &["cross_entropy"]);
        (0..2).for_each(|_| {
            assert_fails(step(None), &["earlier batch", "in place", "cross_entropy"])
        });
        net.state_dict().iter().for_each(|(_, tensor)| drop(tensor.to_vec::<f32>()));
    });
}

#[test]
fn a_buffer_that_a_forward_pass_writes_is_spared() {
    #[derive(Module)]
    struct Centres {
        #[module(buffer)]
        rows: Tensor,
    }
    on_both(|_| {
        let centres = Centres { rows: noise(&[3, 2], 1) };
        let expected = centres.state_dict()[0].1.to_vec::<f32>();
        let seen = centres.rows.index_select(0, &(Tensor::arange(3) + 1));
        seen.device().try_sync().unwrap_err();
        centres.rows.lerp_(centres.rows.index_select(0, &(Tensor::arange(3) + 1)), 0.5);
        assert_fails(seen.try_to_vec::<f32>(), &["index_select"]);
        assert_eq!(centres.rows.to_vec::<f32>(), expected);
    });
}

#[test]
fn a_loop_that_gives_up_a_batch_before_backward_keeps_its_running_statistics() {
    on_both(|_| {
        let mut run = Run::new(Method::AdamW);
        for batch in 0..5 {
            let loss = run.net.loss(batch, (batch == 0 || batch == 2).then_some(Flaw::Label));
            if loss.try_item::<f32>().is_ok() {
                run.learn(&loss);
            }
        }
        assert_near(&run.numbers(), &without_bad_batches(Method::AdamW), "the run");
    });
}

#[test]
fn a_skipped_step_takes_back_the_statistics_of_a_teacher_that_overflowed() {
    on("cpu", |_| {
        let (teacher, weight) = (nn::BatchNorm1d::new(2), leaf(&[2], 1));
        let target = no_grad(|| teacher.forward(&(noise(&[4, 2], 2) * f64::INFINITY)));
        let (mut optimizer, mut scaler) = (Sgd::new([&weight]), GradScaler::new());
        scaler.scale(&(target * &weight).sum(..)).backward();
        scaler.step(&mut optimizer);
        assert_eq!(teacher.running_var.to_vec::<f32>(), [1.0; 2]);
    });
}
