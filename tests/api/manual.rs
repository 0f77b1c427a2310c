//! The manual's links lead somewhere, its code is compiled, and its map of the crates is true.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

/// Each page's path from the root of the repository, and its text.
fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().file_name());
    let paths = docs.map(|name| format!("docs/{}", name.display())).chain(["README.md".into()]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn every_page_with_rust_is_compiled() {
    // `tests/mpi` compiles the one, and the other quotes the three lines of `examples/custom-ops`.
    let (list, elsewhere) =
        (include_str!("../../src/lib.rs"), ["docs/distributed.md", "docs/ops.md"]);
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
fn each_crate_uses_only_those_above_it_in_the_code_map() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let (map, _) = page.split_once("## Invariants").unwrap();
    let rows = Vec::from_iter(map.lines().filter_map(|line| line.split('|').nth(1)));
    let row_of = |folder: &Path| {
        let folder = folder.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap();
        let names = folder.ancestors().map(|name| name.to_str().unwrap());
        let mut names = names.map(|name| if folder == "" { "src" } else { name });
        names.find_map(|name| rows.iter().position(|row| row.contains(&format!("`{name}`"))))
    };
    let metadata = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let listed = Command::new(env!("CARGO")).args(metadata).output().unwrap().stdout;
    let workspace: Value = serde_json::from_slice(&listed).unwrap();
    for package in workspace["packages"].as_array().unwrap() {
        let user = Path::new(package["manifest_path"].as_str().unwrap()).parent().unwrap();
        let own = row_of(user).unwrap_or_else(|| panic!("the map lacks {}", user.display()));
        let needs = package["dependencies"].as_array().unwrap().iter();
        for used in needs.filter(|it| it["kind"] != "dev").filter_map(|it| it["path"].as_str()) {
            let is_data = used.ends_with("spec") || used.ends_with("package");
            assert!(
                is_data || row_of(used.as_ref()) <= Some(own),
                "{} uses {used}",
                user.display()
            );
        }
    }
}
