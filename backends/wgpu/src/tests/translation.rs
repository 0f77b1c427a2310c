//! Generated shaders on their way to the languages of Vulkan, Metal and DX12, and to a browser.

use std::{collections::HashSet, fs, path::Path};

use naga::back::{hlsl, msl, spv};
use naga::valid::{Capabilities, ValidationFlags, Validator};

use super::catalog::catalog;
use super::{CPU, GPU};
use crate::plan::{Matrices, Target};

#[derive(Clone, Copy, Debug)]
enum Language {
    SpirV,
    Msl,
    Hlsl,
}

const LANGUAGES: &[Language] = &[Language::SpirV, Language::Msl, Language::Hlsl];

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// What a shader for a target may use.
fn capabilities(target: Target) -> Capabilities {
    let mut allowed = Capabilities::empty();
    allowed.set(Capabilities::SHADER_INT64, target.int64);
    allowed.set(Capabilities::FLOAT64, target.float64);
    allowed.set(Capabilities::SHADER_FLOAT16, target.halves);
    allowed.set(Capabilities::SUBGROUP, target.lanes > 1);
    allowed.set(Capabilities::COOPERATIVE_MATRIX, target.matrices.is_some());
    allowed
}

fn translate(source: &str, target: Target, languages: &[Language]) -> Outcome {
    let module = naga::front::wgsl::parse_str(source).map_err(|e| e.emit_to_string(source))?;
    let mut validator = Validator::new(ValidationFlags::all(), capabilities(target));
    validator.subgroup_stages(naga::valid::ShaderStages::COMPUTE);
    validator.subgroup_operations(naga::valid::SubgroupOperationSet::all());
    let info = validator.validate(&module).map_err(|error| error.emit_to_string(source))?;
    for language in languages {
        match language {
            Language::SpirV => {
                let options = spv::Options { lang_version: (1, 3), ..Default::default() };
                spv::write_vec(&module, &info, &options, None)?;
            }
            Language::Msl => {
                let options = msl::Options { lang_version: (2, 3), ..Default::default() };
                let (_, written) =
                    msl::write_string(&module, &info, &options, &Default::default())?;
                written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;
            }
            Language::Hlsl => {
                let options =
                    hlsl::Options { shader_model: hlsl::ShaderModel::V6_2, ..Default::default() };
                let (mut text, pipeline) = (String::new(), Default::default());
                let written = hlsl::Writer::new(&mut text, &options, &pipeline)
                    .write(&module, &info, None)?;
                written.entry_point_names.into_iter().try_for_each(|name| name.map(drop))?;
            }
        }
    }
    Ok(())
}

fn translates(target: Target, period: usize, languages: &[Language]) {
    for (kind, sources) in catalog(target, period) {
        for source in sources {
            if let Err(error) = translate(&source, target, languages) {
                panic!("a shader of the kind `{kind}` fails: {error}\n{source}");
            }
        }
    }
}

/// A GPU with the features that all three APIs can offer.
fn rich() -> Target {
    let target = Target::default().for_type(GPU);
    Target {
        int64: true,
        halves: true,
        lanes: 32,
        workgroup_bytes: 32 << 10,
        bindings: 24,
        ..target
    }
}

#[test]
fn with_no_features() {
    translates(Target::default(), 2, LANGUAGES);
}

#[test]
fn with_subgroups_halves_and_long_integers() {
    translates(rich(), 5, LANGUAGES);
}

#[test]
fn for_a_software_adapter() {
    translates(rich().for_type(CPU), 7, LANGUAGES);
}

#[test]
fn with_doubles_and_cooperative_matrices() {
    let matrices = Some(Matrices { size: 16, lanes: 32, from_vectors: true });
    let target = Target { float64: true, matrices, workgroup_bytes: 48 << 10, ..rich() };
    translates(target, 5, &[Language::SpirV]);
}

#[test]
fn with_the_cooperative_matrices_of_metal() {
    let matrices = Some(Matrices { size: 8, lanes: 32, from_vectors: false });
    translates(Target { matrices, ..rich() }, 7, &[Language::Msl]);
}

#[test]
fn a_feature_that_the_target_lacks_is_caught() {
    let source = "@compute @workgroup_size(1) fn main() { _ = subgroupAdd(1); }";
    assert!(translate(source, Target::default(), LANGUAGES).is_err());
    translate(source, rich(), LANGUAGES).unwrap();
}

/// `scripts/test-browser` has these written to `GRADLOOM_TEST_SHADERS`, for Chromium to compile.
/// Its software adapter has subgroups, but no `f16`.
#[test]
fn shaders_for_a_browser_use_none_of_wgpus_own_extensions() {
    let (folder, plain) = (std::env::var_os("GRADLOOM_TEST_SHADERS"), Target::default());
    let targets = [
        ("gpu", plain, 1),
        ("software", Target { lanes: 4, ..plain.for_type(CPU) }, 3),
        ("subgroups", Target { lanes: 32, ..plain }, 1),
    ];
    let mut seen = HashSet::new();
    for (adapter, target, period) in targets {
        for (kind, sources) in catalog(target, period) {
            for source in sources {
                assert!(!source.contains("enable wgpu_"), "{source}");
                let Some(folder) = &folder else { continue };
                let folder = Path::new(folder).join(&kind);
                if seen.insert((kind.clone(), source.clone())) {
                    fs::create_dir_all(&folder).unwrap();
                    fs::write(folder.join(format!("{adapter}-{}.wgsl", seen.len())), source)
                        .unwrap();
                }
            }
        }
    }
}
