//! One cell of a table, and what it can be taken as.

use std::borrow::Cow;

use gradloom_ops::DType;

/// How spreadsheets, pandas, R and databases write that a number is missing, in lower case.
const MISSING: [&str; 8] = ["", "na", "n/a", "#n/a", "nan", "null", "none", "<na>"];

/// The most characters of a cell that an error shows.
const SHOWN: usize = 40;

#[derive(Clone)]
#[cfg_attr(not(feature = "parquet"), expect(dead_code, reason = "a CSV file holds only text"))]
pub(super) enum Cell<'a> {
    Missing,
    Integer(i128),
    Float(f64),
    /// With the decimal mark of any number in it.
    Text(&'a str, char),
    Bytes(&'a [u8]),
    List(Vec<Cell<'a>>),
    /// What it is, such as "a date".
    Other(&'static str),
}

impl<'a> Cell<'a> {
    fn is_not(&self, wanted: &str) -> String {
        let own = match self {
            Cell::Missing => return format!("the value is missing, but must be {wanted}"),
            Cell::Integer(number) => number.to_string(),
            Cell::Float(number) => number.to_string(),
            Cell::Text(text, _) => format!("{:?}", String::from_iter(text.chars().take(SHOWN))),
            Cell::Bytes(_) => "a string of bytes".into(),
            Cell::List(_) => "a list".into(),
            Cell::Other(kind) => kind.to_string(),
        };
        format!("{own} is not {wanted}")
    }

    /// The same with a text taken as a number.
    fn parsed(&self) -> Result<Cell<'a>, String> {
        let &Cell::Text(text, mark) = self else { return Ok(self.clone()) };
        let text = text.trim();
        let is = |word: &str| text.eq_ignore_ascii_case(word);
        if MISSING.into_iter().any(is) {
            return Ok(Cell::Missing);
        } else if is("true") || is("false") {
            return Ok(Cell::Integer(is("true").into()));
        } else if let Ok(integer) = text.parse() {
            return Ok(Cell::Integer(integer));
        }
        let other = if mark == '.' { ',' } else { '.' };
        let plain = if mark == '.' && text.is_ascii() {
            Cow::from(text)
        } else {
            text.replace(mark, ".").replace('−', "-").into()
        };
        match (text.contains(other), plain.parse()) {
            (false, Ok(number)) => Ok(Cell::Float(number)),
            (true, _) if text.chars().all(|it| it.is_ascii_digit() || ",.+-eE".contains(it)) => {
                Err(format!(
                    "{}: the decimal mark is `{mark}` unless `Csv::decimal_comma` changes it, and digits must not be grouped",
                    self.is_not("a number")
                ))
            }
            _ => Err(self.is_not("a number")),
        }
    }

    /// A number that a float type can hold.
    pub fn float(&self, dtype: DType) -> Result<f64, String> {
        let greatest = match dtype {
            DType::F64 => f64::MAX,
            DType::F16 => 65504.0,
            _ => f32::MAX.into(),
        };
        let number = match self.parsed()? {
            Cell::Missing => f64::NAN,
            Cell::Integer(number) => number as f64,
            Cell::Float(number) => number,
            _ => return Err(self.is_not("a number")),
        };
        if number.is_finite() && number.abs() > greatest {
            Err(self.is_not(&format!("within {dtype}")))
        } else {
            Ok(number)
        }
    }

    /// A number that an integer type or `bool` holds exactly.
    pub fn integer(&self, dtype: DType) -> Result<i64, String> {
        let number = match self.parsed()? {
            Cell::Integer(number) => number,
            Cell::Float(number) if number.fract() == 0.0 => number as i128,
            Cell::Missing => return Err(Cell::Missing.is_not("a whole number")),
            _ => return Err(self.is_not("a whole number")),
        };
        let range = match dtype {
            DType::Bool => 0..2,
            DType::U8 => 0..256,
            _ => -(1 << (dtype.size().min(8) * 8 - 1))..1 << (dtype.size().min(8) * 8 - 1),
        };
        if range.contains(&number) {
            Ok(number as i64)
        } else {
            Err(self.is_not(&format!("within {dtype}")))
        }
    }

    pub fn text(&self) -> Result<Cow<'a, str>, String> {
        Ok(match *self {
            Cell::Missing => "".into(),
            Cell::Integer(number) => number.to_string().into(),
            Cell::Float(number) => number.to_string().into(),
            Cell::Text(text, _) => text.into(),
            _ => return Err(self.is_not("text")),
        })
    }

    pub fn class(&self) -> Result<String, String> {
        match self.text()?.trim() {
            "" => Err(Cell::Missing.is_not("a class")),
            class => Ok(class.into()),
        }
    }

    pub fn bytes(&self) -> Result<&'a [u8], String> {
        if let Cell::Bytes(bytes) = self {
            Ok(bytes)
        } else {
            Err(self.is_not("a string of bytes"))
        }
    }

    pub fn elements(&self) -> Result<&[Cell<'a>], String> {
        if let Cell::List(elements) = self { Ok(elements) } else { Err(self.is_not("a list")) }
    }

    /// Visits itself, or the elements of nested lists, and gives their shape.
    pub fn flatten(
        &self,
        visit: &mut dyn FnMut(&Cell<'a>) -> Result<(), String>,
    ) -> Result<Vec<usize>, String> {
        let Cell::List(elements) = self else { return visit(self).map(|()| Vec::new()) };
        let mut shapes =
            elements.iter().map(|element| element.flatten(visit)).collect::<Result<Vec<_>, _>>()?;
        shapes.dedup();
        match shapes.len() {
            0 | 1 => Ok([vec![elements.len()], shapes.concat()].concat()),
            _ => Err("its lists differ in length".into()),
        }
    }
}
