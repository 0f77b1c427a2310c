//! The pointwise part of a step, as [`Cell`] defines it, and its derivative.

use std::ops::Range;

use gradloom_kernel::Cell;

use crate::{
    routines::matrix::Matrix,
    simd::{
        Vector, VectorFunction,
        math::{sigmoid, tanh},
    },
};

/// Some units of some samples, with their part of a step's product.
pub struct Tile {
    pub cell: Cell,
    pub sums: Matrix,
    pub rows: Range<usize>,
    pub units: Range<usize>,
    pub hidden: usize,
}

/// One vector of a sample's units, in matrices that have a row of blocks for each sample.
struct Place {
    row: usize,
    unit: usize,
    count: usize,
    hidden: usize,
}

impl Tile {
    #[inline(always)]
    fn place<V: Vector>(&self, row: usize, unit: usize) -> Place {
        Place { row, unit, count: V::LANES.min(self.units.end - unit), hidden: self.hidden }
    }
}

impl Place {
    /// It reads a whole vector, for which memory has a margin.
    #[inline(always)]
    unsafe fn load<V: Vector>(&self, matrix: Matrix, block: usize) -> V {
        // SAFETY: the caller vouches for the block.
        unsafe { V::load(matrix.at(self.row, block * self.hidden + self.unit)) }
    }

    #[inline(always)]
    unsafe fn store<V: Vector, const N: usize>(&self, matrix: Matrix, blocks: [V; N]) {
        for (block, vector) in blocks.into_iter().enumerate() {
            let to = matrix.at(self.row, block * self.hidden + self.unit);
            // SAFETY: the caller vouches for the blocks.
            unsafe {
                if self.count == V::LANES {
                    vector.store(to)
                } else {
                    vector.store_first(to, self.count)
                }
            }
        }
    }
}

/// Finishes a step for one vector of units, whose sums have a vector for each gate.
pub struct Advance {
    pub tile: Tile,
    pub gates: Matrix,
    pub previous: Matrix,
    /// An LSTM's previous memory, or a GRU's bias.
    pub other: Matrix,
    pub output: Matrix,
    pub memory: Option<Matrix>,
    pub saved: Option<Matrix>,
}

impl VectorFunction for Advance {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Advance { tile, gates, other, .. } = self;
        for row in tile.rows.clone() {
            let (at, sums) =
                (tile.place::<V>(row, tile.units.start), tile.sums.at(row - tile.rows.start, 0));
            // SAFETY: the caller vouches for the tile in every matrix.
            unsafe {
                let h: V = at.load(self.previous, 0);
                let y =
                    [V::load(sums), V::load(sums.add(V::LANES)), V::load(sums.add(2 * V::LANES))];
                if let Some(memory) = self.memory {
                    let i = sigmoid(y[0].add(at.load(gates, 0)));
                    let f = sigmoid(y[1].add(at.load(gates, 1)));
                    let g = tanh(y[2].add(at.load(gates, 2)));
                    let o = sigmoid(V::load(sums.add(3 * V::LANES)).add(at.load(gates, 3)));
                    let c = at.load(other, 0);
                    let next = f.mul(c).add(i.mul(g));
                    at.store(memory, [next]);
                    at.store(self.output, [o.mul(tanh(next))]);
                    if let Some(saved) = self.saved {
                        at.store(saved, [h, i, f, g, o, c]);
                    }
                } else {
                    let r = sigmoid(y[0].add(at.load(other, 0)).add(at.load(gates, 0)));
                    let z = sigmoid(y[1].add(at.load(other, 1)).add(at.load(gates, 1)));
                    let y = y[2].add(at.load(other, 2));
                    let n = tanh(r.mul(y).add(at.load(gates, 2)));
                    at.store(self.output, [n.add(z.mul(h.sub(n)))]);
                    if let Some(saved) = self.saved {
                        at.store(saved, [h, r, z, n, y]);
                    }
                }
            }
        }
    }
}

/// Takes gradients back through a step. The sums are what the next step's product adds to those of
/// the output.
pub struct Retreat {
    pub tile: Tile,
    pub saved: Matrix,
    pub given: Matrix,
    /// The gradient that goes round the product: to an LSTM's memory, or to a GRU's output.
    pub carried: Matrix,
    pub of_gates: Matrix,
    pub of_products: Matrix,
}

/// The slope of a sigmoid, from its value.
#[inline(always)]
fn sigmoid_slope<V: Vector>(value: V) -> V {
    V::splat(1.0).sub(value).mul(value)
}

#[inline(always)]
fn tanh_slope<V: Vector>(value: V) -> V {
    V::splat(1.0).sub(value.mul(value))
}

impl VectorFunction for Retreat {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Retreat { tile, saved, .. } = self;
        for row in tile.rows.clone() {
            for unit in tile.units.clone().step_by(V::LANES) {
                let at = tile.place::<V>(row, unit);
                // SAFETY: the caller vouches for the tile in every matrix.
                unsafe {
                    let sum = V::load(tile.sums.at(row - tile.rows.start, unit - tile.units.start));
                    let (grad, carried): (V, V) =
                        (sum.add(at.load(self.given, 0)), at.load(self.carried, 0));
                    let gates: [V; 4] = [
                        at.load(saved, 1),
                        at.load(saved, 2),
                        at.load(saved, 3),
                        at.load(saved, 4),
                    ];
                    if tile.cell == Cell::Lstm {
                        let ([i, f, g, o], c) = (gates, at.load(saved, 5));
                        let squashed = tanh(f.mul(c).add(i.mul(g)));
                        let of_c = carried.add(grad.mul(o).mul(tanh_slope(squashed)));
                        let of_gates = [
                            of_c.mul(g).mul(sigmoid_slope(i)),
                            of_c.mul(c).mul(sigmoid_slope(f)),
                            of_c.mul(i).mul(tanh_slope(g)),
                            grad.mul(squashed).mul(sigmoid_slope(o)),
                        ];
                        at.store(self.of_gates, of_gates);
                        at.store(self.carried, [of_c.mul(f)]);
                    } else {
                        let ([r, z, n, y], h, grad) =
                            (gates, at.load::<V>(saved, 0), grad.add(carried));
                        let of_n = grad.sub(grad.mul(z)).mul(tanh_slope(n));
                        let of_z = grad.mul(h.sub(n)).mul(sigmoid_slope(z));
                        let of_r = of_n.mul(y).mul(sigmoid_slope(r));
                        at.store(self.of_gates, [of_r, of_z, of_n]);
                        at.store(self.of_products, [of_r, of_z, of_n.mul(r)]);
                        at.store(self.carried, [grad.mul(z)]);
                    }
                }
            }
        }
    }
}
