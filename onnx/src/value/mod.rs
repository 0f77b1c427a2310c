//! What flows along the edges of a graph.

mod data;
mod host;
pub(crate) mod shape;
mod types;

use std::sync::Arc;

pub(crate) use data::Data;
use gradloom::{Result, Tensor};
pub(crate) use host::{HOST_LIMIT, Host};
pub(crate) use types::Type;

use crate::error::refusal;

/// An optional that has an element is that element.
#[derive(Clone, Default)]
pub(crate) enum Value {
    Tensor(Data),
    Sequence(Arc<[Data]>),
    /// An empty optional, an input that is left out, or a value that is no longer needed.
    #[default]
    Absent,
}

impl Value {
    pub fn data(&self) -> Result<&Data> {
        match self {
            Value::Tensor(data) => Ok(data),
            Value::Sequence(_) => Err(refusal!("a tensor is needed, but a sequence is given")),
            Value::Absent => Err(refusal!("a tensor is needed, but nothing is given")),
        }
    }

    pub fn sequence(&self) -> Result<&[Data]> {
        match self {
            Value::Sequence(items) => Ok(items),
            Value::Tensor(data) => Err(refusal!("a sequence is needed, but {data} is given")),
            Value::Absent => Err(refusal!("a sequence is needed, but nothing is given")),
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Value::Absent)
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Value {
        Value::Tensor(data)
    }
}

impl From<Tensor> for Value {
    fn from(tensor: Tensor) -> Value {
        Value::Tensor(tensor.into())
    }
}

impl From<Vec<Data>> for Value {
    fn from(items: Vec<Data>) -> Value {
        Value::Sequence(items.into())
    }
}
