// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/loops/map.rs.tera

use super::*;

#[inline(always)]
unsafe fn f32_cos_rare0<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
        let t6 = and(to_bits(integer), splat_int::<N>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t4);
        let t11 = sub(integer, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(t3, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let t16 = sub(t15, round_even(t15));
        let t17 = add(t5, t16);
        let t18 = column(four, 1);
        let t19 = mul(integer, t18);
        let t20 = sub(t19, round_even(t19));
        let t21 = add(t17, t20);
        let t22 = add(mul(t21, splat::<N>(2.0)), splat::<N>(0.5));
        let shifted = add(t22, splat::<N>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t23 = add(mul(n, splat::<N>(-0.5)), t21);
        let t24 = sub(t17, t5);
        let t25 = sub(t5, sub(t17, t24));
        let t26 = add(t25, sub(t16, t24));
        let t27 = sub(t21, t17);
        let t28 = sub(t17, sub(t21, t27));
        let t29 = add(t28, sub(t20, t27));
        let t30 = add(add(t23, t26), t29);
        let t31 = add_int(to_bits(t18), splat_int::<N>(0x4000000));
        let t32 = from_bits(and(t31, splat_int::<N>(0xfffffffff8000000)));
        let t33 = sub(mul(t7, t32), t19);
        let t34 = add(t33, mul(t11, t32));
        let t35 = sub(t18, t32);
        let t36 = add(t34, mul(t7, t35));
        let t37 = add(t36, mul(t11, t35));
        let t38 = mul(integer, column(four, 2));
        let t39 = add(add(t30, t37), t38);
        let t40 = mul(splat::<N>(6.283185307179586), t39);
        let t41 = and(
            to_bits(splat::<N>(6.283185307179586)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t42 = from_bits(t41);
        let t43 = add_int(to_bits(t39), splat_int::<N>(0x4000000));
        let t44 = from_bits(and(t43, splat_int::<N>(0xfffffffff8000000)));
        let t45 = sub(mul(t42, t44), t40);
        let t46 = sub(splat::<N>(6.283185307179586), t42);
        let t47 = add(t45, mul(t46, t44));
        let t48 = sub(t39, t44);
        let t49 = add(t47, mul(t42, t48));
        let t50 = add(t49, mul(t46, t48));
        let t51 = add(mul(t39, splat::<N>(2.4492935982947064e-16)), t50);
        let t52 = add(t40, t51);
        let square = mul(t52, t52);
        let p = add(
            mul(splat::<N>(2.6057874428617655e-6), square),
            splat::<N>(-0.0001980960596629528),
        );
        let p1 = add(mul(p, square), splat::<N>(0.008333066287440906));
        let p2 = add(mul(p1, square), splat::<N>(-0.16666659551958068));
        let t53 = mul(mul(t52, square), p2);
        let t54 = to_bits(add(t53, t52));
        let t55 = shl(to_bits(shifted), 63);
        let t56 = to_bits(from_bits(t55));
        let t57 = xor(t54, and(t56, splat_int::<N>(0x8000000000000000)));
        from_bits(t57)
    }
}

#[cold]
#[inline(never)]
unsafe fn f32_cos_rare0_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f32_cos_rare0([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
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
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = f64xn::xor(
            t5,
            f64xn::and(t7, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t9 = f64xn::from_bits(t8);
        let t10 = f64xn::not(f64xn::lt(t1, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t10) {
            let mut slow = (t9, t10, t1);
            f32_cos_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t9
        };
        narrow(low, low)
    }
}

#[inline(always)]
unsafe fn f32_cos_fast<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(abs(x));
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
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = f64xn::xor(
            t5,
            f64xn::and(t7, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t9 = f64xn::from_bits(t8);
        let t10 = f64xn::not(f64xn::lt(t1, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t10) {
            let mut slow = (t9, t10, t1);
            f32_cos_rare0_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t9
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), narrow(low, low))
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
        let t6 = and(to_bits(integer), splat_int::<N>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t4);
        let t11 = sub(integer, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(t3, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let t16 = sub(t15, round_even(t15));
        let t17 = add(t5, t16);
        let t18 = column(four, 1);
        let t19 = mul(integer, t18);
        let t20 = sub(t19, round_even(t19));
        let t21 = add(t17, t20);
        let shifted = add(mul(t21, splat::<N>(2.0)), splat::<N>(105553116266496.5));
        let index1 = to_bits(shifted);
        let row1 = rows(&tables::SIN_F64_64_C5C7E3.0, index1);
        let four1 = four_columns(row1, 0);
        let t22 = column(four1, 0);
        let t23 = column(four1, 2);
        let n = sub(shifted, splat::<N>(105553116266496.5));
        let t24 = add(mul(n, splat::<N>(-0.5)), t21);
        let t25 = sub(t17, t5);
        let t26 = sub(t5, sub(t17, t25));
        let t27 = add(t26, sub(t16, t25));
        let t28 = add(t24, t27);
        let t29 = sub(t21, t17);
        let t30 = sub(t17, sub(t21, t29));
        let t31 = add(t30, sub(t20, t29));
        let t32 = add(t28, t31);
        let t33 = add_int(to_bits(t18), splat_int::<N>(0x4000000));
        let t34 = from_bits(and(t33, splat_int::<N>(0xfffffffff8000000)));
        let t35 = sub(mul(t7, t34), t19);
        let t36 = add(t35, mul(t11, t34));
        let t37 = sub(t18, t34);
        let t38 = add(t36, mul(t7, t37));
        let t39 = add(t38, mul(t11, t37));
        let t40 = add(t32, t39);
        let t41 = column(four, 2);
        let t42 = mul(integer, t41);
        let t43 = add(t40, t42);
        let t44 = mul(splat::<N>(6.283185307179586), t43);
        let t45 = mul(t23, t44);
        let t46 = add(t22, t45);
        let square = mul(t44, t44);
        let p = add(
            mul(splat::<N>(-0.0013888601491872557), square),
            splat::<N>(0.041666666656616155),
        );
        let p1 = add(mul(p, square), splat::<N>(-0.499999999999999));
        let p2 = add(
            mul(splat::<N>(-0.0001984094187418217), square),
            splat::<N>(0.008333333332155395),
        );
        let p3 = add(mul(p2, square), splat::<N>(-0.16666666666666655));
        let t47 = add(mul(t22, p1), mul(t45, p3));
        let t48 = add(sub(t22, t46), t45);
        let t49 = and(to_bits(t23), splat_int::<N>(0xfffffffff8000000));
        let t50 = from_bits(t49);
        let t51 = add_int(to_bits(t44), splat_int::<N>(0x4000000));
        let t52 = from_bits(and(t51, splat_int::<N>(0xfffffffff8000000)));
        let t53 = sub(mul(t50, t52), t45);
        let t54 = sub(t23, t50);
        let t55 = add(t53, mul(t54, t52));
        let t56 = sub(t44, t52);
        let t57 = add(t55, mul(t50, t56));
        let t58 = add(t57, mul(t54, t56));
        let t59 = mul(integer, column(four, 3));
        let t60 = sub(t43, t40);
        let t61 = sub(t40, sub(t43, t60));
        let t62 = add(t61, sub(t42, t60));
        let t63 = sub(t40, t32);
        let t64 = sub(t32, sub(t40, t63));
        let t65 = add(t64, sub(t39, t63));
        let t66 = sub(t32, t28);
        let t67 = sub(t28, sub(t32, t66));
        let t68 = add(t67, sub(t31, t66));
        let t69 = sub(t28, t24);
        let t70 = sub(t24, sub(t28, t69));
        let t71 = add(t70, sub(t27, t69));
        let t72 = add(t65, add(t68, t71));
        let t73 = add_int(to_bits(t41), splat_int::<N>(0x4000000));
        let t74 = from_bits(and(t73, splat_int::<N>(0xfffffffff8000000)));
        let t75 = sub(mul(t7, t74), t42);
        let t76 = add(t75, mul(t11, t74));
        let t77 = sub(t41, t74);
        let t78 = add(t76, mul(t7, t77));
        let t79 = add(t78, mul(t11, t77));
        let t80 = add(add(t62, t72), t79);
        let t81 = mul(splat::<N>(6.283185307179586), add(t59, t80));
        let t82 = and(
            to_bits(splat::<N>(6.283185307179586)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t83 = from_bits(t82);
        let t84 = add_int(to_bits(t43), splat_int::<N>(0x4000000));
        let t85 = from_bits(and(t84, splat_int::<N>(0xfffffffff8000000)));
        let t86 = sub(mul(t83, t85), t44);
        let t87 = sub(splat::<N>(6.283185307179586), t83);
        let t88 = add(t86, mul(t87, t85));
        let t89 = sub(t43, t85);
        let t90 = add(t88, mul(t83, t89));
        let t91 = add(t90, mul(t87, t89));
        let t92 = add(mul(t43, splat::<N>(2.4492935982947064e-16)), add(t81, t91));
        let t93 = mul(t44, column(four1, 3));
        let t94 = add(t93, column(four1, 1));
        let t95 = add(mul(t23, t92), t94);
        let t96 = add(add(t48, t58), t95);
        let t97 = add(mul(square, t47), t96);
        let t98 = to_bits(add(t46, t97));
        let t99 = from_bits(shl(index1, 57));
        let t100 = and(to_bits(t99), splat_int::<N>(0x8000000000000000));
        from_bits(xor(t98, t100))
    }
}

#[cold]
#[inline(never)]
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
        let shifted = add(
            mul(t1, splat::<N>(0.3183098861837907)),
            splat::<N>(105553116266496.5),
        );
        let index = to_bits(shifted);
        let row = rows(&tables::SIN_F64_64_C5C7E3.0, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat::<N>(105553116266496.5));
        let t4 = add(mul(n, splat::<N>(-3.1415926534682512)), t1);
        let t5 = mul(n, splat::<N>(-1.2154201012607932e-10));
        let t6 = add(t4, t5);
        let t7 = mul(n, splat::<N>(-4.044532497422333e-21));
        let t8 = add(t6, t7);
        let t9 = mul(t3, t8);
        let t10 = add(t2, t9);
        let square = mul(t8, t8);
        let p = add(
            mul(splat::<N>(-0.0013888601491872557), square),
            splat::<N>(0.041666666656616155),
        );
        let p1 = add(mul(p, square), splat::<N>(-0.499999999999999));
        let p2 = add(
            mul(splat::<N>(-0.0001984094187418217), square),
            splat::<N>(0.008333333332155395),
        );
        let p3 = add(mul(p2, square), splat::<N>(-0.16666666666666655));
        let t11 = add(mul(t2, p1), mul(t9, p3));
        let t12 = add(sub(t2, t10), t9);
        let t13 = and(to_bits(t3), splat_int::<N>(0xfffffffff8000000));
        let t14 = from_bits(t13);
        let t15 = add_int(to_bits(t8), splat_int::<N>(0x4000000));
        let t16 = from_bits(and(t15, splat_int::<N>(0xfffffffff8000000)));
        let t17 = sub(mul(t14, t16), t9);
        let t18 = sub(t3, t14);
        let t19 = add(t17, mul(t18, t16));
        let t20 = sub(t8, t16);
        let t21 = add(t19, mul(t14, t20));
        let t22 = add(t21, mul(t18, t20));
        let t23 = add(sub(t6, t8), t7);
        let t24 = add(sub(t4, t6), t5);
        let t25 = add(mul(n, splat::<N>(-1.69568553207378e-31)), add(t23, t24));
        let t26 = mul(t8, column(four, 3));
        let t27 = add(t26, column(four, 1));
        let t28 = add(mul(t3, t25), t27);
        let t29 = add(add(t12, t22), t28);
        let t30 = add(mul(square, t11), t29);
        let t31 = to_bits(add(t10, t30));
        let t32 = from_bits(shl(index, 57));
        let t33 = and(to_bits(t32), splat_int::<N>(0x8000000000000000));
        let t34 = from_bits(xor(t31, t33));
        let t35 = not(lt(t1, splat::<N>(32768.0)));
        if any(t35) {
            let mut slow = (t34, t35, t1);
            f64_cos_rare3_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t34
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
        let t6 = and(to_bits(integer), splat_int::<N>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t4);
        let t11 = sub(integer, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(t3, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let t16 = sub(t15, round_even(t15));
        let t17 = add(t5, t16);
        let t18 = column(four, 1);
        let t19 = mul(integer, t18);
        let t20 = sub(t19, round_even(t19));
        let t21 = add(t17, t20);
        let t22 = add(mul(t21, splat::<N>(2.0)), splat::<N>(0.5));
        let shifted = add(t22, splat::<N>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t23 = add(mul(n, splat::<N>(-0.5)), t21);
        let t24 = sub(t17, t5);
        let t25 = sub(t5, sub(t17, t24));
        let t26 = add(t25, sub(t16, t24));
        let t27 = add(t23, t26);
        let t28 = sub(t21, t17);
        let t29 = sub(t17, sub(t21, t28));
        let t30 = add(t29, sub(t20, t28));
        let t31 = add(t27, t30);
        let t32 = add_int(to_bits(t18), splat_int::<N>(0x4000000));
        let t33 = from_bits(and(t32, splat_int::<N>(0xfffffffff8000000)));
        let t34 = sub(mul(t7, t33), t19);
        let t35 = add(t34, mul(t11, t33));
        let t36 = sub(t18, t33);
        let t37 = add(t35, mul(t7, t36));
        let t38 = add(t37, mul(t11, t36));
        let t39 = add(t31, t38);
        let t40 = column(four, 2);
        let t41 = mul(integer, t40);
        let t42 = add(t39, t41);
        let t43 = mul(splat::<N>(6.283185307179586), t42);
        let t44 = mul(integer, column(four, 3));
        let t45 = sub(t42, t39);
        let t46 = sub(t39, sub(t42, t45));
        let t47 = add(t46, sub(t41, t45));
        let t48 = sub(t39, t31);
        let t49 = sub(t31, sub(t39, t48));
        let t50 = add(t49, sub(t38, t48));
        let t51 = sub(t31, t27);
        let t52 = sub(t27, sub(t31, t51));
        let t53 = add(t52, sub(t30, t51));
        let t54 = sub(t27, t23);
        let t55 = sub(t23, sub(t27, t54));
        let t56 = add(t55, sub(t26, t54));
        let t57 = add(t50, add(t53, t56));
        let t58 = add_int(to_bits(t40), splat_int::<N>(0x4000000));
        let t59 = from_bits(and(t58, splat_int::<N>(0xfffffffff8000000)));
        let t60 = sub(mul(t7, t59), t41);
        let t61 = add(t60, mul(t11, t59));
        let t62 = sub(t40, t59);
        let t63 = add(t61, mul(t7, t62));
        let t64 = add(t63, mul(t11, t62));
        let t65 = add(add(t47, t57), t64);
        let t66 = mul(splat::<N>(6.283185307179586), add(t44, t65));
        let t67 = and(
            to_bits(splat::<N>(6.283185307179586)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t68 = from_bits(t67);
        let t69 = add_int(to_bits(t42), splat_int::<N>(0x4000000));
        let t70 = from_bits(and(t69, splat_int::<N>(0xfffffffff8000000)));
        let t71 = sub(mul(t68, t70), t43);
        let t72 = sub(splat::<N>(6.283185307179586), t68);
        let t73 = add(t71, mul(t72, t70));
        let t74 = sub(t42, t70);
        let t75 = add(t73, mul(t68, t74));
        let t76 = add(t75, mul(t72, t74));
        let t77 = add(mul(t42, splat::<N>(2.4492935982947064e-16)), add(t66, t76));
        let t78 = add(t43, t77);
        let square = mul(t78, t78);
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
        let t79 = mul(mul(t78, square), p6);
        let t80 = max(splat::<N>(-1.0), add(t79, t78));
        let t81 = to_bits(min(splat::<N>(1.0), t80));
        let t82 = shl(to_bits(shifted), 63);
        let t83 = to_bits(from_bits(t82));
        let t84 = xor(t81, and(t83, splat_int::<N>(0x8000000000000000)));
        from_bits(t84)
    }
}

#[cold]
#[inline(never)]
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
        let t8 = to_bits(min(splat::<N>(1.0), t7));
        let t9 = shl(to_bits(shifted), 63);
        let t10 = to_bits(from_bits(t9));
        let t11 = xor(t8, and(t10, splat_int::<N>(0x8000000000000000)));
        let t12 = from_bits(t11);
        let t13 = not(lt(t1, splat::<N>(32768.0)));
        let t14 = if any(t13) {
            let mut slow = (t12, t13, t1);
            f64_cos_fast_rare5_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t12
        };
        select(eq(x, splat::<N>(0.0)), splat::<N>(1.0), t14)
    }
}

#[inline(always)]
unsafe fn f16_cos_rare7<const N: usize>(x: f64xn::V<N>) -> f64xn::V<N> {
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
        let t6 = and(to_bits(integer), splat_int::<N>(0xfffffffff8000000));
        let t7 = from_bits(t6);
        let t8 = add_int(to_bits(t3), splat_int::<N>(0x4000000));
        let t9 = from_bits(and(t8, splat_int::<N>(0xfffffffff8000000)));
        let t10 = sub(mul(t7, t9), t4);
        let t11 = sub(integer, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(t3, t9);
        let t14 = add(t12, mul(t7, t13));
        let t15 = add(t14, mul(t11, t13));
        let t16 = sub(t15, round_even(t15));
        let t17 = add(t5, t16);
        let t18 = column(four, 1);
        let t19 = mul(integer, t18);
        let t20 = sub(t19, round_even(t19));
        let t21 = add(t17, t20);
        let t22 = add(mul(t21, splat::<N>(2.0)), splat::<N>(0.5));
        let shifted = add(t22, splat::<N>(6755399441055744.0));
        let n = sub(sub(shifted, splat::<N>(6755399441055744.0)), splat::<N>(0.5));
        let t23 = add(mul(n, splat::<N>(-0.5)), t21);
        let t24 = sub(t17, t5);
        let t25 = sub(t5, sub(t17, t24));
        let t26 = add(t25, sub(t16, t24));
        let t27 = sub(t21, t17);
        let t28 = sub(t17, sub(t21, t27));
        let t29 = add(t28, sub(t20, t27));
        let t30 = add(add(t23, t26), t29);
        let t31 = add_int(to_bits(t18), splat_int::<N>(0x4000000));
        let t32 = from_bits(and(t31, splat_int::<N>(0xfffffffff8000000)));
        let t33 = sub(mul(t7, t32), t19);
        let t34 = add(t33, mul(t11, t32));
        let t35 = sub(t18, t32);
        let t36 = add(t34, mul(t7, t35));
        let t37 = add(t36, mul(t11, t35));
        let t38 = mul(integer, column(four, 2));
        let t39 = add(add(t30, t37), t38);
        let t40 = mul(splat::<N>(6.283185307179586), t39);
        let t41 = and(
            to_bits(splat::<N>(6.283185307179586)),
            splat_int::<N>(0xfffffffff8000000),
        );
        let t42 = from_bits(t41);
        let t43 = add_int(to_bits(t39), splat_int::<N>(0x4000000));
        let t44 = from_bits(and(t43, splat_int::<N>(0xfffffffff8000000)));
        let t45 = sub(mul(t42, t44), t40);
        let t46 = sub(splat::<N>(6.283185307179586), t42);
        let t47 = add(t45, mul(t46, t44));
        let t48 = sub(t39, t44);
        let t49 = add(t47, mul(t42, t48));
        let t50 = add(t49, mul(t46, t48));
        let t51 = add(mul(t39, splat::<N>(2.4492935982947064e-16)), t50);
        let t52 = add(t40, t51);
        let square = mul(t52, t52);
        let p = add(
            mul(splat::<N>(-0.00018542172655011162), square),
            splat::<N>(0.008314272370288802),
        );
        let p1 = add(mul(p, square), splat::<N>(-0.16665852989410523));
        let t53 = mul(mul(t52, square), p1);
        let t54 = to_bits(add(t53, t52));
        let t55 = shl(to_bits(shifted), 63);
        let t56 = to_bits(from_bits(t55));
        let t57 = xor(t54, and(t56, splat_int::<N>(0x8000000000000000)));
        from_bits(t57)
    }
}

#[cold]
#[inline(never)]
unsafe fn f16_cos_rare7_slow(results: &mut [f64x::V], rare: &[f64x::M], x: &[f64x::V]) {
    for (u, result) in results.iter_mut().enumerate() {
        if f64x::any(rare[u]) {
            // SAFETY: this function has the ISA's features.
            let [slow] = unsafe { f16_cos_rare7([x[u]]) };
            *result = f64x::select(rare[u], slow, *result);
        }
    }
}

#[inline(always)]
unsafe fn f16_cos<const N: usize>(x: f32xn::V<N>) -> f32xn::V<N> {
    use f32xn::*;
    // SAFETY: the caller vouches for the ISA, which is all that these primitives need.
    unsafe {
        let t1 = f64xn::widen_low(abs(x));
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
            f64xn::mul(f64xn::splat::<N>(-0.00018542172655011162), square),
            f64xn::splat::<N>(0.008314272370288802),
        );
        let p1 = f64xn::add(
            f64xn::mul(p, square),
            f64xn::splat::<N>(-0.16665852989410523),
        );
        let t4 = f64xn::mul(f64xn::mul(r, square), p1);
        let t5 = f64xn::to_bits(f64xn::add(t4, r));
        let t6 = f64xn::shl(f64xn::to_bits(shifted), 63);
        let t7 = f64xn::to_bits(f64xn::from_bits(t6));
        let t8 = f64xn::xor(
            t5,
            f64xn::and(t7, f64xn::splat_int::<N>(0x8000000000000000)),
        );
        let t9 = f64xn::from_bits(t8);
        let t10 = f64xn::not(f64xn::lt(t1, f64xn::splat::<N>(32768.0)));
        let low = if f64xn::any(t10) {
            let mut slow = (t9, t10, t1);
            f16_cos_rare7_slow(&mut slow.0, &slow.1, &slow.2);
            slow.0
        } else {
            t9
        };
        narrow(low, low)
    }
}

unsafe fn f32_cos_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_cos::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_cos([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_cos_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_cos::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_COS: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_scalar_x4",
        entry: &[f32_cos_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_scalar_x1",
        entry: &[f32_cos_scalar_x1],
    },
];

unsafe fn f32_cos_fast_scalar_x4(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f32_cos_fast::<4>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f32_part(x.add(i), count);
            let [result] = f32_cos_fast([x]);
            f32x::store_f32_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f32_cos_fast_scalar_x1(n: usize, operands: Operands, y: *mut f32) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f32>(0);
        let mut i = 0;
        while i < n {
            let result = f32_cos_fast::<1>(f32xn::load_f32(x.add(i)));
            f32xn::store_f32(y.add(i), result);
            i += 1;
        }
    }
}

pub const F32_COS_FAST: &[Variant<Forms<f32>>] = &[
    Variant {
        name: "f32_cos_fast_scalar_x4",
        entry: &[f32_cos_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f32_cos_fast_scalar_x1",
        entry: &[f32_cos_fast_scalar_x1],
    },
];

unsafe fn f64_cos_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_cos::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_cos_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_cos::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_cos([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

pub const F64_COS: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_scalar_x1",
        entry: &[f64_cos_scalar_x1],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_scalar_x4",
        entry: &[f64_cos_scalar_x4],
    },
];

unsafe fn f64_cos_fast_scalar_x4(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f64_cos_fast::<4>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f64x::load_f64_part(x.add(i), count);
            let [result] = f64_cos_fast([x]);
            f64x::store_f64_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f64_cos_fast_scalar_x1(n: usize, operands: Operands, y: *mut f64) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f64>(0);
        let mut i = 0;
        while i < n {
            let result = f64_cos_fast::<1>(f64xn::load_f64(x.add(i)));
            f64xn::store_f64(y.add(i), result);
            i += 1;
        }
    }
}

pub const F64_COS_FAST: &[Variant<Forms<f64>>] = &[
    Variant {
        name: "f64_cos_fast_scalar_x4",
        entry: &[f64_cos_fast_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f64_cos_fast_scalar_x1",
        entry: &[f64_cos_fast_scalar_x1],
    },
];

unsafe fn f16_cos_scalar_x4(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_cos::<4>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_f16_part(x.add(i), count);
            let [result] = f16_cos([x]);
            f32x::store_f16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn f16_cos_scalar_x1(n: usize, operands: Operands, y: *mut f16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<f16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_cos::<1>(f32xn::load_f16(x.add(i)));
            f32xn::store_f16(y.add(i), result);
            i += 1;
        }
    }
}

pub const F16_COS: &[Variant<Forms<f16>>] = &[
    Variant {
        name: "f16_cos_scalar_x4",
        entry: &[f16_cos_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "f16_cos_scalar_x1",
        entry: &[f16_cos_scalar_x1],
    },
];

unsafe fn bf16_cos_scalar_x4(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n / 4 * 4 {
            let result = f16_cos::<4>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 4;
        }
        while i < n {
            let count = 1;
            let x = f32x::load_bf16_part(x.add(i), count);
            let [result] = f16_cos([x]);
            f32x::store_bf16_part(y.add(i), count, result);
            i += 1;
        }
    }
}

#[cfg(feature = "all-variants")]
unsafe fn bf16_cos_scalar_x1(n: usize, operands: Operands, y: *mut bf16) {
    // SAFETY: the caller keeps the contract of `Entry`, and no access passes element `n`.
    unsafe {
        let x = operands.get::<bf16>(0);
        let mut i = 0;
        while i < n {
            let result = f16_cos::<1>(f32xn::load_bf16(x.add(i)));
            f32xn::store_bf16(y.add(i), result);
            i += 1;
        }
    }
}

pub const BF16_COS: &[Variant<Forms<bf16>>] = &[
    Variant {
        name: "bf16_cos_scalar_x4",
        entry: &[bf16_cos_scalar_x4],
    },
    #[cfg(feature = "all-variants")]
    Variant {
        name: "bf16_cos_scalar_x1",
        entry: &[bf16_cos_scalar_x1],
    },
];
