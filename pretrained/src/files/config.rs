//! The settings of a JSON file, read with checks whose errors name the setting.

use std::{
    fmt::{self, Display},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use gradloom::{Error, Result};
use serde_json::{Map, Value, json};

use super::{Repository, text};

// These limits are several times those of any published model. Within them a model can be
// described without computing a weight, so a wrong size is found by comparing shapes.
/// The most features of a layer.
pub const MAX_WIDTH: usize = 1 << 18;
/// The most rows of a table of tokens or of positions.
pub const MAX_ROWS: usize = 1 << 21;
/// The most layers of a stack.
pub const MAX_LAYERS: usize = 256;

const GENERATION: &str = "generation_config.json";
const PREPROCESSOR: &str = "preprocessor_config.json";

/// A model's `config.json`, with its `generation_config.json` and `preprocessor_config.json` if it has them.
///
/// A setting that is absent or `null` has the default that its reader gives.
#[derive(Clone)]
pub struct Config {
    path: PathBuf,
    settings: Map<String, Value>,
    companions: Vec<(&'static str, Config)>,
    dropout: Option<f64>,
}

impl Config {
    /// Reads the settings of a model.
    pub fn from_repository(repository: &Repository) -> Result<Config> {
        let mut config = Config::read(repository.file("config.json")?)?;
        for name in [GENERATION, PREPROCESSOR] {
            if let Some(path) = repository.optional_file(name)? {
                config.companions.push((name, Config::read(path)?));
            }
        }
        Ok(config)
    }

    /// Reads one JSON file.
    pub fn read(path: impl AsRef<Path>) -> Result<Config> {
        let path = path.as_ref();
        let value = serde_json::from_str(&text::read(path)?)
            .map_err(|error| Error::file(path, format_args!("is not valid JSON: {error}")))?;
        Config::named(path, value)
    }

    /// The settings of a JSON object.
    pub fn from_json(value: Value) -> Result<Config> {
        Config::named(Path::new("the config"), value)
    }

    fn named(path: &Path, value: Value) -> Result<Config> {
        let Value::Object(settings) = value else {
            return Err(Error::file(path, "is not a JSON object"));
        };
        Ok(Config { path: path.into(), settings, companions: Vec::new(), dropout: None })
    }

    /// Writes it as `config.json`, and its companions.
    pub(crate) fn save(&self, folder: &Path) -> Result<()> {
        let companions = self.companions.iter().map(|(name, config)| (*name, config));
        companions.chain([("config.json", self)]).try_for_each(|(name, config)| {
            text::write(&folder.join(name), &format!("{:#}\n", json!(config.settings)))
        })
    }

    fn companion(&self, file: &str) -> Option<&Config> {
        self.companions.iter().find(|(name, _)| *name == file).map(|(_, config)| config)
    }

    /// The settings of `generation_config.json`. Older models have them in `config.json`, and then it gives that.
    pub fn generation(&self) -> &Config {
        self.companion(GENERATION).unwrap_or(self)
    }

    /// The settings of `preprocessor_config.json`, such as `image_mean`.
    pub fn preprocessor(&self) -> Option<&Config> {
        self.companion(PREPROCESSOR)
    }

    /// A setting, unless it is absent or `null`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.settings.get(key).filter(|value| !value.is_null())
    }

    /// Whether the setting is there, even if as `null`.
    pub fn has(&self, key: &str) -> bool {
        self.settings.contains_key(key)
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.settings.keys().map(String::as_str)
    }

    /// Changes a setting.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.settings.insert(key.into(), value.into());
    }

    /// Gives a setting a value, unless it is there.
    pub fn set_default(&mut self, key: &str, value: impl Into<Value>) {
        self.settings.entry(key).or_insert(value.into());
    }

    /// Gives a setting the value of another name for it, if that is there. transformers prefers that too.
    pub(crate) fn take_alias(&mut self, alias: &str, key: &str) {
        if let Some(value) = self.get(alias).cloned() {
            self.set(key, value);
        }
    }

    /// The settings of an object within it.
    pub fn section(&self, key: &str) -> Result<Option<Config>> {
        let path = format!("{}: `{key}`", self.path.display());
        self.get(key).map(|value| Config::named(path.as_ref(), value.clone())).transpose()
    }

    /// An error about this file.
    pub fn fault(&self, cause: impl Display) -> Error {
        Error::file(&self.path, cause)
    }

    fn shown(&self, key: &str) -> String {
        let text = self.settings.get(key).map_or("missing".into(), Value::to_string);
        match text.char_indices().nth(80) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    /// The error for a setting that is not what it must be.
    pub fn invalid(&self, key: &str, wanted: impl Display) -> Error {
        self.fault(format_args!("`{key}` is {}, but must be {wanted}", self.shown(key)))
    }

    /// The error for a setting that is valid, but not supported.
    pub fn unsupported(&self, key: &str) -> Error {
        self.fault(format_args!("`{key}` is {}, which is not supported", self.shown(key)))
    }

    /// Refuses a setting that is not absent, `null`, `false`, 0 or empty.
    pub fn require_off(&self, key: &str) -> Result<()> {
        let is_off = self.get(key).is_none_or(|value| match value {
            Value::Array(items) => items.is_empty(),
            Value::Object(items) => items.is_empty(),
            other => other == false || other.as_f64() == Some(0.0),
        });
        if is_off { Ok(()) } else { Err(self.unsupported(key)) }
    }

    /// Refuses a setting that is given, and is not `supported`.
    pub fn require(&self, key: &str, supported: impl Into<Value>) -> Result<()> {
        let supported = supported.into();
        let fits = |value: &Value| {
            *value == supported || value.is_number() && value.as_f64() == supported.as_f64()
        };
        if self.get(key).is_none_or(fits) { Ok(()) } else { Err(self.unsupported(key)) }
    }

    fn parse<'a, T>(
        &'a self,
        key: &str,
        wanted: impl Display,
        parse: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(|value| parse(value).ok_or_else(|| self.invalid(key, wanted))).transpose()
    }

    /// A list. One item that is not in a list counts as a list of one.
    pub(crate) fn list<'a, T>(
        &'a self,
        key: &str,
        wanted: impl Display,
        item: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<Vec<T>>> {
        self.parse(key, format_args!("a list of {wanted}"), |value| match value {
            Value::Array(items) => items.iter().map(item).collect(),
            one => Some(vec![item(one)?]),
        })
    }

    /// A whole number within `range`.
    pub fn whole(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.parse(key, wanted, |value| whole_within(value, &range))
    }

    /// A list of whole numbers within `range`.
    pub fn wholes(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<Vec<usize>>> {
        let wanted = format!("whole numbers from {} to {}", range.start(), range.end());
        self.list(key, wanted, |value| whole_within(value, &range))
    }

    /// A number of features or of heads.
    pub fn width(&self, key: &str, default: usize) -> Result<usize> {
        Ok(self.whole(key, 1..=MAX_WIDTH)?.unwrap_or(default))
    }

    /// A number of tokens or of positions.
    pub fn rows(&self, key: &str, default: usize) -> Result<usize> {
        Ok(self.whole(key, 1..=MAX_ROWS)?.unwrap_or(default))
    }

    /// A number of layers.
    pub fn layers(&self, key: &str, default: usize) -> Result<usize> {
        Ok(self.whole(key, 1..=MAX_LAYERS)?.unwrap_or(default))
    }

    /// A number of heads that share `width` features evenly.
    pub fn heads(&self, key: &str, default: usize, width: usize) -> Result<usize> {
        match self.width(key, default)? {
            heads if width.is_multiple_of(heads) => Ok(heads),
            heads => Err(self.fault(format_args!("`{key}` is {heads}, but must divide {width}"))),
        }
    }

    /// A number above 0.
    pub fn positive(&self, key: &str) -> Result<Option<f64>> {
        self.parse(key, "a number above 0", |value| value.as_f64().filter(|it| *it > 0.0))
    }

    /// A number within `range`.
    pub fn number(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        self.parse(key, wanted, |value| value.as_f64().filter(|it| range.contains(it)))
    }

    /// What a norm adds to a variance.
    pub fn epsilon(&self, key: &str, default: f64) -> Result<f64> {
        Ok(self.number(key, 0.0..=1.0)?.unwrap_or(default))
    }

    /// A probability of dropout, unless [`LoadOptions::dropout`](crate::LoadOptions::dropout) replaces it.
    pub fn dropout(&self, key: &str, default: f64) -> Result<f64> {
        let own = self.number(key, 0.0..=1.0)?;
        Ok(self.dropout.or(own).unwrap_or(default))
    }

    pub(crate) fn replace_dropout(&mut self, dropout: Option<f64>) {
        self.dropout = dropout;
    }

    /// A truth value.
    pub fn flag(&self, key: &str, default: bool) -> Result<bool> {
        Ok(self.parse(key, "true or false", Value::as_bool)?.unwrap_or(default))
    }

    /// A text.
    pub fn text(&self, key: &str) -> Result<Option<&str>> {
        self.parse(key, "a text", Value::as_str)
    }

    /// `model_type`, which must be one of these.
    pub fn model_type(&self, known: &[&'static str]) -> Result<&'static str> {
        let own = self.text("model_type")?;
        let found = known.iter().find(|known| Some(**known) == own);
        found.copied().ok_or_else(|| self.invalid("model_type", known.join(" or ")))
    }

    /// The token whose row of a table of `vocabulary` rows gets no gradient. A negative one counts from the end.
    pub fn pad_token(&self, default: Option<usize>, vocabulary: usize) -> Result<Option<usize>> {
        let (key, count) = ("pad_token_id", vocabulary as i64);
        let wanted = format!("one of the {vocabulary} tokens");
        let own = self.parse(key, &wanted, |value| {
            let token = value.as_i64().filter(|token| (-count..count).contains(token))?;
            Some(token.rem_euclid(count) as usize)
        })?;
        match default {
            _ if self.has(key) => Ok(own),
            Some(token) if token >= vocabulary => Err(self.invalid(key, wanted)),
            _ => Ok(default),
        }
    }

    /// The names of a classifier's classes, in the order of its logits.
    pub fn labels(&self) -> Result<Vec<String>> {
        let count = self.whole("num_labels", 1..=MAX_ROWS)?;
        let named = self.parse("id2label", "a name for each number from 0", |value| {
            let names = value.as_object().filter(|names| !names.is_empty())?;
            let name = |class: usize| Some(names.get(&class.to_string())?.as_str()?.to_owned());
            (0..names.len()).map(name).collect::<Option<Vec<_>>>()
        })?;
        let numbered = || (0..count.unwrap_or(2)).map(|class| format!("LABEL_{class}")).collect();
        let fits = |names: &Vec<String>| count.is_none_or(|count| count == names.len());
        Ok(named.filter(fits).unwrap_or_else(numbered))
    }

    /// Replaces the classes of a classifier.
    pub fn set_labels(&mut self, labels: &[String]) {
        let classes = || labels.iter().enumerate();
        let names = classes().map(|(class, name)| (class.to_string(), json!(name)));
        let numbers = classes().map(|(class, name)| (name.clone(), json!(class)));
        self.set("id2label", Map::from_iter(names));
        self.set("label2id", Map::from_iter(numbers));
        for stale in ["num_labels", "_num_labels", "problem_type"] {
            self.settings.remove(stale);
        }
    }
}

fn whole_within(value: &Value, range: &RangeInclusive<usize>) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok().filter(|number| range.contains(number))
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&json!(self.settings), f)
    }
}
