//! The projects that cargo builds: which files that of each language has, and what is in them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use toml::Value;

use super::{
    Language, Origin,
    folder::{File, Owner},
    loaders::distribution,
};
use crate::{Catalog, Error, name::is_rust_keyword};

const PROFILES: &str = r#"# A workspace of its own, so that it builds inside another's folder too.
[workspace]

# Unoptimised kernels are a hundred times slower.
[profile.dev.package.gradloom-cpu]
opt-level = 3
"#;

const PYTHON_ENTRY: &str = r#"use gradloom_python::pyo3::prelude::*;

#[pymodule(crate = "gradloom_python::pyo3")]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    gradloom_python::populate(module, crate::OPS)
}
"#;

pub(super) struct Project<'a> {
    catalog: &'a Catalog,
    namespace: &'a str,
    language: Language,
    origin: &'a Origin,
    folder: &'a Path,
}

/// A path as text, which is all that a manifest or an attribute can hold.
pub(super) fn text_of(path: &Path) -> Result<&str, Error> {
    path.to_str().ok_or_else(|| Error::in_file(path.display(), "the path is not UTF-8"))
}

impl<'a> Project<'a> {
    pub fn new(
        catalog: &'a Catalog,
        language: Language,
        origin: &'a Origin,
        folder: &'a Path,
    ) -> Project<'a> {
        Project { catalog, namespace: catalog.user_namespace(), language, origin, folder }
    }

    /// The name of the crate, the library or the package. None can be that of a standard one.
    pub fn name(&self) -> String {
        let namespace = self.namespace;
        let is_taken = is_rust_keyword(namespace)
            || ["alloc", "core", "proc_macro", "std", "test"].contains(&namespace);
        match self.language {
            Language::Rust if is_taken => format!("{namespace}_ops"),
            Language::Rust => namespace.into(),
            Language::C => format!("{namespace}_c"),
            Language::Python => format!("gradloom_{namespace}"),
            Language::TypeScript => distribution(&format!("gradloom_{namespace}")),
        }
    }

    pub fn files(&self) -> Result<Vec<File>, Error> {
        let file = |name: &str, text: String, owner| File { name: name.into(), text, owner };
        let mut files = vec![
            file("Cargo.toml", self.manifest()?, Owner::User),
            file("src/lib.rs", self.crate_root(), Owner::User),
            file("src/generated.rs", self.generated()?, Owner::Generator),
            file("reference.md", self.catalog.to_markdown(), Owner::Generator),
        ];
        match self.language {
            Language::Rust | Language::TypeScript => {}
            Language::C => files.extend([
                file("src/exports.rs", self.catalog.to_c_shims(), Owner::Generator),
                file("include/gradloom.h", self.catalog.to_c_header(), Owner::Generator),
                file(
                    &format!("include/{}", self.catalog.own_c_header_name()),
                    self.catalog.to_own_c_header(),
                    Owner::Generator,
                ),
            ]),
            Language::Python => {
                files.push(file("src/exports.rs", PYTHON_ENTRY.into(), Owner::Generator));
                files.push(file("pyproject.toml", self.pyproject(), Owner::User));
                let written = gradloom_python_package::FILES
                    .iter()
                    .map(|&(name, text)| (name.into(), text.into()));
                for (name, text) in written
                    .chain(self.catalog.to_python().into_iter().map(|code| (code.name, code.text)))
                {
                    files.push(file(
                        &format!("python/{}/{name}", self.name()),
                        text,
                        Owner::Generator,
                    ));
                }
            }
        }
        // With the checkout's lock file, the project builds with the versions that were tested.
        if let Origin::Checkout(root) = self.origin {
            let lock = fs::read_to_string(root.join("Cargo.lock"));
            files.extend(lock.map(|text| file("Cargo.lock", text, Owner::Tool)));
        }
        Ok(files)
    }

    fn manifest(&self) -> Result<String, Error> {
        let mut dependencies = self.dependency("gradloom", "", "")?;
        let name = match self.language {
            Language::Rust | Language::TypeScript => self.name(),
            Language::C => {
                dependencies += &self.dependency("gradloom-c", "bindings/c", "")?;
                self.name()
            }
            Language::Python => {
                dependencies += &self.dependency(
                    "gradloom-python",
                    "bindings/python",
                    r#", features = ["runtime"]"#,
                )?;
                format!("{}_python", self.namespace)
            }
        };
        let kind = if self.language == Language::Rust { "" } else { "crate-type = [\"cdylib\"]\n" };
        // A library for C or Python holds every built-in op, and its users cannot add a feature.
        let default =
            if self.language == Language::Rust { r#"["wgpu"]"# } else { r#"["faer", "wgpu"]"# };
        Ok(format!(
            r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[lib]
{kind}# The docs come from the specs, and what they quote need not be Rust.
doctest = false

[features]
default = {default}
faer = ["gradloom/faer"]
wgpu = ["gradloom/wgpu"]

[dependencies]
{dependencies}
{PROFILES}"#
        ))
    }

    /// The line of a manifest for one of gradloom's crates, which lies at `within` in a checkout.
    fn dependency(&self, name: &str, within: &str, more: &str) -> Result<String, Error> {
        let source = match self.origin {
            Origin::Checkout(root) => {
                let path: PathBuf = root.join(within).components().collect();
                format!("path = {}", Value::from(text_of(&path)?))
            }
            Origin::Version(version) => format!("version = {}", Value::from(version.as_str())),
        };
        Ok(format!("{name} = {{ {source}, default-features = false{more} }}\n"))
    }

    fn crate_root(&self) -> String {
        format!("//! The ops of `{}`.\n\ninclude!(\"generated.rs\");\n", self.namespace)
    }

    /// The ops, and the modules that go with them.
    fn generated(&self) -> Result<String, Error> {
        let mut text = String::new();
        if let Some(rules) = self.catalog.rules_file() {
            text += &format!("#[path = {:?}]\nmod rules;\n", text_of(&self.path_from_src(rules)?)?);
        }
        if self.language != Language::Rust {
            text += "#[path = \"exports.rs\"]\nmod gradloom_exports;\n";
        }
        Ok(text + "\n" + &self.catalog.to_rust_module())
    }

    /// A relative path to a file inside the project, which moves with it, and else an absolute one.
    fn path_from_src(&self, file: &Path) -> Result<PathBuf, Error> {
        let file = file.canonicalize().map_err(|error| Error::in_file(file.display(), error))?;
        let inside =
            self.folder.canonicalize().ok().and_then(|folder| file.strip_prefix(folder).ok());
        Ok(inside.map_or(file.clone(), |inside| Path::new("..").join(inside)))
    }

    fn pyproject(&self) -> String {
        let module = self.name();
        let distribution = distribution(&module);
        format!(
            r#"[build-system]
requires = ["maturin>=1.9.4,<2"]
build-backend = "maturin"

[project]
name = "{distribution}"
requires-python = ">=3.11"
dynamic = ["version"]

[tool.maturin]
bindings = "pyo3"
python-source = "python"
module-name = "{module}._native"
"#
        )
    }
}
