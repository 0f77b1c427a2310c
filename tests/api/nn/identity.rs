//! A parameter stays the same one through casts, moves, merges and restores.

use gradloom::{nn::init, optim::*, prelude::*};

use crate::support::{
    devices::{assert_close, assert_fails, leaf, noise, on, on_wgpu},
    training_run::{METHODS, Method, Run, assert_near},
};

#[test]
fn optimizers_averages_hooks_and_ties_follow_a_cast_or_a_move() {
    let test = |method, change: &dyn Fn(&mut Run)| {
        let train = |change: &dyn Fn(&mut Run)| {
            let mut run = Run::new(method);
            run.net.apart.register_hook(|grad| Some(-grad));
            for batch in 0..4 {
                let loss = run.net.loss(batch, None);
                run.learn(&loss);
                change(&mut run);
            }
            assert!(run.net.head.weight.is(&run.net.embedding.weight));
            run.numbers()
        };
        on("cpu", |_| assert_near(&train(change), &train(&|_| ()), method));
    };
    for method in METHODS {
        test(method, &|run| run.net.cast_to(DType::F64));
        test(method, &|run| run.net.move_to(&Device::open("reference").unwrap()));
    }
    on_wgpu(|gpu| test(Method::AdamW, &|run| run.net.move_to(gpu)));
}

#[test]
fn a_cast_reaches_every_handle_and_the_gradient_but_no_view() {
    let mut layer = nn::Linear::new(3, 2);
    layer.forward(&noise(&[3], 1)).sum(..).backward();
    let (clone, view) = (layer.clone(), layer.weight.detach());
    let before = view.to_vec::<f32>();
    layer.cast_to(DType::F16);
    let grad = clone.weight.grad().unwrap();
    assert_eq!((clone.weight.dtype(), grad.dtype()), (DType::F16, DType::F16));
    assert_eq!((view.dtype(), view.to_vec::<f32>()), (DType::F32, before));
}

#[test]
fn a_gradient_from_before_a_cast_has_the_new_type() {
    let mut weight = leaf(&[3], 1);
    let loss = weight.square().sum(..);
    weight.cast_to(DType::F64);
    loss.backward();
    assert_close(&weight.grad().unwrap(), &(weight.detach() * 2.0), 0.0);
}

#[test]
fn views_of_one_storage_in_a_module_stay_so() {
    let table = noise(&[2, 3], 1);
    let mut pair = (table.clone(), table.t());
    pair.cast_to(DType::F64);
    pair.0.fill_(2);
    assert_eq!((pair.1.dtype(), pair.1.to_vec::<f64>()), (DType::F64, vec![2.0; 6]));
}

#[test]
fn casts_free_the_old_elements() {
    on("cpu", |device| {
        let mut weight = leaf(&[1 << 16], 1);
        for dtype in [DType::F64, DType::F16].repeat(20) {
            let view = weight.detach();
            weight.cast_to(dtype);
            drop(view);
            weight.sum(..).item::<f32>();
        }
        assert!(device.counts().live_bytes < 3 << 16);
    });
}

#[test]
fn a_clone_shares_its_mode_and_a_deep_copy_does_not() {
    let is_training =
        |dropout: &nn::Dropout| dropout.forward(&Tensor::ones(64)).ne(1).any(..).item::<bool>();
    let shared = nn::Dropout::new(0.5);
    let pair = (shared.clone(), shared.clone());
    let copy = pair.deep_copy();
    pair.0.eval();
    assert_eq!([&shared, &pair.1, &copy.0].map(is_training), [false, false, true]);
    copy.0.eval();
    shared.train();
    assert_eq!([&pair.1, &copy.1].map(is_training), [true, false]);
}

fn adapt(layer: &mut nn::Linear) {
    init::normal_(&layer.add_lora(2, 4.0).b, 0.0, 0.5);
}

#[test]
fn merging_an_adapter_changes_no_output_of_a_tied_or_shared_layer() {
    let (embedding, x) = (nn::Embedding::new(5, 4), noise(&[3, 4], 1));
    let ties: [fn(&Tensor) -> Tensor; 2] = [Tensor::clone, Tensor::detach];
    for tie in ties {
        let mut head = nn::Linear::new(4, 5);
        head.weight = tie(&embedding.weight);
        adapt(&mut head);
        let (before, table) = (head.forward(&x), embedding.weight.copy());
        let mut twin = head.clone();
        head.merge_lora();
        assert_close(&twin.forward(&x), &before, 1e-5);
        twin.merge_lora();
        assert_close(&head.forward(&x), &before, 1e-5);
        assert!(twin.weight.is(&head.weight) && embedding.weight == table);
    }
}

#[test]
fn an_optimizer_goes_on_training_a_weight_that_an_adapter_was_merged_into() {
    let (mut layer, x) = (nn::Linear::new(4, 5), leaf(&[3, 4], 1));
    adapt(&mut layer);
    let mut optimizer = Sgd::new(layer.parameters());
    for keeps_handles in [false, true] {
        let (_graph, _handles) = (layer.forward(&x), keeps_handles.then(|| layer.parameters()));
        optimizer.zero_grad();
        layer.merge_lora();
        let merged = layer.weight.copy();
        layer.forward(&x).sum(..).backward();
        optimizer.step();
        assert!(layer.weight != merged);
        adapt(&mut layer);
    }
}

#[test]
fn merging_an_adapter_changes_no_output_of_a_weight_normed_layer() {
    let (mut original, x) = (nn::WeightNorm::new(nn::Linear::new(4, 5)), noise(&[3, 4], 1));
    init::uniform_(&original.weight_g, -2.0, 2.0);
    adapt(&mut original.layer);
    let before = original.forward(&x);
    let (mut copy, mut plain) = (original.deep_copy(), original.deep_copy().into_plain());
    copy.layer.merge_lora();
    plain.merge_lora();
    original.layer.merge_lora();
    for after in [original.forward(&x), copy.forward(&x), plain.forward(&x)] {
        assert_close(&after, &before, 1e-5);
    }
}

#[test]
#[should_panic(expected = "AdamW: it has no parameters")]
fn an_optimizer_with_no_parameters_refuses_to_step() {
    AdamW::new(Vec::<Tensor>::new()).step();
}

#[derive(Module)]
struct Ordered {
    first: Tensor,
    second: Tensor,
}

#[derive(Module)]
struct Swapped {
    second: Tensor,
    first: Tensor,
}

#[test]
fn optimizer_state_goes_to_the_parameter_of_the_same_name() {
    let step = |optimizer: &mut Adam, first: &Tensor, second: &Tensor| {
        optimizer.zero_grad();
        (first.square() + second.sin() * 100.0).sum(..).backward();
        optimizer.step();
    };
    let old = Ordered { first: leaf(&[3], 1), second: leaf(&[3], 2) };
    let parameters = old.parameters();
    // To list a part of a module renames nothing.
    assert_eq!(old.first.parameters().len() + old.second.parameters().len(), 2);
    let mut optimizer = Adam::new(parameters).lr(0.1);
    step(&mut optimizer, &old.first, &old.second);
    let saved = Checkpoint::new().model("net", &old).state("optimizer", &optimizer);

    let new = Swapped { second: leaf(&[3], 3), first: leaf(&[3], 4) };
    let mut resumed = Adam::new(new.parameters());
    saved.restore().model("net", &new).state("optimizer", &mut resumed).apply().unwrap();
    step(&mut optimizer, &old.first, &old.second);
    step(&mut resumed, &new.first, &new.second);
    assert!(new.first == old.first && new.second == old.second);

    let mut renamed = Adam::new((leaf(&[3], 1), leaf(&[3], 2)).parameters());
    assert_fails(renamed.restore(&optimizer.state()), &["no parameter `0`", "`position.first`"]);
    Adam::new([leaf(&[3], 1), leaf(&[3], 2)]).restore(&optimizer.state()).unwrap();
}

#[test]
fn an_optimizer_and_its_scheduler_can_be_made_and_restored_in_any_order() {
    let make = || Sgd::new([leaf(&[1], 1)]).lr(1.0).momentum(0.5);
    let schedule = || OneCycleLr::new(2.0, 40);
    for overrides in [false, true] {
        let mut optimizer = make();
        let mut scheduler = Scheduler::new(&mut optimizer, schedule());
        (0..12).for_each(|_| scheduler.step(&mut optimizer));
        if overrides {
            optimizer.set_lr(0.125);
        }
        let (saved, position) = (optimizer.state(), scheduler.state());
        for moment in 0..3 {
            let mut resumed = make();
            let at =
                |now, resumed: &mut Sgd| (now == moment).then(|| resumed.restore(&saved).unwrap());
            at(0, &mut resumed);
            let mut follower = Scheduler::new(&mut resumed, schedule());
            at(1, &mut resumed);
            follower.restore(&position).unwrap();
            at(2, &mut resumed);
            assert_eq!(resumed.state().numbers, saved.numbers, "restored at {moment}");
            assert_eq!(follower.state().numbers, position.numbers);
        }
    }
}
