// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/bessel.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_i1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let a = f64xn::min(f64xn::splat::<N>(92.0), f64xn::abs(t1));
        let t2 = f64xn::mul(a, a);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.00011112336100926004), t2),
            f64xn::splat::<N>(0.00520682635475924),
        );
        let p1 = f64xn::add(f64xn::mul(p, t2), f64xn::splat::<N>(0.1250002448804123));
        let t3 = f64xn::mul(f64xn::mul(t2, a), p1);
        let t4 = f64xn::mul(f64xn::add(t3, a), f64xn::splat::<N>(0.5));
        let shifted = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index = f64xn::to_bits(shifted);
        let row = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t5 = f64xn::to_bits(f64xn::column(four, 0));
        let t6 = f64xn::add_int(t5, f64xn::shl(index, 45));
        let head = f64xn::from_bits(f64xn::add_int(t6, f64xn::splat_int::<N>(0x0)));
        let t7 = f64xn::add(
            f64xn::mul(a, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index1 = f64xn::shr(f64xn::to_bits(t7), 49);
        let row1 = f64xn::rows(&tables::BESSEL_F64_64_5CEA70.0, index1);
        let four1 = f64xn::four_columns(row1, 4);
        let t8 = f64xn::mul(f64xn::column(four1, 1), a);
        let p2 = f64xn::add(t8, f64xn::column(four1, 0));
        let four2 = f64xn::four_columns(row1, 0);
        let p3 = f64xn::add(f64xn::mul(p2, a), f64xn::column(four2, 3));
        let p4 = f64xn::add(f64xn::mul(p3, a), f64xn::column(four2, 2));
        let p5 = f64xn::add(f64xn::mul(p4, a), f64xn::column(four2, 1));
        let base = f64xn::column(four2, 0);
        let value = f64xn::add(f64xn::mul(a, p5), base);
        let n = f64xn::sub(shifted, f64xn::splat::<N>(52776558133248.0));
        let r = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-0.6931471805599453)), a);
        let p6 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest = f64xn::mul(r, p6);
        let t9 = f64xn::add(f64xn::mul(value, rest), value);
        let t10 = f64xn::mul(f64xn::mul(head, f64xn::splat::<N>(0.5)), t9);
        let t11 = f64xn::select(f64xn::lt(a, f64xn::splat::<N>(1.0)), t4, t10);
        let t12 = f64xn::and(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t13 = f64xn::xor(f64xn::to_bits(t11), t12);
        let low = f64xn::from_bits(t13);
        let t14 = f64xn::widen_high(x);
        let a1 = f64xn::min(f64xn::splat::<N>(92.0), f64xn::abs(t14));
        let t15 = f64xn::mul(a1, a1);
        let p7 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.00011112336100926004), t15),
            f64xn::splat::<N>(0.00520682635475924),
        );
        let p8 = f64xn::add(f64xn::mul(p7, t15), f64xn::splat::<N>(0.1250002448804123));
        let t16 = f64xn::mul(f64xn::mul(t15, a1), p8);
        let t17 = f64xn::mul(f64xn::add(t16, a1), f64xn::splat::<N>(0.5));
        let shifted1 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(1.4426950408889634)),
            f64xn::splat::<N>(52776558133248.0),
        );
        let index2 = f64xn::to_bits(shifted1);
        let row2 = f64xn::rows(&tables::EXP_F64_128_22EDFB.0, index2);
        let four3 = f64xn::four_columns(row2, 0);
        let t18 = f64xn::to_bits(f64xn::column(four3, 0));
        let t19 = f64xn::add_int(t18, f64xn::shl(index2, 45));
        let head1 = f64xn::from_bits(f64xn::add_int(t19, f64xn::splat_int::<N>(0x0)));
        let t20 = f64xn::add(
            f64xn::mul(a1, f64xn::splat::<N>(5.542923927307129)),
            f64xn::splat::<N>(2.0),
        );
        let index3 = f64xn::shr(f64xn::to_bits(t20), 49);
        let row3 = f64xn::rows(&tables::BESSEL_F64_64_5CEA70.0, index3);
        let four4 = f64xn::four_columns(row3, 4);
        let t21 = f64xn::mul(f64xn::column(four4, 1), a1);
        let p9 = f64xn::add(t21, f64xn::column(four4, 0));
        let four5 = f64xn::four_columns(row3, 0);
        let p10 = f64xn::add(f64xn::mul(p9, a1), f64xn::column(four5, 3));
        let p11 = f64xn::add(f64xn::mul(p10, a1), f64xn::column(four5, 2));
        let p12 = f64xn::add(f64xn::mul(p11, a1), f64xn::column(four5, 1));
        let base1 = f64xn::column(four5, 0);
        let value1 = f64xn::add(f64xn::mul(a1, p12), base1);
        let n1 = f64xn::sub(shifted1, f64xn::splat::<N>(52776558133248.0));
        let r1 = f64xn::add(f64xn::mul(n1, f64xn::splat::<N>(-0.6931471805599453)), a1);
        let p13 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(0.49999999992172167), r1),
            f64xn::splat::<N>(1.000000934481945),
        );
        let rest1 = f64xn::mul(r1, p13);
        let t22 = f64xn::add(f64xn::mul(value1, rest1), value1);
        let t23 = f64xn::mul(f64xn::mul(head1, f64xn::splat::<N>(0.5)), t22);
        let t24 = f64xn::select(f64xn::lt(a1, f64xn::splat::<N>(1.0)), t17, t23);
        let t25 = f64xn::and(
            f64xn::to_bits(t14),
            f64xn::splat_int::<N>(0x8000000000000000),
        );
        let t26 = f64xn::xor(f64xn::to_bits(t24), t25);
        let high = f64xn::from_bits(t26);
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_i1_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let t1 = mul(a, a);
        let p = add(mul(splat::<N>(0.00011111136), t1), splat::<N>(0.005206845));
        let p1 = add(mul(p, t1), splat::<N>(0.12500024));
        let t2 = mul(mul(t1, a), p1);
        let t3 = mul(add(t2, a), splat::<N>(0.5));
        let shifted = add(mul(a, splat::<N>(1.442695)), splat::<N>(393216.0));
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F32_32_A74AC7.0, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = add_int(t4, shl(index, 18));
        let head = from_bits(add_int(t5, splat_int::<N>(0xfc000000)));
        let t6 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index1 = shr(to_bits(t6), 21);
        let row1 = rows(&tables::BESSEL_F32_32_BB254B.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 4);
        let t7 = mul(column(four2, 2), r);
        let p2 = add(t7, column(four2, 1));
        let p3 = add(mul(p2, r), column(four2, 0));
        let p4 = add(mul(p3, r), column(four1, 3));
        let p5 = add(mul(p4, r), column(four1, 2));
        let t8 = mul(r, p5);
        let value = add(t8, base);
        let n = sub(shifted, splat::<N>(393216.0));
        let t9 = add(mul(n, splat::<N>(-0.6933594)), a);
        let r1 = add(mul(n, splat::<N>(0.00021219444)), t9);
        let p6 = add(mul(splat::<N>(0.16666679), r1), splat::<N>(0.5000041));
        let p7 = add(mul(p6, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p7), column(four, 1));
        let t10 = add(t8, mul(value, rest));
        let t11 = mul(mul(head, splat::<N>(0.5)), add(base, t10));
        let t12 = select(lt(a, splat::<N>(1.0)), t3, mul(t11, splat::<N>(256.0)));
        let t13 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t14 = xor(to_bits(t12), t13);
        from_bits(t14)
    }
}

#[inline(always)]
unsafe fn f64_i1<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let t1 = mul(a, a);
        let p = add(
            mul(splat::<N>(3.0431272608113546e-13), t1),
            splat::<N>(6.727263434944551e-11),
        );
        let p1 = add(mul(p, t1), splat::<N>(1.130281126859974e-8));
        let p2 = add(mul(p1, t1), splat::<N>(1.3563368037278728e-6));
        let p3 = add(mul(p2, t1), splat::<N>(0.0001085069444448038));
        let p4 = add(mul(p3, t1), splat::<N>(0.005208333333333307));
        let p5 = add(mul(p4, t1), splat::<N>(0.125));
        let t2 = mul(mul(t1, a), p5);
        let t3 = mul(add(t2, a), splat::<N>(0.5));
        let shifted = add(
            mul(a, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = add_int(t4, shl(index, 45));
        let head = from_bits(add_int(t5, splat_int::<N>(0xff80000000000000)));
        let t6 = mul(head, splat::<N>(0.5));
        let t7 = add(mul(a, splat::<N>(183.55307006835938)), splat::<N>(2.0));
        let index1 = shr(to_bits(t7), 48);
        let row1 = rows(&tables::BESSEL_F64_256_875D57.0, index1);
        let four1 = four_columns(row1, 0);
        let t8 = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let base = select(eq(t8, splat::<N>(0.0)), r, t8);
        let t9 = mul(t6, base);
        let t10 = and(to_bits(t6), splat_int::<N>(0xfffffffff8000000));
        let t11 = from_bits(t10);
        let t12 = add_int(to_bits(base), splat_int::<N>(0x4000000));
        let t13 = from_bits(and(t12, splat_int::<N>(0xfffffffff8000000)));
        let t14 = sub(mul(t11, t13), t9);
        let t15 = sub(t6, t11);
        let t16 = add(t14, mul(t15, t13));
        let t17 = sub(base, t13);
        let t18 = add(t16, mul(t11, t17));
        let t19 = add(t18, mul(t15, t17));
        let four2 = four_columns(row1, 8);
        let t20 = mul(column(four2, 2), r);
        let p6 = add(t20, column(four2, 1));
        let p7 = add(mul(p6, r), column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p8 = add(mul(p7, r), column(four3, 3));
        let p9 = add(mul(p8, r), column(four3, 2));
        let p10 = add(mul(p9, r), column(four3, 1));
        let p11 = add(mul(p10, r), column(four3, 0));
        let p12 = add(mul(p11, r), column(four1, 3));
        let p13 = add(mul(p12, r), column(four1, 2));
        let t21 = mul(r, p13);
        let value = add(t21, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t22 = add(mul(n, splat::<N>(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t22);
        let p14 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p15 = add(mul(p14, r1), splat::<N>(0.16666666666668217));
        let p16 = add(mul(p15, r1), splat::<N>(0.4999999999999665));
        let p17 = add(mul(p16, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p17), column(four, 1));
        let t23 = add(t21, mul(value, rest));
        let t24 = add(t19, mul(t6, t23));
        let t25 = mul(add(t9, t24), splat::<N>(256.0));
        let t26 = select(lt(a, splat::<N>(1.0)), t3, t25);
        let t27 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t28 = xor(to_bits(t26), t27);
        from_bits(t28)
    }
}

#[inline(always)]
unsafe fn f64_i1_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(714.0), abs(x));
        let t1 = mul(a, a);
        let p = add(
            mul(splat::<N>(6.831936727365199e-11), t1),
            splat::<N>(1.1301404724237422e-8),
        );
        let p1 = add(mul(p, t1), splat::<N>(1.3563377324035046e-6));
        let p2 = add(mul(p1, t1), splat::<N>(0.0001085069441352875));
        let p3 = add(mul(p2, t1), splat::<N>(0.005208333333380629));
        let p4 = add(mul(p3, t1), splat::<N>(0.1249999999999976));
        let t2 = mul(mul(t1, a), p4);
        let t3 = mul(add(t2, a), splat::<N>(0.5));
        let shifted = add(
            mul(a, splat::<N>(1.4426950408889634)),
            splat::<N>(52776558133248.0),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::EXP_F64_128_22EDFB.0, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = add_int(t4, shl(index, 45));
        let head = from_bits(add_int(t5, splat_int::<N>(0xff80000000000000)));
        let t6 = add(mul(a, splat::<N>(183.55307006835938)), splat::<N>(2.0));
        let index1 = shr(to_bits(t6), 48);
        let row1 = rows(&tables::BESSEL_F64_256_0BB56E.0, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let t7 = mul(column(four2, 1), r);
        let p5 = add(t7, column(four2, 0));
        let four3 = four_columns(row1, 4);
        let p6 = add(mul(p5, r), column(four3, 3));
        let p7 = add(mul(p6, r), column(four3, 2));
        let p8 = add(mul(p7, r), column(four3, 1));
        let p9 = add(mul(p8, r), column(four3, 0));
        let p10 = add(mul(p9, r), column(four1, 3));
        let p11 = add(mul(p10, r), column(four1, 2));
        let t8 = mul(r, p11);
        let value = add(t8, base);
        let n = sub(shifted, splat::<N>(52776558133248.0));
        let t9 = add(mul(n, splat::<N>(-0.6931471805728506)), a);
        let r1 = add(mul(n, splat::<N>(1.2905320270077144e-11)), t9);
        let p12 = add(
            mul(splat::<N>(0.008333332344822919), r1),
            splat::<N>(0.04166668113029374),
        );
        let p13 = add(mul(p12, r1), splat::<N>(0.16666666666668217));
        let p14 = add(mul(p13, r1), splat::<N>(0.4999999999999665));
        let p15 = add(mul(p14, r1), splat::<N>(1.0));
        let rest = add(mul(r1, p15), column(four, 1));
        let t10 = add(t8, mul(value, rest));
        let t11 = mul(mul(head, splat::<N>(0.5)), add(base, t10));
        let t12 = select(lt(a, splat::<N>(1.0)), t3, mul(t11, splat::<N>(256.0)));
        let t13 = and(to_bits(x), splat_int::<N>(0x8000000000000000));
        let t14 = xor(to_bits(t12), t13);
        from_bits(t14)
    }
}

#[inline(always)]
unsafe fn f16_i1<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let a = min(splat::<N>(92.0), abs(x));
        let t1 = mul(a, a);
        let p = add(mul(splat::<N>(0.00011111136), t1), splat::<N>(0.005206845));
        let p1 = add(mul(p, t1), splat::<N>(0.12500024));
        let t2 = mul(mul(t1, a), p1);
        let t3 = mul(add(t2, a), splat::<N>(0.5));
        let shifted = add(mul(a, splat::<N>(1.442695)), splat::<N>(12582912.0));
        let t4 = shl(to_bits(shifted), 23);
        let t5 = add_int(to_bits(splat::<N>(1.0)), t4);
        let head = from_bits(add_int(t5, splat_int::<N>(0xfc000000)));
        let t6 = add(mul(a, splat::<N>(5.542924)), splat::<N>(2.0));
        let index = shr(to_bits(t6), 21);
        let row = rows(&tables::BESSEL_F32_32_A7769B.0, index);
        let four = four_columns(row, 4);
        let t7 = mul(column(four, 0), a);
        let four1 = four_columns(row, 0);
        let p2 = add(t7, column(four1, 3));
        let p3 = add(mul(p2, a), column(four1, 2));
        let p4 = add(mul(p3, a), column(four1, 1));
        let base = column(four1, 0);
        let value = add(mul(a, p4), base);
        let n = sub(shifted, splat::<N>(12582912.0));
        let r = add(mul(n, splat::<N>(-0.6931472)), a);
        let p5 = add(mul(splat::<N>(0.008294506), r), splat::<N>(0.041902624));
        let p6 = add(mul(p5, r), splat::<N>(0.16667609));
        let p7 = add(mul(p6, r), splat::<N>(0.49999115));
        let p8 = add(mul(p7, r), splat::<N>(0.9999997));
        let rest = mul(r, p8);
        let t8 = add(mul(value, rest), value);
        let t9 = mul(mul(head, splat::<N>(0.5)), t8);
        let t10 = select(lt(a, splat::<N>(1.0)), t3, mul(t9, splat::<N>(256.0)));
        let t11 = and(to_bits(x), splat_int::<N>(0x80000000));
        let t12 = xor(to_bits(t10), t11);
        from_bits(t12)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f32_i1_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i1::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I1: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1_simd128_x2",
        entry: &[f32_i1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1_simd128_x4",
        entry: &[f32_i1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_i1_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_i1_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_i1_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_i1_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_i1_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_I1_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_i1_fast_simd128_x2",
        entry: &[f32_i1_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_i1_fast_simd128_x4",
        entry: &[f32_i1_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i1_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i1::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I1: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1_simd128_x2",
        entry: &[f64_i1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1_simd128_x4",
        entry: &[f64_i1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_i1_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_i1_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_i1_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_i1_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_i1_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_I1_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_i1_fast_simd128_x2",
        entry: &[f64_i1_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_i1_fast_simd128_x4",
        entry: &[f64_i1_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f16_i1_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i1::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_i1_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_I1: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_i1_simd128_x2",
        entry: &[f16_i1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_i1_simd128_x4",
        entry: &[f16_i1_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_i1_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_i1::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_i1_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_i1::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_i1([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_I1: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_i1_simd128_x2",
        entry: &[bf16_i1_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_i1_simd128_x4",
        entry: &[bf16_i1_simd128_x4],
    },
];
