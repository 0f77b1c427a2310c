//! The functions of plain numbers. Integers give an integer, which saturates so that no size wraps around.

use std::cmp::Ordering;

use gradloom_kernel::Scalar;

use super::{ToArg, numbers, read};
use crate::{
    call::by_name::Arg,
    error::{Result, ensure, refusal},
};

pub(super) fn apply(function: &str, operands: &[Arg]) -> Result<Arg> {
    let operands = operands.iter().map(read::<Scalar>).collect::<Result<Vec<_>>>()?;
    let holds =
        |test: fn(Ordering) -> bool| numbers::order(operands[0], operands[1]).is_some_and(test);
    Ok(match (function, &operands[..]) {
        ("eq", _) => holds(Ordering::is_eq).to_arg(),
        ("ne", _) => (!holds(Ordering::is_eq)).to_arg(),
        ("lt", _) => holds(Ordering::is_lt).to_arg(),
        ("le", _) => holds(Ordering::is_le).to_arg(),
        ("gt", _) => holds(Ordering::is_gt).to_arg(),
        ("ge", _) => holds(Ordering::is_ge).to_arg(),
        ("logical_not", [a]) => (!a.to_bool()).to_arg(),
        ("logical_xor", [a, b]) => (a.to_bool() != b.to_bool()).to_arg(),
        ("floor", [a]) => whole(a.to_f64().floor())?,
        ("ceil", [a]) => whole(a.to_f64().ceil())?,
        ("whole", [a]) => whole(a.to_f64())?,
        ("neg", [Scalar::Int(a)]) => a.saturating_neg().to_arg(),
        ("abs", [Scalar::Int(a)]) => a.saturating_abs().to_arg(),
        (_, [Scalar::Int(a), Scalar::Int(b)]) if function != "div" => {
            of_integers(function, *a, *b)?.to_arg()
        }
        _ => of_floats(function, &Vec::from_iter(operands.iter().map(|it| it.to_f64()))).to_arg(),
    })
}

fn whole(number: f64) -> Result<Arg> {
    ensure!(number.fract() == 0.0, "its formula needs a whole number, but has {number}");
    Ok((number as i64).to_arg())
}

fn of_integers(function: &str, a: i64, b: i64) -> Result<i64> {
    Ok(match function {
        "add" => a.saturating_add(b),
        "sub" => a.saturating_sub(b),
        "mul" => a.saturating_mul(b),
        "floor_divide" => numbers::floor_divide(a, b)?,
        "remainder" => numbers::remainder(a, b)?,
        "minimum" => a.min(b),
        "maximum" => a.max(b),
        "pow" => {
            let misfit = |_| refusal!("its formula raises the integer {a} to the power {b}");
            a.saturating_pow(b.try_into().map_err(misfit)?)
        }
        other => unreachable!("formulas have no function `{other}` of integers"),
    })
}

fn of_floats(function: &str, operands: &[f64]) -> f64 {
    match (function, operands) {
        ("float", &[a]) => a,
        ("neg", &[a]) => -a,
        ("abs", &[a]) => a.abs(),
        ("sqrt", &[a]) => a.sqrt(),
        ("exp", &[a]) => a.exp(),
        ("log", &[a]) => a.ln(),
        ("add", &[a, b]) => a + b,
        ("sub", &[a, b]) => a - b,
        ("mul", &[a, b]) => a * b,
        ("div", &[a, b]) => a / b,
        ("pow", &[a, b]) => a.powf(b),
        ("minimum" | "maximum", &[a, b]) if a.is_nan() || b.is_nan() => f64::NAN,
        ("minimum", &[a, b]) => a.min(b),
        ("maximum", &[a, b]) => a.max(b),
        (other, _) => unreachable!("formulas have no function `{other}` of floats"),
    }
}
