//! Adapters on quantised weights, and what a config of PEFT may not say.

use gradloom::prelude::*;
use gradloom_pretrained::prelude::*;
use serde_json::json;

use crate::support::{
    assert_fails, batch, folder_of, greatest_difference, llama, load_with, tiny_llama, write_json,
};

#[test]
fn adapters_on_four_bits_learn_and_load_again() {
    let (base, saved) = (folder_of::<CausalLm>(&llama()), tempfile::tempdir().unwrap());
    let open = || load_with::<CausalLm>(&base, LoadOptions::new().bits(4)).unwrap();
    let mut model = open();
    let config = LoraConfig::new(model.attention_layers()).rank(4);
    config.add_to(&mut model).unwrap();
    let trained = model.named_parameters().into_iter().filter(|(_, it)| it.requires_grad());
    assert_eq!(trained.inspect(|(name, _)| assert!(name.contains(".lora_"))).count(), 16);

    let mut optimizer = AdamW::new(model.parameters()).lr(0.01);
    let losses = Vec::from_iter((0..12).map(|_| {
        let loss = model.loss(&batch()).unwrap();
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        loss.item::<f32>()
    }));
    assert!(losses[11] < losses[0] / 2.0, "{losses:?}");

    assert_fails(model.save_pretrained(&saved), "is quantised");
    config.save(&model, &saved).unwrap();
    let mut again = open();
    assert_eq!(peft::load(&mut again, &saved).unwrap(), config);
    let logits = [&model, &again].map(|it| it.forward(&batch()).unwrap());
    assert_eq!(greatest_difference(&logits[0], &logits[1]), 0.0);
}

#[test]
fn adapters_that_are_refused_leave_the_model_as_it_was() {
    let (mut model, saved) = (tiny_llama(), tempfile::tempdir().unwrap());
    let mut adapted = model.deep_copy();
    let config = LoraConfig::new(["q_proj"]);
    config.add_to(&mut adapted).unwrap();
    config.save(&adapted, &saved).unwrap();

    assert_fails(LoraConfig::new(["q_proj", "query"]).add_to(&mut model), "ends in `query`");
    for (key, value, cause) in [
        ("use_dora", json!(true), "`use_dora` is true, which is not supported"),
        ("init_lora_weights", json!("pissa"), "`init_lora_weights`"),
        ("r", json!(4), "lora_A"),
        ("target_modules", json!(["k_proj"]), "q_proj"),
    ] {
        let mut file = json!({"peft_type": "LORA", "target_modules": ["q_proj"]});
        file[key] = value;
        write_json(saved.path(), "adapter_config.json", &file);
        assert_fails(peft::load(&mut model, &saved), cause);
    }
    assert_eq!(model.parameters().len(), tiny_llama().parameters().len());
    assert!(model.parameters().iter().all(Tensor::requires_grad));
}
