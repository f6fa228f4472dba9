// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_clamp<const N: usize>(
    x: f32xn::V<N>,
    min1: f32xn::V<N>,
    max1: f32xn::V<N>,
) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { min(max1, max(min1, x)) }
}

#[inline(always)]
unsafe fn f64_clamp<const N: usize>(
    x: f64xn::V<N>,
    min1: f64xn::V<N>,
    max1: f64xn::V<N>,
) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { min(max1, max(min1, x)) }
}

unsafe fn f32_clamp_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let min = f32x::broadcast_f32(operands.get(1));
        let max = f32x::broadcast_f32(operands.get(2));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_clamp::<4>(f32xn::load_f32(x.add(i)), [min; 4], [max; 4]);
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_clamp([x], [min], [max]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_CLAMP: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_clamp_scalar_x4",
        entry: &[f32_clamp_scalar_x4],
    },
];

unsafe fn f64_clamp_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let min = f64x::broadcast_f64(operands.get(1));
        let max = f64x::broadcast_f64(operands.get(2));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_clamp::<4>(f64xn::load_f64(x.add(i)), [min; 4], [max; 4]);
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_clamp([x], [min], [max]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_CLAMP: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_clamp_scalar_x4",
        entry: &[f64_clamp_scalar_x4],
    },
];

unsafe fn f16_clamp_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let min = f32x::broadcast_f32(operands.get(1));
        let max = f32x::broadcast_f32(operands.get(2));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_clamp::<4>(f32xn::load_f16(x.add(i)), [min; 4], [max; 4]);
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_clamp([x], [min], [max]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_CLAMP: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_clamp_scalar_x4",
        entry: &[f16_clamp_scalar_x4],
    },
];

unsafe fn bf16_clamp_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let min = f32x::broadcast_f32(operands.get(1));
        let max = f32x::broadcast_f32(operands.get(2));
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_clamp::<4>(f32xn::load_bf16(x.add(i)), [min; 4], [max; 4]);
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_clamp([x], [min], [max]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_CLAMP: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_clamp_scalar_x4",
        entry: &[bf16_clamp_scalar_x4],
    },
];
