//! Eigen, through the functions of `eigen.cpp`.

use crate::library::Library;
use crate::{ALPHA, BOUNDS, Level, Peer, Runner, Task};

/// Returns whether it is SIMD code.
type Kernel =
    unsafe extern "C" fn(len: usize, x: *const [*const u8; 3], y: *mut u8, params: &[f32; 2]) -> bool;

pub fn peers(task: Task) -> impl Iterator<Item = Peer> {
    let levels = [Level::Avx512, Level::Avx2].into_iter().filter(|&level| level <= Level::host());
    levels.filter_map(move |level| {
        let library = Library::open("Eigen", &format!("libeigen_{}.so", level.name()))?;
        // SAFETY: every function of `eigen.cpp` has this type.
        let kernel: Kernel = unsafe { library.function(&format!("{}_{}", task.element, task.op))? };
        let params = if matches!(task.op, "elu" | "leaky_relu") { [ALPHA; 2] } else { BOUNDS };
        let mut scalar = 1.0f64;
        let scalar = (&raw mut scalar).cast::<u8>();
        // SAFETY: an empty call reads no more than a scalar operand.
        let simd = unsafe { kernel(0, &[scalar.cast_const(); 3], scalar, &params) };
        // SAFETY: the contract of `Runner::run`.
        let runner = Runner::new(move |call| _ = unsafe { kernel(call.len, &call.x, call.y, &params) });
        Some(Peer::new("Eigen", level, simd, runner))
    })
}
