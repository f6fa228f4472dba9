//! Sentence embeddings from a BERT encoder, with all of the arithmetic done by ukernel.

mod model;
mod pooling;
mod tokens;
mod weights;

pub use example_common::{Files, Profile, Workspace};
pub use model::{Model, scale_to_unit_length};
pub use tokens::{Tokenizer, Tokens};

/// The model that this example is written for.
pub const DEFAULT_MODEL: &str = "sentence-transformers/all-MiniLM-L6-v2";
