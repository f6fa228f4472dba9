// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rsqrt.rs
//   templates/map/variants.rs.tera

pub struct F32Rsqrt;
impl Body<1, 1> for F32Rsqrt {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::sqrt(f64xn::widen_low(x));
        let low = f64xn::div(f64xn::splat(1.0), t1);
        let t2 = f64xn::sqrt(f64xn::widen_high(x));
        let high = f64xn::div(f64xn::splat(1.0), t2);
        [narrow(low, high)]
    }
}

pub const F32_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Rsqrt x 4 -> f32; f32_rsqrt_simd128_x4(Slice<f32>)),
];

pub struct F32RsqrtFast;
impl Body<1, 1> for F32RsqrtFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [div(splat(1.0), sqrt(x))]
    }
}

pub const F32_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32RsqrtFast x 4 -> f32; f32_rsqrt_fast_simd128_x4(Slice<f32>)),
];

pub struct F64Rsqrt;
impl Body<1, 1> for F64Rsqrt {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let t1 = i64xn::and(to_bits(x), i64xn::splat(0xfffffffff8000000));
        let t2 = from_bits(t1);
        let t3 = i64xn::add(to_bits(estimate), i64xn::splat(0x4000000));
        let t4 = from_bits(i64xn::and(t3, i64xn::splat(0xfffffffff8000000)));
        let hi = mul(x, estimate);
        let t5 = sub(mul(t2, t4), hi);
        let t6 = sub(x, t2);
        let t7 = add(t5, mul(t6, t4));
        let t8 = sub(estimate, t4);
        let t9 = add(t7, mul(t2, t8));
        let lo = add(t9, mul(t6, t8));
        let t10 = mul(neg(lo), estimate);
        let hi1 = mul(hi, estimate);
        let t11 = i64xn::and(to_bits(hi), i64xn::splat(0xfffffffff8000000));
        let t12 = from_bits(t11);
        let t13 = sub(mul(t12, t4), hi1);
        let t14 = sub(hi, t12);
        let t15 = add(t13, mul(t14, t4));
        let t16 = add(t15, mul(t12, t8));
        let lo1 = add(t16, mul(t14, t8));
        let t17 = sub(sub(splat(1.0), hi1), lo1);
        let error = add(t10, t17);
        let t18 = min(mul(error, splat(0.5)), splat(1.0));
        [add(mul(estimate, t18), estimate)]
    }
}

pub const F64_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Rsqrt x 2 -> f64; f64_rsqrt_simd128_x2(Slice<f64>)),
];

pub struct F64RsqrtFast;
impl Body<1, 1> for F64RsqrtFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [div(splat(1.0), sqrt(x))]
    }
}

pub const F64_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64RsqrtFast x 4 -> f64; f64_rsqrt_fast_simd128_x4(Slice<f64>)),
];

pub const F16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32RsqrtFast x 4 -> f16; f16_rsqrt_simd128_x4(Slice<f16>)),
];

pub const BF16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32RsqrtFast x 4 -> bf16; bf16_rsqrt_simd128_x4(Slice<bf16>)),
];
