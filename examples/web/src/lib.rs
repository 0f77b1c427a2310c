//! Trains a digit classifier in a browser. `page/worker.js` drives it, and `scripts/web` serves it.
//!
//! This is an ordinary training loop, but that it awaits where a native one would block: to open
//! the device, and to read a tensor.

use gradloom::{Result, prelude::*};
use wasm_bindgen::prelude::*;

/// A batch has this many handwritten digits, and this many new sketches.
const HANDWRITTEN: usize = 32;
const SKETCHES: usize = 60;
const PEAK_LEARNING_RATE: f64 = 2e-2;

#[derive(Module)]
struct Net {
    conv1: nn::Conv2d,
    conv2: nn::Conv2d,
    hidden: nn::Linear,
    head: nn::Linear,
}

impl Net {
    fn new() -> Net {
        Net {
            conv1: nn::Conv2d::new(1, 16, 3).padding(1),
            conv2: nn::Conv2d::new(16, 32, 3).padding(1),
            // Two poolings leave 2 × 2 of the 8 × 8 pixels.
            hidden: nn::Linear::new(32 * 2 * 2, 64),
            head: nn::Linear::new(64, 10),
        }
    }

    fn forward(&self, images: &Tensor) -> Tensor {
        let x = self.conv1.forward(images).relu().max_pool2d(2);
        let x = self.conv2.forward(&x).relu().max_pool2d(2);
        self.head.forward(&self.hidden.forward(&x.flatten(1, -1)).relu())
    }
}

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that is told how training goes.
    pub type Observer;

    /// Awaiting this lets the worker answer its messages, even if the device never makes it wait.
    #[wasm_bindgen(method)]
    async fn step(this: &Observer, step: usize, steps: usize, loss: f32);

    #[wasm_bindgen(method)]
    fn epoch(this: &Observer, epoch: usize, accuracy: f32);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen(raw_module = "./sketch.js")]
extern "C" {
    /// The 8 × 8 pixels of a random drawing of a digit.
    fn sketch(digit: u8) -> Vec<f32>;
}

/// A network, and the device that it lives on.
#[wasm_bindgen]
pub struct Classifier {
    net: Net,
    device: Device,
    obstacle: Option<String>,
}

#[wasm_bindgen]
impl Classifier {
    /// An untrained network on WebGPU, or on the CPU if that is not wanted or cannot be had.
    pub async fn open(wants_webgpu: bool) -> Classifier {
        std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        let opened = if wants_webgpu { Device::wgpu_async().await } else { Ok(Device::cpu()) };
        let obstacle = opened.as_ref().err().map(ToString::to_string);
        let device = opened.unwrap_or_else(|_| Device::cpu());
        Device::set_default(device.clone());
        manual_seed(0);
        Classifier { net: Net::new(), device, obstacle }
    }

    /// `wgpu` or `cpu`.
    #[wasm_bindgen(getter)]
    pub fn device(&self) -> String {
        self.device.name().into()
    }

    /// The adapter, or the CPU's instructions.
    #[wasm_bindgen(getter)]
    pub fn hardware(&self) -> String {
        self.device.description()
    }

    /// Why WebGPU was wanted in vain.
    #[wasm_bindgen(getter)]
    pub fn obstacle(&self) -> Option<String> {
        self.obstacle.clone()
    }

    /// Trains the network, and tests it after each epoch.
    pub async fn train(&self, epochs: usize, observer: Observer) -> Result<(), JsError> {
        let (training, test) = digits()?;
        let (test_images, test_labels) = test.batch(&Vec::from_iter(0..test.len()))?;
        let loader = DataLoader::new(training, HANDWRITTEN).shuffle(0).drop_last(true);
        let mut optimizer = AdamW::new(self.net.parameters());
        let (mut step, steps) = (0, epochs * loader.len());

        for epoch in 1..=epochs {
            for batch in loader.iter() {
                let (images, labels) = with_sketches(batch?)?;
                // The learning rate rises over the first tenth of the run, then falls to zero.
                let done = (step as f64 + 0.5) / steps as f64;
                optimizer.set_lr(PEAK_LEARNING_RATE * f64::min(done / 0.1, (1.0 - done) / 0.9));

                let loss = self.net.forward(&images).cross_entropy(&labels);
                optimizer.zero_grad();
                loss.backward();
                optimizer.step();
                step += 1;
                observer.step(step, steps, loss.item_async().await?).await;
            }
            let guesses = no_grad(|| self.net.forward(&test_images).argmax(1));
            let accuracy = guesses.eq(&test_labels).cast(DType::F32).mean(..);
            observer.epoch(epoch, accuracy.item_async().await?);
        }
        Ok(())
    }

    /// The probability of each digit, for 8 × 8 pixels from 0 to 1.
    pub async fn predict(&self, pixels: Vec<f32>) -> Result<Vec<f32>, JsError> {
        let image = Tensor::try_from_slice(&pixels, [1, 1, 8, 8])?;
        Ok(no_grad(|| self.net.forward(&image).softmax(1)).to_vec_async().await?)
    }
}

/// A batch, followed by equally many sketches of each digit.
fn with_sketches((images, labels): (Tensor, Tensor)) -> Result<(Tensor, Tensor)> {
    let digits = (0..10).cycle().take(SKETCHES);
    let pixels = Vec::from_iter(digits.clone().flat_map(sketch));
    let sketches = Tensor::try_from_slice(&pixels, [SKETCHES, 1, 8, 8])?;
    let digits = Tensor::try_from_slice(&Vec::from_iter(digits.map(i64::from)), SKETCHES)?;
    Ok((Tensor::cat([images, sketches], 0), Tensor::cat([labels, digits], 0)))
}

/// The training images and the test images, which are by E. Alpaydin and C. Kaynak.
fn digits() -> Result<(Idx, Idx)> {
    let training = Idx::from_bytes(
        include_bytes!("../../digits/train-images-idx3-ubyte.gz"),
        include_bytes!("../../digits/train-labels-idx1-ubyte.gz"),
    )?;
    let test = Idx::from_bytes(
        include_bytes!("../../digits/t10k-images-idx3-ubyte.gz"),
        include_bytes!("../../digits/t10k-labels-idx1-ubyte.gz"),
    )?;
    Ok((training, test))
}
