//! A shader that calls one hand-written function for each of its tasks.

use gradloom_kernel::DType;

use super::bindings::Uses;
use super::{BoundPages, Module, ShaderDispatch, Word, type_name};

const GROUP_SIZE: usize = 64;

/// Adjacent elements of a buffer.
#[derive(Clone, Debug)]
pub struct Region {
    pub buffer: usize,
    pub dtype: DType,
    pub start: usize,
    /// The pages that hold them, if the buffer has several.
    pub bound_pages: Option<BoundPages>,
}

/// A call of `function(task, …)` in the library, being written.
pub struct LibraryCall {
    module: Module,
    function: &'static str,
    arguments: Vec<String>,
}

impl LibraryCall {
    pub fn new(function: &'static str) -> LibraryCall {
        LibraryCall { module: Module::new(), function, arguments: vec!["task".into()] }
    }

    /// Adds the aliases and small functions that fit the library's function to a type.
    pub fn define(mut self, definitions: &str) -> LibraryCall {
        self.module.declare(definitions);
        self
    }

    /// Declares `load_{name}`, which counts from the start of the region.
    pub fn read(mut self, name: &str, region: &Region) -> LibraryCall {
        let (id, start) = self.bind(region, Uses { load: true, ..Uses::of(region.dtype, false) });
        let t = type_name(region.dtype);
        self.define(&format!("fn load_{name}(i: i32) -> {t} {{ return load{id}({start} + i); }}"))
    }

    /// Declares `store_{name}`, which counts from the start of the region.
    pub fn write(mut self, name: &str, region: &Region) -> LibraryCall {
        let (id, start) = self.bind(region, Uses { store: true, ..Uses::of(region.dtype, false) });
        let t = type_name(region.dtype);
        self.define(&format!("fn store_{name}(i: i32, v: {t}) {{ store{id}({start} + i, v); }}"))
    }

    /// Gives the name of the binding, which the buffer's number has no part in, and the start.
    fn bind(&mut self, region: &Region, uses: Uses) -> (String, String) {
        let id = self.module.bound().to_string();
        self.module.bind(region.buffer, &id, uses, region.bound_pages.as_ref());
        (id, self.module.position(region.start))
    }

    /// Passes counts as the next arguments.
    pub fn sizes(mut self, sizes: &[(&str, usize)]) -> LibraryCall {
        self.arguments.extend(sizes.iter().map(|&(name, size)| self.module.size(name, size)));
        self
    }

    /// Passes -1 or 1 as the next argument.
    pub fn sign(mut self, name: &str, negative: bool) -> LibraryCall {
        self.arguments.push(self.module.word(name, Word::Fixed(if negative { -1 } else { 1 })));
        self
    }

    pub fn finish(mut self, tasks: usize) -> ShaderDispatch {
        self.module.size("tasks", tasks);
        let statements = format!(
            "  let task = group * {GROUP_SIZE} + local;\n  if (task < tasks) {{ {}({}); }}\n",
            self.function,
            self.arguments.join(", "),
        );
        self.module.finish(&statements, tasks.div_ceil(GROUP_SIZE), GROUP_SIZE)
    }
}
