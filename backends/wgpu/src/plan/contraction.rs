//! Shaders for contractions. Operands are loaded through their index maps, so a convolution is a
//! matrix product with no copy of its windows.

use std::ops::Range;

use gradloom_kernel::{Access, BackendError, Contraction, DType, Instr, Kernel, Scalar, Store};

use super::tiling::{Shape, TILE_DEPTH, Tiling};
use super::{MAX_COUNT, Plan, longest_run, points, rewrite, too_large};
use crate::wgsl::{Point, Shader, Step, type_name};

/// The last k axis is unrolled if it is at most this long, as the width of a window is.
const MAX_WINDOW: usize = 3;

/// The steps through a tile that are unrolled: enough to hide the loop, and quick to compile.
const UNROLLED_DEPTH: usize = 4;

/// An operand is worth a packed copy if each element takes part in this many products.
const MIN_USES_TO_PACK: usize = 256;

/// The most elements in a packed copy.
const MAX_PACKED: usize = 1 << 21;

/// With at most this many products, tiles save less than a dispatch costs, and take three times as
/// long to compile.
const MAX_TINY: usize = 1 << 13;

/// The batch, m, n and k axes.
fn groups(c: &Contraction) -> [Range<usize>; 4] {
    let (m, n, k) = (c.batch, c.batch + c.m, c.batch + c.m + c.n);
    [0..m, m..n, n..k, k..k + c.k]
}

impl Plan {
    pub(super) fn add_contraction(
        &mut self,
        kernel: &Kernel,
        c: &Contraction,
    ) -> Result<(), BackendError> {
        let dtype = kernel.buffers[c.lhs.buffer].dtype.widened();
        let tiny = points(kernel, 0..kernel.axes.len()) <= MAX_TINY && self.target.tiling.is_none();
        // With a group empty a tile would reuse next to nothing, and `i64` has no vectors.
        if tiny || c.m == 0 || c.n == 0 || c.k == 0 || dtype == DType::I64 {
            return self.add_loop(&rewrite::contraction_as_loop(kernel, c), true);
        }
        let [batch, m, n, k] = groups(c).map(|axes| points(kernel, axes));
        let (shape, k_axes) = (Shape { batch, m, n, k }, groups(c)[3].clone());
        if points(kernel, 0..k_axes.start).max(k) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let (mut kernel, mut c) = (kernel.clone(), c.clone());
        if self.target.software {
            let [batch_axes, m_axes, n_axes, _] = groups(&c);
            for (operand, side, uses) in [(&mut c.lhs, m_axes, n), (&mut c.rhs, n_axes, m)] {
                if uses >= MIN_USES_TO_PACK {
                    self.pack(&mut kernel, operand, [batch_axes.clone(), k_axes.clone(), side])?;
                }
            }
        }
        let c = &c;
        let tiling = Tiling::choose(shape, dtype, self.target);
        let last = kernel.axes[k_axes.end - 1];
        let depth = match tiling.team {
            Some(_) => TILE_DEPTH,
            None if last <= MAX_WINDOW => last,
            None if [&c.lhs, &c.rhs].iter().any(|a| a.map.strides[k_axes.end - 1] == 1) => {
                longest_run(&kernel, k_axes.clone())
            }
            None => 1,
        };
        let part_len = k.div_ceil(tiling.parts(shape, self.target)).next_multiple_of(depth);
        let parts = k.div_ceil(part_len);
        let cut = Cut { shape, tiling, depth, part_len, parts };
        if parts == 1 {
            self.steps.push(Tiles::start(self.shader(&kernel), c, cut).finish());
            return Ok(());
        }
        let scratch = self.scratch(&mut kernel, dtype, (batch * m * n).saturating_mul(parts));
        let partial = partial_products(&kernel, k_axes.start, scratch);
        self.steps.push(Tiles::start(self.shader(&partial), c, cut).finish());
        self.add_loop(&rewrite::sum_of_parts(&kernel, k_axes, scratch, parts), false)
    }

    /// Replaces an operand that cannot be loaded in quads by a dense copy that can. `order` has
    /// its batch axes, the k axes and its own.
    fn pack(
        &mut self,
        kernel: &mut Kernel,
        operand: &mut Access,
        order: [Range<usize>; 3],
    ) -> Result<(), BackendError> {
        let [_, k, side] = &order;
        let in_quads = |axes: &Range<usize>| {
            let strides = &operand.map.strides;
            longest_run(kernel, axes.clone()) == 4 && strides[axes.end - 1] == 1
        };
        let needless = operand.guards.is_empty() && (in_quads(k) || in_quads(side));
        let order: Vec<usize> = order.iter().cloned().flatten().collect();
        let len = order.iter().fold(1, |len: usize, &axis| len.saturating_mul(kernel.axes[axis]));
        // The copy must take the operand's binding, not one more.
        let bound =
            kernel.body.iter().filter_map(Instr::access).any(|a| a.buffer == operand.buffer);
        if needless || bound || longest_run(kernel, side.clone()) < 4 || len > MAX_PACKED {
            return Ok(());
        }
        let scratch = self.scratch(kernel, kernel.buffers[operand.buffer].dtype.widened(), len);
        let copy = rewrite::dense_copy(kernel, operand, &order, scratch);
        *operand = Access::new(scratch, rewrite::dense(&kernel.axes, order.into_iter()));
        self.add_loop(&copy, false)
    }
}

/// The contraction with no epilogue and one more axis, the part, that stores to `scratch`.
fn partial_products(kernel: &Kernel, outputs: usize, scratch: usize) -> Kernel {
    let mut partial = kernel.clone();
    // The part is the outermost axis of the scratch buffer, so its size is never used.
    partial.axes.push(1);
    let map = rewrite::dense(&partial.axes, std::iter::once(kernel.axes.len()).chain(0..outputs));
    partial.body = vec![Instr::Product];
    partial.stores = vec![Store { access: Access::new(scratch, map), value: 0 }];
    partial
}

/// How the work is divided.
#[derive(Clone, Copy)]
struct Cut {
    shape: Shape,
    tiling: Tiling,
    /// How far along k one iteration goes.
    depth: usize,
    part_len: usize,
    parts: usize,
}

/// An operand, and the axes along which only it varies.
#[derive(Clone)]
struct Side<'a> {
    operand: &'a Access,
    axes: Range<usize>,
    /// The name of the number of points along the axes.
    len: String,
    /// The first point of the task's tile.
    tile_start: String,
    /// The invocation's place among the `members` of its team along this side.
    member: String,
    members: usize,
    /// How many quads of points the invocation has outputs for.
    quads: usize,
}

impl Side<'_> {
    /// The first point of one of the invocation's quads. Those of a team interleave, so that
    /// neighbouring invocations touch neighbouring memory.
    fn quad_start(&self, quad: impl std::fmt::Display) -> String {
        format!("{} + ({} + {quad} * {}) * 4", self.tile_start, self.member, self.members)
    }
}

/// The shader of a contraction, being written.
struct Tiles<'a> {
    shader: Shader<'a>,
    cut: Cut,
    sides: [Side<'a>; 2],
    k_axes: Range<usize>,
    /// The task's batch and part.
    origin: Point,
    k_start: String,
    k_end: String,
    /// The type of four products.
    quad_type: String,
    /// For each of the invocation's rows, the variables that hold its quads of sums.
    sums: Vec<Vec<String>>,
}

impl<'a> Tiles<'a> {
    fn start(mut shader: Shader<'a>, c: &'a Contraction, cut: Cut) -> Tiles<'a> {
        let Cut { shape, tiling, .. } = cut;
        let [batch_axes, m_axes, n_axes, k_axes] = groups(c);
        let task = match tiling.team {
            Some(_) => "group".into(),
            None => format!("group * {} + local", cut.group_size()),
        };
        let (mut rest, tasks) = (shader.code.pure("task", task), shader.size("tasks", cut.tasks()));
        shader.code.line(format!("if ({rest} >= {tasks}) {{ return; }}"));
        let team = tiling.team.unwrap_or([1, 1]);
        let sides = [(1, "n", &c.rhs, n_axes, shape.n), (0, "m", &c.lhs, m_axes, shape.m)];
        let [n, m] = sides.map(|(side, name, operand, axes, len)| {
            let tile = tiling.tile()[side];
            let tiles = shader.size(&format!("{name}_tiles"), len.div_ceil(tile));
            let number;
            (rest, number) = shader.divide(&rest, &tiles);
            let member = match tiling.team {
                Some(_) => {
                    shader.code.pure(name, format!("local {} {}", ["/", "%"][side], team[1]))
                }
                None => "0".into(),
            };
            Side {
                operand,
                axes,
                len: shader.size(&format!("{name}_len"), len),
                tile_start: shader.code.pure(name, format!("{number} * {tile}")),
                member,
                members: team[side],
                quads: tiling.registers[side] / 4,
            }
        });
        let mut origin = Point::origin(shader.kernel.axes.len());
        let (mut k_start, mut k_end) = ("0".into(), shader.size("k_len", shape.k));
        if cut.parts > 1 {
            let batches = shader.size("batches", shape.batch);
            let (part, part_len);
            ((part, rest), part_len) =
                (shader.divide(&rest, &batches), shader.size("part_len", cut.part_len));
            origin = shader.run(&origin, k_axes.end..k_axes.end + 1, &part, 1).remove(0);
            k_start = shader.code.pure("k", format!("{part} * {part_len}"));
            k_end =
                shader.code.pure("k", format!("{k_start} + min({part_len}, {k_end} - {k_start})"));
        }
        let origin = shader.run(&origin, batch_axes, &rest, 1).remove(0);
        let quad_type = format!("vec4<{}>", type_name(shader.kernel.buffers[c.lhs.buffer].dtype));
        let zero = format!("{quad_type}()");
        let row = |_| (0..n.quads).map(|_| shader.code.variable("sum", &zero)).collect();
        let sums = (0..4 * m.quads).map(row).collect();
        Tiles { shader, cut, sides: [m, n], k_axes, origin, k_start, k_end, quad_type, sums }
    }

    fn finish(mut self) -> Step {
        let k = self.shader.code.open_for("k", &self.k_start, &self.k_end, self.cut.depth);
        let tasks_in_group = match self.cut.tiling.team {
            Some(_) => {
                self.multiply_shared(&k);
                1
            }
            None => {
                self.multiply_direct(&k);
                self.cut.group_size()
            }
        };
        self.shader.code.close();
        self.epilogue();
        self.shader.finish(self.cut.tasks().div_ceil(tasks_in_group), self.cut.group_size())
    }

    /// Four points along a side. Those past its end repeat earlier ones: their sums are not stored.
    fn quad(&mut self, side: &Side, start: &str) -> Vec<Point> {
        let run = longest_run(self.shader.kernel, side.axes.clone());
        let start = self.shader.code.pure("i", start.into());
        let points = (0..4).step_by(run).flat_map(|lane| {
            let index = format!("min({start} + {lane}, {} - {run})", side.len);
            self.shader.run(&self.origin, side.axes.clone(), &index, run)
        });
        points.collect()
    }

    /// The operand at four points along its side, and at one along k.
    fn load_quad(&mut self, side: &Side, quad: &[Point], k: &Point) -> String {
        let load = |point: &Point| {
            self.shader.load(side.operand, Scalar::Int(0), &point.with(self.k_axes.clone(), k))
        };
        let values = Vec::from_iter(quad.iter().map(load)).join(", ");
        self.shader.code.pure("q", format!("vec4({values})"))
    }

    /// Adds the outer product of quads of the two operands to the sums.
    fn multiply(&mut self, [lhs, rhs]: [Vec<String>; 2]) {
        for (row, sums) in self.sums.iter().enumerate() {
            for (sum, rhs) in sums.iter().zip(&rhs) {
                self.shader.code.line(format!("{sum} += {}[{}] * {rhs};", lhs[row / 4], row % 4));
            }
        }
    }

    fn multiply_direct(&mut self, k: &str) {
        for k in self.shader.run(&self.origin, self.k_axes.clone(), k, self.cut.depth) {
            let quads = self.sides.clone().map(|side| {
                let load = |quad| {
                    let quad = self.quad(&side, &side.quad_start(quad));
                    self.load_quad(&side, &quad, &k)
                };
                (0..side.quads).map(load).collect()
            });
            self.multiply(quads);
        }
    }

    fn multiply_shared(&mut self, k: &str) {
        let [m, n] = self.sides.clone();
        let sides = [("lhs_tile", m), ("rhs_tile", n)];
        sides.iter().for_each(|(tile, side)| self.fill_tile(tile, side, k));
        self.shader.code.line("workgroupBarrier();");
        let first = self.shader.code.open_for("k", "0", &TILE_DEPTH.to_string(), UNROLLED_DEPTH);
        for k in 0..UNROLLED_DEPTH {
            let quads = sides.each_ref().map(|(tile, side)| {
                let start = format!("{} + {first} * {}", side.member, pitch(side));
                let start = self.shader.code.pure("i", start);
                let read = |quad| {
                    let offset = k * pitch(side) + quad * side.members;
                    self.shader.code.here("q", &format!("{tile}[{start} + {offset}]"))
                };
                (0..side.quads).map(read).collect()
            });
            self.multiply(quads);
        }
        self.shader.code.close();
        self.shader.code.line("workgroupBarrier();");
    }

    /// Copies an operand's tile to workgroup memory, in blocks of a quad by a run along k.
    fn fill_tile(&mut self, tile: &str, side: &Side, k: &str) {
        self.shader.workgroup_array(tile, &self.quad_type, TILE_DEPTH * pitch(side));
        let adjacent = |axes: &Range<usize>| side.operand.map.strides[axes.end - 1].abs() == 1;
        let along_k = adjacent(&self.k_axes) && !adjacent(&side.axes);
        let whole_quads = longest_run(self.shader.kernel, self.k_axes.clone()) == 4;
        let run = if along_k && whole_quads && side.operand.guards.is_empty() { 4 } else { 1 };
        let (quads, runs) = (side.quads * side.members, TILE_DEPTH / run);
        let group_size = self.cut.group_size();
        for first in (0..quads * runs).step_by(group_size) {
            // The group's size is a multiple of both counts, so one coordinate stays put.
            let (quad, depth) = match along_k {
                true => (format!("local / {runs} + {}", first / runs), format!("local % {runs}")),
                false => {
                    (format!("local % {quads}"), format!("local / {quads} + {}", first / quads))
                }
            };
            let quad = self.shader.code.pure("i", quad);
            let depth = self.shader.code.pure("i", format!("({depth}) * {run}"));
            let points = self.quad(side, &format!("{} + {quad} * 4", side.tile_start));
            let mut at = self.shader.code.pure("k", format!("{k} + {depth}"));
            let idle = quads * runs - first < group_size;
            if idle {
                self.shader.code.open_if(&format!("local < {}", quads * runs - first));
                at = self.shader.code.here("k", &at);
            }
            let index = format!("min({at}, k_len - {run})");
            let along = self.shader.run(&self.origin, self.k_axes.clone(), &index, run);
            for (lane, k) in along.iter().enumerate() {
                let values = self.load_quad(side, &points, k);
                let place = format!("{tile}[({depth} + {lane}) * {} + {quad}]", pitch(side));
                let zero = format!("{}()", self.quad_type);
                self.shader.code.line(format!("{place} = select({zero}, {values}, {at} < k_len);"));
            }
            if idle {
                self.shader.code.close();
            }
        }
    }

    /// Runs the body on the sums. It loops over the rows to keep the shader short, and rotates
    /// them through the first row's variables, since an indexed array would leave the registers.
    fn epilogue(&mut self) {
        let (kernel, [m, n]) = (self.shader.kernel, self.sides.clone());
        let stores: Vec<_> = kernel.stores.iter().collect();
        let products = (0..kernel.body.len()).filter(|&reg| kernel.body[reg] == Instr::Product);
        let i = self.shader.code.open_for("row", "0", &self.sums.len().to_string(), 1);
        let row = format!("{} + ({i} & 3)", m.quad_start(format!("({i} >> 2u)")));
        let row = self.shader.code.pure("m", row);
        self.shader.code.line(format!("if ({row} >= {}) {{ break; }}", m.len));
        let row = self.shader.run(&self.origin, m.axes.clone(), &row, 1).remove(0);
        let run = longest_run(kernel, n.axes.clone());
        for (quad, sum) in self.sums[0].clone().iter().enumerate() {
            let start = self.shader.code.pure("i", n.quad_start(quad));
            let mut points = self.quad(&n, &start);
            for (lane, point) in points.iter_mut().enumerate() {
                *point = point.with(m.axes.clone(), &row);
                let product = self.shader.code.here("r", &format!("{sum}[{lane}]"));
                point.known.extend(products.clone().map(|reg| (reg, product.clone())));
            }
            for (number, points) in points.chunks(run).enumerate() {
                self.shader.code.open_if(&format!("{start} + {} < {}", number * run, n.len));
                self.shader.store(&stores, points);
                self.shader.code.close();
            }
        }
        for rows in self.sums.windows(2) {
            for (sum, next) in rows[0].iter().zip(&rows[1]) {
                self.shader.code.line(format!("{sum} = {next};"));
            }
        }
        self.shader.code.close();
    }
}

/// The quads from one k to the next in a tile. The spare one spreads writes over the banks.
fn pitch(side: &Side) -> usize {
    side.quads * side.members + 1
}

impl Cut {
    fn tasks(self) -> usize {
        self.tiling.tiles(self.shape).saturating_mul(self.parts)
    }

    fn group_size(self) -> usize {
        self.tiling.team.map_or(32, |[m, n]| m * n)
    }
}
