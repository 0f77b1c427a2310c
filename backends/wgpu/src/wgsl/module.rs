//! What surrounds a shader's statements: its uniform words, its bindings and its entry point.

use std::ops::Range;

use gradloom_kernel::{DType, Scalar};

use super::bindings::Uses;
use super::code::tokens;
use super::{Binding, Recipe, Source, Template, Workarounds, library};
use crate::IN_BROWSER;

/// A 32-bit number that a shader reads from its uniform buffer rather than from its source.
#[derive(Clone, Copy, Debug, PartialEq)]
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
            Word::Param(param, DType::F64, word) => {
                (params[param].to_f64().to_bits() >> (32 * word)) as i32
            }
            Word::Param(param, dtype, word) => {
                (params[param].cast(dtype).to_i64() >> (32 * word)) as i32
            }
        }
    }
}

/// One dispatch.
#[derive(Clone, Debug)]
pub struct ShaderDispatch {
    /// The WGSL. Binding 0 is the uniform buffer.
    pub source: Source,
    /// The storage buffers, from binding 1 on.
    pub bindings: Vec<Binding>,
    /// What the uniform buffer holds: a multiple of four words. The last two are the number of its
    /// first workgroup, and that after its last.
    pub words: Vec<Word>,
    /// How many workgroups have work. The shader ignores any more.
    pub groups: usize,
    /// The largest count that the shader keeps in an `i32`.
    pub largest: usize,
    /// The size of its workgroup memory.
    pub workgroup_bytes: usize,
    /// The invocations in a workgroup.
    pub group_size: usize,
    /// About how long it takes on a slow adapter of the target's type.
    pub seconds: f64,
    /// The part of that which one invocation takes, however many others run beside it.
    pub serial_seconds: f64,
}

/// The seconds that some work takes on a slow adapter.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// If it keeps the whole adapter busy.
    pub shared: f64,
    /// If one invocation does all of it.
    pub alone: f64,
}

impl ShaderDispatch {
    /// Sets its time, for a workload that its invocations share evenly.
    pub fn estimate(&mut self, workload: Workload) {
        self.serial_seconds = workload.alone / (self.groups as f64 * self.group_size as f64);
        self.seconds = workload.shared + self.serial_seconds;
    }

    /// Corrects its time, where the busiest invocation takes so many seconds.
    pub fn serialise(&mut self, seconds: f64) {
        self.seconds += seconds - self.serial_seconds;
        self.serial_seconds = seconds;
    }

    /// The dispatch of some of its workgroups.
    pub fn part(&self, groups: Range<usize>) -> ShaderDispatch {
        let (mut part, share) = (self.clone(), groups.len() as f64 / self.groups as f64);
        let bounds = part.words.last_chunk_mut().expect("the words end with the range");
        *bounds = [groups.start, groups.end].map(|group| Word::Fixed(group as i32));
        part.groups = groups.len();
        part.seconds = self.serial_seconds + share * (self.seconds - self.serial_seconds);
        part
    }
}

/// The pages that a shader may touch of a buffer that is too large for one binding.
#[derive(Clone, Debug, Hash)]
pub struct BoundPages {
    /// The elements in a page, a power of two.
    pub page_len: usize,
    /// In ascending order, and at least one.
    pub pages: Vec<usize>,
}

/// The declarations of a shader.
pub struct Module {
    words: Vec<(String, Recipe)>,
    bindings: Vec<Binding>,
    declarations: String,
    /// The name, the element and the length of each array in workgroup memory.
    arrays: Vec<(String, String, usize)>,
    pub(super) workarounds: Workarounds,
}

fn place_of_word(at: usize) -> String {
    format!("words[{}][{}]", at / 4, at % 4)
}

impl Module {
    pub fn new() -> Module {
        Module {
            words: Vec::new(),
            bindings: Vec::new(),
            declarations: String::new(),
            arrays: Vec::new(),
            workarounds: Workarounds::default(),
        }
    }

    /// Declares a uniform word for the entry point, once for each name, and gives the name back.
    pub fn word(&mut self, name: &str, word: Recipe) -> String {
        if self.words.iter().all(|(known, _)| known != name) {
            self.words.push((name.into(), word));
        }
        name.into()
    }

    /// An expression for a position in a buffer, which any function can use.
    pub fn position(&mut self, position: usize) -> String {
        self.unnamed_word(Recipe::Known(Word::Fixed(position as i32)))
    }

    /// An expression for a uniform word, which any function can use.
    pub fn unnamed_word(&mut self, word: Recipe) -> String {
        self.words.push((String::new(), word));
        place_of_word(self.words.len() - 1)
    }

    /// Adds a line outside all functions.
    pub fn declare(&mut self, line: impl AsRef<str>) {
        self.declarations.extend([line.as_ref(), "\n"]);
    }

    /// Declares an array of numbers or of quads in workgroup memory, or lengthens it.
    pub fn workgroup_array(&mut self, name: &str, element: &str, len: usize) {
        match self.arrays.iter_mut().find(|(known, ..)| known == name) {
            Some((.., known)) => *known = len.max(*known),
            None => self.arrays.push((name.into(), element.into(), len)),
        }
    }

    /// How many storage bindings there are so far.
    pub(super) fn bound(&self) -> usize {
        self.bindings.len()
    }

    /// Binds an array of bare words. Its place among the bindings stands for its buffer.
    pub fn bind_words(&mut self, name: &str, written: bool) {
        self.bindings.push(Binding { buffer: self.bindings.len(), page: 0, written });
        let (slot, mode) = (self.bindings.len(), if written { "read_write" } else { "read" });
        self.declare(format!(
            "@group(0) @binding({slot}) var<storage, {mode}> {name}: array<u32>;"
        ));
    }

    /// Binds a buffer or some pages of it, and declares `load{name}` and its like.
    pub(super) fn bind(
        &mut self,
        buffer: usize,
        name: &str,
        uses: Uses,
        bound_pages: Option<&BoundPages>,
    ) {
        let bind_page = |module: &mut Module, page: usize, name: &str| {
            module.bindings.push(Binding { buffer, page, written: uses.written() });
            module.declarations += &uses.declare(name, module.bindings.len());
        };
        let Some(BoundPages { page_len, pages }) = bound_pages else {
            return bind_page(self, 0, name);
        };
        for (number, &page) in pages.iter().enumerate() {
            bind_page(self, page, &format!("{name}_{number}"));
        }
        let mask = self.position(page_len - 1);
        let starts = Vec::from_iter(pages[1..].iter().map(|page| self.position(page * page_len)));
        self.declarations += &uses.declare_choice(name, &mask, &starts);
    }

    /// The shader for workgroups of `group_size` invocations that run `statements`.
    /// These can use `group`, the number of the workgroup, and `local`, that within it. On a
    /// device with subgroups they can use `subgroup_id` too.
    pub fn finish(self, statements: &str, group_size: usize) -> Template {
        let mut words: Vec<_> = self.words.iter().map(|(_, word)| *word).collect();
        words.resize((words.len() + 2).next_multiple_of(4) - 1, Recipe::Known(Word::Fixed(0)));
        words.push(Recipe::Groups);
        let [first, end] = [2, 1].map(|back| place_of_word(words.len() - back));
        let mut head = format!(
            "@group(0) @binding(0) var<uniform> words: array<vec4i, {}>;\nvar<private> zero: u32;\n{}",
            words.len() / 4,
            self.declarations,
        );
        let mut workgroup_bytes = 0;
        for (name, element, len) in &self.arrays {
            head += &format!("var<workgroup> {name}: array<{element}, {len}>;\n");
            workgroup_bytes += (len * element_bytes(element)).next_multiple_of(16);
        }
        let subgroup = match statements.contains("subgroup_id") {
            true => "  @builtin(subgroup_id) subgroup_id: u32,\n",
            false => "",
        };
        let mut main = format!(
            "@compute @workgroup_size({group_size})\n\
             fn main(\n  \
               @builtin(workgroup_id) group_id: vec3u,\n  \
               @builtin(num_workgroups) grid: vec3u,\n  \
               @builtin(local_invocation_index) local_index: u32,\n\
             {subgroup}) {{\n  \
               zero = group_id.z * 0x9e3779b1u;\n  \
               let group = {first} + i32(group_id.x) + i32(group_id.y) * i32(grid.x);\n  \
               if (group >= {end}) {{ return; }}\n  \
               let local = i32(local_index);\n"
        );
        for (at, (name, _)) in self.words.iter().enumerate().filter(|(_, w)| !w.0.is_empty()) {
            main += &format!("  let {name} = {};\n", place_of_word(at));
        }
        main += statements;
        let functions = library::called_by(&format!("{head}{main}"), self.workarounds);
        let source = with_extensions(format!("{head}\n{functions}{main}}}\n"));
        let (source, bindings) = (source[..].into(), self.bindings);
        Template { source, bindings, words, workgroup_bytes, group_size }
    }
}

fn element_bytes(element: &str) -> usize {
    match element {
        "f16" => 2,
        "vec4<f16>" => 8,
        _ if element.starts_with("vec4") => 16,
        _ => 4,
    }
}

/// Enables the extensions whose names a shader uses.
fn with_extensions(mut source: String) -> String {
    let extensions = [
        ("wgpu_f64", &["f64"][..]),
        ("f16", &["f16", "vec4h"]),
        ("wgpu_cooperative_matrix", &["coopMultiplyAdd"]),
        // Browsers require this one, and naga rejects it.
        ("subgroups", if IN_BROWSER { &["subgroupShuffle", "subgroupShuffleXor"] } else { &[] }),
    ];
    for (extension, names) in extensions {
        let code = source.lines().filter(|line| !line.starts_with("//"));
        if names.iter().any(|name| source.contains(name))
            && code.flat_map(tokens).any(|token| names.contains(&token))
        {
            source.insert_str(0, &format!("enable {extension};\n"));
        }
    }
    source
}
