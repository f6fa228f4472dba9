// Written by `cargo run -p codegen`. Do not edit. Sources:
//   codegen/src/ops/gelu.rs
//   templates/map/variants.rs.tera

pub struct F32Gelu;
impl Body<1, 1> for F32Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(14.4), abs(x));
        let t1 = add(a, a);
        let shifted = fma(mul(t1, t1), splat(-0.18033688), splat(1572864.0));
        let index = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t2 = to_bits(lookup(&exp[0], index));
        let t3 = i32xn::add(t2, i32xn::shl(index, 20));
        let head = from_bits(t3);
        let t4 = to_bits(fma(t1, splat(17.706562), splat(2.0)));
        let index1 = i32xn::shr(t4, 23);
        let gelu = &tables::GELU_F32_8_867AC0.0;
        let r = sub(t1, lookup(&gelu[0], index1));
        let t5 = lookup(&gelu[2], index1);
        let t6 = lookup(&gelu[1], index1);
        let t7 = select(eq(t6, splat(0.0)), r, t6);
        let hi = fma(r, t5, t7);
        let square = mul(r, r);
        let p = fma(lookup(&gelu[9], index1), r, lookup(&gelu[8], index1));
        let p1 = fma(p, r, lookup(&gelu[7], index1));
        let p2 = fma(p1, r, lookup(&gelu[6], index1));
        let p3 = fma(p2, r, lookup(&gelu[5], index1));
        let p4 = fma(p3, r, lookup(&gelu[4], index1));
        let p5 = fma(p4, r, lookup(&gelu[3], index1));
        let value = fma(square, p5, hi);
        let n = sub(shifted, splat(1572864.0));
        let t8 = neg(neg(t1));
        let t9 = fma(t1, t8, mul(n, splat(5.544922)));
        let r1 = fma(n, splat(0.00025556947), t9);
        let p6 = fma(splat(1.0172651e-5), r1, splat(-0.0003255478));
        let p7 = fma(p6, r1, splat(0.0078125));
        let p8 = fma(p7, r1, splat(-0.125));
        let exp1 = &tables::EXP_F32_8_AE563B.0;
        let rest = fma(r1, p8, lookup(&exp1[1], index));
        let lo = fma(r, t5, sub(t7, hi));
        let t10 = fma(square, p5, fma(value, rest, lo));
        let tail = fma(head, hi, mul(head, t10));
        [fma(tail, splat(-1.3552527e-20), max(splat(-0.0), x))]
    }
}

pub const F32_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32Gelu x 2 -> f32; f32_gelu_neon_x2(Slice<f32>)),
];

pub struct F32GeluFast;
impl Body<1, 1> for F32GeluFast {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        let a = min(splat(5.6), abs(x));
        let index = to_bits(fma(a, splat(1.3391517), splat(12582912.0)));
        let gelu = &tables::GELU_F32_8_DF49ED.0;
        let r = sub(a, lookup(&gelu[0], index));
        let p = fma(lookup(&gelu[7], index), r, lookup(&gelu[6], index));
        let p1 = fma(p, r, lookup(&gelu[5], index));
        let p2 = fma(p1, r, lookup(&gelu[4], index));
        let p3 = fma(p2, r, lookup(&gelu[3], index));
        let p4 = fma(p3, r, lookup(&gelu[2], index));
        let base = lookup(&gelu[1], index);
        let t1 = select(lt(a, splat(5.6)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F32_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f32")]
    variant!(F32GeluFast x 2 -> f32; f32_gelu_fast_neon_x2(Slice<f32>)),
];

pub struct F64Gelu;
impl Body<1, 1> for F64Gelu {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(38.7), abs(x));
        let shifted = fma(
            mul(a, a),
            splat(-0.7213475204444817),
            splat(52776558133248.0),
        );
        let index = to_bits(shifted);
        let exp = &tables::EXP_F64_128_F9A5CD.0;
        let row = rows(exp, index);
        let four = four_columns(row, 0);
        let t1 = to_bits(column(four, 0));
        let t2 = i64xn::add(t1, i64xn::shl(index, 45));
        let head = from_bits(t2);
        let t3 = to_bits(fma(a, splat(13.176977157592773), splat(2.0)));
        let index1 = i64xn::shr(t3, 47);
        let gelu = &tables::GELU_F64_256_C20C6D.0;
        let row1 = rows(gelu, index1);
        let four1 = four_columns(row1, 0);
        let r = sub(a, column(four1, 0));
        let base = max(column(four1, 1), r);
        let four2 = four_columns(row1, 8);
        let four3 = four_columns(row1, 4);
        let p = fma(column(four2, 0), r, column(four3, 3));
        let p1 = fma(p, r, column(four3, 2));
        let p2 = fma(p1, r, column(four3, 1));
        let p3 = fma(p2, r, column(four3, 0));
        let p4 = fma(p3, r, column(four1, 3));
        let p5 = fma(p4, r, column(four1, 2));
        let value = fma(r, p5, base);
        let n = sub(shifted, splat(52776558133248.0));
        let t4 = neg(neg(a));
        let t5 = fma(a, t4, mul(n, splat(1.3862943611457013)));
        let r1 = fma(n, splat(-2.5810640540154288e-11), t5);
        let p6 = fma(splat(-0.0002604166357757162), r1, splat(0.0026041675706433586));
        let p7 = fma(p6, r1, splat(-0.02083333333333527));
        let p8 = fma(p7, r1, splat(0.12499999999999163));
        let p9 = fma(p8, r1, splat(-0.5));
        let exp1 = &tables::EXP_F64_128_22EDFB.0;
        let row2 = rows(exp1, index);
        let four4 = four_columns(row2, 0);
        let rest = fma(r1, p9, column(four4, 1));
        let t6 = fma(r, p5, mul(value, rest));
        let tail = fma(head, base, mul(head, t6));
        [fma(tail, splat(-1.4693679385278594e-39), max(splat(-0.0), x))]
    }
}

pub const F64_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64Gelu x 2 -> f64; f64_gelu_neon_x2(Slice<f64>)),
];

pub struct F64GeluFast;
impl Body<1, 1> for F64GeluFast {
    type Lanes = f64xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f64xn::V<N>; 1]) -> [f64xn::V<N>; 1] {
        use f64xn::*;
        let a = min(splat(8.5), abs(x));
        let index = to_bits(
            fma(a, splat(30.055818557739258), splat(6755399441055744.0)),
        );
        let gelu = &tables::GELU_F64_256_F2FECC.0;
        let row = rows(gelu, index);
        let four = four_columns(row, 0);
        let r = sub(a, column(four, 0));
        let four1 = four_columns(row, 4);
        let p = fma(column(four1, 3), r, column(four1, 2));
        let p1 = fma(p, r, column(four1, 1));
        let p2 = fma(p1, r, column(four1, 0));
        let p3 = fma(p2, r, column(four, 3));
        let p4 = fma(p3, r, column(four, 2));
        let base = column(four, 1);
        let t1 = select(lt(a, splat(8.5)), fma(r, p4, base), splat(0.0));
        [fma(neg(a), t1, max(splat(-0.0), x))]
    }
}

pub const F64_GELU_FAST: &[Variant<Forms>] = &[
    #[cfg(feature = "f64")]
    variant!(F64GeluFast x 2 -> f64; f64_gelu_fast_neon_x2(Slice<f64>)),
];

pub struct F16Gelu;
impl Body<1, 1> for F16Gelu {
    type Lanes = f32xn::Lanes;

    #[inline(always)]
    unsafe fn of<const N: usize>([x]: [f32xn::V<N>; 1]) -> [f32xn::V<N>; 1] {
        use f32xn::*;
        use f32xn::fma_in_turn as fma;
        let a = min(splat(14.4), abs(x));
        let t1 = to_bits(fma(a, splat(35.413124), splat(2.0)));
        let index = i32xn::shr(t1, 23);
        let gelu = &tables::GELU_F32_8_CF5210.0;
        let p = fma(lookup(&gelu[6], index), a, lookup(&gelu[5], index));
        let p1 = fma(p, a, lookup(&gelu[4], index));
        let p2 = fma(p1, a, lookup(&gelu[3], index));
        let p3 = fma(p2, a, lookup(&gelu[2], index));
        let p4 = fma(p3, a, lookup(&gelu[1], index));
        let base = lookup(&gelu[0], index);
        let t2 = fma(a, p4, base);
        let t3 = mul(a, a);
        let shifted = fma(t3, splat(-0.7213475), splat(1572864.0));
        let n = sub(shifted, splat(1572864.0));
        let r = fma(n, splat(1.3862944), t3);
        let p5 = fma(splat(-0.020833576), r, splat(0.12501644));
        let p6 = fma(p5, r, splat(-0.5));
        let rest = mul(r, p6);
        let index1 = to_bits(shifted);
        let exp = &tables::EXP_F32_8_B8BA92.0;
        let t4 = to_bits(lookup(&exp[0], index1));
        let t5 = i32xn::add(t4, i32xn::shl(index1, 20));
        let head = from_bits(t5);
        let tail = mul(fma(t2, rest, t2), head);
        [fma(tail, splat(-2.7105054e-20), max(splat(-0.0), x))]
    }
}

pub const F16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "f16")]
    variant!(F16Gelu x 4 -> f16; f16_gelu_neon_x4(Slice<f16>)),
];

pub const BF16_GELU: &[Variant<Forms>] = &[
    #[cfg(feature = "bf16")]
    variant!(F16Gelu x 4 -> bf16; bf16_gelu_neon_x4(Slice<bf16>)),
];
