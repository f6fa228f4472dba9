//! Runs three fused kernels, and checks them against the same steps done one kernel at a time.
#![forbid(unsafe_code)]

use fused_example::{BiasGelu, Gauss, SwiGlu};
use std::mem::MaybeUninit;
use ukernel::{Cpu, f16, op};

const LEN: usize = 101;

fn main() {
    let x = [-1.0f32, 0.0, 1.0, 2.0];
    let mut y = [0.0; 4];
    let kernel = ukernel::select().kernel(BiasGelu);
    kernel.run(&x, &[0.25; 4], 0.5, &mut y);
    println!("{}: {y:?}", kernel.name());

    for cpu in ukernel::supported() {
        bias_gelu(cpu);
        swiglu_in_place(cpu);
        gauss_in_f16(cpu);
        println!("{}: the same bits as single kernels give", cpu.name());
    }
}

/// Numbers from −5 to 5.
fn ramp() -> [f32; LEN] {
    std::array::from_fn(|i| i as f32 / 10.0 - 5.0)
}

fn bias_gelu(cpu: Cpu) {
    let (x, bias) = (ramp(), ramp().map(f32::cos));
    let mut y = [0.0; LEN];
    cpu.kernel(BiasGelu).run(&x, &bias, 0.7, &mut y);

    let mut steps = [0.0; LEN];
    cpu.kernel(op::Mul).run(&x, 0.7, &mut steps);
    cpu.kernel(op::Add).run_in_place_left(&mut steps, &bias);
    cpu.kernel(op::Gelu).run_in_place(&mut steps);
    assert_eq!(y.map(f32::to_bits), steps.map(f32::to_bits));
}

fn swiglu_in_place(cpu: Cpu) {
    let (mut a, b) = (ramp().map(f64::from), ramp().map(|x| f64::from(x).sin()));
    let mut steps = a;
    cpu.kernel(SwiGlu).run_in_place(&mut a, &b);

    cpu.kernel(op::Silu).run_in_place(&mut steps);
    cpu.kernel(op::Mul).run_in_place_left(&mut steps, &b);
    assert_eq!(a.map(f64::to_bits), steps.map(f64::to_bits));
}

/// The steps of a 16-bit kernel are those of f32, and only the result is rounded.
fn gauss_in_f16(cpu: Cpu) {
    let x = ramp().map(f16::from_f32);
    let mut spare = [MaybeUninit::uninit(); LEN];
    let y = cpu.kernel(Gauss).run_uninit(&x, 0.3, &mut spare);

    let mut steps = x.map(|x| -0.3 * x.to_f32() * x.to_f32());
    cpu.kernel(op::Exp).run_in_place(&mut steps);
    assert_eq!(y, steps.map(f16::from_f32));
}

#[test]
fn the_example_passes() {
    main();
}
