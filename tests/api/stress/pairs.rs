//! Random functions in which features meet: hooks, transforms, `no_grad`, checkpoints, custom
//! functions, views, writes and threads. Values and gradients must be the eager model's.
//!
//! Every pair of scopes is nested, around every plain step. `GRADLOOM_TEST_PROGRAMS=100000` makes it
//! a long run.

use std::{collections::HashMap, thread};

use fastrand::Rng;
use gradloom::{
    Result,
    autograd::{Function, enable_grad, grad, grad_with, jacobian, jvp, vjp, vmap},
    prelude::*,
};

use crate::support::{
    devices::{amount, on, on_wgpu, vary_policy},
    eager_model::{Slope, Tape},
};

/// A function from three numbers to three, which leaves its argument as it is.
#[derive(Debug)]
enum Stage {
    Step(Step),
    Scope(Scope, Vec<Stage>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Product,
    Hook,
    /// A hook on an intermediate that does not depend on the argument.
    SharedHook,
    Custom,
    /// A custom function whose `backward` is not linear.
    BentCustom,
    ViewWrites,
    IndexWrites,
    NoGradWrite,
    /// A view from inside `no_grad`, whose base is then written.
    NoGradView,
    /// A write to an intermediate that was made before every scope.
    CapturedWrite,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scope {
    NoGrad,
    Checkpoint,
    Thread,
    Vmap,
    Vjp,
    Jvp,
    Jacobian,
    Grad { create_graph: bool },
}

const STEPS: [Step; 10] = {
    use Step::*;
    [
        Product,
        Hook,
        SharedHook,
        Custom,
        BentCustom,
        ViewWrites,
        IndexWrites,
        NoGradWrite,
        NoGradView,
        CapturedWrite,
    ]
};

const SCOPES: [Scope; 9] = {
    use Scope::*;
    let (recorded, plain) = (Grad { create_graph: true }, Grad { create_graph: false });
    [NoGrad, Checkpoint, Thread, Vmap, Vjp, Jvp, Jacobian, recorded, plain]
};

fn bend(grad: &Tensor) -> Tensor {
    grad.sin() * 2.0
}

/// The sine, or if `is_bent` the identity with a gradient like a hook's.
struct Custom {
    is_bent: bool,
}

impl Function for Custom {
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        saved.push(inputs[0].clone());
        Ok(vec![if self.is_bent { inputs[0].copy() } else { inputs[0].sin() }])
    }

    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(if self.is_bent { bend(&grads[0]) } else { &grads[0] * saved[0].cos() })])
    }
}

/// The tensors that the stages capture.
struct Captured {
    weight: Tensor,
    state: Tensor,
}

impl Captured {
    fn run(&self, stages: &[Stage], x: &Tensor) -> Result<Tensor> {
        stages.iter().try_fold(x.clone(), |x, stage| match stage {
            Stage::Step(step) => self.step(*step, &x),
            Stage::Scope(scope, inner) => scope.around(&x, &|x| self.run(inner, x)),
        })
    }

    fn step(&self, step: Step, x: &Tensor) -> Result<Tensor> {
        let hooked = |tensor: Tensor| {
            if tensor.requires_grad() {
                tensor.register_hook(|grad| Some(bend(grad)));
            }
            tensor
        };
        let (y, on_device) = (x.copy(), |tensor: Tensor| tensor.to_device(x.device()));
        Ok(match step {
            Step::Product => x.sin() * &self.weight,
            Step::Hook => hooked(y).sin(),
            Step::SharedHook => x * hooked(self.weight.sin()),
            Step::Custom => Custom { is_bent: false }.apply([x])?.remove(0),
            Step::BentCustom => Custom { is_bent: true }.apply([x])?[0].sin(),
            Step::ViewWrites => {
                let tail = y.i(1..);
                y.i(..2).mul_(self.weight.i(1..));
                tail.sin_();
                y
            }
            Step::IndexWrites => {
                y.try_set(on_device(Tensor::new([2i64, 0])), x.i(1..).sin())?;
                y.try_set(on_device(Tensor::new([false, true, false])), x.i(0))?;
                y
            }
            Step::NoGradWrite => {
                let whole = y.i(..);
                no_grad(|| _ = y.mul_(x));
                whole.sin()
            }
            Step::NoGradView => {
                let buffer = x.zeros_like();
                let whole = no_grad(|| buffer.i(..));
                buffer.add_(x);
                whole.sin()
            }
            Step::CapturedWrite => x * self.state.sin_().copy(),
        })
    }
}

impl Scope {
    fn around(
        self,
        x: &Tensor,
        inner: &(dyn Fn(&Tensor) -> Result<Tensor> + Sync),
    ) -> Result<Tensor> {
        let result = match self {
            Scope::NoGrad => no_grad(|| inner(x).map(|y| y.copy()))?,
            Scope::Checkpoint => checkpoint(|| inner(x))?,
            Scope::Thread => thread::scope(|threads| threads.spawn(|| inner(x)).join().unwrap())?,
            Scope::Vmap => vmap([&Tensor::stack([x.clone(), x.sin()], 0)], |[x]| inner(&x))?.sum(0),
            Scope::Vjp => {
                let (y, pullback) = vjp([x], |[x]| inner(&x))?;
                y + &pullback.apply([x])?[0]
            }
            Scope::Jvp => jvp([x], [x], |[x]| inner(&x)).map(|(y, tangent)| y + tangent)?,
            Scope::Jacobian => jacobian(x, |x| inner(&x))?.sum(0),
            Scope::Grad { create_graph } => enable_grad(|| {
                let own = x.copy().requires_grad_(true);
                let options = BackwardOptions::new().create_graph(create_graph).retain_graph(true);
                grad_with([inner(&own)?.sum(..)], [&own], options).map(|mut it| it.remove(0))
            })?,
        };
        Ok(result.sin() * x)
    }
}

type Numbers = [usize; 3];

struct Eager {
    tape: Tape,
    weight: Numbers,
    state: Numbers,
    /// The state after its last recorded write. One inside `no_grad` leaves it the same variable.
    variable: Numbers,
    /// What a stage made of the captured tensors, by its address. It runs once for all samples.
    shared: HashMap<*const Stage, Numbers>,
}

impl Eager {
    fn sine(&mut self, x: Numbers) -> Numbers {
        x.map(|x| self.tape.sine(x, 0.0))
    }

    fn pass(&mut self, x: Numbers, slope: Slope) -> Numbers {
        x.map(|x| self.tape.pass(x, slope))
    }

    fn product(&mut self, a: Numbers, b: Numbers) -> Numbers {
        [0, 1, 2].map(|at| self.tape.product(a[at], b[at]))
    }

    fn sum(&mut self, terms: &[Numbers]) -> Numbers {
        [0, 1, 2].map(|at| self.tape.weighted_sum(terms.iter().map(|it| (it[at], 1.0)).collect()))
    }

    fn unseen(&mut self, old: Numbers, new: Numbers) -> Numbers {
        [0, 1, 2].map(|at| self.tape.overwrite_unseen(old[at], new[at]))
    }

    fn run(&mut self, stages: &[Stage], x: Numbers, records: bool) -> Numbers {
        stages.iter().fold(x, |x, stage| match stage {
            Stage::Step(step) => self.step(stage, *step, x, records),
            Stage::Scope(scope, inner) => {
                let result = self.scope(*scope, inner, x, records);
                let result = self.sine(result);
                let result = self.product(result, x);
                if records { result } else { self.pass(result, Slope::ForwardOnly) }
            }
        })
    }

    fn step(&mut self, stage: &Stage, step: Step, x: Numbers, records: bool) -> Numbers {
        let weight = self.weight;
        let result = match step {
            Step::Product => {
                let sine = self.sine(x);
                self.product(sine, weight)
            }
            Step::Hook | Step::BentCustom => {
                let bent = self.pass(x, Slope::Bent);
                self.sine(bent)
            }
            Step::Custom | Step::NoGradView => self.sine(x),
            Step::ViewWrites => {
                let [first, second] = [0, 1].map(|at| self.tape.product(x[at], weight[at + 1]));
                [first, self.tape.sine(second, 0.0), self.tape.sine(x[2], 0.0)]
            }
            Step::IndexWrites => [self.tape.sine(x[2], 0.0), x[0], self.tape.sine(x[1], 0.0)],
            Step::NoGradWrite => {
                let square = self.product(x, x);
                let written = self.unseen(x, square);
                self.sine(written)
            }
            Step::SharedHook | Step::CapturedWrite => {
                let key = std::ptr::from_ref(stage);
                if !self.shared.contains_key(&key) {
                    let made = self.shared_by(step, records);
                    self.shared.insert(key, made);
                }
                self.product(x, self.shared[&key])
            }
        };
        if records { result } else { self.pass(result, Slope::ForwardOnly) }
    }

    fn shared_by(&mut self, step: Step, records: bool) -> Numbers {
        if step == Step::SharedHook {
            let sine = self.sine(self.weight);
            return self.pass(sine, Slope::Bent);
        }
        let sine = self.sine(self.state);
        (self.state, self.variable) =
            if records { (sine, sine) } else { (self.unseen(self.state, sine), self.variable) };
        self.state
    }

    fn pull(&mut self, y: Numbers, grads: Numbers, x: Numbers) -> Numbers {
        self.tape.pull(&[0, 1, 2].map(|at| (y[at], grads[at])), &x).try_into().unwrap()
    }

    fn scope(&mut self, scope: Scope, inner: &[Stage], x: Numbers, records: bool) -> Numbers {
        let [zero, one] = [0.0, 1.0].map(|value| self.tape.push(value, Vec::new()));
        let own = self.pass(x, Slope::Fixed(1.0));
        let records = match scope {
            Scope::NoGrad => false,
            Scope::Checkpoint | Scope::Vmap => records,
            // A new thread records, as transforms do.
            _ => true,
        };
        let y = self.run(inner, own, records);
        match scope {
            Scope::NoGrad => self.pass(y, Slope::ForwardOnly),
            Scope::Checkpoint | Scope::Thread => y,
            Scope::Vmap => {
                let other = self.sine(x);
                let other = self.run(inner, other, records);
                self.sum(&[y, other])
            }
            Scope::Vjp => {
                let pulled = self.pull(y, x, own);
                self.sum(&[y, pulled])
            }
            Scope::Jvp => {
                let tangent = self.tape.push_forward(&[0, 1, 2].map(|at| (own[at], x[at])), &y);
                self.sum(&[y, tangent.try_into().unwrap()])
            }
            Scope::Jacobian => {
                let basis = [[one, zero, zero], [zero, one, zero], [zero, zero, one]];
                let rows = basis.map(|row| self.pull(y, row, own));
                self.sum(&rows)
            }
            Scope::Grad { create_graph } => {
                let pulled = self.pull(y, [one; 3], own);
                if create_graph { pulled } else { self.pass(pulled, Slope::ForwardOnly) }
            }
        }
    }
}

/// Whether a `backward` that is not linear lies inside a `jvp`, which alone may be refused.
fn may_refuse(stages: &[Stage], is_forward: bool) -> bool {
    stages.iter().any(|stage| match stage {
        Stage::Step(step) => is_forward && *step == Step::BentCustom,
        Stage::Scope(scope, inner) => may_refuse(inner, is_forward || *scope == Scope::Jvp),
    })
}

/// The seed's digits choose two scopes and a step. Chance adds steps around them, or a third scope.
fn program(seed: usize, rng: &mut Rng) -> Vec<Stage> {
    let (count, third) = (SCOPES.len(), rng.choice(SCOPES).filter(|_| rng.u8(..4) == 0));
    let scopes = [Some(SCOPES[seed % count]), Some(SCOPES[seed / count % count]), third];
    let mut stages = vec![Stage::Step(STEPS[seed / count / count % STEPS.len()])];
    for scope in scopes.into_iter().flatten() {
        if rng.bool() {
            stages.insert(rng.usize(..2), Stage::Step(rng.choice(STEPS).unwrap()));
        }
        stages = vec![Stage::Scope(scope, stages)];
    }
    stages
}

fn check(seed: u64, dtype: DType) {
    let mut rng = Rng::with_seed(seed);
    let stages = program(seed as usize, &mut rng);
    let mut tape = Tape::default();
    let [(x, x_numbers), (weight, weight_numbers)] = [(); 2].map(|()| {
        let values = [(); 3].map(|()| f32::from(rng.i8(..)) / 128.0);
        let leaf = Tensor::new(values).cast(dtype).requires_grad_(true);
        (leaf, values.map(|value| tape.push(value.into(), Vec::new())))
    });
    let state = weight_numbers.map(|number| tape.sine(number, 0.0));
    let mut eager =
        Eager { tape, weight: weight_numbers, state, variable: state, shared: HashMap::new() };
    let y = eager.run(&stages, x_numbers, true);
    // The state counts in the loss too, so that a share of its gradient is not taken for all of it.
    let total =
        eager.tape.weighted_sum([y, eager.state].concat().iter().map(|&it| (it, 1.0)).collect());
    let by = [x_numbers, weight_numbers, eager.variable].concat();
    let expected =
        [y.map(|it| eager.tape.value(it)).into(), eager.tape.gradients(total, &by)].concat();

    let captured = Captured { state: weight.sin(), weight };
    let found = captured.run(&stages, &x).and_then(|y| {
        let (loss, inputs) =
            ((&y + &captured.state).sum(..), [&x, &captured.weight, &captured.state]);
        let grads = if rng.bool() {
            grad([loss], inputs)?
        } else {
            captured.state.retain_grad();
            loss.try_backward()?;
            inputs.map(|input| input.grad().unwrap()).into()
        };
        Tensor::cat([vec![y], grads].concat(), 0).try_to_vec::<f64>()
    });
    let tolerance = if dtype == DType::F64 { 1e-9 } else { 1e-3 };
    let is_close = |(got, want): (&f64, &f64)| (got - want).abs() <= tolerance * (1.0 + want.abs());
    let is_sound = match &found {
        Ok(found) => found.iter().zip(&expected).all(is_close),
        Err(error) => may_refuse(&stages, false) && error.to_string().contains("linear"),
    };
    assert!(is_sound, "seed {seed}: {stages:?}\ngives {found:?}, not {expected:?}");
}

/// Runs one in `thinning` of the programs.
fn run(device: &Device, dtype: DType, thinning: usize) {
    let all = SCOPES.len() * SCOPES.len() * STEPS.len();
    for seed in (0..amount("GRADLOOM_TEST_PROGRAMS", all as u64)).step_by(thinning) {
        vary_policy(device, seed);
        check(seed, dtype);
    }
}

#[test]
fn pairs_of_features_match_the_eager_model_on_the_cpu() {
    on("cpu", |device| run(device, DType::F64, 1));
}

#[test]
fn pairs_of_features_match_the_eager_model_on_wgpu() {
    on_wgpu(|device| run(device, DType::F32, 101));
}
