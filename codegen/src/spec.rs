//! A spec file as it is written.

use std::ops::Range;

use indexmap::IndexMap;
use proc_macro2::Span;
use serde::Deserialize;
use toml::Spanned;

use crate::{Error, syntax::lookalike};

/// The newest version of the format. It differs from version 1 in how a formula is read.
const FORMAT: u32 = 2;

/// A spec file.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// Its path, for messages. The path of its `rules` is taken from its folder.
    pub name: &'a str,
    /// Its contents.
    pub text: &'a str,
}

/// The part of a spec that every version of the format shares, which is read first.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    pub format: u32,
    pub namespace: Option<Spanned<String>>,
    pub rules: Option<Spanned<String>>,
    /// The heading of its ops in the reference.
    pub title: Option<String>,
    #[serde(default)]
    pub choice: IndexMap<Spanned<String>, ChoiceEntry>,
    #[serde(default)]
    pub op: IndexMap<Spanned<String>, Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChoiceEntry {
    pub doc: String,
    pub values: IndexMap<String, String>,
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
    /// The pointwise op that stands for this one within a pointwise formula.
    pub scalar: Option<String>,
    /// Whether it has an in-place twin. By default a pointwise op has one, and no other.
    pub in_place: Option<bool>,
    /// What it does with complex numbers: `same`, `parts`, or the path of a rule.
    pub complex: Option<String>,
    /// Its [forms](crate::form) in Python, if they are not just its name and its parameters.
    #[serde(default)]
    pub python: Vec<Spanned<String>>,
    pub promote: Option<Promotion>,
    pub autocast: Option<Spanned<Precision>>,
    pub differentiable: Option<bool>,
    #[serde(default)]
    pub grad: IndexMap<String, Spanned<String>>,
    #[serde(default)]
    pub lacks: Vec<Lack>,
    #[serde(default)]
    pub samples: Vec<Spanned<toml::Table>>,
}

/// How a pointwise op chooses the types of its arithmetic and of its result.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "`docs/ops.md` describes them")]
pub enum Promotion {
    #[default]
    Common,
    Numeric,
    Counting,
    Bitwise,
    Float,
    Compare,
    Logical,
}

/// What an op casts its float arguments to in an autocast scope.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "`docs/ops.md` describes them")]
pub enum Precision {
    Half,
    F32,
}

/// What an op refuses to do. Its tests check that it says so.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lack {
    Derivative,
    SecondDerivative,
    Vmap,
    F64,
    Cpu,
    Wgpu,
}

impl Promotion {
    pub(crate) fn gives_bool(self) -> bool {
        matches!(self, Promotion::Compare | Promotion::Logical)
    }
}

impl Entry {
    pub fn is_pointwise(&self) -> bool {
        self.primitive.is_some() || self.pointwise.is_some()
    }
}

impl Source<'_> {
    pub(crate) fn parse(&self) -> Result<File, Error> {
        let located = |error: toml::de::Error| {
            let span = error.span().unwrap_or(0..0);
            let first: String = self.text.get(span.start..).unwrap_or("").chars().take(1).collect();
            self.error(span, format!("{}{}", error.message(), lookalike(&first)))
        };
        // The version comes first, as a later format may have fields that this one refuses.
        match toml::from_str::<Version>(self.text).map_err(located)?.format {
            None => Err(self.error(0..0, format!("a spec starts with `format = {FORMAT}`"))),
            Some(format) if !(1..=FORMAT).contains(format.get_ref()) => Err(self.error(
                format.span(),
                format!("this generator reads formats 1 and {FORMAT}, not {format}"),
            )),
            Some(_) => toml::from_str(self.text).map_err(located),
        }
    }

    pub(crate) fn error(&self, span: Range<usize>, cause: impl ToString) -> Error {
        Error::in_text(self.name, self.text, span, cause)
    }

    /// Where a part of a formula lies in the file, unless its line is written with escapes.
    pub(crate) fn locate(&self, formula: &Spanned<String>, part: Span) -> Option<Range<usize>> {
        let (text, (start, end)) = (formula.get_ref(), (part.start(), part.end()));
        let mut lines = text.split_inclusive('\n');
        let before: usize = lines.by_ref().take(start.line.checked_sub(1)?).map(str::len).sum();
        let line = lines.next()?.trim_end();
        let earlier = text[..before].matches(line).count();
        let (found, _) = self.text[formula.span()].match_indices(line).nth(earlier)?;
        let place = |column| {
            let within = line.char_indices().nth(column).map_or(line.len(), |(at, _)| at);
            formula.span().start + found + within
        };
        let last = if end.line == start.line { end.column } else { usize::MAX };
        (start != end).then(|| place(start.column)..place(last))
    }
}

/// Docs with plain line ends, and with no character that could end a comment or hide code.
pub(crate) fn clean_doc(doc: &str) -> String {
    let hides =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    doc.trim().lines().map(|line| line.replace(hides, " ")).collect::<Vec<_>>().join("\n")
}
