//! The angles of rotary embeddings, with the scalings that lengthen a model's context.

use std::f64::consts::TAU;

use gradloom::{DType, Result, Tensor};

use super::settings::MAX_POSITIONS;
use crate::Config;

/// How fast each pair of a head's features turns with the position.
#[derive(Clone)]
pub struct Rope {
    /// In radians for each position.
    frequencies: Vec<f64>,
    /// A factor on the cosines and the sines.
    gain: f64,
    longer: Longer,
    /// The positions that the model was made for.
    pub positions: usize,
}

/// What changes once a text is longer than `limit`.
#[derive(Clone)]
enum Longer {
    Nothing,
    /// The base grows with the length.
    Dynamic {
        limit: usize,
        base: f64,
        factor: f64,
    },
    /// There are other frequencies.
    Switched {
        limit: usize,
        frequencies: Vec<f64>,
    },
}

fn frequencies(base: f64, pairs: usize) -> Vec<f64> {
    (0..pairs).map(|pair| base.powf(-(pair as f64) / pairs as f64)).collect()
}

fn needed(scaling: &Config, key: &str) -> Result<f64> {
    scaling.positive(key)?.ok_or_else(|| scaling.invalid(key, "a number above 0"))
}

impl Rope {
    /// Reads `rope_parameters`, or the older `rope_theta` and `rope_scaling`.
    pub fn read(config: &Config, head_dim: usize, positions: usize) -> Result<Rope> {
        let older = config.section("rope_scaling")?.filter(|it| it.keys().next().is_some());
        let section = older.map_or_else(|| config.section("rope_parameters"), |it| Ok(Some(it)))?;
        let scaling = &section.map_or_else(|| Config::from_json(serde_json::json!({})), Ok)?;
        for part in [config, scaling] {
            part.require("partial_rotary_factor", 1)?;
        }
        for by_layer in ["full_attention", "sliding_attention"] {
            scaling.require_off(by_layer)?;
        }
        let usual = if config.text("model_type")? == Some("smollm3") { 2e6 } else { 1e4 };
        let base =
            scaling.positive("rope_theta")?.or(config.positive("rope_theta")?).unwrap_or(usual);
        let original =
            |part: &Config| part.whole("original_max_position_embeddings", 2..=MAX_POSITIONS);
        let original = original(config)?.or(original(scaling)?).unwrap_or(positions);
        let frequencies = frequencies(base, head_dim / 2);
        let mut rope = Rope { frequencies, gain: 1.0, longer: Longer::Nothing, positions };

        let key = if scaling.get("rope_type").is_some() { "rope_type" } else { "type" };
        let implied = scaling.positive("factor")?.unwrap_or(positions as f64 / original as f64);
        match scaling.text(key)?.unwrap_or("default") {
            "default" => {}
            "linear" => {
                let factor = needed(scaling, "factor")?;
                rope.frequencies.iter_mut().for_each(|frequency| *frequency /= factor);
                rope.reach(positions, factor);
            }
            "dynamic" if head_dim > 2 => {
                let factor = needed(scaling, "factor")?;
                rope.longer = Longer::Dynamic { limit: positions, base, factor };
                rope.reach(positions, factor);
            }
            "llama3" => rope.scale_as_llama3(scaling, original)?,
            "yarn" => rope.scale_as_yarn(scaling, base, original, implied)?,
            "longrope" => rope.scale_as_longrope(scaling, original, implied)?,
            _ => return Err(scaling.unsupported(key)),
        }
        if !rope.frequencies.iter().chain([&rope.gain]).all(|it| (*it as f32).is_finite()) {
            return Err(config.fault("the settings of the rotary embedding give no finite angles"));
        }
        Ok(rope)
    }

    /// Notes that the scaling serves `factor` times as many positions as `original`.
    fn reach(&mut self, original: usize, factor: f64) {
        self.positions = self.positions.max((original as f64 * factor) as usize).min(MAX_POSITIONS);
    }

    /// Slows the pairs that turn less than `low_freq_factor` times in the original context, keeps
    /// those that turn more than `high_freq_factor` times, and blends those between.
    fn scale_as_llama3(&mut self, scaling: &Config, original: usize) -> Result<()> {
        let factor = needed(scaling, "factor")?;
        let (low, high) =
            (needed(scaling, "low_freq_factor")?, needed(scaling, "high_freq_factor")?);
        if high < low {
            return Err(scaling.invalid("high_freq_factor", "at least `low_freq_factor`"));
        }
        for frequency in &mut self.frequencies {
            let turns = original as f64 * *frequency / TAU;
            let kept = ((turns - low) / (high - low)).clamp(0.0, 1.0);
            *frequency *= kept + (1.0 - kept) / factor;
        }
        Ok(())
    }

    /// YaRN blends in the same way, but by the number of the pair, and sharpens attention.
    fn scale_as_yarn(
        &mut self,
        scaling: &Config,
        base: f64,
        original: usize,
        factor: f64,
    ) -> Result<()> {
        let above_zero =
            |key| Ok::<_, gradloom::Error>(scaling.number(key, 0.0..=1e9)?.filter(|it| *it > 0.0));
        let pairs = self.frequencies.len() as f64;
        let pair_that_turns = |turns: f64| pairs * (original as f64 / (turns * TAU)).log(base);
        let mut low = pair_that_turns(above_zero("beta_fast")?.unwrap_or(32.0));
        let mut high = pair_that_turns(above_zero("beta_slow")?.unwrap_or(1.0));
        if scaling.flag("truncate", true)? {
            (low, high) = (low.floor(), high.ceil());
        }
        let (low, high) = (low.max(0.0), high.min(2.0 * pairs - 1.0));
        let span = if low == high { 0.001 } else { high - low };
        for (pair, frequency) in self.frequencies.iter_mut().enumerate() {
            let slowed = ((pair as f64 - low) / span).clamp(0.0, 1.0);
            *frequency *= 1.0 - slowed + slowed / factor;
        }
        let gain = |weight: f64| 1.0 + 0.1 * weight * factor.max(1.0).ln();
        let implied = match (above_zero("mscale")?, above_zero("mscale_all_dim")?) {
            (Some(own), Some(all)) => gain(own) / gain(all),
            _ => gain(1.0),
        };
        self.gain = scaling.positive("attention_factor")?.unwrap_or(implied);
        self.reach(original, factor);
        Ok(())
    }

    /// LongRoPE has a divisor for each pair, in one list for short texts and in another for long ones.
    fn scale_as_longrope(&mut self, scaling: &Config, original: usize, factor: f64) -> Result<()> {
        let divided = |key| {
            let pairs = self.frequencies.len();
            let divisors =
                scaling.list(key, "numbers above 0", |it| it.as_f64().filter(|it| *it > 0.0))?;
            let divisors = divisors.filter(|divisors| divisors.len() == pairs);
            let divisors =
                divisors.ok_or_else(|| scaling.invalid(key, format_args!("a list of {pairs}")))?;
            Ok::<Vec<f64>, gradloom::Error>(
                self.frequencies.iter().zip(divisors).map(|(own, by)| own / by).collect(),
            )
        };
        let (short, long) = (divided("short_factor")?, divided("long_factor")?);
        self.frequencies = short;
        self.longer = Longer::Switched { limit: original, frequencies: long };
        let implied = (1.0 + factor.max(1.0).log(original as f64)).sqrt();
        self.gain = scaling.positive("attention_factor")?.unwrap_or(implied);
        Ok(())
    }

    /// The cosines and the sines, `[batch, 1, count, pairs]`, of positions `[batch, count]` in texts of `length`.
    pub fn tables(&self, positions: &Tensor, length: usize, dtype: DType) -> [Tensor; 2] {
        let pairs = self.frequencies.len();
        let frequencies = match &self.longer {
            &Longer::Dynamic { limit, base, factor } if length > limit => {
                let growth = factor * length as f64 / limit as f64 - (factor - 1.0);
                &frequencies(base * growth.powf(pairs as f64 / (pairs - 1) as f64), pairs)
            }
            Longer::Switched { limit, frequencies } if length > *limit => frequencies,
            _ => &self.frequencies,
        };
        let frequencies = Vec::from_iter(frequencies.iter().map(|frequency| *frequency as f32));
        let frequencies = positions.device().scope(|| Tensor::from_vec(frequencies, [pairs]));
        let angles = positions.cast(DType::F32).unsqueeze(1).unsqueeze(-1) * frequencies;
        [angles.cos(), angles.sin()].map(|table| (table * self.gain).cast(dtype))
    }
}
