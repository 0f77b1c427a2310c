//! QR, singular values and eigenvalues, of matrices `a` of `rows` by `columns` in `f64`.
//!
//! A vector's sign is free, so each is given the one that makes its largest element positive. A
//! matrix with an element that is not finite gives NaN.

use faer::{Mat, MatMut, MatRef, Side};
use gradloom_kernel::CpuCall;

use crate::size;

/// Writes the `outputs` that `decompose` gives for each matrix. It is told how many elements each is to have.
fn each<const N: usize>(
    call: &mut CpuCall<'_>,
    outputs: [&str; N],
    decompose: impl Fn(MatRef<'_, f64>, [usize; N]) -> Option<[Mat<f64>; N]>,
) -> Result<(), String> {
    let (rows, columns, a) = (size(call, "rows")?, size(call, "columns")?, call.input::<f64>("a")?);
    let count = a.len() / (rows * columns);
    let mut outputs: Vec<_> =
        outputs.iter().map(|name| call.output::<f64>(name)).collect::<Result<_, _>>()?;
    let lengths = std::array::from_fn(|at| outputs[at].len() / count);
    for (at, a) in a.chunks_exact(rows * columns).enumerate() {
        let places = outputs.iter_mut().zip(lengths).map(|(all, len)| &mut all[at * len..][..len]);
        if !a.iter().all(|element| element.is_finite()) {
            places.for_each(|place| place.fill(f64::NAN));
            continue;
        }
        let results = decompose(MatRef::from_row_major_slice(a, rows, columns), lengths);
        for (place, result) in places.zip(results.ok_or("the iteration did not converge")?) {
            MatMut::from_row_major_slice_mut(place, result.nrows(), result.ncols())
                .copy_from(result);
        }
    }
    Ok(())
}

/// For each column, the sign of its largest element.
fn signs(vectors: MatRef<'_, f64>) -> Vec<f64> {
    let larger = |best: f64, &next: &f64| if next.abs() > best.abs() { next } else { best };
    vectors.col_iter().map(|column| column.iter().fold(0.0, larger).signum()).collect()
}

fn signed(vectors: MatRef<'_, f64>, signs: &[f64]) -> Mat<f64> {
    let element = |row, column| vectors[(row, column)] * signs.get(column).unwrap_or(&1.0);
    Mat::from_fn(vectors.nrows(), vectors.ncols(), element)
}

fn column(values: &[f64]) -> Mat<f64> {
    Mat::from_fn(values.len(), 1, |row, _| values[row])
}

/// `q` and `r`, by Householder's reflections. They are complete if `q` has room for that.
pub fn qr(call: &mut CpuCall<'_>) -> Result<(), String> {
    each(call, ["q", "r"], |a, [q, _]| {
        let qr = a.qr();
        let (inner, thin) = (q / a.nrows(), qr.thin_R());
        let element = |row, column| if row < thin.nrows() { thin[(row, column)] } else { 0.0 };
        let q = if inner > thin.nrows() { qr.compute_Q() } else { qr.compute_thin_Q() };
        Some([q, Mat::from_fn(inner, a.ncols(), element)])
    })
}

/// `u`, the descending `s`, and `vh`. They are square if they have room for that.
pub fn svd(call: &mut CpuCall<'_>) -> Result<(), String> {
    each(call, ["u", "s", "vh"], |a, [u, s, vh]| {
        let is_full = u > a.nrows() * s || vh > s * a.ncols();
        let svd = if is_full { a.svd() } else { a.thin_svd() }.ok()?;
        let signs = &signs(svd.U())[..s];
        let values = Vec::from_iter(svd.S().column_vector().iter().copied());
        Some([
            signed(svd.U(), signs),
            column(&values),
            signed(svd.V(), signs).transpose().to_owned(),
        ])
    })
}

/// The ascending `values` and the `vectors` of the symmetric matrix that has this lower triangle.
pub fn eigh(call: &mut CpuCall<'_>) -> Result<(), String> {
    each(call, ["values", "vectors"], |a, _| {
        let eigen = a.self_adjoint_eigen(Side::Lower).ok()?;
        let values = Vec::from_iter(eigen.S().column_vector().iter().copied());
        Some([column(&values), signed(eigen.U(), &signs(eigen.U()))])
    })
}
