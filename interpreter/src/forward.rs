//! One call of an op: check, record the value, and connect the grad node.

use gradloom_codegen::program::{
    Body, Definition, Derivative, Formula, Precision, Promotion, Takes,
};
use gradloom_ops::{
    Result, Scalar, Tensor,
    extend::{self, Arg, Argument, Autocast, Call, complex, formula::read},
    registry::ToArg,
};

use crate::{
    LoadedOps, arguments, backward,
    steps::{Frame, record},
};

/// Calls the op at this position, with an argument for each parameter.
#[track_caller]
pub fn call(ops: &LoadedOps, position: usize, values: Vec<Arg>) -> Result<Vec<Tensor>> {
    let call = Call::enter(ops.0.names[position][0]);
    call.finish(forward(&call, ops, position, values))
}

fn forward(call: &Call, ops: &LoadedOps, position: usize, values: Vec<Arg>) -> Result<Vec<Tensor>> {
    let op = &ops.0.program.ops[position];
    let mut slots = checked(call, op, values)?;
    let evaluate =
        |formula: &Formula, slots: &[Arg]| Frame { ops, slots, shapes: &[] }.evaluate(formula);
    let results = |formula: &Formula, slots: &[Arg]| match evaluate(formula, slots)? {
        Arg::Tensor(result) => Ok(vec![result]),
        several => read::<Vec<Tensor>>(&several),
    };
    let results = match &op.body {
        Body::Write(formula) => {
            let target: Tensor = read(&slots[0])?;
            let write = call.write(&target)?;
            for (slot, param) in slots.iter_mut().zip(&op.params) {
                if let (Arg::Tensor(operand), Takes::Operand) = (&*slot, &param.takes) {
                    *slot = write.before(Argument::Tensor(operand.clone())).to_arg();
                }
            }
            slots[0] = write.current().to_arg();
            write.commit(read(&evaluate(formula, &slots)?)?)?;
            return Ok(vec![target]);
        }
        Body::Composite(formula) if op.derivative == Derivative::Inherited => {
            return call.traced(|| results(formula, &slots));
        }
        Body::Composite(formula) => call.untraced(|| results(formula, &slots))?,
        Body::Pointwise(formula, promotion, numbers) => {
            let numbers = evaluate(numbers, &slots)?;
            vec![pointwise(call, op, (formula, *promotion), &mut slots, numbers)?]
        }
    };
    if op.derivative != Derivative::Constant {
        backward::connect(call, ops, position, slots, &results)?;
    }
    Ok(results)
}

/// The arguments in their parameters' types, cast for mixed precision.
fn checked(call: &Call, op: &Definition, values: Vec<Arg>) -> Result<Vec<Arg>> {
    let fitted = op.params.iter().zip(values).map(|(param, value)| arguments::fit(param, value));
    let mut slots = fitted.collect::<Result<Vec<_>>>()?;
    let autocast = op.autocast.map(|precision| match precision {
        Precision::Half => call.autocast_half(),
        Precision::F32 => call.autocast_f32(),
    });
    for (slot, param) in slots.iter_mut().zip(&op.params) {
        match (&*slot, &param.takes) {
            (Arg::Tensor(mask), Takes::Mask) => call.check_mask(&param.name, mask)?,
            (Arg::Tensor(index), Takes::Index) => call.check_index(&param.name, index)?,
            (Arg::Tensor(tensor), _) if tensor.is_complex() && !op.takes_complex => {
                return Err(complex::refused());
            }
            _ => autocast.map_or(Ok(()), |autocast| cast(slot, autocast))?,
        }
    }
    let tensors = slots.iter().map(|slot| if let Arg::Tensor(it) = slot { Some(it) } else { None });
    call.check_devices(&Vec::from_iter(tensors))?;
    Ok(slots)
}

fn cast(value: &mut Arg, autocast: Autocast) -> Result<()> {
    match value {
        Arg::Tensor(tensor) => *tensor = autocast.owned(tensor.clone())?,
        Arg::List(items) => items.iter_mut().try_for_each(|item| cast(item, autocast))?,
        _ => {}
    }
    Ok(())
}

/// Records a pointwise op. Each of its operands is a tensor afterwards.
fn pointwise(
    call: &Call,
    op: &Definition,
    (formula, promotion): (&Formula, Promotion),
    slots: &mut [Arg],
    numbers: Arg,
) -> Result<Tensor> {
    let promotion = match promotion {
        Promotion::Common => extend::Promotion::Common,
        Promotion::Numeric => extend::Promotion::Numeric,
        Promotion::Counting => extend::Promotion::Counting,
        Promotion::Bitwise => extend::Promotion::Bitwise,
        Promotion::Float => extend::Promotion::Float,
        Promotion::Compare => extend::Promotion::Compare,
        Promotion::Logical => extend::Promotion::Logical,
    };
    let Arg::List(numbers) = numbers else { unreachable!("that formula is a list") };
    let taking = |takes| {
        slots.iter().zip(&op.params).filter(move |(_, it)| it.takes == takes).map(|it| it.0)
    };
    let operands = taking(Takes::Operand).chain(&numbers).map(read).collect::<Result<_>>()?;
    let masks = taking(Takes::Mask).map(read).collect::<Result<Vec<Tensor>>>()?;
    let (types, operands) = call.promote_list(promotion, operands, &Vec::from_iter(&masks))?;
    let (mut operands, mut arrays) = (operands.into_iter(), Vec::new());
    for (slot, param) in slots.iter_mut().zip(&op.params) {
        arrays.push(match param.takes {
            Takes::Operand => {
                let operand = operands.next().expect("there is one for each");
                *slot = operand.to_arg();
                types.load(&operand)
            }
            Takes::Mask => read::<Tensor>(slot)?.array(),
            _ => types.parameter(read::<Scalar>(slot)?),
        });
    }
    Ok(types.round(record(formula, &arrays, &types)?))
}
