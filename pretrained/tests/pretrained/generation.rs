//! The choice of tokens, the ends of answers, and the cache.

use std::ops::ControlFlow;

use gradloom::prelude::*;
use gradloom_pretrained::{blocks::Cache, prelude::*};
use serde_json::json;

use crate::support::{assert_fails, greatest_difference, tiny_llama};

/// How often each token is drawn from these probabilities.
fn shares(options: Generation, chances: &[f32]) -> Vec<f32> {
    const ROWS: usize = 4000;
    manual_seed(0);
    let logits = Tensor::from_slice(chances, [1, chances.len()]).log().expand((ROWS, -1));
    let (prompts, options) = (vec![vec![0]; ROWS], options.max_new_tokens(1));
    let on_token = &mut |_, _| ControlFlow::Continue(());
    let answers = options.run(&prompts, 9, |_| Ok(logits.clone()), on_token).unwrap();
    let count = |token| answers.iter().filter(|answer| answer[0] == token).count();
    (0..chances.len() as u32).map(|token| count(token) as f32 / ROWS as f32).collect()
}

#[test]
fn each_filter_gives_its_distribution() {
    let sampling = || Generation::new().temperature(1.0);
    for (options, weights) in [
        (Generation::new(), [0.0, 1.0, 0.0, 0.0]),
        (sampling(), [1.0, 4.0, 2.0, 3.0]),
        (sampling().temperature(0.5), [1.0, 16.0, 4.0, 9.0]),
        (sampling().top_k(2), [0.0, 4.0, 0.0, 3.0]),
        (sampling().top_p(0.75), [0.0, 4.0, 2.0, 3.0]),
        (sampling().top_p(0.0), [0.0, 1.0, 0.0, 0.0]),
        (sampling().min_p(0.6), [0.0, 4.0, 0.0, 3.0]),
        (sampling().suppress_tokens([1]), [1.0, 0.0, 2.0, 3.0]),
    ] {
        let total: f32 = weights.iter().sum();
        for (got, weight) in shares(options.clone(), &[0.1, 0.4, 0.2, 0.3]).iter().zip(weights) {
            // Four standard deviations.
            let allowed = if weight == 0.0 { 0.0 } else { 0.032 };
            assert!((got - weight / total).abs() <= allowed, "{options:?}: {got} for {weight}");
        }
    }
}

#[test]
fn a_prompt_gets_the_same_answer_alone_and_in_a_batch() {
    let (model, options) = (tiny_llama(), Generation::new().max_new_tokens(20));
    let prompts = [vec![3], vec![5, 9, 23, 7, 30], vec![8, 21]];
    let alone = prompts.clone().map(|it| model.generate(&[it], &options).unwrap().remove(0));
    assert_eq!(model.generate(&prompts, &options).unwrap(), alone);
}

#[test]
fn the_cache_gives_the_features_of_one_whole_call() {
    let (model, mut cache) = (tiny_llama(), Cache::new());
    let row = Vec::from_iter((0..40).map(|at| at * 7 % 37));
    let features = |part: &[u32], cache: Option<&mut Cache>| {
        no_grad(|| model.features(&Tokens::pad_right(&[part], 0).unwrap(), cache)).unwrap()
    };
    let parts = [0..5, 5..6, 6..19, 19..40].map(|part| features(&row[part], Some(&mut cache)));
    assert!(greatest_difference(&Tensor::cat(&parts, 1), &features(&row, None)) < 1e-4);
}

#[test]
fn an_answer_ends_at_a_stop_token_or_when_its_reader_says() {
    let (model, options) = (tiny_llama(), Generation::new().max_new_tokens(6));
    let prompts = [vec![3], vec![8, 21]];
    let whole = model.generate(&prompts, &options).unwrap();
    let stopping = options.clone().stop_tokens([whole[0][0]]);
    assert_eq!(model.generate(&prompts, &stopping).unwrap()[0], whole[0][..1]);

    let mut streamed = [Vec::new(), Vec::new()];
    let answers = model.generate_streaming(&prompts, &options, &mut |row, token| {
        streamed[row].push(token);
        if streamed[0].len() == 2 && row == 0 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(answers.unwrap(), streamed);
    assert_eq!(streamed, [&whole[0][..2], &whole[1]]);
}

#[test]
fn what_cannot_be_generated_is_refused() {
    let (model, options) = (tiny_llama(), Generation::new);
    assert_fails(model.generate(&[vec![]], &options()), "a prompt is empty");
    assert_fails(model.generate(&[vec![37]], &options()), "37");
    assert_fails(model.generate(&[vec![1; 49]], &options()), "the model takes 48");
    assert_fails(model.generate(&[vec![1; 40]], &options().max_new_tokens(10)), "room for 9");
    assert_fails(model.generate(&[vec![1]], &options().top_p(1.5)), "`top_p` is 1.5");
    let beams = Config::from_json(json!({"num_beams": 4})).unwrap();
    assert_fails(Generation::published(&beams), "`num_beams` is 4, which is not supported");
}
