//! ResNet, with the names of transformers' checkpoints.

use gradloom::{Result, prelude::*, weights::Weights};

use crate::{
    Config, Pretrained, blocks::Activation, error::ensure, files::config::MAX_LAYERS,
    model::names::Body,
};

const BODY: Body = Body { prefix: "resnet.", parts: &["embedder.", "encoder."] };

/// Eight times the channels of the widest published ResNets.
const MAX_CHANNELS: usize = 1 << 16;

/// A convolution that keeps the size, apart from its stride, with a norm and perhaps an activation.
#[derive(Clone, Module)]
struct ConvLayer {
    convolution: nn::Conv2d,
    normalization: nn::BatchNorm2d,
    activation: Option<Activation>,
}

impl ConvLayer {
    fn new([inputs, outputs]: [usize; 2], kernel: usize, stride: usize) -> ConvLayer {
        let convolution =
            nn::Conv2d::new(inputs, outputs, kernel).stride(stride).padding(kernel / 2);
        let normalization = nn::BatchNorm2d::new(outputs);
        ConvLayer { convolution: convolution.without_bias(), normalization, activation: None }
    }

    fn then(self, activation: Activation) -> ConvLayer {
        ConvLayer { activation: Some(activation), ..self }
    }

    fn forward(&self, x: &Tensor) -> Tensor {
        let x = self.normalization.forward(&self.convolution.forward(x));
        self.activation.map_or(x.clone(), |activation| activation.forward(&x))
    }
}

#[derive(Clone, Module)]
struct Block {
    /// Brings the input to the output's shape, if that differs.
    shortcut: Option<ConvLayer>,
    layer: Vec<ConvLayer>,
    activation: Activation,
}

impl Block {
    fn new(config: &Config, [inputs, outputs]: [usize; 2], stride: usize) -> Result<Block> {
        // Within a block transformers always has ReLU, whatever `hidden_act` is.
        let layer = match config.text("layer_type")?.unwrap_or("bottleneck") {
            "basic" => vec![
                ConvLayer::new([inputs, outputs], 3, stride).then(Activation::Relu),
                ConvLayer::new([outputs, outputs], 3, 1),
            ],
            "bottleneck" if outputs < 4 => {
                return Err(config.invalid("hidden_sizes", "at least 4 each"));
            }
            "bottleneck" => {
                let is_early = config.flag("downsample_in_bottleneck", false)?;
                let (narrow, strides) =
                    (outputs / 4, if is_early { [stride, 1] } else { [1, stride] });
                vec![
                    ConvLayer::new([inputs, narrow], 1, strides[0]).then(Activation::Relu),
                    ConvLayer::new([narrow, narrow], 3, strides[1]).then(Activation::Relu),
                    ConvLayer::new([narrow, outputs], 1, 1),
                ]
            }
            _ => return Err(config.unsupported("layer_type")),
        };
        Ok(Block {
            shortcut: (inputs != outputs || stride > 1)
                .then(|| ConvLayer::new([inputs, outputs], 1, stride)),
            layer,
            activation: Activation::read(config, "hidden_act", Activation::Relu)?,
        })
    }

    fn forward(&self, x: &Tensor) -> Tensor {
        let change = self.layer.iter().fold(x.clone(), |x, layer| layer.forward(&x));
        let kept = self.shortcut.as_ref().map_or(x.clone(), |shortcut| shortcut.forward(x));
        self.activation.forward(&(change + kept))
    }
}

#[derive(Clone, Module)]
struct Stage {
    layers: Vec<Block>,
}

/// A network of the type `resnet`, with no head.
#[derive(Clone, Module)]
pub struct ResNet {
    #[module(rename = "embedder.embedder")]
    stem: ConvLayer,
    pool: nn::MaxPool2d,
    #[module(rename = "encoder.stages")]
    stages: Vec<Stage>,
    /// The channels of the last stage.
    width: usize,
    #[module(skip)]
    config: Config,
}

impl ResNet {
    /// Maps normalised images `[batch, channels, height, width]` to the feature maps of the last stage.
    pub fn forward(&self, images: &Tensor) -> Result<Tensor> {
        let (weight, given) = (&self.stem.convolution.weight, images.shape());
        ensure!(
            given.len() == 4
                && given[1] == weight.size(1)
                && images.numel() > 0
                && images.dtype().is_float(),
            "the images are {}{given:?}, but must be floats [batch, {}, height, width]",
            images.dtype(),
            weight.size(1)
        );
        let x = self.pool.forward(&self.stem.forward(&images.cast(weight.dtype())));
        Ok(self.stages.iter().flat_map(|stage| &stage.layers).fold(x, |x, block| block.forward(&x)))
    }
}

impl Pretrained for ResNet {
    fn new(config: Config) -> Result<ResNet> {
        config.model_type(&["resnet"])?;
        let channels = config.whole("num_channels", 1..=MAX_CHANNELS)?.unwrap_or(3);
        let mut width = config.whole("embedding_size", 1..=MAX_CHANNELS)?.unwrap_or(64);
        let widths =
            config.wholes("hidden_sizes", 1..=MAX_CHANNELS)?.unwrap_or(vec![256, 512, 1024, 2048]);
        let depths = config.wholes("depths", 1..=MAX_LAYERS)?.unwrap_or(vec![3, 4, 6, 3]);
        if depths.len() != widths.len() || !(1..=MAX_LAYERS).contains(&depths.iter().sum()) {
            let wanted =
                format_args!("as many as `hidden_sizes`, with a sum from 1 to {MAX_LAYERS}");
            return Err(config.invalid("depths", wanted));
        }
        let activation = Activation::read(&config, "hidden_act", Activation::Relu)?;
        let stem = ConvLayer::new([channels, width], 7, 2).then(activation);
        let mut stages = Vec::new();
        for (outputs, depth) in widths.into_iter().zip(depths) {
            let halves = !stages.is_empty() || config.flag("downsample_in_first_stage", false)?;
            let mut layers =
                vec![Block::new(&config, [width, outputs], if halves { 2 } else { 1 })?];
            for _ in 1..depth {
                layers.push(Block::new(&config, [outputs, outputs], 1)?);
            }
            stages.push(Stage { layers });
            width = outputs;
        }
        Ok(ResNet { stem, pool: nn::MaxPool2d::new(3).stride(2).padding(1), stages, width, config })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        "ResNetModel".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        BODY.drop_other_heads(BODY.rename(weights, false), self)
    }
}

/// ResNet with the head that classifies an image.
#[derive(Clone, Module)]
pub struct ResNetClassifier {
    /// The network under the head.
    pub resnet: ResNet,
    /// The head.
    #[module(rename = "classifier.1")]
    pub classifier: nn::Linear,
}

impl ResNetClassifier {
    /// Maps normalised images `[batch, channels, height, width]` to logits `[batch, classes]`.
    pub fn forward(&self, images: &Tensor) -> Result<Tensor> {
        Ok(self.classifier.forward(&self.resnet.forward(images)?.mean([2, 3])))
    }
}

impl Pretrained for ResNetClassifier {
    const NEW_PARTS: &'static [&'static str] = &["classifier."];

    fn new(config: Config) -> Result<ResNetClassifier> {
        let resnet = ResNet::new(config)?;
        let classifier = nn::Linear::new(resnet.width, resnet.config.labels()?.len());
        Ok(ResNetClassifier { resnet, classifier })
    }

    fn config(&self) -> &Config {
        &self.resnet.config
    }

    fn architecture(&self) -> String {
        "ResNetForImageClassification".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        BODY.drop_other_heads(BODY.rename(weights, true), self)
    }
}
