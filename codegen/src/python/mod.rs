//! Prints a catalog for Python: a module with functions and methods for the ops, its stubs, and
//! the modules that export some of them under PyTorch's paths.

mod function;
mod module;
mod stubs;
mod types;

use std::collections::HashSet;

use heck::ToUpperCamelCase;
use indexmap::IndexMap;

use self::function::{Function, NamedResults};
use crate::{
    Catalog, GeneratedFile,
    bindings::{Names, Results, words},
    form::Form,
    op::Op,
};

const KEYWORDS: &str = "
    and as assert async await break class continue def del elif else except finally for from global
    if import in is lambda nonlocal not or pass raise return try while with yield";

/// The names that the generated files use themselves, which an op must therefore not shadow.
const NEEDED: &str = "annotations bool float int overload staticmethod str tuple";

/// Turns off the linter's rules for generated files, whose layout comes from the generator and
/// whose names come from the specs.
const LINTS: &str = "# ruff: noqa: E501, E741, E743, I001\n# fmt: off\n";

/// The module that has every function, beside those of its own.
const FUNCTIONAL: &str = "nn.functional";

/// The functions of one name, which if there are several are its overloads.
struct Overloads<'a> {
    module: String,
    name: String,
    functions: Vec<Function<'a>>,
    /// Its name as a method, unless that is taken.
    method: Option<String>,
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

/// The name of a result. PyTorch writes those of matrices with capitals, as in `U`, `S` and `Vh`.
fn field_name(op: &Op, name: &str) -> String {
    match name {
        _ if op.namespace.is_some() || name.len() > 2 => name.into(),
        "vh" => "Vh".into(),
        _ => name.to_uppercase(),
    }
}

impl Catalog {
    /// `_generated.py`, its stubs and the modules, with the built-in ops and the user's.
    pub(crate) fn to_python(&self) -> Vec<GeneratedFile> {
        let (all, results) = self.python_functions();
        let mut files = vec![
            (
                "_generated.py".to_string(),
                module::print(&all, &results, "from ._native import OPS\n"),
            ),
            ("_generated.pyi".into(), stubs::print(&all, &results, false)),
        ];
        for module in ["fft", "linalg", "special", FUNCTIONAL] {
            files.push((format!("{}.py", module.replace('.', "/")), submodule(module, &all)));
        }
        let file = |(name, text)| GeneratedFile { name, text: format!("{LINTS}{text}") };
        files.into_iter().map(file).collect()
    }

    fn own_python_functions(&self) -> (Vec<Overloads<'_>>, Vec<NamedResults>) {
        let (mut all, mut results) = self.python_functions();
        all.retain(|it| it.functions[0].binding.op.namespace.is_some());
        let classes = Vec::from_iter(all.iter().filter_map(|it| it.functions[0].results.clone()));
        results.retain(|it| classes.iter().any(|own| own.class == it.class));
        (all, results)
    }

    /// The module of the user's ops alone, which `gradloom._loading` runs.
    pub(crate) fn to_own_python(&self) -> String {
        let (all, results) = self.own_python_functions();
        module::print(&all, &results, "")
    }

    /// The files of a package that has gradloom load the user's specs.
    pub(crate) fn to_python_loader(&self) -> Vec<GeneratedFile> {
        let (all, results) = self.own_python_functions();
        let spec = |(name, text): &(String, String)| {
            format!("    ({}, {}),\n", types::text(name), types::text(text))
        };
        let code = format!(
            "\"\"\"The ops of `{}`, and all of gradloom.\"\"\"\n\nfrom gradloom import _loading\n\n_loading.fill_package(__name__, [\n{}])\n",
            self.user_namespace(),
            String::from_iter(self.texts.iter().map(spec))
        );
        let hidden = self.python_functions().0.into_iter().filter_map(|it| {
            Some(format!("{} = _gradloom.{}\n", it.name, it.name.strip_prefix("builtin_")?))
        });
        let stubs = format!(
            "# mypy: disable-error-code=\"assignment, unused-ignore\"\nimport gradloom as _gradloom\nfrom gradloom import *  # noqa: F403\n\nfrom ._ops import *  # noqa: F403\n\n{}",
            String::from_iter(hidden)
        );
        let files = [
            ("__init__.py", code),
            ("__init__.pyi", stubs),
            ("_ops.pyi", stubs::print(&all, &results, true)),
            ("py.typed", String::new()),
        ];
        files
            .map(|(name, text)| GeneratedFile { name: name.into(), text: format!("{LINTS}{text}") })
            .into()
    }

    /// Where a user's op has the name of a built-in one, it gets the function, and the built-in
    /// one keeps the method, as in Rust.
    fn python_functions(&self) -> (Vec<Overloads<'_>>, Vec<NamedResults>) {
        let (mut names, forms) = (reserved(), |_: &Op| -> &[&str] { &[""] });
        let own = match self.namespace() {
            None => Vec::new(),
            namespace => self.bindings(namespace, &mut names, forms, |_, stem| stem.into()),
        };
        let taken: HashSet<_> = own.iter().map(|binding| binding.name("")).collect();
        let builtin = self.bindings(None, &mut Names::default(), forms, |_, stem| stem.into());
        let written =
            gradloom_python_package::FILES.iter().filter(|(file, _)| *file == "_tensor.py");
        let mut methods: HashSet<_> = written
            .flat_map(|(_, text)| members(text, "class Tensor("))
            .map(String::from)
            .collect();
        let (mut all, mut classes) = (IndexMap::new(), Vec::new());
        for binding in builtin.into_iter().chain(own) {
            let op = binding.op;
            let results = match binding.results() {
                Results::Named(fields) => Some(NamedResults {
                    class: names
                        .take(&format!("{}Result", op.name.to_upper_camel_case()), |_| false),
                    op: op.name.clone(),
                    fields: local_names(
                        Vec::from_iter(fields.iter().map(|it| field_name(op, it))).iter(),
                    ),
                }),
                _ => None,
            };
            let plain = op.forms.is_empty().then(|| Form::plain(&binding.name(""), &op.signature));
            for form in op.forms.iter().cloned().chain(plain) {
                let stem = form.name.trim_end_matches('_');
                let is_hidden = op.namespace.is_none()
                    && form.module.is_empty()
                    && (taken.contains(stem) || taken.contains(&format!("{stem}_")));
                let name = format!("{}{}", if is_hidden { "builtin_" } else { "" }, form.name);
                let overloads =
                    all.entry((form.module.clone(), name.clone())).or_insert_with(|| {
                        let is_method = form.module.is_empty() && methods.insert(form.name.clone());
                        let method = is_method.then(|| form.name.clone());
                        Overloads {
                            module: form.module.clone(),
                            name,
                            functions: Vec::new(),
                            method,
                        }
                    });
                overloads.functions.push(Function::new(binding.clone(), form, results.clone()));
            }
            classes.extend(results);
        }
        (all.into_values().collect(), classes)
    }
}

impl<'a> Overloads<'a> {
    /// Its name in `_generated.py`.
    fn global(&self) -> String {
        match self.module.as_str() {
            "" => self.name.clone(),
            module => format!("_{}_{}", module.replace('.', "_"), self.name),
        }
    }

    /// The functions of its method, unless they are its own.
    fn reordered(&self) -> Option<Vec<Function<'a>>> {
        let functions = Vec::from_iter(self.functions.iter().map(Function::as_method));
        let differs = functions.iter().any(Option::is_some);
        let pairs = functions.into_iter().zip(&self.functions);
        differs.then(|| pairs.map(|(method, own)| method.unwrap_or(own.clone())).collect())
    }
}

fn all_list(names: impl Iterator<Item = String>) -> String {
    let lines = String::from_iter(names.map(|name| format!("    \"{name}\",\n")));
    format!("__all__ = [\n{lines}]\n")
}

/// The `__all__` of `_generated.py`.
fn exported(all: &[Overloads<'_>], results: &[NamedResults]) -> String {
    let functions = all.iter().filter(|it| it.module.is_empty()).map(|it| it.name.clone());
    all_list(functions.chain(results.iter().map(|it| it.class.clone())))
}

fn submodule(module: &str, all: &[Overloads<'_>]) -> String {
    let inherited = all.iter().filter(|it| module == FUNCTIONAL && it.module.is_empty());
    let own = all.iter().filter(|it| it.module == module);
    let names: IndexMap<_, _> = inherited.chain(own).map(|it| (&it.name, it.global())).collect();
    let import = |(name, global): (&&String, &String)| match *name == global {
        true => format!("    {name},\n"),
        false => format!("    {global} as {name},\n"),
    };
    format!(
        "\"\"\"The ops of PyTorch's `{module}`.\"\"\"\n\nfrom {}_generated import (\n{})\n\n{}",
        ".".repeat(module.split('.').count()),
        String::from_iter(names.iter().map(import)),
        all_list(names.keys().map(|name| name.to_string()))
    )
}
