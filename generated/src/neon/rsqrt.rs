// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rsqrt.rs
//   templates/map/variants.rs.tera

pub struct F32Rsqrt;
impl Body<1, 1> for F32Rsqrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = to_bits(splat(1.0));
        let t2 = i32xn::add(t1, i32xn::shr(t1, 1));
        let t3 = to_bits(x);
        let t4 = i32xn::sub(t2, i32xn::shr(t3, 1));
        let seed = from_bits(t4);
        let t5 = mul(mul(x, seed), seed);
        let p = fma(splat(0.3022423), t5, splat(-1.0997555));
        let p1 = fma(p, t5, splat(1.7974668));
        let estimate = mul(seed, p1);
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t6 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t6);
        let t7 = fma(estimate, mul(error, splat(0.5)), estimate);
        let t8 = i32xn::lt(
            i32xn::add(t3, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [x]);
            slow_path(F32RsqrtRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t9]
    }
}

pub const F32_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Rsqrt x 4 -> f32; f32_rsqrt_neon_x4(Slice<f32>)),
];

pub struct F32RsqrtFast;
impl Body<1, 1> for F32RsqrtFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = to_bits(splat(1.0));
        let t2 = i32xn::add(t1, i32xn::shr(t1, 1));
        let t3 = to_bits(x);
        let t4 = i32xn::sub(t2, i32xn::shr(t3, 1));
        let seed = from_bits(t4);
        let t5 = mul(mul(x, seed), seed);
        let p = fma(splat(0.3022423), t5, splat(-1.0997555));
        let p1 = fma(p, t5, splat(1.7974668));
        let estimate = mul(seed, p1);
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let t6 = fma(estimate, mul(error, splat(0.5)), estimate);
        let t7 = i32xn::lt(
            i32xn::add(t3, i32xn::splat(0x800000)),
            i32xn::splat(0x1000000),
        );
        let t8 = if i32xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F32RsqrtFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F32_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32RsqrtFast x 4 -> f32; f32_rsqrt_fast_neon_x4(Slice<f32>)),
];

pub struct F64Rsqrt;
impl Body<1, 1> for F64Rsqrt {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(splat(1.0));
        let t2 = i64xn::add(t1, i64xn::shr(t1, 1));
        let t3 = to_bits(x);
        let t4 = i64xn::sub(t2, i64xn::shr(t3, 1));
        let seed = from_bits(t4);
        let t5 = mul(mul(x, seed), seed);
        let p = fma(splat(0.3022422954388049), t5, splat(-1.0997555058154231));
        let p1 = fma(p, t5, splat(1.7974667463126748));
        let estimate = mul(seed, p1);
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t6 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t6);
        let p2 = fma(splat(0.312500003666101), error, splat(0.37500000337455996));
        let p3 = fma(p2, error, splat(0.5));
        let t7 = fma(estimate, mul(error, p3), estimate);
        let t8 = i64xn::lt(
            i64xn::add(t3, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t9 = if i64xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [x]);
            slow_path(F64RsqrtRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t9]
    }
}

pub const F64_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Rsqrt x 4 -> f64; f64_rsqrt_neon_x4(Slice<f64>)),
];

pub struct F64RsqrtFast;
impl Body<1, 1> for F64RsqrtFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(splat(1.0));
        let t2 = i64xn::add(t1, i64xn::shr(t1, 1));
        let t3 = to_bits(x);
        let t4 = i64xn::sub(t2, i64xn::shr(t3, 1));
        let seed = from_bits(t4);
        let t5 = mul(mul(x, seed), seed);
        let p = fma(splat(0.3022422954388049), t5, splat(-1.0997555058154231));
        let p1 = fma(p, t5, splat(1.7974667463126748));
        let estimate = mul(seed, p1);
        let hi = mul(x, estimate);
        let error = fma(hi, neg(estimate), splat(1.0));
        let p2 = fma(splat(0.312500003666101), error, splat(0.37500000337455996));
        let p3 = fma(p2, error, splat(0.5));
        let t6 = fma(estimate, mul(error, p3), estimate);
        let t7 = i64xn::lt(
            i64xn::add(t3, i64xn::splat(0x10000000000000)),
            i64xn::splat(0x20000000000000),
        );
        let t8 = if i64xn::any::<N>(t7) {
            let mut slow: (_, _, [V<N>; _]) = (t6, t7, [x]);
            slow_path(F64RsqrtFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t6
        };
        [t8]
    }
}

pub const F64_RSQRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64RsqrtFast x 4 -> f64; f64_rsqrt_fast_neon_x4(Slice<f64>)),
];

pub const F16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32RsqrtFastRare2 x 4 -> f16; f16_rsqrt_neon_x4(Slice<f16>)),
];

pub const BF16_RSQRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32RsqrtFastRare2 x 4 -> bf16; bf16_rsqrt_neon_x4(Slice<bf16>)),
];

pub struct F32RsqrtRare0;
impl Body<1, 1> for F32RsqrtRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t1 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t1);
        let t2 = min(mul(error, splat(0.5)), splat(1.0));
        [fma(estimate, t2, estimate)]
    }
}

pub struct F32RsqrtFastRare2;
impl Body<1, 1> for F32RsqrtFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [div(splat(1.0), sqrt(x))]
    }
}

pub struct F64RsqrtRare4;
impl Body<1, 1> for F64RsqrtRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let estimate = div(splat(1.0), sqrt(x));
        let hi = mul(x, estimate);
        let lo = fma(x, estimate, neg(hi));
        let t1 = fma(hi, neg(estimate), splat(1.0));
        let error = fma(neg(lo), estimate, t1);
        let t2 = min(mul(error, splat(0.5)), splat(1.0));
        [fma(estimate, t2, estimate)]
    }
}

pub struct F64RsqrtFastRare6;
impl Body<1, 1> for F64RsqrtFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [div(splat(1.0), sqrt(x))]
    }
}
