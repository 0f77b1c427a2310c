//! What Winograd's routine means: the plain sums of a convolution, in `f64`.

use crate::Winograd;

/// Fills the last of the three buffers.
pub(super) fn run(winograd: &Winograd, buffers: &mut [Vec<f64>]) {
    let Winograd { batch, input: [inputs, height, width], output, before, .. } = *winograd;
    let ([outputs, rows, cols], [x, other, result]) = (output, buffers) else { return };
    result.fill(0.0);
    for in_y in 0..batch * outputs * rows * cols {
        let (plane, row, col) = (in_y / cols / rows, in_y / cols % rows, in_y % cols);
        for tap in 0..inputs * 9 {
            let place =
                |at: usize, by: isize, size| at.checked_add_signed(-by).filter(|&at| at < size);
            let place = place(row + tap / 3 % 3, before[0], height).zip(place(
                col + tap % 3,
                before[1],
                width,
            ));
            let image = plane / outputs * inputs + tap / 9;
            let pixel = place.map_or(0.0, |(row, col)| x[(image * height + row) * width + col]);
            let in_w = plane % outputs * inputs * 9 + tap;
            let (from, to) = if winograd.of_weight { (in_y, in_w) } else { (in_w, in_y) };
            result[to] += pixel * other[from];
        }
    }
}
