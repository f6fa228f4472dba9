// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/log.rs
//   templates/map/variants.rs.tera

pub struct F32Log2;
impl Body<1, 1> for F32Log2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_B6D08B.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.27538344), r, splat(-0.36102656));
        let p1 = fma(p, r, splat(0.4809154));
        let p2 = fma(p1, r, splat(-0.7213474));
        let t1 = fma(r, fma(r, p2, splat(1.925963e-8)), lookup(&log[2], index));
        [add(whole, fma(r, splat(1.442695), t1))]
    }
}

pub const F32_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2 x 4 -> f32; f32_log2_avx512_x4(Slice<f32>)),
];

pub struct F32Log2Fast;
impl Body<1, 1> for F32Log2Fast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 19);
        let log = &tables::LOG_F32_16_B6D08B.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.27538344), r, splat(-0.36102656));
        let p1 = fma(p, r, splat(0.4809154));
        let p2 = fma(p1, r, splat(-0.7213474));
        let t1 = fma(r, fma(r, p2, splat(1.442695)), lookup(&log[2], index));
        [add(whole, t1)]
    }
}

pub const F32_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Log2Fast x 8 -> f32; f32_log2_fast_avx512_x8(Slice<f32>)),
];

pub struct F64Log2;
impl Body<1, 1> for F64Log2 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_099EF1.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.12953791874312073), t1, splat(-0.1803814234841086));
        let p1 = fma(p, t1, splat(-0.2404491284163349));
        let p2 = fma(p1, t1, splat(-0.36067376023975756));
        let p3 = fma(splat(0.16023420738908709), t1, splat(0.2061002142308542));
        let p4 = fma(p3, t1, splat(0.28853900717369724));
        let p5 = fma(p4, t1, splat(0.48089834696325906));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.7213475204444798));
        let t2 = fma(
            r,
            fma(r, p6, splat(2.0355273740931033e-17)),
            lookup(&log[2], index),
        );
        [add(whole, fma(r, splat(1.4426950408889634), t2))]
    }
}

pub const F64_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2 x 2 -> f64; f64_log2_avx512_x2(Slice<f64>)),
];

pub struct F64Log2Fast;
impl Body<1, 1> for F64Log2Fast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let k = exponent(x);
        let m = mantissa(x);
        let index = i64xn::shr(to_bits(m), 48);
        let log = &tables::LOG_F64_16_099EF1.0;
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let t1 = mul(r, r);
        let p = fma(splat(-0.12953791874312073), t1, splat(-0.1803814234841086));
        let p1 = fma(p, t1, splat(-0.2404491284163349));
        let p2 = fma(p1, t1, splat(-0.36067376023975756));
        let p3 = fma(splat(0.16023420738908709), t1, splat(0.2061002142308542));
        let p4 = fma(p3, t1, splat(0.28853900717369724));
        let p5 = fma(p4, t1, splat(0.48089834696325906));
        let p6 = fma(fma(p2, r, p5), r, splat(-0.7213475204444798));
        let t2 = fma(r, fma(r, p6, splat(1.4426950408889634)), lookup(&log[2], index));
        [add(whole, t2)]
    }
}

pub const F64_LOG2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Log2Fast x 2 -> f64; f64_log2_fast_avx512_x2(Slice<f64>)),
];

pub struct F16Log2;
impl Body<1, 1> for F16Log2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_5814DA.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.47656065), r, splat(-0.7214933));
        let k = exponent(x);
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        [fma(r, fma(r, p, splat(1.442695)), whole)]
    }
}

pub const F16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Log2 x 8 -> f16; f16_log2_avx512_x8(Slice<f16>)),
];

pub struct Bf16Log2;
impl Body<1, 1> for Bf16Log2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let m = mantissa(x);
        let index = i32xn::shr(to_bits(m), 18);
        let log = &tables::LOG_F32_32_5814DA.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.47656065), r, splat(-0.7214933));
        let k = exponent(x);
        let whole = fma(k, splat(1.0), lookup(&log[1], index));
        [fma(r, fma(r, p, splat(1.442695)), whole)]
    }
}

pub const BF16_LOG2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16Log2 x 4 -> bf16; bf16_log2_avx512_x4(Slice<bf16>)),
];
