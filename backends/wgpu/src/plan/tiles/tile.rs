//! A matrix in workgroup memory.

use gradloom_kernel::DType;

use super::Quad;
use super::array::Array;
use super::sums::scalar_type;
use crate::plan::Tiling;
use crate::wgsl::Shader;

/// Rows of quads.
#[derive(Clone)]
pub struct Tile {
    /// Tiles that are not needed at the same time may share one.
    pub(super) array: Array,
    pub(super) rows: usize,
    /// The quads in a row.
    pub(super) quads: usize,
    pub(super) for_matrices: bool,
    /// Where it starts, if the array holds two.
    start: Option<String>,
}

/// A tile as one operand of a product.
#[derive(Clone)]
pub struct Factor {
    pub tile: Tile,
    /// Whether the sum runs along the tile's rows, rather than down its columns.
    pub along_rows: bool,
}

impl Factor {
    /// How far the sum runs.
    pub(super) fn depth(&self) -> usize {
        if self.along_rows { 4 * self.tile.quads } else { self.tile.rows }
    }
}

impl Tile {
    /// Declares a tile of what a tiling multiplies, for operands of a type.
    pub fn new(
        shader: &mut Shader,
        name: &'static str,
        [rows, columns]: [usize; 2],
        tiling: Tiling,
        dtype: DType,
    ) -> Tile {
        let for_matrices = tiling.matrices().is_some();
        let scalar = if for_matrices { "f16" } else { scalar_type(dtype) };
        let array = Array::new(shader, name, (scalar, 0), tiling);
        let tile = Tile { array, rows, quads: columns / 4, for_matrices, start: None };
        Array::new(shader, name, (scalar, tile.len() * (1 + usize::from(tiling.doubled))), tiling);
        tile
    }

    fn len(&self) -> usize {
        self.rows / 4 * self.band()
    }

    /// The first or the second tile of a doubled array, by an expression that is 0 or 1.
    pub(super) fn copy(&self, number: &str) -> Tile {
        Tile { start: Some(format!("{number} * {}", self.len())), ..self.clone() }
    }

    /// The quads from one row to the next. With the spare ones here and in [`Tile::band`], what
    /// neighbouring invocations read lies in different banks.
    pub(super) fn pitch(&self) -> usize {
        self.quads + if self.for_matrices { 2 } else { 0 }
    }

    /// The quads from one row to the fourth after it.
    pub(super) fn band(&self) -> usize {
        4 * self.pitch() + if self.for_matrices { 0 } else { 1 }
    }

    /// The position in the array of a place in the tile.
    pub(super) fn position(&self, shader: &mut Shader, place: String) -> String {
        let place = shader.code.pure("i", place);
        let Some(start) = &self.start else { return place };
        shader.code.pure("i", format!("{start} + {place}"))
    }

    /// The position in the array of a quad.
    pub(super) fn position_of(&self, shader: &mut Shader, [row, quad]: [&str; 2]) -> String {
        let skew = if self.for_matrices { String::new() } else { format!(" + ({row} >> 2u)") };
        self.position(shader, format!("{row} * {} + {quad}{skew}", self.pitch()))
    }

    /// Writes a vector of registers where a quad of sums came from.
    pub fn write(&self, shader: &mut Shader, Quad { row, column, .. }: &Quad, values: &str) {
        let at = self.position_of(shader, [row, &format!("({column} >> 2u)")]);
        shader.code.line(self.array.write(&at, &format!("vec4<{}>({values})", self.array.scalar)));
    }
}
