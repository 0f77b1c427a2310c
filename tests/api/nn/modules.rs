//! What every module can do: names, modes, freezing, copies, moves and the summary.

use std::collections::BTreeMap;

use gradloom::{nn::Mode, prelude::*};

use crate::support::devices::{assert_close, kernels, noise, on, on_wgpu};

#[derive(Clone, Module)]
enum Norm {
    Layer(nn::LayerNorm),
    Scaled { gain: Tensor },
    Off,
}

#[derive(Clone, Module)]
struct Block<Head> {
    r#in: nn::Embedding,
    pair: [nn::Conv1d; 2],
    head: Head,
    #[module(flatten)]
    named: BTreeMap<String, (Norm, Option<Norm>)>,
    #[module(rename = "lm_head.weight")]
    tied: Tensor,
    #[module(buffer)]
    mask: Tensor,
    #[module(skip)]
    activation: fn(&Tensor) -> Tensor,
    width: usize,
}

fn names(tensors: Vec<(String, Tensor)>) -> Vec<String> {
    tensors.iter().map(|(name, tensor)| format!("{name} {:?}", tensor.shape())).collect()
}

#[test]
fn the_derive_names_parameters_as_pytorch_would() {
    let embedding = nn::Embedding::new(10, 4);
    let norms = [
        ("a".into(), (Norm::Off, Some(Norm::Layer(nn::LayerNorm::new(2).without_bias())))),
        ("b".into(), (Norm::Scaled { gain: Tensor::ones(5) }, None)),
    ];
    let block = Block {
        tied: embedding.weight.clone(),
        r#in: embedding,
        pair: [nn::Conv1d::new(4, 6, 3).groups(2), nn::Conv1d::new(6, 4, 1).without_bias()],
        head: Box::new(nn::LayerNorm::new(3)),
        named: norms.into(),
        mask: Tensor::ones(1),
        activation: Tensor::relu,
        width: 4,
    };
    let expected = [
        "in.weight [10, 4]",
        "pair.0.weight [6, 2, 3]",
        "pair.0.bias [6]",
        "pair.1.weight [4, 6, 1]",
        "head.weight [3]",
        "head.bias [3]",
        "a.1.weight [2]",
        "b.0.gain [5]",
    ];
    assert_eq!(names(block.named_parameters()), expected);
    assert_eq!(names(block.named_buffers()), ["mask [1]"]);
    assert_eq!(names(block.state_dict())[expected.len()..], ["lm_head.weight [10, 4]", "mask [1]"]);

    let copy = block.deep_copy();
    for ((_, old), (name, new)) in block.state_dict().iter().zip(copy.state_dict()) {
        assert!(!old.shares_storage(&new) && *old == new, "{name}");
    }
    assert_eq!((copy.activation)(&copy.tied).size(1), copy.width);
}

#[test]
#[should_panic(expected = "two tensors of the module are named `weight`")]
fn a_name_cannot_be_taken_twice() {
    #[derive(Module)]
    struct Clash(#[module(flatten)] nn::Linear, #[module(rename = "weight")] Tensor);
    Clash(nn::Linear::new(1, 1), Tensor::ones(1)).parameters();
}

#[derive(Clone, Module)]
struct Net {
    embedding: nn::Embedding,
    body: nn::Sequential,
    head: nn::Linear,
    mode: Mode,
}

impl Net {
    fn new() -> Net {
        let (embedding, mut head) = (nn::Embedding::new(300, 4), nn::Linear::new(4, 300));
        head.weight = embedding.weight.clone();
        let body = nn::Sequential::new().push(nn::WeightNorm::new(nn::Linear::new(4, 4)));
        let body =
            body.push(nn::BatchNorm1d::new(4)).push_fn(Tensor::tanh).push(nn::Dropout::new(0.5));
        Net { embedding, body, head: head.without_bias(), mode: Mode::new() }
    }

    fn forward(&self) -> Tensor {
        let tokens = Tensor::arange(6).to_device(self.head.weight.device());
        self.head.forward(&self.body.forward(&self.embedding.forward(&tokens)))
    }

    fn has_grads(&self) -> Vec<bool> {
        self.parameters().iter().map(|parameter| parameter.grad().is_some()).collect()
    }
}

#[test]
fn modes_reach_every_layer() {
    let net = Net::new();
    assert!(net.mode.is_training() && net.forward() != net.forward());
    net.eval();
    assert!(!net.mode.is_training() && net.forward() == net.forward());
    assert_eq!(net.named_buffers()[2].1.item::<i64>(), 2);
    net.train();
    assert!(net.mode.is_training() && net.forward() != net.forward());
}

#[test]
fn a_frozen_part_is_not_trained() {
    let net = Net::new();
    net.forward().sum(..).backward();
    net.body.layers()[0].freeze();
    net.forward().sum(..).backward();
    assert_eq!(net.has_grads(), [true, false, false, false, true, true]);
    net.unfreeze();
    net.forward().sum(..).backward();
    assert_eq!(net.has_grads(), [true; 6]);
}

#[test]
fn a_deep_copy_keeps_ties_and_shares_nothing() {
    let net = Net::new();
    net.forward().square().sum(..).backward();
    net.body.freeze();
    net.eval();
    let (copy, before) = (net.deep_copy(), net.forward());
    assert!(copy.head.weight.is(&copy.embedding.weight));
    assert_eq!(copy.has_grads(), [false; 6]);
    Sgd::new(net.parameters()).step();
    assert_ne!(net.forward(), before);
    net.train();
    net.forward();
    assert_eq!(copy.forward(), before);
    copy.forward().sum(..).backward();
    assert_eq!(copy.has_grads(), [true, false, false, false, false, false]);
}

#[test]
fn a_cast_keeps_ties_gradients_and_integers() {
    manual_seed(0);
    let mut net = Net::new();
    net.eval();
    let before = net.forward();
    before.sum(..).backward();
    let grad = net.head.weight.grad().unwrap();
    net.cast_to(DType::F64);
    assert!(net.head.weight.is(&net.embedding.weight));
    assert_eq!(net.head.weight.grad().unwrap(), grad.cast(DType::F64));
    let types: Vec<_> = net.named_buffers().iter().map(|(_, buffer)| buffer.dtype()).collect();
    assert_eq!(types, [DType::F64, DType::F64, DType::I64]);
    assert_close(&net.forward(), &before.cast(DType::F64), 1e-5);
}

#[test]
fn a_moved_model_trains_on_its_new_device() {
    manual_seed(0);
    let test = |device: &Device| {
        let mut net = on("reference", |_| Net::new());
        net.eval();
        let before = net.forward();
        net.move_to(device);
        assert!(net.state_dict().iter().all(|(_, tensor)| tensor.device() == device));
        assert_close(&net.forward(), &before.to_device(device), 1e-5);
        net.forward().sum(..).backward();
        assert_eq!(net.has_grads(), [true; 6]);
    };
    on("cpu", test);
    on_wgpu(test);
}

#[test]
#[should_panic(expected = "cast_to: `1` is computed from another tensor")]
fn a_view_of_a_parameter_cannot_be_replaced() {
    let weight = nn::Linear::new(2, 3).weight;
    (weight.clone(), weight.t()).cast_to(DType::F16);
}

#[test]
fn the_summary_lists_modules_tensors_and_counts() {
    let net = Net::new();
    net.body.layers()[1].freeze();
    let expected = "\
name       type         parameters  tensors
           Net               1,232
embedding  Embedding         1,200  weight f32[300, 4]
body       Sequential           32
body.0     Linear               24  weight_v f32[4, 4], bias f32[4], weight_g f32[4, 1]
body.1     BatchNorm1d           8  weight f32[4], bias f32[4], running_mean f32[4], running_var f32[4], num_batches_tracked i64[]
body.2     Function              0
body.3     Dropout               0
head       Linear                0  weight = embedding.weight
1,232 parameters, 1,224 trainable, 4,968 bytes with the buffers";
    assert_eq!(net.summary(), expected);
}

#[test]
fn a_load_computes_none_of_the_initialisation_that_it_replaces() {
    on("cpu", |device| {
        let folder = tempfile::tempdir().unwrap();
        let (path, first) = (folder.path().join("net.safetensors"), Net::new());
        first.save(&path).unwrap();
        let count = kernels(device, || {
            let net = Net::new();
            nn::init::orthogonal_(&net.embedding.weight, 1.0);
            nn::init::trunc_normal_(&net.parameters()[1], 0.0, 0.02, -2.0, 2.0);
            net.load(&path).unwrap();
            device.sync();
        });
        assert_eq!(count, 0);
    });
}

#[test]
fn an_adapter_starts_as_nothing_trains_alone_and_merges() {
    manual_seed(0);
    let (mut layer, x) = (nn::Linear::new(6, 5), noise(&[4, 6], 1));
    let before = layer.forward(&x);
    layer.freeze();
    layer.add_lora(2, 8.0);
    assert_eq!(layer.forward(&x), before);
    let (mut optimizer, weight) = (Adam::new(layer.parameters()).lr(0.05), layer.weight.copy());
    for _ in 0..3 {
        optimizer.zero_grad();
        layer.forward(&x).square().sum(..).backward();
        optimizer.step();
    }
    let adapted = layer.forward(&x);
    assert!(layer.weight == weight && adapted != before);
    layer.merge_lora();
    assert_eq!(layer.parameters().len(), 2);
    assert_close(&layer.forward(&x), &adapted, 1e-5);
}

#[test]
fn weight_norm_changes_no_result_when_it_comes_or_goes() {
    manual_seed(0);
    let (plain, x) = (nn::Conv1d::new(3, 4, 2), noise(&[1, 3, 5], 1));
    let normed = nn::WeightNorm::new(plain.deep_copy());
    assert_close(&normed.forward(&x), &plain.forward(&x), 1e-6);
    no_grad(|| normed.weight_g.mul_(3));
    let (scaled, back) = (normed.forward(&x), normed.into_plain());
    assert_close(&back.forward(&x), &scaled, 1e-6);
    assert!(back.weight.is_leaf() && back.weight.requires_grad());
}

#[test]
fn channel_dropout_keeps_or_drops_whole_channels() {
    manual_seed(0);
    let dropped = nn::Dropout2d::new(0.25).forward(&Tensor::ones([20, 50, 2, 3])).flatten(2, -1);
    assert_eq!(dropped.amin(-1), dropped.amax(-1));
    assert!((dropped.eq(0).cast(DType::F32).mean(..).item::<f32>() - 0.25).abs() < 0.07);
    assert!((dropped.amax(..).item::<f32>() - 4.0 / 3.0).abs() < 1e-6);
}

#[test]
fn a_model_can_derive_debug() {
    #[derive(Debug, Module)]
    struct Pair(nn::Linear, nn::Relu);
    let shown = format!("{:?}", Pair(nn::Linear::new(3, 2), nn::Relu::new()));
    assert_eq!(shown, "Pair(Linear { weight: f32[2, 3], bias: f32[2] }, Relu)");
}
