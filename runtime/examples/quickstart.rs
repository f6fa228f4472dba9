//! Selects the kernels for this CPU, runs a few, and prints their names and results.

use ukernel::{f16, op};

fn main() {
    let cpu = ukernel::select();
    let all: Vec<_> = ukernel::supported().map(|cpu| cpu.name()).collect();
    println!("selected {} of {}\n", cpu.name(), all.join(", "));

    let x = [1e-7f32, 0.5, -2.0, 91.9, f32::INFINITY];
    let mut y = [0.0; 5];
    println!("{:<32} {x:?}", "x");

    for kernel in [cpu.kernel(op::Erf), cpu.fast().kernel(op::Erf), cpu.kernel(op::I0), cpu.kernel(op::Gelu)]
    {
        kernel.run(&x, &mut y);
        println!("{:<32} {y:?}", kernel.name());
    }

    let div = cpu.kernel(op::Div).clamp(0.0, 6.0);
    div.run(2.0, &x, &mut y);
    println!("{:<32} {y:?}   (2 / x, clamped to [0, 6])", div.name());

    let (ldexp, mut halves) = (cpu.kernel(op::Ldexp), [f16::from_f32(2.0), f16::from_f32(0.5)]);
    ldexp.run_in_place_left(&mut halves, &[-25, 16]);
    println!("{:<32} {halves:?}   (2 · 2⁻²⁵ and 0.5 · 2¹⁶)", ldexp.name());
}
