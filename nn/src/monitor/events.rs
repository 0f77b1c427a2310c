//! TensorBoard's `Event` messages, of which each record of a file holds one.
//!
//! The field numbers are those of `event.proto` and `summary.proto` in the `tensorboard` package.

use std::{borrow::Cow, iter, time::SystemTime};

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

/// The event that a file starts with.
///
/// In a file of version 1, TensorBoard's Python loader drops a name's later steps when the name steps
/// back, as its fast loader does in any file. In version 2 it drops those of all names at once, which
/// is wrong where one counts steps and another epochs.
pub(super) fn opening(time: SystemTime) -> Vec<u8> {
    message([wall_time(time), (FILE_VERSION, Field::Bytes(b"brain.Event:1"))])
}

/// The event to write before a number at `step`, so that the number replaces those of its name from
/// that step on. TensorBoard's Python loader detects a step back only by comparing with the event
/// just before, so this is an empty event at a later step.
pub(super) fn rewind(time: SystemTime, step: usize) -> Vec<u8> {
    let further = (STEP, Field::Integer((step as u64).saturating_add(1)));
    message([wall_time(time), further, (SUMMARY, Field::Bytes(&[]))])
}

/// The event of one number.
pub(super) fn scalar(time: SystemTime, name: &str, step: usize, number: f32) -> Vec<u8> {
    let value = message([
        (TAG, Field::Bytes(name.as_bytes())),
        (SIMPLE_VALUE, Field::Fixed32(number.to_le_bytes())),
    ]);
    let summary = message([(SUMMARY_VALUE, Field::Bytes(&value))]);
    let step = (STEP, Field::Integer(step as u64));
    message([wall_time(time), step, (SUMMARY, Field::Bytes(&summary))])
}

/// The name, the step and the number of each scalar in an event.
pub(super) fn scalars(event: &[u8]) -> impl Iterator<Item = (Cow<'_, str>, usize, f32)> {
    let step = match find(event, STEP).last() {
        Some(Field::Integer(step)) => step as usize,
        _ => 0,
    };
    let values = nested(event, SUMMARY).flat_map(|summary| nested(summary, SUMMARY_VALUE));
    values.filter_map(move |value| {
        let name = String::from_utf8_lossy(nested(value, TAG).last()?);
        let Field::Fixed32(number) = find(value, SIMPLE_VALUE).last()? else { return None };
        Some((name, step, f32::from_le_bytes(number)))
    })
}

fn wall_time(time: SystemTime) -> (u64, Field<'static>) {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    (WALL_TIME, Field::Fixed64(since.as_secs_f64().to_le_bytes()))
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
