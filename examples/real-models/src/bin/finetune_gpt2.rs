//! `finetune` for GPT-2 alone.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin finetune_gpt2 -- --text book.txt --lora
//! ```

use std::process::ExitCode;

use clap::Parser;
use gradloom_examples::{finetune, run_on};

/// Fine-tunes a GPT-2 on a text, and continues a prompt with it.
#[derive(Parser)]
#[command(name = "finetune_gpt2", allow_negative_numbers = true)]
struct Command {
    #[command(flatten)]
    options: finetune::Options,
}

fn main() -> ExitCode {
    let Command { options } = Command::parse();
    run_on(options.device.clone(), || finetune::run(&options, Some("gpt2")))
}
