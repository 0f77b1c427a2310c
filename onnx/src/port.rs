//! What a graph declares of an input or an output.

use std::fmt;

use gradloom::{DType, Result};

use crate::{
    error::{ensure, refusal},
    file::proto,
    value::{Data, Type, shape},
};

/// An input or an output of a model. It prints as `input_ids: i64[batch, 128]`.
#[derive(Clone, Debug)]
pub struct Port {
    name: String,
    pub(crate) ty: Option<Type>,
    shape: Option<Vec<Size>>,
    pub(crate) is_sequence: bool,
    pub(crate) is_optional: bool,
}

/// A size that a model declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Size {
    /// This number.
    Fixed(usize),
    /// Any number. It has a name such as `batch`, or an empty one.
    Dynamic(String),
}

impl Port {
    pub(crate) fn new(info: &proto::ValueInfo) -> Result<Port> {
        let name = info.name.clone();
        let mut port = Port { name, ty: None, shape: None, is_sequence: false, is_optional: false };
        let mut of = info.of.as_ref();
        if let Some(optional) = of.and_then(|it| it.optional.as_ref()) {
            (port.is_optional, of) = (true, optional.element.as_ref());
        }
        if let Some(sequence) = of.and_then(|it| it.sequence.as_ref()) {
            (port.is_sequence, of) = (true, sequence.element.as_ref());
        }
        if let Some(tensor) = of.and_then(|it| it.tensor.as_ref()) {
            let ty = (tensor.elem_type != 0).then(|| Type::from_code(tensor.elem_type.into()));
            port.ty = ty.transpose()?;
            let size = |dim: &proto::Dimension| match dim.dim_value.map(usize::try_from) {
                Some(Ok(size)) => Size::Fixed(size),
                _ => Size::Dynamic(dim.dim_param.clone()),
            };
            port.shape = tensor.shape.as_ref().map(|shape| shape.dim.iter().map(size).collect());
        }
        Ok(port)
    }

    /// Its name in the model.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The type of its tensors, if the model says. ONNX's `uint16` is `I32` here, its `uint32` is
    /// `I64`, and its `uint64` is the `I64` with the same bits.
    pub fn dtype(&self) -> Option<DType> {
        self.ty.map(Type::dtype)
    }

    /// Its sizes, if the model says how many it has.
    pub fn shape(&self) -> Option<&[Size]> {
        self.shape.as_deref()
    }

    /// Refuses a tensor of another type, or with other fixed sizes. A float of `other_float` passes too.
    pub(crate) fn admit(&self, data: &Data, other_float: Option<Type>) -> Result<()> {
        let is_typed = |ty: Type| ty == data.ty || ty.is_float() && other_float == Some(data.ty);
        let fits = |(wanted, size): (&Size, &usize)| match wanted {
            Size::Fixed(wanted) => wanted == size,
            Size::Dynamic(_) => true,
        };
        let is_shaped =
            |shape: &[Size]| shape.len() == data.rank() && shape.iter().zip(data.shape()).all(fits);
        ensure!(
            self.ty.is_none_or(is_typed) && self.shape().is_none_or(is_shaped),
            "the input `{self}` is given {data}"
        );
        Ok(())
    }

    /// What a loop of no iterations stacks for this output of its body.
    pub(crate) fn empty_stack(&self, axis: i64) -> Result<Data> {
        let ty = self.ty.ok_or_else(|| refusal!("the body gives no type for `{}`", self.name))?;
        let size = |size: &Size| if let Size::Fixed(size) = size { *size } else { 0 };
        let mut shape = Vec::from_iter(self.shape().unwrap_or_default().iter().map(size));
        shape.insert(shape::axis(axis, shape.len() + 1)?, 0);
        shape::count(&shape)?;
        Data::new(ty, &shape, [0; 0])
    }
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.name)?;
        f.write_str(if self.is_optional { "optional " } else { "" })?;
        f.write_str(if self.is_sequence { "sequence of " } else { "" })?;
        f.write_str(&self.ty.map_or("any".into(), |ty| ty.to_string()))?;
        let size = |size: &Size| match size {
            Size::Fixed(size) => size.to_string(),
            Size::Dynamic(name) if name.is_empty() => "?".into(),
            Size::Dynamic(name) => name.clone(),
        };
        match self.shape() {
            Some(shape) => write!(f, "[{}]", Vec::from_iter(shape.iter().map(size)).join(", ")),
            None => Ok(()),
        }
    }
}
