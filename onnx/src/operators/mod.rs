//! ONNX's operators, each as a function from a node's attributes to its kernel.
//!
//! An op is one entry in the table of its file. The entry checks the attributes when the model is
//! opened, and the kernel that it gives records gradloom's ops at each run.

mod control;
mod layers;
mod pointwise;
mod sequence;
mod tensors;

use std::ops::RangeInclusive;

use gradloom::Result;
pub(crate) use layers::softmax::last_axis_at_rank;

use crate::{
    error::ensure,
    graph::{ABSENT, Attributes, Call, Kernel, Slot},
    value::Value,
};

/// A newer opset may give an op another meaning.
pub(crate) const NEWEST_OPSET: i64 = 29;

/// The most inputs of an op that takes any number.
const ANY: usize = usize::MAX;

type Build = fn(&Attributes) -> Result<Kernel>;

pub(crate) struct Operator {
    /// With its domain, unless that is the standard one.
    pub name: &'static str,
    /// The first inputs, which may not be left out.
    required: usize,
    most: usize,
    /// The position from which its inputs are shapes, bounds, scales and the like, which are never trained.
    pub first_setting: usize,
    build: Build,
}

const fn op(name: &'static str, inputs: RangeInclusive<usize>, build: Build) -> Operator {
    Operator { name, required: *inputs.start(), most: *inputs.end(), first_setting: ANY, build }
}

impl Operator {
    const fn settings_from(self, first_setting: usize) -> Operator {
        Operator { first_setting, ..self }
    }

    pub fn kernel(&self, inputs: &[Slot], attributes: &Attributes) -> Result<Kernel> {
        let (required, most) = (self.required, self.most);
        ensure!(inputs.len() <= most, "it has {} inputs, but takes at most {most}", inputs.len());
        ensure!(
            inputs.get(..required).is_some_and(|first| !first.contains(&ABSENT)),
            "it needs its first {required} inputs"
        );
        (self.build)(attributes)
    }
}

pub(crate) fn find(domain: &str, op_type: &str) -> Option<&'static Operator> {
    let tables =
        [pointwise::TABLES, tensors::TABLES, layers::TABLES, &[control::OPS, sequence::OPS]];
    let domain = if domain == "ai.onnx" { "" } else { domain };
    let is_it = |operator: &&Operator| match operator.name.strip_suffix(op_type) {
        Some("") => domain.is_empty(),
        Some(prefix) => prefix.strip_suffix('.') == Some(domain),
        None => false,
    };
    tables.into_iter().flatten().copied().flatten().find(is_it)
}

/// A kernel with one output.
fn one<T: Into<Value>>(run: impl Fn(&Call) -> Result<T> + Send + Sync + 'static) -> Result<Kernel> {
    Ok(Box::new(move |call| Ok(vec![run(call)?.into()])))
}

fn many(run: impl Fn(&Call) -> Result<Vec<Value>> + Send + Sync + 'static) -> Result<Kernel> {
    Ok(Box::new(run))
}
