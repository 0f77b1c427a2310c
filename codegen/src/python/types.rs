//! How the types and the defaults of the spec look in Python.

use crate::{
    literal::Literal,
    signature::{Param, Type},
};

/// The registry's names of element types, and the members of Python's `DType`.
const DTYPES: [(&str, &str); 11] = [
    ("u8", "uint8"),
    ("i8", "int8"),
    ("i16", "int16"),
    ("i32", "int32"),
    ("i64", "int64"),
    ("f16", "float16"),
    ("bf16", "bfloat16"),
    ("f32", "float32"),
    ("f64", "float64"),
    ("c64", "complex64"),
    ("c128", "complex128"),
];

impl Param {
    /// Its annotation. `defaulted` says whether the `def` gives it a default.
    pub(super) fn python_type(&self, defaulted: bool) -> String {
        let ty = match &self.ty {
            Type::Tensor | Type::Mask | Type::Index => "Tensor",
            Type::Operand => "Tensor | float",
            Type::Tensors => "Sequence[Tensor]",
            Type::Int => "int",
            Type::Float | Type::Number => "float",
            Type::Bool => "bool",
            Type::Floats => "float | Sequence[float]",
            Type::Text | Type::Named("Device", _) => "str",
            Type::Named("DType", _) => "DType | str",
            Type::Named("Generator", _) => "Generator",
            Type::Named("OutputSize", _) => "int | Sequence[int | None]",
            Type::Named("Padding", _) => "int | Sequence[int] | Literal[\"same\", \"valid\"]",
            Type::Ints | Type::Named(..) => "int | Sequence[int]",
            Type::Choice(choice) => {
                let values: Vec<_> = choice.values.keys().map(|value| text(value)).collect();
                &format!("Literal[{}]", values.join(", "))
            }
        };
        let takes_none = self.is_omissible() && (!defaulted || self.python_default() == "None");
        if takes_none { format!("{ty} | None") } else { ty.into() }
    }

    /// `None` asks the registry for the default, and stands where no value would say more.
    pub(super) fn python_default(&self) -> String {
        match &self.default {
            None | Some(Literal::All) => "None".into(),
            Some(Literal::Ints(values)) if values.is_empty() && self.rare => "None".into(),
            Some(Literal::Floats(values)) if values.is_empty() && self.rare => "None".into(),
            Some(Literal::Bool(value)) => if *value { "True" } else { "False" }.into(),
            Some(Literal::Int(value)) => value.to_string(),
            Some(Literal::Float(value)) => float(*value),
            Some(Literal::Ints(values)) => tuple(values.iter().map(i64::to_string).collect()),
            Some(Literal::Floats(values)) => tuple(values.iter().copied().map(float).collect()),
            Some(Literal::Text(name)) if matches!(self.ty, Type::Named("DType", _)) => {
                let member = DTYPES.iter().find(|(known, _)| known == name);
                format!("DType.{}", member.map_or(name.as_str(), |(_, member)| member))
            }
            Some(Literal::Text(value)) => text(value),
        }
    }
}

fn float(value: f64) -> String {
    match value {
        _ if value.is_nan() => "_calls.NAN".into(),
        f64::INFINITY => "_calls.INFINITY".into(),
        f64::NEG_INFINITY => "-_calls.INFINITY".into(),
        _ => format!("{value:?}"),
    }
}

fn tuple(items: Vec<String>) -> String {
    format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
}

/// A string literal in ASCII.
pub(super) fn text(value: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        ' '..='~' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", value.chars().map(escape).collect::<String>())
}
