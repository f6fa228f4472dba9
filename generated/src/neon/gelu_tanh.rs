// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32GeluTanh;
impl Body<1, 1> for F32GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.8), abs(x));
        let hi = fma(a, a, splat(22.363846));
        let shifted = fma(mul(a, hi), splat(0.10294324), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t1 = to_bits(lookup(&exp[0], index));
        let t2 = i32xn::add(t1, i32xn::shl(index, 20));
        let head = from_bits(t2);
        let hi1 = add(head, splat(5.421011e-20));
        let lo = fma(a, a, sub(splat(22.363846), hi));
        let n = sub(shifted, splat(1572864.0));
        let t3 = neg(neg(hi));
        let t4 = fma(a, t3, mul(n, splat(-9.714844)));
        let r = fma(a, add(lo, splat(1.41770415e-5)), fma(n, splat(0.000752722), t4));
        let p = fma(splat(1.0809878e-6), r, splat(6.0564533e-5));
        let p1 = fma(p, r, splat(0.0025457547));
        let p2 = fma(p1, r, splat(0.071354814));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r, p2, lookup(&exp1[1], index));
        let lo1 = add(sub(head, hi1), splat(5.421011e-20));
        let t5 = fma(head, rest, lo1);
        let inverse = div(splat(1.0), add(hi1, t5));
        let rough = mul(a, inverse);
        let t6 = fma(rough, neg(hi1), a);
        let t7 = fma(neg(rough), t5, t6);
        let tail = fma(t7, inverse, rough);
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanh x 2 -> f32; f32_gelu_tanh_neon_x2(Slice<f32>)),
];

pub struct F32GeluTanhFast;
impl Body<1, 1> for F32GeluTanhFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.2), abs(x));
        let index = to_bits(fma(a, splat(1.4421635), splat(12582912.0)));
        let gelu = &tables::GELU_F32_8_F9118C.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[7], index), r, lookup(&gelu[6], index));
        let p1 = fma(p, r, lookup(&gelu[5], index));
        let p2 = fma(p1, r, lookup(&gelu[4], index));
        let p3 = fma(p2, r, lookup(&gelu[3], index));
        let p4 = fma(p3, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.2)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluTanhFast x 2 -> f32; f32_gelu_tanh_fast_neon_x2(Slice<f32>)),
];

pub struct F64GeluTanh;
impl Body<1, 1> for F64GeluTanh {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(21.6), abs(x));
        let hi = fma(a, a, splat(22.36386000223638));
        let shifted = fma(
            mul(a, hi),
            splat(0.10294323958002313),
            splat(26388279066624.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FAF19B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 44));
        let head = from_bits(t2);
        let hi1 = add(head, splat(2.938735877055719e-39));
        let lo = fma(a, a, sub(splat(22.36386000223638), hi));
        let n = sub(shifted, splat(26388279066624.0));
        let t3 = neg(neg(hi));
        let t4 = fma(a, t3, mul(n, splat(-9.714091028086841)));
        let r = fma(
            a,
            add(lo, splat(7.068084733670861e-15)),
            fma(n, splat(6.314501080756489e-11), t4),
        );
        let p = fma(splat(1.0801449428885725e-6), r, splat(6.055063153896654e-5));
        let p1 = fma(p, r, splat(0.002545754902648226));
        let p2 = fma(p1, r, splat(0.0713548162725996));
        let exp1 = &tables::EXP_F64_256_6A4403.0;
        let row1 = rows(exp1, index);
        let four1 = four_columns(row1, 0);
        let rest = fma(r, p2, column(four1, 1));
        let lo1 = add(sub(head, hi1), splat(2.938735877055719e-39));
        let t5 = fma(head, rest, lo1);
        let inverse = div(splat(1.0), add(hi1, t5));
        let rough = mul(a, inverse);
        let t6 = fma(rough, neg(hi1), a);
        let t7 = fma(neg(rough), t5, t6);
        let tail = fma(t7, inverse, rough);
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanh x 4 -> f64; f64_gelu_tanh_neon_x4(Slice<f64>)),
];

pub struct F64GeluTanhFast;
impl Body<1, 1> for F64GeluTanhFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(21.6), abs(x));
        let t1 = fma(a, a, splat(22.363860002236386));
        let shifted = fma(
            mul(a, t1),
            splat(0.10294323958002313),
            splat(26388279066624.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_256_FAF19B.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t2 = to_bits(column(four, 0));
        let t3 = i64xn::add(t2, i64xn::shl(index, 44));
        let head = from_bits(t3);
        let n = sub(shifted, splat(26388279066624.0));
        let t4 = neg(neg(t1));
        let t5 = fma(a, t4, mul(n, splat(-9.714091028086841)));
        let r = fma(n, splat(6.314501080756489e-11), t5);
        let p = fma(splat(1.0801449428885725e-6), r, splat(6.055063153896654e-5));
        let p1 = fma(p, r, splat(0.002545754902648226));
        let p2 = fma(p1, r, splat(0.0713548162725996));
        let growth = fma(r, p2, splat(1.0));
        let tail = div(a, fma(head, growth, splat(2.938735877055719e-39)));
        [fma(tail, splat(-2.938735877055719e-39), max(splat(-0.0), x))]
    }
}

pub const F64_GELU_TANH_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluTanhFast x 4 -> f64; f64_gelu_tanh_fast_neon_x4(Slice<f64>)),
];

pub struct F16GeluTanh;
impl Body<1, 1> for F16GeluTanh {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(10.8), abs(x));
        let t1 = mul(a, fma(a, a, splat(22.36386)));
        let shifted = fma(t1, splat(0.10294324), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_984CF0.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(-9.714091), t1);
        let p = fma(splat(6.0538016e-5), r, splat(0.0025460913));
        let p1 = fma(p, r, splat(0.07135482));
        let growth = fma(r, p1, splat(1.0));
        let tail = div(a, fma(head, growth, splat(5.421011e-20)));
        [fma(tail, splat(-5.421011e-20), max(splat(-0.0), x))]
    }
}

pub const F16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16GeluTanh x 4 -> f16; f16_gelu_tanh_neon_x4(Slice<f16>)),
];

pub const BF16_GELU_TANH: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16GeluTanh x 4 -> bf16; bf16_gelu_tanh_neon_x4(Slice<bf16>)),
];
