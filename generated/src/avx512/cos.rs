// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_cos_slow0(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::add_int(
            f64xn::to_bits(t1),
            f64xn::splat_int::<1>(0x10000000000000),
        );
        let index = f64xn::shr(t2, 56);
        let row = f64xn::gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t3 = f64xn::column(row, 0);
        let t4 = f64xn::column(row, 1);
        let t5 = f64xn::add_int(
            f64xn::and(t2, f64xn::splat_int::<1>(0xffffffffffffff)),
            f64xn::splat_int::<1>(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t5),
            f64xn::mul(t1, f64xn::splat::<1>(0.0)),
        );
        let t6 = f64xn::mul(integer, t3);
        let t7 = f64xn::fma(integer, t3, f64xn::neg(t6));
        let t8 = f64xn::mul(integer, t4);
        let t9 = f64xn::fma(integer, t4, f64xn::neg(t8));
        let t10 = f64xn::mul(integer, f64xn::column(row, 2));
        let t11 = f64xn::sub(t6, f64xn::round_even(t6));
        let t12 = f64xn::sub(t7, f64xn::round_even(t7));
        let t13 = f64xn::add(t11, t12);
        let t14 = f64xn::sub(t13, t11);
        let t15 = f64xn::sub(t11, f64xn::sub(t13, t14));
        let t16 = f64xn::add(t15, f64xn::sub(t12, t14));
        let t17 = f64xn::sub(t8, f64xn::round_even(t8));
        let t18 = f64xn::add(t13, t17);
        let t19 = f64xn::sub(t18, t13);
        let t20 = f64xn::sub(t13, f64xn::sub(t18, t19));
        let t21 = f64xn::add(t20, f64xn::sub(t17, t19));
        let shifted = f64xn::add(
            f64xn::fma(t18, f64xn::splat::<1>(2.0), f64xn::splat::<1>(0.5)),
            f64xn::splat::<1>(6755399441055744.0),
        );
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<1>(6755399441055744.0)),
            f64xn::splat::<1>(0.5),
        );
        let t22 = f64xn::add(f64xn::fma(n, f64xn::splat::<1>(-0.5), t18), t16);
        let t23 = f64xn::add(f64xn::add(t22, t21), t9);
        let t24 = f64xn::add(t23, t10);
        let t25 = f64xn::mul(f64xn::splat::<1>(6.283185307179586), t24);
        let t26 = f64xn::fma(f64xn::splat::<1>(6.283185307179586), t24, f64xn::neg(t25));
        let t27 = f64xn::add(
            t25,
            f64xn::fma(t24, f64xn::splat::<1>(2.4492935982947064e-16), t26),
        );
        let square = f64xn::mul(t27, t27);
        let p = f64xn::fma(
            f64xn::splat::<1>(-0.00018542172655011162),
            square,
            f64xn::splat::<1>(0.008314272370288802),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat::<1>(-0.16665852989410523));
        let t28 = f64xn::fma(f64xn::mul(t27, square), p1, t27);
        let t29 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t30 = f64xn::to_bits(f64xn::from_bits(t29));
        let t31 = f64xn::xor(
            f64xn::to_bits(t28),
            f64xn::and(t30, f64xn::splat_int::<1>(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t31);
        let t32 = f64xn::widen_high(x);
        let t33 = f64xn::add_int(
            f64xn::to_bits(t32),
            f64xn::splat_int::<1>(0x10000000000000),
        );
        let index1 = f64xn::shr(t33, 56);
        let row1 = f64xn::gather(&tables::TURNS_F64_64_CD6FAB.0, index1);
        let t34 = f64xn::column(row1, 0);
        let t35 = f64xn::column(row1, 1);
        let t36 = f64xn::add_int(
            f64xn::and(t33, f64xn::splat_int::<1>(0xffffffffffffff)),
            f64xn::splat_int::<1>(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t36),
            f64xn::mul(t32, f64xn::splat::<1>(0.0)),
        );
        let t37 = f64xn::mul(integer1, t34);
        let t38 = f64xn::fma(integer1, t34, f64xn::neg(t37));
        let t39 = f64xn::mul(integer1, t35);
        let t40 = f64xn::fma(integer1, t35, f64xn::neg(t39));
        let t41 = f64xn::mul(integer1, f64xn::column(row1, 2));
        let t42 = f64xn::sub(t37, f64xn::round_even(t37));
        let t43 = f64xn::sub(t38, f64xn::round_even(t38));
        let t44 = f64xn::add(t42, t43);
        let t45 = f64xn::sub(t44, t42);
        let t46 = f64xn::sub(t42, f64xn::sub(t44, t45));
        let t47 = f64xn::add(t46, f64xn::sub(t43, t45));
        let t48 = f64xn::sub(t39, f64xn::round_even(t39));
        let t49 = f64xn::add(t44, t48);
        let t50 = f64xn::sub(t49, t44);
        let t51 = f64xn::sub(t44, f64xn::sub(t49, t50));
        let t52 = f64xn::add(t51, f64xn::sub(t48, t50));
        let shifted1 = f64xn::add(
            f64xn::fma(t49, f64xn::splat::<1>(2.0), f64xn::splat::<1>(0.5)),
            f64xn::splat::<1>(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<1>(6755399441055744.0)),
            f64xn::splat::<1>(0.5),
        );
        let t53 = f64xn::add(f64xn::fma(n1, f64xn::splat::<1>(-0.5), t49), t47);
        let t54 = f64xn::add(f64xn::add(t53, t52), t40);
        let t55 = f64xn::add(t54, t41);
        let t56 = f64xn::mul(f64xn::splat::<1>(6.283185307179586), t55);
        let t57 = f64xn::fma(f64xn::splat::<1>(6.283185307179586), t55, f64xn::neg(t56));
        let t58 = f64xn::add(
            t56,
            f64xn::fma(t55, f64xn::splat::<1>(2.4492935982947064e-16), t57),
        );
        let square1 = f64xn::mul(t58, t58);
        let p2 = f64xn::fma(
            f64xn::splat::<1>(-0.00018542172655011162),
            square1,
            f64xn::splat::<1>(0.008314272370288802),
        );
        let p3 = f64xn::fma(p2, square1, f64xn::splat::<1>(-0.16665852989410523));
        let t59 = f64xn::fma(f64xn::mul(t58, square1), p3, t58);
        let t60 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t61 = f64xn::to_bits(f64xn::from_bits(t60));
        let t62 = f64xn::xor(
            f64xn::to_bits(t59),
            f64xn::and(t61, f64xn::splat_int::<1>(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t62);
        narrow(low, high)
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
            let mut slow = t7;
            for u in 0..N {
                [slow[u]] = f16_cos_slow0([t1[u]]);
            }
            select(t8, slow, t7)
        } else {
            t7
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_cos_slow2(x: f32xn::V<1>) -> f32xn::V<1> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::add_int(
            f64xn::to_bits(t1),
            f64xn::splat_int::<1>(0x10000000000000),
        );
        let index = f64xn::shr(t2, 56);
        let row = f64xn::gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t3 = f64xn::column(row, 0);
        let t4 = f64xn::column(row, 1);
        let t5 = f64xn::add_int(
            f64xn::and(t2, f64xn::splat_int::<1>(0xffffffffffffff)),
            f64xn::splat_int::<1>(0x4330000000000000),
        );
        let integer = f64xn::add(
            f64xn::from_bits(t5),
            f64xn::mul(t1, f64xn::splat::<1>(0.0)),
        );
        let t6 = f64xn::mul(integer, t3);
        let t7 = f64xn::fma(integer, t3, f64xn::neg(t6));
        let t8 = f64xn::mul(integer, t4);
        let t9 = f64xn::fma(integer, t4, f64xn::neg(t8));
        let t10 = f64xn::mul(integer, f64xn::column(row, 2));
        let t11 = f64xn::sub(t6, f64xn::round_even(t6));
        let t12 = f64xn::sub(t7, f64xn::round_even(t7));
        let t13 = f64xn::add(t11, t12);
        let t14 = f64xn::sub(t13, t11);
        let t15 = f64xn::sub(t11, f64xn::sub(t13, t14));
        let t16 = f64xn::add(t15, f64xn::sub(t12, t14));
        let t17 = f64xn::sub(t8, f64xn::round_even(t8));
        let t18 = f64xn::add(t13, t17);
        let t19 = f64xn::sub(t18, t13);
        let t20 = f64xn::sub(t13, f64xn::sub(t18, t19));
        let t21 = f64xn::add(t20, f64xn::sub(t17, t19));
        let shifted = f64xn::add(
            f64xn::fma(t18, f64xn::splat::<1>(2.0), f64xn::splat::<1>(0.5)),
            f64xn::splat::<1>(6755399441055744.0),
        );
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<1>(6755399441055744.0)),
            f64xn::splat::<1>(0.5),
        );
        let t22 = f64xn::add(f64xn::fma(n, f64xn::splat::<1>(-0.5), t18), t16);
        let t23 = f64xn::add(f64xn::add(t22, t21), t9);
        let t24 = f64xn::add(t23, t10);
        let t25 = f64xn::mul(f64xn::splat::<1>(6.283185307179586), t24);
        let t26 = f64xn::fma(f64xn::splat::<1>(6.283185307179586), t24, f64xn::neg(t25));
        let t27 = f64xn::add(
            t25,
            f64xn::fma(t24, f64xn::splat::<1>(2.4492935982947064e-16), t26),
        );
        let square = f64xn::mul(t27, t27);
        let p = f64xn::fma(
            f64xn::splat::<1>(2.6057874428617655e-6),
            square,
            f64xn::splat::<1>(-0.0001980960596629528),
        );
        let p1 = f64xn::fma(p, square, f64xn::splat::<1>(0.008333066287440906));
        let p2 = f64xn::fma(p1, square, f64xn::splat::<1>(-0.16666659551958068));
        let t28 = f64xn::fma(f64xn::mul(t27, square), p2, t27);
        let t29 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t30 = f64xn::to_bits(f64xn::from_bits(t29));
        let t31 = f64xn::xor(
            f64xn::to_bits(t28),
            f64xn::and(t30, f64xn::splat_int::<1>(0x8000000000000000)),
        );
        let low = f64xn::from_bits(t31);
        let t32 = f64xn::widen_high(x);
        let t33 = f64xn::add_int(
            f64xn::to_bits(t32),
            f64xn::splat_int::<1>(0x10000000000000),
        );
        let index1 = f64xn::shr(t33, 56);
        let row1 = f64xn::gather(&tables::TURNS_F64_64_CD6FAB.0, index1);
        let t34 = f64xn::column(row1, 0);
        let t35 = f64xn::column(row1, 1);
        let t36 = f64xn::add_int(
            f64xn::and(t33, f64xn::splat_int::<1>(0xffffffffffffff)),
            f64xn::splat_int::<1>(0x4330000000000000),
        );
        let integer1 = f64xn::add(
            f64xn::from_bits(t36),
            f64xn::mul(t32, f64xn::splat::<1>(0.0)),
        );
        let t37 = f64xn::mul(integer1, t34);
        let t38 = f64xn::fma(integer1, t34, f64xn::neg(t37));
        let t39 = f64xn::mul(integer1, t35);
        let t40 = f64xn::fma(integer1, t35, f64xn::neg(t39));
        let t41 = f64xn::mul(integer1, f64xn::column(row1, 2));
        let t42 = f64xn::sub(t37, f64xn::round_even(t37));
        let t43 = f64xn::sub(t38, f64xn::round_even(t38));
        let t44 = f64xn::add(t42, t43);
        let t45 = f64xn::sub(t44, t42);
        let t46 = f64xn::sub(t42, f64xn::sub(t44, t45));
        let t47 = f64xn::add(t46, f64xn::sub(t43, t45));
        let t48 = f64xn::sub(t39, f64xn::round_even(t39));
        let t49 = f64xn::add(t44, t48);
        let t50 = f64xn::sub(t49, t44);
        let t51 = f64xn::sub(t44, f64xn::sub(t49, t50));
        let t52 = f64xn::add(t51, f64xn::sub(t48, t50));
        let shifted1 = f64xn::add(
            f64xn::fma(t49, f64xn::splat::<1>(2.0), f64xn::splat::<1>(0.5)),
            f64xn::splat::<1>(6755399441055744.0),
        );
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<1>(6755399441055744.0)),
            f64xn::splat::<1>(0.5),
        );
        let t53 = f64xn::add(f64xn::fma(n1, f64xn::splat::<1>(-0.5), t49), t47);
        let t54 = f64xn::add(f64xn::add(t53, t52), t40);
        let t55 = f64xn::add(t54, t41);
        let t56 = f64xn::mul(f64xn::splat::<1>(6.283185307179586), t55);
        let t57 = f64xn::fma(f64xn::splat::<1>(6.283185307179586), t55, f64xn::neg(t56));
        let t58 = f64xn::add(
            t56,
            f64xn::fma(t55, f64xn::splat::<1>(2.4492935982947064e-16), t57),
        );
        let square1 = f64xn::mul(t58, t58);
        let p3 = f64xn::fma(
            f64xn::splat::<1>(2.6057874428617655e-6),
            square1,
            f64xn::splat::<1>(-0.0001980960596629528),
        );
        let p4 = f64xn::fma(p3, square1, f64xn::splat::<1>(0.008333066287440906));
        let p5 = f64xn::fma(p4, square1, f64xn::splat::<1>(-0.16666659551958068));
        let t59 = f64xn::fma(f64xn::mul(t58, square1), p5, t58);
        let t60 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t61 = f64xn::to_bits(f64xn::from_bits(t60));
        let t62 = f64xn::xor(
            f64xn::to_bits(t59),
            f64xn::and(t61, f64xn::splat_int::<1>(0x8000000000000000)),
        );
        let high = f64xn::from_bits(t62);
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = fma(t1, splat::<N>(0.31830987), splat::<N>(786432.5));
        let n = sub(shifted, splat::<N>(786432.5));
        let index = to_bits(shifted);
        let t2 = fma(n, splat::<N>(-3.1415927), t1);
        let t3 = mul(n, splat::<N>(8.742278e-8));
        let t4 = fma(n, splat::<N>(8.742278e-8), neg(t3));
        let t5 = add(t2, t3);
        let t6 = add(sub(t2, t5), t3);
        let t7 = fma(n, splat::<N>(3.430249e-15), add(t6, t4));
        let square = mul(t5, t5);
        let p = fma(splat::<N>(0.0083303545), square, splat::<N>(-0.16666666));
        let t8 = lookup(&tables::SIN_F32_16_1A060C.0[0], index);
        let t9 = lookup(&tables::SIN_F32_16_1A060C.0[2], index);
        let p1 = fma(splat::<N>(0.041647207), square, splat::<N>(-0.49999994));
        let t10 = mul(mul(t9, t5), p);
        let t11 = fma(
            t5,
            lookup(&tables::SIN_F32_16_1A060C.0[3], index),
            lookup(&tables::SIN_F32_16_1A060C.0[1], index),
        );
        let t12 = fma(t9, t5, t8);
        let t13 = fma(t9, t5, sub(t8, t12));
        let t14 = add(t13, fma(t9, t7, t11));
        let t15 = fma(square, fma(t8, p1, t10), t14);
        let t16 = from_bits(shl(index, 27));
        let t17 = to_bits(add(t12, t15));
        let t18 = and(to_bits(t16), splat_int::<N>(0x80000000));
        let t19 = from_bits(xor(t17, t18));
        let t20 = not(lt(t1, splat::<N>(32768.0)));
        if any(t20) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t1[u]]);
            }
            select(t20, slow, t19)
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
        let t4 = shl(to_bits(shifted), 31);
        let t5 = to_bits(limit(t3, splat::<N>(1.0)));
        let t6 = to_bits(from_bits(t4));
        let t7 = xor(t5, and(t6, splat_int::<N>(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = not(lt(t1, splat::<N>(32768.0)));
        let t10 = if any(t9) {
            let mut slow = t8;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t1[u]]);
            }
            select(t9, slow, t8)
        } else {
            t8
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t10)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_slow5(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<1>(0x10000000000000));
        let index = shr(t1, 56);
        let row = gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t2 = column(row, 0);
        let t3 = column(row, 1);
        let t4 = column(row, 2);
        let t5 = add_int(
            and(t1, splat_int::<1>(0xffffffffffffff)),
            splat_int::<1>(0x4330000000000000),
        );
        let integer = add(from_bits(t5), mul(x, splat::<1>(0.0)));
        let t6 = mul(integer, t2);
        let t7 = fma(integer, t2, neg(t6));
        let t8 = mul(integer, t3);
        let t9 = fma(integer, t3, neg(t8));
        let t10 = mul(integer, t4);
        let t11 = fma(integer, t4, neg(t10));
        let t12 = sub(t6, round_even(t6));
        let t13 = sub(t7, round_even(t7));
        let t14 = add(t12, t13);
        let t15 = sub(t14, t12);
        let t16 = sub(t12, sub(t14, t15));
        let t17 = add(t16, sub(t13, t15));
        let t18 = sub(t8, round_even(t8));
        let t19 = add(t14, t18);
        let t20 = sub(t19, t14);
        let t21 = sub(t14, sub(t19, t20));
        let t22 = add(t21, sub(t18, t20));
        let shifted = fma(t19, splat::<1>(2.0), splat::<1>(844424930131968.5));
        let n = sub(shifted, splat::<1>(844424930131968.5));
        let index1 = to_bits(shifted);
        let t23 = fma(n, splat::<1>(-0.5), t19);
        let t24 = add(t23, t17);
        let t25 = sub(t24, t23);
        let t26 = sub(t23, sub(t24, t25));
        let t27 = add(t26, sub(t17, t25));
        let t28 = add(t24, t22);
        let t29 = sub(t28, t24);
        let t30 = sub(t24, sub(t28, t29));
        let t31 = add(t30, sub(t22, t29));
        let t32 = add(t28, t9);
        let t33 = sub(t32, t28);
        let t34 = sub(t28, sub(t32, t33));
        let t35 = add(t34, sub(t9, t33));
        let t36 = add(t35, add(t31, t27));
        let t37 = add(t32, t10);
        let t38 = sub(t37, t32);
        let t39 = sub(t32, sub(t37, t38));
        let t40 = add(t39, sub(t10, t38));
        let t41 = add(add(t40, t36), t11);
        let t42 = fma(integer, column(row, 3), t41);
        let t43 = mul(splat::<1>(6.283185307179586), t37);
        let t44 = fma(splat::<1>(6.283185307179586), t37, neg(t43));
        let t45 = fma(
            t37,
            splat::<1>(2.4492935982947064e-16),
            fma(splat::<1>(6.283185307179586), t42, t44),
        );
        let square = mul(t43, t43);
        let p = fma(
            splat::<1>(2.7533778596364106e-6),
            square,
            splat::<1>(-0.00019841262214007605),
        );
        let p1 = fma(p, square, splat::<1>(0.008333333332359295));
        let p2 = fma(p1, square, splat::<1>(-0.1666666666666628));
        let t46 = lookup(&tables::SIN_F64_8_9E1773.0[0], index1);
        let t47 = lookup(&tables::SIN_F64_8_9E1773.0[2], index1);
        let p3 = fma(
            splat::<1>(-2.753550097829178e-7),
            square,
            splat::<1>(2.48015791628624e-5),
        );
        let p4 = fma(p3, square, splat::<1>(-0.001388888888762389));
        let p5 = fma(p4, square, splat::<1>(0.04166666666666599));
        let p6 = fma(p5, square, splat::<1>(-0.5));
        let t48 = mul(mul(t47, t43), p2);
        let t49 = fma(
            t43,
            lookup(&tables::SIN_F64_8_9E1773.0[3], index1),
            lookup(&tables::SIN_F64_8_9E1773.0[1], index1),
        );
        let t50 = fma(t47, t43, t46);
        let t51 = fma(t47, t43, sub(t46, t50));
        let t52 = add(t51, fma(t47, t45, t49));
        let t53 = fma(square, fma(t46, p6, t48), t52);
        let t54 = from_bits(shl(index1, 60));
        let t55 = to_bits(add(t50, t53));
        let t56 = and(to_bits(t54), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t55, t56))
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
            splat::<N>(844424930131968.5),
        );
        let n = sub(shifted, splat::<N>(844424930131968.5));
        let index = to_bits(shifted);
        let t2 = fma(n, splat::<N>(-3.141592653589793), t1);
        let t3 = mul(n, splat::<N>(-1.2246467991473532e-16));
        let t4 = fma(n, splat::<N>(-1.2246467991473532e-16), neg(t3));
        let t5 = add(t2, t3);
        let t6 = add(sub(t2, t5), t3);
        let t7 = fma(n, splat::<N>(2.9947698097183397e-33), add(t6, t4));
        let square = mul(t5, t5);
        let p = fma(
            splat::<N>(2.7533778596364106e-6),
            square,
            splat::<N>(-0.00019841262214007605),
        );
        let p1 = fma(p, square, splat::<N>(0.008333333332359295));
        let p2 = fma(p1, square, splat::<N>(-0.1666666666666628));
        let t8 = lookup(&tables::SIN_F64_8_9E1773.0[0], index);
        let t9 = lookup(&tables::SIN_F64_8_9E1773.0[2], index);
        let p3 = fma(
            splat::<N>(-2.753550097829178e-7),
            square,
            splat::<N>(2.48015791628624e-5),
        );
        let p4 = fma(p3, square, splat::<N>(-0.001388888888762389));
        let p5 = fma(p4, square, splat::<N>(0.04166666666666599));
        let p6 = fma(p5, square, splat::<N>(-0.5));
        let t10 = mul(mul(t9, t5), p2);
        let t11 = fma(
            t5,
            lookup(&tables::SIN_F64_8_9E1773.0[3], index),
            lookup(&tables::SIN_F64_8_9E1773.0[1], index),
        );
        let t12 = fma(t9, t5, t8);
        let t13 = fma(t9, t5, sub(t8, t12));
        let t14 = add(t13, fma(t9, t7, t11));
        let t15 = fma(square, fma(t8, p6, t10), t14);
        let t16 = from_bits(shl(index, 60));
        let t17 = to_bits(add(t12, t15));
        let t18 = and(to_bits(t16), splat_int::<N>(0x8000000000000000));
        let t19 = from_bits(xor(t17, t18));
        let t20 = not(lt(t1, splat::<N>(1073741824.0)));
        if any(t20) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f64_cos_slow5([t1[u]]);
            }
            select(t20, slow, t19)
        } else {
            t19
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_fast_slow7(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<1>(0x10000000000000));
        let index = shr(t1, 56);
        let row = gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t2 = column(row, 0);
        let t3 = column(row, 1);
        let t4 = column(row, 2);
        let t5 = add_int(
            and(t1, splat_int::<1>(0xffffffffffffff)),
            splat_int::<1>(0x4330000000000000),
        );
        let integer = add(from_bits(t5), mul(x, splat::<1>(0.0)));
        let t6 = mul(integer, t2);
        let t7 = fma(integer, t2, neg(t6));
        let t8 = mul(integer, t3);
        let t9 = fma(integer, t3, neg(t8));
        let t10 = mul(integer, t4);
        let t11 = fma(integer, t4, neg(t10));
        let t12 = sub(t6, round_even(t6));
        let t13 = sub(t7, round_even(t7));
        let t14 = add(t12, t13);
        let t15 = sub(t14, t12);
        let t16 = sub(t12, sub(t14, t15));
        let t17 = add(t16, sub(t13, t15));
        let t18 = sub(t8, round_even(t8));
        let t19 = add(t14, t18);
        let t20 = sub(t19, t14);
        let t21 = sub(t14, sub(t19, t20));
        let t22 = add(t21, sub(t18, t20));
        let shifted = add(
            fma(t19, splat::<1>(2.0), splat::<1>(0.5)),
            splat::<1>(6755399441055744.0),
        );
        let n = sub(sub(shifted, splat::<1>(6755399441055744.0)), splat::<1>(0.5));
        let t23 = fma(n, splat::<1>(-0.5), t19);
        let t24 = add(t23, t17);
        let t25 = sub(t24, t23);
        let t26 = sub(t23, sub(t24, t25));
        let t27 = add(t26, sub(t17, t25));
        let t28 = add(t24, t22);
        let t29 = sub(t28, t24);
        let t30 = sub(t24, sub(t28, t29));
        let t31 = add(t30, sub(t22, t29));
        let t32 = add(t28, t9);
        let t33 = sub(t32, t28);
        let t34 = sub(t28, sub(t32, t33));
        let t35 = add(t34, sub(t9, t33));
        let t36 = add(t35, add(t31, t27));
        let t37 = add(t32, t10);
        let t38 = sub(t37, t32);
        let t39 = sub(t32, sub(t37, t38));
        let t40 = add(t39, sub(t10, t38));
        let t41 = add(add(t40, t36), t11);
        let t42 = fma(integer, column(row, 3), t41);
        let t43 = mul(splat::<1>(6.283185307179586), t37);
        let t44 = fma(splat::<1>(6.283185307179586), t37, neg(t43));
        let t45 = fma(
            t37,
            splat::<1>(2.4492935982947064e-16),
            fma(splat::<1>(6.283185307179586), t42, t44),
        );
        let t46 = add(t43, t45);
        let square = mul(t46, t46);
        let p = fma(
            splat::<1>(2.7214038283311033e-15),
            square,
            splat::<1>(-7.643018076927065e-13),
        );
        let p1 = fma(p, square, splat::<1>(1.6058940960773888e-10));
        let p2 = fma(p1, square, splat::<1>(-2.5052106903777887e-8));
        let p3 = fma(p2, square, splat::<1>(2.7557319211564675e-6));
        let p4 = fma(p3, square, splat::<1>(-0.00019841269841212465));
        let p5 = fma(p4, square, splat::<1>(0.008333333333333207));
        let p6 = fma(p5, square, splat::<1>(-0.16666666666666666));
        let t47 = fma(mul(t46, square), p6, t46);
        let t48 = min(splat::<1>(1.0), max(splat::<1>(-1.0), t47));
        let t49 = shl(to_bits(shifted), 63);
        let t50 = to_bits(from_bits(t49));
        let t51 = xor(to_bits(t48), and(t50, splat_int::<1>(0x8000000000000000)));
        from_bits(t51)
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
        let t4 = shl(to_bits(shifted), 63);
        let t5 = to_bits(limit(t3, splat::<N>(1.0)));
        let t6 = to_bits(from_bits(t4));
        let t7 = xor(t5, and(t6, splat_int::<N>(0x8000000000000000)));
        let t8 = from_bits(t7);
        let t9 = not(lt(t1, splat::<N>(1073741824.0)));
        let t10 = if any(t9) {
            let mut slow = t8;
            for u in 0..N {
                [slow[u]] = f64_cos_fast_slow7([t1[u]]);
            }
            select(t9, slow, t8)
        } else {
            t8
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t10)
    }
}

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_cos_avx512_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_cos::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f16_cos_avx512_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_cos::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F16_COS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_cos_avx512_x4",
        entry: &[f16_cos_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_cos_avx512_x2",
        entry: &[f16_cos_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_cos_avx512_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f16_cos::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn bf16_cos_avx512_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f16_cos::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const BF16_COS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_cos_avx512_x4",
        entry: &[bf16_cos_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_cos_avx512_x2",
        entry: &[bf16_cos_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_cos_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_cos::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_cos_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_cos::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_COS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_avx512_x4",
        entry: &[f32_cos_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_avx512_x2",
        entry: &[f32_cos_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_cos_fast_avx512_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 64 * 64 {
            let result = f32_cos_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 64;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f32_cos_fast_avx512_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f32_cos_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(16);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 16;
        }
    }
}

pub const F32_COS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_fast_avx512_x4",
        entry: &[f32_cos_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_fast_avx512_x2",
        entry: &[f32_cos_fast_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_cos::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_cos::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_COS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_avx512_x4",
        entry: &[f64_cos_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_avx512_x2",
        entry: &[f64_cos_avx512_x2],
    },
];

#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_fast_avx512_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 32 * 32 {
            let result = f64_cos_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 32;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "avx,avx2,fma,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
unsafe fn f64_cos_fast_avx512_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f64_cos_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(8);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 8;
        }
    }
}

pub const F64_COS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_fast_avx512_x4",
        entry: &[f64_cos_fast_avx512_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_fast_avx512_x2",
        entry: &[f64_cos_fast_avx512_x2],
    },
];
