// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log10<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_16_522108.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_522108.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.082910225), r, splat::<N>(-0.10868037));
        let p1 = fma(p, r, splat::<N>(0.14476994));
        let p2 = fma(p1, r, splat::<N>(-0.2171472));
        let t1 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_16_522108.0[2], index),
        );
        let t2 = fma(r, fma(r, p2, splat::<N>(-1.010305e-8)), t1);
        add(whole, fma(r, splat::<N>(0.4342945), t2))
    }
}

#[inline(always)]
unsafe fn f32_log10_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(0.3010254),
            lookup(&tables::LOG_F32_16_522108.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_522108.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.082910225), r, splat::<N>(-0.10868037));
        let p1 = fma(p, r, splat::<N>(0.14476994));
        let p2 = fma(p1, r, splat::<N>(-0.2171472));
        let t1 = fma(
            k,
            splat::<N>(4.605039e-6),
            lookup(&tables::LOG_F32_16_522108.0[2], index),
        );
        let t2 = fma(r, fma(r, p2, splat::<N>(0.4342945)), t1);
        add(whole, t2)
    }
}

#[inline(always)]
unsafe fn f64_log10<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(0.30102999566383914),
            lookup(&tables::LOG_F64_16_96E7C0.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_96E7C0.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(0.03495190021789041),
            r,
            splat::<N>(-0.04337062796744146),
        );
        let p1 = fma(p, r, splat::<N>(0.04826888383851998));
        let p2 = fma(p1, r, splat::<N>(-0.05428725567962496));
        let p3 = fma(p2, r, splat::<N>(0.06204205488163296));
        let p4 = fma(p3, r, splat::<N>(-0.07238241307257058));
        let p5 = fma(p4, r, splat::<N>(0.08685889638555189));
        let p6 = fma(p5, r, splat::<N>(-0.10857362047607004));
        let p7 = fma(p6, r, splat::<N>(0.14476482730108367));
        let p8 = fma(p7, r, splat::<N>(-0.21714724095162588));
        let t1 = fma(
            k,
            splat::<N>(1.42050232272661e-13),
            lookup(&tables::LOG_F64_16_96E7C0.0[2], index),
        );
        let t2 = fma(r, fma(r, p8, splat::<N>(1.098319650216765e-17)), t1);
        add(whole, fma(r, splat::<N>(0.4342944819032518), t2))
    }
}

#[inline(always)]
unsafe fn f64_log10_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(0.30102999566383914),
            lookup(&tables::LOG_F64_16_96E7C0.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_96E7C0.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(-0.038992555232110065),
            r,
            splat::<N>(0.04823501378789746),
        );
        let p1 = fma(p, r, splat::<N>(-0.05430021379197919));
        let p2 = fma(p1, r, splat::<N>(0.06204234718111555));
        let p3 = fma(p2, r, splat::<N>(-0.07238240010311997));
        let p4 = fma(p3, r, splat::<N>(0.0868588960781137));
        let p5 = fma(p4, r, splat::<N>(-0.10857362048107441));
        let p6 = fma(p5, r, splat::<N>(0.1447648273011656));
        let p7 = fma(p6, r, splat::<N>(-0.21714724095162535));
        let t1 = fma(
            k,
            splat::<N>(1.42050232272661e-13),
            lookup(&tables::LOG_F64_16_96E7C0.0[2], index),
        );
        let t2 = fma(r, fma(r, p7, splat::<N>(0.4342944819032518)), t1);
        add(whole, t2)
    }
}

#[inline(always)]
unsafe fn f16_log10<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let m = mantissa(x);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_2B8F70.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.143459), r, splat::<N>(-0.21719112));
        let k = exponent(x);
        let whole = fma(
            k,
            splat::<N>(0.30103),
            lookup(&tables::LOG_F32_32_2B8F70.0[1], index),
        );
        fma(r, fma(r, p, splat::<N>(0.4342945)), whole)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log10_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log10::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log10([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log10_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log10::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log10([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG10: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log10_avx512_x2",
        entry: &[f32_log10_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log10_avx512_x4",
        entry: &[f32_log10_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log10_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log10_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log10_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log10_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log10_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log10_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG10_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log10_fast_avx512_x2",
        entry: &[f32_log10_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log10_fast_avx512_x4",
        entry: &[f32_log10_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log10_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log10::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log10([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log10_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log10::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log10([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG10: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log10_avx512_x2",
        entry: &[f64_log10_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log10_avx512_x4",
        entry: &[f64_log10_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log10_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log10_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log10_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log10_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log10_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log10_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG10_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log10_fast_avx512_x2",
        entry: &[f64_log10_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log10_fast_avx512_x4",
        entry: &[f64_log10_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log10_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log10::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log10([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log10_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log10::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log10([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_LOG10: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log10_avx512_x4",
        entry: &[f16_log10_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log10_avx512_x2",
        entry: &[f16_log10_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log10_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log10::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log10([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log10_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log10::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log10([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_LOG10: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log10_avx512_x4",
        entry: &[bf16_log10_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log10_avx512_x2",
        entry: &[bf16_log10_avx512_x2],
    },
];
