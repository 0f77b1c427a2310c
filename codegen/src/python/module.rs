//! `_generated.py`, whose functions pass their arguments to the registry by position.

use super::{Function, exported};
use crate::bindings::{Results, bracketed};

const OPENING: &str = r#""""Every op, as a function and as a method."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _calls
from ._native import OPS, Generator, TensorBase
from ._types import DType

if TYPE_CHECKING:
    from ._tensor import Tensor
"#;

pub(super) fn print(functions: &[Function<'_>]) -> String {
    let mut parts = vec![format!("{OPENING}\n{}", exported(functions))];
    for function in functions {
        parts.extend(function.results.iter().map(|results| results.class(&function.name())));
        parts.push(function.definition());
    }
    let methods: String = functions.iter().filter_map(Function::method_assignment).collect();
    parts.push(format!(
        "class TensorOps(TensorBase):\n    \"\"\"The ops as methods.\"\"\"\n\n{methods}"
    ));
    parts.join("\n\n")
}

impl Function<'_> {
    fn definition(&self) -> String {
        let decorator =
            self.spread().map_or(String::new(), |position| format!("@_calls.spread({position})\n"));
        let tail = format!(" -> {}:", self.returned());
        let head = bracketed(&format!("def {}", self.name()), &self.declared(), &tail, ",");
        let op = format!("OPS[\"{}\"]", self.binding.op.label());
        let mut arguments = self.params.clone();
        if let Some([number, dtype]) = self.inferred_type() {
            arguments[dtype] =
                format!("_calls.type_for({}, {})", arguments[number], arguments[dtype]);
        }
        let call = |before: &str, after: &str| {
            bracketed(&format!("    {before}{op}"), &arguments, after, ",")
        };
        let body = match (self.binding.results(), &self.results) {
            (_, Some(results)) => call(&format!("return {}(*", results.class), ")"),
            (Results::InPlace, _) => format!("{}\n    return {}", call("", ""), self.params[0]),
            (Results::List, _) => call("return ", ""),
            _ if self.is_constructor() => call("return _calls.leaf(", "[0], requires_grad)"),
            _ => call("return ", "[0]"),
        };
        format!("{decorator}{head}\n{}{body}\n", self.docstring("    "))
    }

    fn method_assignment(&self) -> Option<String> {
        let (method, function) = (self.method.as_ref()?, self.name());
        Some(match self.has_receiver() {
            true => format!("    {method} = {function}\n"),
            false => format!("    {method} = staticmethod({function})\n"),
        })
    }
}
