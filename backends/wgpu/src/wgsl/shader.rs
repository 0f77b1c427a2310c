//! The shader of a kernel under construction, and the kernel's body at a point.

use gradloom_kernel::{DType, Instr, Kernel, Reg, UnaryOp};

use super::bindings::Uses;
use super::code::Code;
use super::request::Maps;
use super::{Module, Point, Recipe, Request, Size, Template, Word, Workarounds, ops};

/// The choices in a shader that depend on the adapter, the launch and the plan, not on the kernel.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Dialect {
    /// Whether an invocation may take runs of four points.
    pub has_runs: bool,
    /// The type in the tiles of cooperative matrices, eight of which may move as one.
    pub matrices: Option<DType>,
    /// Whether every shift is a multiple of 4, or with octets of 8.
    pub aligned_shifts: bool,
    /// Whether a quad moves as two 64-bit integers, which is an optional feature.
    pub by_pairs: bool,
    /// Whether there are 64-bit integers.
    pub int64: bool,
    /// Whether `f16` is the device's own type.
    pub halves: bool,
    pub workarounds: Workarounds,
}

impl Dialect {
    /// Sets the type that matrices multiply. If that is `bf16`, it goes by the name `f16`.
    pub fn multiply_matrices(&mut self, dtype: DType) {
        self.matrices = Some(dtype);
        self.halves &= dtype == DType::F16;
    }
}

/// The line that marks a shader whose `f16` must become `bf16`.
pub const HAS_BFLOATS: &str = "// Here f16 stands for bf16.";

/// A compute shader for a kernel. Its code can use `group`, the number of the workgroup, and
/// `local`, that of the invocation within it.
pub struct Shader<'a> {
    pub kernel: &'a Kernel,
    pub types: Vec<DType>,
    pub code: Code,
    /// The invocations in a workgroup.
    pub group_size: usize,
    pub(super) dialect: Dialect,
    pub(super) uses: Vec<Uses>,
    pub(super) request: &'a Request<'a>,
    pub(super) all_maps: &'a Maps<'a>,
    /// The positions of the maps and the guards that have been used. Those that are equal share
    /// their words, and so their arithmetic.
    pub(super) maps: Vec<usize>,
    pub(super) guards: Vec<usize>,
    module: Module,
}

impl<'a> Shader<'a> {
    pub(super) fn new(request: &'a Request<'a>, all_maps: &'a Maps<'a>) -> Shader<'a> {
        let Request { kernel, dialect, .. } = *request;
        Shader {
            kernel,
            types: kernel.types(),
            code: Code::new(),
            group_size: 1,
            dialect,
            uses: kernel
                .buffers
                .iter()
                .map(|spec| Uses {
                    halves: dialect.halves,
                    ..Uses::of(spec.dtype, dialect.by_pairs)
                })
                .collect(),
            maps: Vec::new(),
            guards: Vec::new(),
            request,
            all_maps,
            module: Module::new(),
        }
    }

    /// Declares a uniform word, once for each name, and gives the name back.
    pub fn word(&mut self, name: &str, word: Recipe) -> String {
        self.module.word(name, word)
    }

    /// The size that the plan gives under a name.
    pub fn given(&self, name: &str) -> Size {
        let position = self.request.sizes.iter().position(|(known, _)| *known == name);
        Size::Given(position.expect("the plan gives the size"))
    }

    /// A uniform word that holds the count which the plan gives under its name.
    pub fn size(&mut self, name: &str) -> String {
        self.word(name, Recipe::Count(self.given(name)))
    }

    /// Declares an array in workgroup memory, or lengthens it. It starts with unspecified contents.
    pub fn workgroup_array(&mut self, name: &str, element: &str, len: usize) {
        self.module.workgroup_array(name, element, len);
    }

    /// Waits for the whole workgroup, and for its writes to workgroup memory.
    pub fn barrier(&mut self) {
        self.code.line("workgroupBarrier();");
    }

    /// A parameter of the launch, as a register. It is hidden from the driver, so it does not count
    /// as uniform, and no barrier may depend on it.
    pub fn param(&mut self, param: usize, dtype: DType) -> String {
        let words: Vec<_> = (0..ops::word_count(dtype))
            .map(|word| {
                let name = format!("p{param}_{dtype}_{word}");
                format!(
                    "opaque_word({})",
                    self.word(&name, Recipe::Known(Word::Param(param, dtype, word)))
                )
            })
            .collect();
        ops::from_words(dtype, &words)
    }

    /// The names of some registers at a point.
    pub fn evaluate(&mut self, regs: &[Reg], point: &Point) -> Vec<String> {
        let body = &self.kernel.body;
        let mut names = vec![String::new(); body.len()];
        point.known.iter().for_each(|(reg, name)| names[*reg].clone_from(name));
        let mut needed = vec![false; body.len()];
        regs.iter().for_each(|&reg| needed[reg] = true);
        for reg in (0..body.len()).rev() {
            needed[reg] &= names[reg].is_empty();
            if needed[reg] {
                body[reg].operands().into_iter().for_each(|operand| needed[operand] = true);
            }
        }
        for reg in (0..body.len()).filter(|&reg| needed[reg]) {
            let expression = self.instruction(reg, &names, point);
            names[reg] = self.code.pure("r", expression);
        }
        regs.iter().map(|&reg| names[reg].clone()).collect()
    }

    fn instruction(&mut self, reg: Reg, names: &[String], point: &Point) -> String {
        match self.kernel.body[reg] {
            Instr::Const(value, dtype) => ops::literal(value, dtype),
            Instr::Param(param, dtype) => self.param(param, dtype),
            Instr::Index(ref map) => self.index(map, None, point),
            Instr::Load(ref access, fill) => self.load(access, fill, point),
            Instr::Gather { ref access, index, .. } => {
                let first = self.index(&access.map, access.shift, point);
                let stride = self
                    .word(&format!("gather{reg}_stride"), Recipe::Wrapped(Size::GatherStride(reg)));
                let last =
                    self.word(&format!("gather{reg}_last"), Recipe::Count(Size::GatherLast(reg)));
                let position = format!("{first} + clamp({}, 0, {last}) * {stride}", names[index]);
                self.load_at(access.buffer, &position)
            }
            Instr::Uniform(key, index) => {
                format!("random({}, {})", self.param(key, DType::I64), names[index])
            }
            Instr::Cast(DType::F16, a) if self.dialect.halves => {
                format!("round_to_f16({})", ops::cast(self.types[a], DType::F32, &names[a]))
            }
            Instr::Cast(to, a) => ops::cast(self.types[a], to, &names[a]),
            Instr::Unary(op @ (UnaryOp::Sin | UnaryOp::Cos), a) => {
                let suffix = if self.types[a] == DType::F64 { "_f64" } else { "" };
                let angle = self.code.pure("r", format!("reduce_angle{suffix}({})", names[a]));
                ops::unary(op, self.types[a], &angle)
            }
            Instr::Unary(op, a) => ops::unary(op, self.types[a], &names[a]),
            Instr::Binary(op, a, b) => ops::binary(op, self.types[a], &names[a], &names[b]),
            Instr::Select(test, a, b) => {
                format!("select({}, {}, {})", names[b], names[a], names[test])
            }
            Instr::Reduce(..) | Instr::Product => unreachable!("a point knows the folds it uses"),
        }
    }

    pub fn finish(mut self) -> Template {
        if self.dialect.matrices == Some(DType::BF16) {
            self.module.declare(HAS_BFLOATS);
        }
        for (buffer, &uses) in self.uses.iter().enumerate().filter(|(_, uses)| uses.any()) {
            self.module.bind(
                buffer,
                &buffer.to_string(),
                uses,
                self.request.bound_pages[buffer].as_ref(),
            );
        }
        self.module.workarounds = self.dialect.workarounds;
        self.module.finish(&self.code.finish(), self.group_size)
    }
}
