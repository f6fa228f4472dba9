// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/erfc.rs
//   templates/map/variants.rs.tera

pub struct F32Ndtr;
impl Body<1, 1> for F32Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.3), abs(x));
        let shifted = fma(mul(a, a), splat(-0.7213475), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index1 = i32xn::shr(t3, 22);
        let erfc = &tables::ERFC_F32_8_1F53D9.0;
        let r = sub(a, lookup(&erfc[0], index1));
        let t4 = lookup(&erfc[2], index1);
        let t5 = lookup(&erfc[1], index1);
        let hi = fma(r, t4, t5);
        let square = mul(r, r);
        let p = fma(lookup(&erfc[9], index1), r, lookup(&erfc[8], index1));
        let p1 = fma(p, r, lookup(&erfc[7], index1));
        let p2 = fma(p1, r, lookup(&erfc[6], index1));
        let p3 = fma(p2, r, lookup(&erfc[5], index1));
        let p4 = fma(p3, r, lookup(&erfc[4], index1));
        let p5 = fma(p4, r, lookup(&erfc[3], index1));
        let value = fma(square, p5, hi);
        let n = sub(shifted, splat(1572864.0));
        let t6 = neg(neg(a));
        let t7 = fma(a, t6, mul(n, splat(1.3862305)));
        let r1 = fma(n, splat(6.389237e-5), t7);
        let p6 = fma(splat(0.0026041986), r1, splat(-0.020835059));
        let p7 = fma(p6, r1, splat(0.125));
        let p8 = fma(p7, r1, splat(-0.5));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p8, lookup(&exp1[1], index));
        let lo = fma(r, t4, sub(t5, hi));
        let t8 = fma(square, p5, fma(value, rest, lo));
        let t9 = fma(head, hi, mul(head, t8));
        let tail = mul(t9, splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F32_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Ndtr x 2 -> f32; f32_ndtr_neon_x2(Slice<f32>)),
];

pub struct F32NdtrFast;
impl Body<1, 1> for F32NdtrFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.3), abs(x));
        let t1 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let erfc = &tables::ERFC_F32_8_B255DC.0;
        let r = sub(a, lookup(&erfc[0], index));
        let p = fma(lookup(&erfc[8], index), r, lookup(&erfc[7], index));
        let p1 = fma(p, r, lookup(&erfc[6], index));
        let p2 = fma(p1, r, lookup(&erfc[5], index));
        let p3 = fma(p2, r, lookup(&erfc[4], index));
        let p4 = fma(p3, r, lookup(&erfc[3], index));
        let p5 = fma(p4, r, lookup(&erfc[2], index));
        let base = lookup(&erfc[1], index);
        let t2 = fma(r, p5, base);
        let shifted = fma(mul(a, a), splat(-0.7213475), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(1.3862305)));
        let r1 = fma(n, splat(6.389237e-5), t4);
        let p6 = fma(splat(-0.020833576), r1, splat(0.12501644));
        let p7 = fma(p6, r1, splat(-0.5));
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p7, lookup(&exp[1], index1));
        let exp1 = &tables::EXP_F32_8_B8BA92.0;
        let t5 = to_bits(lookup(&exp1[0], index1));
        let t6 = i32xn::add(t5, i32xn::shl(index1, 20));
        let head = from_bits(t6);
        let t7 = mul(fma(t2, rest, t2), head);
        let tail = mul(t7, splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F32_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32NdtrFast x 2 -> f32; f32_ndtr_fast_neon_x2(Slice<f32>)),
];

pub struct F64Ndtr;
impl Body<1, 1> for F64Ndtr {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.6), abs(x));
        let shifted = fma(
            mul(a, a),
            splat(-0.7213475204444817),
            splat(26388279066624.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FDD045.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 44));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(0.7771243453025818), splat(2.0)));
        let index1 = i64xn::shr(t3, 46);
        let erfc = &tables::ERFC_F64_256_F95431.0;
        let row1 = rows(erfc, index1);
        let four1 = four_columns(row1, 0);
        let base = column(four1, 1);
        let r = sub(a, column(four1, 0));
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p = fma(column(four2, 0), r, column(four3, 3));
        let p1 = fma(p, r, column(four3, 2));
        let p2 = fma(p1, r, column(four3, 1));
        let p3 = fma(p2, r, column(four3, 0));
        let p4 = fma(p3, r, column(four1, 3));
        let p5 = fma(p4, r, column(four1, 2));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat(26388279066624.0));
        let t4 = neg(neg(a));
        let t5 = fma(a, t4, mul(n, splat(1.3862943610874936)));
        let r1 = fma(n, splat(3.239702037331312e-11), t5);
        let p6 = fma(splat(0.0026041672846087625), r1, splat(-0.02083333576811102));
        let p7 = fma(p6, r1, splat(0.12499999999999808));
        let p8 = fma(p7, r1, splat(-0.49999999999999545));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p8, column(four4, 1));
        let t6 = fma(r, p5, mul(value, rest));
        let t7 = fma(head, base, mul(head, t6));
        let tail = mul(t7, splat(2.938735877055719e-39));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Ndtr x 2 -> f64; f64_ndtr_neon_x2(Slice<f64>)),
];

pub struct F64NdtrFast;
impl Body<1, 1> for F64NdtrFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.6), abs(x));
        let t1 = to_bits(fma(a, splat(0.7771243453025818), splat(2.0)));
        let index = i64xn::shr(t1, 46);
        let erfc = &tables::ERFC_F64_256_CF8127.0;
        let row = rows(erfc, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t2 = fma(r, p4, base);
        let shifted = fma(
            mul(a, a),
            splat(-0.7213475204444817),
            splat(6755399441055744.0),
        );
        let n = sub(shifted, splat(6755399441055744.0));
        let t3 = neg(neg(a));
        let t4 = fma(a, t3, mul(n, splat(1.3862943611197807)));
        let r1 = fma(n, splat(1.0995846037416742e-13), t4);
        let p5 = fma(splat(-1.2209952990080109e-11), r1, splat(2.6983988351972966e-10));
        let p6 = fma(p5, r1, splat(-5.3823377005877225e-9));
        let p7 = fma(p6, r1, splat(9.688081848991621e-8));
        let p8 = fma(p7, r1, splat(-1.550099181876277e-6));
        let p9 = fma(p8, r1, splat(2.1701388979477156e-5));
        let p10 = fma(p9, r1, splat(-0.0002604166666712629));
        let p11 = fma(p10, r1, splat(0.002604166666657388));
        let p12 = fma(p11, r1, splat(-0.020833333333333065));
        let p13 = fma(p12, r1, splat(0.1250000000000003));
        let p14 = fma(p13, r1, splat(-0.5));
        let rest = mul(r1, p14);
        let t5 = i64xn::shl(to_bits(shifted), 52);
        let t6 = i64xn::add(to_bits(splat(3.402823669209385e38)), t5);
        let head = from_bits(t6);
        let t7 = mul(fma(t2, rest, t2), head);
        let tail = mul(t7, splat(2.938735877055719e-39));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F64_NDTR_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64NdtrFast x 2 -> f64; f64_ndtr_fast_neon_x2(Slice<f64>)),
];

pub struct F16Ndtr;
impl Body<1, 1> for F16Ndtr {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(14.3), abs(x));
        let t1 = to_bits(fma(a, splat(2.0976923), splat(2.0)));
        let index = i32xn::shr(t1, 22);
        let erfc = &tables::ERFC_F32_8_080551.0;
        let p = fma(lookup(&erfc[5], index), a, lookup(&erfc[4], index));
        let p1 = fma(p, a, lookup(&erfc[3], index));
        let p2 = fma(p1, a, lookup(&erfc[2], index));
        let p3 = fma(p2, a, lookup(&erfc[1], index));
        let base = lookup(&erfc[0], index);
        let t2 = fma(a, p3, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-0.7213475), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.3862944), t3);
        let p4 = fma(splat(-0.020833576), r, splat(0.12501644));
        let p5 = fma(p4, r, splat(-0.5));
        let rest = mul(r, p5);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t4 = to_bits(lookup(&exp[0], index1));
        let t5 = i32xn::add(t4, i32xn::shl(index1, 20));
        let head = from_bits(t5);
        let t6 = mul(fma(t2, rest, t2), head);
        let tail = mul(t6, splat(5.421011e-20));
        [select(lt(splat(0.0), x), sub(splat(1.0), tail), tail)]
    }
}

pub const F16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Ndtr x 4 -> f16; f16_ndtr_neon_x4(Slice<f16>)),
];

pub const BF16_NDTR: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Ndtr x 4 -> bf16; bf16_ndtr_neon_x4(Slice<bf16>)),
];
