// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/simple.rs
//   templates/map/variants.rs.tera

pub struct F32Round;
impl Body<1, 1> for F32Round {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t2 = i32xn::xor(to_bits(splat(0.49999997)), t1);
        let t3 = add(x, from_bits(t2));
        [trunc(t3)]
    }
}

pub const F32_ROUND: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Round x 1 -> f32; f32_round_avx2_x1(Slice<f32>)),
];

pub struct F64Round;
impl Body<1, 1> for F64Round {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t2 = i64xn::xor(to_bits(splat(0.49999999999999994)), t1);
        let t3 = add(x, from_bits(t2));
        [trunc(t3)]
    }
}

pub const F64_ROUND: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Round x 1 -> f64; f64_round_avx2_x1(Slice<f64>)),
];

pub const F16_ROUND: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32Round x 8 -> f16; f16_round_avx2_x8(Slice<f16>)),
];

pub const BF16_ROUND: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32Round x 4 -> bf16; bf16_round_avx2_x4(Slice<bf16>)),
];
