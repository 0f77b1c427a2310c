//! Turns the nodes of a file into ones that run: it numbers the values, inlines functions and checks attributes.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use gradloom::Result;

use super::{
    order::sorted,
    pytorch::Provenance,
    scope::{Bound, Scope, is_standard, standard_opset},
    tensors::{Contents, Pending},
};
use crate::{
    Port,
    error::{ensure, refusal, within},
    file::{Elements, Source, proto},
    graph::{ABSENT, Attributes, Graph, Node, Slot},
    operators::{self, NEWEST_OPSET},
    value::Type,
};

/// The most that a model's nodes may take once its functions are inlined. It allows some 500,000 nodes.
const MOST_BYTES: usize = 256 << 20;
/// How deep graphs and calls of functions may nest.
const MOST_LEVELS: usize = 48;
/// The most nodes whose faults an error lists.
const MOST_FAULTS: usize = 20;

pub(super) struct Builder<'a, 'source> {
    pub source: RefCell<Source<'source>>,
    pub provenance: Provenance<'a>,
    /// By domain, name and overload.
    functions: HashMap<[&'a str; 3], &'a proto::Function>,
    pub slots: usize,
    pub pending: Vec<Pending<'a>>,
    unknown_ops: BTreeSet<String>,
    /// Each distinct cause, with the first node that has it.
    faults: Vec<(String, String)>,
    bytes: usize,
    level: usize,
}

/// About the bytes that a node takes when it is built, and the time that building it takes.
fn cost(node: &proto::Node, attributes: &[Bound]) -> usize {
    let names = node.input.iter().chain(&node.output).chain([&node.name, &node.op_type]);
    let lists = attributes.iter().map(|Bound { attribute: it, .. }| {
        let texts: usize = it.strings.iter().map(|it| 24 + it.len()).sum();
        32 + it.s.len() + 8 * (it.ints.len() + it.floats.len()) + texts
    });
    256 + 32 * node.attribute.len() + names.map(|it| 16 + it.len()).chain(lists).sum::<usize>()
}

fn without_trailing_blanks(names: &[String]) -> &[String] {
    &names[..names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)]
}

fn constant<'a>(attributes: &[Bound<'a, '_>]) -> Result<Contents<'a>> {
    let [Bound { name, attribute, .. }] = *attributes else {
        return Err(refusal!("it must have one attribute"));
    };
    let number = |elements| Elements { shape: Vec::new(), ..elements };
    Ok(Contents::Listed(match (name, attribute.kind, &attribute.t) {
        ("value", _, Some(tensor)) => return Ok(Contents::Constant(tensor)),
        ("value_float", 1, _) => number(Elements::vector(Type::F32, &[attribute.f])),
        ("value_int", 2, _) => number(Elements::vector(Type::I64, &[attribute.i])),
        ("value_floats", 6, _) => Elements::vector(Type::F32, &attribute.floats),
        ("value_ints", 7, _) => Elements::vector(Type::I64, &attribute.ints),
        _ => return Err(refusal!("the attribute `{name}` is not supported")),
    }))
}

impl<'a, 'source> Builder<'a, 'source> {
    pub fn new(model: &'a proto::Model, graph: &'a proto::Graph, source: Source<'source>) -> Self {
        let keyed = |it: &'a proto::Function| ([&it.domain[..], &it.name, &it.overload], it);
        Builder {
            source: source.into(),
            provenance: Provenance::new(model, graph),
            functions: model.functions.iter().map(keyed).collect(),
            slots: ABSENT + 1,
            pending: Vec::new(),
            unknown_ops: BTreeSet::new(),
            faults: Vec::new(),
            bytes: 0,
            level: 0,
        }
    }

    /// Refuses the model for all that it has and gradloom lacks.
    pub fn require_support(&self) -> Result<()> {
        let mut causes =
            Vec::from_iter(self.faults.iter().map(|(cause, at)| format!("{at}: {cause}")));
        if !self.unknown_ops.is_empty() {
            let ops = Vec::from_iter(self.unknown_ops.iter().map(String::as_str)).join(", ");
            causes.insert(0, format!("these ops are not supported: {ops}"));
        }
        ensure!(causes.is_empty(), "{}", causes.join("; "));
        Ok(())
    }

    /// Notes an error and goes on, so that the others are found too.
    fn noted<T>(&mut self, place: impl FnOnce() -> String, result: Result<T>) -> Option<T> {
        let note = |error: &gradloom::Error| {
            let cause = error.to_string();
            if self.faults.len() < MOST_FAULTS && self.faults.iter().all(|(it, _)| *it != cause) {
                self.faults.push((cause, place()));
            }
        };
        result.inspect_err(note).ok()
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        ensure!(self.bytes <= MOST_BYTES, "it has too many nodes, with its functions inlined");
        Ok(())
    }

    fn enter(&mut self) -> Result<()> {
        self.level += 1;
        ensure!(
            self.level <= MOST_LEVELS,
            "its graphs and functions nest more than {MOST_LEVELS} deep, or a function calls itself"
        );
        Ok(())
    }

    fn define(&mut self, name: &'a str, scope: &mut Scope<'a, '_>) -> Result<Slot> {
        if name.is_empty() {
            return Ok(ABSENT);
        }
        self.spend(64 + name.len())?;
        self.slots += 1;
        ensure!(scope.values.insert(name, self.slots - 1).is_none(), "`{name}` is defined twice");
        Ok(self.slots - 1)
    }

    fn ports(&mut self, infos: &[&proto::ValueInfo]) -> Result<Vec<Port>> {
        let mut ports = Vec::new();
        for info in infos {
            self.spend(128 + 32 * prost::Message::encoded_len(*info))?;
            ports.extend(self.noted(|| format!("`{}`", info.name), Port::new(info)));
        }
        Ok(ports)
    }

    /// A graph, and its inputs that are not initialisers too.
    pub fn graph(
        &mut self,
        graph: &'a proto::Graph,
        mut scope: Scope<'a, '_>,
    ) -> Result<(Graph, Vec<Port>)> {
        self.enter()?;
        ensure!(graph.sparse_initializer.is_empty(), "sparse initialisers are not supported");
        let mut initialisers = HashMap::new();
        for tensor in &graph.initializer {
            let (name, slot) = (&tensor.name, self.define(&tensor.name, &mut scope)?);
            ensure!(slot != ABSENT, "an initialiser has no name");
            self.noted(|| format!("the tensor `{name}`"), Type::from_code(tensor.data_type.into()));
            self.pending.push(Pending { name, slot, contents: Contents::Initialiser(tensor) });
            initialisers.insert(name, tensor);
        }
        let free =
            Vec::from_iter(graph.input.iter().filter(|it| !initialisers.contains_key(&it.name)));
        let inputs =
            free.iter().map(|it| self.define(&it.name, &mut scope)).collect::<Result<_>>()?;
        let mut nodes = Vec::new();
        for node in sorted(&graph.node)? {
            let duplicated = self.provenance.is_duplicate(node).then(|| &node.input[0]);
            if let Some(tensor) = duplicated.and_then(|name| initialisers.get(name)) {
                let (name, slot) = (&node.output[0], self.define(&node.output[0], &mut scope)?);
                self.pending.push(Pending { name, slot, contents: Contents::Initialiser(tensor) });
            } else {
                self.node(node, &mut scope, &mut nodes)?;
            }
        }
        let outputs = graph.output.iter().map(|it| scope.slot(&it.name)).collect::<Result<_>>()?;
        let output_ports = self.ports(&Vec::from_iter(&graph.output))?;
        self.level -= 1;
        Ok((Graph { inputs, nodes, outputs, output_ports, frees: Vec::new() }, self.ports(&free)?))
    }

    fn node(
        &mut self,
        node: &'a proto::Node,
        scope: &mut Scope<'a, '_>,
        built: &mut Vec<Node>,
    ) -> Result<()> {
        let names = without_trailing_blanks(&node.output);
        let name = [&node.name].into_iter().chain(names).find(|it| !it.is_empty());
        let name = name.map_or("", String::as_str);
        let place = || format!("{} `{name}`", node.op_type);
        let inputs = without_trailing_blanks(&node.input).iter().map(|it| scope.slot(it));
        let inputs = inputs.collect::<Result<Vec<_>>>().map_err(|it| within(place(), it))?;
        let attributes = scope.attributes(node);
        self.spend(cost(node, &attributes))?;

        let operator = operators::find(&node.domain, &node.op_type);
        let function = self.functions.get(&[&node.domain[..], &node.op_type, &node.overload]);
        if let Some(&function) = function {
            let results = self.inline(function, &inputs, attributes, scope.opset, built)?;
            ensure!(names.len() <= results.len(), "{}: it names too many outputs", place());
            let named = names.iter().zip(results).filter(|(name, _)| !name.is_empty());
            scope.values.extend(named.map(|(name, slot)| (name.as_str(), slot)));
            return Ok(());
        }
        if is_standard(&node.domain) && node.op_type == "Constant" {
            let contents = self.noted(place, constant(&attributes));
            let [name] = names else {
                return Err(refusal!("{}: it must have one output", place()));
            };
            let slot = self.define(name, scope)?;
            self.pending.extend(contents.map(|contents| Pending { name, slot, contents }));
            return Ok(());
        }

        let mut bodies = Vec::new();
        for Bound { name, attribute, scope: written } in &attributes {
            if let Some(graph) = &attribute.g {
                let scope = written.map_or_else(|| Scope::new(scope.opset), Scope::nested);
                bodies.push((*name, self.graph(graph, scope)?.0));
            }
        }
        let made = operator.and_then(|operator| {
            let make = || {
                let opset = scope.opset.ok_or_else(|| refusal!("the model imports no opset"))?;
                ensure!(
                    (1..=NEWEST_OPSET).contains(&opset),
                    "the opset is {opset}, but the newest that is supported is {NEWEST_OPSET}"
                );
                let given = attributes.iter().map(|it| (it.name, it.attribute));
                let counts = [inputs.len(), names.len()];
                let attributes = Attributes::new(opset, counts, given, &self.source);
                let kernel = operator.kernel(&inputs, &attributes)?;
                let last_axis_at_rank = operators::last_axis_at_rank(operator.name, &attributes)?;
                Ok((operator, kernel, last_axis_at_rank, attributes.finish()?))
            };
            let made = make();
            self.noted(place, made)
        });
        let outputs = names.iter().map(|it| self.define(it, scope)).collect::<Result<_>>()?;
        if let Some((operator, kernel, last_axis_at_rank, graphs)) = made {
            bodies.sort_by_key(|(name, _)| {
                graphs.iter().position(|it| it == name).unwrap_or(usize::MAX)
            });
            built.push(Node {
                op: operator.name,
                name: name.into(),
                kernel,
                inputs,
                outputs,
                first_setting: operator.first_setting,
                last_axis_at_rank,
                bodies: bodies.into_iter().map(|(_, body)| body).collect(),
                frees: Vec::new(),
            });
        } else if operator.is_none() {
            let dot = if node.domain.is_empty() { "" } else { "." };
            self.unknown_ops.insert(format!("{}{dot}{}", node.domain, node.op_type));
        }
        Ok(())
    }

    /// Builds the nodes of one call of a function, and gives its results.
    fn inline(
        &mut self,
        function: &'a proto::Function,
        inputs: &[Slot],
        given: Vec<Bound<'a, '_>>,
        opset: Option<i64>,
        built: &mut Vec<Node>,
    ) -> Result<Vec<Slot>> {
        self.enter()?;
        let names = function.input.iter().chain(&function.output);
        let defaults = function.attribute_proto.iter().map(|it| &it.name);
        self.spend(names.chain(defaults).map(|name| 32 + name.len()).sum())?;
        self.spend(8 * function.opset_import.len())?;
        ensure!(
            inputs.len() <= function.input.len(),
            "`{}` is given too many inputs",
            function.name
        );
        let default = |attribute: &'a proto::Attribute| Bound {
            name: &attribute.name,
            attribute,
            scope: None,
        };
        let arguments = function.attribute_proto.iter().map(default).chain(given);
        let slots = inputs.iter().copied().chain(std::iter::repeat(ABSENT));
        let mut scope = Scope {
            values: function.input.iter().map(String::as_str).zip(slots).collect(),
            outer: None,
            opset: standard_opset(&function.opset_import).or(opset),
            arguments: Rc::new(arguments.map(|it| (it.name, it)).collect()),
        };
        for node in sorted(&function.node)? {
            self.node(node, &mut scope, built)?;
        }
        self.level -= 1;
        function.output.iter().map(|name| scope.slot(name)).collect()
    }
}
