// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erf.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_erf<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(4.0), abs(x));
        let index = to_bits(fma(a, splat::<N>(7.8742123), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::ERF_F32_32_5A4BE5.0[0], index));
        let p = fma(
            lookup(&tables::ERF_F32_32_5A4BE5.0[6], index),
            r,
            lookup(&tables::ERF_F32_32_5A4BE5.0[5], index),
        );
        let p1 = fma(p, r, lookup(&tables::ERF_F32_32_5A4BE5.0[4], index));
        let p2 = fma(p1, r, lookup(&tables::ERF_F32_32_5A4BE5.0[3], index));
        let p3 = fma(p2, r, lookup(&tables::ERF_F32_32_5A4BE5.0[2], index));
        let base = max(lookup(&tables::ERF_F32_32_5A4BE5.0[1], index), r);
        let t1 = to_bits(fma(r, p3, base));
        let t2 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t1, t2))
    }
}

#[inline(always)]
unsafe fn f32_erf_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(4.0), abs(x));
        let index = to_bits(fma(a, splat::<N>(7.8742123), splat::<N>(12582912.0)));
        let r = sub(a, lookup(&tables::ERF_F32_32_30E439.0[0], index));
        let p = fma(
            lookup(&tables::ERF_F32_32_30E439.0[5], index),
            r,
            lookup(&tables::ERF_F32_32_30E439.0[4], index),
        );
        let p1 = fma(p, r, lookup(&tables::ERF_F32_32_30E439.0[3], index));
        let p2 = fma(p1, r, lookup(&tables::ERF_F32_32_30E439.0[2], index));
        let base = lookup(&tables::ERF_F32_32_30E439.0[1], index);
        let t1 = to_bits(fma(r, p2, base));
        let t2 = and(to_bits(x), splat_int::<N>(0x80000000));
        from_bits(xor(t1, t2))
    }
}

#[inline(always)]
unsafe fn f64_erf<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(6.0), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(2.5830750465393066), splat::<N>(6755399441055744.0)),
        );
        let r = sub(a, lookup(&tables::ERF_F64_16_4452E8.0[0], index));
        let p = fma(
            lookup(&tables::ERF_F64_16_4452E8.0[14], index),
            r,
            lookup(&tables::ERF_F64_16_4452E8.0[13], index),
        );
        let p1 = fma(p, r, lookup(&tables::ERF_F64_16_4452E8.0[12], index));
        let p2 = fma(p1, r, lookup(&tables::ERF_F64_16_4452E8.0[11], index));
        let p3 = fma(p2, r, lookup(&tables::ERF_F64_16_4452E8.0[10], index));
        let p4 = fma(p3, r, lookup(&tables::ERF_F64_16_4452E8.0[9], index));
        let p5 = fma(p4, r, lookup(&tables::ERF_F64_16_4452E8.0[8], index));
        let p6 = fma(p5, r, lookup(&tables::ERF_F64_16_4452E8.0[7], index));
        let p7 = fma(p6, r, lookup(&tables::ERF_F64_16_4452E8.0[6], index));
        let p8 = fma(p7, r, lookup(&tables::ERF_F64_16_4452E8.0[5], index));
        let p9 = fma(p8, r, lookup(&tables::ERF_F64_16_4452E8.0[4], index));
        let p10 = fma(p9, r, lookup(&tables::ERF_F64_16_4452E8.0[3], index));
        let p11 = fma(p10, r, lookup(&tables::ERF_F64_16_4452E8.0[2], index));
        let base = max(lookup(&tables::ERF_F64_16_4452E8.0[1], index), r);
        let t1 = to_bits(fma(r, p11, base));
        let t2 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t1, t2))
    }
}

#[inline(always)]
unsafe fn f64_erf_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(6.0), abs(x));
        let index = to_bits(
            fma(a, splat::<N>(2.5830750465393066), splat::<N>(6755399441055744.0)),
        );
        let r = sub(a, lookup(&tables::ERF_F64_16_119BFB.0[0], index));
        let p = fma(
            lookup(&tables::ERF_F64_16_119BFB.0[13], index),
            r,
            lookup(&tables::ERF_F64_16_119BFB.0[12], index),
        );
        let p1 = fma(p, r, lookup(&tables::ERF_F64_16_119BFB.0[11], index));
        let p2 = fma(p1, r, lookup(&tables::ERF_F64_16_119BFB.0[10], index));
        let p3 = fma(p2, r, lookup(&tables::ERF_F64_16_119BFB.0[9], index));
        let p4 = fma(p3, r, lookup(&tables::ERF_F64_16_119BFB.0[8], index));
        let p5 = fma(p4, r, lookup(&tables::ERF_F64_16_119BFB.0[7], index));
        let p6 = fma(p5, r, lookup(&tables::ERF_F64_16_119BFB.0[6], index));
        let p7 = fma(p6, r, lookup(&tables::ERF_F64_16_119BFB.0[5], index));
        let p8 = fma(p7, r, lookup(&tables::ERF_F64_16_119BFB.0[4], index));
        let p9 = fma(p8, r, lookup(&tables::ERF_F64_16_119BFB.0[3], index));
        let p10 = fma(p9, r, lookup(&tables::ERF_F64_16_119BFB.0[2], index));
        let base = lookup(&tables::ERF_F64_16_119BFB.0[1], index);
        let t1 = to_bits(fma(r, p10, base));
        let t2 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t1, t2))
    }
}

#[inline(always)]
unsafe fn f16_erf<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let inside = min(splat::<N>(2.75), max(splat::<N>(-2.75), x));
        let a = abs(inside);
        let index = to_bits(fma(a, splat::<N>(11.4534), splat::<N>(12582912.0)));
        let p = fma(
            lookup(&tables::ERF_F32_32_EA234A.0[2], index),
            a,
            lookup(&tables::ERF_F32_32_EA234A.0[1], index),
        );
        let base = lookup(&tables::ERF_F32_32_EA234A.0[0], index);
        mul(inside, fma(a, p, base))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_erf::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_avx512_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erf::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erf::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_avx512_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f32_erf::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ERF: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erf_avx512_x4",
        entry: &[f32_erf_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_avx512_x1",
        entry: &[f32_erf_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_avx512_x2",
        entry: &[f32_erf_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_avx512_x8",
        entry: &[f32_erf_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_erf_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_fast_avx512_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_erf_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_erf_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_erf_fast_avx512_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f32_erf_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_erf_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_ERF_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_erf_fast_avx512_x2",
        entry: &[f32_erf_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_avx512_x1",
        entry: &[f32_erf_fast_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_avx512_x4",
        entry: &[f32_erf_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_erf_fast_avx512_x8",
        entry: &[f32_erf_fast_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_avx512_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erf::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_erf::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_erf::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_avx512_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f64_erf::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_ERF: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erf_avx512_x1",
        entry: &[f64_erf_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_avx512_x2",
        entry: &[f64_erf_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_avx512_x4",
        entry: &[f64_erf_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_avx512_x8",
        entry: &[f64_erf_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_erf_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_fast_avx512_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_erf_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_erf_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_erf_fast_avx512_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f64_erf_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_erf_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_ERF_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_erf_fast_avx512_x2",
        entry: &[f64_erf_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_avx512_x1",
        entry: &[f64_erf_fast_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_avx512_x4",
        entry: &[f64_erf_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_erf_fast_avx512_x8",
        entry: &[f64_erf_fast_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erf_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erf::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erf_avx512_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erf::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erf_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_erf::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_erf_avx512_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f16_erf::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_ERF: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_erf_avx512_x2",
        entry: &[f16_erf_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_avx512_x1",
        entry: &[f16_erf_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_avx512_x4",
        entry: &[f16_erf_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_erf_avx512_x8",
        entry: &[f16_erf_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erf_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_erf::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erf_avx512_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_erf::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erf_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_erf::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_erf_avx512_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f16_erf::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_erf([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_ERF: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_erf_avx512_x2",
        entry: &[bf16_erf_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_avx512_x1",
        entry: &[bf16_erf_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_avx512_x4",
        entry: &[bf16_erf_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_erf_avx512_x8",
        entry: &[bf16_erf_avx512_x8],
    },
];
