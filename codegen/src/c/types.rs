//! How each type of the spec looks in the header, and in the Rust function behind it.

use crate::{
    literal::Literal,
    signature::{Param, Type},
};

/// A type that C passes.
pub(super) struct Passed {
    /// In C, with the space or `*` that goes before a name.
    pub c: &'static str,
    /// In `gradloom_c::support`.
    rust: &'static str,
    /// The initializer that asks for the default, unless every value of the type is a real one.
    null: Option<&'static str>,
}

const fn passed(c: &'static str, rust: &'static str, null: Option<&'static str>) -> Passed {
    Passed { c, rust, null }
}

const NO_LIST: Option<&str> = Some("{NULL, 0}");

impl Param {
    pub(super) fn in_c(&self) -> Passed {
        match &self.ty {
            Type::Int if !self.optional => passed("int64_t ", "i64", None),
            Type::Float if !self.optional => passed("double ", "f64", None),
            Type::Bool if !self.optional => passed("bool ", "bool", None),
            Type::Tensor | Type::Mask | Type::Index | Type::Operand => {
                passed("const gradloom_tensor *", "TensorRef", Some("NULL"))
            }
            Type::Tensors => passed("gradloom_tensors ", "Tensors", NO_LIST),
            Type::Ints | Type::Named("OutputSize", _) => passed("gradloom_ints ", "Ints", NO_LIST),
            Type::Floats => passed("gradloom_floats ", "Floats", NO_LIST),
            Type::Text | Type::Choice(_) | Type::Named("Device", _) => {
                passed("const char *", "Text", Some("NULL"))
            }
            Type::Named("DType", _) => {
                passed("gradloom_dtype ", "DTypeCode", Some("GRADLOOM_DEFAULT_DTYPE"))
            }
            Type::Named("Generator", _) => {
                passed("gradloom_generator *", "GeneratorRef", Some("NULL"))
            }
            Type::Int | Type::Float | Type::Bool | Type::Number | Type::Named(..) => {
                passed("gradloom_value ", "Value", Some("gradloom_none()"))
            }
        }
    }

    /// The type in which the Rust function takes it.
    pub(super) fn shim_type(&self) -> String {
        match self.in_c() {
            Passed { rust, null: Some(_), .. } if self.is_omissible() && rust != "Value" => {
                format!("OrDefault<{rust}>")
            }
            Passed { rust, .. } => rust.into(),
        }
    }

    /// What a field of the options starts as.
    pub(super) fn c_initializer(&self) -> String {
        match (self.in_c().null, &self.default) {
            (Some(null), _) => null.into(),
            (_, Some(Literal::Float(value))) if value.is_nan() => "NAN".into(),
            (_, Some(Literal::Float(value))) if value.is_infinite() => {
                if *value > 0.0 { "INFINITY" } else { "-INFINITY" }.into()
            }
            (_, default) => default.iter().map(Literal::to_string).collect(),
        }
    }

    /// What its type in C leaves unsaid.
    pub(super) fn c_note(&self) -> Option<String> {
        let takes = match &self.ty {
            Type::Mask => Some("A tensor of bools.".into()),
            Type::Index => Some("A tensor of integers.".into()),
            Type::Int if self.optional => Some("An integer.".into()),
            Type::Bool if self.optional => Some("A bool.".into()),
            Type::Float if self.optional => Some("A number.".into()),
            Type::Number => Some("A number.".into()),
            Type::Choice(choice) => {
                let values: Vec<_> =
                    choice.values.keys().map(|value| format!("{value:?}")).collect();
                Some(format!("One of {}.", values.join(", ")))
            }
            Type::Named("OutputSize", _) => Some("A size may be GRADLOOM_KEEP.".into()),
            Type::Named("Padding", _) => Some("An integer, a list, \"same\" or \"valid\".".into()),
            Type::Named("Sections", _) => Some("An integer or a list.".into()),
            _ => None,
        };
        let absent = match (self.in_c().null, &self.default) {
            (Some(null), Some(Literal::All)) => Some(format!("{null} gives every dimension.")),
            (Some(null), Some(default)) => Some(format!("{null} gives the default, {default}.")),
            (Some(null), None) if self.optional => Some(format!("Optional: {null} leaves it out.")),
            (None, Some(default)) => Some(format!("The default is {default}.")),
            _ => None,
        };
        [takes, absent].into_iter().flatten().reduce(|takes, absent| format!("{takes} {absent}"))
    }
}
