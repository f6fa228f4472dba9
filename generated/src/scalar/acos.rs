// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/asin.rs
//   templates/map/variants.rs.tera

pub struct F32Acos;
impl Body<1, 1> for F32Acos {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::lt(f64xn::splat(0.5), a);
        let t3 = f64xn::select(
            f64xn::lt(t1, f64xn::splat(0.0)),
            f64xn::splat(1.0),
            f64xn::splat(0.0),
        );
        let t4 = f64xn::mul(
            f64xn::select(t2, t3, f64xn::splat(0.5)),
            f64xn::splat(3.141592653589793),
        );
        let t5 = f64xn::add(f64xn::mul(a, f64xn::splat(-2.0)), f64xn::splat(2.0));
        let t6 = f64xn::to_bits(f64xn::sqrt(t5));
        let t7 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t8 = f64xn::from_bits(i64xn::xor(t6, t7));
        let t9 = f64xn::select(t2, t8, f64xn::neg(t1));
        let t10 = f64xn::add(f64xn::mul(a, f64xn::splat(-0.5)), f64xn::splat(0.5));
        let square = f64xn::min(t10, f64xn::mul(a, a));
        let p = f64xn::add(
            f64xn::mul(f64xn::splat(0.04221308132741588), square),
            f64xn::splat(0.02415109747423323),
        );
        let p1 = f64xn::add(f64xn::mul(p, square), f64xn::splat(0.04547632965441879));
        let p2 = f64xn::add(f64xn::mul(p1, square), f64xn::splat(0.07495248322095745));
        let p3 = f64xn::add(f64xn::mul(p2, square), f64xn::splat(0.16666753774499177));
        let t11 = f64xn::mul(f64xn::mul(t9, square), p3);
        let low = f64xn::add(t4, f64xn::add(t11, t9));
        [narrow(low, low)]
    }
}

pub const F32_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Acos x 2 -> f32; f32_acos_scalar_x2(Slice<f32>)),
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
        let t3 = mul(select(t1, t2, splat(0.5)), splat(3.1415927));
        let t4 = add(mul(a, splat(-2.0)), splat(2.0));
        let t5 = to_bits(sqrt(t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = from_bits(i32xn::xor(t5, t6));
        let t8 = select(t1, t7, neg(x));
        let t9 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t9, mul(a, a));
        let p = add(mul(splat(0.042211235), square), splat(0.024152504));
        let p1 = add(mul(p, square), splat(0.045475945));
        let p2 = add(mul(p1, square), splat(0.07495253));
        let p3 = add(mul(p2, square), splat(0.16666754));
        let t10 = mul(mul(t8, square), p3);
        [add(t3, add(t10, t8))]
    }
}

pub const F32_ACOS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AcosFast x 2 -> f32; f32_acos_fast_scalar_x2(Slice<f32>)),
];

pub struct F64Acos;
impl Body<1, 1> for F64Acos {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = lt(splat(0.5), a);
        let t2 = select(lt(x, splat(0.0)), splat(1.0), splat(0.0));
        let t3 = select(t1, t2, splat(0.5));
        let t4 = mul(t3, splat(3.141592653589793));
        let t5 = add(mul(a, splat(-2.0)), splat(2.0));
        let root = sqrt(t5);
        let t6 = to_bits(root);
        let t7 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t8 = from_bits(i64xn::xor(t6, t7));
        let t9 = select(t1, t8, neg(x));
        let hi = add(t4, t9);
        let hi1 = mul(root, root);
        let t10 = from_bits(i64xn::and(t6, i64xn::splat(0xfffffffff8000000)));
        let t11 = i64xn::and(
            i64xn::add(t6, i64xn::splat(0x4000000)),
            i64xn::splat(0xfffffffff8000000),
        );
        let t12 = from_bits(t11);
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(root, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(root, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo = add(t17, mul(t14, t16));
        let t18 = sub(sub(t5, hi1), lo);
        let t19 = i64xn::add(to_bits(splat(1.0)), to_bits(splat(0.475)));
        let t20 = from_bits(i64xn::sub(t19, t6));
        let t21 = to_bits(mul(t18, t20));
        let t22 = from_bits(i64xn::xor(t21, t7));
        let t23 = select(t1, t22, splat(0.0));
        let t24 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t24, mul(a, a));
        let t25 = mul(add(t9, t23), square);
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
        let lo1 = add(sub(t4, hi), t9);
        let t26 = add(mul(t3, splat(1.2246467991473532e-16)), add(lo1, t23));
        let t27 = add(mul(t25, p11), t26);
        [add(hi, t27)]
    }
}

pub const F64_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Acos x 2 -> f64; f64_acos_scalar_x2(Slice<f64>)),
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
        let t3 = mul(select(t1, t2, splat(0.5)), splat(3.141592653589793));
        let t4 = add(mul(a, splat(-2.0)), splat(2.0));
        let t5 = to_bits(sqrt(t4));
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = from_bits(i64xn::xor(t5, t6));
        let t8 = select(t1, t7, neg(x));
        let t9 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t9, mul(a, a));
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
        let t10 = mul(mul(t8, square), p10);
        [add(t3, add(t10, t8))]
    }
}

pub const F64_ACOS_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AcosFast x 2 -> f64; f64_acos_fast_scalar_x2(Slice<f64>)),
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
        let t3 = mul(select(t1, t2, splat(0.5)), splat(3.1415927));
        let t4 = add(mul(a, splat(-2.0)), splat(2.0));
        let t5 = to_bits(sqrt(t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = from_bits(i32xn::xor(t5, t6));
        let t8 = select(t1, t7, neg(x));
        let t9 = add(mul(a, splat(-0.5)), splat(0.5));
        let square = min(t9, mul(a, a));
        let p = add(mul(splat(0.064168684), square), splat(0.07187829));
        let p1 = add(mul(p, square), splat(0.16680294));
        let t10 = mul(mul(t8, square), p1);
        [add(t3, add(t10, t8))]
    }
}

pub const F16_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Acos x 2 -> f16; f16_acos_scalar_x2(Slice<f16>)),
];

pub const BF16_ACOS: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Acos x 2 -> bf16; bf16_acos_scalar_x2(Slice<bf16>)),
];
