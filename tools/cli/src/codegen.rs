//! `gradloom codegen`: a project with bindings for a user's specs.

use std::{
    io::Write,
    path::{self, Path, PathBuf},
};

use clap::{Args, ValueEnum};
use gradloom_codegen::{
    Catalog,
    package::{self, Language, Origin},
};

use crate::Outcome;

#[derive(Args)]
pub struct Request {
    /// Spec files, which share one namespace.
    #[arg(required = true, value_name = "SPEC")]
    specs: Vec<PathBuf>,
    /// The language that will call the ops.
    #[arg(long)]
    lang: Lang,
    /// The project's folder. Files in it that you wrote are never overwritten.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Depend on this checkout of gradloom [default: the one that built this command, if it is there]
    #[arg(long, value_name = "DIR", conflicts_with = "gradloom_version")]
    gradloom_path: Option<PathBuf>,
    /// Depend on this published version of gradloom [default: this command's, if there is no checkout]
    #[arg(long, value_name = "VERSION")]
    gradloom_version: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    Rust,
    C,
    Python,
    Typescript,
}

/// The absolute path of a folder, if it is a checkout of gradloom.
fn checkout(folder: &Path) -> Option<PathBuf> {
    let crates = ["", "bindings/c", "bindings/python"];
    let is_whole = crates.iter().all(|name| folder.join(name).join("Cargo.toml").is_file());
    path::absolute(folder).ok().filter(|_| is_whole)
}

impl Request {
    fn origin(&self) -> Outcome<Origin> {
        Ok(match (&self.gradloom_path, &self.gradloom_version) {
            (Some(path), _) => {
                let refusal = || format!("{}: it is not a checkout of gradloom", path.display());
                Origin::Checkout(checkout(path).ok_or_else(refusal)?)
            }
            (_, Some(version)) => Origin::Version(version.clone()),
            _ => {
                match Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).and_then(checkout) {
                    Some(root) => Origin::Checkout(root),
                    None => Origin::Version(concat!("=", env!("CARGO_PKG_VERSION")).into()),
                }
            }
        })
    }
}

pub fn run(request: &Request, out: &mut impl Write) -> Outcome<()> {
    let catalog = Catalog::load(&request.specs)?;
    let language = match request.lang {
        Lang::Rust => Language::Rust,
        Lang::C => Language::C,
        Lang::Python => Language::Python,
        Lang::Typescript => Language::TypeScript,
    };
    let report = package::write(&catalog, language, &request.origin()?, &request.out)?;
    if language == Language::Rust {
        catalog.warnings().iter().for_each(|warning| eprintln!("gradloom: warning: {warning}"));
    }
    for path in &report.kept {
        writeln!(out, "{} has your edits, and was left as it is.", path.display())?;
    }
    let (folder, name) = (request.out.display(), report.name);
    Ok(match language {
        Language::Rust => writeln!(out, "{folder} holds the crate `{name}`."),
        Language::C if let Some(header) = report.header => {
            writeln!(out, "Include `{folder}/include/{header}`, and link with `-lgradloom_c`.")
        }
        Language::C => writeln!(
            out,
            "In {folder}, run `cargo build --release`. Then include `include/gradloom.h`, and link with `-l{name}`."
        ),
        Language::TypeScript => writeln!(
            out,
            "In a project that has gradloom, run `npm install --install-links {folder}`. Then import from `{name}`."
        ),
        Language::Python => {
            writeln!(out, "In {folder}, run `pip install .`. Then `import {name}`.")
        }
    }?)
}
