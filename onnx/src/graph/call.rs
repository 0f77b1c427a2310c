//! What a node's kernel is given when it runs.

use gradloom::{DType, Result, Tensor, ops};

use super::{ABSENT, Frame, Graph, Node};
use crate::{
    error::within,
    value::{Data, Value},
};

pub(crate) struct Call<'a> {
    pub(super) node: &'a Node,
    pub inputs: Vec<Value>,
    pub frame: &'a Frame<'a>,
}

impl Call<'_> {
    pub fn value(&self, at: usize) -> &Value {
        self.inputs.get(at).unwrap_or(&Value::Absent)
    }

    pub fn data(&self, at: usize) -> Result<&Data> {
        self.value(at).data().map_err(|error| within(format_args!("input {at}"), error))
    }

    pub fn optional(&self, at: usize) -> Result<Option<&Data>> {
        (!self.value(at).is_absent()).then(|| self.data(at)).transpose()
    }

    pub fn all(&self) -> Result<Vec<Data>> {
        (0..self.inputs.len()).map(|at| self.data(at).cloned()).collect()
    }

    pub fn tensor(&self, at: usize) -> Result<Tensor> {
        self.data(at)?.tensor()
    }

    /// An input in the type of another, which differs only in a module that was cast or under `autocast`.
    pub fn tensor_as(&self, at: usize, dtype: DType) -> Result<Tensor> {
        ops::cast(&self.tensor(at)?, dtype)
    }

    pub fn optional_as(&self, at: usize, dtype: DType) -> Result<Option<Tensor>> {
        self.optional(at)?.map(|_| self.tensor_as(at, dtype)).transpose()
    }

    /// An input in the type that arithmetic on it is done in: `f32` for a half.
    pub fn widened(&self, at: usize) -> Result<Tensor> {
        let dtype = self.data(at)?.ty.dtype();
        self.tensor_as(at, if dtype.is_float() { dtype.widened() } else { dtype })
    }

    pub fn int(&self, at: usize) -> Result<i64> {
        Ok(self.data(at)?.item()?.to_i64())
    }

    pub fn optional_int(&self, at: usize) -> Result<Option<i64>> {
        self.optional(at)?.map(|_| self.int(at)).transpose()
    }

    /// A list that is an attribute in older opsets, and an input in newer ones.
    pub fn ints_or(&self, at: usize, attribute: Option<&[i64]>) -> Result<Option<Vec<i64>>> {
        let input = self.optional(at)?.map(Data::ints).transpose()?;
        Ok(input.or_else(|| attribute.map(<[i64]>::to_vec)))
    }

    /// The number of outputs that the node names.
    pub fn outputs(&self) -> usize {
        self.node.outputs.len()
    }

    pub fn wants(&self, output: usize) -> bool {
        self.node.outputs.get(output).is_some_and(|&slot| slot != ABSENT)
    }

    /// The graph for which [`Attributes::graph`](super::Attributes::graph) gave this number.
    pub fn body(&self, number: usize) -> &Graph {
        &self.node.bodies[number]
    }

    pub fn run(&self, body: usize, inputs: Vec<Value>) -> Result<Vec<Value>> {
        self.body(body).run(self.frame, inputs)
    }
}
