//! Fine-tunes a published causal language model on a text file, and then continues a prompt.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin finetune -- --model HuggingFaceTB/SmolLM2-135M-Instruct --text book.txt --bits 4
//! ```

use std::process::ExitCode;

use clap::Parser;
use gradloom_examples::{finetune, run_on};

/// Fine-tunes a Llama, Mistral, Qwen2, Qwen3, SmolLM or GPT-2 on a text, and continues a prompt with it.
#[derive(Parser)]
#[command(name = "finetune", allow_negative_numbers = true)]
struct Command {
    #[command(flatten)]
    options: finetune::Options,
}

fn main() -> ExitCode {
    let Command { options } = Command::parse();
    run_on(options.device.clone(), || finetune::run(&options, None))
}
