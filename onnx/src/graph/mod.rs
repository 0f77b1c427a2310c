//! A graph that is ready to run, and the interpreter that runs it by recording gradloom's ops.

mod attributes;
mod call;

use std::{cell::RefCell, mem};

pub(crate) use attributes::Attributes;
pub(crate) use call::Call;
use gradloom::{Result, Tensor};

use crate::{
    Port,
    error::{ensure, within},
    value::Value,
};

/// The number of a value. The values of all nested graphs and inlined functions are numbered together.
pub(crate) type Slot = usize;

/// The slot of an input or an output that is left out. It never has a value.
pub(crate) const ABSENT: Slot = 0;

/// What a node does, with its attributes already checked.
pub(crate) type Kernel = Box<dyn Fn(&Call) -> Result<Vec<Value>> + Send + Sync>;

pub(crate) struct Node {
    pub op: &'static str,
    pub name: String,
    pub kernel: Kernel,
    pub inputs: Vec<Slot>,
    pub outputs: Vec<Slot>,
    /// The position from which its inputs say how it works, and are not what it works on.
    pub first_setting: usize,
    /// Whether it is a softmax over the last axis of any input that has this rank, or with 0 any rank.
    pub last_axis_at_rank: Option<usize>,
    pub bodies: Vec<Graph>,
    /// The values that nothing after it reads.
    pub frees: Vec<Slot>,
}

#[derive(Default)]
pub(crate) struct Graph {
    pub inputs: Vec<Slot>,
    pub nodes: Vec<Node>,
    pub outputs: Vec<Slot>,
    pub output_ports: Vec<Port>,
    /// Its own values that are left when it ends.
    pub frees: Vec<Slot>,
}

/// The state of one run of a model.
pub(crate) struct Frame<'a> {
    pub values: RefCell<Vec<Value>>,
    pub is_training: bool,
    /// Tells the module's buffers, which a node may update in place.
    pub is_buffer: &'a dyn Fn(&Tensor) -> bool,
}

impl Frame<'_> {
    fn get(&self, slots: &[Slot]) -> Vec<Value> {
        let values = self.values.borrow();
        slots.iter().map(|&slot| values[slot].clone()).collect()
    }

    fn set(&self, slots: &[Slot], new: Vec<Value>) {
        let mut values = self.values.borrow_mut();
        let named = slots.iter().zip(new).filter(|(slot, _)| **slot != ABSENT);
        named.for_each(|(&slot, value)| values[slot] = value);
    }

    fn free(&self, slots: &[Slot]) {
        let mut values = self.values.borrow_mut();
        slots.iter().for_each(|&slot| drop(mem::take(&mut values[slot])));
    }
}

impl Node {
    /// Calls `visit` with each value that it or one of its bodies reads.
    pub fn reads(&self, visit: &mut dyn FnMut(Slot)) {
        self.inputs.iter().for_each(|&slot| visit(slot));
        self.bodies.iter().for_each(|body| body.reads(visit));
    }

    fn run(&self, frame: &Frame) -> Result<()> {
        let outputs = (self.kernel)(&Call { node: self, inputs: frame.get(&self.inputs), frame })?;
        ensure!(
            outputs.len() >= self.outputs.len(),
            "it gives {} outputs, but the model names {}",
            outputs.len(),
            self.outputs.len()
        );
        frame.set(&self.outputs, outputs);
        frame.free(&self.frees);
        Ok(())
    }
}

impl Graph {
    /// Calls `visit` with each value that it reads or gives.
    pub fn reads(&self, visit: &mut dyn FnMut(Slot)) {
        self.nodes.iter().for_each(|node| node.reads(visit));
        self.outputs.iter().for_each(|&slot| visit(slot));
    }

    pub fn run(&self, frame: &Frame, inputs: Vec<Value>) -> Result<Vec<Value>> {
        ensure!(
            inputs.len() == self.inputs.len(),
            "its graph takes {} inputs, but is given {}",
            self.inputs.len(),
            inputs.len()
        );
        frame.set(&self.inputs, inputs);
        for node in &self.nodes {
            let place = |error| within(format_args!("{} `{}`", node.op, node.name), error);
            node.run(frame).map_err(place)?;
        }
        let outputs = frame.get(&self.outputs);
        frame.free(&self.frees);
        Ok(outputs)
    }
}
