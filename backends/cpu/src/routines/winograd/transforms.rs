//! The matrices of Winograd's algorithm. In one dimension, a tile is `Aᵀ ((G w) ⊙ (Bᵀ x))`, and the
//! weight's gradient `Gᵀ Σ (A y) ⊙ (Bᵀ x)`. Each is applied down a tile's columns and along its rows.

use crate::simd::Vector;

/// The most elements along a side of a transformed tile.
pub const MOST: usize = 6;

type Table = [[f32; MOST]; MOST];

/// A linear map from `FROM` elements to `TO`, for tiles that lie `STEP` apart.
pub trait Transform {
    const FROM: usize;
    const TO: usize;
    const STEP: usize;
    const TABLE: Table;

    /// It is unrolled, so that zeros and ones cost nothing.
    #[inline(always)]
    fn apply<V: Vector>(from: [V; MOST]) -> [V; MOST] {
        macro_rules! row {
            ($row:literal: $($col:literal)*) => {{
                let mut sum: Option<V> = None;
                $(
                    let factor = const { Self::TABLE[$row][$col] };
                    if factor != 0.0 {
                        let (term, scale) = (from[$col], V::splat(factor));
                        sum = Some(match sum {
                            None if factor == 1.0 => term,
                            None => term.mul(scale),
                            Some(sum) if factor == 1.0 => sum.add(term),
                            Some(sum) if factor == -1.0 => sum.sub(term),
                            Some(sum) => term.multiply_add(scale, sum),
                        });
                    }
                )*
                sum.unwrap_or(V::int(0))
            }};
            ($($row:literal)*) => { [$(row!($row: 5 4 3 2 1 0)),*] };
        }
        row!(0 1 2 3 4 5)
    }
}

/// For tiles of a side of 4, the polynomials are evaluated at 0, `±A`, `±B` and infinity. These round
/// several times less than 1 and 2 do.
const A: f32 = 0.625;
const B: f32 = 1.5;

const fn table<const ROWS: usize, const COLS: usize>(rows: [[f32; COLS]; ROWS]) -> Table {
    let (mut table, mut at) = ([[0.0; MOST]; MOST], 0);
    while at < ROWS * COLS {
        table[at / COLS][at % COLS] = rows[at / COLS][at % COLS];
        at += 1;
    }
    table
}

const fn transposed(from: Table) -> Table {
    let (mut table, mut at) = (from, 0);
    while at < MOST * MOST {
        table[at / MOST][at % MOST] = from[at % MOST][at / MOST];
        at += 1;
    }
    table
}

/// With tiles of 1 nothing is transformed, and so the result is the plain sum.
const IDENTITY: Table = table([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

/// `Bᵀ`
const fn of_input(tile: usize) -> Table {
    let (aa, bb) = (A * A, B * B);
    match tile {
        1 => IDENTITY,
        2 => table([
            [1.0, 0.0, -1.0, 0.0],
            [0.0, 1.0, 1.0, 0.0],
            [0.0, -1.0, 1.0, 0.0],
            [0.0, -1.0, 0.0, 1.0],
        ]),
        _ => [
            [aa * bb, 0.0, -aa - bb, 0.0, 1.0, 0.0],
            [0.0, -A * bb, -bb, A, 1.0, 0.0],
            [0.0, A * bb, -bb, -A, 1.0, 0.0],
            [0.0, -B * aa, -aa, B, 1.0, 0.0],
            [0.0, B * aa, -aa, -B, 1.0, 0.0],
            [0.0, aa * bb, 0.0, -aa - bb, 0.0, 1.0],
        ],
    }
}

/// `G`
const fn of_weight(tile: usize) -> Table {
    const fn at(point: f32, other: f32) -> [f32; 3] {
        let norm = 2.0 * point * point * (point * point - other * other);
        [1.0 / norm, point / norm, point * point / norm]
    }
    let last = [0.0, 0.0, 1.0];
    match tile {
        1 => IDENTITY,
        2 => table([[1.0, 0.0, 0.0], at(1.0, 0.0), at(-1.0, 0.0), last]),
        _ => table([
            [1.0 / (A * A * B * B), 0.0, 0.0],
            at(A, B),
            at(-A, B),
            at(B, A),
            at(-B, A),
            last,
        ]),
    }
}

/// `A`
const fn of_output(tile: usize) -> Table {
    const fn at(point: f32) -> [f32; 4] {
        [1.0, point, point * point, point * point * point]
    }
    match tile {
        1 => table([[1.0]; 3]),
        2 => table([[1.0, 0.0], [1.0, 1.0], [1.0, -1.0], [0.0, 1.0]]),
        _ => table([at(0.0), at(A), at(-A), at(B), at(-B), [0.0, 0.0, 0.0, 1.0]]),
    }
}

macro_rules! transforms {
    ($($name:ident: $from:expr, $to:expr, $step:expr, $table:expr;)*) => {$(
        pub struct $name<const TILE: usize>;

        impl<const TILE: usize> Transform for $name<TILE> {
            const FROM: usize = $from;
            const TO: usize = $to;
            const STEP: usize = $step;
            const TABLE: Table = $table;
        }
    )*};
}

transforms! {
    FromInput: TILE + 2, TILE + 2, TILE, of_input(TILE);
    FromWeight: 3, TILE + 2, 3, of_weight(TILE);
    FromOutput: TILE, TILE + 2, TILE, of_output(TILE);
    ToOutput: TILE + 2, TILE, TILE, transposed(of_output(TILE));
    ToWeight: TILE + 2, 3, 3, transposed(of_weight(TILE));
}
