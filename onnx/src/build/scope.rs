//! The names that a node can see: values, opsets, and the attributes of the function that it is in.

use std::{collections::HashMap, rc::Rc};

use gradloom::Result;

use crate::{
    error::refusal,
    file::proto,
    graph::{ABSENT, Slot},
};

/// An attribute, and the scope in which any graph in it was written.
#[derive(Clone, Copy)]
pub(super) struct Bound<'a, 's> {
    pub name: &'a str,
    pub attribute: &'a proto::Attribute,
    pub scope: Option<&'s Scope<'a, 's>>,
}

pub(super) struct Scope<'a, 's> {
    pub values: HashMap<&'a str, Slot>,
    /// The graph that this one is nested in. A function has none.
    pub outer: Option<&'s Scope<'a, 's>>,
    /// The version of ONNX's own opset, if it is imported.
    pub opset: Option<i64>,
    /// The attributes of the call of the function.
    pub arguments: Rc<HashMap<&'a str, Bound<'a, 's>>>,
}

pub(super) fn is_standard(domain: &str) -> bool {
    matches!(domain, "" | "ai.onnx")
}

pub(super) fn standard_opset(imports: &[proto::Opset]) -> Option<i64> {
    imports.iter().filter(|it| is_standard(&it.domain)).map(|it| it.version).max()
}

impl<'a, 's> Scope<'a, 's> {
    pub fn new(opset: Option<i64>) -> Self {
        Scope { values: HashMap::new(), outer: None, opset, arguments: Rc::default() }
    }

    pub fn nested(&'s self) -> Self {
        Scope { outer: Some(self), arguments: self.arguments.clone(), ..Scope::new(self.opset) }
    }

    pub fn slot(&self, name: &str) -> Result<Slot> {
        let mut scopes = std::iter::successors(Some(self), |scope| scope.outer);
        let found = scopes.find_map(|scope| scope.values.get(name).copied());
        let found = if name.is_empty() { Some(ABSENT) } else { found };
        found.ok_or_else(|| refusal!("nothing gives the value `{name}`"))
    }

    /// A node's attributes, with each reference replaced by what the function's caller gave, if anything.
    pub fn attributes(&'s self, node: &'a proto::Node) -> Vec<Bound<'a, 's>> {
        let bound = |attribute: &'a proto::Attribute| {
            let name = attribute.name.as_str();
            match attribute.ref_attr_name.as_str() {
                "" => Some(Bound { name, attribute, scope: Some(self) }),
                argument => self.arguments.get(argument).map(|&given| Bound { name, ..given }),
            }
        };
        node.attribute.iter().filter_map(bound).collect()
    }
}
