//! The trait of datasets, and the ways to make one of a function or of another.

use std::{fmt, sync::Arc};

use gradloom_ops::{Error, ErrorKind, Result};

/// Examples that can be fetched by position.
pub trait Dataset {
    /// What some examples make together, such as inputs and labels.
    type Batch;

    /// The number of examples, which must not change while a loader has the dataset.
    fn len(&self) -> usize;

    /// Whether there are none.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The examples at these positions, each below [`len`](Dataset::len).
    fn batch(&self, positions: &[usize]) -> Result<Self::Batch>;

    /// Passes each batch through `collate`, which may pad, stack or augment it. A loader's workers
    /// run it too.
    fn collate<B, F: Fn(Self::Batch) -> Result<B>>(self, collate: F) -> Collate<Self, F>
    where
        Self: Sized,
    {
        Collate { dataset: self, collate }
    }

    /// The examples at these positions alone, such as a part for validation.
    fn subset(self, positions: impl IntoIterator<Item = usize>) -> Result<Subset<Self>>
    where
        Self: Sized,
    {
        let checked = |position| check_positions(&[position], self.len()).map(|()| position);
        Ok(Subset {
            positions: positions.into_iter().map(checked).collect::<Result<_>>()?,
            dataset: self,
        })
    }
}

pub(super) fn check_positions(positions: &[usize], len: usize) -> Result<()> {
    let Some(position) = positions.iter().find(|&&position| position >= len) else { return Ok(()) };
    let cause = format_args!("position {position} is out of range for a dataset of {len} examples");
    Err(Error::new(ErrorKind::Argument, cause))
}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<D: Dataset + ?Sized> Dataset for $pointer {
            type Batch = D::Batch;

            fn len(&self) -> usize {
                D::len(self)
            }

            fn batch(&self, positions: &[usize]) -> Result<D::Batch> {
                D::batch(self, positions)
            }
        }
    )*};
}

pointers!(&D, Box<D>, Arc<D>);

/// A dataset of `len` examples that `example` makes one at a time. A batch is a `Vec` of them, for
/// [`collate`](Dataset::collate) to join.
pub fn from_fn<T, F: Fn(usize) -> Result<T>>(len: usize, example: F) -> FromFn<F> {
    FromFn { len, example }
}

/// What [`from_fn`] makes.
#[derive(Clone)]
pub struct FromFn<F> {
    len: usize,
    example: F,
}

impl<T, F: Fn(usize) -> Result<T>> Dataset for FromFn<F> {
    type Batch = Vec<T>;

    fn len(&self) -> usize {
        self.len
    }

    fn batch(&self, positions: &[usize]) -> Result<Vec<T>> {
        check_positions(positions, self.len)?;
        positions.iter().map(|&position| (self.example)(position)).collect()
    }
}

/// What [`Dataset::collate`] makes.
#[derive(Clone)]
pub struct Collate<D, F> {
    dataset: D,
    collate: F,
}

impl<D: Dataset, B, F: Fn(D::Batch) -> Result<B>> Dataset for Collate<D, F> {
    type Batch = B;

    fn len(&self) -> usize {
        self.dataset.len()
    }

    fn batch(&self, positions: &[usize]) -> Result<B> {
        self.dataset.batch(positions).and_then(&self.collate)
    }
}

/// What [`Dataset::subset`] makes.
#[derive(Clone, Debug)]
pub struct Subset<D> {
    dataset: D,
    positions: Vec<usize>,
}

impl<D: Dataset> Dataset for Subset<D> {
    type Batch = D::Batch;

    fn len(&self) -> usize {
        self.positions.len()
    }

    fn batch(&self, positions: &[usize]) -> Result<D::Batch> {
        check_positions(positions, self.len())?;
        self.dataset.batch(&Vec::from_iter(positions.iter().map(|&at| self.positions[at])))
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").field("len", &self.len).finish_non_exhaustive()
    }
}

impl<D: fmt::Debug, F> fmt::Debug for Collate<D, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collate").field("dataset", &self.dataset).finish_non_exhaustive()
    }
}
