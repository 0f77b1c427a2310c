//! Tables with named columns, from CSV and Parquet files.

mod cell;
#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "parquet")]
mod parquet;

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    fmt,
    path::PathBuf,
};

use gradloom_ops::{DType, Device, Error, Result, Tensor, ops};

use self::cell::Cell;
#[cfg(feature = "csv")]
pub use self::csv::Csv;

/// The most names that an error lists.
const LISTED: usize = 30;

/// Named columns in memory, from which you take tensors and texts. A column is interpreted only when
/// it is asked for, so the others may hold anything.
pub struct Table {
    path: PathBuf,
    names: Vec<String>,
    cells: Box<dyn Cells>,
}

/// The contents of a table, in the form that its file gave.
trait Cells: Send + Sync {
    fn rows(&self) -> usize;

    fn cell(&self, row: usize, column: usize) -> Cell<'_>;

    /// Where a row is in its file, for an error.
    fn place(&self, row: usize) -> String;

    /// What to try if a column is missing.
    fn hint(&self) -> &'static str {
        ""
    }
}

impl Table {
    /// The names of the columns.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.cells.rows()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn position(&self, name: &str) -> Result<usize> {
        let mut found = (0..self.names.len()).filter(|&at| self.names[at] == name);
        let cause = match (found.next(), found.next()) {
            (Some(position), None) => return Ok(position),
            (Some(_), Some(_)) => format!("has several columns named `{name}`"),
            (None, _) => {
                let more = if self.names.len() > LISTED { " and more" } else { "" };
                let names = &self.names[..self.names.len().min(LISTED)];
                format!("has no column `{name}`, only {names:?}{more}{}", self.cells.hint())
            }
        };
        Err(Error::file(&self.path, cause))
    }

    /// What `convert` makes of each cell of a column.
    fn map<'a, T>(
        &'a self,
        name: &str,
        mut convert: impl FnMut(Cell<'a>) -> Result<T, String>,
    ) -> Result<Vec<T>> {
        let column = self.position(name)?;
        let converted = (0..self.len()).map(|row| {
            convert(self.cells.cell(row, column)).map_err(|cause| {
                Error::file(
                    &self.path,
                    format_args!("{}, column `{name}`: {cause}", self.cells.place(row)),
                )
            })
        });
        converted.collect()
    }

    /// A column as a tensor `[rows]` on the host, or as `[rows, …]` if it holds lists.
    fn on_host(&self, name: &str, dtype: DType) -> Result<Tensor> {
        let (mut floats, mut integers, mut first) = (Vec::new(), Vec::new(), None);
        self.map(name, |cell| {
            let shape = cell.flatten(&mut |cell| {
                match dtype.is_float() {
                    true => floats.push(cell.float(dtype)?),
                    false => integers.push(cell.integer(dtype)?),
                }
                Ok(())
            })?;
            match first.get_or_insert_with(|| shape.clone()) {
                first if *first == shape => Ok(()),
                first => Err(format!("its shape is {shape:?}, but the first row's is {first:?}: `lists` takes lists of any length")),
            }
        })?;
        let shape = [vec![self.len()], first.unwrap_or_default()].concat();
        let wide = Device::cpu().scope(|| match dtype.is_float() {
            true => Tensor::try_from_slice(&floats, shape),
            false => Tensor::try_from_slice(&integers, shape),
        });
        ops::cast(&wide?, dtype)
    }

    /// A column as a tensor `[rows]` on the default device. Lists of one length add a dimension.
    /// A missing value is NaN in a float type, and an error in any other.
    pub fn column(&self, name: &str, dtype: DType) -> Result<Tensor> {
        to_default(&self.on_host(name, dtype)?)
    }

    /// Columns of numbers side by side, as `[rows, names]`.
    pub fn columns<S: AsRef<str>>(
        &self,
        names: impl IntoIterator<Item = S>,
        dtype: DType,
    ) -> Result<Tensor> {
        let columns = names.into_iter().map(|name| self.on_host(name.as_ref(), dtype));
        to_default(&ops::stack(columns.collect::<Result<Vec<_>>>()?, 1)?)
    }

    /// A column as text. A missing value is empty.
    pub fn texts(&self, name: &str) -> Result<Vec<String>> {
        self.map(name, |cell| cell.text().map(Cow::into_owned))
    }

    /// A column of lists of whole numbers, such as tokens.
    pub fn lists(&self, name: &str) -> Result<Vec<Vec<i64>>> {
        self.map(name, |cell| cell.elements()?.iter().map(|it| it.integer(DType::I64)).collect())
    }

    /// A column of bytes, such as the files of images.
    pub fn bytes(&self, name: &str) -> Result<Vec<&[u8]>> {
        self.map(name, |cell| cell.bytes())
    }

    /// The distinct texts of a column, without space around them, in alphabetical order.
    pub fn classes(&self, name: &str) -> Result<Vec<String>> {
        Ok(Vec::from_iter(BTreeSet::from_iter(self.map(name, |cell| cell.class())?)))
    }

    /// The position of each row's text among `classes`, as `i64[rows]`. Take the classes from the
    /// training table, so that every table's labels agree.
    pub fn labels(&self, name: &str, classes: &[impl AsRef<str>]) -> Result<Tensor> {
        let known = HashMap::<_, _>::from_iter(classes.iter().map(AsRef::as_ref).zip(0i64..));
        let labels = self.map(name, |cell| {
            let class = cell.class()?;
            known
                .get(&*class)
                .copied()
                .ok_or_else(|| format!("{class:?} is none of the {} classes", classes.len()))
        })?;
        Tensor::try_from_slice(&labels, labels.len())
    }
}

/// A stored copy, which keeps no wider elements alive.
fn to_default(tensor: &Tensor) -> Result<Tensor> {
    Tensor::from_bytes(&tensor.to_bytes()?, tensor.dtype(), tensor.shape(), &Device::try_default()?)
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("names", &self.names).field("rows", &self.len()).finish()
    }
}
