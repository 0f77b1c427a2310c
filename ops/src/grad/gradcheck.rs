//! Checking derivatives against finite differences.

use gradloom_kernel::DType;

use super::{BackwardOptions, enable_grad, pass::grad_or_zeros, returned::Returned};
use crate::{
    call::arguments::Tensors,
    error::{Error, ErrorKind, Result, ensure},
    tensor::Tensor,
};

/// Central differences with this step err by about 1e-10 in `f64`, on numbers near 1.
const STEP: f64 = 1e-6;
const ABSOLUTE: f64 = 1e-6;
const RELATIVE: f64 = 1e-5;

/// Compares the whole Jacobian of `function`, as backward gives it, with central differences.
///
/// It covers the inputs that require a gradient, which must be `f64`, and the float results. The
/// error names the first element that differs by more than `1e-6 + 1e-5 × |difference quotient|`.
/// For second derivatives, check a function that itself calls `grad_with` with `create_graph`.
pub fn gradcheck<R: Returned>(
    inputs: impl Tensors,
    function: impl Fn(&[Tensor]) -> R,
) -> Result<()> {
    let inputs = inputs.tensors();
    let varied = varied(&inputs).map_err(|error| error.about("gradcheck"))?;
    let evaluate = |inputs: &[Tensor]| {
        let results = enable_grad(|| function(inputs)).into_list()?;
        let results = results.iter().filter(|result| result.is_differentiable());
        Ok::<Vec<_>, Error>(results.map(|result| result.seen_as(false)).collect())
    };

    // By result, element of it and varied input: the gradient.
    let mut analytic = Vec::new();
    for (position, result) in evaluate(&inputs)?.iter().enumerate() {
        for element in 0..result.numel() {
            let mut basis = vec![0.0; result.numel()];
            basis[element] = 1.0;
            let options = BackwardOptions::new().grads([like(result, &basis)?]).retain_graph(true);
            let grads = grad_or_zeros([result], varied.iter().map(|&at| &inputs[at]), options)?;
            analytic.push((
                position,
                element,
                grads.iter().map(Tensor::try_to_vec::<f64>).collect::<Result<Vec<_>>>()?,
            ));
        }
    }

    for (column, &input) in varied.iter().enumerate() {
        let values = inputs[input].try_to_vec::<f64>()?;
        for moved in 0..values.len() {
            let at = |step: f64| {
                let (mut inputs, mut values) = (inputs.clone(), values.clone());
                values[moved] += step;
                inputs[input] = like(&inputs[input], &values)?.requires_grad_(true);
                Ok::<_, Error>(
                    evaluate(&inputs)?
                        .iter()
                        .map(Tensor::try_to_vec::<f64>)
                        .collect::<Result<Vec<_>>>()?
                        .concat(),
                )
            };
            for ((result, element, grads), (above, below)) in
                analytic.iter().zip(at(STEP)?.into_iter().zip(at(-STEP)?))
            {
                let (claimed, measured) = (grads[column][moved], (above - below) / (2.0 * STEP));
                let agrees = (claimed - measured).abs() <= ABSOLUTE + RELATIVE * measured.abs();
                if !agrees {
                    let cause = format_args!(
                        "the derivative of element {element} of result {result} by element {moved} of input {input} is {claimed} \
                         by backward, but {measured} by finite differences"
                    );
                    return Err(Error::new(ErrorKind::Gradient, cause).about("gradcheck"));
                }
            }
        }
    }
    Ok(())
}

/// The positions of the inputs that require a gradient.
fn varied(inputs: &[Tensor]) -> Result<Vec<usize>> {
    let varied: Vec<_> = (0..inputs.len()).filter(|&input| inputs[input].requires_grad()).collect();
    ensure!(!varied.is_empty(), "no input requires a gradient");
    for &input in &varied {
        ensure!(
            inputs[input].dtype() == DType::F64,
            "input {input} is {}, but finite differences need f64",
            inputs[input].meta()
        );
    }
    Ok(varied)
}

fn like(tensor: &Tensor, values: &[f64]) -> Result<Tensor> {
    Tensor::from_bytes(bytemuck::cast_slice(values), DType::F64, tensor.shape(), tensor.device())
}
