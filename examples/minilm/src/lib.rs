//! Sentence embeddings from a BERT encoder, with all of the arithmetic done by ukernel.

mod files;
mod model;
mod profile;
mod settings;
mod tokens;
mod weights;
mod workspace;

pub use files::{DEFAULT_MODEL, Files};
pub use model::{Model, scale_to_unit_length};
pub use profile::Profile;
pub use tokens::{Tokenizer, Tokens};
pub use workspace::Workspace;
