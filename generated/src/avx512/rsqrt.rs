// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rsqrt.rs
//   templates/map/variants.rs.tera

pub struct F32Rsqrt;
impl Body<1, 1> for F32Rsqrt {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t1 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t1);
        let t2 = min(mul(error, splat(0.5)), splat(1.0));
        [fma(estimate, t2, estimate)]
    }
}

pub const F32_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Rsqrt x 2 -> f32; f32_rsqrt_avx512_x2(Slice<f32>)),
];

pub struct F32RsqrtFast;
impl Body<1, 1> for F32RsqrtFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let t1 = min(mul(error, splat(0.5)), splat(1.0));
        [fma(estimate, t1, estimate)]
    }
}

pub const F32_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32RsqrtFast x 2 -> f32; f32_rsqrt_fast_avx512_x2(Slice<f32>)),
];

pub struct F64Rsqrt;
impl Body<1, 1> for F64Rsqrt {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = rsqrt_estimate(x);
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t1 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t1);
        let p = fma(splat(0.312500003666101), error, splat(0.37500000337455996));
        let p1 = fma(p, error, splat(0.5));
        let t2 = min(mul(error, p1), splat(1.0));
        [fma(estimate, t2, estimate)]
    }
}

pub const F64_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Rsqrt x 2 -> f64; f64_rsqrt_avx512_x2(Slice<f64>)),
];

pub struct F64RsqrtFast;
impl Body<1, 1> for F64RsqrtFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = rsqrt_estimate(x);
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let p = fma(splat(0.312500003666101), error, splat(0.37500000337455996));
        let p1 = fma(p, error, splat(0.5));
        let t1 = min(mul(error, p1), splat(1.0));
        [fma(estimate, t1, estimate)]
    }
}

pub const F64_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64RsqrtFast x 2 -> f64; f64_rsqrt_fast_avx512_x2(Slice<f64>)),
];

pub struct F16Rsqrt;
impl Body<1, 1> for F16Rsqrt {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = rsqrt_estimate(x);
        let error = fma(mul(x, estimate), neg(estimate), splat(1.0));
        let t1 = min(mul(error, splat(0.5)), splat(1.0));
        [fma(estimate, t1, estimate)]
    }
}

pub const F16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Rsqrt x 8 -> f16; f16_rsqrt_avx512_x8(Slice<f16>)),
];

pub const BF16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Rsqrt x 4 -> bf16; bf16_rsqrt_avx512_x4(Slice<bf16>)),
];
