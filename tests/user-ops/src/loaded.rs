//! The interpreter against generated code: the same results, gradients, errors and kernels.

use gradloom::{
    LoadedOps, Result, Scalar,
    autograd::grad_with,
    prelude::*,
    registry::{Arg, OpEntry, ToArg},
};
use gradloom_codegen::program::{Definition, Takes};

/// The generated code of the example's spec.
mod layers {
    include!(concat!(env!("OUT_DIR"), "/layers.rs"));
}

/// Some argument that may suit a parameter. Many calls are errors, which must agree too.
fn argument(takes: &Takes, random: &mut fastrand::Rng) -> Arg {
    let shape: &[usize] = [&[2, 4][..], &[2, 4], &[2, 4], &[4], &[2, 2], &[]][random.usize(..6)];
    let tensor = |random: &mut fastrand::Rng| {
        let floats = Vec::from_iter((0..shape.iter().product()).map(|_| random.f32() * 4.0 - 2.0));
        let dtype = [DType::F32, DType::F32, DType::F32, DType::F16, DType::I32][random.usize(..5)];
        Tensor::from_slice(&floats, shape).cast(dtype).requires_grad_(dtype.is_float())
    };
    match takes {
        Takes::Operand if random.u8(..6) == 0 => 1.5.to_arg(),
        Takes::Tensor | Takes::Operand => tensor(random).to_arg(),
        Takes::Mask => tensor(random).gt(0).to_arg(),
        Takes::Index => tensor(random).gt(0).cast(DType::I64).amax(-1).to_arg(),
        Takes::Tensors => [tensor(random), tensor(random)].to_arg(),
        Takes::Int => random.i64(-1..4).to_arg(),
        Takes::Ints => [random.i64(0..2)].to_arg(),
        Takes::Float | Takes::Floats => (random.f64() * 2.0).to_arg(),
        Takes::Bool => random.bool().to_arg(),
        Takes::Number => [Scalar::Int(2), Scalar::Float(0.5)][random.usize(..2)].to_arg(),
        Takes::Choice(values) => values[random.usize(..values.len())].to_arg(),
        Takes::Text | Takes::DType | Takes::Other => Arg::None,
    }
}

/// The results of a call, their gradients, and the gradients of those.
fn outcome(
    op: &Definition,
    seed: u64,
    call: impl Fn(Vec<Arg>) -> Result<Vec<Tensor>>,
) -> Result<Vec<Tensor>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let arguments = Vec::from_iter(op.params.iter().map(|param| {
        let is_left_out = (param.optional || param.default.is_some()) && random.bool();
        if is_left_out { Arg::None } else { argument(&param.takes, &mut random) }
    }));
    let leaves = Vec::from_iter(arguments.iter().filter_map(|it| match it {
        Arg::Tensor(tensor) if tensor.requires_grad() => Some(tensor.clone()),
        _ => None,
    }));
    // So that an op may write to its first argument.
    let copied = |it: Arg| if let Arg::Tensor(tensor) = it { tensor.copy().to_arg() } else { it };
    let mut latest = call(arguments.into_iter().map(copied).collect())?;
    let mut all = latest.clone();
    for _ in 0..2 {
        let sums = Vec::from_iter(
            latest.iter().filter(|it| it.requires_grad()).map(|it| it.sin().sum(..)),
        );
        if !sums.is_empty() {
            latest = grad_with(
                sums,
                &leaves,
                BackwardOptions::new().create_graph(true).allow_unused(true),
            )?;
            all.extend(latest.clone());
        }
    }
    all.iter().try_for_each(|tensor| tensor.to_bytes().map(drop)).map(|()| all)
}

fn compare(generated: &[OpEntry], loaded: &LoadedOps) {
    for op in loaded.program().ops.iter().filter(|op| !op.internal) {
        // These draw random numbers, or need shapes of their own.
        if ["noise", "gaps", "jittered", "in_pytorchs_order"].contains(&&*op.name) {
            continue;
        }
        let entry = generated.iter().find(|entry| entry.name() == op.label).unwrap();
        let mut agreed = 0;
        for seed in 0..400 {
            let want = outcome(op, seed, |all| {
                entry.call(&entry.params().iter().copied().zip(all).collect())
            });
            let got = outcome(op, seed, |all| {
                loaded.call(&op.name, &Vec::from_iter(all.iter().map(|it| it as &dyn ToArg)))
            });
            let (want, got) = match (want, got) {
                (Ok(want), Ok(got)) => (want, got),
                (want, got) => {
                    assert_eq!(
                        got.err().map(|it| it.kind()),
                        want.err().map(|it| it.kind()),
                        "{}, {seed}",
                        op.name
                    );
                    continue;
                }
            };
            assert_eq!(got.len(), want.len(), "{}, {seed}", op.name);
            for (got, want) in got.iter().zip(&want) {
                assert_eq!(
                    (got.dtype(), got.shape()),
                    (want.dtype(), want.shape()),
                    "{}, {seed}",
                    op.name
                );
                let share = if want.dtype() == DType::F16 { 2e-3 } else { 1e-5 };
                for (a, b) in got.to_vec::<f64>().into_iter().zip(want.to_vec::<f64>()) {
                    let is_close = a == b
                        || a.is_nan() && b.is_nan()
                        || (a - b).abs() <= share * (1.0 + b.abs());
                    assert!(is_close, "{}, {seed}: {got} and {want}", op.name);
                }
            }
            agreed += 1;
            if agreed == 6 {
                break;
            }
        }
        assert!(agreed > 0, "no call of {} has passed", op.name);
    }
}

const LAYERS: &str = include_str!("../../../examples/spec-ops/ops.toml");

#[test]
fn loaded_ops_give_what_generated_ones_do() {
    let specs = [
        include_str!("../branches.toml"),
        include_str!("../numbers.toml"),
        include_str!("../parts.toml"),
    ];
    compare(crate::OPS, &LoadedOps::from_specs(&specs.map(|text| ("ops.toml", text))).unwrap());
    compare(layers::OPS, &LoadedOps::from_specs(&[("ops.toml", LAYERS)]).unwrap());
}

#[test]
fn a_loaded_op_fuses_as_a_generated_one_does() {
    let (ops, device) =
        (LoadedOps::from_specs(&[("ops.toml", LAYERS)]).unwrap(), Device::open("cpu").unwrap());
    let kernels = |op: &dyn Fn(&Tensor) -> Tensor| {
        let x = device.scope(|| Tensor::randn([64, 64])).requires_grad_(true);
        device.sync();
        let before = device.counts().kernels;
        op(&x).sum(..).backward();
        device.sync();
        device.counts().kernels - before
    };
    let loaded = kernels(&|x| ops.call("snake", &[x, &0.5]).unwrap().remove(0));
    assert_eq!((loaded, kernels(&|x| layers::snake(x, 0.5).unwrap())), (1, 1));
}
