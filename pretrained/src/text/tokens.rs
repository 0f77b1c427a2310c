//! A batch of tokens, with its padding.

use gradloom::{DType, Result, Tensor, nn, ops};

use crate::{blocks::IGNORED, error::ensure};

/// Rows of tokens as a tensor `[batch, length]`, with what transformers calls their
/// `attention_mask` and their `token_type_ids`.
#[derive(Clone, Debug)]
pub struct Tokens {
    ids: Tensor,
    mask: Option<Tensor>,
    types: Option<Tensor>,
    /// The length of the rows that these are the start of.
    full_length: usize,
}

impl Tokens {
    /// The tokens of a tensor of integers, with no padding.
    pub fn new(ids: Tensor) -> Result<Tokens> {
        ensure!(
            ids.ndim() == 2 && ids.numel() > 0 && ids.dtype().is_integer(),
            "the tokens are {}{:?}, but must be integers [batch, length], and at least one",
            ids.dtype(),
            ids.shape()
        );
        Ok(Tokens { full_length: ids.size(1), ids, mask: None, types: None })
    }

    /// Rows of tokens, of which the shorter are filled up with `pad` at their ends.
    pub fn pad_right(rows: &[impl AsRef<[u32]>], pad: u32) -> Result<Tokens> {
        Tokens::padded(rows, pad, false)
    }

    /// Rows of tokens, of which the shorter are filled up with `pad` at their starts, as generation needs.
    pub fn pad_left(rows: &[impl AsRef<[u32]>], pad: u32) -> Result<Tokens> {
        Tokens::padded(rows, pad, true)
    }

    fn padded(rows: &[impl AsRef<[u32]>], pad: u32, on_left: bool) -> Result<Tokens> {
        let rows = Vec::from_iter(rows.iter().map(AsRef::as_ref));
        ensure!(!rows.is_empty(), "there are no rows of tokens");
        ensure!(rows.iter().all(|row| !row.is_empty()), "a row of tokens is empty");
        let length = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut ids = vec![i64::from(pad); rows.len() * length];
        let mut mask = vec![false; ids.len()];
        for (number, row) in rows.iter().enumerate() {
            let start = number * length + if on_left { length - row.len() } else { 0 };
            for (place, &token) in (start..).zip(*row) {
                (ids[place], mask[place]) = (token.into(), true);
            }
        }
        let shape = [rows.len(), length];
        let tokens = Tokens::new(Tensor::try_from_slice(&ids, shape)?)?;
        if mask.contains(&false) {
            return tokens.with_mask(&Tensor::try_from_slice(&mask, shape)?);
        }
        Ok(tokens)
    }

    fn check_like(&self, what: &str, other: &Tensor) -> Result<()> {
        let (own, given) = (self.ids.shape(), other.shape());
        ensure!(own == given, "the tokens are {own:?}, but their {what} {given:?}");
        Ok(())
    }

    /// The same tokens, with padding where `mask` is 0 or false.
    pub fn with_mask(self, mask: &Tensor) -> Result<Tokens> {
        self.check_like("mask is", mask)?;
        Ok(Tokens { mask: Some(ops::cast(mask, DType::Bool)?), ..self })
    }

    /// The same tokens, with the number of the text that each is from, for BERT's pairs of texts.
    pub fn with_types(self, types: &Tensor) -> Result<Tokens> {
        self.check_like("types are", types)?;
        Ok(Tokens { types: Some(types.clone()), ..self })
    }

    /// The tokens.
    pub fn ids(&self) -> &Tensor {
        &self.ids
    }

    /// Whether each token is a real one, if there is padding.
    pub fn mask(&self) -> Option<&Tensor> {
        self.mask.as_ref()
    }

    /// The number of the text that each token is from, if that is given.
    pub fn types(&self) -> Option<&Tensor> {
        self.types.as_ref()
    }

    /// The tokens as labels for a loss, with -100 for padding.
    pub fn labels(&self) -> Tensor {
        match &self.mask {
            Some(mask) => self.ids.cast(DType::I64).where_cond(mask, IGNORED),
            None => self.ids.clone(),
        }
    }

    /// The tokens on the device of the table that they are looked up in, or an error if that lacks one.
    pub fn for_table(&self, table: &nn::Embedding) -> Result<Tokens> {
        let moved = |tensor: &Tensor| ops::to_device(tensor, table.weight.device());
        let ids = moved(&self.ids)?;
        // The lookup checks the tokens, and is dropped before it is computed.
        ops::embedding(&table.weight.detach(), &ids).map_err(|error| error.about("the tokens"))?;
        Ok(Tokens {
            ids,
            mask: self.mask.as_ref().map(moved).transpose()?,
            types: self.types.as_ref().map(moved).transpose()?,
            full_length: self.full_length,
        })
    }

    /// All tokens but the last of each row, whose prediction a loss has no use for.
    pub(crate) fn without_last(&self) -> Tokens {
        let cut = |tensor: &Tensor| tensor.narrow(1, 0, tensor.size(1) - 1);
        Tokens {
            ids: cut(&self.ids),
            mask: self.mask.as_ref().map(cut),
            types: self.types.as_ref().map(cut),
            full_length: self.full_length,
        }
    }

    /// The length before [`without_last`](Tokens::without_last), which some rotary scalings follow.
    pub(crate) fn full_length(&self) -> usize {
        self.full_length
    }
}
