//! Prints a catalog for Python: a module with a function and a method for each op, and its stubs.

mod module;
mod stubs;
mod types;

use std::collections::HashSet;

use heck::ToUpperCamelCase;

use crate::{
    Catalog, GeneratedFile,
    bindings::{Binding, Names, Results, words},
    op::Op,
    signature::{Param, Type},
};

const KEYWORDS: &str = "
    and as assert async await break class continue def del elif else except finally for from global
    if import in is lambda nonlocal not or pass raise return try while with yield";

/// The names that the generated files use themselves, which an op must therefore not shadow.
const NEEDED: &str = "annotations bool float int overload staticmethod str tuple";

/// Turns off the linter's rules for generated files, whose layout comes from the generator and
/// whose names come from the specs.
const LINTS: &str = "# ruff: noqa: E501, E741, E743\n# fmt: off\n";

/// The function of one op.
struct Function<'a> {
    binding: Binding<'a>,
    /// The name of each parameter.
    params: Vec<String>,
    /// Its name as a method, unless it is a user's op and a built-in one has that.
    method: Option<String>,
    /// The class of its results, if they have names.
    results: Option<NamedResults>,
}

struct NamedResults {
    class: String,
    fields: Vec<String>,
}

/// The keywords, and the names of the package and of `Tensor` that are written by hand.
fn reserved() -> Names {
    let mut names: Vec<_> = words(KEYWORDS).chain(words(NEEDED)).collect();
    for &(file, text) in gradloom_python_package::FILES {
        match file {
            "__init__.py" => names.extend(text.lines().filter_map(global)),
            "_native.pyi" => names.extend(members(text, "class TensorBase")),
            "_tensor.py" => names.extend(members(text, "class Tensor(")),
            _ => {}
        }
    }
    names.into_iter().collect()
}

/// The name that a line imports or assigns.
fn global(line: &str) -> Option<&str> {
    let imported = line.split_once(" as ").map(|(_, name)| name);
    imported.or(line.split_once(" = ").map(|(name, _)| name))
}

/// The methods and attributes of the class whose first line starts so.
fn members<'a>(text: &'a str, class: &'a str) -> impl Iterator<Item = &'a str> {
    let after = text.lines().skip_while(move |line| !line.starts_with(class)).skip(1);
    let body = after.take_while(|line| line.is_empty() || line.starts_with(' '));
    body.filter_map(|line| {
        let statement = line.strip_prefix("    ")?;
        let name = words(statement.strip_prefix("def ").unwrap_or(statement)).next()?;
        (statement.starts_with("def ") || statement.starts_with(name)).then_some(name)
    })
}

/// Names for parameters or fields. `self` is kept for the receiver of a method.
fn local_names<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut taken: Names = words(KEYWORDS).chain(["self"]).collect();
    names.map(|name| taken.take(name, |_| false)).collect()
}

impl Catalog {
    /// `_generated.py` and its stubs, with the built-in ops and the user's.
    pub(crate) fn to_python(&self) -> [GeneratedFile; 2] {
        let functions = self.python_functions();
        [("_generated.py", module::print(&functions)), ("_generated.pyi", stubs::print(&functions))]
            .map(|(name, text)| GeneratedFile { name: name.into(), text: format!("{LINTS}{text}") })
    }

    /// Where a user's op has the name of a built-in one, it gets the function, and the built-in
    /// one keeps the method, as in Rust.
    fn python_functions(&self) -> Vec<Function<'_>> {
        let (mut names, forms) = (reserved(), |_: &Op| -> &[&str] { &[""] });
        let own = match self.namespace() {
            None => Vec::new(),
            namespace => self.bindings(namespace, &mut names, forms, |_, stem| stem.into()),
        };
        let taken: HashSet<_> = own.iter().map(|binding| binding.name("")).collect();
        let is_hidden =
            |op: &Op| taken.contains(&op.name) || taken.contains(&format!("{}_", op.name));
        let builtin = self.bindings(None, &mut names, forms, |op, stem| match is_hidden(op) {
            true => format!("builtin_{stem}"),
            false => stem.into(),
        });
        let (mut methods, mut functions) = (HashSet::new(), Vec::new());
        for binding in builtin.into_iter().chain(own) {
            let op = binding.op;
            let method = if op.namespace.is_none() { op.name.clone() } else { binding.name("") };
            let results = match binding.results() {
                Results::Named(fields) => Some(NamedResults {
                    class: names
                        .take(&format!("{}Result", op.name.to_upper_camel_case()), |_| false),
                    fields: local_names(fields.iter()),
                }),
                _ => None,
            };
            functions.push(Function {
                params: local_names(binding.params().iter().map(|param| &param.name)),
                method: methods.insert(method.clone()).then_some(method),
                results,
                binding,
            });
        }
        functions
    }
}

impl Function<'_> {
    fn name(&self) -> String {
        self.binding.name("")
    }

    /// Whether its method takes the tensor as the first argument, and is not a static one.
    fn has_receiver(&self) -> bool {
        let first = self.binding.params().first();
        first.is_some_and(|first| {
            (first.ty.is_tensor() || first.ty == Type::Operand) && !first.optional
        })
    }

    /// Whether it makes a new leaf, and so also takes `requires_grad`.
    fn is_constructor(&self) -> bool {
        let takes_tensor = |param: &Param| {
            param.ty.is_tensor() || matches!(param.ty, Type::Operand | Type::Tensors)
        };
        let op = self.binding.op;
        let is_like = op.namespace.is_none() && op.name.ends_with("_like");
        (is_like || !self.binding.params().iter().any(takes_tensor))
            && matches!(self.binding.results(), Results::One)
            && !self.params.iter().any(|name| name == "requires_grad")
    }

    /// For a built-in constructor that is filled with one number: the positions of that and of the
    /// type, which as in PyTorch follows from the number unless it is given.
    fn inferred_type(&self) -> Option<[usize; 2]> {
        let params = self.binding.params();
        let number = params.iter().position(|param| param.ty == Type::Number)?;
        let is_fixed =
            |param: &Param| matches!(param.ty, Type::Named("DType", _)) && param.default.is_some();
        let dtype = params.iter().position(is_fixed)?;
        (self.binding.op.namespace.is_none() && self.is_constructor()).then_some([number, dtype])
    }

    /// The position of the one list that may be given as separate integers. It must be the only
    /// argument that is needed, apart from a receiver, and no integer may be able to follow it.
    fn spread(&self) -> Option<usize> {
        let position = usize::from(self.has_receiver());
        let (list, rest) = self.binding.params()[position..].split_first()?;
        let takes_no_integer = |next: &Param| {
            next.ty.is_tensor()
                || matches!(
                    next.ty,
                    Type::Text | Type::Choice(_) | Type::Named("DType" | "Device" | "Generator", _)
                )
        };
        let spreads = list.ty == Type::Ints
            && !list.is_omissible()
            && rest.iter().all(Param::is_omissible)
            && rest.first().is_none_or(takes_no_integer);
        spreads.then_some(position)
    }

    /// Each parameter as a `def` declares it. Python allows a default only if all that follow have one.
    fn declared(&self) -> Vec<String> {
        let params = self.binding.params();
        let needed =
            params.iter().rposition(|param| !param.is_omissible()).map_or(0, |last| last + 1);
        let declare = |(position, (name, param)): (usize, (&String, &Param))| match position
            < needed
        {
            true => format!("{name}: {}", param.python_type(false)),
            false if self.inferred_type().is_some_and(|[_, dtype]| dtype == position) => {
                format!("{name}: {} = None", param.python_type(false))
            }
            false => format!("{name}: {} = {}", param.python_type(true), param.python_default()),
        };
        let mut declared: Vec<_> =
            self.params.iter().zip(params).enumerate().map(declare).collect();
        if self.is_constructor() {
            declared.extend(["*".into(), "requires_grad: bool = False".into()]);
        }
        declared
    }

    fn returned(&self) -> &str {
        match (self.binding.results(), &self.results) {
            (_, Some(results)) => &results.class,
            (Results::List, _) => "tuple[Tensor, ...]",
            _ => "Tensor",
        }
    }

    fn docstring(&self, indent: &str) -> String {
        let escape = |line: &str| line.trim_end().replace('\\', "\\\\").replace('"', "\\\"");
        let lines: Vec<_> = self.binding.op.doc.lines().map(escape).collect();
        let mut text = format!("{indent}\"\"\"{}", lines.first().map_or("", String::as_str));
        for line in lines.iter().skip(1) {
            text += &if line.is_empty() { "\n".into() } else { format!("\n{indent}{line}") };
        }
        if lines.len() > 1 {
            text += &format!("\n{indent}");
        }
        text + "\"\"\"\n"
    }
}

impl NamedResults {
    fn class(&self, function: &str) -> String {
        let field = |field: &String| match field.as_str() {
            "count" | "index" => format!("    {field}: Tensor  # type: ignore[assignment]\n"),
            _ => format!("    {field}: Tensor\n"),
        };
        let fields: String = self.fields.iter().map(field).collect();
        format!(
            "class {}(NamedTuple):\n    \"\"\"The results of `{function}`.\"\"\"\n\n{fields}",
            self.class
        )
    }
}

/// `__all__`.
fn exported(functions: &[Function<'_>]) -> String {
    let classes = functions
        .iter()
        .flat_map(|function| &function.results)
        .map(|results| results.class.clone());
    let names = functions.iter().map(Function::name).chain(classes);
    format!(
        "__all__ = [\n{}]\n",
        names.map(|name| format!("    \"{name}\",\n")).collect::<String>()
    )
}
