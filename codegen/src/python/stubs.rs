//! `_generated.pyi`, which spells out what the module leaves to decorators and assignments.

use super::{Function, exported};
use crate::bindings::bracketed;

const OPENING: &str = r#""""Every op, as a function and as a method."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, overload

from . import _calls  # noqa: F401
from ._native import Generator, TensorBase
from ._tensor import Tensor
from ._types import DType
"#;

pub(super) fn print(functions: &[Function<'_>]) -> String {
    let mut parts = vec![OPENING.to_string(), exported(functions)];
    for function in functions {
        parts.extend(function.results.iter().map(|results| results.class(&function.name())));
        parts.push(function.stub(&function.name(), false));
    }
    parts.push("class TensorOps(TensorBase):\n    \"\"\"The ops as methods.\"\"\"\n".into());
    parts.extend(
        functions
            .iter()
            .filter_map(|function| Some(function.stub(function.method.as_ref()?, true))),
    );
    parts.join("\n")
}

impl Function<'_> {
    fn stub(&self, name: &str, is_method: bool) -> String {
        let (indent, mut declared) = (if is_method { "    " } else { "" }, self.declared());
        let mut decorators = String::new();
        if self.spread().is_some() {
            decorators += &format!("{indent}@overload\n");
        }
        match (is_method, self.has_receiver()) {
            (true, true) => declared[0] = "self".into(),
            (true, false) => decorators += &format!("{indent}@staticmethod\n"),
            (false, _) => {}
        }
        let (head, tail) = (format!("{indent}def {name}"), format!(" -> {}:", self.returned()));
        let docstring = self.docstring(&format!("{indent}    "));
        let mut stub =
            format!("{decorators}{}\n{docstring}", bracketed(&head, &declared, &tail, ","));
        if let Some(position) = self.spread() {
            declared[position] = format!("*{}: int", self.params[position]);
            declared.retain(|param| param != "*");
            stub += &format!("{decorators}{} ...\n", bracketed(&head, &declared, &tail, ","));
        }
        stub
    }
}
