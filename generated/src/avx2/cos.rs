// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_cos_rare0<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::add_int(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x10000000000000),
        );
        let t3 = f64xn::add_int(
            f64xn::and(t2, f64xn::splat_int::<N>(0xffffffffffffff)),
            f64xn::splat_int::<N>(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t3),
            f64xn::mul(t1, f64xn::splat::<N>(0.0)),
        );
        let index = f64xn::shr(t2, 56);
        let row = f64xn::rows(&tables::TURNS_F64_64_CD6FAB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::column(four, 0);
        let t5 = f64xn::mul(integer, t4);
        let t6 = f64xn::sub(t5, f64xn::round_even(t5));
        let t7 = f64xn::fma(integer, t4, f64xn::neg(t5));
        let t8 = f64xn::sub(t7, f64xn::round_even(t7));
        let t9 = f64xn::add(t6, t8);
        let t10 = f64xn::column(four, 1);
        let t11 = f64xn::mul(integer, t10);
        let t12 = f64xn::sub(t11, f64xn::round_even(t11));
        let t13 = f64xn::add(t9, t12);
        let shifted = f64xn::add(
            f64xn::fma(t13, f64xn::splat::<N>(2.0), f64xn::splat::<N>(0.5)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t14 = f64xn::sub(t9, t6);
        let t15 = f64xn::sub(t6, f64xn::sub(t9, t14));
        let t16 = f64xn::add(t15, f64xn::sub(t8, t14));
        let t17 = f64xn::add(f64xn::fma(n, f64xn::splat::<N>(-0.5), t13), t16);
        let t18 = f64xn::sub(t13, t9);
        let t19 = f64xn::sub(t9, f64xn::sub(t13, t18));
        let t20 = f64xn::add(t19, f64xn::sub(t12, t18));
        let t21 = f64xn::fma(integer, t10, f64xn::neg(t11));
        let t22 = f64xn::add(f64xn::add(t17, t20), t21);
        let t23 = f64xn::mul(integer, f64xn::column(four, 2));
        let t24 = f64xn::add(t22, t23);
        let t25 = f64xn::mul(f64xn::splat::<N>(6.283185307179586), t24);
        let t26 = f64xn::fma(f64xn::splat::<N>(6.283185307179586), t24, f64xn::neg(t25));
        let t27 = f64xn::add(
            t25,
            f64xn::fma(t24, f64xn::splat::<N>(2.4492935982947064e-16), t26),
        );
        let square = f64xn::mul(t27, t27);
        let p = f64xn::fma(
            f64xn::splat::<N>(2.6057874428617655e-6),
            square,
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat::<N>(0.008333066287440906));
        let p2 = f64xn::fma(p1, square, f64xn::splat::<N>(-0.16666659551958068));
        let t28 = f64xn::fma(f64xn::mul(t27, square), p2, t27);
        let t29 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t30 = f64xn::to_bits(f64xn::from_bits(t29));
        let t31 = f64xn::xor(
            f64xn::to_bits(t28),
            f64xn::and(t30, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t31);
        let t32 = f64xn::widen_high(x);
        let t33 = f64xn::add_int(
            f64xn::to_bits(t32),
            f64xn::splat_int::<N>(0x10000000000000),
        );
        let t34 = f64xn::add_int(
            f64xn::and(t33, f64xn::splat_int::<N>(0xffffffffffffff)),
            f64xn::splat_int::<N>(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t34),
            f64xn::mul(t32, f64xn::splat::<N>(0.0)),
        );
        let index1 = f64xn::shr(t33, 56);
        let row1 = f64xn::rows(&tables::TURNS_F64_64_CD6FAB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t35 = f64xn::column(four1, 0);
        let t36 = f64xn::mul(integer1, t35);
        let t37 = f64xn::sub(t36, f64xn::round_even(t36));
        let t38 = f64xn::fma(integer1, t35, f64xn::neg(t36));
        let t39 = f64xn::sub(t38, f64xn::round_even(t38));
        let t40 = f64xn::add(t37, t39);
        let t41 = f64xn::column(four1, 1);
        let t42 = f64xn::mul(integer1, t41);
        let t43 = f64xn::sub(t42, f64xn::round_even(t42));
        let t44 = f64xn::add(t40, t43);
        let shifted1 = f64xn::add(
            f64xn::fma(t44, f64xn::splat::<N>(2.0), f64xn::splat::<N>(0.5)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t45 = f64xn::sub(t40, t37);
        let t46 = f64xn::sub(t37, f64xn::sub(t40, t45));
        let t47 = f64xn::add(t46, f64xn::sub(t39, t45));
        let t48 = f64xn::add(f64xn::fma(n1, f64xn::splat::<N>(-0.5), t44), t47);
        let t49 = f64xn::sub(t44, t40);
        let t50 = f64xn::sub(t40, f64xn::sub(t44, t49));
        let t51 = f64xn::add(t50, f64xn::sub(t43, t49));
        let t52 = f64xn::fma(integer1, t41, f64xn::neg(t42));
        let t53 = f64xn::add(f64xn::add(t48, t51), t52);
        let t54 = f64xn::mul(integer1, f64xn::column(four1, 2));
        let t55 = f64xn::add(t53, t54);
        let t56 = f64xn::mul(f64xn::splat::<N>(6.283185307179586), t55);
        let t57 = f64xn::fma(f64xn::splat::<N>(6.283185307179586), t55, f64xn::neg(t56));
        let t58 = f64xn::add(
            t56,
            f64xn::fma(t55, f64xn::splat::<N>(2.4492935982947064e-16), t57),
        );
        let square1 = f64xn::mul(t58, t58);
        let p3 = f64xn::fma(
            f64xn::splat::<N>(2.6057874428617655e-6),
            square1,
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p4 = f64xn::fma(p3, square1, f64xn::splat::<N>(0.008333066287440906));
        let p5 = f64xn::fma(p4, square1, f64xn::splat::<N>(-0.16666659551958068));
        let t59 = f64xn::fma(f64xn::mul(t58, square1), p5, t58);
        let t60 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t61 = f64xn::to_bits(f64xn::from_bits(t60));
        let t62 = f64xn::xor(
            f64xn::to_bits(t59),
            f64xn::and(t61, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t62);
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_cos_rare0_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_cos_rare0([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f32_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = fma(t1, splat::<N>(0.31830987), splat::<N>(1572864.5));
        let index = to_bits(shifted);
        let t2 = lookup(&tables::SIN_F32_8_8E1D99.0[2], index);
        let n = sub(shifted, splat::<N>(1572864.5));
        let t3 = fma(n, splat::<N>(-3.1415927), t1);
        let t4 = mul(n, splat::<N>(8.742278e-8));
        let t5 = add(t3, t4);
        let t6 = lookup(&tables::SIN_F32_8_8E1D99.0[0], index);
        let t7 = fma(t2, t5, t6);
        let square = mul(t5, t5);
        let p = fma(splat::<N>(-0.0013873939), square, splat::<N>(0.041666646));
        let p1 = fma(p, square, splat::<N>(-0.5));
        let p2 = fma(splat::<N>(0.008322522), square, splat::<N>(-0.16666654));
        let t8 = mul(mul(t2, t5), p2);
        let t9 = fma(t2, t5, sub(t6, t7));
        let t10 = add(sub(t3, t5), t4);
        let t11 = fma(n, splat::<N>(8.742278e-8), neg(t4));
        let t12 = fma(n, splat::<N>(3.430249e-15), add(t10, t11));
        let t13 = fma(
            t5,
            lookup(&tables::SIN_F32_8_8E1D99.0[3], index),
            lookup(&tables::SIN_F32_8_8E1D99.0[1], index),
        );
        let t14 = add(t9, fma(t2, t12, t13));
        let t15 = fma(square, fma(t6, p1, t8), t14);
        let t16 = to_bits(add(t7, t15));
        let t17 = from_bits(shl(index, 28));
        let t18 = and(to_bits(t17), splat_int::<N>(0x80000000));
        let t19 = from_bits(xor(t16, t18));
        let t20 = not(lt(t1, splat::<N>(32768.0)));
        if any(t20) {
            let mut slow = (t19, t20, t1);
            f32_cos_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t19
        }
    }
}

#[inline(always)]
unsafe fn f32_cos_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = add(
            fma(t1, splat::<N>(0.31830987), splat::<N>(0.5)),
            splat::<N>(12582912.0),
        );
        let n = sub(sub(shifted, splat::<N>(12582912.0)), splat::<N>(0.5));
        let t2 = fma(n, splat::<N>(8.742278e-8), fma(n, splat::<N>(-3.1415927), t1));
        let r = fma(n, splat::<N>(3.430249e-15), t2);
        let square = mul(r, r);
        let p = fma(splat::<N>(2.6057771e-6), square, splat::<N>(-0.00019809665));
        let p1 = fma(p, square, splat::<N>(0.008333068));
        let p2 = fma(p1, square, splat::<N>(-0.1666666));
        let t3 = fma(mul(r, square), p2, r);
        let t4 = min(splat::<N>(1.0), max(splat::<N>(-1.0), t3));
        let t5 = shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = xor(to_bits(t4), and(t6, splat_int::<N>(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = not(lt(t1, splat::<N>(32768.0)));
        let t10 = if any(t9) {
            let mut slow = (t8, t9, t1);
            f32_cos_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t8
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t10)
    }
}

#[inline(always)]
unsafe fn f64_cos_rare3<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<N>(0x10000000000000));
        let t2 = add_int(
            and(t1, splat_int::<N>(0xffffffffffffff)),
            splat_int::<N>(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat::<N>(0.0)));
        let index = shr(t1, 56);
        let row = rows(&tables::TURNS_F64_64_CD6FAB.0, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = mul(integer, t3);
        let t5 = sub(t4, round_even(t4));
        let t6 = fma(integer, t3, neg(t4));
        let t7 = sub(t6, round_even(t6));
        let t8 = add(t5, t7);
        let t9 = column(four, 1);
        let t10 = mul(integer, t9);
        let t11 = sub(t10, round_even(t10));
        let t12 = add(t8, t11);
        let shifted = fma(t12, splat::<N>(2.0), splat::<N>(105553116266496.5));
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::SIN_F64_64_C5C7E3.0, index1);
        let four1 = four_columns(row1, 0);
        let t13 = column(four1, 2);
        let n = sub(shifted, splat::<N>(105553116266496.5));
        let t14 = fma(n, splat::<N>(-0.5), t12);
        let t15 = sub(t8, t5);
        let t16 = sub(t5, sub(t8, t15));
        let t17 = add(t16, sub(t7, t15));
        let t18 = add(t14, t17);
        let t19 = sub(t12, t8);
        let t20 = sub(t8, sub(t12, t19));
        let t21 = add(t20, sub(t11, t19));
        let t22 = add(t18, t21);
        let t23 = fma(integer, t9, neg(t10));
        let t24 = add(t22, t23);
        let t25 = column(four, 2);
        let t26 = mul(integer, t25);
        let t27 = add(t24, t26);
        let t28 = mul(splat::<N>(6.283185307179586), t27);
        let t29 = column(four1, 0);
        let t30 = fma(t13, t28, t29);
        let square = mul(t28, t28);
        let p = fma(
            splat::<N>(-0.0013888601491872557),
            square,
            splat::<N>(0.041666666656616155),
        );
        let p1 = fma(p, square, splat::<N>(-0.499999999999999));
        let p2 = fma(
            splat::<N>(-0.0001984094187418217),
            square,
            splat::<N>(0.008333333332155395),
        );
        let p3 = fma(p2, square, splat::<N>(-0.16666666666666655));
        let t31 = mul(mul(t13, t28), p3);
        let t32 = fma(t13, t28, sub(t29, t30));
        let t33 = sub(t27, t24);
        let t34 = sub(t24, sub(t27, t33));
        let t35 = add(t34, sub(t26, t33));
        let t36 = sub(t24, t22);
        let t37 = sub(t22, sub(t24, t36));
        let t38 = add(t37, sub(t23, t36));
        let t39 = sub(t22, t18);
        let t40 = sub(t18, sub(t22, t39));
        let t41 = add(t40, sub(t21, t39));
        let t42 = sub(t18, t14);
        let t43 = sub(t14, sub(t18, t42));
        let t44 = add(t43, sub(t17, t42));
        let t45 = add(t38, add(t41, t44));
        let t46 = fma(integer, t25, neg(t26));
        let t47 = add(add(t35, t45), t46);
        let t48 = fma(integer, column(four, 3), t47);
        let t49 = fma(splat::<N>(6.283185307179586), t27, neg(t28));
        let t50 = fma(
            t27,
            splat::<N>(2.4492935982947064e-16),
            fma(splat::<N>(6.283185307179586), t48, t49),
        );
        let t51 = fma(t28, column(four1, 3), column(four1, 1));
        let t52 = add(t32, fma(t13, t50, t51));
        let t53 = fma(square, fma(t29, p1, t31), t52);
        let t54 = to_bits(add(t30, t53));
        let t55 = from_bits(shl(index1, 57));
        let t56 = and(to_bits(t55), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t54, t56))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_rare3_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_cos_rare3([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_cos<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = fma(
            t1,
            splat::<N>(0.3183098861837907),
            splat::<N>(105553116266496.5),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::SIN_F64_64_C5C7E3.0, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 2);
        let n = sub(shifted, splat::<N>(105553116266496.5));
        let t3 = fma(n, splat::<N>(-3.141592653589793), t1);
        let t4 = mul(n, splat::<N>(-1.2246467991473532e-16));
        let t5 = add(t3, t4);
        let t6 = column(four, 0);
        let t7 = fma(t2, t5, t6);
        let square = mul(t5, t5);
        let p = fma(
            splat::<N>(-0.0013888601491872557),
            square,
            splat::<N>(0.041666666656616155),
        );
        let p1 = fma(p, square, splat::<N>(-0.499999999999999));
        let p2 = fma(
            splat::<N>(-0.0001984094187418217),
            square,
            splat::<N>(0.008333333332155395),
        );
        let p3 = fma(p2, square, splat::<N>(-0.16666666666666655));
        let t8 = mul(mul(t2, t5), p3);
        let t9 = fma(t2, t5, sub(t6, t7));
        let t10 = add(sub(t3, t5), t4);
        let t11 = fma(n, splat::<N>(-1.2246467991473532e-16), neg(t4));
        let t12 = fma(n, splat::<N>(2.9947698097183397e-33), add(t10, t11));
        let t13 = fma(t5, column(four, 3), column(four, 1));
        let t14 = add(t9, fma(t2, t12, t13));
        let t15 = fma(square, fma(t6, p1, t8), t14);
        let t16 = to_bits(add(t7, t15));
        let t17 = from_bits(shl(index, 57));
        let t18 = and(to_bits(t17), splat_int::<N>(0x8000000000000000));
        let t19 = from_bits(xor(t16, t18));
        let t20 = not(lt(t1, splat::<N>(1073741824.0)));
        if any(t20) {
            let mut slow = (t19, t20, t1);
            f64_cos_rare3_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t19
        }
    }
}

#[inline(always)]
unsafe fn f64_cos_fast_rare5<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<N>(0x10000000000000));
        let t2 = add_int(
            and(t1, splat_int::<N>(0xffffffffffffff)),
            splat_int::<N>(0x4330000000000000),
        );
        let integer = add(from_bits(t2), mul(x, splat::<N>(0.0)));
        let index = shr(t1, 56);
        let row = rows(&tables::TURNS_F64_64_CD6FAB.0, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = mul(integer, t3);
        let t5 = sub(t4, round_even(t4));
        let t6 = fma(integer, t3, neg(t4));
        let t7 = sub(t6, round_even(t6));
        let t8 = add(t5, t7);
        let t9 = column(four, 1);
        let t10 = mul(integer, t9);
        let t11 = sub(t10, round_even(t10));
        let t12 = add(t8, t11);
        let shifted = add(
            fma(t12, splat::<N>(2.0), splat::<N>(0.5)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t13 = fma(n, splat::<N>(-0.5), t12);
        let t14 = sub(t8, t5);
        let t15 = sub(t5, sub(t8, t14));
        let t16 = add(t15, sub(t7, t14));
        let t17 = add(t13, t16);
        let t18 = sub(t12, t8);
        let t19 = sub(t8, sub(t12, t18));
        let t20 = add(t19, sub(t11, t18));
        let t21 = add(t17, t20);
        let t22 = fma(integer, t9, neg(t10));
        let t23 = add(t21, t22);
        let t24 = column(four, 2);
        let t25 = mul(integer, t24);
        let t26 = add(t23, t25);
        let t27 = mul(splat::<N>(6.283185307179586), t26);
        let t28 = sub(t26, t23);
        let t29 = sub(t23, sub(t26, t28));
        let t30 = add(t29, sub(t25, t28));
        let t31 = sub(t23, t21);
        let t32 = sub(t21, sub(t23, t31));
        let t33 = add(t32, sub(t22, t31));
        let t34 = sub(t21, t17);
        let t35 = sub(t17, sub(t21, t34));
        let t36 = add(t35, sub(t20, t34));
        let t37 = sub(t17, t13);
        let t38 = sub(t13, sub(t17, t37));
        let t39 = add(t38, sub(t16, t37));
        let t40 = add(t33, add(t36, t39));
        let t41 = fma(integer, t24, neg(t25));
        let t42 = add(add(t30, t40), t41);
        let t43 = fma(integer, column(four, 3), t42);
        let t44 = fma(splat::<N>(6.283185307179586), t26, neg(t27));
        let t45 = fma(
            t26,
            splat::<N>(2.4492935982947064e-16),
            fma(splat::<N>(6.283185307179586), t43, t44),
        );
        let t46 = add(t27, t45);
        let square = mul(t46, t46);
        let p = fma(
            splat::<N>(2.7214038283311033e-15),
            square,
            splat::<N>(-7.643018076927065e-13),
        );
        let p1 = fma(p, square, splat::<N>(1.6058940960773888e-10));
        let p2 = fma(p1, square, splat::<N>(-2.5052106903777887e-8));
        let p3 = fma(p2, square, splat::<N>(2.7557319211564675e-6));
        let p4 = fma(p3, square, splat::<N>(-0.00019841269841212465));
        let p5 = fma(p4, square, splat::<N>(0.008333333333333207));
        let p6 = fma(p5, square, splat::<N>(-0.16666666666666666));
        let t47 = fma(mul(t46, square), p6, t46);
        let t48 = min(splat::<N>(1.0), max(splat::<N>(-1.0), t47));
        let t49 = shl(to_bits(shifted), 63);
        let t50 = to_bits(from_bits(t49));
        let t51 = xor(to_bits(t48), and(t50, splat_int::<N>(0x8000000000000000)));
        from_bits(t51)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_fast_rare5_slow(
    results: &mut [f64x::V],
    rare: &[f64x::M],
    x: &[f64x::V],
) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f64_cos_fast_rare5([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f64_cos_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = add(
            fma(t1, splat::<N>(0.3183098861837907), splat::<N>(0.5)),
            splat::<N>(6755399441055744.0),
        );
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t2 = fma(
            n,
            splat::<N>(-1.2246467991473532e-16),
            fma(n, splat::<N>(-3.141592653589793), t1),
        );
        let r = fma(n, splat::<N>(2.9947698097183397e-33), t2);
        let square = mul(r, r);
        let p = fma(
            splat::<N>(2.7214038283311033e-15),
            square,
            splat::<N>(-7.643018076927065e-13),
        );
        let p1 = fma(p, square, splat::<N>(1.6058940960773888e-10));
        let p2 = fma(p1, square, splat::<N>(-2.5052106903777887e-8));
        let p3 = fma(p2, square, splat::<N>(2.7557319211564675e-6));
        let p4 = fma(p3, square, splat::<N>(-0.00019841269841212465));
        let p5 = fma(p4, square, splat::<N>(0.008333333333333207));
        let p6 = fma(p5, square, splat::<N>(-0.16666666666666666));
        let t3 = fma(mul(r, square), p6, r);
        let t4 = min(splat::<N>(1.0), max(splat::<N>(-1.0), t3));
        let t5 = shl(to_bits(shifted), 63);
        let t6 = to_bits(from_bits(t5));
        let t7 = xor(to_bits(t4), and(t6, splat_int::<N>(0x8000000000000000)));
        let t8 = from_bits(t7);
        let t9 = not(lt(t1, splat::<N>(1073741824.0)));
        let t10 = if any(t9) {
            let mut slow = (t8, t9, t1);
            f64_cos_fast_rare5_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t8
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t10)
    }
}

#[inline(always)]
unsafe fn f16_cos_rare7<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::add_int(
            f64xn::to_bits(t1),
            f64xn::splat_int::<N>(0x10000000000000),
        );
        let t3 = f64xn::add_int(
            f64xn::and(t2, f64xn::splat_int::<N>(0xffffffffffffff)),
            f64xn::splat_int::<N>(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t3),
            f64xn::mul(t1, f64xn::splat::<N>(0.0)),
        );
        let index = f64xn::shr(t2, 56);
        let row = f64xn::rows(&tables::TURNS_F64_64_CD6FAB.0, index);
        let four = f64xn::four_columns(row, 0);
        let t4 = f64xn::column(four, 0);
        let t5 = f64xn::mul(integer, t4);
        let t6 = f64xn::sub(t5, f64xn::round_even(t5));
        let t7 = f64xn::fma(integer, t4, f64xn::neg(t5));
        let t8 = f64xn::sub(t7, f64xn::round_even(t7));
        let t9 = f64xn::add(t6, t8);
        let t10 = f64xn::column(four, 1);
        let t11 = f64xn::mul(integer, t10);
        let t12 = f64xn::sub(t11, f64xn::round_even(t11));
        let t13 = f64xn::add(t9, t12);
        let shifted = f64xn::add(
            f64xn::fma(t13, f64xn::splat::<N>(2.0), f64xn::splat::<N>(0.5)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t14 = f64xn::sub(t9, t6);
        let t15 = f64xn::sub(t6, f64xn::sub(t9, t14));
        let t16 = f64xn::add(t15, f64xn::sub(t8, t14));
        let t17 = f64xn::add(f64xn::fma(n, f64xn::splat::<N>(-0.5), t13), t16);
        let t18 = f64xn::sub(t13, t9);
        let t19 = f64xn::sub(t9, f64xn::sub(t13, t18));
        let t20 = f64xn::add(t19, f64xn::sub(t12, t18));
        let t21 = f64xn::fma(integer, t10, f64xn::neg(t11));
        let t22 = f64xn::add(f64xn::add(t17, t20), t21);
        let t23 = f64xn::mul(integer, f64xn::column(four, 2));
        let t24 = f64xn::add(t22, t23);
        let t25 = f64xn::mul(f64xn::splat::<N>(6.283185307179586), t24);
        let t26 = f64xn::fma(f64xn::splat::<N>(6.283185307179586), t24, f64xn::neg(t25));
        let t27 = f64xn::add(
            t25,
            f64xn::fma(t24, f64xn::splat::<N>(2.4492935982947064e-16), t26),
        );
        let square = f64xn::mul(t27, t27);
        let p = f64xn::fma(
            f64xn::splat::<N>(-0.00018542172655011162),
            square,
            f64xn::splat::<N>(0.008314272370288802),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat::<N>(-0.16665852989410523));
        let t28 = f64xn::fma(f64xn::mul(t27, square), p1, t27);
        let t29 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t30 = f64xn::to_bits(f64xn::from_bits(t29));
        let t31 = f64xn::xor(
            f64xn::to_bits(t28),
            f64xn::and(t30, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t31);
        let t32 = f64xn::widen_high(x);
        let t33 = f64xn::add_int(
            f64xn::to_bits(t32),
            f64xn::splat_int::<N>(0x10000000000000),
        );
        let t34 = f64xn::add_int(
            f64xn::and(t33, f64xn::splat_int::<N>(0xffffffffffffff)),
            f64xn::splat_int::<N>(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t34),
            f64xn::mul(t32, f64xn::splat::<N>(0.0)),
        );
        let index1 = f64xn::shr(t33, 56);
        let row1 = f64xn::rows(&tables::TURNS_F64_64_CD6FAB.0, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t35 = f64xn::column(four1, 0);
        let t36 = f64xn::mul(integer1, t35);
        let t37 = f64xn::sub(t36, f64xn::round_even(t36));
        let t38 = f64xn::fma(integer1, t35, f64xn::neg(t36));
        let t39 = f64xn::sub(t38, f64xn::round_even(t38));
        let t40 = f64xn::add(t37, t39);
        let t41 = f64xn::column(four1, 1);
        let t42 = f64xn::mul(integer1, t41);
        let t43 = f64xn::sub(t42, f64xn::round_even(t42));
        let t44 = f64xn::add(t40, t43);
        let shifted1 = f64xn::add(
            f64xn::fma(t44, f64xn::splat::<N>(2.0), f64xn::splat::<N>(0.5)),
            f64xn::splat::<N>(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t45 = f64xn::sub(t40, t37);
        let t46 = f64xn::sub(t37, f64xn::sub(t40, t45));
        let t47 = f64xn::add(t46, f64xn::sub(t39, t45));
        let t48 = f64xn::add(f64xn::fma(n1, f64xn::splat::<N>(-0.5), t44), t47);
        let t49 = f64xn::sub(t44, t40);
        let t50 = f64xn::sub(t40, f64xn::sub(t44, t49));
        let t51 = f64xn::add(t50, f64xn::sub(t43, t49));
        let t52 = f64xn::fma(integer1, t41, f64xn::neg(t42));
        let t53 = f64xn::add(f64xn::add(t48, t51), t52);
        let t54 = f64xn::mul(integer1, f64xn::column(four1, 2));
        let t55 = f64xn::add(t53, t54);
        let t56 = f64xn::mul(f64xn::splat::<N>(6.283185307179586), t55);
        let t57 = f64xn::fma(f64xn::splat::<N>(6.283185307179586), t55, f64xn::neg(t56));
        let t58 = f64xn::add(
            t56,
            f64xn::fma(t55, f64xn::splat::<N>(2.4492935982947064e-16), t57),
        );
        let square1 = f64xn::mul(t58, t58);
        let p2 = f64xn::fma(
            f64xn::splat::<N>(-0.00018542172655011162),
            square1,
            f64xn::splat::<N>(0.008314272370288802),
        );
        let p3 = f64xn::fma(p2, square1, f64xn::splat::<N>(-0.16665852989410523));
        let t59 = f64xn::fma(f64xn::mul(t58, square1), p3, t58);
        let t60 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t61 = f64xn::to_bits(f64xn::from_bits(t60));
        let t62 = f64xn::xor(
            f64xn::to_bits(t59),
            f64xn::and(t61, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t62);
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_cos_rare7_slow(results: &mut [f32x::V], rare: &[f32x::M], x: &[f32x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f32x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_cos_rare7([x[u]]) };
            *result = f32x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = add(
            fma(t1, splat::<N>(0.31830987), splat::<N>(0.5)),
            splat::<N>(12582912.0),
        );
        let n = sub(sub(shifted, splat::<N>(12582912.0)), splat::<N>(0.5));
        let t2 = fma(n, splat::<N>(8.742278e-8), fma(n, splat::<N>(-3.1415927), t1));
        let r = fma(n, splat::<N>(3.430249e-15), t2);
        let square = mul(r, r);
        let p = fma(splat::<N>(-0.00018537186), square, splat::<N>(0.008314122));
        let p1 = fma(p, square, splat::<N>(-0.16665843));
        let t3 = fma(mul(r, square), p1, r);
        let t4 = shl(to_bits(shifted), 31);
        let t5 = to_bits(from_bits(t4));
        let t6 = xor(to_bits(t3), and(t5, splat_int::<N>(0x80000000)));
        let t7 = from_bits(t6);
        let t8 = not(lt(t1, splat::<N>(32768.0)));
        if any(t8) {
            let mut slow = (t7, t8, t1);
            f16_cos_rare7_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t7
        }
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_cos_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_cos::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_cos_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_cos::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_COS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_avx2_x2",
        entry: &[f32_cos_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_avx2_x4",
        entry: &[f32_cos_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_cos_fast_avx2_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_cos_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f32_cos_fast_avx2_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_cos_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F32_COS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_fast_avx2_x2",
        entry: &[f32_cos_fast_avx2_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_fast_avx2_x4",
        entry: &[f32_cos_fast_avx2_x4],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_cos::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_cos::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_COS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_avx2_x4",
        entry: &[f64_cos_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_avx2_x2",
        entry: &[f64_cos_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_fast_avx2_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_cos_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f64_cos_fast_avx2_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_cos_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F64_COS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_fast_avx2_x4",
        entry: &[f64_cos_fast_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_fast_avx2_x2",
        entry: &[f64_cos_fast_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_cos_avx2_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_cos::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn f16_cos_avx2_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_cos::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F16_COS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_cos_avx2_x4",
        entry: &[f16_cos_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_cos_avx2_x2",
        entry: &[f16_cos_avx2_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_cos_avx2_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_cos::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c")]
unsafe fn bf16_cos_avx2_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_cos::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const BF16_COS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_cos_avx2_x4",
        entry: &[bf16_cos_avx2_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_cos_avx2_x2",
        entry: &[bf16_cos_avx2_x2],
    },
];
