// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_16_46B565.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_46B565.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.19088075), r, splat::<N>(-0.2502444));
        let p1 = fma(p, r, splat::<N>(0.33334514));
        let p2 = fma(p1, r, splat::<N>(-0.4999999));
        let t1 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_16_46B565.0[2], index),
        );
        let t2 = fma(mul(r, r), p2, t1);
        add(whole, add(r, t2))
    }
}

#[inline(always)]
unsafe fn f32_log_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(0.69314575),
            lookup(&tables::LOG_F32_16_46B565.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_46B565.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.19088075), r, splat::<N>(-0.2502444));
        let p1 = fma(p, r, splat::<N>(0.33334514));
        let p2 = fma(p1, r, splat::<N>(-0.4999999));
        let t1 = fma(
            k,
            splat::<N>(1.4286068e-6),
            lookup(&tables::LOG_F32_16_46B565.0[2], index),
        );
        let t2 = fma(r, fma(r, p2, splat::<N>(1.0)), t1);
        add(whole, t2)
    }
}

#[inline(always)]
unsafe fn f64_log<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(0.6931471805598903),
            lookup(&tables::LOG_F64_16_C2E00F.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_C2E00F.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.08066206935358028),
            r,
            splat::<N>(-0.09989369418081004),
        );
        let p1 = fma(p, r, splat::<N>(0.11114385107884774));
        let p2 = fma(p1, r, splat::<N>(-0.12500092784804295));
        let p3 = fma(p2, r, splat::<N>(0.14285710690498807));
        let p4 = fma(p3, r, splat::<N>(-0.16666666545597825));
        let p5 = fma(p4, r, splat::<N>(0.20000000001643337));
        let p6 = fma(p5, r, splat::<N>(-0.25000000000052014));
        let p7 = fma(p6, r, splat::<N>(0.33333333333333054));
        let p8 = fma(p7, r, splat::<N>(-0.49999999999999994));
        let t1 = fma(
            k,
            splat::<N>(5.497923018708371e-14),
            lookup(&tables::LOG_F64_16_C2E00F.0[2], index),
        );
        let t2 = fma(mul(r, r), p8, t1);
        add(whole, add(r, t2))
    }
}

#[inline(always)]
unsafe fn f64_log_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(0.6931471805598903),
            lookup(&tables::LOG_F64_16_C2E00F.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_C2E00F.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(-0.08980414183185753),
            r,
            splat::<N>(0.11106813138590549),
        );
        let p1 = fma(p, r, splat::<N>(-0.12503093870634843));
        let p2 = fma(p1, r, splat::<N>(0.14285777847345157));
        let p3 = fma(p2, r, splat::<N>(-0.16666663524399591));
        let p4 = fma(p3, r, splat::<N>(0.199999999305508));
        let p5 = fma(p4, r, splat::<N>(-0.2500000000122614));
        let p6 = fma(p5, r, splat::<N>(0.3333333333335214));
        let p7 = fma(p6, r, splat::<N>(-0.49999999999999867));
        let t1 = fma(
            k,
            splat::<N>(5.497923018708371e-14),
            lookup(&tables::LOG_F64_16_C2E00F.0[2], index),
        );
        let t2 = fma(r, fma(r, p7, splat::<N>(1.0)), t1);
        add(whole, t2)
    }
}

#[inline(always)]
unsafe fn f16_log<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let m = mantissa(x);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_65879A.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.3303266), r, splat::<N>(-0.50010103));
        let k = exponent(x);
        let whole = fma(
            k,
            splat::<N>(0.6931472),
            lookup(&tables::LOG_F32_32_65879A.0[1], index),
        );
        fma(r, fma(r, p, splat::<N>(1.0)), whole)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log_avx512_x4",
        entry: &[f32_log_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log_avx512_x2",
        entry: &[f32_log_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log_fast_avx512_x2",
        entry: &[f32_log_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log_fast_avx512_x4",
        entry: &[f32_log_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log_avx512_x2",
        entry: &[f64_log_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log_avx512_x4",
        entry: &[f64_log_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log_fast_avx512_x2",
        entry: &[f64_log_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log_fast_avx512_x4",
        entry: &[f64_log_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_LOG: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log_avx512_x4",
        entry: &[f16_log_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log_avx512_x2",
        entry: &[f16_log_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_LOG: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log_avx512_x4",
        entry: &[bf16_log_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log_avx512_x2",
        entry: &[bf16_log_avx512_x2],
    },
];
