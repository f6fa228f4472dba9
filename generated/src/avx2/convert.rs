// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/convert.rs
//   templates/map/variants.rs.tera

pub struct F32ConvertF16;
impl Body<1, 1> for F32ConvertF16 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [x]
    }
}

pub const F32_CONVERT_F16: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF16 x 1 -> f32; f32_convert_f16_avx2_x1(Slice<f16>)),
];

pub const F32_CONVERT_BF16: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF16 x 1 -> f32; f32_convert_bf16_avx2_x1(Slice<bf16>)),
];

pub struct F32ConvertF32;
impl Body<1, 1> for F32ConvertF32 {
    type Lanes = i32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i32xn::V<N>; 1]) -> [i32xn::V<N>; 1] {
        use i32xn::*;
        [x]
    }
}

pub const F32_CONVERT_F32: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF32 x 4 -> u32; f32_convert_f32_avx2_x4(Slice<u32>)),
];

pub struct F32ConvertF64;
impl Body<1, 1> for F32ConvertF64 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [x]
    }
}

pub const F32_CONVERT_F64: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF64 x 1 -> f32; f32_convert_f64_avx2_x1(Slice<f64>)),
];

pub const F32_CONVERT_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF16 x 4 -> f32; f32_convert_i32_avx2_x4(Slice<i32>)),
];

pub const F32_CONVERT_TO_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ConvertF16 x 4 -> i32; f32_convert_to_i32_avx2_x4(Slice<f32>)),
];

pub const F64_CONVERT_F16: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F32ConvertF64 x 1 -> f64; f64_convert_f16_avx2_x1(Slice<f16>)),
];

pub const F64_CONVERT_BF16: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F32ConvertF64 x 1 -> f64; f64_convert_bf16_avx2_x1(Slice<bf16>)),
];

pub const F64_CONVERT_F32: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F32ConvertF64 x 1 -> f64; f64_convert_f32_avx2_x1(Slice<f32>)),
];

pub struct F64ConvertF64;
impl Body<1, 1> for F64ConvertF64 {
    type Lanes = i64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i64xn::V<N>; 1]) -> [i64xn::V<N>; 1] {
        use i64xn::*;
        [x]
    }
}

pub const F64_CONVERT_F64: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ConvertF64 x 4 -> u64; f64_convert_f64_avx2_x4(Slice<u64>)),
];

pub const F64_CONVERT_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F32ConvertF64 x 4 -> f64; f64_convert_i32_avx2_x4(Slice<i32>)),
];

pub const F64_CONVERT_TO_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F32ConvertF64 x 4 -> i32; f64_convert_to_i32_avx2_x4(Slice<f64>)),
];

pub struct F16ConvertF16;
impl Body<1, 1> for F16ConvertF16 {
    type Lanes = i16xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [i16xn::V<N>; 1]) -> [i16xn::V<N>; 1] {
        use i16xn::*;
        [x]
    }
}

pub const F16_CONVERT_F16: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16ConvertF16 x 4 -> u16; f16_convert_f16_avx2_x4(Slice<u16>)),
];

pub const F16_CONVERT_BF16: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32ConvertF16 x 2 -> f16; f16_convert_bf16_avx2_x2(Slice<bf16>)),
];

pub const F16_CONVERT_F32: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32ConvertF16 x 2 -> f16; f16_convert_f32_avx2_x2(Slice<f32>)),
];

pub struct F16ConvertF64;
impl Body<1, 1> for F16ConvertF64 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = to_bits(x);
        let t2 = i64xn::add(
            i64xn::and(t1, i64xn::splat(0xffffffffff)),
            i64xn::splat(0xffffffffff),
        );
        let t3 = i64xn::and(i64xn::or(t1, t2), i64xn::splat(0xffffff0000000000));
        [from_bits(t3)]
    }
}

pub const F16_CONVERT_F64: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16ConvertF64 x 1 -> f16; f16_convert_f64_avx2_x1(Slice<f64>)),
];

pub const F16_CONVERT_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32ConvertF16 x 4 -> f16; f16_convert_i32_avx2_x4(Slice<i32>)),
];

pub const F16_CONVERT_TO_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F32ConvertF16 x 4 -> i32; f16_convert_to_i32_avx2_x4(Slice<f16>)),
];

pub const BF16_CONVERT_F16: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32ConvertF16 x 8 -> bf16; bf16_convert_f16_avx2_x8(Slice<f16>)),
];

pub const BF16_CONVERT_BF16: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16ConvertF16 x 4 -> u16; bf16_convert_bf16_avx2_x4(Slice<u16>)),
];

pub const BF16_CONVERT_F32: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32ConvertF16 x 2 -> bf16; bf16_convert_f32_avx2_x2(Slice<f32>)),
];

pub const BF16_CONVERT_F64: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16ConvertF64 x 1 -> bf16; bf16_convert_f64_avx2_x1(Slice<f64>)),
];

pub const BF16_CONVERT_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16ConvertF64 x 4 -> bf16; bf16_convert_i32_avx2_x4(Slice<i32>)),
];

pub const BF16_CONVERT_TO_I32: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F32ConvertF16 x 4 -> i32; bf16_convert_to_i32_avx2_x4(Slice<bf16>)),
];
