// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/exp.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_exp<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), x));
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.16666716), t2, splat::<N>(0.50001645));
        let p1 = fma(p, t2, splat::<N>(1.0));
        let rest = fma(t2, p1, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f32_exp_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_32_455C31.0[0], index);
        let n = sub(shifted, splat::<N>(393216.0));
        let r = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), x));
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.49999994), t2, splat::<N>(1.0000149));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f64_exp<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(0.00019840550748383596),
            t2,
            splat::<N>(0.0013889798535877825),
        );
        let p1 = fma(p, t2, splat::<N>(0.008333333372853573));
        let p2 = fma(p1, t2, splat::<N>(0.04166666656617634));
        let p3 = fma(p2, t2, splat::<N>(0.1666666666666351));
        let p4 = fma(p3, t2, splat::<N>(0.5000000000000314));
        let p5 = fma(p4, t2, splat::<N>(1.0));
        let rest = fma(t2, p5, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f64_exp_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(
            x,
            splat::<N>(1.4426950408889634),
            splat::<N>(422212465065984.0),
        );
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F64_16_17EEF1.0[0], index);
        let n = sub(shifted, splat::<N>(422212465065984.0));
        let r = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), x),
        );
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(
            splat::<N>(0.001388953389918154),
            t2,
            splat::<N>(0.008333500923185288),
        );
        let p1 = fma(p, t2, splat::<N>(0.04166666664054317));
        let p2 = fma(p1, t2, splat::<N>(0.1666666666262142));
        let p3 = fma(p2, t2, splat::<N>(0.5000000000000022));
        let p4 = fma(p3, t2, splat::<N>(1.0000000000000024));
        let rest = mul(t2, p4);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn f16_exp<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), x);
        let p = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[inline(always)]
unsafe fn bf16_exp<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let shifted = fma(x, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t1 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), x);
        let t2 = limit(r, splat::<N>(0.5));
        let p = fma(splat::<N>(0.4999998), t2, splat::<N>(1.0000596));
        let rest = mul(t2, p);
        scale(fma(t1, rest, t1), n)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_exp::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_avx512_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_exp::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_avx512_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f32_exp::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXP: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp_avx512_x4",
        entry: &[f32_exp_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_avx512_x1",
        entry: &[f32_exp_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_avx512_x2",
        entry: &[f32_exp_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_avx512_x8",
        entry: &[f32_exp_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_exp_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_fast_avx512_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_exp_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_exp_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_exp_fast_avx512_x8(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f32_exp_fast::<8>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_exp_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_EXP_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_exp_fast_avx512_x4",
        entry: &[f32_exp_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_avx512_x1",
        entry: &[f32_exp_fast_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_avx512_x2",
        entry: &[f32_exp_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_exp_fast_avx512_x8",
        entry: &[f32_exp_fast_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_exp::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_avx512_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_exp::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_avx512_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f64_exp::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXP: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp_avx512_x4",
        entry: &[f64_exp_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_avx512_x1",
        entry: &[f64_exp_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_avx512_x2",
        entry: &[f64_exp_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_avx512_x8",
        entry: &[f64_exp_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_exp_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_fast_avx512_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_exp_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_exp_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_exp_fast_avx512_x8(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f64_exp_fast::<8>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_exp_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_EXP_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_exp_fast_avx512_x2",
        entry: &[f64_exp_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_avx512_x1",
        entry: &[f64_exp_fast_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_avx512_x4",
        entry: &[f64_exp_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_exp_fast_avx512_x8",
        entry: &[f64_exp_fast_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_exp::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp_avx512_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_exp::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_exp::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_exp_avx512_x8(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = f16_exp::<8>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_exp([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_EXP: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_exp_avx512_x4",
        entry: &[f16_exp_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_avx512_x1",
        entry: &[f16_exp_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_avx512_x2",
        entry: &[f16_exp_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_exp_avx512_x8",
        entry: &[f16_exp_avx512_x8],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp_avx512_x8(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 128 * 128 {
            let result = bf16_exp::<8>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 128;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp_avx512_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = bf16_exp::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = bf16_exp::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_exp_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = bf16_exp::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = bf16_exp([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_EXP: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_exp_avx512_x8",
        entry: &[bf16_exp_avx512_x8],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_avx512_x1",
        entry: &[bf16_exp_avx512_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_avx512_x2",
        entry: &[bf16_exp_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_exp_avx512_x4",
        entry: &[bf16_exp_avx512_x4],
    },
];
