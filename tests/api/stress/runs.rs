//! Random training runs in which features meet: faults, reads, casts, moves, hooks, ties, threads,
//! budgets and resuming. Each must end as a plain run over its good batches does.

use std::thread;

use fastrand::Rng;
use gradloom::prelude::*;

use crate::support::{
    devices::{amount, on, on_wgpu, vary_policy},
    training_run::{FAULTS, Flaw, METHODS, Method, Run, assert_near},
};

/// When a loop asks whether its batch has failed.
#[derive(Clone, Copy, Debug)]
enum Asking {
    LossAfterStep,
    /// And it goes on whatever the answer.
    LossBeforeBackward,
    Sync,
}

/// What happens between two iterations.
#[derive(Clone, Copy, Debug)]
enum Event {
    Nothing,
    Cast(DType),
    Move,
    Resume,
    /// An evaluation with the averaged weights.
    Evaluate,
    /// A step that does not fit the budget, which is then lifted.
    MissBudget,
}

#[derive(Debug)]
struct Iteration {
    flaw: Option<Flaw>,
    asking: Asking,
    on_another_thread: bool,
    then: Event,
}

fn iteration(rng: &mut Rng, method: Method) -> Iteration {
    let flaws = FAULTS.into_iter().chain((method == Method::Scaled).then_some(Flaw::Overflow));
    let events = [
        Event::Nothing,
        Event::Cast(DType::F64),
        Event::Cast(DType::F32),
        Event::Move,
        Event::Resume,
        Event::Evaluate,
        Event::MissBudget,
    ];
    Iteration {
        flaw: rng.choice(Vec::from_iter(flaws)).filter(|_| rng.u8(..3) == 0),
        asking: rng
            .choice([Asking::LossAfterStep, Asking::LossBeforeBackward, Asking::Sync])
            .unwrap(),
        on_another_thread: rng.u8(..4) == 0,
        then: rng.choice(events).unwrap(),
    }
}

fn start(method: Method) -> Run {
    let run = Run::new(method);
    run.net.head.weight.register_hook(|grad| Some(grad * 0.5));
    run
}

/// Takes a step, and says how many errors the loop got.
fn errors(run: &mut Run, batch: u32, &Iteration { flaw, asking, .. }: &Iteration) -> usize {
    let loss = run.net.loss(batch, flaw);
    let early = matches!(asking, Asking::LossBeforeBackward) && loss.try_item::<f32>().is_err();
    run.learn(&loss);
    let late = matches!(asking, Asking::LossAfterStep) && loss.try_item::<f32>().is_err();
    [early, late, loss.device().try_sync().is_err()].into_iter().filter(|&it| it).count()
}

fn happen(event: Event, run: &mut Run, method: Method, devices: &mut [Device; 2]) {
    match event {
        Event::Nothing => {}
        Event::Cast(dtype) => run.net.cast_to(dtype),
        Event::Move => {
            devices.swap(0, 1);
            run.net.move_to(&devices[0]);
        }
        Event::Resume => {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("run.safetensors");
            run.checkpoint().save(&path).unwrap();
            *run = devices[0].scope(|| start(method));
            run.restore(&Checkpoint::open(&path).unwrap());
        }
        Event::Evaluate => {
            run.net.eval();
            run.average.scope(|| no_grad(|| run.net.loss(99, None)).item::<f32>());
            run.net.train();
        }
        Event::MissBudget => {
            devices[0].set_memory_budget(1);
            assert!(run.step(98, None).try_item::<f32>().is_err());
            run.optimizer.zero_grad();
            run.net.eval();
            assert!(run.net.loss(97, None).try_item::<f32>().is_err());
            run.net.train();
            devices[0].set_memory_budget(None);
        }
    }
}

fn check(seed: u64, first: &Device) {
    let rng = &mut Rng::with_seed(seed);
    let method = rng.choice(METHODS).unwrap();
    let iterations = Vec::from_iter((0..6).map(|_| iteration(rng, method)));
    let context = (seed, method, &iterations);
    let expected = on("cpu", |_| {
        let mut run = start(method);
        let good = (0..).zip(&iterations).filter(|(_, it)| it.flaw.is_none());
        good.map(|it| it.0).chain([50]).for_each(|batch| drop(run.step(batch, None)));
        run.numbers()
    });
    let mut devices = [first.clone(), Device::open("cpu").unwrap()];
    vary_policy(&devices[1], seed);
    let mut run = first.scope(|| start(method));
    for (batch, iteration) in (0..).zip(&iterations) {
        let found = match iteration.on_another_thread {
            true => {
                thread::scope(|it| it.spawn(|| errors(&mut run, batch, iteration)).join().unwrap())
            }
            false => errors(&mut run, batch, iteration),
        };
        let fails = iteration.flaw.is_some_and(|flaw| flaw != Flaw::Overflow);
        assert_eq!(found, usize::from(fails), "errors of batch {batch} in {context:?}");
        happen(iteration.then, &mut run, method, &mut devices);
    }
    run.step(50, None).item::<f32>();
    assert_near(&run.numbers(), &expected, context);
}

#[test]
fn random_runs_end_as_plain_ones_over_their_good_batches() {
    for seed in 0..amount("GRADLOOM_TEST_PROGRAMS", 600) / 10 {
        on("cpu", |device| {
            vary_policy(device, !seed);
            check(seed, device);
        });
    }
}

#[test]
fn random_runs_do_so_on_wgpu() {
    let seeds = 0..amount("GRADLOOM_TEST_PROGRAMS", 600) / 150;
    on_wgpu(|device| seeds.for_each(|seed| check(seed + 1_000_000, device)));
}

#[test]
fn a_batch_that_is_too_large_spares_a_parameter_whose_cast_is_pending() {
    on("cpu", |device| {
        device.set_policy("random").unwrap();
        let mut run = Run::new(Method::Scaled);
        run.net.cast_to(DType::F64);
        (0..2).for_each(|batch| _ = run.step(batch, None).item::<f32>());
        let before = run.numbers();
        run.net.cast_to(DType::F32);
        assert!(run.step(3, Some(Flaw::Size)).try_item::<f32>().is_err());
        assert_near(&run.numbers(), &before, "the run");
    });
}
