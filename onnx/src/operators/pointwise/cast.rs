//! Changes of type.

use gradloom::{Result, Tensor};

use crate::{
    error::ensure,
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type},
};

/// These concern only floats of 8 bits or fewer, which are refused.
const OF_SMALL_FLOATS: &[&str] = &["saturate", "round_mode"];

pub(super) const OPS: &[Operator] = &[
    op("Cast", 1..=1, |it| {
        it.ignore(OF_SMALL_FLOATS);
        let to = it.required("to", Attributes::ty)?;
        one(move |call| call.data(0)?.cast(to))
    }),
    op("CastLike", 2..=2, |it| {
        it.ignore(OF_SMALL_FLOATS);
        one(|call| call.data(0)?.cast(call.data(1)?.ty))
    })
    .settings_from(1),
    op("BitCast", 1..=1, bit_cast).settings_from(0),
];

/// The type of as many bits that gradloom has.
fn carrier(ty: Type) -> Type {
    match ty {
        Type::U16 => Type::I16,
        Type::U32 => Type::I32,
        Type::U64 => Type::I64,
        _ => ty,
    }
}

/// No op reinterprets a float, so its bytes pass through the host.
fn bit_cast(attributes: &Attributes) -> Result<Kernel> {
    let to = attributes.required("to", Attributes::ty)?;
    one(move |call| {
        let x = call.data(0)?;
        ensure!(x.ty.bits() == to.bits(), "{x} and {to} must have as many bits");
        if x.ty.dtype().is_integer() && to.dtype().is_integer() {
            return x.cast(to);
        }
        let carried = x.cast(carrier(x.ty))?.bits()?;
        let (bytes, dtype) = (carried.to_bytes()?, carrier(to).dtype());
        Data::from(Tensor::from_bytes(&bytes, dtype, x.shape(), carried.device())?).cast(to)
    })
}
