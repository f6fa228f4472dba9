// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_abs<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { abs(x) }
}

#[inline(always)]
unsafe fn f64_abs<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { abs(x) }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_abs_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_abs::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_abs([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_ABS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_abs_simd128_x4",
        entry: &[f32_abs_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_abs_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_abs::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_abs([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_ABS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_abs_simd128_x4",
        entry: &[f64_abs_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_abs_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_abs::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_abs([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_ABS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_abs_simd128_x4",
        entry: &[f16_abs_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_abs_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_abs::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_abs([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_ABS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_abs_simd128_x4",
        entry: &[bf16_abs_simd128_x4],
    },
];
