//! A gradient of zero is either true or asked for. Where the graph was cut, there is an error.

use gradloom::{
    Result,
    autograd::{Function, grad, grad_with, hessian, jacobian, vjp, vmap},
    prelude::*,
};

use crate::support::devices::{assert_fails, grad_of, on, vector};

fn variable(values: &[f32]) -> Tensor {
    vector(values).requires_grad_(true)
}

fn recorded() -> BackwardOptions {
    BackwardOptions::new().create_graph(true)
}

#[test]
fn an_output_with_no_history_is_refused_even_if_inputs_may_be_unused() {
    let x = variable(&[1.0, 2.0]);
    let cubes = || x.pow(3).sum(..);
    let slope = grad([cubes()], [&x]).unwrap().remove(0);
    for output in [slope.sum(..), no_grad(cubes)] {
        let options = BackwardOptions::new().allow_unused(true);
        let found = grad_with([cubes(), output], [&x], options);
        assert_fails(found, &["the output", "`no_grad`", "`create_graph`"]);
    }
    let [_, constant] = vmap([&x], |[x]| [x.square(), no_grad(|| x.square())]).unwrap();
    assert_fails(grad([constant.sum(..)], [&x]), &["the output", "`no_grad`"]);
}

#[test]
fn an_input_that_the_outputs_do_not_come_from_is_refused_with_the_reason() {
    let (x, unused) = (variable(&[1.0, 2.0]), variable(&[1.0]));
    let (hidden, base) = (&x * 2.0, &x * 3.0);
    let part = base.i(..1);
    let loss = (&hidden * 3.0).sum(..) + (&part * 2.0).sum(..) + x.square().sum(..);
    hidden.relu_();
    base.add_(1);
    let reasons = [
        (unused, "`detach`"),
        (hidden, "written in place"),
        (part, "written in place"),
        (x.i(1..), "it is a view"),
    ];
    for (input, reason) in reasons {
        assert_fails(grad([&loss], [&x, &input]), &["grad", "input 1", reason, "`allow_unused`"]);
    }
    assert_eq!(grad([&loss], [&x]).unwrap(), [vector(&[14.0, 10.0])], "a refusal frees nothing");
}

#[test]
fn a_second_derivative_that_is_truly_zero_is_no_error() {
    let (x, weight, bias) = (variable(&[1.0, -2.0]), variable(&[3.0, 4.0]), variable(&[0.5]));
    let output = || (&x * &weight + &bias).relu().sum(..);
    let slope = grad_with([output()], [&x], recorded()).unwrap().remove(0);
    output().backward_with(recorded());
    for slope in [slope, x.grad().unwrap()] {
        let grads = grad([slope.sum(..)], [&x, &weight, &bias]).unwrap();
        assert_eq!(grads, [vector(&[0.0, 0.0]), vector(&[1.0, 0.0]), vector(&[0.0])]);
        assert_fails(grad([slope.sum(..)], [variable(&[1.0])]), &["`allow_unused`"]);
    }
    [&x, &weight, &bias].into_iter().for_each(|leaf| leaf.set_grad(None));

    let zeros = Tensor::zeros([2, 2]);
    let logged = |x: Tensor| (no_grad(|| x.square()), (x * &weight).sum(..)).1;
    assert_eq!(hessian(&x, logged).unwrap(), zeros);
    assert_eq!(jacobian(&x, |_| weight.sin()).unwrap(), zeros);
    assert_eq!(jacobian(&x, |x| no_grad(|| x.detach().square())).unwrap(), zeros);
}

#[test]
fn a_transform_refuses_a_result_that_was_cut_off_from_its_arguments() {
    let (x, weight) = (vector(&[1.0, 2.0]), variable(&[3.0]));
    let functions: [&dyn Fn(Tensor) -> Result<Tensor>; 4] = [
        &|x| Ok(no_grad(|| x.pow(3))),
        &|x| Ok(no_grad(|| x.pow(3)) * &weight),
        &|x| Ok(grad([x.pow(3).sum(..)], [&x])?.remove(0)),
        &|x| no_grad(|| vmap([&x], |[x]| x.pow(3))),
    ];
    let cause = ["result 0", "`no_grad`", "`create_graph`", "`detach`"];
    for function in functions {
        assert_fails(jacobian(&x, function), &cause);
        assert_fails(hessian(&x, |x| Ok(function(x)?.sum(..))), &cause);
        assert_fails(vjp([&x], |[x]| function(x)).unwrap().1.apply([&x]), &cause);
    }
    // A part may be held constant, and a result that is only reported may have no gradient.
    let (_, pullback) =
        vjp([&x], |[x]| (&x * no_grad(|| x.square()), no_grad(|| x.sin()))).unwrap();
    assert_eq!(pullback.apply([x.ones_like(), x.zeros_like()]).unwrap(), [vector(&[1.0, 4.0])]);
}

/// `x²`, with a `backward` that is given the input and the gradient.
struct Square(fn(&Tensor, &Tensor) -> Tensor);

impl Function for Square {
    fn forward(&self, inputs: &[Tensor], saved: &mut Vec<Tensor>) -> Result<Vec<Tensor>> {
        saved.push(inputs[0].clone());
        Ok(vec![inputs[0].square()])
    }

    fn backward(&self, saved: &[Tensor], grads: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![Some(self.0(&saved[0], &grads[0]))])
    }
}

#[test]
fn a_backward_that_is_not_recorded_has_no_second_derivative() {
    let x = variable(&[3.0]);
    let second = |function: Square| {
        let loss = function.apply([&x])?[0].square();
        let slope = grad_with([loss], [&x], recorded())?;
        assert_eq!(slope, [vector(&[108.0])]);
        grad(slope, [&x])
    };
    let unrecorded = [
        Square(|x, grad| no_grad(|| x * grad * 2.0)),
        Square(|x, grad| grad * (2.0 * x.item::<f64>())),
        Square(|x, grad| vector(&[2.0 * x.item::<f32>() * grad.item::<f32>()])),
    ];
    for function in unrecorded {
        assert_fails(second(function), &["Square", "no second derivative", "with ops"]);
    }
    let checked = Square(|x, grad| {
        assert!(grad.item::<f32>().is_finite());
        x * grad * 2.0
    });
    assert_eq!(second(checked).unwrap(), [vector(&[108.0])]);
}

#[test]
fn a_custom_gradient_on_another_device_is_refused() {
    on("cpu", |_| {
        let x = variable(&[3.0]);
        let astray =
            Square(|x, grad| (x * grad * 2.0).to_device(Device::open("reference").unwrap()));
        let found = astray.apply([&x]).unwrap()[0].try_backward();
        assert_fails(found, &["Square", "input 0 is on cpu", "reference", "`to_device`"]);
        assert!(x.grad().is_none());
        Square(|x, grad| x * grad * 2.0).apply([&x]).unwrap()[0].backward();
        assert_eq!(grad_of(&x), [6.0]);
    });
}
