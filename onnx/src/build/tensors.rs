//! Loads a model's tensors, each as a parameter, a buffer or a constant on the host.

use std::collections::HashSet;

use gradloom::{Device, Result, Tensor};

use super::pytorch::{Origin, Provenance};
use crate::{
    error::within,
    file::{Elements, Source, proto},
    graph::{Graph, Slot},
    value::{Type, Value},
};

/// A parameter or a buffer.
#[derive(Clone)]
pub(crate) struct Stored {
    pub name: String,
    pub slot: Slot,
    pub ty: Type,
    pub tensor: Tensor,
    pub is_parameter: bool,
}

/// A tensor of the file that is not loaded yet.
pub(super) struct Pending<'a> {
    pub name: &'a str,
    pub slot: Slot,
    pub contents: Contents<'a>,
}

pub(super) enum Contents<'a> {
    Initialiser(&'a proto::Tensor),
    /// What a `Constant` node gives.
    Constant(&'a proto::Tensor),
    Listed(Elements),
}

/// How the values are used.
#[derive(Default)]
struct Uses {
    /// Those that an output is computed from, and not only shaped or steered by.
    operands: HashSet<Slot>,
    statistics: HashSet<Slot>,
    /// Single numbers. A power's gradient for its exponent is NaN at a negative base, so these are not trained as exponents.
    numbers: HashSet<Slot>,
}

impl Uses {
    fn add(&mut self, graph: &Graph) {
        self.operands.extend(&graph.outputs);
        for node in graph.nodes.iter().rev() {
            node.bodies.iter().for_each(|body| self.add(body));
            if node.op == "BatchNormalization" {
                self.statistics.extend(node.inputs.iter().skip(3));
            }
            if node.outputs.iter().any(|slot| self.operands.contains(slot)) {
                let is_power = node.op == "Pow" && self.numbers.contains(&node.inputs[1]);
                let operands = if is_power { 1 } else { node.first_setting };
                self.operands.extend(node.inputs.iter().take(operands));
            }
        }
    }
}

/// Puts the constants in `values`, and gives the other tensors, on the default device.
pub(super) fn load(
    pending: Vec<Pending>,
    graph: &Graph,
    provenance: &Provenance,
    source: &mut Source,
    values: &mut [Value],
) -> Result<Vec<Stored>> {
    let is_number =
        |it: &&Pending| matches!(it.contents, Contents::Initialiser(it) if it.dims.is_empty());
    let numbers = pending.iter().filter(is_number).map(|it| it.slot).collect();
    let mut uses = Uses { numbers, ..Uses::default() };
    uses.add(graph);
    let (device, mut stored, mut names) = (Device::try_default()?, Vec::new(), HashSet::new());
    for Pending { name, slot, contents } in pending {
        let place = |error| within(format_args!("the tensor `{name}`"), error);
        let (origin, elements) = match contents {
            Contents::Initialiser(it) => (provenance.origin(name, &it.dims), source.elements(it)),
            Contents::Constant(tensor) => (Origin::Constant, source.elements(tensor)),
            Contents::Listed(elements) => (Origin::Constant, Ok(elements)),
        };
        let elements = elements.map_err(place)?;
        let is_operand = elements.ty.is_float() && uses.operands.contains(&slot);
        let is_state = is_operand && origin != Origin::Constant || uses.statistics.contains(&slot);
        if let Some(data) = elements.to_host().filter(|_| !is_state) {
            values[slot] = data.into();
            continue;
        }
        let is_parameter = is_operand && origin == Origin::Parameter;
        let tensor = elements.upload(&device).map_err(place)?.requires_grad_(is_parameter);
        // Nested graphs and the calls of a function may repeat a name.
        let mut name = name.to_owned();
        while !names.insert(name.clone()) {
            name = format!("{name}#{slot}");
        }
        stored.push(Stored { name, slot, ty: elements.ty, tensor, is_parameter });
    }
    Ok(stored)
}
