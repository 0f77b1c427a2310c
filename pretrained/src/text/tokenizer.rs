//! A model's tokenizer, and its files.

use std::{collections::BTreeMap, fmt, path::Path};

use gradloom::{Error, Result, Tensor};
use tokenizers::{EncodeInput, TruncationParams};

use crate::{
    Config, Repository, Tokens,
    error::{ensure, refusal},
    files::text,
};

const TOKENIZER: &str = "tokenizer.json";
const SETTINGS: &str = "tokenizer_config.json";
const SPECIAL_TOKENS: &str = "special_tokens_map.json";
const TEMPLATE: &str = "chat_template.jinja";

/// The tokenizer of `tokenizer.json`, with the model's special tokens and its chat template.
#[derive(Clone)]
pub struct Tokenizer {
    pub(super) inner: tokenizers::Tokenizer,
    /// The text of each token that has a name, such as `eos_token`.
    pub(super) named: BTreeMap<String, String>,
    pub(super) template: Option<String>,
    files: Vec<(&'static str, String)>,
}

pub(super) fn failure(error: tokenizers::Error) -> Error {
    refusal!("{error}").about("the tokenizer")
}

/// The chat template of `tokenizer_config.json`, which may have several by name.
fn template_in(settings: &Config) -> Option<String> {
    let template = settings.get("chat_template")?;
    let template = match template.as_array() {
        Some(named) => &named.iter().find(|it| it["name"] == "default")?["template"],
        None => template,
    };
    template.as_str().map(String::from)
}

impl Tokenizer {
    /// The tokenizer of a folder, or of a name on the Hub.
    pub fn from_pretrained(name: impl AsRef<Path>) -> Result<Tokenizer> {
        Tokenizer::from_repository(&Repository::open(&name)?)
    }

    /// The tokenizer among a model's files. It neither cuts nor pads a text unless a call asks it to.
    pub fn from_repository(repository: &Repository) -> Result<Tokenizer> {
        let path = repository.file(TOKENIZER)?;
        let invalid = |error| Error::file(&path, format_args!("is no tokenizer: {error}"));
        let source = text::read(&path)?;
        let mut inner: tokenizers::Tokenizer = source.parse().map_err(invalid)?;
        inner.with_padding(None).with_truncation(None).map_err(invalid)?;
        let files = vec![(TOKENIZER, source)];
        let mut tokenizer = Tokenizer { inner, named: BTreeMap::new(), template: None, files };
        // Each file overrides those before it.
        for name in [SPECIAL_TOKENS, SETTINGS, TEMPLATE] {
            let Some(path) = repository.optional_file(name)? else { continue };
            let source = text::read(&path)?;
            if name == TEMPLATE {
                tokenizer.template = Some(source.clone());
            } else {
                tokenizer.read_settings(&Config::read(&path)?);
            }
            tokenizer.files.push((name, source));
        }
        Ok(tokenizer)
    }

    fn read_settings(&mut self, settings: &Config) {
        for key in settings.keys().filter(|key| key.ends_with("_token")) {
            let token = settings.get(key).and_then(|it| it.as_str().or(it["content"].as_str()));
            self.named.extend(token.map(|token| (key.to_owned(), token.to_owned())));
        }
        self.template = template_in(settings).or(self.template.take());
    }

    /// Writes its files into a folder.
    pub fn save_pretrained(&self, folder: impl AsRef<Path>) -> Result<()> {
        let folder = folder.as_ref();
        text::make_folder(folder)?;
        self.files.iter().try_for_each(|(name, source)| text::write(&folder.join(name), source))
    }

    /// The tokenizer of the `tokenizers` crate, for offsets and all else.
    pub fn inner(&self) -> &tokenizers::Tokenizer {
        &self.inner
    }

    /// The number of the token with this text, such as `[MASK]`.
    pub fn token(&self, text: &str) -> Option<u32> {
        self.inner.token_to_id(text)
    }

    /// The token that the model's files name so, such as `eos_token`.
    pub fn named_token(&self, name: &str) -> Option<u32> {
        self.token(self.named.get(name)?)
    }

    /// The tokens of a text, within those that the model wants around it, such as `[CLS]` and `[SEP]`.
    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.inner.encode_fast(text, true).map_err(failure)?.get_ids().to_vec())
    }

    /// The tokens of a text alone.
    pub fn encode_plain(&self, text: &str) -> Result<Vec<u32>> {
        Ok(self.inner.encode_fast(text, false).map_err(failure)?.get_ids().to_vec())
    }

    /// Texts, or pairs of texts, as a batch that is padded on the right. Each is cut to `max_length` tokens.
    pub fn encode_batch<'a>(
        &self,
        texts: impl IntoIterator<Item: Into<EncodeInput<'a>>>,
        max_length: impl Into<Option<usize>>,
    ) -> Result<Tokens> {
        let (max_length, mut rows) = (max_length.into(), Vec::new());
        for text in texts {
            rows.push(self.encode_within(text.into(), max_length)?);
        }
        let usual = ["[PAD]", "<pad>"].into_iter().find_map(|text| self.token(text));
        let pad = self.named_token("pad_token").or(usual).unwrap_or(0);
        let tokens = Tokens::pad_right(&Vec::from_iter(rows.iter().map(|it| it.get_ids())), pad)?;
        let types = Vec::from_iter(rows.iter().map(|row| row.get_type_ids()));
        if types.iter().any(|row| row.iter().any(|&kind| kind > 0)) {
            let types: Tensor = Tokens::pad_right(&types, 0)?.ids().clone();
            return tokens.with_types(&types);
        }
        Ok(tokens)
    }

    fn encode_within(
        &self,
        input: EncodeInput<'_>,
        max_length: Option<usize>,
    ) -> Result<tokenizers::Encoding> {
        let whole = self.inner.encode_fast(input.clone(), true).map_err(failure)?;
        let Some(limit) = max_length.filter(|&limit| whole.len() > limit) else { return Ok(whole) };
        let alone =
            |text| self.inner.encode_fast(EncodeInput::Single(text), false).map_err(failure);
        let (first, second) = match input {
            EncodeInput::Single(text) => (alone(text)?, None),
            EncodeInput::Dual(first, second) => (alone(first)?, Some(alone(second)?)),
        };
        let added =
            whole.len().saturating_sub(first.len() + second.as_ref().map_or(0, |it| it.len()));
        ensure!(limit > added, "{limit} tokens leave no room beside the {added} special ones");
        let cut = TruncationParams { max_length: limit - added, ..TruncationParams::default() };
        let (mut first, mut second) =
            tokenizers::truncate_encodings(first, second, &cut).map_err(failure)?;
        for part in [Some(&mut first), second.as_mut()].into_iter().flatten() {
            part.take_overflowing();
        }
        if let Some(second) = &mut second {
            second.set_type_ids(vec![1; second.len()]);
        }
        self.inner.post_process(first, second, true).map_err(failure)
    }

    /// The text of tokens, without the special ones.
    pub fn decode(&self, tokens: &[u32]) -> Result<String> {
        self.inner.decode(tokens, true).map_err(failure)
    }
}

impl fmt::Debug for Tokenizer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tokenizer").field("named", &self.named).finish_non_exhaustive()
    }
}
