// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/sin.rs
//   templates/map/variants.rs.tera

pub struct F32CosPi;
impl Body<1, 1> for F32CosPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(1572864.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t2 = lookup(&sin[0], index);
        let t3 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.5));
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
            slow_path(F32CosPiRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [add(t13, splat(0.0))]
    }
}

pub const F32_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosPi x 4 -> f32; f32_cos_pi_neon_x4(Slice<f32>)),
];

pub struct F32CosPiFast;
impl Body<1, 1> for F32CosPiFast {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(fma(t1, splat(1.0), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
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
            slow_path(F32CosPiFastRare2, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [select(eq(x, splat(0.0)), splat(1.0), add(t10, splat(0.0)))]
    }
}

pub const F32_COS_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32CosPiFast x 4 -> f32; f32_cos_pi_fast_neon_x4(Slice<f32>)),
];

pub struct F64CosPi;
impl Body<1, 1> for F64CosPi {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = fma(t1, splat(1.0), splat(52776558133248.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_937023.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t2 = column(four, 0);
        let t3 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.5));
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
            slow_path(F64CosPiRare4, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t11
        };
        [add(t13, splat(0.0))]
    }
}

pub const F64_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosPi x 2 -> f64; f64_cos_pi_neon_x2(Slice<f64>)),
];

pub struct F64CosPiFast;
impl Body<1, 1> for F64CosPiFast {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(x);
        let shifted = add(fma(t1, splat(1.0), splat(0.5)), splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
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
            slow_path(F64CosPiFastRare6, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t8
        };
        [select(eq(x, splat(0.0)), splat(1.0), add(t10, splat(0.0)))]
    }
}

pub const F64_COS_PI_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64CosPiFast x 4 -> f64; f64_cos_pi_fast_neon_x4(Slice<f64>)),
];

pub struct F16CosPi;
impl Body<1, 1> for F16CosPi {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(x);
        let shifted = add(fma(t1, splat(1.0), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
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
            slow_path(F16CosPiRare8, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [add(t9, splat(0.0))]
    }
}

pub const F16_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16CosPi x 4 -> f16; f16_cos_pi_neon_x4(Slice<f16>)),
];

pub const BF16_COS_PI: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16CosPi x 4 -> bf16; bf16_cos_pi_neon_x4(Slice<bf16>)),
];

pub struct F32CosPiRare0;
impl Body<1, 1> for F32CosPiRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(1572864.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F32_8_45ECD6.0;
        let t3 = lookup(&sin[0], index);
        let t4 = lookup(&sin[2], index);
        let n = sub(shifted, splat(1572864.5));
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

pub struct F32CosPiFastRare2;
impl Body<1, 1> for F32CosPiFastRare2 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(fma(t2, splat(1.0), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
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

pub struct F64CosPiRare4;
impl Body<1, 1> for F64CosPiRare4 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = fma(t2, splat(1.0), splat(52776558133248.5));
        let index = to_bits(shifted);
        let sin = &tables::SIN_F64_128_937023.0;
        let row = rows(sin, index);
        let four = four_columns(row, 0);
        let t3 = column(four, 0);
        let t4 = column(four, 2);
        let n = sub(shifted, splat(52776558133248.5));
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

pub struct F64CosPiFastRare6;
impl Body<1, 1> for F64CosPiFastRare6 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(fma(t2, splat(1.0), splat(0.5)), splat(6755399441055744.0));
        let n = sub(sub(shifted, splat(6755399441055744.0)), splat(0.5));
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

pub struct F16CosPiRare8;
impl Body<1, 1> for F16CosPiRare8 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = floor(mul(x, splat(0.5)));
        let t2 = sub(x, mul(t1, splat(2.0)));
        let shifted = add(fma(t2, splat(1.0), splat(0.5)), splat(12582912.0));
        let n = sub(sub(shifted, splat(12582912.0)), splat(0.5));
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
