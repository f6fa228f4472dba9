// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_16_17C86B.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_17C86B.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.27538344), r, splat::<N>(-0.36102656));
        let p1 = fma(p, r, splat::<N>(0.4809154));
        let p2 = fma(p1, r, splat::<N>(-0.7213474));
        let t1 = fma(
            r,
            fma(r, p2, splat::<N>(1.925963e-8)),
            lookup(&tables::LOG_F32_16_17C86B.0[2], index),
        );
        add(whole, fma(r, splat::<N>(1.442695), t1))
    }
}

#[inline(always)]
unsafe fn f32_log2_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 19);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_16_17C86B.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F32_16_17C86B.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.27538344), r, splat::<N>(-0.36102656));
        let p1 = fma(p, r, splat::<N>(0.4809154));
        let p2 = fma(p1, r, splat::<N>(-0.7213474));
        let t1 = fma(
            r,
            fma(r, p2, splat::<N>(1.442695)),
            lookup(&tables::LOG_F32_16_17C86B.0[2], index),
        );
        add(whole, t1)
    }
}

#[inline(always)]
unsafe fn f64_log2<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F64_16_099EF1.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_099EF1.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.1159803731261894), r, splat::<N>(-0.14405697804668524));
        let p1 = fma(p, r, splat::<N>(0.16034570140375967));
        let p2 = fma(p1, r, splat::<N>(-0.1803384250173385));
        let p3 = fma(p2, r, splat::<N>(0.20609924626289422));
        let p4 = fma(p3, r, splat::<N>(-0.24044917146502728));
        let p5 = fma(p4, r, splat::<N>(0.28853900819280587));
        let p6 = fma(p5, r, splat::<N>(-0.36067376022315883));
        let p7 = fma(p6, r, splat::<N>(0.4808983469629871));
        let p8 = fma(p7, r, splat::<N>(-0.7213475204444816));
        let t1 = fma(
            r,
            fma(r, p8, splat::<N>(2.0355273740931033e-17)),
            lookup(&tables::LOG_F64_16_099EF1.0[2], index),
        );
        add(whole, fma(r, splat::<N>(1.4426950408889634), t1))
    }
}

#[inline(always)]
unsafe fn f64_log2_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let k = exponent(x);
        let m = mantissa(x);
        let index = shr(to_bits(m), 48);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F64_16_099EF1.0[1], index),
        );
        let inverse = lookup(&tables::LOG_F64_16_099EF1.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(
            splat::<N>(-0.12953791874312073),
            r,
            splat::<N>(0.16023420738908709),
        );
        let p1 = fma(p, r, splat::<N>(-0.1803814234841086));
        let p2 = fma(p1, r, splat::<N>(0.2061002142308542));
        let p3 = fma(p2, r, splat::<N>(-0.2404491284163349));
        let p4 = fma(p3, r, splat::<N>(0.28853900717369724));
        let p5 = fma(p4, r, splat::<N>(-0.36067376023975756));
        let p6 = fma(p5, r, splat::<N>(0.48089834696325906));
        let p7 = fma(p6, r, splat::<N>(-0.7213475204444798));
        let t1 = fma(
            r,
            fma(r, p7, splat::<N>(1.4426950408889634)),
            lookup(&tables::LOG_F64_16_099EF1.0[2], index),
        );
        add(whole, t1)
    }
}

#[inline(always)]
unsafe fn f16_log2<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let m = mantissa(x);
        let index = shr(to_bits(m), 18);
        let inverse = lookup(&tables::LOG_F32_32_D8EB25.0[0], index);
        let r = fma(m, inverse, splat::<N>(-1.0));
        let p = fma(splat::<N>(0.47656065), r, splat::<N>(-0.7214933));
        let k = exponent(x);
        let whole = fma(
            k,
            splat::<N>(1.0),
            lookup(&tables::LOG_F32_32_D8EB25.0[1], index),
        );
        fma(r, fma(r, p, splat::<N>(1.442695)), whole)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log2_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log2::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log2_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log2::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG2: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_avx512_x4",
        entry: &[f32_log2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_avx512_x2",
        entry: &[f32_log2_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log2_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_log2_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_log2_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_log2_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_log2_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_log2_fast_avx512_x4",
        entry: &[f32_log2_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_log2_fast_avx512_x2",
        entry: &[f32_log2_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log2_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log2::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log2_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log2::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG2: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_avx512_x2",
        entry: &[f64_log2_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_avx512_x4",
        entry: &[f64_log2_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log2_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_log2_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_log2_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_log2_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_log2_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_log2_fast_avx512_x2",
        entry: &[f64_log2_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_log2_fast_avx512_x4",
        entry: &[f64_log2_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log2_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log2::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_log2_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log2::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_LOG2: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_log2_avx512_x4",
        entry: &[f16_log2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_log2_avx512_x2",
        entry: &[f16_log2_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log2_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_log2::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_log2_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_log2::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_log2([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_LOG2: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_log2_avx512_x4",
        entry: &[bf16_log2_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_log2_avx512_x2",
        entry: &[bf16_log2_avx512_x2],
    },
];
