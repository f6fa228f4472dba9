// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/fmod.rs
//   templates/map/variants.rs.tera

pub struct F32Fmod;
impl Body<2, 1> for F32Fmod {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let b1 = abs(b);
        let a1 = abs(a);
        let times = trunc(div(a1, b1));
        let rest = fma(b1, neg(times), a1);
        let t1 = select(lt(rest, splat(0.0)), add(rest, b1), rest);
        let t2 = i32xn::not(lt(times, splat(8388608.0)));
        let t3 = i32xn::add(to_bits(b1), i32xn::splat(0x19000000));
        let t4 = i32xn::either(t2, i32xn::lt(t3, i32xn::splat(0x31000000)));
        let t5 = if i32xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t4, [a1, b1]);
            slow_path(F32FmodRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        let t6 = to_bits(abs(t5));
        let t7 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t6, t7))]
    }
}

pub const F32_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Fmod x 2 -> f32; f32_fmod_avx2_x2(Slice<f32>, Slice<f32>),
        f32_fmodc_avx2_x2(Slice<f32>, Scalar<f32>),
        f32_rfmodc_avx2_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F64Fmod;
impl Body<2, 1> for F64Fmod {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let b1 = abs(b);
        let a1 = abs(a);
        let times = trunc(div(a1, b1));
        let rest = fma(b1, neg(times), a1);
        let t1 = select(lt(rest, splat(0.0)), add(rest, b1), rest);
        let t2 = i64xn::not(lt(times, splat(4503599627370496.0)));
        let t3 = i64xn::add(to_bits(b1), i64xn::splat(0x6c0000000000000));
        let t4 = i64xn::either(t2, i64xn::lt(t3, i64xn::splat(0xd60000000000000)));
        let t5 = if i64xn::any::<N>(t4) {
            let mut slow: (_, _, [V<N>; _]) = (t1, t4, [a1, b1]);
            slow_path(F64FmodRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t1
        };
        let t6 = to_bits(abs(t5));
        let t7 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t6, t7))]
    }
}

pub const F64_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Fmod x 1 -> f64; f64_fmod_avx2_x1(Slice<f64>, Slice<f64>),
        f64_fmodc_avx2_x1(Slice<f64>, Scalar<f64>),
        f64_rfmodc_avx2_x1(Scalar<f64>, Slice<f64>)),
];

pub const F16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Fmod x 8 -> f16; f16_fmod_avx2_x8(Slice<f16>, Slice<f16>),
        f16_fmodc_avx2_x8(Slice<f16>, Scalar<f16>),
        f16_rfmodc_avx2_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Fmod x 8 -> bf16; bf16_fmod_avx2_x8(Slice<bf16>, Slice<bf16>),
        bf16_fmodc_avx2_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rfmodc_avx2_x8(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32FmodRare0;
impl Body<2, 1> for F32FmodRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let t2 = f64xn::lt(f64xn::abs(t1), f64xn::splat(f64::INFINITY));
        let t3 = f64xn::widen_low(y);
        let t4 = i64xn::both(t2, f64xn::lt(f64xn::splat(0.0), t3));
        let t5 = f64xn::lt(t3, f64xn::splat(2.2250738585072014e-308));
        let t6 = f64xn::select(t5, f64xn::mul(t3, f64xn::splat(4503599627370496.0)), t3);
        let t7 = f64xn::to_bits(t6);
        let t8 = f64xn::to_bits(f64xn::splat(1.0));
        let t9 = i64xn::or(i64xn::and(t7, i64xn::splat(0xfffffffffffff)), t8);
        let t10 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t3),
            f64xn::from_bits(t9),
            f64xn::splat(f64::NAN),
        );
        let modulus = f64xn::mul(t10, f64xn::splat(4503599627370496.0));
        let t11 = f64xn::lt(t1, f64xn::splat(2.2250738585072014e-308));
        let t12 = f64xn::select(
            t11,
            f64xn::mul(t1, f64xn::splat(4503599627370496.0)),
            t1,
        );
        let t13 = f64xn::to_bits(t12);
        let t14 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t15 = i64xn::or(i64xn::shr(t13, 52), t14);
        let t16 = f64xn::sub(f64xn::from_bits(t15), f64xn::splat(4503599627371519.0));
        let t17 = f64xn::select(t11, f64xn::sub(t16, f64xn::splat(52.0)), t16);
        let t18 = f64xn::select(f64xn::eq(t1, f64xn::splat(f64::INFINITY)), t1, t17);
        let t19 = f64xn::select(
            f64xn::eq(t1, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t18,
        );
        let t20 = i64xn::or(i64xn::shr(t7, 52), t14);
        let t21 = f64xn::sub(f64xn::from_bits(t20), f64xn::splat(4503599627371519.0));
        let t22 = f64xn::select(t5, f64xn::sub(t21, f64xn::splat(52.0)), t21);
        let t23 = f64xn::select(f64xn::eq(t3, f64xn::splat(f64::INFINITY)), t3, t22);
        let t24 = f64xn::select(
            f64xn::eq(t3, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t23,
        );
        let t25 = f64xn::sub(t19, t24);
        let root = f64xn::floor(f64xn::mul(t25, f64xn::splat(0.03125)));
        let t26 = f64xn::to_bits(f64xn::add(root, f64xn::splat(6755399441056767.0)));
        let t27 = f64xn::from_bits(i64xn::shl(t26, 52));
        let t28 = f64xn::round_even(f64xn::div(t27, modulus));
        let t29 = f64xn::fma(modulus, f64xn::neg(t28), t27);
        let hi = f64xn::mul(t29, t29);
        let t30 = f64xn::round_even(f64xn::div(hi, modulus));
        let t31 = f64xn::fma(modulus, f64xn::neg(t30), hi);
        let lo = f64xn::fma(t29, t29, f64xn::neg(hi));
        let t32 = f64xn::add(t31, lo);
        let t33 = f64xn::round_even(f64xn::div(t32, modulus));
        let product = f64xn::fma(modulus, f64xn::neg(t33), t32);
        let hi1 = f64xn::mul(product, product);
        let t34 = f64xn::round_even(f64xn::div(hi1, modulus));
        let t35 = f64xn::fma(modulus, f64xn::neg(t34), hi1);
        let lo1 = f64xn::fma(product, product, f64xn::neg(hi1));
        let t36 = f64xn::add(t35, lo1);
        let t37 = f64xn::round_even(f64xn::div(t36, modulus));
        let product1 = f64xn::fma(modulus, f64xn::neg(t37), t36);
        let hi2 = f64xn::mul(product1, product1);
        let t38 = f64xn::round_even(f64xn::div(hi2, modulus));
        let t39 = f64xn::fma(modulus, f64xn::neg(t38), hi2);
        let lo2 = f64xn::fma(product1, product1, f64xn::neg(hi2));
        let t40 = f64xn::add(t39, lo2);
        let t41 = f64xn::round_even(f64xn::div(t40, modulus));
        let product2 = f64xn::fma(modulus, f64xn::neg(t41), t40);
        let hi3 = f64xn::mul(product2, product2);
        let t42 = f64xn::round_even(f64xn::div(hi3, modulus));
        let t43 = f64xn::fma(modulus, f64xn::neg(t42), hi3);
        let lo3 = f64xn::fma(product2, product2, f64xn::neg(hi3));
        let t44 = f64xn::add(t43, lo3);
        let t45 = f64xn::round_even(f64xn::div(t44, modulus));
        let product3 = f64xn::fma(modulus, f64xn::neg(t45), t44);
        let hi4 = f64xn::mul(product3, product3);
        let t46 = f64xn::round_even(f64xn::div(hi4, modulus));
        let t47 = f64xn::fma(modulus, f64xn::neg(t46), hi4);
        let lo4 = f64xn::fma(product3, product3, f64xn::neg(hi4));
        let t48 = f64xn::add(t47, lo4);
        let t49 = f64xn::round_even(f64xn::div(t48, modulus));
        let product4 = f64xn::fma(modulus, f64xn::neg(t49), t48);
        let t50 = i64xn::or(i64xn::and(t13, i64xn::splat(0xfffffffffffff)), t8);
        let t51 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t1),
            f64xn::from_bits(t50),
            f64xn::splat(f64::NAN),
        );
        let t52 = f64xn::sub(t25, f64xn::mul(root, f64xn::splat(32.0)));
        let t53 = f64xn::to_bits(f64xn::add(t52, f64xn::splat(6755399441056767.0)));
        let t54 = f64xn::from_bits(i64xn::shl(t53, 52));
        let t55 = f64xn::mul(f64xn::mul(t51, f64xn::splat(4503599627370496.0)), t54);
        let t56 = f64xn::round_even(f64xn::div(t55, modulus));
        let t57 = f64xn::fma(modulus, f64xn::neg(t56), t55);
        let hi5 = f64xn::mul(product4, t57);
        let t58 = f64xn::round_even(f64xn::div(hi5, modulus));
        let t59 = f64xn::fma(modulus, f64xn::neg(t58), hi5);
        let lo5 = f64xn::fma(product4, t57, f64xn::neg(hi5));
        let t60 = f64xn::add(t59, lo5);
        let t61 = f64xn::round_even(f64xn::div(t60, modulus));
        let product5 = f64xn::fma(modulus, f64xn::neg(t61), t60);
        let t62 = f64xn::select(
            f64xn::lt(product5, f64xn::splat(0.0)),
            f64xn::add(product5, modulus),
            product5,
        );
        let t63 = f64xn::sub(t24, f64xn::splat(52.0));
        let last = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t63),
        );
        let t64 = f64xn::sub(t63, last);
        let middle = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t64),
        );
        let t65 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t64, middle));
        let first1 = f64xn::min(f64xn::splat(1022.0), t65);
        let t66 = f64xn::to_bits(f64xn::add(first1, f64xn::splat(6755399441056767.0)));
        let t67 = f64xn::from_bits(i64xn::shl(t66, 52));
        let t68 = f64xn::to_bits(f64xn::add(middle, f64xn::splat(6755399441056767.0)));
        let t69 = f64xn::from_bits(i64xn::shl(t68, 52));
        let t70 = f64xn::mul(f64xn::mul(t62, t67), t69);
        let t71 = f64xn::to_bits(f64xn::add(last, f64xn::splat(6755399441056767.0)));
        let t72 = f64xn::from_bits(i64xn::shl(t71, 52));
        let t73 = f64xn::select(f64xn::lt(t1, t3), t1, f64xn::mul(t70, t72));
        let low = f64xn::select(t4, t73, f64xn::splat(f64::NAN));
        let t74 = f64xn::widen_high(x);
        let t75 = f64xn::lt(f64xn::abs(t74), f64xn::splat(f64::INFINITY));
        let t76 = f64xn::widen_high(y);
        let t77 = i64xn::both(t75, f64xn::lt(f64xn::splat(0.0), t76));
        let t78 = f64xn::lt(t76, f64xn::splat(2.2250738585072014e-308));
        let t79 = f64xn::select(
            t78,
            f64xn::mul(t76, f64xn::splat(4503599627370496.0)),
            t76,
        );
        let t80 = f64xn::to_bits(t79);
        let t81 = i64xn::or(i64xn::and(t80, i64xn::splat(0xfffffffffffff)), t8);
        let t82 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t76),
            f64xn::from_bits(t81),
            f64xn::splat(f64::NAN),
        );
        let modulus1 = f64xn::mul(t82, f64xn::splat(4503599627370496.0));
        let t83 = f64xn::lt(t74, f64xn::splat(2.2250738585072014e-308));
        let t84 = f64xn::select(
            t83,
            f64xn::mul(t74, f64xn::splat(4503599627370496.0)),
            t74,
        );
        let t85 = f64xn::to_bits(t84);
        let t86 = i64xn::or(i64xn::shr(t85, 52), t14);
        let t87 = f64xn::sub(f64xn::from_bits(t86), f64xn::splat(4503599627371519.0));
        let t88 = f64xn::select(t83, f64xn::sub(t87, f64xn::splat(52.0)), t87);
        let t89 = f64xn::select(f64xn::eq(t74, f64xn::splat(f64::INFINITY)), t74, t88);
        let t90 = f64xn::select(
            f64xn::eq(t74, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t89,
        );
        let t91 = i64xn::or(i64xn::shr(t80, 52), t14);
        let t92 = f64xn::sub(f64xn::from_bits(t91), f64xn::splat(4503599627371519.0));
        let t93 = f64xn::select(t78, f64xn::sub(t92, f64xn::splat(52.0)), t92);
        let t94 = f64xn::select(f64xn::eq(t76, f64xn::splat(f64::INFINITY)), t76, t93);
        let t95 = f64xn::select(
            f64xn::eq(t76, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t94,
        );
        let t96 = f64xn::sub(t90, t95);
        let root1 = f64xn::floor(f64xn::mul(t96, f64xn::splat(0.03125)));
        let t97 = f64xn::to_bits(f64xn::add(root1, f64xn::splat(6755399441056767.0)));
        let t98 = f64xn::from_bits(i64xn::shl(t97, 52));
        let t99 = f64xn::round_even(f64xn::div(t98, modulus1));
        let t100 = f64xn::fma(modulus1, f64xn::neg(t99), t98);
        let hi6 = f64xn::mul(t100, t100);
        let t101 = f64xn::round_even(f64xn::div(hi6, modulus1));
        let t102 = f64xn::fma(modulus1, f64xn::neg(t101), hi6);
        let lo6 = f64xn::fma(t100, t100, f64xn::neg(hi6));
        let t103 = f64xn::add(t102, lo6);
        let t104 = f64xn::round_even(f64xn::div(t103, modulus1));
        let product6 = f64xn::fma(modulus1, f64xn::neg(t104), t103);
        let hi7 = f64xn::mul(product6, product6);
        let t105 = f64xn::round_even(f64xn::div(hi7, modulus1));
        let t106 = f64xn::fma(modulus1, f64xn::neg(t105), hi7);
        let lo7 = f64xn::fma(product6, product6, f64xn::neg(hi7));
        let t107 = f64xn::add(t106, lo7);
        let t108 = f64xn::round_even(f64xn::div(t107, modulus1));
        let product7 = f64xn::fma(modulus1, f64xn::neg(t108), t107);
        let hi8 = f64xn::mul(product7, product7);
        let t109 = f64xn::round_even(f64xn::div(hi8, modulus1));
        let t110 = f64xn::fma(modulus1, f64xn::neg(t109), hi8);
        let lo8 = f64xn::fma(product7, product7, f64xn::neg(hi8));
        let t111 = f64xn::add(t110, lo8);
        let t112 = f64xn::round_even(f64xn::div(t111, modulus1));
        let product8 = f64xn::fma(modulus1, f64xn::neg(t112), t111);
        let hi9 = f64xn::mul(product8, product8);
        let t113 = f64xn::round_even(f64xn::div(hi9, modulus1));
        let t114 = f64xn::fma(modulus1, f64xn::neg(t113), hi9);
        let lo9 = f64xn::fma(product8, product8, f64xn::neg(hi9));
        let t115 = f64xn::add(t114, lo9);
        let t116 = f64xn::round_even(f64xn::div(t115, modulus1));
        let product9 = f64xn::fma(modulus1, f64xn::neg(t116), t115);
        let hi10 = f64xn::mul(product9, product9);
        let t117 = f64xn::round_even(f64xn::div(hi10, modulus1));
        let t118 = f64xn::fma(modulus1, f64xn::neg(t117), hi10);
        let lo10 = f64xn::fma(product9, product9, f64xn::neg(hi10));
        let t119 = f64xn::add(t118, lo10);
        let t120 = f64xn::round_even(f64xn::div(t119, modulus1));
        let product10 = f64xn::fma(modulus1, f64xn::neg(t120), t119);
        let t121 = i64xn::or(i64xn::and(t85, i64xn::splat(0xfffffffffffff)), t8);
        let t122 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t74),
            f64xn::from_bits(t121),
            f64xn::splat(f64::NAN),
        );
        let t123 = f64xn::sub(t96, f64xn::mul(root1, f64xn::splat(32.0)));
        let t124 = f64xn::to_bits(f64xn::add(t123, f64xn::splat(6755399441056767.0)));
        let t125 = f64xn::from_bits(i64xn::shl(t124, 52));
        let t126 = f64xn::mul(f64xn::mul(t122, f64xn::splat(4503599627370496.0)), t125);
        let t127 = f64xn::round_even(f64xn::div(t126, modulus1));
        let t128 = f64xn::fma(modulus1, f64xn::neg(t127), t126);
        let hi11 = f64xn::mul(product10, t128);
        let t129 = f64xn::round_even(f64xn::div(hi11, modulus1));
        let t130 = f64xn::fma(modulus1, f64xn::neg(t129), hi11);
        let lo11 = f64xn::fma(product10, t128, f64xn::neg(hi11));
        let t131 = f64xn::add(t130, lo11);
        let t132 = f64xn::round_even(f64xn::div(t131, modulus1));
        let product11 = f64xn::fma(modulus1, f64xn::neg(t132), t131);
        let t133 = f64xn::select(
            f64xn::lt(product11, f64xn::splat(0.0)),
            f64xn::add(product11, modulus1),
            product11,
        );
        let t134 = f64xn::sub(t95, f64xn::splat(52.0));
        let last1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t134),
        );
        let t135 = f64xn::sub(t134, last1);
        let middle1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t135),
        );
        let t136 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t135, middle1));
        let first2 = f64xn::min(f64xn::splat(1022.0), t136);
        let t137 = f64xn::to_bits(f64xn::add(first2, f64xn::splat(6755399441056767.0)));
        let t138 = f64xn::from_bits(i64xn::shl(t137, 52));
        let t139 = f64xn::to_bits(f64xn::add(middle1, f64xn::splat(6755399441056767.0)));
        let t140 = f64xn::from_bits(i64xn::shl(t139, 52));
        let t141 = f64xn::mul(f64xn::mul(t133, t138), t140);
        let t142 = f64xn::to_bits(f64xn::add(last1, f64xn::splat(6755399441056767.0)));
        let t143 = f64xn::from_bits(i64xn::shl(t142, 52));
        let t144 = f64xn::select(f64xn::lt(t74, t76), t74, f64xn::mul(t141, t143));
        let high = f64xn::select(t77, t144, f64xn::splat(f64::NAN));
        [narrow(low, high)]
    }
}

pub struct F64FmodRare2;
impl Body<2, 1> for F64FmodRare2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(t1, lt(splat(0.0), y));
        let t3 = lt(y, splat(2.2250738585072014e-308));
        let t4 = select(t3, mul(y, splat(4503599627370496.0)), y);
        let t5 = to_bits(t4);
        let t6 = to_bits(splat(1.0));
        let t7 = i64xn::or(i64xn::and(t5, i64xn::splat(0xfffffffffffff)), t6);
        let t8 = select(le(splat(0.0), y), from_bits(t7), splat(f64::NAN));
        let modulus = mul(t8, splat(4503599627370496.0));
        let t9 = lt(x, splat(2.2250738585072014e-308));
        let t10 = select(t9, mul(x, splat(4503599627370496.0)), x);
        let t11 = to_bits(t10);
        let t12 = to_bits(splat(4503599627370496.0));
        let t13 = i64xn::or(i64xn::shr(t11, 52), t12);
        let t14 = sub(from_bits(t13), splat(4503599627371519.0));
        let t15 = select(t9, sub(t14, splat(52.0)), t14);
        let t16 = select(eq(x, splat(f64::INFINITY)), x, t15);
        let t17 = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t16);
        let t18 = i64xn::or(i64xn::shr(t5, 52), t12);
        let t19 = sub(from_bits(t18), splat(4503599627371519.0));
        let t20 = select(t3, sub(t19, splat(52.0)), t19);
        let t21 = select(eq(y, splat(f64::INFINITY)), y, t20);
        let t22 = select(eq(y, splat(0.0)), splat(f64::NEG_INFINITY), t21);
        let t23 = sub(t17, t22);
        let root = floor(mul(t23, splat(0.03125)));
        let t24 = to_bits(add(root, splat(6755399441056767.0)));
        let t25 = from_bits(i64xn::shl(t24, 52));
        let t26 = round_even(div(t25, modulus));
        let t27 = fma(modulus, neg(t26), t25);
        let hi = mul(t27, t27);
        let t28 = round_even(div(hi, modulus));
        let t29 = fma(modulus, neg(t28), hi);
        let lo = fma(t27, t27, neg(hi));
        let t30 = add(t29, lo);
        let t31 = round_even(div(t30, modulus));
        let product = fma(modulus, neg(t31), t30);
        let hi1 = mul(product, product);
        let t32 = round_even(div(hi1, modulus));
        let t33 = fma(modulus, neg(t32), hi1);
        let lo1 = fma(product, product, neg(hi1));
        let t34 = add(t33, lo1);
        let t35 = round_even(div(t34, modulus));
        let product1 = fma(modulus, neg(t35), t34);
        let hi2 = mul(product1, product1);
        let t36 = round_even(div(hi2, modulus));
        let t37 = fma(modulus, neg(t36), hi2);
        let lo2 = fma(product1, product1, neg(hi2));
        let t38 = add(t37, lo2);
        let t39 = round_even(div(t38, modulus));
        let product2 = fma(modulus, neg(t39), t38);
        let hi3 = mul(product2, product2);
        let t40 = round_even(div(hi3, modulus));
        let t41 = fma(modulus, neg(t40), hi3);
        let lo3 = fma(product2, product2, neg(hi3));
        let t42 = add(t41, lo3);
        let t43 = round_even(div(t42, modulus));
        let product3 = fma(modulus, neg(t43), t42);
        let hi4 = mul(product3, product3);
        let t44 = round_even(div(hi4, modulus));
        let t45 = fma(modulus, neg(t44), hi4);
        let lo4 = fma(product3, product3, neg(hi4));
        let t46 = add(t45, lo4);
        let t47 = round_even(div(t46, modulus));
        let product4 = fma(modulus, neg(t47), t46);
        let t48 = i64xn::or(i64xn::and(t11, i64xn::splat(0xfffffffffffff)), t6);
        let t49 = select(le(splat(0.0), x), from_bits(t48), splat(f64::NAN));
        let t50 = sub(t23, mul(root, splat(32.0)));
        let t51 = to_bits(add(t50, splat(6755399441056767.0)));
        let t52 = from_bits(i64xn::shl(t51, 52));
        let t53 = mul(mul(t49, splat(4503599627370496.0)), t52);
        let t54 = round_even(div(t53, modulus));
        let t55 = fma(modulus, neg(t54), t53);
        let hi5 = mul(product4, t55);
        let t56 = round_even(div(hi5, modulus));
        let t57 = fma(modulus, neg(t56), hi5);
        let lo5 = fma(product4, t55, neg(hi5));
        let t58 = add(t57, lo5);
        let t59 = round_even(div(t58, modulus));
        let product5 = fma(modulus, neg(t59), t58);
        let t60 = select(lt(product5, splat(0.0)), add(product5, modulus), product5);
        let t61 = sub(t22, splat(52.0));
        let last = min(splat(1022.0), max(splat(-1022.0), t61));
        let t62 = sub(t61, last);
        let middle = min(splat(1022.0), max(splat(-1022.0), t62));
        let t63 = max(splat(-1022.0), sub(t62, middle));
        let first1 = min(splat(1022.0), t63);
        let t64 = to_bits(add(first1, splat(6755399441056767.0)));
        let t65 = from_bits(i64xn::shl(t64, 52));
        let t66 = to_bits(add(middle, splat(6755399441056767.0)));
        let t67 = from_bits(i64xn::shl(t66, 52));
        let t68 = mul(mul(t60, t65), t67);
        let t69 = to_bits(add(last, splat(6755399441056767.0)));
        let t70 = from_bits(i64xn::shl(t69, 52));
        let t71 = select(lt(x, y), x, mul(t68, t70));
        [select(t2, t71, splat(f64::NAN))]
    }
}
