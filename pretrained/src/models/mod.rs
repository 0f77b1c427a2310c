//! The architectures. Each is a plain module, whose fields have the names of transformers' checkpoints.

mod bert;
mod causal;
mod gpt2;
mod llama;
mod resnet;
mod t5;
mod timm;
mod vit;
mod whisper;

pub use bert::{Bert, BertClassifier, BertMaskedLm, BertTokenClassifier};
pub use causal::CausalLm;
pub use gpt2::Gpt2;
pub use llama::Llama;
pub use resnet::{ResNet, ResNetClassifier};
pub use t5::T5;
pub use timm::TimmResNet18;
pub use vit::{Vit, VitClassifier};
pub use whisper::{LogMel, Transcription, Whisper};
