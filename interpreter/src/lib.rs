//! Runs the ops of a spec with no compiler. A call records what the generated function would, so it
//! has the same gradients and fuses in the same way.

#![forbid(unsafe_code)]

mod arguments;
mod backward;
mod forward;
mod steps;

use std::{fmt, fs, path::Path, sync::Arc, thread};

use gradloom_codegen::{Source, program::Program};
use gradloom_ops::{
    Error, ErrorKind, Result, Tensor,
    extend::intern,
    registry::{Arg, ToArg},
};

/// The ops of specs that have been loaded. Clones are handles to the same ops.
#[derive(Clone)]
pub struct LoadedOps(Arc<Loaded>);

struct Loaded {
    program: Program,
    /// The name of each op, and that of its grad node.
    names: Vec<[&'static str; 2]>,
}

/// Reads a spec that has no Rust rules.
pub fn load_ops(path: impl AsRef<Path>) -> Result<LoadedOps> {
    let path = path.as_ref();
    let text = fs::read_to_string(path).map_err(|error| Error::file(path, error))?;
    LoadedOps::from_specs(&[(&path.to_string_lossy(), &text)])
}

impl LoadedOps {
    /// The ops of specs that share a namespace, each given by a name for messages and its text.
    pub fn from_specs(specs: &[(&str, &str)]) -> Result<LoadedOps> {
        let check = || {
            Program::new(&Vec::from_iter(specs.iter().map(|&(name, text)| Source { name, text })))
        };
        // The parser keeps all that it reads until its thread ends.
        let program = match cfg!(target_family = "wasm") {
            true => check(),
            false => thread::scope(|scope| {
                let parser =
                    thread::Builder::new().stack_size(16 << 20).spawn_scoped(scope, check)?;
                Ok::<_, Error>(
                    parser.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                )
            })?,
        };
        let program = program.map_err(|fault| Error::new(ErrorKind::File, fault))?;
        let names =
            program.ops.iter().map(|op| [intern(&op.label), intern(&op.grad_node)]).collect();
        Ok(LoadedOps(Arc::new(Loaded { program, names })))
    }

    /// The name of each op, without its namespace.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.program.ops.iter().filter(|op| !op.internal).map(|op| &*op.name)
    }

    /// Calls an op with its first arguments. An op that works in place gives its first argument.
    #[track_caller]
    pub fn call(&self, name: &str, arguments: &[&dyn ToArg]) -> Result<Vec<Tensor>> {
        self.call_with(name, arguments, &[])
    }

    /// The same, with more arguments by name.
    #[track_caller]
    pub fn call_with(
        &self,
        name: &str,
        arguments: &[&dyn ToArg],
        named: &[(&str, &dyn ToArg)],
    ) -> Result<Vec<Tensor>> {
        let ops = &self.0.program.ops;
        let position =
            ops.iter().position(|op| !op.internal && (op.name == name || op.label == name));
        let position = position.ok_or_else(|| {
            let known = Vec::from_iter(self.names()).join(", ");
            Error::new(
                ErrorKind::UnknownOp,
                format_args!("unknown op `{name}`: the spec has {known}"),
            )
        })?;
        let op = &ops[position];
        let refusal = |cause: String| Error::new(ErrorKind::Argument, cause).about(&op.label);
        let (mut values, count) =
            (Vec::from_iter(arguments.iter().map(|it| it.to_arg())), op.params.len());
        if values.len() > count {
            return Err(refusal(format!(
                "it takes {count} arguments, but is given {}",
                values.len()
            )));
        }
        values.resize(count, Arg::None);
        for (name, value) in named {
            let at = op.params.iter().position(|param| param.name == *name);
            let at = at.ok_or_else(|| refusal(format!("it has no parameter `{name}`")))?;
            if !matches!(std::mem::replace(&mut values[at], value.to_arg()), Arg::None) {
                return Err(refusal(format!("`{name}` is given twice")));
            }
        }
        forward::call(self, position, values)
    }

    /// What the bindings make their functions from.
    #[doc(hidden)]
    pub fn program(&self) -> &Program {
        &self.0.program
    }
}

impl fmt::Debug for LoadedOps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
