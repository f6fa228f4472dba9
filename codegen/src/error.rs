//! What can go wrong in generation.

/// A failure to generate. Nothing has been written.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A template does not parse or render, or what it renders is not Rust.
    #[error("cannot expand templates/{template} for {subject}:\n{message}")]
    Template {
        /// The template's path in its package.
        template: String,
        /// The op, type and ISA that it was expanded for.
        subject: String,
        /// The cause, with its line.
        message: String,
    },
    /// A definition panicked, or needs something that does not exist.
    #[error("{place}: cannot generate {subject}: {message}")]
    Definition {
        /// The definition's file and line.
        place: String,
        /// The op, type and ISA that it was run for.
        subject: String,
        /// The cause.
        message: String,
    },
    /// A kernel of a [`Build`](crate::Build) has a bad name, formula or option.
    #[error("{place}: kernel {name:?}: {message}")]
    Kernel {
        /// The file, line and column of the call that added it.
        place: String,
        /// Its name.
        name: String,
        /// The cause, with its place in the formula if that is text.
        message: String,
    },
    /// The output cannot be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: std::path::PathBuf,
        /// What the system reported.
        cause: std::io::Error,
    },
    /// The tuning file picks something that is not generated.
    #[error("codegen/tuning.toml: {0}")]
    Tuning(String),
}

/// The same as `Display`, so that `?` in a build script's `main` prints a readable message.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

/// The result of generation.
pub type Result<T, E = Error> = std::result::Result<T, E>;
