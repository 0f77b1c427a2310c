//! A shader that calls one hand-written function for each of its tasks.

use std::{fmt::Display, hash::Hash};

use gradloom_kernel::DType;
use smallvec::SmallVec;

use super::bindings::Uses;
use super::template::Key;
use super::{
    BoundPages, Module, Recipe, ShaderDispatch, Size, Template, Templates, Workarounds, type_name,
};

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

/// What a call brings, apart from a size.
#[derive(Hash)]
enum Part {
    Region { dtype: DType, bound_pages: Option<BoundPages>, written: bool },
    Count,
    Sign,
}

/// A call of `function(task, …)` in the library, being described.
pub struct LibraryCall<D> {
    function: &'static str,
    definitions: D,
    parts: SmallVec<[(&'static str, Part); 8]>,
    /// A size for each part, and the buffer of each that is a region.
    values: SmallVec<[(usize, usize); 16]>,
}

impl<D: Display + Hash> LibraryCall<D> {
    /// `definitions` prints the aliases and small functions that fit the function to a type.
    pub fn new(function: &'static str, definitions: D) -> Self {
        LibraryCall { function, definitions, parts: SmallVec::new(), values: SmallVec::new() }
    }

    fn with(mut self, name: &'static str, part: Part, size: usize, buffer: usize) -> Self {
        self.parts.push((name, part));
        self.values.push((size, buffer));
        self
    }

    fn with_region(self, name: &'static str, region: &Region, written: bool) -> Self {
        let Region { buffer, dtype, start, bound_pages } = region.clone();
        self.with(name, Part::Region { dtype, bound_pages, written }, start, buffer)
    }

    /// Declares `load_{name}`, which counts from the start of the region.
    pub fn read(self, name: &'static str, region: &Region) -> Self {
        self.with_region(name, region, false)
    }

    /// Declares `store_{name}`, which counts from the start of the region.
    pub fn write(self, name: &'static str, region: &Region) -> Self {
        self.with_region(name, region, true)
    }

    /// Passes counts as the next arguments.
    pub fn sizes(self, sizes: &[(&'static str, usize)]) -> Self {
        sizes.iter().fold(self, |call, &(name, size)| call.with(name, Part::Count, size, 0))
    }

    /// Passes -1 or 1 as the next argument.
    pub fn sign(self, name: &'static str, negative: bool) -> Self {
        self.with(name, Part::Sign, if negative { usize::MAX } else { 1 }, 0)
    }

    pub fn dispatch(
        self,
        templates: &Templates,
        workarounds: Workarounds,
        tasks: usize,
    ) -> ShaderDispatch {
        let mut key = Key::default();
        ("library", self.function, &self.definitions, &self.parts, workarounds).hash(&mut key);
        let size_of = |size| match size {
            Size::Given(at) => self.values.get(at).map_or(tasks, |&(size, _)| size),
            _ => unreachable!("there is no kernel"),
        };
        let template = templates.get(&key, || self.template(workarounds));
        let mut dispatch = template.bind(tasks.div_ceil(GROUP_SIZE), size_of);
        dispatch.bindings.iter_mut().for_each(|it| it.buffer = self.values[it.buffer].1);
        dispatch
    }

    /// Its bindings name parts in the place of buffers. The size after the parts' is that of the tasks.
    fn template(&self, workarounds: Workarounds) -> Template {
        let (mut module, mut arguments) = (Module::new(), vec!["task".to_owned()]);
        module.workarounds = workarounds;
        module.declare(self.definitions.to_string());
        for (at, (name, part)) in self.parts.iter().enumerate() {
            let size = Size::Given(at);
            match *part {
                Part::Count => arguments.push(module.word(name, Recipe::Count(size))),
                Part::Sign => arguments.push(module.word(name, Recipe::Wrapped(size))),
                Part::Region { dtype, ref bound_pages, written } => {
                    let uses = Uses { load: !written, store: written, ..Uses::of(dtype, false) };
                    let (id, t) = (module.bound().to_string(), type_name(dtype));
                    module.bind(at, &id, uses, bound_pages.as_ref());
                    let i = format!("{} + i", module.unnamed_word(Recipe::Wrapped(size)));
                    module.declare(match written {
                        true => format!("fn store_{name}(i: i32, v: {t}) {{ store{id}({i}, v); }}"),
                        false => {
                            format!("fn load_{name}(i: i32) -> {t} {{ return load{id}({i}); }}")
                        }
                    });
                }
            }
        }
        module.word("tasks", Recipe::Count(Size::Given(self.parts.len())));
        let statements = format!(
            "  let task = group * {GROUP_SIZE} + local;\n  if (task < tasks) {{ {}({}); }}\n",
            self.function,
            arguments.join(", "),
        );
        module.finish(&statements, GROUP_SIZE)
    }
}
