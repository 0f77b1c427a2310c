//! Tables from CSV files.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord};
use gradloom_ops::{Error, Result};

use super::{Cell, Cells, Table};
use crate::file;

/// The delimiters that a first line is searched for. One that also turns up in names comes last.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

/// How a CSV file is written, for one that [`Table::from_csv`] does not take as it is.
#[derive(Clone, Debug, Default)]
pub struct Csv {
    delimiter: Option<u8>,
    decimal_comma: bool,
    skip_lines: usize,
    has_no_header: bool,
}

struct Texts {
    columns: Vec<StringRecord>,
    /// The line that each row starts on.
    lines: Vec<usize>,
    decimal_mark: char,
}

impl Cells for Texts {
    fn rows(&self) -> usize {
        self.lines.len()
    }

    fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        Cell::Text(&self.columns[column][row], self.decimal_mark)
    }

    fn place(&self, row: usize) -> String {
        format!("line {}", self.lines[row])
    }

    fn hint(&self) -> &'static str {
        ": if those are not its names, see `skip_lines`, `delimiter` and `without_header` of `Csv`"
    }
}

impl Table {
    /// Reads a CSV file whose first line has the names. That line also shows the delimiter: a tab,
    /// a semicolon, a bar or a comma.
    #[doc(alias = "read_csv")]
    pub fn from_csv(path: impl AsRef<Path>) -> Result<Table> {
        Csv::new().read(path)
    }
}

impl Csv {
    /// The settings of [`Table::from_csv`].
    pub fn new() -> Csv {
        Csv::default()
    }

    /// Sets the delimiter, such as `b';'`.
    #[must_use]
    pub fn delimiter(self, delimiter: u8) -> Csv {
        Csv { delimiter: Some(delimiter), ..self }
    }

    /// Whether one and a half is written `1,5`.
    #[must_use]
    pub fn decimal_comma(self, decimal_comma: bool) -> Csv {
        Csv { decimal_comma, ..self }
    }

    /// Passes over so many lines at the start, such as a title.
    #[must_use]
    pub fn skip_lines(self, skip_lines: usize) -> Csv {
        Csv { skip_lines, ..self }
    }

    /// Takes the first line as data. The columns are then named `0`, `1` and so on.
    #[must_use]
    pub fn without_header(self) -> Csv {
        Csv { has_no_header: true, ..self }
    }

    /// Reads a file in UTF-8, or in UTF-16 with a byte order mark.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Table> {
        let path = path.as_ref();
        let bytes = std::fs::read(path).map_err(file::unreadable(path))?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        let is_binary = is_malformed || text.contains('\0');
        let known = file::recognise(&bytes[..bytes.len().min(file::MAGIC_BYTES)]);
        let parsed = match known {
            _ if is_binary && bytes.starts_with(b"PK") => {
                Err("is not CSV: it is a zip archive, such as an Excel workbook".into())
            }
            Some(_) if is_binary || file::is_lfs_pointer(&bytes) || text.starts_with('<') => {
                Err(file::is_not("CSV", &bytes))
            }
            _ if is_binary => {
                let before = text.split(['\u{fffd}', '\0']).next().unwrap_or_default();
                Err(format!(
                    "is not UTF-8 at line {}: save it in that encoding",
                    before.split('\n').count()
                ))
            }
            _ => self.parse(&text.replace("\r\n", "\n").replace('\r', "\n")),
        };
        let (names, texts) = parsed.map_err(|cause| Error::file(path, cause))?;
        Ok(Table { path: path.into(), names, cells: Box::new(texts) })
    }

    fn parse(&self, text: &str) -> Result<(Vec<String>, Texts), String> {
        let skipped: usize = text.split_inclusive('\n').take(self.skip_lines).map(str::len).sum();
        let (mut body, mut delimiter) = (&text[skipped..], self.delimiter);
        // Excel's way to name the delimiter.
        if let [b's', b'e', b'p', b'=', named, b'\n', ..] = *body.as_bytes() {
            (body, delimiter) = (&body[6..], delimiter.or(Some(named)));
        }
        let reader = |delimiter| {
            ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(body.as_bytes())
        };
        let first = body.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let unquoted = String::from_iter(first.split('"').step_by(2));
        let is_candidate = |it: &u8| {
            unquoted.as_bytes().contains(it)
                && !(self.decimal_comma && self.has_no_header && *it == b',')
        };
        // Of those in the first line, the one by which the next lines have as many fields.
        let is_even = |&it: &u8| {
            let counts =
                Vec::from_iter(reader(it).records().flatten().take(10).map(|record| record.len()));
            counts.iter().all(|&count| count == counts[0])
        };
        let candidates = || DELIMITERS.into_iter().filter(is_candidate);
        let fallback = if self.decimal_comma { b';' } else { b',' };
        let delimiter = delimiter
            .or_else(|| candidates().find(is_even).or(candidates().next_back()))
            .unwrap_or(fallback);

        let decimal_mark = if self.decimal_comma { ',' } else { '.' };
        let mut texts = Texts { columns: Vec::new(), lines: Vec::new(), decimal_mark };
        let (mut reader, mut record, mut names) =
            (reader(delimiter), StringRecord::new(), Vec::new());
        let (mut end, mut next_line) = (0, text[..text.len() - body.len()].split('\n').count());
        while reader
            .read_record(&mut record)
            .map_err(|error| format!("cannot be read as CSV: {error}"))?
        {
            let raw = &body[std::mem::replace(&mut end, reader.position().byte() as usize)..end];
            let line = next_line + raw.len() - raw.trim_start_matches('\n').len();
            next_line += raw.matches('\n').count();
            if record.iter().any(|field| field.contains('\n')) && raw.matches('"').count() % 2 == 1
            {
                return Err(format!("line {line} opens a quote that is not closed"));
            }
            let filled = (0..record.len()).rfind(|&at| !record[at].trim().is_empty());
            let Some(last) = filled else { continue };
            if names.is_empty() {
                texts.columns = vec![StringRecord::new(); record.len()];
                if !self.has_no_header {
                    names = record.iter().map(|name| name.trim().into()).collect();
                    continue;
                }
                names = (0..record.len()).map(|at| at.to_string()).collect();
            }
            let is_short = names.iter().skip(record.len()).any(|name: &String| !name.is_empty());
            if is_short || last >= names.len() {
                return Err(format!(
                    "line {line} has {} fields, but the first has {}: a field with a `{}` needs quotes, and a title `Csv::skip_lines`",
                    record.len(),
                    names.len(),
                    char::from(delimiter).escape_default()
                ));
            }
            for (at, column) in texts.columns.iter_mut().enumerate() {
                column.push_field(record.get(at).unwrap_or_default());
            }
            texts.lines.push(line);
        }
        // A spreadsheet may save columns that hold nothing.
        while names.last().is_some_and(String::is_empty)
            && texts.columns[names.len() - 1].as_slice().trim().is_empty()
        {
            names.pop();
        }
        if names.is_empty() { Err("is empty".into()) } else { Ok((names, texts)) }
    }
}
