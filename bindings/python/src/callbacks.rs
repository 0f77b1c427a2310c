//! Python code that a backward pass calls: custom functions and hooks.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use gradloom::{
    Result, Tensor,
    autograd::{Function, HookHandle},
    extend::intern,
};
use pyo3::{PyTraverseError, PyVisit, prelude::*, types::PyTuple};

use crate::{
    classes::{attached, detached, exception, wrap, wrap_all},
    tensor::{TensorBase, Tensors, unwrap},
};

struct Defined {
    name: &'static str,
    /// It is taken when it is called, since it holds the inputs.
    forward: Mutex<Option<Py<PyAny>>>,
    backward: Py<PyAny>,
}

impl Function for Defined {
    fn forward(&self, _: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        attached(|py| {
            let forward = self.forward.lock().unwrap_or_else(PoisonError::into_inner).take();
            let given = forward.expect("a function is applied once").into_bound(py).call0()?;
            let (results, kept) = given.extract::<(Tensors<'_>, Tensors<'_>)>()?;
            saved.extend(unwrap(kept));
            Ok(unwrap(results))
        })
    }

    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        attached(|py| {
            let arguments = (wrap_all(py, saved.into())?, wrap_all(py, grads.into())?);
            let grads: Vec<Option<Bound<'_, TensorBase>>> =
                self.backward.bind(py).call1(arguments)?.extract()?;
            Ok(grads.into_iter().map(|grad| Some(grad?.get().tensor.clone())).collect())
        })
    }

    fn function_name(&self) -> &'static str {
        self.name
    }
}

/// Calls `forward`, which gives its results and the tensors to save. A backward pass gives those and
/// the results' gradients to `backward`, which gives the gradient of each of `inputs`.
#[pyfunction]
pub fn apply_function<'py>(
    py: Python<'py>,
    name: &str,
    inputs: Tensors<'_>,
    forward: Py<PyAny>,
    backward: Py<PyAny>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (function, inputs) =
        (Defined { name: intern(name), forward: Some(forward).into(), backward }, unwrap(inputs));
    wrap_all(py, detached(py, || function.apply(inputs))?)
}

/// A hook that is in place, and its Python function, which the grad graph owns.
type Registered = Arc<Mutex<Option<(HookHandle, Weak<Py<PyAny>>)>>>;

/// Removes a hook on request. Dropping it leaves the hook in place.
#[pyclass(frozen, module = "gradloom._native")]
pub struct RemovableHandle(Registered);

#[pymethods]
impl RemovableHandle {
    /// Removes the hook.
    fn remove(&self) {
        let hook = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        hook.into_iter().for_each(|(handle, _)| handle.remove());
    }
}

/// The hooks that were registered through one handle to a tensor.
#[derive(Default)]
pub struct Hooks(Mutex<Vec<Registered>>);

impl Hooks {
    pub fn register(
        &self,
        py: Python<'_>,
        tensor: &Tensor,
        hook: Py<PyAny>,
    ) -> PyResult<RemovableHandle> {
        let hook = Arc::new(hook);
        let known = Arc::downgrade(&hook);
        let handle = tensor.register_fallible_hook(move |grad| {
            attached(|py| {
                let given = hook.bind(py).call1((wrap(py, grad.clone())?,))?;
                Ok(given
                    .extract::<Option<Bound<'_, TensorBase>>>()?
                    .map(|new| new.get().tensor.clone()))
            })
        });
        let registered =
            Arc::new(Mutex::new(Some((handle.map_err(|it| exception(py, it))?, known))));
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|earlier| earlier.lock().is_ok_and(|it| it.is_some()));
        all.push(registered.clone());
        Ok(RemovableHandle(registered))
    }

    /// Shows the garbage collector the hooks that only `tensor` holds. A hook that names its own
    /// tensor is a cycle, which would otherwise keep the whole graph behind it for ever.
    pub fn traverse(&self, tensor: &Tensor, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        for registered in self.0.try_lock().iter().flat_map(|all| all.iter()) {
            if let Ok(Some((handle, hook))) = registered.try_lock().as_deref()
                && handle.is_held_only_by(tensor)
            {
                visit.call(hook.upgrade().as_deref())?;
            }
        }
        Ok(())
    }
}
