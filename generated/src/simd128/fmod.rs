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
        let a1 = abs(a);
        let b1 = abs(b);
        let times = trunc(div(a1, b1));
        let hi = mul(b1, times);
        let t1 = to_bits(b1);
        let t2 = from_bits(i32xn::and(t1, i32xn::splat(0xfffff000)));
        let t3 = i32xn::add(to_bits(times), i32xn::splat(0x800));
        let t4 = from_bits(i32xn::and(t3, i32xn::splat(0xfffff000)));
        let t5 = sub(mul(t2, t4), hi);
        let t6 = sub(b1, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(times, t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let rest = sub(sub(a1, hi), lo);
        let t10 = select(lt(rest, splat(0.0)), add(rest, b1), rest);
        let t11 = i32xn::not(lt(times, splat(8388608.0)));
        let t12 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x19000000)),
            i32xn::splat(0x31000000),
        );
        let t13 = i32xn::either(t11, t12);
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t13, [a1, b1]);
            slow_path(F32FmodRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t15 = to_bits(abs(t14));
        let t16 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t15, t16))]
    }
}

pub const F32_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Fmod x 2 -> f32; f32_fmod_simd128_x2(Slice<f32>, Slice<f32>),
        f32_fmodc_simd128_x2(Slice<f32>, Scalar<f32>),
        f32_rfmodc_simd128_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F64Fmod;
impl Body<2, 1> for F64Fmod {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a1 = abs(a);
        let b1 = abs(b);
        let times = trunc(div(a1, b1));
        let hi = mul(b1, times);
        let t1 = to_bits(b1);
        let t2 = from_bits(i64xn::and(t1, i64xn::splat(0xfffffffff8000000)));
        let t3 = i64xn::add(to_bits(times), i64xn::splat(0x4000000));
        let t4 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let t5 = sub(mul(t2, t4), hi);
        let t6 = sub(b1, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(times, t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let rest = sub(sub(a1, hi), lo);
        let t10 = select(lt(rest, splat(0.0)), add(rest, b1), rest);
        let t11 = i64xn::not(lt(times, splat(4503599627370496.0)));
        let t12 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0x6c0000000000000)),
            i64xn::splat(0xd60000000000000),
        );
        let t13 = i64xn::either(t11, t12);
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t13, [a1, b1]);
            slow_path(F64FmodRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        let t15 = to_bits(abs(t14));
        let t16 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t15, t16))]
    }
}

pub const F64_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Fmod x 2 -> f64; f64_fmod_simd128_x2(Slice<f64>, Slice<f64>),
        f64_fmodc_simd128_x2(Slice<f64>, Scalar<f64>),
        f64_rfmodc_simd128_x2(Scalar<f64>, Slice<f64>)),
];

pub const F16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Fmod x 2 -> f16; f16_fmod_simd128_x2(Slice<f16>, Slice<f16>),
        f16_fmodc_simd128_x2(Slice<f16>, Scalar<f16>),
        f16_rfmodc_simd128_x2(Scalar<f16>, Slice<f16>)),
];

pub const BF16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Fmod x 2 -> bf16; bf16_fmod_simd128_x2(Slice<bf16>, Slice<bf16>),
        bf16_fmodc_simd128_x2(Slice<bf16>, Scalar<bf16>),
        bf16_rfmodc_simd128_x2(Scalar<bf16>, Slice<bf16>)),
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
        let t5 = f64xn::lt(t1, f64xn::splat(2.2250738585072014e-308));
        let t6 = f64xn::select(t5, f64xn::mul(t1, f64xn::splat(4503599627370496.0)), t1);
        let t7 = f64xn::to_bits(t6);
        let t8 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t9 = i64xn::or(i64xn::shr(t7, 52), t8);
        let t10 = f64xn::sub(f64xn::from_bits(t9), f64xn::splat(4503599627371519.0));
        let t11 = f64xn::select(t5, f64xn::sub(t10, f64xn::splat(52.0)), t10);
        let t12 = f64xn::select(f64xn::eq(t1, f64xn::splat(f64::INFINITY)), t1, t11);
        let t13 = f64xn::select(
            f64xn::eq(t1, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t12,
        );
        let t14 = f64xn::lt(t3, f64xn::splat(2.2250738585072014e-308));
        let t15 = f64xn::select(
            t14,
            f64xn::mul(t3, f64xn::splat(4503599627370496.0)),
            t3,
        );
        let t16 = f64xn::to_bits(t15);
        let t17 = i64xn::or(i64xn::shr(t16, 52), t8);
        let t18 = f64xn::sub(f64xn::from_bits(t17), f64xn::splat(4503599627371519.0));
        let t19 = f64xn::select(t14, f64xn::sub(t18, f64xn::splat(52.0)), t18);
        let t20 = f64xn::select(f64xn::eq(t3, f64xn::splat(f64::INFINITY)), t3, t19);
        let t21 = f64xn::select(
            f64xn::eq(t3, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t20,
        );
        let t22 = f64xn::sub(t13, t21);
        let root = f64xn::floor(f64xn::mul(t22, f64xn::splat(0.03125)));
        let t23 = f64xn::to_bits(f64xn::add(root, f64xn::splat(6755399441056767.0)));
        let t24 = f64xn::from_bits(i64xn::shl(t23, 52));
        let t25 = f64xn::to_bits(f64xn::splat(1.0));
        let t26 = i64xn::or(i64xn::and(t16, i64xn::splat(0xfffffffffffff)), t25);
        let t27 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t3),
            f64xn::from_bits(t26),
            f64xn::splat(f64::NAN),
        );
        let modulus = f64xn::mul(t27, f64xn::splat(4503599627370496.0));
        let t28 = f64xn::round_even(f64xn::div(t24, modulus));
        let hi = f64xn::mul(modulus, t28);
        let t29 = i64xn::and(f64xn::to_bits(modulus), i64xn::splat(0xfffffffff8000000));
        let t30 = f64xn::from_bits(t29);
        let t31 = i64xn::add(f64xn::to_bits(t28), i64xn::splat(0x4000000));
        let t32 = f64xn::from_bits(i64xn::and(t31, i64xn::splat(0xfffffffff8000000)));
        let t33 = f64xn::sub(f64xn::mul(t30, t32), hi);
        let t34 = f64xn::sub(modulus, t30);
        let t35 = f64xn::add(t33, f64xn::mul(t34, t32));
        let t36 = f64xn::sub(t28, t32);
        let t37 = f64xn::add(t35, f64xn::mul(t30, t36));
        let lo = f64xn::add(t37, f64xn::mul(t34, t36));
        let t38 = f64xn::sub(f64xn::sub(t24, hi), lo);
        let hi1 = f64xn::mul(t38, t38);
        let t39 = f64xn::round_even(f64xn::div(hi1, modulus));
        let hi2 = f64xn::mul(modulus, t39);
        let t40 = i64xn::add(f64xn::to_bits(t39), i64xn::splat(0x4000000));
        let t41 = f64xn::from_bits(i64xn::and(t40, i64xn::splat(0xfffffffff8000000)));
        let t42 = f64xn::sub(f64xn::mul(t30, t41), hi2);
        let t43 = f64xn::add(t42, f64xn::mul(t34, t41));
        let t44 = f64xn::sub(t39, t41);
        let t45 = f64xn::add(t43, f64xn::mul(t30, t44));
        let lo1 = f64xn::add(t45, f64xn::mul(t34, t44));
        let t46 = f64xn::sub(f64xn::sub(hi1, hi2), lo1);
        let t47 = f64xn::to_bits(t38);
        let t48 = f64xn::from_bits(i64xn::and(t47, i64xn::splat(0xfffffffff8000000)));
        let t49 = i64xn::and(
            i64xn::add(t47, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t50 = f64xn::from_bits(t49);
        let t51 = f64xn::sub(f64xn::mul(t48, t50), hi1);
        let t52 = f64xn::sub(t38, t48);
        let t53 = f64xn::add(t51, f64xn::mul(t52, t50));
        let t54 = f64xn::sub(t38, t50);
        let t55 = f64xn::add(t53, f64xn::mul(t48, t54));
        let lo2 = f64xn::add(t55, f64xn::mul(t52, t54));
        let t56 = f64xn::add(t46, lo2);
        let t57 = f64xn::round_even(f64xn::div(t56, modulus));
        let hi3 = f64xn::mul(modulus, t57);
        let t58 = i64xn::add(f64xn::to_bits(t57), i64xn::splat(0x4000000));
        let t59 = f64xn::from_bits(i64xn::and(t58, i64xn::splat(0xfffffffff8000000)));
        let t60 = f64xn::sub(f64xn::mul(t30, t59), hi3);
        let t61 = f64xn::add(t60, f64xn::mul(t34, t59));
        let t62 = f64xn::sub(t57, t59);
        let t63 = f64xn::add(t61, f64xn::mul(t30, t62));
        let lo3 = f64xn::add(t63, f64xn::mul(t34, t62));
        let product = f64xn::sub(f64xn::sub(t56, hi3), lo3);
        let hi4 = f64xn::mul(product, product);
        let t64 = f64xn::round_even(f64xn::div(hi4, modulus));
        let hi5 = f64xn::mul(modulus, t64);
        let t65 = i64xn::add(f64xn::to_bits(t64), i64xn::splat(0x4000000));
        let t66 = f64xn::from_bits(i64xn::and(t65, i64xn::splat(0xfffffffff8000000)));
        let t67 = f64xn::sub(f64xn::mul(t30, t66), hi5);
        let t68 = f64xn::add(t67, f64xn::mul(t34, t66));
        let t69 = f64xn::sub(t64, t66);
        let t70 = f64xn::add(t68, f64xn::mul(t30, t69));
        let lo4 = f64xn::add(t70, f64xn::mul(t34, t69));
        let t71 = f64xn::sub(f64xn::sub(hi4, hi5), lo4);
        let t72 = f64xn::to_bits(product);
        let t73 = f64xn::from_bits(i64xn::and(t72, i64xn::splat(0xfffffffff8000000)));
        let t74 = i64xn::and(
            i64xn::add(t72, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t75 = f64xn::from_bits(t74);
        let t76 = f64xn::sub(f64xn::mul(t73, t75), hi4);
        let t77 = f64xn::sub(product, t73);
        let t78 = f64xn::add(t76, f64xn::mul(t77, t75));
        let t79 = f64xn::sub(product, t75);
        let t80 = f64xn::add(t78, f64xn::mul(t73, t79));
        let lo5 = f64xn::add(t80, f64xn::mul(t77, t79));
        let t81 = f64xn::add(t71, lo5);
        let t82 = f64xn::round_even(f64xn::div(t81, modulus));
        let hi6 = f64xn::mul(modulus, t82);
        let t83 = i64xn::add(f64xn::to_bits(t82), i64xn::splat(0x4000000));
        let t84 = f64xn::from_bits(i64xn::and(t83, i64xn::splat(0xfffffffff8000000)));
        let t85 = f64xn::sub(f64xn::mul(t30, t84), hi6);
        let t86 = f64xn::add(t85, f64xn::mul(t34, t84));
        let t87 = f64xn::sub(t82, t84);
        let t88 = f64xn::add(t86, f64xn::mul(t30, t87));
        let lo6 = f64xn::add(t88, f64xn::mul(t34, t87));
        let product1 = f64xn::sub(f64xn::sub(t81, hi6), lo6);
        let hi7 = f64xn::mul(product1, product1);
        let t89 = f64xn::round_even(f64xn::div(hi7, modulus));
        let hi8 = f64xn::mul(modulus, t89);
        let t90 = i64xn::add(f64xn::to_bits(t89), i64xn::splat(0x4000000));
        let t91 = f64xn::from_bits(i64xn::and(t90, i64xn::splat(0xfffffffff8000000)));
        let t92 = f64xn::sub(f64xn::mul(t30, t91), hi8);
        let t93 = f64xn::add(t92, f64xn::mul(t34, t91));
        let t94 = f64xn::sub(t89, t91);
        let t95 = f64xn::add(t93, f64xn::mul(t30, t94));
        let lo7 = f64xn::add(t95, f64xn::mul(t34, t94));
        let t96 = f64xn::sub(f64xn::sub(hi7, hi8), lo7);
        let t97 = f64xn::to_bits(product1);
        let t98 = f64xn::from_bits(i64xn::and(t97, i64xn::splat(0xfffffffff8000000)));
        let t99 = i64xn::and(
            i64xn::add(t97, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t100 = f64xn::from_bits(t99);
        let t101 = f64xn::sub(f64xn::mul(t98, t100), hi7);
        let t102 = f64xn::sub(product1, t98);
        let t103 = f64xn::add(t101, f64xn::mul(t102, t100));
        let t104 = f64xn::sub(product1, t100);
        let t105 = f64xn::add(t103, f64xn::mul(t98, t104));
        let lo8 = f64xn::add(t105, f64xn::mul(t102, t104));
        let t106 = f64xn::add(t96, lo8);
        let t107 = f64xn::round_even(f64xn::div(t106, modulus));
        let hi9 = f64xn::mul(modulus, t107);
        let t108 = i64xn::add(f64xn::to_bits(t107), i64xn::splat(0x4000000));
        let t109 = f64xn::from_bits(i64xn::and(t108, i64xn::splat(0xfffffffff8000000)));
        let t110 = f64xn::sub(f64xn::mul(t30, t109), hi9);
        let t111 = f64xn::add(t110, f64xn::mul(t34, t109));
        let t112 = f64xn::sub(t107, t109);
        let t113 = f64xn::add(t111, f64xn::mul(t30, t112));
        let lo9 = f64xn::add(t113, f64xn::mul(t34, t112));
        let product2 = f64xn::sub(f64xn::sub(t106, hi9), lo9);
        let hi10 = f64xn::mul(product2, product2);
        let t114 = f64xn::round_even(f64xn::div(hi10, modulus));
        let hi11 = f64xn::mul(modulus, t114);
        let t115 = i64xn::add(f64xn::to_bits(t114), i64xn::splat(0x4000000));
        let t116 = f64xn::from_bits(i64xn::and(t115, i64xn::splat(0xfffffffff8000000)));
        let t117 = f64xn::sub(f64xn::mul(t30, t116), hi11);
        let t118 = f64xn::add(t117, f64xn::mul(t34, t116));
        let t119 = f64xn::sub(t114, t116);
        let t120 = f64xn::add(t118, f64xn::mul(t30, t119));
        let lo10 = f64xn::add(t120, f64xn::mul(t34, t119));
        let t121 = f64xn::sub(f64xn::sub(hi10, hi11), lo10);
        let t122 = f64xn::to_bits(product2);
        let t123 = f64xn::from_bits(i64xn::and(t122, i64xn::splat(0xfffffffff8000000)));
        let t124 = i64xn::and(
            i64xn::add(t122, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t125 = f64xn::from_bits(t124);
        let t126 = f64xn::sub(f64xn::mul(t123, t125), hi10);
        let t127 = f64xn::sub(product2, t123);
        let t128 = f64xn::add(t126, f64xn::mul(t127, t125));
        let t129 = f64xn::sub(product2, t125);
        let t130 = f64xn::add(t128, f64xn::mul(t123, t129));
        let lo11 = f64xn::add(t130, f64xn::mul(t127, t129));
        let t131 = f64xn::add(t121, lo11);
        let t132 = f64xn::round_even(f64xn::div(t131, modulus));
        let hi12 = f64xn::mul(modulus, t132);
        let t133 = i64xn::add(f64xn::to_bits(t132), i64xn::splat(0x4000000));
        let t134 = f64xn::from_bits(i64xn::and(t133, i64xn::splat(0xfffffffff8000000)));
        let t135 = f64xn::sub(f64xn::mul(t30, t134), hi12);
        let t136 = f64xn::add(t135, f64xn::mul(t34, t134));
        let t137 = f64xn::sub(t132, t134);
        let t138 = f64xn::add(t136, f64xn::mul(t30, t137));
        let lo12 = f64xn::add(t138, f64xn::mul(t34, t137));
        let product3 = f64xn::sub(f64xn::sub(t131, hi12), lo12);
        let hi13 = f64xn::mul(product3, product3);
        let t139 = f64xn::round_even(f64xn::div(hi13, modulus));
        let hi14 = f64xn::mul(modulus, t139);
        let t140 = i64xn::add(f64xn::to_bits(t139), i64xn::splat(0x4000000));
        let t141 = f64xn::from_bits(i64xn::and(t140, i64xn::splat(0xfffffffff8000000)));
        let t142 = f64xn::sub(f64xn::mul(t30, t141), hi14);
        let t143 = f64xn::add(t142, f64xn::mul(t34, t141));
        let t144 = f64xn::sub(t139, t141);
        let t145 = f64xn::add(t143, f64xn::mul(t30, t144));
        let lo13 = f64xn::add(t145, f64xn::mul(t34, t144));
        let t146 = f64xn::sub(f64xn::sub(hi13, hi14), lo13);
        let t147 = f64xn::to_bits(product3);
        let t148 = f64xn::from_bits(i64xn::and(t147, i64xn::splat(0xfffffffff8000000)));
        let t149 = i64xn::and(
            i64xn::add(t147, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t150 = f64xn::from_bits(t149);
        let t151 = f64xn::sub(f64xn::mul(t148, t150), hi13);
        let t152 = f64xn::sub(product3, t148);
        let t153 = f64xn::add(t151, f64xn::mul(t152, t150));
        let t154 = f64xn::sub(product3, t150);
        let t155 = f64xn::add(t153, f64xn::mul(t148, t154));
        let lo14 = f64xn::add(t155, f64xn::mul(t152, t154));
        let t156 = f64xn::add(t146, lo14);
        let t157 = f64xn::round_even(f64xn::div(t156, modulus));
        let hi15 = f64xn::mul(modulus, t157);
        let t158 = i64xn::add(f64xn::to_bits(t157), i64xn::splat(0x4000000));
        let t159 = f64xn::from_bits(i64xn::and(t158, i64xn::splat(0xfffffffff8000000)));
        let t160 = f64xn::sub(f64xn::mul(t30, t159), hi15);
        let t161 = f64xn::add(t160, f64xn::mul(t34, t159));
        let t162 = f64xn::sub(t157, t159);
        let t163 = f64xn::add(t161, f64xn::mul(t30, t162));
        let lo15 = f64xn::add(t163, f64xn::mul(t34, t162));
        let product4 = f64xn::sub(f64xn::sub(t156, hi15), lo15);
        let t164 = i64xn::or(i64xn::and(t7, i64xn::splat(0xfffffffffffff)), t25);
        let t165 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t1),
            f64xn::from_bits(t164),
            f64xn::splat(f64::NAN),
        );
        let t166 = f64xn::sub(t22, f64xn::mul(root, f64xn::splat(32.0)));
        let t167 = f64xn::to_bits(f64xn::add(t166, f64xn::splat(6755399441056767.0)));
        let t168 = f64xn::from_bits(i64xn::shl(t167, 52));
        let t169 = f64xn::mul(f64xn::mul(t165, f64xn::splat(4503599627370496.0)), t168);
        let t170 = f64xn::round_even(f64xn::div(t169, modulus));
        let hi16 = f64xn::mul(modulus, t170);
        let t171 = i64xn::add(f64xn::to_bits(t170), i64xn::splat(0x4000000));
        let t172 = f64xn::from_bits(i64xn::and(t171, i64xn::splat(0xfffffffff8000000)));
        let t173 = f64xn::sub(f64xn::mul(t30, t172), hi16);
        let t174 = f64xn::add(t173, f64xn::mul(t34, t172));
        let t175 = f64xn::sub(t170, t172);
        let t176 = f64xn::add(t174, f64xn::mul(t30, t175));
        let lo16 = f64xn::add(t176, f64xn::mul(t34, t175));
        let t177 = f64xn::sub(f64xn::sub(t169, hi16), lo16);
        let hi17 = f64xn::mul(product4, t177);
        let t178 = f64xn::round_even(f64xn::div(hi17, modulus));
        let hi18 = f64xn::mul(modulus, t178);
        let t179 = i64xn::add(f64xn::to_bits(t178), i64xn::splat(0x4000000));
        let t180 = f64xn::from_bits(i64xn::and(t179, i64xn::splat(0xfffffffff8000000)));
        let t181 = f64xn::sub(f64xn::mul(t30, t180), hi18);
        let t182 = f64xn::add(t181, f64xn::mul(t34, t180));
        let t183 = f64xn::sub(t178, t180);
        let t184 = f64xn::add(t182, f64xn::mul(t30, t183));
        let lo17 = f64xn::add(t184, f64xn::mul(t34, t183));
        let t185 = f64xn::sub(f64xn::sub(hi17, hi18), lo17);
        let t186 = i64xn::and(
            f64xn::to_bits(product4),
            i64xn::splat(0xfffffffff8000000),
        );
        let t187 = f64xn::from_bits(t186);
        let t188 = i64xn::add(f64xn::to_bits(t177), i64xn::splat(0x4000000));
        let t189 = f64xn::from_bits(i64xn::and(t188, i64xn::splat(0xfffffffff8000000)));
        let t190 = f64xn::sub(f64xn::mul(t187, t189), hi17);
        let t191 = f64xn::sub(product4, t187);
        let t192 = f64xn::add(t190, f64xn::mul(t191, t189));
        let t193 = f64xn::sub(t177, t189);
        let t194 = f64xn::add(t192, f64xn::mul(t187, t193));
        let lo18 = f64xn::add(t194, f64xn::mul(t191, t193));
        let t195 = f64xn::add(t185, lo18);
        let t196 = f64xn::round_even(f64xn::div(t195, modulus));
        let hi19 = f64xn::mul(modulus, t196);
        let t197 = i64xn::add(f64xn::to_bits(t196), i64xn::splat(0x4000000));
        let t198 = f64xn::from_bits(i64xn::and(t197, i64xn::splat(0xfffffffff8000000)));
        let t199 = f64xn::sub(f64xn::mul(t30, t198), hi19);
        let t200 = f64xn::add(t199, f64xn::mul(t34, t198));
        let t201 = f64xn::sub(t196, t198);
        let t202 = f64xn::add(t200, f64xn::mul(t30, t201));
        let lo19 = f64xn::add(t202, f64xn::mul(t34, t201));
        let product5 = f64xn::sub(f64xn::sub(t195, hi19), lo19);
        let t203 = f64xn::select(
            f64xn::lt(product5, f64xn::splat(0.0)),
            f64xn::add(product5, modulus),
            product5,
        );
        let t204 = f64xn::sub(t21, f64xn::splat(52.0));
        let last = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t204),
        );
        let t205 = f64xn::sub(t204, last);
        let middle = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t205),
        );
        let t206 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t205, middle));
        let first1 = f64xn::min(f64xn::splat(1022.0), t206);
        let t207 = f64xn::to_bits(f64xn::add(first1, f64xn::splat(6755399441056767.0)));
        let t208 = f64xn::from_bits(i64xn::shl(t207, 52));
        let t209 = f64xn::to_bits(f64xn::add(middle, f64xn::splat(6755399441056767.0)));
        let t210 = f64xn::from_bits(i64xn::shl(t209, 52));
        let t211 = f64xn::mul(f64xn::mul(t203, t208), t210);
        let t212 = f64xn::to_bits(f64xn::add(last, f64xn::splat(6755399441056767.0)));
        let t213 = f64xn::from_bits(i64xn::shl(t212, 52));
        let t214 = f64xn::select(f64xn::lt(t1, t3), t1, f64xn::mul(t211, t213));
        let low = f64xn::select(t4, t214, f64xn::splat(f64::NAN));
        let t215 = f64xn::widen_high(x);
        let t216 = f64xn::lt(f64xn::abs(t215), f64xn::splat(f64::INFINITY));
        let t217 = f64xn::widen_high(y);
        let t218 = i64xn::both(t216, f64xn::lt(f64xn::splat(0.0), t217));
        let t219 = f64xn::lt(t215, f64xn::splat(2.2250738585072014e-308));
        let t220 = f64xn::select(
            t219,
            f64xn::mul(t215, f64xn::splat(4503599627370496.0)),
            t215,
        );
        let t221 = f64xn::to_bits(t220);
        let t222 = i64xn::or(i64xn::shr(t221, 52), t8);
        let t223 = f64xn::sub(f64xn::from_bits(t222), f64xn::splat(4503599627371519.0));
        let t224 = f64xn::select(t219, f64xn::sub(t223, f64xn::splat(52.0)), t223);
        let t225 = f64xn::select(
            f64xn::eq(t215, f64xn::splat(f64::INFINITY)),
            t215,
            t224,
        );
        let t226 = f64xn::select(
            f64xn::eq(t215, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t225,
        );
        let t227 = f64xn::lt(t217, f64xn::splat(2.2250738585072014e-308));
        let t228 = f64xn::select(
            t227,
            f64xn::mul(t217, f64xn::splat(4503599627370496.0)),
            t217,
        );
        let t229 = f64xn::to_bits(t228);
        let t230 = i64xn::or(i64xn::shr(t229, 52), t8);
        let t231 = f64xn::sub(f64xn::from_bits(t230), f64xn::splat(4503599627371519.0));
        let t232 = f64xn::select(t227, f64xn::sub(t231, f64xn::splat(52.0)), t231);
        let t233 = f64xn::select(
            f64xn::eq(t217, f64xn::splat(f64::INFINITY)),
            t217,
            t232,
        );
        let t234 = f64xn::select(
            f64xn::eq(t217, f64xn::splat(0.0)),
            f64xn::splat(f64::NEG_INFINITY),
            t233,
        );
        let t235 = f64xn::sub(t226, t234);
        let root1 = f64xn::floor(f64xn::mul(t235, f64xn::splat(0.03125)));
        let t236 = f64xn::to_bits(f64xn::add(root1, f64xn::splat(6755399441056767.0)));
        let t237 = f64xn::from_bits(i64xn::shl(t236, 52));
        let t238 = i64xn::or(i64xn::and(t229, i64xn::splat(0xfffffffffffff)), t25);
        let t239 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t217),
            f64xn::from_bits(t238),
            f64xn::splat(f64::NAN),
        );
        let modulus1 = f64xn::mul(t239, f64xn::splat(4503599627370496.0));
        let t240 = f64xn::round_even(f64xn::div(t237, modulus1));
        let hi20 = f64xn::mul(modulus1, t240);
        let t241 = i64xn::and(
            f64xn::to_bits(modulus1),
            i64xn::splat(0xfffffffff8000000),
        );
        let t242 = f64xn::from_bits(t241);
        let t243 = i64xn::add(f64xn::to_bits(t240), i64xn::splat(0x4000000));
        let t244 = f64xn::from_bits(i64xn::and(t243, i64xn::splat(0xfffffffff8000000)));
        let t245 = f64xn::sub(f64xn::mul(t242, t244), hi20);
        let t246 = f64xn::sub(modulus1, t242);
        let t247 = f64xn::add(t245, f64xn::mul(t246, t244));
        let t248 = f64xn::sub(t240, t244);
        let t249 = f64xn::add(t247, f64xn::mul(t242, t248));
        let lo20 = f64xn::add(t249, f64xn::mul(t246, t248));
        let t250 = f64xn::sub(f64xn::sub(t237, hi20), lo20);
        let hi21 = f64xn::mul(t250, t250);
        let t251 = f64xn::round_even(f64xn::div(hi21, modulus1));
        let hi22 = f64xn::mul(modulus1, t251);
        let t252 = i64xn::add(f64xn::to_bits(t251), i64xn::splat(0x4000000));
        let t253 = f64xn::from_bits(i64xn::and(t252, i64xn::splat(0xfffffffff8000000)));
        let t254 = f64xn::sub(f64xn::mul(t242, t253), hi22);
        let t255 = f64xn::add(t254, f64xn::mul(t246, t253));
        let t256 = f64xn::sub(t251, t253);
        let t257 = f64xn::add(t255, f64xn::mul(t242, t256));
        let lo21 = f64xn::add(t257, f64xn::mul(t246, t256));
        let t258 = f64xn::sub(f64xn::sub(hi21, hi22), lo21);
        let t259 = f64xn::to_bits(t250);
        let t260 = f64xn::from_bits(i64xn::and(t259, i64xn::splat(0xfffffffff8000000)));
        let t261 = i64xn::and(
            i64xn::add(t259, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t262 = f64xn::from_bits(t261);
        let t263 = f64xn::sub(f64xn::mul(t260, t262), hi21);
        let t264 = f64xn::sub(t250, t260);
        let t265 = f64xn::add(t263, f64xn::mul(t264, t262));
        let t266 = f64xn::sub(t250, t262);
        let t267 = f64xn::add(t265, f64xn::mul(t260, t266));
        let lo22 = f64xn::add(t267, f64xn::mul(t264, t266));
        let t268 = f64xn::add(t258, lo22);
        let t269 = f64xn::round_even(f64xn::div(t268, modulus1));
        let hi23 = f64xn::mul(modulus1, t269);
        let t270 = i64xn::add(f64xn::to_bits(t269), i64xn::splat(0x4000000));
        let t271 = f64xn::from_bits(i64xn::and(t270, i64xn::splat(0xfffffffff8000000)));
        let t272 = f64xn::sub(f64xn::mul(t242, t271), hi23);
        let t273 = f64xn::add(t272, f64xn::mul(t246, t271));
        let t274 = f64xn::sub(t269, t271);
        let t275 = f64xn::add(t273, f64xn::mul(t242, t274));
        let lo23 = f64xn::add(t275, f64xn::mul(t246, t274));
        let product6 = f64xn::sub(f64xn::sub(t268, hi23), lo23);
        let hi24 = f64xn::mul(product6, product6);
        let t276 = f64xn::round_even(f64xn::div(hi24, modulus1));
        let hi25 = f64xn::mul(modulus1, t276);
        let t277 = i64xn::add(f64xn::to_bits(t276), i64xn::splat(0x4000000));
        let t278 = f64xn::from_bits(i64xn::and(t277, i64xn::splat(0xfffffffff8000000)));
        let t279 = f64xn::sub(f64xn::mul(t242, t278), hi25);
        let t280 = f64xn::add(t279, f64xn::mul(t246, t278));
        let t281 = f64xn::sub(t276, t278);
        let t282 = f64xn::add(t280, f64xn::mul(t242, t281));
        let lo24 = f64xn::add(t282, f64xn::mul(t246, t281));
        let t283 = f64xn::sub(f64xn::sub(hi24, hi25), lo24);
        let t284 = f64xn::to_bits(product6);
        let t285 = f64xn::from_bits(i64xn::and(t284, i64xn::splat(0xfffffffff8000000)));
        let t286 = i64xn::and(
            i64xn::add(t284, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t287 = f64xn::from_bits(t286);
        let t288 = f64xn::sub(f64xn::mul(t285, t287), hi24);
        let t289 = f64xn::sub(product6, t285);
        let t290 = f64xn::add(t288, f64xn::mul(t289, t287));
        let t291 = f64xn::sub(product6, t287);
        let t292 = f64xn::add(t290, f64xn::mul(t285, t291));
        let lo25 = f64xn::add(t292, f64xn::mul(t289, t291));
        let t293 = f64xn::add(t283, lo25);
        let t294 = f64xn::round_even(f64xn::div(t293, modulus1));
        let hi26 = f64xn::mul(modulus1, t294);
        let t295 = i64xn::add(f64xn::to_bits(t294), i64xn::splat(0x4000000));
        let t296 = f64xn::from_bits(i64xn::and(t295, i64xn::splat(0xfffffffff8000000)));
        let t297 = f64xn::sub(f64xn::mul(t242, t296), hi26);
        let t298 = f64xn::add(t297, f64xn::mul(t246, t296));
        let t299 = f64xn::sub(t294, t296);
        let t300 = f64xn::add(t298, f64xn::mul(t242, t299));
        let lo26 = f64xn::add(t300, f64xn::mul(t246, t299));
        let product7 = f64xn::sub(f64xn::sub(t293, hi26), lo26);
        let hi27 = f64xn::mul(product7, product7);
        let t301 = f64xn::round_even(f64xn::div(hi27, modulus1));
        let hi28 = f64xn::mul(modulus1, t301);
        let t302 = i64xn::add(f64xn::to_bits(t301), i64xn::splat(0x4000000));
        let t303 = f64xn::from_bits(i64xn::and(t302, i64xn::splat(0xfffffffff8000000)));
        let t304 = f64xn::sub(f64xn::mul(t242, t303), hi28);
        let t305 = f64xn::add(t304, f64xn::mul(t246, t303));
        let t306 = f64xn::sub(t301, t303);
        let t307 = f64xn::add(t305, f64xn::mul(t242, t306));
        let lo27 = f64xn::add(t307, f64xn::mul(t246, t306));
        let t308 = f64xn::sub(f64xn::sub(hi27, hi28), lo27);
        let t309 = f64xn::to_bits(product7);
        let t310 = f64xn::from_bits(i64xn::and(t309, i64xn::splat(0xfffffffff8000000)));
        let t311 = i64xn::and(
            i64xn::add(t309, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t312 = f64xn::from_bits(t311);
        let t313 = f64xn::sub(f64xn::mul(t310, t312), hi27);
        let t314 = f64xn::sub(product7, t310);
        let t315 = f64xn::add(t313, f64xn::mul(t314, t312));
        let t316 = f64xn::sub(product7, t312);
        let t317 = f64xn::add(t315, f64xn::mul(t310, t316));
        let lo28 = f64xn::add(t317, f64xn::mul(t314, t316));
        let t318 = f64xn::add(t308, lo28);
        let t319 = f64xn::round_even(f64xn::div(t318, modulus1));
        let hi29 = f64xn::mul(modulus1, t319);
        let t320 = i64xn::add(f64xn::to_bits(t319), i64xn::splat(0x4000000));
        let t321 = f64xn::from_bits(i64xn::and(t320, i64xn::splat(0xfffffffff8000000)));
        let t322 = f64xn::sub(f64xn::mul(t242, t321), hi29);
        let t323 = f64xn::add(t322, f64xn::mul(t246, t321));
        let t324 = f64xn::sub(t319, t321);
        let t325 = f64xn::add(t323, f64xn::mul(t242, t324));
        let lo29 = f64xn::add(t325, f64xn::mul(t246, t324));
        let product8 = f64xn::sub(f64xn::sub(t318, hi29), lo29);
        let hi30 = f64xn::mul(product8, product8);
        let t326 = f64xn::round_even(f64xn::div(hi30, modulus1));
        let hi31 = f64xn::mul(modulus1, t326);
        let t327 = i64xn::add(f64xn::to_bits(t326), i64xn::splat(0x4000000));
        let t328 = f64xn::from_bits(i64xn::and(t327, i64xn::splat(0xfffffffff8000000)));
        let t329 = f64xn::sub(f64xn::mul(t242, t328), hi31);
        let t330 = f64xn::add(t329, f64xn::mul(t246, t328));
        let t331 = f64xn::sub(t326, t328);
        let t332 = f64xn::add(t330, f64xn::mul(t242, t331));
        let lo30 = f64xn::add(t332, f64xn::mul(t246, t331));
        let t333 = f64xn::sub(f64xn::sub(hi30, hi31), lo30);
        let t334 = f64xn::to_bits(product8);
        let t335 = f64xn::from_bits(i64xn::and(t334, i64xn::splat(0xfffffffff8000000)));
        let t336 = i64xn::and(
            i64xn::add(t334, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t337 = f64xn::from_bits(t336);
        let t338 = f64xn::sub(f64xn::mul(t335, t337), hi30);
        let t339 = f64xn::sub(product8, t335);
        let t340 = f64xn::add(t338, f64xn::mul(t339, t337));
        let t341 = f64xn::sub(product8, t337);
        let t342 = f64xn::add(t340, f64xn::mul(t335, t341));
        let lo31 = f64xn::add(t342, f64xn::mul(t339, t341));
        let t343 = f64xn::add(t333, lo31);
        let t344 = f64xn::round_even(f64xn::div(t343, modulus1));
        let hi32 = f64xn::mul(modulus1, t344);
        let t345 = i64xn::add(f64xn::to_bits(t344), i64xn::splat(0x4000000));
        let t346 = f64xn::from_bits(i64xn::and(t345, i64xn::splat(0xfffffffff8000000)));
        let t347 = f64xn::sub(f64xn::mul(t242, t346), hi32);
        let t348 = f64xn::add(t347, f64xn::mul(t246, t346));
        let t349 = f64xn::sub(t344, t346);
        let t350 = f64xn::add(t348, f64xn::mul(t242, t349));
        let lo32 = f64xn::add(t350, f64xn::mul(t246, t349));
        let product9 = f64xn::sub(f64xn::sub(t343, hi32), lo32);
        let hi33 = f64xn::mul(product9, product9);
        let t351 = f64xn::round_even(f64xn::div(hi33, modulus1));
        let hi34 = f64xn::mul(modulus1, t351);
        let t352 = i64xn::add(f64xn::to_bits(t351), i64xn::splat(0x4000000));
        let t353 = f64xn::from_bits(i64xn::and(t352, i64xn::splat(0xfffffffff8000000)));
        let t354 = f64xn::sub(f64xn::mul(t242, t353), hi34);
        let t355 = f64xn::add(t354, f64xn::mul(t246, t353));
        let t356 = f64xn::sub(t351, t353);
        let t357 = f64xn::add(t355, f64xn::mul(t242, t356));
        let lo33 = f64xn::add(t357, f64xn::mul(t246, t356));
        let t358 = f64xn::sub(f64xn::sub(hi33, hi34), lo33);
        let t359 = f64xn::to_bits(product9);
        let t360 = f64xn::from_bits(i64xn::and(t359, i64xn::splat(0xfffffffff8000000)));
        let t361 = i64xn::and(
            i64xn::add(t359, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t362 = f64xn::from_bits(t361);
        let t363 = f64xn::sub(f64xn::mul(t360, t362), hi33);
        let t364 = f64xn::sub(product9, t360);
        let t365 = f64xn::add(t363, f64xn::mul(t364, t362));
        let t366 = f64xn::sub(product9, t362);
        let t367 = f64xn::add(t365, f64xn::mul(t360, t366));
        let lo34 = f64xn::add(t367, f64xn::mul(t364, t366));
        let t368 = f64xn::add(t358, lo34);
        let t369 = f64xn::round_even(f64xn::div(t368, modulus1));
        let hi35 = f64xn::mul(modulus1, t369);
        let t370 = i64xn::add(f64xn::to_bits(t369), i64xn::splat(0x4000000));
        let t371 = f64xn::from_bits(i64xn::and(t370, i64xn::splat(0xfffffffff8000000)));
        let t372 = f64xn::sub(f64xn::mul(t242, t371), hi35);
        let t373 = f64xn::add(t372, f64xn::mul(t246, t371));
        let t374 = f64xn::sub(t369, t371);
        let t375 = f64xn::add(t373, f64xn::mul(t242, t374));
        let lo35 = f64xn::add(t375, f64xn::mul(t246, t374));
        let product10 = f64xn::sub(f64xn::sub(t368, hi35), lo35);
        let t376 = i64xn::or(i64xn::and(t221, i64xn::splat(0xfffffffffffff)), t25);
        let t377 = f64xn::select(
            f64xn::le(f64xn::splat(0.0), t215),
            f64xn::from_bits(t376),
            f64xn::splat(f64::NAN),
        );
        let t378 = f64xn::sub(t235, f64xn::mul(root1, f64xn::splat(32.0)));
        let t379 = f64xn::to_bits(f64xn::add(t378, f64xn::splat(6755399441056767.0)));
        let t380 = f64xn::from_bits(i64xn::shl(t379, 52));
        let t381 = f64xn::mul(f64xn::mul(t377, f64xn::splat(4503599627370496.0)), t380);
        let t382 = f64xn::round_even(f64xn::div(t381, modulus1));
        let hi36 = f64xn::mul(modulus1, t382);
        let t383 = i64xn::add(f64xn::to_bits(t382), i64xn::splat(0x4000000));
        let t384 = f64xn::from_bits(i64xn::and(t383, i64xn::splat(0xfffffffff8000000)));
        let t385 = f64xn::sub(f64xn::mul(t242, t384), hi36);
        let t386 = f64xn::add(t385, f64xn::mul(t246, t384));
        let t387 = f64xn::sub(t382, t384);
        let t388 = f64xn::add(t386, f64xn::mul(t242, t387));
        let lo36 = f64xn::add(t388, f64xn::mul(t246, t387));
        let t389 = f64xn::sub(f64xn::sub(t381, hi36), lo36);
        let hi37 = f64xn::mul(product10, t389);
        let t390 = f64xn::round_even(f64xn::div(hi37, modulus1));
        let hi38 = f64xn::mul(modulus1, t390);
        let t391 = i64xn::add(f64xn::to_bits(t390), i64xn::splat(0x4000000));
        let t392 = f64xn::from_bits(i64xn::and(t391, i64xn::splat(0xfffffffff8000000)));
        let t393 = f64xn::sub(f64xn::mul(t242, t392), hi38);
        let t394 = f64xn::add(t393, f64xn::mul(t246, t392));
        let t395 = f64xn::sub(t390, t392);
        let t396 = f64xn::add(t394, f64xn::mul(t242, t395));
        let lo37 = f64xn::add(t396, f64xn::mul(t246, t395));
        let t397 = f64xn::sub(f64xn::sub(hi37, hi38), lo37);
        let t398 = i64xn::and(
            f64xn::to_bits(product10),
            i64xn::splat(0xfffffffff8000000),
        );
        let t399 = f64xn::from_bits(t398);
        let t400 = i64xn::add(f64xn::to_bits(t389), i64xn::splat(0x4000000));
        let t401 = f64xn::from_bits(i64xn::and(t400, i64xn::splat(0xfffffffff8000000)));
        let t402 = f64xn::sub(f64xn::mul(t399, t401), hi37);
        let t403 = f64xn::sub(product10, t399);
        let t404 = f64xn::add(t402, f64xn::mul(t403, t401));
        let t405 = f64xn::sub(t389, t401);
        let t406 = f64xn::add(t404, f64xn::mul(t399, t405));
        let lo38 = f64xn::add(t406, f64xn::mul(t403, t405));
        let t407 = f64xn::add(t397, lo38);
        let t408 = f64xn::round_even(f64xn::div(t407, modulus1));
        let hi39 = f64xn::mul(modulus1, t408);
        let t409 = i64xn::add(f64xn::to_bits(t408), i64xn::splat(0x4000000));
        let t410 = f64xn::from_bits(i64xn::and(t409, i64xn::splat(0xfffffffff8000000)));
        let t411 = f64xn::sub(f64xn::mul(t242, t410), hi39);
        let t412 = f64xn::add(t411, f64xn::mul(t246, t410));
        let t413 = f64xn::sub(t408, t410);
        let t414 = f64xn::add(t412, f64xn::mul(t242, t413));
        let lo39 = f64xn::add(t414, f64xn::mul(t246, t413));
        let product11 = f64xn::sub(f64xn::sub(t407, hi39), lo39);
        let t415 = f64xn::select(
            f64xn::lt(product11, f64xn::splat(0.0)),
            f64xn::add(product11, modulus1),
            product11,
        );
        let t416 = f64xn::sub(t234, f64xn::splat(52.0));
        let last1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t416),
        );
        let t417 = f64xn::sub(t416, last1);
        let middle1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t417),
        );
        let t418 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t417, middle1));
        let first2 = f64xn::min(f64xn::splat(1022.0), t418);
        let t419 = f64xn::to_bits(f64xn::add(first2, f64xn::splat(6755399441056767.0)));
        let t420 = f64xn::from_bits(i64xn::shl(t419, 52));
        let t421 = f64xn::to_bits(f64xn::add(middle1, f64xn::splat(6755399441056767.0)));
        let t422 = f64xn::from_bits(i64xn::shl(t421, 52));
        let t423 = f64xn::mul(f64xn::mul(t415, t420), t422);
        let t424 = f64xn::to_bits(f64xn::add(last1, f64xn::splat(6755399441056767.0)));
        let t425 = f64xn::from_bits(i64xn::shl(t424, 52));
        let t426 = f64xn::select(f64xn::lt(t215, t217), t215, f64xn::mul(t423, t425));
        let high = f64xn::select(t218, t426, f64xn::splat(f64::NAN));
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
        let t3 = lt(x, splat(2.2250738585072014e-308));
        let t4 = select(t3, mul(x, splat(4503599627370496.0)), x);
        let t5 = to_bits(t4);
        let t6 = to_bits(splat(4503599627370496.0));
        let t7 = i64xn::or(i64xn::shr(t5, 52), t6);
        let t8 = sub(from_bits(t7), splat(4503599627371519.0));
        let t9 = select(t3, sub(t8, splat(52.0)), t8);
        let t10 = select(eq(x, splat(f64::INFINITY)), x, t9);
        let t11 = select(eq(x, splat(0.0)), splat(f64::NEG_INFINITY), t10);
        let t12 = lt(y, splat(2.2250738585072014e-308));
        let t13 = select(t12, mul(y, splat(4503599627370496.0)), y);
        let t14 = to_bits(t13);
        let t15 = i64xn::or(i64xn::shr(t14, 52), t6);
        let t16 = sub(from_bits(t15), splat(4503599627371519.0));
        let t17 = select(t12, sub(t16, splat(52.0)), t16);
        let t18 = select(eq(y, splat(f64::INFINITY)), y, t17);
        let t19 = select(eq(y, splat(0.0)), splat(f64::NEG_INFINITY), t18);
        let t20 = sub(t11, t19);
        let root = floor(mul(t20, splat(0.03125)));
        let t21 = to_bits(add(root, splat(6755399441056767.0)));
        let t22 = from_bits(i64xn::shl(t21, 52));
        let t23 = to_bits(splat(1.0));
        let t24 = i64xn::or(i64xn::and(t14, i64xn::splat(0xfffffffffffff)), t23);
        let t25 = select(le(splat(0.0), y), from_bits(t24), splat(f64::NAN));
        let modulus = mul(t25, splat(4503599627370496.0));
        let t26 = round_even(div(t22, modulus));
        let hi = mul(modulus, t26);
        let t27 = i64xn::and(to_bits(modulus), i64xn::splat(0xfffffffff8000000));
        let t28 = from_bits(t27);
        let t29 = i64xn::add(to_bits(t26), i64xn::splat(0x4000000));
        let t30 = from_bits(i64xn::and(t29, i64xn::splat(0xfffffffff8000000)));
        let t31 = sub(mul(t28, t30), hi);
        let t32 = sub(modulus, t28);
        let t33 = add(t31, mul(t32, t30));
        let t34 = sub(t26, t30);
        let t35 = add(t33, mul(t28, t34));
        let lo = add(t35, mul(t32, t34));
        let t36 = sub(sub(t22, hi), lo);
        let hi1 = mul(t36, t36);
        let t37 = round_even(div(hi1, modulus));
        let hi2 = mul(modulus, t37);
        let t38 = i64xn::add(to_bits(t37), i64xn::splat(0x4000000));
        let t39 = from_bits(i64xn::and(t38, i64xn::splat(0xfffffffff8000000)));
        let t40 = sub(mul(t28, t39), hi2);
        let t41 = add(t40, mul(t32, t39));
        let t42 = sub(t37, t39);
        let t43 = add(t41, mul(t28, t42));
        let lo1 = add(t43, mul(t32, t42));
        let t44 = sub(sub(hi1, hi2), lo1);
        let t45 = to_bits(t36);
        let t46 = from_bits(i64xn::and(t45, i64xn::splat(0xfffffffff8000000)));
        let t47 = i64xn::and(
            i64xn::add(t45, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t48 = from_bits(t47);
        let t49 = sub(mul(t46, t48), hi1);
        let t50 = sub(t36, t46);
        let t51 = add(t49, mul(t50, t48));
        let t52 = sub(t36, t48);
        let t53 = add(t51, mul(t46, t52));
        let lo2 = add(t53, mul(t50, t52));
        let t54 = add(t44, lo2);
        let t55 = round_even(div(t54, modulus));
        let hi3 = mul(modulus, t55);
        let t56 = i64xn::add(to_bits(t55), i64xn::splat(0x4000000));
        let t57 = from_bits(i64xn::and(t56, i64xn::splat(0xfffffffff8000000)));
        let t58 = sub(mul(t28, t57), hi3);
        let t59 = add(t58, mul(t32, t57));
        let t60 = sub(t55, t57);
        let t61 = add(t59, mul(t28, t60));
        let lo3 = add(t61, mul(t32, t60));
        let product = sub(sub(t54, hi3), lo3);
        let hi4 = mul(product, product);
        let t62 = round_even(div(hi4, modulus));
        let hi5 = mul(modulus, t62);
        let t63 = i64xn::add(to_bits(t62), i64xn::splat(0x4000000));
        let t64 = from_bits(i64xn::and(t63, i64xn::splat(0xfffffffff8000000)));
        let t65 = sub(mul(t28, t64), hi5);
        let t66 = add(t65, mul(t32, t64));
        let t67 = sub(t62, t64);
        let t68 = add(t66, mul(t28, t67));
        let lo4 = add(t68, mul(t32, t67));
        let t69 = sub(sub(hi4, hi5), lo4);
        let t70 = to_bits(product);
        let t71 = from_bits(i64xn::and(t70, i64xn::splat(0xfffffffff8000000)));
        let t72 = i64xn::and(
            i64xn::add(t70, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t73 = from_bits(t72);
        let t74 = sub(mul(t71, t73), hi4);
        let t75 = sub(product, t71);
        let t76 = add(t74, mul(t75, t73));
        let t77 = sub(product, t73);
        let t78 = add(t76, mul(t71, t77));
        let lo5 = add(t78, mul(t75, t77));
        let t79 = add(t69, lo5);
        let t80 = round_even(div(t79, modulus));
        let hi6 = mul(modulus, t80);
        let t81 = i64xn::add(to_bits(t80), i64xn::splat(0x4000000));
        let t82 = from_bits(i64xn::and(t81, i64xn::splat(0xfffffffff8000000)));
        let t83 = sub(mul(t28, t82), hi6);
        let t84 = add(t83, mul(t32, t82));
        let t85 = sub(t80, t82);
        let t86 = add(t84, mul(t28, t85));
        let lo6 = add(t86, mul(t32, t85));
        let product1 = sub(sub(t79, hi6), lo6);
        let hi7 = mul(product1, product1);
        let t87 = round_even(div(hi7, modulus));
        let hi8 = mul(modulus, t87);
        let t88 = i64xn::add(to_bits(t87), i64xn::splat(0x4000000));
        let t89 = from_bits(i64xn::and(t88, i64xn::splat(0xfffffffff8000000)));
        let t90 = sub(mul(t28, t89), hi8);
        let t91 = add(t90, mul(t32, t89));
        let t92 = sub(t87, t89);
        let t93 = add(t91, mul(t28, t92));
        let lo7 = add(t93, mul(t32, t92));
        let t94 = sub(sub(hi7, hi8), lo7);
        let t95 = to_bits(product1);
        let t96 = from_bits(i64xn::and(t95, i64xn::splat(0xfffffffff8000000)));
        let t97 = i64xn::and(
            i64xn::add(t95, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t98 = from_bits(t97);
        let t99 = sub(mul(t96, t98), hi7);
        let t100 = sub(product1, t96);
        let t101 = add(t99, mul(t100, t98));
        let t102 = sub(product1, t98);
        let t103 = add(t101, mul(t96, t102));
        let lo8 = add(t103, mul(t100, t102));
        let t104 = add(t94, lo8);
        let t105 = round_even(div(t104, modulus));
        let hi9 = mul(modulus, t105);
        let t106 = i64xn::add(to_bits(t105), i64xn::splat(0x4000000));
        let t107 = from_bits(i64xn::and(t106, i64xn::splat(0xfffffffff8000000)));
        let t108 = sub(mul(t28, t107), hi9);
        let t109 = add(t108, mul(t32, t107));
        let t110 = sub(t105, t107);
        let t111 = add(t109, mul(t28, t110));
        let lo9 = add(t111, mul(t32, t110));
        let product2 = sub(sub(t104, hi9), lo9);
        let hi10 = mul(product2, product2);
        let t112 = round_even(div(hi10, modulus));
        let hi11 = mul(modulus, t112);
        let t113 = i64xn::add(to_bits(t112), i64xn::splat(0x4000000));
        let t114 = from_bits(i64xn::and(t113, i64xn::splat(0xfffffffff8000000)));
        let t115 = sub(mul(t28, t114), hi11);
        let t116 = add(t115, mul(t32, t114));
        let t117 = sub(t112, t114);
        let t118 = add(t116, mul(t28, t117));
        let lo10 = add(t118, mul(t32, t117));
        let t119 = sub(sub(hi10, hi11), lo10);
        let t120 = to_bits(product2);
        let t121 = from_bits(i64xn::and(t120, i64xn::splat(0xfffffffff8000000)));
        let t122 = i64xn::and(
            i64xn::add(t120, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t123 = from_bits(t122);
        let t124 = sub(mul(t121, t123), hi10);
        let t125 = sub(product2, t121);
        let t126 = add(t124, mul(t125, t123));
        let t127 = sub(product2, t123);
        let t128 = add(t126, mul(t121, t127));
        let lo11 = add(t128, mul(t125, t127));
        let t129 = add(t119, lo11);
        let t130 = round_even(div(t129, modulus));
        let hi12 = mul(modulus, t130);
        let t131 = i64xn::add(to_bits(t130), i64xn::splat(0x4000000));
        let t132 = from_bits(i64xn::and(t131, i64xn::splat(0xfffffffff8000000)));
        let t133 = sub(mul(t28, t132), hi12);
        let t134 = add(t133, mul(t32, t132));
        let t135 = sub(t130, t132);
        let t136 = add(t134, mul(t28, t135));
        let lo12 = add(t136, mul(t32, t135));
        let product3 = sub(sub(t129, hi12), lo12);
        let hi13 = mul(product3, product3);
        let t137 = round_even(div(hi13, modulus));
        let hi14 = mul(modulus, t137);
        let t138 = i64xn::add(to_bits(t137), i64xn::splat(0x4000000));
        let t139 = from_bits(i64xn::and(t138, i64xn::splat(0xfffffffff8000000)));
        let t140 = sub(mul(t28, t139), hi14);
        let t141 = add(t140, mul(t32, t139));
        let t142 = sub(t137, t139);
        let t143 = add(t141, mul(t28, t142));
        let lo13 = add(t143, mul(t32, t142));
        let t144 = sub(sub(hi13, hi14), lo13);
        let t145 = to_bits(product3);
        let t146 = from_bits(i64xn::and(t145, i64xn::splat(0xfffffffff8000000)));
        let t147 = i64xn::and(
            i64xn::add(t145, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t148 = from_bits(t147);
        let t149 = sub(mul(t146, t148), hi13);
        let t150 = sub(product3, t146);
        let t151 = add(t149, mul(t150, t148));
        let t152 = sub(product3, t148);
        let t153 = add(t151, mul(t146, t152));
        let lo14 = add(t153, mul(t150, t152));
        let t154 = add(t144, lo14);
        let t155 = round_even(div(t154, modulus));
        let hi15 = mul(modulus, t155);
        let t156 = i64xn::add(to_bits(t155), i64xn::splat(0x4000000));
        let t157 = from_bits(i64xn::and(t156, i64xn::splat(0xfffffffff8000000)));
        let t158 = sub(mul(t28, t157), hi15);
        let t159 = add(t158, mul(t32, t157));
        let t160 = sub(t155, t157);
        let t161 = add(t159, mul(t28, t160));
        let lo15 = add(t161, mul(t32, t160));
        let product4 = sub(sub(t154, hi15), lo15);
        let t162 = i64xn::or(i64xn::and(t5, i64xn::splat(0xfffffffffffff)), t23);
        let t163 = select(le(splat(0.0), x), from_bits(t162), splat(f64::NAN));
        let t164 = sub(t20, mul(root, splat(32.0)));
        let t165 = to_bits(add(t164, splat(6755399441056767.0)));
        let t166 = from_bits(i64xn::shl(t165, 52));
        let t167 = mul(mul(t163, splat(4503599627370496.0)), t166);
        let t168 = round_even(div(t167, modulus));
        let hi16 = mul(modulus, t168);
        let t169 = i64xn::add(to_bits(t168), i64xn::splat(0x4000000));
        let t170 = from_bits(i64xn::and(t169, i64xn::splat(0xfffffffff8000000)));
        let t171 = sub(mul(t28, t170), hi16);
        let t172 = add(t171, mul(t32, t170));
        let t173 = sub(t168, t170);
        let t174 = add(t172, mul(t28, t173));
        let lo16 = add(t174, mul(t32, t173));
        let t175 = sub(sub(t167, hi16), lo16);
        let hi17 = mul(product4, t175);
        let t176 = round_even(div(hi17, modulus));
        let hi18 = mul(modulus, t176);
        let t177 = i64xn::add(to_bits(t176), i64xn::splat(0x4000000));
        let t178 = from_bits(i64xn::and(t177, i64xn::splat(0xfffffffff8000000)));
        let t179 = sub(mul(t28, t178), hi18);
        let t180 = add(t179, mul(t32, t178));
        let t181 = sub(t176, t178);
        let t182 = add(t180, mul(t28, t181));
        let lo17 = add(t182, mul(t32, t181));
        let t183 = sub(sub(hi17, hi18), lo17);
        let t184 = i64xn::and(to_bits(product4), i64xn::splat(0xfffffffff8000000));
        let t185 = from_bits(t184);
        let t186 = i64xn::add(to_bits(t175), i64xn::splat(0x4000000));
        let t187 = from_bits(i64xn::and(t186, i64xn::splat(0xfffffffff8000000)));
        let t188 = sub(mul(t185, t187), hi17);
        let t189 = sub(product4, t185);
        let t190 = add(t188, mul(t189, t187));
        let t191 = sub(t175, t187);
        let t192 = add(t190, mul(t185, t191));
        let lo18 = add(t192, mul(t189, t191));
        let t193 = add(t183, lo18);
        let t194 = round_even(div(t193, modulus));
        let hi19 = mul(modulus, t194);
        let t195 = i64xn::add(to_bits(t194), i64xn::splat(0x4000000));
        let t196 = from_bits(i64xn::and(t195, i64xn::splat(0xfffffffff8000000)));
        let t197 = sub(mul(t28, t196), hi19);
        let t198 = add(t197, mul(t32, t196));
        let t199 = sub(t194, t196);
        let t200 = add(t198, mul(t28, t199));
        let lo19 = add(t200, mul(t32, t199));
        let product5 = sub(sub(t193, hi19), lo19);
        let t201 = select(lt(product5, splat(0.0)), add(product5, modulus), product5);
        let t202 = sub(t19, splat(52.0));
        let last = min(splat(1022.0), max(splat(-1022.0), t202));
        let t203 = sub(t202, last);
        let middle = min(splat(1022.0), max(splat(-1022.0), t203));
        let t204 = max(splat(-1022.0), sub(t203, middle));
        let first1 = min(splat(1022.0), t204);
        let t205 = to_bits(add(first1, splat(6755399441056767.0)));
        let t206 = from_bits(i64xn::shl(t205, 52));
        let t207 = to_bits(add(middle, splat(6755399441056767.0)));
        let t208 = from_bits(i64xn::shl(t207, 52));
        let t209 = mul(mul(t201, t206), t208);
        let t210 = to_bits(add(last, splat(6755399441056767.0)));
        let t211 = from_bits(i64xn::shl(t210, 52));
        let t212 = select(lt(x, y), x, mul(t209, t211));
        [select(t2, t212, splat(f64::NAN))]
    }
}
