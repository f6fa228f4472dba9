//! The machine that figures come from.

use anyhow::{Context, Result};
use ukernel::Cpu;

/// The instruction set of that name, or else the best.
pub fn isa(name: Option<&str>) -> Result<Cpu> {
    let names = || ukernel::supported().map(Cpu::name).collect::<Vec<_>>().join(", ");
    let found = ukernel::supported().find(|cpu| name.is_none_or(|name| name == cpu.name()));
    found.with_context(|| format!("this CPU runs only {}", names()))
}

/// The CPU's name, with its family and model where Linux gives them, since cloud CPUs share names.
pub fn cpu() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field =
        |key| info.lines().filter_map(|line| line.split_once(':')).find(|(name, _)| name.trim() == key);
    match ["model name", "cpu family", "model"].map(|key| field(key).map(|(_, value)| value.trim())) {
        [Some(name), Some(family), Some(model)] => format!("{name} (family {family}, model {model})"),
        _ => format!("unnamed {} CPU", std::env::consts::ARCH),
    }
}

/// Holds OpenBLAS to one thread and lets it detect the CPU by itself.
///
/// # Safety
/// No other thread may be running.
pub unsafe fn prepare_environment() {
    // SAFETY: the caller vouches that nothing reads the environment meanwhile.
    unsafe {
        std::env::remove_var("OPENBLAS_CORETYPE");
        std::env::remove_var("OPENBLAS_L2_SIZE");
        std::env::set_var("OPENBLAS_NUM_THREADS", "1");
    }
}
