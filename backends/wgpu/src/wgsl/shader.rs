//! One shader under construction: its uniform words, the kernel's body, and the final text.

use gradloom_kernel::{DType, Guard, IndexMap, Instr, Kernel, Reg, Scalar, UnaryOp};

use super::bindings::Uses;
use super::code::Code;
use super::{Binding, Point, library, ops};

/// A 32-bit number that a shader reads from its uniform buffer rather than from its source.
#[derive(Clone, Copy, Debug)]
pub enum Word {
    /// A size, a stride or an offset.
    Fixed(i32),
    /// An offset plus an integer parameter.
    Shifted(i32, usize),
    /// One word of a parameter, cast to a type.
    Param(usize, DType, usize),
}

impl Word {
    /// The word's value in a launch.
    pub fn value(self, params: &[Scalar]) -> i32 {
        match self {
            Word::Fixed(value) => value,
            Word::Shifted(offset, param) => offset.wrapping_add(params[param].to_i64() as i32),
            Word::Param(param, DType::F32, _) => params[param].to_f32().to_bits() as i32,
            Word::Param(param, dtype, word) => {
                (params[param].cast(dtype).to_i64() >> (32 * word)) as i32
            }
        }
    }
}

/// The choices in a shader that depend on the adapter and the launch, not on the kernel.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// Whether every shift is a multiple of 4.
    pub aligned_shifts: bool,
    /// Whether a quad moves as two 64-bit integers, which is an optional feature.
    pub by_pairs: bool,
    /// Whether sines avoid a branch on their argument. lavapipe runs both sides of one anyway, and
    /// takes time exponential in the depth of the condition's expression to compile it.
    pub branchless: bool,
}

/// One dispatch.
#[derive(Clone, Debug)]
pub struct Step {
    /// The WGSL. Binding 0 is the uniform buffer.
    pub source: String,
    /// The storage buffers, from binding 1 on.
    pub bindings: Vec<Binding>,
    /// What the uniform buffer holds: a multiple of four words.
    pub words: Vec<Word>,
    /// How many workgroups have work. The shader ignores any more.
    pub groups: usize,
    /// The largest count that the shader keeps in an `i32`.
    pub largest: usize,
}

/// A compute shader for a kernel. Its code can use `group`, the number of the workgroup, and
/// `local`, that of the invocation within it.
pub struct Shader<'a> {
    pub kernel: &'a Kernel,
    pub types: Vec<DType>,
    pub code: Code,
    pub(super) dialect: Dialect,
    pub(super) uses: Vec<Uses>,
    /// Maps and guards that are equal share their words, and so their arithmetic.
    pub(super) maps: Vec<IndexMap>,
    pub(super) guards: Vec<Guard>,
    words: Vec<(String, Word)>,
    workgroup_arrays: String,
    largest: usize,
}

impl<'a> Shader<'a> {
    pub fn new(kernel: &'a Kernel, dialect: Dialect) -> Shader<'a> {
        Shader {
            kernel,
            types: kernel.types(),
            code: Code::new(),
            dialect,
            uses: vec![Uses::default(); kernel.buffers.len()],
            maps: Vec::new(),
            guards: Vec::new(),
            // `from_bits` relies on this word.
            words: vec![("zero".into(), Word::Fixed(0))],
            workgroup_arrays: String::new(),
            largest: 0,
        }
    }

    /// Declares a uniform word, once for each name, and gives the name back.
    pub fn word(&mut self, name: &str, word: Word) -> String {
        if self.words.iter().all(|(known, _)| known != name) {
            self.words.push((name.into(), word));
        }
        name.into()
    }

    /// A uniform word that holds a count.
    pub fn size(&mut self, name: &str, size: usize) -> String {
        self.largest = self.largest.max(size);
        self.word(name, Word::Fixed(size as i32))
    }

    /// Declares an array in workgroup memory, which starts with unspecified contents.
    pub fn workgroup_array(&mut self, name: &str, element: &str, len: usize) {
        self.workgroup_arrays += &format!("var<workgroup> {name}: array<{element}, {len}>;\n");
    }

    fn param(&mut self, param: usize, dtype: DType) -> String {
        let words: Vec<_> = (0..ops::word_count(dtype))
            .map(|word| {
                self.word(&format!("p{param}_{dtype}_{word}"), Word::Param(param, dtype, word))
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
            Instr::Gather { ref access, index, stride, limit } => {
                let first = self.index(&access.map, access.shift, point);
                let stride = self.word(&format!("gather{reg}_stride"), Word::Fixed(stride as i32));
                let last = self.size(&format!("gather{reg}_last"), limit - 1);
                let position = format!("{first} + clamp({}, 0, {last}) * {stride}", names[index]);
                self.load_at(access.buffer, &position)
            }
            Instr::Uniform(key, index) => {
                format!("random({}, {})", self.param(key, DType::I64), names[index])
            }
            Instr::Cast(to, a) => ops::cast(self.types[a], to, &names[a]),
            Instr::Unary(op @ (UnaryOp::Sin | UnaryOp::Cos), a) => {
                let reduce = if self.dialect.branchless {
                    "reduce_angle_branchless"
                } else {
                    "reduce_angle"
                };
                let angle = self.code.pure("r", format!("{reduce}({})", names[a]));
                ops::unary(op, DType::F32, &angle)
            }
            Instr::Unary(op, a) => ops::unary(op, self.types[a], &names[a]),
            Instr::Binary(op, a, b) => ops::binary(op, self.types[a], &names[a], &names[b]),
            Instr::Select(test, a, b) => {
                format!("select({}, {}, {})", names[b], names[a], names[test])
            }
            Instr::Reduce(..) | Instr::Product => unreachable!("a point knows the folds it uses"),
        }
    }

    /// The dispatch of `groups` workgroups of `group_size` invocations.
    pub fn finish(self, groups: usize, group_size: usize) -> Step {
        let mut words: Vec<_> = self.words.iter().map(|(_, word)| *word).collect();
        words.resize(words.len().next_multiple_of(4), Word::Fixed(0));
        let mut head = format!(
            "@group(0) @binding(0) var<uniform> words: array<vec4i, {}>;\n",
            words.len() / 4
        );
        let mut bindings = Vec::new();
        for (buffer, uses) in self.uses.iter().enumerate() {
            if *uses != Uses::default() {
                bindings.push(Binding { buffer, written: uses.written() });
                let dtype = self.kernel.buffers[buffer].dtype;
                head += &uses.declare(buffer, bindings.len(), dtype, self.dialect.by_pairs);
            }
        }
        head += &self.workgroup_arrays;
        let mut main = format!(
            "@compute @workgroup_size({group_size})\n\
             fn main(\n  \
               @builtin(workgroup_id) group_id: vec3u,\n  \
               @builtin(num_workgroups) grid: vec3u,\n  \
               @builtin(local_invocation_index) local_index: u32,\n\
             ) {{\n  \
               let group = i32(group_id.x) + i32(group_id.y) * i32(grid.x);\n  \
               let local = i32(local_index);\n"
        );
        for (at, (name, _)) in self.words.iter().enumerate().skip(1) {
            main += &format!("  let {name} = words[{}][{}];\n", at / 4, at % 4);
        }
        main += &self.code.finish();
        let functions = library::called_by(&format!("{head}{main}"));
        let source = format!("{head}\n{functions}{main}}}\n");
        Step { source, bindings, words, groups, largest: self.largest }
    }
}
