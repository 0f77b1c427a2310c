//! The manual's links lead somewhere, and its code is compiled.

use std::{fs, path::Path};

/// Each page's path from the root of the repository, and its text.
fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().file_name());
    let paths = docs
        .map(|name| format!("docs/{}", name.display()))
        .chain(["README.md", "CONTRIBUTING.md"].map(String::from));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_page_with_rust_is_compiled() {
    let list = ["src/lib.rs", "onnx/src/lib.rs", "pretrained/src/lib.rs"];
    let list = list.map(|path| fs::read_to_string(path).unwrap()).concat();
    // `tests/mpi` compiles the one, and the other quotes the three lines of `examples/custom-ops`.
    let elsewhere = ["docs/distributed.md", "docs/ops.md"];
    for (path, _) in pages().iter().filter(|(_, text)| text.contains("```rust")) {
        assert!(list.contains(path) || elsewhere.contains(&&**path), "src/lib.rs lacks {path}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    for (path, text) in pages() {
        let prose = text.split("```").step_by(2).flat_map(|part| part.split("](").skip(1));
        for link in prose.filter_map(|rest| Some(rest.split_once(')')?.0)) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone().into()
            } else {
                Path::new(&path).with_file_name(file)
            };
            assert!(target.exists(), "{path} links to {link}");
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                heading.is_empty() || has_heading(fs::read_to_string(target).unwrap()),
                "{path} links to {link}"
            );
        }
    }
}

#[test]
fn every_source_file_that_a_page_names_is_there() {
    let is_from_root = |path: &&str| {
        let (top, _) = path.split_once('/').unwrap_or_default();
        Path::new(top).join("Cargo.toml").exists() || ["compiler", "backends"].contains(&top)
    };
    for (page, text) in pages() {
        let quoted = text.split("```").step_by(2).flat_map(|it| it.split('`').skip(1).step_by(2));
        let files = quoted.filter(|it| it.ends_with(".rs") || it.ends_with(".toml"));
        for path in files.filter(|it| it.contains('/') && !it.contains('*')).filter(is_from_root) {
            assert!(Path::new(path).exists(), "{page} names {path}");
        }
    }
}
