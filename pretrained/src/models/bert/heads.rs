//! BERT and RoBERTa with a head: for masked tokens, for classes of texts, or for classes of tokens.

use gradloom::{Result, prelude::*, weights::Weights};

use super::{Bert, modernise, new_layer, norm};
use crate::{
    Config, Pretrained, Tokens,
    blocks::{Activation, token_head},
};

/// The encoder under the name that it has in its kind of checkpoint.
#[derive(Clone, Module)]
enum Encoder {
    Bert { bert: Bert },
    Roberta { roberta: Bert },
}

impl Encoder {
    /// Only BERT's classifier of texts uses the pooler.
    fn new(config: Config, pools: bool) -> Result<Encoder> {
        let mut bert = Bert::new(config)?;
        let is_roberta = bert.is_roberta();
        bert.pooler.take_if(|_| is_roberta || !pools);
        Ok(if is_roberta { Encoder::Roberta { roberta: bert } } else { Encoder::Bert { bert } })
    }

    fn get(&self) -> &Bert {
        let (Encoder::Bert { bert } | Encoder::Roberta { roberta: bert }) = self;
        bert
    }

    fn import(&self, weights: Weights, model: &impl Module) -> Weights {
        let body = self.get().body();
        body.drop_other_heads(body.rename(modernise(weights), true), model)
    }
}

fn classifier_dropout(config: &Config) -> Result<nn::Dropout> {
    let usual = config.dropout("hidden_dropout_prob", 0.1)?;
    Ok(nn::Dropout::new(config.dropout("classifier_dropout", usual)?))
}

/// The layers from features to the logits of tokens. The decoder's bias has a second name, which comes first.
#[derive(Clone, Module)]
enum Predictions {
    Bert {
        #[module(rename = "cls.predictions.transform.dense")]
        dense: nn::Linear,
        #[module(rename = "cls.predictions.transform.LayerNorm")]
        norm: nn::LayerNorm,
        #[module(rename = "cls.predictions.bias")]
        bias: Tensor,
        #[module(rename = "cls.predictions.decoder")]
        decoder: nn::Linear,
    },
    Roberta {
        #[module(rename = "lm_head.dense")]
        dense: nn::Linear,
        #[module(rename = "lm_head.layer_norm")]
        norm: nn::LayerNorm,
        #[module(rename = "lm_head.bias")]
        bias: Tensor,
        #[module(rename = "lm_head.decoder")]
        decoder: nn::Linear,
    },
}

/// BERT or RoBERTa with the head that predicts masked tokens.
#[derive(Clone, Module)]
pub struct BertMaskedLm {
    #[module(flatten)]
    encoder: Encoder,
    #[module(flatten)]
    predictions: Predictions,
    activation: Activation,
}

impl BertMaskedLm {
    /// The logits `[batch, length, vocabulary]` of the token at each place.
    pub fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        let (Predictions::Bert { dense, norm, decoder, .. }
        | Predictions::Roberta { dense, norm, decoder, .. }) = &self.predictions;
        let hidden = self.activation.forward(&dense.forward(&self.encoder().forward(tokens)?));
        Ok(decoder.forward(&norm.forward(&hidden)))
    }

    /// The encoder under the head.
    pub fn encoder(&self) -> &Bert {
        self.encoder.get()
    }
}

impl Pretrained for BertMaskedLm {
    const NEW_PARTS: &'static [&'static str] = &["cls.predictions.", "lm_head."];
    const TOKEN_HEADS: &'static [&'static str] = &["cls.predictions.decoder", "lm_head.decoder"];

    fn new(config: Config) -> Result<BertMaskedLm> {
        let encoder = Encoder::new(config, false)?;
        let bert = encoder.get();
        let (config, width, table) = (&bert.config, bert.width(), &bert.embeddings.word_embeddings);
        let (dense, norm) = (new_layer(config, width, width)?, norm(config, width)?);
        let tied = config.flag("tie_word_embeddings", true)?;
        let zeros = || Tensor::zeros(table.weight.size(0)).requires_grad_(true);
        let (bias, mut decoder) = (zeros(), token_head(table, tied));
        decoder.bias = Some(if tied { bias.clone() } else { zeros() });
        let (predictions, activation) = if bert.is_roberta() {
            (Predictions::Roberta { dense, norm, bias, decoder }, Activation::Gelu)
        } else {
            let activation = Activation::read(config, "hidden_act", Activation::Gelu)?;
            (Predictions::Bert { dense, norm, bias, decoder }, activation)
        };
        Ok(BertMaskedLm { encoder, predictions, activation })
    }

    fn config(&self) -> &Config {
        &self.encoder().config
    }

    fn architecture(&self) -> String {
        format!("{}ForMaskedLM", self.encoder().class)
    }

    fn import(&mut self, weights: Weights) -> Weights {
        self.encoder.import(weights, self)
    }
}

/// The layers from the first token's features to the logits of classes.
#[derive(Clone, Module)]
enum TextHead {
    Bert(nn::Linear),
    Roberta { dense: nn::Linear, out_proj: nn::Linear },
}

/// BERT or RoBERTa with the head that classifies a text, or a pair of texts.
#[derive(Clone, Module)]
pub struct BertClassifier {
    #[module(flatten)]
    encoder: Encoder,
    classifier: TextHead,
    dropout: nn::Dropout,
}

impl BertClassifier {
    /// The logits `[batch, classes]`.
    pub fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        let features = self.encoder().forward(tokens)?;
        let (pooled, last) = match &self.classifier {
            TextHead::Bert(last) => (self.encoder().pool(&features)?, last),
            TextHead::Roberta { dense, out_proj } => {
                (dense.forward(&self.dropout.forward(&features.select(1, 0))).tanh(), out_proj)
            }
        };
        Ok(last.forward(&self.dropout.forward(&pooled)))
    }

    /// The encoder under the head.
    pub fn encoder(&self) -> &Bert {
        self.encoder.get()
    }
}

impl Pretrained for BertClassifier {
    const NEW_PARTS: &'static [&'static str] = &["bert.pooler.", "classifier."];

    fn new(config: Config) -> Result<BertClassifier> {
        let encoder = Encoder::new(config, true)?;
        let (config, width) = (&encoder.get().config, encoder.get().width());
        let last = new_layer(config, width, config.labels()?.len())?;
        let classifier = if encoder.get().is_roberta() {
            TextHead::Roberta { dense: new_layer(config, width, width)?, out_proj: last }
        } else {
            TextHead::Bert(last)
        };
        Ok(BertClassifier { dropout: classifier_dropout(config)?, encoder, classifier })
    }

    fn config(&self) -> &Config {
        &self.encoder().config
    }

    fn architecture(&self) -> String {
        format!("{}ForSequenceClassification", self.encoder().class)
    }

    fn import(&mut self, weights: Weights) -> Weights {
        self.encoder.import(weights, self)
    }
}

/// BERT or RoBERTa with the head that classifies each token.
#[derive(Clone, Module)]
pub struct BertTokenClassifier {
    #[module(flatten)]
    encoder: Encoder,
    classifier: nn::Linear,
    dropout: nn::Dropout,
}

impl BertTokenClassifier {
    /// The logits `[batch, length, classes]`.
    pub fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        Ok(self.classifier.forward(&self.dropout.forward(&self.encoder().forward(tokens)?)))
    }

    /// The encoder under the head.
    pub fn encoder(&self) -> &Bert {
        self.encoder.get()
    }
}

impl Pretrained for BertTokenClassifier {
    const NEW_PARTS: &'static [&'static str] = &["classifier."];

    fn new(config: Config) -> Result<BertTokenClassifier> {
        let encoder = Encoder::new(config, false)?;
        let (config, width) = (&encoder.get().config, encoder.get().width());
        let classifier = new_layer(config, width, config.labels()?.len())?;
        Ok(BertTokenClassifier { dropout: classifier_dropout(config)?, encoder, classifier })
    }

    fn config(&self) -> &Config {
        &self.encoder().config
    }

    fn architecture(&self) -> String {
        format!("{}ForTokenClassification", self.encoder().class)
    }

    fn import(&mut self, weights: Weights) -> Weights {
        self.encoder.import(weights, self)
    }
}
