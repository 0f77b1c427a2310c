//! ResNet-18, with the names of timm's and torchvision's checkpoints.

use gradloom::{Error, Result, prelude::*};

use crate::Repository;

/// A convolution that keeps the size, apart from its stride. The norm that follows it has the bias.
fn conv(inputs: usize, outputs: usize, kernel: usize, stride: usize) -> nn::Conv2d {
    nn::Conv2d::new(inputs, outputs, kernel).stride(stride).padding(kernel / 2).without_bias()
}

#[derive(Clone, Module)]
struct Block {
    conv1: nn::Conv2d,
    bn1: nn::BatchNorm2d,
    conv2: nn::Conv2d,
    bn2: nn::BatchNorm2d,
    /// Brings the input to the output's shape. With no layers it passes it on.
    downsample: nn::Sequential,
}

impl Block {
    fn new(inputs: usize, outputs: usize) -> Block {
        let (mut downsample, stride) = (nn::Sequential::new(), outputs / inputs);
        if stride > 1 {
            downsample = downsample.push(conv(inputs, outputs, 1, stride));
            downsample = downsample.push(nn::BatchNorm2d::new(outputs));
        }
        Block {
            conv1: conv(inputs, outputs, 3, stride),
            bn1: nn::BatchNorm2d::new(outputs),
            conv2: conv(outputs, outputs, 3, 1),
            bn2: nn::BatchNorm2d::new(outputs),
            downsample,
        }
    }
}

impl nn::Layer for Block {
    fn forward(&self, x: &Tensor) -> Tensor {
        let hidden = self.bn1.forward(&self.conv1.forward(x)).relu();
        (self.bn2.forward(&self.conv2.forward(&hidden)) + self.downsample.forward(x)).relu()
    }
}

/// The ResNet-18 classifier of timm or torchvision, which has no config.
#[derive(Module)]
pub struct TimmResNet18 {
    conv1: nn::Conv2d,
    /// The first norm.
    pub bn1: nn::BatchNorm2d,
    maxpool: nn::MaxPool2d,
    layer1: nn::Sequential,
    layer2: nn::Sequential,
    layer3: nn::Sequential,
    layer4: nn::Sequential,
    /// The head, which gives a logit for each class.
    pub fc: nn::Linear,
}

impl TimmResNet18 {
    /// The model with its published weights, and as many classes as those have.
    pub fn from_repository(repository: &Repository) -> Result<TimmResNet18> {
        let weights = repository.weights()?;
        let head = weights.shapes().find(|(name, _)| *name == "fc.bias");
        let misfit =
            |cause: String| Error::file(repository.name(), format!("is no ResNet-18: {cause}"));
        let (_, classes) = head.ok_or_else(|| misfit("it has no `fc.bias`".into()))?;
        let stage = |inputs, outputs| {
            nn::Sequential::new()
                .push(Block::new(inputs, outputs))
                .push(Block::new(outputs, outputs))
        };
        let model = TimmResNet18 {
            conv1: conv(3, 64, 7, 2),
            bn1: nn::BatchNorm2d::new(64),
            maxpool: nn::MaxPool2d::new(3).stride(2).padding(1),
            layer1: stage(64, 64),
            layer2: stage(64, 128),
            layer3: stage(128, 256),
            layer4: stage(256, 512),
            fc: nn::Linear::new(512, classes.iter().product()),
        };
        weights.load_into(&model).map_err(|error| misfit(error.to_string()))?;
        Ok(model)
    }

    /// Maps normalised images `[batch, 3, height, width]` to logits `[batch, classes]`.
    pub fn forward(&self, images: &Tensor) -> Tensor {
        let mut x = self.maxpool.forward(&self.bn1.forward(&self.conv1.forward(images)).relu());
        for stage in [&self.layer1, &self.layer2, &self.layer3, &self.layer4] {
            x = stage.forward(&x);
        }
        self.fc.forward(&x.mean([2, 3]))
    }
}
