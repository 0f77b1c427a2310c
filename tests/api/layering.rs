//! The architecture page's maps are true: a crate, or a folder inside one, uses only those above it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

#[test]
fn each_crate_uses_only_those_above_it_in_the_code_map() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let (map, _) = page.split_once("## Inside the crates").unwrap();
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

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|it| *it == "rs").map(|_| path.into())),
    }
}

/// The first name of each path that follows `root` in some code, such as `a` and `c` in `crate::{a::b, c}`.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let first_name = |text: &'a str| {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        names.push(first_name(rest));
        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (c, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => names.push(first_name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn imports_are_found_in_nested_lists() {
    let code = "use crate::{a::{b, c},\n d::e, };\nlet x = crate::f::g(h, i);";
    assert_eq!(names_after("crate::", code), ["a", "d", "f"]);
}

#[test]
fn each_folder_uses_only_those_above_it_in_its_crate() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let section = page.split("\n## ").find(|it| it.starts_with("Inside the crates")).unwrap();
    let quoted = |text: &str| Vec::from_iter(text.split('`').skip(1).step_by(2).map(String::from));
    let tables = Vec::from_iter(section.split("\n| in ").skip(1));
    assert_eq!(tables.len(), 4);
    let mut faults = Vec::new();
    for table in tables {
        let source = PathBuf::from(&quoted(table)[0]);
        let rows = table.lines().skip(2).map_while(|line| line.split('|').nth(1));
        let rows = Vec::from_iter(rows.map(quoted));
        let row_of = |name: &str| rows.iter().position(|row| row.iter().any(|it| it == name));
        let root = fs::read_to_string(source.join("lib.rs")).unwrap();
        for file in rust_files(&source) {
            let inside = file.strip_prefix(&source).unwrap().with_extension("");
            let folder = inside.iter().next().unwrap().to_str().unwrap();
            // Generated code has the imports of a user's generated code, which sees the whole crate.
            if ["lib", "tests", "generated"].contains(&folder) {
                continue;
            }
            let own = row_of(folder).unwrap_or_else(|| panic!("the map lacks {}", file.display()));
            let text = fs::read_to_string(&file).unwrap();
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code = Vec::from_iter(lines).join("\n");
            let depth = inside.iter().count() - usize::from(inside.ends_with("mod"));
            let mut names = names_after("crate::", &code);
            names.extend(names_after(&format!("use {}", "super::".repeat(depth)), &code));
            let is_allowed = |name: &&str| match row_of(name) {
                Some(row) => row <= own,
                None => root.contains(&format!("const {name}:")),
            };
            let wrong = names.into_iter().filter(|name| !is_allowed(name));
            faults.extend(wrong.map(|name| format!("{} uses `{name}`", file.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
