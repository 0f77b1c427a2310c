//! One conformance case: a small program by op names, and the tensors that it must give.

use gradloom::{
    DType, Device, Error, ErrorKind, Result, Scalar, Tensor,
    autograd::{self, BackwardOptions},
    ops,
    registry::{self, Arg, Arguments},
};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

/// GPUs promise less of their arithmetic than CPUs, so the format allows them this much more in `f32`.
const GPU_ALLOWANCE: f64 = 10.0;

#[derive(Deserialize)]
pub struct Case {
    pub id: String,
    inputs: IndexMap<String, Data>,
    steps: Vec<Step>,
    #[serde(default)]
    expect: IndexMap<String, Data>,
    /// A step, or reading its results, must give an error.
    #[serde(default)]
    error: bool,
    /// A saved tensor is overwritten, so backward may refuse.
    #[serde(default)]
    may_refuse: bool,
}

#[derive(Deserialize)]
struct Data {
    dtype: String,
    shape: Vec<usize>,
    data: Vec<Value>,
    #[serde(default)]
    grad: bool,
    #[serde(default)]
    rtol: f64,
    #[serde(default)]
    atol: f64,
}

#[derive(Deserialize)]
struct Step {
    op: String,
    args: IndexMap<String, Value>,
    out: Vec<String>,
}

/// Why a case did not run to its end.
enum Stop {
    /// The library gave an error, which the case may want.
    Refused(Error),
    /// The case itself is wrong.
    Malformed(String),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Refused(error)
    }
}

fn number(value: &Value) -> Option<Scalar> {
    match value {
        Value::Bool(value) => Some((*value).into()),
        Value::Number(value) => {
            value.as_i64().map(Scalar::Int).or(value.as_f64().map(Scalar::Float))
        }
        Value::String(text) if ["inf", "-inf", "nan"].contains(&text.as_str()) => {
            text.parse().ok().map(Scalar::Float)
        }
        _ => None,
    }
}

impl Data {
    fn parse(&self) -> Result<(DType, Vec<Scalar>), String> {
        if self.shape.iter().try_fold(1usize, |product, &size| product.checked_mul(size))
            != Some(self.data.len())
        {
            return Err(format!(
                "{} numbers do not fill the shape {:?}",
                self.data.len(),
                self.shape
            ));
        }
        let numbers = self
            .data
            .iter()
            .map(|value| number(value).ok_or_else(|| format!("{value} is not a number")));
        Ok((self.dtype.parse()?, numbers.collect::<Result<_, _>>()?))
    }

    fn tensor(&self, device: &Device) -> Result<Tensor, String> {
        let (dtype, numbers) = self.parse()?;
        let mut bytes = vec![0; numbers.len() * dtype.size()];
        numbers
            .iter()
            .enumerate()
            .for_each(|(index, number)| number.write(dtype, &mut bytes, index));
        let tensor = Tensor::from_bytes(&bytes, dtype, &self.shape, device)
            .map_err(|error| error.to_string())?;
        tensor.try_requires_grad_(self.grad).map(|()| tensor).map_err(|error| error.to_string())
    }

    fn compare(&self, got: &Tensor) -> Result<(), String> {
        let (dtype, wanted) = self.parse()?;
        if (got.dtype(), got.shape()) != (dtype, &self.shape[..]) {
            return Err(format!(
                "is {}{:?}, not {dtype}{:?}",
                got.dtype(),
                got.shape(),
                self.shape
            ));
        }
        let bytes = got.to_bytes().map_err(|error| format!("cannot be read: {error}"))?;
        let allowance = if dtype == DType::F32 && got.device().name().starts_with("wgpu") {
            GPU_ALLOWANCE
        } else {
            1.0
        };
        let matches =
            |got: Scalar, want: Scalar| match (dtype.is_float(), got.to_f64(), want.to_f64()) {
                (false, ..) => got.to_i64() == want.to_i64(),
                (true, got, want) if !want.is_finite() => {
                    got == want || got.is_nan() && want.is_nan()
                }
                (true, got, want) => {
                    (got - want).abs() <= allowance * (self.atol + self.rtol * want.abs())
                }
            };
        let pairs = wanted
            .iter()
            .enumerate()
            .map(|(index, &want)| (index, Scalar::read(dtype, &bytes, index), want));
        let wrong: Vec<_> = pairs.filter(|&(_, got, want)| !matches(got, want)).collect();
        wrong.first().map_or(Ok(()), |(index, got, want)| {
            Err(format!(
                "has {got} at {index}, not {want} ({} of {} elements differ)",
                wrong.len(),
                wanted.len()
            ))
        })
    }
}

#[derive(Default)]
struct Names(IndexMap<String, Tensor>);

impl Names {
    fn get(&self, name: &str) -> Result<Tensor, String> {
        let Some(owner) = name.strip_suffix(".grad") else {
            return self.0.get(name).cloned().ok_or_else(|| format!("no tensor is named `{name}`"));
        };
        self.get(owner).map(|owner| owner.grad().unwrap_or_else(|| owner.zeros_like()))
    }

    fn argument(&self, value: &Value) -> Result<Arg, Stop> {
        Ok(match (number(value), value) {
            (Some(number), _) => Arg::Number(number),
            (_, Value::String(text)) => match text.strip_prefix('$') {
                Some(name) => Arg::Tensor(self.get(name).map_err(Stop::Malformed)?),
                None => Arg::Text(text.clone()),
            },
            (_, Value::Array(items)) => {
                Arg::List(items.iter().map(|item| self.argument(item)).collect::<Result<_, _>>()?)
            }
            (_, Value::Null) => Arg::None,
            (_, other) => return Err(Stop::Malformed(format!("{other} is not an argument"))),
        })
    }

    fn run(&mut self, step: &Step) -> Result<(), Stop> {
        let arguments = step.args.iter().map(|(name, value)| Ok((name, self.argument(value)?)));
        let arguments: Arguments = arguments.collect::<Result<_, Stop>>()?;
        let tensors = |name| arguments.get::<Vec<Tensor>>(name);
        let results = match step.op.as_str() {
            "backward" => {
                let options = BackwardOptions::new().grads(tensors("grads")?).retain_graph(true);
                autograd::backward(tensors("outputs")?, options).map(|()| Vec::new())?
            }
            "grad" => gradients(tensors("outputs")?, tensors("inputs")?, tensors("grads")?)?,
            name => registry::find(name)?.call(&arguments)?,
        };
        if results.len() < step.out.len() {
            return Err(Stop::Malformed(format!(
                "{} gives {} results, not {}",
                step.op,
                results.len(),
                step.out.len()
            )));
        }
        self.0.extend(step.out.iter().cloned().zip(results));
        Ok(())
    }
}

/// The step `grad`, which by the cases' format gives zeros wherever an input has no effect. So an
/// output with no history counts as a constant.
fn gradients(outputs: Vec<Tensor>, inputs: Vec<Tensor>, grads: Vec<Tensor>) -> Result<Vec<Tensor>> {
    let constant = |output: &Tensor| {
        let leaf = ops::cast(output, DType::F32)?.copy();
        leaf.try_requires_grad_(true).map(|()| leaf)
    };
    let root = |output: Tensor| if output.requires_grad() { Ok(output) } else { constant(&output) };
    let outputs = outputs.into_iter().map(root).collect::<Result<Vec<_>>>()?;
    let options = BackwardOptions::new().grads(grads).create_graph(true).allow_unused(true);
    autograd::grad_with(outputs, inputs, options)
}

impl Case {
    /// Runs the case, and says what is wrong if it fails.
    pub fn check(&self, device: &Device) -> Result<(), String> {
        let mut names = Names::default();
        for (name, data) in &self.inputs {
            names.0.insert(
                name.clone(),
                data.tensor(device).map_err(|cause| format!("input `{name}`: {cause}"))?,
            );
        }
        let mut outcome = self.steps.iter().try_for_each(|step| names.run(step));
        if self.error {
            outcome = outcome.and_then(|()| {
                names.0.values().try_for_each(|tensor| Ok(tensor.to_bytes().map(drop)?))
            });
        }
        match outcome {
            Err(Stop::Refused(error)) if self.error && error.kind() != ErrorKind::UnknownOp => {
                Ok(())
            }
            Err(Stop::Refused(error)) if self.may_refuse && error.kind() == ErrorKind::Stale => {
                Ok(())
            }
            Err(Stop::Refused(error)) => Err(error.to_string()),
            Err(Stop::Malformed(cause)) => Err(cause),
            Ok(()) if self.error => Err("it should have been refused".into()),
            Ok(()) => self.expect.iter().try_for_each(|(name, data)| {
                data.compare(&names.get(name)?).map_err(|cause| format!("`{name}` {cause}"))
            }),
        }
    }
}
