//! A learned policy as JSON. `docs/policies.md` describes the format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Heuristic,
    features::Head,
    learned::{HIDDEN, Layer, Learned, Network},
};

/// Format 1 is this one with no networks for tiles, and no preferred ones.
const FORMAT: u32 = 2;

/// Read first, as a later format may differ in anything else.
#[derive(Deserialize)]
struct Version {
    gradloom_policy: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    gradloom_policy: u32,
    about: String,
    advice: Heuristic,
    networks: BTreeMap<String, Weights>,
    #[serde(default)]
    preferred: BTreeSet<u32>,
    checksum: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    features: Vec<String>,
    /// Each is a row of weights for each input, and then the biases.
    layers: [Vec<Vec<f32>>; 3],
}

impl File {
    /// The CRC-32 of all that a decision depends on.
    fn sum(&self) -> u32 {
        let (mut crc, advice) = (crc32fast::Hasher::new(), self.advice);
        let Heuristic { traffic, cached_traffic, extra_reads, broadcast_cost, .. } = advice;
        [
            traffic,
            cached_traffic,
            extra_reads,
            broadcast_cost,
            advice.stored_cost,
            advice.repeated_cost,
        ]
        .iter()
        .for_each(|threshold| crc.update(&threshold.to_le_bytes()));
        for (name, Weights { features, layers }) in &self.networks {
            [name].into_iter().chain(features).for_each(|name| crc.update(name.as_bytes()));
            layers.iter().flatten().flatten().for_each(|weight| crc.update(&weight.to_le_bytes()));
        }
        self.preferred.iter().for_each(|key| crc.update(&key.to_le_bytes()));
        crc.finalize()
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn rows(&self, inputs: usize) -> Vec<Vec<f32>> {
        self.weights[..inputs].iter().chain([&self.bias]).map(|row| row.to_vec()).collect()
    }

    /// The layer whose rows are for these inputs. The others get no weight.
    fn from_rows(rows: &[Vec<f32>], inputs: &[usize]) -> Option<Self> {
        let row = |row: &Vec<f32>| {
            <[f32; OUT]>::try_from(&row[..]).ok().filter(|row| row.iter().all(|x| x.is_finite()))
        };
        let (bias, rows) = rows.split_last().filter(|(_, rows)| rows.len() == inputs.len())?;
        let mut layer = Layer { weights: [[0.0; OUT]; IN], bias: row(bias)? };
        for (&input, weights) in inputs.iter().zip(rows) {
            layer.weights[input] = row(weights)?;
        }
        Some(layer)
    }
}

impl Weights {
    fn network(&self, head: Head) -> Result<Network, String> {
        let name = head.name();
        let position = |feature: &String| {
            head.features().iter().position(|known| known == feature).ok_or_else(|| {
                format!("its `{name}` network reads the feature {feature:?}, which this version of gradloom lacks")
            })
        };
        let inputs = self.features.iter().map(position).collect::<Result<Vec<_>, _>>()?;
        let ([first, second, last], units) = (&self.layers, Vec::from_iter(0..HIDDEN));
        let network = || {
            let first = Layer::from_rows(first, &inputs)?;
            Some(Network(first, Layer::from_rows(second, &units)?, Layer::from_rows(last, &units)?))
        };
        network().ok_or_else(|| {
            format!(
                "the weights of its `{name}` network are not finite numbers for {} features and two layers of {HIDDEN}",
                inputs.len()
            )
        })
    }
}

impl Learned {
    /// The text of its file.
    pub fn to_json(&self) -> String {
        let weights = |(head, network): (Head, &Option<Box<Network>>)| {
            let (Network(first, second, last), names) = (network.as_deref()?, head.features());
            let layers = [first.rows(names.len()), second.rows(HIDDEN), last.rows(HIDDEN)];
            let features = names.iter().map(|&name| name.into()).collect();
            Some((head.name().into(), Weights { features, layers }))
        };
        let networks = Head::ALL.into_iter().zip(&self.networks).filter_map(weights).collect();
        let (about, advice, preferred) = (self.about.clone(), self.advice, self.preferred.clone());
        let mut file =
            File { gradloom_policy: FORMAT, about, advice, networks, preferred, checksum: 0 };
        file.checksum = file.sum();
        serde_json::to_string(&file).expect("its keys are strings") + "\n"
    }

    /// The policy in a file's text, or what is wrong with that.
    pub fn from_json(text: &str) -> Result<Learned, String> {
        let text = text.trim_start_matches('\u{feff}');
        let malformed = |error| format!("it is not a policy file, or it is damaged: {error}");
        let Version { gradloom_policy: format } = serde_json::from_str(text).map_err(malformed)?;
        if !(1..=FORMAT).contains(&format) {
            return Err(format!(
                "it has format {format}, and this version of gradloom reads 1 to {FORMAT}"
            ));
        }
        let file: File = serde_json::from_str(text).map_err(malformed)?;
        let mut networks = Head::ALL.map(|_| None);
        for (name, weights) in &file.networks {
            let head = Head::ALL.into_iter().find(|head| head.name() == name);
            let head =
                head.ok_or_else(|| format!("it has a network for {name:?}, which is no decision"))?;
            networks[head as usize] = Some(Box::new(weights.network(head)?));
        }
        if file.sum() != file.checksum {
            return Err("it is damaged: its checksum does not match its contents".into());
        }
        Ok(Learned { about: file.about, advice: file.advice, networks, preferred: file.preferred })
    }
}
