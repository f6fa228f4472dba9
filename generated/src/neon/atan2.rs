// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/atan2.rs
//   templates/map/variants.rs.tera

pub struct F32Atan2;
impl Body<2, 1> for F32Atan2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_6A4133.0;
        let r = sub(ratio, lookup(&atan[0], index));
        let base = max(lookup(&atan[1], index), r);
        let hi = add(offset, base);
        let p = fma(lookup(&atan[6], index), r, lookup(&atan[5], index));
        let p1 = fma(p, r, lookup(&atan[4], index));
        let p2 = fma(p1, r, lookup(&atan[3], index));
        let p3 = fma(p2, r, lookup(&atan[2], index));
        let lo = add(sub(offset, hi), base);
        let t7 = fma(greater, neg(ratio), lesser);
        let t8 = div(splat(1.0), fma(lesser, ratio, greater));
        let t9 = add(lo, mul(t7, t8));
        let t10 = fma(r, p3, fma(t6, splat(-8.742278e-8), t9));
        let t11 = abs(add(hi, t10));
        let t12 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        let t13 = i32xn::xor(to_bits(t11), t12);
        let t14 = from_bits(t13);
        let t15 = i32xn::both(
            lt(splat(2.524355e-29), lesser),
            lt(greater, splat(3.9614081e28)),
        );
        let t16 = i32xn::not(t15);
        let t17 = if i32xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [a, b]);
            slow_path(F32Atan2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t17]
    }
}

pub const F32_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan2 x 2 -> f32; f32_atan2_neon_x2(Slice<f32>, Slice<f32>),
        f32_atan2c_neon_x2(Slice<f32>, Scalar<f32>),
        f32_ratan2c_neon_x2(Scalar<f32>, Slice<f32>)),
];

pub struct F32Atan2Fast;
impl Body<2, 1> for F32Atan2Fast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_3B2B36.0;
        let r = sub(ratio, lookup(&atan[0], index));
        let p = fma(lookup(&atan[5], index), r, lookup(&atan[4], index));
        let p1 = fma(p, r, lookup(&atan[3], index));
        let p2 = fma(p1, r, lookup(&atan[2], index));
        let base = lookup(&atan[1], index);
        let t7 = fma(t6, splat(3.1415927), fma(r, p2, base));
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        let t10 = from_bits(i32xn::xor(t8, t9));
        let t11 = i32xn::both(
            lt(splat(2.524355e-29), lesser),
            lt(greater, splat(3.9614081e28)),
        );
        let t12 = i32xn::not(t11);
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [a, b]);
            slow_path(F32Atan2FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F32_ATAN2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan2Fast x 4 -> f32; f32_atan2_fast_neon_x4(Slice<f32>, Slice<f32>),
        f32_atan2c_fast_neon_x4(Slice<f32>, Scalar<f32>),
        f32_ratan2c_fast_neon_x4(Scalar<f32>, Slice<f32>)),
];

pub struct F64Atan2;
impl Body<2, 1> for F64Atan2 {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = i64xn::xor(
            to_bits(splat(-0.5)),
            i64xn::and(t3, i64xn::splat(0x8000000000000000)),
        );
        let t5 = select(i64xn::lt(t3, i64xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(
            fma(ratio, splat(255.47445678710938), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_1FF8BD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let lo = add(sub(offset, hi), base);
        let t7 = fma(greater, neg(ratio), lesser);
        let t8 = div(splat(1.0), fma(lesser, ratio, greater));
        let t9 = add(lo, mul(t7, t8));
        let t10 = fma(r, p4, fma(t6, splat(1.2246467991473532e-16), t9));
        let t11 = abs(add(hi, t10));
        let t12 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        let t13 = i64xn::xor(to_bits(t11), t12);
        let t14 = from_bits(t13);
        let t15 = i64xn::both(
            lt(splat(1.2882297539194267e-231), lesser),
            lt(greater, splat(7.762590461503545e230)),
        );
        let t16 = i64xn::not(t15);
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [V<N>; _]) = (t14, t16, [a, b]);
            slow_path(F64Atan2Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t14
        };
        [t17]
    }
}

pub const F64_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan2 x 2 -> f64; f64_atan2_neon_x2(Slice<f64>, Slice<f64>),
        f64_atan2c_neon_x2(Slice<f64>, Scalar<f64>),
        f64_ratan2c_neon_x2(Scalar<f64>, Slice<f64>)),
];

pub struct F64Atan2Fast;
impl Body<2, 1> for F64Atan2Fast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = i64xn::xor(
            to_bits(splat(-0.5)),
            i64xn::and(t3, i64xn::splat(0x8000000000000000)),
        );
        let t5 = select(i64xn::lt(t3, i64xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(
            fma(ratio, splat(255.47445678710938), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_98EE3E.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t7 = fma(t6, splat(3.141592653589793), fma(r, p3, base));
        let t8 = to_bits(abs(t7));
        let t9 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        let t10 = from_bits(i64xn::xor(t8, t9));
        let t11 = i64xn::both(
            lt(splat(1.2882297539194267e-231), lesser),
            lt(greater, splat(7.762590461503545e230)),
        );
        let t12 = i64xn::not(t11);
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [a, b]);
            slow_path(F64Atan2FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F64_ATAN2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan2Fast x 2 -> f64; f64_atan2_fast_neon_x2(Slice<f64>, Slice<f64>),
        f64_atan2c_fast_neon_x2(Slice<f64>, Scalar<f64>),
        f64_ratan2c_fast_neon_x2(Scalar<f64>, Slice<f64>)),
];

pub struct F16Atan2;
impl Body<2, 1> for F16Atan2 {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([a, b]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(b);
        let t2 = abs(a);
        let t3 = to_bits(b);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let ratio = div(lesser, greater);
        let index = to_bits(fma(ratio, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_CB5124.0;
        let p = fma(lookup(&atan[3], index), ratio, lookup(&atan[2], index));
        let p1 = fma(p, ratio, lookup(&atan[1], index));
        let base = lookup(&atan[0], index);
        let t7 = fma(t6, splat(3.1415927), fma(ratio, p1, base));
        let t8 = to_bits(abs(t7));
        let t9 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        let t10 = from_bits(i32xn::xor(t8, t9));
        let t11 = i32xn::both(
            lt(splat(2.524355e-29), lesser),
            lt(greater, splat(3.9614081e28)),
        );
        let t12 = i32xn::not(t11);
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t10, t12, [a, b]);
            slow_path(F16Atan2Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t10
        };
        [t13]
    }
}

pub const F16_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atan2 x 2 -> f16; f16_atan2_neon_x2(Slice<f16>, Slice<f16>),
        f16_atan2c_neon_x2(Slice<f16>, Scalar<f16>),
        f16_ratan2c_neon_x2(Scalar<f16>, Slice<f16>)),
];

pub const BF16_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atan2 x 4 -> bf16; bf16_atan2_neon_x4(Slice<bf16>, Slice<bf16>),
        bf16_atan2c_neon_x4(Slice<bf16>, Scalar<bf16>),
        bf16_ratan2c_neon_x4(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32Atan2Rare0;
impl Body<2, 1> for F32Atan2Rare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat(3.1415927));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat(0.0)), splat(0.0), splat(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_6A4133.0;
        let r = sub(t8, lookup(&atan[0], index));
        let base = max(lookup(&atan[1], index), r);
        let hi = add(offset, base);
        let p = fma(lookup(&atan[6], index), r, lookup(&atan[5], index));
        let p1 = fma(p, r, lookup(&atan[4], index));
        let p2 = fma(p1, r, lookup(&atan[3], index));
        let p3 = fma(p2, r, lookup(&atan[2], index));
        let lo = add(sub(offset, hi), base);
        let t9 = i32xn::both(
            lt(splat(6.1035156e-5), t8),
            lt(greater, splat(f32::INFINITY)),
        );
        let t10 = select(
            lt(splat(1.0), greater),
            splat(2.3283064e-10),
            splat(7.9228163e28),
        );
        let t11 = mul(greater, t10);
        let t12 = mul(lesser, t10);
        let t13 = fma(t11, neg(t8), t12);
        let t14 = div(splat(1.0), fma(t12, t8, t11));
        let t15 = select(t9, mul(t13, t14), splat(0.0));
        let t16 = fma(t6, splat(-8.742278e-8), add(lo, t15));
        let t17 = add(hi, fma(r, p3, t16));
        let t18 = to_bits(abs(t17));
        let t19 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t18, t19))]
    }
}

pub struct F32Atan2FastRare2;
impl Body<2, 1> for F32Atan2FastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat(0.0)), splat(0.0), splat(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_3B2B36.0;
        let r = sub(t8, lookup(&atan[0], index));
        let p = fma(lookup(&atan[5], index), r, lookup(&atan[4], index));
        let p1 = fma(p, r, lookup(&atan[3], index));
        let p2 = fma(p1, r, lookup(&atan[2], index));
        let base = lookup(&atan[1], index);
        let t9 = fma(t6, splat(3.1415927), fma(r, p2, base));
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

pub struct F64Atan2Rare4;
impl Body<2, 1> for F64Atan2Rare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = i64xn::xor(
            to_bits(splat(-0.5)),
            i64xn::and(t3, i64xn::splat(0x8000000000000000)),
        );
        let t5 = select(i64xn::lt(t3, i64xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let offset = mul(t6, splat(3.141592653589793));
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat(0.0)), splat(0.0), splat(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(
            fma(t8, splat(255.47445678710938), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_1FF8BD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let lo = add(sub(offset, hi), base);
        let t9 = i64xn::both(
            lt(splat(3.725290298461914e-9), t8),
            lt(greater, splat(f64::INFINITY)),
        );
        let t10 = select(
            lt(splat(1.0), greater),
            splat(5.421010862427522e-20),
            splat(6.277101735386681e57),
        );
        let t11 = mul(greater, t10);
        let t12 = mul(lesser, t10);
        let t13 = fma(t11, neg(t8), t12);
        let t14 = div(splat(1.0), fma(t12, t8, t11));
        let t15 = select(t9, mul(t13, t14), splat(0.0));
        let t16 = fma(t6, splat(1.2246467991473532e-16), add(lo, t15));
        let t17 = add(hi, fma(r, p4, t16));
        let t18 = to_bits(abs(t17));
        let t19 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t18, t19))]
    }
}

pub struct F64Atan2FastRare6;
impl Body<2, 1> for F64Atan2FastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = i64xn::xor(
            to_bits(splat(-0.5)),
            i64xn::and(t3, i64xn::splat(0x8000000000000000)),
        );
        let t5 = select(i64xn::lt(t3, i64xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat(0.0)), splat(0.0), splat(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(
            fma(t8, splat(255.47445678710938), splat(6755399441055744.0)),
        );
        let atan = &tables::ATAN_F64_256_98EE3E.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 2), r, column(four1, 1));
        let p1 = fma(p, r, column(four1, 0));
        let p2 = fma(p1, r, column(four, 3));
        let p3 = fma(p2, r, column(four, 2));
        let base = column(four, 1);
        let t9 = fma(t6, splat(3.141592653589793), fma(r, p3, base));
        let t10 = to_bits(abs(t9));
        let t11 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t10, t11))]
    }
}

pub struct F16Atan2Rare8;
impl Body<2, 1> for F16Atan2Rare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(y);
        let t2 = abs(x);
        let t3 = to_bits(y);
        let t4 = i32xn::xor(
            to_bits(splat(-0.5)),
            i32xn::and(t3, i32xn::splat(0x80000000)),
        );
        let t5 = select(i32xn::lt(t3, i32xn::splat(0x0)), splat(-1.0), splat(0.0));
        let t6 = select(lt(t1, t2), from_bits(t4), t5);
        let lesser = min(t1, t2);
        let greater = max(t2, t1);
        let t7 = select(eq(greater, splat(0.0)), splat(0.0), splat(1.0));
        let ratio = div(lesser, greater);
        let t8 = select(eq(lesser, greater), t7, ratio);
        let index = to_bits(fma(t8, splat(7.49925), splat(12582912.0)));
        let atan = &tables::ATAN_F32_8_CB5124.0;
        let p = fma(lookup(&atan[3], index), t8, lookup(&atan[2], index));
        let p1 = fma(p, t8, lookup(&atan[1], index));
        let base = lookup(&atan[0], index);
        let t9 = fma(t6, splat(3.1415927), fma(t8, p1, base));
        let t10 = to_bits(abs(t9));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}
