// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asin.rs
//   templates/map/variants.rs.tera

pub struct F32Acos;
impl Body<1, 1> for F32Acos {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = select(t1, t2, splat(0.5));
        let t4 = mul(t3, splat(3.1415927));
        let t5 = fma(a, splat(-2.0), splat(2.0));
        let root = sqrt(t5);
        let t6 = to_bits(root);
        let t7 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t8 = from_bits(i32xn::xor(t6, t7));
        let t9 = select(t1, t8, neg(x));
        let hi = add(t4, t9);
        let t10 = fma(root, neg(root), t5);
        let t11 = i32xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t12 = from_bits(i32xn::sub(t11, t6));
        let t13 = to_bits(mul(t10, t12));
        let t14 = from_bits(i32xn::xor(t13, t7));
        let t15 = select(t1, t14, splat(0.0));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let t16 = mul(add(t9, t15), square);
        let p = fma(splat(0.042211235), square, splat(0.024152504));
        let p1 = fma(p, square, splat(0.045475945));
        let p2 = fma(p1, square, splat(0.07495253));
        let p3 = fma(p2, square, splat(0.16666754));
        let lo = add(sub(t4, hi), t9);
        let t17 = fma(t3, splat(-8.742278e-8), add(lo, t15));
        [add(hi, fma(t16, p3, t17))]
    }
}

pub const F32_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Acos x 2 -> f32; f32_acos_neon_x2(Slice<f32>)),
];

pub struct F32AcosFast;
impl Body<1, 1> for F32AcosFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t4 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t5 = i32xn::xor(to_bits(t3), t4);
        let t6 = select(t1, from_bits(t5), neg(x));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.050011188), square, splat(0.040006917));
        let p1 = fma(p, square, splat(0.07540941));
        let p2 = fma(p1, square, splat(0.16665563));
        let t7 = fma(mul(t6, square), p2, t6);
        [fma(select(t1, t2, splat(0.5)), splat(3.1415927), t7)]
    }
}

pub const F32_ACOS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AcosFast x 2 -> f32; f32_acos_fast_neon_x2(Slice<f32>)),
];

pub struct F64Acos;
impl Body<1, 1> for F64Acos {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = select(t1, t2, splat(0.5));
        let t4 = mul(t3, splat(3.141592653589793));
        let t5 = fma(a, splat(-2.0), splat(2.0));
        let root = sqrt(t5);
        let t6 = to_bits(root);
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = from_bits(i64xn::xor(t6, t7));
        let t9 = select(t1, t8, neg(x));
        let hi = add(t4, t9);
        let t10 = fma(root, neg(root), t5);
        let t11 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t12 = from_bits(i64xn::sub(t11, t6));
        let t13 = to_bits(mul(t10, t12));
        let t14 = from_bits(i64xn::xor(t13, t7));
        let t15 = select(t1, t14, splat(0.0));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let t16 = mul(add(t9, t15), square);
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
        let lo = add(sub(t4, hi), t9);
        let t17 = fma(t3, splat(1.2246467991473532e-16), add(lo, t15));
        [add(hi, fma(t16, p10, t17))]
    }
}

pub const F64_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Acos x 2 -> f64; f64_acos_neon_x2(Slice<f64>)),
];

pub struct F64AcosFast;
impl Body<1, 1> for F64AcosFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t4 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t5 = i64xn::xor(to_bits(t3), t4);
        let t6 = select(t1, from_bits(t5), neg(x));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.031564273341498826), square, splat(-0.011762628898393199));
        let p1 = fma(p, square, splat(0.018288256666098776));
        let p2 = fma(p1, square, splat(0.009369538865828711));
        let p3 = fma(p2, square, splat(0.014324692477434819));
        let p4 = fma(p3, square, splat(0.01731381117725752));
        let p5 = fma(p4, square, splat(0.02237489947234524));
        let p6 = fma(p5, square, splat(0.030381823840784816));
        let p7 = fma(p6, square, splat(0.04464286021653494));
        let p8 = fma(p7, square, splat(0.0749999999610069));
        let p9 = fma(p8, square, splat(0.16666666666683863));
        let t7 = fma(mul(t6, square), p9, t6);
        [fma(select(t1, t2, splat(0.5)), splat(3.141592653589793), t7)]
    }
}

pub const F64_ACOS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AcosFast x 4 -> f64; f64_acos_fast_neon_x4(Slice<f64>)),
];

pub struct F16Acos;
impl Body<1, 1> for F16Acos {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = sqrt(fma(a, splat(-2.0), splat(2.0)));
        let t4 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t5 = i32xn::xor(to_bits(t3), t4);
        let t6 = select(t1, from_bits(t5), neg(x));
        let square = min(fma(a, splat(-0.5), splat(0.5)), mul(a, a));
        let p = fma(splat(0.064168684), square, splat(0.07187829));
        let p1 = fma(p, square, splat(0.16680294));
        let t7 = fma(mul(t6, square), p1, t6);
        [fma(select(t1, t2, splat(0.5)), splat(3.1415927), t7)]
    }
}

pub const F16_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Acos x 4 -> f16; f16_acos_neon_x4(Slice<f16>)),
];

pub const BF16_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Acos x 4 -> bf16; bf16_acos_neon_x4(Slice<bf16>)),
];
