//! The module that a user opens, runs and trains.

use std::{collections::BTreeMap, fmt, path::Path, sync::Arc};

use gradloom::{
    Device, Error, ErrorKind, Module, ModuleVisitor, Result, Tensor, Tensors, nn::Mode,
};

use crate::{
    Port,
    build::{Program, Stored, build},
    error::{ensure, refusal, within},
    file::Source,
    graph::Frame,
    value::{Data, Type, Value},
};

/// An ONNX model, whose weights are parameters under the names that they have in its file.
///
/// A run records gradloom's ops, so it is fused, differentiated and transformed like any other code.
/// As with any module, a clone has handles to the same tensors.
#[derive(Clone)]
pub struct Onnx {
    program: Arc<Program>,
    stored: Vec<Stored>,
    mode: Mode,
}

/// An error of the device stays one, and any other is the file's.
fn of_file(error: Error) -> Error {
    if error.kind() == ErrorKind::Device { error } else { Error::new(ErrorKind::File, error) }
}

impl Onnx {
    /// Loads a model onto the default device, with any external data from its folder.
    ///
    /// If it has ops, attributes or types that are not supported, the error lists them all.
    pub fn open(path: impl AsRef<Path>) -> Result<Onnx> {
        let model = Source::open(path.as_ref()).and_then(Onnx::load_from);
        model.map_err(|error| within(path.as_ref().display(), of_file(error)))
    }

    /// Loads a model that has no external data from the bytes of its file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Onnx> {
        Onnx::load_from(Source::from_bytes(bytes)).map_err(|it| within("the model", of_file(it)))
    }

    fn load_from(source: Source) -> Result<Onnx> {
        let (program, stored) = build(source)?;
        Ok(Onnx { program: Arc::new(program), stored, mode: Mode::new() })
    }

    /// The inputs, in the order that [`forward`](Onnx::forward) takes them. An initialiser is never one.
    pub fn inputs(&self) -> &[Port] {
        &self.program.inputs
    }

    /// The outputs, in the order that [`forward`](Onnx::forward) gives them.
    pub fn outputs(&self) -> &[Port] {
        &self.program.graph.output_ports
    }

    /// Runs the model on a tensor for each of its inputs, and gives one for each of its outputs.
    pub fn try_forward(&self, inputs: impl Tensors) -> Result<Vec<Tensor>> {
        let inputs = Vec::from_iter(inputs.tensors().into_iter().map(Some));
        self.require_inputs(inputs.len())?;
        self.run_tensors(inputs)
    }

    /// [`try_forward`](Onnx::try_forward), which panics on an error.
    #[track_caller]
    pub fn forward(&self, inputs: impl Tensors) -> Vec<Tensor> {
        match self.try_forward(inputs) {
            Ok(outputs) => outputs,
            Err(error) => panic!("{error}"),
        }
    }

    /// Runs the model on inputs by name, and gives the outputs by name. An optional input may be left out.
    pub fn run<'a>(
        &self,
        inputs: impl IntoIterator<Item = (&'a str, &'a Tensor)>,
    ) -> Result<BTreeMap<String, Tensor>> {
        let mut ordered = vec![None; self.inputs().len()];
        for (name, tensor) in inputs {
            let at = self.inputs().iter().position(|port| port.name() == name);
            let at =
                at.ok_or_else(|| refusal!("`{name}` is none of the inputs {}", self.list()))?;
            ensure!(ordered[at].replace(tensor.clone()).is_none(), "`{name}` is given twice");
        }
        let names = self.outputs().iter().map(|port| port.name().to_owned());
        Ok(names.zip(self.run_tensors(ordered)?).collect())
    }

    fn list(&self) -> String {
        let ports = Vec::from_iter(self.inputs().iter().map(Port::to_string));
        format!("({})", ports.join(", "))
    }

    fn require_inputs(&self, count: usize) -> Result<()> {
        ensure!(
            count == self.inputs().len(),
            "the model takes {}, but is given {count} inputs",
            self.list()
        );
        Ok(())
    }

    fn run_tensors(&self, inputs: Vec<Option<Tensor>>) -> Result<Vec<Tensor>> {
        let own = self.stored.first().map(|stored| &stored.tensor);
        let device = own.or(inputs.iter().flatten().next()).map(|tensor| tensor.device().clone());
        let device = device.map_or_else(Device::try_default, Ok)?;
        let value = |(port, tensor): (&Port, Option<Tensor>)| {
            let Some(tensor) = tensor else { return Ok(Value::Absent) };
            ensure!(!tensor.is_complex(), "the input `{port}` is given complex numbers");
            Ok(match port.ty.filter(|ty| ty.dtype() == tensor.dtype()) {
                Some(ty) => Data::converted(ty, &tensor)?.into(),
                None => tensor.into(),
            })
        };
        let inputs = self.inputs().iter().zip(inputs).map(value).collect::<Result<_>>()?;
        let tensor = |(port, value): (&Port, &Value)| {
            value.data().map_err(|error| within(format_args!("the output `{port}`"), error))?.bits()
        };
        device.scope(|| self.outputs().iter().zip(&self.run_values(inputs)?).map(tensor).collect())
    }

    /// Runs the model on a value for each input. New tensors go to the default device.
    pub(crate) fn run_values(&self, inputs: Vec<Value>) -> Result<Vec<Value>> {
        // A module that was cast takes floats of its new type too.
        let cast = self.stored.iter().find(|it| it.tensor.dtype() != it.ty.dtype());
        let cast = cast.map(|it| Type::of(it.tensor.dtype()));
        for (port, input) in self.inputs().iter().zip(&inputs) {
            match input {
                Value::Absent => {
                    ensure!(port.is_optional, "the input `{port}` is missing");
                }
                Value::Tensor(data) => {
                    ensure!(!port.is_sequence, "the input `{port}` is given {data}");
                    port.admit(data, cast)?;
                }
                Value::Sequence(_) => {}
            }
        }
        let mut values = self.program.constants.clone();
        for stored in &self.stored {
            values[stored.slot] = Data::held(stored.ty, stored.tensor.clone()).into();
        }
        let is_buffer = &|tensor: &Tensor| {
            self.stored.iter().any(|it| !it.is_parameter && it.tensor.is(tensor))
        };
        let frame =
            Frame { values: values.into(), is_training: self.mode.is_training(), is_buffer };
        self.program.graph.run(&frame, inputs)
    }
}

impl Module for Onnx {
    fn visit(&self, visitor: &mut ModuleVisitor) {
        visitor.kind("Onnx");
        for Stored { name, tensor, is_parameter, .. } in &self.stored {
            if *is_parameter { visitor.child(name, tensor) } else { visitor.buffer(name, tensor) }
        }
        self.mode.visit(visitor);
    }

    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor)) {
        self.stored.iter_mut().for_each(|stored| visit(&mut stored.tensor));
    }
}

impl fmt::Debug for Onnx {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outputs = Vec::from_iter(self.outputs().iter().map(Port::to_string));
        write!(f, "Onnx{} -> ({})", self.list(), outputs.join(", "))
    }
}
