//! Layers as configs describe them.

use gradloom::nn::{self, init};

/// A linear layer, with or without a bias.
pub fn linear(inputs: usize, outputs: usize, bias: bool) -> nn::Linear {
    let layer = nn::Linear::new(inputs, outputs);
    if bias { layer } else { layer.without_bias() }
}

/// A table in which the row `padding` gets no gradient.
pub fn embedding(count: usize, width: usize, padding: Option<usize>) -> nn::Embedding {
    let table = nn::Embedding::new(count, width);
    match padding {
        Some(row) => table.padding_idx(row),
        None => table,
    }
}

/// The layer that gives a logit for each row of `table`, and shares its weight if it is `tied`.
pub fn token_head(table: &nn::Embedding, tied: bool) -> nn::Linear {
    let mut head = linear(table.weight.size(1), table.weight.size(0), false);
    if tied {
        head.weight = table.weight.clone();
    }
    head
}

/// A linear layer that a checkpoint may lack, initialised as transformers does.
pub fn new_head(inputs: usize, outputs: usize, std: f64) -> nn::Linear {
    let layer = nn::Linear::new(inputs, outputs);
    init::normal_(&layer.weight, 0.0, std);
    init::zeros_(&layer.bias);
    layer
}
