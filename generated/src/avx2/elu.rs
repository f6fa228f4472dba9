// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/elu.rs
//   templates/map/variants.rs.tera

pub struct F32Elu;
impl Body<2, 1> for F32Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = abs(alpha);
        let t2 = i32xn::both(lt(splat(0.0), t1), lt(t1, splat(f32::INFINITY)));
        let t3 = max(splat(-18.0), min(splat(0.0), x));
        let shifted = fma(t3, splat(1.442695), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let t4 = to_bits(lookup(&exp[0], index));
        let t5 = i32xn::add(t4, i32xn::shl(index, 20));
        let head = from_bits(t5);
        let n = sub(shifted, splat(1572864.0));
        let t6 = fma(n, splat(-0.6931472), t3);
        let hi = add(head, splat(-1.0));
        let hi1 = fma(head, t6, hi);
        let t7 = lt(t1, splat(9.223372e18));
        let t8 = mul(alpha, select(t7, splat(1.8446744e19), splat(0.5)));
        let t9 = add(mul(n, splat(1.9046542e-9)), lookup(&exp[1], index));
        let t10 = add(t6, t9);
        let p = fma(splat(0.041667946), t10, splat(0.16667986));
        let p1 = fma(p, t10, splat(0.5));
        let t11 = fma(mul(t10, t10), p1, t9);
        let lo = fma(head, t6, sub(hi, hi1));
        let t12 = sub(hi, head);
        let t13 = sub(head, sub(hi, t12));
        let lo1 = add(t13, sub(splat(-1.0), t12));
        let t14 = fma(head, t11, add(lo, lo1));
        let t15 = fma(hi1, t8, mul(t8, t14));
        let t16 = mul(t15, select(t7, splat(5.421011e-20), splat(2.0)));
        let t17 = select(t2, t16, neg(alpha));
        [select(lt(x, splat(0.0)), t17, x)]
    }
}

pub const F32_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Elu x 2 -> f32; f32_elu_avx2_x2(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32Elu x 4 -> f32; f32_elu_avx2_x4(Slice<f32>, Scalar<f32>)),
];

pub struct F32EluFast;
impl Body<2, 1> for F32EluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), min(splat(0.0), x));
        let shifted = fma(t1, splat(1.442695), splat(12582912.0));
        let t2 = i32xn::shl(to_bits(shifted), 23);
        let t3 = i32xn::add(to_bits(splat(1.0)), t2);
        let head = from_bits(t3);
        let n = sub(shifted, splat(12582912.0));
        let r = fma(n, splat(1.9046542e-9), fma(n, splat(-0.6931472), t1));
        let p = fma(splat(0.001388105), r, splat(0.008366766));
        let p1 = fma(p, r, splat(0.04166734));
        let p2 = fma(p1, r, splat(0.16666543));
        let p3 = fma(p2, r, splat(0.49999997));
        let t4 = fma(mul(r, r), p3, r);
        let t5 = fma(head, t4, sub(head, splat(1.0)));
        [select(lt(x, splat(0.0)), mul(alpha, t5), x)]
    }
}

pub const F32_ELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32EluFast x 4 -> f32; f32_elu_fast_avx2_x4(Slice<f32>, Scalar<f32>)),
    #[cfg(all(feature = "f32", feature = "all-variants"))]
    variant!(F32EluFast x 2 -> f32; f32_elu_fast_avx2_x2(Slice<f32>, Scalar<f32>)),
];

pub struct F64Elu;
impl Body<2, 1> for F64Elu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = abs(alpha);
        let t2 = i64xn::both(lt(splat(0.0), t1), lt(t1, splat(f64::INFINITY)));
        let t3 = max(splat(-38.0), min(splat(0.0), x));
        let shifted = fma(t3, splat(1.4426950408889634), splat(52776558133248.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_22EDFB.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t4 = to_bits(column(four, 0));
        let t5 = i64xn::add(t4, i64xn::shl(index, 45));
        let head = from_bits(t5);
        let n = sub(shifted, splat(52776558133248.0));
        let t6 = fma(n, splat(-0.6931471805599453), t3);
        let hi = add(head, splat(-1.0));
        let hi1 = fma(head, t6, hi);
        let t7 = lt(t1, splat(1.7014118346046923e38));
        let t8 = mul(alpha, select(t7, splat(3.402823669209385e38), splat(0.5)));
        let t9 = add(mul(n, splat(-2.3190468138462996e-17)), column(four, 1));
        let t10 = add(t6, t9);
        let p = fma(splat(0.00833333372214694), t10, splat(0.04166667964799768));
        let p1 = fma(p, t10, splat(0.16666666666667243));
        let p2 = fma(p1, t10, splat(0.49999999999997574));
        let t11 = fma(mul(t10, t10), p2, t9);
        let lo = fma(head, t6, sub(hi, hi1));
        let t12 = sub(hi, head);
        let t13 = sub(head, sub(hi, t12));
        let lo1 = add(t13, sub(splat(-1.0), t12));
        let t14 = fma(head, t11, add(lo, lo1));
        let t15 = fma(hi1, t8, mul(t8, t14));
        let t16 = mul(t15, select(t7, splat(2.938735877055719e-39), splat(2.0)));
        let t17 = select(t2, t16, neg(alpha));
        [select(lt(x, splat(0.0)), t17, x)]
    }
}

pub const F64_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Elu x 4 -> f64; f64_elu_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64Elu x 2 -> f64; f64_elu_avx2_x2(Slice<f64>, Scalar<f64>)),
];

pub struct F64EluFast;
impl Body<2, 1> for F64EluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f64xn::V<N>; 2]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let t1 = max(splat(-38.0), min(splat(0.0), x));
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
    variant!(F64EluFast x 4 -> f64; f64_elu_fast_avx2_x4(Slice<f64>, Scalar<f64>)),
    #[cfg(all(feature = "f64", feature = "all-variants"))]
    variant!(F64EluFast x 2 -> f64; f64_elu_fast_avx2_x2(Slice<f64>, Scalar<f64>)),
];

pub struct F16Elu;
impl Body<2, 1> for F16Elu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x, alpha]: [f32xn::V<N>; 2]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let t1 = max(splat(-18.0), min(splat(0.0), x));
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
    variant!(F16Elu x 4 -> f16; f16_elu_avx2_x4(Slice<f16>, Scalar<f32>)),
    #[cfg(all(feature = "f16", feature = "all-variants"))]
    variant!(F16Elu x 2 -> f16; f16_elu_avx2_x2(Slice<f16>, Scalar<f32>)),
];

pub const BF16_ELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Elu x 4 -> bf16; bf16_elu_avx2_x4(Slice<bf16>, Scalar<f32>)),
    #[cfg(all(feature = "bf16", feature = "all-variants"))]
    variant!(F16Elu x 2 -> bf16; bf16_elu_avx2_x2(Slice<bf16>, Scalar<f32>)),
];
