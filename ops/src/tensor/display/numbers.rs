//! The text of numbers, by NumPy's rules: the fewest digits that tell each from its neighbours.

use gradloom_kernel::{DType, Scalar};

/// Sizes below this are written with an exponent.
const SMALL: f64 = 1e-4;
/// So is an array whose largest size is more than this many times its smallest.
const SPREAD: f64 = 1e3;

/// The size from which the floats of an array, and one alone, are written with an exponent.
fn large(dtype: DType) -> (f64, f64) {
    match dtype {
        DType::F64 => (1e8, 1e16),
        DType::F32 => (1e6, 1e6),
        _ => (1e3, 1e3),
    }
}

/// The number with the fewest digits that rounds to `value` in `dtype`.
fn shortest(value: f64, dtype: DType) -> f64 {
    let candidates = (0..f64::DIGITS as usize)
        .filter_map(|decimals| format!("{value:.decimals$e}").parse().ok());
    candidates
        .into_iter()
        .find(|&short| Scalar::Float(short).cast(dtype).to_f64() == value)
        .unwrap_or(value)
}

fn decimals_in(digits: &str) -> usize {
    digits.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

/// The digits before and after the point, with at most `most` of the latter and no zeros at their end.
fn positional(value: f64, dtype: DType, most: usize) -> (String, String) {
    let short = shortest(value, dtype).to_string();
    let text = if decimals_in(&short) <= most { short } else { format!("{value:.most$}") };
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    (whole.into(), fraction.trim_end_matches('0').into())
}

/// The digits and the exponent of a number in Rust's scientific form.
fn split_exponent(text: &str) -> (&str, i32) {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    (digits, exponent.parse().unwrap_or(0))
}

/// How many decimals, at most `most`, the number needs before an exponent.
fn scientific_decimals(value: f64, dtype: DType, most: usize) -> usize {
    let short = decimals_in(split_exponent(&format!("{:e}", shortest(value, dtype))).0);
    if short <= most {
        short
    } else {
        decimals_in(split_exponent(&format!("{value:.most$e}")).0.trim_end_matches('0'))
    }
}

fn word(value: Scalar) -> String {
    match value {
        Scalar::Bool(true) => "True".into(),
        Scalar::Bool(false) => "False".into(),
        other => other.to_string().to_lowercase(),
    }
}

/// The one element of a tensor with no dimensions.
pub(super) fn alone(value: Scalar, dtype: DType, precision: Option<usize>) -> String {
    match (value, precision) {
        (Scalar::Float(value), Some(precision)) if value.is_finite() => {
            format!("{value:.precision$}")
        }
        (Scalar::Float(value), None)
            if value == 0.0 || (SMALL..large(dtype).1).contains(&value.abs()) =>
        {
            let (whole, fraction) = positional(value, dtype, usize::MAX);
            format!("{whole}.{fraction:0<1}")
        }
        (Scalar::Float(value), None) if value.is_finite() => {
            let text = format!("{:e}", shortest(value, dtype));
            let (digits, exponent) = split_exponent(&text);
            format!("{digits}e{exponent:+03}")
        }
        _ => word(value),
    }
}

/// Elements as text of one width, with their points in one column.
pub(super) fn aligned(values: &[Scalar], dtype: DType, most_decimals: usize) -> Vec<String> {
    let is_number = |value: &Scalar| dtype.is_float() && value.to_f64().is_finite();
    let numbers: Vec<_> =
        values.iter().filter(|value| is_number(value)).map(|value| value.to_f64()).collect();
    let sizes = || numbers.iter().map(|number| number.abs()).filter(|&size| size > 0.0);
    let (least, greatest) = (sizes().fold(f64::INFINITY, f64::min), sizes().fold(0.0, f64::max));
    let needs_exponent =
        greatest >= large(dtype).0 || shortest(least, dtype) < SMALL || greatest / least > SPREAD;
    let format = if needs_exponent { with_exponents } else { with_points };
    let mut numbers = format(&numbers, dtype, most_decimals).into_iter();

    let text = |value: &Scalar| {
        if is_number(value) { numbers.next().unwrap_or_default() } else { word(*value) }
    };
    let cells: Vec<_> = values.iter().map(text).collect();
    let width = if dtype == DType::Bool {
        "False".len()
    } else {
        cells.iter().map(String::len).max().unwrap_or(0)
    };
    cells.iter().map(|cell| format!("{cell:>width$}")).collect()
}

fn with_points(numbers: &[f64], dtype: DType, most: usize) -> Vec<String> {
    let parts: Vec<_> = numbers.iter().map(|&number| positional(number, dtype, most)).collect();
    let decimals = parts.iter().map(|(_, fraction)| fraction.len()).max().unwrap_or(0);
    parts.iter().map(|(whole, fraction)| format!("{whole}.{fraction:<decimals$}")).collect()
}

fn with_exponents(numbers: &[f64], dtype: DType, most: usize) -> Vec<String> {
    let decimals =
        numbers.iter().map(|&number| scientific_decimals(number, dtype, most)).max().unwrap_or(0);
    let texts: Vec<_> = numbers.iter().map(|number| format!("{number:.decimals$e}")).collect();
    let parts = || texts.iter().map(|text| split_exponent(text));
    let width = if parts().any(|(_, exponent)| exponent.abs() >= 100) { 4 } else { 3 };
    let point = if decimals == 0 { "." } else { "" };
    parts().map(|(digits, exponent)| format!("{digits}{point}e{exponent:+0width$}")).collect()
}
