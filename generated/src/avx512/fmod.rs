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
    variant!(F32Fmod x 2 -> f32; f32_fmod_avx512_x2(Slice<f32>, Slice<f32>),
        f32_fmodc_avx512_x2(Slice<f32>, Scalar<f32>),
        f32_rfmodc_avx512_x2(Scalar<f32>, Slice<f32>)),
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
    variant!(F64Fmod x 2 -> f64; f64_fmod_avx512_x2(Slice<f64>, Slice<f64>),
        f64_fmodc_avx512_x2(Slice<f64>, Scalar<f64>),
        f64_rfmodc_avx512_x2(Scalar<f64>, Slice<f64>)),
];

pub const F16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Fmod x 8 -> f16; f16_fmod_avx512_x8(Slice<f16>, Slice<f16>),
        f16_fmodc_avx512_x8(Slice<f16>, Scalar<f16>),
        f16_rfmodc_avx512_x8(Scalar<f16>, Slice<f16>)),
];

pub const BF16_FMOD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Fmod x 8 -> bf16; bf16_fmod_avx512_x8(Slice<bf16>, Slice<bf16>),
        bf16_fmodc_avx512_x8(Slice<bf16>, Scalar<bf16>),
        bf16_rfmodc_avx512_x8(Scalar<bf16>, Slice<bf16>)),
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
        let modulus = f64xn::mul(f64xn::mantissa(t3), f64xn::splat(4503599627370496.0));
        let t5 = f64xn::exponent(t3);
        let t6 = f64xn::sub(f64xn::exponent(t1), t5);
        let root = f64xn::floor(f64xn::mul(t6, f64xn::splat(0.03125)));
        let t7 = f64xn::to_bits(f64xn::add(root, f64xn::splat(6755399441056767.0)));
        let t8 = f64xn::from_bits(i64xn::shl(t7, 52));
        let t9 = f64xn::round_even(f64xn::div(t8, modulus));
        let t10 = f64xn::fma(modulus, f64xn::neg(t9), t8);
        let hi = f64xn::mul(t10, t10);
        let t11 = f64xn::round_even(f64xn::div(hi, modulus));
        let t12 = f64xn::fma(modulus, f64xn::neg(t11), hi);
        let lo = f64xn::fma(t10, t10, f64xn::neg(hi));
        let t13 = f64xn::add(t12, lo);
        let t14 = f64xn::round_even(f64xn::div(t13, modulus));
        let product = f64xn::fma(modulus, f64xn::neg(t14), t13);
        let hi1 = f64xn::mul(product, product);
        let t15 = f64xn::round_even(f64xn::div(hi1, modulus));
        let t16 = f64xn::fma(modulus, f64xn::neg(t15), hi1);
        let lo1 = f64xn::fma(product, product, f64xn::neg(hi1));
        let t17 = f64xn::add(t16, lo1);
        let t18 = f64xn::round_even(f64xn::div(t17, modulus));
        let product1 = f64xn::fma(modulus, f64xn::neg(t18), t17);
        let hi2 = f64xn::mul(product1, product1);
        let t19 = f64xn::round_even(f64xn::div(hi2, modulus));
        let t20 = f64xn::fma(modulus, f64xn::neg(t19), hi2);
        let lo2 = f64xn::fma(product1, product1, f64xn::neg(hi2));
        let t21 = f64xn::add(t20, lo2);
        let t22 = f64xn::round_even(f64xn::div(t21, modulus));
        let product2 = f64xn::fma(modulus, f64xn::neg(t22), t21);
        let hi3 = f64xn::mul(product2, product2);
        let t23 = f64xn::round_even(f64xn::div(hi3, modulus));
        let t24 = f64xn::fma(modulus, f64xn::neg(t23), hi3);
        let lo3 = f64xn::fma(product2, product2, f64xn::neg(hi3));
        let t25 = f64xn::add(t24, lo3);
        let t26 = f64xn::round_even(f64xn::div(t25, modulus));
        let product3 = f64xn::fma(modulus, f64xn::neg(t26), t25);
        let hi4 = f64xn::mul(product3, product3);
        let t27 = f64xn::round_even(f64xn::div(hi4, modulus));
        let t28 = f64xn::fma(modulus, f64xn::neg(t27), hi4);
        let lo4 = f64xn::fma(product3, product3, f64xn::neg(hi4));
        let t29 = f64xn::add(t28, lo4);
        let t30 = f64xn::round_even(f64xn::div(t29, modulus));
        let product4 = f64xn::fma(modulus, f64xn::neg(t30), t29);
        let t31 = f64xn::mul(f64xn::mantissa(t1), f64xn::splat(4503599627370496.0));
        let t32 = f64xn::sub(t6, f64xn::mul(root, f64xn::splat(32.0)));
        let t33 = f64xn::to_bits(f64xn::add(t32, f64xn::splat(6755399441056767.0)));
        let t34 = f64xn::from_bits(i64xn::shl(t33, 52));
        let t35 = f64xn::mul(t31, t34);
        let t36 = f64xn::round_even(f64xn::div(t35, modulus));
        let t37 = f64xn::fma(modulus, f64xn::neg(t36), t35);
        let hi5 = f64xn::mul(product4, t37);
        let t38 = f64xn::round_even(f64xn::div(hi5, modulus));
        let t39 = f64xn::fma(modulus, f64xn::neg(t38), hi5);
        let lo5 = f64xn::fma(product4, t37, f64xn::neg(hi5));
        let t40 = f64xn::add(t39, lo5);
        let t41 = f64xn::round_even(f64xn::div(t40, modulus));
        let product5 = f64xn::fma(modulus, f64xn::neg(t41), t40);
        let t42 = f64xn::select(
            f64xn::lt(product5, f64xn::splat(0.0)),
            f64xn::add(product5, modulus),
            product5,
        );
        let t43 = f64xn::sub(t5, f64xn::splat(52.0));
        let last = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t43),
        );
        let t44 = f64xn::sub(t43, last);
        let middle = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t44),
        );
        let t45 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t44, middle));
        let first1 = f64xn::min(f64xn::splat(1022.0), t45);
        let t46 = f64xn::to_bits(f64xn::add(first1, f64xn::splat(6755399441056767.0)));
        let t47 = f64xn::from_bits(i64xn::shl(t46, 52));
        let t48 = f64xn::to_bits(f64xn::add(middle, f64xn::splat(6755399441056767.0)));
        let t49 = f64xn::from_bits(i64xn::shl(t48, 52));
        let t50 = f64xn::mul(f64xn::mul(t42, t47), t49);
        let t51 = f64xn::to_bits(f64xn::add(last, f64xn::splat(6755399441056767.0)));
        let t52 = f64xn::from_bits(i64xn::shl(t51, 52));
        let t53 = f64xn::select(f64xn::lt(t1, t3), t1, f64xn::mul(t50, t52));
        let low = f64xn::select(t4, t53, f64xn::splat(f64::NAN));
        let t54 = f64xn::widen_high(x);
        let t55 = f64xn::lt(f64xn::abs(t54), f64xn::splat(f64::INFINITY));
        let t56 = f64xn::widen_high(y);
        let t57 = i64xn::both(t55, f64xn::lt(f64xn::splat(0.0), t56));
        let modulus1 = f64xn::mul(
            f64xn::mantissa(t56),
            f64xn::splat(4503599627370496.0),
        );
        let t58 = f64xn::exponent(t56);
        let t59 = f64xn::sub(f64xn::exponent(t54), t58);
        let root1 = f64xn::floor(f64xn::mul(t59, f64xn::splat(0.03125)));
        let t60 = f64xn::to_bits(f64xn::add(root1, f64xn::splat(6755399441056767.0)));
        let t61 = f64xn::from_bits(i64xn::shl(t60, 52));
        let t62 = f64xn::round_even(f64xn::div(t61, modulus1));
        let t63 = f64xn::fma(modulus1, f64xn::neg(t62), t61);
        let hi6 = f64xn::mul(t63, t63);
        let t64 = f64xn::round_even(f64xn::div(hi6, modulus1));
        let t65 = f64xn::fma(modulus1, f64xn::neg(t64), hi6);
        let lo6 = f64xn::fma(t63, t63, f64xn::neg(hi6));
        let t66 = f64xn::add(t65, lo6);
        let t67 = f64xn::round_even(f64xn::div(t66, modulus1));
        let product6 = f64xn::fma(modulus1, f64xn::neg(t67), t66);
        let hi7 = f64xn::mul(product6, product6);
        let t68 = f64xn::round_even(f64xn::div(hi7, modulus1));
        let t69 = f64xn::fma(modulus1, f64xn::neg(t68), hi7);
        let lo7 = f64xn::fma(product6, product6, f64xn::neg(hi7));
        let t70 = f64xn::add(t69, lo7);
        let t71 = f64xn::round_even(f64xn::div(t70, modulus1));
        let product7 = f64xn::fma(modulus1, f64xn::neg(t71), t70);
        let hi8 = f64xn::mul(product7, product7);
        let t72 = f64xn::round_even(f64xn::div(hi8, modulus1));
        let t73 = f64xn::fma(modulus1, f64xn::neg(t72), hi8);
        let lo8 = f64xn::fma(product7, product7, f64xn::neg(hi8));
        let t74 = f64xn::add(t73, lo8);
        let t75 = f64xn::round_even(f64xn::div(t74, modulus1));
        let product8 = f64xn::fma(modulus1, f64xn::neg(t75), t74);
        let hi9 = f64xn::mul(product8, product8);
        let t76 = f64xn::round_even(f64xn::div(hi9, modulus1));
        let t77 = f64xn::fma(modulus1, f64xn::neg(t76), hi9);
        let lo9 = f64xn::fma(product8, product8, f64xn::neg(hi9));
        let t78 = f64xn::add(t77, lo9);
        let t79 = f64xn::round_even(f64xn::div(t78, modulus1));
        let product9 = f64xn::fma(modulus1, f64xn::neg(t79), t78);
        let hi10 = f64xn::mul(product9, product9);
        let t80 = f64xn::round_even(f64xn::div(hi10, modulus1));
        let t81 = f64xn::fma(modulus1, f64xn::neg(t80), hi10);
        let lo10 = f64xn::fma(product9, product9, f64xn::neg(hi10));
        let t82 = f64xn::add(t81, lo10);
        let t83 = f64xn::round_even(f64xn::div(t82, modulus1));
        let product10 = f64xn::fma(modulus1, f64xn::neg(t83), t82);
        let t84 = f64xn::mul(f64xn::mantissa(t54), f64xn::splat(4503599627370496.0));
        let t85 = f64xn::sub(t59, f64xn::mul(root1, f64xn::splat(32.0)));
        let t86 = f64xn::to_bits(f64xn::add(t85, f64xn::splat(6755399441056767.0)));
        let t87 = f64xn::from_bits(i64xn::shl(t86, 52));
        let t88 = f64xn::mul(t84, t87);
        let t89 = f64xn::round_even(f64xn::div(t88, modulus1));
        let t90 = f64xn::fma(modulus1, f64xn::neg(t89), t88);
        let hi11 = f64xn::mul(product10, t90);
        let t91 = f64xn::round_even(f64xn::div(hi11, modulus1));
        let t92 = f64xn::fma(modulus1, f64xn::neg(t91), hi11);
        let lo11 = f64xn::fma(product10, t90, f64xn::neg(hi11));
        let t93 = f64xn::add(t92, lo11);
        let t94 = f64xn::round_even(f64xn::div(t93, modulus1));
        let product11 = f64xn::fma(modulus1, f64xn::neg(t94), t93);
        let t95 = f64xn::select(
            f64xn::lt(product11, f64xn::splat(0.0)),
            f64xn::add(product11, modulus1),
            product11,
        );
        let t96 = f64xn::sub(t58, f64xn::splat(52.0));
        let last1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t96),
        );
        let t97 = f64xn::sub(t96, last1);
        let middle1 = f64xn::min(
            f64xn::splat(1022.0),
            f64xn::max(f64xn::splat(-1022.0), t97),
        );
        let t98 = f64xn::max(f64xn::splat(-1022.0), f64xn::sub(t97, middle1));
        let first2 = f64xn::min(f64xn::splat(1022.0), t98);
        let t99 = f64xn::to_bits(f64xn::add(first2, f64xn::splat(6755399441056767.0)));
        let t100 = f64xn::from_bits(i64xn::shl(t99, 52));
        let t101 = f64xn::to_bits(f64xn::add(middle1, f64xn::splat(6755399441056767.0)));
        let t102 = f64xn::from_bits(i64xn::shl(t101, 52));
        let t103 = f64xn::mul(f64xn::mul(t95, t100), t102);
        let t104 = f64xn::to_bits(f64xn::add(last1, f64xn::splat(6755399441056767.0)));
        let t105 = f64xn::from_bits(i64xn::shl(t104, 52));
        let t106 = f64xn::select(f64xn::lt(t54, t56), t54, f64xn::mul(t103, t105));
        let high = f64xn::select(t57, t106, f64xn::splat(f64::NAN));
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
        let modulus = mul(mantissa(y), splat(4503599627370496.0));
        let t3 = exponent(y);
        let t4 = sub(exponent(x), t3);
        let root = floor(mul(t4, splat(0.03125)));
        let t5 = to_bits(add(root, splat(6755399441056767.0)));
        let t6 = from_bits(i64xn::shl(t5, 52));
        let t7 = round_even(div(t6, modulus));
        let t8 = fma(modulus, neg(t7), t6);
        let hi = mul(t8, t8);
        let t9 = round_even(div(hi, modulus));
        let t10 = fma(modulus, neg(t9), hi);
        let lo = fma(t8, t8, neg(hi));
        let t11 = add(t10, lo);
        let t12 = round_even(div(t11, modulus));
        let product = fma(modulus, neg(t12), t11);
        let hi1 = mul(product, product);
        let t13 = round_even(div(hi1, modulus));
        let t14 = fma(modulus, neg(t13), hi1);
        let lo1 = fma(product, product, neg(hi1));
        let t15 = add(t14, lo1);
        let t16 = round_even(div(t15, modulus));
        let product1 = fma(modulus, neg(t16), t15);
        let hi2 = mul(product1, product1);
        let t17 = round_even(div(hi2, modulus));
        let t18 = fma(modulus, neg(t17), hi2);
        let lo2 = fma(product1, product1, neg(hi2));
        let t19 = add(t18, lo2);
        let t20 = round_even(div(t19, modulus));
        let product2 = fma(modulus, neg(t20), t19);
        let hi3 = mul(product2, product2);
        let t21 = round_even(div(hi3, modulus));
        let t22 = fma(modulus, neg(t21), hi3);
        let lo3 = fma(product2, product2, neg(hi3));
        let t23 = add(t22, lo3);
        let t24 = round_even(div(t23, modulus));
        let product3 = fma(modulus, neg(t24), t23);
        let hi4 = mul(product3, product3);
        let t25 = round_even(div(hi4, modulus));
        let t26 = fma(modulus, neg(t25), hi4);
        let lo4 = fma(product3, product3, neg(hi4));
        let t27 = add(t26, lo4);
        let t28 = round_even(div(t27, modulus));
        let product4 = fma(modulus, neg(t28), t27);
        let t29 = mul(mantissa(x), splat(4503599627370496.0));
        let t30 = sub(t4, mul(root, splat(32.0)));
        let t31 = to_bits(add(t30, splat(6755399441056767.0)));
        let t32 = from_bits(i64xn::shl(t31, 52));
        let t33 = mul(t29, t32);
        let t34 = round_even(div(t33, modulus));
        let t35 = fma(modulus, neg(t34), t33);
        let hi5 = mul(product4, t35);
        let t36 = round_even(div(hi5, modulus));
        let t37 = fma(modulus, neg(t36), hi5);
        let lo5 = fma(product4, t35, neg(hi5));
        let t38 = add(t37, lo5);
        let t39 = round_even(div(t38, modulus));
        let product5 = fma(modulus, neg(t39), t38);
        let t40 = select(lt(product5, splat(0.0)), add(product5, modulus), product5);
        let t41 = sub(t3, splat(52.0));
        let last = min(splat(1022.0), max(splat(-1022.0), t41));
        let t42 = sub(t41, last);
        let middle = min(splat(1022.0), max(splat(-1022.0), t42));
        let t43 = max(splat(-1022.0), sub(t42, middle));
        let first1 = min(splat(1022.0), t43);
        let t44 = to_bits(add(first1, splat(6755399441056767.0)));
        let t45 = from_bits(i64xn::shl(t44, 52));
        let t46 = to_bits(add(middle, splat(6755399441056767.0)));
        let t47 = from_bits(i64xn::shl(t46, 52));
        let t48 = mul(mul(t40, t45), t47);
        let t49 = to_bits(add(last, splat(6755399441056767.0)));
        let t50 = from_bits(i64xn::shl(t49, 52));
        let t51 = select(lt(x, y), x, mul(t48, t50));
        [select(t2, t51, splat(f64::NAN))]
    }
}
