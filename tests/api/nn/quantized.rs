//! Layers with weights of 4 and 8 bits.

use gradloom::{autograd, prelude::*};

use crate::support::devices::{assert_close, leaf, noise, on, on_both};

/// A quantised layer, and a float one with the same rounded weight.
fn pair(inputs: usize, outputs: usize, bits: u32) -> [nn::Linear; 2] {
    let mut layer = nn::Linear::new(inputs, outputs);
    layer.quantize(bits);
    let mut plain = layer.clone();
    plain.dequantize();
    [layer, plain]
}

#[test]
fn rounding_is_within_half_a_level() {
    on("cpu", |_| {
        for (bits, levels) in [(4, 15.0), (8, 255.0)] {
            let (mut layer, weight) = (nn::Linear::new(128, 40), noise(&[40, 128], 1));
            layer.weight = weight.clone();
            layer.quantize(bits);
            assert_eq!(layer.weight.numel() * 32, 64 * 128 * (bits as usize + 1));
            layer.dequantize();
            let groups = weight.reshape([40, 2, 64]);
            let error = (&layer.weight - &weight).abs().reshape([40, 2, 64]).amax(-1);
            let half = (groups.amax(-1) - groups.amin(-1)) / (2.0 * levels);
            assert!(error.le(half * 1.001).all(..).item::<bool>());
        }
    });
}

#[test]
fn outputs_and_gradients_are_those_of_the_rounded_weight() {
    on_both(|_| {
        for (bits, rows) in [(4, 1), (8, 2), (4, 70), (8, 9), (4, 0)] {
            let x = leaf(&[1, rows, 150], 1);
            let [found, expected] = pair(150, 75, bits).map(|layer| {
                let y = layer.forward(&x);
                [autograd::grad([y.sin().sum(..)], [&x]).unwrap().remove(0), y]
            });
            found
                .iter()
                .zip(&expected)
                .for_each(|(found, expected)| assert_close(found, expected, 1e-5));
        }
    });
}

#[test]
fn transforms_go_through_a_quantised_layer() {
    on("cpu", |_| {
        let x = noise(&[5], 1);
        let [found, expected] = pair(5, 3, 4)
            .map(|layer| autograd::hessian(&x, |x| layer.forward(&x).sin().sum(..)).unwrap());
        assert_close(&found, &expected, 1e-5);
    });
}

#[test]
fn an_adapter_trains_and_merges_and_the_floats_are_never_stored() {
    on("cpu", |device| {
        let (mut layer, x) = (nn::Linear::new(1024, 1024), noise(&[4, 1024], 1));
        layer.quantize(4);
        layer.add_lora(2, 4.0);
        let mut optimizer = Adam::new(layer.parameters());
        device.sync();
        device.reset_peak();
        let losses = [(); 5].map(|()| {
            let loss = layer.forward(&layer.forward(&x)).square().mean(..);
            optimizer.zero_grad();
            loss.backward();
            optimizer.step();
            loss.item::<f32>()
        });
        assert!(losses[4] < losses[0], "{losses:?}");
        assert!(device.counts().peak_bytes < 1024 * 1024 * 2);
        let before = layer.forward(&x);
        layer.merge_lora();
        assert_eq!(layer.bits(), None);
        assert_close(&layer.forward(&x), &before, 1e-5);
    });
}

#[test]
fn a_quantised_layer_is_saved_and_loaded() {
    on("cpu", |_| {
        let (folder, [layer, _], [other, _]) =
            (tempfile::tempdir().unwrap(), pair(70, 9, 4), pair(70, 9, 4));
        let (path, x) = (folder.path().join("layer.safetensors"), noise(&[3, 70], 1));
        layer.save(&path).unwrap();
        other.load(&path).unwrap();
        assert_eq!(other.forward(&x), layer.forward(&x));
        assert!(pair(70, 9, 8)[0].load(&path).is_err());
    });
}
