//! Networks that gather and scatter rows. `benches/torch_varied.py` has the same.

use gradloom::prelude::*;

use crate::source::{Loss, Source};

/// Two layers of graph attention with four heads, on 10,000 nodes and 100,000 edges.
pub(crate) fn gat(source: &mut Source) -> Loss {
    let (nodes, edges) = (10_000 * source.scale, 100_000 * source.scale);
    let (heads, each, classes) = (4, 16, 7);
    let (x, y) = (source.data(&[nodes, heads * each]), source.labels(&[nodes], classes as i64));
    let [from, to] = [(); 2].map(|()| source.labels(&[edges], nodes as i64));
    let layers = [(); 2].map(|()| {
        let project = source.affine(heads * each, heads * each);
        (project, [(); 2].map(|()| source.parameter(&[heads, each], 0.3, 0.0)))
    });
    let head = source.affine(heads * each, classes);
    Box::new(move || {
        let mut h = x.clone();
        for (project, sides) in &layers {
            let z = project(&h).reshape([nodes, heads, each]);
            let [sent, received] = sides.each_ref().map(|side| (&z * side).sum(-1));
            let scores = sent.index_select(0, &from) + received.index_select(0, &to);
            let weights = scores.leaky_relu(0.2).exp();
            let totals = Tensor::zeros([nodes, heads]).index_add(0, &to, &weights);
            let shares = weights / (totals.index_select(0, &to) + 1e-9);
            let messages = z.index_select(0, &from) * shares.unsqueeze(-1);
            h = z.zeros_like().index_add(0, &to, &messages).flatten(1, -1).elu();
        }
        head(&h).cross_entropy(&y)
    })
}

/// Eight tables of 50,000 rows, the dot products of their rows, and two small networks.
pub(crate) fn recommender(source: &mut Source) -> Loss {
    let (batch, rows, width) = (1024 * source.scale, 50_000, 32);
    let (x, ids) = (source.data(&[batch, 13]), source.labels(&[batch, 8], rows as i64));
    let y = source.labels(&[batch, 1], 2).cast(gradloom::DType::F32);
    let tables = [(); 8].map(|()| source.parameter(&[rows, width], 0.2, 0.0));
    let (first, second) = (source.affine(13, 64), source.affine(64, width));
    let (top, head) = (source.affine(width + 81, 256), source.affine(256, 1));
    Box::new(move || {
        let own = second(&first(&x).relu()).relu();
        let found = tables.iter().enumerate().map(|(at, it)| it.embedding(&ids.select(1, at)));
        let all = Tensor::stack([own.clone()].into_iter().chain(found), 1);
        let pairs = all.matmul(&all.transpose(1, 2)).flatten(1, -1);
        head(&top(&Tensor::cat([own, pairs], 1)).relu()).binary_cross_entropy_with_logits(&y)
    })
}
