//! The types of elements in files. Integers of a type that tensors lack are widened as they are read.

use std::fmt;

use gradloom_ops::DType;

const _: () = assert!(
    cfg!(target_endian = "little"),
    "files are little-endian, and are read and written as they are"
);

/// How a file stores an element, in little-endian order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Own(DType),
    U16,
    U32,
    U64,
}

impl Encoding {
    /// Bytes that one element takes in the file.
    pub fn size(self) -> usize {
        match self {
            Self::Own(dtype) => dtype.size(),
            Self::U16 => 2,
            Self::U32 => 4,
            Self::U64 => 8,
        }
    }

    /// The type that the elements are read as.
    pub fn dtype(self) -> DType {
        match self {
            Self::Own(dtype) => dtype,
            Self::U16 => DType::I32,
            Self::U32 | Self::U64 => DType::I64,
        }
    }

    /// Converts the elements to bytes of [`dtype`](Encoding::dtype), or says why they cannot be.
    pub fn decode(self, mut bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        macro_rules! widened {
            ($narrow:ty => $wide:ty) => {{
                let narrow = bytes.as_chunks().0.iter().map(|&n| <$narrow>::from_le_bytes(n));
                narrow.flat_map(|n| <$wide>::from(n).to_le_bytes()).collect()
            }};
        }
        Ok(match self {
            Self::Own(DType::Bool) => {
                bytes.iter_mut().for_each(|byte| *byte = (*byte != 0).into());
                bytes
            }
            Self::Own(_) => bytes,
            Self::U16 => widened!(u16 => i32),
            Self::U32 => widened!(u32 => i64),
            Self::U64 => {
                let mut numbers = bytes.as_chunks().0.iter().map(|&n| u64::from_le_bytes(n));
                if let Some(number) = numbers.find(|&number| i64::try_from(number).is_err()) {
                    return Err(format!("holds {number}, which is too large for i64"));
                }
                bytes
            }
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(dtype) => dtype.fmt(f),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}
