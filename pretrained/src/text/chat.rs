//! Chats as tokens, in which only the template can give a special token.

use std::collections::BTreeMap;

use gradloom::Result;
use minijinja::Value;
use tokenizers::AddedToken;

use super::{Tokenizer, template, tokenizer::failure};
use crate::error::{ensure, refusal};

/// One turn of a chat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// Who speaks, such as `user`.
    pub role: String,
    /// What is said.
    pub content: String,
}

impl Message {
    /// A message of any role.
    pub fn new(role: impl Into<String>, content: impl Into<String>) -> Message {
        Message { role: role.into(), content: content.into() }
    }

    /// The instructions at the start of a chat.
    pub fn system(content: impl Into<String>) -> Message {
        Message::new("system", content)
    }

    /// What the user says.
    pub fn user(content: impl Into<String>) -> Message {
        Message::new("user", content)
    }

    /// What the model has answered.
    pub fn assistant(content: impl Into<String>) -> Message {
        Message::new("assistant", content)
    }
}

/// What a chat template is told beside the messages.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ChatOptions {
    variables: BTreeMap<String, Value>,
}

impl ChatOptions {
    /// The options for asking the model to answer.
    pub fn new() -> ChatOptions {
        ChatOptions::default()
    }

    /// Whether the text ends with the start of the assistant's turn, as it does by default. Turn it off to train on a chat.
    pub fn add_generation_prompt(self, add: bool) -> ChatOptions {
        self.flag("add_generation_prompt", add)
    }

    /// Sets a truth value that the template reads, such as `enable_thinking`.
    pub fn flag(mut self, name: &str, value: bool) -> ChatOptions {
        self.variables.insert(name.into(), value.into());
        self
    }

    /// Sets a text that the template reads, such as `date_string`.
    pub fn text(mut self, name: &str, value: &str) -> ChatOptions {
        self.variables.insert(name.into(), value.into());
        self
    }
}

impl Tokenizer {
    /// The text that the model's template makes of a chat. To encode that would let a message
    /// forge special tokens, which [`encode_chat`](Tokenizer::encode_chat) does not.
    pub fn render_chat(&self, messages: &[Message], options: &ChatOptions) -> Result<String> {
        let source = self.template.as_ref();
        let source = source.ok_or_else(|| refusal!("the tokenizer has no chat template"))?;
        ensure!(!messages.is_empty(), "the chat has no messages");
        let turns = messages.iter().map(|Message { role, content }| {
            Value::from_pairs([("role", role.as_str()), ("content", content.as_str())])
        });
        let mut variables = BTreeMap::from_iter([
            ("add_generation_prompt".to_owned(), Value::from(true)),
            ("tools".to_owned(), Value::from(())),
            ("documents".to_owned(), Value::from(())),
        ]);
        variables.extend(self.named.iter().map(|(name, token)| (name.clone(), token.into())));
        variables.extend(options.variables.clone());
        variables.insert("messages".into(), turns.collect());
        template::render(source, variables)
    }

    /// The tokens of a chat that the model is to answer. A message stays text, even if it spells a special token.
    pub fn encode_chat(&self, messages: &[Message]) -> Result<Vec<u32>> {
        self.encode_chat_with(messages, &ChatOptions::new())
    }

    /// [`encode_chat`](Tokenizer::encode_chat) with options.
    pub fn encode_chat_with(
        &self,
        messages: &[Message],
        options: &ChatOptions,
    ) -> Result<Vec<u32>> {
        let mut special = Vec::from_iter(self.inner.get_added_tokens_decoder());
        special.retain(|(_, token)| token.special && !token.content.is_empty());
        // The longest come first, as one may hold another.
        special.sort_by_key(|(id, token)| (std::cmp::Reverse(token.content.len()), *id));
        let texts = || messages.iter().flat_map(|message| [&message.role, &message.content]);
        let plain = self.render_chat(messages, options)?;
        if !texts().any(|text| special.iter().any(|(_, token)| text.contains(&token.content))) {
            return self.encode_plain(&plain);
        }

        // Each special token gets two stand-ins, which are characters for private use that the chat
        // lacks. The first hides it in the messages while the template runs. The second marks it
        // where the template has written it, and is all that the tokenizer then takes for it.
        let is_free = |c: &char| !plain.contains(*c) && self.token(&c.to_string()).is_none();
        let free = ('\u{F0000}'..='\u{10FFFD}').filter(is_free).map(String::from);
        let free = Vec::from_iter(free.take(2 * special.len()));
        ensure!(
            free.len() == 2 * special.len(),
            "the chat has too many characters for private use"
        );
        let (hidden, marked) = free.split_at(special.len());
        let spelled = Vec::from_iter(special.iter().map(|(_, token)| token.content.clone()));
        let hide = |message: &Message| {
            let [role, content] = [&message.role, &message.content];
            Message::new(replace(role, &spelled, hidden), replace(content, &spelled, hidden))
        };
        let text = self.render_chat(&Vec::from_iter(messages.iter().map(hide)), options)?;
        let text = replace(&replace(&text, &spelled, marked), hidden, &spelled);

        let mut tokenizer = self.inner.clone();
        tokenizer.set_encode_special_tokens(true);
        let stand_ins = special.iter().zip(marked).map(|((_, token), mark)| AddedToken {
            content: mark.clone(),
            special: false,
            ..token.clone()
        });
        tokenizer.add_tokens(stand_ins).map_err(failure)?;
        let marks = marked.iter().map(|mark| tokenizer.token_to_id(mark));
        let original = BTreeMap::from_iter(marks.zip(special.iter().map(|(id, _)| *id)));
        let encoded = tokenizer.encode_fast(text, false).map_err(failure)?;
        let mut tokens = Vec::new();
        for &id in encoded.get_ids() {
            // Some vocabularies list their special tokens as ordinary pieces too.
            let forged = special.iter().find(|(own, _)| *own == id);
            match forged.filter(|_| Some(id) != self.named_token("unk_token")) {
                Some((_, token)) => tokens.extend(self.spell_out(&token.content)?),
                None => tokens.push(original.get(&Some(id)).copied().unwrap_or(id)),
            }
        }
        Ok(tokens)
    }

    /// The tokens of a text, one character at a time.
    fn spell_out(&self, text: &str) -> Result<Vec<u32>> {
        let mut tokens = Vec::new();
        for character in text.chars() {
            let pieces =
                tokenizers::Model::tokenize(self.inner.get_model(), &character.to_string());
            tokens.extend(pieces.map_err(failure)?.iter().map(|piece| piece.id));
        }
        Ok(tokens)
    }
}

/// The text with each of `old` replaced by its partner in `new`.
fn replace(text: &str, old: &[String], new: &[String]) -> String {
    old.iter().zip(new).fold(text.into(), |text, (old, new)| text.replace(old, new))
}
