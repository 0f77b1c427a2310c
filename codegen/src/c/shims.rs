//! The Rust functions that the header declares. `gradloom_c::export` writes each from its types.

use super::Function;
use crate::{Catalog, bindings::Results};

impl Catalog {
    /// A module that exports the user's ops if there are any, else the built-in ones.
    pub(crate) fn to_c_shims(&self) -> String {
        let mut text = match self.namespace() {
            None => "use crate::support::*;\n\n",
            Some(_) => "use gradloom_c::support::*;\n\n",
        }
        .to_string();
        let is_own =
            |function: &&Function<'_>| function.binding.op.namespace.as_deref() == self.namespace();
        text.extend(self.c_functions().iter().filter(is_own).map(Function::shim));
        text
    }
}

impl Function<'_> {
    fn shim(&self) -> String {
        let op = self.binding.op;
        // With its path, so that no parameter can hide the function.
        let entry = match op.namespace {
            None => format!("self::find({:?})?", op.label()),
            Some(_) => format!("self::find_in(crate::OPS, {:?})?", op.label()),
        };
        let declare = |rare| {
            let params =
                self.params(rare).map(|(name, param)| format!("{name}: {}", param.shim_type()));
            params.collect::<Vec<_>>().join(", ")
        };
        let output =
            if let Results::List = self.binding.results() { "ListOut" } else { "TensorOut" };
        let outputs: Vec<_> = self.outputs.iter().map(|name| format!("{name}: {output}")).collect();
        let function =
            format!("{}({}) -> ({})", self.binding.name(""), declare(false), outputs.join(", "));
        match self.has_options() {
            false => format!("export!({entry}, {function});\n"),
            true => {
                let with = self.binding.name("_with");
                format!("export!({entry}, {function},\n    {with} {{ {} }});\n", declare(true))
            }
        }
    }
}
