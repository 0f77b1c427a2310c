//! Names in Rust: what a spec's names become, and which of them would clash.

use std::collections::HashSet;

use heck::ToUpperCamelCase;
use proc_macro2::Ident;
use quote::format_ident;

use crate::{
    choice::Choice,
    literal::Literal,
    name::is_rust_keyword,
    op::Op,
    signature::{Param, Type},
};

/// The keywords that `r#` cannot make a name of.
const UNESCAPABLE: [&str; 3] = ["self", "super", "crate"];

/// The variables and functions that generated code has beside an op's parameters.
const LOCALS: [&str; 14] = [
    "arguments",
    "autocast",
    "call",
    "context",
    "edges",
    "forward",
    "grads",
    "literal",
    "node",
    "options",
    "results",
    "types",
    "viewed",
    "write",
];

/// The types that generated code names, apart from those that a signature can.
const TYPES: [&str; 36] = [
    "Arg",
    "Argument",
    "Arguments",
    "Array",
    "Backward",
    "BinaryOp",
    "Call",
    "Clone",
    "Context",
    "Default",
    "Floats",
    "FromArg",
    "Gradients",
    "Int",
    "Into",
    "Ints",
    "Lacking",
    "None",
    "Ok",
    "OpEntry",
    "Option",
    "Optional",
    "OptionalOperand",
    "OptionalTensor",
    "Outputs",
    "Promotion",
    "Result",
    "Saved",
    "Scalar",
    "Self",
    "Some",
    "String",
    "Tensors",
    "UnaryOp",
    "Vec",
    "OPS",
];

/// The name of an op's function, which may still be a keyword. A method `clone` would make every
/// call of the standard one ambiguous.
pub(crate) fn for_op(name: &str) -> String {
    if UNESCAPABLE.contains(&name) || ["literal", "clone"].contains(&name) {
        format!("{name}_op")
    } else {
        name.into()
    }
}

pub(super) fn ident(name: &str) -> Ident {
    match name {
        _ if UNESCAPABLE.contains(&name) => format_ident!("{name}_"),
        _ if is_rust_keyword(name) => format_ident!("r#{name}"),
        _ => format_ident!("{name}"),
    }
}

/// The variable that holds a parameter or a result. No name of a spec starts with `_`.
pub(super) fn variable(name: &str) -> Ident {
    let taken = LOCALS.contains(&name) || UNESCAPABLE.contains(&name) || name.starts_with("shared");
    if taken { format_ident!("_{name}") } else { ident(name) }
}

/// The method of an options struct that sets a parameter.
pub(super) fn setter(name: &str) -> Ident {
    if name == "new" { format_ident!("new_") } else { ident(name) }
}

/// The trait that gives `Tensor` the methods of a namespace.
pub(super) fn extension(namespace: &str) -> Ident {
    format_ident!("{}Ops", namespace.to_upper_camel_case())
}

impl Op {
    pub(crate) fn type_name(&self, suffix: &str) -> Ident {
        // A twin shares the types of its op, but another in-place op needs its own.
        let kind = if self.name.ends_with('_') && !self.is_twin { "InPlace" } else { "" };
        format_ident!("{}{kind}{suffix}", self.name.to_upper_camel_case())
    }

    pub(super) fn rare(&self) -> Vec<&Param> {
        self.signature.params.iter().filter(|param| param.rare).collect()
    }

    /// The name of one of the op's forms. An in-place op's still ends in `_`.
    fn form_name(&self, form: &str) -> String {
        match self.rust_name.strip_suffix('_') {
            Some(stem) => format!("{stem}_{form}_"),
            None => format!("{}_{form}", self.rust_name),
        }
    }

    /// The name of the form that takes options.
    pub(super) fn long_name(&self) -> String {
        self.form_name("with")
    }

    /// If the first rare parameter is a flag that is off by default: that, and the name of the form
    /// that sets it. Later ones have no say, so that an op keeps the form when it gains a parameter.
    pub(super) fn flag_form(&self) -> Option<(&Param, String)> {
        let first = self.signature.params.iter().find(|param| param.rare)?;
        let is_flag = first.ty == Type::Bool && first.default == Some(Literal::Bool(false));
        is_flag.then(|| (first, self.form_name(&first.name)))
    }

    /// Whether a variable in the op's code hides the function of this name.
    pub(super) fn hides(&self, function: &str) -> bool {
        let is_output = self.signature.outputs().iter().any(|output| output == function);
        let is_local =
            LOCALS.contains(&function) || function == "grad" || function.starts_with("shared");
        self.signature.param(function).is_some() || is_output || is_local
    }
}

/// The functions and types of one generated module.
pub(crate) struct UsedNames(HashSet<String>);

impl UsedNames {
    pub fn new(namespace: Option<&str>) -> UsedNames {
        let extension = namespace.map(|namespace| extension(namespace).to_string());
        UsedNames(TYPES.map(String::from).into_iter().chain(extension).collect())
    }

    fn claim(&mut self, name: String) -> Result<(), String> {
        match self.0.insert(name.clone()) {
            true => Ok(()),
            false => Err(format!("it needs the name `{name}` in Rust, which is taken")),
        }
    }

    pub fn choice(&mut self, choice: &Choice) -> Result<(), String> {
        self.claim(choice.name.clone())
    }

    pub fn op(&mut self, op: &Op) -> Result<(), String> {
        let has_options = !op.rare().is_empty();
        let names = [
            Some(op.rust_name.clone()),
            has_options.then(|| op.long_name()),
            op.flag_form().map(|(_, name)| name),
            (has_options && !op.is_twin).then(|| op.type_name("Options").to_string()),
            (!op.grads.is_empty()).then(|| op.type_name("Backward").to_string()),
        ];
        names.into_iter().flatten().try_for_each(|name| self.claim(name))?;
        let mut setters = UsedNames(HashSet::new());
        op.rare().iter().try_for_each(|param| setters.claim(setter(&param.name).to_string()))
    }
}
