// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/loops/map.rs.tera

use super::*;

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f16_cos_slow0(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<1>(0x10000000000000));
        let index = shr(t1, 56);
        let row = gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t2 = column(row, 0);
        let t3 = column(row, 1);
        let t4 = add_int(
            and(t1, splat_int::<1>(0xffffffffffffff)),
            splat_int::<1>(0x4330000000000000),
        );
        let integer = add(from_bits(t4), mul(x, splat::<1>(0.0)));
        let t5 = mul(integer, t2);
        let t6 = and(to_bits(integer), splat_int::<1>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t2), splat_int::<1>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<1>(0xfffffffff8000000)));
        let t10 = sub(integer, t7);
        let t11 = sub(t2, t9);
        let t12 = sub(mul(t7, t9), t5);
        let t13 = add(t12, mul(t7, t11));
        let t14 = add(t13, mul(t10, t9));
        let t15 = add(t14, mul(t10, t11));
        let t16 = mul(integer, t3);
        let t17 = add_int(to_bits(t3), splat_int::<1>(0x4000000));
        let t18 = from_bits(and(t17, splat_int::<1>(0xfffffffff8000000)));
        let t19 = sub(t3, t18);
        let t20 = sub(mul(t7, t18), t16);
        let t21 = add(t20, mul(t7, t19));
        let t22 = add(t21, mul(t10, t18));
        let t23 = add(t22, mul(t10, t19));
        let t24 = mul(integer, column(row, 2));
        let t25 = sub(t5, round_even(t5));
        let t26 = sub(t15, round_even(t15));
        let t27 = add(t25, t26);
        let t28 = sub(t27, t25);
        let t29 = sub(t25, sub(t27, t28));
        let t30 = add(t29, sub(t26, t28));
        let t31 = sub(t16, round_even(t16));
        let t32 = add(t27, t31);
        let t33 = sub(t32, t27);
        let t34 = sub(t27, sub(t32, t33));
        let t35 = add(t34, sub(t31, t33));
        let t36 = add(mul(t32, splat::<1>(2.0)), splat::<1>(0.5));
        let shifted = add(t36, splat::<1>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<1>(6755399441055744.0)), splat::<1>(0.5));
        let t37 = add(mul(n, splat::<1>(-0.5)), t32);
        let t38 = add(add(t37, t30), t35);
        let t39 = add(add(t38, t23), t24);
        let t40 = mul(splat::<1>(6.283185307179586), t39);
        let t41 = and(
            to_bits(splat::<1>(6.283185307179586)),
            splat_int::<1>(0xfffffffff8000000),
        );
        let t42 = from_bits(t41);
        let t43 = add_int(to_bits(t39), splat_int::<1>(0x4000000));
        let t44 = from_bits(and(t43, splat_int::<1>(0xfffffffff8000000)));
        let t45 = sub(splat::<1>(6.283185307179586), t42);
        let t46 = sub(t39, t44);
        let t47 = sub(mul(t42, t44), t40);
        let t48 = add(t47, mul(t42, t46));
        let t49 = add(t48, mul(t45, t44));
        let t50 = add(t49, mul(t45, t46));
        let t51 = add(mul(t39, splat::<1>(2.4492935982947064e-16)), t50);
        let t52 = add(t40, t51);
        let square = mul(t52, t52);
        let p = add(
            mul(splat::<1>(-0.00018542172655011162), square),
            splat::<1>(0.008314272370288802),
        );
        let p1 = add(mul(p, square), splat::<1>(-0.16665852989410523));
        let t53 = mul(mul(t52, square), p1);
        let t54 = shl(to_bits(shifted), 63);
        let t55 = to_bits(add(t53, t52));
        let t56 = to_bits(from_bits(t54));
        let t57 = xor(t55, and(t56, splat_int::<1>(0x8000000000000000)));
        from_bits(t57)
    }
}

#[inline(always)]
unsafe fn f16_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = f64xn::widen_low(t1);
        let t3 = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted = f64xn::add(t3, f64xn::splat::<N>(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t4 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-3.1415926534682512)), t2);
        let r = f64xn::add(
            f64xn::mul(n, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t4,
        );
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.00018542172655011162), square),
            f64xn::splat::<N>(0.008314272370288802),
        );
        let p1 = f64xn::add(
            f64xn::mul(p, square),
            f64xn::splat::<N>(-0.16665852989410523),
        );
        let t5 = f64xn::mul(f64xn::mul(r, square), p1);
        let t6 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::add(t5, r));
        let t8 = f64xn::to_bits(f64xn::from_bits(t6));
        let t9 = f64xn::xor(
            t7,
            f64xn::and(t8, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t10 = f64xn::from_bits(t9);
        let t11 = f64xn::not(f64xn::lt(t2, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t11) {
            let mut slow = t10;
            for u in 0..N {
                [slow[u]] = f16_cos_slow0([t2[u]]);
            }
            f64xn::select(t11, slow, t10)
        } else {
            t10
        };
        let t12 = f64xn::widen_high(t1);
        let t13 = f64xn::add(
            f64xn::mul(t12, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted1 = f64xn::add(t13, f64xn::splat::<N>(6755399441055744.0));
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t14 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-3.1415926534682512)),
            t12,
        );
        let r1 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t14,
        );
        let square1 = f64xn::mul(r1, r1);
        let p2 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(-0.00018542172655011162), square1),
            f64xn::splat::<N>(0.008314272370288802),
        );
        let p3 = f64xn::add(
            f64xn::mul(p2, square1),
            f64xn::splat::<N>(-0.16665852989410523),
        );
        let t15 = f64xn::mul(f64xn::mul(r1, square1), p3);
        let t16 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t17 = f64xn::to_bits(f64xn::add(t15, r1));
        let t18 = f64xn::to_bits(f64xn::from_bits(t16));
        let t19 = f64xn::xor(
            t17,
            f64xn::and(t18, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t20 = f64xn::from_bits(t19);
        let t21 = f64xn::not(f64xn::lt(t12, f64xn::splat::<N>(32768.0)));
        let high = if f64xn::any(t21) {
            let mut slow = t20;
            for u in 0..N {
                [slow[u]] = f16_cos_slow0([t12[u]]);
            }
            f64xn::select(t21, slow, t20)
        } else {
            t20
        };
        narrow(low, high)
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
unsafe fn f32_cos_slow2(x: f64xn::V<1>) -> f64xn::V<1> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = add_int(to_bits(x), splat_int::<1>(0x10000000000000));
        let index = shr(t1, 56);
        let row = gather(&tables::TURNS_F64_64_CD6FAB.0, index);
        let t2 = column(row, 0);
        let t3 = column(row, 1);
        let t4 = add_int(
            and(t1, splat_int::<1>(0xffffffffffffff)),
            splat_int::<1>(0x4330000000000000),
        );
        let integer = add(from_bits(t4), mul(x, splat::<1>(0.0)));
        let t5 = mul(integer, t2);
        let t6 = and(to_bits(integer), splat_int::<1>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t2), splat_int::<1>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<1>(0xfffffffff8000000)));
        let t10 = sub(integer, t7);
        let t11 = sub(t2, t9);
        let t12 = sub(mul(t7, t9), t5);
        let t13 = add(t12, mul(t7, t11));
        let t14 = add(t13, mul(t10, t9));
        let t15 = add(t14, mul(t10, t11));
        let t16 = mul(integer, t3);
        let t17 = add_int(to_bits(t3), splat_int::<1>(0x4000000));
        let t18 = from_bits(and(t17, splat_int::<1>(0xfffffffff8000000)));
        let t19 = sub(t3, t18);
        let t20 = sub(mul(t7, t18), t16);
        let t21 = add(t20, mul(t7, t19));
        let t22 = add(t21, mul(t10, t18));
        let t23 = add(t22, mul(t10, t19));
        let t24 = mul(integer, column(row, 2));
        let t25 = sub(t5, round_even(t5));
        let t26 = sub(t15, round_even(t15));
        let t27 = add(t25, t26);
        let t28 = sub(t27, t25);
        let t29 = sub(t25, sub(t27, t28));
        let t30 = add(t29, sub(t26, t28));
        let t31 = sub(t16, round_even(t16));
        let t32 = add(t27, t31);
        let t33 = sub(t32, t27);
        let t34 = sub(t27, sub(t32, t33));
        let t35 = add(t34, sub(t31, t33));
        let t36 = add(mul(t32, splat::<1>(2.0)), splat::<1>(0.5));
        let shifted = add(t36, splat::<1>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<1>(6755399441055744.0)), splat::<1>(0.5));
        let t37 = add(mul(n, splat::<1>(-0.5)), t32);
        let t38 = add(add(t37, t30), t35);
        let t39 = add(add(t38, t23), t24);
        let t40 = mul(splat::<1>(6.283185307179586), t39);
        let t41 = and(
            to_bits(splat::<1>(6.283185307179586)),
            splat_int::<1>(0xfffffffff8000000),
        );
        let t42 = from_bits(t41);
        let t43 = add_int(to_bits(t39), splat_int::<1>(0x4000000));
        let t44 = from_bits(and(t43, splat_int::<1>(0xfffffffff8000000)));
        let t45 = sub(splat::<1>(6.283185307179586), t42);
        let t46 = sub(t39, t44);
        let t47 = sub(mul(t42, t44), t40);
        let t48 = add(t47, mul(t42, t46));
        let t49 = add(t48, mul(t45, t44));
        let t50 = add(t49, mul(t45, t46));
        let t51 = add(mul(t39, splat::<1>(2.4492935982947064e-16)), t50);
        let t52 = add(t40, t51);
        let square = mul(t52, t52);
        let p = add(
            mul(splat::<1>(2.6057874428617655e-6), square),
            splat::<1>(-0.0001980960596629528),
        );
        let p1 = add(mul(p, square), splat::<1>(0.008333066287440906));
        let p2 = add(mul(p1, square), splat::<1>(-0.16666659551958068));
        let t53 = mul(mul(t52, square), p2);
        let t54 = shl(to_bits(shifted), 63);
        let t55 = to_bits(add(t53, t52));
        let t56 = to_bits(from_bits(t54));
        let t57 = xor(t55, and(t56, splat_int::<1>(0x8000000000000000)));
        from_bits(t57)
    }
}

#[inline(always)]
unsafe fn f32_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::abs(f64xn::widen_low(x));
        let t2 = f64xn::add(
            f64xn::mul(t1, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted = f64xn::add(t2, f64xn::splat::<N>(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t3 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-3.1415926534682512)), t1);
        let r = f64xn::add(
            f64xn::mul(n, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t3,
        );
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(2.6057874428617655e-6), square),
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p1 = f64xn::add(
            f64xn::mul(p, square),
            f64xn::splat::<N>(0.008333066287440906),
        );
        let p2 = f64xn::add(
            f64xn::mul(p1, square),
            f64xn::splat::<N>(-0.16666659551958068),
        );
        let t4 = f64xn::mul(f64xn::mul(r, square), p2);
        let t5 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t6 = f64xn::to_bits(f64xn::add(t4, r));
        let t7 = f64xn::to_bits(f64xn::from_bits(t5));
        let t8 = f64xn::xor(
            t6,
            f64xn::and(t7, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t9 = f64xn::from_bits(t8);
        let t10 = f64xn::not(f64xn::lt(t1, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t10) {
            let mut slow = t9;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t1[u]]);
            }
            f64xn::select(t10, slow, t9)
        } else {
            t9
        };
        let t11 = f64xn::abs(f64xn::widen_high(x));
        let t12 = f64xn::add(
            f64xn::mul(t11, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted1 = f64xn::add(t12, f64xn::splat::<N>(6755399441055744.0));
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t13 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-3.1415926534682512)),
            t11,
        );
        let r1 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t13,
        );
        let square1 = f64xn::mul(r1, r1);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(2.6057874428617655e-6), square1),
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p4 = f64xn::add(
            f64xn::mul(p3, square1),
            f64xn::splat::<N>(0.008333066287440906),
        );
        let p5 = f64xn::add(
            f64xn::mul(p4, square1),
            f64xn::splat::<N>(-0.16666659551958068),
        );
        let t14 = f64xn::mul(f64xn::mul(r1, square1), p5);
        let t15 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t16 = f64xn::to_bits(f64xn::add(t14, r1));
        let t17 = f64xn::to_bits(f64xn::from_bits(t15));
        let t18 = f64xn::xor(
            t16,
            f64xn::and(t17, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t19 = f64xn::from_bits(t18);
        let t20 = f64xn::not(f64xn::lt(t11, f64xn::splat::<N>(32768.0)));
        let high = if f64xn::any(t20) {
            let mut slow = t19;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t11[u]]);
            }
            f64xn::select(t20, slow, t19)
        } else {
            t19
        };
        narrow(low, high)
    }
}

#[inline(always)]
unsafe fn f32_cos_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = f64xn::widen_low(t1);
        let t3 = f64xn::add(
            f64xn::mul(t2, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted = f64xn::add(t3, f64xn::splat::<N>(6755399441055744.0));
        let n = f64xn::sub(
            f64xn::sub(shifted, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t4 = f64xn::add(f64xn::mul(n, f64xn::splat::<N>(-3.1415926534682512)), t2);
        let r = f64xn::add(
            f64xn::mul(n, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t4,
        );
        let square = f64xn::mul(r, r);
        let p = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(2.6057874428617655e-6), square),
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p1 = f64xn::add(
            f64xn::mul(p, square),
            f64xn::splat::<N>(0.008333066287440906),
        );
        let p2 = f64xn::add(
            f64xn::mul(p1, square),
            f64xn::splat::<N>(-0.16666659551958068),
        );
        let t5 = f64xn::mul(f64xn::mul(r, square), p2);
        let t6 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::add(t5, r));
        let t8 = f64xn::to_bits(f64xn::from_bits(t6));
        let t9 = f64xn::xor(
            t7,
            f64xn::and(t8, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t10 = f64xn::from_bits(t9);
        let t11 = f64xn::not(f64xn::lt(t2, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t11) {
            let mut slow = t10;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t2[u]]);
            }
            f64xn::select(t11, slow, t10)
        } else {
            t10
        };
        let t12 = f64xn::widen_high(t1);
        let t13 = f64xn::add(
            f64xn::mul(t12, f64xn::splat::<N>(0.3183098861837907)),
            f64xn::splat::<N>(0.5),
        );
        let shifted1 = f64xn::add(t13, f64xn::splat::<N>(6755399441055744.0));
        let n1 = f64xn::sub(
            f64xn::sub(shifted1, f64xn::splat::<N>(6755399441055744.0)),
            f64xn::splat::<N>(0.5),
        );
        let t14 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-3.1415926534682512)),
            t12,
        );
        let r1 = f64xn::add(
            f64xn::mul(n1, f64xn::splat::<N>(-1.2154201013012384e-10)),
            t14,
        );
        let square1 = f64xn::mul(r1, r1);
        let p3 = f64xn::add(
            f64xn::mul(f64xn::splat::<N>(2.6057874428617655e-6), square1),
            f64xn::splat::<N>(-0.0001980960596629528),
        );
        let p4 = f64xn::add(
            f64xn::mul(p3, square1),
            f64xn::splat::<N>(0.008333066287440906),
        );
        let p5 = f64xn::add(
            f64xn::mul(p4, square1),
            f64xn::splat::<N>(-0.16666659551958068),
        );
        let t15 = f64xn::mul(f64xn::mul(r1, square1), p5);
        let t16 = f64xn::shl(f64xn::to_bits(shifted1), 63);
        let t17 = f64xn::to_bits(f64xn::add(t15, r1));
        let t18 = f64xn::to_bits(f64xn::from_bits(t16));
        let t19 = f64xn::xor(
            t17,
            f64xn::and(t18, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t20 = f64xn::from_bits(t19);
        let t21 = f64xn::not(f64xn::lt(t12, f64xn::splat::<N>(32768.0)));
        let high = if f64xn::any(t21) {
            let mut slow = t20;
            for u in 0..N {
                [slow[u]] = f32_cos_slow2([t12[u]]);
            }
            f64xn::select(t21, slow, t20)
        } else {
            t20
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), narrow(low, high))
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = and(to_bits(integer), splat_int::<1>(0xfffffffff8000000));
        let t8 = from_bits(t7);
        let t9 = add_int(to_bits(t2), splat_int::<1>(0x4000000));
        let t10 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t11 = sub(integer, t8);
        let t12 = sub(t2, t10);
        let t13 = sub(mul(t8, t10), t6);
        let t14 = add(t13, mul(t8, t12));
        let t15 = add(t14, mul(t11, t10));
        let t16 = add(t15, mul(t11, t12));
        let t17 = mul(integer, t3);
        let t18 = add_int(to_bits(t3), splat_int::<1>(0x4000000));
        let t19 = from_bits(and(t18, splat_int::<1>(0xfffffffff8000000)));
        let t20 = sub(t3, t19);
        let t21 = sub(mul(t8, t19), t17);
        let t22 = add(t21, mul(t8, t20));
        let t23 = add(t22, mul(t11, t19));
        let t24 = add(t23, mul(t11, t20));
        let t25 = mul(integer, t4);
        let t26 = add_int(to_bits(t4), splat_int::<1>(0x4000000));
        let t27 = from_bits(and(t26, splat_int::<1>(0xfffffffff8000000)));
        let t28 = sub(t4, t27);
        let t29 = sub(mul(t8, t27), t25);
        let t30 = add(t29, mul(t8, t28));
        let t31 = add(t30, mul(t11, t27));
        let t32 = add(t31, mul(t11, t28));
        let t33 = sub(t6, round_even(t6));
        let t34 = sub(t16, round_even(t16));
        let t35 = add(t33, t34);
        let t36 = sub(t35, t33);
        let t37 = sub(t33, sub(t35, t36));
        let t38 = add(t37, sub(t34, t36));
        let t39 = sub(t17, round_even(t17));
        let t40 = add(t35, t39);
        let t41 = sub(t40, t35);
        let t42 = sub(t35, sub(t40, t41));
        let t43 = add(t42, sub(t39, t41));
        let shifted = add(mul(t40, splat::<1>(2.0)), splat::<1>(105553116266496.5));
        let n = sub(shifted, splat::<1>(105553116266496.5));
        let index1 = to_bits(shifted);
        let t44 = add(mul(n, splat::<1>(-0.5)), t40);
        let t45 = add(t44, t38);
        let t46 = sub(t45, t44);
        let t47 = sub(t44, sub(t45, t46));
        let t48 = add(t47, sub(t38, t46));
        let t49 = add(t45, t43);
        let t50 = sub(t49, t45);
        let t51 = sub(t45, sub(t49, t50));
        let t52 = add(t51, sub(t43, t50));
        let t53 = add(t49, t24);
        let t54 = sub(t53, t49);
        let t55 = sub(t49, sub(t53, t54));
        let t56 = add(t55, sub(t24, t54));
        let t57 = add(t56, add(t52, t48));
        let t58 = add(t53, t25);
        let t59 = sub(t58, t53);
        let t60 = sub(t53, sub(t58, t59));
        let t61 = add(t60, sub(t25, t59));
        let t62 = add(add(t61, t57), t32);
        let t63 = mul(integer, column(row, 3));
        let t64 = mul(splat::<1>(6.283185307179586), t58);
        let t65 = and(
            to_bits(splat::<1>(6.283185307179586)),
            splat_int::<1>(0xfffffffff8000000),
        );
        let t66 = from_bits(t65);
        let t67 = add_int(to_bits(t58), splat_int::<1>(0x4000000));
        let t68 = from_bits(and(t67, splat_int::<1>(0xfffffffff8000000)));
        let t69 = sub(splat::<1>(6.283185307179586), t66);
        let t70 = sub(t58, t68);
        let t71 = sub(mul(t66, t68), t64);
        let t72 = add(t71, mul(t66, t70));
        let t73 = add(t72, mul(t69, t68));
        let t74 = add(t73, mul(t69, t70));
        let t75 = mul(splat::<1>(6.283185307179586), add(t63, t62));
        let t76 = add(mul(t58, splat::<1>(2.4492935982947064e-16)), add(t75, t74));
        let square = mul(t64, t64);
        let p = add(
            mul(splat::<1>(-0.0001984094187418217), square),
            splat::<1>(0.008333333332155395),
        );
        let p1 = add(mul(p, square), splat::<1>(-0.16666666666666655));
        let row1 = gather(&tables::SIN_F64_64_C5C7E3.0, index1);
        let t77 = column(row1, 0);
        let t78 = column(row1, 2);
        let p2 = add(
            mul(splat::<1>(-0.0013888601491872557), square),
            splat::<1>(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat::<1>(-0.499999999999999));
        let t79 = mul(t78, t64);
        let t80 = add(mul(t77, p3), mul(t79, p1));
        let t81 = mul(t64, column(row1, 3));
        let t82 = add(t81, column(row1, 1));
        let t83 = add(mul(t78, t76), t82);
        let t84 = and(to_bits(t78), splat_int::<1>(0xfffffffff8000000));
        let t85 = from_bits(t84);
        let t86 = add_int(to_bits(t64), splat_int::<1>(0x4000000));
        let t87 = from_bits(and(t86, splat_int::<1>(0xfffffffff8000000)));
        let t88 = sub(t78, t85);
        let t89 = sub(t64, t87);
        let t90 = sub(mul(t85, t87), t79);
        let t91 = add(t90, mul(t85, t89));
        let t92 = add(t91, mul(t88, t87));
        let t93 = add(t92, mul(t88, t89));
        let t94 = add(t77, t79);
        let t95 = add(sub(t77, t94), t79);
        let t96 = add(add(t95, t93), t83);
        let t97 = add(mul(square, t80), t96);
        let t98 = from_bits(shl(index1, 57));
        let t99 = to_bits(add(t94, t97));
        let t100 = and(to_bits(t98), splat_int::<1>(0x8000000000000000));
        from_bits(xor(t99, t100))
    }
}

#[inline(always)]
unsafe fn f64_cos<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let shifted = add(
            mul(t1, splat::<N>(0.3183098861837907)),
            splat::<N>(105553116266496.5),
        );
        let n = sub(shifted, splat::<N>(105553116266496.5));
        let index = to_bits(shifted);
        let t2 = add(mul(n, splat::<N>(-3.1415926534682512)), t1);
        let t3 = mul(n, splat::<N>(-1.2154201012607932e-10));
        let t4 = add(t2, t3);
        let t5 = add(sub(t2, t4), t3);
        let t6 = mul(n, splat::<N>(-4.044532497422333e-21));
        let t7 = add(t4, t6);
        let t8 = add(sub(t4, t7), t6);
        let t9 = add(mul(n, splat::<N>(-1.69568553207378e-31)), add(t8, t5));
        let square = mul(t7, t7);
        let p = add(
            mul(splat::<N>(-0.0001984094187418217), square),
            splat::<N>(0.008333333332155395),
        );
        let p1 = add(mul(p, square), splat::<N>(-0.16666666666666655));
        let row = gather(&tables::SIN_F64_64_C5C7E3.0, index);
        let t10 = column(row, 0);
        let t11 = column(row, 2);
        let p2 = add(
            mul(splat::<N>(-0.0013888601491872557), square),
            splat::<N>(0.041666666656616155),
        );
        let p3 = add(mul(p2, square), splat::<N>(-0.499999999999999));
        let t12 = mul(t11, t7);
        let t13 = add(mul(t10, p3), mul(t12, p1));
        let t14 = mul(t7, column(row, 3));
        let t15 = add(t14, column(row, 1));
        let t16 = add(mul(t11, t9), t15);
        let t17 = and(to_bits(t11), splat_int::<N>(0xfffffffff8000000));
        let t18 = from_bits(t17);
        let t19 = add_int(to_bits(t7), splat_int::<N>(0x4000000));
        let t20 = from_bits(and(t19, splat_int::<N>(0xfffffffff8000000)));
        let t21 = sub(t11, t18);
        let t22 = sub(t7, t20);
        let t23 = sub(mul(t18, t20), t12);
        let t24 = add(t23, mul(t18, t22));
        let t25 = add(t24, mul(t21, t20));
        let t26 = add(t25, mul(t21, t22));
        let t27 = add(t10, t12);
        let t28 = add(sub(t10, t27), t12);
        let t29 = add(add(t28, t26), t16);
        let t30 = add(mul(square, t13), t29);
        let t31 = from_bits(shl(index, 57));
        let t32 = to_bits(add(t27, t30));
        let t33 = and(to_bits(t31), splat_int::<N>(0x8000000000000000));
        let t34 = from_bits(xor(t32, t33));
        let t35 = not(lt(t1, splat::<N>(32768.0)));
        if any(t35) {
            let mut slow = t34;
            for u in 0..N {
                [slow[u]] = f64_cos_slow5([t1[u]]);
            }
            select(t35, slow, t34)
        } else {
            t34
        }
    }
}

#[cold]
#[inline(never)]
#[target_feature(enable = "simd128")]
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
        let t7 = and(to_bits(integer), splat_int::<1>(0xfffffffff8000000));
        let t8 = from_bits(t7);
        let t9 = add_int(to_bits(t2), splat_int::<1>(0x4000000));
        let t10 = from_bits(and(t9, splat_int::<1>(0xfffffffff8000000)));
        let t11 = sub(integer, t8);
        let t12 = sub(t2, t10);
        let t13 = sub(mul(t8, t10), t6);
        let t14 = add(t13, mul(t8, t12));
        let t15 = add(t14, mul(t11, t10));
        let t16 = add(t15, mul(t11, t12));
        let t17 = mul(integer, t3);
        let t18 = add_int(to_bits(t3), splat_int::<1>(0x4000000));
        let t19 = from_bits(and(t18, splat_int::<1>(0xfffffffff8000000)));
        let t20 = sub(t3, t19);
        let t21 = sub(mul(t8, t19), t17);
        let t22 = add(t21, mul(t8, t20));
        let t23 = add(t22, mul(t11, t19));
        let t24 = add(t23, mul(t11, t20));
        let t25 = mul(integer, t4);
        let t26 = add_int(to_bits(t4), splat_int::<1>(0x4000000));
        let t27 = from_bits(and(t26, splat_int::<1>(0xfffffffff8000000)));
        let t28 = sub(t4, t27);
        let t29 = sub(mul(t8, t27), t25);
        let t30 = add(t29, mul(t8, t28));
        let t31 = add(t30, mul(t11, t27));
        let t32 = add(t31, mul(t11, t28));
        let t33 = sub(t6, round_even(t6));
        let t34 = sub(t16, round_even(t16));
        let t35 = add(t33, t34);
        let t36 = sub(t35, t33);
        let t37 = sub(t33, sub(t35, t36));
        let t38 = add(t37, sub(t34, t36));
        let t39 = sub(t17, round_even(t17));
        let t40 = add(t35, t39);
        let t41 = sub(t40, t35);
        let t42 = sub(t35, sub(t40, t41));
        let t43 = add(t42, sub(t39, t41));
        let t44 = add(mul(t40, splat::<1>(2.0)), splat::<1>(0.5));
        let shifted = add(t44, splat::<1>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<1>(6755399441055744.0)), splat::<1>(0.5));
        let t45 = add(mul(n, splat::<1>(-0.5)), t40);
        let t46 = add(t45, t38);
        let t47 = sub(t46, t45);
        let t48 = sub(t45, sub(t46, t47));
        let t49 = add(t48, sub(t38, t47));
        let t50 = add(t46, t43);
        let t51 = sub(t50, t46);
        let t52 = sub(t46, sub(t50, t51));
        let t53 = add(t52, sub(t43, t51));
        let t54 = add(t50, t24);
        let t55 = sub(t54, t50);
        let t56 = sub(t50, sub(t54, t55));
        let t57 = add(t56, sub(t24, t55));
        let t58 = add(t57, add(t53, t49));
        let t59 = add(t54, t25);
        let t60 = sub(t59, t54);
        let t61 = sub(t54, sub(t59, t60));
        let t62 = add(t61, sub(t25, t60));
        let t63 = add(add(t62, t58), t32);
        let t64 = mul(integer, column(row, 3));
        let t65 = mul(splat::<1>(6.283185307179586), t59);
        let t66 = and(
            to_bits(splat::<1>(6.283185307179586)),
            splat_int::<1>(0xfffffffff8000000),
        );
        let t67 = from_bits(t66);
        let t68 = add_int(to_bits(t59), splat_int::<1>(0x4000000));
        let t69 = from_bits(and(t68, splat_int::<1>(0xfffffffff8000000)));
        let t70 = sub(splat::<1>(6.283185307179586), t67);
        let t71 = sub(t59, t69);
        let t72 = sub(mul(t67, t69), t65);
        let t73 = add(t72, mul(t67, t71));
        let t74 = add(t73, mul(t70, t69));
        let t75 = add(t74, mul(t70, t71));
        let t76 = mul(splat::<1>(6.283185307179586), add(t64, t63));
        let t77 = add(mul(t59, splat::<1>(2.4492935982947064e-16)), add(t76, t75));
        let t78 = add(t65, t77);
        let square = mul(t78, t78);
        let p = add(
            mul(splat::<1>(2.7214038283311033e-15), square),
            splat::<1>(-7.643018076927065e-13),
        );
        let p1 = add(mul(p, square), splat::<1>(1.6058940960773888e-10));
        let p2 = add(mul(p1, square), splat::<1>(-2.5052106903777887e-8));
        let p3 = add(mul(p2, square), splat::<1>(2.7557319211564675e-6));
        let p4 = add(mul(p3, square), splat::<1>(-0.00019841269841212465));
        let p5 = add(mul(p4, square), splat::<1>(0.008333333333333207));
        let p6 = add(mul(p5, square), splat::<1>(-0.16666666666666666));
        let t79 = mul(mul(t78, square), p6);
        let t80 = max(splat::<1>(-1.0), add(t79, t78));
        let t81 = shl(to_bits(shifted), 63);
        let t82 = to_bits(min(splat::<1>(1.0), t80));
        let t83 = to_bits(from_bits(t81));
        let t84 = xor(t82, and(t83, splat_int::<1>(0x8000000000000000)));
        from_bits(t84)
    }
}

#[inline(always)]
unsafe fn f64_cos_fast<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
    use f64xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = abs(x);
        let t2 = add(mul(t1, splat::<N>(0.3183098861837907)), splat::<N>(0.5));
        let shifted = add(t2, splat::<N>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t3 = add(mul(n, splat::<N>(-3.1415926534682512)), t1);
        let t4 = add(mul(n, splat::<N>(-1.2154201012607932e-10)), t3);
        let t5 = add(mul(n, splat::<N>(-4.044532497422333e-21)), t4);
        let r = add(mul(n, splat::<N>(-1.69568553207378e-31)), t5);
        let square = mul(r, r);
        let p = add(
            mul(splat::<N>(2.7214038283311033e-15), square),
            splat::<N>(-7.643018076927065e-13),
        );
        let p1 = add(mul(p, square), splat::<N>(1.6058940960773888e-10));
        let p2 = add(mul(p1, square), splat::<N>(-2.5052106903777887e-8));
        let p3 = add(mul(p2, square), splat::<N>(2.7557319211564675e-6));
        let p4 = add(mul(p3, square), splat::<N>(-0.00019841269841212465));
        let p5 = add(mul(p4, square), splat::<N>(0.008333333333333207));
        let p6 = add(mul(p5, square), splat::<N>(-0.16666666666666666));
        let t6 = mul(mul(r, square), p6);
        let t7 = max(splat::<N>(-1.0), add(t6, r));
        let t8 = shl(to_bits(shifted), 63);
        let t9 = to_bits(min(splat::<N>(1.0), t7));
        let t10 = to_bits(from_bits(t8));
        let t11 = xor(t9, and(t10, splat_int::<N>(0x8000000000000000)));
        let t12 = from_bits(t11);
        let t13 = not(lt(t1, splat::<N>(32768.0)));
        let t14 = if any(t13) {
            let mut slow = t12;
            for u in 0..N {
                [slow[u]] = f64_cos_fast_slow7([t1[u]]);
            }
            select(t13, slow, t12)
        } else {
            t12
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t14)
    }
}

#[target_feature(enable = "simd128")]
unsafe fn f16_cos_simd128_x2(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_cos::<2>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f16_cos_simd128_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_cos::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F16_COS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_cos_simd128_x2",
        entry: &[f16_cos_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_cos_simd128_x4",
        entry: &[f16_cos_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn bf16_cos_simd128_x2(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f16_cos::<2>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn bf16_cos_simd128_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f16_cos::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_bf16_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const BF16_COS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_cos_simd128_x2",
        entry: &[bf16_cos_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_cos_simd128_x4",
        entry: &[bf16_cos_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_cos_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_cos::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_cos_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_cos::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_COS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_simd128_x2",
        entry: &[f32_cos_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_simd128_x4",
        entry: &[f32_cos_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f32_cos_fast_simd128_x2(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f32_cos_fast::<2>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f32_cos_fast_simd128_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 16 * 16 {
            let result = f32_cos_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 16;
        }
        while i < n {
            let count = (n - i).min(4);
            let x = f32x::load_f32_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f32x::select(f32x::first(count), x, f32x::splat(1.0));
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 4;
        }
    }
}

pub const F32_COS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_fast_simd128_x2",
        entry: &[f32_cos_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_fast_simd128_x4",
        entry: &[f32_cos_fast_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_cos_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_cos::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_cos_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_cos::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_COS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_simd128_x2",
        entry: &[f64_cos_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_simd128_x4",
        entry: &[f64_cos_simd128_x4],
    },
];

#[target_feature(enable = "simd128")]
unsafe fn f64_cos_fast_simd128_x2(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_cos_fast::<2>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

#[cfg(feature = "all-variants")]
#[target_feature(enable = "simd128")]
unsafe fn f64_cos_fast_simd128_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 8 * 8 {
            let result = f64_cos_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 8;
        }
        while i < n {
            let count = (n - i).min(2);
            let x = f64x::load_f64_part(x.add(i), count);
            // Ones in the spare lanes keep them off the slow path.
            let x = f64x::select(f64x::first(count), x, f64x::splat(1.0));
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 2;
        }
    }
}

pub const F64_COS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_fast_simd128_x2",
        entry: &[f64_cos_fast_simd128_x2],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_fast_simd128_x4",
        entry: &[f64_cos_fast_simd128_x4],
    },
];
