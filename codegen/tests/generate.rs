//! The committed code is what the specs give.

use std::{fs, path::Path};

#[test]
fn the_generated_files_are_not_stale() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let files = gradloom_codegen::repository_files().unwrap();
    for file in &files {
        let committed = fs::read_to_string(root.join(&file.name)).unwrap();
        let stale = format!("{} is stale: run `cargo run -p gradloom-codegen`", file.name);
        assert!(committed.lines().eq(file.text.lines()), "{stale}");
    }
    let modules = files.iter().filter(|file| file.name.starts_with("ops/src/generated"));
    assert_eq!(fs::read_dir(root.join("ops/src/generated")).unwrap().count(), modules.count());
}
