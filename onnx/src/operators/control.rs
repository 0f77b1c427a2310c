//! Branches and loops. They run on the host, so only the steps that are taken are recorded, with their gradients.

use gradloom::Result;

use super::{ANY, Operator, many, op};
use crate::{
    Port,
    error::ensure,
    graph::{Attributes, Call, Kernel},
    value::{Data, Type, Value},
};

pub(super) const OPS: &[Operator] =
    &[op("If", 1..=1, branch), op("Loop", 0..=ANY, repeat), op("Scan", 0..=ANY, scan)];

fn holds(condition: &Value) -> Result<bool> {
    Ok(condition.data()?.item()?.to_bool())
}

fn branch(attributes: &Attributes) -> Result<Kernel> {
    let (then, of_then) = attributes.required("then_branch", Attributes::graph)?;
    let (otherwise, of_otherwise) = attributes.required("else_branch", Attributes::graph)?;
    ensure!(
        of_then == of_otherwise && of_then[0] == 0 && of_then[1] >= attributes.outputs,
        "its branches must take nothing, and give its {} outputs",
        attributes.outputs
    );
    many(move |call| call.run(if holds(call.value(0))? { then } else { otherwise }, Vec::new()))
}

/// What each iteration has given for each output that is stacked.
struct Stacks(Vec<Vec<Data>>);

impl Stacks {
    fn push(&mut self, items: Vec<Value>) -> Result<()> {
        for (stack, item) in self.0.iter_mut().zip(items) {
            stack.push(item.data()?.clone());
        }
        Ok(())
    }

    /// `ports` end with those of the stacked outputs, and `axis` gives the new axis of each.
    fn finish(self, ports: &[Port], axis: impl Fn(usize) -> i64) -> Result<Vec<Value>> {
        let ports = &ports[ports.len() - self.0.len()..];
        let stacked =
            self.0.iter().zip(ports).enumerate().map(|(at, (items, port))| match items[..] {
                [] => port.empty_stack(axis(at)),
                _ => Data::stack(items, axis(at)),
            });
        stacked.map(|data| data.map(Value::from)).collect()
    }
}

fn repeat(attributes: &Attributes) -> Result<Kernel> {
    let (body, [inputs, outputs]) = attributes.required("body", Attributes::graph)?;
    let carried = attributes.inputs.saturating_sub(2);
    ensure!(
        inputs == 2 + carried && outputs > carried,
        "its body must take a count, a condition and {carried} values, and give the last two kinds"
    );
    many(move |call| {
        let mut condition = match call.optional(1)? {
            Some(condition) => condition.clone().into(),
            None => Value::from(Data::scalar(Type::Bool, true)),
        };
        let mut state = call.inputs.get(2..).unwrap_or_default().to_vec();
        let mut stacks = Stacks(vec![Vec::new(); outputs - 1 - carried]);
        for iteration in 0..call.optional_int(0)?.unwrap_or(i64::MAX) {
            if !holds(&condition)? {
                break;
            }
            let first = [Data::scalar(Type::I64, iteration).into(), condition];
            state = call.run(body, first.into_iter().chain(state).collect())?;
            condition = state.remove(0);
            stacks.push(state.split_off(carried))?;
        }
        state.extend(stacks.finish(&call.body(body).output_ports, |_| 0)?);
        Ok(state)
    })
}

/// How a scan walks over one of its inputs or outputs.
#[derive(Clone, Copy)]
struct Walk {
    axis: i64,
    is_reversed: bool,
}

fn walks(
    attributes: &Attributes,
    [axes, directions]: [&str; 2],
    count: usize,
) -> Result<Vec<Walk>> {
    let list = |name| {
        let list = attributes.ints(name)?.unwrap_or_else(|| vec![0; count]);
        ensure!(list.len() == count, "the attribute `{name}` must have {count} numbers");
        Ok(list)
    };
    let pairs = list(axes)?.into_iter().zip(list(directions)?);
    Ok(pairs.map(|(axis, direction)| Walk { axis, is_reversed: direction != 0 }).collect())
}

struct Scan {
    body: usize,
    inputs: Vec<Walk>,
    outputs: Vec<Walk>,
}

impl Scan {
    /// `given` has the first state, and then the tensors to walk over.
    fn run(&self, call: &Call, given: &[Value]) -> Result<Vec<Value>> {
        let (state, walked) = given.split_at(given.len() - self.inputs.len());
        let (mut state, mut sources) = (state.to_vec(), Vec::new());
        for (value, walk) in walked.iter().zip(&self.inputs) {
            sources.push((value.data()?, value.data()?.axis(walk.axis)?, walk.is_reversed));
        }
        let steps = sources[0].0.shape()[sources[0].1];
        ensure!(
            sources.iter().all(|(x, axis, _)| x.shape()[*axis] == steps),
            "its inputs differ in length"
        );
        let (carried, mut stacks) = (state.len(), Stacks(vec![Vec::new(); self.outputs.len()]));
        for step in 0..steps {
            for &(x, axis, is_reversed) in &sources {
                state.push(
                    x.select(axis, if is_reversed { steps - 1 - step } else { step })?.into(),
                );
            }
            state = call.run(self.body, state)?;
            stacks.push(state.split_off(carried))?;
        }
        let reversed = stacks.0.iter_mut().zip(&self.outputs).filter(|(_, walk)| walk.is_reversed);
        reversed.for_each(|(stack, _)| stack.reverse());
        state
            .extend(stacks.finish(&call.body(self.body).output_ports, |at| self.outputs[at].axis)?);
        Ok(state)
    }

    /// In opset 8 all inputs have a batch, and each sample is scanned on its own.
    fn run_batch(&self, call: &Call) -> Result<Vec<Value>> {
        ensure!(call.value(0).is_absent(), "sequences of unequal length are not supported");
        let given = (1..call.inputs.len()).map(|at| call.data(at)).collect::<Result<Vec<_>>>()?;
        let batch = given[0].shape().first().copied().unwrap_or(0);
        ensure!(
            batch > 0 && given.iter().all(|it| it.shape().first() == Some(&batch)),
            "its inputs must have one batch, which is not empty"
        );
        let ports = &call.body(self.body).output_ports;
        let mut stacks = Stacks(vec![Vec::new(); ports.len()]);
        for sample in 0..batch {
            let own = given.iter().map(|it| it.select(0, sample).map(Value::from));
            stacks.push(self.run(call, &own.collect::<Result<Vec<_>>>()?)?)?;
        }
        stacks.finish(ports, |_| 0)
    }
}

fn scan(attributes: &Attributes) -> Result<Kernel> {
    let (body, [inputs, outputs]) = attributes.required("body", Attributes::graph)?;
    let walked = attributes.required("num_scan_inputs", Attributes::count)?;
    let has_batch = attributes.opset < 9;
    ensure!(
        inputs + usize::from(has_batch) == attributes.inputs
            && walked <= inputs
            && inputs - walked <= outputs,
        "its body must take its state and {walked} elements, and give the state"
    );
    let directions = if has_batch { "directions" } else { "scan_input_directions" };
    let scan = Scan {
        body,
        inputs: walks(attributes, ["scan_input_axes", directions], walked)?,
        outputs: walks(
            attributes,
            ["scan_output_axes", "scan_output_directions"],
            outputs + walked - inputs,
        )?,
    };
    many(move |call| if has_batch { scan.run_batch(call) } else { scan.run(call, &call.inputs) })
}
