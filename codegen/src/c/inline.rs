//! The functions of a spec with no Rust rules, as code in its header. They have the library that the
//! program links run the spec, so that the ops of several specs share its tensors.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Function;
use crate::{
    Catalog,
    bindings::Results,
    signature::{Param, Type},
};

/// C99 allows a string literal 4,095 characters.
const PIECE: usize = 1000;

/// A string literal in ASCII, with no trigraph.
fn text(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b'\n' => "\\n".into(),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", String::from_iter(bytes.iter().map(escape)))
}

/// The name of the function that gives the specs. No op's can be the same, as it has capitals.
fn specs_function(namespace: &str) -> String {
    format!("{namespace}_Specs")
}

impl Catalog {
    /// The function that gives the specs in the form of `gradloom_call_specs`.
    pub(super) fn c_specs(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.texts.hash(&mut hasher);
        let mut lines = vec![format!("\"{} {:016x}\"", self.user_namespace(), hasher.finish())];
        for (name, spec) in &self.texts {
            let pieces = spec.split_inclusive('\n').flat_map(|line| line.as_bytes().chunks(PIECE));
            lines.extend(
                [name.as_bytes()].into_iter().chain(pieces).map(text).chain(["NULL".into()]),
            );
        }
        format!(
            "static inline const char *const *{}(void) {{\n    static const char *const specs[] = {{\n        {},\n        NULL\n    }};\n    return specs;\n}}\n",
            specs_function(self.user_namespace()),
            lines.join(",\n        ")
        )
    }
}

impl Param {
    fn c_argument(&self, value: &str) -> String {
        let (kind, value) = match (self.in_c().c.trim(), &self.ty) {
            ("int64_t", _) => ("value", format!("gradloom_int({value})")),
            ("double", _) => ("value", format!("gradloom_float({value})")),
            ("bool", _) => ("value", format!("gradloom_bool({value})")),
            ("const char *", _) => {
                ("value", format!("{value} ? gradloom_text({value}) : gradloom_none()"))
            }
            ("gradloom_ints", _) if self.is_omissible() => (
                "value",
                format!(
                    "{value}.data || {value}.length ? gradloom_list({value}) : gradloom_none()"
                ),
            ),
            ("gradloom_ints", _) => ("value", format!("gradloom_list({value})")),
            (_, Type::Tensors) => ("tensors", value.into()),
            (_, Type::Floats) => ("floats", value.into()),
            (_, Type::Named("DType", _)) => ("dtype", value.into()),
            (_, Type::Named("Generator", _)) => ("generator", value.into()),
            ("gradloom_value", _) => ("value", value.into()),
            _ => ("tensor", value.into()),
        };
        format!("gradloom_{kind}_argument(\"{}\", {value})", self.name)
    }
}

impl Function<'_> {
    /// The body of the op's function, or of the one that takes these options. Its variables have
    /// capitals, which no parameter has.
    pub(super) fn inline_body(&self, options: Option<&str>) -> String {
        let (op, mut lines) = (self.binding.op, Vec::new());
        let mut arguments =
            Vec::from_iter(self.params(false).map(|(name, param)| param.c_argument(name)));
        if let Some(options) = options {
            let defaults = self.binding.shared_name("_defaults");
            lines.push(format!("const {options} Given = options ? *options : {defaults}();"));
            arguments.extend(
                self.params(true).map(|(name, param)| param.c_argument(&format!("Given.{name}"))),
            );
        }
        let mut array = |declared: &str, name: &str, items: &[String]| match items.len() {
            0 => "NULL, 0".to_owned(),
            count => {
                lines.push(format!(
                    "{declared}{name}[] = {{\n        {}\n    }};",
                    items.join(",\n        ")
                ));
                format!("{name}, {count}")
            }
        };
        let arguments = array("const gradloom_argument ", "Arguments", &arguments);
        let results = match self.binding.results() {
            Results::List => format!("NULL, 0, &{}", self.outputs[0]),
            _ => array("gradloom_tensor **const ", "Results", &self.outputs) + ", NULL",
        };
        let specs = specs_function(op.namespace.as_deref().expect("it is a user's op"));
        lines.push(format!(
            "return gradloom_call_specs({specs}(), \"{}\", {arguments}, {results});",
            op.name
        ));
        format!(" {{\n    {}\n}}", lines.join("\n    "))
    }
}
