//! `_generated.py`, whose functions pass their arguments to the registry by position.

use super::{Function, NamedResults, Overloads, exported};
use crate::bindings::{Results, bracketed};

const OPENING: &str = r#""""Every op, as a function and as a method."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import _calls
from ._native import Generator, TensorBase
from ._types import DType

if TYPE_CHECKING:
    from ._tensor import Tensor
"#;

/// The module. `table` is the statement that gives it `OPS`, unless its loader does.
pub(super) fn print(all: &[Overloads<'_>], results: &[NamedResults], table: &str) -> String {
    let opening = OPENING.replace("from ._types", &format!("{table}from ._types"));
    let mut parts = vec![format!("{opening}\n{}", exported(all, results))];
    parts.extend(results.iter().map(NamedResults::class));
    let mut methods = String::new();
    for overloads in all {
        let (mut global, mut first) = (overloads.global(), &overloads.functions[0]);
        parts.extend(definitions(&global, &overloads.functions));
        let Some(method) = &overloads.method else { continue };
        let reordered = overloads.reordered();
        if let Some(functions) = &reordered {
            (global, first) = (format!("_method_{method}"), &functions[0]);
            parts.extend(definitions(&global, functions));
        }
        methods += &match first.has_receiver() {
            true => format!("    {method} = {global}\n"),
            false => format!("    {method} = staticmethod({global})\n"),
        };
    }
    parts.push(format!(
        "class TensorOps(TensorBase):\n    \"\"\"The ops as methods.\"\"\"\n\n{methods}"
    ));
    parts.join("\n\n")
}

/// One function, or several and one that chooses among them.
fn definitions(name: &str, functions: &[Function<'_>]) -> Vec<String> {
    if let [function] = functions {
        return vec![function.definition(name)];
    }
    let names = Vec::from_iter((1..=functions.len()).map(|number| format!("_{name}_{number}")));
    let chooser = format!("{name} = _calls.overloaded(\"{name}\", {})\n", names.join(", "));
    let each = functions.iter().zip(&names).map(|(function, name)| function.definition(name));
    each.chain([chooser]).collect()
}

impl Function<'_> {
    fn definition(&self, name: &str) -> String {
        let decorator =
            self.spread().map_or(String::new(), |position| format!("@_calls.spread({position})\n"));
        let tail = format!(" -> {}:", self.returned());
        let head = bracketed(&format!("def {name}"), &self.declared(), &tail, ",");
        let (op, arguments) = (format!("OPS[\"{}\"]", self.binding.op.label()), self.arguments());
        let call = |before: &str, after: &str| {
            bracketed(&format!("    {before}{op}"), &arguments, after, ",")
        };
        let body = match (self.binding.results(), &self.results, self.result_flags()) {
            (.., Some(flags)) => call("return _calls.picked(", &format!(", {})", flags.join(", "))),
            (_, Some(results), _) => call(&format!("return {}(*", results.class), ")"),
            (Results::InPlace, ..) => format!("{}\n    return {}", call("", ""), arguments[0]),
            (Results::List, ..) => call("return ", ""),
            _ if self.is_constructor() => call("return _calls.leaf(", "[0], requires_grad)"),
            _ => call("return ", "[0]"),
        };
        let fixed = self.form.items.iter().filter(|item| item.param.is_none());
        let checks = String::from_iter(fixed.filter_map(|item| {
            let value = item.annotation.as_ref()?.strip_prefix("Literal[")?.strip_suffix(']')?;
            Some(format!("    _calls.require(\"{0}\", {0}, {value})\n", item.name))
        }));
        format!("{decorator}{head}\n{}{checks}{body}\n", self.docstring("    "))
    }
}
