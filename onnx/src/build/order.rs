//! Puts nodes in an order in which each follows those that it reads, which not every tool does.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use gradloom::Result;

use crate::{error::refusal, file::proto::Node};

/// The names that a node reads from the graph that it is in, or from those around that.
fn reads(node: &Node) -> Vec<&str> {
    let mut names = Vec::from_iter(node.input.iter().map(String::as_str));
    for graph in node.attribute.iter().filter_map(|it| it.g.as_ref()) {
        let inputs = graph.input.iter().map(|it| &it.name);
        let initialisers = graph.initializer.iter().map(|it| &it.name);
        let outputs = graph.node.iter().flat_map(|it| &it.output);
        let own: HashSet<_> = inputs.chain(initialisers).chain(outputs).map(|it| &it[..]).collect();
        let given = graph.output.iter().map(|it| &it.name[..]);
        names.extend(graph.node.iter().flat_map(reads).chain(given).filter(|it| !own.contains(it)));
    }
    names
}

/// Nodes that are in order stay so.
pub(super) fn sorted(nodes: &[Node]) -> Result<Vec<&Node>> {
    let mut makers = HashMap::new();
    for (at, node) in nodes.iter().enumerate() {
        for name in node.output.iter().filter(|name| !name.is_empty()) {
            if makers.insert(name.as_str(), at).is_some() {
                return Err(refusal!("two nodes give the value `{name}`"));
            }
        }
    }
    let (mut awaited, mut readers) = (vec![0; nodes.len()], vec![Vec::new(); nodes.len()]);
    for (at, node) in nodes.iter().enumerate() {
        for &maker in reads(node).into_iter().filter_map(|name| makers.get(name)) {
            awaited[at] += 1;
            readers[maker].push(at);
        }
    }
    let mut ready: BinaryHeap<_> =
        (0..nodes.len()).filter(|&at| awaited[at] == 0).map(Reverse).collect();
    let mut order = Vec::new();
    while let Some(Reverse(next)) = ready.pop() {
        order.push(&nodes[next]);
        for &reader in &readers[next] {
            awaited[reader] -= 1;
            if awaited[reader] == 0 {
                ready.push(Reverse(reader));
            }
        }
    }
    match awaited.iter().position(|&count| count > 0) {
        Some(at) => {
            Err(refusal!("{} `{}` follows from a cycle", nodes[at].op_type, nodes[at].name))
        }
        None => Ok(order),
    }
}
