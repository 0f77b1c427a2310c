//! Type promotion and broadcasting for pointwise ops, by PyTorch's rules.

use gradloom_kernel::{DType, Dims, Layout, Scalar};
use gradloom_runtime::Array;

use crate::{
    call::{Call, arguments::Argument, check_devices, is_recording},
    device::Device,
    error::{Result, ensure, refusal},
    shape,
    tensor::Tensor,
};

pub(crate) const ZERO_DIVISOR: &str = "an integer divisor is 0";

/// How an op chooses the types of its arithmetic and of its result.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Promotion {
    /// The operands' common type.
    Common,
    /// The same, but it may not be `bool`.
    Numeric,
    /// The same, but `bool` gives `i64`.
    Counting,
    /// The same, but it may not be a float, and `bool` is one bit.
    Bitwise,
    /// The same, but integers give `f32`.
    Float,
    /// Works in the common type and gives `bool`.
    Compare,
    /// Works in `bool`.
    Logical,
}

/// The types of one call.
pub struct Types {
    device: Device,
    /// What operands are converted to.
    common: DType,
    /// What numbers are converted to, which keeps more of them than a half would.
    numbers: DType,
    result: DType,
}

/// The common type. A tensor with no dimensions counts only if it is of a higher class (bool,
/// integer, float) than those with dimensions, and a number only if it is higher than both.
pub(crate) fn common_type(arguments: &[Argument]) -> DType {
    if let [Argument::Tensor(first), others @ ..] = arguments
        && others
            .iter()
            .all(|other| other.tensor().is_some_and(|other| other.dtype() == first.dtype()))
    {
        return first.dtype();
    }
    let mut tiers = [None::<DType>; 3];
    for argument in arguments {
        let (tier, dtype) = match argument {
            Argument::Tensor(tensor) => (usize::from(tensor.ndim() == 0), tensor.dtype()),
            Argument::Number(number) | Argument::Literal(number) => (2, type_of(*number)),
        };
        tiers[tier] = Some(tiers[tier].map_or(dtype, |other| other.promote(dtype)));
    }
    let class = |dtype: DType| 2 * u8::from(dtype.is_float()) + u8::from(dtype.is_integer());
    let stronger = |held: DType, next: DType| if class(next) > class(held) { next } else { held };
    tiers.into_iter().flatten().reduce(stronger).unwrap_or(DType::F32)
}

/// The type that a number has on its own.
pub fn type_of(number: Scalar) -> DType {
    match number {
        Scalar::Bool(_) => DType::Bool,
        Scalar::Int(_) => DType::I64,
        _ => DType::F32,
    }
}

/// Whether an integer operand could wrap around in `i32`, which is what narrower types compute in.
fn may_exceed_i32(operand: &Argument) -> bool {
    match operand {
        Argument::Tensor(tensor) => tensor.dtype() == DType::I64,
        Argument::Number(number) | Argument::Literal(number) => {
            i32::try_from(number.to_i64()).is_err()
        }
    }
}

/// The first tensor, if all are floats of one type and device that fit its shape, as they mostly are.
#[inline(always)]
fn alike(operands: &[Argument]) -> Option<&Tensor> {
    let mut first = None::<&Tensor>;
    for operand in operands {
        let Argument::Tensor(other) = operand else { continue };
        let Some(first) = first else {
            first = Some(other);
            continue;
        };
        let (own, others) = (first.storage(), other.storage());
        if !own.is_like(others) || !fits(first.layout(), other.layout()) {
            return None;
        }
    }
    first.filter(|first| first.dtype().is_float())
}

/// Whether `other` has the shape of `layout`, or that of its last dimensions, as a bias has.
#[inline(always)]
fn fits(layout: &Layout, other: &Layout) -> bool {
    layout.identity() == other.identity()
        || other.rank() <= layout.rank()
            && layout.shape().iter().rev().zip(other.shape().iter().rev()).all(|(a, b)| a == b)
}

impl Call {
    /// Checks that the operands and masks broadcast, chooses the types, and turns numbers into tensors.
    #[inline(never)]
    pub fn promote<const N: usize>(
        &self,
        promotion: Promotion,
        operands: [Argument; N],
        masks: &[&Tensor],
    ) -> Result<(Types, [Tensor; N])> {
        let keeps_floats = matches!(
            promotion,
            Promotion::Common | Promotion::Numeric | Promotion::Counting | Promotion::Float
        );
        if let Some(first) = alike(&operands).filter(|_| keeps_floats && masks.is_empty()) {
            let (device, common) = (first.device().clone(), first.dtype());
            let numbers = common.widened();
            let operands = operands.map(
                #[inline(always)]
                |it| it.into_tensor(numbers, &device),
            );
            return Ok((Types { device, common, numbers, result: common }, operands));
        }
        let types = Types::choose(promotion, &operands, masks)?;
        let operands = operands.map(|operand| operand.into_tensor(types.numbers, &types.device));
        Ok((types, operands))
    }

    /// The same, for any number of operands.
    pub fn promote_list(
        &self,
        promotion: Promotion,
        operands: Vec<Argument>,
        masks: &[&Tensor],
    ) -> Result<(Types, Vec<Tensor>)> {
        let types = Types::choose(promotion, &operands, masks)?;
        let operands = operands.into_iter().map(|it| it.into_tensor(types.numbers, &types.device));
        let operands = operands.collect();
        Ok((types, operands))
    }
}

impl Types {
    #[inline(never)]
    fn choose(promotion: Promotion, operands: &[Argument], masks: &[&Tensor]) -> Result<Types> {
        let tensors = || operands.iter().filter_map(Argument::tensor).chain(masks.iter().copied());
        check_devices(tensors())?;
        let device = tensors()
            .next()
            .map_or_else(Device::try_default, |first| Ok(first.device().clone()))?;
        if tensors().zip(tensors().skip(1)).any(|(a, b)| a.shape() != b.shape()) {
            let shape = tensors()
                .try_fold(Dims::new(), |shape, tensor| shape::broadcast(&shape, tensor.shape()));
            let shape = shape.map_err(|(a, b)| {
                let all: Vec<_> = tensors().map(|tensor| tensor.meta().to_string()).collect();
                refusal!(
                    "cannot broadcast {}: the sizes {a} and {b} differ, and neither is 1",
                    all.join(" with ")
                )
            })?;
            shape::check_limits(&shape)?;
        }
        let promoted = common_type(operands);
        ensure!(
            promotion != Promotion::Numeric || promoted != DType::Bool,
            "it takes numbers, not bool: `cast` first"
        );
        ensure!(
            promotion != Promotion::Bitwise || !promoted.is_float(),
            "it takes integers or bool, not {promoted}"
        );
        let is_wide = promoted.is_integer() && operands.iter().any(may_exceed_i32);
        let (common, result) = match (promotion, promoted) {
            (Promotion::Logical, _) | (Promotion::Bitwise, DType::Bool) => {
                (DType::Bool, DType::Bool)
            }
            (Promotion::Counting, DType::Bool) => (DType::I64, DType::I64),
            (Promotion::Compare, _) if is_wide => (DType::I64, DType::Bool),
            (Promotion::Compare, _) => (promoted, DType::Bool),
            (Promotion::Float, _) if !promoted.is_float() => (DType::F32, DType::F32),
            (_, DType::Bool) => (DType::I32, DType::Bool),
            _ if is_wide => (DType::I64, promoted),
            _ => (promoted, promoted),
        };
        let numbers = if promotion == Promotion::Compare && common.is_float() {
            common
        } else {
            common.widened()
        };
        Ok(Types { device, common, numbers, result })
    }

    /// The types in which a pointwise op's derivative works on arrays, unless the pass is recorded
    /// and must call ops. `grad` is of a widened type.
    #[inline]
    pub fn of_unrecorded(grad: &Tensor) -> Option<Types> {
        let (device, common) = ((!is_recording()).then(|| grad.device().clone())?, grad.dtype());
        Some(Types { device, common, numbers: common, result: common })
    }

    /// An array in the type of the arithmetic.
    #[inline]
    pub fn convert(&self, operand: Array) -> Array {
        operand.cast(self.common)
    }

    /// An operand, ready for arithmetic.
    #[inline(never)]
    pub fn load(&self, operand: &Tensor) -> Array {
        let is_number = operand.ndim() == 0 && operand.dtype() != self.common;
        operand.array().cast(if is_number { self.numbers } else { self.common })
    }

    /// A number of the op's own formula.
    pub fn constant(&self, value: impl Into<Scalar>) -> Array {
        self.device.0.constant(value.into(), self.numbers, &[])
    }

    /// A number from the caller.
    pub fn parameter(&self, value: impl Into<Scalar>) -> Array {
        self.device.0.parameter(value.into(), self.numbers, &[])
    }

    /// A formula's value, which for integers is an error if `by_zero` holds anywhere.
    pub fn divided(&self, value: &Array, by_zero: &Array) -> Array {
        match self.common.is_float() {
            true => value.clone(),
            false => value.clone().poisoned_if(by_zero.clone(), ZERO_DIVISOR),
        }
    }

    /// The op's result, rounded to its type.
    #[inline]
    pub fn round(&self, value: Array) -> Tensor {
        Tensor::from_array(value.cast(self.result))
    }
}
