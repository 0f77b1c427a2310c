//! The nodes behind some tensors, to be listed, printed or drawn.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
};

use gradloom_kernel::Shared;

use crate::{Edge, Node, Variable};

/// A set of grad nodes. It prints one a line, oldest first.
pub struct Graph<T: Variable>(BTreeMap<u64, Shared<Node<T>>>);

impl<T: Variable> Graph<T> {
    /// The nodes that `roots` lead to, by way of those that `admits` holds of.
    pub fn behind<'a>(
        roots: impl IntoIterator<Item = &'a Edge<T>>,
        admits: impl Fn(&Node<T>) -> bool,
    ) -> Graph<T> {
        let mut nodes = BTreeMap::new();
        let mut stack: Vec<_> = roots.into_iter().map(|edge| &edge.node).collect();
        while let Some(node) = stack.pop() {
            if admits(node) && nodes.insert(node.order(), node.clone()).is_none() {
                stack.extend(node.edges().map(|edge| &edge.node));
            }
        }
        Graph(nodes)
    }

    /// The nodes, each after those that it points to.
    pub fn nodes(&self) -> impl Iterator<Item = &Shared<Node<T>>> {
        self.0.values()
    }

    /// Whether a node is among these.
    pub fn contains(&self, node: &Node<T>) -> bool {
        self.0.contains_key(&node.order())
    }

    /// Each node's position among these.
    fn numbers(&self) -> BTreeMap<u64, usize> {
        self.0.keys().enumerate().map(|(number, &order)| (order, number)).collect()
    }

    /// The graph in Graphviz's language, with arrows in the direction of the forward pass.
    pub fn dot(&self) -> String {
        let (mut dot, numbers) =
            (String::from("digraph grad {\n  node [shape=box];\n"), self.numbers());
        let quoted = |text: String| text.replace('\\', "\\\\").replace('"', "\\\"");
        for (number, node) in self.nodes().enumerate() {
            let (name, location) =
                (quoted(node.name().into()), quoted(node.location().to_string()));
            let _ = writeln!(dot, "  n{number} [label=\"{name}\\n{location}\"];");
            for input in node.inputs() {
                if let Some(source) =
                    input.edge.as_ref().and_then(|edge| numbers.get(&edge.node.order()))
                {
                    let _ = writeln!(
                        dot,
                        "  n{source} -> n{number} [label=\"{}\"];",
                        quoted(input.meta.to_string())
                    );
                }
            }
        }
        dot + "}\n"
    }
}

impl<T: Variable> fmt::Display for Graph<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = self.numbers();
        for (number, node) in self.nodes().enumerate() {
            let inputs = node.inputs().iter().map(|input| {
                let source = input.edge.as_ref().and_then(|edge| numbers.get(&edge.node.order()));
                source.map_or(input.meta.to_string(), |source| format!("#{source}: {}", input.meta))
            });
            writeln!(
                f,
                "#{number} = {}({}) at {}",
                node.name(),
                inputs.collect::<Vec<_>>().join(", "),
                node.location()
            )?;
        }
        Ok(())
    }
}
