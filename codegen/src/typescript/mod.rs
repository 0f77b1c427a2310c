//! Prints a catalog for JavaScript: gradloom's own ops as a module of TypeScript, and a user's as a
//! module that loads their specs, with its declarations.

mod types;

use heck::ToLowerCamelCase;

use self::types::text;
use crate::{
    Catalog,
    bindings::{Binding, Names, Results, words},
    op::Op,
    signature::{Param, Type},
};

/// The words that cannot name a variable of a module.
const KEYWORDS: &str = "
    arguments await break case catch class const continue debugger default delete do else enum eval
    export extends false finally for function if implements import in instanceof interface let new
    null package private protected public return static super switch this throw true try typeof
    undefined var void while with yield";

/// What the generated modules use themselves, and `then`, which would make a module a promise.
const NEEDED: &str = "define loaded loadOps methods then";

/// How JavaScript calls an op.
pub struct Export {
    /// Its name there.
    pub name: String,
    /// Its name in the registry.
    pub label: String,
    /// How many arguments go by position.
    pub positional: usize,
    /// The keys of the object that has the others.
    pub options: Vec<String>,
    /// `one`, `list`, `first` for an op that writes to its first argument, or the keys of its results joined by commas.
    pub results: String,
}

struct Function<'a> {
    binding: Binding<'a>,
    /// The name of each parameter.
    params: Vec<String>,
}

/// A name in camel case, which keeps the `_` of an op that works in place.
fn camel(name: &str) -> String {
    let stem = name.trim_end_matches('_');
    stem.to_lower_camel_case() + &name[stem.len()..]
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut taken: Names = words(KEYWORDS).chain(["options", "then"]).collect();
    names.map(|name| taken.take(&camel(name), |_| false)).collect()
}

fn comment(indent: &str, doc: &str) -> String {
    format!(
        "{indent}/** {} */\n",
        Vec::from_iter(doc.split_whitespace()).join(" ").replace("*/", "* /")
    )
}

impl Function<'_> {
    fn params(&self, rare: bool) -> impl Iterator<Item = (&String, &Param)> {
        self.params.iter().zip(self.binding.params()).filter(move |(_, param)| param.rare == rare)
    }

    fn export(&self) -> Export {
        let results = match self.binding.results() {
            Results::One => "one".into(),
            Results::List => "list".into(),
            Results::InPlace => "first".into(),
            Results::Named(names) => distinct(names.iter()).join(","),
        };
        Export {
            name: self.binding.name(""),
            label: self.binding.op.label(),
            positional: self.params(false).count(),
            options: self.params(true).map(|(name, _)| name.clone()).collect(),
            results,
        }
    }

    fn has_receiver(&self) -> bool {
        let first = self.params(false).next();
        first.is_some_and(|(_, it)| (it.ty.is_tensor() || it.ty == Type::Operand) && !it.optional)
    }

    /// The parameters but the first `skipped`. One is optional only if all that follow are.
    fn declared(&self, skipped: usize) -> String {
        let common = Vec::from_iter(self.params(false));
        let needed =
            common.iter().rposition(|(_, it)| !it.is_omissible()).map_or(0, |last| last + 1);
        let declare = |(at, (name, param)): (usize, &(&String, &Param))| {
            format!("{name}{}: {}", if at < needed { "" } else { "?" }, param.typescript_type())
        };
        let mut declared = Vec::from_iter(common.iter().enumerate().skip(skipped).map(declare));
        let rare =
            self.params(true).map(|(name, param)| format!("{name}?: {}", param.typescript_type()));
        let rare = Vec::from_iter(rare);
        declared.extend((!rare.is_empty()).then(|| format!("options?: {{ {} }}", rare.join("; "))));
        declared.join(", ")
    }

    fn returned(&self) -> String {
        match self.binding.results() {
            Results::List => "Tensor[]".into(),
            Results::Named(names) => {
                let fields =
                    distinct(names.iter()).into_iter().map(|name| format!("{name}: Tensor"));
                format!("{{ {} }}", Vec::from_iter(fields).join("; "))
            }
            _ => "Tensor".into(),
        }
    }

    /// Its docs and its type, as the start of a statement.
    fn declaration(&self, keyword: &str) -> String {
        let (docs, name) = (comment("", &self.binding.op.doc), self.binding.name(""));
        format!("{docs}export {keyword} {name}: ({}) => {}", self.declared(0), self.returned())
    }
}

impl Catalog {
    fn javascript_functions(&self) -> Vec<Function<'_>> {
        let mut names: Names = words(KEYWORDS).chain(words(NEEDED)).collect();
        let forms = |_: &Op| -> &[&str] { &[""] };
        let bindings = self.bindings(self.namespace(), &mut names, forms, |_, stem| camel(stem));
        let function = |binding| {
            let params = distinct(Binding::params(&binding).iter().map(|param| &param.name));
            Function { binding, params }
        };
        bindings.into_iter().map(function).collect()
    }

    pub(crate) fn own_exports(&self) -> Vec<Export> {
        self.javascript_functions().iter().map(Function::export).collect()
    }

    /// The built-in ops as functions, and as the methods of `Tensor`.
    pub(crate) fn to_typescript(&self) -> [String; 2] {
        let types = "import type { DType, Generator, Ints, Tensor } from \"./tensor.js\";\n";
        let mut ops = format!("import {{ define }} from \"./call.js\";\n{types}");
        let (mut declared, mut listed) = (String::new(), String::new());
        for function in self.javascript_functions() {
            let Export { name, label, positional, options, results } = function.export();
            let options = Vec::from_iter(options.iter().map(|key| text(key))).join(", ");
            let definition =
                format!("define({}, {positional}, [{options}], {})", text(&label), text(&results));
            ops += &format!("\n{} =\n  {definition};\n", function.declaration("const"));
            if function.has_receiver() {
                let method = camel(&function.binding.op.name);
                declared += &comment("  ", &function.binding.op.doc);
                declared +=
                    &format!("  {method}({}): {};\n", function.declared(1), function.returned());
                listed += &format!("  {method}: ops.{name},\n");
            }
        }
        let methods = format!(
            "import * as ops from \"./ops.js\";\n{types}\nexport interface Methods {{\n{declared}}}\n\n\
             export const methods: Record<keyof Methods, unknown> = {{\n{listed}}};\n"
        );
        [ops, methods]
    }

    /// `index.js` and `index.d.ts` of the package for a user's ops.
    pub(crate) fn to_own_javascript(&self) -> [String; 2] {
        let specs = self
            .texts
            .iter()
            .map(|(name, spec)| format!("  {{ name: {}, text: {} }},\n", text(name), text(spec)));
        let mut code = format!(
            "import {{ loadOps }} from \"gradloom\";\n\nconst loaded = loadOps([\n{}]);\n\n",
            String::from_iter(specs)
        );
        let mut declarations =
            "import type { DType, Generator, Ints, Tensor } from \"gradloom\";\n".to_owned();
        for function in self.javascript_functions() {
            code += &format!("export const {0} = loaded.{0};\n", function.binding.name(""));
            declarations += &format!("\n{};\n", function.declaration("declare const"));
        }
        [code, declarations]
    }
}
