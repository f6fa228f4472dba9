// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfinv.rs
//   templates/map/variants.rs.tera

pub struct F32Erfinv;
impl Body<1, 1> for F32Erfinv {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(a, splat(1.8446744e19));
        let hi = mul(a, a);
        let t2 = neg(hi);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i32xn::or(i32xn::shr(t3, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let t5 = i32xn::or(i32xn::and(t3, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t5);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t6 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi1), t2);
        let lo1 = fma(a, a, t2);
        let t7 = add(lo, neg(lo1));
        let t8 = add(neg(k), splat(12583039.0));
        let t9 = i32xn::shl(to_bits(t8), 23);
        let t10 = mul(t7, from_bits(t9));
        let t11 = fma(t10, inverse, r);
        let p = fma(splat(-0.15311202), t11, splat(0.20151222));
        let p1 = fma(p, t11, splat(-0.25013673));
        let p2 = fma(p1, t11, splat(0.33332947));
        let p3 = fma(p2, t11, splat(-0.49999976));
        let t12 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r, fma(t10, inverse, t13));
        let t15 = neg(t14);
        let t16 = fma(add(t6, t15), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t16), 22);
        let erfinv = &tables::ERFINV_F32_8_47FA80.0;
        let t17 = sub(t6, lookup(&erfinv[0], index1));
        let r1 = add(t17, t15);
        let t18 = lookup(&erfinv[2], index1);
        let t19 = lookup(&erfinv[1], index1);
        let hi2 = fma(r1, t18, t19);
        let square = mul(r1, r1);
        let p4 = fma(lookup(&erfinv[6], index1), r1, lookup(&erfinv[5], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[4], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[3], index1));
        let lo2 = fma(r1, t18, sub(t19, hi2));
        let t20 = mul(t1, fma(square, p6, lo2));
        let t21 = mul(fma(t1, hi2, t20), splat(5.421011e-20));
        let t22 = i32xn::not(lt(a, splat(1.0)));
        let t23 = if i32xn::any::<N>(t22) {
            let mut slow: (_, _, [V<N>; _]) = (t21, t22, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t21
        };
        let t24 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t25 = i32xn::xor(to_bits(t23), t24);
        [from_bits(t25)]
    }
}

pub const F32_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Erfinv x 4 -> f32; f32_erfinv_neon_x4(Slice<f32>)),
];

pub struct F32ErfinvFast;
impl Body<1, 1> for F32ErfinvFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let t2 = to_bits(t1);
        let t3 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t3), splat(8388735.0));
        let t4 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t4);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_EFF012.0;
        let whole = fma(k, splat(0.69314575), lookup(&log[1], index));
        let t5 = neg(whole);
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(0.18752714), r, splat(-0.25160566));
        let p1 = fma(p, r, splat(0.33341795));
        let p2 = fma(p1, r, splat(-0.49999672));
        let t6 = fma(k, splat(1.4286068e-6), lookup(&log[2], index));
        let t7 = fma(r, fma(r, p2, splat(1.0)), t6);
        let t8 = neg(t7);
        let t9 = fma(add(t5, t8), splat(1.8516667), splat(2.0));
        let index1 = i32xn::shr(to_bits(t9), 22);
        let erfinv = &tables::ERFINV_F32_8_47FA80.0;
        let base = lookup(&erfinv[1], index1);
        let t10 = sub(t5, lookup(&erfinv[0], index1));
        let r1 = add(t10, t8);
        let p3 = fma(lookup(&erfinv[6], index1), r1, lookup(&erfinv[5], index1));
        let p4 = fma(p3, r1, lookup(&erfinv[4], index1));
        let p5 = fma(p4, r1, lookup(&erfinv[3], index1));
        let p6 = fma(p5, r1, lookup(&erfinv[2], index1));
        let t11 = add(base, mul(r1, p6));
        let t12 = mul(t11, a);
        let t13 = i32xn::not(lt(a, splat(1.0)));
        let t14 = if i32xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t16 = i32xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F32_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32ErfinvFast x 4 -> f32; f32_erfinv_fast_neon_x4(Slice<f32>)),
];

pub struct F64Erfinv;
impl Body<1, 1> for F64Erfinv {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(a, splat(3.402823669209385e38));
        let hi = mul(a, a);
        let t2 = neg(hi);
        let hi1 = add(splat(1.0), t2);
        let t3 = to_bits(hi1);
        let t4 = i64xn::or(i64xn::shr(t3, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t4), splat(4503599627371519.0));
        let t5 = i64xn::or(
            i64xn::and(t3, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t5);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t6 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let lo = add(sub(splat(1.0), hi1), t2);
        let lo1 = fma(a, a, t2);
        let t7 = add(lo, neg(lo1));
        let t8 = add(neg(k), splat(6755399441056767.0));
        let t9 = i64xn::shl(to_bits(t8), 52);
        let t10 = mul(t7, from_bits(t9));
        let t11 = fma(t10, inverse, r);
        let p = fma(splat(-0.16621844811262776), t11, splat(0.20000174168679233));
        let p1 = fma(p, t11, splat(-0.2500000044802026));
        let p2 = fma(p1, t11, splat(0.33333333332815224));
        let p3 = fma(p2, t11, splat(-0.499999999999992));
        let t12 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t13 = fma(mul(t11, t11), p3, t12);
        let t14 = add(r, fma(t10, inverse, t13));
        let t15 = neg(t14);
        let t16 = fma(add(t6, t15), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t16), 46);
        let erfinv = &tables::ERFINV_F64_256_4AC6E7.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t17 = sub(t6, column(four1, 0));
        let r1 = add(t17, t15);
        let four2 = four_columns(row1, 4);
        let p4 = fma(column(four2, 3), r1, column(four2, 2));
        let p5 = fma(p4, r1, column(four2, 1));
        let p6 = fma(p5, r1, column(four2, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let t18 = mul(t1, mul(r1, p8));
        let t19 = mul(fma(t1, base, t18), splat(2.938735877055719e-39));
        let t20 = i64xn::not(lt(a, splat(1.0)));
        let t21 = if i64xn::any::<N>(t20) {
            let mut slow: (_, _, [V<N>; _]) = (t19, t20, [a]);
            slow_path(F64ErfinvRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t19
        };
        let t22 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t23 = i64xn::xor(to_bits(t21), t22);
        [from_bits(t23)]
    }
}

pub const F64_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Erfinv x 2 -> f64; f64_erfinv_neon_x2(Slice<f64>)),
];

pub struct F64ErfinvFast;
impl Body<1, 1> for F64ErfinvFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let t2 = to_bits(t1);
        let t3 = i64xn::or(i64xn::shr(t2, 52), to_bits(splat(4503599627370496.0)));
        let k = sub(from_bits(t3), splat(4503599627371519.0));
        let t4 = i64xn::or(
            i64xn::and(t2, i64xn::splat(0xfffffffffffff)),
            to_bits(splat(1.0)),
        );
        let m = from_bits(t4);
        let index = i64xn::shr(to_bits(m), 44);
        let log = &tables::LOG_F64_256_11E63F.0;
        let row = rows(log, index);
        let four = four_columns(row, 0);
        let whole = fma(k, splat(0.6931471805598903), column(four, 1));
        let t5 = neg(whole);
        let inverse = column(four, 0);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.16621844811262776), r, splat(0.20000174168679233));
        let p1 = fma(p, r, splat(-0.2500000044802026));
        let p2 = fma(p1, r, splat(0.33333333332815224));
        let p3 = fma(p2, r, splat(-0.499999999999992));
        let t6 = fma(k, splat(5.497923018708371e-14), column(four, 2));
        let t7 = fma(r, fma(r, p3, splat(1.0)), t6);
        let t8 = neg(t7);
        let t9 = fma(add(t5, t8), splat(0.8151358962059021), splat(2.0));
        let index1 = i64xn::shr(to_bits(t9), 46);
        let erfinv = &tables::ERFINV_F64_256_4AC6E7.0;
        let row1 = rows(erfinv, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let t10 = sub(t5, column(four1, 0));
        let r1 = add(t10, t8);
        let four2 = four_columns(row1, 4);
        let p4 = fma(column(four2, 3), r1, column(four2, 2));
        let p5 = fma(p4, r1, column(four2, 1));
        let p6 = fma(p5, r1, column(four2, 0));
        let p7 = fma(p6, r1, column(four1, 3));
        let p8 = fma(p7, r1, column(four1, 2));
        let t11 = add(base, mul(r1, p8));
        let t12 = mul(t11, a);
        let t13 = i64xn::not(lt(a, splat(1.0)));
        let t14 = if i64xn::any::<N>(t13) {
            let mut slow: (_, _, [V<N>; _]) = (t12, t13, [a]);
            slow_path(F64ErfinvRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t12
        };
        let t15 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        let t16 = i64xn::xor(to_bits(t14), t15);
        [from_bits(t16)]
    }
}

pub const F64_ERFINV_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64ErfinvFast x 2 -> f64; f64_erfinv_fast_neon_x2(Slice<f64>)),
];

pub struct F16Erfinv;
impl Body<1, 1> for F16Erfinv {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = abs(x);
        let t1 = mul(sub(splat(1.0), a), add(splat(1.0), a));
        let t2 = to_bits(t1);
        let t3 = i32xn::or(i32xn::and(t2, i32xn::splat(0x7fffff)), to_bits(splat(1.0)));
        let m = from_bits(t3);
        let index = i32xn::shr(to_bits(m), 20);
        let log = &tables::LOG_F32_8_4E4BDF.0;
        let inverse = lookup(&log[0], index);
        let r = fma(m, inverse, splat(-1.0));
        let p = fma(splat(-0.23684812), r, splat(0.33479548));
        let p1 = fma(p, r, splat(-0.50006264));
        let t4 = i32xn::or(i32xn::shr(t2, 23), to_bits(splat(8388608.0)));
        let k = sub(from_bits(t4), splat(8388735.0));
        let whole = fma(k, splat(0.6931472), lookup(&log[1], index));
        let t5 = fma(r, fma(r, p1, splat(1.0)), whole);
        let t6 = neg(t5);
        let t7 = to_bits(fma(t6, splat(1.8516667), splat(2.0)));
        let index1 = i32xn::shr(t7, 22);
        let erfinv = &tables::ERFINV_F32_8_FFF0D9.0;
        let p2 = fma(lookup(&erfinv[4], index1), t6, lookup(&erfinv[3], index1));
        let p3 = fma(p2, t6, lookup(&erfinv[2], index1));
        let p4 = fma(p3, t6, lookup(&erfinv[1], index1));
        let base = lookup(&erfinv[0], index1);
        let t8 = mul(fma(t6, p4, base), a);
        let t9 = i32xn::not(lt(a, splat(1.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [a]);
            slow_path(F32ErfinvRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        let t12 = i32xn::xor(to_bits(t10), t11);
        [from_bits(t12)]
    }
}

pub const F16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Erfinv x 4 -> f16; f16_erfinv_neon_x4(Slice<f16>)),
];

pub const BF16_ERFINV: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Erfinv x 4 -> bf16; bf16_erfinv_neon_x4(Slice<bf16>)),
];

pub struct F32ErfinvRare0;
impl Body<1, 1> for F32ErfinvRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        [select(eq(x, splat(1.0)), splat(f32::INFINITY), splat(f32::NAN))]
    }
}

pub struct F64ErfinvRare3;
impl Body<1, 1> for F64ErfinvRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        [select(eq(x, splat(1.0)), splat(f64::INFINITY), splat(f64::NAN))]
    }
}
