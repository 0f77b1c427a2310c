//! A spec file as it is written.

use std::ops::Range;

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use crate::Error;

/// The version of the format that this generator reads.
const FORMAT: u32 = 1;

/// A spec file.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// Its file name, which also names the generated module.
    pub name: &'a str,
    /// Its contents.
    pub text: &'a str,
}

/// Arguments to test an op with, by name.
pub type Sample = toml::Table;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Spanned<u32>,
    #[serde(default)]
    op: IndexMap<Spanned<String>, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub doc: String,
    pub signature: Spanned<String>,
    pub rust_name: Option<Spanned<String>>,
    #[serde(default)]
    pub internal: bool,
    pub primitive: Option<Spanned<String>>,
    pub pointwise: Option<Spanned<String>>,
    pub view: Option<Spanned<String>>,
    pub lower: Option<Spanned<String>>,
    pub composite: Option<Spanned<String>>,
    pub write: Option<Spanned<String>>,
    #[serde(default)]
    pub promote: Promotion,
    pub differentiable: Option<bool>,
    #[serde(default)]
    pub grad: IndexMap<String, Spanned<String>>,
    #[serde(default)]
    pub samples: Vec<Sample>,
}

/// How a pointwise op chooses the types of its arithmetic and of its result.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Promotion {
    #[default]
    Common,
    Numeric,
    Float,
    Compare,
    Logical,
}

impl Source<'_> {
    pub(crate) fn entries(&self) -> Result<IndexMap<Spanned<String>, Entry>, Error> {
        let file: File = toml::from_str(self.text)
            .map_err(|error| self.error(error.span().unwrap_or(0..0), error.message()))?;
        if *file.format.get_ref() != FORMAT {
            let cause =
                format!("this generator reads format {FORMAT}, not {}", file.format.get_ref());
            return Err(self.error(file.format.span(), cause));
        }
        Ok(file.op)
    }

    pub(crate) fn error(&self, span: Range<usize>, cause: impl ToString) -> Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        Error { file: self.name.into(), line, cause: cause.to_string() }
    }
}
