// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sigmoid.rs
//   templates/map/variants.rs.tera

pub struct F32Silu;
impl Body<1, 1> for F32Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = max(splat(5.421011e-20), head);
        let t5 = min(splat(5.421011e-20), head);
        let hi = add(t4, t5);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let lo = add(sub(t4, hi), t5);
        let t6 = fma(head, rest, lo);
        let estimate = div(splat(1.0), add(hi, t6));
        let t7 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t6, t7);
        let t8 = mul(inside, mul(estimate, error));
        let t9 = mul(fma(inside, estimate, t8), splat(5.421011e-20));
        let t10 = select(lt(splat(20.0), x), x, t9);
        let t11 = to_bits(abs(t10));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t11, t12))]
    }
}

pub const F32_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Silu x 4 -> f32; f32_silu_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Silu x 2 -> f32; f32_silu_avx2_x2(Slice<f32>)),
];

pub struct F32SiluFast;
impl Body<1, 1> for F32SiluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p1, lookup(&exp1[1], index));
        let t4 = fma(head, rest, add(head, splat(5.421011e-20)));
        let t5 = mul(div(inside, t4), splat(5.421011e-20));
        let t6 = select(lt(splat(20.0), x), x, t5);
        let t7 = to_bits(abs(t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t7, t8))]
    }
}

pub const F32_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SiluFast x 4 -> f32; f32_silu_fast_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32SiluFast x 2 -> f32; f32_silu_fast_avx2_x2(Slice<f32>)),
];

pub struct F64Silu;
impl Body<1, 1> for F64Silu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let t4 = max(splat(2.938735877055719e-39), head);
        let t5 = min(splat(2.938735877055719e-39), head);
        let hi = add(t4, t5);
        let n = sub(shifted, splat(52776558133248.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.008333332344822919), r, splat(0.04166668113029374));
        let p1 = fma(p, r, splat(0.16666666666668217));
        let p2 = fma(p1, r, splat(0.4999999999999665));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p3, column(four1, 1));
        let lo = add(sub(t4, hi), t5);
        let t6 = fma(head, rest, lo);
        let estimate = div(splat(1.0), add(hi, t6));
        let t7 = fma(estimate, neg(hi), splat(1.0));
        let error = fma(neg(estimate), t6, t7);
        let t8 = mul(inside, mul(estimate, error));
        let t9 = mul(fma(inside, estimate, t8), splat(2.938735877055719e-39));
        let t10 = select(lt(splat(40.0), x), x, t9);
        let t11 = to_bits(abs(t10));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t11, t12))]
    }
}

pub const F64_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Silu x 4 -> f64; f64_silu_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Silu x 2 -> f64; f64_silu_avx2_x2(Slice<f64>)),
];

pub struct F64SiluFast;
impl Body<1, 1> for F64SiluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(40.0), max(splat(-753.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let n = sub(shifted, splat(52776558133248.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(0.008333332344822919), r, splat(0.04166668113029374));
        let p1 = fma(p, r, splat(0.16666666666668217));
        let p2 = fma(p1, r, splat(0.4999999999999665));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p3, column(four1, 1));
        let t4 = fma(head, rest, add(head, splat(2.938735877055719e-39)));
        let t5 = mul(div(inside, t4), splat(2.938735877055719e-39));
        let t6 = select(lt(splat(40.0), x), x, t5);
        let t7 = to_bits(abs(t6));
        let t8 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t7, t8))]
    }
}

pub const F64_SILU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SiluFast x 4 -> f64; f64_silu_fast_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64SiluFast x 2 -> f64; f64_silu_fast_avx2_x2(Slice<f64>)),
];

pub struct F16Silu;
impl Body<1, 1> for F16Silu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(20.0), max(splat(-110.0), x));
        let t1 = neg(inside);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let t4 = fma(head, rest, add(head, splat(5.421011e-20)));
        let t5 = mul(div(inside, t4), splat(5.421011e-20));
        let t6 = select(lt(splat(20.0), x), x, t5);
        let t7 = to_bits(abs(t6));
        let t8 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t7, t8))]
    }
}

pub const F16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Silu x 4 -> f16; f16_silu_avx2_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Silu x 2 -> f16; f16_silu_avx2_x2(Slice<f16>)),
];

pub const BF16_SILU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Silu x 4 -> bf16; bf16_silu_avx2_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Silu x 2 -> bf16; bf16_silu_avx2_x2(Slice<bf16>)),
];
