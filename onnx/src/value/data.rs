//! A tensor as a graph sees it: of an ONNX type, and either on the host or on the device.

use std::{fmt, sync::Arc};

use gradloom::{
    DType, Device, Result, Scalar, Tensor,
    ops::{self, FullOptions},
};

use super::{HOST_LIMIT, Host, Type, shape};
use crate::error::{ensure, refusal};

/// Only constants, sizes and what follows from those alone are on the host, so no gradient is lost there.
#[derive(Clone)]
pub(crate) struct Data {
    pub ty: Type,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Host(Arc<Host>),
    Device(Tensor),
}

impl From<Tensor> for Data {
    fn from(tensor: Tensor) -> Data {
        Data { ty: Type::of(tensor.dtype()), place: Place::Device(tensor) }
    }
}

fn upload(ty: Type, shape: &[usize], elements: &[Scalar]) -> Result<Tensor> {
    let dtype = ty.dtype();
    if let [first, others @ ..] = elements
        && others.iter().all(|other| other == first)
    {
        return ops::full_with(shape, *first, FullOptions::new().dtype(dtype));
    }
    let mut bytes = vec![0; elements.len() * dtype.size()];
    elements.iter().enumerate().for_each(|(at, element)| element.write(dtype, &mut bytes, at));
    Tensor::from_bytes(&bytes, dtype, shape, &Device::try_default()?)
}

impl Data {
    /// Converts row-major numbers that fill `shape`. Few stay on the host, and more go to the device.
    pub fn new<T: Into<Scalar>>(
        ty: Type,
        shape: &[usize],
        numbers: impl IntoIterator<Item = T>,
    ) -> Result<Data> {
        let elements = Vec::from_iter(numbers.into_iter().map(|it| ty.convert(it.into())));
        match elements.len() <= HOST_LIMIT {
            true => Ok(Data::on_host(ty, Host { shape: shape.to_vec(), elements })),
            false => Ok(Data::held(ty, upload(ty, shape, &elements)?)),
        }
    }

    pub fn scalar(ty: Type, number: impl Into<Scalar>) -> Data {
        Data::on_host(ty, Host { shape: Vec::new(), elements: vec![ty.convert(number.into())] })
    }

    pub fn on_host(ty: Type, host: Host) -> Data {
        Data { ty, place: Place::Host(Arc::new(host)) }
    }

    /// A tensor whose elements are already those of `ty`. A float has the type of its tensor,
    /// which `autocast` or a cast of the module may have chosen.
    pub fn held(ty: Type, tensor: Tensor) -> Data {
        let ty = if ty.is_float() { Type::of(tensor.dtype()) } else { ty };
        Data { ty, place: Place::Device(tensor) }
    }

    /// The elements of a tensor in a type. Integers wrap.
    pub fn converted(ty: Type, tensor: &Tensor) -> Result<Data> {
        let Some((least, greatest)) = ty.range().filter(|_| ty.is_widened()) else {
            return Ok(Data::held(ty, ops::cast(tensor, ty.dtype())?));
        };
        let above_least = ops::sub(ops::cast(tensor, DType::I64)?, least)?;
        let wrapped = ops::add(ops::bitwise_and(above_least, greatest - least)?, least)?;
        Ok(Data::held(ty, ops::cast(&wrapped, ty.dtype())?))
    }

    /// The result of an op that keeps the type of this operand.
    pub fn like(&self, result: Tensor) -> Result<Data> {
        match self.ty.is_float() {
            true => Ok(result.into()),
            false => Data::converted(self.ty, &result),
        }
    }

    pub fn shape(&self) -> &[usize] {
        match &self.place {
            Place::Host(host) => &host.shape,
            Place::Device(tensor) => tensor.shape(),
        }
    }

    pub fn rank(&self) -> usize {
        self.shape().len()
    }

    pub fn numel(&self) -> usize {
        self.shape().iter().product()
    }

    pub fn axis(&self, given: i64) -> Result<usize> {
        shape::axis(given, self.rank())
    }

    pub fn host(&self) -> Option<&Host> {
        if let Place::Host(host) = &self.place { Some(host) } else { None }
    }

    /// The only element, if the host has it.
    pub fn known(&self) -> Option<Scalar> {
        self.host().filter(|host| host.elements.len() == 1).map(|host| host.elements[0])
    }

    /// The tensor, for an op that moves elements or does the same to the bits of signed and unsigned ones.
    pub fn bits(&self) -> Result<Tensor> {
        match &self.place {
            Place::Host(host) => upload(self.ty, &host.shape, &host.elements),
            Place::Device(tensor) => Ok(tensor.clone()),
        }
    }

    /// The tensor, for any op. It reads a `u64`, to refuse a number that an `i64` does not hold.
    pub fn tensor(&self) -> Result<Tensor> {
        let tensor = self.bits()?;
        ensure!(
            self.ty != Type::U64 || !ops::any(&ops::lt(&tensor, 0)?, ..)?.try_item::<bool>()?,
            "it does not support a u64 of 2^63 or more"
        );
        Ok(tensor)
    }

    /// The elements, which it reads if they are on the device.
    pub fn elements(&self) -> Result<Vec<Scalar>> {
        match &self.place {
            Place::Host(host) => Ok(host.elements.clone()),
            Place::Device(tensor) => {
                let (count, bytes) = (shape::entries(tensor.shape())?, tensor.to_bytes()?);
                Ok((0..count).map(|at| Scalar::read(tensor.dtype(), &bytes, at)).collect())
            }
        }
    }

    pub fn ints(&self) -> Result<Vec<i64>> {
        ensure!(!self.ty.is_float(), "{self} must be of integers");
        Ok(self.elements()?.into_iter().map(Scalar::to_i64).collect())
    }

    pub fn floats(&self) -> Result<Vec<f64>> {
        Ok(self.elements()?.into_iter().map(Scalar::to_f64).collect())
    }

    pub fn item(&self) -> Result<Scalar> {
        ensure!(self.numel() == 1, "{self} must have one element");
        Ok(self.elements()?[0])
    }

    pub fn cast(&self, ty: Type) -> Result<Data> {
        if ty == self.ty {
            return Ok(self.clone());
        }
        // Between these, a number and its bits differ from 2^63 on.
        let leaves_u64 = self.ty == Type::U64 && ty.is_float();
        let enters_u64 = self.ty.is_float() && ty == Type::U64;
        let (half, whole) = (2f64.powi(63), 2f64.powi(64));
        if leaves_u64 {
            let bits = self.bits()?;
            let signed = ops::cast(&bits, ty.dtype().widened())?;
            let large = ops::add(&signed, whole)?;
            Data::converted(ty, &ops::where_cond(large, &ops::lt(&bits, 0)?, signed)?)
        } else if enters_u64 {
            let number = ops::cast(&self.bits()?, self.ty.dtype().widened())?;
            let large = ops::sub(&number, whole)?;
            Data::converted(ty, &ops::where_cond(large, &ops::ge(&number, half)?, &number)?)
        } else if let Some(host) = self.host() {
            Data::new(ty, &host.shape, host.elements.iter().copied())
        } else {
            Data::converted(ty, &self.bits()?)
        }
    }

    /// Rearranges the elements to a result of `shape`: on the host if they are there and will be few.
    fn moved(
        &self,
        shape: &[usize],
        on_host: impl FnOnce(&Host) -> Host,
        on_device: impl FnOnce(&Tensor) -> Result<Tensor>,
    ) -> Result<Data> {
        let count = shape::count(shape)?;
        match self.host().filter(|_| count <= HOST_LIMIT) {
            Some(host) => Ok(Data::on_host(self.ty, on_host(host))),
            None => Ok(Data::held(self.ty, on_device(&self.bits()?)?)),
        }
    }

    pub fn reshape(&self, shape: &[usize]) -> Result<Data> {
        ensure!(shape::count(shape)? == self.numel(), "cannot reshape {self} to {shape:?}");
        let on_host = |host: &Host| Host { shape: shape.to_vec(), elements: host.elements.clone() };
        self.moved(shape, on_host, |tensor| ops::reshape(tensor, shape))
    }

    pub fn expand(&self, shape: &[usize]) -> Result<Data> {
        ensure!(
            shape::broadcast(self.shape(), shape)? == shape,
            "cannot broadcast {self} to {shape:?}"
        );
        self.moved(shape, |host| host.expand(shape), |tensor| ops::expand(tensor, shape))
    }

    /// `order` has each axis once.
    pub fn permute(&self, order: &[usize]) -> Result<Data> {
        self.moved(self.shape(), |host| host.permute(order), |tensor| ops::permute(tensor, order))
    }

    /// `count` parts along an axis, from `start` and `step` apart. All of them exist.
    pub fn slice(&self, axis: usize, start: usize, count: usize, step: i64) -> Result<Data> {
        let (start, step) =
            (if count > 0 { start as i64 } else { 0 }, if count > 1 { step } else { 1 });
        let source = |at: usize| start + at as i64 * step;
        self.moved(
            &shape::resized(self.shape(), axis, count),
            |host| host.take(axis, count, |at| source(at) as usize),
            |tensor| match step {
                1 => ops::narrow(tensor, axis, start, count),
                2.. => ops::slice(tensor, axis, start, source(count - 1) + 1, step),
                _ => {
                    ops::flip(&ops::slice(tensor, axis, source(count - 1), start + 1, -step)?, axis)
                }
            },
        )
    }

    /// The part at one position of an axis, without that axis.
    pub fn select(&self, axis: usize, at: usize) -> Result<Data> {
        let shape = self.shape();
        self.slice(axis, at, 1, 1)?.reshape(&[&shape[..axis], &shape[axis + 1..]].concat())
    }

    /// The parts at these positions of an axis. All of them exist.
    pub fn take(&self, axis: usize, positions: &[usize]) -> Result<Data> {
        let count = positions.len();
        self.moved(
            &shape::resized(self.shape(), axis, count),
            |host| host.take(axis, count, |at| positions[at]),
            |tensor| {
                let index = Data::new(Type::I64, &[count], positions.iter().copied())?;
                ops::index_select(tensor, axis, &index.bits()?)
            },
        )
    }

    pub fn cat(parts: &[Data], axis: i64) -> Result<Data> {
        let first = parts.first().ok_or_else(|| refusal!("there is nothing to join"))?;
        let (axis, mut size) = (first.axis(axis)?, 0usize);
        // Exporters write an empty vector for "nothing so far", as PyTorch allows.
        let parts = Vec::from_iter(
            parts.iter().filter(|it| it.rank() == first.rank() || it.shape() != [0]),
        );
        for part in &parts {
            first.require_same_type(part)?;
            let mut sizes = first.shape().iter().zip(part.shape()).enumerate();
            let fits =
                part.rank() == first.rank() && sizes.all(|(at, (a, b))| at == axis || a == b);
            ensure!(fits, "cannot join {first} and {part} along the axis {axis}");
            size = size.saturating_add(part.shape()[axis]);
        }
        let shape = shape::resized(first.shape(), axis, size);
        let hosts: Option<Vec<_>> =
            parts.iter().map(|it| it.host().filter(|_| it.ty == first.ty)).collect();
        let count = shape::count(&shape)?;
        if let Some(hosts) = hosts.filter(|_| count <= HOST_LIMIT) {
            return Ok(Data::on_host(first.ty, Host::cat(&hosts, axis, shape)));
        }
        let tensors = parts.iter().map(|it| it.bits()).collect::<Result<Vec<_>>>()?;
        Ok(Data::held(first.ty, ops::cat(tensors, axis)?))
    }

    /// Joins parts of one shape along a new axis.
    pub fn stack(parts: &[Data], axis: i64) -> Result<Data> {
        if let [first, ..] = parts
            && parts.iter().all(|part| part.host().is_none() && part.ty == first.ty)
        {
            let tensors = parts.iter().map(Data::bits).collect::<Result<Vec<_>>>()?;
            return Ok(Data::held(first.ty, ops::stack(tensors, axis)?));
        }
        let unsqueezed = |part: &Data| {
            let mut shape = part.shape().to_vec();
            shape.insert(shape::axis(axis, part.rank() + 1)?, 1);
            part.reshape(&shape)
        };
        Data::cat(&parts.iter().map(unsqueezed).collect::<Result<Vec<_>>>()?, axis)
    }

    /// Floats of different types pass, since they meet under `autocast` and in a module that was cast.
    pub fn require_same_type(&self, other: &Data) -> Result<()> {
        ensure!(
            self.ty == other.ty || self.ty.is_float() && other.ty.is_float(),
            "{self} and {other} must be of one type"
        );
        Ok(())
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.ty, self.shape())
    }
}
