// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/hardswish.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_hardswish<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(3.0), max(splat::<N>(-3.0), x));
        let t1 = add(splat::<N>(3.0), inside);
        let t2 = mul(splat::<N>(3.0744574e18), t1);
        let t3 = add(sub(splat::<N>(3.0), t1), inside);
        let t4 = fma(splat::<N>(3.0744574e18), t1, neg(t2));
        let t5 = fma(
            t1,
            splat::<N>(-91625970000.0),
            fma(splat::<N>(3.0744574e18), t3, t4),
        );
        let t6 = fma(inside, t2, mul(inside, t5));
        let t7 = select(lt(splat::<N>(3.0), x), x, mul(t6, splat::<N>(5.421011e-20)));
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t8, t9))
    }
}

#[inline(always)]
unsafe fn f32_hardswish_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-3.0), x);
        let t2 = mul(add(t1, splat::<N>(3.0)), splat::<N>(0.16666667));
        mul(t1, min(splat::<N>(1.0), t2))
    }
}

#[inline(always)]
unsafe fn f64_hardswish<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(3.0), max(splat::<N>(-3.0), x));
        let t1 = add(splat::<N>(3.0), inside);
        let t2 = mul(splat::<N>(5.671372782015641e37), t1);
        let t3 = add(sub(splat::<N>(3.0), t1), inside);
        let t4 = fma(splat::<N>(5.671372782015641e37), t1, neg(t2));
        let t5 = fma(
            t1,
            splat::<N>(3.1482443219130966e21),
            fma(splat::<N>(5.671372782015641e37), t3, t4),
        );
        let t6 = fma(inside, t2, mul(inside, t5));
        let t7 = select(
            lt(splat::<N>(3.0), x),
            x,
            mul(t6, splat::<N>(2.938735877055719e-39)),
        );
        let t8 = to_bits(abs(t7));
        let t9 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t8, t9))
    }
}

#[inline(always)]
unsafe fn f64_hardswish_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = max(splat::<N>(-3.0), x);
        let t2 = mul(add(t1, splat::<N>(3.0)), splat::<N>(0.16666666666666666));
        mul(t1, min(splat::<N>(1.0), t2))
    }
}

#[target_feature(enable = "neon")]
unsafe fn f32_hardswish_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_hardswish::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_hardswish([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_hardswish_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_hardswish::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_hardswish([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_HARDSWISH: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_hardswish_neon_x4",
        entry: &[f32_hardswish_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_hardswish_neon_x2",
        entry: &[f32_hardswish_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f32_hardswish_fast_neon_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_hardswish_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f32_hardswish_fast_neon_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_hardswish_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_HARDSWISH_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_hardswish_fast_neon_x4",
        entry: &[f32_hardswish_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_hardswish_fast_neon_x2",
        entry: &[f32_hardswish_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_hardswish_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_hardswish::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_hardswish([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_hardswish_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_hardswish::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_hardswish([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_HARDSWISH: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_hardswish_neon_x4",
        entry: &[f64_hardswish_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_hardswish_neon_x2",
        entry: &[f64_hardswish_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f64_hardswish_fast_neon_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_hardswish_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_hardswish_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f64_hardswish_fast_neon_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_hardswish_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_hardswish_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_HARDSWISH_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_hardswish_fast_neon_x4",
        entry: &[f64_hardswish_fast_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_hardswish_fast_neon_x2",
        entry: &[f64_hardswish_fast_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn f16_hardswish_neon_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_hardswish_fast::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn f16_hardswish_neon_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_hardswish_fast::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_HARDSWISH: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_hardswish_neon_x4",
        entry: &[f16_hardswish_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_hardswish_neon_x2",
        entry: &[f16_hardswish_neon_x2],
    },
];

#[target_feature(enable = "neon")]
unsafe fn bf16_hardswish_neon_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_hardswish_fast::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "neon")]
unsafe fn bf16_hardswish_neon_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_hardswish_fast::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f32_hardswish_fast([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_HARDSWISH: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_hardswish_neon_x4",
        entry: &[bf16_hardswish_neon_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_hardswish_neon_x2",
        entry: &[bf16_hardswish_neon_x2],
    },
];
