//! From a file to a graph that runs. No tensor is loaded until all the nodes are known to be supported.

mod attention;
mod lifetimes;
mod nodes;
mod order;
mod pytorch;
mod scope;
mod tensors;

use gradloom::Result;
pub(crate) use tensors::Stored;

use self::{
    nodes::Builder,
    scope::{Scope, standard_opset},
};
use crate::{
    Port,
    error::{ensure, refusal},
    file::{Kind, Source, proto},
    graph::Graph,
    value::Value,
};

/// All of a model that never changes.
pub(crate) struct Program {
    pub graph: Graph,
    pub inputs: Vec<Port>,
    /// A value for each slot, which is absent unless it is a constant.
    pub constants: Vec<Value>,
}

pub(crate) fn build(mut source: Source) -> Result<(Program, Vec<Stored>)> {
    let model: proto::Model = source.outline(Kind::Model)?;
    let main =
        model.graph.as_ref().ok_or_else(|| refusal!("is not an ONNX model: it has no graph"))?;
    ensure!(!main.output.is_empty(), "its graph has no outputs");
    let mut builder = Builder::new(&model, main, source);
    let (mut graph, inputs) =
        builder.graph(main, Scope::new(standard_opset(&model.opset_import)))?;
    builder.require_support()?;

    let mut constants = vec![Value::Absent; builder.slots];
    let Builder { pending, provenance, source, .. } = builder;
    let source = &mut source.into_inner();
    let stored = tensors::load(pending, &graph, &provenance, source, &mut constants)?;
    // A node that nothing uses would count as a reader, and keep a pattern from being fused.
    lifetimes::plan(&mut graph);
    attention::fuse(&mut graph);
    lifetimes::plan(&mut graph);
    Ok((Program { graph, inputs, constants }, stored))
}
