//! How the types of the spec look in TypeScript.

use crate::signature::{Param, Type};

impl Param {
    pub(super) fn typescript_type(&self) -> String {
        let ty = match &self.ty {
            Type::Tensor | Type::Mask | Type::Index => "Tensor",
            Type::Operand => "Tensor | number | boolean",
            Type::Tensors => "readonly Tensor[]",
            Type::Int | Type::Float => "number",
            Type::Number => "number | boolean",
            Type::Bool => "boolean",
            Type::Text | Type::Named("Device", _) => "string",
            Type::Named("DType" | "Generator", _) => &self.ty.to_string(),
            Type::Named("Padding", _) => "Ints | \"same\" | \"valid\"",
            Type::Floats => "number | readonly number[]",
            Type::Ints | Type::Named(..) => "Ints",
            Type::Choice(choice) => {
                &Vec::from_iter(choice.values.keys().map(|it| text(it))).join(" | ")
            }
        };
        if self.is_omissible() { format!("{ty} | null") } else { ty.into() }
    }
}

/// A string literal in ASCII.
pub(super) fn text(value: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        ' '..='~' => c.to_string(),
        _ => format!("\\u{{{:x}}}", u32::from(c)),
    };
    format!("\"{}\"", String::from_iter(value.chars().map(escape)))
}
