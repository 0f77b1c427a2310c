//! Printing a tensor, which reads it.

use std::fmt::{self, Formatter};

use gradloom_kernel::{Layout, Scalar};

use crate::Tensor;

/// Tensors with more elements than this show only the ends of each dimension, as in NumPy.
const MANY: usize = 1000;
const ENDS: usize = 3;

struct Printer {
    layout: Layout,
    shortened: bool,
    /// The text of each element that is shown, in order.
    cells: std::vec::IntoIter<String>,
    width: usize,
}

/// The indices shown of a dimension; `None` stands for those left out.
fn shown(size: usize, shortened: bool) -> Vec<Option<usize>> {
    match shortened && size > 2 * ENDS {
        true => (0..ENDS).map(Some).chain([None]).chain((size - ENDS..size).map(Some)).collect(),
        false => (0..size).map(Some).collect(),
    }
}

impl Printer {
    fn new(tensor: &Tensor, bytes: &[u8], precision: usize) -> Printer {
        let (layout, shortened) = (Layout::contiguous(tensor.shape()), tensor.numel() > MANY);
        let mut positions = vec![0];
        for (size, stride) in layout.dims() {
            let steps: Vec<_> = shown(size, shortened)
                .into_iter()
                .flatten()
                .map(|index| index * stride as usize)
                .collect();
            positions = positions
                .iter()
                .flat_map(|start| steps.iter().map(move |step| start + step))
                .collect();
        }
        let values: Vec<_> = positions
            .iter()
            .map(|&position| Scalar::read(tensor.dtype(), bytes, position))
            .collect();
        let is_extreme =
            |size: f64| size.is_finite() && size != 0.0 && !(1e-4..1e8).contains(&size);
        let scientific = values.iter().any(|value| is_extreme(value.to_f64().abs()));
        let text = |value: &Scalar| match value {
            Scalar::Float(value) if scientific => format!("{value:.precision$e}"),
            Scalar::Float(value) => format!("{value:.precision$}"),
            other => other.to_string(),
        };
        let cells: Vec<_> = values.iter().map(text).collect();
        Printer {
            layout,
            shortened,
            width: cells.iter().map(String::len).max().unwrap_or(0),
            cells: cells.into_iter(),
        }
    }

    fn write(&mut self, f: &mut Formatter<'_>, dim: usize) -> fmt::Result {
        let Some(&size) = self.layout.shape().get(dim) else {
            return write!(f, "{:>1$}", self.cells.next().unwrap_or_default(), self.width);
        };
        let lines = self.layout.rank() - dim - 1;
        f.write_str("[")?;
        for (position, index) in shown(size, self.shortened).into_iter().enumerate() {
            if position > 0 {
                write!(
                    f,
                    ",{}{}",
                    "\n".repeat(lines),
                    " ".repeat(if lines == 0 { 1 } else { dim + 1 })
                )?;
            }
            if index.is_some() { self.write(f, dim + 1)? } else { f.write_str("...")? }
        }
        f.write_str("]")
    }
}

impl fmt::Display for Tensor {
    /// The elements as nested lists, with four decimals unless a precision is given.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.to_bytes() {
            Ok(bytes) if bytes.is_empty() => f.write_str("[]"),
            Ok(bytes) => Printer::new(self, &bytes, f.precision().unwrap_or(4)).write(f, 0),
            Err(error) => write!(f, "<{error}>"),
        }
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} on {}{}",
            self.meta(),
            self.device(),
            if self.ndim() > 1 { ":\n" } else { ": " }
        )?;
        fmt::Display::fmt(self, f)
    }
}
