// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat::<N>(1.3806575e-6), t1, splat::<N>(0.00010849053));
        let p1 = fma(p, t1, splat::<N>(0.0052083367));
        let p2 = fma(p1, t1, splat::<N>(0.125));
        let t2 = fma(mul(t1, a), p2, a);
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t3 = mul(lookup(&tables::EXP_F32_16_B2B967.0[0], index), splat::<N>(0.5));
        let t4 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t4, 21);
        let t5 = lookup(&tables::BESSEL_F32_32_B02FF6.0[1], index1);
        let r = sub(a, lookup(&tables::BESSEL_F32_32_B02FF6.0[0], index1));
        let base = select(eq(t5, splat::<N>(0.0)), r, t5);
        let p3 = fma(
            lookup(&tables::BESSEL_F32_32_B02FF6.0[7], index1),
            r,
            lookup(&tables::BESSEL_F32_32_B02FF6.0[6], index1),
        );
        let p4 = fma(p3, r, lookup(&tables::BESSEL_F32_32_B02FF6.0[5], index1));
        let p5 = fma(p4, r, lookup(&tables::BESSEL_F32_32_B02FF6.0[4], index1));
        let p6 = fma(p5, r, lookup(&tables::BESSEL_F32_32_B02FF6.0[3], index1));
        let p7 = fma(p6, r, lookup(&tables::BESSEL_F32_32_B02FF6.0[2], index1));
        let value = fma(r, p7, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), a));
        let p8 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p9 = fma(p8, r1, splat::<N>(1.0));
        let rest = fma(r1, p9, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t6 = fma(r, p7, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let t8 = select(lt(a, splat::<N>(1.0)), mul(t2, splat::<N>(0.5)), scale(t7, n));
        let t9 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t10 = xor(to_bits(t8), t9);
        from_bits(t10)
    }
}

#[inline(always)]
unsafe fn f32_i1_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat::<N>(0.00011111136), t1, splat::<N>(0.005206845));
        let p1 = fma(p, t1, splat::<N>(0.12500024));
        let t2 = fma(mul(t1, a), p1, a);
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t3 = mul(lookup(&tables::EXP_F32_16_B2B967.0[0], index), splat::<N>(0.5));
        let t4 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t4, 21);
        let base = lookup(&tables::BESSEL_F32_32_2D3BD6.0[1], index1);
        let r = sub(a, lookup(&tables::BESSEL_F32_32_2D3BD6.0[0], index1));
        let p2 = fma(
            lookup(&tables::BESSEL_F32_32_2D3BD6.0[6], index1),
            r,
            lookup(&tables::BESSEL_F32_32_2D3BD6.0[5], index1),
        );
        let p3 = fma(p2, r, lookup(&tables::BESSEL_F32_32_2D3BD6.0[4], index1));
        let p4 = fma(p3, r, lookup(&tables::BESSEL_F32_32_2D3BD6.0[3], index1));
        let p5 = fma(p4, r, lookup(&tables::BESSEL_F32_32_2D3BD6.0[2], index1));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r1 = fma(n, splat::<N>(1.9046542e-9), fma(n, splat::<N>(-0.6931472), a));
        let p6 = fma(splat::<N>(0.16666716), r1, splat::<N>(0.50001645));
        let p7 = fma(p6, r1, splat::<N>(1.0));
        let rest = fma(r1, p7, lookup(&tables::EXP_F32_16_B2B967.0[1], index));
        let t5 = fma(r, p5, mul(value, rest));
        let t6 = fma(t3, base, mul(t3, t5));
        let t7 = select(lt(a, splat::<N>(1.0)), mul(t2, splat::<N>(0.5)), scale(t6, n));
        let t8 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t9 = xor(to_bits(t7), t8);
        from_bits(t9)
    }
}

#[inline(always)]
unsafe fn f64_i1<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(
            splat::<N>(3.0431272608113546e-13),
            t1,
            splat::<N>(6.727263434944551e-11),
        );
        let p1 = fma(p, t1, splat::<N>(1.130281126859974e-8));
        let p2 = fma(p1, t1, splat::<N>(1.3563368037278728e-6));
        let p3 = fma(p2, t1, splat::<N>(0.0001085069444448038));
        let p4 = fma(p3, t1, splat::<N>(0.005208333333333307));
        let p5 = fma(p4, t1, splat::<N>(0.125));
        let t2 = fma(mul(t1, a), p5, a);
        let shifted = fma(
            a,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t3 = mul(lookup(&tables::EXP_F64_8_3B8563.0[0], index), splat::<N>(0.5));
        let t4 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index1 = shr(t4, 48);
        let row = rows(&tables::BESSEL_F64_256_875D57.0, index1);
        let four = four_columns(row, 0);
        let t5 = column(four, 1);
        let r = sub(a, column(four, 0));
        let base = select(eq(t5, splat::<N>(0.0)), r, t5);
        let four1 = four_columns(row, 8);
        let p6 = fma(column(four1, 2), r, column(four1, 1));
        let p7 = fma(p6, r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p8 = fma(p7, r, column(four2, 3));
        let p9 = fma(p8, r, column(four2, 2));
        let p10 = fma(p9, r, column(four2, 1));
        let p11 = fma(p10, r, column(four2, 0));
        let p12 = fma(p11, r, column(four, 3));
        let p13 = fma(p12, r, column(four, 2));
        let value = fma(r, p13, base);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), a),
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
        let t6 = fma(r, p13, mul(value, rest));
        let t7 = fma(t3, base, mul(t3, t6));
        let t8 = select(lt(a, splat::<N>(1.0)), mul(t2, splat::<N>(0.5)), scale(t7, n));
        let t9 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t10 = xor(to_bits(t8), t9);
        from_bits(t10)
    }
}

#[inline(always)]
unsafe fn f64_i1_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(
            splat::<N>(6.831936727365199e-11),
            t1,
            splat::<N>(1.1301404724237422e-8),
        );
        let p1 = fma(p, t1, splat::<N>(1.3563377324035046e-6));
        let p2 = fma(p1, t1, splat::<N>(0.0001085069441352875));
        let p3 = fma(p2, t1, splat::<N>(0.005208333333380629));
        let p4 = fma(p3, t1, splat::<N>(0.1249999999999976));
        let t2 = fma(mul(t1, a), p4, a);
        let shifted = fma(
            a,
            splat::<N>(1.4426950408889634),
            splat::<N>(844424930131968.0),
        );
        let index = to_bits(shifted);
        let t3 = mul(lookup(&tables::EXP_F64_8_3B8563.0[0], index), splat::<N>(0.5));
        let t4 = to_bits(fma(a, splat::<N>(183.55307006835938), splat::<N>(2.0)));
        let index1 = shr(t4, 48);
        let row = rows(&tables::BESSEL_F64_256_0BB56E.0, index1);
        let four = four_columns(row, 0);
        let base = column(four, 1);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 8);
        let p5 = fma(column(four1, 1), r, column(four1, 0));
        let four2 = four_columns(row, 4);
        let p6 = fma(p5, r, column(four2, 3));
        let p7 = fma(p6, r, column(four2, 2));
        let p8 = fma(p7, r, column(four2, 1));
        let p9 = fma(p8, r, column(four2, 0));
        let p10 = fma(p9, r, column(four, 3));
        let p11 = fma(p10, r, column(four, 2));
        let value = fma(r, p11, base);
        let n = sub(shifted, splat::<N>(844424930131968.0));
        let r1 = fma(
            n,
            splat::<N>(-2.3190468138462996e-17),
            fma(n, splat::<N>(-0.6931471805599453), a),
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
        let t6 = fma(t3, base, mul(t3, t5));
        let t7 = select(lt(a, splat::<N>(1.0)), mul(t2, splat::<N>(0.5)), scale(t6, n));
        let t8 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t9 = xor(to_bits(t7), t8);
        from_bits(t9)
    }
}

#[inline(always)]
unsafe fn f16_i1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let t1 = mul(a, a);
        let p = fma(splat::<N>(0.00011111136), t1, splat::<N>(0.005206845));
        let p1 = fma(p, t1, splat::<N>(0.12500024));
        let t2 = fma(mul(t1, a), p1, a);
        let shifted = fma(a, splat::<N>(1.442695), splat::<N>(786432.0));
        let index = to_bits(shifted);
        let t3 = mul(lookup(&tables::EXP_F32_16_B2B967.0[0], index), splat::<N>(0.5));
        let t4 = to_bits(fma(a, splat::<N>(5.542924), splat::<N>(2.0)));
        let index1 = shr(t4, 21);
        let p2 = fma(
            lookup(&tables::BESSEL_F32_32_56BD68.0[4], index1),
            a,
            lookup(&tables::BESSEL_F32_32_56BD68.0[3], index1),
        );
        let p3 = fma(p2, a, lookup(&tables::BESSEL_F32_32_56BD68.0[2], index1));
        let p4 = fma(p3, a, lookup(&tables::BESSEL_F32_32_56BD68.0[1], index1));
        let base = lookup(&tables::BESSEL_F32_32_56BD68.0[0], index1);
        let value = fma(a, p4, base);
        let n = sub(shifted, splat::<N>(786432.0));
        let r = fma(n, splat::<N>(-0.6931472), a);
        let p5 = fma(splat::<N>(0.4999998), r, splat::<N>(1.0000596));
        let rest = mul(r, p5);
        let t5 = mul(t3, fma(value, rest, value));
        let t6 = select(lt(a, splat::<N>(1.0)), mul(t2, splat::<N>(0.5)), scale(t5, n));
        let t7 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t8 = xor(to_bits(t6), t7);
        from_bits(t8)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_i1_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i1::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_i1_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_i1::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_I1: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1_avx512_x2",
        entry: &[f32_i1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1_avx512_x4",
        entry: &[f32_i1_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_i1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_i1_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_i1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_i1_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_I1_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1_fast_avx512_x2",
        entry: &[f32_i1_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1_fast_avx512_x4",
        entry: &[f32_i1_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_i1_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i1::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_i1_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_i1::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_I1: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1_avx512_x2",
        entry: &[f64_i1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1_avx512_x4",
        entry: &[f64_i1_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_i1_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_i1_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_i1_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_i1_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_I1_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1_fast_avx512_x2",
        entry: &[f64_i1_fast_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1_fast_avx512_x4",
        entry: &[f64_i1_fast_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_i1_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i1::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_i1_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_i1::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_I1: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i1_avx512_x2",
        entry: &[f16_i1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i1_avx512_x4",
        entry: &[f16_i1_avx512_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_i1_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_i1::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_i1_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_i1::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_I1: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i1_avx512_x2",
        entry: &[bf16_i1_avx512_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i1_avx512_x4",
        entry: &[bf16_i1_avx512_x4],
    },
];
