//! Printing a tensor as NumPy prints an array. It reads the elements that it shows.

mod numbers;

use std::fmt::{self, Formatter};

use gradloom_kernel::{DType, Layout, Scalar};

use crate::{error::Result, tensor::Tensor};

/// Tensors with more elements than this show only the ends of each dimension.
const MANY: usize = 1000;
const ENDS: usize = 3;
const LINE_WIDTH: usize = 75;
const DECIMALS: usize = 8;
const GAP: &str = "...";

struct Printer<'a> {
    shape: &'a [usize],
    /// The text of each element that is shown, in order.
    cells: std::vec::IntoIter<String>,
}

fn is_shortened(shape: &[usize], dim: usize) -> bool {
    shape.iter().product::<usize>() > MANY && shape[dim] > 2 * ENDS
}

/// The elements that are shown, in order. A complex one is two.
fn shown(tensor: &Tensor) -> Result<Vec<Scalar>> {
    let ends = |(dim, (size, stride)): (usize, (usize, isize))| match dim < tensor.ndim()
        && is_shortened(tensor.shape(), dim)
    {
        true => vec![(2, stride * (size - ENDS) as isize), (ENDS, stride)],
        false => vec![(size, stride)],
    };
    let layout = Layout::from_dims(
        tensor.layout().dims().enumerate().flat_map(ends),
        tensor.layout().offset(),
    );
    let (count, bytes) = (layout.numel(), tensor.array().view(layout).dense().read()?);
    Ok((0..count)
        .map(|position| Scalar::read(tensor.dtype().to_real(), &bytes, position))
        .collect())
}

/// The text of complex numbers, such as `1.5-2.j`.
fn complex_cells(parts: &[Scalar], dtype: DType, decimals: usize) -> Vec<String> {
    let [real, imaginary] = [0, 1].map(|part| {
        numbers::aligned(&Vec::from_iter(parts[part..].iter().copied().step_by(2)), dtype, decimals)
    });
    let join = |(real, imaginary): (String, String)| {
        let sign = if imaginary.trim().starts_with('-') { "" } else { "+" };
        format!("{}{sign}{}j", real.trim(), imaginary.trim())
    };
    let cells = Vec::from_iter(real.into_iter().zip(imaginary).map(join));
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    cells.iter().map(|cell| format!("{cell:>width$}")).collect()
}

impl Printer<'_> {
    /// The text of the next block along `dim`.
    fn block(&mut self, dim: usize) -> String {
        let inner = self.shape.len() - dim - 1;
        let count = if is_shortened(self.shape, dim) { 2 * ENDS } else { self.shape[dim] };
        let mut item = |_| {
            if inner == 0 { self.cells.next().unwrap_or_default() } else { self.block(dim + 1) }
        };
        let mut items: Vec<_> = (0..count).map(&mut item).collect();
        if count < self.shape[dim] {
            items.insert(ENDS, GAP.into());
        }
        let indent = " ".repeat(dim + 1);
        if inner > 0 {
            return format!("[{}]", items.join(&format!("{}{indent}", "\n".repeat(inner))));
        }
        // Each line leaves room for the brackets that may open before it and close after it.
        let (room, mut lines) = (LINE_WIDTH.saturating_sub(2 * (dim + 1)), Vec::<String>::new());
        for item in items {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + item.len() <= room => {
                    *line = format!("{line} {item}")
                }
                Some(line) => {
                    line.truncate(line.trim_end().len());
                    lines.push(item);
                }
                None => lines.push(item),
            }
        }
        format!("[{}]", lines.join(&format!("\n{indent}")))
    }
}

impl fmt::Display for Tensor {
    /// The elements as NumPy prints them, with at most eight decimals unless a precision is given.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.numel() == 0 {
            return f.write_str("[]");
        }
        match shown(self).as_deref() {
            Ok(parts) if self.is_complex() => {
                let decimals = f.precision().unwrap_or(DECIMALS);
                let mut cells = complex_cells(parts, self.dtype().to_real(), decimals).into_iter();
                f.write_str(&match self.ndim() {
                    0 => cells.next().unwrap_or_default(),
                    _ => Printer { shape: self.shape(), cells }.block(0),
                })
            }
            Ok([value]) if self.ndim() == 0 => {
                f.write_str(&numbers::alone(*value, self.dtype(), f.precision()))
            }
            Ok(values) => {
                let cells =
                    numbers::aligned(values, self.dtype(), f.precision().unwrap_or(DECIMALS));
                f.write_str(&Printer { shape: self.shape(), cells: cells.into_iter() }.block(0))
            }
            Err(error) => write!(f, "<{error}>"),
        }
    }
}

impl fmt::Debug for Tensor {
    /// The type, the shape and the device, and then the elements.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let separator = if self.ndim() > 1 { "\n" } else { " " };
        write!(f, "{} on {}:{separator}", self.meta(), self.device())?;
        fmt::Display::fmt(self, f)
    }
}
