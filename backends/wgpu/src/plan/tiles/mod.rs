//! The parts of a tiled matrix product, from which contractions and attention are made.

mod source;
mod sums;

pub use self::source::{Source, Span, is_nearer};
pub use self::sums::{Quad, Sums};
use super::{Method, Tiling};
use crate::wgsl::Shader;

/// A matrix in workgroup memory, as rows of quads.
#[derive(Clone, Copy)]
pub struct Tile {
    /// Its array. Tiles that are not needed at the same time may share one.
    name: &'static str,
    rows: usize,
    /// The quads in a row.
    quads: usize,
    /// The type of a quad.
    element: &'static str,
    for_matrices: bool,
}

/// A tile as one operand of a product.
#[derive(Clone, Copy)]
pub struct Factor {
    pub tile: Tile,
    /// Whether the sum runs along the tile's rows, rather than down its columns.
    pub along_rows: bool,
}

impl Tile {
    /// Declares a tile of the quads that these sums multiply.
    pub fn new(
        shader: &mut Shader,
        name: &'static str,
        [rows, columns]: [usize; 2],
        sums: &Sums,
    ) -> Tile {
        let for_matrices = matches!(sums.tiling.method, Method::Matrices(_));
        let element = if for_matrices { "vec4<f16>" } else { sums.quad_type };
        let tile = Tile { name, rows, quads: columns / 4, element, for_matrices };
        shader.workgroup_array(name, element, rows / 4 * tile.band());
        tile
    }

    /// The quads from one row to the next. With the spare ones here and in [`Tile::band`], what
    /// neighbouring invocations read lies in different banks.
    fn pitch(self) -> usize {
        self.quads + if self.for_matrices { 2 } else { 0 }
    }

    /// The quads from one row to the fourth after it.
    fn band(self) -> usize {
        4 * self.pitch() + if self.for_matrices { 0 } else { 1 }
    }

    /// The statement that writes a quad of registers, with zeros where `mask` is false.
    pub fn write(
        self,
        shader: &mut Shader,
        [row, quad]: [&str; 2],
        values: &str,
        mask: Option<&str>,
    ) -> String {
        let Tile { name, element, .. } = self;
        let skew = if self.for_matrices { String::new() } else { format!(" + ({row} >> 2u)") };
        let at = shader.code.pure("i", format!("{row} * {} + {quad}{skew}", self.pitch()));
        match mask {
            Some(mask) => {
                format!("{name}[{at}] = select({element}(), {element}({values}), {mask});")
            }
            None => format!("{name}[{at}] = {element}({values});"),
        }
    }
}

/// The two operands of a product, each with its tile.
struct Operands<'a> {
    sources: [&'a Source<'a>; 2],
    factors: [Factor; 2],
    k: &'a Span,
}

impl<'a> Operands<'a> {
    fn new(shader: &mut Shader, sums: &Sums, sources: [&'a Source; 2], k: &'a Span) -> Self {
        let factors = [("lhs_tile", 0), ("rhs_tile", 1)].map(|(name, side)| {
            sources[side].factor(
                shader,
                name,
                k,
                [sums.tiling.tile()[side], sums.tiling.depth],
                sums,
            )
        });
        Operands { sources, factors, k }
    }

    /// Loads the tiles that start here, and gives the statements that write them.
    fn fetch(&self, shader: &mut Shader, start: String) -> Vec<String> {
        let k = self.k.from(shader.code.pure("k", start));
        [0, 1].map(|side| self.sources[side].fetch(shader, self.factors[side], &k)).concat()
    }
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
    let (operands, depth) = (Operands::new(shader, sums, sources, k), sums.tiling.depth);
    operands.fetch(shader, k.start.clone()).iter().for_each(|write| shader.code.line(write));
    let at = shader.code.open_for("k", &k.start, end, depth);
    shader.barrier();
    let writes = operands.fetch(shader, format!("{at} + {depth}"));
    sums.add(shader, operands.factors, "0");
    shader.barrier();
    writes.iter().for_each(|write| shader.code.line(write));
    shader.code.close();
}

/// Adds a product of only a few tiles' depth, over all of `k`.
pub fn add_product(shader: &mut Shader, sums: &Sums, sources: [&Source; 2], k: &Span) {
    let operands = Operands::new(shader, sums, sources, k);
    let at = shader.code.open_for("k", &k.start, &k.len, sums.tiling.depth);
    let writes = operands.fetch(shader, at);
    replace_tiles(shader, &writes);
    sums.add(shader, operands.factors, "0");
    shader.code.close();
}

/// The same for a left operand that is all in workgroup memory, from `k.start` on.
pub fn add_product_with(shader: &mut Shader, sums: &Sums, lhs: Factor, rhs: &Source, k: &Span) {
    let Tiling { depth, .. } = sums.tiling;
    let len = if lhs.along_rows { 4 * lhs.tile.quads } else { lhs.tile.rows };
    let factor = rhs.factor(shader, "rhs_tile", k, [sums.tiling.tile()[1], depth], sums);
    let first = shader.code.open_for("k", "0", &len.to_string(), depth);
    let k = k.from(shader.code.pure("k", format!("{} + {first}", k.start)));
    let writes = rhs.fetch(shader, factor, &k);
    replace_tiles(shader, &writes);
    sums.add(shader, [lhs, factor], &first);
    shader.code.close();
}

fn replace_tiles(shader: &mut Shader, writes: &[String]) {
    shader.barrier();
    writes.iter().for_each(|write| shader.code.line(write));
    shader.barrier();
}
