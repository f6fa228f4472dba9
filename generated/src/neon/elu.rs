// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/elu.rs
//   templates/map/variants.rs.tera

pub struct F32Elu;
impl Body<2, 1> for F32Elu {
    type Lanes = f32xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let t4 = fma(n, splat(-0.6931472), t1);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t4, hi);
        let lo = fma(head, t4, sub(hi, hi1));
        let p = fma(splat(0.041667946), t4, splat(0.16667986));
        let p1 = fma(p, t4, splat(0.5));
        let t5 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t6 = fma(t4, fma(t4, p1, t5), t5);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t7 = add(lo, fma(head, t6, lo1));
        let t8 = fma(alpha, hi1, mul(alpha, t7));
        let t9 = select(lt(x, splat(0.0)), t8, x);
        let t10 = to_bits(abs(alpha));
        let t11 = i32xn::lt(
            i32xn::add(t10, i32xn::splat(0x31800000)),
            i32xn::splat(0x62000000),
        );
        let t12 = if i32xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t11, [x, alpha]);
            slow_path(F32EluRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t12]
    }
}

pub const F32_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Elu x 2 -> f32; f32_elu_neon_x2(Slice<f32>, Scalar<f32>)),
];

pub struct F32EluFast;
impl Body<2, 1> for F32EluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let t4 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t5 = add(fma(n, splat(-0.6931472), t1), t4);
        let p = fma(splat(0.041667946), t5, splat(0.16667986));
        let p1 = fma(p, t5, splat(0.5));
        let t6 = fma(mul(t5, t5), p1, t5);
        let t7 = fma(head, t6, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t7), x)]
    }
}

pub const F32_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32EluFast x 2 -> f32; f32_elu_fast_neon_x2(Slice<f32>, Scalar<f32>)),
];

pub struct F64Elu;
impl Body<2, 1> for F64Elu {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 45));
        let head = from_bits(t3);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = fma(n, splat(-0.6931471805599453), t1);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t4, hi);
        let lo = fma(head, t4, sub(hi, hi1));
        let p = fma(splat(0.00833333372214694), t4, splat(0.04166667964799768));
        let p1 = fma(p, t4, splat(0.16666666666667243));
        let p2 = fma(p1, t4, splat(0.49999999999997574));
        let t5 = fma(n, splat(-2.3190468138462996e-17), column(four, 1));
        let t6 = fma(t4, fma(t4, p2, t5), t5);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t7 = add(lo, fma(head, t6, lo1));
        let t8 = fma(alpha, hi1, mul(alpha, t7));
        let t9 = select(lt(x, splat(0.0)), t8, x);
        let t10 = to_bits(abs(alpha));
        let t11 = i64xn::lt(
            i64xn::add(t10, i64xn::splat(0x3e30000000000000)),
            i64xn::splat(0x7c40000000000000),
        );
        let t12 = if i64xn::any::<N>(t11) {
            let mut slow: (_, _, [V<N>; _]) = (t9, t11, [x, alpha]);
            slow_path(F64EluRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t9
        };
        [t12]
    }
}

pub const F64_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Elu x 4 -> f64; f64_elu_neon_x4(Slice<f64>, Scalar<f64>)),
];

pub struct F64EluFast;
impl Body<2, 1> for F64EluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(6755399441055744.0));
        let t2 = i64xn::shl(to_bits(shifted), 52);
        let t3 = i64xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(6755399441055744.0));
        let r = fma(
            n,
            splat(-2.3190468138462996e-17),
            fma(n, splat(-0.6931471805599453), t1),
        );
        let p = fma(splat(2.5043819800752726e-8), r, splat(2.7627421909992715e-7));
        let p1 = fma(p, r, splat(2.755744017214195e-6));
        let p2 = fma(p1, r, splat(2.4801502057839216e-5));
        let p3 = fma(p2, r, splat(0.00019841269682207557));
        let p4 = fma(p3, r, splat(0.0013888888933939628));
        let p5 = fma(p4, r, splat(0.008333333333405687));
        let p6 = fma(p5, r, splat(0.04166666666657083));
        let p7 = fma(p6, r, splat(0.16666666666666569));
        let p8 = fma(p7, r, splat(0.5000000000000006));
        let t4 = fma(mul(r, r), p8, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t5), x)]
    }
}

pub const F64_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64EluFast x 8 -> f64; f64_elu_fast_neon_x8(Slice<f64>, Scalar<f64>)),
];

pub struct F16Elu;
impl Body<2, 1> for F16Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t4 = fma(mul(r, r), p2, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t5), x)]
    }
}

pub const F16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Elu x 8 -> f16; f16_elu_neon_x8(Slice<f16>, Scalar<f32>)),
];

pub const BF16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Elu x 4 -> bf16; bf16_elu_neon_x4(Slice<bf16>, Scalar<f32>)),
];

pub struct F32EluRare0;
impl Body<2, 1> for F32EluRare0 {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(y);
        let t2 = i32xn::both(lt(splat(0.0), t1), lt(t1, splat(f32::INFINITY)));
        let t3 = lt(t1, splat(9.223372e18));
        let t4 = mul(y, select(t3, splat(1.8446744e19), splat(0.5)));
        let t5 = max(splat(-18.0), x);
        let shifted = fma(t5, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t6 = to_bits(lookup(&exp[0], index));
        let t7 = i32xn::add(t6, i32xn::shl(index, 20));
        let head = from_bits(t7);
        let n = sub(shifted, splat(1572864.0));
        let t8 = fma(n, splat(-0.6931472), t5);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t8, hi);
        let lo = fma(head, t8, sub(hi, hi1));
        let p = fma(splat(0.041667946), t8, splat(0.16667986));
        let p1 = fma(p, t8, splat(0.5));
        let t9 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t10 = fma(t8, fma(t8, p1, t9), t9);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t11 = add(lo, fma(head, t10, lo1));
        let t12 = fma(t4, hi1, mul(t4, t11));
        let t13 = mul(t12, select(t3, splat(5.421011e-20), splat(2.0)));
        let t14 = to_bits(abs(t13));
        let t15 = neg(y);
        let t16 = i32xn::and(to_bits(t15), i32xn::splat(0x80000000));
        let t17 = from_bits(i32xn::xor(t14, t16));
        [select(lt(x, splat(0.0)), select(t2, t17, t15), x)]
    }
}

pub struct F64EluRare3;
impl Body<2, 1> for F64EluRare3 {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, y]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(y);
        let t2 = i64xn::both(lt(splat(0.0), t1), lt(t1, splat(f64::INFINITY)));
        let t3 = lt(t1, splat(1.7014118346046923e38));
        let t4 = mul(y, select(t3, splat(3.402823669209385e38), splat(0.5)));
        let t5 = max(splat(-38.0), x);
        let shifted = fma(t5, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t6 = to_bits(column(four, 0));
        let t7 = i64xn::add(t6, i64xn::shl(index, 45));
        let head = from_bits(t7);
        let n = sub(shifted, splat(52776558133248.0));
        let t8 = fma(n, splat(-0.6931471805599453), t5);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t8, hi);
        let lo = fma(head, t8, sub(hi, hi1));
        let p = fma(splat(0.00833333372214694), t8, splat(0.04166667964799768));
        let p1 = fma(p, t8, splat(0.16666666666667243));
        let p2 = fma(p1, t8, splat(0.49999999999997574));
        let t9 = fma(n, splat(-2.3190468138462996e-17), column(four, 1));
        let t10 = fma(t8, fma(t8, p2, t9), t9);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t11 = add(lo, fma(head, t10, lo1));
        let t12 = fma(t4, hi1, mul(t4, t11));
        let t13 = mul(t12, select(t3, splat(2.938735877055719e-39), splat(2.0)));
        let t14 = to_bits(abs(t13));
        let t15 = neg(y);
        let t16 = i64xn::and(to_bits(t15), i64xn::splat(0x8000000000000000));
        let t17 = from_bits(i64xn::xor(t14, t16));
        [select(lt(x, splat(0.0)), select(t2, t17, t15), x)]
    }
}
