//! Seeing a run: a progress bar, metrics for TensorBoard, and a plot of them.

mod events;
mod log;
mod metrics;
mod plot;
mod progress;
mod records;

use gradloom_ops::{Operand, Result, Tensor, extend::Argument};
pub(crate) use metrics::flush_thread_metrics;
pub use metrics::{Metrics, read_metrics};
pub use plot::Plot;
pub use progress::Progress;

/// A number, or a tensor that is read only when its number is needed.
enum Reading {
    Number(f64),
    Tensor(Tensor),
}

impl Reading {
    fn new(value: impl Operand) -> Reading {
        match value.argument() {
            Argument::Tensor(tensor) => Reading::Tensor(tensor.detach().copy()),
            Argument::Number(number) | Argument::Literal(number) => {
                Reading::Number(number.to_f64())
            }
            _ => unreachable!("an operand is a tensor or a number"),
        }
    }

    fn number(&self) -> Result<f64> {
        match self {
            Reading::Number(number) => Ok(*number),
            Reading::Tensor(tensor) => tensor.try_item(),
        }
    }
}

/// A user's text with its control characters spelt out, as neither a terminal nor XML shows them.
fn printable(text: &str) -> String {
    let spell = |character: char| match character.is_control()
        || matches!(character, '\u{fffe}' | '\u{ffff}')
    {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// A number in about five digits.
fn brief(number: f64) -> String {
    match number.abs() {
        size if size < 1e15 && number.fract() == 0.0 => format!("{number}"),
        1e-2..1e2 => format!("{number:.4}"),
        1e2..1e6 => format!("{number:.1}"),
        _ => format!("{number:.3e}"),
    }
}
