//! The settings of an adapter, and their form in `adapter_config.json`.

use std::collections::BTreeMap;

use gradloom::Result;
use serde_json::{Value, json};

use super::targets::{Targets, find, layer_number, names};
use crate::{
    Config,
    error::{ensure, refusal},
    files::config::MAX_WIDTH,
};

/// The settings that are read here, or that change nothing in a trained adapter. All others must be off.
const KNOWN: [&str; 27] = [
    "alpha_pattern",
    "auto_mapping",
    "base_model_name_or_path",
    "bias",
    "eva_config",
    "exclude_modules",
    "fan_in_fan_out",
    "inference_mode",
    "init_lora_weights",
    "layers_pattern",
    "layers_to_transform",
    "lora_alpha",
    "lora_dropout",
    "megatron_core",
    "modules_to_save",
    "peft_type",
    "peft_version",
    "qalora_group_size",
    "r",
    "rank_pattern",
    "revision",
    "runtime_config",
    "target_modules",
    "task_type",
    "transformers_version",
    "unsloth_fixed",
    "use_rslora",
];

/// Which linear layers get low-rank adapters, and of what size. The defaults are PEFT's.
#[derive(Clone, Debug, PartialEq)]
pub struct LoraConfig {
    pub(super) targets: Targets,
    excluded: Option<Targets>,
    /// The numbers of the layers that get adapters, or none for all, and the names of their stacks.
    layers: (Vec<usize>, Vec<String>),
    rank: usize,
    alpha: f64,
    /// Other values for the layers whose names end in a match of a pattern.
    ranks: BTreeMap<String, usize>,
    alphas: BTreeMap<String, f64>,
    pub(super) dropout: f64,
    rslora: bool,
    pub(super) modules_to_save: Vec<String>,
    task_type: Option<String>,
    base_model: Option<String>,
}

fn strings(items: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    items.into_iter().map(|item| item.as_ref().to_owned()).collect()
}

/// The value of the patterns that match a layer. PEFT takes the first, but an object has no order here.
fn matching<T: Copy + PartialEq>(patterns: &BTreeMap<String, T>, layer: &str) -> Result<Option<T>> {
    let mut found = None;
    for (pattern, &value) in patterns {
        if find(&format!(r"^(?:.*\.)?(?:{pattern})$"), layer)?.is_some() {
            if found.is_some_and(|earlier| earlier != value) {
                return Err(refusal!(
                    "`rank_pattern` or `alpha_pattern` has two values for `{layer}`"
                ));
            }
            found = Some(value);
        }
    }
    Ok(found)
}

impl LoraConfig {
    /// Adapters of rank 8 and alpha 8 on the layers whose names end in one of these, such as `q_proj`.
    pub fn new(target_modules: impl IntoIterator<Item: AsRef<str>>) -> LoraConfig {
        LoraConfig::on(Targets::Endings(strings(target_modules)))
    }

    /// The same on the layers whose whole names match a regular expression.
    pub fn matching(pattern: &str) -> LoraConfig {
        LoraConfig::on(Targets::Pattern(pattern.into()))
    }

    fn on(targets: Targets) -> LoraConfig {
        LoraConfig {
            targets,
            excluded: None,
            layers: Default::default(),
            rank: 8,
            alpha: 8.0,
            ranks: BTreeMap::new(),
            alphas: BTreeMap::new(),
            dropout: 0.0,
            rslora: false,
            modules_to_save: Vec::new(),
            task_type: None,
            base_model: None,
        }
    }

    /// Sets the rank.
    #[must_use]
    pub fn rank(self, rank: usize) -> LoraConfig {
        LoraConfig { rank, ..self }
    }

    /// Sets alpha. An adapter's change is scaled by that over the rank.
    #[must_use]
    pub fn alpha(self, alpha: f64) -> LoraConfig {
        LoraConfig { alpha, ..self }
    }

    /// Sets the dropout of each adapter's input.
    #[must_use]
    pub fn dropout(self, dropout: f64) -> LoraConfig {
        LoraConfig { dropout, ..self }
    }

    /// Whether the scale is alpha over the square root of the rank.
    #[must_use]
    pub fn rslora(self, rslora: bool) -> LoraConfig {
        LoraConfig { rslora, ..self }
    }

    /// Sets the modules that are trained whole and saved with the adapters, such as a new `classifier`.
    #[must_use]
    pub fn modules_to_save(self, modules: impl IntoIterator<Item: AsRef<str>>) -> LoraConfig {
        LoraConfig { modules_to_save: strings(modules), ..self }
    }

    /// Sets what PEFT calls the task, such as `CAUSAL_LM`.
    #[must_use]
    pub fn task_type(self, task: &str) -> LoraConfig {
        LoraConfig { task_type: Some(task.into()), ..self }
    }

    /// Sets the name or the folder of the model that the adapters are for.
    #[must_use]
    pub fn base_model(self, name: &str) -> LoraConfig {
        LoraConfig { base_model: Some(name.into()), ..self }
    }

    /// The name or the folder of the model that the adapters are for, if the config has one.
    pub fn base_model_name(&self) -> Option<&str> {
        self.base_model.as_deref()
    }

    pub(super) fn check(&self) -> Result<()> {
        let &LoraConfig { rank, alpha, dropout, .. } = self;
        ensure!(
            (1..=MAX_WIDTH).contains(&rank),
            "the rank is {rank}, but must be from 1 to {MAX_WIDTH}"
        );
        ensure!(alpha.is_finite(), "alpha is {alpha}, but must be finite");
        ensure!(
            (0.0..=1.0).contains(&dropout),
            "the dropout is {dropout}, but must be from 0 to 1"
        );
        Ok(())
    }

    /// Whether a module or a tensor is within one of `modules_to_save`.
    pub(super) fn saves_whole(&self, name: &str) -> bool {
        let name = format!(".{name}.");
        self.modules_to_save.iter().any(|module| name.contains(&format!(".{module}.")))
    }

    /// The rank and the alpha that [`add_lora`](gradloom::nn::Linear::add_lora) needs for a layer, if it gets an adapter.
    pub(super) fn adapter_of(&self, layer: &str) -> Result<Option<(usize, f64)>> {
        let is_excluded = self.excluded.as_ref().map_or(Ok(false), |it| it.matches(layer))?;
        if is_excluded || self.saves_whole(layer) || !self.targets.matches(layer)? {
            return Ok(None);
        }
        // A layer that is listed by its whole name is chosen whatever its number.
        if let (Targets::Endings(endings), (numbers, stacks)) = (&self.targets, &self.layers)
            && !numbers.is_empty()
            && !endings.iter().any(|ending| ending == layer)
            && layer_number(layer, stacks)?.is_none_or(|number| !numbers.contains(&number))
        {
            return Ok(None);
        }
        let rank = matching(&self.ranks, layer)?.unwrap_or(self.rank);
        let alpha = matching(&self.alphas, layer)?.unwrap_or(self.alpha);
        Ok(Some((rank, if self.rslora { alpha * (rank as f64).sqrt() } else { alpha })))
    }

    pub(super) fn parse(file: &Config) -> Result<LoraConfig> {
        if file.text("peft_type")? != Some("LORA") {
            return Err(file.unsupported("peft_type"));
        }
        file.keys().filter(|key| !KNOWN.contains(key)).try_for_each(|key| file.require_off(key))?;
        file.require("bias", "none")?;
        // The other initialisations, such as PiSSA, also change the weights under the adapters.
        let keeps_weights = |init: &Value| {
            init.is_boolean() || ["gaussian", "eva", "orthogonal"].iter().any(|it| init == it)
        };
        if !file.get("init_lora_weights").is_none_or(keeps_weights) {
            return Err(file.unsupported("init_lora_weights"));
        }
        let targets = Targets::read(file, "target_modules")?;
        let targets =
            targets.ok_or_else(|| file.invalid("target_modules", "names or a pattern"))?;
        let (mut ranks, mut alphas) = (BTreeMap::new(), BTreeMap::new());
        if let Some(patterns) = file.section("rank_pattern")? {
            for key in patterns.keys() {
                ranks
                    .extend(patterns.whole(key, 1..=MAX_WIDTH)?.map(|rank| (key.to_owned(), rank)));
            }
        }
        if let Some(patterns) = file.section("alpha_pattern")? {
            for key in patterns.keys() {
                alphas
                    .extend(patterns.number(key, -1e9..=1e9)?.map(|alpha| (key.to_owned(), alpha)));
            }
        }
        let task_type = file.text("task_type")?.map(String::from);
        let mut modules_to_save = names(file, "modules_to_save")?.unwrap_or_default();
        if matches!(task_type.as_deref(), Some("SEQ_CLS" | "TOKEN_CLS"))
            && !modules_to_save.iter().any(|module| module == "classifier")
        {
            modules_to_save.push("classifier".into());
        }
        Ok(LoraConfig {
            targets,
            excluded: Targets::read(file, "exclude_modules")?,
            layers: (
                file.wholes("layers_to_transform", 0..=MAX_WIDTH)?.unwrap_or_default(),
                names(file, "layers_pattern")?.unwrap_or_default(),
            ),
            rank: file.width("r", 8)?,
            alpha: file.number("lora_alpha", -1e9..=1e9)?.unwrap_or(8.0),
            ranks,
            alphas,
            dropout: file.dropout("lora_dropout", 0.0)?,
            rslora: file.flag("use_rslora", false)?,
            modules_to_save,
            task_type,
            base_model: file.text("base_model_name_or_path")?.map(String::from),
        })
    }

    pub(super) fn to_json(&self) -> Value {
        // PEFT declares alpha as an integer, and some readers insist on that.
        let number =
            |alpha: f64| if alpha.fract() == 0.0 { json!(alpha as i64) } else { json!(alpha) };
        let alphas =
            BTreeMap::from_iter(self.alphas.iter().map(|(key, alpha)| (key, number(*alpha))));
        let (numbers, stacks) = &self.layers;
        json!({
            "peft_type": "LORA",
            "task_type": self.task_type,
            "base_model_name_or_path": self.base_model,
            "target_modules": self.targets.to_json(),
            "exclude_modules": self.excluded.as_ref().map(Targets::to_json),
            "layers_to_transform": (!numbers.is_empty()).then_some(numbers),
            "layers_pattern": (!stacks.is_empty()).then_some(stacks),
            "r": self.rank,
            "lora_alpha": number(self.alpha),
            "rank_pattern": self.ranks,
            "alpha_pattern": alphas,
            "lora_dropout": self.dropout,
            "use_rslora": self.rslora,
            "modules_to_save": (!self.modules_to_save.is_empty()).then_some(&self.modules_to_save),
            "bias": "none",
            "inference_mode": true,
        })
    }
}
