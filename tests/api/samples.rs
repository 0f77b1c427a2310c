//! Every op of the registry, on the samples in its spec: derivatives against finite differences,
//! forward against reverse mode, `vmap` against a loop, and each backend against the reference.

use gradloom::{
    Result,
    autograd::{grad_with, gradcheck, jvp, vjp, vmap},
    prelude::*,
    registry::{self, Arg, Arguments},
};
use gradloom_codegen::{Catalog, Sample, builtin_sources};
use toml::Value;

use crate::devices::{assert_close, noise, on, on_both};

/// A call of one op, as a function of its float tensors.
struct Call {
    op: String,
    sample: Sample,
}

/// A tensor as specs describe one: `real[2, 3]`, `positive[2]`, `bool[4]` or `index[5] < 3`.
fn described(text: &str, salt: u32) -> Option<Tensor> {
    let (kind, rest) = text.split_once('[')?;
    let (sizes, bound) = rest.split_once(']')?;
    let values = noise(
        &sizes.split(',').filter_map(|size| size.trim().parse().ok()).collect::<Vec<_>>(),
        salt,
    );
    Some(match kind {
        "real" => values * 2.0,
        "positive" => values + 1.5,
        "bool" => values.gt(0),
        _ => {
            ((values + 1.0) * 0.499 * bound.trim_start_matches([' ', '<']).parse::<i64>().unwrap())
                .cast(DType::I64)
        }
    })
}

impl Call {
    fn all() -> Vec<Call> {
        let catalog = Catalog::new(&builtin_sources()).unwrap();
        assert!(catalog.samples().map(|(op, _)| op).eq(registry::all().iter().map(|op| op.name())));
        let calls = catalog.samples().flat_map(|(op, samples)| {
            assert!(!samples.is_empty(), "{op} has no samples");
            samples.iter().map(move |sample| Call { op: op.into(), sample: sample.clone() })
        });
        calls.collect()
    }

    /// The arguments, with each float tensor passed through `float`.
    fn arguments(&self, float: &mut dyn FnMut(Tensor) -> Tensor) -> Arguments {
        fn convert(value: &Value, salt: &mut u32, float: &mut dyn FnMut(Tensor) -> Tensor) -> Arg {
            *salt += 1;
            match value {
                Value::String(text) => {
                    described(text, *salt).map_or(Arg::Text(text.clone()), |tensor| {
                        Arg::Tensor(if tensor.dtype().is_float() { float(tensor) } else { tensor })
                    })
                }
                Value::Integer(value) => Arg::Number((*value).into()),
                Value::Float(value) => Arg::Number((*value).into()),
                Value::Boolean(value) => Arg::Number((*value).into()),
                Value::Array(items) => {
                    Arg::List(items.iter().map(|item| convert(item, salt, float)).collect())
                }
                other => panic!("{other} is no argument"),
            }
        }
        let mut salt = 0;
        self.sample.iter().map(|(name, value)| (name, convert(value, &mut salt, float))).collect()
    }

    fn inputs(&self, dtype: DType) -> Vec<Tensor> {
        println!("{} {:?}", self.op, self.sample);
        let mut inputs = Vec::new();
        self.arguments(&mut |tensor| {
            inputs.push(tensor.cast(dtype).copy().requires_grad_(true));
            tensor
        });
        inputs
    }

    fn run(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        manual_seed(0);
        let mut inputs = inputs.iter();
        // Copies, which an in-place op may write to.
        registry::find(&self.op)?.call(&self.arguments(&mut |_| inputs.next().unwrap().copy()))
    }

    /// The gradient of each input, for a weighted sum of the squares of the results.
    fn gradients(&self, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        let results: Vec<_> =
            self.run(inputs)?.into_iter().filter(|result| result.dtype().is_float()).collect();
        let grads = results.iter().map(|result| {
            result * noise(result.shape(), 99).to_device(result.device()).cast(result.dtype())
        });
        grad_with(&results, inputs, BackwardOptions::new().grads(grads).create_graph(true))
    }

    /// The calls that have float tensors, with those. `detach` cuts the gradient on purpose.
    fn differentiable() -> impl Iterator<Item = (Call, Vec<Tensor>)> {
        let calls = Call::all().into_iter().filter(|call| call.op != "detach");
        calls.filter_map(|call| {
            Some(call.inputs(DType::F64))
                .filter(|inputs| !inputs.is_empty())
                .map(|inputs| (call, inputs))
        })
    }
}

#[test]
fn first_and_second_derivatives_match_finite_differences() {
    on("cpu", |_| {
        for (call, inputs) in Call::differentiable() {
            gradcheck(&inputs, |inputs| call.run(inputs)).unwrap();
            gradcheck(&inputs, |inputs| call.gradients(inputs)).unwrap();
        }
    });
}

#[test]
fn forward_mode_is_the_transpose_of_reverse_mode() {
    on("cpu", |_| {
        for (call, inputs) in Call::differentiable() {
            let function = |[first]: [Tensor; 1]| {
                call.run(&[&[first], &inputs[1..]].concat())
                    .map(|results| results[0].cast(DType::F64))
            };
            let tangent = noise(inputs[0].shape(), 50).cast(DType::F64);
            let (result, pushed) = jvp([&inputs[0]], [&tangent], function).unwrap();
            let grad = noise(result.shape(), 51).cast(DType::F64).to_device(result.device());
            let [pulled] = vjp([&inputs[0]], function).unwrap().1.apply([&grad]).unwrap();
            assert_close(&(pushed * grad).sum(..), &(pulled * tangent).sum(..), 1e-10);
        }
    });
}

#[test]
fn vmap_gives_what_a_loop_does_with_gradients_too() {
    on("cpu", |_| {
        for (call, inputs) in Call::differentiable()
            .filter(|(call, _)| !["dropout", "to_device"].contains(&&*call.op))
        {
            // Each input in turn is the one that differs between samples.
            for mapped in 0..inputs.len() {
                let function = |sample: Tensor| {
                    let mut inputs = inputs.clone();
                    inputs[mapped] = sample;
                    Ok([call.run(&inputs)?, call.gradients(&inputs)?].concat())
                };
                let samples =
                    Tensor::stack([1.0, 0.7, 1.2].map(|scale| &inputs[mapped] * scale), 0);
                let looped: Vec<_> =
                    samples.unbind(0).into_iter().map(function).collect::<Result<_>>().unwrap();
                for (position, batched) in
                    vmap([&samples], |[sample]| function(sample)).unwrap().iter().enumerate()
                {
                    assert_close(
                        batched,
                        &Tensor::stack(looped.iter().map(|results| &results[position]), 0),
                        1e-10,
                    );
                }
            }
        }
    });
}

#[test]
fn each_backend_agrees_with_the_unfused_reference() {
    let run = |call: &Call| {
        let inputs = call.inputs(DType::F32);
        [call.run(&inputs).unwrap(), call.gradients(&inputs).unwrap()].concat()
    };
    let calls = Call::all();
    let expected: Vec<_> = on("reference", |reference| {
        reference.set_policy("never").unwrap();
        calls.iter().map(run).collect()
    });
    on_both(|device| {
        for (call, expected) in calls.iter().zip(&expected) {
            let results = run(call);
            device.sync();
            results.iter().zip(expected).for_each(|(got, want)| assert_close(got, want, 1e-4));
        }
    });
}
