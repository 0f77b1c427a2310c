//! Faults in a spec, each with its file, its line and a caret under the part at fault.

use std::{fmt, ops::Range};

use codespan_reporting::{
    diagnostic::{Diagnostic, Label},
    files::SimpleFile,
    term::{self, Chars, Config},
};

/// The most bytes of a spec that are shown with a fault.
const MOST_SHOWN: usize = 600;

/// Why a spec cannot be generated.
#[derive(Debug)]
pub struct Error {
    /// The file at fault.
    pub file: String,
    /// The line of the fault, from 1, unless the whole file is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
    /// The lines that show where.
    pub(crate) excerpt: String,
}

impl Error {
    pub(crate) fn in_file(file: impl ToString, cause: impl ToString) -> Error {
        Error {
            file: file.to_string(),
            line: None,
            cause: cause.to_string(),
            excerpt: String::new(),
        }
    }

    pub(crate) fn in_text(
        file: &str,
        text: &str,
        part: Range<usize>,
        cause: impl ToString,
    ) -> Error {
        let line = 1 + text.bytes().take(part.start).filter(|&byte| byte == b'\n').count();
        let excerpt = excerpt(file, text, part).unwrap_or_default();
        Error { line: Some(line), excerpt, ..Error::in_file(file, cause) }
    }
}

/// The lines of a part with carets under it, unless they are long or could steer a terminal.
fn excerpt(file: &str, text: &str, part: Range<usize>) -> Option<String> {
    let start = text.get(..part.start)?.rfind('\n').map_or(0, |at| at + 1);
    let end = text.get(part.end..)?.find('\n').map_or(text.len(), |at| part.end + at);
    let is_odd = |c: char| c.is_control() && !c.is_ascii_whitespace();
    if part.is_empty() || end - start > MOST_SHOWN || text[start..end].contains(is_odd) {
        return None;
    }
    let diagnostic = Diagnostic::error().with_label(Label::primary((), part));
    let config = Config { chars: Chars::ascii(), ..Config::default() };
    let shown = term::emit_into_string(&config, &SimpleFile::new(file, text), &diagnostic).ok()?;
    // Its first two lines would repeat the file and the line.
    Some(shown.trim_end().lines().skip(2).flat_map(|line| ["\n", line]).collect())
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}{}", self.file, self.cause, self.excerpt),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Error {}
