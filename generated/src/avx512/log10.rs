// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log10;
impl Body<1, 1> for F32Log10 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_ABE351.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.082910225), r, splat(-0.10868037));
        let p1 = fma(p, r, splat(0.14476994));
        let p2 = fma(p1, r, splat(-0.2171472));
        let t1 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p2, splat(-1.010305e-8)), t1);
        [add(whole, fma(r, splat(0.4342945), t2))]
    }
}

pub const F32_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10 x 2 -> f32; f32_log10_avx512_x2(Slice<f32>)),
];

pub struct F32Log10Fast;
impl Body<1, 1> for F32Log10Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_ABE351.0;
        let whole = fma(k, splat(0.3010254), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.082910225), r, splat(-0.10868037));
        let p1 = fma(p, r, splat(0.14476994));
        let p2 = fma(p1, r, splat(-0.2171472));
        let t1 = fma(k, splat(4.605039e-6), lookup(&log[2], index));
        let t2 = fma(r, fma(r, p2, splat(0.4342945)), t1);
        [add(whole, t2)]
    }
}

pub const F32_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log10Fast x 4 -> f32; f32_log10_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Log10;
impl Body<1, 1> for F64Log10 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_96E7C0.0;
        let whole = fma(k, splat(0.30102999566383914), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.038992555232110065), t1, splat(-0.05430021379197919));
        let p1 = fma(p, t1, splat(-0.07238240010311997));
        let p2 = fma(p1, t1, splat(-0.10857362048107441));
        let p3 = fma(splat(0.04823501378789746), t1, splat(0.06204234718111555));
        let p4 = fma(p3, t1, splat(0.0868588960781137));
        let p5 = fma(p4, t1, splat(0.1447648273011656));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.21714724095162535));
        let t2 = fma(k, splat(1.42050232272661e-13), lookup(&log[2], index));
        let t3 = fma(r, fma(r, p6, splat(1.098319650216765e-17)), t2);
        [add(whole, fma(r, splat(0.4342944819032518), t3))]
    }
}

pub const F64_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10 x 2 -> f64; f64_log10_avx512_x2(Slice<f64>)),
];

pub struct F64Log10Fast;
impl Body<1, 1> for F64Log10Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_96E7C0.0;
        let whole = fma(k, splat(0.30102999566383914), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.038992555232110065), t1, splat(-0.05430021379197919));
        let p1 = fma(p, t1, splat(-0.07238240010311997));
        let p2 = fma(p1, t1, splat(-0.10857362048107441));
        let p3 = fma(splat(0.04823501378789746), t1, splat(0.06204234718111555));
        let p4 = fma(p3, t1, splat(0.0868588960781137));
        let p5 = fma(p4, t1, splat(0.1447648273011656));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.21714724095162535));
        let t2 = fma(k, splat(1.42050232272661e-13), lookup(&log[2], index));
        let t3 = fma(r, fma(r, p6, splat(0.4342944819032518)), t2);
        [add(whole, t3)]
    }
}

pub const F64_LOG10_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log10Fast x 2 -> f64; f64_log10_fast_avx512_x2(Slice<f64>)),
];

pub struct F16Log10;
impl Body<1, 1> for F16Log10 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_438F5F.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.143459), r, splat(-0.21719112));
        let k = exponent(x);
        let whole = fma(k, splat(0.30103), lookup(&log[1], index));
        [fma(r, fma(r, p, splat(0.4342945)), whole)]
    }
}

pub const F16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log10 x 8 -> f16; f16_log10_avx512_x8(Slice<f16>)),
];

pub const BF16_LOG10: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Log10 x 4 -> bf16; bf16_log10_avx512_x4(Slice<bf16>)),
];
