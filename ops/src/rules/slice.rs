//! Views of part of a tensor. The gradient of each is zeros, with the incoming one in that part.

use gradloom_kernel::Layout;
use gradloom_runtime::Array;

use super::write::{Place, read_view_grad};
use crate::{
    call::{choices::Sections, is_recording},
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// For a function on layouts, defines the view rule and the gradient rule.
macro_rules! slicing_ops {
    ($($view:ident, $grad:ident = $layout:ident($($name:ident: $type:ty),*);)*) => {$(
        pub(crate) fn $view(input: &Array, $($name: $type),*) -> Result<Array> {
            Ok(input.view($layout(&input.layout, $($name),*)?))
        }

        pub(crate) fn $grad(grad: &Tensor, shape: &[usize], $($name: $type),*) -> Result<Tensor> {
            let whole = Layout::contiguous(shape);
            let place = Place::within($layout(&whole, $($name),*)?, whole);
            match is_recording() {
                true => ops::read_view_grad(grad, place),
                false => read_view_grad(&grad.array(), &place).map(Tensor::from_array),
            }
        }
    )*};
}

slicing_ops! {
    narrow, narrow_grad = narrowed(dim: i64, start: i64, length: i64);
    select, select_grad = selected(dim: i64, index: i64);
    slice, slice_grad = sliced(dim: i64, start: Option<i64>, end: Option<i64>, step: i64);
    diagonal, diagonal_grad = diagonal_of(offset: i64, dim1: i64, dim2: i64);
    unfold, unfold_grad = unfolded(dimension: i64, size: i64, step: i64);
}

fn narrowed(layout: &Layout, dim: i64, start: i64, length: i64) -> Result<Layout> {
    let dim = shape::existing_dim(dim, layout.shape())?;
    let size = layout.shape()[dim] as i64;
    let first = if start < 0 { start + size } else { start };
    let fits = first >= 0 && (0..=size - first).contains(&length);
    ensure!(
        fits,
        "dimension {dim} of the shape {:?} does not have {length} elements from {start}",
        layout.shape()
    );
    Ok(layout.slice(dim, first as usize, length as usize, 1))
}

/// The layout without two dimensions, which may be the same, and with others added at the end.
fn without(layout: &Layout, dropped: [usize; 2], added: &[(usize, isize)]) -> Layout {
    let kept =
        layout.dims().enumerate().filter(|(dim, _)| !dropped.contains(dim)).map(|(_, kept)| kept);
    Layout::from_dims(kept.chain(added.iter().copied()), layout.offset())
}

fn selected(layout: &Layout, dim: i64, index: i64) -> Result<Layout> {
    let dim = shape::existing_dim(dim, layout.shape())?;
    let position = shape::wrap(index, layout.shape()[dim]);
    let position = position.ok_or_else(|| {
        refusal!(
            "index {index} is out of range for dimension {dim} of the shape {:?}",
            layout.shape()
        )
    })?;
    Ok(without(&layout.slice(dim, position, 1, 1), [dim; 2], &[]))
}

fn sliced(
    layout: &Layout,
    dim: i64,
    start: Option<i64>,
    end: Option<i64>,
    step: i64,
) -> Result<Layout> {
    let dim = shape::existing_dim(dim, layout.shape())?;
    ensure!(step > 0, "the step must be positive, not {step}: `flip` reverses");
    let size = layout.shape()[dim] as i64;
    let bound = |position: i64| {
        if position < 0 { position + size } else { position }.clamp(0, size) as usize
    };
    let (start, end, step) =
        (bound(start.unwrap_or(0)), bound(end.unwrap_or(size)), step.min(size.max(1)));
    Ok(layout.slice(dim, start, end.saturating_sub(start).div_ceil(step as usize), step as isize))
}

fn diagonal_of(layout: &Layout, offset: i64, dim1: i64, dim2: i64) -> Result<Layout> {
    let (rows, columns) =
        (shape::existing_dim(dim1, layout.shape())?, shape::existing_dim(dim2, layout.shape())?);
    ensure!(rows != columns, "`dim1` and `dim2` are both dimension {rows}");
    let (moved, other) = if offset < 0 { (rows, columns) } else { (columns, rows) };
    let skipped = offset.unsigned_abs().min(layout.shape()[moved] as u64) as usize;
    let length = (layout.shape()[moved] - skipped).min(layout.shape()[other]);
    let stride = layout.strides()[rows] + layout.strides()[columns];
    Ok(without(&layout.slice(moved, skipped, length, 1), [rows, columns], &[(length, stride)]))
}

fn unfolded(layout: &Layout, dimension: i64, size: i64, step: i64) -> Result<Layout> {
    let dim = shape::dim(dimension, layout.shape())?;
    let mut dims: Vec<_> = layout.dims().collect();
    let (length, stride) = dims.get(dim).copied().unwrap_or((1, 1));
    ensure!(
        (0..=length as i64).contains(&size),
        "dimension {dim} of the shape {:?} has no window of size {size}",
        layout.shape()
    );
    ensure!(step > 0, "the step must be positive, not {step}");
    let step = step.min(length as i64 + 1) as usize;
    if let Some(windows) = dims.get_mut(dim) {
        *windows = ((length - size as usize) / step + 1, stride * step as isize);
    }
    dims.push((size as usize, stride));
    shape::check_limits(&dims.iter().map(|&(size, _)| size).collect::<Vec<_>>())?;
    Ok(Layout::from_dims(dims, layout.offset()))
}

fn size_of(input: &Tensor, dim: i64) -> Result<i64> {
    Ok(input.shape()[shape::existing_dim(dim, input.shape())?] as i64)
}

pub(crate) fn split_with_sizes(input: &Tensor, sizes: &Ints, dim: i64) -> Result<Vec<Tensor>> {
    let total =
        sizes.iter().try_fold(0i64, |sum, &size| sum.checked_add(size).filter(|_| size >= 0));
    ensure!(
        total == Some(size_of(input, dim)?),
        "the sizes {sizes:?} do not add up to dimension {dim} of {}",
        input.meta()
    );
    let starts = sizes.iter().scan(0, |next, size| Some(std::mem::replace(next, *next + size)));
    starts.zip(sizes.iter()).map(|(start, &size)| ops::narrow(input, dim, start, size)).collect()
}

pub(crate) fn split(input: &Tensor, sections: &Sections, dim: i64) -> Result<Vec<Tensor>> {
    let size = size_of(input, dim)?;
    let every = match *sections {
        Sections::Sizes(ref sizes) => return split_with_sizes(input, sizes, dim),
        Sections::Every(every) => every,
    };
    ensure!(
        every > 0 || every == 0 && size == 0,
        "the parts must have a positive size, not {every}"
    );
    let starts = (0..size.max(1)).step_by(every.clamp(1, size.max(1)) as usize);
    starts.map(|start| ops::narrow(input, dim, start, every.min(size - start))).collect()
}

pub(crate) fn chunk(input: &Tensor, chunks: i64, dim: i64) -> Result<Vec<Tensor>> {
    ensure!(chunks > 0, "the number of chunks must be positive, not {chunks}");
    match size_of(input, dim)? {
        0 => (0..chunks).map(|_| ops::narrow(input, dim, 0, 0)).collect(),
        size => split(input, &Sections::Every((size - 1) / chunks + 1), dim),
    }
}

pub(crate) fn unbind(input: &Tensor, dim: i64) -> Result<Vec<Tensor>> {
    (0..size_of(input, dim)?).map(|index| ops::select(input, dim, index)).collect()
}

pub(crate) fn tensor_split(input: &Tensor, sections: &Sections, dim: i64) -> Result<Vec<Tensor>> {
    let size = size_of(input, dim)?;
    let cuts = match *sections {
        Sections::Sizes(ref cuts) => cuts.to_vec(),
        Sections::Every(parts) => {
            ensure!((1..=1 << 20).contains(&parts), "there must be 1 to 2^20 parts, not {parts}");
            (1..parts).map(|part| part * (size / parts) + part.min(size % parts)).collect()
        }
    };
    let bounds = [&[0], &cuts[..], &[size]].concat();
    bounds.windows(2).map(|part| ops::slice(input, dim, part[0], part[1], 1)).collect()
}
