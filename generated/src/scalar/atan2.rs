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
        let t1 = f64xn::widen_low(b);
        let t2 = f64xn::abs(t1);
        let t3 = f64xn::widen_low(a);
        let t4 = f64xn::abs(t3);
        let t5 = f64xn::to_bits(t1);
        let t6 = i64xn::xor(
            f64xn::to_bits(f64xn::splat(-0.5)),
            i64xn::and(t5, i64xn::splat(0x8000000000000000)),
        );
        let t7 = f64xn::select(
            i64xn::lt(t5, i64xn::splat(0x0)),
            f64xn::splat(-1.0),
            f64xn::splat(0.0),
        );
        let t8 = f64xn::select(f64xn::lt(t2, t4), f64xn::from_bits(t6), t7);
        let lesser = f64xn::min(t2, t4);
        let greater = f64xn::max(t4, t2);
        let ratio = f64xn::div(lesser, greater);
        let t9 = f64xn::add(
            f64xn::mul(ratio, f64xn::splat(63.493648529052734)),
            f64xn::splat(6755399441055744.0),
        );
        let index = f64xn::to_bits(t9);
        let atan = &tables::ATAN_F64_64_B0B54F.0;
        let row = f64xn::rows(atan, index);
        let four = f64xn::four_columns(row, 0);
        let t10 = f64xn::mul(f64xn::column(four, 3), ratio);
        let p = f64xn::add(t10, f64xn::column(four, 2));
        let p1 = f64xn::add(f64xn::mul(p, ratio), f64xn::column(four, 1));
        let base = f64xn::column(four, 0);
        let t11 = f64xn::add(f64xn::mul(ratio, p1), base);
        let t12 = f64xn::add(f64xn::mul(t8, f64xn::splat(3.141592653589793)), t11);
        let t13 = f64xn::to_bits(f64xn::abs(t12));
        let t14 = i64xn::and(f64xn::to_bits(t3), i64xn::splat(0x8000000000000000));
        let t15 = f64xn::from_bits(i64xn::xor(t13, t14));
        let t16 = i64xn::both(
            f64xn::lt(f64xn::splat(1.2882297539194267e-231), lesser),
            f64xn::lt(greater, f64xn::splat(7.762590461503545e230)),
        );
        let t17 = i64xn::not(t16);
        let low = if i64xn::any::<N>(t17) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t17, [t3, t1]);
            slow_path(F32Atan2Rare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        [narrow(low, low)]
    }
}

pub const F32_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan2 x 4 -> f32; f32_atan2_scalar_x4(Slice<f32>, Slice<f32>),
        f32_atan2c_scalar_x4(Slice<f32>, Scalar<f32>),
        f32_ratan2c_scalar_x4(Scalar<f32>, Slice<f32>)),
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
        let t7 = add(mul(ratio, splat(31.49685)), splat(12582912.0));
        let index = to_bits(t7);
        let atan = &tables::ATAN_F32_32_ACAD0D.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let t8 = mul(column(four1, 0), r);
        let p = add(t8, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let base = column(four, 1);
        let t9 = add(mul(r, p1), base);
        let t10 = add(mul(t6, splat(3.1415927)), t9);
        let t11 = to_bits(abs(t10));
        let t12 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        let t13 = from_bits(i32xn::xor(t11, t12));
        let t14 = i32xn::both(
            lt(splat(2.524355e-29), lesser),
            lt(greater, splat(3.9614081e28)),
        );
        let t15 = i32xn::not(t14);
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [a, b]);
            slow_path(F32Atan2FastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F32_ATAN2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Atan2Fast x 1 -> f32; f32_atan2_fast_scalar_x1(Slice<f32>, Slice<f32>),
        f32_atan2c_fast_scalar_x1(Slice<f32>, Scalar<f32>),
        f32_ratan2c_fast_scalar_x1(Scalar<f32>, Slice<f32>)),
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
        let t7 = add(mul(ratio, splat(255.47445678710938)), splat(6755399441055744.0));
        let index = to_bits(t7);
        let atan = &tables::ATAN_F64_256_1FF8BD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let t8 = mul(column(four1, 3), r);
        let p = add(t8, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let lo = add(sub(offset, hi), base);
        let hi1 = mul(greater, ratio);
        let t9 = i64xn::and(to_bits(greater), i64xn::splat(0xfffffffff8000000));
        let t10 = from_bits(t9);
        let t11 = i64xn::add(to_bits(ratio), i64xn::splat(0x4000000));
        let t12 = from_bits(i64xn::and(t11, i64xn::splat(0xfffffffff8000000)));
        let t13 = sub(mul(t10, t12), hi1);
        let t14 = sub(greater, t10);
        let t15 = add(t13, mul(t14, t12));
        let t16 = sub(ratio, t12);
        let t17 = add(t15, mul(t10, t16));
        let lo1 = add(t17, mul(t14, t16));
        let t18 = sub(sub(lesser, hi1), lo1);
        let t19 = add(mul(lesser, ratio), greater);
        let t20 = mul(t18, div(splat(1.0), t19));
        let t21 = add(mul(t6, splat(1.2246467991473532e-16)), add(lo, t20));
        let t22 = add(mul(r, p4), t21);
        let t23 = abs(add(hi, t22));
        let t24 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        let t25 = i64xn::xor(to_bits(t23), t24);
        let t26 = from_bits(t25);
        let t27 = i64xn::both(
            lt(splat(1.2882297539194267e-231), lesser),
            lt(greater, splat(7.762590461503545e230)),
        );
        let t28 = i64xn::not(t27);
        let t29 = if i64xn::any::<N>(t28) {
            let mut slow: (_, _, [V<N>; _]) = (t26, t28, [a, b]);
            slow_path(F64Atan2Rare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t26
        };
        [t29]
    }
}

pub const F64_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan2 x 4 -> f64; f64_atan2_scalar_x4(Slice<f64>, Slice<f64>),
        f64_atan2c_scalar_x4(Slice<f64>, Scalar<f64>),
        f64_ratan2c_scalar_x4(Scalar<f64>, Slice<f64>)),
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
        let t7 = add(mul(ratio, splat(255.47445678710938)), splat(6755399441055744.0));
        let index = to_bits(t7);
        let atan = &tables::ATAN_F64_256_98EE3E.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(ratio, column(four, 0));
        let four1 = four_columns(row, 4);
        let t8 = mul(column(four1, 2), r);
        let p = add(t8, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t9 = add(mul(r, p3), base);
        let t10 = add(mul(t6, splat(3.141592653589793)), t9);
        let t11 = to_bits(abs(t10));
        let t12 = i64xn::and(to_bits(a), i64xn::splat(0x8000000000000000));
        let t13 = from_bits(i64xn::xor(t11, t12));
        let t14 = i64xn::both(
            lt(splat(1.2882297539194267e-231), lesser),
            lt(greater, splat(7.762590461503545e230)),
        );
        let t15 = i64xn::not(t14);
        let t16 = if i64xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [a, b]);
            slow_path(F64Atan2FastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F64_ATAN2_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Atan2Fast x 1 -> f64; f64_atan2_fast_scalar_x1(Slice<f64>, Slice<f64>),
        f64_atan2c_fast_scalar_x1(Slice<f64>, Scalar<f64>),
        f64_ratan2c_fast_scalar_x1(Scalar<f64>, Slice<f64>)),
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
        let t7 = add(mul(ratio, splat(31.49685)), splat(12582912.0));
        let index = to_bits(t7);
        let atan = &tables::ATAN_F32_32_E4E9B3.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let t8 = mul(column(four, 3), ratio);
        let p = add(t8, column(four, 2));
        let p1 = add(mul(p, ratio), column(four, 1));
        let base = column(four, 0);
        let t9 = add(mul(ratio, p1), base);
        let t10 = add(mul(t6, splat(3.1415927)), t9);
        let t11 = to_bits(abs(t10));
        let t12 = i32xn::and(to_bits(a), i32xn::splat(0x80000000));
        let t13 = from_bits(i32xn::xor(t11, t12));
        let t14 = i32xn::both(
            lt(splat(2.524355e-29), lesser),
            lt(greater, splat(3.9614081e28)),
        );
        let t15 = i32xn::not(t14);
        let t16 = if i32xn::any::<N>(t15) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t15, [a, b]);
            slow_path(F16Atan2Rare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        [t16]
    }
}

pub const F16_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Atan2 x 4 -> f16; f16_atan2_scalar_x4(Slice<f16>, Slice<f16>),
        f16_atan2c_scalar_x4(Slice<f16>, Scalar<f16>),
        f16_ratan2c_scalar_x4(Scalar<f16>, Slice<f16>)),
];

pub const BF16_ATAN2: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Atan2 x 4 -> bf16; bf16_atan2_scalar_x4(Slice<bf16>, Slice<bf16>),
        bf16_atan2c_scalar_x4(Slice<bf16>, Scalar<bf16>),
        bf16_ratan2c_scalar_x4(Scalar<bf16>, Slice<bf16>)),
];

pub struct F32Atan2Rare0;
impl Body<2, 1> for F32Atan2Rare0 {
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
        let t9 = add(mul(t8, splat(63.493648529052734)), splat(6755399441055744.0));
        let index = to_bits(t9);
        let atan = &tables::ATAN_F64_64_B0B54F.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let t10 = mul(column(four, 3), t8);
        let p = add(t10, column(four, 2));
        let p1 = add(mul(p, t8), column(four, 1));
        let base = column(four, 0);
        let t11 = add(mul(t8, p1), base);
        let t12 = add(mul(t6, splat(3.141592653589793)), t11);
        let t13 = to_bits(abs(t12));
        let t14 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t13, t14))]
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
        let t9 = add(mul(t8, splat(31.49685)), splat(12582912.0));
        let index = to_bits(t9);
        let atan = &tables::ATAN_F32_32_ACAD0D.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let t10 = mul(column(four1, 0), r);
        let p = add(t10, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let base = column(four, 1);
        let t11 = add(mul(r, p1), base);
        let t12 = add(mul(t6, splat(3.1415927)), t11);
        let t13 = to_bits(abs(t12));
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t13, t14))]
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
        let t9 = add(mul(t8, splat(255.47445678710938)), splat(6755399441055744.0));
        let index = to_bits(t9);
        let atan = &tables::ATAN_F64_256_1FF8BD.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let base = max(column(four, 1), r);
        let hi = add(offset, base);
        let four1 = four_columns(row, 4);
        let t10 = mul(column(four1, 3), r);
        let p = add(t10, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let lo = add(sub(offset, hi), base);
        let t11 = i64xn::both(
            lt(splat(3.725290298461914e-9), t8),
            lt(greater, splat(f64::INFINITY)),
        );
        let t12 = select(
            lt(splat(1.0), greater),
            splat(5.421010862427522e-20),
            splat(6.277101735386681e57),
        );
        let t13 = mul(lesser, t12);
        let t14 = mul(greater, t12);
        let hi1 = mul(t14, t8);
        let t15 = i64xn::and(to_bits(t14), i64xn::splat(0xfffffffff8000000));
        let t16 = from_bits(t15);
        let t17 = i64xn::add(to_bits(t8), i64xn::splat(0x4000000));
        let t18 = from_bits(i64xn::and(t17, i64xn::splat(0xfffffffff8000000)));
        let t19 = sub(mul(t16, t18), hi1);
        let t20 = sub(t14, t16);
        let t21 = add(t19, mul(t20, t18));
        let t22 = sub(t8, t18);
        let t23 = add(t21, mul(t16, t22));
        let lo1 = add(t23, mul(t20, t22));
        let t24 = sub(sub(t13, hi1), lo1);
        let t25 = add(mul(t13, t8), t14);
        let t26 = mul(t24, div(splat(1.0), t25));
        let t27 = add(lo, select(t11, t26, splat(0.0)));
        let t28 = add(mul(t6, splat(1.2246467991473532e-16)), t27);
        let t29 = add(mul(r, p4), t28);
        let t30 = abs(add(hi, t29));
        let t31 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t32 = i64xn::xor(to_bits(t30), t31);
        [from_bits(t32)]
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
        let t9 = add(mul(t8, splat(255.47445678710938)), splat(6755399441055744.0));
        let index = to_bits(t9);
        let atan = &tables::ATAN_F64_256_98EE3E.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let r = sub(t8, column(four, 0));
        let four1 = four_columns(row, 4);
        let t10 = mul(column(four1, 2), r);
        let p = add(t10, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t11 = add(mul(r, p3), base);
        let t12 = add(mul(t6, splat(3.141592653589793)), t11);
        let t13 = to_bits(abs(t12));
        let t14 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t13, t14))]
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
        let t9 = add(mul(t8, splat(31.49685)), splat(12582912.0));
        let index = to_bits(t9);
        let atan = &tables::ATAN_F32_32_E4E9B3.0;
        let row = rows(atan, index);
        let four = four_columns(row, 0);
        let t10 = mul(column(four, 3), t8);
        let p = add(t10, column(four, 2));
        let p1 = add(mul(p, t8), column(four, 1));
        let base = column(four, 0);
        let t11 = add(mul(t8, p1), base);
        let t12 = add(mul(t6, splat(3.1415927)), t11);
        let t13 = to_bits(abs(t12));
        let t14 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t13, t14))]
    }
}
