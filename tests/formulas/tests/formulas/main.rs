//! The tests of users' fused kernels.

mod handles;
mod messages;
mod program;
mod random;
