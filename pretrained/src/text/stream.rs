//! Decoding tokens as they come.

use gradloom::Result;

use super::Tokenizer;

/// Turns tokens into text one at a time. It holds back a character until all its bytes have come,
/// and keeps the spaces that depend on the token before.
#[derive(Clone, Debug)]
pub struct TextStream<'a> {
    tokenizer: &'a Tokenizer,
    /// The tokens of the last piece of text, and then those that have given none yet.
    tokens: Vec<u32>,
    given: usize,
}

impl Tokenizer {
    /// A stream for the tokens of one answer.
    pub fn stream(&self) -> TextStream<'_> {
        TextStream { tokenizer: self, tokens: Vec::new(), given: 0 }
    }
}

impl TextStream<'_> {
    fn pending(&self) -> Result<String> {
        let before = self.tokenizer.decode(&self.tokens[..self.given])?;
        match self.tokenizer.decode(&self.tokens)?.strip_prefix(&before) {
            Some(new) => Ok(new.into()),
            // Bytes that are not yet a character can make a decoder replace the run of bytes before them.
            None => self.tokenizer.decode(&self.tokens[self.given..]),
        }
    }

    /// The text that this token completes, which may be empty.
    pub fn push(&mut self, token: u32) -> Result<String> {
        self.tokens.push(token);
        let new = self.pending()?;
        if new.is_empty() || new.ends_with(char::REPLACEMENT_CHARACTER) {
            return Ok(String::new());
        }
        // The context must give some text alone, or a decoder would strip the next token's space.
        if !self.tokenizer.decode(&self.tokens[self.given..])?.is_empty() {
            self.tokens.drain(..self.given);
        }
        self.given = self.tokens.len();
        Ok(new)
    }

    /// What is still held back, with U+FFFD for an incomplete character.
    pub fn finish(self) -> Result<String> {
        self.pending()
    }
}
