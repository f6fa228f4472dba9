//! The benchmark: a small core for timing and reporting, and a module for each kind of kernel.

pub mod arrays;
pub mod attention;
pub mod buffer;
pub mod elementwise;
pub mod linear;
pub mod machine;
pub mod page;
pub mod publish;
pub mod quant;
pub mod report;
pub mod rows;
pub mod timing;
pub mod tuning;

pub use ukernel_rivals::library;
