// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_recip<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { div(splat::<N>(1.0), x) }
}

#[inline(always)]
unsafe fn f64_recip<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe { div(splat::<N>(1.0), x) }
}

unsafe fn f32_recip_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_recip::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_recip([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F32_RECIP: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_recip_scalar_x4",
        entry: &[f32_recip_scalar_x4],
    },
];

unsafe fn f64_recip_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_recip::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_recip([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_RECIP: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_recip_scalar_x4",
        entry: &[f64_recip_scalar_x4],
    },
];

unsafe fn f16_recip_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_recip::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_recip([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F16_RECIP: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_recip_scalar_x4",
        entry: &[f16_recip_scalar_x4],
    },
];

unsafe fn bf16_recip_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_recip::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_recip([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const BF16_RECIP: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_recip_scalar_x4",
        entry: &[bf16_recip_scalar_x4],
    },
];
