// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asin.rs
//   templates/map/variants.rs.tera

pub struct F32Asin;
impl Body<1, 1> for F32Asin {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::lt(f64xn::splat(0.5), a);
        let t3 = f64xn::mul(
            f64xn::select(t2, f64xn::splat(0.5), f64xn::splat(0.0)),
            f64xn::splat(3.141592653589793),
        );
        let t4 = f64xn::add(f64xn::mul(a, f64xn::splat(-2.0)), f64xn::splat(2.0));
        let t5 = f64xn::neg(f64xn::sqrt(t4));
        let t6 = f64xn::select(t2, t5, a);
        let t7 = f64xn::add(f64xn::mul(a, f64xn::splat(-0.5)), f64xn::splat(0.5));
        let square = f64xn::min(t7, f64xn::mul(a, a));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.04221308132741588), square),
            f64xn::splat(0.02415109747423323),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(0.04547632965441879));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(0.07495248322095745));
        let p3 = f64xn::add(f64xn::mul(p2, square), f64xn::splat(0.16666753774499177));
        let t8 = f64xn::mul(f64xn::mul(t6, square), p3);
        let t9 = f64xn::add(t3, f64xn::add(t8, t6));
        let t10 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t11 = i64xn::xor(f64xn::to_bits(t9), t10);
        let low = f64xn::from_bits(t11);
        let t12 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t12);
        let t13 = f64xn::lt(f64xn::splat(0.5), a1);
        let t14 = f64xn::mul(
            f64xn::select(t13, f64xn::splat(0.5), f64xn::splat(0.0)),
            f64xn::splat(3.141592653589793),
        );
        let t15 = f64xn::add(f64xn::mul(a1, f64xn::splat(-2.0)), f64xn::splat(2.0));
        let t16 = f64xn::neg(f64xn::sqrt(t15));
        let t17 = f64xn::select(t13, t16, a1);
        let t18 = f64xn::add(f64xn::mul(a1, f64xn::splat(-0.5)), f64xn::splat(0.5));
        let square1 = f64xn::min(t18, f64xn::mul(a1, a1));
        let p4 = f64xn::add(
            f64xn::mul(f64xn::splat(0.04221308132741588), square1),
            f64xn::splat(0.02415109747423323),
        );
        let p5 = f64xn::add(f64xn::mul(p4, square1), f64xn::splat(0.04547632965441879));
        let p6 = f64xn::add(f64xn::mul(p5, square1), f64xn::splat(0.07495248322095745));
        let p7 = f64xn::add(f64xn::mul(p6, square1), f64xn::splat(0.16666753774499177));
        let t19 = f64xn::mul(f64xn::mul(t17, square1), p7);
        let t20 = f64xn::add(t14, f64xn::add(t19, t17));
        let t21 = i64xn::and(f64xn::to_bits(t12), i64xn::splat(0x8000000000000000));
        let t22 = i64xn::xor(f64xn::to_bits(t20), t21);
        let high = f64xn::from_bits(t22);
        [narrow(low, high)]
    }
}

pub const F32_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Asin x 2 -> f32; f32_asin_simd128_x2(Slice<f32>)),
];

pub struct F32AsinFast;
impl Body<1, 1> for F32AsinFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = mul(select(t1, splat(0.5), splat(0.0)), splat(3.1415927));
        let t3 = add(mul(a, splat(-2.0)), splat(2.0));
        let t4 = neg(sqrt(t3));
        let t5 = select(t1, t4, a);
        let t6 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t6, mul(a, a));
        let p = add(mul(splat(0.042211235), square), splat(0.024152504));
        let p1 = add(mul(p, square), splat(0.045475945));
        let p2 = add(mul(p1, square), splat(0.07495253));
        let p3 = add(mul(p2, square), splat(0.16666754));
        let t7 = mul(mul(t5, square), p3);
        let t8 = add(t2, add(t7, t5));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F32_ASIN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AsinFast x 2 -> f32; f32_asin_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Asin;
impl Body<1, 1> for F64Asin {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(t1, splat(0.5), splat(0.0));
        let t3 = mul(t2, splat(3.141592653589793));
        let t4 = add(mul(a, splat(-2.0)), splat(2.0));
        let root = sqrt(t4);
        let t5 = select(t1, neg(root), a);
        let hi = add(t3, t5);
        let hi1 = mul(root, root);
        let t6 = to_bits(root);
        let t7 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t8 = i64xn::and(
            i64xn::add(t6, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t9 = from_bits(t8);
        let t10 = sub(mul(t7, t9), hi1);
        let t11 = sub(root, t7);
        let t12 = add(t10, mul(t11, t9));
        let t13 = sub(root, t9);
        let t14 = add(t12, mul(t7, t13));
        let lo = add(t14, mul(t11, t13));
        let t15 = sub(sub(t4, hi1), lo);
        let t16 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t17 = from_bits(i64xn::sub(t16, t6));
        let t18 = neg(mul(t15, t17));
        let t19 = select(t1, t18, splat(0.0));
        let t20 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t20, mul(a, a));
        let t21 = mul(add(t5, t19), square);
        let p = add(
            mul(splat(0.032671600542624066), square),
            splat(-0.021068620457469597),
        );
        let p1 = add(mul(p, square), splat(0.021757242052239313));
        let p2 = add(mul(p1, square), splat(0.003685649520424765));
        let p3 = add(mul(p2, square), splat(0.01078583702791572));
        let p4 = add(mul(p3, square), splat(0.011397897515384933));
        let p5 = add(mul(p4, square), splat(0.013980947263630158));
        let p6 = add(mul(p5, square), splat(0.017351601164732396));
        let p7 = add(mul(p6, square), splat(0.02237221561148672));
        let p8 = add(mul(p7, square), splat(0.030381942684694904));
        let p9 = add(mul(p8, square), splat(0.044642857175121314));
        let p10 = add(mul(p9, square), splat(0.0749999999997022));
        let p11 = add(mul(p10, square), splat(0.16666666666666763));
        let lo1 = add(sub(t3, hi), t5);
        let t22 = add(mul(t2, splat(1.2246467991473532e-16)), add(lo1, t19));
        let t23 = add(mul(t21, p11), t22);
        let t24 = to_bits(add(hi, t23));
        let t25 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t24, t25))]
    }
}

pub const F64_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Asin x 2 -> f64; f64_asin_simd128_x2(Slice<f64>)),
];

pub struct F64AsinFast;
impl Body<1, 1> for F64AsinFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = mul(select(t1, splat(0.5), splat(0.0)), splat(3.141592653589793));
        let t3 = add(mul(a, splat(-2.0)), splat(2.0));
        let t4 = neg(sqrt(t3));
        let t5 = select(t1, t4, a);
        let t6 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t6, mul(a, a));
        let p = add(
            mul(splat(0.03195399657595454), square),
            splat(-0.016286397390200512),
        );
        let p1 = add(mul(p, square), splat(0.01956868759557012));
        let p2 = add(mul(p1, square), splat(0.006512906183361539));
        let p3 = add(mul(p2, square), splat(0.01217276263947603));
        let p4 = add(mul(p3, square), splat(0.013884685295654564));
        let p5 = add(mul(p4, square), splat(0.01735976124451588));
        let p6 = add(mul(p5, square), splat(0.022371754272661463));
        let p7 = add(mul(p6, square), splat(0.030381959294472852));
        let p8 = add(mul(p7, square), splat(0.044642856824568464));
        let p9 = add(mul(p8, square), splat(0.07500000000341377));
        let p10 = add(mul(p9, square), splat(0.16666666666665392));
        let t7 = mul(mul(t5, square), p10);
        let t8 = add(t2, add(t7, t5));
        let t9 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t10 = i64xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F64_ASIN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AsinFast x 2 -> f64; f64_asin_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Asin;
impl Body<1, 1> for F16Asin {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = mul(select(t1, splat(0.5), splat(0.0)), splat(3.1415927));
        let t3 = add(mul(a, splat(-2.0)), splat(2.0));
        let t4 = neg(sqrt(t3));
        let t5 = select(t1, t4, a);
        let t6 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t6, mul(a, a));
        let p = add(mul(splat(0.064168684), square), splat(0.07187829));
        let p1 = add(mul(p, square), splat(0.16680294));
        let t7 = mul(mul(t5, square), p1);
        let t8 = add(t2, add(t7, t5));
        let t9 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t10 = i32xn::xor(to_bits(t8), t9);
        [from_bits(t10)]
    }
}

pub const F16_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Asin x 2 -> f16; f16_asin_simd128_x2(Slice<f16>)),
];

pub const BF16_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Asin x 2 -> bf16; bf16_asin_simd128_x2(Slice<bf16>)),
];
