//! The Vision Transformer.

use gradloom::{Result, prelude::*, weights::Weights};

use crate::{
    Config, Pretrained,
    blocks::{Activation, join_heads, linear, new_head, split_heads},
    error::{ensure, refusal},
    files::config::MAX_ROWS,
    model::names::{Body, has_part},
};

const BODY: Body =
    Body { prefix: "vit.", parts: &["embeddings.", "encoder.", "layernorm.", "pooler."] };

fn norm(config: &Config, width: usize) -> Result<nn::LayerNorm> {
    Ok(nn::LayerNorm::new(width).eps(config.epsilon("layer_norm_eps", 1e-12)?))
}

/// A height and a width, which may be given as one number.
fn sides(config: &Config, key: &str, default: usize) -> Result<[usize; 2]> {
    match config.wholes(key, 1..=1 << 14)?.as_deref() {
        None => Ok([default; 2]),
        Some(&[side]) => Ok([side; 2]),
        Some(&[height, width]) => Ok([height, width]),
        Some(_) => Err(config.invalid(key, "one number or two")),
    }
}

#[derive(Clone, Module)]
struct Embeddings {
    cls_token: Tensor,
    position_embeddings: Tensor,
    #[module(rename = "patch_embeddings.projection")]
    projection: nn::Conv2d,
    dropout: nn::Dropout,
    /// The channels, the height and the width of an image.
    image: [usize; 3],
}

impl Embeddings {
    fn new(config: &Config, width: usize) -> Result<Embeddings> {
        let (image, patch) = (sides(config, "image_size", 224)?, sides(config, "patch_size", 16)?);
        let channels = config.width("num_channels", 3)?;
        let patches = (image[0] / patch[0]) * (image[1] / patch[1]);
        if !(1..MAX_ROWS).contains(&patches)
            || channels.saturating_mul(patch[0] * patch[1]) > MAX_ROWS
        {
            let wanted = format_args!(
                "within the image, with at most {MAX_ROWS} patches and numbers in each"
            );
            return Err(config.invalid("patch_size", wanted));
        }
        let small = |rows: usize| Tensor::normal(0.0, 0.02, [1, rows, width]).requires_grad_(true);
        Ok(Embeddings {
            cls_token: small(1),
            position_embeddings: small(patches + 1),
            projection: nn::Conv2d::new(channels, width, patch).stride(patch),
            dropout: nn::Dropout::new(config.dropout("hidden_dropout_prob", 0.0)?),
            image: [channels, image[0], image[1]],
        })
    }

    fn forward(&self, images: &Tensor) -> Result<Tensor> {
        let ([channels, height, width], given) = (self.image, images.shape());
        ensure!(
            given.get(1..) == Some(&self.image[..]) && images.dtype().is_float(),
            "the images are {}{given:?}, but must be floats [batch, {channels}, {height}, {width}]",
            images.dtype()
        );
        let images = images.cast(self.cls_token.dtype());
        let patches = self.projection.forward(&images).flatten(2, -1).transpose(1, 2);
        let first = self.cls_token.expand((given[0], -1, -1));
        Ok(self.dropout.forward(&(Tensor::cat([&first, &patches], 1) + &self.position_embeddings)))
    }
}

#[derive(Clone, Module)]
struct Layer {
    layernorm_before: nn::LayerNorm,
    #[module(rename = "attention.attention.query")]
    query: nn::Linear,
    #[module(rename = "attention.attention.key")]
    key: nn::Linear,
    #[module(rename = "attention.attention.value")]
    value: nn::Linear,
    #[module(rename = "attention.output.dense")]
    attention_output: nn::Linear,
    layernorm_after: nn::LayerNorm,
    #[module(rename = "intermediate.dense")]
    intermediate: nn::Linear,
    #[module(rename = "output.dense")]
    output: nn::Linear,
    attention_dropout: nn::Dropout,
    dropout: nn::Dropout,
    activation: Activation,
    head_dim: usize,
}

impl Layer {
    fn new(config: &Config, width: usize) -> Result<Layer> {
        let (inner, bias) =
            (config.width("intermediate_size", 3072)?, config.flag("qkv_bias", true)?);
        let head_dim = width / config.heads("num_attention_heads", 12, width)?;
        config.require("head_dim", head_dim)?;
        Ok(Layer {
            layernorm_before: norm(config, width)?,
            query: linear(width, width, bias),
            key: linear(width, width, bias),
            value: linear(width, width, bias),
            attention_output: nn::Linear::new(width, width),
            layernorm_after: norm(config, width)?,
            intermediate: nn::Linear::new(width, inner),
            output: nn::Linear::new(inner, width),
            attention_dropout: nn::Dropout::new(
                config.dropout("attention_probs_dropout_prob", 0.0)?,
            ),
            dropout: nn::Dropout::new(config.dropout("hidden_dropout_prob", 0.0)?),
            activation: Activation::read(config, "hidden_act", Activation::Gelu)?,
            head_dim,
        })
    }

    fn forward(&self, x: &Tensor) -> Tensor {
        let normed = self.layernorm_before.forward(x);
        let [q, k, v] = [&self.query, &self.key, &self.value]
            .map(|projection| split_heads(&projection.forward(&normed), self.head_dim));
        let options =
            ops::ScaledDotProductAttentionOptions::new().dropout_p(self.attention_dropout.rate());
        let gathered = join_heads(&q.scaled_dot_product_attention_with(&k, &v, options));
        let x = x + self.dropout.forward(&self.attention_output.forward(&gathered));
        let hidden = self.intermediate.forward(&self.layernorm_after.forward(&x));
        &x + self.dropout.forward(&self.output.forward(&self.activation.forward(&hidden)))
    }
}

/// The encoder of the type `vit`, with no head.
#[derive(Clone, Module)]
pub struct Vit {
    embeddings: Embeddings,
    #[module(rename = "encoder.layer")]
    layers: Vec<Layer>,
    layernorm: nn::LayerNorm,
    #[module(rename = "pooler.dense")]
    pooler: Option<nn::Linear>,
    pooler_activation: Activation,
    #[module(skip)]
    config: Config,
}

impl Vit {
    /// Maps normalised images `[batch, channels, height, width]` to features `[batch, 1 + patches, width]`.
    pub fn forward(&self, images: &Tensor) -> Result<Tensor> {
        let x = self.embeddings.forward(images)?;
        Ok(self.layernorm.forward(&self.layers.iter().fold(x, |x, layer| layer.forward(&x))))
    }

    /// What transformers calls the `pooler_output` of these features. Not every checkpoint has a pooler.
    pub fn pool(&self, features: &Tensor) -> Result<Tensor> {
        let pooler = self.pooler.as_ref().ok_or_else(|| refusal!("the model has no pooler"))?;
        Ok(self.pooler_activation.forward(&pooler.forward(&features.select(1, 0))))
    }
}

/// Leaves out the token that stands for a hidden patch in pre-training.
fn without_mask_token(weights: Weights) -> Weights {
    weights.skip(|name| name.ends_with("embeddings.mask_token"))
}

impl Pretrained for Vit {
    fn new(config: Config) -> Result<Vit> {
        config.model_type(&["vit"])?;
        let width = config.width("hidden_size", 768)?;
        let layers =
            (0..config.layers("num_hidden_layers", 12)?).map(|_| Layer::new(&config, width));
        Ok(Vit {
            embeddings: Embeddings::new(&config, width)?,
            layers: layers.collect::<Result<_>>()?,
            layernorm: norm(&config, width)?,
            pooler: Some(nn::Linear::new(width, config.width("pooler_output_size", width)?)),
            pooler_activation: Activation::read(&config, "pooler_act", Activation::Tanh)?,
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        "ViTModel".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        let weights = BODY.rename(without_mask_token(weights), false);
        self.pooler.take_if(|_| !has_part(&weights, "pooler."));
        BODY.drop_other_heads(weights, self)
    }
}

/// The Vision Transformer with the head that classifies an image.
#[derive(Clone, Module)]
pub struct VitClassifier {
    /// The encoder under the head.
    pub vit: Vit,
    /// The head.
    pub classifier: nn::Linear,
}

impl VitClassifier {
    /// Maps normalised images `[batch, channels, height, width]` to logits `[batch, classes]`.
    pub fn forward(&self, images: &Tensor) -> Result<Tensor> {
        Ok(self.classifier.forward(&self.vit.forward(images)?.select(1, 0)))
    }
}

impl Pretrained for VitClassifier {
    const NEW_PARTS: &'static [&'static str] = &["classifier."];

    fn new(config: Config) -> Result<VitClassifier> {
        let vit = Vit { pooler: None, ..Vit::new(config)? };
        let std = vit.config.number("initializer_range", 0.0..=1e3)?.unwrap_or(0.02);
        let classifier = new_head(vit.layernorm.weight.size(0), vit.config.labels()?.len(), std);
        Ok(VitClassifier { vit, classifier })
    }

    fn config(&self) -> &Config {
        &self.vit.config
    }

    fn architecture(&self) -> String {
        "ViTForImageClassification".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        BODY.drop_other_heads(BODY.rename(without_mask_token(weights), true), self)
    }
}
