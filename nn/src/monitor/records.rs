//! The records of an event file: a length and its checksum, then the data and theirs.

use std::{
    fs::File,
    io::{self, Write},
    iter,
};

use crc::{CRC_32_ISCSI, Crc};

/// Adds records to a file. TensorBoard reads nothing after a torn record, and may have seen its first
/// part already, so one that the disk took only in part is finished before the next.
pub(super) struct Appender {
    file: File,
    unwritten: Vec<u8>,
}

impl Appender {
    pub fn new(file: File) -> Appender {
        Appender { file, unwritten: Vec::new() }
    }

    pub fn append(&mut self, data: &[u8]) -> io::Result<()> {
        self.finish()?;
        let length = (data.len() as u64).to_le_bytes();
        self.unwritten = [&length[..], &checksum(&length), data, &checksum(data)].concat();
        self.finish()
    }

    /// Writes what is left of the last record.
    pub fn finish(&mut self) -> io::Result<()> {
        while !self.unwritten.is_empty() {
            match self.file.write(&self.unwritten) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => drop(self.unwritten.drain(..count)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Leaves the rest of the last record to another process.
    pub fn forget_unwritten(&mut self) {
        self.unwritten.clear();
    }
}

/// The data of each whole record in a file. Whatever lies between them is passed over, such as a torn
/// record, or the zeros that a loss of power leaves.
pub(super) fn whole_records(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let (data, rest) = (0..file.len()).find_map(|start| first_record(&file[start..]))?;
        file = rest;
        Some(data)
    })
}

/// The data of the record that these bytes start with, and what follows it.
fn first_record(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = checked(bytes, 8)?;
    checked(rest, u64::from_le_bytes(length.try_into().ok()?).try_into().ok()?)
}

fn checked(bytes: &[u8], size: usize) -> Option<(&[u8], &[u8])> {
    let (data, rest) = bytes.split_at_checked(size)?;
    let (sum, rest) = rest.split_first_chunk()?;
    (*sum == checksum(data)).then_some((data, rest))
}

/// CRC-32C, masked as TensorFlow's records have it.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    static CASTAGNOLI: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CASTAGNOLI.checksum(bytes).rotate_right(15).wrapping_add(0xA282_EAD8).to_le_bytes()
}
