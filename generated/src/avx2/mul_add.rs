// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/mul_add.rs
//   templates/map/variants.rs.tera

pub struct F32MulAdd;
impl Body<3, 1> for F32MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [fma(a, b, c)]
    }
}

pub const F32_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32MulAdd x 1 -> f32; f32_mul_add_avx2_x1(Slice<f32>, Slice<f32>, Slice<f32>),
        f32_mul_add_vvc_avx2_x1(Slice<f32>, Slice<f32>, Scalar<f32>),
        f32_mul_add_vcv_avx2_x1(Slice<f32>, Scalar<f32>, Slice<f32>),
        f32_mul_add_vcc_avx2_x1(Slice<f32>, Scalar<f32>, Scalar<f32>)),
];

pub struct F64MulAdd;
impl Body<3, 1> for F64MulAdd {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f64xn::V<N>; 3]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [fma(a, b, c)]
    }
}

pub const F64_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64MulAdd x 1 -> f64; f64_mul_add_avx2_x1(Slice<f64>, Slice<f64>, Slice<f64>),
        f64_mul_add_vvc_avx2_x1(Slice<f64>, Slice<f64>, Scalar<f64>),
        f64_mul_add_vcv_avx2_x1(Slice<f64>, Scalar<f64>, Slice<f64>),
        f64_mul_add_vcc_avx2_x1(Slice<f64>, Scalar<f64>, Scalar<f64>)),
];

pub struct F16MulAdd;
impl Body<3, 1> for F16MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = mul(a, b);
        let hi = add(t1, c);
        let t2 = sub(hi, t1);
        let t3 = sub(t1, sub(hi, t2));
        let lo = add(t3, sub(c, t2));
        let t4 = lt(splat(0.0), abs(lo));
        let t5 = to_bits(hi);
        let t6 = i32xn::xor(t5, to_bits(lo));
        let t7 = i32xn::sub(t5, i32xn::shr(t6, 31));
        let t8 = from_bits(i32xn::or(t7, i32xn::splat(0x1)));
        [select(t4, t8, hi)]
    }
}

pub const F16_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16MulAdd x 4 -> f16; f16_mul_add_avx2_x4(Slice<f16>, Slice<f16>, Slice<f16>),
        f16_mul_add_vvc_avx2_x4(Slice<f16>, Slice<f16>, Scalar<f16>),
        f16_mul_add_vcv_avx2_x4(Slice<f16>, Scalar<f16>, Slice<f16>),
        f16_mul_add_vcc_avx2_x4(Slice<f16>, Scalar<f16>, Scalar<f16>)),
];

pub struct Bf16MulAdd;
impl Body<3, 1> for Bf16MulAdd {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b, c]: [f32xn::V<N>; 3]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::mul(f64xn::widen_low(a), f64xn::widen_low(b));
        let t2 = f64xn::widen_low(c);
        let hi = f64xn::add(t1, t2);
        let t3 = f64xn::sub(hi, t1);
        let t4 = f64xn::sub(t1, f64xn::sub(hi, t3));
        let lo = f64xn::add(t4, f64xn::sub(t2, t3));
        let t5 = f64xn::lt(f64xn::splat(0.0), f64xn::abs(lo));
        let t6 = f64xn::to_bits(hi);
        let t7 = i64xn::xor(t6, f64xn::to_bits(lo));
        let t8 = i64xn::sub(t6, i64xn::shr(t7, 63));
        let t9 = f64xn::from_bits(i64xn::or(t8, i64xn::splat(0x1)));
        let t10 = f64xn::to_bits(f64xn::select(t5, t9, hi));
        let t11 = i64xn::add(
            i64xn::and(t10, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t12 = i64xn::and(i64xn::or(t10, t11), i64xn::splat(0xffffff0000000000));
        let low = f64xn::from_bits(t12);
        let t13 = f64xn::mul(f64xn::widen_high(a), f64xn::widen_high(b));
        let t14 = f64xn::widen_high(c);
        let hi1 = f64xn::add(t13, t14);
        let t15 = f64xn::sub(hi1, t13);
        let t16 = f64xn::sub(t13, f64xn::sub(hi1, t15));
        let lo1 = f64xn::add(t16, f64xn::sub(t14, t15));
        let t17 = f64xn::lt(f64xn::splat(0.0), f64xn::abs(lo1));
        let t18 = f64xn::to_bits(hi1);
        let t19 = i64xn::xor(t18, f64xn::to_bits(lo1));
        let t20 = i64xn::sub(t18, i64xn::shr(t19, 63));
        let t21 = f64xn::from_bits(i64xn::or(t20, i64xn::splat(0x1)));
        let t22 = f64xn::to_bits(f64xn::select(t17, t21, hi1));
        let t23 = i64xn::add(
            i64xn::and(t22, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t24 = i64xn::and(i64xn::or(t22, t23), i64xn::splat(0xffffff0000000000));
        let high = f64xn::from_bits(t24);
        [narrow(low, high)]
    }
}

pub const BF16_MUL_ADD: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(Bf16MulAdd x 8 -> bf16; bf16_mul_add_avx2_x8(Slice<bf16>, Slice<bf16>, Slice<bf16>),
        bf16_mul_add_vvc_avx2_x8(Slice<bf16>, Slice<bf16>, Scalar<bf16>),
        bf16_mul_add_vcv_avx2_x8(Slice<bf16>, Scalar<bf16>, Slice<bf16>),
        bf16_mul_add_vcc_avx2_x8(Slice<bf16>, Scalar<bf16>, Scalar<bf16>)),
];
