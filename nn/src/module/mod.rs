//! Modules: structs whose tensors can be listed by name.

mod fields;
mod mode;
mod summary;
mod visitor;

use std::path::Path;

use gradloom_ops::{DType, Device, Result, Tensor, grad::no_grad, identity, ops};
use mode::Change;
pub use mode::Mode;
use visitor::Found;
pub use visitor::ModuleVisitor;

use crate::{layers::Linear, weights};

/// Something that holds parameters. Derive it; `forward` is an ordinary method of your own.
///
/// `clone()` on a module gives handles to the same tensors and modes, and [`deep_copy`](Module::deep_copy) new ones.
///
/// ```
/// # use gradloom_nn::{Module, layers as nn};
/// let net = nn::Sequential::new().push(nn::Linear::new(4, 2)).push(nn::Relu::new());
/// let names = Vec::from_iter(net.named_parameters().into_iter().map(|(name, _)| name));
/// assert_eq!(names, ["0.weight", "0.bias"]);
/// ```
pub trait Module {
    /// Shows the visitor each field.
    fn visit(&self, visitor: &mut ModuleVisitor);

    /// Calls `visit` on each tensor that [`visit`](Module::visit) shows, so that it can be replaced.
    fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Tensor));

    /// The [`Linear`] layers in it under their dotted names, to give them adapters or to quantise them.
    /// One under a weight or spectral norm is left out, and so is the packed input projection of attention.
    ///
    /// An implementation by hand has none, unless it lists them with [`ModuleVisitor::linears_of`].
    fn named_linears(&mut self) -> Vec<(String, &mut Linear)> {
        Vec::new()
    }

    /// The parameters, frozen ones too, under dotted names such as `blocks.0.weight`. A tied one comes once.
    fn named_parameters(&self) -> Vec<(String, Tensor)> {
        let found = ModuleVisitor::run(self, Change::None);
        let parameters = named(found.distinct().filter(|found| !found.is_buffer));
        // An optimizer gets only the tensors, and saves its state under these names.
        parameters.iter().for_each(|(name, parameter)| identity::set_name(parameter, name));
        parameters
    }

    /// The parameters, for an optimizer.
    fn parameters(&self) -> Vec<Tensor> {
        self.named_parameters().into_iter().map(|(_, tensor)| tensor).collect()
    }

    /// The tensors that are saved but not trained, such as running statistics. A tied one comes once.
    fn named_buffers(&self) -> Vec<(String, Tensor)> {
        named(ModuleVisitor::run(self, Change::None).distinct().filter(|found| found.is_buffer))
    }

    /// The parameters and the buffers, each under all of its names.
    fn state_dict(&self) -> Vec<(String, Tensor)> {
        named(ModuleVisitor::run(self, Change::None).tensors.iter())
    }

    /// Puts every [`Mode`] in it in training, as it is when new.
    fn train(&self) {
        ModuleVisitor::run(self, Change::SetTraining(true));
    }

    /// Puts every [`Mode`] in it in evaluation: dropout is off, and batch norm uses its running statistics.
    fn eval(&self) {
        ModuleVisitor::run(self, Change::SetTraining(false));
    }

    /// Forgets the parameters' gradients, which `backward` would otherwise add to.
    fn zero_grad(&self) {
        self.parameters().iter().for_each(|parameter| parameter.set_grad(None));
    }

    /// Stops training the parameters: they forget their gradients, and get no new ones.
    #[track_caller]
    fn freeze(&self) {
        for parameter in self.parameters() {
            parameter.requires_grad_(false).set_grad(None);
        }
    }

    /// Makes every parameter of a float or complex type require a gradient.
    #[track_caller]
    fn unfreeze(&self) {
        for parameter in
            self.parameters().iter().filter(|it| it.dtype().is_float() || it.is_complex())
        {
            parameter.requires_grad_(true);
        }
    }

    /// A copy with tensors and modes of its own, and no gradients. What is tied or frozen stays so.
    #[track_caller]
    fn deep_copy(&self) -> Self
    where
        Self: Clone,
    {
        let pairs = leaves(self, "deep_copy").into_iter().map(|old| {
            let new = no_grad(|| old.copy()).requires_grad_(old.requires_grad());
            (old, new)
        });
        let (pairs, mut copy) = (Vec::from_iter(pairs), self.clone());
        copy.visit_mut(&mut |tensor| {
            if let Some((_, new)) = pairs.iter().find(|(old, _)| old.is(tensor)) {
                *tensor = new.clone();
            }
        });
        ModuleVisitor::run(&copy, Change::Separate(Vec::new()));
        copy
    }

    /// Moves the parameters, their gradients and the buffers to a device. They stay the same
    /// tensors, so optimizers, averages, hooks and ties follow them.
    #[track_caller]
    fn move_to(&mut self, device: &Device) {
        convert(self, "move_to", |tensor| ops::to_device(tensor, device));
    }

    /// Casts the float parameters, their gradients and the float buffers. They stay the same
    /// tensors, so optimizers, averages, hooks and ties follow them.
    #[track_caller]
    fn cast_to(&mut self, dtype: DType) {
        assert!(dtype.is_float(), "cast_to: the type is {dtype}, but must be a float type");
        convert(self, "cast_to", |tensor| {
            ops::cast(tensor, if tensor.dtype().is_float() { dtype } else { tensor.dtype() })
        });
    }

    /// A table of the modules in it, with their tensors and their numbers of parameters.
    fn summary(&self) -> String {
        summary::table(&ModuleVisitor::run(self, Change::None))
    }

    /// Writes the [`state_dict`](Module::state_dict) as a safetensors file. A file that is already
    /// there is replaced only by a complete one.
    fn save(&self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        weights::save(self.state_dict(), path)
    }

    /// Overwrites the parameters and the buffers from a safetensors file, casting to their types.
    /// If any name is missing, unexpected or of another shape, it says which and changes nothing.
    fn load(&self, path: impl AsRef<Path>) -> Result<()>
    where
        Self: Sized,
    {
        weights::Weights::open(path)?.load_into(self).map(drop)
    }
}

fn named<'a>(found: impl Iterator<Item = &'a Found>) -> Vec<(String, Tensor)> {
    found.map(|found| (found.name.clone(), found.tensor.clone())).collect()
}

/// Each tensor of a module once, for a method that needs all to be leaves.
#[track_caller]
fn leaves(module: &(impl Module + ?Sized), method: &str) -> Vec<Tensor> {
    let found = named(ModuleVisitor::run(module, Change::None).distinct());
    if let Some((name, _)) = found.iter().find(|(_, tensor)| !tensor.is_leaf()) {
        panic!(
            "{method}: `{name}` is computed from another tensor, and would lose its link to that: compute it in `forward`"
        );
    }
    found.into_iter().map(|(_, tensor)| tensor).collect()
}

#[track_caller]
fn convert(
    module: &(impl Module + ?Sized),
    method: &str,
    change: impl Fn(&Tensor) -> Result<Tensor>,
) {
    if let Err(error) = identity::convert_in_place(&leaves(module, method), change) {
        panic!("{method}: {error}");
    }
}
