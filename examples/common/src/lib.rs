//! What the example models share: finding their files, reading their settings, and timing their kernels.

mod files;
mod profile;
mod settings;
mod workspace;

pub use files::Files;
pub use profile::Profile;
pub use settings::Settings;
pub use workspace::Workspace;
