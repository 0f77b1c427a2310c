//! `_generated.pyi`, which spells out what the module leaves to decorators and assignments.

use super::{Function, NamedResults, Overloads, exported};
use crate::bindings::bracketed;

const OPENING: &str = r#"# mypy: disable-error-code="overload-overlap, overload-cannot-match"
"""Every op, as a function and as a method."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, overload

from . import _calls  # noqa: F401
from ._native import Generator, TensorBase
from ._tensor import Tensor
from ._types import DType
"#;

/// The stubs of a module in the package of the runtime, or else in one of its own.
pub(super) fn print(all: &[Overloads<'_>], results: &[NamedResults], is_apart: bool) -> String {
    let stubs = |name: &str, functions: &[Function<'_>], is_method| {
        let is_overload = functions.len() > 1;
        String::from_iter(functions.iter().map(|it| it.stub(name, is_method, is_overload)))
    };
    let absolute = OPENING.replace("from . ", "from gradloom ").replace("from .", "from gradloom.");
    let mut parts = vec![if is_apart { absolute } else { OPENING.into() }, exported(all, results)];
    parts.extend(results.iter().map(NamedResults::class));
    parts.extend(all.iter().map(|it| stubs(&it.global(), &it.functions, false)));
    parts.push("class TensorOps(TensorBase):\n    \"\"\"The ops as methods.\"\"\"\n".into());
    parts.extend(all.iter().filter_map(|it| {
        let mut functions = it.reordered().unwrap_or_else(|| it.functions.clone());
        // Overloads cannot mix methods with static ones.
        if functions.iter().any(Function::has_receiver) {
            functions.retain(Function::has_receiver);
        }
        Some(stubs(it.method.as_ref()?, &functions, true))
    }));
    parts.join("\n")
}

impl Function<'_> {
    fn stub(&self, name: &str, is_method: bool, is_overload: bool) -> String {
        let (indent, mut declared) = (if is_method { "    " } else { "" }, self.declared());
        let mut decorators = String::new();
        if is_overload || self.spread().is_some() {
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
            declared[position] = format!("*{}: int", self.form.items[position].name);
            declared.retain(|param| param != "*");
            stub += &format!("{decorators}{} ...\n", bracketed(&head, &declared, &tail, ","));
        }
        stub
    }
}
