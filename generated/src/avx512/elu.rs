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
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = fma(n, splat(-0.6931472), t1);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t2, hi);
        let lo = fma(head, t2, sub(hi, hi1));
        let p = fma(splat(0.16666815), t2, splat(0.50000376));
        let t3 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t4 = fma(t2, fma(t2, p, t3), t3);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t5 = add(lo, fma(head, t4, lo1));
        let t6 = fma(alpha, hi1, mul(alpha, t5));
        let t7 = select(lt(x, splat(0.0)), t6, x);
        let t8 = to_bits(abs(alpha));
        let t9 = i32xn::lt(
            i32xn::add(t8, i32xn::splat(0x31800000)),
            i32xn::splat(0x62000000),
        );
        let t10 = if i32xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x, alpha]);
            slow_path(F32EluRare0, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F32_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Elu x 4 -> f32; f32_elu_avx512_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F32EluFast;
impl Body<2, 1> for F32EluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t3 = add(fma(n, splat(-0.6931472), t1), t2);
        let p = fma(splat(0.16666815), t3, splat(0.50000376));
        let t4 = fma(mul(t3, t3), p, t3);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t5), x)]
    }
}

pub const F32_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32EluFast x 8 -> f32; f32_elu_fast_avx512_x8(Slice<f32>, Scalar<f32>)),
];

pub struct F64Elu;
impl Body<2, 1> for F64Elu {
    type Lanes = f64xn::Lanes;
    const HAS_SLOW_PATH: bool = true;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = fma(n, splat(-0.6931471805599453), t1);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t2, hi);
        let lo = fma(head, t2, sub(hi, hi1));
        let p = fma(splat(2.480173937241071e-5), t2, splat(0.0001984228164242018));
        let p1 = fma(p, t2, splat(0.0013888888902867358));
        let p2 = fma(p1, t2, splat(0.008333333322132286));
        let p3 = fma(p2, t2, splat(0.04166666666666528));
        let p4 = fma(p3, t2, splat(0.16666666666667018));
        let p5 = fma(p4, t2, splat(0.5));
        let t3 = fma(n, splat(-2.3190468138462996e-17), lookup(&exp[1], index));
        let t4 = fma(t2, fma(t2, p5, t3), t3);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t5 = add(lo, fma(head, t4, lo1));
        let t6 = fma(alpha, hi1, mul(alpha, t5));
        let t7 = select(lt(x, splat(0.0)), t6, x);
        let t8 = to_bits(abs(alpha));
        let t9 = i64xn::lt(
            i64xn::add(t8, i64xn::splat(0x3e30000000000000)),
            i64xn::splat(0x7c40000000000000),
        );
        let t10 = if i64xn::any::<N>(t9) {
            let mut slow: (_, _, [V<N>; _]) = (t7, t9, [x, alpha]);
            slow_path(F64EluRare3, &mut slow.0, &slow.1, slow.2.as_flattened());
            slow.0
        } else {
            t7
        };
        [t10]
    }
}

pub const F64_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Elu x 4 -> f64; f64_elu_avx512_x4(Slice<f64>, Scalar<f64>)),
];

pub struct F64EluFast;
impl Body<2, 1> for F64EluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), x);
        let shifted = fma(t1, splat(1.4426950408889634), splat(422212465065984.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_16_17EEF1.0;
        let n = sub(shifted, splat(422212465065984.0));
        let head = scale(lookup(&exp[0], index), n);
        let t2 = fma(n, splat(-2.3190468138462996e-17), lookup(&exp[1], index));
        let t3 = add(fma(n, splat(-0.6931471805599453), t1), t2);
        let p = fma(splat(0.00019841754932312133), t3, splat(0.0013889104564974893));
        let p1 = fma(p, t3, splat(0.008333333331501061));
        let p2 = fma(p1, t3, splat(0.041666666661306834));
        let p3 = fma(p2, t3, splat(0.16666666666666682));
        let p4 = fma(p3, t3, splat(0.5000000000000003));
        let t4 = fma(mul(t3, t3), p4, t3);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t5), x)]
    }
}

pub const F64_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64EluFast x 8 -> f64; f64_elu_fast_avx512_x8(Slice<f64>, Scalar<f64>)),
];

pub struct F16Elu;
impl Body<2, 1> for F16Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), x);
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let n = sub(shifted, splat(12582912.0));
        let head = scale(splat(1.0), n);
        let r = fma(n, splat(-0.6931472), t1);
        let p = fma(splat(0.008337494), r, splat(0.04187657));
        let p1 = fma(p, r, splat(0.16666846));
        let p2 = fma(p1, r, splat(0.4999938));
        let t2 = fma(mul(r, r), p2, r);
        let t3 = fma(head, t2, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t3), x)]
    }
}

pub const F16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Elu x 8 -> f16; f16_elu_avx512_x8(Slice<f16>, Scalar<f32>)),
];

pub const BF16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Elu x 4 -> bf16; bf16_elu_avx512_x4(Slice<bf16>, Scalar<f32>)),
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
        let shifted = fma(t5, splat(1.442695), splat(393216.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_32_CDA83A.0;
        let n = sub(shifted, splat(393216.0));
        let head = scale(lookup(&exp[0], index), n);
        let t6 = fma(n, splat(-0.6931472), t5);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t6, hi);
        let lo = fma(head, t6, sub(hi, hi1));
        let p = fma(splat(0.16666815), t6, splat(0.50000376));
        let t7 = fma(n, splat(1.9046542e-9), lookup(&exp[1], index));
        let t8 = fma(t6, fma(t6, p, t7), t7);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t9 = add(lo, fma(head, t8, lo1));
        let t10 = fma(t4, hi1, mul(t4, t9));
        let t11 = mul(t10, select(t3, splat(5.421011e-20), splat(2.0)));
        let t12 = to_bits(abs(t11));
        let t13 = neg(y);
        let t14 = i32xn::and(to_bits(t13), i32xn::splat(0x80000000));
        let t15 = from_bits(i32xn::xor(t12, t14));
        [select(lt(x, splat(0.0)), select(t2, t15, t13), x)]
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
        let shifted = fma(t5, splat(1.4426950408889634), splat(844424930131968.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_8_3B8563.0;
        let n = sub(shifted, splat(844424930131968.0));
        let head = scale(lookup(&exp[0], index), n);
        let t6 = fma(n, splat(-0.6931471805599453), t5);
        let hi = add(splat(-1.0), head);
        let hi1 = fma(head, t6, hi);
        let lo = fma(head, t6, sub(hi, hi1));
        let p = fma(splat(2.480173937241071e-5), t6, splat(0.0001984228164242018));
        let p1 = fma(p, t6, splat(0.0013888888902867358));
        let p2 = fma(p1, t6, splat(0.008333333322132286));
        let p3 = fma(p2, t6, splat(0.04166666666666528));
        let p4 = fma(p3, t6, splat(0.16666666666667018));
        let p5 = fma(p4, t6, splat(0.5));
        let t7 = fma(n, splat(-2.3190468138462996e-17), lookup(&exp[1], index));
        let t8 = fma(t6, fma(t6, p5, t7), t7);
        let lo1 = add(sub(splat(-1.0), hi), head);
        let t9 = add(lo, fma(head, t8, lo1));
        let t10 = fma(t4, hi1, mul(t4, t9));
        let t11 = mul(t10, select(t3, splat(2.938735877055719e-39), splat(2.0)));
        let t12 = to_bits(abs(t11));
        let t13 = neg(y);
        let t14 = i64xn::and(to_bits(t13), i64xn::splat(0x8000000000000000));
        let t15 = from_bits(i64xn::xor(t12, t14));
        [select(lt(x, splat(0.0)), select(t2, t15, t13), x)]
    }
}
