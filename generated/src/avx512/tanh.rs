// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/tanh.rs
//   templates/map/variants.rs.tera

pub struct F32Tanh;
impl Body<1, 1> for F32Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(9.4), abs(x));
        let t1 = to_bits(fma(a, splat(3.1911702), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let tanh = &tables::TANH_F32_32_644228.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[6], index), r, lookup(&tanh[5], index));
        let p1 = fma(p, r, lookup(&tanh[4], index));
        let p2 = fma(p1, r, lookup(&tanh[3], index));
        let p3 = fma(p2, r, lookup(&tanh[2], index));
        let base = max(lookup(&tanh[1], index), r);
        let t2 = to_bits(fma(r, p3, base));
        let t3 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t2, t3))]
    }
}

pub const F32_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Tanh x 4 -> f32; f32_tanh_avx512_x4(Slice<f32>)),
];

pub struct F32TanhFast;
impl Body<1, 1> for F32TanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(9.4), abs(x));
        let t1 = to_bits(fma(a, splat(3.1911702), splat(2.0)));
        let index = i32xn::shr(t1, 20);
        let tanh = &tables::TANH_F32_32_356F52.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[5], index), r, lookup(&tanh[4], index));
        let p1 = fma(p, r, lookup(&tanh[3], index));
        let p2 = fma(p1, r, lookup(&tanh[2], index));
        let base = lookup(&tanh[1], index);
        let t2 = to_bits(fma(r, p2, base));
        let t3 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t2, t3))]
    }
}

pub const F32_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32TanhFast x 4 -> f32; f32_tanh_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Tanh;
impl Body<1, 1> for F64Tanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(19.5), abs(x));
        let t1 = to_bits(fma(a, splat(1.5383076667785645), splat(2.0)));
        let index = i64xn::shr(t1, 50);
        let tanh = &tables::TANH_F64_16_232F6A.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[15], index), r, lookup(&tanh[14], index));
        let p1 = fma(p, r, lookup(&tanh[13], index));
        let p2 = fma(p1, r, lookup(&tanh[12], index));
        let p3 = fma(p2, r, lookup(&tanh[11], index));
        let p4 = fma(p3, r, lookup(&tanh[10], index));
        let p5 = fma(p4, r, lookup(&tanh[9], index));
        let p6 = fma(p5, r, lookup(&tanh[8], index));
        let p7 = fma(p6, r, lookup(&tanh[7], index));
        let p8 = fma(p7, r, lookup(&tanh[6], index));
        let p9 = fma(p8, r, lookup(&tanh[5], index));
        let p10 = fma(p9, r, lookup(&tanh[4], index));
        let p11 = fma(p10, r, lookup(&tanh[3], index));
        let p12 = fma(p11, r, lookup(&tanh[2], index));
        let t2 = lookup(&tanh[1], index);
        let base = select(eq(t2, splat(0.0)), r, t2);
        let t3 = to_bits(fma(r, p12, base));
        let t4 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t3, t4))]
    }
}

pub const F64_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Tanh x 8 -> f64; f64_tanh_avx512_x8(Slice<f64>)),
];

pub struct F64TanhFast;
impl Body<1, 1> for F64TanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = min(splat(19.5), abs(x));
        let t1 = to_bits(fma(a, splat(1.5383076667785645), splat(2.0)));
        let index = i64xn::shr(t1, 50);
        let tanh = &tables::TANH_F64_16_46BD1C.0;
        let r = sub(a, lookup(&tanh[0], index));
        let p = fma(lookup(&tanh[14], index), r, lookup(&tanh[13], index));
        let p1 = fma(p, r, lookup(&tanh[12], index));
        let p2 = fma(p1, r, lookup(&tanh[11], index));
        let p3 = fma(p2, r, lookup(&tanh[10], index));
        let p4 = fma(p3, r, lookup(&tanh[9], index));
        let p5 = fma(p4, r, lookup(&tanh[8], index));
        let p6 = fma(p5, r, lookup(&tanh[7], index));
        let p7 = fma(p6, r, lookup(&tanh[6], index));
        let p8 = fma(p7, r, lookup(&tanh[5], index));
        let p9 = fma(p8, r, lookup(&tanh[4], index));
        let p10 = fma(p9, r, lookup(&tanh[3], index));
        let p11 = fma(p10, r, lookup(&tanh[2], index));
        let base = lookup(&tanh[1], index);
        let t2 = to_bits(fma(r, p11, base));
        let t3 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t2, t3))]
    }
}

pub const F64_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64TanhFast x 8 -> f64; f64_tanh_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Tanh;
impl Body<1, 1> for F16Tanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(4.8), abs(x));
        let index = to_bits(fma(a, splat(6.561844), splat(12582912.0)));
        let tanh = &tables::TANH_F32_32_28E4ED.0;
        let p = fma(lookup(&tanh[3], index), a, lookup(&tanh[2], index));
        let p1 = fma(p, a, lookup(&tanh[1], index));
        let base = lookup(&tanh[0], index);
        let t1 = to_bits(fma(a, p1, base));
        let t2 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t1, t2))]
    }
}

pub const F16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Tanh x 8 -> f16; f16_tanh_avx512_x8(Slice<f16>)),
];

pub const BF16_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Tanh x 8 -> bf16; bf16_tanh_avx512_x8(Slice<bf16>)),
];
