// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asin.rs
//   templates/map/variants.rs.tera

pub struct F32Asin;
impl Body<1, 1> for F32Asin {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(t1, splat(0.5), splat(0.0));
        let t3 = mul(t2, splat(3.1415927));
        let t4 = fma(a, splat(-2.0), splat(2.0));
        let root = sqrt(t4);
        let t5 = neg(root);
        let t6 = select(t1, t5, a);
        let hi = add(t3, t6);
        let t7 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t8 = i32xn::sub(t7, to_bits(root));
        let t9 = mul(fma(root, t5, t4), from_bits(t8));
        let t10 = select(t1, neg(t9), splat(0.0));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let t11 = mul(add(t6, t10), square);
        let p = fma(splat(0.042211235), square, splat(0.024152504));
        let p1 = fma(p, square, splat(0.045475945));
        let p2 = fma(p1, square, splat(0.07495253));
        let p3 = fma(p2, square, splat(0.16666754));
        let lo = add(sub(t3, hi), t6);
        let t12 = fma(t2, splat(-8.742278e-8), add(lo, t10));
        let t13 = add(hi, fma(t11, p3, t12));
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t15 = i32xn::xor(to_bits(t13), t14);
        [from_bits(t15)]
    }
}

pub const F32_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Asin x 2 -> f32; f32_asin_neon_x2(Slice<f32>)),
];

pub struct F32AsinFast;
impl Body<1, 1> for F32AsinFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t3 = select(t1, neg(t2), a);
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.042211235), square, splat(0.024152504));
        let p1 = fma(p, square, splat(0.045475945));
        let p2 = fma(p1, square, splat(0.07495253));
        let p3 = fma(p2, square, splat(0.16666754));
        let t4 = fma(mul(t3, square), p3, t3);
        let t5 = fma(select(t1, splat(0.5), splat(0.0)), splat(3.1415927), t4);
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_ASIN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AsinFast x 2 -> f32; f32_asin_fast_neon_x2(Slice<f32>)),
];

pub struct F64Asin;
impl Body<1, 1> for F64Asin {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(t1, splat(0.5), splat(0.0));
        let t3 = mul(t2, splat(3.141592653589793));
        let t4 = fma(a, splat(-2.0), splat(2.0));
        let root = sqrt(t4);
        let t5 = neg(root);
        let t6 = select(t1, t5, a);
        let hi = add(t3, t6);
        let t7 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t8 = i64xn::sub(t7, to_bits(root));
        let t9 = mul(fma(root, t5, t4), from_bits(t8));
        let t10 = select(t1, neg(t9), splat(0.0));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let t11 = mul(add(t6, t10), square);
        let p = fma(splat(0.03195399657595454), square, splat(-0.016286397390200512));
        let p1 = fma(p, square, splat(0.01956868759557012));
        let p2 = fma(p1, square, splat(0.006512906183361539));
        let p3 = fma(p2, square, splat(0.01217276263947603));
        let p4 = fma(p3, square, splat(0.013884685295654564));
        let p5 = fma(p4, square, splat(0.01735976124451588));
        let p6 = fma(p5, square, splat(0.022371754272661463));
        let p7 = fma(p6, square, splat(0.030381959294472852));
        let p8 = fma(p7, square, splat(0.044642856824568464));
        let p9 = fma(p8, square, splat(0.07500000000341377));
        let p10 = fma(p9, square, splat(0.16666666666665392));
        let lo = add(sub(t3, hi), t6);
        let t12 = fma(t2, splat(1.2246467991473532e-16), add(lo, t10));
        let t13 = add(hi, fma(t11, p10, t12));
        let t14 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t15 = i64xn::xor(to_bits(t13), t14);
        [from_bits(t15)]
    }
}

pub const F64_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Asin x 2 -> f64; f64_asin_neon_x2(Slice<f64>)),
];

pub struct F64AsinFast;
impl Body<1, 1> for F64AsinFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t3 = select(t1, neg(t2), a);
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.03195399657595454), square, splat(-0.016286397390200512));
        let p1 = fma(p, square, splat(0.01956868759557012));
        let p2 = fma(p1, square, splat(0.006512906183361539));
        let p3 = fma(p2, square, splat(0.01217276263947603));
        let p4 = fma(p3, square, splat(0.013884685295654564));
        let p5 = fma(p4, square, splat(0.01735976124451588));
        let p6 = fma(p5, square, splat(0.022371754272661463));
        let p7 = fma(p6, square, splat(0.030381959294472852));
        let p8 = fma(p7, square, splat(0.044642856824568464));
        let p9 = fma(p8, square, splat(0.07500000000341377));
        let p10 = fma(p9, square, splat(0.16666666666665392));
        let t4 = fma(mul(t3, square), p10, t3);
        let t5 = fma(select(t1, splat(0.5), splat(0.0)), splat(3.141592653589793), t4);
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = i64xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F64_ASIN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AsinFast x 4 -> f64; f64_asin_fast_neon_x4(Slice<f64>)),
];

pub struct F16Asin;
impl Body<1, 1> for F16Asin {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t3 = select(t1, neg(t2), a);
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.064168684), square, splat(0.07187829));
        let p1 = fma(p, square, splat(0.16680294));
        let t4 = fma(mul(t3, square), p1, t3);
        let t5 = fma(select(t1, splat(0.5), splat(0.0)), splat(3.1415927), t4);
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F16_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Asin x 4 -> f16; f16_asin_neon_x4(Slice<f16>)),
];

pub const BF16_ASIN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Asin x 4 -> bf16; bf16_asin_neon_x4(Slice<bf16>)),
];
