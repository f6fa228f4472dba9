//! Emission: graphs and templates become Rust.

mod body;
mod render;
mod tables;
mod writer;

pub use body::Emitter;
pub(crate) use render::object;
pub use render::{Renderer, print, print_items};
pub use tables::Tables;
pub use writer::{Writer, module};
