// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32GeluTanh;
impl Body<1, 1> for F32GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(5.3), max(splat(-10.8), x));
        let hi = mul(inside, inside);
        let hi1 = mul(splat(-0.071354814), hi);
        let hi2 = add(splat(-1.5957692), hi1);
        let hi3 = mul(inside, hi2);
        let shifted = fma(hi3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let t3 = max(splat(5.421011e-20), head);
        let t4 = min(splat(5.421011e-20), head);
        let hi4 = add(t3, t4);
        let n = sub(shifted, splat(1572864.0));
        let t5 = sub(hi2, splat(-1.5957692));
        let t6 = sub(splat(-1.5957692), sub(hi2, t5));
        let lo = add(t6, sub(hi1, t5));
        let lo1 = fma(inside, inside, neg(hi));
        let lo2 = fma(splat(-0.071354814), hi, neg(hi1));
        let t7 = fma(hi, splat(-2.3988325e-9), fma(splat(-0.071354814), lo1, lo2));
        let t8 = add(add(lo, t7), splat(4.534068e-8));
        let lo3 = fma(inside, hi2, neg(hi3));
        let t9 = fma(n, splat(1.9046542e-9), fma(inside, t8, lo3));
        let r = add(fma(n, splat(-0.6931472), hi3), t9);
        let p = fma(splat(0.04166718), r, splat(0.16668047));
        let p1 = fma(p, r, splat(0.5));
        let p2 = fma(p1, r, splat(1.0));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let lo4 = add(sub(t3, hi4), t4);
        let t10 = fma(head, rest, lo4);
        let estimate = div(splat(1.0), add(hi4, t10));
        let t11 = fma(estimate, neg(hi4), splat(1.0));
        let error = fma(neg(estimate), t10, t11);
        let t12 = mul(inside, mul(estimate, error));
        let t13 = mul(fma(inside, estimate, t12), splat(5.421011e-20));
        let t14 = select(lt(splat(5.3), x), x, t13);
        let t15 = to_bits(abs(t14));
        let t16 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t15, t16))]
    }
}

pub const F32_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanh x 4 -> f32; f32_gelu_tanh_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluTanh x 2 -> f32; f32_gelu_tanh_avx2_x2(Slice<f32>)),
];

pub struct F32GeluTanhFast;
impl Body<1, 1> for F32GeluTanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.2), abs(x));
        let index = to_bits(fma(a, splat(1.4421635), splat(12582912.0)));
        let gelu = &tables::GELU_F32_8_F9118C.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[7], index), r, lookup(&gelu[6], index));
        let p1 = fma(p, r, lookup(&gelu[5], index));
        let p2 = fma(p1, r, lookup(&gelu[4], index));
        let p3 = fma(p2, r, lookup(&gelu[3], index));
        let p4 = fma(p3, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.2)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanhFast x 4 -> f32; f32_gelu_tanh_fast_avx2_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32GeluTanhFast x 2 -> f32; f32_gelu_tanh_fast_avx2_x2(Slice<f32>)),
];

pub struct F64GeluTanh;
impl Body<1, 1> for F64GeluTanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(7.3), max(splat(-21.6), x));
        let hi = mul(inside, inside);
        let hi1 = mul(splat(-0.07135481627260025), hi);
        let hi2 = add(splat(-1.5957691216057308), hi1);
        let hi3 = mul(inside, hi2);
        let shifted = fma(hi3, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_DF3FC3.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let t3 = max(splat(2.938735877055719e-39), head);
        let t4 = min(splat(2.938735877055719e-39), head);
        let hi4 = add(t3, t4);
        let n = sub(shifted, splat(52776558133248.0));
        let t5 = sub(hi2, splat(-1.5957691216057308));
        let t6 = sub(splat(-1.5957691216057308), sub(hi2, t5));
        let lo = add(t6, sub(hi1, t5));
        let lo1 = fma(inside, inside, neg(hi));
        let lo2 = fma(splat(-0.07135481627260025), hi, neg(hi1));
        let t7 = fma(
            hi,
            splat(6.175149918155315e-19),
            fma(splat(-0.07135481627260025), lo1, lo2),
        );
        let t8 = add(add(lo, t7), splat(9.96930880911092e-17));
        let lo3 = fma(inside, hi2, neg(hi3));
        let t9 = fma(n, splat(-2.3190468138462996e-17), fma(inside, t8, lo3));
        let r = add(fma(n, splat(-0.6931471805599453), hi3), t9);
        let p = fma(splat(0.008333332344822919), r, splat(0.04166668113029374));
        let p1 = fma(p, r, splat(0.16666666666668217));
        let p2 = fma(p1, r, splat(0.4999999999999665));
        let p3 = fma(p2, r, splat(1.0));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p3, column(four1, 1));
        let lo4 = add(sub(t3, hi4), t4);
        let t10 = fma(head, rest, lo4);
        let estimate = div(splat(1.0), add(hi4, t10));
        let t11 = fma(estimate, neg(hi4), splat(1.0));
        let error = fma(neg(estimate), t10, t11);
        let t12 = mul(inside, mul(estimate, error));
        let t13 = mul(fma(inside, estimate, t12), splat(2.938735877055719e-39));
        let t14 = select(lt(splat(7.3), x), x, t13);
        let t15 = to_bits(abs(t14));
        let t16 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t15, t16))]
    }
}

pub const F64_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanh x 4 -> f64; f64_gelu_tanh_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluTanh x 2 -> f64; f64_gelu_tanh_avx2_x2(Slice<f64>)),
];

pub struct F64GeluTanhFast;
impl Body<1, 1> for F64GeluTanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(7.3), abs(x));
        let index = to_bits(
            fma(a, splat(34.996498107910156), splat(6755399441055744.0)),
        );
        let gelu = &tables::GELU_F64_256_198724.0;
        let row = rows(gelu, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t1 = select(lt(a, splat(7.3)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanhFast x 4 -> f64; f64_gelu_tanh_fast_avx2_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64GeluTanhFast x 2 -> f64; f64_gelu_tanh_fast_avx2_x2(Slice<f64>)),
];

pub struct F16GeluTanh;
impl Body<1, 1> for F16GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(5.3), max(splat(-10.8), x));
        let t1 = mul(splat(-0.071354814), mul(inside, inside));
        let t2 = mul(inside, add(splat(-1.5957692), t1));
        let shifted = fma(t2, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t3 = to_bits(lookup(&exp[0], index));
        let t4 = i32xn::add(t3, i32xn::shl(index, 20));
        let head = from_bits(t4);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-0.6931472), t2);
        let p = fma(splat(0.16666861), r, splat(0.50006574));
        let p1 = fma(p, r, splat(1.0));
        let rest = mul(r, p1);
        let t5 = fma(head, rest, add(head, splat(5.421011e-20)));
        let t6 = mul(div(inside, t5), splat(5.421011e-20));
        let t7 = select(lt(splat(5.3), x), x, t6);
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t8, t9))]
    }
}

pub const F16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16GeluTanh x 4 -> f16; f16_gelu_tanh_avx2_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16GeluTanh x 2 -> f16; f16_gelu_tanh_avx2_x2(Slice<f16>)),
];

pub const BF16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16GeluTanh x 4 -> bf16; bf16_gelu_tanh_avx2_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16GeluTanh x 2 -> bf16; bf16_gelu_tanh_avx2_x2(Slice<bf16>)),
];
