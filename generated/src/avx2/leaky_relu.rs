// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/rectifiers.rs
//   templates/map/variants.rs.tera

pub struct F32LeakyRelu;
impl Body<2, 1> for F32LeakyRelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(alpha, splat(0.0)), splat(-1.0), splat(f32::NEG_INFINITY));
        let t2 = mul(max(t1, x), alpha);
        [select(lt(x, splat(0.0)), t2, x)]
    }
}

pub const F32_LEAKY_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32LeakyRelu x 1 -> f32; f32_leaky_relu_avx2_x1(Slice<f32>, Scalar<f32>)),
];

pub struct F64LeakyRelu;
impl Body<2, 1> for F64LeakyRelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = select(eq(alpha, splat(0.0)), splat(-1.0), splat(f64::NEG_INFINITY));
        let t2 = mul(max(t1, x), alpha);
        [select(lt(x, splat(0.0)), t2, x)]
    }
}

pub const F64_LEAKY_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64LeakyRelu x 1 -> f64; f64_leaky_relu_avx2_x1(Slice<f64>, Scalar<f64>)),
];

pub struct F16LeakyRelu;
impl Body<2, 1> for F16LeakyRelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(alpha, splat(0.0)), splat(-1.0), splat(f32::NEG_INFINITY));
        let t2 = max(t1, x);
        let hi = mul(alpha, t2);
        let lo = fma(alpha, t2, neg(hi));
        let t3 = lt(splat(0.0), abs(lo));
        let t4 = to_bits(hi);
        let t5 = i32xn::xor(t4, to_bits(lo));
        let t6 = i32xn::sub(t4, i32xn::shr(t5, 31));
        let t7 = from_bits(i32xn::or(t6, i32xn::splat(0x1)));
        [select(lt(x, splat(0.0)), select(t3, t7, hi), x)]
    }
}

pub const F16_LEAKY_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16LeakyRelu x 4 -> f16; f16_leaky_relu_avx2_x4(Slice<f16>, Scalar<f32>)),
];

pub struct Bf16LeakyRelu;
impl Body<2, 1> for Bf16LeakyRelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = select(eq(alpha, splat(0.0)), splat(-1.0), splat(f32::NEG_INFINITY));
        let t2 = max(t1, x);
        let t3 = f64xn::mul(f64xn::widen_low(t2), f64xn::widen_low(alpha));
        let t4 = f64xn::to_bits(t3);
        let t5 = i64xn::add(
            i64xn::and(t4, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t6 = i64xn::and(i64xn::or(t4, t5), i64xn::splat(0xffffff0000000000));
        let low = f64xn::from_bits(t6);
        let t7 = f64xn::mul(f64xn::widen_high(t2), f64xn::widen_high(alpha));
        let t8 = f64xn::to_bits(t7);
        let t9 = i64xn::add(
            i64xn::and(t8, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t10 = i64xn::and(i64xn::or(t8, t9), i64xn::splat(0xffffff0000000000));
        let high = f64xn::from_bits(t10);
        [select(lt(x, splat(0.0)), narrow(low, high), x)]
    }
}

pub const BF16_LEAKY_RELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16LeakyRelu x 8 -> bf16; bf16_leaky_relu_avx2_x8(Slice<bf16>, Scalar<f32>)),
];
