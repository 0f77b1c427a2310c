//! Each architecture against what `record.py` has recorded of transformers and PEFT: its outputs,
//! the tokens that it generates, and its losses over five steps.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use gradloom::{Result, prelude::*, weights};
use gradloom_pretrained::{
    blocks::{IGNORED, shift_right, token_loss},
    models::{
        Bert, BertClassifier, BertMaskedLm, BertTokenClassifier, LogMel, ResNetClassifier, T5,
        Transcription, Vit, VitClassifier, Whisper,
    },
    prelude::*,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{folder_of, formula, noisy, write_json};

type Chat = Vec<BTreeMap<String, String>>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    name: String,
    kind: String,
    /// The name of a published model. A tiny one has the three configs instead.
    source: Option<String>,
    config: Value,
    generation: Option<Value>,
    preprocessor: Option<Value>,
    adapter: Option<Adapter>,
    rows: Vec<Vec<u32>>,
    pad: u32,
    types: bool,
    image: Vec<usize>,
    samples: usize,
    lr: f64,
    texts: Vec<String>,
    chats: Vec<(Chat, Vec<u32>)>,
    features: Vec<f32>,
    outputs: Vec<f32>,
    generated: Vec<Vec<u32>>,
    losses: Vec<f32>,
}

#[derive(Deserialize)]
struct Adapter {
    config: Value,
    shapes: BTreeMap<String, Vec<usize>>,
}

const NEW_TOKENS: usize = 8;

impl Case {
    fn tokens(&self) -> Result<Tokens> {
        let tokens = Tokens::pad_right(&self.rows, self.pad)?;
        let types = tokens.ids().remainder(2);
        if self.types { tokens.with_types(&types) } else { Ok(tokens) }
    }

    fn images(&self) -> Tensor {
        noisy(&self.image, 1)
    }

    /// The features of a rising tone with some noise.
    fn sound_features(&self, model: &Whisper) -> Result<Tensor> {
        let tone = (0..self.samples).map(|at| at as f64 / 16e3);
        let tone = tone.map(|time| (0.3 * (2000.0 * time + 3000.0 * time * time).sin()) as f32);
        let sound = Tensor::from_slice(&Vec::from_iter(tone), [1, self.samples]);
        LogMel::new(model.config())?.forward(&(sound + noisy(&[self.samples], 3) * 0.0625))
    }

    fn generation(&self, config: &Config) -> Result<Generation> {
        Ok(Generation::published(config)?.max_new_tokens(NEW_TOKENS))
    }

    /// Compares evenly spread elements, to within a share of the greatest.
    #[track_caller]
    fn compare(&self, what: &str, got: &Tensor, want: &[f32], share: f32) {
        let all = got.to_vec::<f32>();
        let got = (0..want.len()).map(|at| all[at * (all.len() - 1) / (want.len() - 1)]);
        let got = Vec::from_iter(got);
        let scale = want.iter().fold(0f32, |most, it| most.max(it.abs()));
        let errors = got.iter().zip(want).map(|(a, b)| (a - b).abs() / scale);
        let error = errors.max_by(f32::total_cmp).unwrap();
        println!("{}: {what} within {error:.0e}", self.name);
        let shown = want.len().min(16);
        assert!(error <= share, "{}: {what}: {:?} {:?}", self.name, &got[..shown], &want[..shown]);
    }
}

fn without_padding(values: &Tensor, labels: &Tensor) -> Tensor {
    values.i(labels.ne(IGNORED))
}

fn classified(logits: Tensor) -> [Tensor; 2] {
    let labels = Tensor::arange(logits.size(0) as i64).remainder(logits.size(1) as i64);
    let loss = logits.cross_entropy(&labels);
    [logits, loss]
}

/// What `record.py` does with a kind of model.
trait Recorded: Pretrained {
    /// The outputs that are no padding, and the loss.
    fn run(&self, case: &Case) -> Result<[Tensor; 2]>;

    fn generated(&self, _: &Case) -> Result<Vec<Vec<u32>>> {
        Ok(Vec::new())
    }
}

impl Recorded for CausalLm {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let tokens = case.tokens()?;
        Ok([without_padding(&self.forward(&tokens)?, &tokens.labels()), self.loss(&tokens)?])
    }

    fn generated(&self, case: &Case) -> Result<Vec<Vec<u32>>> {
        self.generate(&case.rows, &case.generation(self.config())?)
    }
}

impl Recorded for Bert {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let tokens = case.tokens()?;
        let features = self.forward(&tokens)?;
        Ok([without_padding(&features, &tokens.labels()), self.pool(&features)?.square().mean(..)])
    }
}

impl Recorded for BertMaskedLm {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let tokens = case.tokens()?;
        let (logits, labels) = (self.forward(&tokens)?, tokens.labels());
        Ok([without_padding(&logits, &labels), token_loss(&logits, &labels)?])
    }
}

impl Recorded for BertClassifier {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        Ok(classified(self.forward(&case.tokens()?)?))
    }
}

impl Recorded for BertTokenClassifier {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let tokens = case.tokens()?;
        let (logits, labels) = (self.forward(&tokens)?, tokens.labels());
        let labels = labels.remainder(logits.size(2) as i64).where_cond(&labels.ge(0), IGNORED);
        Ok([without_padding(&logits, &labels), token_loss(&logits, &labels)?])
    }
}

impl Recorded for T5 {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let tokens = case.tokens()?;
        let labels = tokens.labels().flip(0);
        let start = self.config().whole("decoder_start_token_id", 0..=99)?.unwrap();
        let logits = self.forward(&tokens, &shift_right(&labels, start, 0)?)?;
        Ok([without_padding(&logits, &labels), self.loss(&tokens, &labels)?])
    }

    fn generated(&self, case: &Case) -> Result<Vec<Vec<u32>>> {
        self.generate(&case.rows, &case.generation(self.config())?)
    }
}

impl Recorded for Vit {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let pooled = self.pool(&self.forward(&case.images())?)?;
        let loss = pooled.square().mean(..);
        Ok([pooled, loss])
    }
}

impl Recorded for VitClassifier {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        Ok(classified(self.forward(&case.images())?))
    }
}

impl Recorded for ResNetClassifier {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        Ok(classified(self.forward(&case.images())?))
    }
}

impl Recorded for Whisper {
    fn run(&self, case: &Case) -> Result<[Tensor; 2]> {
        let labels = case.tokens()?.labels();
        let features = case.sound_features(self)?.expand((labels.size(0), -1, -1));
        let [start, pad] = ["decoder_start_token_id", "pad_token_id"]
            .map(|key| self.config().whole(key, 0..=99_999).unwrap().unwrap());
        let logits = self.forward(&features, &shift_right(&labels, start, pad)?)?;
        Ok([without_padding(&logits, &labels), self.loss(&features, &labels)?])
    }

    fn generated(&self, case: &Case) -> Result<Vec<Vec<u32>>> {
        let features = case.sound_features(self)?;
        case.compare("features", &features, &case.features, 1e-4);
        let memory = no_grad(|| self.encode(&features))?;
        let prompts = [self.prompt(&memory, &Transcription::new())?];
        let answers = self.generate(&memory, &prompts, &case.generation(self.config())?)?;
        Ok(vec![[&prompts[0][..], &answers[0]].concat()])
    }
}

fn check_tokenizer(case: &Case, source: &str) -> Result<()> {
    let tokenizer = Tokenizer::from_pretrained(source)?;
    for (text, row) in case.texts.iter().zip(&case.rows) {
        assert_eq!(&tokenizer.encode(text)?, row, "{source}");
    }
    for (chat, tokens) in &case.chats {
        let chat = Vec::from_iter(chat.iter().map(|it| Message::new(&it["role"], &it["content"])));
        assert_eq!(&tokenizer.encode_chat(&chat)?, tokens, "{source}");
    }
    Ok(())
}

fn load_adapter(model: &mut impl Module, adapter: &Adapter) -> Result<LoraConfig> {
    let folder = tempfile::tempdir()?;
    write_json(folder.path(), "adapter_config.json", &adapter.config);
    let tensors = adapter.shapes.iter().map(|(name, shape)| (name, formula(name, shape)));
    weights::save(tensors, folder.path().join("adapter_model.safetensors"))?;
    peft::load(model, folder)
}

fn open<M: Recorded>(case: &Case) -> Result<M> {
    if let Some(source) = &case.source {
        if !case.texts.is_empty() {
            check_tokenizer(case, source)?;
        }
        return M::from_pretrained(source);
    }
    let folder = folder_of::<M>(&case.config);
    let generation = case.generation.clone().unwrap_or(json!({}));
    write_json(folder.path(), "generation_config.json", &generation);
    if let Some(preprocessor) = &case.preprocessor {
        write_json(folder.path(), "preprocessor_config.json", preprocessor);
    }
    M::from_pretrained(folder)
}

/// Checks a case, and leaves in `folder` what `record.py verify` loads.
fn check_as<M: Recorded>(case: &Case, folder: &Path) -> Result<()> {
    let mut model = open::<M>(case)?;
    let mut adapters = None;
    if let Some(adapter) = &case.adapter {
        model.save_pretrained(folder.join("base"))?;
        adapters = Some(load_adapter(&mut model, adapter)?);
    }
    let [outputs, _] = no_grad(|| model.run(case))?;
    case.compare("outputs", &outputs, &case.outputs, 1e-4);
    assert_eq!(model.generated(case)?, case.generated, "{}", case.name);

    // Only batch norm is in training mode, since dropout draws other numbers here.
    if case.kind == "resnet" {
        model.train();
    }
    let mut optimizer = Sgd::new(model.parameters()).lr(case.lr).momentum(0.9);
    let mut losses = Vec::new();
    for _ in 1..case.losses.len() {
        let [_, loss] = model.run(case)?;
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        losses.push(loss.detach());
    }

    // The last loss is that of the model as it has been saved.
    if let Some(config) = adapters {
        config.save(&model, folder.join("adapter"))?;
        model = M::from_pretrained(folder.join("base"))?;
        peft::load(&mut model, folder.join("adapter"))?;
        peft::merge(&mut model);
    }
    model.save_pretrained(folder.join("model"))?;
    let [_, loss] = M::from_pretrained(folder.join("model"))?.run(case)?;
    losses.push(loss.detach());
    case.compare("losses", &Tensor::stack(&losses, 0), &case.losses, 1e-3);
    Ok(())
}

fn check(case: &Case) {
    let scratch = tempfile::tempdir().unwrap();
    let root = env::var_os("GRADLOOM_TEST_SAVE").map_or(scratch.path().into(), PathBuf::from);
    let check = match &*case.kind {
        "causal" => check_as::<CausalLm>,
        "bert" => check_as::<Bert>,
        "masked" => check_as::<BertMaskedLm>,
        "texts" => check_as::<BertClassifier>,
        "tokens" => check_as::<BertTokenClassifier>,
        "t5" => check_as::<T5>,
        "vit" => check_as::<VitClassifier>,
        "vit_base" => check_as::<Vit>,
        "resnet" => check_as::<ResNetClassifier>,
        "whisper" => check_as::<Whisper>,
        other => panic!("there is no kind {other}"),
    };
    check(case, &root.join(&case.name)).unwrap_or_else(|error| panic!("{}: {error}", case.name));
}

fn cases() -> Vec<Case> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pretrained/recorded.json");
    let path = env::var_os("GRADLOOM_TEST_RECORDS").map_or(own, PathBuf::from);
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn check_kinds(kinds: &[&str]) {
    let chosen = Vec::from_iter(cases().into_iter().filter(|it| kinds.contains(&&*it.kind)));
    assert!(!chosen.is_empty());
    chosen.iter().for_each(check);
}

#[test]
fn causal_language_models() {
    check_kinds(&["causal"]);
}

#[test]
fn encoders_of_text() {
    check_kinds(&["bert", "masked", "texts", "tokens"]);
}

#[test]
fn t5() {
    check_kinds(&["t5"]);
}

#[test]
fn models_of_images() {
    check_kinds(&["vit", "vit_base", "resnet"]);
}

#[test]
fn whisper() {
    check_kinds(&["whisper"]);
}
