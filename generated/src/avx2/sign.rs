// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Sign;
impl Body<1, 1> for F32Sign {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(splat(0.0), abs(x));
        let t2 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t3 = i32xn::xor(to_bits(splat(1.0)), t2);
        [select(t1, from_bits(t3), x)]
    }
}

pub const F32_SIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Sign x 1 -> f32; f32_sign_avx2_x1(Slice<f32>)),
];

pub struct F64Sign;
impl Body<1, 1> for F64Sign {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(splat(0.0), abs(x));
        let t2 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t3 = i64xn::xor(to_bits(splat(1.0)), t2);
        [select(t1, from_bits(t3), x)]
    }
}

pub const F64_SIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Sign x 2 -> f64; f64_sign_avx2_x2(Slice<f64>)),
];

pub const F16_SIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Sign x 4 -> f16; f16_sign_avx2_x4(Slice<f16>)),
];

pub const BF16_SIGN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Sign x 8 -> bf16; bf16_sign_avx2_x8(Slice<bf16>)),
];
