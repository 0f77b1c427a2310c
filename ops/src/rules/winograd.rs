//! The choice of Winograd's algorithm for a pass of a 3 × 3 convolution.

use gradloom_kernel::{Capability, DType, Winograd};
use gradloom_runtime::{
    Array,
    policy::{Algorithm, Choice},
};

use super::sliding_window::{Slide, Window};

/// The routine works on vectors of about this many channels, and on blocks of about this many tiles.
const LANES: usize = 16;
const BLOCK_TILES: f64 = 32.0;
/// Tiles of 4 round a few times more than the plain sum does. A sum over this many channels hides it.
const FEWEST_CHANNELS_FOR_LARGE_TILES: usize = 16;
/// A transformed weight may always take this many bytes, and else as many as the images do.
const SMALL_WEIGHT_BYTES: f64 = (4 << 20) as f64;

/// The routine for a pass from `x` and `other` with `outputs` channels, if the policy chooses it.
pub(super) fn choose(
    [x, other]: [&Array; 2],
    outputs: usize,
    window: &Window,
    of_weight: bool,
) -> Option<Winograd> {
    let fits = |slide: &Slide| (slide.kernel, slide.stride, slide.dilation) == (3, 1, 1);
    let is_plain =
        |it: &Array| it.dtype() == DType::F32 && it.layout.numel() > 0 && !it.value.is_symbolic();
    let ([down, across], runtime) = (&window.0[..], x.runtime()) else { return None };
    if !(fits(down)
        && fits(across)
        && is_plain(x)
        && is_plain(other)
        && runtime.backend().has(Capability::Winograd))
    {
        return None;
    }
    let small = Winograd {
        tile: 2,
        of_weight,
        batch: x.shape()[0],
        input: [x.shape()[1], down.input, across.input],
        output: [outputs, down.output, across.output],
        before: [down.before, across.before],
    };
    let cache_bytes = runtime.backend().limits().cache_bytes as f64;
    let large = (small.input[0].min(outputs) >= FEWEST_CHANNELS_FOR_LARGE_TILES)
        .then_some(Winograd { tile: 4, ..small });
    let legal =
        [small].into_iter().chain(large).filter_map(|it| Some((Some(it), work(&it, cache_bytes)?)));
    let (routines, candidates): (Vec<_>, Vec<_>) =
        [(None, work_of_product(&small))].into_iter().chain(legal).unzip();
    routines[runtime.choose(Choice::Convolution, &candidates)]
}

/// The product packs every window, and takes the pointwise work that follows in its epilogue.
fn work_of_product(pass: &Winograd) -> Algorithm {
    let [outputs, rows, cols] = pass.output.map(|size| size as f64);
    let (pixels, depth) = (pass.batch as f64 * rows * cols, 9.0 * pass.input[0] as f64);
    let mut product = Algorithm::new("product", 1);
    product.multiply_adds = pixels * depth * outputs;
    product.moved = pixels * (depth * (outputs / 256.0).ceil() + outputs) + depth * outputs;
    product
}

/// `None` if the transformed weight would take too much memory.
fn work(pass: &Winograd, cache_bytes: f64) -> Option<Algorithm> {
    let Winograd { tile, batch, input, output: [_, rows, cols], .. } = *pass;
    let [inputs, outputs] = [input[0], pass.output[0]].map(|it| it.next_multiple_of(LANES) as f64);
    let (planes, pixels) = ((tile + 2).pow(2) as f64, batch as f64 * rows as f64 * cols as f64);
    let tiles = batch as f64 * rows.div_ceil(tile) as f64 * cols.div_ceil(tile) as f64;
    let weight = planes * input[0] as f64 * outputs;
    let mut winograd = Algorithm::new(if tile == 2 { "winograd 2" } else { "winograd 4" }, 3);
    winograd.multiply_adds = tiles * weight;
    winograd.moved = (tiles * planes + 2.0 * pixels) * (inputs + outputs) + 2.0 * weight;
    if 4.0 * weight > cache_bytes / 2.0 {
        winograd.streamed_bytes = 4.0 * weight * (2.0 + (tiles / BLOCK_TILES).ceil() / 2.0);
    }
    (4.0 * weight <= SMALL_WEIGHT_BYTES.max(4.0 * pixels * (inputs + outputs))).then_some(winograd)
}
