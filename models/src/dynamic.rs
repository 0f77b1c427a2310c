//! Networks whose sizes or structure are new at every step. `benches/torch_dynamic.py` has the same.

use gradloom::prelude::*;

use crate::source::{Loss, Source};

/// A bidirectional LSTM that tags sentences of 10 to 209 words.
pub(crate) fn tagger(source: &mut Source) -> Loss {
    let (batch, vocabulary, inputs, width, tags) = (8 * source.scale, 2000, 64, 128, 17);
    let embedding = source.parameter(&[vocabulary, inputs], 1.0, 0.0);
    let lstm = source.refill(nn::Lstm::new(inputs, width).bidirectional(true), 0.09);
    let (head, draws) = (source.linear(2 * width, tags), source.draws.clone());
    Box::new(move || {
        let length = draws.between(10, 210);
        let words = draws.tensor(&[length, batch], vocabulary);
        let y = draws.tensor(&[length * batch], tags);
        let (states, _) = lstm.forward(&embedding.embedding(&words));
        head(&states).flatten(0, 1).cross_entropy(&y)
    })
}

/// Each of 512 tokens goes to the best two of eight experts.
pub(crate) fn experts(source: &mut Source) -> Loss {
    let (count, vocabulary, width, hidden, classes) = (512 * source.scale, 1000, 128, 256, 50);
    let embedding = source.parameter(&[vocabulary, width], 1.0, 0.0);
    let router = source.linear(width, 8);
    let experts = [(); 8].map(|()| (source.linear(width, hidden), source.linear(hidden, width)));
    let (head, draws) = (source.linear(width, classes), source.draws.clone());
    Box::new(move || {
        let (tokens, y) = (draws.tensor(&[count], vocabulary), draws.tensor(&[count], classes));
        let x = embedding.embedding(&tokens);
        let shares = router(&x).softmax(-1);
        let (weights, chosen) = shares.topk(2, -1);
        let mut mixed = x.zeros_like();
        for (number, (up, down)) in experts.iter().enumerate() {
            let places = chosen.eq(number as i64).nonzero();
            if places.size(0) == 0 {
                continue;
            }
            let (rows, ranks) = (places.select(1, 0), places.select(1, 1));
            let weight = weights.index_select(0, &rows).gather(1, &ranks.unsqueeze(1));
            let output = down(&up(&x.index_select(0, &rows)).gelu());
            mixed = mixed.index_add(0, &rows, &(output * weight));
        }
        // The second term keeps all the experts in use.
        head(&(x + mixed)).cross_entropy(&y) + shares.mean(0).square().sum(..)
    })
}

enum Tree {
    Leaf(i64),
    Pair(Box<Tree>, Box<Tree>),
}

impl Tree {
    const WORDS: usize = 500;

    /// It takes `2 * leaves - 1` of the numbers.
    fn grow(leaves: usize, numbers: &mut impl Iterator<Item = usize>) -> Tree {
        let number = numbers.next().expect("there is a number for each node");
        if leaves == 1 {
            return Tree::Leaf((number % Tree::WORDS) as i64);
        }
        let left = 1 + number % (leaves - 1);
        Tree::Pair(Tree::grow(left, numbers).into(), Tree::grow(leaves - left, numbers).into())
    }

    fn encode(&self, embedding: &Tensor, combine: &impl Fn(&Tensor) -> Tensor) -> Tensor {
        match self {
            Tree::Leaf(word) => embedding.embedding(&Tensor::new([*word])),
            Tree::Pair(left, right) => {
                let children = [left, right].map(|child| child.encode(embedding, combine));
                combine(&Tensor::cat(children, 1)).tanh()
            }
        }
    }
}

/// A recursive network that classifies 16 binary trees of 5 to 24 leaves, node by node.
pub(crate) fn trees(source: &mut Source) -> Loss {
    let (count, width, classes) = (16 * source.scale, 64, 5);
    let embedding = source.parameter(&[Tree::WORDS, width], 1.0, 0.0);
    let (combine, head) = (source.linear(2 * width, width), source.linear(width, classes));
    let draws = source.draws.clone();
    Box::new(move || {
        let mut numbers = draws.numbers(count * 50);
        let mut total = Tensor::new(0f32);
        for _ in 0..count {
            let [size, label] = [(); 2].map(|()| numbers.next().expect("a tree takes at most 49"));
            let root = Tree::grow(5 + size % 20, &mut numbers).encode(&embedding, &combine);
            total = &total + head(&root).cross_entropy(&Tensor::new([(label % classes) as i64]));
        }
        total / count as f64
    })
}

/// Three layers of GraphSAGE on 500 to 1,499 of a graph's nodes, with 4 to 8 edges a node.
pub(crate) fn sampled(source: &mut Source) -> Loss {
    let (all, width, classes, scale) = (20_000, 64, 10, source.scale);
    let (features, labels) = (source.data(&[all, width]), source.labels(&[all], classes as i64));
    let layers = [(); 3].map(|()| (source.linear(width, width), source.linear(width, width)));
    let (head, draws) = (source.linear(width, classes), source.draws.clone());
    Box::new(move || {
        let count = draws.between(500 * scale, 1500 * scale);
        let edges = draws.between(4 * count, 8 * count);
        let nodes = draws.tensor(&[count], all);
        let (from, to) = (draws.tensor(&[edges], count), draws.tensor(&[edges], count));
        let degree = Tensor::zeros([count]).index_add(0, &to, &Tensor::ones([edges]));
        let degree = degree.clamp(1.0, None).unsqueeze(1);
        let mut h = features.index_select(0, &nodes);
        for (own, neighbours) in &layers {
            let sum = h.zeros_like().index_add(0, &to, &h.index_select(0, &from));
            h = (own(&h) + neighbours(&(sum / &degree))).relu();
        }
        head(&h).cross_entropy(&labels.index_select(0, &nodes))
    })
}

/// REINFORCE on an episode of 20 to 79 moves. The policy attends to all that it has seen, and the
/// host reads each action to find the next observation.
pub(crate) fn episode(source: &mut Source) -> Loss {
    let (places, inputs, width, actions) = (97, 17, 64, 6);
    let observations: Vec<_> = source.values(&[places, inputs], 1.0, 0.0).collect();
    let (encode, query) = (source.linear(inputs, width), source.linear(width, width));
    let (head, draws) = (source.linear(2 * width, actions), source.draws.clone());
    Box::new(move || {
        let (length, mut place) = (draws.between(20, 80), draws.between(0, places));
        // The largest of the scores plus Gumbel noise is a sample of their softmax.
        let uniform = (draws.tensor(&[length, actions], 1000) + 0.5) / 1000;
        let gumbel = -(-uniform.log()).log();
        let mut history = Tensor::zeros([1, width]);
        let (mut chosen, mut returns) = (Vec::new(), Vec::new());
        for time in 0..length {
            let seen = Tensor::from_slice(&observations[place * inputs..][..inputs], [1, inputs]);
            let h = encode(&seen).tanh();
            history = Tensor::cat([&history, &h], 0);
            let context = (query(&h).matmul(&history.t()) / 8).softmax(-1).matmul(&history);
            let scores = head(&Tensor::cat([h, context], 1)).log_softmax(-1).select(0, 0);
            let action = (&scores + gumbel.select(0, time)).argmax(None).item::<i64>() as usize;
            chosen.push(scores.select(0, action));
            returns.push(if action == place % actions { 1f32 } else { -0.1 });
            place = (place * 7 + action + 1) % places;
        }
        for time in (1..length).rev() {
            returns[time - 1] += 0.9 * returns[time];
        }
        -(Tensor::stack(chosen, 0) * Tensor::from_vec(returns, [length])).mean(..)
    })
}
