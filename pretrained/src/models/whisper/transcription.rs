//! From sound to text: the prompt that names the language and the task, and the windows of a long recording.

use gradloom::{Result, prelude::*};

use super::{LogMel, Whisper};
use crate::{
    Config, Tokenizer, Tokens,
    error::{ensure, refusal},
    generation::Generation,
};

/// What [`Whisper::transcribe`] is to do.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Transcription {
    language: Option<String>,
    translate: bool,
    generation: Option<Generation>,
}

impl Transcription {
    /// Finds the language, and writes down what is said in it.
    pub fn new() -> Transcription {
        Transcription::default()
    }

    /// Sets the language that is spoken, as a code such as `de`.
    pub fn language(self, code: &str) -> Transcription {
        Transcription { language: Some(code.into()), ..self }
    }

    /// Whether the text is translated into English.
    pub fn translate(self, translate: bool) -> Transcription {
        Transcription { translate, ..self }
    }

    /// Replaces the model's [published](Generation::published) settings of generation.
    pub fn generation(self, generation: Generation) -> Transcription {
        Transcription { generation: Some(generation), ..self }
    }
}

fn needed(settings: &Config, key: &str) -> Result<u32> {
    let token = settings.whole(key, 0..=u32::MAX as usize)?;
    token.map(|token| token as u32).ok_or_else(|| settings.invalid(key, "a token"))
}

fn table(settings: &Config, key: &str) -> Result<Config> {
    settings.section(key)?.ok_or_else(|| settings.invalid(key, "a table of tokens"))
}

impl Whisper {
    /// The text of a recording `[samples]` or `[channels, samples]`, at the model's sample rate.
    ///
    /// A long one is cut into the model's windows, so a word across a cut may be lost. The language
    /// is that of the first window.
    pub fn transcribe(
        &self,
        sound: &Tensor,
        sample_rate: u32,
        tokenizer: &Tokenizer,
        options: &Transcription,
    ) -> Result<String> {
        let log_mel = LogMel::new(&self.config)?;
        let wanted = log_mel.sample_rate();
        ensure!(sample_rate == wanted, "the sound is at {sample_rate} Hz, but must be at {wanted}");
        ensure!(
            matches!(sound.ndim(), 1 | 2) && sound.numel() > 0 && sound.dtype().is_float(),
            "the sound is {}{:?}, but must be floats [samples] or [channels, samples], and at least one",
            sound.dtype(),
            sound.shape()
        );
        let generation = options.generation.clone();
        let generation = generation.map_or_else(|| Generation::published(&self.config), Ok)?;
        let sound = if sound.ndim() == 2 { sound.mean(0) } else { sound.clone() };
        let (mut prompt, mut text) = (Vec::new(), String::new());
        for window in sound.split(log_mel.window(), 0) {
            let memory = no_grad(|| self.encode(&log_mel.forward(&window.unsqueeze(0))?))?;
            if prompt.is_empty() {
                prompt = self.prompt(&memory, options)?;
            }
            let prompts = std::slice::from_ref(&prompt);
            let tokens = self.generate(&memory, prompts, &generation)?;
            text += &tokenizer.decode(&tokens[0])?;
        }
        Ok(text.trim().into())
    }

    /// The tokens that an answer follows, which name the language and the task. Unless the options
    /// have a language, it finds that of the first row of the [encoded](Whisper::encode) sound.
    pub fn prompt(&self, memory: &Tensor, options: &Transcription) -> Result<Vec<u32>> {
        let (settings, mut prompt) = (self.config.generation(), vec![self.start_token as u32]);
        if settings.flag("is_multilingual", settings.get("lang_to_id").is_some())? {
            let languages = table(settings, "lang_to_id")?;
            prompt.push(match options.language.as_deref().or(settings.text("language")?) {
                Some(code) => {
                    let key =
                        format!("<|{}|>", code.trim_start_matches("<|").trim_end_matches("|>"));
                    ensure!(
                        languages.has(&key),
                        "the model knows no language with the code `{code}`"
                    );
                    needed(&languages, &key)?
                }
                None => self.detect_language(memory, &languages)?,
            });
            let usual = settings.text("task")?.unwrap_or("transcribe");
            let task = if options.translate { "translate" } else { usual };
            prompt.push(needed(&table(settings, "task_to_id")?, task)?);
        } else {
            let is_english = options.language.as_deref().is_none_or(|code| code == "en");
            ensure!(is_english && !options.translate, "the model knows only English");
        }
        prompt.push(needed(settings, "no_timestamps_token_id")?);
        Ok(prompt)
    }

    fn detect_language(&self, memory: &Tensor, languages: &Config) -> Result<u32> {
        let start = Tokens::pad_left(&[[self.start_token as u32]], 0)?;
        let features = no_grad(|| self.decode(&start, &ops::narrow(memory, 0, 0, 1)?, None))?;
        let logits =
            no_grad(|| self.proj_out.forward(&features)).cast(DType::F32).try_to_vec::<f32>()?;
        let tokens =
            languages.keys().map(|key| needed(languages, key)).collect::<Result<Vec<_>>>()?;
        let scored =
            tokens.into_iter().filter_map(|token| Some((token, logits.get(token as usize)?)));
        let best = scored.max_by(|a, b| a.1.total_cmp(b.1));
        best.map(|(token, _)| token).ok_or_else(|| refusal!("the model has no token of a language"))
    }
}
