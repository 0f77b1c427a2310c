//! Evaluates formulas: on tensors by calling ops, and on arrays by recording primitives.

use gradloom_codegen::program::{Formula, Step};
use gradloom_ops::{
    Result, Tensor,
    extend::{self, Arg, Array, Types, formula},
    registry::{self, ToArg},
};

use crate::{LoadedOps, arguments::written, forward};

/// What the slots of an op hold during a call or its derivative.
pub struct Frame<'a> {
    pub ops: &'a LoadedOps,
    pub slots: &'a [Arg],
    /// In a derivative: the shape of each tensor, saved or not.
    pub shapes: &'a [Arg],
}

impl Frame<'_> {
    /// Computes only the steps that the value needs, each once.
    pub fn evaluate(&self, steps: &Formula) -> Result<Arg> {
        let (mut values, mut wanted) = (vec![None::<Arg>; steps.len()], vec![steps.len() - 1]);
        while let Some(&at) = wanted.last() {
            let (step, operands) = &steps[at];
            let needed = match (step, operands.first().and_then(|&test| values[test].as_ref())) {
                (Step::Choose, None) => &operands[..1],
                (Step::Choose, Some(test)) if formula::read(test)? => &operands[1..2],
                (Step::Choose, Some(_)) => &operands[2..],
                _ => operands,
            };
            if let Some(&missing) = needed.iter().find(|&&operand| values[operand].is_none()) {
                wanted.push(missing);
                continue;
            }
            values[at] =
                Some(self.run(step, needed.iter().filter_map(|&it| values[it].clone()).collect())?);
            wanted.pop();
        }
        Ok(values.pop().flatten().expect("the last step has been computed"))
    }

    fn run(&self, step: &Step, mut operands: Vec<Arg>) -> Result<Arg> {
        Ok(match step {
            Step::Slot(slot) => self.slots[*slot].clone(),
            Step::Shape(slot) => match self.shapes.get(*slot) {
                Some(shape) => shape.clone(),
                None => formula::read::<Tensor>(&self.slots[*slot])?.shape().to_arg(),
            },
            Step::Literal(value) => written(value),
            Step::Omitted => Arg::None,
            Step::Choose => operands.swap_remove(0),
            Step::Host(function) if function == "index" => extend::index(&operands)?.to_arg(),
            Step::Host(function) => formula::apply(function, operands)?,
            Step::Own(position) => forward::call(self.ops, *position, operands)?.to_arg(),
            Step::Builtin(name) => {
                let op = registry::find_hidden(name).map_or_else(|| registry::find(name), Ok)?;
                op.call(&op.params().iter().copied().zip(operands).collect())?.to_arg()
            }
            Step::Primitive(_) => unreachable!("only an expanded formula has primitives"),
        })
    }
}

/// Records an expanded pointwise formula, whose slots are the op's parameters.
pub fn record(steps: &Formula, slots: &[Array], types: &Types) -> Result<Array> {
    let mut values = Vec::<Array>::with_capacity(steps.len());
    for (step, operands) in steps {
        let operands = Vec::from_iter(operands.iter().map(|&operand| &values[operand]));
        let value = match step {
            Step::Slot(slot) => slots[*slot].clone(),
            Step::Literal(number) => {
                types.constant(formula::read::<gradloom_ops::Scalar>(&written(number))?)
            }
            Step::Primitive(name) if name == "Divided" => types.divided(operands[0], operands[1]),
            Step::Primitive(name) => {
                registry::primitive(name).expect("built-in ops use it")(&operands)
            }
            _ => unreachable!("an expanded formula has only names, numbers and primitives"),
        };
        values.push(value);
    }
    Ok(values.pop().expect("a formula has a value"))
}
