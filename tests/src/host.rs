//! Output and a clock on wasm32-unknown-unknown, whose `std` has neither. `.ci/wasm.mjs` lends them.

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    #[link_name = "print"]
    fn print_bytes(start: *const u8, length: usize);
    /// Milliseconds since a fixed moment.
    pub safe fn now() -> f64;
}

/// Prints a line.
pub fn print(line: &str) {
    let line = format!("{line}\n");
    // SAFETY: the host reads exactly these bytes.
    unsafe { print_bytes(line.as_ptr(), line.len()) }
}

/// The runner calls this before `main`.
#[unsafe(no_mangle)]
extern "C" fn print_panics() {
    std::panic::set_hook(Box::new(|panic| print(&panic.to_string())));
}
