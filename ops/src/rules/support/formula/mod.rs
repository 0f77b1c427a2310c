//! What formulas do beside calling ops: work on lists and plain numbers, and checks. Generated
//! code and the interpreter both call these functions, by name and on values of any type.

mod arithmetic;

use std::ops::Range;

use super::numbers;
pub use crate::call::to_arg::ToArg;
use crate::{
    call::{
        arguments::{Argument, number_like},
        by_name::{Arg, FromArg},
    },
    error::{Error, ErrorKind, Result, ensure, refusal},
    generated as ops,
    rules::create::widened,
    shape::Ints,
    tensor::Tensor,
};

/// A value as the type that the formula's checks have found it to be.
pub fn read<T: FromArg>(value: &Arg) -> Result<T> {
    T::from_arg(value)?
        .ok_or_else(|| refusal!("its formula needs {}, but has {value}", T::EXPECTED))
}

/// [`read`], for a value of any type.
pub fn convert<T: FromArg>(value: &dyn ToArg) -> Result<T> {
    read(&value.to_arg())
}

/// An optional argument, in a branch that runs only if it is given.
pub fn present<T>(argument: &Option<T>) -> &T {
    argument.as_ref().expect("the branch has tested it")
}

/// [`apply`], for generated code.
pub fn call<T: FromArg>(function: &str, operands: &[&dyn ToArg]) -> Result<T> {
    read(&apply(function, Vec::from_iter(operands.iter().map(|operand| operand.to_arg())))?)
}

/// The function of this name.
pub fn apply(function: &str, mut operands: Vec<Arg>) -> Result<Arg> {
    Ok(match (function, &mut operands[..]) {
        ("list", _) => Arg::List(operands),
        ("fail", pieces) => {
            return Err(refusal!("{}", String::from_iter(pieces.iter().map(shown))));
        }
        ("is_some", [value]) => (!matches!(value, Arg::None)).to_arg(),
        ("same", [Arg::Text(a), Arg::Text(b)]) => (a == b).to_arg(),
        ("same", [a, b]) => (read::<Ints>(a)? == read::<Ints>(b)?).to_arg(),
        ("shape", [Arg::Tensor(tensor)]) => tensor.shape().to_arg(),
        ("dtype", [Arg::Tensor(tensor)]) => tensor.dtype().to_arg(),
        ("device", [Arg::Tensor(tensor)]) => tensor.device().to_arg(),
        ("lifted", [number, Arg::Tensor(like)]) => {
            number_like(like, read::<Argument>(number)?).to_arg()
        }
        ("lifted", [number]) => ops::mul(read::<Argument>(number)?, true)?.to_arg(),
        ("counted_as", [mask, Arg::Tensor(grad)]) => numbers::promoted(read(mask)?, grad)?.to_arg(),
        (_, [Arg::List(items), others @ ..]) => on_list(function, std::mem::take(items), others)?,
        (_, [Arg::All, ..]) => return Err(refusal!("its formula needs a list, but is given `..`")),
        _ => arithmetic::apply(function, &operands)?,
    })
}

/// A value in the message of a check.
fn shown(value: &Arg) -> String {
    match value {
        Arg::Text(text) => text.clone(),
        Arg::Tensor(tensor) => tensor.meta().to_string(),
        other => other.to_string(),
    }
}

/// Python's `start:end` of so many items.
fn part(count: usize, start: &Arg, end: &Arg) -> Result<Range<usize>> {
    let place = |bound: &Arg, default: usize| {
        let at = if let Arg::None = bound { default as i64 } else { read(bound)? };
        Ok::<_, Error>((at + if at < 0 { count as i64 } else { 0 }).clamp(0, count as i64) as usize)
    };
    let start = place(start, 0)?;
    Ok(start..place(end, count)?.max(start))
}

fn on_list(function: &str, mut items: Vec<Arg>, others: &[Arg]) -> Result<Arg> {
    let count = items.len();
    Ok(match (function, others) {
        ("len", []) => count.to_arg(),
        ("only", []) => items.swap_remove(0),
        ("product", []) => read::<Ints>(&Arg::List(items))?.iter().product::<i64>().to_arg(),
        ("size", [dim]) => {
            let shape =
                Vec::from_iter(read::<Ints>(&Arg::List(items))?.iter().map(|&it| it as usize));
            numbers::size(&shape, read(dim)?)?.to_arg()
        }
        ("at", [position]) => {
            let (at, limit) = (read::<i64>(position)?, count as i64);
            let is_within = (-limit..limit).contains(&at);
            ensure!(is_within, "its formula takes item {at} of {}", Arg::List(items));
            items.swap_remove(at.rem_euclid(limit) as usize)
        }
        ("counted", [wanted]) => {
            let (is_right, list) = (read::<i64>(wanted)? == count as i64, Arg::List(items));
            ensure!(is_right, "its formula needs {wanted} items, but has {count}: {list}");
            list
        }
        ("part", [start, end]) => Arg::List(items.drain(part(count, start, end)?).collect()),
        ("join", [Arg::List(more)]) => Arg::List([&items[..], more].concat()),
        _ => return Err(refusal!("its formula needs a list, but is given `..`")),
    })
}

/// What a grad node keeps if several results of its op have derivatives: zeros like each.
pub struct Incoming(Vec<Tensor>);

impl Incoming {
    /// The zeros take no memory.
    pub fn of(results: &[&Tensor]) -> Result<Incoming> {
        results.iter().map(|result| ops::zeros_like(result)).collect::<Result<_>>().map(Incoming)
    }

    /// The gradient of each result, in at least `f32`. It is an error for one that is not `derived` to have one.
    pub fn complete(&self, grads: &[Option<Tensor>], derived: &[bool]) -> Result<Vec<Tensor>> {
        let one = |(result, zeros): (usize, &Tensor)| match grads
            .get(result)
            .and_then(Option::as_ref)
        {
            Some(_) if !derived[result] => Err(Error::new(
                ErrorKind::Gradient,
                format_args!(
                    "result {result} of this op has no derivative: `detach` it to use it as a constant"
                ),
            )),
            grad => Ok(widened(grad.unwrap_or(zeros))?.into_owned()),
        };
        self.0.iter().enumerate().map(one).collect()
    }
}
