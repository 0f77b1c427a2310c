//! The elements of a tensor, from the forms that they have in a file.

use gradloom::{Device, Result, Scalar, Tensor};
use prost::encoding::decode_varint;

use crate::{
    error::{ensure, refusal},
    value::{Data, HOST_LIMIT, Host, Type},
};

/// The field `raw_data`, whose form external data has too.
pub(super) const RAW: u32 = 9;

/// A tensor that has been read, with its elements as those of `ty.dtype()` in the host's byte order.
pub(crate) struct Elements {
    pub ty: Type,
    pub shape: Vec<usize>,
    pub bytes: Vec<u8>,
}

/// The field that has elements of this type, if `raw_data` does not.
fn typed_field(ty: Type) -> u32 {
    match ty {
        Type::F32 => 4,
        Type::I64 => 7,
        Type::F64 => 10,
        Type::U32 | Type::U64 => 11,
        _ => 5,
    }
}

/// The low `width` bytes of each varint.
fn from_varints(mut varints: &[u8], width: usize, wanted: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while !varints.is_empty() && bytes.len() as u64 <= wanted {
        let number = decode_varint(&mut varints).map_err(|error| refusal!("{error}"))?;
        bytes.extend(&number.to_le_bytes()[..width]);
    }
    Ok(bytes)
}

/// Gives each of `count` elements the bytes of the type that holds it.
fn widened(ty: Type, packed: &[u8], count: usize) -> Vec<u8> {
    let (bits, mut bytes) = (ty.bits(), vec![0; count * ty.dtype().size()]);
    for at in 0..count {
        let own = packed[at * bits / 8..][..bits.div_ceil(8)].iter().rev();
        let number = own.fold(0, |number, &byte| number << 8 | i64::from(byte)) >> (at * bits % 8);
        ty.convert(Scalar::Int(number)).write(ty.dtype(), &mut bytes, at);
    }
    bytes
}

impl Elements {
    /// The bytes that a tensor takes as raw data.
    pub(super) fn raw_length(ty: Type, shape: &[usize]) -> u64 {
        (shape.iter().product::<usize>() as u64 * ty.bits() as u64).div_ceil(8)
    }

    /// From the contents of the field of a `TensorProto` that has this number.
    pub(super) fn decode(
        ty: Type,
        shape: Vec<usize>,
        field: u32,
        mut bytes: Vec<u8>,
    ) -> Result<Elements> {
        ensure!(field == RAW || field == typed_field(ty), "its elements are not of its type, {ty}");
        let wanted = Elements::raw_length(ty, &shape);
        if matches!(field, 5 | 7 | 11) {
            bytes = from_varints(&bytes, ty.bits().div_ceil(8), wanted)?;
        }
        ensure!(
            bytes.len() as u64 == wanted,
            "{ty}{shape:?} takes {wanted} bytes, but it has {}",
            bytes.len()
        );
        if ty.is_widened() {
            bytes = widened(ty, &bytes, shape.iter().product());
        } else if ty == Type::Bool {
            bytes.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
        } else if cfg!(target_endian = "big") {
            bytes.chunks_exact_mut(ty.dtype().size()).for_each(<[u8]>::reverse);
        }
        Ok(Elements { ty, shape, bytes })
    }

    pub fn vector<T: Into<Scalar> + Copy>(ty: Type, numbers: &[T]) -> Elements {
        let mut bytes = vec![0; numbers.len() * ty.dtype().size()];
        for (at, &number) in numbers.iter().enumerate() {
            number.into().write(ty.dtype(), &mut bytes, at);
        }
        Elements { ty, shape: vec![numbers.len()], bytes }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Scalar> {
        let dtype = self.ty.dtype();
        (0..self.bytes.len() / dtype.size()).map(move |at| Scalar::read(dtype, &self.bytes, at))
    }

    /// The elements on the host, if they are few.
    pub fn to_host(&self) -> Option<Data> {
        let host = || Host { shape: self.shape.clone(), elements: self.numbers().collect() };
        let is_small = self.shape.iter().product::<usize>() <= HOST_LIMIT;
        is_small.then(|| Data::on_host(self.ty, host()))
    }

    pub fn upload(&self, device: &Device) -> Result<Tensor> {
        Tensor::from_bytes(&self.bytes, self.ty.dtype(), &self.shape, device)
    }
}
