// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/roots.rs
//   templates/map/variants.rs.tera

pub struct F32Cbrt;
impl Body<1, 1> for F32Cbrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = f64xn::widen_low(x);
        let a = f64xn::abs(t1);
        let t2 = f64xn::to_bits(a);
        let t3 = f64xn::to_bits(f64xn::splat(4503599627370496.0));
        let t4 = i64xn::or(i64xn::shr(t2, 52), t3);
        let t5 = f64xn::sub(f64xn::from_bits(t4), f64xn::splat(4503599627371519.0));
        let t6 = f64xn::add(
            f64xn::mul(t5, f64xn::splat(0.3333333333333333)),
            f64xn::splat(6755399441055744.0),
        );
        let n = f64xn::sub(t6, f64xn::splat(6755399441055744.0));
        let t7 = f64xn::add(
            f64xn::mul(n, f64xn::splat(-3.0)),
            f64xn::splat(6755399441056767.0),
        );
        let t8 = i64xn::shl(f64xn::to_bits(t7), 52);
        let m = f64xn::mul(a, f64xn::from_bits(t8));
        let t9 = f64xn::sub(m, f64xn::splat(0.5));
        let t10 = f64xn::add(
            f64xn::mul(t9, f64xn::splat(8.570571899414063)),
            f64xn::splat(2.0),
        );
        let index = i64xn::shr(f64xn::to_bits(t10), 48);
        let cbrt = &tables::CBRT_F64_64_E2D7B2.0;
        let row = f64xn::rows(cbrt, index);
        let four = f64xn::four_columns(row, 0);
        let t11 = f64xn::mul(f64xn::column(four, 3), t9);
        let p = f64xn::add(t11, f64xn::column(four, 2));
        let p1 = f64xn::add(f64xn::mul(p, t9), f64xn::column(four, 1));
        let base = f64xn::column(four, 0);
        let t12 = f64xn::add(f64xn::mul(t9, p1), base);
        let t13 = f64xn::to_bits(f64xn::add(n, f64xn::splat(6755399441056767.0)));
        let t14 = f64xn::from_bits(i64xn::shl(t13, 52));
        let t15 = f64xn::mul(t12, t14);
        let t16 = i64xn::lt(
            i64xn::add(t2, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t17 = if i64xn::any::<N>(t16) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t15, t16, [a]);
            slow_path(F32CbrtRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t15
        };
        let t18 = i64xn::and(f64xn::to_bits(t1), i64xn::splat(0x8000000000000000));
        let t19 = i64xn::xor(f64xn::to_bits(t17), t18);
        let low = f64xn::from_bits(t19);
        let t20 = f64xn::widen_high(x);
        let a1 = f64xn::abs(t20);
        let t21 = f64xn::to_bits(a1);
        let t22 = i64xn::or(i64xn::shr(t21, 52), t3);
        let t23 = f64xn::sub(f64xn::from_bits(t22), f64xn::splat(4503599627371519.0));
        let t24 = f64xn::add(
            f64xn::mul(t23, f64xn::splat(0.3333333333333333)),
            f64xn::splat(6755399441055744.0),
        );
        let n1 = f64xn::sub(t24, f64xn::splat(6755399441055744.0));
        let t25 = f64xn::add(
            f64xn::mul(n1, f64xn::splat(-3.0)),
            f64xn::splat(6755399441056767.0),
        );
        let t26 = i64xn::shl(f64xn::to_bits(t25), 52);
        let m1 = f64xn::mul(a1, f64xn::from_bits(t26));
        let t27 = f64xn::sub(m1, f64xn::splat(0.5));
        let t28 = f64xn::add(
            f64xn::mul(t27, f64xn::splat(8.570571899414063)),
            f64xn::splat(2.0),
        );
        let index1 = i64xn::shr(f64xn::to_bits(t28), 48);
        let row1 = f64xn::rows(cbrt, index1);
        let four1 = f64xn::four_columns(row1, 0);
        let t29 = f64xn::mul(f64xn::column(four1, 3), t27);
        let p2 = f64xn::add(t29, f64xn::column(four1, 2));
        let p3 = f64xn::add(f64xn::mul(p2, t27), f64xn::column(four1, 1));
        let base1 = f64xn::column(four1, 0);
        let t30 = f64xn::add(f64xn::mul(t27, p3), base1);
        let t31 = f64xn::to_bits(f64xn::add(n1, f64xn::splat(6755399441056767.0)));
        let t32 = f64xn::from_bits(i64xn::shl(t31, 52));
        let t33 = f64xn::mul(t30, t32);
        let t34 = i64xn::lt(
            i64xn::add(t21, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t35 = if i64xn::any::<N>(t34) {
            let mut slow: (_, _, [f64xn::V<N>; _]) = (t33, t34, [a1]);
            slow_path(F32CbrtRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t33
        };
        let t36 = i64xn::and(f64xn::to_bits(t20), i64xn::splat(0x8000000000000000));
        let t37 = i64xn::xor(f64xn::to_bits(t35), t36);
        let high = f64xn::from_bits(t37);
        [narrow(low, high)]
    }
}

pub const F32_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Cbrt x 2 -> f32; f32_cbrt_simd128_x2(Slice<f32>)),
];

pub struct F32CbrtFast;
impl Body<1, 1> for F32CbrtFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let t3 = sub(from_bits(t2), splat(8388735.0));
        let t4 = add(mul(t3, splat(0.33333334)), splat(12582912.0));
        let n = sub(t4, splat(12582912.0));
        let t5 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let m = mul(a, from_bits(t6));
        let t7 = sub(m, splat(0.5));
        let t8 = add(mul(t7, splat(8.570572)), splat(2.0));
        let index = i32xn::shr(to_bits(t8), 20);
        let cbrt = &tables::CBRT_F32_32_0FF645.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t7, column(four, 0));
        let four1 = four_columns(row, 4);
        let t9 = mul(column(four1, 0), r);
        let p = add(t9, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let base = column(four, 1);
        let t10 = add(mul(r, p1), base);
        let t11 = to_bits(add(n, splat(12583039.0)));
        let t12 = from_bits(i32xn::shl(t11, 23));
        let t13 = mul(t10, t12);
        let t14 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x5000000)),
            i32xn::splat(0x9000000),
        );
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F32CbrtFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F32_CBRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CbrtFast x 2 -> f32; f32_cbrt_fast_simd128_x2(Slice<f32>)),
];

pub struct F64Cbrt;
impl Body<1, 1> for F64Cbrt {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let t3 = sub(from_bits(t2), splat(4503599627371519.0));
        let t4 = add(mul(t3, splat(0.3333333333333333)), splat(6755399441055744.0));
        let n = sub(t4, splat(6755399441055744.0));
        let t5 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t6 = i64xn::shl(to_bits(t5), 52);
        let m = mul(a, from_bits(t6));
        let t7 = sub(m, splat(0.5));
        let t8 = add(mul(t7, splat(8.570571899414063)), splat(2.0));
        let index = i64xn::shr(to_bits(t8), 46);
        let cbrt = &tables::CBRT_F64_256_076086.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t7, column(four, 0));
        let four1 = four_columns(row, 4);
        let t9 = mul(column(four1, 3), r);
        let p = add(t9, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t10 = add(mul(r, p4), base);
        let t11 = to_bits(add(n, splat(6755399441056767.0)));
        let t12 = from_bits(i64xn::shl(t11, 52));
        let t13 = mul(t10, t12);
        let t14 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F64CbrtRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t17 = i64xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F64_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Cbrt x 2 -> f64; f64_cbrt_simd128_x2(Slice<f64>)),
];

pub struct F64CbrtFast;
impl Body<1, 1> for F64CbrtFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i64xn::or(i64xn::shr(t1, 52), to_bits(splat(4503599627370496.0)));
        let t3 = sub(from_bits(t2), splat(4503599627371519.0));
        let t4 = add(mul(t3, splat(0.3333333333333333)), splat(6755399441055744.0));
        let n = sub(t4, splat(6755399441055744.0));
        let t5 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t6 = i64xn::shl(to_bits(t5), 52);
        let m = mul(a, from_bits(t6));
        let t7 = sub(m, splat(0.5));
        let t8 = add(mul(t7, splat(8.570571899414063)), splat(2.0));
        let index = i64xn::shr(to_bits(t8), 46);
        let cbrt = &tables::CBRT_F64_256_5573F2.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t7, column(four, 0));
        let four1 = four_columns(row, 4);
        let t9 = mul(column(four1, 2), r);
        let p = add(t9, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t10 = add(mul(r, p3), base);
        let t11 = to_bits(add(n, splat(6755399441056767.0)));
        let t12 = from_bits(i64xn::shl(t11, 52));
        let t13 = mul(t10, t12);
        let t14 = i64xn::lt(
            i64xn::add(t1, i64xn::splat(0xa0000000000000)),
            i64xn::splat(0x120000000000000),
        );
        let t15 = if i64xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F64CbrtFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t17 = i64xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F64_CBRT_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CbrtFast x 2 -> f64; f64_cbrt_fast_simd128_x2(Slice<f64>)),
];

pub struct F16Cbrt;
impl Body<1, 1> for F16Cbrt {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = to_bits(a);
        let t2 = i32xn::or(i32xn::shr(t1, 23), to_bits(splat(8388608.0)));
        let t3 = sub(from_bits(t2), splat(8388735.0));
        let t4 = add(mul(t3, splat(0.33333334)), splat(12582912.0));
        let n = sub(t4, splat(12582912.0));
        let t5 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t6 = i32xn::shl(to_bits(t5), 23);
        let m = mul(a, from_bits(t6));
        let t7 = sub(m, splat(0.5));
        let t8 = add(mul(t7, splat(8.570572)), splat(2.0));
        let index = i32xn::shr(to_bits(t8), 20);
        let cbrt = &tables::CBRT_F32_32_F3D91F.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let t9 = mul(column(four, 2), t7);
        let p = add(t9, column(four, 1));
        let base = column(four, 0);
        let t10 = add(mul(t7, p), base);
        let t11 = to_bits(add(n, splat(12583039.0)));
        let t12 = from_bits(i32xn::shl(t11, 23));
        let t13 = mul(t10, t12);
        let t14 = i32xn::lt(
            i32xn::add(t1, i32xn::splat(0x5000000)),
            i32xn::splat(0x9000000),
        );
        let t15 = if i32xn::any::<N>(t14) {
            let mut slow: (_, _, [V<N>; _]) = (t13, t14, [a]);
            slow_path(F16CbrtRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t13
        };
        let t16 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t17 = i32xn::xor(to_bits(t15), t16);
        [from_bits(t17)]
    }
}

pub const F16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Cbrt x 2 -> f16; f16_cbrt_simd128_x2(Slice<f16>)),
];

pub const BF16_CBRT: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Cbrt x 2 -> bf16; bf16_cbrt_simd128_x2(Slice<bf16>)),
];

pub struct F32CbrtRare0;
impl Body<1, 1> for F32CbrtRare0 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(
            x,
            select(t3, splat(9.223372036854776e18), splat(1.0842021724855044e-19)),
        );
        let t5 = i64xn::shr(to_bits(t4), 52);
        let t6 = i64xn::or(t5, to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = add(mul(t7, splat(0.3333333333333333)), splat(6755399441055744.0));
        let n = sub(t8, splat(6755399441055744.0));
        let t9 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t10 = i64xn::shl(to_bits(t9), 52);
        let m = mul(t4, from_bits(t10));
        let t11 = sub(m, splat(0.5));
        let t12 = add(mul(t11, splat(8.570571899414063)), splat(2.0));
        let index = i64xn::shr(to_bits(t12), 48);
        let cbrt = &tables::CBRT_F64_64_E2D7B2.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let t13 = mul(column(four, 3), t11);
        let p = add(t13, column(four, 2));
        let p1 = add(mul(p, t11), column(four, 1));
        let base = column(four, 0);
        let t14 = add(mul(t11, p1), base);
        let t15 = to_bits(add(n, splat(6755399441056767.0)));
        let t16 = from_bits(i64xn::shl(t15, 52));
        let t17 = mul(
            mul(t14, t16),
            select(t3, splat(4.76837158203125e-7), splat(2097152.0)),
        );
        [select(t2, t17, x)]
    }
}

pub struct F32CbrtFastRare2;
impl Body<1, 1> for F32CbrtFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = i32xn::shr(to_bits(t4), 23);
        let t6 = i32xn::or(t5, to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = add(mul(t7, splat(0.33333334)), splat(12582912.0));
        let n = sub(t8, splat(12582912.0));
        let t9 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t10 = i32xn::shl(to_bits(t9), 23);
        let m = mul(t4, from_bits(t10));
        let t11 = sub(m, splat(0.5));
        let t12 = add(mul(t11, splat(8.570572)), splat(2.0));
        let index = i32xn::shr(to_bits(t12), 20);
        let cbrt = &tables::CBRT_F32_32_0FF645.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t11, column(four, 0));
        let four1 = four_columns(row, 4);
        let t13 = mul(column(four1, 0), r);
        let p = add(t13, column(four, 3));
        let p1 = add(mul(p, r), column(four, 2));
        let base = column(four, 1);
        let t14 = add(mul(r, p1), base);
        let t15 = to_bits(add(n, splat(12583039.0)));
        let t16 = from_bits(i32xn::shl(t15, 23));
        let t17 = mul(mul(t14, t16), select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t17, x)]
    }
}

pub struct F64CbrtRare4;
impl Body<1, 1> for F64CbrtRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(
            x,
            select(t3, splat(9.223372036854776e18), splat(1.0842021724855044e-19)),
        );
        let t5 = i64xn::shr(to_bits(t4), 52);
        let t6 = i64xn::or(t5, to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = add(mul(t7, splat(0.3333333333333333)), splat(6755399441055744.0));
        let n = sub(t8, splat(6755399441055744.0));
        let t9 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t10 = i64xn::shl(to_bits(t9), 52);
        let m = mul(t4, from_bits(t10));
        let t11 = sub(m, splat(0.5));
        let t12 = add(mul(t11, splat(8.570571899414063)), splat(2.0));
        let index = i64xn::shr(to_bits(t12), 46);
        let cbrt = &tables::CBRT_F64_256_076086.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t11, column(four, 0));
        let four1 = four_columns(row, 4);
        let t13 = mul(column(four1, 3), r);
        let p = add(t13, column(four1, 2));
        let p1 = add(mul(p, r), column(four1, 1));
        let p2 = add(mul(p1, r), column(four1, 0));
        let p3 = add(mul(p2, r), column(four, 3));
        let p4 = add(mul(p3, r), column(four, 2));
        let base = column(four, 1);
        let t14 = add(mul(r, p4), base);
        let t15 = to_bits(add(n, splat(6755399441056767.0)));
        let t16 = from_bits(i64xn::shl(t15, 52));
        let t17 = mul(
            mul(t14, t16),
            select(t3, splat(4.76837158203125e-7), splat(2097152.0)),
        );
        [select(t2, t17, x)]
    }
}

pub struct F64CbrtFastRare6;
impl Body<1, 1> for F64CbrtFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = lt(abs(x), splat(f64::INFINITY));
        let t2 = i64xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(
            x,
            select(t3, splat(9.223372036854776e18), splat(1.0842021724855044e-19)),
        );
        let t5 = i64xn::shr(to_bits(t4), 52);
        let t6 = i64xn::or(t5, to_bits(splat(4503599627370496.0)));
        let t7 = sub(from_bits(t6), splat(4503599627371519.0));
        let t8 = add(mul(t7, splat(0.3333333333333333)), splat(6755399441055744.0));
        let n = sub(t8, splat(6755399441055744.0));
        let t9 = add(mul(n, splat(-3.0)), splat(6755399441056767.0));
        let t10 = i64xn::shl(to_bits(t9), 52);
        let m = mul(t4, from_bits(t10));
        let t11 = sub(m, splat(0.5));
        let t12 = add(mul(t11, splat(8.570571899414063)), splat(2.0));
        let index = i64xn::shr(to_bits(t12), 46);
        let cbrt = &tables::CBRT_F64_256_5573F2.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let r = sub(t11, column(four, 0));
        let four1 = four_columns(row, 4);
        let t13 = mul(column(four1, 2), r);
        let p = add(t13, column(four1, 1));
        let p1 = add(mul(p, r), column(four1, 0));
        let p2 = add(mul(p1, r), column(four, 3));
        let p3 = add(mul(p2, r), column(four, 2));
        let base = column(four, 1);
        let t14 = add(mul(r, p3), base);
        let t15 = to_bits(add(n, splat(6755399441056767.0)));
        let t16 = from_bits(i64xn::shl(t15, 52));
        let t17 = mul(
            mul(t14, t16),
            select(t3, splat(4.76837158203125e-7), splat(2097152.0)),
        );
        [select(t2, t17, x)]
    }
}

pub struct F16CbrtRare8;
impl Body<1, 1> for F16CbrtRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = lt(abs(x), splat(f32::INFINITY));
        let t2 = i32xn::both(lt(splat(0.0), x), t1);
        let t3 = lt(x, splat(1.0));
        let t4 = mul(x, select(t3, splat(9.223372e18), splat(1.0842022e-19)));
        let t5 = i32xn::shr(to_bits(t4), 23);
        let t6 = i32xn::or(t5, to_bits(splat(8388608.0)));
        let t7 = sub(from_bits(t6), splat(8388735.0));
        let t8 = add(mul(t7, splat(0.33333334)), splat(12582912.0));
        let n = sub(t8, splat(12582912.0));
        let t9 = add(mul(n, splat(-3.0)), splat(12583039.0));
        let t10 = i32xn::shl(to_bits(t9), 23);
        let m = mul(t4, from_bits(t10));
        let t11 = sub(m, splat(0.5));
        let t12 = add(mul(t11, splat(8.570572)), splat(2.0));
        let index = i32xn::shr(to_bits(t12), 20);
        let cbrt = &tables::CBRT_F32_32_F3D91F.0;
        let row = rows(cbrt, index);
        let four = four_columns(row, 0);
        let t13 = mul(column(four, 2), t11);
        let p = add(t13, column(four, 1));
        let base = column(four, 0);
        let t14 = add(mul(t11, p), base);
        let t15 = to_bits(add(n, splat(12583039.0)));
        let t16 = from_bits(i32xn::shl(t15, 23));
        let t17 = mul(mul(t14, t16), select(t3, splat(4.7683716e-7), splat(2097152.0)));
        [select(t2, t17, x)]
    }
}
