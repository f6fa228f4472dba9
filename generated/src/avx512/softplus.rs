// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/softplus.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(786432.0));
        let head = scale(lookup(&tables::EXP_F32_16_B01067.0[0], index), n);
        let t2 = min(splat::<N>(19.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t3, 20);
        let base = lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[1], index1);
        let t4 = mul(head, base);
        let t5 = mul(max(splat::<N>(0.0), x), splat::<N>(1.8446744e19));
        let t6 = max(t4, t5);
        let t7 = min(t4, t5);
        let t8 = add(t6, t7);
        let t9 = add(sub(t6, t8), t7);
        let r = sub(t2, lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[0], index1));
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[6], index1),
            r,
            lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[5], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[4], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[3], index1));
        let p3 = fma(p2, r, lookup(&tables::SOFTPLUS_F32_32_B96BDE.0[2], index1));
        let value = fma(r, p3, base);
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p4 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p5 = fma(p4, r1, splat::<N>(1.0));
        let rest = fma(r1, p5, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t10 = fma(r, p3, mul(value, rest));
        let t11 = fma(head, base, neg(t4));
        let t12 = add(t9, fma(head, t10, t11));
        let t13 = mul(add(t8, t12), splat::<N>(5.421011e-20));
        select(lt(splat::<N>(19.0), x), x, t13)
    }
}

#[inline(always)]
unsafe fn f32_softplus_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t2 = lookup(&tables::EXP_F32_16_B2B967.0[0], index);
        let t3 = min(splat::<N>(19.0), a);
        let t4 = to_bits(fma(t3, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t4, 20);
        let base = lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[1], index1);
        let r = sub(t3, lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[0], index1));
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[5], index1),
            r,
            lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[4], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[3], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F32_32_BE4E51.0[2], index1));
        let value = fma(r, p2, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), t1));
        let p3 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p4 = fma(p3, r1, splat::<N>(1.0));
        let rest = fma(r1, p4, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t5 = fma(r, p2, mul(value, rest));
        let t6 = fma(t2, base, mul(t2, t5));
        add(max(splat::<N>(0.0), x), scale(t6, n))
    }
}

#[inline(always)]
unsafe fn f64_softplus<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let head = scale(lookup(&tables::EXP_F64_8_6485A0.0[0], index), n);
        let t2 = min(splat::<N>(39.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(13.075614929199219), splat::<N>(2.0)));
        let index1 = shr(t3, 51);
        let base = lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[1], index1);
        let t4 = mul(head, base);
        let t5 = mul(max(splat::<N>(0.0), x), splat::<N>(3.402823669209385e38));
        let t6 = max(t4, t5);
        let t7 = min(t4, t5);
        let t8 = add(t6, t7);
        let t9 = add(sub(t6, t8), t7);
        let r = sub(t2, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[0], index1));
        let p = fma(
            lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[16], index1),
            r,
            lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[15], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[14], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[13], index1));
        let p3 = fma(p2, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[12], index1));
        let p4 = fma(p3, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[11], index1));
        let p5 = fma(p4, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[10], index1));
        let p6 = fma(p5, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[9], index1));
        let p7 = fma(p6, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[8], index1));
        let p8 = fma(p7, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[7], index1));
        let p9 = fma(p8, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[6], index1));
        let p10 = fma(p9, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[5], index1));
        let p11 = fma(p10, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[4], index1));
        let p12 = fma(p11, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[3], index1));
        let p13 = fma(p12, r, lookup(&tables::SOFTPLUS_F64_16_BFBEAE.0[2], index1));
        let value = fma(r, p13, base);
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let p14 = fma(
            splat::<N>(0.00019840550748383596),
            r1,
            splat::<N>(0.0013889798535877825),
        );
        let p15 = fma(p14, r1, splat::<N>(0.008333333372853573));
        let p16 = fma(p15, r1, splat::<N>(0.04166666656617634));
        let p17 = fma(p16, r1, splat::<N>(0.1666666666666351));
        let p18 = fma(p17, r1, splat::<N>(0.5000000000000314));
        let p19 = fma(p18, r1, splat::<N>(1.0));
        let rest = fma(r1, p19, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        let t10 = fma(r, p13, mul(value, rest));
        let t11 = fma(head, base, neg(t4));
        let t12 = add(t9, fma(head, t10, t11));
        let t13 = mul(add(t8, t12), splat::<N>(2.938735877055719e-39));
        select(lt(splat::<N>(39.0), x), x, t13)
    }
}

#[inline(always)]
unsafe fn f64_softplus_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(746.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(
            t1,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t2 = lookup(&tables::EXP_F64_8_3B8563.0[0], index);
        let t3 = min(splat::<N>(39.0), a);
        let t4 = to_bits(fma(t3, splat::<N>(0.7691538333892822), splat::<N>(2.0)));
        let index1 = shr(t4, 50);
        let base = lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[1], index1);
        let r = sub(t3, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[0], index1));
        let p = fma(
            lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[14], index1),
            r,
            lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[13], index1),
        );
        let p1 = fma(p, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[12], index1));
        let p2 = fma(p1, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[11], index1));
        let p3 = fma(p2, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[10], index1));
        let p4 = fma(p3, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[9], index1));
        let p5 = fma(p4, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[8], index1));
        let p6 = fma(p5, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[7], index1));
        let p7 = fma(p6, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[6], index1));
        let p8 = fma(p7, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[5], index1));
        let p9 = fma(p8, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[4], index1));
        let p10 = fma(p9, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[3], index1));
        let p11 = fma(p10, r, lookup(&tables::SOFTPLUS_F64_16_FF8EA4.0[2], index1));
        let value = fma(r, p11, base);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), t1),
        );
        let p12 = fma(
            splat::<N>(0.00019840550748383596),
            r1,
            splat::<N>(0.0013889798535877825),
        );
        let p13 = fma(p12, r1, splat::<N>(0.008333333372853573));
        let p14 = fma(p13, r1, splat::<N>(0.04166666656617634));
        let p15 = fma(p14, r1, splat::<N>(0.1666666666666351));
        let p16 = fma(p15, r1, splat::<N>(0.5000000000000314));
        let p17 = fma(p16, r1, splat::<N>(1.0));
        let rest = fma(r1, p17, lookup(&tables::EXP_F64_8_3B8563.0[1], index));
        let t5 = fma(r, p11, mul(value, rest));
        let t6 = fma(t2, base, mul(t2, t5));
        add(max(splat::<N>(0.0), x), scale(t6, n))
    }
}

#[inline(always)]
unsafe fn f16_softplus<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(105.0), abs(x));
        let t1 = neg(a);
        let shifted = fma(t1, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t2 = min(splat::<N>(19.0), a);
        let t3 = to_bits(fma(t2, splat::<N>(1.5787895), splat::<N>(2.0)));
        let index1 = shr(t3, 20);
        let p = fma(
            lookup(&tables::SOFTPLUS_F32_32_2CCC56.0[3], index1),
            t2,
            lookup(&tables::SOFTPLUS_F32_32_2CCC56.0[2], index1),
        );
        let p1 = fma(p, t2, lookup(&tables::SOFTPLUS_F32_32_2CCC56.0[1], index1));
        let base = lookup(&tables::SOFTPLUS_F32_32_2CCC56.0[0], index1);
        let value = fma(t2, p1, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), t1);
        let p2 = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p2);
        let t4 = mul(
            lookup(&tables::EXP_F32_16_B2B967.0[0], index),
            fma(value, rest, value),
        );
        add(max(splat::<N>(0.0), x), scale(t4, n))
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_softplus_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_softplus::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_softplus_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_softplus::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_SOFTPLUS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_avx512_x2",
        entry: &[f32_softplus_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_avx512_x4",
        entry: &[f32_softplus_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_softplus_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_softplus_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_softplus_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_softplus_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_softplus_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_SOFTPLUS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_softplus_fast_avx512_x4",
        entry: &[f32_softplus_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_softplus_fast_avx512_x2",
        entry: &[f32_softplus_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_softplus_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_softplus::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_softplus_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_softplus::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_SOFTPLUS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_avx512_x2",
        entry: &[f64_softplus_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_avx512_x4",
        entry: &[f64_softplus_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_softplus_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_softplus_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_softplus_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_softplus_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_softplus_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_SOFTPLUS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_softplus_fast_avx512_x2",
        entry: &[f64_softplus_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_softplus_fast_avx512_x4",
        entry: &[f64_softplus_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_softplus_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_softplus::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_softplus_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_softplus::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_SOFTPLUS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_softplus_avx512_x2",
        entry: &[f16_softplus_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_softplus_avx512_x4",
        entry: &[f16_softplus_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_softplus_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_softplus::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_softplus_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_softplus::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_softplus([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_SOFTPLUS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_softplus_avx512_x2",
        entry: &[bf16_softplus_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_softplus_avx512_x4",
        entry: &[bf16_softplus_avx512_x4],
    },
];
