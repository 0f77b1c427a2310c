//! The parts of a tiled matrix product, from which contractions and attention are made.

mod array;
mod member;
mod results;
mod source;
mod sums;
mod tile;

pub use self::member::{Member, Share};
pub use self::results::Quad;
pub use self::source::{Fetched, Source, Span, is_nearer};
pub use self::sums::{Held, Sums};
pub use self::tile::{Factor, Tile};
use super::Tiling;
use crate::wgsl::Shader;

/// The row and the column of a task in a grid, whose sizes the plan gives under these names. Tasks
/// run down a band of rows before they move across, so that those in flight share their operands.
pub fn in_bands(shader: &mut Shader, task: &str, sizes: [&str; 2], band: usize) -> [String; 2] {
    let ((row, column), columns) = (shader.divide(task, sizes[1]), sizes[1]);
    if band == 1 {
        return [row, column];
    }
    let (rows, code) = (shader.size(sizes[0]), &mut shader.code);
    let first = code.pure("i", format!("{row} / {band} * {band}"));
    let height = code.pure("i", format!("min({band}, {rows} - {first})"));
    let place = code.pure("i", format!("{task} - {first} * {columns}"));
    [format!("{first} + {place} % {height}"), format!("{place} / {height}")]
        .map(|expression| code.pure("i", expression))
}

/// Declares a tile for each of the two operands of a product.
fn factors(shader: &mut Shader, sums: &Sums, sources: [&Source; 2], k: &Span) -> [Factor; 2] {
    let tiling = sums.tiling();
    [("lhs_tile", 0), ("rhs_tile", 1)].map(|(name, side)| {
        sources[side].factor(shader, name, k, [tiling.tile()[side], tiling.depth], tiling)
    })
}

/// Loads those tiles from the start of `k`.
fn fetch(shader: &mut Shader, sources: [&Source; 2], to: &[Factor; 2], k: &Span) -> [Fetched; 2] {
    [0, 1].map(|side| sources[side].fetch(shader, &to[side], k))
}

/// Adds the product of two operands to the sums, from `k.start` to `end`. That is the end of the
/// span, or a whole number of tiles from its start. Each tile is on its way from memory while the
/// one before it is multiplied. Nothing may have used the tiles yet.
pub fn add_long_product(
    shader: &mut Shader,
    sums: &Sums,
    sources: [&Source; 2],
    k: &Span,
    end: &str,
) {
    let (Tiling { depth, doubled, .. }, factors) =
        (sums.tiling(), factors(shader, sums, sources, k));
    fetch(shader, sources, &factors, k).iter().for_each(|operand| operand.write(shader));
    let at = shader.code.open_for("k", &k.start, end, depth);
    let [current, following] = [0, 1].map(|ahead| {
        if !doubled {
            return factors.clone();
        }
        let turn = format!("(({at} - {}) >> {}u) + {ahead}", k.start, depth.ilog2());
        let copy = shader.code.pure("i", format!("({turn}) & 1"));
        factors.each_ref().map(|factor| Factor { tile: factor.tile.copy(&copy), ..*factor })
    });
    shader.barrier();
    let next = k.from(shader.code.pure("k", format!("{at} + {depth}")));
    let next = fetch(shader, sources, &following, &next);
    sums.add(shader, current.each_ref(), "0");
    if !doubled {
        shader.barrier();
    }
    next.iter().for_each(|operand| operand.write(shader));
    shader.code.close();
}

/// Adds a product of only a few tiles' depth, over all of `k`.
pub fn add_product(shader: &mut Shader, sums: &Sums, sources: [&Source; 2], k: &Span) {
    let factors = factors(shader, sums, sources, k);
    let at = shader.code.open_for("k", &k.start, &k.len, sums.tiling().depth);
    let operands = fetch(shader, sources, &factors, &k.from(at));
    replace_tiles(shader, &operands);
    sums.add(shader, factors.each_ref(), "0");
    shader.code.close();
}

/// The same for a left operand that is all in workgroup memory, from `k.start` on.
pub fn add_product_with(shader: &mut Shader, sums: &Sums, lhs: &Factor, rhs: &Source, k: &Span) {
    let tiling = sums.tiling();
    let factor = rhs.factor(shader, "rhs_tile", k, [tiling.tile()[1], tiling.depth], tiling);
    let first = shader.code.open_for("k", "0", &lhs.depth().to_string(), tiling.depth);
    let k = k.from(shader.code.pure("k", format!("{} + {first}", k.start)));
    let fetched = rhs.fetch(shader, &factor, &k);
    replace_tiles(shader, &[fetched]);
    sums.add(shader, [lhs, &factor], &first);
    shader.code.close();
}

fn replace_tiles(shader: &mut Shader, operands: &[Fetched]) {
    shader.barrier();
    operands.iter().for_each(|operand| operand.write(shader));
    shader.barrier();
}
