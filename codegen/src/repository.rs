//! The generated files that gradloom's own repository holds.

use crate::{Catalog, Error, GeneratedFile};

/// What the built-in specs give, named from the repository's root.
pub fn repository_files() -> Result<Vec<GeneratedFile>, Error> {
    let catalog = Catalog::builtin()?;
    let file = |name: &str, text| GeneratedFile { name: name.into(), text };
    let modules = catalog.to_rust_files().into_iter();
    let mut files: Vec<_> =
        modules.map(|code| file(&format!("ops/src/generated/{}", code.name), code.text)).collect();
    files.push(file("tests/api/ops/generated.rs", catalog.to_rust_tests()));
    files.push(file("docs/reference.md", catalog.to_markdown()));

    let notice = "Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.";
    let header = format!("/* {notice} */\n\n{}", catalog.to_c_header());
    files.push(file("bindings/c/include/gradloom.h", header));
    files.push(file(
        "bindings/c/src/generated.rs",
        format!("// {notice}\n\n{}", catalog.to_c_shims()),
    ));
    files.extend(catalog.to_python().into_iter().map(|code| {
        let name = format!("bindings/python/package/gradloom/{}", code.name);
        file(&name, format!("# {notice}\n\n{}", code.text))
    }));
    for (name, text) in ["ops", "methods"].into_iter().zip(catalog.to_typescript()) {
        files.push(file(
            &format!("bindings/js/package/src/{name}.ts"),
            format!("// {notice}\n\n{text}"),
        ));
    }
    Ok(files)
}
