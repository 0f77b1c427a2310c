//! A recogniser learns to read letters from frames, with no word on which frames belong to which.
//!
//! Each letter has a sound that lasts a few noisy frames. Connectionist temporal classification
//! sums over all the ways to line the frames up with the letters.
//!
//! ```text
//! cargo run --release --example ctc
//! ```

use gradloom::{Result, ops::CtcLossOptions, prelude::*};

/// The classes are the blank, which is 0, and the letters.
const CLASSES: usize = 11;
const FEATURES: usize = 12;

/// A bidirectional LSTM that scores each class at each frame.
#[derive(Module)]
pub struct Recogniser {
    lstm: nn::Lstm,
    head: nn::Linear,
}

impl Recogniser {
    /// A recogniser with `hidden` features in each direction.
    pub fn new(hidden: usize) -> Recogniser {
        Recogniser {
            lstm: nn::Lstm::new(FEATURES, hidden).bidirectional(true),
            head: nn::Linear::new(2 * hidden, CLASSES),
        }
    }

    /// Log-probabilities `[frames, batch, classes]` for padded recordings of these lengths.
    fn forward(&self, frames: &Tensor, lengths: &[usize]) -> Tensor {
        self.head.forward(&self.lstm.forward_padded(frames, lengths, None).0).log_softmax(-1)
    }

    /// The loss of reading `words` from the recordings.
    pub fn loss(&self, frames: &Tensor, lengths: &[usize], words: &[Vec<i64>]) -> Tensor {
        let (letters, counts) =
            (Tensor::new(words.concat()), Vec::from_iter(words.iter().map(Vec::len)));
        let options = CtcLossOptions::new().zero_infinity(true);
        self.forward(frames, lengths).ctc_loss_with(&letters, lengths, counts, options)
    }
}

/// Recordings of random words, their lengths, and the words.
fn speak(
    sounds: &Tensor,
    count: usize,
    random: &mut fastrand::Rng,
) -> (Tensor, Vec<usize>, Vec<Vec<i64>>) {
    let (mut spoken, mut words) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let word = Vec::from_iter((0..random.usize(2..7)).map(|_| random.i64(1..CLASSES as i64)));
        // A frame of silence follows each letter.
        let frames = word
            .iter()
            .flat_map(|&letter| std::iter::repeat_n(letter, random.usize(2..5)).chain([0]));
        spoken.push(Vec::from_iter(frames));
        words.push(word);
    }
    let lengths = Vec::from_iter(spoken.iter().map(Vec::len));
    spoken.iter_mut().for_each(|frames| frames.resize(30, 0));
    let clean = sounds.embedding(&Tensor::new(spoken).t());
    (&clean + clean.randn_like() * 0.5, lengths, words)
}

fn main() -> Result<()> {
    manual_seed(0);
    let (sounds, mut random) = (Tensor::randn([CLASSES, FEATURES]), fastrand::Rng::with_seed(0));
    let recogniser = Recogniser::new(32);
    let mut optimizer = Adam::new(recogniser.parameters()).lr(1e-2);
    for step in 1..=300 {
        let (frames, lengths, words) = speak(&sounds, 32, &mut random);
        let loss = recogniser.loss(&frames, &lengths, &words);
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        if step % 50 == 0 {
            println!("step {step}: loss {:.4}", loss.item::<f32>());
        }
    }

    // The likeliest class of each frame, without repeats and then without blanks.
    let (frames, lengths, words) = speak(&sounds, 200, &mut random);
    let best =
        no_grad(|| recogniser.forward(&frames, &lengths)).argmax(-1).t().try_to_vec::<i64>()?;
    let mut right = 0;
    for ((path, length), word) in best.chunks(frames.size(0)).zip(lengths).zip(&words) {
        let mut read = path[..length].to_vec();
        read.dedup();
        read.retain(|&class| class != 0);
        right += usize::from(read == *word);
    }
    println!("words read without a fault {:.3}", right as f64 / words.len() as f64);
    Ok(())
}
