//! The packages that hold only specs and their types, and have gradloom's own package run them.

use toml::Value;

use super::{
    Origin,
    folder::{File, Owner},
    layout::text_of,
};
use crate::{Catalog, Error};

fn file(name: &str, text: String, owner: Owner) -> File {
    File { name: name.into(), text, owner }
}

/// The name of a Python package for pip, or of an npm package.
pub(super) fn distribution(module: &str) -> String {
    module.trim_end_matches('_').replace('_', "-")
}

fn requirement(origin: &Origin) -> Result<String, Error> {
    Ok(match origin {
        Origin::Version(version) => {
            let exact = version.strip_prefix('=').map(|version| format!("gradloom=={version}"));
            let has_operator = version.starts_with(['<', '>']);
            let least = version.trim_start_matches(['^', '~']);
            exact.unwrap_or(if has_operator {
                format!("gradloom{version}")
            } else {
                format!("gradloom>={least}")
            })
        }
        Origin::Checkout(root) => {
            let path =
                text_of(&root.join("bindings/python"))?.replace(std::path::MAIN_SEPARATOR, "/");
            let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) {
                true => char::from(byte).into(),
                false => format!("%{byte:02X}"),
            };
            format!(
                "gradloom @ file:///{}",
                String::from_iter(path.trim_start_matches('/').bytes().map(escape))
            )
        }
    })
}

pub(super) fn python_package(
    catalog: &Catalog,
    module: &str,
    origin: &Origin,
) -> Result<Vec<File>, Error> {
    let settings = format!(
        r#"[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "{}"
version = "0.1.0"
dependencies = [{}]

[tool.hatch]
build.targets.wheel.packages = ["python/{module}"]
metadata.allow-direct-references = true
"#,
        distribution(module),
        Value::from(requirement(origin)?)
    );
    let mut files = vec![
        file("pyproject.toml", settings, Owner::User),
        file("reference.md", catalog.to_markdown(), Owner::Generator),
    ];
    let code = catalog.to_python_loader().into_iter();
    files.extend(
        code.map(|it| file(&format!("python/{module}/{}", it.name), it.text, Owner::Generator)),
    );
    Ok(files)
}

pub(super) fn npm_package(catalog: &Catalog, name: &str) -> Vec<File> {
    // The peer is optional so that npm never fetches it: the program brings its own.
    let settings = format!(
        r#"{{
  "name": "{name}",
  "version": "0.1.0",
  "type": "module",
  "exports": {{ "types": "./index.d.ts", "default": "./index.js" }},
  "peerDependencies": {{ "gradloom": ">={}" }},
  "peerDependenciesMeta": {{ "gradloom": {{ "optional": true }} }}
}}
"#,
        env!("CARGO_PKG_VERSION")
    );
    let [code, declarations] = catalog.to_own_javascript();
    vec![
        file("package.json", settings, Owner::Tool),
        file("index.js", code, Owner::Generator),
        file("index.d.ts", declarations, Owner::Generator),
        file("reference.md", catalog.to_markdown(), Owner::Generator),
    ]
}
