//! Tables from Parquet files.

use std::{fs::File, path::Path, slice::IterMut};

use gradloom_ops::{Error, Result};
use parquet::{
    basic::{ConvertedType, Repetition},
    errors::ParquetError,
    file::reader::{FileReader, SerializedFileReader},
    record::Field,
    schema::types::Type,
};

use super::{Cell, Cells, Table};
use crate::file;

/// The fields of each column.
struct Columns(Vec<Vec<Field>>);

fn cell(field: &Field) -> Cell<'_> {
    match *field {
        Field::Null => Cell::Missing,
        Field::Bool(it) => Cell::Integer(it.into()),
        Field::Byte(it) => Cell::Integer(it.into()),
        Field::Short(it) => Cell::Integer(it.into()),
        Field::Int(it) => Cell::Integer(it.into()),
        Field::Long(it) => Cell::Integer(it.into()),
        Field::UByte(it) => Cell::Integer(it.into()),
        Field::UShort(it) => Cell::Integer(it.into()),
        Field::UInt(it) => Cell::Integer(it.into()),
        Field::ULong(it) => Cell::Integer(it.into()),
        Field::Float16(it) => Cell::Float(it.into()),
        Field::Float(it) => Cell::Float(it.into()),
        Field::Double(it) => Cell::Float(it),
        Field::Decimal(_) => {
            field.to_string().parse().map_or(Cell::Other("a damaged decimal"), Cell::Float)
        }
        Field::Str(ref text) => Cell::Text(text, '.'),
        Field::Bytes(ref bytes) => Cell::Bytes(bytes.data()),
        Field::ListInternal(ref list) => Cell::List(list.elements().iter().map(cell).collect()),
        Field::Group(_) | Field::MapInternal(_) => Cell::Other("a struct or a map"),
        _ => Cell::Other("a date or a time"),
    }
}

impl Cells for Columns {
    fn rows(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }

    fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        cell(&self.0[column][row])
    }

    fn place(&self, row: usize) -> String {
        format!("row {row}")
    }
}

fn is_struct(field: &Type) -> bool {
    let info = field.get_basic_info();
    let is_repeated = info.has_repetition() && info.repetition() == Repetition::REPEATED;
    field.is_group() && !is_repeated && info.converted_type() == ConvertedType::NONE
}

/// The names of the columns in a struct. The fields of an inner one get dotted names.
fn names(group: &Type) -> Vec<String> {
    let of_field = |field: &Type| match is_struct(field) {
        true => names(field).iter().map(|name| format!("{}.{name}", field.name())).collect(),
        false => vec![field.name().to_owned()],
    };
    group.get_fields().iter().flat_map(|field| of_field(field)).collect()
}

/// Adds a struct's fields to their columns. Those of a missing struct are missing.
fn distribute(group: &Type, value: Field, columns: &mut IterMut<'_, Vec<Field>>) {
    let mut values =
        if let Field::Group(row) = value { row.into_columns() } else { Vec::new() }.into_iter();
    for field in group.get_fields() {
        let value = values.next().map_or(Field::Null, |(_, value)| value);
        match is_struct(field) {
            true => distribute(field, value, columns),
            false => columns.next().expect("each name has a column").push(value),
        }
    }
}

fn read(file: File) -> Result<(Vec<String>, Columns), ParquetError> {
    let reader = SerializedFileReader::new(file)?;
    let schema = reader.metadata().file_metadata().schema();
    let names = names(schema);
    let mut columns = vec![Vec::new(); names.len()];
    for row in reader.get_row_iter(None)? {
        distribute(schema, Field::Group(row?), &mut columns.iter_mut());
    }
    Ok((names, Columns(columns)))
}

impl Table {
    /// Reads a Parquet file. The fields of a struct become columns with names such as `image.bytes`.
    #[doc(alias = "read_parquet")]
    pub fn from_parquet(path: impl AsRef<Path>) -> Result<Table> {
        let path = path.as_ref();
        let (opened, len) = file::open(path)?;
        let mut start = vec![0; len.min(file::MAGIC_BYTES as u64) as usize];
        file::read_at(&opened, &mut start, 0).map_err(file::unreadable(path))?;
        let found = file::decode(|| {
            read(opened).map_err(|error| match start.starts_with(b"PAR") {
                true => format!("cannot be read as Parquet: {error}"),
                false => file::is_not("a Parquet file", &start),
            })
        });
        let (names, columns) = found.map_err(|cause| Error::file(path, cause))?;
        Ok(Table { path: path.into(), names, cells: Box::new(columns) })
    }
}
