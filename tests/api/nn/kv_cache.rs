//! Attention with a cache of keys and values.

use gradloom::{
    nn::{AttentionOptions, KvCache},
    ops::ScaledDotProductAttentionOptions,
    prelude::*,
};

use crate::support::devices::{assert_close, leaf, noise, on, on_both};

/// The start and the length of pieces that fill one block of the cache and reach into the next.
const PIECES: [(usize, usize); 5] = [(0, 60), (60, 1), (61, 3), (64, 1), (65, 5)];

#[test]
fn a_block_with_a_cache_gives_the_results_and_gradients_of_one_pass() {
    manual_seed(0);
    on_both(|_| {
        let block = nn::TransformerEncoderLayer::new(8, 2, 16).batch_first(true).dropout(0.0);
        let (x, weights) = (leaf(&[2, 70, 8], 1), noise(&[2, 70, 8], 2));
        let padding = Tensor::arange(70).eq(Tensor::new([[3], [62]]));
        let options = |keys| {
            AttentionOptions::new().is_causal(true).key_padding_mask(&padding.narrow(1, 0, keys))
        };
        let in_pieces = || {
            let mut cache = KvCache::new();
            let pieces = PIECES.map(|(start, count)| {
                block.forward_with(
                    &x.narrow(1, start, count),
                    options(start + count).cache(&mut cache),
                )
            });
            Tensor::cat(pieces, 1)
        };
        let whole = block.forward_with(&x, options(70));
        assert_close(&no_grad(in_pieces), &whole, 1e-5);
        let [found, expected] = [in_pieces(), whole]
            .map(|output| autograd::grad([(output * &weights).sum(..)], [&x]).unwrap().remove(0));
        assert_close(&found, &expected, 1e-4);
    });
}

#[test]
fn without_a_causal_mask_new_queries_see_all_keys_but_no_spare_room() {
    manual_seed(0);
    let (layer, x) = (nn::MultiheadAttention::new(8, 2), noise(&[5, 8], 1));
    let mut cache = KvCache::new();
    let [_, late] = [x.i(..3), x.i(3..)]
        .map(|x| layer.forward_with(&x, &x, &x, AttentionOptions::new().cache(&mut cache)));
    assert_close(&late, &layer.forward(&x, &x, &x).i(3..), 1e-5);
}

#[test]
fn attending_through_a_cache_is_causal_attention_with_shared_heads() {
    on_both(|_| {
        let [query, key, value] =
            [(4, 1), (2, 2), (2, 3)].map(|(heads, salt)| noise(&[1, heads, 70, 4], salt));
        let options = ScaledDotProductAttentionOptions::new().is_causal(true).enable_gqa(true);
        let whole = query.scaled_dot_product_attention_with(&key, &value, options);
        let mut cache = KvCache::new();
        for (start, count) in PIECES {
            let [q, k, v, expected] =
                [&query, &key, &value, &whole].map(|it| it.narrow(2, start, count));
            assert_close(&no_grad(|| cache.attend(&q, &k, &v)), &expected, 1e-5);
        }
        assert_eq!(cache.len(), 70);
    });
}

#[test]
fn a_clone_of_a_cache_goes_its_own_way() {
    no_grad(|| {
        let (token, mut cache) = (|value| Tensor::full([1, 1], value), KvCache::new());
        cache.append(&token(1), &token(1));
        let mut beam = cache.clone();
        let (keys, _) = cache.append(&token(2), &token(2));
        let (_, values) = beam.append(&token(3), &token(4));
        assert_eq!(
            (keys.to_vec::<f32>(), values.to_vec::<f32>()),
            (vec![1.0, 2.0], vec![1.0, 4.0])
        );
    });
}

#[test]
fn a_step_without_gradients_leaves_earlier_steps_their_backward_pass() {
    let run = |looks_ahead: bool| {
        let (tokens, mut cache) = (leaf(&[3, 1, 4], 1), KvCache::new());
        let mut attend = |at| cache.attend(&tokens.i(at), &tokens.i(at), &tokens.i(at));
        let loss = (attend(0) + attend(1)).square().sum(..);
        if looks_ahead {
            no_grad(|| attend(2));
        }
        loss.backward();
        tokens.grad().unwrap()
    };
    assert_close(&run(true), &run(false), 1e-6);
}

#[test]
fn generating_compiles_nothing_for_each_token() {
    on("cpu", |device| {
        let (block, mut cache) = (nn::TransformerEncoderLayer::new(8, 2, 16), KvCache::new());
        block.eval();
        let mut counts = Vec::new();
        for token in 0..60 {
            let options = AttentionOptions::new().is_causal(true).cache(&mut cache);
            no_grad(|| block.forward_with(&noise(&[1, 8], token), options)).to_vec::<f32>();
            counts.push((device.counts().compilations, device.counts().allocations));
        }
        assert_eq!(counts[6], counts[59]);
    });
}

#[test]
#[should_panic(expected = "it holds f32[2, 3, 4], which f32[1, 1, 4] cannot extend")]
fn a_cache_refuses_another_batch() {
    let mut cache = KvCache::new();
    for new in [Tensor::ones([2, 3, 4]), Tensor::ones([1, 1, 4])] {
        cache.append(&new, &new);
    }
}
