//! TensorBoard's event files: checksummed records that each hold one `Event` message.
//!
//! The field numbers are those of `event.proto` and `summary.proto` in the `tensorboard` package.

use std::{
    io::{self, Read},
    iter,
    time::SystemTime,
};

use crc::{CRC_32_ISCSI, Crc};

const WALL_TIME: u64 = 1;
const STEP: u64 = 2;
const FILE_VERSION: u64 = 3;
const SUMMARY: u64 = 5;
const SUMMARY_VALUE: u64 = 1;
const TAG: u64 = 1;
const SIMPLE_VALUE: u64 = 2;

/// A field of a protocol buffer.
enum Field<'a> {
    Integer(u64),
    Fixed64([u8; 8]),
    Bytes(&'a [u8]),
    Fixed32([u8; 4]),
}

/// The record that a file starts with.
pub(super) fn opening(time: SystemTime) -> Vec<u8> {
    record(&message([wall_time(time), (FILE_VERSION, Field::Bytes(b"brain.Event:2"))]))
}

/// The record of one number.
pub(super) fn scalar(time: SystemTime, name: &str, step: usize, number: f32) -> Vec<u8> {
    let value = message([
        (TAG, Field::Bytes(name.as_bytes())),
        (SIMPLE_VALUE, Field::Fixed32(number.to_le_bytes())),
    ]);
    let summary = message([(SUMMARY_VALUE, Field::Bytes(&value))]);
    let step = (STEP, Field::Integer(step as u64));
    record(&message([wall_time(time), step, (SUMMARY, Field::Bytes(&summary))]))
}

/// Gives `found` the name, the step and the number of each scalar in a file. A last record that is
/// not whole is passed over, as a run that is writing or was killed leaves one.
pub(super) fn read(mut file: impl Read, mut found: impl FnMut(&str, usize, f32)) -> io::Result<()> {
    let mut checked = |size: u64| {
        let mut bytes = Vec::new();
        file.by_ref().take(size.saturating_add(4)).read_to_end(&mut bytes)?;
        match bytes.split_last_chunk() {
            Some((data, sum)) if data.len() as u64 == size && *sum == checksum(data) => {
                Ok(Some(data.to_vec()))
            }
            Some((data, _)) if data.len() as u64 == size => {
                Err(io::Error::new(io::ErrorKind::InvalidData, "a record's checksum is wrong"))
            }
            _ => Ok(None),
        }
    };
    while let Some(length) = checked(8)?
        && let Some(event) =
            checked(u64::from_le_bytes(length.try_into().expect("it has 8 bytes")))?
    {
        let step = match find(&event, STEP).last() {
            Some(Field::Integer(step)) => step as usize,
            _ => 0,
        };
        let values = nested(&event, SUMMARY).flat_map(|summary| nested(summary, SUMMARY_VALUE));
        for value in values {
            if let Some(name) = nested(value, TAG).last()
                && let Some(Field::Fixed32(number)) = find(value, SIMPLE_VALUE).last()
            {
                found(&String::from_utf8_lossy(name), step, f32::from_le_bytes(number));
            }
        }
    }
    Ok(())
}

fn wall_time(time: SystemTime) -> (u64, Field<'static>) {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    (WALL_TIME, Field::Fixed64(since.as_secs_f64().to_le_bytes()))
}

fn record(data: &[u8]) -> Vec<u8> {
    let length = (data.len() as u64).to_le_bytes();
    [&length[..], &checksum(&length), data, &checksum(data)].concat()
}

/// CRC-32C, masked as TensorFlow's records have it.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    static CASTAGNOLI: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CASTAGNOLI.checksum(bytes).rotate_right(15).wrapping_add(0xA282_EAD8).to_le_bytes()
}

fn message<const N: usize>(fields: [(u64, Field<'_>); N]) -> Vec<u8> {
    let encode = |(number, field): (u64, Field<'_>)| {
        let (wire_type, payload) = match field {
            Field::Integer(integer) => (0, varint(integer)),
            Field::Fixed64(bytes) => (1, bytes.into()),
            Field::Bytes(bytes) => (2, [&varint(bytes.len() as u64), bytes].concat()),
            Field::Fixed32(bytes) => (5, bytes.into()),
        };
        [varint(number << 3 | wire_type), payload].concat()
    };
    fields.into_iter().flat_map(encode).collect()
}

fn varint(mut integer: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while integer >= 0x80 {
        bytes.push(integer as u8 | 0x80);
        integer >>= 7;
    }
    bytes.push(integer as u8);
    bytes
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let digits = bytes.split_off(..=bytes.iter().position(|byte| byte & 0x80 == 0)?)?;
    Some(digits.iter().rfold(0, |integer, byte| integer << 7 | u64::from(byte & 0x7f)))
}

/// The fields of a message that have this number.
fn find(mut bytes: &[u8], wanted: u64) -> impl Iterator<Item = Field<'_>> {
    let fields = iter::from_fn(move || {
        let key = take_varint(&mut bytes)?;
        let field = match key & 7 {
            0 => Field::Integer(take_varint(&mut bytes)?),
            1 => Field::Fixed64(bytes.split_off(..8)?.try_into().ok()?),
            2 => {
                let size = take_varint(&mut bytes)?.try_into().ok()?;
                Field::Bytes(bytes.split_off(..size)?)
            }
            5 => Field::Fixed32(bytes.split_off(..4)?.try_into().ok()?),
            _ => return None,
        };
        Some((key >> 3, field))
    });
    fields.filter_map(move |(number, field)| (number == wanted).then_some(field))
}

/// The same, for fields that are texts or messages.
fn nested(bytes: &[u8], wanted: u64) -> impl Iterator<Item = &[u8]> {
    find(bytes, wanted).filter_map(|field| match field {
        Field::Bytes(bytes) => Some(bytes),
        _ => None,
    })
}
