// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/map/variants.rs.tera

pub struct F32Atan;
impl Body<1, 1> for F32Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, splat(-0.5), splat(0.0));
        let offset = mul(t2, splat(3.1415927));
        let t3 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t3, splat(9.686531), splat(12582912.0)));
        let atan = &tables::ATAN_F32_16_1EE99A.0;
        let r = sub(t3, lookup(&atan[0], index));
        let base = max(lookup(&atan[1], index), r);
        let hi = add(offset, base);
        let p = fma(lookup(&atan[6], index), r, lookup(&atan[5], index));
        let p1 = fma(p, r, lookup(&atan[4], index));
        let p2 = fma(p1, r, lookup(&atan[3], index));
        let p3 = fma(p2, r, lookup(&atan[2], index));
        let lo = add(sub(offset, hi), base);
        let t4 = fma(r, p3, fma(t2, splat(-8.742278e-8), lo));
        let t5 = abs(add(hi, t4));
        let t6 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t7 = i32xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F32_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan x 8 -> f32; f32_atan_avx512_x8(Slice<f32>)),
];

pub struct F32AtanFast;
impl Body<1, 1> for F32AtanFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t2, splat(19.685532), splat(12582912.0)));
        let atan = &tables::ATAN_F32_32_E1FF09.0;
        let r = sub(t2, lookup(&atan[0], index));
        let p = fma(lookup(&atan[4], index), r, lookup(&atan[3], index));
        let p1 = fma(p, r, lookup(&atan[2], index));
        let base = lookup(&atan[1], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.1415927),
            fma(r, p1, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F32_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32AtanFast x 4 -> f32; f32_atan_fast_avx512_x4(Slice<f32>)),
];

pub struct F64Atan;
impl Body<1, 1> for F64Atan {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, splat(-0.5), splat(0.0));
        let offset = mul(t2, splat(3.141592653589793));
        let t3 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(
            fma(t3, splat(9.686531066894531), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_16_9D4A61.0;
        let r = sub(t3, lookup(&atan[0], index));
        let base = max(lookup(&atan[1], index), r);
        let hi = add(offset, base);
        let p = fma(lookup(&atan[11], index), r, lookup(&atan[10], index));
        let p1 = fma(p, r, lookup(&atan[9], index));
        let p2 = fma(p1, r, lookup(&atan[8], index));
        let p3 = fma(p2, r, lookup(&atan[7], index));
        let p4 = fma(p3, r, lookup(&atan[6], index));
        let p5 = fma(p4, r, lookup(&atan[5], index));
        let p6 = fma(p5, r, lookup(&atan[4], index));
        let p7 = fma(p6, r, lookup(&atan[3], index));
        let p8 = fma(p7, r, lookup(&atan[2], index));
        let lo = add(sub(offset, hi), base);
        let t4 = fma(r, p8, fma(t2, splat(1.2246467991473532e-16), lo));
        let t5 = abs(add(hi, t4));
        let t6 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t7 = i64xn::xor(to_bits(t5), t6);
        [from_bits(t7)]
    }
}

pub const F64_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan x 8 -> f64; f64_atan_avx512_x8(Slice<f64>)),
];

pub struct F64AtanFast;
impl Body<1, 1> for F64AtanFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        use f64xn::fma_in_turn as fma;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(
            fma(t2, splat(9.686531066894531), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_16_4C384F.0;
        let r = sub(t2, lookup(&atan[0], index));
        let p = fma(lookup(&atan[10], index), r, lookup(&atan[9], index));
        let p1 = fma(p, r, lookup(&atan[8], index));
        let p2 = fma(p1, r, lookup(&atan[7], index));
        let p3 = fma(p2, r, lookup(&atan[6], index));
        let p4 = fma(p3, r, lookup(&atan[5], index));
        let p5 = fma(p4, r, lookup(&atan[4], index));
        let p6 = fma(p5, r, lookup(&atan[3], index));
        let p7 = fma(p6, r, lookup(&atan[2], index));
        let base = lookup(&atan[1], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.141592653589793),
            fma(r, p7, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t4, t5))]
    }
}

pub const F64_ATAN_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64AtanFast x 8 -> f64; f64_atan_fast_avx512_x8(Slice<f64>)),
];

pub struct F16Atan;
impl Body<1, 1> for F16Atan {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = lt(splat(1.6), a);
        let t2 = select(t1, div(splat(1.0), a), a);
        let index = to_bits(fma(t2, splat(19.685532), splat(12582912.0)));
        let atan = &tables::ATAN_F32_32_1C1F5D.0;
        let p = fma(lookup(&atan[3], index), t2, lookup(&atan[2], index));
        let p1 = fma(p, t2, lookup(&atan[1], index));
        let base = lookup(&atan[0], index);
        let t3 = fma(
            select(t1, splat(-0.5), splat(0.0)),
            splat(3.1415927),
            fma(t2, p1, base),
        );
        let t4 = to_bits(abs(t3));
        let t5 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t4, t5))]
    }
}

pub const F16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atan x 8 -> f16; f16_atan_avx512_x8(Slice<f16>)),
];

pub const BF16_ATAN: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atan x 8 -> bf16; bf16_atan_avx512_x8(Slice<bf16>)),
];
