//! Prints a catalog as a Markdown reference.

use std::fmt::Write;

use indexmap::IndexSet;

use crate::{
    Catalog,
    form::Form,
    op::{Body, Complex, Derivative, Op},
    spec::{Lack, Precision},
};

const PREFACE: &str = "\
Each op is a function that returns `Result`, and a method of `Tensor` that panics instead.
In Rust, parameters after `*` go in an options struct that `NAME_with` takes. `?` marks an optional
parameter, and an `Operand` is a tensor or a number. Unless an entry says otherwise, the op has
derivatives of every order, runs on every device, and takes no complex numbers.
";

impl Catalog {
    /// A reference of the ops in Markdown: the user's if there are any, else the built-in ones.
    pub(crate) fn to_markdown(&self) -> String {
        let mut page = match self.namespace() {
            Some(namespace) => format!("# The ops of `{namespace}`\n\n"),
            None => "<!-- Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit. -->\n\n# Op reference\n\n".into(),
        };
        page += PREFACE;
        self.write_sections(&mut page).expect("writing to a string cannot fail");
        page
    }

    fn write_sections(&self, page: &mut String) -> std::fmt::Result {
        for (module, title) in &self.titles {
            let listed = |op: &&Op| op.module == *module && !op.internal && !op.is_twin;
            let ops: Vec<_> = self.own().filter(listed).collect();
            if !ops.is_empty() {
                writeln!(
                    page,
                    "\n## {}\n\n| op | parameters | what it gives |\n|---|---|---|",
                    cell(title)
                )?;
            }
            for op in ops {
                let signature = op.outer_signature().to_string();
                let signature = signature.trim_end_matches(" -> Tensor").replace('`', "'");
                let about = [vec![op.doc.clone()], self.notes(op)].concat().join(" ");
                writeln!(page, "| `{}` | `{}` | {} |", op.name, cell(&signature), cell(&about))?;
            }
        }
        for choice in self.own_choices() {
            writeln!(
                page,
                "\n## `{}`\n\n{}\n\n| value | meaning |\n|---|---|",
                choice.name,
                cell(&choice.doc)
            )?;
            for (value, doc) in &choice.values {
                writeln!(page, "| `{value}` | {} |", cell(doc))?;
            }
        }
        Ok(())
    }

    fn notes(&self, op: &Op) -> Vec<String> {
        let constant =
            op.derivative == Derivative::Constant && op.signature.tensors().next().is_some();
        let path = |form: &Form| match form.module.as_str() {
            "" => form.name.clone(),
            module => format!("{module}.{}", form.name),
        };
        let paths = Vec::from_iter(IndexSet::<String>::from_iter(op.forms.iter().map(path)));
        let is_numeric = op.namespace.is_none() && !matches!(op.body, Body::Write(_));
        let notes = [
            (
                paths.iter().any(|path| *path != op.name),
                format!("In Python: `{}`.", paths.join("`, `")),
            ),
            (is_numeric && op.complex != Complex::Refused, "Complex too.".into()),
            (op.rust_name != op.name, format!("In Rust it is `{}`.", op.rust_name)),
            (
                self.ops.get(&format!("{}_", op.key())).is_some_and(|twin| twin.is_twin),
                format!("In place: `{}_`.", op.name),
            ),
            (matches!(op.body, Body::View(_)), "A view.".into()),
            (op.autocast == Some(Precision::Half), "Autocast: half.".into()),
            (op.autocast == Some(Precision::F32), "Autocast: `f32`.".into()),
            (constant, "No gradient.".into()),
        ];
        let lacks = op.lacks.iter().map(|lack| match lack {
            Lack::Derivative => "Backward through it is an error.",
            Lack::SecondDerivative => "A second derivative, or `jvp`, is an error.",
            Lack::Vmap => "Not under `vmap`.",
            Lack::F64 => "Not in `f64`.",
            Lack::Cpu => "Not on the CPU.",
            Lack::Wgpu => "Not on wgpu.",
        });
        let notes = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note);
        notes.chain(lacks.map(Into::into)).collect()
    }
}

/// Text on one line that cannot end a table's cell or open an HTML tag.
fn cell(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', "\\|");
    let spans: Vec<_> = line.split('`').collect();
    // With plain pairs of backticks every other span is code, where `<` is harmless.
    let paired = spans.len() % 2 == 1 && !line.contains("``") && !line.contains("\\`");
    let escape = |(position, span): (usize, &&str)| match paired && position % 2 == 1 {
        true => span.to_string(),
        false => span.replace('<', "&lt;"),
    };
    spans.iter().enumerate().map(escape).collect::<Vec<_>>().join("`")
}
