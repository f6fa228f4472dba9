//! Runs kernels on WebAssembly without SIMD, which stands for any architecture that has only the
//! scalar kernels. Its own panic handler would clash with that of `std`.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

use ukernel::op;

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
fn main() {
    let cpu = ukernel::select();
    assert_eq!(cpu.name(), "scalar");
    let mut y = [0.25f32, 0.0, f32::INFINITY];
    cpu.kernel(op::Sqrt).run_in_place(&mut y);
    cpu.kernel(op::Erf).run_in_place(&mut y);
    assert!((y[0] - 0.520_499_9).abs() < 1e-7 && y[1..] == [0.0, 1.0]);
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
