//! What PyTorch's exporters say, or let slip, about which initialisers are weights.

use std::collections::{HashMap, HashSet};

use crate::file::proto;

const SIGNATURE: &str = "pkg.torch.export.ExportedProgram.graph_signature";
const FOLDED_FROM: &str = "pkg.onnxscript.optimizer.folded_from";

/// What a float initialiser was in the module that was exported.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Parameter,
    Buffer,
    /// A number in a formula, or a table that was computed from such.
    Constant,
}

pub(super) struct Provenance<'a> {
    is_pytorch: bool,
    /// Empty unless the dynamo exporter wrote the model.
    known: HashMap<&'a str, Origin>,
}

fn entry<'a>(entries: &'a [proto::Entry], key: &str) -> Option<&'a str> {
    entries.iter().find(|it| it.key == key).map(|it| it.value.as_str())
}

/// Whether a name could be that of a module's field, such as `clip.logit_scale`, and is none that exporters give.
fn is_field(name: &str) -> bool {
    let lower = name.to_lowercase();
    name.starts_with(|first: char| first.is_alphabetic())
        && name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '.')
        && !["const", "val_", "scalar_tensor", "ortshared"].iter().any(|it| lower.contains(it))
}

impl<'a> Provenance<'a> {
    pub fn new(model: &'a proto::Model, graph: &'a proto::Graph) -> Provenance<'a> {
        // A line reads `p_fc_weight: PARAMETER target='fc.weight'`.
        let lines = entry(&graph.metadata_props, SIGNATURE).unwrap_or_default().lines();
        let listed = lines.filter_map(|line| {
            let (kind, rest) = line.split_once(" target='")?;
            let origin =
                if kind.ends_with("PARAMETER") { Origin::Parameter } else { Origin::Buffer };
            Some((rest.split('\'').next()?, origin))
        });
        let mut known: HashMap<_, _> = listed.collect();
        let is_parameter = |(_, origin): &(&&str, &Origin)| **origin == Origin::Parameter;
        let parameters: HashSet<_> = known.iter().filter(is_parameter).map(|it| *it.0).collect();
        for info in graph.value_info.iter().filter(|_| !parameters.is_empty()) {
            if let Some(sources) = entry(&info.metadata_props, FOLDED_FROM) {
                let is_weight = sources.split('\'').any(|name| parameters.contains(name));
                let origin = if is_weight { Origin::Parameter } else { Origin::Constant };
                known.entry(&info.name).or_insert(origin);
            }
        }
        Provenance { is_pytorch: model.producer_name == "pytorch", known }
    }

    /// Where nothing is known, a tensor is a weight, and a single number is one only if it is named like one.
    pub fn origin(&self, name: &str, shape: &[i64]) -> Origin {
        let is_constant = match self.known.is_empty() {
            true => shape.is_empty() && !is_field(name),
            false => shape.iter().all(|&size| size == 1) && !name.contains('.'),
        };
        let guess = if is_constant { Origin::Constant } else { Origin::Parameter };
        self.known.get(name).copied().unwrap_or(guess)
    }

    /// Whether a node stands for an initialiser of its own. The TorchScript exporter keeps one of
    /// several that happen to be equal, such as the ones of a new norm's scale and of its variance,
    /// and makes the others from it by such nodes. Training must not tie them.
    pub fn is_duplicate(&self, node: &proto::Node) -> bool {
        self.is_pytorch
            && node.op_type == "Identity"
            && node.name.strip_prefix("Identity_").is_some_and(|it| it.parse::<u64>().is_ok())
            && matches!((&node.input[..], &node.output[..]), ([_], [name]) if !name.is_empty())
    }
}
