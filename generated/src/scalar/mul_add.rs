// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/mul_add.rs
//   templates/map/variants.rs.tera

pub struct F32MulAdd;
impl Body<3, 1> for F32MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t2 = f64xn::widen_low(c);
        let hi = f64xn::add(t1, t2);
        let t3 = f64xn::sub(hi, t1);
        let t4 = f64xn::sub(t1, f64xn::sub(hi, t3));
        let lo = f64xn::add(t4, f64xn::sub(t2, t3));
        let t5 = f64xn::lt(f64xn::splat(0.0), f64xn::abs(lo));
        let t6 = f64xn::to_bits(hi);
        let t7 = i64xn::xor(t6, f64xn::to_bits(lo));
        let t8 = i64xn::sub(t6, i64xn::shr(t7, 63));
        let t9 = f64xn::from_bits(i64xn::or(t8, i64xn::splat(0x1)));
        let low = f64xn::select(t5, t9, hi);
        [narrow(low, low)]
    }
}

pub const F32_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32MulAdd x 4 -> f32; f32_mul_add_scalar_x4(Slice<f32>, Slice<f32>, Slice<f32>),
        f32_mul_add_vvc_scalar_x4(Slice<f32>, Slice<f32>, Scalar<f32>),
        f32_mul_add_vcv_scalar_x4(Slice<f32>, Scalar<f32>, Slice<f32>),
        f32_mul_add_vcc_scalar_x4(Slice<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64MulAdd;
impl Body<3, 1> for F64MulAdd {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f64xn::V<N>; 3]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(b), abs(a));
        let lesser = select(t1, b, a);
        let greater = select(t1, a, b);
        let hi = mul(lesser, greater);
        let hi1 = add(hi, c);
        let t2 = sub(hi1, hi);
        let t3 = sub(hi, sub(hi1, t2));
        let lo = add(t3, sub(c, t2));
        let t4 = i64xn::and(to_bits(lesser), i64xn::splat(0xfffffffff8000000));
        let t5 = from_bits(t4);
        let t6 = i64xn::add(to_bits(greater), i64xn::splat(0x4000000));
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = sub(mul(t5, t7), hi);
        let t9 = sub(lesser, t5);
        let t10 = add(t8, mul(t9, t7));
        let t11 = sub(greater, t7);
        let t12 = add(t10, mul(t5, t11));
        let lo1 = add(t12, mul(t9, t11));
        let hi2 = add(lo, lo1);
        let t13 = sub(hi2, lo);
        let t14 = sub(lo, sub(hi2, t13));
        let lo2 = add(t14, sub(lo1, t13));
        let t15 = lt(splat(0.0), abs(lo2));
        let t16 = to_bits(hi2);
        let t17 = i64xn::xor(t16, to_bits(lo2));
        let t18 = i64xn::sub(t16, i64xn::shr(t17, 63));
        let t19 = from_bits(i64xn::or(t18, i64xn::splat(0x1)));
        let hi3 = add(hi1, select(t15, t19, hi2));
        let t20 = lt(splat(1.1830521861667747e-271), abs(hi));
        let t21 = lt(abs(hi3), splat(f64::INFINITY));
        let t22 = i64xn::not(i64xn::both(t20, t21));
        let t23 = if i64xn::any::<N>(t22) {
            let mut slow: (_, _, [V<N>; _]) = (hi3, t22, [a, b, c]);
            slow_path(F64MulAddRare1, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            hi3
        };
        [t23]
    }
}

pub const F64_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64MulAdd x 2 -> f64; f64_mul_add_scalar_x2(Slice<f64>, Slice<f64>, Slice<f64>),
        f64_mul_add_vvc_scalar_x2(Slice<f64>, Slice<f64>, Scalar<f64>),
        f64_mul_add_vcv_scalar_x2(Slice<f64>, Scalar<f64>, Slice<f64>),
        f64_mul_add_vcc_scalar_x2(Slice<f64>, Scalar<f64>, Scalar<f64>)),
];

pub struct F16MulAdd;
impl Body<3, 1> for F16MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(a, b);
        let hi = add(t1, c);
        let t2 = sub(hi, t1);
        let t3 = sub(t1, sub(hi, t2));
        let lo = add(t3, sub(c, t2));
        let t4 = lt(splat(0.0), abs(lo));
        let t5 = to_bits(hi);
        let t6 = i32xn::xor(t5, to_bits(lo));
        let t7 = i32xn::sub(t5, i32xn::shr(t6, 31));
        let t8 = from_bits(i32xn::or(t7, i32xn::splat(0x1)));
        [select(t4, t8, hi)]
    }
}

pub const F16_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16MulAdd x 4 -> f16; f16_mul_add_scalar_x4(Slice<f16>, Slice<f16>, Slice<f16>),
        f16_mul_add_vvc_scalar_x4(Slice<f16>, Slice<f16>, Scalar<f16>),
        f16_mul_add_vcv_scalar_x4(Slice<f16>, Scalar<f16>, Slice<f16>),
        f16_mul_add_vcc_scalar_x4(Slice<f16>, Scalar<f16>, Scalar<f16>)),
];

pub struct Bf16MulAdd;
impl Body<3, 1> for Bf16MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t2 = f64xn::widen_low(c);
        let hi = f64xn::add(t1, t2);
        let t3 = f64xn::sub(hi, t1);
        let t4 = f64xn::sub(t1, f64xn::sub(hi, t3));
        let lo = f64xn::add(t4, f64xn::sub(t2, t3));
        let t5 = f64xn::lt(f64xn::splat(0.0), f64xn::abs(lo));
        let t6 = f64xn::to_bits(hi);
        let t7 = i64xn::xor(t6, f64xn::to_bits(lo));
        let t8 = i64xn::sub(t6, i64xn::shr(t7, 63));
        let t9 = f64xn::from_bits(i64xn::or(t8, i64xn::splat(0x1)));
        let t10 = f64xn::to_bits(f64xn::select(t5, t9, hi));
        let t11 = i64xn::add(
            i64xn::and(t10, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t12 = i64xn::and(i64xn::or(t10, t11), i64xn::splat(0xffffff0000000000));
        let low = f64xn::from_bits(t12);
        [narrow(low, low)]
    }
}

pub const BF16_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16MulAdd x 2 -> bf16; bf16_mul_add_scalar_x2(Slice<bf16>, Slice<bf16>, Slice<bf16>),
        bf16_mul_add_vvc_scalar_x2(Slice<bf16>, Slice<bf16>, Scalar<bf16>),
        bf16_mul_add_vcv_scalar_x2(Slice<bf16>, Scalar<bf16>, Slice<bf16>),
        bf16_mul_add_vcc_scalar_x2(Slice<bf16>, Scalar<bf16>, Scalar<bf16>)),
];

pub struct F64MulAddRare1;
impl Body<3, 1> for F64MulAddRare1 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y, z]: [f64xn::V<N>; 3]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let t2 = lt(t1, splat(2.2250738585072014e-308));
        let t3 = select(t2, mul(t1, splat(4503599627370496.0)), t1);
        let t4 = to_bits(t3);
        let t5 = to_bits(splat(4503599627370496.0));
        let t6 = i64xn::or(i64xn::shr(t4, 52), t5);
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = select(t2, sub(t7, splat(52.0)), t7);
        let t9 = select(eq(t1, splat(f64::INFINITY)), t1, t8);
        let k = select(eq(t1, splat(0.0)), splat(f64::NEG_INFINITY), t9);
        let t10 = abs(y);
        let t11 = lt(t10, splat(2.2250738585072014e-308));
        let t12 = select(t11, mul(t10, splat(4503599627370496.0)), t10);
        let t13 = to_bits(t12);
        let t14 = i64xn::or(i64xn::shr(t13, 52), t5);
        let t15 = sub(from_bits(t14), splat(4503599627371519.0));
        let t16 = select(t11, sub(t15, splat(52.0)), t15);
        let t17 = select(eq(t10, splat(f64::INFINITY)), t10, t16);
        let k1 = select(eq(t10, splat(0.0)), splat(f64::NEG_INFINITY), t17);
        let k2 = add(k, k1);
        let t18 = lt(abs(k2), splat(f64::INFINITY));
        let t19 = i64xn::both(t18, lt(t1, splat(f64::INFINITY)));
        let t20 = i64xn::both(t19, lt(t10, splat(f64::INFINITY)));
        let t21 = mul(x, y);
        let t22 = abs(z);
        let t23 = lt(t22, splat(2.2250738585072014e-308));
        let t24 = select(t23, mul(t22, splat(4503599627370496.0)), t22);
        let t25 = to_bits(t24);
        let t26 = i64xn::or(i64xn::shr(t25, 52), t5);
        let t27 = sub(from_bits(t26), splat(4503599627371519.0));
        let t28 = select(t23, sub(t27, splat(52.0)), t27);
        let t29 = select(eq(t22, splat(f64::INFINITY)), t22, t28);
        let k3 = select(eq(t22, splat(0.0)), splat(f64::NEG_INFINITY), t29);
        let gap = sub(k3, k2);
        let t30 = i64xn::both(lt(gap, splat(57.0)), lt(t22, splat(f64::INFINITY)));
        let t31 = to_bits(splat(1.0));
        let t32 = i64xn::or(i64xn::and(t4, i64xn::splat(0xfffffffffffff)), t31);
        let t33 = select(le(splat(0.0), t1), from_bits(t32), splat(f64::NAN));
        let t34 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t35 = i64xn::xor(to_bits(t33), t34);
        let m = from_bits(t35);
        let t36 = i64xn::or(i64xn::and(t13, i64xn::splat(0xfffffffffffff)), t31);
        let t37 = select(le(splat(0.0), t10), from_bits(t36), splat(f64::NAN));
        let t38 = i64xn::and(to_bits(y), i64xn::splat(0x8000000000000000));
        let t39 = i64xn::xor(to_bits(t37), t38);
        let m1 = from_bits(t39);
        let hi = mul(m, m1);
        let t40 = i64xn::or(i64xn::and(t25, i64xn::splat(0xfffffffffffff)), t31);
        let t41 = select(le(splat(0.0), t22), from_bits(t40), splat(f64::NAN));
        let t42 = i64xn::and(to_bits(z), i64xn::splat(0x8000000000000000));
        let t43 = i64xn::xor(to_bits(t41), t42);
        let m2 = from_bits(t43);
        let t44 = min(splat(60.0), max(splat(-200.0), gap));
        let t45 = to_bits(add(t44, splat(6755399441056767.0)));
        let t46 = from_bits(i64xn::shl(t45, 52));
        let t47 = mul(m2, t46);
        let hi1 = add(hi, t47);
        let t48 = sub(hi1, hi);
        let t49 = sub(hi, sub(hi1, t48));
        let lo = add(t49, sub(t47, t48));
        let t50 = i64xn::and(to_bits(m), i64xn::splat(0xfffffffff8000000));
        let t51 = from_bits(t50);
        let t52 = i64xn::add(to_bits(m1), i64xn::splat(0x4000000));
        let t53 = from_bits(i64xn::and(t52, i64xn::splat(0xfffffffff8000000)));
        let t54 = sub(mul(t51, t53), hi);
        let t55 = sub(m, t51);
        let t56 = add(t54, mul(t55, t53));
        let t57 = sub(m1, t53);
        let t58 = add(t56, mul(t51, t57));
        let lo1 = add(t58, mul(t55, t57));
        let hi2 = add(lo, lo1);
        let t59 = sub(hi2, lo);
        let t60 = sub(lo, sub(hi2, t59));
        let lo2 = add(t60, sub(lo1, t59));
        let t61 = lt(splat(0.0), abs(lo2));
        let t62 = to_bits(hi2);
        let t63 = i64xn::xor(t62, to_bits(lo2));
        let t64 = i64xn::sub(t62, i64xn::shr(t63, 63));
        let t65 = from_bits(i64xn::or(t64, i64xn::splat(0x1)));
        let t66 = select(t61, t65, hi2);
        let hi3 = add(hi1, t66);
        let last = min(splat(1022.0), max(splat(-1022.0), k2));
        let t67 = sub(k2, last);
        let middle = min(splat(1022.0), max(splat(-1022.0), t67));
        let t68 = max(splat(-1022.0), sub(t67, middle));
        let first1 = min(splat(1022.0), t68);
        let t69 = to_bits(add(first1, splat(6755399441056767.0)));
        let t70 = from_bits(i64xn::shl(t69, 52));
        let t71 = to_bits(add(middle, splat(6755399441056767.0)));
        let t72 = from_bits(i64xn::shl(t71, 52));
        let t73 = mul(mul(hi3, t70), t72);
        let t74 = to_bits(add(last, splat(6755399441056767.0)));
        let t75 = from_bits(i64xn::shl(t74, 52));
        let y1 = mul(t73, t75);
        let t76 = neg(k2);
        let last1 = min(splat(1022.0), max(splat(-1022.0), t76));
        let t77 = sub(t76, last1);
        let middle1 = min(splat(1022.0), max(splat(-1022.0), t77));
        let t78 = max(splat(-1022.0), sub(t77, middle1));
        let first2 = min(splat(1022.0), t78);
        let t79 = to_bits(add(first2, splat(6755399441056767.0)));
        let t80 = from_bits(i64xn::shl(t79, 52));
        let t81 = to_bits(add(middle1, splat(6755399441056767.0)));
        let t82 = from_bits(i64xn::shl(t81, 52));
        let t83 = mul(mul(y1, t80), t82);
        let t84 = to_bits(add(last1, splat(6755399441056767.0)));
        let t85 = from_bits(i64xn::shl(t84, 52));
        let lost = sub(hi3, mul(t83, t85));
        let t86 = max(splat(-500.0), sub(splat(-1075.0), k2));
        let t87 = add(min(splat(500.0), t86), splat(6755399441056767.0));
        let t88 = i64xn::shl(to_bits(t87), 52);
        let t89 = eq(abs(lost), from_bits(t88));
        let t90 = sub(hi3, hi1);
        let t91 = sub(hi1, sub(hi3, t90));
        let lo3 = add(t91, sub(t66, t90));
        let t92 = lt(splat(0.0), mul(lost, lo3));
        let t93 = i64xn::and(to_bits(lost), i64xn::splat(0x8000000000000000));
        let t94 = i64xn::xor(to_bits(splat(5e-324)), t93);
        let t95 = add(y1, from_bits(t94));
        let t96 = select(i64xn::both(t89, t92), t95, y1);
        let t97 = select(eq(z, splat(0.0)), t21, select(t30, t96, z));
        [select(t20, t97, add(t21, z))]
    }
}
