//! Models from both of PyTorch's exporters, on other sizes than they were exported with.

use std::{collections::BTreeMap, fs, path::Path};

use gradloom::{prelude::*, weights};
use gradloom_onnx::{Onnx, check};
use prost::Message;

use crate::sample;

#[derive(Message)]
struct TensorProto {
    #[prost(uint64, repeated, tag = "1")]
    dims: Vec<u64>,
    #[prost(bytes, tag = "9")]
    raw_data: Vec<u8>,
}

fn inputs(model: &Onnx, folder: &Path) -> Vec<Tensor> {
    let read = |(at, port): (usize, &gradloom_onnx::Port)| {
        let bytes = fs::read(folder.join(format!("test_data_set_0/input_{at}.pb"))).unwrap();
        let proto = TensorProto::decode(&*bytes).unwrap();
        let shape = Vec::from_iter(proto.dims.iter().map(|&size| size as usize));
        Tensor::from_bytes(&proto.raw_data, port.dtype().unwrap(), shape, &Device::default())
            .unwrap()
    };
    model.inputs().iter().enumerate().map(read).collect()
}

fn loss(model: &Onnx, inputs: &[Tensor]) -> Tensor {
    let sums = model.forward(inputs).into_iter().map(|output| output.sin().sum(..));
    sums.reduce(|a, b| a + b).unwrap()
}

#[test]
fn outputs_and_gradients_are_pytorchs() {
    let folders = check::folders(sample("")).unwrap();
    assert_eq!(folders.len(), 6);
    for folder in folders {
        let name = folder.display();
        check::run(&folder).unwrap_or_else(|failure| panic!("{name}: {failure}"));
        let model = Onnx::open(folder.join("model.onnx")).unwrap();
        loss(&model, &inputs(&model, &folder)).backward();
        let parameters = BTreeMap::from_iter(model.named_parameters());
        let recorded = weights::load(folder.join("gradients.safetensors")).unwrap();
        assert!(recorded.len() >= 2, "{name}");
        for (key, want) in recorded {
            let parameter = parameters.get(&key).unwrap_or_else(|| panic!("{name} lacks {key}"));
            let error = (parameter.grad().unwrap() - &want).abs().amax(..).item::<f32>();
            assert!(error <= 1e-5 + 1e-4 * want.abs().amax(..).item::<f32>(), "{name}: {key}");
        }
    }
}

#[test]
fn running_statistics_and_numbers_in_formulas_are_not_trained() {
    for name in ["convolutions_opset11", "convolutions_dynamo"] {
        let model = Onnx::open(sample(name).join("model.onnx")).unwrap();
        let names = Vec::from_iter(model.named_parameters().into_iter().map(|(name, _)| name));
        // Five layers with a weight and a bias, and the temperature.
        assert_eq!(names.len(), 11, "{names:?}");
        assert!(names.iter().all(|name| !name.contains("running")), "{names:?}");
    }
}

#[test]
fn a_model_trains_with_one_plan_and_its_weights_load_again() {
    let folder = sample("decoder_opset14");
    let open = || Onnx::open(folder.join("model.onnx")).unwrap();
    let device = Device::open("cpu").unwrap();
    device.scope(|| {
        let model = open();
        let inputs = inputs(&model, &folder);
        let mut optimizer = Adam::new(model.parameters()).lr(0.01);
        let mut step = || {
            let loss = loss(&model, &inputs);
            optimizer.zero_grad();
            loss.backward();
            optimizer.step();
            loss.item::<f32>()
        };
        let [first, ..] = [(); 4].map(|()| step());
        let plans = device.counts().compilations;
        let [.., last] = [(); 8].map(|()| step());
        assert!(last < first - 10.0, "{first} to {last}");
        assert_eq!(device.counts().compilations, plans);

        let (scratch, again) = (tempfile::tempdir().unwrap(), open());
        model.save(scratch.path().join("tuned.safetensors")).unwrap();
        again.load(scratch.path().join("tuned.safetensors")).unwrap();
        assert_eq!(loss(&again, &inputs).item::<f32>(), loss(&model, &inputs).item::<f32>());
    });
}

#[test]
fn inputs_that_do_not_fit_are_named() {
    let model = Onnx::open(sample("recurrent_opset17/model.onnx")).unwrap();
    let fault = |input: Tensor| model.try_forward([input]).unwrap_err().to_string();
    assert!(fault(Tensor::zeros([2, 6, 4])).contains("is given f32[2, 6, 4]"));
    assert!(fault(Tensor::arange(3).expand([2, 6, 3])).contains("is given i64[2, 6, 3]"));
    let error = model.run([("x", &Tensor::zeros([2, 6, 3]))]).unwrap_err().to_string();
    assert!(error.contains("`x` is none of the inputs (input0: f32["), "{error}");
}

/// Each model with a few bytes changed is opened or refused, and runs or fails, without a panic.
/// `GRADLOOM_TEST_DAMAGES=100000` makes it a long run.
#[test]
fn damaged_models_get_errors() {
    let count = std::env::var("GRADLOOM_TEST_DAMAGES").map_or(150, |it| it.parse().unwrap());
    for name in
        ["branching_opset16", "convolutions_opset11", "decoder_opset14", "recurrent_opset17"]
    {
        let (folder, mut random) = (sample(name), fastrand::Rng::with_seed(0));
        let original = fs::read(folder.join("model.onnx")).unwrap();
        let inputs = inputs(&Onnx::from_bytes(&original).unwrap(), &folder);
        let mut refused = 0;
        for _ in 0..count {
            let mut bytes = original.clone();
            for _ in 0..random.usize(1..3) {
                let at = random.usize(..bytes.len());
                bytes[at] = [0, 1, 0x7F, 0xFF, bytes[at] ^ 1, random.u8(..)][random.usize(..6)];
            }
            refused += usize::from(
                Onnx::from_bytes(&bytes).and_then(|model| model.try_forward(&inputs)).is_err(),
            );
        }
        assert!((1..count).contains(&refused), "{name}: {refused}");
    }
}
