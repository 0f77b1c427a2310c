//! Small networks that are called many times in a row.

use gradloom::prelude::*;

use crate::source::{Loss, Source};

/// One LSTM layer, written out step by step.
pub(crate) fn lstm(source: &mut Source) -> Loss {
    let (steps, batch, inputs, width, classes) = (35, 19 * source.scale, 67, 150, 41);
    let (x, y) =
        (source.data(&[steps, batch, inputs]), source.labels(&[steps * batch], classes as i64));
    let scale = (width as f64).powf(-0.5) as f32;
    let [from_input, from_state] =
        [inputs, width].map(|size| source.parameter(&[4 * width, size], scale, 0.0));
    let [input_bias, state_bias] = [(); 2].map(|()| source.parameter(&[4 * width], 0.1, 0.0));
    let head = source.linear(width, classes);
    Box::new(move || {
        let (mut state, mut cell) = (Tensor::zeros([batch, width]), Tensor::zeros([batch, width]));
        let states = x.linear(&from_input, &input_bias).unbind(0).into_iter().map(|driven| {
            let gates = (driven + state.linear(&from_state, &state_bias)).chunk(4, 1);
            cell = gates[1].sigmoid() * &cell + gates[0].sigmoid() * gates[2].tanh();
            state = gates[3].sigmoid() * cell.tanh();
            state.clone()
        });
        head(&Tensor::stack(states, 0)).flatten(0, 1).cross_entropy(&y)
    })
}

/// 200 calls of a small network, each on an observation from the host that follows from the last action.
pub(crate) fn policy(source: &mut Source) -> Loss {
    let observations: Vec<_> = source.values(&[97, 17], 1.0, 0.0).collect();
    let (first, second, head) =
        (source.linear(17, 65), source.linear(65, 65), source.linear(65, 7));
    Box::new(move || {
        let act = |total: usize, call: usize| {
            let x = Tensor::new(&observations[(call + total) % 97 * 17..][..17]);
            total
                + head(&second(&first(&(x * 4)).tanh()).tanh()).argmax(None).item::<i64>() as usize
        };
        Tensor::new(no_grad(|| (0..200).fold(0, act)) as f32 / 200.0)
    })
}
