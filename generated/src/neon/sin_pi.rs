// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32SinPi;
impl Body<1, 1> for F32SinPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(1572864.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t2 = lookup(&sin[0], index);
        let t3 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = fma(splat(0.8106766), square, splat(-1.6449327));
        let t4 = mul(mul(r, square), p);
        let p1 = fma(splat(4.051262), square, splat(-4.934793));
        let t5 = fma(t2, mul(square, p1), lookup(&sin[1], index));
        let t6 = fma(r, lookup(&sin[3], index), t5);
        let t7 = fma(t3, r, fma(t3, t4, t6));
        let t8 = to_bits(add(t2, t7));
        let t9 = from_bits(i32xn::shl(index, 28));
        let t10 = i32xn::and(to_bits(t9), i32xn::splat(0x80000000));
        let t11 = from_bits(i32xn::xor(t8, t10));
        let t12 = i32xn::not(lt(t1, splat(32768.0)));
        let t13 = if i32xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [t1]);
            slow_path(F32SinPiRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t14 = to_bits(add(t13, splat(0.0)));
        let t15 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t14, t15))]
    }
}

pub const F32_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinPi x 4 -> f32; f32_sin_pi_neon_x4(Slice<f32>)),
];

pub struct F32SinPiFast;
impl Body<1, 1> for F32SinPiFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = fma(splat(0.077555165), square, splat(-0.5982537));
        let p1 = fma(p, square, splat(2.550075));
        let p2 = fma(p1, square, splat(-5.1677103));
        let t2 = mul(mul(r, square), p2);
        let t3 = max(splat(-1.0), fma(r, splat(3.1415927), t2));
        let t4 = to_bits(min(splat(1.0), t3));
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(t4, i32xn::and(t6, i32xn::splat(0x80000000)));
        let t8 = from_bits(t7);
        let t9 = i32xn::not(lt(t1, splat(32768.0)));
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F32SinPiFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = to_bits(add(t10, splat(0.0)));
        let t12 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t11, t12))]
    }
}

pub const F32_SIN_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32SinPiFast x 4 -> f32; f32_sin_pi_fast_neon_x4(Slice<f32>)),
];

pub struct F64SinPi;
impl Body<1, 1> for F64SinPi {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(52776558133248.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_937023.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = fma(splat(0.8117383567479813), square, splat(-1.6449340668289416));
        let t4 = mul(mul(r, square), p);
        let p1 = fma(splat(-1.3352539846399814), square, splat(4.05871212631826));
        let p2 = fma(p1, square, splat(-4.934802200544679));
        let t5 = fma(t2, mul(square, p2), column(four, 1));
        let t6 = fma(r, column(four, 3), t5);
        let t7 = fma(t3, r, fma(t3, t4, t6));
        let t8 = to_bits(add(t2, t7));
        let t9 = from_bits(i64xn::shl(index, 56));
        let t10 = i64xn::and(to_bits(t9), i64xn::splat(0x8000000000000000));
        let t11 = from_bits(i64xn::xor(t8, t10));
        let t12 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t13 = if i64xn::any::<N>(t12) {
            let mut slow: (_, _, [V<N>; _]) = (t11, t12, [t1]);
            slow_path(F64SinPiRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        let t14 = to_bits(add(t13, splat(0.0)));
        let t15 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t14, t15))]
    }
}

pub const F64_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinPi x 2 -> f64; f64_sin_pi_neon_x2(Slice<f64>)),
];

pub struct F64SinPiFast;
impl Body<1, 1> for F64SinPiFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = fma(splat(7.67389610812753e-7), square, splat(-2.190117378357753e-5));
        let p1 = fma(p, square, splat(0.0004662989057104119));
        let p2 = fma(p1, square, splat(-0.007370430321888813));
        let p3 = fma(p2, square, splat(0.08214588655281785));
        let p4 = fma(p3, square, splat(-0.599264529317766));
        let p5 = fma(p4, square, splat(2.550164039877269));
        let p6 = fma(p5, square, splat(-5.167712780049969));
        let t2 = mul(mul(r, square), p6);
        let t3 = max(splat(-1.0), fma(r, splat(3.141592653589793), t2));
        let t4 = to_bits(min(splat(1.0), t3));
        let t5 = i64xn::shl(to_bits(shifted), 63);
        let t6 = to_bits(from_bits(t5));
        let t7 = i64xn::xor(t4, i64xn::and(t6, i64xn::splat(0x8000000000000000)));
        let t8 = from_bits(t7);
        let t9 = i64xn::not(lt(t1, splat(1073741824.0)));
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t8, t9, [t1]);
            slow_path(F64SinPiFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        let t11 = to_bits(add(t10, splat(0.0)));
        let t12 = i64xn::and(to_bits(x), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t11, t12))]
    }
}

pub const F64_SIN_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64SinPiFast x 4 -> f64; f64_sin_pi_fast_neon_x4(Slice<f64>)),
];

pub struct F16SinPi;
impl Body<1, 1> for F16SinPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t1, n);
        let square = mul(r, r);
        let p = fma(splat(-0.5598821), square, splat(2.544287));
        let p1 = fma(p, square, splat(-5.1674576));
        let t2 = mul(mul(r, square), p1);
        let t3 = to_bits(fma(r, splat(3.1415927), t2));
        let t4 = i32xn::shl(to_bits(shifted), 31);
        let t5 = to_bits(from_bits(t4));
        let t6 = i32xn::xor(t3, i32xn::and(t5, i32xn::splat(0x80000000)));
        let t7 = from_bits(t6);
        let t8 = i32xn::not(lt(t1, splat(32768.0)));
        let t9 = if i32xn::any::<N>(t8) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t8, [t1]);
            slow_path(F16SinPiRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        let t10 = to_bits(add(t9, splat(0.0)));
        let t11 = i32xn::and(to_bits(x), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t10, t11))]
    }
}

pub const F16_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16SinPi x 4 -> f16; f16_sin_pi_neon_x4(Slice<f16>)),
];

pub const BF16_SIN_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16SinPi x 4 -> bf16; bf16_sin_pi_neon_x4(Slice<bf16>)),
];

pub struct F32SinPiRare0;
impl Body<1, 1> for F32SinPiRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(1572864.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t3 = lookup(&sin[0], index);
        let t4 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = fma(splat(0.8106766), square, splat(-1.6449327));
        let t5 = mul(mul(r, square), p);
        let p1 = fma(splat(4.051262), square, splat(-4.934793));
        let t6 = fma(t3, mul(square, p1), lookup(&sin[1], index));
        let t7 = fma(r, lookup(&sin[3], index), t6);
        let t8 = fma(t4, r, fma(t4, t5, t7));
        let t9 = to_bits(add(t3, t8));
        let t10 = from_bits(i32xn::shl(index, 28));
        let t11 = i32xn::and(to_bits(t10), i32xn::splat(0x80000000));
        [from_bits(i32xn::xor(t9, t11))]
    }
}

pub struct F32SinPiFastRare2;
impl Body<1, 1> for F32SinPiFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = fma(splat(0.077555165), square, splat(-0.5982537));
        let p1 = fma(p, square, splat(2.550075));
        let p2 = fma(p1, square, splat(-5.1677103));
        let t3 = mul(mul(r, square), p2);
        let t4 = max(splat(-1.0), fma(r, splat(3.1415927), t3));
        let t5 = to_bits(min(splat(1.0), t4));
        let t6 = i32xn::shl(to_bits(shifted), 31);
        let t7 = to_bits(from_bits(t6));
        let t8 = i32xn::xor(t5, i32xn::and(t7, i32xn::splat(0x80000000)));
        [from_bits(t8)]
    }
}

pub struct F64SinPiRare4;
impl Body<1, 1> for F64SinPiRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(52776558133248.0));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_937023.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = fma(splat(0.8117383567479813), square, splat(-1.6449340668289416));
        let t5 = mul(mul(r, square), p);
        let p1 = fma(splat(-1.3352539846399814), square, splat(4.05871212631826));
        let p2 = fma(p1, square, splat(-4.934802200544679));
        let t6 = fma(t3, mul(square, p2), column(four, 1));
        let t7 = fma(r, column(four, 3), t6);
        let t8 = fma(t4, r, fma(t4, t5, t7));
        let t9 = to_bits(add(t3, t8));
        let t10 = from_bits(i64xn::shl(index, 56));
        let t11 = i64xn::and(to_bits(t10), i64xn::splat(0x8000000000000000));
        [from_bits(i64xn::xor(t9, t11))]
    }
}

pub struct F64SinPiFastRare6;
impl Body<1, 1> for F64SinPiFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(6755399441055744.0));
        let n = sub(shifted, splat(6755399441055744.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = fma(splat(7.67389610812753e-7), square, splat(-2.190117378357753e-5));
        let p1 = fma(p, square, splat(0.0004662989057104119));
        let p2 = fma(p1, square, splat(-0.007370430321888813));
        let p3 = fma(p2, square, splat(0.08214588655281785));
        let p4 = fma(p3, square, splat(-0.599264529317766));
        let p5 = fma(p4, square, splat(2.550164039877269));
        let p6 = fma(p5, square, splat(-5.167712780049969));
        let t3 = mul(mul(r, square), p6);
        let t4 = max(splat(-1.0), fma(r, splat(3.141592653589793), t3));
        let t5 = to_bits(min(splat(1.0), t4));
        let t6 = i64xn::shl(to_bits(shifted), 63);
        let t7 = to_bits(from_bits(t6));
        let t8 = i64xn::xor(t5, i64xn::and(t7, i64xn::splat(0x8000000000000000)));
        [from_bits(t8)]
    }
}

pub struct F16SinPiRare8;
impl Body<1, 1> for F16SinPiRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let r = sub(t2, n);
        let square = mul(r, r);
        let p = fma(splat(-0.5598821), square, splat(2.544287));
        let p1 = fma(p, square, splat(-5.1674576));
        let t3 = mul(mul(r, square), p1);
        let t4 = to_bits(fma(r, splat(3.1415927), t3));
        let t5 = i32xn::shl(to_bits(shifted), 31);
        let t6 = to_bits(from_bits(t5));
        let t7 = i32xn::xor(t4, i32xn::and(t6, i32xn::splat(0x80000000)));
        [from_bits(t7)]
    }
}
