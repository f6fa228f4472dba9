// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/hardswish.rs
//   templates/map/variants.rs.tera

pub struct F32Hardswish;
impl Body<1, 1> for F32Hardswish {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let inside = min(splat(3.0), max(splat(-3.0), x));
        let hi = add(splat(3.0), inside);
        let hi1 = mul(splat(3.0744574e18), hi);
        let lo = add(sub(splat(3.0), hi), inside);
        let lo1 = fma(splat(3.0744574e18), hi, neg(hi1));
        let t1 = fma(hi, splat(-91625970000.0), fma(splat(3.0744574e18), lo, lo1));
        let t2 = fma(inside, hi1, mul(inside, t1));
        let t3 = select(lt(splat(3.0), x), x, mul(t2, splat(5.421011e-20)));
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F32_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Hardswish x 4 -> f32; f32_hardswish_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Hardswish x 2 -> f32; f32_hardswish_neon_x2(Slice<f32>)),
];

pub struct F32HardswishFast;
impl Body<1, 1> for F32HardswishFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-3.0), x);
        let t2 = mul(add(t1, splat(3.0)), splat(0.16666667));
        [mul(t1, min(splat(1.0), t2))]
    }
}

pub const F32_HARDSWISH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32HardswishFast x 4 -> f32; f32_hardswish_fast_neon_x4(Slice<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32HardswishFast x 2 -> f32; f32_hardswish_fast_neon_x2(Slice<f32>)),
];

pub struct F64Hardswish;
impl Body<1, 1> for F64Hardswish {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let inside = min(splat(3.0), max(splat(-3.0), x));
        let hi = add(splat(3.0), inside);
        let hi1 = mul(splat(5.671372782015641e37), hi);
        let lo = add(sub(splat(3.0), hi), inside);
        let lo1 = fma(splat(5.671372782015641e37), hi, neg(hi1));
        let t1 = fma(
            hi,
            splat(3.1482443219130966e21),
            fma(splat(5.671372782015641e37), lo, lo1),
        );
        let t2 = fma(inside, hi1, mul(inside, t1));
        let t3 = select(lt(splat(3.0), x), x, mul(t2, splat(2.938735877055719e-39)));
        let t4 = to_bits(abs(t3));
        let t5 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t4, t5))]
    }
}

pub const F64_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Hardswish x 4 -> f64; f64_hardswish_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Hardswish x 2 -> f64; f64_hardswish_neon_x2(Slice<f64>)),
];

pub struct F64HardswishFast;
impl Body<1, 1> for F64HardswishFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-3.0), x);
        let t2 = mul(add(t1, splat(3.0)), splat(0.16666666666666666));
        [mul(t1, min(splat(1.0), t2))]
    }
}

pub const F64_HARDSWISH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64HardswishFast x 4 -> f64; f64_hardswish_fast_neon_x4(Slice<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64HardswishFast x 2 -> f64; f64_hardswish_fast_neon_x2(Slice<f64>)),
];

pub const F16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32HardswishFast x 4 -> f16; f16_hardswish_neon_x4(Slice<f16>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F32HardswishFast x 2 -> f16; f16_hardswish_neon_x2(Slice<f16>)),
];

pub const BF16_HARDSWISH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32HardswishFast x 4 -> bf16; bf16_hardswish_neon_x4(Slice<bf16>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F32HardswishFast x 2 -> bf16; bf16_hardswish_neon_x2(Slice<bf16>)),
];
